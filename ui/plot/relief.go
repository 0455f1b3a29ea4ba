package plot

import (
	"hyperplane/ui/theme"
	"math"
)

// A Relief is a hill behind a scene, drawn as bands of colour or else as contour lines.
type Relief struct {
	// Height runs from 0 at the bottom to 1 at the top band. Below 0 it marks a region that is wanted.
	Height func(XY) float64
	Smooth bool // it has contour lines
}

func (r *Relief) tint(at XY) theme.Tint {
	height := r.Height(at)
	if height < 0 {
		return theme.Separating
	}
	return theme.Hill + theme.Tint(min(height, 1)*(theme.Bands-1))
}

func (r *Relief) contours(v view) (strokes []Stroke) {
	const cells, lines = 40, 4
	surface := Surface{Cells: cells, Sample: func(xs, ys []float64) (heights []float64) {
		for _, y := range ys {
			for _, x := range xs {
				heights = append(heights, r.Height(XY{x, y}))
			}
		}
		return heights
	}}
	for k := range lines {
		for _, segment := range surface.contour(v, (float64(k)+0.6)/lines) {
			strokes = append(strokes, Stroke{segment, Pen{theme.Faint, Dotted}})
		}
	}
	return strokes
}

// Interpolate returns the value at any place of a square grid of them, given row by row from the corner low to the corner high.
func Interpolate(values []float64, low, high XY) func(XY) float64 {
	n := int(math.Sqrt(float64(len(values)))) - 1
	split := func(at, low, high float64) (int, float64) {
		at = (at - low) / (high - low) * float64(n)
		cell := max(0, min(int(at), n-1))
		return cell, at - float64(cell)
	}
	return func(p XY) float64 {
		column, across := split(p.X, low.X, high.X)
		row, up := split(p.Y, low.Y, high.Y)
		below, above := values[row*(n+1)+column:], values[(row+1)*(n+1)+column:]
		return (1-up)*(below[0]+across*(below[1]-below[0])) + up*(above[0]+across*(above[1]-above[0]))
	}
}
