package landscape

import (
	"slices"

	"hyperplane/ui/plot"

	"gonum.org/v1/gonum/floats"
)

// A tilt makes the hidden weights a linear function of the two that are shown, such that the surface passes through
// both the best and the present weights. J is convex on that plane, and is lowest at the best weights.
type tilt struct {
	hasBest bool
	best    plot.XY
	slope   plot.XY   // of the factor, along each axis
	offset  []float64 // the present weights less the best, with 0 for those shown; nil if the surface is a plain slice
}

func (p *Plan) newTilt(best, present []float64) tilt {
	t := tilt{hasBest: true, best: p.Place(best)}
	offset := floats.SubTo(make([]float64, len(best)), present, best)
	// Distances are measured in plot widths and heights, since the axes may have different units.
	width, height := p.X.Max-p.X.Min, p.Y.Max-p.Y.Min
	dx, dy := offset[p.Across]/width, offset[p.Up]/height
	offset[p.Across], offset[p.Up] = 0, 0
	if squaredDistance := dx*dx + dy*dy; squaredDistance > 0 && floats.Norm(offset, 1) > 0 {
		t.offset, t.slope = offset, plot.XY{X: dx / squaredDistance / width, Y: dy / squaredDistance / height}
	}
	return t
}

// getFactor returns the multiple of offset that is added at a position: 0 at the best weights, and 1 at the present ones.
// The limit keeps the surface steady when a run jitters round the best weights, and the plane turns with every step.
func (t tilt) getFactor(at plot.XY) float64 {
	const maxFactor = 4
	return max(-maxFactor, min(t.slope.X*(at.X-t.best.X)+t.slope.Y*(at.Y-t.best.Y), maxFactor))
}

func (t tilt) equals(other tilt) bool {
	return t.hasBest == other.hasBest && t.best == other.best && t.slope == other.slope && slices.Equal(t.offset, other.offset)
}
