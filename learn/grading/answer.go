package grading

import (
	"context"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
	"hyperplane/learn/setup"
)

// isAnswer reports whether a table can only be, or may be, an answer without steps.
func (grader *Grader) isAnswer(t tableparse.Table) (surely, maybe bool) {
	working := slices.ContainsFunc(quantity.Numeric, func(f quantity.Field) bool { return t.HasColumn[f] && !slices.Contains(quantity.Carried, f) })
	maybe = grader.takesPairs() && grader.worksheetType == "" && len(t.Rows) == 1 && !t.HasColumn[quantity.Picked] && !t.HasColumn[quantity.StepNumber] && !working && !grader.run.Setup.Given(setup.MaxSteps)
	return grader.worksheetType == ModelWorksheet || maybe && (t.HasColumn[quantity.Support] || t.HasColumn[quantity.Width] || t.HasColumn[quantity.HalfWidth] || t.HasColumn[quantity.Margin] || !t.HasColumn[quantity.Alpha]), maybe
}

// gradeAnswer grades every row against the optimum, though there is seldom more than one.
func (grader *Grader) gradeAnswer(ctx context.Context, t tableparse.Table) (Result, error) {
	state := grader.getLastState()
	if state.Progress().Status != learn.Converged {
		return Result{}, learn.Fail("marking.no-optimum")
	}
	optimum, model := grader.getOptimizer().GetOptimum(state), state.Model()
	result := Result{Readings: append(slices.Clip(t.Readings), tableparse.FinalModel)}
	required := grader.listRequiredFields(t)
	for _, f := range required {
		if !t.HasColumn[f] && (f != quantity.Width || !t.HasColumn[quantity.HalfWidth] && !t.HasColumn[quantity.Margin]) {
			result.Missing = append(result.Missing, f)
		}
	}
	for _, r := range t.Rows {
		widthProblems, readings := optimum.GradeWidths(r, required)
		a := rowResult{Row: Row{Problems: slices.Concat(optimum.GradeModel(r, required), optimum.GradeSupport(ctx, r, required), widthProblems)}}
		if w, b := r.Cells[quantity.W], r.Cells[quantity.B]; len(a.Problems) > 0 && !w.IsBlank() && !w.HasBlank() && !b.IsBlank() &&
			grader.isApproximateOptimum(learn.Model{W: w.ToVector(), B: b[0].Number}) {
			a.Problems = slices.DeleteFunc(a.Problems, func(p Problem) bool { return p.Field == quantity.W || p.Field == quantity.B || p.Cause.IsConsequence() })
			readings = append(readings, tableparse.Approximate)
		}
		result.Readings = append(result.Readings, readings...)
		if r.Equation != nil && model.W != nil && !r.Equation.MatchesModel(model) && len(a.Problems) == 0 {
			a.Problems = append(a.Problems, Problem{Field: quantity.Equation, Written: r.Equation.Coefficients, Expected: append(slices.Clone(model.W), model.B)})
		}
		grader.addSourceText(&a, r)
		result.Rows = append(result.Rows, a.Row)
	}
	result.setMaxScore(len(required))
	result.deduct(MissingColumns, len(result.Missing))
	result.deduct(WrongCells, countLostPoints(result.Rows))
	for _, r := range result.Rows {
		if countErrors(r) > 1 { // a cell that follows from a guess earns nothing
			result.deduct(TooManyErrors, result.Score)
		}
	}
	return result, nil
}

// isApproximateOptimum reports whether the run is an SVM with an explicit tolerance, and model is within it.
func (grader *Grader) isApproximateOptimum(model learn.Model) bool {
	return grader.takesPairs() && grader.run.Setup.Given(setup.Tol) && grader.getLastState().Progress().Status == learn.Converged &&
		grader.getOptimizer().GetOptimum(grader.getLastState()).IsWithinTolerance(model)
}
