package canvas

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hyperplane/ui/layout"
	"hyperplane/ui/theme"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// A Span is text in one role.
type Span struct {
	Text  string
	Role  theme.Role
	Tight bool // a formula's piece, which is broken only if it cannot fit a row
}

// A Line is spans in a row. It becomes a paragraph when wrapped.
type Line []Span

// Text returns plain text as a Line.
func Text(text string) Line { return Line{{Text: text}} }

// In returns text in a role as a Line.
func In(role theme.Role, text string) Line { return Line{{Text: text, Role: role}} }

// Tight is In for text that stays on one row.
func Tight(role theme.Role, text string) Line { return Line{{text, role, true}} }

// Join puts lines end to end.
func Join(lines ...Line) Line { return slices.Concat(lines...) }

// Add returns l with more text.
func (l Line) Add(role theme.Role, text string) Line { return Join(l, In(role, text)) }

// As returns l all in one role.
func (l Line) As(role theme.Role) Line {
	l = slices.Clone(l)
	for k := range l {
		l[k].Role = role
	}
	return l
}

func (l Line) String() string {
	var text strings.Builder
	for _, span := range l {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Styled returns l with its escape codes.
func (l Line) Styled(th *theme.Theme) string {
	var text strings.Builder
	for _, span := range l {
		if span.Role == theme.Plain {
			text.WriteString(th.Spell(span.Text))
		} else {
			text.WriteString(th.Code(span.Role, theme.Clear) + th.Spell(span.Text) + th.Code(theme.Plain, theme.Clear))
		}
	}
	return text.String()
}

// Width returns the number of columns that l takes.
func (l Line) Width(th *theme.Theme) int {
	width := 0
	for _, span := range l {
		width += ansi.StringWidth(th.Spell(span.Text))
	}
	return width
}

func (l Line) spelt(th *theme.Theme) Line {
	l = slices.Clone(l)
	for k := range l {
		l[k].Text = th.Spell(l[k].Text)
	}
	return l
}

// Cut returns l spelt for the theme and, if it is wider than width, ending in an ellipsis after its last whole word or number.
func (l Line) Cut(th *theme.Theme, width int) Line {
	l = l.spelt(th)
	if l.Width(th) <= width {
		return l
	}
	if width < 1 {
		return nil
	}
	text := l.String()
	end := len(ansi.Truncate(text, width-1, ""))
	if whole := strings.TrimRightFunc(text[:end], isInWord); isInWord(rune(text[end])) && strings.TrimSpace(whole) != "" {
		end = len(whole)
	}
	kept := l.between(0, end)
	return kept.Add(theme.Muted, th.Spell(theme.Ellipsis))
}

// between returns the part of l from one byte of its text to another.
func (l Line) between(from, to int) Line {
	var part Line
	for _, span := range l {
		length := len(span.Text)
		if first, last := max(from, 0), min(to, length); first < last {
			span.Text = span.Text[first:last]
			part = append(part, span)
		}
		from, to = from-length, to-length
	}
	return part
}

// Wrap breaks l into rows where Unicode allows, which suits Chinese as well as English.
// Rows after the first are indented by hang.
func (l Line) Wrap(th *theme.Theme, width, hang int) []Line {
	l = l.spelt(th)
	text := l.String()
	if ansi.StringWidth(text) <= width && !strings.Contains(text, "\n") {
		return []Line{l}
	}
	if width < hang+4 {
		hang, width = 0, max(width, 2)
	}
	var rows []Line
	start, indent := 0, 0
	finish := func(end int) {
		row := l.between(start, start+len(strings.TrimRight(text[start:end], " \n")))
		rows = append(rows, Join(Text(strings.Repeat(" ", indent)), row))
		start, indent = end, hang
	}
	fits := func(end int) bool { return indent+ansi.StringWidth(strings.TrimRight(text[start:end], " \n")) <= width }
	last := 0
	for _, end := range l.breaks(text, width-hang) {
		if !fits(end) && last > start {
			finish(last)
		}
		for !fits(end) {
			finish(start + len(ansi.Truncate(text[start:end], width-indent, "")))
		}
		last = end
		if text[end-1] == '\n' || end == len(text) {
			finish(end)
		}
	}
	return rows
}

// breaks lists the bytes of text at which a row may end.
func (l Line) breaks(text string, width int) []int {
	var ends []int
	held := l.held(width)
	for rest, state := text, -1; rest != ""; {
		_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		if end := len(text) - len(rest); rest == "" || !held[end] && !splitsWord(text, end) {
			ends = append(ends, end)
		}
	}
	return ends
}

// splitsWord reports a break that Unicode allows but that would split -a, 1/3 or w-x.
func splitsWord(text string, end int) bool {
	return strings.ContainsRune("-/|+!", rune(text[end-1])) && text[end] < 0x80
}

// smallFormula matches what prose should keep together: (0.5, 1), and y·f > 0.
var smallFormula = regexp.MustCompile(`\([-\d./]{1,8}(, [-\d./]{1,8}){1,2}\)|\S (?:[=<>≤≥←]|<=|>=|<-) `)

// held returns the bytes at which a break would split a formula that fits a row.
func (l Line) held(width int) map[int]bool {
	held, start := map[int]bool{}, 0
	hold := func(after, last int) {
		for at := after + 1; at <= last; at++ {
			held[start+at] = true
		}
	}
	for _, span := range l {
		last := len(span.Text) - 1
		if span.Tight && ansi.StringWidth(span.Text) <= width {
			hold(0, last)
		} else if !span.Tight && width >= layout.MinUnbrokenFormulaWidth {
			for _, at := range smallFormula.FindAllStringIndex(span.Text, -1) {
				end := at[1] - 1
				if span.Text[end] == ' ' {
					end++ // what follows an operator stays with it
				}
				hold(at[0], min(end, last))
			}
		}
		start += len(span.Text)
	}
	return held
}

// WrapAll wraps each line.
func WrapAll(th *theme.Theme, lines []Line, width, hang int) []Line {
	var rows []Line
	for _, line := range lines {
		rows = append(rows, line.Wrap(th, width, hang)...)
	}
	return rows
}

// Indent returns the lines moved right.
func Indent(lines []Line, columns int) []Line {
	moved := make([]Line, len(lines))
	for k, line := range lines {
		moved[k] = Join(Text(strings.Repeat(" ", columns)), line)
	}
	return moved
}

// Pad returns l with spaces after it, or before it, up to a width.
func (l Line) Pad(th *theme.Theme, width int, right bool) Line {
	spaces := Text(strings.Repeat(" ", max(0, width-l.Width(th))))
	if right {
		return Join(spaces, l)
	}
	return Join(l, spaces)
}

func isInWord(r rune) bool {
	return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("./-", r))
}
