package canvas

import (
	"slices"

	"hyperplane/ui/theme"
)

// A Column heads one column of a table.
type Column struct {
	Title    string
	Right    bool // aligned to the right, as numbers are
	Optional bool // dropped when room is short
}

// A Table makes only the rows that are in view, so its length costs nothing.
type Table struct {
	Columns []Column
	Len     int
	Row     func(i int) []Line
	Lit     []int       // rows to light; the first is kept in view
	Needed  []int       // further rows kept in view until the table is scrolled
	Bare    bool        // no heading
	Click   func(i int) // or nil
}

// Heading returns the titles of the columns as a row.
func Heading(columns []Column) []Line {
	row := make([]Line, len(columns))
	for k, column := range columns {
		row[k] = In(theme.Muted, column.Title)
	}
	return row
}

// Widths returns the width of each column's widest cell.
func Widths(th *theme.Theme, rows [][]Line) []int {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for k, cell := range row {
			widths[k] = max(widths[k], cell.Width(th))
		}
	}
	return widths
}

// Align lays out rows, the heading among them, within a width.
func Align(th *theme.Theme, columns []Column, rows [][]Line, width int) []Line {
	rows, widths, gap := fit(th, columns, rows, width)
	lines := make([]Line, len(rows))
	for y, row := range rows {
		for k, cell := range row {
			if widths[k] > 0 {
				lines[y] = Join(lines[y], cell.Cut(th, widths[k]).Pad(th, widths[k], columns[k].Right), Text("   "[:gap]))
			}
		}
		lines[y] = lines[y][:max(0, len(lines[y])-1)]
	}
	return lines
}

// Table draws the rows round the lit one, moved by scroll, and returns the scroll that took effect.
func (c Canvas) Table(t Table, scroll int) int {
	var rows [][]Line
	if !t.Bare {
		rows = append(rows, Heading(t.Columns))
	}
	top := len(rows)
	shown := min(t.Len, c.H-top)
	if shown <= 0 {
		return 0
	}
	home := 0
	if len(t.Lit) > 0 {
		home = max(0, min(t.Lit[0]-shown/2, t.Len-shown))
	}
	first := max(0, min(home+scroll, t.Len-shown))
	inView := t.rowsInView(first, shown, scroll == 0)
	for _, i := range inView {
		rows = append(rows, t.Row(i))
	}
	room := c.W - 2
	if shown < t.Len {
		room--
	}
	for y, line := range Align(c.Theme, t.Columns, rows, room) {
		c.Write(2, y, line)
		if y >= top && slices.Contains(t.Lit, inView[y-top]) {
			c.Sub(0, y, room+2, 1).Light()
		}
		if y >= top && t.Click != nil {
			c.Sub(0, y, c.W, 1).OnClick(func() { t.Click(inView[y-top]) })
		}
	}
	c.Sub(0, top, c.W, shown).Scrollbar(first, shown, t.Len)
	return first - home
}

// Scroll draws the rows from first on, with a scrollbar if they do not all fit.
// It returns the first row that it could start from. Scrolling later calls moveTo.
func (c Canvas) Scroll(rows []Line, first int, moveTo func(first int)) int {
	first = max(0, min(first, len(rows)-c.H))
	c.Lines(rows[first:])
	c.Scrollbar(first, c.H, len(rows))
	if len(rows) > c.H {
		c.OnScroll(func(by int) { moveTo(first + by) })
	}
	return first
}

// Light marks a row as the chosen one.
func (c Canvas) Light() {
	c.Wash(theme.Lit)
	c.Put(0, 0, theme.Pointer, theme.Accent)
}
