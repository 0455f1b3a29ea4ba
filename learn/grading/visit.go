package grading

import (
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
	"hyperplane/learn/setup"
)

// A visitGrader grades what a row states about its one point.
type visitGrader struct{ *Grader }

func (grader *Grader) visits() visitGrader { return visitGrader{grader} }

// findVisitedPoint returns the point of a row in a table of visits: the one that it names, or else the next in turn.
func (grader visitGrader) findVisitedPoint(r tableparse.Row, last int) int {
	n := grader.run.Data.Len()
	switch {
	case len(r.Picked.Candidates) > 1:
		return slices.MinFunc(r.Picked.Candidates, func(i, j int) int { return (i-last-1+n)%n - (j-last-1+n)%n })
	case len(r.Picked.Indices) > 0:
		return r.Picked.Indices[0]
	}
	return (last + 1) % n
}

// gradeVisit grades a row that updates only if its point is a mistake.
func (grader visitGrader) gradeVisit(position rowContext, r tableparse.Row) rowResult {
	point := r.Picked.Indices[0]
	if areMistakes(position.state, r.Picked.Indices) {
		a := grader.gradePickedRow(position, r)
		if len(a.Problems) == 0 {
			return a
		}
		if idle := grader.compareRow(position, r, grader.ApplyNoPick(position.Transition, nil)); len(idle.Problems) == 0 {
			a.next = append(idle.next, a.next...)
			if AreAllOnBoundary(position.state.Assess(), r.Picked.Indices) {
				for k := range a.Problems {
					a.Problems[k].Cause = NewCause("marking.on-line", "Points", learn.PointName(point))
				}
			}
		}
		return a
	}
	a := grader.compareRow(position, r, grader.ApplyNoPick(position.Transition, nil))
	a.Visited = &point
	if len(a.Problems) == 0 {
		return a
	}
	if moved := grader.compareRow(position, r, grader.ApplyPick(position.Transition, r.Picked.Indices)); len(moved.Problems) == 0 {
		a.next = append(moved.next, a.next...)
		for k := range a.Problems {
			a.Problems[k].Cause = grader.ValidatePick(position.state, r.Picked.Indices)
		}
	}
	return a
}

// gradePoint checks what a row says of its one point, by the model from before the step.
func (grader visitGrader) gradePoint(a *rowResult, position rowContext, r tableparse.Row, point int) {
	y, x := grader.run.Data.Label(point), grader.run.Data.Point(point)
	var problems []Problem
	for _, s := range slices.Backward(grader.listSolverStates(position.studentState)) { // the exact state is last, so its problems are reported
		score, _ := s.Classify(x)
		sign, wrong := learn.Int(score.Sign()), areMistakes(s, learn.Pick{point})
		if score.Sign() == 0 && !wrong {
			sign = y
		}
		problems = nil
		check := func(f quantity.Field, right learn.Number, also bool) {
			if written := r.Cells[f]; !written.IsBlank() && !written[0].Matches(right) && !also {
				if f == quantity.Equation {
					f = quantity.Score
				}
				problems = append(problems, Problem{Field: f, Written: written.FillBlanks(NewScalar(0)), Expected: learn.Vector{right}})
			}
		}
		isZero := func(f quantity.Field) bool { return r.Cells[f] != nil && r.Cells[f][0].Number.Sign() == 0 } // some courses write the classes 0 and 1
		check(quantity.Label, y, y.Sign() < 0 && isZero(quantity.Label))
		check(quantity.Score, score, false)
		check(quantity.SignedScore, score.Mul(y), false)
		check(quantity.Prediction, sign, sign.Sign() == 0 || sign.Sign() < 0 && isZero(quantity.Prediction))
		model := a.next[0].state.Model() // with w = 0, its equation is a bare number too
		check(quantity.Equation, score, model.W.IsZero() && r.Cells[quantity.Equation].Matches(learn.Vector{model.B}))
		if v := r.UpdateFlag; v.IsGiven && !grader.learner.Descends() && (v.IsContradictory || v.Updates != wrong) {
			kind := map[bool]string{true: "marking.is-mistake", false: "marking.no-mistake"}[wrong]
			problems = append(problems, Problem{Field: quantity.Verdict, Cause: NewCause(kind, "Points", learn.PointName(point), "Margin", score.Mul(y).Brief())})
		} else if wrong && !grader.learner.Descends() && v.Change != nil {
			problems = append(problems, grader.gradeChange(v.Change, point)...)
		}
		if problems == nil {
			break
		}
	}
	a.Problems = append(problems, a.Problems...)
}

// gradeChange checks an update that is written out, with or without its part for b at either end.
func (grader visitGrader) gradeChange(written expression.Values, point int) []Problem {
	push := grader.run.Setup.Number(setup.Rate).Mul(grader.run.Data.Label(point))
	right := grader.run.Data.Point(point).Scale(push)
	if len(written) > len(right) {
		if written.Matches(append(slices.Clip(right), push)) {
			return nil
		}
		right = slices.Insert(right, 0, push)
	}
	if written.Matches(right) {
		return nil
	}
	return []Problem{{Field: quantity.Change, Written: written.FillBlanks(right), Expected: right}}
}
