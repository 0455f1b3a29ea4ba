package dialog

import (
	"path/filepath"
	"slices"
	"strings"

	"hyperplane/learn/scenefile"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

// Other files are listed only once their names are begun.
var tableExtensions = []string{".csv", ".tsv", ".txt", ".dat", ".data", ".md", ".xlsx", ".arff", ".libsvm", ".svm"}

// A browser is a menu of the files that match a path being typed.
type browser struct {
	menu
	path Field
	open func(path string)
}

// Browse offers tables and scenes.
func Browse(s *session.Session, open func(path string)) session.Dialog {
	d := &browser{menu{Session: s, title: s.T("dialog.browse")}, NewField(""), open}
	d.refresh()
	return d
}

func (d *browser) refresh() {
	typed := strings.Trim(d.path.Value(), `"' `) // a path dropped on a terminal comes in quotes
	folder, start := filepath.Split(d.Files.Expand(typed))
	enter := func(name string) func() {
		return func() {
			d.path.set(filepath.Join(folder, name) + string(filepath.Separator))
			d.refresh()
		}
	}
	entries, err := d.Files.List(folder)
	if err != nil {
		d.Fail(err)
	}
	var items, folders []Item
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)) || name[0] == '.' && start == "" {
			continue
		}
		path := "." + string(filepath.Separator) + name // never to be taken for a built-in name
		if folder != "" {
			path = filepath.Join(folder, name)
		}
		switch info, err := d.Files.Stat(path); {
		case err != nil:
		case info.IsDir():
			folders = append(folders, Item{Name: textutil.StripControlCharacters(name) + "/", Act: enter(name)})
		case scenefile.Named(name):
			items = append(items, Item{textutil.StripControlCharacters(name), d.T("dialog.scene"), func() { d.open(path) }})
		case info.Mode().IsRegular() && (start != "" || slices.Contains(tableExtensions, strings.ToLower(filepath.Ext(name)))):
			items = append(items, Item{Name: textutil.StripControlCharacters(name), Act: func() { d.open(path) }})
		}
	}
	items = append(items, folders...)
	if strings.Trim(start, ".") == "" {
		items = append(items, Item{Name: "../", Act: enter("..")})
	}
	d.offer(items)
}

func (d *browser) Keys() []keymap.Binding {
	keys := d.menu.Keys()
	for k := range keys {
		keys[k].Keys = slices.DeleteFunc(keys[k].Keys, func(key string) bool { return len(key) == 1 })
	}
	return keys
}

func (d *browser) Typed(msg tea.Msg) {
	d.path.Type(msg)
	d.refresh()
}

func (d *browser) Draw(c canvas.Canvas) {
	top, rest := box(d.Session, c, d.title, 64, 16).SplitRows(1)
	top.Write(0, 0, d.path.Line(d.Theme, top.W))
	d.drawItems(rest.Rule(nil))
}
