package perceptron

import (
	"hyperplane/learn"
	"hyperplane/learn/exact"
	"hyperplane/learn/kernel"
)

// An Algorithm says which mistakes make up a step, and what else is kept.
type Algorithm string

// The algorithms, as the flag spells them.
const (
	SGD    Algorithm = "sgd"    // the next mistake
	BGD    Algorithm = "bgd"    // every mistake
	MBGD   Algorithm = "mbgd"   // the next Batch mistakes
	Dual   Algorithm = "dual"   // as SGD, keeping α
	Pocket Algorithm = "pocket" // as SGD, keeping the first weights with the fewest mistakes
)

// An Order says where the search for the next mistake begins.
type Order string

// The orders, as the flag spells them.
const (
	Sweep   Order = "sweep"   // after the last point used, wrapping round
	Restart Order = "restart" // at the first point
	Random  Order = "random"  // anywhere: every mistake is as likely
	Shuffle Order = "shuffle" // as Sweep, over points shuffled once
)

// A Mistake says what becomes of a point on the line.
type Mistake string

// The conventions, as the flag spells them.
const (
	ByMargin     Mistake = "margin"        // it is a mistake, though it is predicted +1
	ZeroPositive Mistake = "zero-positive" // it is predicted +1, and judged by that
	ZeroNegative Mistake = "zero-negative" // it is predicted -1, and judged by that
)

// predict returns the label for a score of this sign.
func (m Mistake) predict(sign int) int {
	if sign < 0 || sign == 0 && m == ZeroNegative {
		return -1
	}
	return 1
}

// A Config is a course's conventions. The caller validates it.
type Config struct {
	Algorithm   Algorithm
	Rate        learn.Number
	Batch       int  // for MBGD
	BatchOfRows bool // a batch is the mistakes in a fixed slice of Batch rows
	Order       Order
	Mistake     Mistake
	Mean        bool         // divide a batch's sum by its size
	W0          learn.Vector // nil for zeros
	B0          learn.Number
	Start       int           // where the first search begins, from 0; under Shuffle, a place in the shuffled order
	NoBias      bool          // b stays at B0
	Kernel      kernel.Kernel // for Dual
	Seed        uint64
	MaxSteps    int  // 0 for the default
	Epochs      int  // 0 for no limit
	Visits      bool // for SGD: a step is one look at a point, whether or not it is a mistake
	Average     bool // for SGD with Epochs: the answer is the mean of the models after each visit
}

// defaultLimit gives a run some seconds of work at most, and a class-sized one far less.
func (c Config) defaultLimit(data *learn.Dataset) int {
	const usual, fewest, updatesPerPoint, work, fractionsCost = 100_000, 1000, 10, 500_000_000, 4
	const visitsPerPoint = 100
	if c.Epochs > 0 {
		return learn.End
	}
	if lapEachStep := c.Algorithm == BGD || c.Algorithm == Pocket || c.Order == Random || !c.Kernel.IsLinear(); !lapEachStep {
		if c.Visits {
			return max(usual, visitsPerPoint*data.Len())
		}
		return max(usual, updatesPerPoint*data.Len())
	}
	lap := data.Len() * (data.Dim() + 4)
	if c.Mean {
		lap *= fractionsCost
	}
	return max(fewest, min(work/lap, usual))
}

// A problem is what every state of a run shares.
type problem struct {
	data    *learn.Dataset
	config  Config
	batch   int  // the most points in one step
	byRows  bool // and they come from one slice of rows
	drawn   bool // a pick is drawn at random, so the model and the cursor do not decide it
	plain   bool // a step is the next mistake of a sweep, and keeps nothing besides the weights
	rewinds bool // the cursor goes back to the first place after each step

	points exact.Points
	places []int // of each point; nil in file order
}

func newProblem(data *learn.Dataset, c Config) *problem {
	if c.MaxSteps == 0 {
		c.MaxSteps = c.defaultLimit(data)
	}
	p := &problem{data: data, config: c, batch: 1}
	p.drawn = c.Order == Random && c.Algorithm != BGD
	p.rewinds = c.Order == Random || c.Order == Restart || c.Algorithm == BGD
	switch c.Algorithm {
	case BGD:
		p.batch = data.Len()
	case MBGD:
		p.batch, p.byRows = min(c.Batch, data.Len()), c.BatchOfRows
	}
	p.plain = p.batch == 1 && !p.rewinds && !c.Average && c.Algorithm != Dual && c.Algorithm != Pocket
	var shuffled []int
	if c.Order == Shuffle && c.Algorithm != BGD {
		shuffled, p.places = learn.Random(c.Seed, -1).Perm(data.Len()), make([]int, data.Len())
		for place, i := range shuffled {
			p.places[i] = place
		}
	}
	p.points = exact.NewPoints(data, shuffled)
	return p
}

func (p *problem) placeOf(point int) int {
	if p.places == nil {
		return point
	}
	return p.places[point]
}

// divisor returns what a step on so many points divides its sum by.
func (p *problem) divisor(points int) int {
	if p.config.Mean && p.config.Algorithm != Dual {
		return points
	}
	return 1
}

// factor returns η/divisor.
func (p *problem) factor(divisor int) learn.Number {
	if divisor == 1 {
		return p.config.Rate
	}
	return p.config.Rate.Div(learn.Int(divisor))
}

// correction returns Σ y·x and Σ y, less the parts that this model does not have.
func (p *problem) correction(points []int) learn.Model {
	sum := p.data.SignedSum(points, nil)
	if p.config.NoBias {
		sum.B = learn.Number{}
	}
	if !p.config.Kernel.IsLinear() {
		sum.W = nil
	}
	return sum
}
