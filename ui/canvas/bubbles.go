package canvas

import (
	"hyperplane/ui/theme"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Bubbles' components draw to a string. In it a role travels as the number of a colour,
// so that the theme still decides every ink and glyph.

// Style returns the style that Paste reads as a role.
func Style(role theme.Role) lipgloss.Style {
	return lipgloss.NewStyle().Foreground(ansi.IndexedColor(role))
}

// Render returns l for a component to lay out.
func (l Line) Render() string {
	var text strings.Builder
	for _, span := range l {
		text.WriteString(Style(span.Role).Render(span.Text))
	}
	return text.String()
}

// Paste draws a component's view.
func (c Canvas) Paste(view string) {
	for y, row := range strings.Split(view, "\n") {
		x := 0
		for k, part := range strings.Split(row, "\x1b[") {
			role := theme.Plain
			if k > 0 {
				var code string
				code, part, _ = strings.Cut(part, "m")
				number, _ := strconv.Atoi(strings.TrimPrefix(code, "38;5;")) // a reset gives Plain
				role = theme.Role(number)
			}
			x = c.Put(x, y, part, role)
		}
	}
}
