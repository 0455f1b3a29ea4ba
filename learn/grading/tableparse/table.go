package tableparse

import (
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/textutil"
)

// A Table is one reading of a student's file.
type Table struct {
	Rows            []Row
	HasColumn       map[quantity.Field]bool // the fields that have columns
	Readings        []Reading
	HasFractions    bool
	Unit            float64
	IgnoredHeadings []string // headings
	Remarks         []string // rows of words
	faultCount      int      // cells that could not be read
}

// HasReading reports whether the table is interpreted with reading.
func (t Table) HasReading(reading Reading) bool { return slices.Contains(t.Readings, reading) }

// withReading returns another reading of the same rows.
func (t Table) withReading(reading Reading, change func(rows []Row) []Row) Table {
	t.Readings, t.Rows = append(slices.Clip(t.Readings), reading), change(slices.Clone(t.Rows))
	return t
}

// Parse returns each way to take the table's columns in which the fewest cells are unreadable.
func (parser *Parser) Parse(cells [][]string) ([]Table, error) {
	headings, body, err := parser.locateTable(cells)
	if err != nil {
		return nil, err
	}
	columns := parser.parseHeadings(headings)
	parser.resolveByContent(columns, body)
	layouts, err := parser.listLayouts(columns)
	if err != nil {
		return nil, err
	}
	var tables []Table
	if !parser.IsWorksheet && hasPointZero(columns, body) {
		for _, l := range layouts {
			layouts = append(layouts, layout{columns: l.columns, reading: l.reading, isZeroBased: true})
		}
	}
	for _, l := range layouts {
		switch t := parser.parseRows(l, body); {
		case len(t.Rows) == 0:
		case tables == nil || t.faultCount < tables[0].faultCount:
			tables = []Table{t}
		case t.faultCount == tables[0].faultCount:
			tables = append(tables, t)
		}
	}
	// A blank worksheet has row 0, and may have the picks.
	isWorked := func(r Row) bool { return r.Step != 0 && (r.hasNumbers() || r.Faults != nil) }
	if tables == nil || parser.IsStepsWorksheet && (parser.takesPairs() || parser.Learner.Descends()) && !slices.ContainsFunc(tables[0].Rows, isWorked) {
		return nil, learn.Fail("marking.no-rows")
	}
	for _, r := range tables[0].Rows {
		for _, fault := range r.Faults {
			if expression.IsDate(fault.Text) {
				return nil, learn.Fail("marking.date-cell", "Column", fault.Heading, "Text", fault.Text)
			}
		}
	}
	return tables, nil
}

func (parser *Parser) parseRows(l layout, body [][]string) Table {
	t := Table{HasColumn: parser.listCoveredFields(l.columns)}
	if l.reading != "" {
		t.Readings = []Reading{l.reading}
	}
	if l.isZeroBased {
		t.Readings, body = append(t.Readings, ZeroBased), renumberPoints(l.columns, body)
	}
	for k, c := range l.columns {
		filled := slices.ContainsFunc(body, func(texts []string) bool { return k < len(texts) && texts[k] != "" })
		if c.Slots == nil && c.Heading != "" {
			t.IgnoredHeadings = append(t.IgnoredHeadings, textutil.Excerpt(c.Heading))
		} else if c.Slots == nil && filled {
			t.IgnoredHeadings = append(t.IgnoredHeadings, "#"+strconv.Itoa(k+1))
		}
	}
	elsewhere := false // among the rows of some other table
	for _, texts := range body {
		r := parser.parseWideRow(l.columns, trimEmptyCells(texts))
		if !t.HasColumn[quantity.W] {
			delete(r.Cells, quantity.W) // part of w says nothing of the rest
		}
		isRemark := r.isEmpty() && r.Faults != nil || r.Picked.HasWords && r.hasOnlyPick()
		if isRemark {
			other := parser.parseHeadings(texts)
			repeats := slices.EqualFunc(other, l.columns, func(a, b Column) bool { return a.name == b.name })
			elsewhere = !repeats && (elsewhere || len(collectFields(other)) > 1 && isGradable(collectFields(other)))
			if repeats {
				continue
			}
		}
		switch {
		case isRemark || elsewhere:
			t.Remarks, t.faultCount = append(t.Remarks, formatRowExcerpt(texts)), t.faultCount+len(r.Faults)
		case !r.isEmpty():
			t.Rows, t.faultCount = append(t.Rows, r), t.faultCount+len(r.Faults)
		}
	}
	finest := t.measureUnit()
	if parser.IsStepsWorksheet {
		finest = min(finest, expression.WorksheetUnit)
	}
	for k := 0; k < len(t.Rows) && parser.Learner.Descends(); k++ {
		RestoreZeros(t.Rows[k].Cells, finest)
	}
	return t
}

// listCoveredFields lists the fields that have columns. A w that is split over columns needs them all.
func (parser *Parser) listCoveredFields(columns []Column) map[quantity.Field]bool {
	has, entries := map[quantity.Field]bool{}, map[quantity.Field]int{}
	for _, c := range columns {
		for _, s := range c.Slots {
			if c.isBeforeStep {
				continue
			}
			// Courses do leave out the α that never move, which then count as unchanged.
			entries[s.Field]++
			has[s.Field] = has[s.Field] || s.index == WholeField || entries[s.Field] == parser.getFieldSize(s.Field) || s.Field == quantity.Alpha && !parser.IsWorksheet
		}
	}
	has[quantity.Picked] = has[quantity.Picked] || has[quantity.PairI] && has[quantity.PairJ] || has[quantity.Coordinate]
	return has
}

// measureUnit sets t.Unit and t.HasFractions, and returns the smallest place value of any last digit.
func (t *Table) measureUnit() (finest float64) {
	finest = 1
	for _, r := range t.Rows {
		for _, f := range quantity.Numeric {
			for _, e := range r.Cells[f] {
				if e.Unit > 0 {
					finest = min(finest, e.Unit)
				} else if !e.IsBlank && e.Number.Exact() {
					t.HasFractions = true
				}
			}
		}
	}
	t.Unit = expression.DefaultUnit
	if finest == 0.1 && !t.HasFractions {
		t.Unit = finest
	}
	return finest
}

// RestoreZeros narrows w and b to three significant digits, or to finestUnit if that is coarser.
// The steps of gradient descent are small, so 0.3 must not match 0.285.
func RestoreZeros(cells map[quantity.Field]expression.Values, finestUnit float64) {
	tolerance := expression.Tolerance{MaxUnit: max(expression.WorksheetUnit, min(finestUnit, expression.DefaultUnit)), SignificantDigits: 3}
	tolerance.Apply(cells[quantity.W])
	tolerance.Apply(cells[quantity.B])
}
