package drill

import (
	"image"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/format"
	"hyperplane/ui/homework"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

// A form is what a problem and homework share: the points, and a field to type in.
type form struct {
	*Screen
	analysis *explain.Analysis
	field    dialog.Field
	unread   error // why the last answer could not be read
	scroll   int
}

func (s *Screen) newForm(run *setup.Run) form {
	return form{Screen: s, analysis: learners.Analyze(run), field: dialog.NewField("")}
}

func (*form) Title() string                                    { return "" }
func (*form) Lines(int) []canvas.Line                          { return nil }
func (*form) Pointed(session.Gesture, image.Point, plot.Frame) {}
func (*form) Adjust(*runview.Painter)                          {}

func (f *form) Typed(msg tea.Msg) {
	f.field.Type(msg)
	f.unread = nil
}

// isTyping reports whether an answer has been begun, so that its letters are not keys.
func (f *form) isTyping() bool { return f.field.Value() != "" && !f.field.Suggested }

// writer spells SMO in fractions, as it is worked by hand.
func (f *form) writer() homework.Writer {
	d := f.RunFormatter.Of(f.analysis)
	d.Fractions = d.Fractions != f.analysis.Learner.HasMargin()
	d.Narrow, d.BiasInW = false, ""
	return homework.Writer{RunFormatter: d}
}

func (f *form) name(q grading.Question, pick learn.Pick) string {
	d := f.writer()
	switch q.Field {
	case quantity.AlphaI:
		return d.Alpha(pick[0])
	case quantity.AlphaJ:
		return d.Alpha(pick[1])
	case quantity.Slack:
		return "ξ(" + learn.PointName(q.Point) + ")"
	case quantity.SignedScore:
		return "y·f(" + learn.PointName(q.Point) + ")"
	}
	return d.FieldName(f.analysis, q.Field)
}

// answered lists the answers of the row so far.
func (f *form) answered(row []grading.Answer, pick learn.Pick, role theme.Role) canvas.Line {
	var all []canvas.Line
	for _, a := range row {
		if a.Field != quantity.Picked {
			all = append(all, canvas.Tight(role, f.name(a.Question, pick)+" = "+a.String()))
		}
	}
	return format.Spaced(all...)
}

func (f *form) pickLine(pick learn.Pick) canvas.Line {
	if f.analysis.Learner.HasMargin() {
		return canvas.In(theme.Picked, "i = "+learn.PointName(pick[0])+", j = "+learn.PointName(pick[1]))
	}
	return canvas.In(theme.Picked, f.T("practice.uses", "Points", f.RunFormatter.Points(pick)))
}

func isUpdated(f quantity.Field) bool {
	return slices.Contains([]quantity.Field{quantity.W, quantity.B, quantity.Alpha, quantity.AlphaI, quantity.AlphaJ}, f)
}

// prompt asks a question, and shows what is being typed.
func (f *form) prompt(q grading.Question, pick learn.Pick, needsMoreDecimals bool, width int) []canvas.Line {
	l, name := f.analysis.Learner, f.name(q, pick)
	ask := f.T("practice.ask-number", "Name", name)
	switch {
	case q.Field == quantity.Picked && l.HasMargin():
		ask = f.T("practice.ask-pair")
	case q.Field == quantity.Picked && l.TakesAll():
		ask = f.T("practice.ask-all")
	case q.Field == quantity.Picked && l.TakesSome():
		ask = f.T("practice.ask-batch", "Count", f.analysis.Setup.Get(setup.Batch))
	case q.Field == quantity.Picked:
		ask = f.T("practice.ask-point")
	case q.Field.IsPoints():
		ask = f.T("practice.ask-" + string(q.Field))
	case q.Field == quantity.Pocket:
		ask = f.T("practice.ask-pocket")
	case pick != nil && isUpdated(q.Field):
		ask = f.T("practice.ask-new", "Name", name)
	}
	typed := canvas.Join(canvas.In(theme.Accent, theme.Pointer+" "), f.field.Line(f.Theme, width-2))
	switch {
	case f.field.Value() != "":
	case q.Field == quantity.High && f.analysis.Setup.IsHard():
		typed = typed.Add(theme.Faint, " "+f.T("practice.type-infinity"))
	case q.Field == quantity.Picked:
		typed = typed.Add(theme.Faint, " "+f.T("practice.type-pick"))
	case q.Field.IsPoints():
		typed = typed.Add(theme.Faint, " "+f.T("practice.type-points"))
	case needsMoreDecimals:
		typed = typed.Add(theme.Faint, " "+f.T("practice.type-decimals"))
	case q.Field.IsScalar():
		typed = typed.Add(theme.Faint, " "+f.T("practice.type-number"))
	default:
		typed = typed.Add(theme.Faint, " "+f.T("practice.type-vector"))
	}
	lines := []canvas.Line{canvas.In(theme.Heading, ask), typed}
	if f.unread != nil {
		lines = append(lines, canvas.In(theme.Picked, f.RunFormatter.Error(f.unread)))
	}
	return lines
}

func (f *form) modelLine(model learn.Model) canvas.Line {
	d := f.writer()
	b := canvas.Tight(theme.Strong, d.Symbols("b = ")+d.Number(model.B))
	if model.W == nil {
		return b
	}
	return format.Spaced(canvas.Tight(theme.Strong, d.Symbols("w = ")+d.Vector(model.W)), b)
}

// points lists the data, or only the pick if there is too much. Alphas may be nil.
func (f *form) points(pick learn.Pick, alphas learn.Vector, width int) []canvas.Line {
	const mostShown = 30
	d, set := f.writer(), f.analysis.Data
	listed := learn.Indices(min(set.Len(), mostShown))
	if set.Len() > practice.MostListed && pick != nil {
		listed = pick[:min(len(pick), mostShown)]
	}
	var rows [][]canvas.Line
	for _, i := range listed {
		role := map[bool]theme.Role{true: theme.Picked, false: theme.Plain}[slices.Contains(pick, i)]
		row := []canvas.Line{canvas.In(role, learn.PointName(i)), canvas.In(role, d.Vector(set.Point(i))), canvas.In(theme.Class(set.Y[i]), "y = "+format.Label(set.Y[i]))}
		if alphas != nil {
			row = append(row, canvas.In(role, d.Symbols("α = ")+d.Number(alphas[i])))
		}
		rows = append(rows, row)
	}
	return canvas.Align(f.Theme, make([]canvas.Column, len(rows[0])), rows, width)
}

// lineOf returns a model's boundary, if the plot can show it.
func (f *form) lineOf(model learn.Model, pen plot.Pen) []plot.Boundary {
	if len(model.W) == 0 || len(model.W) > 2 || model.W.IsZero() {
		return nil
	}
	w := append(model.W.Floats(), 0)
	return []plot.Boundary{{Surface: &plot.Surface{A: w[0], B: w[1], C: model.B.Float()}, Pen: pen, OffPlot: f.T("practice.off-plot")}}
}

// layOut puts the plot and the points on the left, and the work on the right.
func (f *form) layOut(c canvas.Canvas, covered int, scene *plot.Scene, points, work func(width int) []canvas.Line) []plot.Frame {
	left, right := c.SplitColumns(max(c.W*11/25, c.W-70), 2)
	listed := points(left.W)
	picture, list := left.SplitRows(left.H - min(len(listed), left.H*3/5))
	list.Lines(listed)
	right = right.Sub(0, 0, right.W, right.H-covered)
	right.Scroll(canvas.WrapAll(f.Theme, work(right.W-1), right.W-1, 0), f.scroll, func(first int) { f.scroll = max(0, first) })
	return []plot.Frame{scene.Draw(picture)}
}
