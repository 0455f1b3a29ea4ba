// Package workspace is the Step and Compare screens, which share one data set.
package workspace

import (
	"cmp"
	"context"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/panel"
	"hyperplane/learn/scenefile"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"
)

// A Workspace is one data set, with the stepper and the comparison that share it.
type Workspace struct {
	*session.Session
	Comparing bool // Compare is on screen, and not Step
	Unsaved   bool

	source      string // empty when the data cannot be read again
	step        *runview.View
	compare     *runview.View   // nil until it is first shown
	tool        session.Tool    // takes the keys until enter or esc
	beforeEdit  scenefile.Saved // the scene on which the editor was opened
	readingForm session.Dialog  // the last that asked how to read a file
}

// A Start is what a workspace opens on.
type Start struct {
	Source    string // where the data came from, if it can be read again
	Run       *setup.Run
	Step      int
	View      string
	Comparing bool
	Panes     []*setup.Run
	Clock     learn.Clock
	Time      int
	Overlay   bool
	Display   scenefile.Display
	LostPicks bool // a saved scene had picks that its run no longer allows
}

// New opens a workspace.
func New(s *session.Session, start Start) *Workspace {
	w := &Workspace{Session: s}
	w.open(start)
	return w
}

func (w *Workspace) open(start Start) {
	*w = Workspace{Session: w.Session}
	w.step = runview.New(&w.Scheduler, []*setup.Run{start.Run}, learn.ByUpdates, start.Step)
	w.step.SavedTime = start.Step
	if start.LostPicks {
		w.Notice = canvas.In(theme.Picked, w.T("screen.late-picks"))
	}
	if start.Source != "-" {
		w.source = start.Source
	}
	if start.Panes != nil {
		w.compare = runview.New(&w.Scheduler, start.Panes, cmp.Or(start.Clock, learn.ByUpdates), start.Time)
		w.compare.Overlay, w.compare.SavedTime = start.Overlay, start.Time
	}
	if plane, err := explain.ParseView(start.Run.Data, start.View); err == nil {
		for _, v := range w.views() {
			v.Plane = plane
		}
	}
	if start.Comparing {
		w.Compare(func() {})
	}
	display := start.Display
	w.step.Enqueue(player.ToStage, display.Stage)
	w.step.Panel, w.Runs().Zoom = panel.ID(display.Panel), runview.Zoom(display.Zoom)
	w.Runs().Probe, _ = learn.ParseVector(display.Point)
	w.RunFormatter.Fractions = w.RunFormatter.Fractions || display.Fractions
	w.Runs().Space, w.Runs().Hidden = runview.Space(display.Space), display.Hide
	if w.compare != nil {
		w.compare.Pane, w.compare.OtherChart = display.Pane, display.OtherChart
	}
	w.step.ByStages = display.Stage > 0
	w.RunFormatter.Theta = w.RunFormatter.Theta || display.Theta
	w.RunFormatter.BiasInW = cmp.Or(w.RunFormatter.BiasInW, format.BiasPlace(display.BiasInW))
	w.RunFormatter.Beta = w.RunFormatter.Beta || display.Beta
}

// Runs returns the stepper's or the panes', whichever are on screen.
func (w *Workspace) Runs() *runview.View {
	if w.Comparing {
		return w.compare
	}
	return w.step
}

// UnlessUnsaved acts at once, or after the user agrees to lose the edited points.
func (w *Workspace) UnlessUnsaved(act func()) {
	if w.Unsaved {
		w.Dialog = dialog.Confirm(w.Session, w.T("dialog.unsaved"), act)
	} else {
		act()
	}
}

func (w *Workspace) views() []*runview.View {
	if w.compare == nil {
		return []*runview.View{w.step}
	}
	return []*runview.View{w.step, w.compare}
}

// Close ends all work on the runs.
func (w *Workspace) Close() {
	for _, b := range w.views() {
		b.Interrupt()
	}
}

// changeData starts every run of the workspace again, on the data that load returns.
// The runs take the data options of reading.
func (w *Workspace) changeData(reading setup.Setup, load func() (*data.Set, error), then func(*data.Set), failed func(error)) {
	views := w.views()
	positions := make([]player.Position, len(views)) // copies, since the work is on another goroutine
	for k, b := range views {
		positions[k] = b.Position
	}
	w.Work(func(ctx context.Context) (player.Result, error) {
		set, err := load()
		runs := make([][]*setup.Run, len(views))
		for k := 0; k < len(views) && err == nil; k++ {
			setups := positions[k].SetupsFor(set)
			for index, s := range setups {
				if setups[index] = s.WithDataOptions(reading); !set.Edited {
					setups[index] = setups[index].WithoutAdjustment()
				}
			}
			runs[k], err = setup.StartAll(ctx, setups, set)
		}
		if err != nil {
			return func() { failed(err) }, nil
		}
		return func() {
			for k, b := range views {
				b.Adopt(runs[k], 0)
				b.Plane, b.Probe, b.Scroll, b.HeldAxes = explain.FirstView(set), nil, 0, nil
			}
			w.Dialog, w.Unsaved, w.tool = nil, false, nil // a tool belongs to the old points
			then(set)
		}, nil
	})
}

func (w *Workspace) changeSpeed(by int) {
	b := w.Runs()
	b.ChangeSpeed(by)
	if !b.Playing {
		w.Say(w.T("screen.speed", "Speed", w.RunFormatter.Float(b.Speed())))
	}
}

func (w *Workspace) askForStep() {
	w.Dialog = dialog.Prompt(w.Session, w.T("dialog.go-to", "Clock", w.T("clock."+string(w.Runs().Clock))), "", func(text string) {
		n, err := learn.ParseNumber(text)
		if err != nil || n.Sign() < 0 || !n.Rat().IsInt() {
			w.Fail(learn.Fail("screen.not-a-step"))
			return
		}
		w.Dialog = nil
		w.Runs().Move(player.ToTime, int(min(n.Float(), learn.End)))
	})
}

func (w *Workspace) changeView() {
	b := w.Runs()
	if b.Now().Analysis.Data.Dim() == 1 {
		w.Say(w.T("screen.one-view"))
	} else if b.Plane.Side = !b.Plane.Side; !b.Plane.Side && b.Now().Analysis.Data.Dim() > 2 {
		w.Say(w.T("screen.slice"))
	}
}

// chooseFeatures asks for the feature across, and then for the one up.
func (w *Workspace) chooseFeatures() {
	b := w.Runs()
	set := b.Now().Analysis.Data
	if set.Dim() == 1 {
		w.Say(w.T("screen.one-view"))
		return
	}
	choose := func(title string, taken int, then func(k int)) {
		var items []dialog.Item
		for k, name := range set.Features {
			if k != taken {
				items = append(items, dialog.Item{Name: w.RunFormatter.Name(set, name), Act: func() { then(k) }})
			}
		}
		w.Dialog = dialog.Menu(w.Session, title, "", items, 0)
	}
	choose(w.T("dialog.across"), -1, func(x int) {
		choose(w.T("dialog.up"), x, func(y int) { w.Dialog, b.Plane = nil, explain.View{X: x, Y: y} })
	})
}
