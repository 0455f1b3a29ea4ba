package grading

import (
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
)

// A scorer converts graded rows to a score.
type scorer struct{ *Grader }

func (grader *Grader) scoring() scorer { return scorer{grader} }

// countLostPoints counts the problems in rows, except those that only follow from an earlier one.
func countLostPoints(rows []Row) (cells int) {
	for _, r := range rows {
		for _, p := range r.Problems {
			if !p.Cause.IsConsequence() {
				cells++
			}
		}
	}
	return cells
}

// getClosingScore returns the maximum score of SMO's closing row, which only a worksheet requires.
func (grader scorer) getClosingScore() int {
	if grader.worksheetType != StepsWorksheet || !grader.takesPairs() || grader.getLastState().Progress().Status != learn.Converged {
		return 0
	}
	return len(grader.GetValues(grader.getLastState()))
}

// countKeySteps returns the number of steps in the answer key, or written if the run does not terminate.
func (grader scorer) countKeySteps(written int) int {
	if grader.canFinish(grader.run.At(0)) {
		return grader.getLastState().Progress().Updates
	}
	return max(written, 1)
}

// GetMaxScore returns the maximum score: one point for each required cell.
func (grader *Grader) GetMaxScore() int {
	cellCount := len(grader.listRequiredFields(tableparse.Table{}))
	if grader.worksheetType == ModelWorksheet {
		return cellCount
	}
	return grader.scoring().computeMaxScore(cellCount, grader.scoring().countKeySteps(0))
}

func (grader scorer) computeMaxScore(cellCount, steps int) int {
	return max(1, cellCount*steps+grader.getClosingScore())
}

// A Deduction is a reason for lost points. It is a message id.
type Deduction string

// Every point between a Result's Score and its MaxScore has one of these reasons.
const (
	WrongCells     Deduction = "marking.lost-cells"
	MissingColumns Deduction = "marking.lost-columns"
	MissingSteps   Deduction = "marking.lost-steps"
	TooManyErrors  Deduction = "marking.lost-errors"
	UnchangedRows  Deduction = "marking.lost-unchanged"
	NoClosingRow   Deduction = "marking.lost-closing"
)

// Deductions lists the reasons in the order in which they are reported.
var Deductions = []Deduction{WrongCells, TooManyErrors, UnchangedRows, MissingColumns, MissingSteps, NoClosingRow}

func (r *Result) setMaxScore(maxScore int) {
	r.Score, r.MaxScore, r.LostPoints = maxScore, maxScore, map[Deduction]int{}
}

// deduct lowers the score by pointCount, but not below 0.
func (r *Result) deduct(reason Deduction, pointCount int) {
	pointCount = min(pointCount, r.Score)
	r.Score, r.LostPoints[reason] = r.Score-pointCount, r.LostPoints[reason]+pointCount
}

// countErrors counts the separate errors of a row. Cells with the same cause are one error, and a blank is none.
func countErrors(r Row) (errorCount int) {
	var causes []string
	for _, p := range r.Problems {
		if p.Cause.IsConsequence() || p.Cause.IsBlank() || slices.Contains(causes, p.Cause.Kind) {
			continue
		}
		if errorCount++; p.Cause.Kind != "" {
			causes = append(causes, p.Cause.Kind)
		}
	}
	return errorCount
}

// setScore starts from a point for each required cell of the key, and records every deduction.
func (grader scorer) setScore(result *Result, t tableparse.Table) {
	cellCount := len(grader.listRequiredFields(t))
	var steps, others []Row
	errorCount := 0
	for _, r := range result.Rows {
		if errorCount += countErrors(r); r.Pick != nil {
			steps = append(steps, r)
		} else {
			others = append(others, r)
		}
	}
	keyStepCount := grader.countKeySteps(len(steps))
	if result.setMaxScore(grader.computeMaxScore(cellCount, keyStepCount)); result.IsCorrect() {
		return
	}
	countedSteps, rowScore := steps[:min(keyStepCount, len(steps))], cellCount-len(result.Missing)
	result.deduct(MissingColumns, len(result.Missing)*keyStepCount)
	hasVoidRow, isPreviousVoid := false, false
	for _, r := range countedSteps {
		lostCount := min(rowScore, countLostPoints([]Row{r}))
		result.deduct(WrongCells, lostCount)
		// Some cells of any row are right by chance, or because they follow from a wrong one.
		switch {
		case countErrors(r) > max(1, cellCount/4):
			result.deduct(TooManyErrors, rowScore-lostCount)
		case slices.ContainsFunc(r.Problems, isAfterEnd), r.isUnchanged && (isPreviousVoid || slices.ContainsFunc(r.Problems, isInUpdate) && (errorCount > 1 || result.Unfinished != nil)):
			result.deduct(UnchangedRows, rowScore-lostCount)
		default:
			isPreviousVoid = false
			continue
		}
		hasVoidRow, isPreviousVoid = true, true
	}
	// An error that shortens the run earns the steps that it saves, so that it costs only its own cell.
	isComplete := result.Unfinished == nil && !hasVoidRow
	if !isComplete || hasShortcut(result.Rows) {
		result.deduct(MissingSteps, (keyStepCount-len(countedSteps))*rowScore)
	}
	if closingScore := grader.getClosingScore(); !isComplete && closingScore > 0 {
		result.deduct(NoClosingRow, closingScore)
	} else {
		result.deduct(WrongCells, countLostPoints(others))
	}
	result.deduct(WrongCells, min(1, countLostPoints(steps[len(countedSteps):])))
	if result.Score == result.MaxScore { // only a right table has every point
		result.deduct(MissingSteps, 1)
	}
}

func isAfterEnd(p Problem) bool { return p.Cause.Kind == "marking.too-long" }

func isInUpdate(p Problem) bool { return p.Field != quantity.Mistakes && p.Field != quantity.Pocket }

// isUnchanged reports whether r repeats the model of state. Where there is an α, only that counts.
func (grader scorer) isUnchanged(r tableparse.Row, state learn.State) bool {
	model, fields := grader.GetValues(state), quantity.Carried
	if grader.learner.KeepsAlpha && !r.Cells[quantity.Alpha].IsBlank() {
		fields = []quantity.Field{quantity.Alpha}
	}
	return !slices.ContainsFunc(fields, func(f quantity.Field) bool { return model[f] != nil && !r.Cells[f].Matches(model[f]) })
}

// hasShortcut reports whether rows have another start, a pick against the rules, or several wrong numbers without a known cause.
func hasShortcut(rows []Row) bool {
	unexplainedCount := 0
	for _, r := range rows {
		for _, p := range r.Problems {
			if p.Field == quantity.Picked && p.Written != nil || r.Step == 0 {
				return true
			}
			for k := 0; k < min(len(p.Written), len(p.Expected)) && p.Cause.Kind == "" && !p.Field.IsPoints(); k++ {
				if !expression.AreEqual(p.Written[k], p.Expected[k]) {
					unexplainedCount++
				}
			}
		}
	}
	return unexplainedCount > 1
}
