package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hyperplane/learn/grading"
	"hyperplane/learn/practice"
	"hyperplane/ui/host"
	"hyperplane/ui/tui/drill"

	tea "charm.land/bubbletea/v2"
)

func TestAStepIsPractisedFromTheStepper(t *testing.T) {
	// After x1, w = (3, 3) and b = 1, and only x3 = (1, 1) is a mistake.
	d := start(t, "lihang").press("right P").shows("Choose a point", "step 1")
	d.hides("!")
	d.press("1 enter").shows("Try again").press("3 enter 4,4,4 enter").hides("Try again")
	d.press("backspace backspace enter").shows("dropped for x3", "your answer").hides("worked out")
	d.press("9,9 enter").shows("Press h").hides("(2, 2)")
	d.press("h").shows("Type (2, 2)").press("sqrt(4),2 enter 0 enter").shows("step 2", "w = (2, 2)", "That step is right")
}

func TestEverySkillFitsAndHelps(t *testing.T) {
	for k := range practice.Skills {
		d := start(t, "lihang").press("4" + strings.Repeat(" down", k+1) + " enter")
		for _, keys := range []string{"L", "L"} {
			d.press(keys).fits()
			d.hides("┃") // nothing needs scrolling
		}
	}
}

func openHomework(t *testing.T, line string, ask grading.WorksheetType, path string) *driver {
	t.Helper()
	launch := launchOf(t, line)
	start, err := drill.OpenHomework(host.Disk(""), false, practice.NewHomework(t.Context(), launch.Run, ask), path, true)
	if err != nil {
		t.Fatal(err)
	}
	launch.Practice = &start
	return drive(t, launch)
}

func assertFileContains(t *testing.T, path string, texts ...string) {
	t.Helper()
	content, _ := os.ReadFile(path)
	for _, text := range texts {
		if !strings.Contains(string(content), text) {
			t.Errorf("no %s in %s:\n%s", text, path, content)
		}
	}
}

func TestHomeworkCellsAreChangedWithTheArrowKeys(t *testing.T) {
	t.Chdir(t.TempDir())
	d := openHomework(t, "lihang", grading.StepsWorksheet, "a.csv")
	d.hides("Saved")
	d.press("1 enter 9,9 enter 1 enter 3 enter 3 enter 2,2 enter 0 enter - enter").shows("ready to hand in").hides("✗")
	d.press("up left left 7,7 down").shows("(7, 7)", "(2, 2)", "ready to hand in")
	assertFileContains(t, "a.csv", "step,picked,w,b,misclassified,", "\n1,x1,\"(7, 7)\",1,x3,", "\n2,x3,\"(2, 2)\",0,-,")
	d.press("delete").shows("Saved in a.csv").hides("ready")
	d.press("zap enter").shows("? zap").press("q") // q is text here
	if d.send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}); !d.until(func() bool { return d.quitting }).quitting {
		t.Error("Ctrl-C did not quit")
	}
	assertFileContains(t, "a.csv", "\n2,x3,zapq,0,")
}

func TestFailedSaveIsShownAndQuittingAsks(t *testing.T) {
	directory := filepath.Join(t.TempDir(), "removed")
	d := openHomework(t, "lihang", grading.StepsWorksheet, filepath.Join(directory, "a.csv")).press("1 enter").shows("Not saved")
	d.hides("Saved in")
	d.press("q").shows("not saved. Lose them?").press("n")
	if err := os.Mkdir(directory, 0o700); err != nil {
		t.Fatal(err)
	}
	d.press("q").until(func() bool { return d.quitting })
	assertFileContains(t, filepath.Join(directory, "a.csv"), "\n1,x1,")
}

func TestEveryCellOfWideHomeworkComesIntoView(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, ask := range map[string]grading.WorksheetType{"lihang -a smo": grading.StepsWorksheet, "street -a smo": grading.ModelWorksheet, "lihang -a pocket": grading.StepsWorksheet} {
		d := openHomework(t, line, ask, "a.csv")
		for k := range 30 {
			text := fmt.Sprint("z", k+10)
			d.press(text + " tab shift+tab").fits()
			if key := d.practice.GetState().Cursor; !strings.Contains(d.text(), "? z") {
				t.Fatalf("%s: the cell %v is not in view:\n%s", line, key, d.text())
			}
			d.press("tab")
		}
	}
}

func TestLessonAnswerIsText(t *testing.T) {
	// x2 = (0.5, 0) is a man, and scores 1.5 after the first step, so y·f = -1.5.
	d := start(t, "passersby").press("3 down enter").shows("page 1 of")
	d.press("b space = space 2*5").shows("page 1 of", "b = 2*5").press("enter").shows("Try again")
	d.press("f=-sqrt(9)/2 enter").shows("page 1 of", "Right.")
	start(t, "passersby").press("3 down enter pgdown").shows("page 2 of").press("pgup").shows("page 1 of")
}
