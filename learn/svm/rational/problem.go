// Package rational finishes a small SVM in exact fractions, from an answer that floats have nearly found.
// It serves the linear and polynomial kernels, whose optimum is rational.
package rational

import (
	"math"
	"math/big"

	"hyperplane/learn"
	"hyperplane/learn/kernel"
)

// A Problem is an SVM in whole numbers, which spares big.Rat's common divisors.
type Problem struct {
	y    []float64
	dim  int
	cost learn.Number
	hard bool

	cells []big.Int // each x times unit
	unit  *big.Int
	// K = (slope·x·z + offset)^degree / scale, with x and z from cells.
	linear                       bool
	slope, offset, degree, scale *big.Int
	entries                      map[[2]int]*big.Int

	work int // products of machine words, so far
}

// NewProblem takes C, γ and coef0 as the short numbers that were typed for them.
func NewProblem(data *learn.Dataset, k kernel.Kernel, cost float64) *Problem {
	p := &Problem{y: data.Y, dim: data.Dim(), hard: math.IsInf(cost, 1), linear: k.IsLinear(), entries: map[[2]int]*big.Int{}}
	if !p.hard {
		p.cost = asTyped(cost)
	}
	if p.linear {
		k = kernel.Kernel{Gamma: 1, Degree: 1}
	}
	p.cells, p.unit = data.Wholes()
	square := new(big.Int).Mul(p.unit, p.unit)
	factors, below := learn.Vector{asTyped(k.Gamma), asTyped(k.Coef0)}.Wholes()
	p.slope, p.offset, p.degree = factors[0], factors[1].Mul(factors[1], square), big.NewInt(int64(k.Degree))
	p.scale = below.Exp(below.Mul(below, square), p.degree, nil)
	return p
}

// asTyped undoes the rounding of a number such as 0.1 or 1/3.
func asTyped(f float64) learn.Number {
	if fraction, found := learn.Rounded(f).Fraction(); found && learn.Ratio(fraction).Float() == f {
		return learn.Ratio(fraction)
	}
	return learn.Ratio(learn.Decimal(f).Rat())
}

// mul sets z to a·b, and counts the work.
func (p *Problem) mul(z, a, b *big.Int) *big.Int {
	const callCost = 16
	p.work += callCost + len(a.Bits())*len(b.Bits())
	return z.Mul(a, b)
}

func (p *Problem) point(i int) []big.Int { return p.cells[i*p.dim:][:p.dim] }

func (p *Problem) dot(x, z []big.Int) *big.Int {
	var sum, product big.Int
	for k := range x {
		sum.Add(&sum, p.mul(&product, &x[k], &z[k]))
	}
	return &sum
}

// kernel returns K(x, z) times scale.
func (p *Problem) kernel(dot *big.Int) *big.Int {
	return dot.Exp(dot.Add(p.mul(dot, dot, p.slope), p.offset), p.degree, nil)
}

// entry returns K(x_i, x_j) times scale, which the caller must not change.
func (p *Problem) entry(i, j int) *big.Int {
	key := [2]int{min(i, j), max(i, j)}
	if p.entries[key] == nil {
		p.entries[key] = p.kernel(p.dot(p.point(i), p.point(j)))
	}
	return p.entries[key]
}

// sums are Σ α·y·K(·, x) for one α, each as a whole number over below.
type sums struct {
	*Problem
	pushes []*big.Int // α·y
	w      []big.Int  // for the linear kernel
	below  *big.Int
}

func (p *Problem) sums(alpha learn.Vector) sums {
	s := sums{Problem: p}
	s.pushes, s.below = alpha.Wholes()
	s.below.Mul(s.below, p.scale)
	if p.linear {
		s.w = make([]big.Int, p.dim)
	}
	var product big.Int
	for i, push := range s.pushes {
		if p.y[i] < 0 {
			push.Neg(push)
		}
		for k := 0; k < len(s.w) && push.Sign() != 0; k++ {
			s.w[k].Add(&s.w[k], p.mul(&product, push, &p.point(i)[k]))
		}
	}
	return s
}

// at returns point i's sum.
func (s sums) at(i int) *big.Int {
	if s.linear {
		return s.dot(s.w, s.point(i))
	}
	var sum, product big.Int
	for j, push := range s.pushes {
		if push.Sign() != 0 {
			sum.Add(&sum, s.mul(&product, push, s.entry(i, j)))
		}
	}
	return &sum
}

// value returns y − Σ α·y·K at point i: the b that would put it on the margin.
func (s sums) value(i int) *big.Int {
	sum := s.at(i)
	sum.Neg(sum)
	if s.y[i] > 0 {
		return sum.Add(sum, s.below)
	}
	return sum.Sub(sum, s.below)
}

// nearest returns above/below as a float, without the cost of reducing the fraction.
func nearest(above, below *big.Int) float64 {
	quotient, _ := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(above), new(big.Float).SetInt(below)).Float64()
	return learn.Rounded(quotient).Float()
}
