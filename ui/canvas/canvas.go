// Package canvas is a grid of terminal cells, and the styled text and tables that go on it.
// Nothing drawn on a canvas can overflow it.
package canvas

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"hyperplane/ui/theme"

	"github.com/charmbracelet/x/ansi"
)

type cell struct {
	text    string // empty is a space
	role    theme.Role
	tint    theme.Tint
	covered bool // by the wide character on its left
}

// A Canvas is a window on a grid. Its own coordinates start at 0, 0.
type Canvas struct {
	Theme    *theme.Theme
	W, H     int
	origin   image.Point
	cells    []cell
	stride   int
	controls *Controls
}

// New returns an empty grid.
func New(th *theme.Theme, w, h int) Canvas { return Canvas{}.Renew(th, w, h) }

// Renew is New in the memory of a grid that is finished with.
func (c Canvas) Renew(th *theme.Theme, w, h int) Canvas {
	cells := slices.Grow(c.cells[:0], w*h)[:w*h]
	clear(cells)
	return Canvas{Theme: th, W: w, H: h, cells: cells, stride: w, controls: &Controls{}}
}

// Sub returns the part of c that a rectangle covers.
func (c Canvas) Sub(x, y, w, h int) Canvas {
	part := image.Rect(x, y, x+max(w, 0), y+max(h, 0)).Intersect(image.Rect(0, 0, c.W, c.H))
	c.origin, c.W, c.H = c.origin.Add(part.Min), part.Dx(), part.Dy()
	return c
}

// SplitRows returns the first n rows and the rest.
func (c Canvas) SplitRows(n int) (top, rest Canvas) {
	return c.Sub(0, 0, c.W, n), c.Sub(0, n, c.W, c.H-n)
}

// SplitColumns returns the first n columns and, after a gap, the rest.
func (c Canvas) SplitColumns(n, gap int) (left, rest Canvas) {
	return c.Sub(0, 0, n, c.H), c.Sub(n+gap, 0, c.W-n-gap, c.H)
}

// Bounds returns where c lies on the screen.
func (c Canvas) Bounds() image.Rectangle { return image.Rect(0, 0, c.W, c.H).Add(c.origin) }

func (c Canvas) index(x, y int) int { return (c.origin.Y+y)*c.stride + c.origin.X + x }

func (c Canvas) holds(x, y int) bool { return x >= 0 && y >= 0 && x < c.W && y < c.H }

// Set draws one character that is already spelt and one column wide.
func (c Canvas) Set(x, y int, glyph string, role theme.Role) {
	if !c.holds(x, y) {
		return
	}
	at := c.index(x, y)
	// Half of a wide character cannot stay.
	if c.cells[at].covered {
		c.cells[at-1].text = ""
	} else if at+1 < len(c.cells) {
		c.cells[at+1].covered = false
	}
	c.cells[at] = cell{text: glyph, role: role, tint: c.cells[at].tint}
}

// Put draws as much of the text as fits, and returns the column after it.
func (c Canvas) Put(x, y int, text string, role theme.Role) int {
	return c.put(x, y, c.Theme.Spell(text), role)
}

func (c Canvas) put(x, y int, text string, role theme.Role) int {
	for text != "" && x < c.W {
		glyph, width := firstGlyph(text)
		text = text[len(glyph):]
		if width == 0 || x+width > c.W {
			x += width
			continue
		}
		c.Set(x, y, glyph, role)
		if width > 1 && c.holds(x, y) {
			c.Set(x+1, y, "", role)
			c.cells[c.index(x+1, y)].covered = true
		}
		x += width
	}
	return x
}

func firstGlyph(text string) (glyph string, width int) {
	if text[0] >= ' ' && text[0] < 0x7f && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], 1
	}
	glyph, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	return glyph, min(width, 2)
}

// Write draws a line, cut with an ellipsis if it is too long, and returns the column after it.
func (c Canvas) Write(x, y int, line Line) int {
	for _, span := range line.Cut(c.Theme, c.W-x) {
		x = c.put(x, y, span.Text, span.Role)
	}
	return x
}

// WriteRight draws a line that ends at the right edge, and returns the column where it starts.
func (c Canvas) WriteRight(y int, line Line) int {
	x := max(0, c.W-line.Width(c.Theme))
	c.Write(x, y, line)
	return x
}

// Lines draws one line to a row.
func (c Canvas) Lines(lines []Line) {
	for y, line := range lines[:min(len(lines), c.H)] {
		c.Write(0, y, line)
	}
}

// Repeat draws a glyph n times along a row.
func (c Canvas) Repeat(x, y, n int, glyph string, role theme.Role) {
	glyph = c.Theme.Spell(glyph)
	for k := range n {
		c.Set(x+k, y, glyph, role)
	}
}

// Rule draws a title in a line across the first row, and returns the rows below.
func (c Canvas) Rule(title Line) Canvas {
	c.Repeat(0, 0, c.W, theme.Across, theme.Faint)
	if len(title) > 0 {
		c.Put(c.Write(0, 0, title), 0, " ", theme.Plain)
	}
	return c.Sub(0, 1, c.W, c.H-1)
}

// Clear empties every cell.
func (c Canvas) Clear() {
	for y := range c.H {
		c.Repeat(0, y, c.W, "", theme.Plain)
	}
	c.Wash(theme.Clear)
}

// Dim fades everything, so that what is drawn next stands out. What is faded no longer answers to the mouse.
func (c Canvas) Dim() {
	*c.controls = Controls{}
	for y := range c.H {
		for x := range c.W {
			at := c.index(x, y)
			c.cells[at].role, c.cells[at].tint = theme.Faint, theme.Clear
		}
	}
}

// Box clears c, draws a border with a title, and returns the room inside.
func (c Canvas) Box(title Line, role theme.Role) Canvas {
	c.Clear()
	for y := range c.H {
		c.Put(0, y, theme.Down, role)
		c.Put(c.W-1, y, theme.Down, role)
	}
	for k, y := range []int{0, c.H - 1} {
		c.Repeat(0, y, c.W, theme.Across, role)
		c.Put(0, y, theme.Corners[2*k], role)
		c.Put(c.W-1, y, theme.Corners[2*k+1], role)
	}
	c.Sub(2, 0, c.W-4, 1).Write(0, 0, Join(Text(" "), title, Text(" ")))
	return c.Sub(2, 1, c.W-4, c.H-2)
}

// Scrollbar marks, in the last column, which part of so many rows is in view.
func (c Canvas) Scrollbar(first, shown, total int) {
	if total <= shown || c.H == 0 {
		return
	}
	size := max(1, c.H*shown/total)
	top := (c.H - size) * first / (total - shown)
	for y := range c.H {
		if y >= top && y < top+size {
			c.Put(c.W-1, y, theme.Thumb, theme.Accent)
		} else {
			c.Put(c.W-1, y, theme.Down, theme.Faint)
		}
	}
}

// Tint sets the colour behind one cell.
func (c Canvas) Tint(x, y int, tint theme.Tint) {
	if c.holds(x, y) {
		c.cells[c.index(x, y)].tint = tint
	}
}

// Wash sets the colour behind every cell.
func (c Canvas) Wash(tint theme.Tint) {
	for y := range c.H {
		for x := range c.W {
			c.cells[c.index(x, y)].tint = tint
		}
	}
}

// String returns the rows with their escape codes.
func (c Canvas) String() string {
	var out strings.Builder
	out.Grow(3 * len(c.cells))
	for y := range c.H {
		row := c.cells[c.index(0, y):c.index(c.W, y)]
		for len(row) > 0 && row[len(row)-1].blank(c.Theme) {
			row = row[:len(row)-1]
		}
		role, tint := theme.Plain, theme.Clear
		if c.Theme.Paints() {
			out.WriteString(c.Theme.Code(role, tint))
		}
		for _, cell := range row {
			if cell.covered {
				continue
			}
			if cell.text == "" {
				cell.text = " "
				if role != theme.Selected && cell.role != theme.Selected {
					cell.role = role // a space looks the same in any ink
				}
			}
			if cell.role != role || cell.tint != tint {
				role, tint = cell.role, cell.tint
				out.WriteString(c.Theme.Code(role, tint))
			}
			out.WriteString(cell.text)
		}
		if c.Theme.Paints() {
			out.WriteString(theme.Reset)
		} else if role != theme.Plain || tint != theme.Clear {
			out.WriteString(c.Theme.Code(theme.Plain, theme.Clear))
		}
		if y < c.H-1 {
			out.WriteByte('\n')
		}
	}
	return out.String()
}

func (c cell) blank(th *theme.Theme) bool {
	return !th.Paints() && c.text == "" && !c.covered && (c.tint == theme.Clear || th.Code(c.role, c.tint) == "")
}

// Restyle changes the role of one cell.
func (c Canvas) Restyle(x, y int, role theme.Role) {
	if c.holds(x, y) {
		c.cells[c.index(x, y)].role = role
	}
}
