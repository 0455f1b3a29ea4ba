package dialog

import (
	"fmt"
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/session"
	"io"

	"charm.land/bubbles/v2/list"
	tea "charm.land/bubbletea/v2"
)

// An Item is one row of a menu.
type Item struct {
	Name, About string
	Act         func()
}

// FilterValue makes it a list.Item.
func (i Item) FilterValue() string { return i.Name }

// A menu is a list to choose from.
type menu struct {
	*session.Session
	title   string
	preface string // above the items
	list    list.Model
}

// Menu opens on the item at a place. The preface may be empty.
func Menu(s *session.Session, title, preface string, items []Item, at int) session.Dialog {
	d := &menu{Session: s, title: title, preface: preface}
	d.offer(items)
	d.list.Select(at)
	return d
}

func (d *menu) offer(items []Item) {
	rows := make([]list.Item, len(items))
	for k, item := range items {
		rows[k] = item
	}
	d.list = list.New(rows, alignedRows(nil), 0, 0)
	d.list.InfiniteScrolling = true
	d.list.SetFilteringEnabled(false)
	for _, show := range []func(bool){d.list.SetShowTitle, d.list.SetShowStatusBar, d.list.SetShowPagination, d.list.SetShowHelp} {
		show(false)
	}
}

func (d *menu) Keys() []keymap.Binding {
	return []keymap.Binding{
		keymap.Bind("down j tab", "", "hint.choose", d.list.CursorDown),
		keymap.Bind("up k shift+tab", "", "", d.list.CursorUp),
		keymap.Bind("enter", "", "hint.ok", func() {
			if item, chosen := d.list.SelectedItem().(Item); chosen {
				item.Act()
			}
		}),
		cancelKey(d.Session),
	}
}

func (*menu) Typed(tea.Msg) {}

func (d *menu) Draw(c canvas.Canvas) {
	const width = 68
	var preface []canvas.Line
	if d.preface != "" {
		preface = append(canvas.In(theme.Picked, d.preface).Wrap(d.Theme, min(width, c.W-6), 0), nil)
	}
	top, rest := box(d.Session, c, d.title, width, len(preface)+len(d.list.Items())).SplitRows(len(preface))
	top.Lines(preface)
	d.drawItems(rest)
}

func (d *menu) drawItems(c canvas.Canvas) {
	sized, count := d.list, len(d.list.Items())
	// The list's own pages would leave the last one half empty, so it is given the items round the chosen one.
	first := max(0, min(d.list.Index()-c.H/2, count-c.H))
	sized.SetItems(sized.Items()[first:min(first+c.H, count)])
	sized.SetSize(c.W, c.H)
	var cells [][]canvas.Line
	for y, row := range sized.Items() {
		item := row.(Item)
		cells = append(cells, []canvas.Line{canvas.In(theme.Strong, item.Name), canvas.In(theme.Muted, item.About)})
		c.Sub(0, y, c.W, 1).OnClick(item.Act)
	}
	if cells == nil {
		c.Write(0, 0, canvas.In(theme.Muted, d.T("dialog.no-match")))
		return
	}
	room := c.W - min(1, count-len(cells)) // less the scrollbar
	sized.SetDelegate(alignedRows(canvas.Align(d.Theme, make([]canvas.Column, 2), cells, room-2)))
	c.Sub(2, 0, c.W, c.H).Paste(sized.View())
	c.Sub(0, d.list.Index()-first, room, 1).Light()
	c.Scrollbar(first, c.H, count)
	c.OnScroll(func(rows int) { d.list.Select(keymap.Around(d.list.Index()+max(-1, min(rows, 1)), count)) })
}

// alignedRows is the list's delegate for one page, whose columns are lined up beforehand.
type alignedRows []canvas.Line

func (a alignedRows) Render(out io.Writer, _ list.Model, index int, _ list.Item) {
	fmt.Fprint(out, a[index].Render())
}

func (alignedRows) Height() int                         { return 1 }
func (alignedRows) Spacing() int                        { return 0 }
func (alignedRows) Update(tea.Msg, *list.Model) tea.Cmd { return nil }
