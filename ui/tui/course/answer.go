package course

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"hyperplane/learn"
	"hyperplane/lessons"
	"hyperplane/ui/canvas"
	"hyperplane/ui/plot"
	"hyperplane/ui/theme"
	"hyperplane/ui/tui/dialog"
	"hyperplane/ui/tui/keymap"
	"hyperplane/ui/tui/prose"
	"hyperplane/ui/tui/runview"
	"hyperplane/ui/tui/session"

	tea "charm.land/bubbletea/v2"
)

// offPlot is the part of a tool that an answer given in the text has no use for.
type offPlot struct{}

func (offPlot) Title() string                                    { return "" }
func (offPlot) Pointed(session.Gesture, image.Point, plot.Frame) {}
func (offPlot) Adjust(*runview.Painter)                          {}

// A chooser takes one of a question's choices.
type chooser struct {
	offPlot
	page *page
	at   int
}

func (c *chooser) Keys() []keymap.Binding {
	turn := func(by int) func() {
		return func() { c.at, c.page.scroll = keymap.Around(c.at+by, len(c.page.live.Question.Choices)), learn.End }
	}
	return []keymap.Binding{
		keymap.Bind("down j tab", "key.next-choice", "hint.choose", turn(1)),
		keymap.Bind("up k shift+tab", "key.last-choice", "", turn(-1)),
		keymap.Bind("enter", "key.answer", "hint.answer", func() { c.choose(c.at) }),
	}
}

func (c *chooser) choose(k int) {
	c.at = k
	c.page.answer(lessons.Answer{Choice: k})
}

func (c *chooser) Typed(msg tea.Msg) {
	for k := range c.page.live.Question.Choices {
		if key, isKey := msg.(tea.KeyPressMsg); isKey && keymap.Name(key) == choiceName(k) {
			c.at, c.page.scroll = k, learn.End
		}
	}
}

func (c *chooser) Lines(width int) []canvas.Line {
	p := c.page
	if !p.asking() {
		return c.choice(p.live.Solution(p.Context).Choice, true, width)
	}
	var lines []canvas.Line
	for k := range p.live.Question.Choices {
		lines = append(lines, c.choice(k, k == c.at, width)...)
	}
	return lines
}

func (c *chooser) choice(k int, chosen bool, width int) []canvas.Line {
	const indent = 4
	p := c.page
	rows := prose.Rows(p.Theme, p.inLanguage(p.live.Question.Choices[k]), width-indent)
	if rows == nil {
		return nil
	}
	name := canvas.In(theme.Accent, " "+choiceName(k)+"  ")
	if chosen {
		name = canvas.In(theme.Selected, theme.Pointer+choiceName(k)+" ").Add(theme.Plain, " ")
	}
	return append([]canvas.Line{canvas.Join(name, rows[0])}, canvas.Indent(rows[1:], indent)...)
}

func (c *chooser) makeClickable(text canvas.Canvas, y, width int) {
	for k := range c.page.live.Question.Choices {
		height := len(c.choice(k, false, width))
		text.Sub(0, y, text.W, height).OnClick(func() { c.choose(k) })
		y += height
	}
}

// A typist takes a number, a vector or a sum.
type typist struct {
	offPlot
	page  *page
	field dialog.Field
}

func (t *typist) Keys() []keymap.Binding {
	return []keymap.Binding{keymap.Bind("enter", "key.answer", "hint.answer", func() {
		t.field.Suggested = true // so that a second try starts afresh
		t.page.answer(lessons.Answer{Text: t.field.Value()})
	})}
}

func (t *typist) Typed(msg tea.Msg) {
	t.field.Type(msg)
	t.page.scroll = learn.End
}

// takesKey reports whether a key is text. Once an answer is begun, every character is. Before that, a few
// letters still act as keys, unless the question uses one as a symbol, so that an answer may start with it.
func (t *typist) takesKey(name string) bool {
	isBegun := t.field.Value() != "" && !t.field.Suggested
	if len(name) > 1 {
		return isBegun && slices.Contains([]string{"space", "left", "right", "home", "end", "backspace"}, name)
	}
	const commandLetters = "noq?FJKLS"
	symbols := strings.FieldsFunc(t.page.inLanguage(t.page.live.Question.Ask), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
	return isBegun || !strings.ContainsAny(name, commandLetters) || slices.Contains(symbols, name)
}

func (t *typist) Lines(width int) []canvas.Line {
	line := canvas.In(theme.Accent, theme.Pointer+" ")
	if !t.page.asking() {
		return []canvas.Line{line.Add(theme.Strong, learn.Fold(t.field.Value()))}
	}
	line = canvas.Join(line, t.field.Line(t.page.Theme, width-2))
	if t.field.Value() == "" && t.page.live.NeedsMoreDecimals() {
		line = line.Add(theme.Faint, " "+t.page.T("course.type-decimals"))
	} else if t.field.Value() == "" {
		line = line.Add(theme.Faint, " "+t.page.T("course.type"))
	}
	return []canvas.Line{line}
}
