package learn

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// String spells n in full, so that ParseNumber gives the same value back:
// a decimal where one is exact, else a fraction.
func (n Number) String() string {
	if !n.Exact() || n.ratio == nil && n.digits < 1e15 {
		return spellFloat(n.float)
	}
	r := n.Rat()
	places, terminates := r.FloatPrec()
	if !terminates {
		return r.RatString()
	}
	text := r.FloatString(places)
	if digits := strings.TrimRight(text, "0"); places == 0 && len(text) > MaxDigits {
		return digits + "e" + strconv.Itoa(len(text)-len(digits))
	}
	return text
}

// Brief spells n for reading: exact while short, else to about four significant digits.
func (n Number) Brief() string { return n.Closer(0) }

// Closer is Brief with so many more digits, for a number that is about to be all but cancelled.
func (n Number) Closer(more int) string { return spellFloat(n.shortened(more)) }

// FormatDigits spells an exact n to digitCount significant digits, which may be more than a float64 has.
func (n Number) FormatDigits(digitCount int) string {
	const bitsPerDigit = 4
	return strings.Replace(new(big.Float).SetPrec(uint(64+bitsPerDigit*digitCount)).SetRat(n.Rat()).Text('g', digitCount), "e+", "e", 1)
}

// Significant spells n to so many digits, or to its whole part if that has more.
func (n Number) Significant(digits int) string {
	return spellFloat(roundTo(n.float, max(digits, len(strconv.Itoa(int(min(math.Abs(n.float), 1e11)))))))
}

// Printed returns the number that Closer spells.
func (n Number) Printed(more int) Number { return Decimal(n.shortened(more)) }

func (n Number) shortened(more int) float64 {
	shortDigits, briefDigits := min(6+more, 15), min(4+more, 15)
	size := math.Abs(n.float)
	wholeDigits := 0
	if size >= 1 && size < 1e12 {
		wholeDigits = len(strconv.Itoa(int(size)))
	}
	short := roundTo(n.float, max(shortDigits, wholeDigits+1))
	if math.Abs(short-n.float) <= 1e-14*size {
		return short
	}
	return roundTo(n.float, max(briefDigits, wholeDigits))
}

// Fraction returns n as a ratio of small whole numbers, if that is what n is.
// A rounded n need only be within rounding error of one.
func (n Number) Fraction() (fraction *big.Rat, found bool) {
	const largestExact, largestGuessed = 1_000_000, 5000
	if n.Exact() {
		r := n.Rat()
		return r, r.Denom().Cmp(big.NewInt(largestExact)) < 0 && math.Abs(n.float) < 1e9
	}
	// The convergents of the continued fraction are the only candidates.
	above, below, lastAbove, lastBelow := 1.0, 0.0, 0.0, 1.0
	for rest := n.float; math.Abs(n.float) < 1e6; {
		whole := math.Floor(rest)
		above, below, lastAbove, lastBelow = whole*above+lastAbove, whole*below+lastBelow, above, below
		if below > largestGuessed {
			break
		}
		if math.Abs(above/below-n.float) <= 1e-12*math.Abs(n.float) {
			return big.NewRat(int64(above), int64(below)), true
		}
		rest = 1 / (rest - whole)
	}
	return nil, false
}

// roundTo rounds to so many significant digits, halves away from zero as people do.
func roundTo(f float64, digits int) float64 {
	const maxDigits = 15
	nudged := f * (1 + 1e-15)
	if digits >= maxDigits { // the nudge itself would show
		nudged = f
	}
	rounded, err := strconv.ParseFloat(strconv.FormatFloat(nudged, 'e', digits-1, 64), 64)
	if err != nil || math.IsInf(rounded, 0) {
		return f
	}
	return rounded
}

func spellFloat(f float64) string {
	if size := math.Abs(f); size == 0 || size >= 1e-5 && size < 1e15 {
		return strconv.FormatFloat(f, 'f', -1, 64)
	}
	return strings.NewReplacer("e+0", "e", "e+", "e", "e-0", "e-").Replace(strconv.FormatFloat(f, 'e', -1, 64))
}
