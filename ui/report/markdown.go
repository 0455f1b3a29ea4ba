package report

import (
	"regexp"
	"strings"

	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
)

type markdown struct {
	blocks
	theme *theme.Theme
}

var (
	// An underscore inside a word, as in E_i, is no markup; nor is < before a space.
	inlineMarkup = regexp.MustCompile("[\\\\`*\\[|&~$]|<\\S|(^|[^\\pL\\pN])_+|_+([^\\pL\\pN]|$)")
	markupMark   = regexp.MustCompile("[\\\\`*\\[|&~$<_]")
	blockMarkup  = regexp.MustCompile(`^(\d*)([#>=]|[-+.)] )`)
)

func (m *markdown) inline(line canvas.Line) string {
	text := m.theme.Spell(line.String())
	if !strings.ContainsAny(text, "\\`*[|&~$<_") {
		return text
	}
	return inlineMarkup.ReplaceAllStringFunc(text, func(found string) string { return markupMark.ReplaceAllString(found, `\$0`) })
}

func (m *markdown) block(line canvas.Line) string {
	return blockMarkup.ReplaceAllString(strings.TrimSpace(m.inline(line)), `$1\$2`)
}

func (m *markdown) heading(level int, text string) {
	m.next()
	m.row(strings.Repeat("#", level) + " " + m.inline(canvas.Text(text)))
}

func (m *markdown) paragraph(lines []canvas.Line) {
	m.next()
	for k, line := range lines {
		if k < len(lines)-1 {
			m.row(m.block(line) + "  ")
		} else {
			m.row(m.block(line))
		}
	}
}

func (m *markdown) list(items []canvas.Line) {
	m.next()
	for _, item := range items {
		m.row("- " + m.block(item))
	}
}

func (m *markdown) table(columns []canvas.Column, rows Rows) {
	m.next()
	m.cells(canvas.Heading(columns))
	rule := "|"
	for _, column := range columns {
		if column.Right {
			rule += "--:|"
		} else {
			rule += "---|"
		}
	}
	m.row(rule)
	for row := range rows {
		m.cells(row)
	}
}

func (m *markdown) cells(row []canvas.Line) {
	text := "|"
	for _, cell := range row {
		text += " " + m.inline(cell) + " |"
	}
	m.row(text)
}
