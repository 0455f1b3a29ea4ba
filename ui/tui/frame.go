package tui

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/ui/canvas"
	"hyperplane/ui/layout"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

// Below this size the screens would be useless.

// draw composes the next frame, and notes where its plots and controls are.
func (m *model) draw() {
	m.grid = m.grid.Renew(m.Theme, m.size.X, m.size.Y)
	m.Plots, m.Controls = m.compose(m.grid), m.grid.Controls()
	m.view = tea.NewView(m.grid.String())
	m.view.AltScreen, m.view.MouseMode, m.view.WindowTitle = true, tea.MouseModeCellMotion, "hyperplane"
}

// compose draws the whole screen, and changes nothing else.
func (m *model) compose(c canvas.Canvas) []plot.Frame {
	if c.W < layout.MinScreenWidth || c.H < layout.MinScreenHeight {
		c.Lines(canvas.Text(m.T("screen.too-small", "Width", strconv.Itoa(layout.MinScreenWidth), "Height", strconv.Itoa(layout.MinScreenHeight))).Wrap(m.Theme, c.W, 0))
		return nil
	}
	bars := m.screen.Bars()
	header, rest := c.SplitRows(1)
	body, footer := rest.SplitRows(rest.H - 1)
	if body.H >= layout.MinPaddedBodyHeight {
		_, body = body.SplitRows(1)
	}
	m.drawHeader(header, bars)
	banner := m.banner(bars.Banner).Wrap(m.Theme, body.W-2, 0)
	if len(banner[0]) == 0 {
		banner = nil
	}
	banner = banner[:min(len(banner), 4)]
	plots := m.screen.Draw(body.Sub(1, 0, body.W-2, body.H), len(banner))
	_, strip := body.SplitRows(body.H - len(banner))
	strip.Clear()
	strip.Wash(theme.Bar)
	strip.Sub(1, 0, strip.W-2, strip.H).Lines(banner)
	if m.Dialog != nil {
		body.Dim()
		m.Dialog.Draw(body)
	}
	m.drawFooter(footer, bars.FirstKeys)
	return plots
}

// banner returns what needs saying across the foot of the screen.
func (m *model) banner(own canvas.Line) canvas.Line {
	switch {
	case m.Task != nil && m.Task.Slow:
		return canvas.In(theme.Picked, m.T("screen.working"))
	case m.Dialog != nil:
		return nil // it shows the notice itself
	case m.Notice != nil:
		return m.Notice
	}
	return own
}

func (m *model) drawHeader(c canvas.Canvas, bars session.Bars) {
	c.Wash(theme.Bar)
	if canvas.Text(bars.Title).Width(m.Theme)+bars.Place.Width(m.Theme)+layout.MinTabsWidth > c.W { // the rate is worth more than the epoch
		bars.Place = slices.DeleteFunc(bars.Place, func(span canvas.Span) bool { return span.Role == theme.Muted && len(bars.Place) > 1 })
	}
	right := c.WriteRight(0, bars.Place.Add(theme.Plain, " "))
	kept := bars.Title
	if bars.Usual {
		kept, _, _ = strings.Cut(kept, " · ")
	}
	tabs, needed := m.tabs(), canvas.Text(kept).Width(m.Theme)+4
	for _, t := range tabs {
		needed += canvas.Text(m.T(t.name)).Width(m.Theme) + 4
	}
	x := 0
	for k, t := range tabs {
		label := canvas.In(theme.Accent, " "+strconv.Itoa(k+1)).Add(theme.Muted, " "+m.T(t.name)+" ")
		if t.open {
			label = label.As(theme.Selected)
		} else if needed > right {
			label = canvas.In(theme.Accent, " "+strconv.Itoa(k+1)+" ")
		}
		from := x
		x = c.Write(x, 0, label)
		if !bars.Modal {
			c.Sub(from, 0, x-from, 1).OnClick(func() { m.switchTo(t) })
		}
	}
	title := bars.Title
	for strings.Contains(title, " · ") && canvas.Text(title).Width(m.Theme) > right-x-3 {
		title = title[:strings.LastIndex(title, " · ")] // a convention is left out whole
		if canvas.Text(title+" "+theme.Ellipsis).Width(m.Theme) <= right-x-3 {
			title += " " + theme.Ellipsis
		}
	}
	c.Sub(x+1, 0, right-x-3, 1).WriteRight(0, canvas.Text(title))
}

// drawFooter lists as many keys as fit, and always those for help and for leaving.
func (m *model) drawFooter(c canvas.Canvas, first []string) {
	c.Wash(theme.Bar)
	hints := slices.DeleteFunc(m.bindings(), func(b keymap.Binding) bool { return b.Hint == "" })
	spell := func(b keymap.Binding) canvas.Line {
		name := keymap.Label(b.Keys[0])
		if b.Act == nil {
			name = m.T("hint.arrows")
		}
		return canvas.In(theme.Heading, " "+name).Add(theme.Muted, " "+m.T(b.Hint))
	}
	right := c.W
	if c.W <= layout.MaxUnpaddedFooterWidth {
		right++ // the margin is worth less than one more key
	}
	for len(hints) > 0 && slices.Contains([]string{"?", "q", "esc"}, hints[len(hints)-1].Keys[0]) {
		last := hints[len(hints)-1]
		from := c.Sub(0, 0, right-1, 1).WriteRight(0, spell(last))
		c.Sub(from, 0, right-from, 1).OnClick(last.Act)
		right, hints = from, hints[:len(hints)-1]
	}
	if m.Dialog == nil {
		rank := func(b keymap.Binding) int { return keymap.Around(slices.Index(first, b.Keys[0]), len(first)+1) }
		slices.SortStableFunc(hints, func(a, b keymap.Binding) int { return rank(a) - rank(b) })
	}
	x := 0
	for _, b := range hints {
		if hint := spell(b); x+hint.Width(m.Theme) < right {
			from := x
			x = c.Write(x, 0, hint) + 1
			c.Sub(from, 0, x-from, 1).OnClick(b.Act)
		}
	}
}
