package report

import (
	"fmt"
	"math"

	"hyperplane/learn"
)

// Figure shows points in the plane, for a student to draw on. Markdown links the picture in a file, and LaTeX draws its own.
func (w *Writer) Figure(file, title string, set *learn.Dataset) {
	switch s := w.syntax.(type) {
	case *markdown:
		s.next()
		s.row("![" + title + "](" + file + ")")
	case *latex:
		s.figure(set)
	}
}

// figure draws on squared paper, with both axes on one scale so that the margin looks as wide as it is.
func (l *latex) figure(set *learn.Dataset) {
	const mostSquares, side = 12, 80 // millimetres
	low, high := set.Ranges()
	span := max(high[0]-low[0], high[1]-low[1], 1e-9)
	square := math.Pow(10, math.Floor(math.Log10(span/2)))
	if span > square*mostSquares {
		square *= 2
	}
	var size [2]float64
	for k := range size {
		low[k] = math.Floor(low[k]/square) - 1
		size[k] = math.Ceil(high[k]/square) + 1 - low[k]
	}
	put := func(x, y float64, what string) { l.row(fmt.Sprintf(`\put(%.3f,%.3f){%s}`, x, y, what)) }
	l.next()
	l.row(fmt.Sprintf(`{\footnotesize\setlength{\unitlength}{%.2fmm}\linethickness{0.05pt}\begin{picture}(%g,%g)(-1,-1)`, side/max(size[0], size[1]), size[0]+2, size[1]+1))
	for x := 0.0; x <= size[0]; x++ {
		put(x, 0, fmt.Sprintf(`\line(0,1){%g}`, size[1]))
		put(x, -0.15, fmt.Sprintf(`\makebox(0,0)[t]{$%.6g$}`, (low[0]+x)*square))
	}
	for y := 0.0; y <= size[1]; y++ {
		put(0, y, fmt.Sprintf(`\line(1,0){%g}`, size[0]))
		put(-0.15, y, fmt.Sprintf(`\makebox(0,0)[r]{$%.6g$}`, (low[1]+y)*square))
	}
	for i, label := range set.Y {
		x, y := set.Row(i)[0]/square-low[0], set.Row(i)[1]/square-low[1]
		put(x, y, `\makebox(0,0){\large$`+map[bool]string{true: `\bullet`, false: `\blacktriangle`}[label > 0]+`$}`)
		put(x+0.15, y+0.15, learn.PointName(i))
	}
	l.row(`\end{picture}}`)
}
