package plot

import (
	"image"
	"math"
	"slices"
	"strconv"

	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
)

// With more points than this, each gets one cell and no label.
const mostDecorated = 150

// crowds reports whether there are too many points for marks to go round them.
func (c Cloud) crowds(cells int) bool { return len(c.At) > min(mostDecorated, max(10, cells/20)) }

// A bin is the points that share a cell.
type bin struct {
	count, positives, mistakes int32
	marks                      Mark
}

func (b bin) class() float64 { return float64(2*b.positives-b.count) + 0.5 }

func (s *raster) points(cloud Cloud, crowded bool) {
	bins, members := make([]bin, s.W*s.H), map[int][]int{}
	const fewMistakes = 20 // more would hide the line, if it gave way to them
	mistakes := 0
	s.glyphs = map[string]bool{}
	cellOf := s.view.cells()
	for i, p := range cloud.At {
		cell := cellOf.exactly(p)
		if !(cell.X >= 0 && cell.Y >= 0 && cell.X < float64(s.W) && cell.Y < float64(s.H)) {
			continue
		}
		at := int(cell.Y)*s.W + int(cell.X)
		bins[at].count++
		bins[at].marks |= cloud.mark(i)
		bins[at].mistakes += int32(cloud.mark(i) & Mistake)
		bins[at].positives += int32(cloud.Class[i]+1) / 2
		mistakes += int(cloud.mark(i) & Mistake)
		if !crowded {
			members[at] = append(members[at], i)
		}
	}
	most := slices.MaxFunc(bins, func(a, b bin) int { return int(a.count - b.count) }).count
	var shown []int
	for at, b := range bins {
		if b.count == 0 {
			continue
		}
		if cloud.Uncounted {
			b = bin{1, int32(min(1, max(0, b.class()*2))), 0, b.marks}
			bins[at] = b
		}
		glyph, role := b.glyph(crowded, most, mistakes > mostDecorated)
		s.glyphs[glyph] = true
		if glyph == theme.MistakeMark && mistakes > len(cloud.At)/4 {
			role = theme.Class(b.class()) // or the classes would be lost in a sea of red
		} else if role == theme.Mistake && mistakes <= fewMistakes {
			s.mistakes[at] = true
		}
		s.Set(at%s.W, at/s.W, s.Theme.Spell(glyph), role)
		s.inked[at], s.occupied[at], s.dots[at] = true, true, 0
		s.taken[at] = !crowded || b.marks&(Picked|Focused) != 0
		if s.taken[at] {
			shown = append(shown, at)
		}
	}
	if crowded && len(shown) > 12 {
		shown = nil // a batch of so many would bury the plot in brackets
	}
	// What matters most claims its neighbouring cells first.
	slices.SortStableFunc(shown, func(a, b int) int { return urgency(bins[b].marks) - urgency(bins[a].marks) })
	for _, at := range shown {
		b := bins[at]
		if crowded {
			b = bin{marks: b.marks & (Picked | Focused)}
		}
		l := s.surround(image.Pt(at%s.W, at/s.W), b)
		if cloud.Name != nil && !crowded {
			l.text = canvas.In(theme.Muted, cloud.Name(members[at]))
			if l.text.String() != "" {
				s.pending = append(s.pending, l)
			}
		}
	}
}

func urgency(marks Mark) int { return int(marks&(Picked|Focused))*4 + int(marks&Mistake) }

// glyph shows how dense a crowd is. Among very many mistakes, only a cell that is sparse and mostly wrong keeps their mark.
func (b bin) glyph(crowded bool, most int32, manyMistakes bool) (string, theme.Role) {
	const few = 2
	role := theme.Class(b.class())
	switch {
	case !crowded:
		return theme.Point(b.class()), role
	case b.mistakes > 0 && (!manyMistakes || b.count <= few):
		return theme.MistakeMark, theme.Mistake
	case b.marks&Free != 0:
		return theme.Diamond, role
	case b.marks&Bound != 0 && most <= 9:
		return theme.Ring, role
	case b.count <= few:
		return theme.Point(b.class()), role
	case 2*b.mistakes > b.count:
		role = theme.Mistake
	}
	density := math.Log(float64(b.count)/few) / math.Log(float64(max(most, 9)+1)/few)
	return theme.Shades[int(density*float64(len(theme.Shades)))], role
}

// surround draws a bin's marks and count round its point, as far as there is room.
// It returns where they are, for a label to go beside them.
func (s *raster) surround(cell image.Point, b bin) label {
	l := label{left: cell.X, right: cell.X, y: cell.Y}
	free := func(from, to int) bool {
		row := cell.Y * s.W
		return from >= 0 && to < s.W && !slices.Contains(s.taken[row+from:row+to+1], true) && !slices.Contains(s.occupied[row+from:row+to+1], true)
	}
	after := func(text canvas.Line) bool {
		width := text.Width(s.Theme)
		fits := free(l.right+1, l.right+width)
		if fits {
			s.write(l.right+1, cell.Y, text)
			l.right += width
		}
		return fits
	}
	if b.positives > 0 && b.positives < b.count {
		after(canvas.In(theme.Class(-b.class()), theme.Point(-b.class())))
	}
	if mark := canvas.In(theme.Mistake, theme.MistakeMark); b.marks&Mistake != 0 {
		if free(l.left-1, l.left-1) {
			l.left--
			s.write(l.left, cell.Y, mark)
		} else if !after(mark) {
			s.write(cell.X, cell.Y, mark) // a mistake is never hidden
		}
	}
	for _, pair := range brackets {
		if b.marks&pair.mark == 0 || pair.mark == Legal && b.marks&(Picked|Focused) != 0 {
			continue
		}
		switch {
		case free(l.left-1, l.left-1) && after(canvas.In(pair.role, pair.close)):
			l.left--
			s.write(l.left, cell.Y, canvas.In(pair.role, pair.open))
		case pair.mark&(Picked|Focused) != 0: // half a pair would seem to belong to a neighbour
			s.Restyle(cell.X, cell.Y, theme.Selected)
		case pair.mark&(Free|Bound) != 0:
			s.write(cell.X, cell.Y, canvas.In(theme.Class(b.class()), loneMarks[pair.mark]))
		}
	}
	if count := strconv.Itoa(int(b.count)); b.count > 1 && !after(canvas.In(theme.Class(b.class()), s.Theme.Count(count))) && b.count <= 9 && b.marks&Mistake == 0 {
		s.write(cell.X, cell.Y, canvas.In(theme.Class(b.class()), count))
	}
	return l
}

// loneMarks stand for a point and its brackets, where those have no room.
var loneMarks = map[Mark]string{Free: theme.Diamond, Bound: theme.Ring}

// brackets go round a point from the inside out.
var brackets = []struct {
	mark        Mark
	open, close string
	role        theme.Role
}{
	{Free, "(", ")", theme.Good},
	{Bound, "{", "}", theme.Slack},
	{Legal, "'", "'", theme.Good},
	{Picked, "[", "]", theme.Picked},
	{Focused, ">", "<", theme.Selected},
}

func decorate(point canvas.Line, marks Mark) canvas.Line {
	for _, pair := range brackets {
		if marks&pair.mark != 0 {
			point = canvas.Join(canvas.In(pair.role, pair.open), point, canvas.In(pair.role, pair.close))
		}
	}
	return point
}
