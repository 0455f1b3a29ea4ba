package runview

import (
	"image"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

// A Painter draws views for one frame. It is all that they know of the rest of the screen.
type Painter struct {
	Theme        *theme.Theme
	RunFormatter explain.RunFormatter

	Tool     *Tool                         // nil unless one is open
	Adjust   func(*explain.PlotOptions)    // by a tool or a lesson's question, or nil
	Cover    func(*plot.Scene) *plot.Scene // by the editor, or nil
	DataOnly bool                          // a tool is working on the points
	Grab     func(at image.Point)          // takes a click in weight space, or is nil
	NoModel  bool                          // the points are such that nothing can be learnt

	plots *[]plot.Frame
}

// NewPainter returns a painter that has drawn nothing yet.
func NewPainter(th *theme.Theme, d explain.RunFormatter) Painter {
	return Painter{Theme: th, RunFormatter: d, plots: new([]plot.Frame)}
}

// Plots says where the plots have been drawn.
func (p Painter) Plots() []plot.Frame { return *p.plots }

// A Tool takes the place of the step's arithmetic.
type Tool struct {
	Title string
	Lines func(width int) []canvas.Line
}

// Verdicts works out each model's score for a point.
func (p Painter) Verdicts(v *View, point learn.Vector) []canvas.Line {
	lines := []canvas.Line{canvas.In(theme.Selected, "?").Add(theme.Strong, " "+p.RunFormatter.Predictions().Place(v.Now().Analysis.Data, point))}
	names := p.RunFormatter.Differences(v.Snapshots)
	widest := 0
	for _, name := range names {
		widest = max(widest, canvas.Text(name).Width(p.Theme))
	}
	for k, now := range v.Snapshots {
		shown := now.Shown(v.Stage).Outcome()
		line := p.RunFormatter.Predictions().Prediction(shown, point)
		if shown != now.Shown(v.Stage) && !v.Comparing() {
			line = canvas.Join(canvas.In(theme.Good, p.RunFormatter.AnswerName(now)+"  "), line)
		}
		if v.Comparing() {
			line = canvas.Join(canvas.In(explain.PaneRole(k), names[k]).Pad(p.Theme, widest+1, false), line)
		}
		lines = append(lines, line)
	}
	return lines
}

// BriefReading gives the size of the data, any rows that were left out, and what was decided about its columns.
func (p Painter) BriefReading(set *data.Set) string {
	lines := p.RunFormatter.Reading(set)
	var warnings, columns []string
	for k, note := range set.Notes {
		if note.Warns() {
			warnings = append(warnings, lines[k+1].String())
		} else if slices.Contains([]string{"data.read.label", "data.read.names", "data.read.left-out"}, note.Kind) {
			columns = append(columns, lines[k+1].String())
		}
	}
	return strings.Join(slices.Concat([]string{lines[0].String()}, warnings, columns), " · ")
}
