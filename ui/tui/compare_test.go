package tui

import (
	"regexp"
	"slices"
	"testing"
)

func (d *driver) steps() []int {
	var steps []int
	for _, m := range d.screen.Runs().Snapshots {
		steps = append(steps, m.Progress.Step)
	}
	return steps
}

func TestOneKeyMovesEveryPane(t *testing.T) {
	d := start(t, "passersby").press("2 right right").shows("w = (0.5, 1)", "w = (0.5, 4)", "w = (0, 1)")
	d.press("end").shows("7 updates", "6 updates", "9 updates", "w = (1.5, 1)", "w = (5, 8)", "w = (3, 3)")
	d.press("left left")
	if !slices.Equal(d.steps(), []int{7, 6, 7}) {
		t.Errorf("the panes are at %v", d.steps())
	}
	d.press("tab enter").shows("bgd", "step 6").press("2").shows("step 7")
}

func TestTheFairClockCountsPointsExamined(t *testing.T) {
	// sgd looks at x1 to x4, then at x5 to x8; bgd needs all ten points for its first step.
	d := start(t, "passersby").press("2 c right right right right right").shows("8 points examined")
	if !slices.Equal(d.steps(), []int{5, 0, 2}) {
		t.Errorf("the panes are at %v", d.steps())
	}
	d.press("right").shows("10 points examined").press("left left").shows("4 points examined")
}

func TestModelsDisagreeOffTheData(t *testing.T) {
	d := start(t, "passersby").resize(120, 40).press("2 n down 100 enter end v t bald,skirt")
	for _, row := range []string{`sgd +f = .* = 0 → \+1 \(woman\) +on the line`, `\bbgd +f = .* = 5 →`, `mbgd +f = .* = 1 →`, `C = 100 +f = .* = -1 → -1 \(man\)`} {
		if !regexp.MustCompile(row).MatchString(d.text()) {
			t.Errorf("no %s on:\n%s", row, d.text())
		}
	}
	d.shows("they disagree").press("esc n").shows("four panes").press("r r r").shows("needs two")
}
