package formulatest

import (
	"math"
	"testing"
)

func TestEvaluateReadsDisplayedNotation(t *testing.T) {
	scope := Scope{Symbols{"w": {3, 4}, "‖w‖": {5}, "α_j": {2}}, []Symbols{{"y": {1}, "x": {1, 2}}, {"y": {-1}, "x": {3, 0}}}}
	for text, expected := range map[string]Value{
		"1 - 2·3/4": {-0.5}, "1/3·(3, -6) + w": {4, 2}, "w·w - ½‖w‖²": {12.5}, "-2²": {-4}, "ln(e^(-1e-1))": {-0.1}, "2/√(16)": {0.5},
		"clip(α_j, 0, 1)": {1}, "min(∞, max(0, -1))": {0}, "∞ - 1": {math.Inf(1)}, "Σy·x + w": {1, 6}, "2·mean(x + w)": {10, 10},
	} {
		scope.AssertEvaluatesTo(t, text, expected...)
	}
}

func TestEvaluateRejectsMalformedText(t *testing.T) {
	for _, text := range []string{"", "1 +", "1 2", "(1", "α_i", "NaN", "(1, 2) + 1", "1/(1, 2)", "min(1)", "Σ1"} {
		if value, err := (Scope{}).Evaluate(text); err == nil {
			t.Errorf("%q evaluates to %v, expected an error", text, value)
		}
	}
}
