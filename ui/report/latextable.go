package report

import (
	"fmt"
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
	"slices"
)

func (l *latex) table(columns []canvas.Column, rows Rows) {
	const measured = 300 // rows, so that a long trace still streams
	first, begun := [][]canvas.Line{canvas.Heading(columns)}, false
	begin := func() {
		l.next()
		l.row(tableOpening(columns, canvas.Widths(theme.File(), first)) + "\n\\toprule")
		l.cells(first[0])
		l.row(`\midrule`) // a repeated heading would be out of line until a second run
		for _, row := range first[1:] {
			l.cells(row)
		}
		begun = true
	}
	for row := range rows {
		if begun {
			l.cells(row)
			continue
		}
		first = append(first, row)
		if len(first) > measured {
			begin()
		}
	}
	if !begun {
		begin()
	}
	l.row("\\bottomrule\n\\end{longtable}}")
}

// tableOpening takes the largest type in which columns of so many characters fit the page. If none does, the widest wrap.
func tableOpening(columns []canvas.Column, widths []int) string {
	const page = 490 // points
	type size struct {
		command            string
		character, padding float64 // in points
	}
	sizes := []size{{"", 5.2, 12}, {`\footnotesize\setlength{\tabcolsep}{3pt}`, 4.5, 6}, {`\scriptsize\setlength{\tabcolsep}{2pt}`, 4.1, 4}}
	needed := func(s size, widest int) (points float64) {
		for _, width := range widths {
			points += float64(min(width, widest))*s.character + s.padding
		}
		return points
	}
	chosen, widest := sizes[len(sizes)-1], slices.Max(widths)
	if at := slices.IndexFunc(sizes, func(s size) bool { return needed(s, widest) <= page }); at >= 0 {
		chosen = sizes[at]
	}
	for widest > 1 && needed(chosen, widest) > page {
		widest--
	}
	alignment := ""
	for k, column := range columns {
		switch {
		case widths[k] > widest:
			alignment += fmt.Sprintf(`>{\raggedright\arraybackslash}p{%.0fpt}`, float64(widest)*chosen.character)
		case column.Right:
			alignment += "r"
		default:
			alignment += "l"
		}
	}
	return `{` + chosen.command + `\begin{longtable}[l]{` + alignment + "}"
}
