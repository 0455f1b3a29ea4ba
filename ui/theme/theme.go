// Package theme holds every colour and glyph of the product.
package theme

import (
	"cmp"
	"fmt"
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// A Role is what a piece of text or a stroke stands for. It decides the ink.
type Role uint8

// The roles. Pane is followed by one role for each further compare pane.
const (
	Plain Role = iota
	Strong
	Muted
	Faint
	Heading
	Accent
	Selected
	Positive
	Negative
	Mistake
	Picked
	Good
	Boundary
	Margin
	Slack
	Pane
	roles = Pane + 4
)

// A Tint is a wash of colour behind cells.
type Tint uint8

// Bands is the number of heights on a hill.
const Bands = 9

// The tints. Hill is the lowest band, and is followed by the others.
const (
	Clear Tint = iota
	PositiveSide
	NegativeSide
	PositiveMargin
	NegativeMargin
	Disputed
	Separating
	Hill
	Lit   = Hill + Bands
	Bar   = Lit + 1
	tints = Bar + 1
)

type ink struct {
	onDark, onLight       string
	darkIndex, lightIndex ansi.IndexedColor // the nearest of the 256 colours is often a grey
	onEither              string            // for a terminal that does not say which it is
	basic                 string            // one of the terminal's own 16 colours
	bold                  bool
}

// Orange against blue stays distinct under every common kind of colour blindness.
// No colour means the terminal's own.
var inks = [roles]ink{
	Plain:    {"#d5d8e0", "#1f2430", 253, 235, "", "", false},
	Strong:   {"#ffffff", "#000000", 231, 16, "", "", true},
	Muted:    {"#a0a2aa", "#5c5e66", 248, 240, "#878787", "", false},
	Faint:    {"#6c6e78", "#94969e", 243, 245, "#767676", "8", false},
	Heading:  {"#b9a5ff", "#5b3cc4", 147, 56, "#af5fff", "5", true},
	Accent:   {"#b9a5ff", "#5b3cc4", 147, 56, "#af5fff", "5", false},
	Selected: {"#b9a5ff", "#5b3cc4", 147, 56, "#af5fff", "5", true},
	Positive: {"#ffb454", "#b85c00", 215, 130, "#d75f00", "3", true},
	Negative: {"#62b8ff", "#0062c4", 75, 26, "#0087ff", "4", true},
	Mistake:  {"#ff6b81", "#d11a3c", 204, 161, "#ff005f", "1", true},
	Picked:   {"#ffe97a", "#7d6200", 228, 94, "#af8700", "6", true},
	Good:     {"#5fd7a7", "#007a55", 79, 29, "#00af5f", "2", true},
	Boundary: {"#f2f4fa", "#14161f", 255, 233, "", "", false},
	Margin:   {"#5fd7a7", "#007a55", 79, 29, "#00af5f", "2", false},
	Slack:    {"#ff8fc7", "#c2307f", 212, 162, "#d75faf", "5", false},
	Pane:     {"#5fd7a7", "#007a55", 79, 29, "#00af5f", "2", true},
	Pane + 1: {"#ff8fc7", "#c2307f", 212, 162, "#d75faf", "5", true},
	Pane + 2: {"#ffe97a", "#7d6200", 228, 94, "#af8700", "3", true},
	Pane + 3: {"#b9a5ff", "#5b3cc4", 147, 56, "#af5fff", "6", true},
}

// A wash is so many percent of a colour over the background. The 256 colours have no such shades, so each has its own among them.
type wash struct {
	colour          string
	percent         int
	onDark, onLight ansi.IndexedColor
}

var washes = [tints]wash{
	Clear:          {"#000000", 0, 233, 231},
	PositiveSide:   {"#ff9a1f", 18, 237, 223},
	NegativeSide:   {"#2b95ff", 18, 17, 153},
	PositiveMargin: {"#ff9a1f", 7, 234, 230},
	NegativeMargin: {"#2b95ff", 7, 234, 195},
	Disputed:       {"#d957ff", 28, 53, 219},
	Separating:     {"#20c080", 35, 22, 157},
	Lit:            {"#8f73ff", 22, 237, 189},
	Bar:            {"#909090", 14, 236, 254},
}

func (t Tint) wash() wash {
	if band := ansi.IndexedColor(t - Hill); t >= Hill && t < Lit {
		return wash{"#7d70c8", 6 * int(band), 233 + band, 255 - band}
	}
	return washes[t]
}

// The backgrounds that a user can name, where the terminal does not.
var (
	Dark  color.Color = color.RGBA{0x16, 0x16, 0x1e, 0xff}
	Light color.Color = color.White
)

// A Theme turns roles into escape codes, and text into what the terminal can draw.
type Theme struct {
	Glyphs     Glyphs
	background color.Color // nil when it is not known
	dark       bool
	paints     bool // the background, in every cell
	profile    colorprofile.Profile
	codes      [roles][tints]string
}

// New returns the theme for a terminal. Without a background, it suits both dark and light.
func New(background color.Color, profile colorprofile.Profile, glyphs Glyphs) *Theme {
	t := &Theme{Glyphs: glyphs, background: background, profile: profile}
	if background != nil {
		r, g, b, _ := background.RGBA()
		t.dark = 3*r+6*g+b < 5*0xffff
	}
	return t
}

// Painted returns a theme that paints its own background, dark unless another is named, if the terminal has the colours for it.
func Painted(background color.Color, profile colorprofile.Profile, glyphs Glyphs) *Theme {
	if profile < colorprofile.ANSI256 {
		return New(background, profile, glyphs)
	}
	t := New(cmp.Or(background, Dark), profile, glyphs)
	t.paints = true
	return t
}

// Paints reports whether even an empty cell has a colour.
func (t *Theme) Paints() bool { return t.paints }

// HasTints reports whether tints can be shown. They need the background, and 256 colours.
func (t *Theme) HasTints() bool { return t.background != nil && t.profile >= colorprofile.ANSI256 }

// Paper returns the theme of pictures for slides and print.
func Paper() *Theme { return New(Light, colorprofile.TrueColor, Unicode) }

// Ink returns a role's colour as #rrggbb.
func (t *Theme) Ink(role Role) string {
	switch {
	case t.background == nil:
		return inks[role].onEither
	case t.dark:
		return inks[role].onDark
	}
	return inks[role].onLight
}

// Wash returns a tint's colour as #rrggbb.
func (t *Theme) Wash(tint Tint) string {
	w := tint.wash()
	mix := func(under, over uint32) int { return (int(under>>8)*(100-w.percent) + int(over>>8)*w.percent) / 100 }
	r, g, b, _ := t.background.RGBA()
	wr, wg, wb, _ := lipgloss.Color(w.colour).RGBA()
	return fmt.Sprintf("#%02x%02x%02x", mix(r, wr), mix(g, wg), mix(b, wb))
}

// Reset ends every style.
const Reset = "\x1b[m"

// Code returns the escape code that starts a style. It is cached, since styling
// each cell with Lip Gloss would cost more than a frame.
func (t *Theme) Code(role Role, tint Tint) string {
	if t.profile == colorprofile.NoTTY {
		return ""
	}
	if t.codes[role][tint] == "" {
		start, _, _ := strings.Cut(t.style(role, tint).Render("#"), "#")
		t.codes[role][tint] = Reset + start
	}
	return t.codes[role][tint]
}

func (t *Theme) style(role Role, tint Tint) lipgloss.Style {
	style := lipgloss.NewStyle().Bold(inks[role].bold || tint == Lit && !t.HasTints()).Reverse(role == Selected)
	switch {
	case t.profile <= colorprofile.ASCII:
		return style
	case t.profile == colorprofile.ANSI:
		return style.Foreground(lipgloss.Color(inks[role].basic))
	case t.paints && role == Selected:
		style = style.Background(t.behind(Clear))
	case t.paints || tint != Clear && role != Selected && t.HasTints():
		style = style.Background(t.behind(tint))
	case role <= Strong:
		return style // the user's own foreground suits their background
	}
	switch {
	case t.profile == colorprofile.TrueColor || t.background == nil:
		return style.Foreground(lipgloss.Color(t.Ink(role)))
	case t.dark:
		return style.Foreground(inks[role].darkIndex)
	}
	return style.Foreground(inks[role].lightIndex)
}

// Class returns the role of a label.
func Class(y float64) Role {
	if y > 0 {
		return Positive
	}
	return Negative
}

func (t *Theme) behind(tint Tint) color.Color {
	switch {
	case t.profile == colorprofile.TrueColor:
		return lipgloss.Color(t.Wash(tint))
	case t.dark:
		return tint.wash().onDark
	}
	return tint.wash().onLight
}

// IsQuiet reports whether what is drawn in the role may give way to anything else.
func (r Role) IsQuiet() bool { return r == Muted || r == Faint }
