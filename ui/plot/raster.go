package plot

import (
	"image"
	"math"
	"slices"

	"hyperplane/ui/canvas"
	"hyperplane/ui/layout"
	"hyperplane/ui/theme"
)

// A raster is the inside of a plot, and remembers which cells are taken so that labels avoid them.
type raster struct {
	canvas.Canvas
	view     view
	dots     []uint8
	inks     []theme.Role
	inked    []bool // by a line, or by a point in a crowd
	taken    []bool
	solid    []bool       // by the heaviest line, which the others go under
	occupied []bool       // by a point
	mistakes map[int]bool // cells that no line may cover
	pending  []label
	glyphs   map[string]bool // those that stand for points
}

// A label waits until everything else is drawn, then goes beside the cells from left to right.
type label struct {
	left, right, y int
	text           canvas.Line
}

func newRaster(c canvas.Canvas, v view) *raster {
	n := c.W * c.H
	return &raster{Canvas: c, view: v, mistakes: map[int]bool{}, dots: make([]uint8, n), inks: make([]theme.Role, n), inked: make([]bool, n), taken: make([]bool, n),
		solid: make([]bool, n), occupied: make([]bool, n)}
}

func (s *raster) holds(cell image.Point) bool { return cell.In(image.Rect(0, 0, s.W, s.H)) }

var brailleBits = [dotsDown][dotsAcross]uint8{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

func (s *raster) stroke(stroke Stroke) {
	if len(stroke.Through) == 1 {
		stroke.Through = []XY{stroke.Through[0], stroke.Through[0]}
	}
	for k := 1; k < len(stroke.Through); k++ {
		if from, to, visible := s.view.clip(s.view.dot(stroke.Through[k-1]), s.view.dot(stroke.Through[k])); visible {
			s.segment(from, to, stroke.Pen)
		}
	}
}

// segment sets one dot in each column that the segment crosses, or in each row if it is steep.
func (s *raster) segment(from, to XY, pen Pen) {
	letter := slopeLetter(from, to, pen.Style)
	steep := math.Abs(to.Y-from.Y) > math.Abs(to.X-from.X)
	if steep {
		from, to = XY{from.Y, from.X}, XY{to.Y, to.X}
	}
	if from.X > to.X {
		from, to = to, from
	}
	for along := int(from.X); along <= int(to.X); along++ {
		if pen.Style == Dashed && along%6 >= 4 || pen.Style == ThickDashed && along%8 >= 5 || pen.Style == Dotted && along%2 != 0 {
			continue
		}
		across := from.Y
		if to.X > from.X {
			across = between(from, to, max(0, min(1, (float64(along)+0.5-from.X)/(to.X-from.X)))).Y
		}
		first, last := int(across), int(across)
		if pen.Style.isThick(s.Theme) {
			first, last = int(across-0.5), int(across+0.5)
		}
		for other := first; other <= last; other++ {
			if steep {
				s.dot(other, along, pen, letter)
			} else {
				s.dot(along, other, pen, letter)
			}
		}
	}
}

func slopeLetter(from, to XY, style Style) string {
	if style == Dotted {
		return "."
	}
	if style == Dashed || style == ThickDashed {
		return ":"
	}
	eighths := math.Atan2(from.Y-to.Y, to.X-from.X) / (math.Pi / 4)
	return [4]string{"-", "/", "|", `\`}[int(math.Round(eighths))&3]
}

func (s *raster) dot(x, y int, pen Pen, letter string) {
	cell := image.Pt(x/dotsAcross, y/dotsDown)
	if x < 0 || y < 0 || !s.holds(cell) {
		return
	}
	at := cell.Y*s.W + cell.X
	// In a crowd, only the boundary and the margin boundaries may cover points.
	if s.taken[at] || s.inked[at] && s.dots[at] == 0 && (pen.Style == Dotted || pen.Role == theme.Faint || pen.Role == theme.Accent) || s.mistakes[at] {
		return
	}
	// A cell has one colour, so a faint line's dots give way rather than borrow it.
	if s.inks[at].IsQuiet() && !pen.Role.IsQuiet() {
		s.dots[at] = 0
	}
	if s.solid[at] && pen.Style != Solid {
		return
	} else if pen.Style == Solid && !s.solid[at] {
		s.solid[at], s.dots[at] = true, 0
	}
	s.dots[at] |= brailleBits[y%dotsDown][x%dotsAcross]
	s.inks[at], s.inked[at] = pen.Role, true
	if pen.Style == Solid && s.Theme.Glyphs == theme.Unicode {
		letter = theme.Quadrants(s.dots[at])
	} else if s.Theme.Glyphs != theme.ASCII {
		letter = theme.Braille(s.dots[at])
	}
	s.Set(cell.X, cell.Y, letter, pen.Role)
}

// write draws text and keeps labels off it.
func (s *raster) write(x, y int, text canvas.Line) {
	for end := min(s.Write(max(x, 0), y, text), s.W); x < end; x++ {
		s.taken[y*s.W+max(x, 0)] = true
	}
}

// notice goes on the first rows where it covers nothing that matters, and reports whether there were any.
func (s *raster) notice(text string) bool {
	rows := canvas.In(theme.Picked, text).Wrap(s.Theme, s.W-2, 0)
	for top := 0; top+len(rows) <= s.H; top++ {
		from, to := top*s.W, (top+len(rows))*s.W
		if !slices.Contains(s.taken[from:to], true) && !slices.Contains(s.occupied[from:to], true) {
			for y, row := range rows {
				s.write((s.W-row.Width(s.Theme))/2, top+y, row)
			}
			return true
		}
	}
	return false
}

// isThick reports whether a line is two dots wide. Blocks are not safe on every terminal, and give way to that.
func (style Style) isThick(th *theme.Theme) bool {
	return th.Glyphs != theme.ASCII && (style == Thick || style == ThickDashed) || th.Glyphs == theme.Narrow && style == Solid
}

func (s *raster) pins(pins []Pin) {
	for _, pin := range pins {
		cell := s.view.cell(pin.At)
		if !s.holds(cell) {
			continue
		}
		if at := cell.Y*s.W + cell.X; pin.Glyph != "" && (!pin.Under || !s.taken[at] && (!s.inked[at] || pin.Role == theme.Heading && s.dots[at] != 0)) {
			s.write(cell.X, cell.Y, canvas.In(pin.Role, pin.Glyph))
		}
		if pin.Label != "" {
			s.pending = append([]label{{cell.X, cell.X, cell.Y, canvas.In(pin.Role, pin.Label)}}, s.pending...)
		}
	}
}

// labels puts each label where it covers least: never a point, and a line only if it must.
func (s *raster) labels() {
	for _, l := range s.pending {
		width := l.text.Width(s.Theme)
		middle := max(0, min((l.left+l.right+1-width)/2, s.W-width))
		best, least := image.Point{}, math.MaxInt
		for _, at := range []image.Point{{l.right + 2, l.y}, {l.left - width - 1, l.y}, {middle, l.y + 1}, {middle, l.y - 1}} {
			cost := s.cost(at, width)
			if at.Y == l.y && cost < math.MaxInt {
				cost -= 2 // one of those things is its own point
			}
			if cost < least {
				best, least = at, cost
			}
		}
		// In a small plot, a label is not worth a gap in a line.
		if least < math.MaxInt && (s.W >= layout.MinOverlappingLabelWidth || least <= 0 || l.text[0].Role != theme.Muted) {
			s.write(best.X, best.Y, l.text)
		}
	}
}

func (s *raster) cost(at image.Point, width int) int {
	if !s.holds(at) || at.X+width > s.W {
		return math.MaxInt
	}
	cost := 0
	for _, x := range []int{at.X - 2, at.X + width + 1} {
		if x >= 0 && x < s.W && s.taken[at.Y*s.W+x] {
			cost += 2 // a label between two things might be read as the other's
		}
	}
	for x := max(0, at.X-1); x <= min(at.X+width, s.W-1); x++ {
		if cell := at.Y*s.W + x; s.taken[cell] || s.occupied[cell] && x >= at.X && x < at.X+width {
			return math.MaxInt
		} else if s.dots[cell] != 0 && !s.inks[cell].IsQuiet() && x >= at.X && x < at.X+width {
			cost++
		}
	}
	return cost
}

// wash tints every cell. Without colours, only where runs disagree is shaded.
func (s *raster) wash(tintAt func(XY) theme.Tint) {
	for y := range s.H {
		for x := range s.W {
			tint := tintAt(s.view.place(XY{(float64(x) + 0.5) * dotsAcross, (float64(y) + 0.5) * dotsDown}))
			s.Tint(x, y, tint)
			if at := y*s.W + x; tint == theme.Disputed && !s.Theme.HasTints() && !s.taken[at] && !s.inked[at] {
				s.Put(x, y, theme.Shades[0], theme.Accent)
			}
		}
	}
}
