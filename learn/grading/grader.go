package grading

import (
	"cmp"
	"context"
	"math"
	"strconv"
	"sync"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
	"hyperplane/learn/setup"
)

// A Grader grades any number of tables against one run. It is safe to share between goroutines.
type Grader struct {
	Method
	run               *setup.Run
	learner           setup.Learner
	worksheetType     WorksheetType
	visitCount        int // the rows that a worksheet of visits asks for, the last clean pass among them
	parser            *tableparse.Parser
	newMethod         func(*setup.Run) Method
	getLastState      func() learn.State // of the solver's own run
	conventionGraders sync.Map           // the graders of other conventions, by their flags
}

// NewGrader returns a grader for the run. Aliases are second names for the features, such as translations.
func NewGrader(ctx context.Context, run *setup.Run, worksheetType WorksheetType, aliases []string, newMethod func(*setup.Run) Method) *Grader {
	visits := 0
	if run.Setup.Learner().Visits && worksheetType == StepsWorksheet {
		visits = run.At(learn.End).Progress().Step
	}
	run = convertToUpdates(ctx, run)
	grader := &Grader{visitCount: visits, Method: newMethod(run), newMethod: newMethod, run: run, learner: run.Setup.Learner(), worksheetType: worksheetType}
	grader.parser = tableparse.NewParser(tableparse.Options{
		Set: run.Data, Learner: grader.learner, FeatureAliases: aliases, IsWorksheet: worksheetType != "", IsStepsWorksheet: worksheetType == StepsWorksheet,
		AllowsRepeats: grader.learner.Descends() && run.Setup.Get(setup.Order) == "random",
		IsJointStep: func(step int, pick learn.Pick) bool {
			return step >= 1 && grader.getOptimizer().IsJointStep(run.At(step), pick)
		},
	})
	grader.getLastState = sync.OnceValue(func() learn.State {
		last, _ := run.Seek(ctx, learn.ByUpdates, learn.End)
		return last
	})
	return grader
}

// convertToUpdates returns a run whose steps are its updates. A table of visits is one of the ways to write that down.
func convertToUpdates(ctx context.Context, run *setup.Run) *setup.Run {
	if !run.Setup.Learner().Visits {
		return run
	}
	s := run.Setup.Without(setup.Steps).Must(setup.Order, run.Setup.Get(setup.Order))
	if s.Given(setup.MaxSteps) {
		last, _ := run.Seek(ctx, learn.ByUpdates, learn.End)
		s = s.Must(setup.MaxSteps, strconv.Itoa(max(1, last.Progress().Updates)))
	}
	updates, _ := s.Start(ctx, run.Data) // it fails only if ctx has ended
	return cmp.Or(updates, run)
}

// getOptimizer may be called only if the learner takes pairs.
func (grader *Grader) getOptimizer() Optimizer { return grader.Method.(Optimizer) }

func (grader *Grader) takesPairs() bool { return grader.learner.Takes == setup.OnePair }

func (grader *Grader) takesOnePoint() bool { return grader.learner.TakesOne() }

// GradeTable grades the table in cells. It returns an error if cells hold no table.
func (grader *Grader) GradeTable(ctx context.Context, cells [][]string) (Result, error) {
	tables, err := grader.parser.Parse(cells)
	if err != nil {
		return Result{}, err
	}
	t := tables[0]
	var result Result
	surely, maybe := grader.isAnswer(t)
	if grader.hasEpochRows(t) {
		result = grader.gradeEpochs(ctx, t)
		for k := 1; k < len(tables) && !result.IsCorrect(); k++ {
			if other := grader.gradeEpochs(ctx, tables[k]); other.Score > result.Score {
				result = other
			}
		}
	}
	// Some courses call each update an epoch.
	if !surely && (result.Rows == nil || !result.IsCorrect() && len(t.Rows) <= MaxHandRows) {
		if steps := grader.gradeSteps(ctx, tables); result.Rows == nil || len(steps.ListWrongSteps()) < len(result.ListWrongSteps()) || steps.IsCorrect() {
			result = steps
		}
	}
	// One row of α and b may be a first step or the answer.
	for k := 0; k < len(tables) && (surely || maybe) && (result.Rows == nil || !result.IsCorrect()); k++ {
		answer, err := grader.gradeAnswer(ctx, tables[k])
		if err != nil && surely {
			return Result{}, err
		} else if err == nil && (result.Rows == nil || countLostPoints(answer.Rows) <= countLostPoints(result.Rows) && answer.Score > 0) {
			result = answer
		}
	}
	result.IsWorksheet = grader.worksheetType != ""
	result.Ignored, result.Remarks, result.Fractions = t.IgnoredHeadings, t.Remarks, t.HasFractions
	return result, ctx.Err()
}

// Accepts reports whether cells hold a table of steps that is wholly correct. It diagnoses nothing.
func (grader *Grader) Accepts(ctx context.Context, cells [][]string) bool {
	tables, err := grader.parser.Parse(cells)
	if err != nil {
		return false
	}
	_, correct := grader.measureProgress(ctx, grader.parser.ListReadings(tables))
	return correct
}

// MaxHandRows is the greatest length of a table that is taken for a hand calculation. A longer one is a program's log.
const MaxHandRows = 20

// MaxWrongRows is the number of wrong rows after which grading stops, since each holds two states of the run.
const MaxWrongRows = 1000

// gradeSteps grades every reading of tables, and returns the result with the fewest wrong rows.
func (grader *Grader) gradeSteps(ctx context.Context, tables []tableparse.Table) Result {
	var best Result
	readings := grader.parser.ListReadings(tables)
	chosen, likely, minFaultCount := readings[0], readings, math.MaxInt
	for _, reading := range readings {
		// Half a point for stopping early lets a reading that finishes win a tie.
		result := grader.gradeTable(ctx, reading, min(minFaultCount/2+1, MaxWrongRows+1), false)
		faults := 2 * len(result.ListWrongSteps())
		if result.Unfinished != nil {
			faults++
		}
		// Where nearly every row is wrong, an unusual reading wins only by chance.
		better := faults < minFaultCount || faults == minFaultCount && reading.HasReading(tableparse.Visits) && !chosen.HasReading(tableparse.Visits) && countLostPoints(result.Rows) < countLostPoints(best.Rows)
		if better && (minFaultCount == math.MaxInt || 3*len(result.ListWrongSteps()) <= 2*len(result.Rows)) {
			best, chosen, minFaultCount = result, reading, faults
			if faults < len(result.Rows) {
				likely = []tableparse.Table{reading}
			}
		}
		if minFaultCount == 0 {
			break
		}
	}
	for _, f := range grader.listRequiredFields(chosen) {
		if !chosen.HasColumn[f] {
			best.Missing = append(best.Missing, f)
		}
	}
	// A worksheet has fixed the conventions, and no flag makes up for a missing column.
	if minFaultCount > 0 && grader.worksheetType == "" && best.Missing == nil {
		best.Convention = grader.conventions().findConvention(ctx, likely)
	}
	best.Readings = chosen.Readings
	grader.scoring().setScore(&best, chosen)
	return best
}

// maxStudentStates limits the alternative studentStates that are carried to the next row.
const maxStudentStates = 4

// gradeTable grades one reading of a table. It returns after maxWrongRows wrong rows. If skipDiagnosis is true, no Problem has a cause.
func (grader *Grader) gradeTable(ctx context.Context, t tableparse.Table, maxWrongRows int, skipDiagnosis bool) Result {
	var result Result
	start, rows := grader.splitStart(t)
	first := grader.gradeStart(start)
	grader.addSourceText(&first, start)
	if len(first.Problems) > 0 || len(rows) == 0 {
		result.Rows = append(result.Rows, first.Row)
	}
	position := rowContext{table: &t, requiredFields: grader.listRequiredFields(t), step: 1, skipDiagnosis: skipDiagnosis}
	lines, last, visited, number := first.next, first.Row, grader.run.Setup.FirstPoint()-1, 0
	kept := pocket{mistakes: math.MaxInt}
	if t.HasColumn[quantity.Pocket] {
		kept.mistakes = len(lines[0].state.Assess().Mistakes)
	}
	for k, r := range rows {
		maxWrongRows -= min(1, len(last.Problems))
		if maxWrongRows <= 0 || ctx.Err() != nil {
			return result
		}
		if t.HasReading(tableparse.Visits) && len(r.Picked.Indices) <= 1 && (r.Picked.HasPoints() || !t.HasColumn[quantity.Picked]) {
			visited = grader.visits().findVisitedPoint(r, visited)
			r.IsPickInferred, r.Picked.Indices, r.Picked.Candidates = !r.Picked.HasPoints(), learn.Pick{visited}, nil
		}
		position.isLastRow = k == len(rows)-1
		best := grader.gradeFromEachState(lines, position, r)
		best.isUnchanged = !skipDiagnosis && grader.scoring().isUnchanged(r, lines[0].state)
		if best.Pick != nil {
			position.step++
			if grader.run.Setup.Get(setup.Order) == "restart" {
				visited = -1
			}
		}
		if t.HasColumn[quantity.Pocket] && !r.IsOpenEnded {
			grader.gradePocket(&best, r, &kept, position.step-1)
		}
		grader.addSourceText(&best, r)
		if r.IsOpenEnded && len(best.Problems) == 0 && len(result.Rows) > 0 {
			break
		}
		number = max(number+1, r.Step) // numbers that repeat, as epochs do, would not tell the rows apart
		best.Step = number
		lines, last = best.next[:min(len(best.next), maxStudentStates)], best.Row
		result.Rows = append(result.Rows, last)
	}
	if skipDiagnosis && len(last.Problems) > 0 {
		return result
	}
	result.Unfinished = grader.diagnoseEarlyStop(lines, position.step-1)
	switch {
	case result.Unfinished == nil && len(rows) < grader.visitCount && countLostPoints(result.Rows) == 0:
		result.Unfinished = &Problem{Field: quantity.End, Cause: NewCause("marking.more-steps", "Count", strconv.Itoa(grader.visitCount))}
	case result.Unfinished != nil || last.Pick == nil:
	case grader.scoring().getClosingScore() > 0:
		result.Unfinished = &Problem{Field: quantity.End, Cause: NewCause("marking.no-closing")}
	default:
		result.Advice = grader.getClosingAdvice(lines[0].state)
	}
	return result
}

// gradeFromEachState grades r from each alternative state, and returns the result with the fewest problems.
func (grader *Grader) gradeFromEachState(lines []studentState, position rowContext, r tableparse.Row) (best rowResult) {
	for n, from := range lines {
		position.studentState, position.Transition = from, grader.GetTransition(from.state)
		a := grader.gradeRow(position, r)
		if n == 0 || len(a.Problems) < len(best.Problems) {
			best = a
		} else if len(a.Problems) == 0 {
			best.next = append(best.next, a.next...)
		}
	}
	return best
}

// splitStart separates row 0, if the table has one, from the steps.
func (grader *Grader) splitStart(t tableparse.Table) (start tableparse.Row, steps []tableparse.Row) {
	start, steps = t.Rows[0], t.Rows[1:]
	unmoved := len(grader.gradeStart(start).Problems) == 0
	switch {
	case t.HasReading(tableparse.BeforeStep):
	case start.Picked.HasPoints():
		return tableparse.Row{}, t.Rows
	case start.Step == 0, start.Picked.IsGiven && start.Step < 0:
	case !unmoved || start.Step > 0 && grader.firstStepStays():
		return tableparse.Row{}, t.Rows
	}
	return start, steps
}

func (grader *Grader) firstStepStays() bool {
	return haveEqualModels(grader.GetValues(grader.run.At(0)), grader.GetValues(grader.run.At(1)))
}

func (grader *Grader) gradeStart(r tableparse.Row) rowResult {
	state := grader.run.At(0)
	right, written := grader.GetValues(state), FieldValues{}
	var a rowResult
	for _, f := range quantity.Carried {
		written[f] = right[f]
		if right[f] != nil && !r.Cells[f].Matches(right[f]) {
			written[f] = r.Cells[f].RestoreExact(right[f])
			a.Problems = append(a.Problems, Problem{Field: f, Written: written[f], Expected: right[f], Cause: NewCause("marking.other-start")})
		}
	}
	if len(a.Problems) > 0 {
		a.next = append(a.next, studentState{state: grader.ResumeFrom(state, written)})
	}
	a.next = append(a.next, studentState{state: state})
	grader.gradeObjective(&a, r)
	if r.Mistakes.HasPoints() && !r.AreMistakesBefore {
		grader.gradeMistakes(&a, a.next, r.Mistakes)
	}
	return a
}

// listSolverStates returns the exact state and, if the student rounded, the one that the rounded numbers give.
func (grader *Grader) listSolverStates(l studentState) []learn.State {
	if l.carried == nil {
		return []learn.State{l.state}
	}
	return []learn.State{l.state, grader.ResumeFrom(l.state, l.carried)}
}

// diagnoseEarlyStop returns a Problem if the run is not finished after the given number of steps, or else nil.
func (grader *Grader) diagnoseEarlyStop(lines []studentState, steps int) *Problem {
	for _, l := range lines {
		for _, s := range grader.listSolverStates(l) {
			if grader.GetTransition(s).IsFinished || s.Progress().Status == learn.Cycling {
				return nil
			}
		}
	}
	state := lines[0].state
	if steps > 0 && (!grader.canFinish(state) || grader.isApproximateOptimum(state.Model())) {
		return nil
	}
	pick := grader.GetTransition(state).GetSolverPick()
	p := &Problem{Field: quantity.End, Expected: NumberPoints(pick), Cause: NewCause("marking.not-optimal", "Pair", FormatPoints(pick))}
	if standing := state.Assess(); grader.learner.Descends() {
		p.Cause = NewCause("marking.more-steps", "Count", strconv.Itoa(grader.getLastState().Progress().Step))
	} else if !grader.takesPairs() && AreAllOnBoundary(standing, standing.Mistakes) {
		p.Cause = NewCause("marking.on-line", "Points", FormatPoints(standing.Mistakes))
	} else if !grader.takesPairs() {
		p.Cause = NewCause("marking.stops-early", "Points", FormatPoints(standing.Mistakes))
	}
	return p
}

// canFinish reports whether a table that has come to s has an end to reach: convergence, a limit,
// or a short cycle that lies ahead on the solver's own path.
func (grader *Grader) canFinish(s learn.State) bool {
	const maxManualSteps = 12
	if grader.run.Setup.Given(setup.MaxSteps) || grader.run.Setup.Given(setup.Epochs) {
		return true
	} else if grader.learner.Descends() {
		return false // the default number of epochs is too large for a table
	}
	if grader.takesPairs() || grader.getLastState().Progress().Status == learn.Converged {
		return true
	}
	step, end := s.Progress().Step, grader.getLastState().Progress().Step
	return end <= maxManualSteps && step < end && haveEqualModels(grader.GetValues(s), grader.GetValues(grader.run.At(step)))
}

// getClosingAdvice returns a cause if the b of the last SMO pair differs from the b of the closing step.
func (grader *Grader) getClosingAdvice(s learn.State) ErrorCause {
	if b := grader.ApplyNoPick(grader.GetTransition(s), nil).Expected[quantity.B][0]; !(expression.Value{Number: s.Model().B, Unit: 1e-4}).Matches(b) {
		return NewCause("marking.closing-advice", "B", b.Brief())
	}
	return ErrorCause{}
}
