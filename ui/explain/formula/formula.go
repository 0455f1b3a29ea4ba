// Package formula renders the text of a formula with symbols or with numbers.
// Each family of learners defines its formulas once, in its own formulas.go.
package formula

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"hyperplane/ui/format"
)

// A Formula is the displayed text of an expression or a condition, with named symbols: "f(x) - y".
type Formula string

// Values maps a symbol, or a subexpression such as "y·f", to the text that replaces it.
type Values map[string]string

// String returns the formula with its symbols.
func (f Formula) String() string { return string(f) }

// Parenthesize returns the formula in parentheses.
func (f Formula) Parenthesize() Formula { return "(" + f + ")" }

// FormatEquation returns "name = formula".
func (f Formula) FormatEquation(name string) string { return name + " = " + string(f) }

// FormatAssignment returns "name ← formula".
func (f Formula) FormatAssignment(name string) string { return name + " ← " + string(f) }

// Expand returns the formula with definition in place of symbol. It adds no parentheses.
func (f Formula) Expand(symbol string, definition Formula) Formula {
	return Formula(f.replaceSymbols(Values{symbol: string(definition)}, func(prefix, value string) string { return prefix + value }))
}

// FoldSign removes factor, whose value sign is +1 or -1, from the start of a term, and merges it into the term's operator.
// With factor "y" and sign -1, "a + y·b" becomes "a - b".
func (f Formula) FoldSign(factor string, sign float64) Formula {
	plus, minus := " + ", " - "
	if sign < 0 {
		plus, minus = minus, plus
	}
	return Formula(strings.NewReplacer(" + "+factor+"·", plus, " - "+factor+"·", minus).Replace(string(f)))
}

// Substitute returns the formula with values in place of its symbols. Other symbols are kept.
// A number is parenthesized where the preceding operator requires it, and "+ -1" becomes "- 1".
// A vector or a compound expression is inserted unchanged, so the caller must group a sum that is a factor.
func (f Formula) Substitute(values Values) string { return f.replaceSymbols(values, appendOperand) }

// replaceSymbols scans the formula once, and calls appendValue with the output so far at each key of values.
func (f Formula) replaceSymbols(values Values, appendValue func(prefix, value string) string) string {
	text, output, copiedLength := string(f), "", 0
	for offset := range text {
		if offset < copiedLength {
			continue
		}
		if symbol := findLongestSymbol(text, offset, values); symbol != "" {
			output = appendValue(output+text[copiedLength:offset], values[symbol])
			copiedLength = offset + len(symbol)
		}
	}
	return output + text[copiedLength:]
}

// findLongestSymbol returns the longest key of values that occurs in text at offset and splits no identifier, or "".
func findLongestSymbol(text string, offset int, values Values) (longest string) {
	for symbol := range values {
		if len(symbol) > len(longest) && strings.HasPrefix(text[offset:], symbol) &&
			!isInsideIdentifier(text, offset) && !isInsideIdentifier(text, offset+len(symbol)) {
			longest = symbol
		}
	}
	return longest
}

// isInsideIdentifier reports whether the runes on both sides of offset belong to one identifier, such as Δα_j or ∇w.
func isInsideIdentifier(text string, offset int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:offset])
	after, _ := utf8.DecodeRuneInString(text[offset:])
	return isIdentifierRune(before) && isIdentifierRune(after)
}

func isIdentifierRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '∇'
}

// appendOperand appends value to prefix, which may end with an operator.
func appendOperand(prefix, value string) string {
	lastRune, _ := utf8.DecodeLastRuneInString(prefix)
	isNegative, isNumber := strings.HasPrefix(value, "-"), !strings.ContainsAny(value, " (·")
	switch {
	case isNegative && strings.HasSuffix(prefix, "+ "):
		return strings.TrimSuffix(prefix, "+ ") + "- " + value[1:]
	case isNegative && (lastRune == '-' || strings.HasSuffix(prefix, "- ")):
		return prefix + "(" + value + ")"
	case isNumber && strings.ContainsRune("·/^√", lastRune):
		return prefix + format.Factor(value)
	}
	return prefix + value
}
