package workspace

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/panel"
	"hyperplane/learn/scenefile"
	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/host"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/runview"
)

// OpenScene reads a saved scene and starts its runs.
func OpenScene(ctx context.Context, files host.Files, path string) (Start, error) {
	saved, err := files.OpenScene(path)
	if err != nil {
		return Start{}, err
	}
	start, err := startScene(ctx, saved)
	if err != nil {
		return Start{}, learn.Wrap(err, "screen.in-scene", "Path", path)
	}
	return start, nil
}

func startScene(ctx context.Context, saved scenefile.Saved) (Start, error) {
	runs, lostPicks, err := startSaved(ctx, saved)
	if err != nil {
		return Start{}, err
	}
	start := Start{Comparing: saved.Compare, Run: runs[0], Step: saved.Step, View: saved.View, Clock: learn.Clock(saved.Clock), Time: saved.Time, Overlay: saved.Overlay, Display: saved.Display, LostPicks: lostPicks}
	if len(runs) > 1 {
		start.Panes = runs[1:]
	}
	return start, nil
}

// startSaved returns the stepper's run, then those of the panes.
func startSaved(ctx context.Context, saved scenefile.Saved) (runs []*setup.Run, lostPicks bool, err error) {
	if n := len(saved.Panes); n > 0 && (n < setup.FewestPanes || n > setup.MostPanes) {
		return nil, false, learn.Fail("setup.pane-count", "Count", strconv.Itoa(n))
	}
	if saved.Pane < 0 || saved.Pane >= max(1, len(saved.Panes)) {
		return nil, false, learn.Fail("screen.bad-field", "Field", "pane")
	}
	if clock := learn.Clock(saved.Clock); clock != "" && !slices.Contains(learn.Clocks, clock) {
		return nil, false, learn.Fail("screen.bad-field", "Field", "clock")
	}
	if _, err := explain.ParseView(saved.Data, saved.View); err != nil {
		return nil, false, err
	}
	if z := runview.Zoom(saved.Zoom); z != runview.Everything && z != runview.PlotAlone && z != runview.PanelAlone {
		return nil, false, learn.Fail("screen.bad-field", "Field", "zoom")
	}
	if !slices.Contains([]runview.Space{"", runview.DataSpace, runview.WeightSpace}, runview.Space(saved.Space)) {
		return nil, false, learn.Fail("screen.bad-field", "Field", "space")
	}
	if !slices.Contains([]format.BiasPlace{"", format.BiasFirst, format.BiasLast}, format.BiasPlace(saved.BiasInW)) {
		return nil, false, learn.Fail("screen.bad-field", "Field", "bias-in-w")
	}
	if slices.ContainsFunc(saved.Hide, func(layer panel.Layer) bool { return !slices.Contains(panel.Layers, layer) }) {
		return nil, false, learn.Fail("screen.bad-field", "Field", "hide")
	}
	if point, _ := learn.ParseVector(saved.Point); saved.Point != "" && len(point) != saved.Data.Dim() {
		return nil, false, learn.Fail("screen.bad-field", "Field", "point")
	}
	setups := make([]setup.Setup, 1+len(saved.Panes))
	for k, args := range append([][]string{saved.Run}, saved.Panes...) {
		if setups[k], err = saved.ParseSetup(args); err != nil {
			return nil, false, err
		}
		if err := setups[k].Check(); err != nil {
			return nil, false, err
		}
	}
	for _, group := range [][]setup.Setup{setups[:1], setups[1:]} {
		if len(group) == 0 {
			continue
		}
		resumed, lost, err := setup.Resume(ctx, group, saved.Data)
		if err != nil {
			return nil, false, err
		}
		runs, lostPicks = append(runs, resumed...), lostPicks || lost
	}
	saved.MigrateRuns(runs)
	return runs, lostPicks, nil
}

// MentionShortRun says so when a view has come to its end before the time at which it was saved.
func (w *Workspace) MentionShortRun() {
	b := w.Runs()
	if b.SavedTime == 0 || b.Busy || b.HasMoves() {
		return
	}
	if b.Ended() && b.Time < b.SavedTime {
		b.Stage = 0
		w.Notice = canvas.In(theme.Picked, w.T("screen.ends-sooner", "Saved", strconv.Itoa(b.SavedTime), "Last", strconv.Itoa(b.Time)))
	}
	b.SavedTime = 0
}

func (w *Workspace) openScene(path string) {
	w.UnlessUnsaved(func() {
		w.Work(func(ctx context.Context) (player.Result, error) {
			start, err := OpenScene(ctx, w.Files, path)
			return func() {
				w.Close()
				w.CloseDialog()
				w.open(start)
			}, err
		})
	})
}

// Scene returns what is on the screen.
func (w *Workspace) Scene() scenefile.Saved {
	step := w.step.Now()
	saved := scenefile.Saved{Data: w.Runs().Now().Analysis.Data.Source(), Run: step.Analysis.Setup.OfScene().Args(), Step: step.Progress.Step, Compare: w.Comparing, View: w.Runs().Plane.String()}
	saved.Display = scenefile.Display{Stage: w.step.Stage, Panel: string(w.step.Panel), Zoom: string(w.Runs().Zoom), Fractions: w.RunFormatter.Fractions, Beta: w.RunFormatter.Beta}
	saved.Space, saved.Theta, saved.BiasInW = string(w.Runs().Space), w.RunFormatter.Theta, string(w.RunFormatter.BiasInW)
	saved.Hide = w.Runs().Hidden
	saved.Point = w.Runs().Probe.Join(" ")
	if b := w.compare; b != nil {
		saved.Clock, saved.Time, saved.Overlay = string(b.Clock), b.Time, b.Overlay
		saved.Pane, saved.OtherChart = b.Pane, b.OtherChart
		for _, pane := range b.Snapshots {
			saved.Panes = append(saved.Panes, pane.Analysis.Setup.OfScene().Args())
		}
	}
	return saved
}

func (w *Workspace) saveScene() {
	saved := w.Scene()
	w.save(w.T("dialog.save-scene"), stem(saved.Data)+".yaml", func(context.Context) ([]byte, error) { return saved.Encode() }, func() { w.Unsaved = false })
}

func stem(set *data.Set) string {
	if set.Name == "-" {
		return "data"
	}
	return strings.TrimSuffix(set.Name, filepath.Ext(set.Name))
}

// save asks for a name and writes a file, replacing one only if the user agrees.
func (w *Workspace) save(title, suggestion string, content func(context.Context) ([]byte, error), then func()) {
	var write func(path string, replace bool)
	write = func(path string, replace bool) {
		w.Work(func(ctx context.Context) (player.Result, error) {
			bytes, err := content(ctx)
			if err == nil {
				err = w.Files.Write(path, bytes, replace)
			}
			if w.InBrowser && learn.HasKind(err, "store.read-only") {
				err = learn.Fail("screen.download-blocked")
			}
			if learn.HasKind(err, "store.exists") {
				return func() {
					w.Dialog = dialog.Confirm(w.Session, w.T("dialog.replace", "Path", textutil.StripControlCharacters(path)), func() { write(path, true) })
				}, nil
			}
			return func() {
				w.Dialog = nil
				if w.InBrowser { // which may block it without a word
					w.Say(w.T("screen.downloaded", "Path", textutil.StripControlCharacters(path)))
				} else {
					w.Say(w.T("screen.saved", "Path", textutil.StripControlCharacters(path)))
				}
				then()
			}, err
		})
	}
	w.Dialog = dialog.Prompt(w.Session, title, suggestion, func(path string) {
		path = strings.TrimSpace(path)
		if path == "" {
			w.Fail(learn.Fail("screen.needs-name"))
			return
		}
		// Under any other ending, a scene would be taken for a table when it is opened.
		if filepath.Ext(path) == "" || scenefile.Named(suggestion) && !scenefile.Named(path) {
			path += filepath.Ext(suggestion)
		}
		if w.InBrowser {
			path = filepath.Base(path) // a download has no directory
		}
		write(w.Files.Expand(path), false)
	})
}
