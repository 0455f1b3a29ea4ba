package exact

import (
	"math"
	"sync"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// From this many features on, gonum's vector routines repay the cost of a call.
const manyFeatures = 8

// Points are training data in the order in which a run looks at them, with what bounds their rounding.
type Points struct {
	data        *learn.Dataset
	order       []int     // the point at each place; nil in file order
	cells       []float64 // the points end to end, or nil if they are sparse
	radius      float64   // the largest ‖x‖
	denominator float64   // common to every x
}

// NewPoints measures the data, once for a whole run.
func NewPoints(data *learn.Dataset, order []int) Points {
	p := Points{data: data, order: order}
	var both sync.WaitGroup
	both.Go(func() { p.denominator = data.Denominator() })
	if !data.IsSparse() {
		p.cells = data.Rows(0, data.Len())
	}
	p.radius = math.Sqrt(data.RadiusSquared())
	both.Wait()
	return p
}

// PointAt returns the point at a place.
func (p *Points) PointAt(place int) int {
	if p.order == nil {
		return place
	}
	return p.order[place]
}

// NextSuspect returns the first place before end whose y·f is not surely above 0, or else end.
// The score that comes with it has the right sign.
func (v *Weights) NextSuspect(from, end int) (place int, f float64) {
	var margin float64
	switch {
	case v.cells == nil:
		place, margin = v.skipRightSparse(from, end)
	case len(v.W) >= manyFeatures:
		place, margin = v.skipRightLong(from, end)
	default:
		// Runs spend their time here, where a further call would show.
		w, x, y := v.W, v.cells, v.data.Y
		for place = from; place < end; place++ {
			i, f := v.PointAt(place), v.B
			for k, value := range x[i*len(w):][:len(w)] {
				f += w[k] * value
			}
			margin = y[i] * f
			if margin < -v.errorBound {
				return place, f
			} else if !(margin > v.errorBound) {
				break
			}
		}
	}
	if place == end {
		return end, 0
	}
	i := v.PointAt(place)
	if margin < -v.errorBound {
		return place, margin * v.data.Y[i]
	}
	return place, v.Score(i)
}

// skipRightLong is a loop of its own because a call would slow the short one.
func (v *Weights) skipRightLong(from, end int) (place int, margin float64) {
	w, x, y := v.W, v.cells, v.data.Y
	for place = from; place < end; place++ {
		i := v.PointAt(place)
		margin = y[i] * (floats.Dot(w, x[i*len(w):][:len(w)]) + v.B)
		if !(margin > v.errorBound) {
			break
		}
	}
	return place, margin
}

func (v *Weights) skipRightSparse(from, end int) (place int, margin float64) {
	for place = from; place < end; place++ {
		i := v.PointAt(place)
		margin = v.data.Y[i] * (v.data.Dot(v.W, i) + v.B)
		if !(margin > v.errorBound) {
			break
		}
	}
	return place, margin
}
