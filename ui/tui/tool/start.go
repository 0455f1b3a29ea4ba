package tool

import (
	"image"
	"slices"

	"hyperplane/learn"
	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

// A StartMover moves the starting point over weight space, and has the runs made again from each place.
type StartMover struct {
	*session.Session
	view       *runview.View
	first      learn.Model
	restart    func(learn.Model)
	keep, undo func()
}

// MoveStart holds the landscape's axes still until it ends by keep or undo.
func MoveStart(s *session.Session, v *runview.View, restart func(learn.Model), keep, undo func()) *StartMover {
	v.HeldAxes = v.Landscape(v.Pane)
	release := func(then func()) func() {
		return func() {
			v.HeldAxes = nil
			then()
		}
	}
	return &StartMover{s, v, v.Now().Analysis.At(0).Model(), restart, release(keep), release(undo)}
}

// Title names the tool.
func (m *StartMover) Title() string { return m.T("tool.start") }

// Keys move by round steps.
func (m *StartMover) Keys() []keymap.Binding {
	return append(arrowKeys("key.cursor", "hint.move", m.nudge),
		keymap.Bind("enter W", "key.done", "hint.ok", m.keep), keymap.Bind("esc", "key.close", "hint.cancel", m.undo))
}

func (m *StartMover) nudge(across, up float64) {
	at := slices.IndexFunc(m.Plots, func(f plot.Frame) bool { return f.Weights })
	if at < 0 {
		return
	}
	frame := m.Plots[at]
	from, grain := m.view.HeldAxes.Place(m.first.Floats()), frame.Grain()
	if to := (plot.XY{X: from.X + across*grain.X, Y: from.Y + up*grain.Y}); frame.Cell(to).In(frame.Area) {
		m.put(to, frame)
	}
}

func (m *StartMover) put(at plot.XY, frame plot.Frame) {
	weights, l := append(slices.Clone(m.first.W), m.first.B), m.view.HeldAxes
	weights[l.Across], weights[l.Up] = plot.Snap(at.X, frame.Grain().X), plot.Snap(at.Y, frame.Grain().Y)
	last := len(weights) - 1
	if moved := (learn.Model{W: weights[:last], B: weights[last]}); !slices.Equal(moved.Floats(), m.first.Floats()) {
		m.first = moved
		m.restart(moved)
	}
}

// Typed ignores typing.
func (*StartMover) Typed(tea.Msg) {}

// Pointed follows a click or a drag in weight space.
func (m *StartMover) Pointed(did session.Gesture, at image.Point, frame plot.Frame) {
	if did != session.Release && frame.Weights {
		m.put(frame.Place(at), frame)
	}
}

// Adjust changes nothing, since the landscape marks the start.
func (*StartMover) Adjust(*runview.Painter) {}

// Lines gives the start, and how the run from it ends.
func (m *StartMover) Lines(int) []canvas.Line {
	d := m.RunFormatter
	place := canvas.In(theme.Strong, theme.Ring+" "+d.Symbols("w = ")+d.Vector(m.first.W)+d.Symbols("   b = ")+d.Number(m.first.B))
	return []canvas.Line{place, d.Status(m.view.Now()), format.Muted(m.T("tool.start-how"))}
}
