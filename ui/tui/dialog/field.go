package dialog

import (
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

// A Field is a line being typed. What it starts with is a suggestion, which typing replaces.
type Field struct {
	textinput.Model
	Suggested bool
}

// NewField returns a field that has the cursor.
func NewField(suggestion string) Field {
	f := Field{textinput.New(), suggestion != ""}
	f.CharLimit = 4096
	f.SetVirtualCursor(false) // a blinking one would wake the program when it is idle
	f.Focus()
	f.set(suggestion)
	return f
}

func (f *Field) set(text string) {
	f.SetValue(text)
	f.CursorEnd()
}

// Type takes a key or a paste.
func (f *Field) Type(msg tea.Msg) {
	if key, isKey := msg.(tea.KeyPressMsg); f.Suggested && (!isKey || key.Text != "") {
		f.Reset()
	}
	f.Suggested = false
	f.Model, _ = f.Update(msg)
}

// Line shows the text round the cursor.
func (f *Field) Line(th *theme.Theme, width int) canvas.Line {
	text, at, role := []rune(f.Value()+" "), f.Position(), theme.Strong
	if f.Suggested {
		role = theme.Accent
	}
	first := max(0, at-width)
	for first < at && canvas.Text(string(text[first:at+1])).Width(th) > width-1 {
		first++
	}
	shown := func(part []rune) string { return textutil.StripControlCharacters(string(part)) }
	return canvas.Tight(role, shown(text[first:at])).Add(theme.Selected, shown(text[at:at+1])).Add(role, shown(text[at+1:]))
}
