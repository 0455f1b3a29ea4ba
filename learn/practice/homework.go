package practice

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
)

// maxHomeworkRows limits a table whose length the worksheet leaves open.
const maxHomeworkRows = 200

// A CellKey is a row's index and a column of a homework table.
type CellKey struct {
	Row   int
	Field quantity.Field
}

// Cells are the answers that have been entered. A blank cell has no entry.
type Cells map[CellKey]string

// Homework is a worksheet that is being filled in. Nothing is marked, and any cell can be changed at any time.
type Homework struct {
	Run    *setup.Run
	Ask    grading.WorksheetType
	Stamp  exercise.Stamp
	Fields []quantity.Field // the columns, in the worksheet's order

	cells   Cells
	marker  *grading.Grader
	picks   []learn.Pick // of each row, if the worksheet gives them
	maxRows int
}

// NewHomework returns a blank worksheet on a run.
func NewHomework(ctx context.Context, run *setup.Run, ask grading.WorksheetType) *Homework {
	h := &Homework{Run: run, Ask: ask, Stamp: exercise.NewStamp(run, ask), cells: Cells{}, marker: families.NewGrader(ctx, run, ask, nil), maxRows: maxHomeworkRows}
	h.Fields = h.marker.ListWorksheetFields()
	switch l := run.Setup.Learner(); {
	case ask == grading.ModelWorksheet:
		h.maxRows, h.Fields = 1, []quantity.Field{quantity.W, quantity.B, quantity.Support, quantity.Width}
	case exercise.ListsPicks(run.Setup) || l.Descends() || l.Visits:
		h.maxRows = run.At(learn.End).Progress().Step
		for step := range h.maxRows {
			h.picks = append(h.picks, run.At(step+1).Progress().Picked)
		}
		if index := slices.Index(h.Fields, quantity.W); l.HasMargin() && index >= 0 { // SMO finds b first
			h.Fields = append(slices.Delete(h.Fields, index, index+1), quantity.W)
		}
	case run.Setup.Given(setup.MaxSteps):
		h.maxRows = min(h.maxRows, run.Setup.Int(setup.MaxSteps))
	}
	return h
}

// IsAsked reports whether the student fills in a cell. The worksheet may give the pick, and SMO's closing row has only the model.
func (h *Homework) IsAsked(key CellKey) bool {
	if h.picks == nil {
		return true
	}
	isModel := key.Field == quantity.Alpha || key.Field == quantity.W || key.Field == quantity.B
	return key.Field != quantity.Picked && (isModel || len(h.picks[key.Row]) > 0)
}

// GetText returns a cell as it is shown and saved.
func (h *Homework) GetText(key CellKey) string {
	if key.Field == quantity.Picked && h.picks != nil {
		return grading.FormatPointsCell(h.picks[key.Row])
	}
	return h.cells[key]
}

// ReadCell parses a cell. A blank cell gives an error too.
func (h *Homework) ReadCell(key CellKey) (grading.Answer, error) {
	return h.marker.ParseAnswer(grading.Question{Field: key.Field}, h.GetText(key))
}

// SetCell stores text in a cell, or clears the cell if text is blank. Text that cannot be read is stored as it is.
func (h *Homework) SetCell(key CellKey, text string) {
	if h.cells[key] = strings.TrimSpace(textutil.StripControlCharacters(text)); h.cells[key] == "" {
		delete(h.cells, key)
	} else if answer, err := h.ReadCell(key); err == nil {
		h.cells[key] = answer.String()
	}
}

func (h *Homework) countWrittenRows() (rowCount int) {
	for key := range h.cells {
		rowCount = max(rowCount, key.Row+1)
	}
	return rowCount
}

// CountRows returns the rows to show. An open-ended table has one blank row, until a row lists no mistake.
func (h *Homework) CountRows() int {
	written := h.countWrittenRows()
	switch {
	case h.picks != nil:
		return h.maxRows
	case h.cells[CellKey{written - 1, quantity.Mistakes}] == grading.FormatPointsCell(nil):
		return written
	}
	return min(written+1, h.maxRows)
}

// ListCells returns the cells that are asked for, row by row.
func (h *Homework) ListCells() (keys []CellKey) {
	for row := range h.CountRows() {
		for _, field := range h.Fields {
			if key := (CellKey{row, field}); h.IsAsked(key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// FindOpenCell returns the first cell that is blank or unreadable. found is false once the table is complete.
func (h *Homework) FindOpenCell() (key CellKey, found bool) {
	for _, key = range h.ListCells() {
		if _, err := h.ReadCell(key); err != nil {
			return key, true
		}
	}
	return key, false
}

// GetPick returns the points of a row, as they are given or typed, or nil.
func (h *Homework) GetPick(row int) learn.Pick {
	if answer, err := h.ReadCell(CellKey{row, quantity.Picked}); err == nil && h.Ask == grading.StepsWorksheet {
		return answer.Points()
	}
	return nil
}

// GetModel returns the student's own model and α after the first rowCount rows. α is nil if the table has none.
func (h *Homework) GetModel(rowCount int) (model learn.Model, alpha learn.Vector) {
	start := h.Run.At(0)
	values := map[quantity.Field]learn.Vector{quantity.W: start.Model().W, quantity.B: {start.Model().B}}
	if slices.Contains(h.Fields, quantity.Alpha) {
		values[quantity.Alpha] = learn.Alphas(start, h.Run.Data.Len())
	}
	for field := range values {
		for row := rowCount - 1; row >= 0; row-- {
			if answer, err := h.ReadCell(CellKey{row, field}); err == nil {
				values[field] = answer.Values()
				break
			}
		}
	}
	return learn.Model{W: values[quantity.W], B: values[quantity.B][0]}, values[quantity.Alpha]
}

// fractionPattern matches a fraction as it is saved. Without parentheses, a spreadsheet would convert it to a date.
var fractionPattern = regexp.MustCompile(`^\(-?\d+/\d+\)$`)

// CSV returns the answer file, which check reads and which is enough to resume the exercise.
func (h *Homework) CSV() []byte { return encodeCSV(h.formatTable(max(1, h.countWrittenRows()))) }

// FormatBlankTable returns the stamped cells of an answer workbook. It has the steps and picks that the worksheet gives.
func (h *Homework) FormatBlankTable() [][]string { return h.formatTable(max(1, len(h.picks))) }

func (h *Homework) formatTable(rowCount int) [][]string {
	fields := h.Fields
	if h.Ask == grading.StepsWorksheet {
		fields = append([]quantity.Field{stepNumber}, fields...)
	}
	table := make([][]string, 1+rowCount)
	for _, field := range fields {
		table[0] = append(table[0], getHeading(field))
		for row := range table[1:] {
			text := tabular.EscapeFormula(h.GetText(CellKey{row, field}))
			if field == stepNumber {
				text = strconv.Itoa(row + 1)
			} else if answer := "(" + h.GetText(CellKey{row, field}) + ")"; field.IsScalar() && fractionPattern.MatchString(answer) {
				text = answer
			}
			table[row+1] = append(table[row+1], text)
		}
	}
	return h.Stamp.AddTo(table)
}

// ParseTable returns the answers in a file's cells. It fails if the file belongs to another exercise, or holds anything
// that CSV would not write back; then cells has the answers that do fit. A file without a stamp must also be readable in every cell.
func (h *Homework) ParseTable(file [][]string) (cells Cells, isStamped bool, err error) {
	table, stamp := exercise.CutStamp(file)
	if isStamped = stamp.Fingerprint != ""; isStamped && stamp.Fingerprint != h.Stamp.Fingerprint {
		return nil, true, learn.Fail("practice.other-exercise")
	}
	parsed := *h
	parsed.cells = Cells{}
	var fields []quantity.Field // of each column, from the heading row on
	rowIndex := -1
	for number, row := range table {
		isHeading := fields == nil && slices.ContainsFunc(row, func(text string) bool { return findField(text) != "" })
		if column := slices.Index(fields, stepNumber); column >= 0 && column < len(row) {
			step, _ := strconv.Atoi(row[column])
			rowIndex = step - 1
		} else if fields != nil {
			rowIndex++
		}
		for column, text := range row {
			key := CellKey{Row: rowIndex}
			if isHeading {
				fields = append(fields, findField(text))
			}
			if column < len(fields) {
				key.Field = fields[column]
			}
			if fits := text == "" || isHeading && key.Field != "" || parsed.loadCell(key, text, isStamped); !fits && err == nil {
				err = learn.Fail("practice.foreign-cell", "Row", strconv.Itoa(number+1), "Text", textutil.Excerpt(text))
			}
		}
	}
	return parsed.cells, isStamped, err
}

// loadCell stores a cell of a file, and reports whether it fits the table.
func (h *Homework) loadCell(key CellKey, text string, allowsUnreadable bool) bool {
	switch {
	case key.Row < 0 || key.Row >= h.maxRows:
		return false
	case key.Field == stepNumber:
		return true
	case !slices.Contains(h.Fields, key.Field) || h.cells[key] != "":
		return false
	case !h.IsAsked(key):
		return text == cmp.Or(h.GetText(key), grading.FormatPointsCell(nil))
	}
	if key.Field.IsScalar() && fractionPattern.MatchString(text) {
		text = strings.Trim(text, "()")
	}
	h.cells[key] = text
	_, err := h.ReadCell(key)
	return err == nil || allowsUnreadable
}

// HasAnswers reports whether any cell is filled in.
func (h *Homework) HasAnswers() bool { return len(h.cells) > 0 }

// CountConflicts returns how many answers Import would replace.
func (h *Homework) CountConflicts(cells Cells) (conflictCount int) {
	for key, text := range cells {
		if own := h.cells[key]; own != "" && own != text {
			conflictCount++
		}
	}
	return conflictCount
}

// Import adds the answers of another copy of the table.
func (h *Homework) Import(cells Cells) { maps.Copy(h.cells, cells) }
