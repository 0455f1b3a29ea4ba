package tui

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hyperplane/lessons"
	"hyperplane/ui/locale"
	"hyperplane/ui/tui/prose"

	tea "charm.land/bubbletea/v2"
)

// solve gives the page's right answer, through the keys where it can be typed.
func (d *driver) solve(live *lessons.Live) {
	switch solution := live.Solution(d.Context); live.Question.Kind {
	case lessons.Choose:
		d.hurry(strconv.Itoa(solution.Choice+1) + " enter")
	case lessons.Tune:
		for k, at := range live.Setting() {
			by := solution.Setting[k] - at
			d.press(strings.Repeat("right ", max(0, by)) + strings.Repeat("left ", max(0, -by)) + "tab")
		}
		d.hurry("enter")
	case lessons.Type:
		d.hurry(solution.Text + " enter")
	case lessons.PickPoints:
		d.hurry(solution.Pick.String() + " enter")
	default:
		for _, i := range live.Question.Movable {
			from, to := live.Scene.Data.Row(i), solution.Data.Row(i)
			d.send(tea.MouseClickMsg(d.mouseAt(from[0], from[1])))
			d.send(tea.MouseMotionMsg(d.mouseAt(to[0], to[1])))
		}
		d.hurry("enter")
	}
	d.rest()
}

func TestTheWholeCourseCanBeTakenAt80By24(t *testing.T) {
	for _, language := range []locale.Language{locale.English, locale.Chinese} {
		launch := launchOf(t, "passersby")
		launch.Lessons, launch.RunFormatter.Language = true, language
		d := drive(t, launch)
		for _, lesson := range lessons.Course() {
			for _, page := range lesson.Pages {
				d.press("enter").fits()
				live, err := page.Open(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				if live.Question != nil {
					d.solve(live)
					d.shows(language.T("course.right")).fits()
				}
			}
			d.press("enter")
		}
		d.shows(language.T("course.done", "Done", "16", "Lessons", "16"))
	}
}

func TestAWrongAnswerGetsAHintAndThenTheWorking(t *testing.T) {
	// At step 1 of sgd, x2 scores 1·0.5 + 1·0 + 1 = 1.5, and its label is -1.
	d := start(t, "passersby").press("3 down enter 1.5 enter").shows("Try again", "multiply by his label")
	d.press("7 enter").shows("y·f = -1.5")
}

func TestALessonsSceneCanBeExploredAndLeft(t *testing.T) {
	d := start(t, "lihang").press("right right 3 down enter o end").shows("passersby", "step 7")
	d.press("esc").shows("page 1 of").press("esc 1").shows("lihang", "step 2")
}

func TestProgressIsResumedAndADamagedFileLeftAlone(t *testing.T) {
	launch, folder := launchOf(t, "passersby"), t.TempDir()
	driveIn(t, launch, folder).press("3 down enter n n")
	driveIn(t, launch, folder).press("3 enter").shows("Learning from mistakes", "page 3 of")

	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	if err := os.WriteFile(files[0], []byte("{damaged"), 0o666); err != nil {
		t.Fatal(err)
	}
	driveIn(t, launch, folder).press("3 enter n").shows("page 2 of")
	if content, _ := os.ReadFile(files[0]); string(content) != "{damaged" {
		t.Errorf("the damaged file became %q", content)
	}
}

func TestSkippingEveryPageDoesNotFinishALesson(t *testing.T) {
	d := start(t, "passersby").press("3 enter 4 enter" + strings.Repeat(" n", len(lessons.Course()[0].Pages)))
	d.shows("0 of 16 done", "Questions still open: 5").press("enter").shows("page 2 of")
}

func TestADigitChoosesAndOnlyEnterAnswers(t *testing.T) {
	d := start(t, "passersby").press("3 enter n n 1")
	d.hides("Try again")
	d.press("enter enter").shows("Try again").press("2 enter").shows("Right.").press("1").shows("page 3 of")
}

func TestTheProseHasTheReadersSymbolsAndItsLinks(t *testing.T) {
	launch := launchOf(t, "passersby")
	launch.RunFormatter.Theta = true
	d := drive(t, launch).press("3 enter n").shows("f(x) = θ·x + θ0").press("F").shows("feature 特征")
	if got := prose.Rows(d.Theme, "[a](b.md) &lt; &#945;", 40)[0].String(); got != "a (b.md) < α" {
		t.Errorf("got %q", got)
	}
}

func TestALessonDoesNotShowTheHullsBeforeItTeachesThem(t *testing.T) {
	launch := launchOf(t, "passersby")
	launch.Lessons = true
	launch.Lesson, _ = lessons.Find("xor")
	drive(t, launch).press("n 0,0,0 enter").shows("Right.").hides("both hulls")
}
