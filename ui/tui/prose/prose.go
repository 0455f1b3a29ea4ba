// Package prose lays out a lesson's Markdown.
package prose

import (
	"strconv"
	"strings"

	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/layout"
	"hyperplane/ui/theme"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var markdownParser = goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()

// Rows lays out a lesson's text in rows.
func Rows(th *theme.Theme, source string, width int) []canvas.Line {
	r := renderer{th, []byte(source)}
	return r.blocks(markdownParser.Parse(text.NewReader(r.source)), width, true)
}

type renderer struct {
	theme  *theme.Theme
	source []byte
}

func (r renderer) blocks(parent ast.Node, width int, spaced bool) []canvas.Line {
	var rows []canvas.Line
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if spaced && len(rows) > 0 && (width >= layout.MinSpacedTextWidth || node.Kind() == ast.KindParagraph && node.PreviousSibling().Kind() == ast.KindParagraph) {
			rows = append(rows, nil)
		}
		rows = append(rows, r.block(node, width)...)
	}
	return rows
}

func (r renderer) block(node ast.Node, width int) []canvas.Line {
	var rows []canvas.Line
	switch node := node.(type) {
	case *ast.List:
		number := node.Start
		for item := node.FirstChild(); item != nil; item, number = item.NextSibling(), number+1 {
			bullet := canvas.In(theme.Accent, theme.Dot+" ")
			if node.IsOrdered() {
				bullet = canvas.In(theme.Accent, strconv.Itoa(number)+". ")
			}
			indent := bullet.Width(r.theme)
			for _, row := range r.blocks(item, width-indent, false) {
				rows, bullet = append(rows, canvas.Join(bullet.Pad(r.theme, indent, false), row)), nil
			}
		}
	case *ast.CodeBlock, *ast.FencedCodeBlock, *ast.HTMLBlock:
		for line := range strings.Lines(string(node.Lines().Value(r.source))) {
			rows = append(rows, canvas.Indent(canvas.In(theme.Good, strings.TrimRight(line, "\n")).Wrap(r.theme, width-2, 2), 2)...)
		}
	case *ast.Blockquote:
		rows = canvas.Indent(r.blocks(node, width-2, true), 2)
	case *tables.Table:
		rows = r.table(node, width)
	case *ast.Heading:
		rows = r.inline(node, theme.Heading).Wrap(r.theme, width, 0)
	default:
		rows = r.inline(node, theme.Plain).Wrap(r.theme, width, 0)
	}
	return rows
}

func (r renderer) table(table *tables.Table, width int) []canvas.Line {
	columns := make([]canvas.Column, len(table.Alignments))
	for k, alignment := range table.Alignments {
		columns[k].Right = alignment == tables.AlignRight
	}
	var rows [][]canvas.Line
	role := theme.Muted
	for row := table.FirstChild(); row != nil; row, role = row.NextSibling(), theme.Plain {
		var cells []canvas.Line
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, r.inline(cell, role))
		}
		rows = append(rows, cells)
	}
	return canvas.Indent(canvas.Align(r.theme, columns, rows, width-1), 1)
}

func (r renderer) inline(parent ast.Node, role theme.Role) canvas.Line {
	var line canvas.Line
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			value := node.Value(r.source)
			if !node.IsRaw() {
				value = util.UnescapePunctuations(util.ResolveNumericReferences(util.ResolveEntityNames(value)))
			}
			line = line.Add(role, textutil.StripControlCharacters(string(value))+r.lineEnd(node))
		case *ast.CodeSpan:
			line = canvas.Join(line, canvas.Tight(theme.Good, r.inline(node, role).String()))
		case *ast.Emphasis:
			line = canvas.Join(line, r.inline(node, map[int]theme.Role{1: theme.Accent, 2: theme.Strong}[node.Level]))
		case *ast.RawHTML:
			line = line.Add(role, textutil.StripControlCharacters(string(node.Segments.Value(r.source))))
		case *ast.Link:
			line = canvas.Join(line, r.inline(node, role)).Add(theme.Muted, " ("+textutil.StripControlCharacters(string(node.Destination))+")")
		case *ast.AutoLink:
			line = line.Add(role, string(node.Label(r.source)))
		default:
			line = canvas.Join(line, r.inline(node, role))
		}
	}
	return line
}

// lineEnd returns what a line end in the source becomes. Chinese has no spaces between words.
func (r renderer) lineEnd(node *ast.Text) string {
	switch {
	case node.HardLineBreak():
		return "\n"
	case node.SoftLineBreak() && (node.Segment.Stop == 0 || !util.IsEastAsianWideRune(util.ToRune(r.source, node.Segment.Stop-1))):
		return " "
	}
	return ""
}
