package tui

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/host"
	"hyperplane/ui/locale"
	"hyperplane/ui/theme"

	tea "charm.land/bubbletea/v2"
)

func TestTheCurrentStateIsSpeltOnce(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {200, 50}} {
		for _, line := range []string{"passersby", "passersby -a mbgd", "lihang -a dual", "xor -a pocket", "lihang -a smo -C 0.1"} {
			d := start(t, line).resize(size[0], size[1])
			for range 10 {
				for _, pattern := range []string{`\bstep \d`, `\bw = \(`, `\bb = -?\d`} {
					if n := len(regexp.MustCompile(pattern).FindAllString(d.text(), -1)); n != 1 {
						t.Fatalf("%s is there %d times:\n%s", pattern, n, d.text())
					}
				}
				d.press("right")
			}
		}
	}
}

func TestKeysMoveThroughARun(t *testing.T) {
	d := start(t, "passersby")
	d.press("right space l pgdown right").shows("step 5", "w = (1, 1)", "b = -1", "hair + clothes - 1 = 0", "misclassified: x4")
	d.press("left h").shows("step 3", "w = (0.5, 1)")
	d.press("end right right left").shows("step 6").hides("Converged")
	d.press("G").shows("step 7", "w = (1.5, 1)", "Converged after 7 updates")
	d.press("home left right").shows("step 1")
	d.press("： ４ enter").shows("step 4", "w = (1.5, 1)", "b = 0")
	d.press(": x enter").shows("whole number").press("esc ？").shows("Keys")
}

func TestStagesMoveTheLineOnlyWhenTheyReachIt(t *testing.T) {
	d := start(t, "passersby").resize(160, 48).press(": 4 enter down")
	d.shows("step 5", "Stage 1 of 4", "x5, x6, x7 are right", "w = (1.5, 1)", "▸ 3     find a point").hides("(-0.5, 0)")
	d.press("down down").shows("Stage 3 of 4", "w = (1, 1)")
	d.press("up up up").shows("step 4", "Stage 4 of 4")
	d.press("down right").shows("step 5", "This step")
}

func TestAMissingLineIsExplained(t *testing.T) {
	start(t, "lihang").press(": 4 enter").shows("w = (0, 0)", "b = -2", "No line: w is zero")
}

func TestAutoplayRunsToTheEndAndStops(t *testing.T) {
	d := start(t, "passersby").press("+ + + p")
	d.until(func() bool { return !d.screen.Runs().Playing }).shows("step 7")
}

func TestKeysAreNotLostWhileWorkGoesOn(t *testing.T) {
	d := start(t, "blobs --n 5000 --noise 3 --max-steps 50000")
	d.press("end left left right left").shows("step 49998")
	d.press("a down enter right right").shows("bgd", "step 2")
}

func TestEscapeStopsALongSeek(t *testing.T) {
	d := start(t, "xor --order random --max-steps 1e14").hurry("end")
	d.until(func() bool { return d.screen.Runs().Now().Progress.Step > 1000 }).shows("Working").press("esc").hides("Working")
}

func TestOptionsAreCheckedAndApplied(t *testing.T) {
	d := start(t, "passersby").press("o down down 0 enter").shows("greater than 0")
	d.press("backspace 0.1 enter end").shows("rate 0.1", "w = (0.15, 0.1)", "b = -0.1")
	d.press("o down down down right enter end").shows("restart", "step 9")
	d.press("o down down down down down 1,2,3 enter").shows("it has 3", "Options")
}

func TestPickingByHand(t *testing.T) {
	d := start(t, "lihang").press(": 4 enter m").shows("You can pick: x1, x2", "Or type point numbers")
	d.press("3 enter").shows("x3 is not a mistake", "y·f = 2")
	d.send(tea.MouseClickMsg(d.mouseAt(4, 3)))
	d.rest().shows("step 5", "w = (4, 3)", "b = -1")
	d.press("left m enter end").shows("step 7", "w = (1, 1)", "b = -3")

	d = start(t, "lihang -a smo -C 10").press("f m 1,2 enter").shows("cannot move")
	d.press("right enter right enter").shows("b = -23/13")
}

func TestWhyItStopsOrNever(t *testing.T) {
	start(t, "passersby").press("right tab tab tab tab tab").shows("(R/γ)² = 87")
	start(t, "passersby -a bgd").press("tab tab tab tab tab").shows("does not apply")
	start(t, "xor").press("end").shows("Cycling", "4 updates", "pocket", "in both hulls")
	start(t, "xor -a smo -C inf").shows("Infeasible", "(0.5, 0.5)").press("[").shows("C = 1 ")
}

func TestScalingCSolvesAtOnce(t *testing.T) {
	d := start(t, "outlier -a smo").press("[ [ [").shows("C = 0.1", "w = (0.25, 0.25)")
	d.press("] ] ] ] ] ] ] ] ]").shows("C = 100", "w = (1, 1)", "b = -8")
}

func TestTheEditorSolvesAsAPointIsDragged(t *testing.T) {
	t.Chdir(t.TempDir())
	d := start(t, "lihang -a smo -C inf").resize(120, 40).press("e")
	drag := func(fromX, fromY, toX, toY float64) {
		d.send(tea.MouseClickMsg(d.mouseAt(fromX, fromY)))
		d.send(tea.MouseMotionMsg(d.mouseAt(toX, toY)))
		d.send(tea.MouseReleaseMsg(d.mouseAt(toX, toY)))
		d.rest()
	}
	drag(4, 3, 4, 4) // no support vector
	d.shows("x2 = (4, 4)", "w = (0.5, 0.5)", "b = -2")
	drag(1, 1, 2, 2)
	d.shows("w = (1, 1)", "b = -5").press("u").shows("w = (0.5, 0.5)")
	d.press("enter q").shows("not saved").press("n e s enter").shows("Saved")
	if saved, _ := os.ReadFile("lihang-edited.csv"); !strings.Contains(string(saved), "4,4,") {
		t.Errorf("saved %q", saved)
	}
	d.press("enter q").until(func() bool { return d.quitting })
}

func TestTheEditorSaysWhenAPointIsHeld(t *testing.T) {
	d := start(t, "lihang").press("e tab").shows("● +1  held", "space put down")
	d.press("space").shows("space hold")
}

func TestABlankPageNeedsBothClasses(t *testing.T) {
	d := start(t, "iris --features 1,2,3 -a smo").press("e n + enter").shows("to undo")
	d.press("right right right right - enter").shows("blank*", "Optimal").press("2").shows("blank*", "mbgd")
}

func TestOpeningAFileAsksWhatItLeavesOpen(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("pets.csv", []byte("size,kind\n1,cat\n2,dog\n3,emu\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	d := start(t, "passersby").press("d up up up enter pe enter").shows("cat, dog, emu")
	d.press("right enter").shows("pets.csv", "2 points").press("end").shows("Converged")
}

func TestASceneOpensAsItWasSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	d := start(t, "passersby --rate 1/3").press("f m 4 enter right down tab 2 c right right v z t 1,2 enter enter s enter").shows("Saved passersby.yaml").press("tab shift+tab")
	before, _ := os.ReadFile("passersby.yaml")
	launch, err := openScene(t.Context(), host.Disk(""), "passersby.yaml")
	if err != nil {
		t.Fatal(err)
	}
	launch.RunFormatter = d.RunFormatter
	reopened := drive(t, launch)
	for range 2 {
		if reopened.text() != d.text() {
			t.Errorf("saved:\n%s\nopened:\n%s", d.text(), reopened.text())
		}
		d.press("1")
		reopened.press("1")
	}
	d.press("right s enter").shows("exists already").press("n")
	if after, _ := os.ReadFile("passersby.yaml"); string(after) != string(before) {
		t.Error("the file was replaced unasked")
	}
}

func TestAVersion1SceneReachesTheScreen(t *testing.T) {
	launch, err := openScene(t.Context(), host.Disk(""), "../../learn/scenefile/testdata/version1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	launch.RunFormatter = start(t, "lihang").RunFormatter
	drive(t, launch).resize(120, 40).shows("weather.csv", "C = 0.1", "C = ∞", "points examined")
}

func TestExports(t *testing.T) {
	t.Chdir(t.TempDir())
	start(t, "passersby").press("right x enter enter x up enter enter")
	for file, want := range map[string]string{"passersby-sgd.md": "| 7 | x8 | (1.5, 1) | -1 |", "passersby-sgd-1.svg": "w = (1, 1)"} {
		if content, _ := os.ReadFile(file); !strings.Contains(string(content), want) {
			t.Errorf("%s lacks %s", file, want)
		}
	}
}

func TestAnIdleScreenAsksForNothing(t *testing.T) {
	for _, keys := range []string{"right", "2", "a up enter", "o", "3 enter"} {
		d := start(t, "passersby").press(keys)
		if _, command := d.Update(tea.FocusMsg{}); command != nil {
			t.Errorf("after %s there is still a command", keys)
		}
	}
}

func TestAPocketRunEndsOnThePocketsModel(t *testing.T) {
	// The first update, on x1 = (0, 0), gives b = -1 and two mistakes. No later one does better.
	d := start(t, "xor -a pocket").press("end").shows("w = (0, 0)", "pocket: (0, 0); -1")
	d.press("2 a up up enter end").shows("b = -1")
}

func TestUndoingEveryEditBringsThePicksBack(t *testing.T) {
	d := start(t, "lihang --picks 2").press("right e +").shows("picks were")
	d.press("u enter").shows("step 1", "w = (4, 3)")
}

func TestAnEditIsKeptHoweverFastTheNextKeysCome(t *testing.T) {
	for _, keys := range []string{"e + esc esc", "e + enter home", "e + enter 2", "2 e + enter 1"} {
		d := start(t, "blobs --n 1500 --max-steps 50").press(keys)
		for _, screen := range []string{"1", "2"} {
			if n := d.press(screen).screen.Runs().Now().Analysis.Data.Len(); n != 1501 {
				t.Errorf("after %s there are %d points", keys, n)
			}
		}
	}
}

func TestTheFormStaysOnItsRowWhenOthersComeAndGo(t *testing.T) {
	for _, line := range []string{"passersby -a mbgd", "passersby -a dual"} {
		d := start(t, line).press("o")
		current := func() setup.Key {
			return setup.Key{Name: regexp.MustCompile(`│ --(\S+) ─`).FindStringSubmatch(d.text())[1]}
		}
		for ; current() != setup.Picks; d.press("down") {
			o := setup.Find(current())
			for range o.Choices {
				d.press("right")
				if current() != o.Key || d.Notice != nil {
					t.Fatalf("changing %s led to:\n%s", o.Name, d.text())
				}
			}
		}
	}
}

func TestPicksAreNeverDroppedSilently(t *testing.T) {
	d := start(t, "passersby -a sgd").press("m 3 enter o enter").shows("your picks", "step 1")
	d.press("a down enter").shows("Your picks (3)")
}

func TestOnlyTheQuestionAboutQuittingTakesCtrlCForYes(t *testing.T) {
	t.Chdir(t.TempDir())
	d := start(t, "passersby").press("e + s enter + s enter").shows("Replace")
	ctrlC := tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}
	d.send(ctrlC)
	d.shows("not saved").send(ctrlC)
	d.until(func() bool { return d.quitting })
}

func TestASceneSavedPastTheEndOpensAtTheEnd(t *testing.T) {
	t.Chdir(t.TempDir())
	const saved = `hyperplane-scene: 1
run: [-a, smo, --picks, '1,5/400000=2,5']
step: 500000
stage: 2
data:
  name: salaries.csv
  positive: "1"
  negative: "0"
  columns: [{name: years}, {name: income}]
  count: 8
  points: "22 31000 -1\n27 88000 -1\n33 52000 -1\n41 67000 -1\n30 120000 +1\n38 45000 +1\n48 29000 +1\n55 97000 +1"
`
	if err := os.WriteFile("deep.yaml", []byte(saved), 0o666); err != nil {
		t.Fatal(err)
	}
	launch, err := openScene(t.Context(), host.Disk(""), "deep.yaml")
	if err != nil || launch.Run.Picks().String() != "1,5" {
		t.Fatal(err, launch.Run)
	}
	launch.RunFormatter.Language = locale.English
	d := drive(t, launch).shows("Saved at step 500000", "Optimal", "w = (0.2144, 0.0000424)")
	for d.screen.Runs().Now().Kind() != explain.JointKind {
		d.press("left")
	}
	d.shows("zigzag").fits()
}

func TestTheDataDialogOffersEachRemedy(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("gaps.csv", []byte("1;12.500;1\n2;950;0\n3;NA;1\n4;45.000;0\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	d := start(t, "passersby")
	d.press("d up up up enter gaps enter").shows("row 3", "--skip-missing").fits()
	d.press("enter").shows("--ignore 1", "--features 1-2")
	d.press("enter").shows("--decimal point", "--decimal comma")
	d.press("down enter").shows("3 points, 1 feature", "Left out for a missing value")
	if got := d.screen.Runs().Now().Analysis.Data.Point(0).Join(","); got != "12500" {
		t.Errorf("the first point is %s", got)
	}
}

func TestASceneIsSavedWhereTheBrowserFindsIt(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	start(t, "lihang").press("right right s ~/week.2 enter")
	if _, err := os.Stat(filepath.Join(home, "week.2.yaml")); err != nil {
		t.Fatal(err)
	}
	start(t, "passersby").press("d up up up enter ~/week enter").shows("lihang", "step 2")
}

func TestALongMenuStaysFullAndTheEditorKeepsItsCursor(t *testing.T) {
	start(t, "passersby").resize(60, 18).press("d up").shows("settings", "circles", "street")
	start(t, "passersby").press("e + left").shows(theme.Cursor)
}
