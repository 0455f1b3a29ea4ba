package data

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// A columnKind is the inferred type of a column.
type columnKind int

const (
	emptyColumn columnKind = iota
	numericColumn
	textColumn
)

// A table is a grid with its header and column types resolved.
type table struct {
	tabular.Grid
	header         []string
	sample         []tabular.Row // the first rows of data
	kinds          []columnKind
	hasHeader      bool // header comes from the file, and is not generated
	decimal        tabular.DecimalSeparator
	decimalKnown   bool // if false, decimal is a guess and detector observes every row
	detector       separatorDetector
	shouldSkip     func(tabular.Row) bool // nil unless rows with missing values are skipped
	skippedRows    []int
	nominalColumns []int // the columns of numbers that the format declares to be categories
	firstRow       int
	leftMargin     int // empty columns to the left
}

func openTable(source string, stdin io.Reader, o Options) (*table, error) {
	g, err := openGrid(source, stdin, o)
	if err != nil {
		return nil, err
	}
	return newTable(g, o.Decimal, func(_ []string, guess bool) bool { return guess })
}

// newTable locates the header and the data rows of g. isHeader receives the first row and the heuristic's guess, and decides whether it is a header.
func newTable(g tabular.Grid, decimal tabular.DecimalSeparator, isHeader func(first []string, guess bool) bool) (*table, error) {
	t := &table{Grid: g}
	if g.Sparse {
		t.header, t.kinds = g.Headings, slices.Repeat([]columnKind{numericColumn}, len(g.Headings))
		t.guessDecimal(decimal)
		return t, nil
	}
	rows, err := g.SampleRows(tabular.SampleRowCount)
	if err != nil {
		return nil, err
	}
	if g.Headings != nil {
		t.header, t.sample, t.hasHeader = makeUniqueHeadings(g.Headings, true), rows, true
	} else if err := t.findHeader(rows, isHeader); err != nil {
		return nil, err
	}
	if err := t.inferKinds(); err != nil {
		return nil, err
	}
	for index, valueCount := range g.NominalCounts {
		if valueCount > 2 && t.kinds[index] == numericColumn { // two numbers already are two categories
			t.kinds[index], t.nominalColumns = textColumn, append(t.nominalColumns, index)
		}
	}
	t.guessDecimal(decimal)
	return t, nil
}

func (t *table) findHeader(rows []tabular.Row, isHeader func(first []string, guess bool) bool) error {
	start, width := 0, 0
	if t.HasExplicitHeader {
		width = len(rows[0].Cells)
	} else {
		width = t.trimMargins(rows)
		start = findFirstRow(rows, width)
	}
	if start == len(rows) {
		return learn.Fail("data.no-rows")
	}
	first, body := rows[start], rows[start+1:]
	if start > 0 {
		t.Notes = append(t.Notes, tabular.NewNote("data.read.title", "Row", strconv.Itoa(first.Number), "Text", quoteRows(rows[:start])))
	}
	heading := alignHeadings(first.Cells, width, body)
	t.hasHeader = t.HasExplicitHeader || isHeader(heading, looksLikeHeader(heading, body))
	if t.hasHeader {
		t.firstRow, t.RowCount = first.Number+1, t.RowCount-start-1
		t.Notes = append(t.Notes, tabular.NewNote("data.read.header", "Row", strconv.Itoa(first.Number)))
	} else {
		t.firstRow, t.RowCount, body, heading = first.Number, t.RowCount-start, rows[start:], make([]string, width)
		t.Notes = append(t.Notes, tabular.NewNote("data.read.no-header"))
	}
	if len(body) == 0 {
		return learn.Fail("data.no-rows")
	}
	t.header, t.sample = makeUniqueHeadings(heading, t.hasHeader), body
	if t.HasExplicitHeader { // a feature may be called id too, and must keep that name
		t.header = append([]string{"id"}, makeUniqueHeadings(heading[1:], true)...)
		if slices.Contains(t.header[1:], "id") {
			t.header[0] = "#"
		}
	}
	return tabular.CheckSize(t.RowCount, max(0, len(heading)-tabular.ExtraColumns))
}

// quoteRows returns an excerpt of rows for a message.
func quoteRows(rows []tabular.Row) string {
	var texts []string
	for _, r := range rows {
		texts = append(texts, strings.TrimSpace(strings.Join(r.Cells, " ")))
	}
	return tabular.QuoteCell(strings.Join(texts, " / "))
}

// trimMargins takes the empty columns off both sides of the rows, and returns the table's width.
func (t *table) trimMargins(rows []tabular.Row) int {
	filled := func(cell string) bool { return !tabular.IsBlank(cell) }
	t.leftMargin = tabular.MaxColumns
	widest := 0
	for _, r := range rows {
		last := len(r.Cells)
		for !filled(r.Cells[last-1]) {
			last--
		}
		if first := slices.IndexFunc(r.Cells, filled); first < last-1 {
			t.leftMargin, widest = min(t.leftMargin, first), max(widest, last)
		}
	}
	if widest == 0 {
		t.leftMargin, widest = 0, 1
	}
	for k, r := range rows {
		for t.PadShortRows && len(r.Cells) < widest {
			r.Cells = append(r.Cells, "")
		}
		if len(r.Cells) > t.leftMargin && tabular.AllBlank(r.Cells[:t.leftMargin]) {
			r.Cells = r.Cells[t.leftMargin:max(t.leftMargin+1, min(len(r.Cells), widest))]
		}
		rows[k] = r
	}
	return tabular.FindModalWidth(rows)
}

// visitDataRows calls visit for each data row, trimmed to one cell per column. A row of another width is an error.
func (t *table) visitDataRows(visit func(tabular.Row) error) error {
	width := t.leftMargin + len(t.header)
	t.skippedRows = nil
	err := t.VisitRows(func(r tabular.Row) error {
		if r.Number < t.firstRow || isComment(r.Cells) && (len(r.Cells) != width || t.Separator == ' ') {
			return nil
		}
		for t.PadShortRows && len(r.Cells) < width {
			r.Cells = append(r.Cells, "")
		}
		if len(r.Cells) < width || !tabular.AllBlank(r.Cells[width:]) || !tabular.AllBlank(r.Cells[:t.leftMargin]) {
			return t.newRowWidthError(r, width)
		}
		r.Cells = r.Cells[t.leftMargin:width]
		if t.AmbiguousTextCells != nil && t.decimal == tabular.DecimalComma {
			t.removeGroupingPoints(r)
		}
		if t.shouldSkip != nil && t.shouldSkip(r) {
			t.skippedRows = append(t.skippedRows, r.Number)
			return nil
		}
		return visit(r)
	})
	if errors.Is(err, tabular.ErrStopIteration) {
		return nil
	}
	return err
}

func (t *table) newRowWidthError(r tabular.Row, width int) error {
	number, text := strconv.Itoa(r.Number), tabular.QuoteCell(strings.Join(r.Cells, string(t.Separator)))
	found, expected := strconv.Itoa(len(r.Cells)), strconv.Itoa(width)
	if len(r.Cells) < width {
		return learn.Fail("data.row.short", "Row", number, "Text", text, "Found", found, "Expected", expected, "Column", tabular.QuoteCell(t.header[max(0, len(r.Cells)-t.leftMargin)]))
	}
	return learn.Fail("data.row.long", "Row", number, "Text", text, "Found", found, "Expected", expected)
}

// isComment tells "# remark" from a row that starts with #N/A or with a name such as #1.
// A code fence, left from pasting, is a comment too.
func isComment(cells []string) bool {
	first := cells[0]
	return strings.HasPrefix(first, "#") && (len(cells) == 1 || first == "#" || first[1] == ' ') || len(cells) == 1 && strings.HasPrefix(first, "```")
}

// inferKinds sets t.kinds from t.sample. It scans the remaining rows only for columns that are empty in the sample.
func (t *table) inferKinds() error {
	t.kinds = inferColumnKinds(t.sample, len(t.header))
	if !slices.Contains(t.kinds, emptyColumn) {
		return nil
	}
	return t.visitDataRows(func(r tabular.Row) error {
		for k, cell := range r.Cells {
			if t.kinds[k] == emptyColumn && cell != "" {
				t.kinds[k] = inferColumnKinds([]tabular.Row{{Cells: r.Cells[k : k+1]}}, 1)[0]
			}
		}
		return nil
	})
}

// inferColumnKinds classifies a column as numeric if at least a quarter of its non-missing cells are,
// so that invalid cells are reported as errors and do not change its type.
func inferColumnKinds(rows []tabular.Row, width int) []columnKind {
	kinds := make([]columnKind, width)
	for k := range kinds {
		numeric, other := 0, 0
		for _, r := range rows {
			switch {
			case k >= len(r.Cells) || isComment(r.Cells) && len(r.Cells) != width:
			case tabular.LooksNumeric(r.Cells[k]):
				numeric++
			case !tabular.IsMissing(r.Cells[k]):
				other++
			}
		}
		if other > 3*numeric {
			kinds[k] = textColumn
		} else if numeric > 0 {
			kinds[k] = numericColumn
		}
	}
	return kinds
}
