package lessons

import (
	"math"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/grading/quantity"
)

var typedTolerance = expression.Tolerance{MaxRelativeError: 0.05}

// NeedsMoreDecimals reports whether the typed question's answer would be wrong if it were rounded to two decimals.
func (l *Live) NeedsMoreDecimals() bool {
	return typedTolerance.NeedsMoreDecimals(l.key.expected.numbers)
}

func (l *Live) judgeTyped(text string) Verdict {
	expected := l.key.expected.numbers
	typed, err := expression.Parse(text, len(expected))
	switch isValid := err == nil && !typed.HasBlank() && !slices.Contains(typed, expression.Infinity); {
	case !isValid && len(expected) == 1:
		return unreadable(learn.Fail("lesson.type-number"))
	case !isValid:
		return unreadable(learn.Fail("lesson.type-numbers", "Count", strconv.Itoa(len(expected))))
	}
	written := typed.ToVector()
	if matchesTyped(written, expected) {
		return Verdict{Right: true}
	}
	isCause := func(s slip) bool { return matchesTyped(written, s.answer.numbers) }
	if slices.ContainsFunc(l.key.slips, isCause) {
		return l.miss(isCause, nil)
	}
	if slices.EqualFunc(written, expected, isCoarseRounding) {
		return unreadable(learn.Fail("lesson.more-digits"))
	}
	isCorrect, cause := l.key.expected.diagnose(written)
	if isCorrect {
		return Verdict{Right: true}
	}
	return l.miss(isCause, cause)
}

// diagnose returns the cause of the error that gives written, if one is known.
// A quantity of a step is also correct if it was calculated from the rounded numbers on the screen.
func (v value) diagnose(written learn.Vector) (isCorrect bool, cause error) {
	if v.field != "" && v.runStep.state.Progress().Step > 0 {
		isCorrect, _, cause := v.runStep.gradeField(v.field, written)
		if isCorrect {
			return true, nil
		}
		if cause.Kind != "" {
			return false, &learn.Error{Kind: cause.Kind, Facts: cause.Facts}
		}
	}
	if matchesTyped(written.Scale(learn.Int(-1)), v.numbers) {
		return false, learn.Fail("lesson.check-sign")
	}
	return false, nil
}

// gradeField grades a quantity of the step that led to m.
func (m *runStep) gradeField(field quantity.Field, written learn.Vector) (isCorrect bool, expected learn.Vector, cause grading.ErrorCause) {
	progress := m.state.Progress()
	return grading.Diagnose(families.NewMethod(m.run), m.run, m.run.At(progress.Step-1), progress.Picked, field, expression.NewValues(written))
}

func matchesTyped(written, expected learn.Vector) bool {
	if len(written) != len(expected) {
		return false
	}
	written = slices.Clone(written)
	for k, n := range expected {
		if compare(written[k], n) == 0 { // a formula's result is only as precise as the solver's tolerance
			written[k] = n
		}
	}
	values := expression.NewValues(written)
	typedTolerance.Apply(values)
	return values.Matches(expected)
}

// isCoarseRounding reports whether written is expected to its last digit. An integer below 1000 counts as having one decimal.
func isCoarseRounding(written, expected learn.Number) bool {
	decimalCount, isDecimal := written.Rat().FloatPrec()
	if math.Abs(written.Float()) < 1000 {
		decimalCount = max(decimalCount, 1)
	}
	return compare(written, expected) == 0 ||
		isDecimal && written.Sign() != 0 && math.Abs(written.Float()-expected.Float()) <= math.Pow10(-decimalCount)/2*(1+noise)
}
