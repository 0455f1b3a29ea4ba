package tabular

import (
	"errors"
	"maps"
	"slices"
)

// A Row holds the cells of one record. Cells and SparseColumns are reused, and are valid only until the next row is read.
type Row struct {
	Number          int // 1-based line or worksheet row number
	Cells           []string
	FirstCellQuoted bool  // Cells[0] was enclosed in double quotes
	SparseColumns   []int // if Grid.Sparse, the indices of the feature cells that the line lists; the others are "0"
}

// A Grid holds the cells of a file in any format, with no interpretation of its header or columns.
type Grid struct {
	// VisitRows calls visit for each non-blank row, and returns the first error. Each call restarts from the first row.
	VisitRows          func(visit func(Row) error) error
	RowCount           int // an upper bound on the number of rows
	SparseCellCount    int // if Sparse, the total number of index:value pairs
	Notes              []Note
	Separator          rune
	Title              string             // the title line of a Markdown file, or ""
	Sparse             bool               // omitted columns are zero, as in LIBSVM
	StoresNumbers      bool               // the format stores numbers with a decimal point in every locale
	HasExplicitHeader  bool               // the first line matches explicitHeader
	FormulaErrors      map[int]error      // by column index, the first formula that has no stored value
	AmbiguousTextCells map[CellIndex]bool // workbook cells such as 1.200 that are stored as text
	NominalCounts      []int              // for ARFF, the number of values that each attribute declares; 0 unless it is nominal
	PadShortRows       bool               // the format omits trailing empty cells
	Headings           []string           // the column names if the format defines them (ARFF, LIBSVM), else nil
}

// A CellIndex identifies a cell by its Row.Number and its 0-based column index.
type CellIndex struct{ Row, Column int }

// ErrStopIteration is returned by a visit function to stop iterating. It does not indicate a failure.
var ErrStopIteration = errors.New("iteration stopped")

// SampleRowCount is the number of leading rows from which a table's layout and column types are inferred.
const SampleRowCount = 200

// SampleRows copies the first n rows. For a wide file it stops early, once it exceeds both maxSampleCells and minSampleRows.
func (g Grid) SampleRows(n int) ([]Row, error) {
	const maxSampleCells, minSampleRows = 20_000, 24
	var rows []Row
	cells := 0
	err := g.VisitRows(func(r Row) error {
		rows, cells = append(rows, Row{Number: r.Number, FirstCellQuoted: r.FirstCellQuoted, Cells: slices.Clone(r.Cells)}), cells+len(r.Cells)
		if len(rows) == n || cells > maxSampleCells && len(rows) > minSampleRows {
			return ErrStopIteration
		}
		return nil
	})
	if errors.Is(err, ErrStopIteration) {
		err = nil
	}
	return rows, err
}

// CollectCells returns every row's cleaned cells, after a row for Title if there is one. Rows may differ in length.
// It fails if any column has a formula error. If answerLimits is true, maxAnswerRows and maxAnswerCells apply.
func (g Grid) CollectCells(answerLimits bool) ([][]string, error) {
	if columns := slices.Sorted(maps.Keys(g.FormulaErrors)); columns != nil {
		return nil, g.FormulaErrors[columns[0]]
	}
	var rows [][]string
	if g.Title != "" {
		rows = append(rows, []string{CleanCell(g.Title)})
	}
	width := 0
	err := g.VisitRows(func(r Row) error {
		if width = max(width, len(r.Cells)); answerLimits && (len(rows) >= maxAnswerRows || (len(rows)+1)*width > maxAnswerCells) {
			return errAnswerTooLarge
		}
		cells := make([]string, len(r.Cells))
		for k, cell := range r.Cells {
			cells[k] = CleanCell(cell)
		}
		rows = append(rows, cells)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return rows, nil
}
