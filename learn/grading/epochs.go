package grading

import (
	"context"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
	"hyperplane/learn/setup"
)

// An epochGrader grades a log that has one row for each pass through the points.
type epochGrader struct {
	*Grader
	batches []learn.Pick // of an epoch of gradient descent
}

// hasEpochRows reports whether t numbers its rows by epoch alone, in a run whose epochs have several steps.
func (grader *Grader) hasEpochRows(t tableparse.Table) bool {
	for k := 1; k < len(t.Rows); k++ {
		if t.Rows[k].Epoch != t.Rows[k-1].Epoch+1 {
			return false
		}
	}
	return grader.worksheetType == "" && t.HasColumn[quantity.Epoch] && t.HasColumn[quantity.W] && !t.HasColumn[quantity.Picked] &&
		(grader.takesOnePoint() || grader.learner.Descends() && !grader.learner.TakesAll()) && !setup.IsRandom(grader.run.Setup.Get(setup.Order))
}

// gradeEpochs grades each row of t as the model after one more epoch. Only the first wrong row gets a cause.
func (grader *Grader) gradeEpochs(ctx context.Context, t tableparse.Table) Result {
	epochs, state, rows := epochGrader{Grader: grader}, grader.run.At(0), t.Rows
	if grader.learner.Descends() {
		epochs.batches = slices.Collect(slices.Chunk(learn.Pick(learn.Indices(grader.run.Data.Len())), grader.run.Descent().Batch))
	}
	if len(rows) > 1 && rows[0].Epoch <= 0 && grader.scoring().isUnchanged(rows[0], state) {
		rows = rows[1:]
	}
	result := Result{Readings: append(slices.Clip(t.Readings), tableparse.Epochs)}
	required := grader.listRequiredFields(t)
	result.Missing = slices.DeleteFunc(slices.Clone(required), func(f quantity.Field) bool { return t.HasColumn[f] })
	if len(result.Missing) == 0 {
		result.Missing = nil
	}
	for k, wrongCount := 0, 0; k < len(rows) && wrongCount <= MaxWrongRows && ctx.Err() == nil; k++ {
		r, before := rows[k], state
		state = epochs.runEpoch(before, nil)
		expected, written := grader.GetValues(state), grader.GetValues(state)
		graded := rowResult{Row: Row{Step: r.Epoch}}
		for _, f := range quantity.Carried {
			if cell := r.Cells[f]; expected[f] != nil && cell.HasBlank() {
				graded.Problems = append(graded.Problems, Problem{Field: f, Expected: expected[f], Cause: CauseBlank})
			} else if expected[f] != nil && !cell.Matches(expected[f]) {
				written[f] = cell.RestoreExact(expected[f])
				graded.Problems = append(graded.Problems, Problem{Field: f, Written: cell.ToVector(), Expected: expected[f]})
			}
		}
		if graded.Problems != nil {
			if last := &graded.Problems[len(graded.Problems)-1]; wrongCount == 0 && !last.Cause.IsBlank() {
				last.Cause = epochs.diagnoseEpoch(before, r)
			}
			wrongCount++
			state = grader.ResumeFrom(state, written)
		}
		grader.addSourceText(&graded, r)
		result.Rows = append(result.Rows, graded.Row)
	}
	if s := grader.run.Setup; s.Given(setup.Epochs) && len(rows) < s.Int(setup.Epochs) && (grader.learner.Descends() || len(state.Assess().Mistakes) > 0) {
		result.Unfinished = &Problem{Field: quantity.End, Cause: NewCause("marking.more-steps", "Count", s.Get(setup.Epochs))}
	} else if !s.Given(setup.Epochs) && !grader.learner.Descends() {
		result.Unfinished = grader.diagnoseEarlyStop([]studentState{{state: state}}, len(rows))
	}
	result.setMaxScore(len(required) * len(rows))
	result.deduct(MissingColumns, len(result.Missing)*len(rows))
	result.deduct(WrongCells, countLostPoints(result.Rows)+len(required)*(len(rows)-len(result.Rows)))
	if result.Unfinished != nil {
		result.deduct(MissingSteps, len(required))
	}
	return result
}

// runEpoch returns the state after one pass through the points in order. If hypothesis is not nil, every step makes its error.
func (grader epochGrader) runEpoch(state learn.State, hypothesis *Hypothesis) learn.State {
	apply := func(pick learn.Pick) {
		before := state
		state = grader.ApplyPick(Transition{Before: before, IsFinished: true}, pick).After
		if hypothesis != nil {
			state = grader.ResumeFrom(state, Simulation{Hypothesis: *hypothesis}.Run(grader.Method, grader.GetValues(before), pick))
		}
	}
	for _, batch := range grader.batches {
		apply(batch)
	}
	for next := 0; grader.batches == nil; {
		mistakes := state.Assess().Mistakes
		index, _ := slices.BinarySearch(mistakes, next)
		if index == len(mistakes) {
			break
		}
		next = mistakes[index] + 1
		apply(learn.Pick{next - 1})
	}
	return state
}

// diagnoseEpoch returns the cause of an error that gives r if it is made at every step. It is zero if there is none.
func (grader epochGrader) diagnoseEpoch(before learn.State, r tableparse.Row) ErrorCause {
	const maxValues = 20_000 // each hypothesis costs an epoch in exact arithmetic
	set := grader.run.Data
	if set.Len()*set.Dim() > maxValues {
		return ErrorCause{}
	}
	for _, hypothesis := range grader.ListHypotheses(before, learn.Indices(set.Len())) {
		if isOfSomePoints := hypothesis.ErrorKind == LeftOut || len(hypothesis.Points) == 1; !isOfSomePoints && grader.scoring().isUnchanged(r, grader.runEpoch(before, &hypothesis)) {
			return hypothesis.Cause
		}
	}
	return ErrorCause{}
}
