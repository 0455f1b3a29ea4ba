package formula

import "testing"

func TestSubstituteFormatsOperands(t *testing.T) {
	for _, testCase := range []struct {
		formula  Formula
		values   Values
		expected string
	}{
		{"a + b - c", Values{"a": "-1", "b": "-2", "c": "-3"}, "-1 - 2 - (-3)"},
		{"a·b/c - a", Values{"a": "1/2", "b": "-2", "c": "1/3"}, "1/2·(-2)/(1/3) - 1/2"},
		{"-y·e^f", Values{"y": "-1", "f": "-2"}, "-(-1)·e^(-2)"},
		{"η·x", Values{"η": "2", "x": "(-1, 1/2)"}, "2·(-1, 1/2)"},
		{"max(x, Δα_j, α_j, ∇w, b1)", Values{"x": "1", "α_j": "2", "α": "3", "w": "4", "b": "5"}, "max(1, Δα_j, 2, ∇w, b1)"},
		{"y·f + y", Values{"y·f": "2", "y": "1"}, "2 + 1"},
		{"a - b", Values{"a": "b", "b": "a"}, "b - a"},
	} {
		if actual := testCase.formula.Substitute(testCase.values); actual != testCase.expected {
			t.Errorf("%s with %v is %q, expected %q", testCase.formula, testCase.values, actual, testCase.expected)
		}
	}
}

func TestFoldSignMergesFactorIntoOperator(t *testing.T) {
	for sign, expected := range map[float64]Formula{1: "a + b - c", -1: "a - b + c"} {
		if actual := Formula("a + y·b - y·c").FoldSign("y", sign); actual != expected {
			t.Errorf("sign %v gives %q, expected %q", sign, actual, expected)
		}
	}
}

func TestExpandAddsNoParentheses(t *testing.T) {
	if actual, expected := Formula("w - η·∇w").Expand("∇w", "Σg/m"), Formula("w - η·Σg/m"); actual != expected {
		t.Errorf("got %q, expected %q", actual, expected)
	}
}
