package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hyperplane/ui/host"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

// A fakePage keeps a session as a browser's page does.
type fakePage struct {
	host.Page
	configDirectory string
}

func newFakePage(tb testing.TB) *fakePage {
	p := &fakePage{configDirectory: tb.TempDir()}
	p.Address, p.SetStatus = "https://example.org/", func(string) {}
	p.SaveSession = func(saved host.SavedSession) {
		if p.Session.State = saved.State; saved.Datasets != "" {
			p.Session.Datasets = saved.Datasets
		}
	}
	return p
}

// load opens "DATA FLAGS" as the page's link.
func (p *fakePage) load(tb testing.TB, line string) *driver {
	return driveOn(tb, launchOf(tb, line), host.Host{Profile: colorprofile.TrueColor, Files: host.Disk(p.configDirectory), Page: &p.Page})
}

func writeTestFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

const (
	threePoints = "height,weight,age,label\n3,3,1,1\n4,3,2,1\n1,1,9,-1\n"
	ownLesson   = "---\nformat: 3\ntitle: Week 3\n---\n## First\nOne.\n```yaml scene\ndata: lihang\n```\n## Second\nTwo.\n"
)

func TestReloadAfterEveryActionShowsTheSameScreen(t *testing.T) {
	t.Chdir(t.TempDir())
	writeTestFile(t, "three.csv", threePoints)
	writeTestFile(t, "week.md", ownLesson)
	for line, actions := range map[string]string{
		"lihang":               "right,down,tab,L,f,z,z,m enter,2,right,tab,y,v,c,1,@three.csv+right,@week.md,n,o,e + right right - esc,3 y,esc,4,down",
		"iris --loss logistic": "right,],w,2,[,enter",
		"street -a smo":        "3 down enter,b,=,enter 0 enter 1 enter,n,esc 4 down down enter,1,enter",
	} {
		page := newFakePage(t)
		d := page.load(t, line)
		for action := range strings.SplitSeq(actions, ",") {
			if path, isFile := strings.CutPrefix(action, "@"); isFile {
				path, keys, _ := strings.Cut(path, "+") // step 0 has notes on the reading, which a scene lacks
				d.send(droppedFile(path))
				d.press(keys)
			} else {
				d.press(action)
			}
			d.Notice = nil
			before := d.text()
			if d = page.load(t, line); d.text() != before && !strings.Contains(action, "1 enter") {
				t.Fatalf("%s, after %s:\n%s\nreloads as:\n%s", line, action, before, d.text())
			}
		}
	}
}

func TestReloadKeepsPointsThatCannotBeTrainedOnYet(t *testing.T) {
	page := newFakePage(t)
	page.load(t, "lihang").press("e n + right right +")
	d := page.load(t, "lihang").shows("Edit the points", "x2").press("u up up - esc")
	if labels := d.screen.Runs().Now().Analysis.Data.Y; len(labels) != 3 || labels[2] != -1 {
		t.Errorf("the labels are %v", labels)
	}
	page.load(t, "lihang").shows("blank*").press("q").shows("not saved")
}

func TestOpeningAFileClosesEveryTool(t *testing.T) {
	path := filepath.Join(t.TempDir(), "three.csv")
	writeTestFile(t, path, threePoints)
	for _, keys := range []string{"t right", "m", "W right", "e", "e +", "2 e +", "2 t"} {
		d := start(t, "hill --loss squared --epochs 2").press(keys)
		d.send(droppedFile(path))
		if d.rest(); d.Dialog != nil {
			d.shows("not saved").press("y")
		}
		d.send(tea.KeyPressMsg{Code: tea.KeyRight})
		if set := d.rest().screen.Runs().Now().Analysis.Data; d.screen.Tool() != nil || set.Len() != 3 || set.Dim() != 3 {
			t.Errorf("after %s:\n%s", keys, d.text())
		}
	}
}
