package geometry

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strconv"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// A Proof settles whether a plane separates the classes. Its numbers are exact.
type Proof struct {
	Separable bool
	Plane     learn.Model  // when separable: y·f > 0 at every point
	Common    learn.Vector // otherwise: a point in both classes' hulls, or the origin without a bias
	// Shares are Common's convex weights, in order of point. They sum to 1 within each
	// class. Without a bias they sum to 1 over all points, and weigh the y·x.
	Shares []learn.Term
}

// Separate decides whether a plane, through the origin if there is no bias,
// has each class strictly on its own side. It fails only when ctx ends.
func Separate(ctx context.Context, data *learn.Dataset, bias bool) (Proof, error) {
	const anyClearMargin = 0.5
	f := folded{data, bias}
	guess := newRough(f, anyClearMargin)
	guess.standardize()
	active, err := nearest(ctx, guess, nil)
	if err != nil {
		return Proof{}, err
	}
	// A plane of few digits is one that a student can check.
	for _, digits := range []int{1, 2, 3, 4, 6, 10, 17} {
		if w := guess.roundedNormal(digits); f.clearlySeparates(w.Floats()) {
			return f.separatedBy(w), nil
		}
	}
	answer, active, err := solveExactly(ctx, f, active)
	switch {
	case err != nil:
		return Proof{}, err
	case answer.overlaps():
		return f.overlapAt(active), nil
	}
	return f.separatedBy(answer.normal()), nil
}

// standardize puts every feature in [-1, 1], which keeps the answer and helps the floats.
func (s *rough) standardize() {
	if s.bias {
		for i := range s.Y {
			s.AddTo(s.centre, 1/float64(s.Len()), i)
		}
	}
	low, high := s.Ranges()
	for k := range low {
		if distance := max(high[k]-s.centre[k], s.centre[k]-low[k]); distance > 0 {
			s.scale[k] = 1 / distance
		}
	}
}

// roundedNormal returns (w, b), scaled to a largest weight of 1, to so many significant digits.
func (s *rough) roundedNormal(digits int) learn.Vector {
	w, b, _ := s.plane()
	largest := floats.Norm(w, math.Inf(1))
	if largest == 0 {
		largest = 1
	}
	normal := make(learn.Vector, s.width())
	for k, value := range append(w, b)[:s.width()] {
		// A weight out of range becomes 0, and the plane is checked like any other.
		normal[k], _ = learn.ParseNumber(strconv.FormatFloat(value/largest, 'e', digits-1, 64))
	}
	return normal
}

// clearlySeparates reports whether every w·z is above 0 by more than its rounding error.
func (f folded) clearlySeparates(w []float64) bool {
	for i := range f.Y {
		if margin, errorBound := f.estimate(w, i); !(margin > errorBound) {
			return false
		}
	}
	return true
}

func (f folded) separatedBy(normal learn.Vector) Proof {
	plane := learn.Model{W: normal[:f.Dim()]}
	if f.bias {
		plane.B = normal[f.Dim()]
	}
	return Proof{Separable: true, Plane: plane}
}

// overlapAt takes weights with Σu·z = 0 and Σu = 1. A bias gives each class half of them.
func (f folded) overlapAt(shares []learn.Term) Proof {
	slices.SortFunc(shares, func(a, b learn.Term) int { return a.Point - b.Point })
	common := make(learn.Vector, f.Dim())
	if f.bias {
		var positive []learn.Term
		for k, term := range shares {
			shares[k].Alpha = term.Alpha.Mul(learn.Int(2))
			if f.Y[term.Point] > 0 {
				positive = append(positive, shares[k])
			}
		}
		common = f.blend(positive)
	}
	return Proof{Common: common, Shares: shares}
}

// blend returns Σ α·x. It adds whole numbers, since reducing each long partial sum is slow.
func (f folded) blend(terms []learn.Term) learn.Vector {
	values, sum := make(learn.Vector, len(terms)), make(learn.Vector, f.Dim())
	for t, term := range terms {
		values[t] = term.Alpha
	}
	alphas := wholeMultiple(values)
	for k := range sum {
		for t, term := range terms {
			values[t] = f.Cell(term.Point, k)
		}
		xs := wholeMultiple(values)
		sum[k] = learn.Quotient(alphas[:len(terms)].dot(xs), new(big.Int).Mul(alphas.last(), xs.last()))
	}
	return sum
}
