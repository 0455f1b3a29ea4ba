package grading

import (
	"math"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
	"hyperplane/learn/textutil"
)

// A WorksheetType is the kind of worksheet that a table answers. Every cell of a worksheet is required.
// With none, a table needs only the model of each step.
type WorksheetType string

// The spellings are those of --ask.
const (
	StepsWorksheet WorksheetType = "steps"
	ModelWorksheet WorksheetType = "model"
)

// listRequiredFields lists the fields that each row must have. Of the forms that a model can take, it chooses the table's own.
func (grader *Grader) listRequiredFields(t tableparse.Table) []quantity.Field {
	linear := grader.run.Kernel().IsLinear()
	var model []quantity.Field
	if grader.learner.KeepsAlpha && grader.worksheetType == StepsWorksheet || !linear {
		model = append(model, quantity.Alpha)
	}
	if linear {
		model = append(model, quantity.W)
	}
	switch {
	case grader.worksheetType == ModelWorksheet:
		return append(model, quantity.B, quantity.Support, quantity.Width)
	case grader.worksheetType == StepsWorksheet && grader.takesPairs():
		return slices.Concat([]quantity.Field{quantity.Picked, quantity.Ei, quantity.Ej, quantity.Low, quantity.High, quantity.Eta, quantity.Unclipped, quantity.B1, quantity.B2, quantity.B}, model)
	case grader.worksheetType == StepsWorksheet && grader.learner.KeepsBest:
		return append(model, quantity.Picked, quantity.B, quantity.Mistakes, quantity.Pocket)
	case grader.worksheetType == StepsWorksheet:
		return append(model, quantity.Picked, quantity.B, quantity.Mistakes)
	case t.HasColumn[quantity.AlphaI] && t.HasColumn[quantity.AlphaJ] && !t.HasColumn[quantity.Alpha]:
		model = []quantity.Field{quantity.AlphaI, quantity.AlphaJ}
	case grader.learner.KeepsAlpha && (t.HasColumn[quantity.Alpha] || !t.HasColumn[quantity.W]):
		model = []quantity.Field{quantity.Alpha}
	}
	if grader.run.HasBias() {
		model = append(model, quantity.B)
	}
	return model
}

// addSourceText attaches the written text to each problem, and adds a problem for each cell that cannot be parsed.
func (grader *Grader) addSourceText(a *rowResult, r tableparse.Row) {
	for k := range a.Problems {
		p := &a.Problems[k]
		from := r.Sources[p.Field]
		if from.Heading == "" || from.Text == "" || p.Quote != nil {
			continue
		}
		p.Quote = &Quote{Heading: textutil.Excerpt(from.Heading), Text: textutil.StripControlCharacters(from.Text)}
		for _, s := range from.Slots {
			if len(from.Slots) > 1 {
				p.Quote.Expected = append(p.Quote.Expected, findExpected(a.Problems, s.Field, r.Cells[s.Field])...)
			}
		}
	}
	for _, fault := range slices.Backward(r.Faults) {
		a.Problems = slices.Insert(a.Problems, 0, Problem{Field: fault.Field, Cause: causeUnreadable, Quote: &Quote{Heading: fault.Heading, Text: fault.Text}, Err: fault.Err})
	}
	if r.Picked.HasWords {
		a.PickText = textutil.Excerpt(r.Sources[quantity.Picked].Text)
	}
}

func findExpected(problems []Problem, f quantity.Field, written expression.Values) learn.Vector {
	if at := slices.IndexFunc(problems, func(p Problem) bool { return p.Field == f }); at >= 0 {
		return problems[at].Expected
	}
	return written.ToVector()
}

// gradeBlanks finds the cells without numbers that a worksheet asks for and a row leaves empty.
func (grader *Grader) gradeBlanks(a *rowResult, position rowContext, r tableparse.Row) {
	isStep := a.Pick != nil || a.Visited != nil
	written := map[quantity.Field]bool{quantity.Picked: r.Picked.HasPoints() && !r.IsPickInferred || !isStep, quantity.Mistakes: r.Mistakes.IsGiven || a.Visited != nil}
	for f, given := range written {
		faulted := slices.ContainsFunc(r.Faults, func(p tableparse.Fault) bool { return p.Field == f })
		if grader.worksheetType == StepsWorksheet && position.table.HasColumn[f] && slices.Contains(position.requiredFields, f) && !given && !faulted {
			a.Problems = append(a.Problems, Problem{Field: f, Cause: CauseBlank})
		}
	}
	slices.SortStableFunc(a.Problems, func(p, q Problem) int { return getSortRank(p) - getSortRank(q) })
}

// getSortRank puts the pick first and the list of mistakes last.
func getSortRank(p Problem) int {
	return map[quantity.Field]int{quantity.Picked: -1, quantity.Mistakes: 1, quantity.Equation: 2}[p.Field]
}

// gradeModelBefore checks the model that a row says it starts from.
func (grader *Grader) gradeModelBefore(a *rowResult, position rowContext, r tableparse.Row) {
	exact := grader.GetValues(position.state)
	for _, f := range quantity.Carried {
		if written := r.Before[f]; written != nil && exact[f] != nil && !written.Matches(exact[f]) && (position.carried == nil || !written.Matches(position.carried[f])) {
			a.Problems = append(a.Problems, Problem{Field: f, Written: written.FillBlanks(exact[f]), Expected: exact[f], Cause: NewCause("marking.not-carried"), Quote: &Quote{}})
		}
	}
}

// gradeObjective checks J against the row's own model. It is a mean of rounded losses, so its last digit may be off.
func (grader *Grader) gradeObjective(a *rowResult, r tableparse.Row) {
	written := r.Cells[quantity.Objective]
	if written.IsBlank() {
		return
	}
	for _, l := range a.next {
		for _, s := range grader.listSolverStates(l) {
			right := learn.Rounded(s.Assess().Loss)
			if written[0].Matches(right) || math.Abs(written[0].Number.Float()-right.Float()) <= min(written[0].Unit, expression.DefaultUnit) {
				return
			}
		}
	}
	right := NewScalar(a.next[0].state.Assess().Loss)
	a.Problems = append(a.Problems, Problem{Field: quantity.Objective, Written: written.FillBlanks(right), Expected: right})
}

// A pocket holds the first of the student's rows with the fewest mistakes.
type pocket struct{ step, mistakes int }

func (grader *Grader) gradePocket(a *rowResult, r tableparse.Row, best *pocket, step int) {
	state := a.next[0].state
	if mistakes := len(state.Assess().Mistakes); mistakes < best.mistakes {
		*best = pocket{step, mistakes}
	}
	own := a.next[len(a.next)-1].state.Progress().Pocket.Step
	right := learn.Vector{learn.Int(best.step)}
	switch written := r.Cells[quantity.Pocket]; {
	case written == nil:
	case written.IsBlank() && grader.worksheetType == StepsWorksheet && a.Pick != nil:
		a.Problems = append(a.Problems, Problem{Field: quantity.Pocket, Expected: right, Cause: CauseBlank})
	case !written.Matches(right) && !written.Matches(learn.Vector{learn.Int(own)}):
		a.Problems = append(a.Problems, Problem{Field: quantity.Pocket, Written: written.FillBlanks(right), Expected: right})
	}
}
