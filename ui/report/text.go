package report

import (
	"strings"

	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
)

type plain struct {
	blocks
	theme *theme.Theme
}

func (p *plain) heading(level int, text string) {
	p.next()
	role := theme.Heading
	if level > 1 {
		role = theme.Strong
	}
	p.row(canvas.In(role, text).Styled(p.theme))
}

func (p *plain) paragraph(lines []canvas.Line) {
	p.next()
	for _, line := range lines {
		p.row(line.Styled(p.theme))
	}
}

func (p *plain) list(items []canvas.Line) {
	p.started = true
	for _, item := range canvas.Indent(items, 2) {
		p.row(item.Styled(p.theme))
	}
}

// table aligns a batch of rows at a time, so that a long table needs no more memory than a short one.
func (p *plain) table(columns []canvas.Column, rows Rows) {
	const batchRows = 500
	p.next()
	batch, widths := [][]canvas.Line{canvas.Heading(columns)}, make([]int, len(columns))
	flush := func() {
		for k, width := range canvas.Widths(p.theme, batch) {
			widths[k] = max(widths[k], width)
		}
		cells := make([]string, len(columns))
		for _, row := range batch {
			for k, cell := range row {
				cells[k] = cell.Pad(p.theme, widths[k], columns[k].Right).Styled(p.theme)
			}
			p.row(strings.TrimRight(strings.Join(cells, "  "), " "))
		}
		batch = batch[:0]
	}
	for row := range rows {
		if len(batch) == batchRows {
			flush()
		}
		batch = append(batch, row)
	}
	flush()
}
