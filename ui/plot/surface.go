package plot

import (
	"math"

	"hyperplane/ui/theme"
)

// A Surface is a model's score over the plane: A·x + B·y + C, unless it has a Sample.
type Surface struct {
	A, B, C float64
	// Sample returns the scores on a grid, row by row.
	Sample func(xs, ys []float64) []float64
	Cells  int // how many cells across the grid can afford

	sampled view
	heights []float64
}

// Unscale returns the surface whose score at p is that of s at (p - mean)/scale.
func (s *Surface) Unscale(mean, scale XY) *Surface {
	a, b := s.A/scale.X, s.B/scale.Y
	unscaled := &Surface{A: a, B: b, C: s.C - a*mean.X - b*mean.Y, Cells: s.Cells}
	if s.Sample == nil {
		return unscaled
	}
	standardize := func(values []float64, mean, scale float64) (scaled []float64) {
		for _, value := range values {
			scaled = append(scaled, (value-mean)/scale)
		}
		return scaled
	}
	unscaled.Sample = func(xs, ys []float64) []float64 {
		return s.Sample(standardize(xs, mean.X, scale.X), standardize(ys, mean.Y, scale.Y))
	}
	return unscaled
}

func (s *Surface) grid(v view) []float64 {
	if s.heights == nil || s.sampled != v {
		xs, ys := make([]float64, s.Cells+1), make([]float64, s.Cells+1)
		for k := range xs {
			p := between(v.low, v.high, float64(k)/float64(s.Cells))
			xs[k], ys[k] = p.X, p.Y
		}
		s.sampled, s.heights = v, s.Sample(xs, ys)
	}
	return s.heights
}

// over returns the score at any place in a view.
func (s *Surface) over(v view) func(XY) float64 {
	if s.Sample == nil {
		return func(p XY) float64 { return s.A*p.X + s.B*p.Y + s.C }
	}
	return Interpolate(s.grid(v), v.low, v.high)
}

// contour returns the segments on which the score equals level, by marching squares.
// A plane needs only one square: the view.
func (s *Surface) contour(v view, level float64) [][]XY {
	n, height := 1, s.over(v)
	corner := func(column, row int) XY {
		return XY{between(v.low, v.high, float64(column)/float64(n)).X, between(v.low, v.high, float64(row)/float64(n)).Y}
	}
	heights := []float64{height(corner(0, 0)), height(corner(1, 0)), height(corner(0, 1)), height(corner(1, 1))}
	if s.Sample != nil {
		n, heights = s.Cells, s.grid(v)
	}
	round := [5][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}
	var segments [][]XY
	for square := range n * n {
		column, row := square%n, square/n
		var ends []XY
		for k := range 4 {
			p, q := round[k], round[k+1]
			from, to := heights[(row+p[1])*(n+1)+column+p[0]]-level, heights[(row+q[1])*(n+1)+column+q[0]]-level
			if (from < 0) != (to < 0) {
				ends = append(ends, between(corner(column+p[0], row+p[1]), corner(column+q[0], row+q[1]), from/(from-to)))
			}
		}
		for ; len(ends) >= 2; ends = ends[2:] {
			segments = append(segments, ends[:2])
		}
	}
	return segments
}

// direction returns an arrow from the middle of the view to a straight boundary outside it.
func (b Boundary) direction(v view) string {
	if b.Sample != nil {
		return ""
	}
	toward := -math.Copysign(1, b.over(v)(between(v.low, v.high, 0.5))-b.Level)
	angle := math.Atan2(toward*b.B*(v.high.Y-v.low.Y)/v.h, toward*b.A*(v.high.X-v.low.X)/v.w)
	return " " + theme.Arrows[int(math.Round(angle/(math.Pi/4)))&7]
}
