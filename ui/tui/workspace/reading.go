package workspace

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/scenefile"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/player"
)

func (w *Workspace) chooseData() {
	var items []dialog.Item
	for _, name := range data.Builtins {
		items = append(items, dialog.Item{Name: w.RunFormatter.Word(name), About: w.T("about." + name), Act: func() { w.load(name, setup.Setup{}) }})
	}
	items = append(items,
		dialog.Item{Name: w.T("dialog.file"), About: w.T("dialog.file-about"), Act: w.browse},
		dialog.Item{Name: w.T("dialog.blank"), About: w.T("dialog.blank-about"), Act: func() {
			w.Dialog = nil
			w.editData().Clear()
		}})
	if source := w.source; source != "" {
		items = append(items, dialog.Item{Name: w.T("dialog.reading"), About: w.T("dialog.reading-about"), Act: func() { w.askHowToRead(source, w.Runs().Now().Analysis.Setup, nil) }})
	}
	w.Dialog = dialog.Menu(w.Session, w.T("dialog.data"), "", items, max(0, slices.Index(data.Builtins, w.source)))
}

func (w *Workspace) browse() { w.Dialog = dialog.Browse(w.Session, w.OpenFile) }

// OpenData reads a scene or data.
func (w *Workspace) OpenData(path string) {
	if scenefile.Named(path) {
		w.openScene(path)
	} else {
		w.load(path, setup.Setup{})
	}
}

// load reads other data. Where the file leaves something open, it asks.
func (w *Workspace) load(source string, reading setup.Setup) {
	w.UnlessUnsaved(func() {
		w.changeData(reading, func() (*data.Set, error) { return w.Files.LoadData(source, reading) }, func(set *data.Set) {
			w.source = source
			if !set.Builtin {
				w.Say(w.Painter(w.tool).BriefReading(set))
			}
		}, func(err error) {
			asking := w.Dialog != nil && w.Dialog == w.readingForm
			switch {
			case learn.Remedies(err) != nil:
				w.offerRemedies(source, reading, err)
			case asking || !mayBeMended(err):
				w.Fail(err)
			default:
				w.askHowToRead(source, reading, err)
			}
		})
	})
}

// mayBeMended reports whether some other choice of columns or encoding might get past an error that names none.
func mayBeMended(err error) bool {
	return slices.ContainsFunc([]string{"data.label.one-class", "data.label.not-classes", "data.no-features", "data.encoding.invalid"},
		func(kind string) bool { return learn.HasKind(err, kind) })
}

// offerRemedies lists the flags that a command's message would, each one key away.
func (w *Workspace) offerRemedies(source string, reading setup.Setup, cause error) {
	var items []dialog.Item
	for _, remedy := range learn.Remedies(cause) {
		items = append(items, dialog.Item{Name: data.Flag(remedy), About: w.T(remedy.Why), Act: func() {
			w.load(source, reading.Must(setup.Key{Name: remedy.Option}, cmp.Or(remedy.Value, setup.On)))
		}})
	}
	items = append(items, dialog.Item{Name: w.T("dialog.reading"), About: w.T("dialog.other-way"), Act: func() { w.askHowToRead(source, reading, cause) }})
	w.Dialog = dialog.Menu(w.Session, textutil.StripControlCharacters(filepath.Base(source)), w.RunFormatter.Cause(cause), items, 0)
}

func (w *Workspace) askHowToRead(source string, reading setup.Setup, cause error) {
	w.Work(func(context.Context) (player.Result, error) {
		var columns []data.ColumnInfo
		if !data.IsBuiltin(source) {
			columns, _ = w.Files.Columns(source, reading) // without them, the user types the names
		}
		return func() {
			spec := dialog.FormSpec{
				Title: textutil.StripControlCharacters(filepath.Base(source)), Draft: reading,
				Shows:   func(_ setup.Setup, o setup.Option) bool { return readsWith(source, o) },
				Choices: func(s setup.Setup, o setup.Option) []string { return suggestions(columns, s, o) },
				Apply:   func(s setup.Setup) { w.load(source, s) },
			}
			if cause != nil {
				if remedies := learn.Remedies(cause); remedies != nil {
					spec.Focus = remedies[0].Option
				}
				w.Notice = canvas.In(theme.Mistake, w.RunFormatter.Cause(cause))
			}
			w.readingForm = dialog.Form(w.Session, spec)
			w.Dialog = w.readingForm
		}, nil
	})
}

func readsWith(source string, o setup.Option) bool {
	switch o.Name {
	case "n", "noise", "data-seed":
		return data.IsGenerator(source)
	case "encoding", "sheet", "decimal", "skip-missing":
		return !data.IsBuiltin(source)
	}
	return o.Group == setup.DataGroup && (o.IsSwitch() || !data.IsGenerator(source))
}

// suggestions lists what the arrow keys offer for a data option. The first leaves it to the reader.
func suggestions(columns []data.ColumnInfo, s setup.Setup, o setup.Option) []string {
	var names, numeric, classes []string
	for _, column := range columns {
		names = append(names, column.Name)
		if column.Name == s.Get(setup.Label) || !s.Given(setup.Label) && column.Values != nil {
			classes = column.Values
		} else if column.Numeric {
			numeric = append(numeric, column.Name)
		}
	}
	var offered []string
	switch o.Name {
	case "label", "ignore":
		offered = names
	case "positive":
		offered = classes
	case "classes":
		offered = pairsOf(classes)
	case "features":
		offered = pairsOf(numeric[:min(len(numeric), 8)])
	case "encoding":
		offered = []string{"gbk", "big5", "windows-1252", "shift_jis"}
	}
	if offered == nil {
		return o.Choices
	}
	return append([]string{""}, offered...)
}

func pairsOf(names []string) []string {
	var pairs []string
	for k, first := range names {
		for _, second := range names[k+1:] {
			pairs = append(pairs, first+","+second)
		}
	}
	return pairs
}
