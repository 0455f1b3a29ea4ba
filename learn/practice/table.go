package practice

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/textutil"
)

// A Table holds the right answers of a Drill.
type Table struct {
	Rows []map[quantity.Field]string
	Row  []grading.Answer // not yet complete
}

const stepNumber quantity.Field = "step"

type column struct {
	field   quantity.Field
	heading string
}

// columns are in the order of the work, under headings that check reads.
var columns = []column{
	{stepNumber, "step"}, {quantity.Picked, "picked"}, {quantity.Ei, "E_i"}, {quantity.Ej, "E_j"}, {quantity.Low, "L"}, {quantity.High, "H"},
	{quantity.Eta, "eta"}, {quantity.Unclipped, "unclipped"}, {quantity.AlphaJ, "alpha_j"}, {quantity.AlphaI, "alpha_i"}, {quantity.Alpha, "alpha"},
	{quantity.B1, "b1"}, {quantity.B2, "b2"}, {quantity.W, "w"}, {quantity.B, "b"}, {quantity.Support, "support vectors"}, {quantity.Width, "width"},
	{quantity.Mistakes, "misclassified"}, {quantity.Pocket, "pocket"},
}

func getHeading(field quantity.Field) string {
	return columns[slices.IndexFunc(columns, func(c column) bool { return c.field == field })].heading
}

// findField returns the field of a heading, or "".
func findField(heading string) quantity.Field {
	if index := slices.IndexFunc(columns, func(c column) bool { return c.heading == heading }); index >= 0 {
		return columns[index].field
	}
	return ""
}

func (t *Table) formatRow(step int) map[quantity.Field]string {
	row := map[quantity.Field]string{stepNumber: strconv.Itoa(step)}
	for _, a := range t.Row {
		row[a.Field] = a.String()
	}
	return row
}

func (t *Table) endRow(step int, pick learn.Pick, alphas learn.Vector) {
	row := t.formatRow(step)
	row[quantity.Picked] = grading.FormatPointsCell(pick)
	if alphas != nil {
		delete(row, quantity.AlphaI)
		row[quantity.Alpha] = "(" + alphas.Join(", ") + ")"
	}
	t.Rows, t.Row = append(t.Rows, row), nil
}

func (t *Table) cells() [][]string {
	rows := t.Rows
	if t.Row != nil {
		rows = append(slices.Clip(rows), t.formatRow(len(rows)+1))
	}
	cells := make([][]string, len(rows)+1)
	for _, c := range columns {
		if c.field == stepNumber || slices.ContainsFunc(rows, func(row map[quantity.Field]string) bool { return row[c.field] != "" }) {
			cells[0] = append(cells[0], c.heading)
			for k, row := range rows {
				cells[k+1] = append(cells[k+1], row[c.field])
			}
		}
	}
	return cells
}

// CSV returns the answers so far, as a file that check reads.
func (t *Table) CSV() []byte { return encodeCSV(t.cells()) }

func encodeCSV(cells [][]string) []byte {
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(cells) // memory cannot fail
	return textutil.AddByteOrderMark(out.Bytes())
}
