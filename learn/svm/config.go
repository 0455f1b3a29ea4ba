// Package svm trains a support vector machine by sequential minimal optimisation, one pair at a time.
//
// It maximises the dual Σα − ½ ΣΣ α_i α_j y_i y_j K_ij with Σα·y = 0 and 0 ≤ α ≤ C.
// Throughout, v = y − Σ α·y·K(·, x) is the b that would put a point on the margin, so E = b − v.
// Start reading at pair.go.
package svm

import (
	"hyperplane/learn"
	"hyperplane/learn/kernel"
)

// A Rule chooses each step's pair.
type Rule string

// The spellings are those of --pairs.
const (
	BestGain     Rule = "best-gain"
	MaxViolation Rule = "max-violation"
	Heuristic    Rule = "heuristic"
	Random       Rule = "random"
)

// A Config describes a run. A field left at zero takes its default.
type Config struct {
	C        float64 // +Inf is the hard margin
	Tol      float64
	Pairs    Rule
	Kernel   kernel.Kernel
	Seed     uint64
	MaxSteps int // pair and joint steps; the closing step is not counted
}

func (c Config) withDefaults(data *learn.Dataset) Config {
	if c.C == 0 {
		c.C = 1
	}
	if c.Tol == 0 {
		c.Tol = 1e-6
	}
	if c.Pairs == "" {
		c.Pairs = BestGain
	}
	if c.MaxSteps == 0 {
		// Only a backstop: a run that float64 cannot finish notices that long before.
		c.MaxSteps = 2000 * min(max(data.Len()*data.Dim(), 500), 25_000)
	}
	return c
}
