// Package runview shows runs: one as the stepper, or several as panes.
package runview

import (
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/panel"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/landscape"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
)

// A View is a player and how its runs are shown.
type View struct {
	*player.Player
	Plane    explain.View
	Panel    panel.ID // empty for the first, and in a lesson for none
	Scroll   int
	Zoom     Zoom
	Space    Space
	Hidden   []panel.Layer
	ByStages bool // the last key moved by a stage, so the clicker's keys do too
	Probe    learn.Vector
	Brief    bool // in a lesson, which shows no more than its page asks for

	SavedTime int // where a saved scene asked to be, until the player has arrived

	Pane       int
	Overlay    bool
	OtherChart bool
}

// A Zoom is the part that fills the screen, as a saved scene spells it.
type Zoom string

// The parts.
const (
	Everything Zoom = ""
	PlotAlone  Zoom = "plot"
	PanelAlone Zoom = "panel"
)

// A Space is what the plot shows, as a saved scene spells it.
type Space string

// With neither, gradient descent shows its weights.
const (
	DataSpace   Space = "data"
	WeightSpace Space = "weights"
)

// ShowsWeights reports whether weight space is on screen, beside the data if there is room.
func (v *View) ShowsWeights() bool {
	if v.Space == "" {
		return !v.Brief && explain.AllDescend(v.Snapshots)
	}
	return v.Space == WeightSpace && slices.ContainsFunc(v.Snapshots, landscape.Has)
}

// Landscape returns a run's, or nil while there is none to draw.
func (v *View) Landscape(pane int) *landscape.Landscape {
	if pane < len(v.Landscapes) && v.Landscapes[pane].Suits(v.Snapshots[pane], v.Plane) {
		return v.Landscapes[pane]
	}
	return nil
}

// FindOut starts the background work that the view is waiting for.
func (v *View) FindOut() {
	var plane *explain.View
	// While the editor holds points of another shape, the plane is theirs and not the run's.
	if v.ShowsWeights() && max(v.Plane.X, v.Plane.Y) < v.Now().Analysis.Data.Dim() {
		plane = &v.Plane
	}
	v.Analyze(v.OpenPanel(), v.Comparing() && !v.Brief, plane)
}

// New returns a view on its way to a time in some runs.
func New(s *player.Scheduler, runs []*setup.Run, clock learn.Clock, time int) *View {
	return &View{Player: player.New(s, runs, clock, time), Plane: explain.FirstView(runs[0].Data)}
}

// Adopt replaces the runs. It drops Probe if its coordinates belong to another scaling.
func (v *View) Adopt(runs []*setup.Run, time int) {
	if v.Now().Analysis.Data.Scaling != runs[0].Data.Scaling {
		v.Probe = nil
	}
	v.Player.Adopt(runs, time)
}

// Now returns the stepper's snapshot, or the chosen pane's.
func (v *View) Now() *explain.Snapshot { return v.Snapshots[min(v.Pane, len(v.Snapshots)-1)] }

// Comparing reports whether there are several runs.
func (v *View) Comparing() bool { return len(v.Snapshots) > 1 }

// OpenPanel returns the panel that is open, which a lesson may not have.
func (v *View) OpenPanel() panel.ID {
	switch {
	case slices.Contains(v.Now().Analysis.Panels(), v.Panel):
		return v.Panel
	case v.Brief:
		return ""
	}
	return v.Now().FirstPanel()
}

// TurnPanel opens a later or an earlier panel.
func (v *View) TurnPanel(by int) {
	topics := v.Now().Analysis.Panels()
	v.Panel, v.Scroll = topics[keymap.Around(slices.Index(topics, v.OpenPanel())+by, len(topics))], 0
}

// TurnPane chooses a later or an earlier pane.
func (v *View) TurnPane(by int) { v.Pane = keymap.Around(v.Pane+by, len(v.Snapshots)) }

// Enlarge fills the screen with a part, or undoes that.
func (v *View) Enlarge(part Zoom) {
	if v.Zoom == part {
		part = Everything
	}
	v.Zoom = part
}

// SwitchClock keeps the chosen pane where it is, and a finished race finished.
func (v *View) SwitchClock() {
	v.Clock = learn.Clocks[keymap.Around(slices.Index(learn.Clocks, v.Clock)+1, len(learn.Clocks))]
	if v.Ended() {
		v.Move(player.ToTime, learn.End)
	} else {
		v.Move(player.ToTime, v.Clock.Read(v.Now().Progress))
	}
}

// RestartTime is where a changed run is shown: a comparison keeps its time.
func (v *View) RestartTime() int {
	if v.Comparing() {
		return v.Time
	}
	return 0
}
