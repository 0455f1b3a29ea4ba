// Package format spells numbers, vectors, lists and sums for one reader.
package format

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/ui/canvas"
	"hyperplane/ui/locale"
	"hyperplane/ui/theme"
)

// A Formatter is how one reader wants things spelt.
type Formatter struct {
	locale.Language
	Fractions bool // 2/13 rather than 0.1538
	Beta      bool // β for α
	Theta     bool // θ and θ0 for w and b
	BiasInW   BiasPlace
	Whole     bool // long vectors and lists in full
	Narrow    bool // shorter still, for a small screen
	Precise   bool // numbers in full

	MoreDigits int // beyond the usual four
}

// Number spells a number.
func (f Formatter) Number(n learn.Number) string {
	if f.Fractions {
		if fraction, found := n.Fraction(); found {
			return fraction.RatString()
		} else if n.Exact() && f.Whole {
			return inFull(n)
		}
	}
	const longestOnScreen = 20
	if f.Precise || f.MoreDigits == InFull && (f.Whole || len(n.String()) <= longestOnScreen) {
		return inFull(n)
	}
	if f.MoreDigits > InFull && f.Whole && n.Exact() {
		return n.FormatDigits(f.MoreDigits + 4)
	}
	return n.Closer(f.MoreDigits)
}

// inFull gives every digit, unless that is more than could be read back.
func inFull(n learn.Number) string {
	text := n.String()
	if len(text) > learn.MaxDigits {
		if _, err := learn.ParseNumber(text); err != nil {
			return learn.Rounded(n.Float()).String()
		}
	}
	return text
}

// Float spells the result of a floating-point calculation.
func (f Formatter) Float(value float64) string {
	if value > 1e308 {
		return "∞"
	}
	return f.Number(learn.Rounded(value))
}

// Measure spells a length or the like, which is no clearer as a fraction.
func (f Formatter) Measure(value float64) string {
	f.Fractions, f.MoreDigits = false, 0
	return f.Float(value)
}

// MostListed is how many items of a list a screen spells out.
const MostListed = 6

// List spells n items with a separator, leaving out the middle of a long list.
func (f Formatter) List(n int, separator string, item func(k int) string) string {
	var items []string
	first := MostListed - 2
	if f.Narrow {
		first = 2
	}
	for k := 0; k < n; k++ {
		if !f.Whole && n > MostListed && k == first {
			items, k = append(items, theme.Ellipsis), n-1
		}
		items = append(items, item(k))
	}
	return strings.Join(items, separator)
}

// Vector spells (1.5, 1).
func (f Formatter) Vector(x learn.Vector) string {
	return "(" + f.List(len(x), ", ", func(k int) string { return f.Number(x[k]) }) + ")"
}

// Points spells "x2, x3, x8", and a run of many as "x1-10".
func (f Formatter) Points(points []int) string {
	return f.PointRuns(points, 4, ", ", "x")
}

// CompactPoints spells "x2,8-10".
func (f Formatter) CompactPoints(points []int) string { return f.PointRuns(points, 3, ",", "") }

// PointRuns spells points, with a range for each run of so many or more.
func (f Formatter) PointRuns(points []int, shortestRun int, separator, prefix string) string {
	if len(points) == 0 {
		return "-"
	}
	runs := learn.Ranges(points, shortestRun)
	return "x" + strings.TrimPrefix(f.List(len(runs), separator, func(k int) string {
		if runs[k][0] == runs[k][1] {
			return prefix + strconv.Itoa(runs[k][0]+1)
		}
		return prefix + strconv.Itoa(runs[k][0]+1) + "-" + strconv.Itoa(runs[k][1]+1)
	}), prefix)
}

// Label spells +1 or -1.
func Label(y float64) string {
	if y > 0 {
		return "+1"
	}
	return "-1"
}

// Name returns a feature's, class's or word's name in the reader's language.
func (f Formatter) Name(set *data.Set, name string) string {
	if set.Builtin {
		return f.Word(name)
	}
	return name
}

// Class returns the name of a label.
func (f Formatter) Class(set *data.Set, y float64) string {
	if y > 0 {
		return f.Name(set, set.Positive)
	}
	return f.Name(set, set.Negative)
}

// Factor puts brackets round a number that would be misread after an operator.
func Factor(number string) string {
	if strings.ContainsAny(number, "-/") {
		return "(" + number + ")"
	}
	return number
}

// Product multiplies its factors.
func Product(factors ...string) string {
	for k := 1; k < len(factors); k++ {
		factors[k] = Factor(factors[k])
	}
	return strings.Join(factors, "·")
}

// Plus adds up terms, turning "+ -" into "-".
func Plus(terms ...string) string { return Tidy(strings.Join(terms, " + ")) }

// Tidy turns "+ -" into "-".
func Tidy(sum string) string { return strings.ReplaceAll(sum, "+ -", "- ") }

// Signed puts a minus before a term whose sign is negative, for plus to tidy.
func Signed(sign float64, term string) string {
	if sign < 0 {
		return "-" + term
	}
	return term
}

// Minus spells a - b.
func Minus(a, b string) string {
	if strings.HasPrefix(b, "-") {
		b = Factor(b)
	}
	return a + " - " + b
}

// Difference is Subtraction for floats.
func (f Formatter) Difference(a, b float64) string {
	return f.Subtraction(learn.Rounded(a), learn.Rounded(b))
}

// Subtraction spells a - b, with more digits where the usual four would cancel to nothing.
func (f Formatter) Subtraction(a, b learn.Number) string {
	f = f.WithDigitsForDifference(a.Float(), b.Float())
	return Minus(f.Number(a), f.Number(b))
}

// WithDigitsForDifference returns f with an extra digit for each leading digit that cancels in a - b.
func (f Formatter) WithDigitsForDifference(a, b float64) Formatter {
	f.MoreDigits = max(f.MoreDigits, LostDigits(max(math.Abs(a), math.Abs(b)), a-b))
	return f
}

// Calculation writes a formula, then what it equals in turn, with the result stressed.
func (f Formatter) Calculation(formula string, values ...string) canvas.Line {
	line := canvas.Tight(theme.Muted, f.Symbols(formula)+" ")
	values = slices.Compact(values)
	for k, value := range values {
		if k < len(values)-1 {
			line = canvas.Join(line, canvas.Tight(theme.Plain, "= "+value+" "))
		} else {
			line = canvas.Join(line, canvas.Tight(theme.Strong, "= "+value))
		}
	}
	return line
}

// Assignment writes "name ← numbers = result".
func Assignment(name, numbers, result string) canvas.Line {
	if numbers == "" {
		return canvas.Tight(theme.Strong, name+" ← "+result)
	}
	return canvas.Join(canvas.Tight(theme.Plain, name+" ← "+numbers+" "), canvas.Tight(theme.Strong, "= "+result))
}

// Spaced puts pieces side by side, to be wrapped only between them.
func Spaced(pieces ...canvas.Line) canvas.Line {
	var line canvas.Line
	for _, piece := range pieces {
		if len(line) > 0 && len(piece) > 0 {
			line = line.Add(theme.Plain, "   ")
		}
		for _, span := range piece {
			line = canvas.Join(line, canvas.Tight(span.Role, span.Text))
		}
	}
	return line
}

// Muted is text that matters less.
func Muted(text string) canvas.Line { return canvas.In(theme.Muted, text) }

// Cells makes a row of plain text.
func Cells(texts ...string) []canvas.Line {
	row := make([]canvas.Line, len(texts))
	for k, text := range texts {
		row[k] = canvas.Text(text)
	}
	return row
}

// InFull is the count of further digits that asks for every digit or else the fraction.
// A greater count asks for more digits of an exact number than a float64 has.
const InFull = 12

// LostDigits returns how many leading digits cancel when terms of some size add up to a result.
func LostDigits(terms, result float64) int {
	if result == 0 || math.Abs(terms) <= math.Abs(result) {
		return 0
	}
	return int(min(math.Log10(math.Abs(terms/result)), InFull-1))
}
