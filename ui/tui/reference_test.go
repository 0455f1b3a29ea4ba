package tui

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"hyperplane/learn/grading"
	"hyperplane/learn/learntest"
	"hyperplane/ui/tui/keymap"
)

func TestTheKeyReferenceIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString("# Keys\n\n<!-- Generated from the program's tables: UPDATE=1 go test ./ui/... -->\n\n" +
		"`?` lists the keys of the screen that you are on. A text field, list or cursor that is open takes the keys until enter or esc. " +
		"Tabs, footer hints, list rows and points can be clicked, and the wheel scrolls. Ctrl-C quits and Ctrl-Z suspends.\n")
	listed := map[string]bool{}
	for _, section := range []struct{ title, keys string }{
		{"Step", ""}, {"Compare, besides the keys of Step that apply", "2"}, {"Trying a point (t)", "t"}, {"Picking points (m)", "a down enter m"},
		{"The editor (e)", "e"}, {"The list of lessons", "3"}, {"A lesson's page, besides the keys that step", "3 enter"},
		{"A lesson's question, before anything is typed", "3 down enter"},
		{"The list of skills", "4"}, {"A problem of practice", "4 enter"}, {"Homework", ""},
	} {
		d := start(t, "passersby").press(section.keys)
		if section.title == "Homework" {
			d = openHomework(t, "passersby", grading.StepsWorksheet, filepath.Join(t.TempDir(), "answer.csv"))
		}
		fmt.Fprintf(&page, "\n## %s\n\n| Key | Does |\n|---|---|\n", section.title)
		for _, b := range keymap.Described(d.bindings()) {
			if row := fmt.Sprintf("| `%s` | %s |\n", b.Labels(d.Theme, 80), d.T(b.Help)); !listed[row] || d.screen.Tool() != nil {
				listed[row] = true
				page.WriteString(row)
			}
		}
	}
	learntest.Generated(t, "../../docs/keys.md", page.String())
}
