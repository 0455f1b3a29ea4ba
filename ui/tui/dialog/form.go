package dialog

import (
	"slices"
	"strings"

	"hyperplane/learn/setup"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/format"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

// A FormSpec says what a form edits.
type FormSpec struct {
	Title   string
	Draft   setup.Setup
	Focus   string // the option to open on, if not the first
	Shows   func(setup.Setup, setup.Option) bool
	Choices func(setup.Setup, setup.Option) []string
	Apply   func(setup.Setup)
}

type form struct {
	*session.Session
	FormSpec
	at    int
	field Field
}

// Form edits a setup, with a row for each option that it shows.
func Form(s *session.Session, spec FormSpec) session.Dialog {
	f := &form{Session: s, FormSpec: spec}
	f.stayOn(spec.Focus)
	f.field = NewField(f.Draft.Get(f.current().Key))
	return f
}

// rows puts the options that are seldom wanted last.
func (f *form) rows() []setup.Option {
	rows := slices.DeleteFunc(slices.Clone(setup.Options), func(o setup.Option) bool { return !f.Shows(f.Draft, o) })
	seldom := func(o setup.Option) int {
		return slices.Index([]setup.Key{setup.Seed, setup.MaxSteps, setup.Picks}, o.Key)
	}
	slices.SortStableFunc(rows, func(a, b setup.Option) int { return seldom(a) - seldom(b) })
	return rows
}

func (f *form) current() setup.Option {
	rows := f.rows()
	return rows[min(f.at, len(rows)-1)]
}

// commit moves what was typed into the draft, or says what is wrong with it.
func (f *form) commit() bool {
	o, text := f.current(), strings.TrimSpace(f.field.Value())
	defer f.stayOn(o.Name) // a value can make rows above this one come or go
	if text == "" || text == f.Draft.Without(o.Key).Default(o.Key) {
		f.Draft = f.Draft.Without(o.Key)
		return true
	}
	draft, err := f.Draft.Adjust(o.Key, text)
	f.Draft = draft
	if err != nil {
		f.Fail(err)
	}
	return err == nil
}

func (f *form) stayOn(name string) {
	f.at = max(0, slices.IndexFunc(f.rows(), func(o setup.Option) bool { return o.Name == name }))
}

func (f *form) goTo(row int) {
	if rows := f.rows(); f.commit() {
		f.stayOn(rows[keymap.Around(row, len(rows))].Name)
		f.field = NewField(f.Draft.Get(f.current().Key))
	}
}

func (f *form) cycle(by int) {
	choices := f.Choices(f.Draft, f.current())
	f.field = NewField(choices[keymap.Around(slices.Index(choices, f.field.Value())+by, len(choices))])
	f.commit()
}

func (f *form) Keys() []keymap.Binding {
	keys := []keymap.Binding{
		keymap.Bind("down tab", "", "hint.next-field", func() { f.goTo(f.at + 1) }),
		keymap.Bind("up shift+tab", "", "", func() { f.goTo(f.at - 1) }),
	}
	if len(f.Choices(f.Draft, f.current())) > 0 {
		keys = append(keys, keymap.Bind("right", "", "hint.change", func() { f.cycle(1) }), keymap.Bind("left", "", "", func() { f.cycle(-1) }))
	}
	return append(keys, keymap.Bind("enter", "", "hint.apply", func() {
		if f.commit() {
			f.Apply(f.Draft)
		}
	}), cancelKey(f.Session))
}

func (f *form) Typed(msg tea.Msg) {
	if key, isKey := msg.(tea.KeyPressMsg); f.current().Choices == nil {
		f.field.Type(msg)
	} else if isKey && keymap.Name(key) == "space" {
		f.cycle(1)
	}
}

func (f *form) Draw(c canvas.Canvas) {
	const width, helpRows, nameWidth = 68, 3, 16
	rows := f.rows()
	inside := box(f.Session, c, f.Title, width, len(rows)+helpRows)
	table, help := inside.SplitRows(inside.H - helpRows)
	table.OnScroll(func(by int) { f.goTo(f.at + max(-1, min(by, 1))) })
	table.Table(canvas.Table{Columns: make([]canvas.Column, 2), Len: len(rows), Lit: []int{f.at}, Bare: true, Click: f.goTo, Row: func(k int) []canvas.Line {
		return []canvas.Line{canvas.Text(f.T("field." + rows[k].Name)), f.value(rows[k], k == f.at, table.W-nameWidth).Pad(f.Theme, table.W-nameWidth-4, false)}
	}}, 0)
	o := f.current()
	help.Rule(canvas.In(theme.Muted, "--"+o.Name)).Lines(canvas.In(theme.Muted, f.T("option."+o.Name)).Wrap(f.Theme, help.W, 0))
}

func (f *form) value(o setup.Option, current bool, width int) canvas.Line {
	spell := func(value string) string {
		if o.IsSwitch() {
			return f.T(map[string]string{setup.On: "hint.yes", setup.Off: "hint.no"}[value])
		}
		if o.Choices != nil {
			return f.RunFormatter.Word(value)
		}
		return textutil.StripControlCharacters(value)
	}
	value := f.Draft.Get(o.Key)
	switch {
	case current && o.Choices != nil:
		var line, chosen canvas.Line
		for _, choice := range f.Choices(f.Draft, o) {
			role := theme.Muted
			if choice == value {
				role, chosen = theme.Selected, canvas.In(theme.Selected, " "+spell(choice)+" ")
			}
			line = line.Add(role, " "+spell(choice)+" ")
		}
		if line.Width(f.Theme) > width-3 {
			return canvas.Join(format.Muted("←"), chosen, format.Muted("→"))
		}
		return line
	case current:
		return canvas.Join(canvas.Text(" "), f.field.Line(f.Theme, width-6))
	case value == "" && o.Key == setup.Picks:
		return canvas.In(theme.Faint, " "+f.T("model.none"))
	case value == "":
		return canvas.In(theme.Faint, " "+f.T("dialog.automatic"))
	}
	return canvas.In(theme.Strong, " "+spell(value))
}
