package dialog

import (
	"hyperplane/lessons"
	"hyperplane/ui/canvas"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/prose"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

type glossary struct {
	*session.Session
	scroll int
}

// Glossary shows the terms and the formulas.
func Glossary(s *session.Session) session.Dialog { return &glossary{Session: s} }

func (g *glossary) Keys() []keymap.Binding { return readingKeys(g.Session) }

func (*glossary) Typed(tea.Msg) {}

func (g *glossary) Draw(c canvas.Canvas) {
	width := min(100, c.W-6)
	rows := prose.Rows(g.Theme, lessons.Glossary, width-2)
	box(g.Session, c, g.T("dialog.glossary"), width, len(rows)).Scroll(rows, g.scroll, func(first int) { g.scroll = max(0, first) })
}
