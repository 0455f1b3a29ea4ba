package formulatest

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/practice"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/format"
	"hyperplane/ui/locale"
)

// TestingT is the subset of testing.T and rapid.T that the assertions use.
type TestingT interface {
	Helper()
	Fatalf(message string, arguments ...any)
}

// NewFormatter returns an English formatter that neither rounds numbers nor abbreviates lists.
func NewFormatter(useFractions bool) explain.RunFormatter {
	return explain.RunFormatter{Formatter: format.Formatter{Language: locale.English, Whole: true, Precise: true, Fractions: useFractions}}
}

// StartRun starts a run on dataset with the command-line flags.
func StartRun(t TestingT, dataset *learn.Dataset, flags string) *setup.Run {
	t.Helper()
	options, err := setup.Parse(strings.Fields(flags))
	if err != nil {
		t.Fatalf("cannot parse flags %q: %v", flags, err)
	}
	run, err := options.Start(context.Background(), &data.Set{Dataset: dataset, Name: "test", Positive: "+1", Negative: "-1"})
	if err != nil {
		t.Fatalf("cannot start a run with flags %q: %v", flags, err)
	}
	return run
}

// ForEachQuestion calls check at each of the first questions of drill, and then submits the expected answer.
func ForEachQuestion(t TestingT, drill *practice.Drill, check func(field quantity.Field, expected learn.Vector)) {
	t.Helper()
	const maxQuestions = 40
	for count := 0; count < maxQuestions && !drill.Done(); count++ {
		field, expected := drill.Question().Field, drill.Expected(drill.Question())
		check(field, expected)
		if miss, err := drill.Submit(context.Background(), expected.Join(", ")); miss != nil || err != nil {
			t.Fatalf("field %s: the expected answer %v was rejected: %v, %v", field, expected, miss, err)
		}
	}
}

// GetPointSymbols returns x and y of the point with pointIndex.
func GetPointSymbols(run *setup.Run, pointIndex int) Symbols {
	return Symbols{"x": run.Data.Point(pointIndex).Floats(), "y": {run.Data.Y[pointIndex]}}
}

func isClose(a, b float64) bool {
	const tolerance = 1e-6
	return a == b || math.Abs(a-b) <= tolerance*(1+min(math.Abs(a), math.Abs(b)))
}

var relationPattern = regexp.MustCompile(`[<≤=≠≥]`)

// EvaluateCondition reports whether a chain of comparisons such as "0 < α < C" holds.
// The relations ≤, =, ≠ and ≥ have the tolerance of AssertEvaluatesTo, and < has none.
func (scope Scope) EvaluateCondition(t TestingT, text string) bool {
	t.Helper()
	var operands []float64
	for _, operand := range relationPattern.Split(text, -1) {
		value, err := scope.Evaluate(operand)
		if err != nil || len(value) != 1 {
			t.Fatalf("operand %q of %q is not a scalar: %v, %v", operand, text, value, err)
		}
		operands = append(operands, value[0])
	}
	for index, relation := range relationPattern.FindAllString(text, -1) {
		left, right := operands[index], operands[index+1]
		isEqual := isClose(left, right)
		if !map[string]bool{"<": left < right, "≤": left < right || isEqual, "=": isEqual, "≠": !isEqual, "≥": left > right || isEqual}[relation] {
			return false
		}
	}
	return true
}

// AssertEvaluatesTo fails the test unless text evaluates to expected, within a relative tolerance of 1e-6.
func (scope Scope) AssertEvaluatesTo(t TestingT, text string, expected ...float64) {
	t.Helper()
	actual, err := scope.Evaluate(text)
	if err != nil {
		t.Fatalf("%v", err)
	}
	if !slices.EqualFunc(actual, expected, isClose) {
		t.Fatalf("%q evaluates to %v, expected %v", text, actual, expected)
	}
}

var equalsPattern = regexp.MustCompile(` [=←] `)

// AssertEquation fails the test unless line starts with prefix and has the form "a = b = …" after it,
// with every member evaluating to expected.
func (scope Scope) AssertEquation(t TestingT, line, prefix string, expected ...float64) {
	t.Helper()
	members, hasPrefix := strings.CutPrefix(strings.Join(strings.Fields(line), " "), prefix)
	if !hasPrefix {
		t.Fatalf("%q does not start with %q", line, prefix)
	}
	for _, member := range equalsPattern.Split(members, -1) {
		scope.AssertEvaluatesTo(t, member, expected...)
	}
}

// FindSubmatches returns the groups of the first match of pattern in text. It fails the test if there is no match.
func FindSubmatches(t TestingT, pattern, text string) []string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(strings.Join(strings.Fields(text), " "))
	if match == nil {
		t.Fatalf("%q does not match %s", text, pattern)
	}
	return match[1:]
}
