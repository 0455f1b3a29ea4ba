package tableparse

import (
	"regexp"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/grading/quantity"
)

var (
	indexListPattern = regexp.MustCompile(`^[\d ,;()\[\]]+$`)
	integerPattern   = regexp.MustCompile(`\d+`)
)

// forEachIndexCell calls visit with each cell of a pick column that holds only bare numbers.
func forEachIndexCell(columns []Column, body [][]string, visit func(text *string)) {
	for k, c := range columns {
		if len(c.Slots) == 0 || !slices.Contains([]quantity.Field{quantity.Picked, quantity.PairI, quantity.PairJ}, c.Slots[0].Field) {
			continue
		}
		for _, texts := range body {
			if k < len(texts) && indexListPattern.MatchString(texts[k]) {
				visit(&texts[k])
			}
		}
	}
}

// hasPointZero reports whether a pick has the number 0, as in the log of a program that counts from 0.
func hasPointZero(columns []Column, body [][]string) (isFound bool) {
	forEachIndexCell(columns, body, func(text *string) {
		isFound = isFound || slices.Contains(integerPattern.FindAllString(*text, -1), "0")
	})
	return isFound
}

// renumberPoints returns a copy of body in which the number of each picked point is 1 greater.
func renumberPoints(columns []Column, body [][]string) [][]string {
	renumbered := make([][]string, len(body))
	for k, texts := range body {
		renumbered[k] = slices.Clone(texts)
	}
	forEachIndexCell(columns, renumbered, func(text *string) {
		*text = integerPattern.ReplaceAllStringFunc(*text, func(digits string) string {
			index, _ := strconv.Atoi(digits) // an overflow is out of range either way
			return learn.PointName(index)
		})
	})
	return renumbered
}

// hasOnlyPointNames reports whether the first column of body holds the data's own names for its points, after any start row.
func (parser *Parser) hasOnlyPointNames(body [][]string) bool {
	return len(body) > 1 && !slices.ContainsFunc(body[1:], func(texts []string) bool { return len(texts) == 0 || parser.findPointsByName(texts[0]) == nil })
}
