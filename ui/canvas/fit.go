package canvas

import (
	"hyperplane/learn"
	"hyperplane/ui/theme"
	"slices"
)

// fit narrows the gaps, drops optional columns, drops digits, and then drops columns from the right. Only the first two
// are ever cut. A width of 0 is dropped.
func fit(th *theme.Theme, columns []Column, rows [][]Line, room int) (fitted [][]Line, widths []int, gap int) {
	const fewestDigits, alwaysKept = 2, 2
	widths = Widths(th, rows)
	needed := func(gap int) int {
		total := -gap
		for _, width := range widths {
			if width > 0 {
				total += width + gap
			}
		}
		return total
	}
	if needed(3) <= room {
		return rows, widths, 3
	}
	for k := len(columns) - 1; k >= 0 && needed(2) > room; k-- {
		if columns[k].Optional && (needed(1) > room || k == len(columns)-1) {
			widths[k] = 0
		}
	}
	if needed(2) <= room {
		return rows, widths, 2
	}
	fitted = rows
	for digits := 4; digits >= fewestDigits && needed(1) > room; digits-- {
		fitted = withDigits(rows, digits)
		for k, width := range Widths(th, fitted) {
			widths[k] = min(widths[k], width)
		}
	}
	for k := len(columns) - 1; k >= alwaysKept && needed(1) > room; k-- {
		widths[k] = 0
	}
	for needed(1) > max(room, 0) {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return fitted, widths, 1
}

var (
	onlyNumbers = learn.LazyRegexp(`^[-\d.e(), …]+$`)
	decimal     = learn.LazyRegexp(`\d+\.\d+(e-?\d+)?`)
)

// withDigits rounds the decimals in each cell that holds nothing but numbers.
func withDigits(rows [][]Line, digits int) (rounded [][]Line) {
	round := func(text string) string {
		if n, err := learn.ParseNumber(text); err == nil {
			return n.Significant(digits)
		}
		return text
	}
	for _, row := range rows {
		row = slices.Clone(row)
		for k, cell := range row {
			if len(cell) == 1 && onlyNumbers().MatchString(cell[0].Text) {
				row[k] = In(cell[0].Role, decimal().ReplaceAllStringFunc(cell[0].Text, round))
			}
		}
		rounded = append(rounded, row)
	}
	return rounded
}

// rowsInView returns so many rows from the first, or else those that matter and as many others as fit.
func (t Table) rowsInView(first, shown int, atRest bool) []int {
	var window, matter []int
	for i := range shown {
		window = append(window, first+i)
	}
	for _, i := range slices.Concat(t.Lit[:min(len(t.Lit), shown)], t.Needed[:min(len(t.Needed), shown)], window) {
		if len(matter) < shown && !slices.Contains(matter, i) {
			matter = append(matter, i)
		}
	}
	if !atRest || t.Bare {
		return window
	}
	slices.Sort(matter)
	return matter
}
