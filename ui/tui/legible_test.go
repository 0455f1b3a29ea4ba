package tui

import (
	"regexp"
	"strings"
	"testing"

	"hyperplane/ui/theme"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/width"
)

func TestTheFirstStepsShowTheirLines(t *testing.T) {
	for _, line := range []string{"passersby", "lihang", "and"} {
		d := start(t, line).shows("Press 3 for the lessons")
		for range 4 {
			d.press("right").hides("off the plot")
		}
	}
}

func TestTheLegendListsOnlyWhatIsDrawn(t *testing.T) {
	d := start(t, "lihang").shows("! mistake")
	d.hides("] picked")
	d.press("right right").shows("[ ] picked", "line before")
	d.press("i down down down enter esc").hides("line before")
	d.press("end").hides("! mistake")
}

func TestTheClickerMovesAsTheLastKeyDid(t *testing.T) {
	d := start(t, "lihang").press("pgdown pgdown").shows("step 2")
	d.press("down pgdown").shows("step 3", "Stage 2 of 4").press("pgup").shows("Stage 1 of 4")
	d.press("right pgdown").shows("step 4").hides("Stage")
}

func TestCompareKeepsTheFinishToItself(t *testing.T) {
	d := start(t, "passersby").resize(160, 48).press("2 right")
	for _, spoiler := range []string{"converged", "(1.5, 1)", "(5, 8)"} {
		d.hides(spoiler)
	}
	d.press("end").shows("converged", "(1.5, 1)", "(5, 8)")
}

func TestNoNumberIsCut(t *testing.T) {
	cut := regexp.MustCompile(`[\d./]…`)
	for _, line := range []string{"street -a smo --standardize", "iris -a smo --kernel rbf", "iris -a dual", "hill --loss logistic --l2 1/12 --epochs 20"} {
		d := start(t, line)
		for _, keys := range []string{"right right", "tab", "tab", "tab", "end", "tab", "tab", "2", "right"} {
			if text := d.press(keys).text(); cut.MatchString(text) {
				t.Errorf("%s:\n%s", line, text)
			}
		}
	}
}

func TestFormulasKeepTheirGreekWhereItIsWide(t *testing.T) {
	d := start(t, "street -a smo").press("right right")
	d.send(tea.CursorPositionMsg{X: 2})
	sent := string(theme.Unwiden([]byte(d.text())))
	if !strings.Contains(sent, "η = 17 + 41") {
		t.Errorf("no η in:\n%s", sent)
	}
	for row := range strings.SplitSeq(sent, "\n") {
		columns := ansi.StringWidth(row)
		for _, r := range row {
			if width.LookupRune(r).Kind() == width.EastAsianAmbiguous {
				columns++
			}
		}
		if columns > 80 {
			t.Errorf("%d columns: %s", columns, row)
		}
	}
	d.Theme.Glyphs = theme.ASCII
	if unsafe := regexp.MustCompile(`[^\x00-\x7f]`).FindString(d.press("end").shows("ksi").text()); unsafe != "" {
		t.Errorf("%s in:\n%s", unsafe, d.text())
	}
}

func TestTheFirstScreenNamesEveryTab(t *testing.T) {
	start(t, "passersby").shows("2 Compare", "3 Lessons", "4 Practice", "passersby · sgd · rate 1")
}
