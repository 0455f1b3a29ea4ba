package rational

import (
	"context"
	"math"
	"math/big"

	"hyperplane/learn"
	"hyperplane/learn/geometry"
)

// A Solution is an optimum at which every KKT condition has been checked exactly. It never changes.
type Solution struct {
	Alpha           learn.Vector
	Model           learn.Model
	Low, High       learn.Number // the b that are optimal; they differ only when no support vector is free
	Objective       float64      // of the primal and of the dual
	HalfNormSquared float64
	Scores          []float64
	OnMargin        []int
	Unique          *bool // whether no other α is optimal; nil if that is too large to decide

	problem Problem
}

// solution reads the model off an optimal α. It returns nil if there is only one class.
func (s *search) solution(sums sums, values []*big.Int) *Solution {
	var low, high *big.Int
	for i, v := range values {
		if s.canMove(i, +1) && (low == nil || v.Cmp(low) > 0) {
			low = v
		}
		if s.canMove(i, -1) && (high == nil || v.Cmp(high) < 0) {
			high = v
		}
	}
	if low == nil || high == nil {
		return nil
	}
	twiceB, twiceBelow := new(big.Int).Add(low, high), new(big.Int).Lsh(sums.below, 1)
	answer := &Solution{
		Alpha: s.alpha, Model: learn.Model{B: learn.Quotient(twiceB, twiceBelow)},
		Low: learn.Quotient(low, sums.below), High: learn.Quotient(high, sums.below),
	}
	for k := range sums.w {
		answer.Model.W = append(answer.Model.W, learn.Quotient(new(big.Int).Mul(&sums.w[k], s.unit), sums.below))
	}
	var miss, score big.Int
	for i, v := range values {
		miss.Sub(twiceB, miss.Lsh(v, 1))
		if miss.Sign() == 0 {
			answer.OnMargin = append(answer.OnMargin, i)
		}
		score.Add(&miss, score.Mul(twiceBelow, big.NewInt(int64(s.y[i]))))
		answer.Scores = append(answer.Scores, nearest(&score, twiceBelow))
	}
	answer.Objective, answer.HalfNormSquared = sums.halfTotal(values, +1), sums.halfTotal(values, -1)
	answer.Unique = s.unique(answer.OnMargin)
	answer.problem = *s.Problem
	answer.problem.entries = nil
	return answer
}

// IsFree reports whether 0 < α < C at a point.
func (s *Solution) IsFree(i int) bool { return s.problem.isFree(s.Alpha[i]) }

// halfTotal is ½ Σ α·y·(y + sign·v): the dual for a sign of +1, and ½‖w‖² for −1.
func (s sums) halfTotal(values []*big.Int, sign int64) float64 {
	var sum, term big.Int
	for i, push := range s.pushes {
		term.Add(new(big.Int).Mul(values[i], big.NewInt(sign)), term.Mul(s.below, big.NewInt(int64(s.y[i]))))
		sum.Add(&sum, term.Mul(&term, push))
	}
	below := new(big.Int).Quo(s.below, s.scale)
	return nearest(&sum, below.Lsh(below.Mul(below, s.below), 1))
}

// unique reports whether no α of a point on the margin can change while w and Σα·y stay.
// A free α may move either way, and one at a bound only inwards.
func (s *search) unique(onMargin []int) *bool {
	span, held := basis{Problem: s.Problem}, []int{}
	for _, i := range onMargin {
		if !s.isFree(s.alpha[i]) {
			held = append(held, i)
		} else if _, added := span.add(i); !added {
			return new(false)
		}
	}
	// What the free points cannot make up for must cancel among the held ones.
	// It cannot exactly when those parts all lie on one side of a plane (Gordan's theorem).
	free := len(span.points)
	parts, ways := make([]learn.Vector, len(held)), make([]float64, len(held))
	for k, i := range held {
		if s.work > 2*mostWork {
			return nil
		}
		column, _ := span.add(i)
		for t, entry := range column[free:] {
			parts[k] = append(parts[k], learn.Quotient(entry, span.rows[free+t][free+t]))
		}
		ways[k] = -1
		if s.canMove(i, +1) {
			ways[k] = 1
		}
	}
	switch rank := len(span.points) - free; rank {
	case len(held):
		return new(true)
	case 0:
		return new(false)
	default:
		for k := range parts {
			parts[k] = append(parts[k], make(learn.Vector, rank-len(parts[k]))...)
		}
		proof, _ := geometry.Separate(context.Background(), learn.NewDataset(make([]string, rank), parts, ways), false) // it fails only by ctx
		return &proof.Separable
	}
}

// Score returns f at any point.
func (s *Solution) Score(x learn.Vector) learn.Number {
	if s.Model.W != nil {
		return s.Model.Score(x)
	}
	// Over a common denominator with x, the kernel's offset and scale grow by that factor.
	p := s.problem
	entries, below := x.Wholes()
	z := make([]big.Int, len(entries))
	for k, entry := range entries {
		z[k].Mul(entry, p.unit)
	}
	p.offset = new(big.Int).Mul(p.offset, below)
	sums := p.sums(s.Alpha)
	var sum, product big.Int
	for i, push := range sums.pushes {
		if push.Sign() != 0 {
			sum.Add(&sum, product.Mul(push, p.kernel(p.dot(z, p.point(i)))))
		}
	}
	return learn.Quotient(&sum, below.Mul(below.Exp(below, p.degree, nil), sums.below)).Add(s.Model.B)
}

// Scores returns f at every point for any model, which is its W if it has one and otherwise its α.
// Each is the float nearest to the exact score.
func (p *Problem) Scores(model learn.Model, alpha learn.Vector) []float64 {
	s := sums{Problem: p}
	if p.linear {
		w, below := model.W.Wholes()
		for _, weight := range w {
			s.w = append(s.w, *weight)
		}
		s.below = below.Mul(below, p.unit)
	} else {
		s = p.sums(alpha)
	}
	b := model.B.Rat()
	offset, below := new(big.Int).Mul(b.Num(), s.below), new(big.Int).Mul(b.Denom(), s.below)
	scores := make([]float64, len(p.y))
	for i := range scores {
		sum := s.at(i)
		scores[i] = nearest(sum.Add(sum.Mul(sum, b.Denom()), offset), below)
	}
	return scores
}

// RoundingError returns the most that a score moves when a solution's numbers are written as float64,
// whether those are then read as decimals or in binary.
func (p *Problem) RoundingError(s *Solution) (most float64) {
	for _, read := range []func(float64) learn.Number{learn.Decimal, func(f float64) learn.Number { return learn.Ratio(learn.Rounded(f).Rat()) }} {
		round := func(n learn.Number) learn.Number { return read(n.Float()) }
		model, alpha := s.Model.Map(round), s.Alpha
		if !p.linear {
			alpha = alpha.Map(round)
		}
		for i, score := range p.Scores(model, alpha) {
			// A score far from the margin only has to stay far from it.
			most = max(most, math.Abs(score-s.Scores[i])/max(1, math.Abs(s.Scores[i])-1))
		}
	}
	return most
}
