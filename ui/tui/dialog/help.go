package dialog

import (
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/session"
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

// keyList lists the keys of what was on screen when it was opened.
type keyList struct {
	*session.Session
	listed []keymap.Binding
	window viewport.Model
}

// Help lists the bindings that are described.
func Help(s *session.Session, bindings []keymap.Binding) session.Dialog {
	return &keyList{s, keymap.Described(bindings), viewport.New()}
}

func (h *keyList) Keys() []keymap.Binding { return readingKeys(h.Session) }

// readingKeys scroll a dialog that is only read.
func readingKeys(s *session.Session) []keymap.Binding {
	scroll := func(rows int) func() { return func() { s.Controls.Scroll(rows) } }
	return []keymap.Binding{
		keymap.Bind("down j shift+down", "", "hint.scroll", scroll(1)),
		keymap.Bind("up k shift+up", "", "", scroll(-1)),
		keymap.Bind("space pgdown", "", "", scroll(10)),
		keymap.Bind("pgup", "", "", scroll(-10)),
		keymap.Bind("L", "", "", s.SwitchLanguage),
		keymap.Bind("esc ? F q enter", "", "hint.close", s.CloseDialog),
	}
}

func (*keyList) Typed(tea.Msg) {}

func (h *keyList) Draw(c canvas.Canvas) {
	columns := max(1, min(2, (c.W-6)/36))
	width := min(52, (c.W-6)/columns)
	keyWidth := max(11, width/3)
	var entries []key.Binding
	for _, b := range h.listed {
		var rows []string
		for _, row := range canvas.Text(h.T(b.Help)).Wrap(h.Theme, width-1-keyWidth, 0) {
			rows = append(rows, row.String())
		}
		label := h.Theme.Spell(b.Labels(h.Theme, keyWidth-2)) + strings.Repeat("\n", len(rows)-1)
		entries = append(entries, key.NewBinding(key.WithKeys(b.Keys...), key.WithHelp(label, strings.Join(rows, "\n"))))
	}
	list := help.Model{Styles: help.Styles{FullKey: canvas.Style(theme.Heading).Width(keyWidth - 1), FullDesc: lipgloss.NewStyle().Width(width - keyWidth)}}
	text := list.FullHelpView(slices.Collect(slices.Chunk(entries, max(1, (len(entries)+columns-1)/columns))))

	inside := box(h.Session, c, h.T("dialog.keys"), columns*width, lipgloss.Height(text))
	window := h.window
	window.SetWidth(inside.W)
	window.SetHeight(inside.H)
	window.SetContent(text)
	inside.Paste(window.View())
	inside.Scrollbar(window.YOffset(), inside.H, window.TotalLineCount())
	inside.OnScroll(func(rows int) {
		h.window = window
		h.window.SetYOffset(window.YOffset() + rows)
	})
}
