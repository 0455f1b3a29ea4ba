package tool

import (
	"cmp"
	"image"
	"strings"

	"hyperplane/learn"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/player"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

// A prober tries a new point on every model on screen.
type prober struct {
	*session.Session
	view    *runview.View
	close   func()
	cursor  cursor
	field   dialog.Field
	problem error // with what is typed so far
}

// Probe opens on the point that was last tried, or else in the middle of the data.
func Probe(s *session.Session, v *runview.View, done func()) session.Tool {
	p := &prober{Session: s, view: v, close: done, cursor: newCursor(s, v, v.Now().Analysis.Data), field: dialog.NewField("")}
	if v.Probe != nil {
		p.cursor.at = v.Probe
	}
	return p
}

func (p *prober) leave(point learn.Vector) {
	p.view.Probe = point
	p.close()
}

func (p *prober) Title() string { return p.T("tool.try") }

func (p *prober) Keys() []keymap.Binding {
	return append(arrowKeys("key.cursor", "hint.move", func(across, up float64) {
		p.field.Reset()
		p.problem = nil
		p.cursor.nudge(across, up)
	}),
		keymap.Bind("pgdown", "key.next", "hint.next", func() { p.view.Move(player.ByStep, 1) }),
		keymap.Bind("pgup", "key.back", "hint.back", func() { p.view.Move(player.ByStep, -1) }),
		keymap.Bind("enter", "key.take-typed", "hint.ok", p.enter),
		keymap.Bind("esc", "key.close", "hint.close", func() { p.leave(nil) }),
	)
}

// enter takes what was typed or, if nothing was, leaves the point on the plot and closes.
func (p *prober) enter() {
	switch {
	case p.problem != nil:
		p.Fail(p.problem)
	case p.field.Value() != "":
		p.field.Reset()
	default:
		p.leave(p.cursor.at)
	}
}

func (p *prober) Typed(msg tea.Msg) {
	p.field.Type(msg)
	p.problem = nil
	if p.field.Value() == "" {
		return
	}
	point, err := p.view.Now().Analysis.Data.ParsePoint(p.field.Value())
	for _, run := range p.view.Runs() {
		err = cmp.Or(err, run.CheckPoint(point.Floats()))
	}
	p.problem = err
	if err == nil {
		p.cursor.at = point
	}
}

func (p *prober) Pointed(did session.Gesture, at image.Point, frame plot.Frame) {
	if did != session.Release {
		p.cursor.put(frame.Place(at), frame)
	}
}

func (p *prober) Adjust(painter *runview.Painter) {
	painter.DataOnly = true
	painter.Adjust = func(options *explain.PlotOptions) { options.Probe, options.Side = p.cursor.at, false }
}

func (p *prober) Lines(width int) []canvas.Line {
	b := p.view
	set := b.Now().Analysis.Data
	names := make([]string, 0, len(set.Columns))
	for _, column := range set.Columns {
		names = append(names, p.RunFormatter.Name(set, column.Name))
	}
	ask := format.Muted(p.T("tool.type", "Columns", canvas.Text(strings.Join(names, ",")).Cut(p.Theme, width/2).String()))
	return append([]canvas.Line{canvas.Join(ask, p.field.Line(p.Theme, width-ask.Width(p.Theme)))}, p.Painter(nil).Verdicts(b, p.cursor.at)...)
}
