package landscape

import (
	"cmp"
	"context"
	"math"
	"slices"

	"hyperplane/ui/explain"
	"hyperplane/ui/plot"

	"gonum.org/v1/gonum/floats"
)

// A Landscape is the heights of a Plan. It never changes.
type Landscape struct {
	*Plan
	relief  plot.Relief
	margins []plot.Surface // y·f of each point, as the two weights change
	offsets []float64      // y·f of each point under the tilt's offset, or nil
	region  []plot.XY      // the corners of the weights that separate the data, if any are in view
}

// Suits reports whether l, which may be nil, is about the same data and weights as a run, even if it is out of date.
func (l *Landscape) Suits(m *explain.Snapshot, view explain.View) bool {
	across, up := weightsShown(m, view)
	return l != nil && Has(m) && l.objective.Data == m.Analysis.Data.Dataset && l.Across == across && l.Up == up
}

// Build works out a landscape for each plan that is not nil. What it returns after ctx ends is of no use.
func Build(ctx context.Context, plans []*Plan) []*Landscape {
	all := make([]*Landscape, len(plans))
	for k, p := range plans {
		if same := slices.IndexFunc(plans[:k], p.Equal); same >= 0 {
			all[k] = all[same]
		} else if p != nil {
			all[k] = p.build(ctx)
		}
	}
	return all
}

func (p *Plan) build(ctx context.Context) *Landscape {
	const fewPoints = 64 // whose mistakes are counted at each cell, for sharp edges
	l := &Landscape{Plan: p, margins: p.margins()}
	if p.mistakes {
		l.region = l.separating()
		count := l.value
		if len(l.margins) > fewPoints {
			count = plot.Interpolate(l.grid(ctx), p.low(), p.high())
		}
		l.relief.Height = func(at plot.XY) float64 {
			if wrong := count(at); wrong > 0 || l.region == nil {
				return math.Sqrt(max(0, wrong))
			}
			return -1
		}
		return l
	}
	if offset := p.tilt.offset; offset != nil {
		data, dim := p.objective.Data, p.objective.Data.Dim()
		l.offsets = make([]float64, data.Len())
		for i, y := range data.Y {
			l.offsets[i] = y * (data.Dot(offset[:dim], i) + offset[dim])
		}
	}
	values := l.grid(ctx)
	sorted := slices.Sorted(slices.Values(values))
	// The highest corners would take most of the bands, and leave few for the valley.
	bottom, top, value := sorted[0], sorted[len(sorted)*9/10], plot.Interpolate(values, p.low(), p.high())
	if p.tilt.hasBest {
		bottom = min(bottom, l.value(p.tilt.best))
	}
	l.relief = plot.Relief{Smooth: true, Height: func(at plot.XY) float64 {
		return math.Sqrt(max(0, value(at)-bottom) / cmp.Or(top-bottom, 1))
	}}
	return l
}

func (p *Plan) margins() []plot.Surface {
	data := p.objective.Data
	dim := data.Dim()
	margins := make([]plot.Surface, data.Len())
	for i, y := range data.Y {
		coordinate := func(k int) float64 {
			if k == dim {
				return 1
			}
			return data.Float(i, k)
		}
		margins[i] = plot.Surface{A: y * coordinate(p.Across), B: y * coordinate(p.Up), C: y * (data.Dot(p.through[:dim], i) + p.through[dim])}
	}
	return margins
}

// value returns J at a position, or else the share of the points that are mistakes.
// Beyond mostPoints it takes a sample of them.
func (l *Landscape) value(at plot.XY) float64 {
	maxPoints := 10_000
	if l.offsets != nil { // a tilted surface is built again after every step
		maxPoints = 2000
	}
	n := len(l.margins)
	sum, taken, factor := 0.0, min(n, maxPoints), l.tilt.getFactor(at)
	for k := range taken {
		i := k*n/taken + k%(n/taken)
		m := &l.margins[i]
		margin := m.A*at.X + m.B*at.Y + m.C
		if l.offsets != nil {
			margin += factor * l.offsets[i]
		}
		if !l.mistakes {
			sum += l.objective.Loss.Value(1, margin)
		} else if margin <= 0 {
			sum++
		}
	}
	if l.objective.Lambda.Sign() == 0 {
		return sum / float64(taken)
	}
	weights := slices.Clone(l.through)
	if l.offsets != nil {
		floats.AddScaled(weights, factor, l.tilt.offset)
	}
	weights[l.Across], weights[l.Up] = at.X, at.Y
	return sum/float64(taken) + l.objective.Penalty(weights[:len(weights)-1])
}

func (l *Landscape) grid(ctx context.Context) []float64 {
	const affordable = 400_000 // losses
	side := max(33, min(81, int(math.Sqrt(affordable/float64(len(l.margins))))))
	values := make([]float64, side*side)
	xs := floats.Span(make([]float64, side), l.X.Min, l.X.Max)
	for row, y := range floats.Span(make([]float64, side), l.Y.Min, l.Y.Max) {
		for k := 0; k < side && ctx.Err() == nil; k++ {
			values[row*side+k] = l.value(plot.XY{X: xs[k], Y: y})
		}
	}
	return values
}

// separating cuts the view by each point's line in turn, and returns what is left.
func (l *Landscape) separating() []plot.XY {
	low, high := l.low(), l.high()
	corners := []plot.XY{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}}
	var kept []plot.XY
	for _, m := range l.margins {
		margin := func(at plot.XY) float64 { return m.A*at.X + m.B*at.Y + m.C }
		kept = kept[:0]
		for k, from := range corners {
			to := corners[(k+1)%len(corners)]
			if margin(from) > 0 {
				kept = append(kept, from)
			}
			if (margin(from) > 0) != (margin(to) > 0) {
				share := margin(from) / (margin(from) - margin(to))
				kept = append(kept, plot.XY{X: from.X + share*(to.X-from.X), Y: from.Y + share*(to.Y-from.Y)})
			}
		}
		corners, kept = kept, corners
	}
	area := 0.0
	for k, from := range corners {
		to := corners[(k+1)%len(corners)]
		area += (from.X - to.X) * (from.Y + to.Y) / 2
	}
	if math.Abs(area) <= 1e-12*(high.X-low.X)*(high.Y-low.Y) {
		return nil
	}
	return corners
}
