package tableparse

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/expression"
)

// A LinearEquation is a line or plane as the student wrote it out.
type LinearEquation struct {
	Coefficients learn.Vector // w, then b
	Units        []float64
}

var term = regexp.MustCompile(`^([-+]?)(?:(\d*\.?\d+(?:/\d+)?)|\((\d+/\d+)\))?([^-+\d][^-+]*)?`)

// parseEquation returns nil for anything that is not plainly linear in the features, so that it goes ungraded.
// A bare number is among those: it may be a point's score.
func (parser *Parser) parseEquation(text string) *LinearEquation {
	dim := parser.Set.Dim()
	e := &LinearEquation{make(learn.Vector, dim+1), make([]float64, dim+1)}
	sides := strings.Split(strings.TrimPrefix(symbols.Replace(expression.Normalize(text)), "f(x)="), "=")
	if len(sides) > 2 {
		return nil
	}
	for side, rest := range sides {
		for rest != "" {
			parts := term.FindStringSubmatch(rest)
			number, name := parts[2]+parts[3], parts[4]
			k := parser.findVariableIndex(name)
			if number == "" && name == "" || k < 0 {
				return nil
			}
			if number == "" {
				number = "1"
			}
			n, err := learn.ParseNumber(parts[1] + number)
			rest = rest[len(parts[0]):]
			if err != nil || rest != "" && rest[0] != '+' && rest[0] != '-' {
				return nil
			}
			if side == 1 {
				n = n.Neg()
			}
			e.Coefficients[k], e.Units[k] = e.Coefficients[k].Add(n), max(e.Units[k], min(expression.GetLastDigitUnit(number), 0.1))
		}
	}
	if e.Coefficients[:dim].IsZero() {
		return nil
	}
	return e
}

// findVariableIndex returns the index of a variable among the coefficients, or -1.
func (parser *Parser) findVariableIndex(name string) int {
	dim := parser.Set.Dim()
	if name == "" {
		return dim
	}
	if digits, isX := strings.CutPrefix(name, "x"); isX && parser.findFeatureIndex(name) < 0 {
		if number, err := strconv.Atoi(strings.Trim(digits, "()")); err == nil && number >= 1 && number <= dim {
			return number - 1
		}
	}
	return parser.findFeatureIndex(name)
}

// MatchesModel reports whether the equation is any multiple of the model's, but for rounding.
func (e *LinearEquation) MatchesModel(model learn.Model) bool {
	exact := append(slices.Clone(model.W), model.B)
	written := e.Coefficients.Floats()
	// Each coefficient allows an interval of multiples, and the intervals must meet.
	for _, sign := range []float64{1, -1} {
		least, most := math.SmallestNonzeroFloat64, math.Inf(1)
		for k, n := range exact {
			slack := 1e-9 * (1 + math.Abs(written[k]))
			if !expression.IsShort(n) || e.Units[k] < 0.1 {
				slack += max(e.Units[k], 0.005)
			}
			if expectedSize := sign * n.Float(); math.Abs(expectedSize) > expression.GetNoise(n) {
				a, b := (written[k]-slack)/expectedSize, (written[k]+slack)/expectedSize
				least, most = max(least, min(a, b)), min(most, max(a, b))
			} else if math.Abs(written[k]) > slack {
				return false
			}
		}
		if least <= most {
			return true
		}
	}
	return false
}
