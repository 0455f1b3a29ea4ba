package explain_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn/panel"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
)

// everyLine returns the stages, the code, the model and the ending of each step.
func everyLine(t *testing.T, d explain.RunFormatter, flags string) (lines []string) {
	for snapshot := range analysisOf(textbook(), flags).Snapshots(t.Context(), 9) {
		all := append(d.Model(snapshot), d.Ending(snapshot))
		for k, stage := range d.Stages(snapshot) {
			all = slices.Concat(all, stage.Full, stage.Brief, stage.Results, []canvas.Line{stage.Summary, canvas.Text(stage.Title + " " + d.CodeLine(snapshot, k+1))})
		}
		for _, line := range all {
			lines = append(lines, line.String())
		}
	}
	return lines
}

func TestThetaLeavesNoWOrB(t *testing.T) {
	d, bare := english, regexp.MustCompile(`\b[wb]\b`)
	d.Theta = true
	for _, flags := range []string{"", "-a bgd", "-a dual", "-a pocket", "--steps visits", "-a smo -C 0.1", "-a smo", "-a mbgd --loss hinge --l2 1"} {
		for _, line := range everyLine(t, d, flags) {
			if bare.MatchString(line) {
				t.Errorf("%s: %s", flags, line)
			}
		}
	}
	if got := d.T("cli.wrote", "Path", "w b.svg"); !strings.Contains(got, "w b.svg") {
		t.Errorf("the user's own words became %q", got)
	}
}

func TestTheBiasInsideW(t *testing.T) {
	// The second update is on x3 = (1, 1), whose label is -1.
	for place, want := range map[format.BiasPlace]string{
		format.BiasFirst: "w ← w + η·y·x = (1, 3, 3) + (-1, -1, -1) = (0, 2, 2)", format.BiasLast: "w ← w + η·y·x = (3, 3, 1) + (-1, -1, -1) = (2, 2, 0)",
	} {
		d := english
		d.BiasInW = place
		lines := everyLine(t, d, "")
		if !slices.Contains(lines, want) || strings.Contains(strings.Join(lines, "\n"), "b ←") {
			t.Errorf("no %s in:\n%s", want, strings.Join(lines, "\n"))
		}
	}
}

func TestTheLossPanelPutsEachPointOnItsCurve(t *testing.T) {
	// After one step w = (0.3, 0.3) and b = 0.1, so y·f is 1.9, 2.2 and -0.7.
	analysis := analysisOf(textbook(), "--loss hinge --rate 0.1")
	got := english.Panels().Panel(panel.Loss, analysis.Arrive(analysis.At(1), nil), 0).Pictures[0].Points.At
	if want := []plot.XY{{X: 1.9}, {X: 2.2}, {X: -0.7, Y: 1.7}}; !slices.EqualFunc(got, want, near) {
		t.Errorf("got %v, want %v", got, want)
	}
}
