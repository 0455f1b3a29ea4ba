package tabular

import (
	"regexp"
	"strings"

	"hyperplane/learn"
)

// A DecimalSeparator is a file's decimal point or comma. It affects only ambiguous numbers such as 12.500 and 1,234,
// where the character could also be a thousands separator.
type DecimalSeparator byte

// The values of DecimalSeparator.
const (
	UnknownSeparator DecimalSeparator = 0
	DecimalPoint     DecimalSeparator = '.'
	DecimalComma     DecimalSeparator = ','
)

func (d DecimalSeparator) getOpposite() DecimalSeparator { return DecimalPoint + DecimalComma - d }

var (
	commaDecimal  = regexp.MustCompile(`^[+-]?\d*,\d+([eE][+-]?\d+)?$`)
	groupedNumber = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(?:(?:,\d{3})+(\.\d+)?|(?:\.\d{3})+(,\d+)?|(?:['’\pZ]\d{3})+([.,]\d+)?)$`)
)

// formattedNumber matches a number with spreadsheet formatting: 1,234.5, $12, 40% or (3).
var formattedNumber = regexp.MustCompile(`^[(+'-]*\p{Sc}?[\pZ+-]*(\d{1,3}([,.'’_\pZ]\d{3})+|\d*)([.,]\d+|\d)?\pZ?[%\p{Sc})-]?$`)

// ParseNumber parses a cell of a numeric column. If decimal is UnknownSeparator, both 1.234 and 1,234 are decimals.
// It runs once per cell, so the common cases return first.
func ParseNumber(cell string, decimal DecimalSeparator) (learn.Number, error) {
	if decimal != DecimalPoint {
		if decimal == DecimalComma && FindAmbiguousSeparator(cell) == DecimalPoint {
			return learn.ParseNumber(strings.Replace(cell, ".", "", 1))
		}
		if at := strings.IndexByte(cell, ','); at >= 0 {
			if n, err := learn.ParseNumber(cell[:at] + "." + cell[at+1:]); err == nil {
				return n, nil
			}
		}
	}
	n, err := learn.ParseNumber(cell)
	if err == nil && (decimal != DecimalComma || cell[0] < 0x80) {
		return n, nil
	}
	text := learn.Fold(CleanCell(cell))
	if text != cell && text != "" {
		return ParseNumber(text, decimal)
	}
	if FindAmbiguousSeparator(text) == DecimalComma {
		return learn.ParseNumber(strings.Replace(text, ",", "", 1))
	}
	switch plain, _ := NormalizeNumber(text); {
	case plain != "":
		return learn.ParseNumber(plain)
	case IsMissing(text):
		return n, ErrMissingNumber
	case !IsNumber(text) && LooksNumeric(text):
		return n, learn.Fail("data.number.dressed")
	}
	return n, err
}

// ErrMissingNumber is the error of ParseNumber for a cell that satisfies IsMissing.
var ErrMissingNumber = learn.Fail("data.number.missing")

// IsNumber reports whether cell has the syntax of a number. An out-of-range number counts, so that its column stays numeric.
func IsNumber(cell string) bool {
	_, err := learn.ParseNumber(cell)
	return !learn.HasKind(err, "number.invalid")
}

// LooksNumeric reports whether cell is a number in any notation, including those that ParseNumber rejects, such as 40%.
func LooksNumeric(cell string) bool {
	if IsNumber(cell) {
		return true
	}
	text := learn.Fold(CleanCell(cell))
	return strings.ContainsAny(text, "0123456789") && (IsNumber(text) || commaDecimal.MatchString(text) || formattedNumber.MatchString(text))
}

// FindAmbiguousSeparator returns the separator in a number such as 1.234 or 12,500, and UnknownSeparator for any other text.
func FindAmbiguousSeparator(text string) DecimalSeparator {
	at := len(text) - 4
	if at < 1 || at > 4 || text[at] != '.' && text[at] != ',' {
		return UnknownSeparator
	}
	whole := text[:at]
	if whole[0] == '-' || whole[0] == '+' {
		whole = whole[1:]
	}
	if len(whole) < 1 || len(whole) > 3 || whole[0] == '0' || !AllDigits(whole) || !AllDigits(text[at+1:]) {
		return UnknownSeparator
	}
	return DecimalSeparator(text[at])
}

// AllDigits reports whether every byte of text is an ASCII digit.
func AllDigits(text string) bool {
	for k := range len(text) {
		if text[k]-'0' > 9 {
			return false
		}
	}
	return true
}

// NormalizeNumber rewrites an unambiguous number with a decimal comma or thousands separators in plain notation.
// implied is the decimal separator that text implies, if any. For any other text, plain is "".
func NormalizeNumber(text string) (plain string, implied DecimalSeparator) {
	if commaDecimal.MatchString(text) {
		return strings.Replace(text, ",", ".", 1), DecimalComma
	}
	parts := groupedNumber.FindStringSubmatch(text)
	if parts == nil {
		return "", UnknownSeparator
	}
	decimals := parts[1] + parts[2] + parts[3]
	whole := strings.TrimSuffix(text, decimals)
	plain = strings.Map(func(r rune) rune {
		if r == '-' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, whole)
	if decimals != "" {
		return plain + "." + decimals[1:], DecimalSeparator(decimals[0])
	}
	if at := strings.IndexAny(whole, ".,"); at >= 0 {
		implied = DecimalSeparator(whole[at]).getOpposite()
	}
	return plain, implied
}
