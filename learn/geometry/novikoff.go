package geometry

import (
	"context"
	"math"
	"slices"

	"hyperplane/learn"

	"gonum.org/v1/gonum/floats"
)

// ErrOverlap says that there is no margin to measure.
var ErrOverlap = learn.Fail("perceptron.overlap")

// A Bound is Novikoff's: from zero, a perceptron makes at most (R/γ)² single-point updates.
type Bound struct {
	RSquared learn.Number
	R        float64   // the longest x̂
	Gamma    float64   // the widest margin of a unit vector on the x̂
	Steps    float64   // (R/γ)², never rounded down
	Best     []float64 // that unit vector, with the bias last if there is one
}

// Novikoff returns the bound, or ErrOverlap, or the error of ctx.
func Novikoff(ctx context.Context, data *learn.Dataset, bias bool) (Bound, error) {
	proof, err := Separate(ctx, data, bias)
	if err != nil {
		return Bound{}, err
	}
	if !proof.Separable {
		return Bound{}, ErrOverlap
	}
	f := folded{data, bias}
	rSquared := f.longestSquared(ctx)
	r := math.Sqrt(rSquared.Float())
	w, err := f.widest(ctx, r)
	if err != nil {
		return Bound{}, err
	}
	steps, best := rSquared.Mul(w.Dot(w)), w.Floats()
	length := floats.Norm(best, 2)
	floats.Scale(1/length, best)
	bound := Bound{RSquared: rSquared, R: r, Gamma: 1 / length, Steps: steps.Float(), Best: best}
	if learn.Rounded(bound.Steps).Rat().Cmp(steps.Rat()) < 0 {
		bound.Steps = math.Nextafter(bound.Steps, math.MaxFloat64)
	}
	return bound, nil
}

// widest returns the shortest w with every w·z ≥ 1, so that γ = 1/‖w‖.
// Where many points hold the margin, it may be longer by a millionth.
func (f folded) widest(ctx context.Context, r float64) (learn.Vector, error) {
	const slack, cheapExactly, closeEnough = 1e-10, 12, 1 - 1e-6
	guess := newRough(f, slack)
	guess.scale = slices.Repeat([]float64{1 / r}, f.width())
	active, err := nearest(ctx, guess, nil)
	if err != nil {
		return nil, err
	}
	if len(active) > cheapExactly {
		w, b, t := guess.plane()
		w = append(w, b)[:f.width()]
		least := math.Inf(1)
		for i := range f.Y {
			margin, errorBound := f.estimate(w, i)
			least = min(least, margin-errorBound)
		}
		if t > 0 && least > t*closeEnough {
			normal := make(learn.Vector, len(w))
			for k := range w {
				normal[k] = learn.Decimal(w[k]).Div(learn.Decimal(least))
			}
			return normal, nil
		}
	}
	answer, _, err := solveExactly(ctx, f, active)
	if err != nil {
		return nil, err
	}
	return answer.normal(), nil
}

// longestSquared returns R². Only the points that floats cannot rule out are measured exactly.
func (f folded) longestSquared(ctx context.Context) learn.Number {
	squares := make([]float64, f.Len())
	for i := range squares {
		_, x := f.Entries(i)
		squares[i] = floats.Dot(x, x)
	}
	top := floats.Max(squares)
	top -= 2 * learn.DotError(f.Dim(), top)
	var longest learn.Number
	for i, square := range squares {
		if square >= top && ctx.Err() == nil {
			x := f.Point(i)
			if exactly := x.Dot(x); exactly.Cmp(longest) > 0 {
				longest = exactly
			}
		}
	}
	return longest.Add(learn.Int(f.width() - f.Dim()))
}

// Margin returns the smallest y·f/norm: the distance from a plane to its
// nearest point, negative if a point is on the wrong side. It is 0 without a plane.
func Margin(y, scores []float64, norm float64) float64 {
	if norm == 0 {
		return 0
	}
	least := math.Inf(1)
	for i, f := range scores {
		least = min(least, y[i]*f)
	}
	return learn.Rounded(least / norm).Float()
}
