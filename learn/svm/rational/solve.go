package rational

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"hyperplane/learn"
)

// mostWork is about a fifth of a second. It is counted, not timed, so that every machine gives up alike.
const mostWork = 100_000_000

const none = -1

// A search is the active-set method on the dual: the α of the basis are solved together, and the rest are held.
type search struct {
	basis
	alpha     learn.Vector
	stalled   bool // the last move had no length
	unbounded bool
}

// Solve goes from a nearby α to the optimum. It returns nil if there is none, which it then has proved,
// or if that would take too long.
func (p *Problem) Solve(near []float64) (optimum *Solution, infeasible bool) {
	s := &search{basis: basis{Problem: p}, alpha: make(learn.Vector, len(near))}
	for i, alpha := range near {
		s.alpha[i] = p.tidy(alpha)
	}
	for i := range s.alpha {
		if s.isFree(s.alpha[i]) {
			s.enter(i)
		}
	}
	for !s.unbounded && p.work < mostWork {
		if len(s.points) == 0 {
			s.add(s.anyAnchor())
		}
		if !s.level() {
			continue
		}
		sums := p.sums(s.alpha)
		values := make([]*big.Int, len(s.alpha))
		for i := range values {
			values[i] = sums.value(i)
		}
		violator := s.violator(values)
		if violator == none {
			return s.solution(sums, values), false
		}
		s.enter(violator)
	}
	return nil, s.unbounded
}

// tidy gives a float a short exact form. Where α is not unique, some of these stay in the answer.
func (p *Problem) tidy(alpha float64) learn.Number {
	if alpha <= 0 {
		return learn.Number{}
	}
	short, _ := strconv.ParseFloat(strconv.FormatFloat(alpha, 'e', 3, 64), 64) // just spelt
	exact := learn.Decimal(short)
	if fraction, found := learn.Rounded(alpha).Fraction(); found {
		exact = learn.Ratio(fraction)
	}
	if !p.hard && (alpha >= p.cost.Float() || exact.Cmp(p.cost) > 0) {
		return p.cost
	}
	return exact
}

func (p *Problem) atCost(alpha learn.Number) bool {
	return !p.hard && alpha.Float() == p.cost.Float() && alpha.Rat().Cmp(p.cost.Rat()) == 0
}

func (p *Problem) isFree(alpha learn.Number) bool { return alpha.Sign() > 0 && !p.atCost(alpha) }

// canMove reports whether y·α can go the way of a sign without leaving the box.
func (s *search) canMove(i, sign int) bool {
	if s.y[i] == float64(sign) {
		return !s.atCost(s.alpha[i])
	}
	return s.alpha[i].Sign() > 0
}

// anyAnchor returns a point to read b from, which can also take up any imbalance in Σα·y.
// A wrong one is soon replaced.
func (s *search) anyAnchor() int {
	imbalance := total(s.sums(s.alpha).pushes).Sign()
	for i := range s.alpha {
		if imbalance == 0 || s.canMove(i, -imbalance) {
			return i
		}
	}
	return 0 // α = 0 is balanced, so some α can always fall
}

// violator returns the point that breaks KKT by most or, when that rule has stalled, the first that does.
func (s *search) violator(values []*big.Int) int {
	worst, b := none, values[s.points[0]]
	var miss, most big.Int
	for i, v := range values {
		miss.Sub(v, b)
		if miss.CmpAbs(&most) > 0 && s.canMove(i, miss.Sign()) {
			worst = i
			if s.stalled {
				break
			}
			most.Set(&miss)
		}
	}
	return worst
}

// enter brings a point into the basis. While it depends on those there, the dual is a straight slope
// along that dependence, which is followed uphill to the first bound.
func (s *search) enter(point int) {
	for s.work < mostWork && !s.unbounded {
		column, added := s.add(point)
		if added {
			return
		}
		points := append(slices.Clip(s.points), point)
		pushes := append(s.solve(column), new(big.Int).Neg(s.determinant()))
		var slope, term big.Int
		for k, i := range points {
			slope.Add(&slope, term.Mul(pushes[k], big.NewInt(int64(s.y[i]))))
		}
		if slope.Sign() == 0 {
			return
		}
		blocker := s.move(points, pushes, big.NewInt(int64(slope.Sign())), false)
		s.unbounded = blocker == none
		if s.unbounded || blocker == point {
			return
		}
		s.remove(blocker)
	}
}

// level moves the basis so that all its points are on the margin and Σα·y = 0.
// It reports false if a multiplier reached a bound first.
func (s *search) level() bool {
	sums := s.sums(s.alpha)
	values, ones := make([]*big.Int, len(s.points)), make([]*big.Int, len(s.points))
	for k, i := range s.points {
		values[k], ones[k] = sums.value(i), big.NewInt(1)
	}
	// The pushes are toValues − λ·toOnes, with the λ that restores the balance.
	toValues, toOnes := s.solve(s.reduce(values)), s.solve(s.reduce(ones))
	excess, weight := total(sums.pushes), total(toOnes)
	excess.Add(excess.Mul(excess, s.determinant()), total(toValues))
	var product big.Int
	for k, push := range toValues {
		push.Sub(s.mul(push, push, weight), s.mul(&product, excess, toOnes[k]))
	}
	below := new(big.Int).Quo(sums.below, s.scale)
	blocker := s.move(s.points, toValues, below.Mul(below.Mul(below, weight), s.determinant()), true)
	if blocker != none {
		s.remove(blocker)
	}
	return blocker == none
}

func total(terms []*big.Int) *big.Int {
	sum := new(big.Int)
	for _, term := range terms {
		sum.Add(sum, term)
	}
	return sum
}

// move adds pushes/below to each y·α, once or else without limit, and stops at the first bound.
// It returns the point that stopped it.
func (s *search) move(points []int, pushes []*big.Int, below *big.Int, once bool) (blocker int) {
	const reducingCost = 60 // in products, for the common divisors of one α
	blocker, length, steps := none, learn.Int(1), make(learn.Vector, len(points))
	for k, i := range points {
		s.work += reducingCost * (4 + len(pushes[k].Bits())) * (4 + len(pushes[k].Bits()))
		steps[k] = learn.Quotient(pushes[k], new(big.Int).Mul(below, big.NewInt(int64(s.y[i]))))
		room := s.alpha[i]
		if steps[k].Sign() > 0 {
			room = s.cost.Sub(room)
		}
		if steps[k].Sign() == 0 || steps[k].Sign() > 0 && s.hard || once && math.Abs(steps[k].Float()) < room.Float() {
			continue
		}
		reach := room.Div(steps[k].Abs())
		if order := reach.Cmp(length); order < 0 || blocker == none && !once || order == 0 && i < blocker {
			blocker, length = i, reach
		}
	}
	if blocker == none && !once {
		return none
	}
	s.stalled = length.Sign() == 0
	for k, i := range points {
		s.alpha[i] = s.alpha[i].Add(length.Mul(steps[k]))
	}
	return blocker
}
