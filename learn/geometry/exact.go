package geometry

import (
	"context"
	"math"
	"math/big"

	"hyperplane/learn"
)

// exact is the solver in whole numbers, which spares big.Rat's common divisors.
type exact struct {
	folded
	residual wholes // a positive multiple of (−w, t)
}

// solveExactly finishes what the rough solver began.
func solveExactly(ctx context.Context, f folded, guess []learn.Term) (*exact, []learn.Term, error) {
	for k, term := range guess {
		guess[k].Alpha = learn.Decimal(term.Alpha.Float())
	}
	s := &exact{folded: f}
	active, err := nearest(ctx, s, guess)
	return s, active, err
}

// wholes is a vector of whole numbers.
type wholes []*big.Int

func zeros(n int) wholes {
	v := make(wholes, n)
	for k := range v {
		v[k] = new(big.Int)
	}
	return v
}

// wholeMultiple returns (v, 1) times the common denominator of its entries.
func wholeMultiple(v learn.Vector) wholes {
	multiple, common := v.Wholes()
	return append(multiple, common)
}

func (v wholes) dot(u wholes) *big.Int {
	var sum, product big.Int
	for k := range v {
		sum.Add(&sum, product.Mul(v[k], u[k]))
	}
	return &sum
}

func (v wholes) last() *big.Int { return v[len(v)-1] }

// wholeColumn returns a positive multiple of (z, 1).
func (f folded) wholeColumn(i int) wholes {
	z := f.Point(i)
	if f.bias {
		z = append(z, learn.Int(1))
	}
	return wholeMultiple(z.Scale(f.Label(i)))
}

func (s *exact) fit(ctx context.Context, points []learn.Term) learn.Vector {
	n := len(points)
	columns, matrix, right := make([]wholes, n), make([]wholes, n), make(wholes, n)
	for j, term := range points {
		if ctx.Err() != nil {
			return nil
		}
		columns[j], matrix[j] = s.wholeColumn(term.Point), make(wholes, n)
		right[j] = columns[j].last()
		for k, other := range columns[:j+1] {
			matrix[j][k] = columns[j].dot(other)
			matrix[k][j] = matrix[j][k]
		}
	}
	solution, denominator := solveNormal(ctx, matrix, right)
	if solution == nil {
		return nil
	}
	s.residual = zeros(s.width() + 1)
	s.residual.last().Set(denominator)
	u := make(learn.Vector, len(points))
	var product big.Int
	for j, c := range columns {
		for k, r := range s.residual {
			r.Sub(r, product.Mul(solution[j], c[k]))
		}
		u[j] = learn.Quotient(product.Mul(solution[j], c.last()), denominator)
	}
	return u
}

func (s *exact) overlaps() bool { return s.residual.last().Sign() == 0 }

// normal returns w/t, whose least w·z is 1 at the optimum.
func (s *exact) normal() learn.Vector {
	w := make(learn.Vector, s.width())
	for k := range w {
		w[k] = learn.Quotient(s.residual[k], s.residual.last()).Neg()
	}
	return w
}

// violator returns the worst point that floats are sure of, or else any.
func (s *exact) violator(ctx context.Context) (point int, found bool) {
	if s.overlaps() {
		return 0, false
	}
	w, worst := s.normal().Floats(), 1.0
	var doubtful []int
	for i := range s.Y {
		switch margin, errorBound := s.estimate(w, i); {
		case margin+errorBound < worst:
			worst, point, found = margin+errorBound, i, true
		case !found && !(margin-errorBound > 1):
			doubtful = append(doubtful, i)
		}
	}
	for _, i := range doubtful {
		if found || ctx.Err() != nil {
			break
		}
		point, found = i, s.wholeColumn(i).dot(s.residual).Sign() > 0
	}
	return point, found
}

// estimate returns w·z in floats, and a bound on its rounding error.
func (f folded) estimate(w []float64, i int) (margin, errorBound float64) {
	var size float64
	if f.bias {
		margin, size = w[f.Dim()], math.Abs(w[f.Dim()])
	}
	features, x := f.Entries(i)
	for at, k := range features {
		margin += w[k] * x[at]
		size += math.Abs(w[k] * x[at])
	}
	return f.Y[i] * margin, learn.DotError(len(w), size)
}
