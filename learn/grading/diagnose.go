package grading

import (
	"context"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
	"hyperplane/learn/setup"
)

// Diagnose grades one typed value of the step after before, on the solver's own pick if pick is nil.
// The student may have calculated from the rounded numbers on the screen. expected is nil if the step has no field f.
func Diagnose(m Method, run *setup.Run, before learn.State, pick learn.Pick, f quantity.Field, written expression.Values) (right bool, expected learn.Vector, slip ErrorCause) {
	if run.Setup.Learner().Visits && (pick == nil || !areMistakes(before, pick)) {
		expected = m.GetValues(before.Advance(context.Background(), 1))[f]
		return len(written) == len(expected) && written.Matches(expected), expected, ErrorCause{}
	}
	cells := map[quantity.Field]expression.Values{f: slices.Clone(written)}
	if run.Setup.Learner().Descends() {
		tableparse.RestoreZeros(cells, expression.DefaultUnit)
	}
	now := m.GetTransition(before)
	if pick == nil {
		pick = now.GetSolverPick()
	}
	var step SolverStep
	if pick == nil {
		step = m.ApplyNoPick(now, cells)
	} else {
		step = m.ApplyPick(now, pick)
	}
	expected = step.Expected[f]
	if expected == nil || len(written) != len(expected) {
		return false, expected, ErrorCause{}
	}
	problems := newComparison(m, studentState{state: before}, step, expression.DefaultUnit).gradeCells(cells).Problems
	if len(problems) == 0 {
		return true, expected, ErrorCause{}
	}
	return false, expected, problems[0].Cause
}

func roundAsDisplayed(exact FieldValues) FieldValues {
	shown := FieldValues{}
	for f, v := range exact {
		for _, n := range v {
			if !expression.IsShort(n) {
				if brief, err := learn.ParseNumber(n.Brief()); err == nil {
					n = brief
				}
			}
			shown[f] = append(shown[f], n)
		}
	}
	return shown
}
