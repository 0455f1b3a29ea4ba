package tabular

import (
	"regexp"
	"strings"

	"hyperplane/learn"
)

var markdownRule = regexp.MustCompile(`^[\s|:]*-[\s|:+-]*$`)

var markdownTitle = regexp.MustCompile(`(?m)^[^|\r\n]*\d[^|\r\n]*\r?$`)

// parseMarkdown returns the grid of the lines that contain a pipe. It skips other lines and the table's delimiter row.
func parseMarkdown(text string) Grid {
	return Grid{Title: markdownTitle.FindString(text[:min(len(text), sniffByteCount)]), Separator: '|', RowCount: countLines(text), VisitRows: func(visit func(Row) error) error {
		var cells []string
		for number, line := range iterateLines(text) {
			line = strings.TrimSpace(strings.ReplaceAll(line, "｜", "|"))
			if !strings.Contains(line, "|") || markdownRule.MatchString(line) {
				continue
			}
			// decodeText rejects NUL, so it is a safe placeholder for an escaped pipe.
			line = strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(line, `\|`, "\x00"), "|"), "|")
			cells = splitCells(cells[:0], line, '|')
			if len(cells) > MaxColumns {
				return learn.Fail("data.limit.features")
			}
			for k, cell := range cells {
				cells[k] = strings.ReplaceAll(stripEmphasis(cell), "\x00", "|")
			}
			if !AllBlank(cells) {
				if err := visit(Row{Number: number, Cells: cells}); err != nil {
					return err
				}
			}
		}
		return nil
	}}
}

func stripEmphasis(cell string) string {
	for _, mark := range []string{"**", "*", "`", "$"} {
		if len(cell) > 2*len(mark) && strings.HasPrefix(cell, mark) && strings.HasSuffix(cell, mark) {
			cell = cell[len(mark) : len(cell)-len(mark)]
		}
	}
	return cell
}
