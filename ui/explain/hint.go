package explain

import (
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/practice"
	"hyperplane/ui/explain/formula"
	"hyperplane/ui/format"
)

// A Hint shows how to compute the answer to a question, without the result.
type Hint struct {
	Formula string // with symbols, or a rule in words
	Numbers string // Formula with its values, or the values that the rule needs; may be empty
}

// A HintFormatter formats the parts of a hint for the open question of Drill.
type HintFormatter struct {
	RunFormatter
	Drill *practice.Drill
}

// NewFormulaHint returns the hint that shows definition with symbols and with values.
// Every negative or fractional number is parenthesized, so that each operand corresponds to one symbol.
func (d HintFormatter) NewFormulaHint(definition formula.Formula, values formula.Values) Hint {
	return Hint{d.Symbols(definition.String()), definition.Substitute(parenthesizeNumbers(values))}
}

func parenthesizeNumbers(values formula.Values) formula.Values {
	parenthesized := make(formula.Values, len(values))
	for symbol, value := range values {
		if !strings.HasPrefix(value, "(") {
			value = format.Factor(value)
		}
		parenthesized[symbol] = value
	}
	return parenthesized
}

// FormatScores lists f at every point, under the model before the step.
func (d HintFormatter) FormatScores() string {
	var scores []string
	for i := range d.Drill.Run.Data.Len() {
		score, _ := d.Drill.Before.Classify(d.Drill.Run.Data.Point(i))
		scores = append(scores, "f("+learn.PointName(i)+")="+d.Number(score))
	}
	return strings.Join(scores, "  ")
}

// FormatPointValues returns the values of x and y at the point with pointIndex.
func (d HintFormatter) FormatPointValues(pointIndex int) formula.Values {
	return formula.Values{"x": d.Vector(d.Drill.Run.Data.Point(pointIndex)), "y": d.Number(d.Drill.Run.Data.Label(pointIndex))}
}

// FormatSum returns the sum of termCount copies of term, in parentheses if there are several.
// getValues returns the values of the copy with termIndex.
func (d HintFormatter) FormatSum(term formula.Formula, termCount int, getValues func(termIndex int) formula.Values) string {
	sum := d.List(termCount, " + ", func(termIndex int) string { return term.Substitute(parenthesizeNumbers(getValues(termIndex))) })
	if termCount > 1 {
		return "(" + sum + ")"
	}
	return sum
}
