package tabular

import (
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/textutil"
)

const formulaPrefixes = "=+-@＝＋－＠"

// EscapeFormula strips control characters from text, and prefixes an apostrophe if a spreadsheet would evaluate it as a formula.
func EscapeFormula(text string) string {
	text = textutil.StripControlCharacters(text)
	switch {
	case !looksLikeFormula(text):
		return text
	case strings.HasSuffix(text, "'"): // otherwise CleanCell would strip text's own apostrophe as a closing quote
		return "'" + text + "'"
	}
	return "'" + text
}

func looksLikeFormula(text string) bool {
	text = strings.TrimSpace(text)
	if strings.TrimLeft(text, formulaPrefixes) == text {
		return false
	}
	_, err := learn.ParseNumber(text)
	return err != nil && text != "+" && text != "-"
}

// CleanCell strips control characters, surrounding whitespace and quotes, and the apostrophe prefix that EscapeFormula adds.
func CleanCell(cell string) string {
	text := strings.TrimSpace(textutil.StripControlCharacters(cell))
	for _, quotes := range [][2]string{{"'", "'"}, {"b'", "'"}, {"‘", "’"}, {"“", "”"}} {
		if inner, opened := strings.CutPrefix(text, quotes[0]); opened && strings.HasSuffix(inner, quotes[1]) {
			return strings.TrimSpace(strings.TrimSuffix(inner, quotes[1]))
		}
	}
	if rest, marked := strings.CutPrefix(text, "'"); marked && (looksLikeFormula(rest) || IsNumber(rest)) {
		return rest
	}
	return text
}

// NormalizeName returns a comparison key for text that ignores case and character width.
func NormalizeName(text string) string { return strings.ToLower(learn.Fold(text)) }

// QuoteCell returns a cleaned excerpt of text for a message.
func QuoteCell(text string) string { return textutil.Excerpt(CleanCell(text)) }

// FormatList joins excerpts of the first maxNames names for a message.
func FormatList(names []string) string {
	const maxNames = 12
	var shown []string
	for _, name := range names[:min(len(names), maxNames)] {
		shown = append(shown, QuoteCell(name))
	}
	if len(names) > maxNames {
		shown = append(shown, "...")
	}
	return strings.Join(shown, ", ")
}

// FindName returns the index of input in names, or -1. An exact match takes precedence over a NormalizeName match.
func FindName(names []string, input string) int {
	looseMatch, requested := -1, NormalizeName(input)
	for k, name := range names {
		if name == input {
			return k
		}
		if looseMatch < 0 && NormalizeName(name) == requested {
			looseMatch = k
		}
	}
	return looseMatch
}

// IsBlank reports whether cell is empty or only whitespace.
func IsBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

// AllBlank reports whether every cell is blank.
func AllBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !IsBlank(cell) })
}

// IsMissing reports whether cell is a missing-value marker of spreadsheets, R, pandas or the UCI files.
func IsMissing(cell string) bool {
	if cell != "" && cell[len(cell)-1]-'0' <= 9 {
		return false
	}
	switch NormalizeName(CleanCell(cell)) {
	case "", "?", "-", "--", ".", "na", "n/a", "nan", "null", "none", "#n/a", "<na>":
		return true
	}
	return false
}
