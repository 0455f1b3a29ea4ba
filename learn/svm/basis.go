package svm

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
)

// A basis is members whose differences from the first are independent in the kernel's space,
// with those differences factored as Q·R. Points come and go one at a time, so the factors are
// updated and never made afresh.
type basis struct {
	places []int
	r      [][]float64 // by column, down to the diagonal; column k is of places[k+1]
	q      [][]float64 // by column; nil when R comes from K alone
}

// add takes in a member, given its column of R and of Q.
func (b *basis) add(place int, r, q []float64) {
	b.places = append(b.places, place)
	if len(b.places) == 1 {
		return
	}
	b.r = append(b.r, r)
	if q != nil {
		b.q = append(b.q, q)
	}
}

// remove takes a member out, and rotates R back into a triangle.
func (b *basis) remove(place int) {
	at := slices.Index(b.places, place)
	b.places = slices.Delete(b.places, at, at+1)
	if len(b.r) == 0 {
		return
	}
	if at == 0 { // the differences are now from the second member
		for _, column := range b.r[1:] {
			column[0] -= b.r[0][0]
		}
	}
	from := max(at-1, 0)
	b.r = slices.Delete(b.r, from, from+1)
	cos, sin := make([]float64, len(b.r)), make([]float64, len(b.r))
	for k := from; k < len(b.r); k++ {
		column, carried := b.r[k], b.r[k][from]
		for t := from; t < k; t++ {
			column[t], carried = cos[t]*carried+sin[t]*column[t+1], cos[t]*column[t+1]-sin[t]*carried
		}
		cos[k], sin[k], column[k], _ = blas64.Rotg(carried, column[k+1])
		b.r[k] = column[:k+1]
		if b.q != nil {
			blas64.Rot(asVector(b.q[k]), asVector(b.q[k+1]), cos[k], sin[k])
		}
	}
	if b.q != nil {
		b.q = b.q[:len(b.r)]
	}
}

func asVector(x []float64) blas64.Vector { return blas64.Vector{N: len(x), Inc: 1, Data: x} }

// forward replaces z by the solution of Rᵀ·x = z.
func (b *basis) forward(z []float64) {
	for k, column := range b.r {
		z[k] = (z[k] - floats.Dot(column[:k], z[:k])) / column[k]
	}
}

// backward solves R·u = z, and returns the change in each member's y·α that u stands for:
// the first member makes up for the others.
func (b *basis) backward(z []float64) []float64 {
	pushes := append(make([]float64, 1, len(z)+2), z...)
	u := pushes[1:]
	for k, column := range slices.Backward(b.r) {
		u[k] /= column[k]
		floats.AddScaled(u[:k], -u[k], column[:k])
	}
	pushes[0] = -floats.Sum(u)
	return pushes
}

// project splits a difference of points into its shares of Q and a unit vector at right angles to them,
// which is nil if nothing but rounding is left. It judges each feature by its own range,
// so that a small one counts beside a large one.
func (b *basis) project(x, ranges []float64) (shares, rest []float64) {
	const mostPasses, noise = 5, 1e-13
	shares = make([]float64, len(b.q), len(b.q)+1)
	length := floats.Norm(x, 2)
	for pass := range mostPasses {
		for k, q := range b.q {
			share := floats.Dot(q, x)
			floats.AddScaled(x, -share, q)
			shares[k] += share
		}
		if len(b.q) == len(x) {
			return shares, nil
		}
		before := length
		length = floats.Norm(x, 2)
		if length > before/2 && (pass > 0 || length > before*0.7) {
			break
		}
		for f, value := range x {
			if math.Abs(value) <= noise*ranges[f] {
				x[f] = 0
			}
		}
		length = floats.Norm(x, 2)
		if length == 0 {
			break
		}
	}
	if length == 0 {
		return shares, nil
	}
	floats.Scale(1/length, x)
	return append(shares, length), x
}
