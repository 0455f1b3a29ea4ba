package expression

import (
	"cmp"
	"math"
	"slices"

	"hyperplane/learn"
)

// A Value is one number as it was typed, with the precision that its digits imply.
type Value struct {
	Number  learn.Number
	Unit    float64 // the place value of its last digit; 0 for a fraction
	IsBlank bool
	IsDash  bool // left blank on purpose, as by "same"

	maxRelativeError float64 // 0 for no limit
}

// Values holds what was written for one field.
type Values []Value

// IsBlank reports whether every value is blank.
func (c Values) IsBlank() bool {
	return !slices.ContainsFunc(c, func(e Value) bool { return !e.IsBlank })
}

// HasBlank reports whether any value is blank.
func (c Values) HasBlank() bool {
	return slices.ContainsFunc(c, func(e Value) bool { return e.IsBlank })
}

// FillBlanks returns the numbers, with the corresponding element of under for each blank.
func (c Values) FillBlanks(under learn.Vector) learn.Vector {
	v := slices.Clone(under)
	for k, e := range c {
		if !e.IsBlank {
			v[k] = e.Number
		}
	}
	return v
}

// RestoreExact is FillBlanks, except that a number is replaced by the element of exact that it matches.
func (c Values) RestoreExact(exact learn.Vector) learn.Vector {
	v := c.FillBlanks(exact)
	for k, e := range c {
		if e.Matches(exact[k]) {
			v[k] = exact[k]
		}
	}
	return v
}

// Matches reports whether the cell is the exact values, or a fair rounding of them.
func (c Values) Matches(exact learn.Vector) bool {
	for k, e := range c {
		if !e.Matches(exact[k]) {
			return false
		}
	}
	return true
}

// GetNoise returns the absolute floating-point error that is tolerated in n.
func GetNoise(n learn.Number) float64 {
	if n.Exact() {
		return 1e-13 * math.Abs(n.Float())
	}
	return 1e-9 * max(1, math.Abs(n.Float()))
}

// AreEqual reports whether a and b differ by no more than floating-point error.
func AreEqual(a, b learn.Number) bool {
	return math.Abs(a.Float()-b.Float()) <= max(GetNoise(a), GetNoise(b))
}

// AreVectorsEqual is AreEqual for every element.
func AreVectorsEqual(a, b learn.Vector) bool { return slices.EqualFunc(a, b, AreEqual) }

// IsShort reports whether n must be written exactly: it is an integer, or has at most two decimals or two significant digits.
func IsShort(n learn.Number) bool {
	size := math.Abs(n.Float())
	multipleOf := func(unit float64) bool { return math.Abs(math.Remainder(size, unit)) <= GetNoise(n) }
	return size <= GetNoise(n) || size < 1e12 && multipleOf(1) || size < 1000 && multipleOf(0.01) ||
		multipleOf(math.Pow10(int(math.Floor(math.Log10(size)))-1))
}

// Matches reports whether the value is exact, or else a long value rounded or cut short.
func (e Value) Matches(exact learn.Number) bool {
	if e.IsBlank || AreEqual(e.Number, exact) || e.isFloatOf(exact) {
		return true
	}
	written, expectedSize, unit := math.Abs(e.Number.Float()), math.Abs(exact.Float()), e.Unit
	switch {
	case e.Number.Sign()*exact.Sign() < 0, e.maxRelativeError > 0 && math.Abs(written-expectedSize) > expectedSize*e.maxRelativeError:
		return false
	case unit == WorksheetUnit && math.Abs(written-expectedSize) < unit-GetNoise(exact):
		return true // the working was rounded too, so the last digit may go either way
	case IsShort(exact):
		return false
	}
	// A spreadsheet drops trailing zeros, so 1 may be 1.0 and 0 may be 0.00.
	if written == 0 {
		unit = min(unit, 0.01)
	} else if unit == 1 && expectedSize < 1000 {
		unit = 0.1
	}
	cutShort := written >= 10*unit && written < expectedSize && expectedSize-written < unit
	return cutShort || math.Abs(written-expectedSize) <= unit/2+GetNoise(exact)
}

// MatchesCarried reports whether the value is carried, the result from rounded inputs, within the error that exact - carried explains.
func (e Value) MatchesCarried(exact, carried learn.Number, grain float64) bool {
	const maxUnits = 3 // allows for other orders of evaluation
	unit, drift := min(e.Unit, grain), math.Abs(carried.Float()-exact.Float())
	return !AreEqual(exact, carried) && math.Abs(e.Number.Float()-carried.Float()) <= unit/2+min(drift, maxUnits*unit)+GetNoise(carried)
}

// RoundLongValues rounds the long values to a multiple of unit.
func RoundLongValues(v learn.Vector, unit float64) learn.Vector {
	rounded := slices.Clone(v)
	for k, n := range v {
		if !IsShort(n) && math.Abs(n.Float()) < 1e12 {
			rounded[k] = learn.Rounded(math.Round(n.Float()/unit) * unit)
		}
	}
	return rounded
}

// IsRoundedTooFar reports whether every value equals exact to two decimals or more, which may be too few to match.
func (c Values) IsRoundedTooFar(exact learn.Vector) bool {
	return slices.EqualFunc(c, exact, func(e Value, n learn.Number) bool {
		return e.IsBlank || math.Abs(e.Number.Float()-n.Float()) <= min(GetLastDigitUnit(e.Number.String()), DefaultUnit)/2+GetNoise(n)
	})
}

// FillBlankValues returns written with the element of before for each blank.
func FillBlankValues(written Values, before learn.Vector) Values {
	filled := slices.Clone(written)
	for k, e := range written {
		if e.IsBlank {
			filled[k] = Value{Number: before[k]}
		}
	}
	return filled
}

// DefaultUnit is the coarsest rounding that is assumed, unless a table has one decimal throughout.
const DefaultUnit = 0.01

// WorksheetUnit is the rounding that a worksheet asks for.
const WorksheetUnit = 1e-4

// A Tolerance narrows the rounding that a comparison allows. The zero Tolerance allows all that the digits imply.
type Tolerance struct {
	MaxUnit           float64 // a coarser value counts as having lost trailing zeros down to this unit
	SignificantDigits int     // if positive, that many digits are enough even where MaxUnit asks for more
	MaxRelativeError  float64
}

// Apply sets the tolerance of values, in place.
func (t Tolerance) Apply(values Values) {
	for k, v := range values {
		maxUnit := cmp.Or(t.MaxUnit, math.Inf(1))
		if t.SignificantDigits > 0 && v.Number.Sign() != 0 {
			maxUnit = max(maxUnit, math.Pow10(int(math.Floor(math.Log10(math.Abs(v.Number.Float()))))+1-t.SignificantDigits))
		}
		values[k].Unit, values[k].maxRelativeError = min(v.Unit, maxUnit), t.MaxRelativeError
	}
}

// NewValues returns numbers as if they had been typed in their shortest form.
func NewValues(numbers learn.Vector) Values {
	values := make(Values, len(numbers))
	for k, n := range numbers {
		values[k] = Value{Number: n, Unit: GetLastDigitUnit(n.String())}
	}
	return values
}

// NeedsMoreDecimals reports whether expected, rounded to two decimals, would not match.
func (t Tolerance) NeedsMoreDecimals(expected learn.Vector) bool {
	rounded := make(Values, len(expected))
	for k, n := range expected {
		rounded[k] = Value{Number: learn.Rounded(math.Round(n.Float()/DefaultUnit) * DefaultUnit), Unit: DefaultUnit}
	}
	t.Apply(rounded)
	return !rounded.Matches(expected)
}

// ToVector returns the numbers, with 0 for each blank.
func (c Values) ToVector() learn.Vector { return c.FillBlanks(make(learn.Vector, len(c))) }

// isFloatOf reports whether the value is exact as a program would print it: with the accumulated error of float64 arithmetic.
func (e Value) isFloatOf(exact learn.Number) bool {
	const maxRelativeError, maxAbsoluteError = 1e-9, 1e-12
	written := e.Number.Float()
	hasFloatDigits := e.Unit > 0 && e.Unit <= 1e-12*math.Abs(written)
	return (hasFloatDigits || exact.Sign() == 0) && math.Abs(written-exact.Float()) <= max(maxRelativeError*math.Abs(exact.Float()), maxAbsoluteError)
}
