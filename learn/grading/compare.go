package grading

import (
	"maps"
	"slices"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
)

// A studentState is one interpretation of the model that the student has reached.
type studentState struct {
	state           learn.State // exact, wherever the student only rounded
	carried         FieldValues // the numbers as the student has them; nil if they are the state's
	earlier, errors FieldValues // the model and the errors of the step before, which may be kept by mistake
}

// A rowResult is one graded interpretation of a row, with the states from which the next row may continue.
type rowResult struct {
	Row
	next []studentState
}

func (a rowResult) countUnexplained() int {
	count := 0
	for _, p := range a.Problems {
		if p.Cause.Kind == "" {
			count++
		}
	}
	return count
}

// A comparison compares the numbers of one row with a SolverStep.
type comparison struct {
	Method
	SolverStep
	from           studentState
	exact, carried FieldValues // what the step starts from
	shown          FieldValues // exact as the screen rounds it; nil until it is needed
	unit           float64
	skipDiagnosis  bool // only find the wrong cells: no causes, and no way on from them

	requiredFields []quantity.Field
	isStrict       bool // an empty cell does not mean "unchanged"

	correctCells   FieldValues // as written
	allCells       FieldValues // as written
	intendedValues FieldValues // the same without their rounding, and what an error implies for cells that the table lacks
}

func newComparison(m Method, from studentState, step SolverStep, unit float64) *comparison {
	c := &comparison{Method: m, SolverStep: step, from: from, exact: m.GetValues(from.state), carried: from.carried, unit: unit}
	if c.carried == nil {
		c.carried = c.exact
	}
	c.correctCells, c.allCells, c.intendedValues = FieldValues{}, FieldValues{}, FieldValues{}
	return c
}

// gradeCells grades the cells in the order of the calculation.
func (c *comparison) gradeCells(cells map[quantity.Field]expression.Values) rowResult {
	a := rowResult{Row: Row{Pick: c.Pick}}
	for _, f := range quantity.Numeric {
		written, right := cells[f], c.Expected[f]
		if written == nil || right == nil {
			continue
		}
		empty := c.isStrict && slices.ContainsFunc(written, func(e expression.Value) bool { return e.IsBlank && !e.IsDash })
		if empty && slices.Contains(c.requiredFields, f) || written.IsBlank() && c.isCarriedWhenBlank(f) && !expression.AreVectorsEqual(c.exact[f], right) {
			a.Problems = append(a.Problems, Problem{Field: f, Expected: right, Cause: CauseBlank})
			continue
		} else if written.IsBlank() {
			continue
		}
		if c.isCarriedWhenBlank(f) && c.exact[f] != nil {
			written = expression.FillBlankValues(written, c.exact[f])
		}
		numbers := written.FillBlanks(right)
		if c.matchesWithinTolerance(f, written, right, Hypothesis{}, c.correctCells) {
			c.correctCells[f], c.intendedValues[f] = numbers, right
		} else {
			a.Problems = append(a.Problems, Problem{Field: f, Written: numbers, Expected: right, Cause: c.diagnoseError(f, written, len(a.Problems) > 0)})
		}
		c.allCells[f] = numbers
	}
	if c.skipDiagnosis && len(a.Problems) > 0 {
		a.next = []studentState{{state: c.After}}
	} else if a.next = c.listNextStates(len(a.Problems) > 0); len(a.Problems) > 0 && c.After != c.from.state {
		a.Before, a.After = c.from.state, c.After
	}
	return a
}

// isCarriedWhenBlank reports whether a blank means "as before". Where α is kept, w need only be read off at the end.
func (c *comparison) isCarriedWhenBlank(f quantity.Field) bool {
	return f == quantity.Alpha || f == quantity.B || f == quantity.W && c.exact[quantity.Alpha] == nil || slices.Contains(c.requiredFields, f)
}

// matchesWithinTolerance reports whether a cell is the exact values, but for rounding here or in the earlier cells.
func (c *comparison) matchesWithinTolerance(f quantity.Field, written expression.Values, exact learn.Vector, g Hypothesis, earlier FieldValues) bool {
	var alternatives []learn.Vector
	for k, e := range written {
		if e.Matches(exact[k]) {
			continue
		}
		if alternatives == nil {
			alternatives = c.listAlternatives(f, g, earlier, min(e.Unit, c.unit))
		}
		if !slices.ContainsFunc(alternatives, func(v learn.Vector) bool { return e.MatchesCarried(exact[k], v[k], c.unit) }) {
			return false
		}
	}
	return true
}

// listAlternatives calculates a field from the student's own, the exact and the displayed numbers, in each of the usual ways.
func (c *comparison) listAlternatives(f quantity.Field, g Hypothesis, earlier FieldValues, unit float64) []learn.Vector {
	const maxShownPoints = 100
	if c.shown == nil && len(c.exact[quantity.Alpha]) <= maxShownPoints {
		c.shown = roundAsDisplayed(c.exact)
	}
	alternatives := c.calculateFrom(c.carried, f, g, earlier, unit)
	if c.from.carried != nil {
		alternatives = append(alternatives, c.calculateFrom(c.exact, f, g, earlier, unit)...)
	}
	if c.shown != nil && !haveEqualModels(c.shown, c.exact) {
		alternatives = append(alternatives, c.calculateFrom(c.shown, f, g, earlier, unit)...)
	}
	return alternatives
}

func (c *comparison) calculateFrom(start FieldValues, f quantity.Field, g Hypothesis, earlier FieldValues, unit float64) []learn.Vector {
	hasSlopes := c.HasSlopes()
	if c.exact[quantity.Alpha] == nil && !hasSlopes && haveEqualModels(start, c.exact) {
		return nil // w and b are calculated directly, from exact numbers
	}
	simulations := []Simulation{{Hypothesis: g, written: earlier}}
	if hasSlopes && unit > 0 { // the slopes were rounded too
		simulations = append(simulations, Simulation{Hypothesis: g, written: earlier, Unit: unit})
	}
	if c.exact[quantity.Alpha] != nil {
		simulations = append(simulations, Simulation{Hypothesis: g, written: earlier, UsesWeights: true})
		if unit > 0 { // values that the table does not show were rounded too
			simulations = append(simulations, Simulation{Hypothesis: g, written: earlier, Unit: unit}, Simulation{Hypothesis: g, written: earlier, Unit: unit, UsesWeights: true})
		}
	}
	alternatives := make([]learn.Vector, len(simulations))
	for k, simulation := range simulations {
		alternatives[k] = simulation.Run(c.Method, start, c.Pick)[f]
	}
	return alternatives
}

// diagnoseError returns the cause whose simulation reproduces written, and records the result in c.intendedValues.
func (c *comparison) diagnoseError(f quantity.Field, written expression.Values, afterAnother bool) ErrorCause {
	if c.skipDiagnosis {
		return ErrorCause{}
	}
	hypotheses := append(c.ListHypotheses(c.from.state, c.Pick), c.from.listStaleHypotheses(f)...)
	if afterAnother {
		hypotheses = slices.Insert(hypotheses, 0, Hypothesis{Cause: CauseFollows})
	}
	hasSlopes := c.HasSlopes()
	rounded := hasSlopes && written.IsRoundedTooFar(c.Expected[f])
	errorFree := Simulation{written: c.intendedValues}.Run(c.Method, c.exact, c.Pick)[f]
	for _, g := range hypotheses {
		got := Simulation{Hypothesis: g, written: c.intendedValues}.Run(c.Method, c.exact, c.Pick)
		if g.ErrorKind != NoError && expression.AreVectorsEqual(got[f], errorFree) || !c.matchesWithinTolerance(f, written, got[f], g, c.allCells) {
			continue
		}
		if f == quantity.B && hasSlopes && g.ErrorKind.changesSlope() && c.correctCells[quantity.W] != nil && !expression.AreVectorsEqual(got[quantity.W], c.Expected[quantity.W]) {
			continue // w would be wrong too
		}
		if rounded && g.ErrorKind != BKept && (f == quantity.B && !afterAnother || !expression.AreVectorsEqual(written.FillBlanks(got[f]), got[f])) {
			continue // rounding is likelier than an error that spared w, or that fits only roughly
		}
		for _, earlier := range quantity.Numeric[:slices.Index(quantity.Numeric, f)] {
			if c.intendedValues[earlier] == nil {
				c.intendedValues[earlier] = got[earlier]
			}
		}
		c.intendedValues[f] = written.RestoreExact(got[f])
		return g.Cause
	}
	c.intendedValues[f] = written.RestoreExact(c.Expected[f])
	if rounded {
		return NewCause("marking.rounded-too-far")
	}
	return ErrorCause{}
}

// listNextStates returns the states from which the next row may continue. After a wrong row these are the written values, and the expected ones in case of a copying error.
func (c *comparison) listNextStates(wrong bool) []studentState {
	right := c.newNextState(c.After, c.correctCells)
	if !wrong && expression.AreVectorsEqual(c.Expected[quantity.B], learn.Vector{c.After.Model().B}) {
		return []studentState{right}
	}
	state := c.After
	if meant := (Simulation{written: c.intendedValues}).computeNextStart(c.Method, c.exact, c.Pick); !haveEqualModels(meant, c.GetValues(state)) {
		state = c.ResumeFrom(state, meant)
	}
	written := maps.Clone(c.intendedValues)
	maps.Copy(written, c.allCells)
	return []studentState{c.newNextState(state, written), right}
}

func (c *comparison) newNextState(s learn.State, written FieldValues) studentState {
	next := studentState{state: s, earlier: c.exact, errors: FieldValues{quantity.Ei: c.Expected[quantity.Ei], quantity.Ej: c.Expected[quantity.Ej]}}
	for _, f := range []quantity.Field{quantity.Ei, quantity.Ej} {
		if c.allCells[f] != nil {
			next.errors[f] = c.allCells[f]
		}
	}
	exact, rounded := c.GetValues(s), c.from.carried != nil
	for f, v := range written {
		rounded = rounded || !expression.AreVectorsEqual(v, c.Expected[f])
	}
	if rounded {
		if carried := (Simulation{written: written}).computeNextStart(c.Method, c.carried, c.Pick); !haveEqualModels(carried, exact) {
			next.carried = carried
		}
	}
	return next
}

// listStaleHypotheses returns the ways to reuse E from the previous step: the cell itself, or the point's error under the previous model.
func (l studentState) listStaleHypotheses(f quantity.Field) []Hypothesis {
	if f != quantity.Ei && f != quantity.Ej || l.errors[f] == nil {
		return nil
	}
	stale := NewCause("marking.stale-error", "Error", map[quantity.Field]string{quantity.Ei: "E_i", quantity.Ej: "E_j"}[f])
	return []Hypothesis{{ErrorKind: errorKept, StaleValues: FieldValues{f: l.errors[f]}, Cause: stale}, {ErrorKind: errorKept, StaleValues: l.earlier, Cause: stale}}
}
