// Package tableparse converts the cells of a hand-calculated table to typed rows. It runs no solver.
package tableparse

import (
	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/setup"
)

// Options describe the run and the worksheet that a table answers.
type Options struct {
	Set              *data.Set
	Learner          setup.Learner
	FeatureAliases   []string // second names for the features, such as translations
	IsWorksheet      bool     // the columns and their meanings are prescribed
	IsStepsWorksheet bool     // and values have four decimals
	AllowsRepeats    bool     // a batch may hold a point twice
	// IsJointStep reports whether the run solves all the points of pick together at step.
	IsJointStep func(step int, pick learn.Pick) bool
}

// A Parser parses any number of tables. It is safe for concurrent use.
type Parser struct {
	Options
	features map[string]int
}

// NewParser returns a Parser for options.
func NewParser(options Options) *Parser {
	return &Parser{options, indexFeatureNames(options.FeatureAliases, options.Set.Features)}
}

func (parser *Parser) takesPairs() bool { return parser.Learner.Takes == setup.OnePair }
