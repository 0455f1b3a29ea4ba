package explain

import (
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/learn/setup"
	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
)

// lossPanel draws ℓ against y·f, with every point on the curve, beside the other losses and the count of mistakes.
func (d PanelBuilder) lossPanel(snapshot *Snapshot, picked learn.Pick) Panel {
	const near, farthest = 2.5, 1e6
	own := snapshot.Analysis.Setup.Get(setup.Loss)
	height := func(name string) func(float64) float64 {
		return func(margin float64) float64 { return descent.Losses[name].Value(1, margin) }
	}
	points := plot.Cloud{At: make([]plot.XY, len(snapshot.Assessment.Scores)), Class: snapshot.Analysis.Data.Y, Marks: make([]plot.Mark, len(snapshot.Assessment.Scores)), Uncounted: true}
	low, high, top, loss := -near, near, near, height(own)
	for i, y := range snapshot.Analysis.Data.Y {
		margin := max(-farthest, min(y*snapshot.Assessment.Scores[i], farthest))
		points.At[i] = plot.XY{X: margin, Y: loss(margin)}
		low, high, top = min(low, margin), max(high, margin), max(top, points.At[i].Y)
	}
	// Round limits change seldom, so the axes mostly hold still.
	low, high, top = -plot.RoundStep(-low/near)*near, plot.RoundStep(high/near)*near, plot.RoundStep(top/near)*near
	scene := &plot.Scene{X: plot.Padded("y·f", low, high, 0.03), Y: plot.Padded("", 0, top, 0.06), Points: points}
	mark(scene, picked[:min(len(picked), format.MostListed)], plot.Picked)

	ownPen := plot.Pen{Role: theme.Boundary, Style: plot.Thick}
	count := plot.Pen{Role: theme.Muted, Style: plot.Dotted}
	scene.Strokes = []plot.Stroke{{Through: []plot.XY{{X: low, Y: 1}, {Y: 1}, {}, {X: high}}, Pen: count}}
	scene.Pins = []plot.Pin{{At: plot.XY{X: 0.9 * low, Y: 1}, Label: "0-1", Role: theme.Muted}}
	var legend []plot.Key
	for _, name := range slices.DeleteFunc(slices.Clone(setup.Find(setup.Loss).Choices), func(name string) bool { return name == own }) {
		pen := plot.Pen{Role: PaneRole(len(legend)), Style: [...]plot.Style{plot.Thin, plot.Dashed, plot.Dotted}[len(legend)]}
		scene.Strokes = append(scene.Strokes, plot.Stroke{Through: lossGraph(low, high, height(name)), Pen: pen})
		legend = append(legend, plot.Key{Text: d.Word(name), Pen: &pen})
	}
	scene.Strokes = append(scene.Strokes, plot.Stroke{Through: lossGraph(low, high, loss), Pen: ownPen})
	title := plot.Key{Text: d.Word(own), Pen: &ownPen}.Line(false).Add(theme.Strong, "  "+snapshot.Explainer.GetLossFormula(snapshot).FormatEquation("ℓ"))
	return Panel{Lines: []canvas.Line{title}, Pictures: []*plot.Scene{scene}, Legend: legend}
}

// lossGraph has points at 0 and 1, where the corners are.
func lossGraph(low, high float64, loss func(float64) float64) []plot.XY {
	return slices.Concat(Graph(low, 0, loss), Graph(0, 1, loss), Graph(1, high, loss))
}
