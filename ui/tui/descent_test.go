package tui

import (
	"math"
	"os"
	"slices"
	"testing"

	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/host"
	"hyperplane/ui/locale"
	"hyperplane/ui/plot"

	tea "charm.land/bubbletea/v2"
)

func TestTheRateMovesAlongRoundValues(t *testing.T) {
	d := start(t, "hill --loss squared --rate 0.2").shows("rate 0.2", "best 0.151").press("[").shows("rate 0.1", "step 4000")
	d.press("] ] ] ] ]").shows("rate 5", "Diverged", "Adding --rate")
	start(t, "hill --loss squared").press("2").shows("rate 0.06").press("[").shows("rate 0.05")
	start(t, "lihang").press("]").shows("w = (2, 2)", "b = -6")
}

func TestTheStartMovesByKeysAndByMouse(t *testing.T) {
	d := start(t, "hill -a bgd --loss squared").resize(160, 48)
	first := func() []float64 { return d.screen.Runs().Now().Analysis.At(0).Model().Floats() }
	d.press("W right up")
	if at := first(); at[0] <= 0 || at[1] <= 0 {
		t.Errorf("right and up led to %v", at)
	}
	d.press("esc").shows("step 0", "w = (0)")
	cell := d.Plots[1].Cell(plot.XY{X: 0.2, Y: -0.6})
	d.send(tea.MouseClickMsg{X: cell.X, Y: cell.Y, Button: tea.MouseLeft})
	d.rest().press("enter").shows("Converged")
	if at := first(); math.Hypot(at[0]-0.2, at[1]+0.6) > 0.1 {
		t.Errorf("the click led to %v", at)
	}
}

func TestTheEpochClock(t *testing.T) {
	d := start(t, "hill --loss squared --batch 8 -a mbgd").press("2 c c right right").shows("epoch 2", "J - best")
	if !slices.Equal(d.steps(), []int{80, 2, 10}) {
		t.Errorf("the panes are at %v", d.steps())
	}
}

func TestWeightSpaceIsSavedWithAScene(t *testing.T) {
	t.Chdir(t.TempDir())
	d := start(t, "lihang").press("w end s enter").press("tab shift+tab").shows("no mistakes")
	assertSceneReopens(t, d, "lihang.yaml")
}

func TestABlankPageCanFollowARunOnOneFeature(t *testing.T) {
	start(t, "hill --loss squared").press("e n + right right -").shows("x2")
}

func TestRateKeysKeepTheChosenOrderAndScaling(t *testing.T) {
	t.Chdir(t.TempDir())
	d := start(t, "iris --loss logistic").resize(160, 48).shows("standardised", "reshuffle")
	rate := d.screen.Runs().Now().Analysis.Setup.Get(setup.Rate)
	d.press("]").shows("standardised", "reshuffle").hides("rate " + rate + " ")
	d.press("s enter tab shift+tab")
	assertSceneReopens(t, d, "iris.yaml")
}

func TestAutomaticScalingIsUndoneForAnotherAlgorithm(t *testing.T) {
	t.Chdir(t.TempDir())
	d := start(t, "iris --loss logistic").resize(160, 48).press("right s enter tab shift+tab")
	d = assertSceneReopens(t, d, "iris.yaml")
	d.press("a down down down down down enter").shows("smo").hides("standardised")
	if actual := d.screen.Runs().Now().Analysis.Data.Point(0).Join(","); actual != "5.1,3.5" {
		t.Errorf("the first flower is %s", actual)
	}
}

func TestEditorWorksInTheSourceUnits(t *testing.T) {
	d := start(t, "street --loss logistic").resize(160, 48).press("e tab space")
	source := d.screen.Runs().Now().Analysis.Data.Source()
	d.shows("x1 = " + d.RunFormatter.Vector(source.Point(0))).press("x enter").shows("standardised")
	if edited := d.screen.Runs().Now().Analysis.Data.Source(); edited.Len() != source.Len()-1 || !slices.Equal(edited.Row(0), source.Row(1)) {
		t.Errorf("the points are now %v", edited.Rows(0, edited.Len()))
	}
}

func assertSceneReopens(t *testing.T, saved *driver, path string) *driver {
	t.Helper()
	launch, err := openScene(t.Context(), host.Disk(""), path)
	if err != nil {
		t.Fatal(err)
	}
	launch.RunFormatter = saved.RunFormatter
	opened := drive(t, launch).resize(saved.size.X, saved.size.Y)
	if opened.text() != saved.text() {
		t.Errorf("saved:\n%s\nopened:\n%s", saved.text(), opened.text())
	}
	return opened
}

func TestVersion1SceneKeepsItsRateOrderAndValues(t *testing.T) {
	t.Chdir(t.TempDir())
	// R² = 26 gives the rate 0.02, and step 1 is 0.02·y·(x1, 1). The pane that sums 3 rows makes the shared rate 0.01.
	const version1 = `hyperplane-scene: 1
run: [--loss, squared]
step: 1
panes: [[--loss, squared], [-a, bgd, --loss, squared, --combine, sum]]
time: 1
data: {name: three, positive: "+1", negative: "-1", columns: [{name: u}, {name: v}], count: 3, points: "3 3 +1\n4 3 +1\n1 1 -1\n"}
`
	if err := os.WriteFile("old.yaml", []byte(version1), 0o600); err != nil {
		t.Fatal(err)
	}
	launch, err := openScene(t.Context(), host.Disk(""), "old.yaml")
	if err != nil {
		t.Fatal(err)
	}
	launch.RunFormatter = explain.In(locale.English)
	d := drive(t, launch).shows("w = (0.06, 0.06)", "b = 0.02").press("2").shows("w = (0.03, 0.03)", "w = (0.06, 0.05)")
	assertSceneReopens(t, d.press("s enter tab shift+tab"), "three.yaml").press("1").shows("w = (0.06, 0.06)")
}

func TestAdjustedRateLastsOnlyForItsDataAndItsFamily(t *testing.T) {
	d := start(t, "iris --loss squared").resize(160, 48)
	title := d.screen.Bars().Title
	d.press("] d enter").shows(title)
	d.press("] a down down down down down enter").shows("iris · smo")
}
