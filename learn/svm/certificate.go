package svm

import (
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/kernel"

	"gonum.org/v1/gonum/floats"
)

const roundoff = 0x1p-53

// A certificate judges a model by its own numbers, not by the solver's running totals.
// Rounding counts against it: a model passes only if it would at the far end of every error bound.
type certificate struct {
	*problem
	alpha, w     []float64
	sums, errors []float64 // each point's Σ α·y·K, or w·x, and a bound on its error
	b, low, high float64
}

// certificate scores every point afresh. Under a kernel that takes as long as a whole large run,
// so there v is used as it stands while its proven error is too small to matter.
func (s *solver) certificate() *certificate {
	n := s.data.Len()
	c := &certificate{problem: s.problem, alpha: slices.Clone(s.alpha), sums: make([]float64, n), errors: make([]float64, n)}
	switch changes := s.changes(); {
	case s.config.Kernel.IsLinear():
		c.w = s.weights()
		c.scoreByWeights()
	case s.isLarge() && changes == nil && s.drift < s.config.Tol/1000:
		for i, y := range s.data.Y {
			c.sums[i], c.errors[i] = y-s.origin[i], s.drift
		}
	default:
		c.scoreByKernel()
	}
	c.readB(s.b)
	return c
}

func (c *certificate) scoreByWeights() {
	kernel.Dots(c.sums, c.w, c.data, 0)
	_, shift := c.shift(c.w) // the user's w and b are rounded before they cancel
	for i := range c.errors {
		features, x := c.data.Entries(i)
		size := 0.0
		for at, f := range features {
			size += math.Abs(c.w[f] * x[at])
		}
		c.errors[i] = roundoff * (float64(len(x)+3)*size + 3*shift)
	}
}

func (c *certificate) scoreByKernel() {
	blocks := c.rows.stretches()
	inParallel(len(blocks), func(part int) {
		from := part * stretch
		sums := make([]compensatedSum, min(stretch, len(c.sums)-from))
		row := make([]float64, len(sums))
		for j, alpha := range c.alpha {
			if alpha == 0 {
				continue
			}
			c.gram.Row(row, j, blocks[part])
			for t, entry := range row {
				sums[t].add(alpha * c.data.Y[j] * entry)
				c.errors[from+t] += alpha * (c.gram.Error(j, from+t, entry) + 3*roundoff*math.Abs(entry))
			}
		}
		for t, sum := range sums {
			c.sums[from+t] = sum.value()
		}
	})
}

// A compensatedSum carries what each addition rounds away, so its error does not grow with its length.
type compensatedSum struct{ sum, lost float64 }

func (s *compensatedSum) add(term float64) {
	sum := s.sum + term
	kept := sum - s.sum
	s.sum, s.lost = sum, s.lost+((s.sum-(sum-kept))+(term-kept))
}

func (s compensatedSum) value() float64 { return s.sum + s.lost }

// readB takes the mean of v over the free points or, with none, the middle of the interval that is left.
// It keeps y apart from the sum, whose digits would otherwise be lost beside it when features are tiny.
func (c *certificate) readB(otherwise float64) {
	y, up, low := c.data.Y, none, none
	above := func(i, j int) bool { return y[i]-y[j] > c.sums[i]-c.sums[j] }
	var labels, sums, free float64
	for i, alpha := range c.alpha {
		if c.canRise(y[i], alpha) && (up == none || above(i, up)) {
			up = i
		}
		if c.canFall(y[i], alpha) && (low == none || above(low, i)) {
			low = i
		}
		if c.role(alpha) == Free {
			labels, sums, free = labels+y[i], sums+c.sums[i], free+1
		}
	}
	if up == none || low == none { // only a student's α, or a single class, can leave the interval open
		up, low = max(up, low), max(up, low)
	}
	if up == none {
		c.b, c.low, c.high = otherwise, otherwise, otherwise
		return
	}
	if free == 0 {
		labels, sums, free = y[up]+y[low], c.sums[up]+c.sums[low], 2
	}
	c.b = snap((labels-sums)/free, 0, max(c.errors[up], c.errors[low], 8*roundoff*math.Abs(c.sums[up])))
	c.low, c.high = min(y[up]-c.sums[up], y[low]-c.sums[low]), max(y[up]-c.sums[up], y[low]-c.sums[low])
}

// excess returns y·f − 1 at a point, and a bound on its error.
func (c *certificate) excess(i int) (excess, bound float64) {
	score := c.sums[i] + c.b
	return c.data.Y[i]*score - 1, c.errors[i] + 2*roundoff*(1+math.Abs(c.b)+math.Abs(score))
}

// shortfall returns the worse of the largest KKT breach and the gap as a share of the primal.
// The model is optimal if that is within the tolerance.
func (c *certificate) shortfall() float64 {
	var breach, gap, mass, normSquared, slack float64
	var balance compensatedSum
	for i, alpha := range c.alpha {
		excess, bound := c.excess(i)
		if alpha > 0 {
			breach = max(breach, excess+bound)
		}
		if alpha < c.config.C {
			breach = max(breach, bound-excess)
		}
		gap += max(c.gapAt(alpha, excess-bound), c.gapAt(alpha, excess+bound))
		mass, normSquared, slack = mass+alpha, normSquared+alpha*c.data.Y[i]*c.sums[i], slack+max(0, -excess)
		balance.add(alpha * c.data.Y[i])
	}
	primal := max(0, normSquared) / 2
	if slack > 0 && !math.IsInf(c.config.C, 1) {
		primal += c.config.C * slack
	}
	gap += c.weightGap() + math.Abs(balance.value())*(1+math.Abs(c.b))
	if gap == 0 {
		return breach
	}
	return max(breach, gap/primal)
}

// weightGap bounds ½‖w − Σα·y·x‖², the part of the gap that comes of moving w by its own increments.
func (c *certificate) weightGap() (gap float64) {
	sums, sizes := make([]compensatedSum, len(c.w)), make([]float64, len(c.w))
	for i, alpha := range c.alpha {
		if alpha == 0 || c.w == nil {
			continue
		}
		features, x := c.data.Entries(i)
		for at, f := range features {
			sums[f].add(alpha * c.data.Y[i] * x[at])
			sizes[f] += math.Abs(alpha * x[at])
		}
	}
	for f, weight := range c.w {
		apart := math.Abs(weight-sums[f].value()) + 3*roundoff*sizes[f]
		gap += apart * apart / 2
	}
	return gap
}

// clearMargin scales up a model that has no α at C until no point is inside the margin. A large C
// would otherwise turn the least slack, even rounding's, into a large gap. It reports whether it could.
func (c *certificate) clearMargin() bool {
	factor := 1.0
	for i := range c.alpha {
		excess, bound := c.excess(i)
		factor = max(factor, 1/(1+excess-3*bound))
	}
	if factor > 2 || factor*slices.Max(c.alpha) >= c.config.C {
		return false
	}
	for _, values := range [][]float64{c.alpha, c.w, c.sums} {
		for k := range values {
			values[k] *= factor
		}
	}
	for i := range c.errors {
		c.errors[i] *= 1.4 * factor // the scaling rounds each number once more
	}
	c.b, c.low, c.high = factor*c.b, factor*c.low, factor*c.high
	return true
}

// losesSides reports whether the points are so close, for RBF, that rounding decides which side some are on.
func (c *certificate) losesSides() bool {
	const blind = 1e-10 // γ‖x − z‖²
	width := c.config.Kernel.Gamma * floats.Dot(c.ranges, c.ranges)
	return c.config.Kernel.Kind == kernel.RBF && width > 0 && width < blind && slices.Contains(c.scores(), 0)
}

// scores returns f at every point, with 0 for one whose sign rounding could decide.
func (c *certificate) scores() []float64 {
	scores := make([]float64, len(c.sums))
	for i, sum := range c.sums {
		scores[i] = snap(sum+c.b, 0, min(c.errors[i]+4*roundoff*math.Abs(c.b), mostNoise))
	}
	return scores
}

// intercept returns the user's b. It is worked out exactly, since far from the origin its terms all but cancel.
func (c *certificate) intercept() float64 {
	b := learn.Decimal(c.b)
	for f := range min(len(c.w), len(c.centre)) {
		b = b.Sub(learn.Decimal(c.w[f]).Mul(c.centre[f]))
	}
	return b.Float()
}
