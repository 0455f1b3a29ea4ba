package tabular

import (
	"regexp"
	"strconv"
	"strings"

	"hyperplane/learn"
)

const arffQuotedString = `'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`

var (
	arffAttribute = regexp.MustCompile(`^(?i:@attribute)\s+(` + arffQuotedString + `|[^\s{]+)\s*(\S.*)$`)
	arffValue     = regexp.MustCompile(`^\s*(` + arffQuotedString + `|[^,\t%]*)[ ]*([,\t]|%.*$|$)`)
	arffWeight    = regexp.MustCompile(`^((?:` + arffQuotedString + `|[^%'"])+?)[\s,]*\{\s*([^\s{}]+)\s*\}\s*(?:%.*)?$`)
	arffEscape    = regexp.MustCompile(`\\(.)`)
)

// isARFF reports whether the first non-comment line is @relation. It takes the whole text, since the comments can be hundreds of lines.
func isARFF(text string) bool {
	for _, line := range iterateLines(text) {
		line = strings.TrimSpace(line)
		if line[0] != '%' {
			return hasKeyword(line, "@relation")
		}
	}
	return false
}

func hasKeyword(line, keyword string) bool {
	word, _ := cutField(line)
	return strings.EqualFold(word, keyword)
}

// parseARFF returns the grid of a Weka ARFF file. Rows are dense, or sparse as {index value, ...}.
func parseARFF(text string) (Grid, error) {
	g := Grid{Separator: ',', StoresNumbers: true, Notes: []Note{NewNote("data.read.arff")}}
	var defaults []string // each attribute's value when a sparse row omits it
	dataRow := 0
	for number, line := range iterateLines(text) {
		line = strings.TrimSpace(line)
		switch {
		case line[0] == '%':
		case dataRow > 0:
			g.RowCount++
		case hasKeyword(line, "@data"):
			dataRow = number
		case !hasKeyword(line, "@relation"):
			attribute := arffAttribute.FindStringSubmatch(line)
			if attribute == nil || hasKeyword(attribute[2], "relational") {
				return Grid{}, learn.Fail("data.arff.header", "Row", strconv.Itoa(number), "Text", QuoteCell(line))
			}
			first, valueCount := "0", 0
			if values, nominal := strings.CutPrefix(attribute[2], "{"); nominal {
				declared := splitARFFValues(nil, values[:max(0, strings.LastIndexByte(values, '}'))])
				first, valueCount = declared[0], len(declared)
			}
			g.NominalCounts = append(g.NominalCounts, valueCount)
			g.Headings, defaults = append(g.Headings, unquoteARFF(attribute[1])), append(defaults, first)
		}
		if err := CheckSize(g.RowCount, max(0, len(g.Headings)-ExtraColumns)); err != nil {
			return Grid{}, err
		}
	}
	if g.RowCount == 0 || g.Headings == nil {
		return Grid{}, learn.Fail("data.no-rows")
	}
	g.VisitRows = func(visit func(Row) error) (err error) {
		var cells []string
		for number, line := range iterateLines(text) {
			line = strings.TrimSpace(line)
			if number <= dataRow || line[0] == '%' {
				continue
			}
			if line, err = stripInstanceWeight(line, number); err != nil {
				return err
			}
			if line[0] != '{' {
				cells = splitARFFValues(cells[:0], line)
			} else if cells = fillARFFSparseRow(append(cells[:0], defaults...), line); cells == nil {
				return learn.Fail("data.arff.sparse", "Row", strconv.Itoa(number), "Text", QuoteCell(line))
			}
			if err = visit(Row{Number: number, Cells: cells}); err != nil {
				break
			}
		}
		return err
	}
	return g, nil
}

// stripInstanceWeight removes an instance weight of 1 from a row. Any other weight is an error, since every point counts once.
func stripInstanceWeight(line string, rowNumber int) (string, error) {
	if strings.LastIndexByte(line, '{') <= 0 {
		return line, nil
	}
	match := arffWeight.FindStringSubmatch(line)
	if match == nil {
		return line, nil
	}
	if weight, err := strconv.ParseFloat(match[2], 64); err != nil || weight != 1 {
		return "", learn.Fail("data.arff.weight", "Row", strconv.Itoa(rowNumber), "Weight", QuoteCell(match[2]))
	}
	return match[1], nil
}

func unquoteARFF(word string) string {
	word = strings.TrimSpace(word)
	if len(word) > 1 && (word[0] == '\'' || word[0] == '"') && word[len(word)-1] == word[0] {
		return arffEscape.ReplaceAllString(word[1:len(word)-1], "$1")
	}
	return word
}

func splitARFFValues(cells []string, line string) []string {
	if !strings.ContainsAny(line, "'\"%\t") {
		return splitCells(cells, line, ',')
	}
	for more := true; more && len(cells) <= MaxColumns; {
		value := arffValue.FindStringSubmatch(line) // the pattern matches any input
		cells, line, more = append(cells, unquoteARFF(value[1])), line[len(value[0]):], value[2] == "," || value[2] == "\t"
	}
	return cells
}

// fillARFFSparseRow overwrites the cells that line lists as {index value, ...}. It returns nil if line is malformed.
func fillARFFSparseRow(cells []string, line string) []string {
	line, _, closed := strings.Cut(line[1:], "}")
	for closed && !IsBlank(line) {
		index, rest := cutField(line)
		columnIndex, err := strconv.Atoi(index)
		if err != nil || columnIndex < 0 || columnIndex >= len(cells) {
			return nil
		}
		value := arffValue.FindStringSubmatch(rest)
		cells[columnIndex], line = unquoteARFF(value[1]), rest[len(value[0]):]
	}
	if !closed {
		return nil
	}
	return cells
}
