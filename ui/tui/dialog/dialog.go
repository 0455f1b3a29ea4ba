// Package dialog holds the boxes that open over a screen. Each keeps its own state, and knows the rest only as a Session.
package dialog

import (
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

func cancelKey(s *session.Session) keymap.Binding {
	return keymap.Bind("esc", "", "hint.cancel", func() { s.CloseDialog() })
}

// box draws a dialog's border in the middle of c, with any notice at its foot, and returns
// the room for its content: at most width by rows.
func box(s *session.Session, c canvas.Canvas, title string, width, rows int) canvas.Canvas {
	width = min(width, c.W-6)
	var notice []canvas.Line
	if s.Notice != nil {
		notice = s.Notice.Wrap(s.Theme, width, 0)
		notice = notice[:min(len(notice), c.H/2)]
	}
	height := min(rows+len(notice)+2, c.H)
	c.Sub((c.W-width-4)/2-2, (c.H-height)/3, width+8, height).Clear()
	inside := c.Sub((c.W-width-4)/2, (c.H-height)/3, width+4, height).Box(canvas.In(theme.Heading, title), theme.Accent)
	content, foot := inside.SplitRows(inside.H - len(notice))
	foot.Lines(notice)
	return content
}

// A confirmation asks before something is lost. Only y agrees.
type confirmation struct {
	*session.Session
	question string
	act      func()
}

// Confirm asks a question, and acts on a yes.
func Confirm(s *session.Session, question string, act func()) session.Dialog {
	return &confirmation{s, question, act}
}

func (d *confirmation) Keys() []keymap.Binding {
	return []keymap.Binding{
		keymap.Bind("y Y", "", "hint.yes", func() {
			d.CloseDialog()
			d.act()
		}),
		keymap.Bind("n N", "", "hint.no", func() { d.CloseDialog() }),
		cancelKey(d.Session),
	}
}

func (*confirmation) Typed(tea.Msg) {}

func (d *confirmation) Draw(c canvas.Canvas) {
	const width = 52
	lines := append(canvas.Text(d.question).Wrap(d.Theme, width, 0), nil, canvas.In(theme.Picked, d.T("dialog.yes-or-no")))
	box(d.Session, c, d.T("dialog.sure"), width, len(lines)).Lines(lines)
}

// A prompt asks for one line of text.
type prompt struct {
	*session.Session
	title  string
	field  Field
	submit func(text string)
}

// Prompt asks for a line of text.
func Prompt(s *session.Session, title, suggestion string, submit func(text string)) session.Dialog {
	return &prompt{s, title, NewField(suggestion), submit}
}

func (d *prompt) Keys() []keymap.Binding {
	return []keymap.Binding{keymap.Bind("enter", "", "hint.ok", func() { d.submit(d.field.Value()) }), cancelKey(d.Session)}
}

func (d *prompt) Typed(msg tea.Msg) { d.field.Type(msg) }

func (d *prompt) Draw(c canvas.Canvas) {
	inside := box(d.Session, c, d.title, 52, 1)
	inside.Write(0, 0, d.field.Line(d.Theme, inside.W))
}
