package geometry

import (
	"cmp"
	"context"
	"math"
	"slices"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// noise is the length below which a float vector of about unit size counts as zero.
const noise = 1e-14

// rough is the solver in floats. Nothing that it finds is believed unchecked.
type rough struct {
	folded
	centre, scale []float64 // it works on (x̂ − centre)·scale
	slack         float64   // the share of t by which w·z may fall short

	basis     []direction // a QR factorisation of the active columns
	residual  []float64   // (−w, t)
	objective float64
	suspects  []column // recent violators, tried before the whole data
}

// A column is (z, 1) for one point.
type column struct {
	point  int
	values []float64
}

// A direction is what one column adds to those before it.
type direction struct {
	point int
	q, r  []float64 // its columns of Q and of R
}

func newRough(f folded, slack float64) *rough {
	return &rough{
		folded: f, slack: slack, objective: math.Inf(1),
		centre: make([]float64, f.width()), scale: slices.Repeat([]float64{1}, f.width()),
	}
}

func (s *rough) column(i int) column {
	values := slices.Repeat([]float64{1}, s.width()+1)
	copy(values, s.Row(i))
	for k := range s.width() {
		values[k] = s.Y[i] * (values[k] - s.centre[k]) * s.scale[k]
	}
	return column{i, values}
}

// project takes the basis out of v, and returns how much of each direction it took.
func (s *rough) project(v []float64) []float64 {
	shares := make([]float64, len(s.basis), len(s.basis)+1)
	for range 2 { // the second pass removes the rounding of the first
		for k, d := range s.basis {
			share := floats.Dot(d.q, v)
			floats.AddScaled(v, -share, d.q)
			shares[k] += share
		}
	}
	return shares
}

func (s *rough) fit(_ context.Context, points []learn.Term) learn.Vector {
	kept := 0
	for kept < min(len(points), len(s.basis)) && s.basis[kept].point == points[kept].Point {
		kept++
	}
	s.basis = s.basis[:kept]
	for _, term := range points[kept:] {
		q := s.column(term.Point).values
		r := s.project(q)
		length := floats.Norm(q, 2)
		if length > noise {
			floats.Scale(1/length, q)
		} else {
			clear(q)
			length = 1
		}
		s.basis = append(s.basis, direction{term.Point, q, append(r, length)})
	}
	s.residual = append(make([]float64, s.width()), 1)
	u := s.project(s.residual)
	for k, d := range slices.Backward(s.basis) {
		u[k] /= d.r[k]
		floats.AddScaled(u[:k], -u[k], d.r[:k])
	}
	return learn.RoundedVector(u)
}

// plane returns w, b and t for the data as it was written.
func (s *rough) plane() (w []float64, b, t float64) {
	w = floats.MulTo(make([]float64, s.width()), s.residual[:s.width()], s.scale)
	floats.Scale(-1, w)
	if s.bias {
		b = w[s.Dim()] - floats.Dot(w, s.centre)
	}
	return w[:s.Dim()], b, s.residual[s.width()]
}

func (s *rough) violator(context.Context) (point int, found bool) {
	objective := floats.Norm(s.residual, 2)
	if objective < noise || !(objective < s.objective) {
		return 0, false
	}
	s.objective = objective
	point, found = s.worstSuspect()
	if !found {
		s.findSuspects()
		point, found = s.worstSuspect()
	}
	return point, found
}

func (s *rough) worstSuspect() (point int, found bool) {
	worst := s.slack * s.residual[s.width()]
	for _, c := range s.suspects {
		if shortfall := floats.Dot(c.values, s.residual); shortfall > worst {
			worst, point, found = shortfall, c.point, true
		}
	}
	return point, found
}

// findSuspects adds the worst few violators of the whole data.
func (s *rough) findSuspects() {
	const few = 200
	type scored struct {
		point  int
		margin float64
	}
	var worst []scored
	trim := func() {
		slices.SortFunc(worst, func(a, b scored) int { return cmp.Compare(a.margin, b.margin) })
		worst = worst[:min(few, len(worst))]
	}
	w, b, t := s.plane()
	cut := t * (1 - s.slack)
	for i, y := range s.Y {
		if margin := y * (s.Dot(w, i) + b); margin < cut {
			worst = append(worst, scored{i, margin})
			if len(worst) == 2*few {
				trim()
				cut = worst[few-1].margin
			}
		}
	}
	trim()
	for _, v := range worst {
		s.suspects = append(s.suspects, s.column(v.point))
	}
}
