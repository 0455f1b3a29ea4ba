package theme

import (
	"strings"
	"unicode"
)

// Glyphs says which characters a terminal can be trusted with.
type Glyphs uint8

// Narrow is for terminals that draw Greek, arrows and borders two columns wide, as many Chinese ones do.
// Marks and borders are ASCII there, and formulas are laid out at that width (wide.go).
const (
	Unicode Glyphs = iota
	Narrow
	ASCII
)

// The marks. Each has a stand-in of one column.
const (
	PositivePoint = "●"
	NegativePoint = "▲"
	MistakeMark   = "!"
	Pointer       = "▸"
	Tick          = "✓"
	Cross         = "✗"
	Dot           = "•"
	Ring          = "○"
	Diamond       = "◆"
	Cursor        = "╋"
	Ellipsis      = "…"
	Across        = "─"
	Thick         = "━"
	Down          = "│"
	Half          = "▄"
	ThickDashes   = "╍"
	Dashes        = "╌"
	Dots          = "┈"
	AxisCorner    = "└"
	TickLeft      = "┤"
	TickDown      = "┬"
	Block         = "█"
	Thumb         = "┃"
	Star          = "★"
	Square        = "■"
	Playing       = "▶"
)

var (
	// Corners of a box, in reading order.
	Corners = [4]string{"╭", "╮", "╰", "╯"}
	// PaneMarks tell the runs on a chart apart without colour.
	PaneMarks = [4]string{Diamond, Ring, Dot, Cursor}
	// Shades go from a few points in a cell to very many.
	Shades = [3]string{"░", "▒", "▓"}
	// Arrows go anticlockwise from the right, in eighths of a turn.
	Arrows = [8]string{"→", "↗", "↑", "↖", "←", "↙", "↓", "↘"}
)

var standIns = map[rune]string{
	'●': "+", '▲': "o", '▸': ">", '✓': "v", '✗': "x", '•': "*", '○': "o", '◆': "#", '╋': "X", '…': "~", '▶': ">",
	'─': "-", '━': "=", '│': "|", '╌': "-", '╍': ":", '▄': "=", '┈': ".", '└': "+", '┤': "+", '┬': "+", '█': "#", '┃': "#",
	'╭': "+", '╮': "+", '╰': "+", '╯': "+", '░': ":", '▒': "%", '▓': "#",
	'→': "->", '←': "<-", '↑': "up", '↓': "down", '↗': "/", '↖': "\\", '↙': "/", '↘': "\\",
	'α': "alpha", 'β': "beta", 'η': "eta", 'γ': "gamma", 'ξ': "ksi", 'Σ': "sum ", 'Δ': "d", 'λ': "lambda", 'φ': "phi",
	'θ': "theta", 'ℓ': "loss", '∇': "grad ", '★': "*", '■': "#",
	'·': "*", '×': "*", '−': "-", '≤': "<=", '≥': ">=", '≠': "!=", '≈': "~", '±': "+/-", '∞': "inf", '√': "sqrt ", '⋅': "*", '⋯': "~",
	'²': "^2", '½': "1/2", '‖': "||", 'ŵ': "W", '–': "-", '—': "-", '“': `"`, '”': `"`, '‘': "'", '’': "'",
}

// separator is a middle dot that parts phrases, and so must not become a times sign.
var separator = strings.NewReplacer(" · ", " | ")

// Spell returns text in the characters that the terminal can draw. Measure only what it returns.
func (t *Theme) Spell(text string) string {
	if t.Glyphs == Unicode || !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text
	}
	var out strings.Builder
	for _, r := range separator.Replace(text) {
		if kept, keeps := keptWhenNarrow(r); keeps && t.Glyphs == Narrow {
			out.WriteRune(kept)
		} else if standIn, found := standIns[r]; found {
			out.WriteString(standIn)
		} else if t.Glyphs == Narrow && isAmbiguous(r) {
			out.WriteByte('?')
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Point returns the mark of a label.
func Point(y float64) string {
	if y > 0 {
		return PositivePoint
	}
	return NegativePoint
}

var braille = func() (cells [256]string) {
	for dots := range cells {
		cells[dots] = string(rune(0x2800 + dots))
	}
	return cells
}()

// Braille returns the cell that shows the dots whose bits are set.
func Braille(dots uint8) string { return braille[dots] }

// Count spells how many points share a place, so that it is not read as a point's name.
func (t *Theme) Count(digits string) string {
	if t.Glyphs != Unicode {
		return "(" + digits + ")"
	}
	return strings.Map(func(digit rune) rune { return superscripts[digit-'0'] }, digits)
}

var superscripts = []rune{'⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'}

var quadrants = strings.Split(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", "")

// Quadrants returns the block that covers the same quarters of a cell as some Braille dots.
func Quadrants(dots uint8) string {
	index := 0
	for k, quarter := range [4]uint8{0x03, 0x18, 0x44, 0xA0} {
		if dots&quarter != 0 {
			index |= 1 << k
		}
	}
	return quadrants[index]
}
