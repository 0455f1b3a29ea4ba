package learn

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// Limits on a written number, which keep exact arithmetic cheap.
const (
	MaxDigits   = 50
	MaxExponent = 100
)

// The ways ParseNumber fails. Callers usually say where, in an Error of their own.
var (
	ErrNotANumber  = Fail("number.invalid")
	ErrNumberRange = Fail("number.range")
)

var typedMarks = strings.NewReplacer("−", "-", "–", "-", "—", "-", "⁄", "/", "。", ".", "、", ",")

// Fold trims text and rewrites full-width typing and typographic dashes in ASCII.
func Fold(text string) string {
	return strings.TrimSpace(typedMarks.Replace(width.Fold.String(text)))
}

// ParseNumber reads a decimal (-0.5, 1e-3) or a fraction (1/3) exactly, also when typed full-width.
func ParseNumber(text string) (Number, error) {
	n, err := parseDecimal(text)
	if err != ErrNotANumber { //nolint:errorlint // the sentinel is never wrapped, and this runs once per cell
		return n, err
	}
	above, below, isFraction := strings.Cut(Fold(text), "/")
	if n, err = parseDecimal(strings.TrimSpace(above)); err != nil || !isFraction {
		return n, err
	}
	divisor, err := parseDecimal(strings.TrimSpace(below))
	if err != nil {
		return Number{}, err
	}
	if divisor.Sign() == 0 {
		return Number{}, ErrNotANumber
	}
	return withinRange(n.Div(divisor))
}

// Decimal returns the shortest decimal that rounds to f, as an exact Number.
// A value past the limits of ParseNumber keeps its binary value.
func Decimal(f float64) Number {
	var buffer [32]byte
	if n, err := parseDecimal(string(strconv.AppendFloat(buffer[:0], f, 'e', -1, 64))); err == nil {
		return n
	}
	return Ratio(Rounded(f).Rat())
}

func cutSign(text string) (negative bool, rest string) {
	if text != "" && (text[0] == '-' || text[0] == '+') {
		return text[0] == '-', text[1:]
	}
	return false, text
}

func parseDecimal(text string) (Number, error) {
	const wordDigits = 19 // as many as always fit a uint64
	negative, rest := cutSign(text)
	var digits uint64
	significant, end, point := 0, 0, -1
	for ; end < len(rest); end++ {
		if digit := rest[end] - '0'; digit <= 9 {
			digits = digits*10 + uint64(digit)
			if significant > 0 || digit > 0 {
				significant++
			}
		} else if rest[end] == '.' && point < 0 {
			point = end
		} else {
			break
		}
	}
	if end == 0 || end == 1 && point == 0 {
		return Number{}, ErrNotANumber
	}
	exponent, err := parseExponent(rest[end:])
	if err != nil {
		return Number{}, err
	}
	if point >= 0 {
		exponent -= end - point - 1
	}
	if significant <= wordDigits {
		if n, fits := shortDecimal(negative, digits, exponent); fits {
			return n, nil
		}
	}
	if magnitude := exponent + significant - 1; significant > MaxDigits || max(magnitude, -magnitude) > MaxExponent {
		return Number{}, ErrNumberRange
	}
	if significant <= wordDigits {
		float, _ := strconv.ParseFloat(text, 64) // checked above
		return Number{float: float, digits: digits, tag: tag{exponent: int8(exponent)}}, nil
	}
	long, _ := new(big.Int).SetString(strings.TrimLeft(strings.Replace(rest[:end], ".", "", 1), "0"), 10)
	if negative {
		long.Neg(long)
	}
	return Ratio(timesPowerOfTen(long, exponent)), nil
}

func parseExponent(text string) (int, error) {
	if text == "" {
		return 0, nil
	}
	_, digits := cutSign(text[1:])
	if text[0] != 'e' && text[0] != 'E' || digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, ErrNotANumber
	}
	exponent, err := strconv.ParseInt(text[1:], 10, 16)
	if err != nil {
		return 0, ErrNumberRange
	}
	return int(exponent), nil
}

func withinRange(n Number) (Number, error) {
	if size := math.Abs(n.float); size >= math.Pow10(MaxExponent+1) || size > 0 && size < math.Pow10(-MaxExponent) {
		return Number{}, ErrNumberRange
	}
	return n, nil
}

// SplitList splits typed values at commas, semicolons or spaces, ignoring brackets round them.
func SplitList(text string) []string {
	return strings.FieldsFunc(Fold(text), func(r rune) bool { return strings.ContainsRune(",; \t()[]", r) })
}

// ParseVector reads a list of numbers such as "1.5,1" or "(1/2, -3)".
func ParseVector(text string) (Vector, error) {
	var v Vector
	for _, item := range SplitList(text) {
		n, err := ParseNumber(item)
		if err != nil {
			return nil, err
		}
		v = append(v, n)
	}
	if v == nil {
		return nil, ErrNotANumber
	}
	return v, nil
}
