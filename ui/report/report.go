// Package report writes headings, paragraphs and tables as text, Markdown, CSV or LaTeX.
// It streams, and whatever it is given stays text in every format.
package report

import (
	"bufio"
	"encoding/csv"
	"io"
	"iter"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
	"hyperplane/ui/canvas"
	"hyperplane/ui/theme"
)

// A Format is a value of --format.
type Format string

// The formats. Each command writes its own JSON.
const (
	Text     Format = "text"
	JSON     Format = "json"
	Markdown Format = "markdown"
	CSV      Format = "csv"
	LaTeX    Format = "latex"
)

// Extension returns the ending of a file in the format.
func (f Format) Extension() string {
	return map[Format]string{Text: ".txt", JSON: ".json", Markdown: ".md", CSV: ".csv", LaTeX: ".tex"}[f]
}

// Rows yields a table's rows, each with a cell for every column.
type Rows = iter.Seq[[]canvas.Line]

type syntax interface {
	heading(level int, text string)
	paragraph(lines []canvas.Line)
	list(items []canvas.Line)
	table(columns []canvas.Column, rows Rows)
	end()
}

// A Writer writes one document. After a failed write it reads no more rows.
type Writer struct {
	Format Format
	out    *bufio.Writer
	syntax syntax
}

// NewWriter starts a document. The theme styles text, and chinese chooses LaTeX's preamble.
func NewWriter(out io.Writer, format Format, th *theme.Theme, chinese bool) *Writer {
	w := &Writer{Format: format, out: bufio.NewWriter(out)}
	switch format {
	case Markdown:
		w.syntax = &markdown{blocks{out: w.out}, th}
	case CSV:
		w.syntax = spreadsheet{csv.NewWriter(w.out), th}
	case LaTeX:
		w.syntax = newLaTeX(w.out, chinese)
	default:
		w.syntax = &plain{blocks{out: w.out}, th}
	}
	return w
}

// Heading starts a section at level 1 or 2.
func (w *Writer) Heading(level int, text string) { w.syntax.heading(level, text) }

// Paragraph writes lines that each start on a new row.
func (w *Writer) Paragraph(lines ...canvas.Line) {
	if len(lines) > 0 {
		w.syntax.paragraph(lines)
	}
}

// List writes items under the paragraph before them.
func (w *Writer) List(items ...canvas.Line) {
	if len(items) > 0 {
		w.syntax.list(items)
	}
}

// Table writes a table. CSV has tables alone.
func (w *Writer) Table(columns []canvas.Column, rows Rows) {
	w.syntax.table(columns, func(yield func([]canvas.Line) bool) {
		for row := range rows {
			if w.Failed() || !yield(row) {
				return
			}
		}
	})
}

// WholeTable writes every row of a screen's table.
func (w *Writer) WholeTable(table canvas.Table) {
	w.Table(table.Columns, func(yield func([]canvas.Line) bool) {
		for i := range table.Len {
			if !yield(table.Row(i)) {
				return
			}
		}
	})
}

// Failed reports whether a write has failed, as it does on a closed pipe.
func (w *Writer) Failed() bool {
	_, err := w.out.Write(nil)
	return err != nil
}

// Close ends the document and returns the first error in writing it.
func (w *Writer) Close() error {
	w.syntax.end()
	return w.out.Flush()
}

// blocks puts an empty row between the parts of a document.
type blocks struct {
	out     *bufio.Writer
	started bool
}

func (b *blocks) next() {
	if b.started {
		b.row("")
	}
	b.started = true
}

// row leaves any error in the buffered writer, where Failed and Close find it.
func (b *blocks) row(text string) {
	_, _ = b.out.WriteString(text)
	_ = b.out.WriteByte('\n')
}

func (b *blocks) end() {}

type spreadsheet struct {
	out   *csv.Writer
	theme *theme.Theme
}

func (spreadsheet) heading(int, string)     {}
func (spreadsheet) paragraph([]canvas.Line) {}
func (spreadsheet) list([]canvas.Line)      {}
func (s spreadsheet) end()                  { s.out.Flush() }

func (s spreadsheet) table(columns []canvas.Column, rows Rows) {
	s.write(canvas.Heading(columns))
	for row := range rows {
		s.write(row)
	}
}

func (s spreadsheet) write(row []canvas.Line) {
	cells := make([]string, len(row))
	for k, cell := range row {
		cells[k] = s.theme.Spell(cell.String())
		if _, err := learn.ParseNumber(cells[k]); err != nil && cells[k] != "-" {
			cells[k] = tabular.EscapeFormula(cells[k])
		}
	}
	_ = s.out.Write(cells) // the buffered writer keeps the error
}
