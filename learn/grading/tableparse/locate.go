package tableparse

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
)

// maxSearchedRows bounds the rows in which headings are looked for.
const maxSearchedRows = 200

// locateTable locates the table among a file's cells, whether its steps run down or across.
func (parser *Parser) locateTable(cells [][]string) (headings []string, body [][]string, err error) {
	cells = slices.Clone(cells)
	for k := range cells {
		cells[k] = trimEmptyCells(joinSplitVectors(cells[k]))
	}
	best := 0
	for _, arranged := range [][][]string{cells, parseAssignments(cells), transpose(cells)} {
		if at, score := parser.findHeadings(arranged); score > best {
			headings, body, best = trimEmptyCells(arranged[at]), arranged[at+1:], score
		}
	}
	if best == 0 {
		return nil, nil, learn.Fail("marking.no-headings")
	}
	headings, body = parser.removeDataColumns(headings, body)
	return headings, body, nil
}

// removeDataColumns drops the question's points where they stand beside the table, with an empty column between.
func (parser *Parser) removeDataColumns(headings []string, body [][]string) ([]string, [][]string) {
	gap := slices.Index(headings[1:], "") + 1
	if gap == 0 || slices.ContainsFunc(body, func(texts []string) bool { return gap < len(texts) && texts[gap] != "" }) {
		return headings, body
	}
	isData := func(side []string) bool {
		fields := collectFields(parser.parseHeadings(side))
		return fields[quantity.Label] && !isGradable(fields)
	}
	from, to := gap+1, math.MaxInt
	if isData(headings[gap+1:]) {
		from, to = 0, gap
	} else if !isData(headings[:gap]) {
		return headings, body
	}
	rows := append([][]string{headings}, body...)
	for k, texts := range rows {
		rows[k] = texts[min(from, len(texts)):min(to, len(texts))]
	}
	return rows[0], rows[1:]
}

// trimEmptyCells drops the empty cells that end a row.
func trimEmptyCells(texts []string) []string {
	for len(texts) > 0 && strings.TrimSpace(texts[len(texts)-1]) == "" {
		texts = texts[:len(texts)-1]
	}
	return texts
}

// joinSplitVectors puts together a vector that was typed into a CSV without quotes.
func joinSplitVectors(texts []string) []string {
	opens := func(text string) bool { return strings.ContainsAny(text, expression.OpeningBrackets) }
	closes := func(text string) bool { return strings.ContainsAny(text, expression.ClosingBrackets) }
	var joined []string
	for k := 0; k < len(texts); k++ {
		text := texts[k]
		if opens(text) && !closes(text) {
			rest := texts[k+1:]
			if end := slices.IndexFunc(rest, func(s string) bool { return opens(s) || closes(s) }); end >= 0 && !opens(rest[end]) {
				text, k = strings.Join(texts[k:k+end+2], ","), k+end+1
			}
		}
		joined = append(joined, text)
	}
	return joined
}

// transpose swaps rows and columns.
func transpose(cells [][]string) [][]string {
	if len(cells) > maxSearchedRows {
		return nil
	}
	var rows [][]string
	for k, texts := range cells {
		for n, text := range texts {
			if n == len(rows) {
				rows = append(rows, make([]string, len(cells)))
			}
			rows[n][k] = text
		}
	}
	return rows
}

var assignment = regexp.MustCompile(`^([^=:：]+)[=:：](.+)$`)

// parseAssignments parses an answer that is written as lines such as "w = (1, 2)".
func parseAssignments(cells [][]string) [][]string {
	table := make([][]string, 2)
	for _, texts := range cells[:min(len(cells), maxSearchedRows)] {
		if parts := assignment.FindStringSubmatch(strings.Join(texts, " ")); parts != nil {
			table[0], table[1] = append(table[0], strings.TrimSpace(parts[1])), append(table[1], strings.TrimSpace(parts[2]))
		}
	}
	return table
}

// findHeadings takes the row that names the most, since a title or the data may come first.
func (parser *Parser) findHeadings(cells [][]string) (at, score int) {
	for k, texts := range cells[:min(len(cells), maxSearchedRows)] {
		if !slices.ContainsFunc(texts, mayBeHeading) || k == len(cells)-1 && score > 0 {
			continue
		}
		if fields := collectFields(parser.parseHeadings(texts)); len(fields) > score && isGradable(fields) {
			at, score = k, len(fields)
		}
	}
	return at, score
}

func collectFields(columns []Column) map[quantity.Field]bool {
	fields := map[quantity.Field]bool{}
	for _, c := range columns {
		for _, s := range c.Slots {
			fields[s.Field] = true
		}
	}
	return fields
}

// isGradable reports whether some columns hold numbers to grade, or at least say that they are a table of steps.
func isGradable(fields map[quantity.Field]bool) bool {
	return slices.ContainsFunc(quantity.Numeric, func(f quantity.Field) bool { return fields[f] }) || fields[quantity.Support] || fields[quantity.StepNumber] && fields[quantity.Picked]
}

// mayBeHeading reports whether text has any character that a number or a point's name lacks.
func mayBeHeading(text string) bool { return strings.Trim(text, "0123456789.,-+/()ex （），") != "" }
