// Package expression parses typed numbers, vectors and arithmetic, and compares them with expected values.
package expression

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
)

// BlankWords are the ways to leave a cell empty on purpose.
var BlankWords = []string{"-", "--", "---", "/", "n/a", "none", "无", "没有", "∅", "same", "unchanged", "不变", "同上",
	"no update", "no change", "不更新", "无需更新", "〃", `"`}

var (
	looseSign = regexp.MustCompile(`(^|[(\[,;]) *([-+]) +| *(/) *`)
	// TransposePattern matches a closing bracket with a transpose sign.
	TransposePattern = regexp.MustCompile(`([)\]])(\^?t|')$`)
	decimalComma     = regexp.MustCompile(`(\d),(\d)`)
	// AccountingPattern matches a negative number as a spreadsheet may write it.
	AccountingPattern = regexp.MustCompile(`^\([\d.,]*[1-9][\d.,]*\)$`)
)

var equalsSpellings = strings.NewReplacer("≈", "=", "→", "=", "->", "=")

// Infinity is the Value of "inf" or "∞".
var Infinity = Value{Number: learn.Rounded(math.Inf(1))}

// Parse parses text as count numbers, each a literal or an arithmetic expression. Of an equation it takes the last side.
func Parse(text string, count int) (Values, error) {
	text = Normalize(text)
	values, err := parseLiterals(text, count)
	if err != nil {
		if results := evaluateList(text, count); results != nil {
			return results, nil
		}
	}
	return values, err
}

func parseLiterals(text string, count int) (Values, error) {
	if text == "" || slices.Contains(BlankWords, text) {
		return slices.Repeat(Values{{IsBlank: true, IsDash: text != ""}}, count), nil
	}
	if n, err := learn.ParseNumber(text); err == nil && count == 1 {
		return Values{{Number: n, Unit: GetLastDigitUnit(text)}}, nil
	}
	text = equalsSpellings.Replace(text)
	if result := text[strings.LastIndex(text, "=")+1:]; len(learn.SplitList(result)) >= count || strings.Count(text, "=") < count {
		text = result // and not "w1 = 2, w2 = 3"
	}
	text = looseSign.ReplaceAllString(TransposePattern.ReplaceAllString(strings.TrimSpace(text), "$1"), "$1$2$3")
	if numbers, isScaled := parseScaledVector(text, count); isScaled {
		return numbers, nil
	}
	items := learn.SplitList(text)
	if len(items) > count && (count == 1 || strings.Contains(text, ";")) {
		items = learn.SplitList(decimalComma.ReplaceAllString(text, "$1.$2"))
	}
	if len(items) == 1 && items[0] == "0" { // the zero vector
		items = slices.Repeat(items, count)
	}
	numbers := make(Values, len(items))
	for k, item := range items {
		var err error
		if numbers[k], err = parseLiteral(item[strings.LastIndex(item, "=")+1:]); err != nil {
			return nil, err
		}
	}
	if len(numbers) != count {
		return nil, learn.Fail("marking.number-count", "Count", strconv.Itoa(count), "Found", strconv.Itoa(len(numbers)))
	}
	return numbers, nil
}

var scaledVectorPattern = regexp.MustCompile(`^\(?(-?[\d./]+)\)? *[*·]? *([(\[][^()]*,[^()]*[)\]])$`)

// parseScaledVector parses a vector with a common factor in front, such as 1/2(5, -1).
func parseScaledVector(text string, count int) (numbers Values, isScaled bool) {
	parts := scaledVectorPattern.FindStringSubmatch(text)
	if parts == nil {
		return nil, false
	}
	factor, err := learn.ParseNumber(parts[1])
	numbers, unread := Parse(parts[2], count)
	for k, e := range numbers {
		numbers[k] = Value{Number: e.Number.Mul(factor)}
	}
	return numbers, err == nil && unread == nil
}

func parseLiteral(text string) (Value, error) {
	text = strings.TrimSuffix(strings.TrimSuffix(text, "..."), "…")
	switch strings.TrimPrefix(text, "+") {
	case "inf", "infty", "infinity", "∞":
		return Infinity, nil
	case "-":
		return Value{IsBlank: true, IsDash: true}, nil
	}
	n, err := learn.ParseNumber(text)
	return Value{Number: n, Unit: GetLastDigitUnit(text)}, err
}

// GetLastDigitUnit returns the place value of the last digit of number, or 0 for a fraction.
func GetLastDigitUnit(number string) float64 {
	if strings.Contains(number, "/") {
		return 0
	}
	digits, power, _ := strings.Cut(number, "e")
	_, decimals, _ := strings.Cut(digits, ".")
	exponent, _ := strconv.Atoi(power)
	return math.Pow10(exponent - len(decimals))
}
