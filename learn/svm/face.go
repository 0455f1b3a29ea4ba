package svm

import (
	"math"
	"slices"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// A face is the dual as a function of some members' α alone, with the others held.
// It works on its own copies, and knows those members by their place in its list.
type face struct {
	*problem
	basis
	points   []int
	y, alpha []float64
	runaway  bool // the dual rises for ever, or further than float64 can follow

	// K squares the condition number. So where features differ in scale the face works from the
	// points themselves, and moves w by its own increments. Otherwise it works from K and moves v.
	w []float64
	k [][]float64
	v []float64
}

// maximise climbs to the top of the face. A multiplier that reaches a bound on the way stays there.
func (f *face) maximise() {
	waiting := learn.Indices(len(f.points))
	// The second climb to the same top mends the rounding of the first.
	for tops := 0; tops < 2 && !f.runaway; {
		waiting = slices.DeleteFunc(waiting, f.enter)
		if len(f.places) < 2 || f.level() {
			tops++
		} else {
			tops = 0
		}
	}
}

// enter brings a point into the basis. While it depends on those there, the dual is a straight slope
// along that dependence, which is followed uphill to the first bound. It reports false if the slope
// is level, so that the point is left waiting.
func (f *face) enter(p int) bool {
	for !f.runaway {
		if len(f.places) == 0 {
			f.add(p, nil, nil)
			return true
		}
		r, q := f.column(p)
		if len(r) > len(f.r) {
			f.add(p, r, q)
			return true
		}
		floats.Scale(-1, r)
		places, pushes := append(slices.Clip(f.places), p), append(f.backward(r), 1)
		pushes[0]--
		switch blocker := f.climb(places, pushes, nil); blocker {
		case none:
			return false
		case p:
			return true
		default:
			f.remove(blocker)
		}
	}
	return true
}

// column returns a point's columns of R and Q. R's stops short of the diagonal if the point is dependent.
func (f *face) column(p int) (r, q []float64) {
	first := f.places[0]
	if f.k == nil {
		difference := slices.Clone(f.data.Row(f.points[p]))
		f.data.AddTo(difference, -1, f.points[first])
		return f.project(difference, f.ranges)
	}
	own, base := f.k[p], f.k[first]
	r = make([]float64, len(f.r), len(f.r)+1)
	for t, other := range f.places[1:] {
		r[t] = (own[other] - base[other]) - (own[first] - base[first])
	}
	f.forward(r)
	const noise = 1e-12
	if rest := own[p] + base[first] - 2*own[first] - floats.Dot(r, r); rest > noise*(own[p]+base[first]) {
		r = append(r, math.Sqrt(rest))
	}
	return r, nil
}

// level puts every point of the basis on its margin. It reports false if a multiplier reached a bound first.
func (f *face) level() bool {
	z, first := make([]float64, len(f.r)), f.value(f.places[0])
	for t, p := range f.places[1:] {
		z[t] = f.value(p) - first
	}
	f.forward(z)
	blocker := f.climb(f.places, f.backward(z), z)
	if blocker != none {
		f.remove(blocker)
	}
	return blocker == none
}

func (f *face) value(p int) float64 {
	if f.k != nil {
		return f.v[p]
	}
	return f.y[p] - f.dot(f.w, f.points[p])
}

// climb follows a direction to its top, or to the first bound, and returns the place that stopped it.
// The direction changes each y·α by its push, and w by Q·z.
func (f *face) climb(places []int, pushes, z []float64) (blocker int) {
	length, drop := f.top(places, pushes, z)
	if length == 0 {
		return none
	}
	if length < 0 {
		length = -length
		floats.Scale(-1, pushes)
		floats.Scale(-1, drop)
	}
	blocker = none
	for t, p := range places {
		room, step := f.alpha[p], f.y[p]*pushes[t]
		if step > 0 {
			room = f.config.C - room
		}
		if step != 0 && room/math.Abs(step) < length {
			blocker, length = p, room/math.Abs(step)
		}
	}
	f.runaway = math.IsInf(length, 1) || math.IsNaN(length)
	if f.runaway {
		return none
	}
	for t, p := range places {
		f.alpha[p] = f.moved(f.alpha[p], length*f.y[p]*pushes[t])
		if p == blocker && f.y[p]*pushes[t] > 0 {
			f.alpha[p] = f.config.C
		} else if p == blocker {
			f.alpha[p] = 0
		}
	}
	if f.k != nil {
		floats.AddScaled(f.v, -length, drop)
	} else {
		floats.AddScaled(f.w, -length, drop)
	}
	return blocker
}

// moved returns α after a move, within the box.
func (f *face) moved(alpha, move float64) float64 {
	// Several multipliers often reach their bounds together, but for rounding.
	reach := 10 * rounding * math.Abs(move)
	switch {
	case move > 0:
		return min(snap(alpha+move, f.config.C, reach), f.config.C)
	case move < 0: // a point that leaves C is free, even by less than a float can show
		return min(max(snap(alpha+move, 0, reach), 0), math.Nextafter(f.config.C, 0))
	}
	return alpha
}

// top returns how many times over a direction reaches the top of the dual, which may be backwards or
// infinite, and by how much each of those lowers v or, where that is kept, w.
func (f *face) top(places []int, pushes, z []float64) (length float64, drop []float64) {
	slope, size := 0.0, floats.Norm(pushes, 1)
	if f.k == nil {
		drop = make([]float64, len(f.w))
		for t, share := range z {
			floats.AddScaled(drop, -share, f.q[t])
		}
		if z != nil {
			return 1, drop
		}
		for t, p := range places { // w does not move, so only Σα changes
			pushes[t] = snap(pushes[t], 0, rounding*size)
			slope += pushes[t] * f.y[p]
		}
		if math.Abs(slope) <= 100*rounding*size {
			return 0, drop
		}
		return math.Copysign(math.Inf(1), slope), drop
	}
	drop = make([]float64, len(f.v))
	for t, p := range places {
		floats.AddScaled(drop, pushes[t], f.k[p])
	}
	curvature, flattest := 0.0, 0.0
	for t, p := range places {
		slope += pushes[t] * (f.v[p] - f.v[places[0]])
		curvature += pushes[t] * drop[p]
		flattest += pushes[t] * pushes[t] * f.k[p][p] * rounding / 10
	}
	if slope == 0 || z == nil && math.Abs(slope) <= 100*rounding*size {
		return 0, drop
	}
	return slope / max(curvature, flattest), drop
}
