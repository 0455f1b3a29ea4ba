package report

import (
	"fmt"
	"slices"
	"strings"

	"hyperplane/ui/canvas"
)

// Form writes a table to be filled in by hand. On paper it is ruled, and its columns divide the page by their shares.
func (w *Writer) Form(columns []canvas.Column, shares []int, rows [][]canvas.Line) {
	l, onPaper := w.syntax.(*latex)
	if !onPaper {
		w.Table(columns, slices.Values(rows))
		return
	}
	total := 0
	for _, share := range shares {
		total += share
	}
	var widths strings.Builder
	for _, share := range shares {
		fmt.Fprintf(&widths, `p{\dimexpr\linewidth*%d/%d-5pt}|`, share, total)
	}
	l.next()
	l.row(`\bigskip{\small\setlength{\tabcolsep}{2pt}\renewcommand{\arraystretch}{2.4}\begin{tabular}{|` + widths.String() + `}\hline`)
	for _, row := range slices.Insert(slices.Clone(rows), 0, canvas.Heading(columns)) {
		l.cells(row)
		l.row(`\hline`)
	}
	l.row(`\end{tabular}}\bigskip`)
}
