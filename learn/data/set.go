// Package data builds labelled datasets from built-in sets, generators and the cells that package tabular reads.
package data

import (
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// A Set is a Dataset with all that is known of where it came from. It never changes once built.
type Set struct {
	*learn.Dataset
	Name               string   // a built-in name, a file's base name, or "-"
	Builtin            bool     // the names of features, classes and words are then keys for the ui to translate
	Negative, Positive string   // the classes' names
	Names              []string // the points' own names, or nil
	Columns            []Column // the source's columns that became features
	Scaling            *Scaling // nil unless standardised
	Notes              []tabular.Note
	Ambiguity          error // under Options.Lenient, what would otherwise have stopped the reading
	Edited             bool

	schema trainingSchema
	source *Set // nil unless Standardized made this set
}

// A Column is one feature or, when OneHot, one feature for each word. A column of numbers has no Words.
type Column struct {
	Name   string
	Words  []Word
	OneHot bool
}

// width returns how many features the column gives.
func (c Column) width() int {
	if c.OneHot {
		return len(c.Words)
	}
	return 1
}

// A Word is a value of a column, and the number that stands for it.
// In a OneHot column Code is the word's 0-based index among the column's features.
type Word struct {
	Text string
	Code learn.Number
}

// FeatureNames lists the features that the columns give, in order.
func FeatureNames(columns []Column) []string {
	var names []string
	for _, column := range columns {
		if !column.OneHot {
			names = append(names, column.Name)
			continue
		}
		for _, word := range column.Words {
			names = append(names, column.Name+"="+word.Text)
		}
	}
	return names
}

// Blank returns a page to draw on: two features and no points.
func Blank() *Set {
	columns := []Column{{Name: "u"}, {Name: "v"}}
	return &Set{Dataset: &learn.Dataset{Features: FeatureNames(columns)}, Name: "blank", Negative: "-1", Positive: "+1", Columns: columns}
}

// Trainable says why there is nothing to learn, unless both classes have a point.
func (s *Set) Trainable() error {
	switch {
	case s.Len() == 0:
		return learn.Fail("data.no-points")
	case s.Len() == 1:
		return learn.Fail("data.one-point")
	case !slices.Contains(s.Y, -s.Y[0]):
		return learn.Fail("data.one-class", "Class", s.className(s.Y[0]))
	}
	return nil
}

func (s *Set) className(y float64) string {
	if y > 0 {
		return s.Positive
	}
	return s.Negative
}
