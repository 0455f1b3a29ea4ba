// Package svm reports the properties of an SMO state by which exercises are chosen.
package svm

import (
	"hyperplane/learn"
	"hyperplane/learn/svm"
)

// HasSimpleOptimum reports whether state has an exact and unique α, with a free support vector,
// no other point on the margin, and fewer support vectors than pointCount.
func HasSimpleOptimum(state learn.State, pointCount int) bool {
	c := state.(*svm.State).Closing()
	return c != nil && c.Exact && c.Unique != nil && *c.Unique && len(c.Free) > 0 && len(c.OnMargin) == len(c.Free) && len(c.Free)+len(c.Bound) < pointCount
}

// IsClipped reports whether the step that led to state clipped α_j.
func IsClipped(state learn.State) bool {
	pair := state.(*svm.State).Last()
	return pair != nil && pair.Clipped
}

// ListStepValues returns the model and the intermediate values of the step that led to state. isDefined is false if η is 0.
func ListStepValues(state learn.State) (values []float64, isDefined bool) {
	values = append(state.Model().W.Floats(), state.Model().B.Float())
	p := state.(*svm.State).Last()
	if p == nil {
		return values, true
	}
	return append(values, p.Ei, p.Ej, p.Eta, p.Unclipped, p.NewI, p.NewJ, p.B1, p.B2), p.Eta != 0
}
