package grading

import (
	"cmp"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
	"hyperplane/learn/setup"
)

// A rowContext is the position of a row in its table, with the state before it.
type rowContext struct {
	studentState
	Transition
	table          *tableparse.Table
	requiredFields []quantity.Field
	step           int
	isLastRow      bool
	skipDiagnosis  bool // problems get no cause
}

// gradeRow grades r from the one state in position.
func (grader *Grader) gradeRow(position rowContext, r tableparse.Row) rowResult {
	var a rowResult
	switch {
	case r.IsOpenEnded:
		a.next = []studentState{position.studentState}
	case position.table.HasReading(tableparse.Visits) && len(r.Picked.Indices) == 1:
		a = grader.visits().gradeVisit(position, r)
	case r.Picked.HasPoints():
		a = grader.gradePickedRow(position, r)
	default:
		a = grader.gradeUnpickedRow(position, r)
	}
	if pick := append(slices.Clip(a.Pick), r.Picked.Indices...); grader.takesOnePoint() && len(pick) > 0 && len(a.Pick) <= 1 {
		grader.visits().gradePoint(&a, position, r, pick[0])
	}
	grader.gradeModelBefore(&a, position, r)
	grader.gradeObjective(&a, r)
	if r.Mistakes.IsGiven && r.AreMistakesBefore {
		grader.gradeMistakes(&a, []studentState{position.studentState}, r.Mistakes)
	} else if r.Mistakes.IsGiven {
		grader.gradeMistakes(&a, a.next, r.Mistakes)
	}
	if r.Equation != nil && !grader.matchesEquation(a.next, r.Equation) {
		model := a.next[0].state.Model()
		a.Problems = append(a.Problems, Problem{
			Field: quantity.Equation, Written: r.Equation.Coefficients, Expected: append(slices.Clone(model.W), model.B), Cause: NewCause("marking.other-equation"),
		})
	}
	if !r.IsOpenEnded {
		grader.gradeBlanks(&a, position, r)
	}
	return a
}

func (grader *Grader) compareRow(position rowContext, r tableparse.Row, step SolverStep) rowResult {
	if grader.takesPairs() {
		step = grader.getOptimizer().AdjustForNoise(step, r.Cells)
	}
	c := newComparison(grader.Method, position.studentState, step, position.table.Unit)
	c.skipDiagnosis, c.requiredFields, c.isStrict = position.skipDiagnosis, position.requiredFields, grader.worksheetType != ""
	return c.gradeCells(r.Cells)
}

func (grader *Grader) gradePickedRow(position rowContext, r tableparse.Row) rowResult {
	pick := grader.resolvePick(position.Transition, r.Picked)
	if len(pick) == 0 {
		return grader.gradeUnpickedRow(position, r)
	}
	a := grader.compareRow(position, r, grader.ApplyPick(position.Transition, pick))
	remark := grader.checkPickWithRounding(position, pick)
	if remark == nil {
		return a
	}
	if remark.Expected == nil { // the run was over, and stays so
		return rowResult{Row{Pick: pick, Problems: []Problem{*remark}}, append([]studentState{position.studentState}, a.next...)}
	}
	if len(a.Problems) > 0 && !position.skipDiagnosis { // the numbers may be right for what should have been picked
		position.skipDiagnosis = true
		if idle := grader.compareRow(position, r, SolverStep{After: position.state, Expected: grader.GetValues(position.state)}); len(idle.Problems) == 0 {
			a = idle
		} else if other := grader.inferPick(position, r); len(other.Problems) == 0 {
			a = other
		}
	}
	a.Pick, a.Problems = pick, slices.Insert(a.Problems, 0, *remark)
	return a
}

// resolvePick returns the points that a cell means: "all" and a whole slice of rows stand for the mistakes among them.
func (grader *Grader) resolvePick(t Transition, p tableparse.PointList) learn.Pick {
	s := t.Before
	if own := t.GetSolverPick(); len(own) == 1 && slices.Contains(p.Candidates, own[0]) {
		return own
	}
	if p.IsAll && grader.learner.Descends() {
		return learn.Indices(grader.run.Data.Len())
	} else if p.IsAll {
		return s.Assess().Mistakes
	}
	if resolver, isResolver := grader.Method.(PickResolver); isResolver {
		return resolver.ResolvePick(s, p.Indices)
	}
	return p.Indices
}

func (grader *Grader) gradeUnpickedRow(position rowContext, r tableparse.Row) rowResult {
	resting := grader.compareRow(position, r, grader.ApplyNoPick(position.Transition, r.Cells))
	switch {
	case position.IsFinished && (len(resting.Problems) == 0 || r.Picked.IsGiven || grader.takesPairs()):
		return resting
	case position.IsFinished:
		return rowResult{Row{Problems: []Problem{{Field: quantity.Picked, Cause: NewCause("marking.too-long")}}}, append([]studentState{position.studentState}, resting.next...)}
	}
	a := grader.inferPick(position, r)
	if len(a.Problems) == 0 {
		return a
	}
	// A row that claims the end too soon is left to diagnoseEarlyStop.
	if (position.isLastRow || r.Picked.IsGiven) && grader.changesNothing(r, resting) && r.Faults == nil {
		return rowResult{next: resting.next}
	}
	return a
}

// changesNothing reports whether a row repeats the one before, or parses a new b off SMO's old α.
func (grader *Grader) changesNothing(r tableparse.Row, resting rowResult) bool {
	closes := grader.takesPairs() && (r.Picked.IsGiven || !r.Cells[quantity.Alpha].IsBlank()) && r.Cells[quantity.Ei].IsBlank()
	return !slices.ContainsFunc(resting.Problems, func(p Problem) bool { return p.Field != quantity.B || !closes })
}

// Bounds on the search for a pick that was not written: those tried, and the closest of them whose errors are tried too.
// Trying a pick scores every point, so fewer are tried on large data.
const maxPicks, maxDiagnosedPicks, maxScores = 1000, 30, 50_000

// inferPick finds the pick that best explains a row's numbers.
func (grader *Grader) inferPick(position rowContext, r tableparse.Row) rowResult {
	own, quickPosition := grader.getExpectedPick(position.Transition, position.step), position
	quickPosition.skipDiagnosis = true
	best := grader.compareRow(quickPosition, r, grader.ApplyPick(position.Transition, own))
	closest, minProblemCount, tried := []learn.Pick{own}, len(best.Problems), 0
	if minProblemCount == 0 {
		return best
	}
	var illegal *rowResult
	for pick := range grader.ListCandidatePicks(position.state, r.Cells) {
		tried++
		if tried > min(maxPicks, maxScores/grader.run.Data.Len()) {
			break
		}
		a := grader.compareRow(quickPosition, r, grader.ApplyPick(position.Transition, pick))
		if len(a.Problems) > minProblemCount {
			continue
		}
		// An illegal pick counts only if its numbers are right, since two errors at once would be a guess.
		switch remark := grader.checkPickWithRounding(position, pick); {
		case remark == nil && len(a.Problems) == 0:
			return a
		case remark == nil && len(a.Problems) < minProblemCount:
			closest, minProblemCount = []learn.Pick{pick, own}, len(a.Problems)
		case remark == nil && len(closest) < maxDiagnosedPicks:
			closest = append(closest, pick)
		case len(a.Problems) == 0 && illegal == nil:
			a.Problems, illegal = []Problem{*remark}, &a
		}
	}
	if position.skipDiagnosis {
		return best
	}
	var attempts []rowResult
	for _, pick := range closest {
		attempts = append(attempts, grader.compareRow(position, r, grader.ApplyPick(position.Transition, pick)))
	}
	if illegal != nil {
		attempts = append(attempts, *illegal)
	}
	return slices.MinFunc(attempts, func(a, b rowResult) int {
		return cmp.Or(a.countUnexplained()-b.countUnexplained(), len(a.Problems)-len(b.Problems))
	})
}

// getExpectedPick returns the pick that the flags lead to.
func (grader *Grader) getExpectedPick(t Transition, step int) learn.Pick {
	if given := grader.run.Picks()[step]; given != nil {
		return given
	}
	return t.GetSolverPick()
}

// checkPickWithRounding is checkPick, except that it accepts a pick that is valid for the student's rounded values.
func (grader *Grader) checkPickWithRounding(position rowContext, pick learn.Pick) *Problem {
	p := grader.checkPick(position.Transition, position.step, pick)
	if p != nil && position.carried != nil && p.Expected != nil && grader.checkPick(grader.GetTransition(grader.ResumeFrom(position.state, position.carried)), position.step, pick) == nil {
		return nil
	}
	return p
}

func (grader *Grader) checkPick(t Transition, step int, pick learn.Pick) *Problem {
	// A student who takes the given pick after an error has done as asked.
	if given := grader.run.Picks()[step]; AreSetsEqual(pick, t.GetSolverPick()) && given == nil || AreSetsEqual(pick, given) {
		return nil
	}
	s, own := t.Before, grader.getExpectedPick(t, step)
	p := &Problem{Field: quantity.Picked, Written: NumberPoints(pick)}
	if t.IsFinished {
		p.Cause = NewCause("marking.too-long")
		return p
	}
	given := grader.run.Picks()[step] != nil
	p.Cause, p.Expected = grader.ValidatePick(s, pick), NumberPoints(own)
	switch flag := grader.getOrderFlag(); {
	case p.Cause.Kind != "":
	case given:
		p.Cause = NewCause("marking.other-order", "Flag", "--picks", "Own", FormatPoints(own))
	case flag == "":
		return nil
	case grader.learner.Family == setup.Perceptrons && AreAllOnBoundary(s.Assess(), SubtractPoints(own, pick)):
		p.Cause = NewCause("marking.on-line", "Points", FormatPoints(SubtractPoints(own, pick)))
	default:
		p.Cause = NewCause("marking.other-order", "Flag", flag, "Own", FormatPoints(own))
	}
	return p
}

func areMistakes(s learn.State, pick learn.Pick) bool {
	return len(SubtractPoints(pick, s.Assess().Mistakes)) == 0
}

// getOrderFlag returns the flag that leaves no choice of pick, if one was given. Nobody can follow an unnamed seed.
func (grader *Grader) getOrderFlag() string {
	s := grader.run.Setup
	for _, key := range []setup.Key{setup.Order, setup.Pairs} {
		if value := s.Get(key); s.Given(key) && (!setup.IsRandom(value) || s.Given(setup.Seed)) {
			return "--" + key.Name + " " + value
		}
	}
	return ""
}

// gradeMistakes checks the list of misclassified points, or their count, against the row's own model.
func (grader *Grader) gradeMistakes(a *rowResult, lines []studentState, written tableparse.PointList) {
	for _, l := range lines {
		for _, s := range grader.listSolverStates(l) {
			mistakes := s.Assess().Mistakes
			if written.IsAll && len(mistakes) == grader.run.Data.Len() || written.IsBareNumber && grader.worksheetType == "" && written.Indices[0]+1 == len(mistakes) || !written.IsAll && AreSetsEqual(written.Indices, mistakes) {
				return
			}
		}
	}
	standing := lines[0].state.Assess()
	p := Problem{Field: quantity.Mistakes, Written: NumberPoints(written.Indices), Expected: NumberPoints(standing.Mistakes)}
	if missed := SubtractPoints(standing.Mistakes, written.Indices); AreAllOnBoundary(standing, missed) && len(missed)+len(written.Indices) == len(standing.Mistakes) {
		p.Cause = NewCause("marking.on-line", "Points", FormatPoints(missed))
	}
	a.Problems = append(a.Problems, p)
}

// matchesEquation reports whether an equation is that of the row's own model.
func (grader *Grader) matchesEquation(lines []studentState, e *tableparse.LinearEquation) bool {
	return slices.ContainsFunc(lines, func(l studentState) bool {
		model := l.state.Model()
		return model.W == nil || e.MatchesModel(model) || l.carried != nil && e.MatchesModel(learn.Model{W: l.carried[quantity.W], B: l.carried[quantity.B][0]})
	})
}
