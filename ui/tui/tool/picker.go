package tool

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

// A picker chooses points, for the next step or for a lesson's question.
type picker struct {
	*session.Session
	on     *runview.View
	most   int  // 0 for any number
	guided bool // it marks the legal points
	focus  int
	chosen learn.Pick
	field  dialog.Field
	submit func(learn.Pick)
	cancel func()
}

// Pick asks for at most so many points, or for any number if that is 0, and gives no hint.
func Pick(s *session.Session, v *runview.View, most int, submit func(learn.Pick)) session.Tool {
	return &picker{Session: s, on: v, most: most, field: dialog.NewField(""), submit: submit}
}

// PickStep asks for the points of the next step, and marks the legal ones.
func PickStep(s *session.Session, v *runview.View, submit func(learn.Pick), cancel func()) session.Tool {
	p := &picker{Session: s, on: v, most: v.Now().Analysis.Setup.PickSize(), guided: true, field: dialog.NewField(""), submit: submit, cancel: cancel}
	if legal := p.legal(); len(legal) > 0 {
		p.focus = legal[0]
	}
	return p
}

func (p *picker) handIn(pick learn.Pick) {
	p.chosen = nil
	p.submit(pick)
}

func (p *picker) legal() []int {
	if !p.guided {
		return nil
	}
	return p.on.Now().Legal(p.chosen)
}

func (p *picker) Title() string { return p.T("tool.pick") }

func (p *picker) Keys() []keymap.Binding {
	turn := func(by int) func() {
		return func() { p.focus = keymap.Around(p.focus+by, p.on.Now().Analysis.Data.Len()) }
	}
	keys := []keymap.Binding{
		keymap.Bind("right down tab", "key.next-point", "hint.next-point", turn(1)),
		keymap.Bind("left up shift+tab", "key.last-point", "", turn(-1)),
	}
	if p.field.Value() == "" && p.most != 1 {
		keys = append(keys, keymap.Bind("space", "key.select", "hint.select", func() { p.toggle(p.focus) }))
	}
	keys = append(keys, keymap.Bind("enter", "key.use-points", "hint.ok", p.enter))
	if p.guided {
		keys = append(keys, keymap.Bind("esc", "key.close", "hint.cancel", p.cancel))
	}
	return keys
}

func (p *picker) toggle(i int) {
	if at := slices.Index(p.chosen, i); at >= 0 {
		p.chosen = slices.Delete(p.chosen, at, at+1)
	} else if p.most == 0 || len(p.chosen) < p.most {
		p.chosen = append(p.chosen, i)
	}
}

// enter takes what was typed, or else what is selected. The point in focus counts as selected
// while too few are.
func (p *picker) enter() {
	if text := p.field.Value(); text != "" {
		p.field.Reset()
		if pick, err := learn.ParsePick(text); err != nil {
			p.Fail(err)
		} else {
			p.handIn(pick)
		}
		return
	}
	fewest := 1
	if p.on.Now().Analysis.Learner.Takes == setup.OnePair && p.most == 2 {
		fewest = 2
	}
	if len(p.chosen) < fewest && !slices.Contains(p.chosen, p.focus) {
		p.toggle(p.focus)
	}
	if len(p.chosen) >= fewest {
		p.handIn(p.chosen)
	}
}

func (p *picker) Typed(msg tea.Msg) {
	if key, isKey := msg.(tea.KeyPressMsg); !isKey || strings.Trim(learn.Fold(key.Text), "0123456789x,-:") == "" {
		p.field.Type(msg)
	}
}

func (p *picker) Pointed(did session.Gesture, at image.Point, frame plot.Frame) {
	if did != session.Press {
		return
	}
	// Of points that share a place, a click takes one that is not selected yet.
	points := p.RunFormatter.Plots().Scene(p.on.Now(), explain.PlotOptions{View: p.on.Plane}).Points.At
	i := nearest(points, at, frame, p.chosen)
	if i < 0 {
		i = nearest(points, at, frame, nil)
	}
	if i < 0 {
		return
	}
	p.focus = i
	p.toggle(i)
	if p.most > 0 && len(p.chosen) == p.most {
		p.handIn(p.chosen)
	}
}

func (p *picker) Adjust(painter *runview.Painter) {
	painter.DataOnly = true
	painter.Adjust = func(options *explain.PlotOptions) {
		options.Still, options.Stage, options.Legal, options.Chosen, options.Focus = true, 0, p.legal(), p.chosen, []int{p.focus}
	}
}

func (p *picker) Lines(width int) []canvas.Line {
	now := p.on.Now()
	about := canvas.In(theme.Selected, learn.PointName(p.focus)).Add(theme.Plain, " = "+p.RunFormatter.Vector(now.Analysis.Data.Point(p.focus))+", y = "+format.Label(now.Analysis.Data.Y[p.focus]))
	picked := format.Muted(p.T("tool.type-points"))
	if len(p.chosen) > 0 {
		picked = format.Muted(p.T("tool.picked")).Add(theme.Picked, p.RunFormatter.Points(p.chosen)+" ")
	}
	lines := []canvas.Line{about, canvas.Join(picked, p.field.Line(p.Theme, width/2))}
	if !p.guided {
		return lines
	}
	ask := p.T("tool.pick-mistakes", "Count", strconv.Itoa(p.most))
	if now.Analysis.Learner.Takes == setup.OnePair {
		ask = p.T("tool.pick-pair")
	}
	return slices.Concat([]canvas.Line{canvas.Text(ask), format.Muted(p.T("tool.legal")).Add(theme.Good, p.RunFormatter.Points(p.legal()))}, lines)
}
