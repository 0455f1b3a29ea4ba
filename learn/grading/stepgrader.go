package grading

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
)

// A Question is a field, and its point if it is a property of one.
type Question struct {
	Field quantity.Field
	Point int
}

// An Answer is what was typed for a question.
type Answer struct {
	Question
	numbers expression.Values
	points  tableparse.PointList
}

// Values returns the numbers, or the points counted from 1.
func (a Answer) Values() learn.Vector {
	if a.Field.IsPoints() {
		return NumberPoints(a.points.Indices)
	}
	return a.numbers.ToVector()
}

// Points returns those that were named.
func (a Answer) Points() learn.Pick { return a.points.Indices }

// String formats the answer as a cell of a table.
func (a Answer) String() string {
	switch {
	case a.Field.IsPoints():
		return FormatPointsCell(a.Points())
	case a.numbers[0] == expression.Infinity:
		return "inf"
	case a.Field.IsScalar():
		return a.Values().Join("")
	}
	return "(" + a.Values().Join(", ") + ")"
}

// FormatPointsCell formats some points, or none, as a cell of a table.
func FormatPointsCell(pick learn.Pick) string { return cmp.Or(strings.Join(pick.Names(), ", "), "-") }

// ParseAnswer parses an answer, without grading it.
func (grader *Grader) ParseAnswer(q Question, text string) (a Answer, err error) {
	a.Question = q
	if q.Field.IsPoints() {
		a.points, err = grader.parser.ParsePoints(text)
		if a.points.IsAll {
			a.points = tableparse.PointList{IsGiven: true, Indices: learn.Indices(grader.run.Data.Len())}
		}
		if err == nil && (!a.points.IsGiven || q.Field == quantity.Picked && (!a.points.HasPoints() || grader.takesPairs() && len(a.points.Indices) != 2)) {
			err = learn.Fail("marking.type-points")
		}
		return a, err
	}
	if q.Field.IsScalar() && expression.AccountingPattern.MatchString(strings.TrimSpace(text)) {
		return a, learn.Fail("marking.bracketed")
	}
	count := max(1, map[quantity.Field]int{quantity.W: grader.run.Data.Dim(), quantity.Alpha: grader.run.Data.Len()}[q.Field])
	a.numbers, err = expression.Parse(text, count)
	for k, e := range a.numbers {
		if !e.Number.Exact() && e != expression.Infinity { // a table cannot hold a root
			a.numbers[k] = expression.RoundResult(e.Number)
		}
	}
	answerTolerance.Apply(a.numbers)
	if err == nil && (a.numbers.HasBlank() || q.Field != quantity.High && slices.Contains(a.numbers, expression.Infinity)) {
		err = learn.Fail("marking.type-number")
	}
	return a, err
}

// answerTolerance applies to a single answer, where one decimal would let errors pass as rounding.
var answerTolerance = expression.Tolerance{MaxUnit: expression.DefaultUnit}

// A StepGrader is a step, or a question about a model, that is graded an answer at a time.
type StepGrader struct {
	*Grader
	Before     learn.State
	transition Transition
	solverStep SolverStep                           // once the pick is known
	cells      map[quantity.Field]expression.Values // the right answers so far, as they were written
}

// GetStateAt returns the state that the grader's own run has after the given number of updates.
func (grader *Grader) GetStateAt(updates int) learn.State { return grader.run.At(updates) }

// BeginStep starts on the step after a state, with the solver's own pick until another is accepted.
func (grader *Grader) BeginStep(before learn.State) *StepGrader {
	w := &StepGrader{Grader: grader, Before: before, transition: grader.GetTransition(before), cells: map[quantity.Field]expression.Values{}}
	if w.transition.IsFinished {
		w.solverStep = grader.ApplyNoPick(w.transition, nil)
	} else {
		w.solverStep = grader.ApplyPick(w.transition, grader.getExpectedPick(w.transition, before.Progress().Step+1))
	}
	return w
}

// Pick returns the points of the step, or nil if the run is over.
func (w *StepGrader) Pick() learn.Pick { return w.solverStep.Pick }

// After returns the state that the step leads to.
func (w *StepGrader) After() learn.State { return w.solverStep.After }

// IsPickPrescribed reports whether the flags name the pick.
func (w *StepGrader) IsPickPrescribed() bool { return w.run.Picks()[w.Before.Progress().Step+1] != nil }

// Expected returns a right answer, or nil if the question does not arise.
func (w *StepGrader) Expected(q Question) learn.Vector {
	switch q.Field {
	case quantity.Picked:
		return NumberPoints(w.solverStep.Pick)
	case quantity.Mistakes:
		return NumberPoints(w.Before.Assess().Mistakes)
	case quantity.Support:
		return NumberPoints(w.getOptimizer().GetOptimum(w.After()).ListSupportVectors())
	case quantity.Violators:
		return NumberPoints(w.getOptimizer().ListViolators(w.Before))
	case quantity.Width:
		return NewScalar(2 / ComputeNorm(w.Before.Model().W))
	case quantity.SignedScore, quantity.Slack:
		score, _ := w.Before.Classify(w.run.Data.Point(q.Point))
		margin := score.Mul(w.run.Data.Label(q.Point))
		if q.Field == quantity.Slack {
			margin = slices.MaxFunc([]learn.Number{{}, learn.Int(1).Sub(margin)}, learn.Number.Cmp)
		}
		return learn.Vector{margin}
	case quantity.AlphaI:
		if !w.takesPairs() && w.solverStep.Expected[quantity.Alpha] != nil && w.Pick() != nil {
			return learn.Vector{w.solverStep.Expected[quantity.Alpha][w.Pick()[0]]}
		}
	}
	return w.solverStep.Expected[q.Field]
}

// NeedsMoreDecimals reports whether two decimals may be too few for q. For gradient descent it does not depend on the value.
func (w *StepGrader) NeedsMoreDecimals(q Question) bool {
	expected := w.Expected(q)
	return !q.Field.IsPoints() && (w.learner.Descends() || !slices.Contains(expected, expression.Infinity.Number) && answerTolerance.NeedsMoreDecimals(expected))
}

// GradeAnswer returns nil for a right answer, and keeps it. For a wrong one it may also have the model that it would lead to.
func (w *StepGrader) GradeAnswer(ctx context.Context, a Answer) (*Problem, learn.Model) {
	var found rowResult
	switch {
	case a.Field == quantity.Picked:
		return w.gradePick(a), learn.Model{}
	case a.Field == quantity.Mistakes:
		a.points.IsBareNumber = false // a lone number names a point here, and is never a count
		w.gradeMistakes(&found, []studentState{{state: w.Before}}, a.points)
	case a.Field == quantity.Violators:
		if !AreSetsEqual(a.points.Indices, w.getOptimizer().ListViolators(w.Before)) {
			found.Problems = []Problem{{Field: a.Field}}
		}
	case a.Field == quantity.SignedScore || a.Field == quantity.Slack:
		if !a.numbers.Matches(w.Expected(a.Question)) {
			found.Problems = []Problem{{Field: a.Field, Cause: w.diagnoseMargin(a)}}
		}
	case w.Pick() == nil:
		return w.gradeOptimum(ctx, a)
	default:
		return w.gradeNumbers(a)
	}
	return w.addExamplePoint(getFirstProblem(found.Problems), a), learn.Model{}
}

// addExamplePoint gives a wrong list of points that has no cause one misjudged point as an example.
func (w *StepGrader) addExamplePoint(p *Problem, a Answer) *Problem {
	if p == nil || p.Cause.Kind != "" || !a.Field.IsPoints() {
		return p
	}
	right := w.Expected(a.Question)
	for i := range w.run.Data.Len() {
		if slices.Contains(a.points.Indices, i) != slices.ContainsFunc(right, func(n learn.Number) bool { return int(n.Float()) == i+1 }) {
			p.Cause = NewCause("marking.look-again", "Points", learn.PointName(i), "Margin", w.Expected(Question{quantity.SignedScore, i})[0].Brief())
			break
		}
	}
	return p
}

func getFirstProblem(problems []Problem) *Problem {
	if len(problems) == 0 {
		return nil
	}
	return &problems[0]
}

func (w *StepGrader) gradePick(a Answer) *Problem {
	pick := w.resolvePick(w.transition, a.points)
	problem := w.checkPick(w.transition, w.Before.Progress().Step+1, pick)
	if problem == nil {
		w.solverStep = w.ApplyPick(w.transition, pick)
	}
	return problem
}

func (w *StepGrader) gradeNumbers(a Answer) (*Problem, learn.Model) {
	cells := maps.Clone(w.cells)
	if a.Field == quantity.AlphaI && !w.takesPairs() {
		cells[quantity.Alpha] = slices.Repeat(expression.Values{{IsBlank: true}}, w.run.Data.Len())
		cells[quantity.Alpha][w.Pick()[0]] = a.numbers[0]
	} else {
		cells[a.Field] = slices.Clone(a.numbers)
	}
	if w.learner.Descends() {
		tableparse.RestoreZeros(cells, expression.WorksheetUnit)
	}
	marked := newComparison(w.Method, studentState{state: w.Before}, w.solverStep, expression.DefaultUnit).gradeCells(cells)
	if marked.Problems == nil {
		w.cells = cells
		return nil, learn.Model{}
	}
	return getFirstProblem(marked.Problems), marked.next[0].state.Model()
}

// gradeOptimum grades a part of the model that SMO has come to.
func (w *StepGrader) gradeOptimum(ctx context.Context, a Answer) (*Problem, learn.Model) {
	optimum := w.getOptimizer().GetOptimum(w.After())
	r := tableparse.Row{Cells: map[quantity.Field]expression.Values{a.Field: a.numbers}, Support: a.points}
	var problems []Problem
	var model learn.Model
	switch a.Field {
	case quantity.Support:
		r.Sources = tableparse.Sources{quantity.Support: {}}
		problems = optimum.GradeSupport(ctx, r, nil)
	case quantity.Width:
		problems, _ = optimum.GradeWidths(r, nil)
	case quantity.B:
		problems, model = optimum.GradeModel(r, nil), learn.Model{W: w.After().Model().W, B: a.numbers[0].Number}
	default:
		problems = optimum.GradeModel(r, nil)
	}
	return w.addExamplePoint(getFirstProblem(problems), a), model
}

func (w *StepGrader) diagnoseMargin(a Answer) ErrorCause {
	margin := w.Expected(Question{quantity.SignedScore, a.Point})[0]
	is := func(n learn.Number) bool { return a.numbers[0].Matches(n) }
	switch {
	case a.Field == quantity.SignedScore && is(margin.Neg()) && w.run.Data.Y[a.Point] < 0:
		return NewCause("marking.sign-dropped", "Points", learn.PointName(a.Point))
	case a.Field == quantity.Slack && is(learn.Int(1).Sub(margin)):
		return NewCause("marking.slack-negative")
	case is(learn.Rounded(w.Expected(a.Question)[0].Float() / ComputeNorm(w.Before.Model().W))):
		return NewCause("marking.not-a-distance")
	}
	return ErrorCause{}
}

// ListErrorResults returns the wrong answer that each usual error would give to a field of the step, by the cause's kind.
func (w *StepGrader) ListErrorResults(f quantity.Field) map[string]learn.Vector {
	wrong, right := map[string]learn.Vector{}, w.solverStep.Expected[f]
	for _, g := range w.ListHypotheses(w.Before, w.Pick()) {
		got := Simulation{Hypothesis: g}.Run(w.Method, w.GetValues(w.Before), w.Pick())[f]
		if right != nil && got != nil && !expression.AreVectorsEqual(got, right) && !math.IsNaN(got.Dot(got).Float()) && wrong[g.Cause.Kind] == nil {
			wrong[g.Cause.Kind] = got
		}
	}
	return wrong
}

// ListWorksheetFields lists the cells of a worksheet's row in the order of the work.
func (grader *Grader) ListWorksheetFields() []quantity.Field {
	order := slices.Concat([]quantity.Field{quantity.Picked, quantity.Support}, quantity.Numeric, []quantity.Field{quantity.Width, quantity.Mistakes, quantity.Pocket})
	required := grader.listRequiredFields(tableparse.Table{})
	return slices.DeleteFunc(order, func(f quantity.Field) bool { return !slices.Contains(required, f) })
}
