package tabular

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
)

var spaceAfterQuote = regexp.MustCompile(`" +([,;\t，；]|$)`)

// ParseCSV returns the grid of comma-separated text whose numbers are known to use a decimal point.
func ParseCSV(text string) Grid {
	g := parseDelimited(text, ',')
	g.StoresNumbers = true
	return g
}

// parseDelimited returns the grid of CSV text with the given separator. The separator ' ' matches any run of whitespace.
func parseDelimited(text string, separator rune) Grid {
	return Grid{Separator: separator, RowCount: countLines(text), VisitRows: func(visit func(Row) error) (err error) {
		var cells []string
		for number, rest := 1, text; rest != ""; number++ {
			line, after := cutLine(rest)
			r := Row{Number: number}
			// Nearly every line of a large file has no quotes, and splitting it in place allocates nothing.
			cells = splitCells(cells[:0], line, separator)
			if len(cells) > MaxColumns {
				return learn.Fail("data.limit.features")
			}
			if strings.Contains(line, `"`) && slices.ContainsFunc(cells, startsWithQuote) {
				var extraLines int
				r.FirstCellQuoted = startsWithQuote(cells[0])
				if cells, after, extraLines, err = readQuotedRecord(rest, separator); err != nil {
					return learn.Fail("data.quote", "Row", strconv.Itoa(number))
				}
				number += extraLines
			}
			r.Cells, rest = cells, after
			if !AllBlank(cells) {
				if err := visit(r); err != nil {
					return err
				}
			}
		}
		return nil
	}}
}

// splitCells appends the trimmed cells of line to cells, ignoring quotes. It stops once there are more than MaxColumns.
func splitCells(cells []string, line string, separator rune) []string {
	if separator == ' ' {
		for cell := range strings.FieldsSeq(line) {
			cells = append(cells, cell)
			if len(cells) > MaxColumns {
				break
			}
		}
		return cells
	}
	for cell := range strings.SplitSeq(line, string(separator)) {
		cells = append(cells, strings.TrimSpace(cell))
		if len(cells) > MaxColumns {
			break
		}
	}
	return cells
}

func startsWithQuote(cell string) bool { return strings.HasPrefix(cell, `"`) }

// readQuotedRecord parses the first record of text. A quoted cell may span lines; extraLines counts those after the first.
func readQuotedRecord(text string, separator rune) (cells []string, rest string, extraLines int, err error) {
	const maxRecordBytes = 1 << 20
	line, rest := cutLine(text)
	record := []string{line}
	for quotes := strings.Count(line, `"`); quotes%2 == 1; quotes += strings.Count(line, `"`) {
		if rest == "" || len(text)-len(rest) > maxRecordBytes {
			return nil, "", 0, io.ErrUnexpectedEOF
		}
		line, rest = cutLine(rest)
		record = append(record, line)
	}
	joined := strings.Join(record, "\n")
	if separator == ' ' {
		joined = strings.TrimSpace(strings.ReplaceAll(joined, "\t", " "))
	}
	if strings.Contains(joined, `" `) && separator != ' ' {
		joined = spaceAfterQuote.ReplaceAllString(joined, `"$1`)
	}
	in := csv.NewReader(strings.NewReader(joined))
	in.Comma, in.TrimLeadingSpace = separator, separator != '\t'
	cells, err = in.Read()
	return cells, rest, len(record) - 1, err
}
