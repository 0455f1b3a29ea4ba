package expression

import (
	"math"
	"slices"
	"testing"

	"hyperplane/learn/learntest"
)

func TestParseEvaluatesLiteralsAndArithmetic(t *testing.T) {
	for text, expected := range map[string][]float64{
		"1/3 + 1/3": {2.0 / 3}, "2*5": {10}, "b = -1": {-1}, "2*3*4": {24}, "2**3": {8}, "**3**": {3}, "-2^2": {-4}, "1 - 2 - 3": {-4},
		"2 + 3²": {11}, "2√5/5": {2 / math.Sqrt(5)}, "2/3√5": {2 / (3 * math.Sqrt(5))}, "2/3*sqrt(5)": {2 * math.Sqrt(5) / 3},
		"1/(1 + e^2)": {1 / (1 + math.E*math.E)}, `\frac{1+2}{4}`: {0.75}, "（１＋２）×２": {6}, "(2/9)": {2.0 / 9}, "1,5": {1.5},
		"27⁻¹": {1.0 / 27}, "3³-1": {26}, "-4.98×10⁻³": {-0.00498}, "1/½": {2}, `2/\frac{13}{2}`: {4.0 / 13}, `1/\frac12`: {2}, "5^{3-1}+1": {26},
		"1**2+5**2": {26}, `\frac{1}{2}^2`: {0.25}, `\frac{1}{1+e^{2}}`: {1 / (1 + math.E*math.E)}, "(**1**, **2**)": {1, 2},
		"1 -1": {1, -1}, "w = (1 + 1, 2*3)": {2, 6}, "1/2(5, -1)": {2.5, -0.5}, "[1/4 + 1/4; √4]": {0.5, 2},
	} {
		values, err := Parse(text, len(expected))
		if err != nil || !slices.EqualFunc(values.ToVector().Floats(), expected, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
			t.Errorf("%s gives %v (%v), expected %v", text, values.ToVector(), err, expected)
		}
	}
}

func TestParseRejectsDatesAndUndefinedResults(t *testing.T) {
	for _, text := range []string{"2027-2-9", "2/9/2027", "9-Feb", "1/13/27", "27-01-13", "02-01", `3\frac{2}{13}`, "3½", "1/(1 - 1)", "sqrt(-1)", "9^9^9^9", "1 +", "x + 1"} {
		if values, err := Parse(text, 1); err == nil {
			t.Errorf("%s gives %v", text, values.ToVector())
		}
	}
}

func TestToleranceLimitsRounding(t *testing.T) {
	twoDecimals, fivePercent := Tolerance{MaxUnit: 0.01}, Tolerance{MaxRelativeError: 0.05}
	for _, c := range []struct {
		text, exact string
		tolerance   Tolerance
		isMatch     bool
	}{
		{"0.7", "2/3", Tolerance{}, true}, {"0.7", "2/3", twoDecimals, false}, {"0.67", "2/3", twoDecimals, true}, {"0.66", "2/3", twoDecimals, true},
		{"0.08 + 0.23", "4/13", Tolerance{}, true}, {"0.077 + 0.231", "4/13", Tolerance{}, true}, {"0.08 + 0.24", "4/13", Tolerance{}, false},
		{"0.6", "2/3", Tolerance{}, false}, {"1.6", "5/3", Tolerance{}, true}, // truncation needs two significant digits
		{"0.68", "2/3", Tolerance{}, false}, {"0.3", "1/4", Tolerance{}, false}, {"-0.67", "2/3", Tolerance{}, false},
		{"0.2", "2/13", Tolerance{}, true}, {"0.2", "2/13", fivePercent, false}, {"0.15", "2/13", fivePercent, true},
		{"0.3", "0.2857", Tolerance{MaxUnit: 1e-4, SignificantDigits: 3}, false}, {"0.286", "0.2857", Tolerance{MaxUnit: 1e-4, SignificantDigits: 3}, true},
	} {
		values, _ := Parse(c.text, 1)
		if c.tolerance.Apply(values); values.Matches(learntest.Vector(c.exact)) != c.isMatch {
			t.Errorf("%+v: the result is the opposite", c)
		}
	}
	for exact, expected := range map[string]bool{"2/3": false, "1/4": false, "0.075": true, "1/30": true} {
		if fivePercent.NeedsMoreDecimals(learntest.Vector(exact)) != expected {
			t.Errorf("NeedsMoreDecimals(%s) is not %v", exact, expected)
		}
	}
}
