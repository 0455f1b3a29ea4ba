// Package landscape draws weight space: a plot whose axes are two weights, with the loss behind it and a run as a path on it.
package landscape

import (
	"cmp"
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/descent"
	"hyperplane/ui/explain"
	"hyperplane/ui/plot"
)

// A Plan says what one landscape shows. Weights are numbered as in Model.Floats, with b last.
type Plan struct {
	objective  descent.Objective
	mistakes   bool // the height is their number, since the perceptron's loss is lowest at w = 0
	Across, Up int
	X, Y       plot.Axis
	shared     bool      // by the panes of a comparison
	through    []float64 // where the other weights are held; 0 for the two that are shown
	tilt       tilt
}

// Has reports whether a run learns w and b directly, and so has a path in weight space.
func Has(m *explain.Snapshot) bool { return !m.Analysis.Learner.KeepsAlpha }

func weightsShown(m *explain.Snapshot, view explain.View) (across, up int) {
	if m.Analysis.Data.Dim() == 1 {
		return 0, 1
	}
	return view.X, view.Y
}

// Plans returns one for each run that Has a path, all on the same axes. Each surface passes through its run's present
// weights and, if there are any, through the best ones. It is not ready until their curves and best points are known.
// The axes of held are kept, unless it is nil.
func Plans(runs []*explain.Snapshot, view explain.View, held *Landscape) (plans []*Plan, ready bool) {
	shown := slices.DeleteFunc(slices.Clone(runs), func(m *explain.Snapshot) bool { return !Has(m) })
	if len(shown) == 0 || slices.ContainsFunc(shown, func(m *explain.Snapshot) bool {
		return m.Analysis.Curve.Final == nil || m.Analysis.Learner.Descends() && m.Analysis.Best == nil
	}) {
		return nil, false
	}
	common := Plan{shared: len(runs) > 1}
	common.Across, common.Up = weightsShown(shown[0], view)
	if held.Suits(shown[0], view) {
		common.X, common.Y = held.X, held.Y
	} else {
		common.fitAxes(shown, view)
	}
	plans = make([]*Plan, len(runs))
	for k, m := range runs {
		if !Has(m) {
			continue
		}
		p := common
		p.objective, p.mistakes, p.through = m.Analysis.Descent().Objective, !m.Analysis.Learner.Descends(), m.Model.Floats()
		if m.Analysis.Best != nil && m.Analysis.Best.Found {
			p.through = m.Analysis.Best.Model.Floats()
			p.tilt = p.newTilt(m.Analysis.Best.Model.Floats(), m.Model.Floats())
		} else if len(runs) > 1 && p.mistakes && m.Analysis.HasBias() == shown[0].Analysis.HasBias() {
			p.through = shown[0].Analysis.Curve.Final.Model.Floats()
		}
		p.through[p.Across], p.through[p.Up] = 0, 0
		plans[k] = &p
	}
	return plans, true
}

// Place returns where some weights lie.
func (p *Plan) Place(weights []float64) plot.XY {
	return plot.XY{X: weights[p.Across], Y: weights[p.Up]}
}

// fitAxes takes in the whole of every path and the best points, but follows a run that blows up only a little way.
func (p *Plan) fitAxes(runs []*explain.Snapshot, view explain.View) {
	const blownUp, leastShare = 3, 0.6
	// A weight is measured by what it adds to a score, so that features in other units get their due.
	unit := runs[0].Analysis.Reach(view)
	if runs[0].Analysis.Data.Dim() == 1 {
		unit.Y = 1
	}
	low := p.Place(runs[0].Analysis.At(0).Model().Floats())
	high := low
	cover := func(at plot.XY) {
		low, high = plot.XY{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, plot.XY{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	for _, m := range runs {
		start, farthest := p.Place(m.Analysis.At(0).Model().Floats()), math.Inf(1)
		distance := func(at plot.XY) float64 { return math.Hypot((at.X-start.X)*unit.X, (at.Y-start.Y)*unit.Y) }
		if m.Analysis.Best != nil && m.Analysis.Best.Found {
			best := p.Place(m.Analysis.Best.Model.Floats())
			cover(best)
			if m.Analysis.Curve.Final.Progress.Status == learn.Diverged {
				farthest = blownUp * max(distance(best), 0.1)
			}
		}
		for _, weights := range m.Analysis.Curve.Path(learn.End) {
			if at := p.Place(weights); distance(at) <= farthest {
				cover(at)
			}
		}
	}
	span := cmp.Or(max((high.X-low.X)*unit.X, (high.Y-low.Y)*unit.Y), 1)
	p.X, p.Y = roundAxis(low.X, high.X, leastShare*span/unit.X), roundAxis(low.Y, high.Y, leastShare*span/unit.Y)
}

// roundAxis has round limits, which seldom change when the run does.
func roundAxis(low, high, leastLength float64) plot.Axis {
	middle := (low + high) / 2
	half := max(0.7*max(high-low, leastLength), 1e-9*math.Abs(middle))
	step := plot.RoundStep(half / 8)
	return plot.Axis{Min: math.Floor((middle-half)/step) * step, Max: math.Ceil((middle+half)/step) * step}
}

// Equal reports whether two plans, which may be nil, give the same landscape.
func (p *Plan) Equal(q *Plan) bool {
	if p == nil || q == nil {
		return p == q
	}
	return p.objective.Data == q.objective.Data && p.objective.Loss == q.objective.Loss && p.objective.Lambda.Cmp(q.objective.Lambda) == 0 &&
		p.objective.NoBias == q.objective.NoBias && p.Across == q.Across && p.Up == q.Up && p.low() == q.low() && p.high() == q.high() &&
		slices.Equal(p.through, q.through) && p.tilt.equals(q.tilt)
}

func (p *Plan) low() plot.XY  { return plot.XY{X: p.X.Min, Y: p.Y.Min} }
func (p *Plan) high() plot.XY { return plot.XY{X: p.X.Max, Y: p.Y.Max} }
