package descent

import (
	"math"

	"hyperplane/learn"
)

// An Order says in which order an epoch takes the rows.
type Order string

// The orders, as the flag spells them. Any other is the order of the file.
const (
	Shuffle   Order = "shuffle"   // once
	Reshuffle Order = "reshuffle" // for each epoch
	Random    Order = "random"    // each row is drawn afresh, so some come twice
)

// A Decay says how the rate falls.
type Decay string

// The decays, as the flag spells them. Any other keeps the rate.
const (
	Sqrt   Decay = "sqrt"
	Linear Decay = "linear"
)

// A Config describes a run. The caller validates it.
type Config struct {
	Objective
	Batch    int  // rows in a step, at most all of them
	Sum      bool // add the rows' gradients, instead of taking their mean
	Rate     learn.Number
	Decay    Decay
	Order    Order
	W0       learn.Vector // nil for zeros
	Epochs   int
	MaxSteps int // 0 for no limit
	Tol      float64
	Seed     uint64
}

// Decays reports whether the rate falls.
func (c Config) Decays() bool { return c.Decay == Sqrt || c.Decay == Linear }

// RateAt returns the rate of step t, from 1.
func (c Config) RateAt(t int) learn.Number {
	switch c.Decay {
	case Linear:
		return c.Rate.Div(learn.Int(max(t, 1)))
	case Sqrt:
		// With t = root²·rest, every step with the same rest shares one stand-in, so 1/√8 is exactly half of 1/√2.
		root := int(math.Sqrt(float64(t)))
		for root > 1 && t%(root*root) != 0 {
			root--
		}
		root = max(root, 1)
		return c.Rate.Div(learn.Int(root)).Mul(learn.Approximate(1 / math.Sqrt(float64(max(1, t/(root*root))))))
	}
	return c.Rate
}

// slowing returns what the rate of step t is divided by.
func (c *Config) slowing(t int) float64 {
	switch c.Decay {
	case Sqrt:
		return math.Sqrt(float64(t))
	case Linear:
		return float64(t)
	}
	return 1
}

// StepsPerEpoch counts a short last batch too.
func (c Config) StepsPerEpoch() int { return (c.Data.Len() + c.Batch - 1) / c.Batch }

// radiusSquared returns the largest ‖(x, 1)‖².
func (c Config) radiusSquared() float64 { return c.Data.RadiusSquared() + 1 }

// weight returns how many rows' worth of gradient a step takes.
func (c Config) weight() float64 {
	if c.Sum {
		return float64(c.Batch)
	}
	return 1
}
