package explain

import (
	"cmp"
	"context"
	"math"
	"slices"

	"hyperplane/ui/plot"
)

// holdLines widens a class-sized plot to take in the runs' early lines, as far as the points stay readable.
// It does not depend on the step, so the axes hold still.
func holdLines(scene *plot.Scene, view View, runs []*Snapshot) {
	const mostGrowth = 1.9 // of each axis
	if runs[0].Analysis.Data.Dim() > 2 {
		return
	}
	widest, tallest := mostGrowth*(scene.X.Max-scene.X.Min), mostGrowth*(scene.Y.Max-scene.Y.Min)
	var places []plot.XY
	for _, snapshot := range runs {
		places = append(places, snapshot.Analysis.earlyLines(view)...)
	}
	// The nearest come first, since they cost least. That also makes every pane's axes the same.
	middle := plot.XY{X: (scene.X.Min + scene.X.Max) / 2, Y: (scene.Y.Min + scene.Y.Max) / 2}
	distance := func(at plot.XY) float64 { return math.Hypot((at.X-middle.X)/widest, (at.Y-middle.Y)/tallest) }
	slices.SortFunc(places, func(a, b plot.XY) int {
		return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	})
	for _, at := range places {
		x, y := scene.X, scene.Y
		x.Min, x.Max, y.Min, y.Max = min(x.Min, at.X), max(x.Max, at.X), min(y.Min, at.Y), max(y.Max, at.Y)
		if x.Max-x.Min <= widest && y.Max-y.Min <= tallest {
			scene.X, scene.Y = x, y
		}
	}
}

// earlyLines returns, for each of the first lines of a run, a place that a plot must reach to show enough of it.
func (analysis *Analysis) earlyLines(view View) []plot.XY {
	const mostPoints, mostSteps, beyond = 60, 30, 0.12
	p := analysis.plane(view)
	if p.lines != nil || analysis.Data.Len() > mostPoints || !analysis.Setup.IsLinear() {
		return p.lines
	}
	size := plot.XY{X: p.x.Max - p.x.Min, Y: p.y.Max - p.y.Min}
	middle := plot.XY{X: p.x.Min + size.X/2, Y: p.y.Min + size.Y/2}
	p.lines = []plot.XY{middle}
	for state := analysis.At(0); state.Progress().Step <= mostSteps; state = analysis.Advance(context.Background(), state, 1) {
		w := state.Model().W.Floats()
		slope := plot.XY{X: w[view.X] * size.X} // in lengths of the axes
		f := w[view.X]*middle.X + state.Model().B.Float()
		if len(w) > 1 {
			slope.Y, f = w[view.Y]*size.Y, f+w[view.Y]*middle.Y
		}
		if steepness := math.Hypot(slope.X, slope.Y); steepness > 0 {
			reach := -(f/steepness + math.Copysign(beyond, f)) / steepness
			p.lines = append(p.lines, plot.XY{X: middle.X + reach*slope.X*size.X, Y: middle.Y + reach*slope.Y*size.Y})
		}
		if analysis.Ends(state) {
			break
		}
	}
	return p.lines
}
