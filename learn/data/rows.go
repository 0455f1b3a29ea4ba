package data

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// parsedRows holds a table's rows as numbers, before the classes are mapped to labels.
type parsedRows struct {
	points             *learn.Dataset // with no labels yet
	classCounts        *classCounts
	classIndices       []int // each point's index in classCounts.classes
	names              []string
	skippedCount       int       // rows of excluded classes
	unseenSquaredNorms []float64 // see Points.Unseen
	ambiguity          error     // non-nil if the decimal separator was ambiguous and the default was used
}

// readRows parses t in one pass, or in two if later rows contradict the guessed decimal separator.
// Each pass calls keep once per class, and skips the rows of a class for which it returns false.
func (s *Set) readRows(t *table, p columnPlan, keep func(class string) (bool, error)) (*parsedRows, error) {
	for k, columnIndex := range append(slices.Clip(p.features), p.label) {
		if err := t.FormulaErrors[columnIndex+t.leftMargin]; columnIndex != noIndex && err != nil && k < len(p.features) {
			return nil, learn.Advise(err, s.suggestExclusion(k)...)
		} else if columnIndex != noIndex && err != nil {
			return nil, err
		}
	}
	parsed, err := s.readRowsOnce(t, p, keep)
	if guessed := t.decimal; err == nil && !t.decimalKnown {
		fallback := s.schema.decimal
		if t.Separator != s.schema.separator { // then another program wrote it
			fallback = tabular.UnknownSeparator
		}
		parsed.ambiguity = t.resolveDecimal(p.features, fallback)
		if t.decimal != guessed {
			return s.readRowsOnce(t, p, keep)
		}
	}
	return parsed, err
}

func (s *Set) readRowsOnce(t *table, p columnPlan, keep func(class string) (bool, error)) (*parsedRows, error) {
	features := FeatureNames(s.Columns)
	if err := tabular.CheckSize(t.RowCount, len(features)); err != nil {
		return nil, err
	}
	convert := s.newRowConverter(t, p)
	parsed := &parsedRows{classCounts: newClassCounts(), classIndices: make([]int, 0, t.RowCount)}
	if t.Sparse && learn.WorthSparse(t.RowCount, len(features), t.SparseCellCount) {
		parsed.points = learn.NewSparse(features, t.SparseCellCount)
	} else {
		parsed.points = learn.NewDense(features, t.RowCount*len(features))
	}
	var kept []bool
	var watched []int
	for k, columnIndex := range p.features {
		if !t.decimalKnown && columnIndex != noIndex && s.Columns[k].Words == nil {
			watched = append(watched, columnIndex)
		}
	}
	return parsed, t.visitDataRows(func(r tabular.Row) (err error) {
		class := 0
		if p.label != noIndex {
			if class, err = parsed.classCounts.addCell(r.Cells[p.label], r.Number); err == nil && class == len(kept) {
				kept = append(kept, false)
				kept[class], err = keep(parsed.classCounts.classes[class].name)
			}
			if err != nil {
				return t.newCellError(err, r, p.label, nil)
			}
			if !kept[class] {
				parsed.skippedCount++
				return nil
			}
		}
		t.detector.observeRow(r, watched)
		if err := convert(parsed.points, r); err != nil {
			return err
		}
		if p.unseen != nil {
			if err := parsed.appendUnseenNorm(t, p, r); err != nil {
				return err
			}
		}
		if p.names != noIndex {
			parsed.names = append(parsed.names, parsePointName(r.Cells[p.names]))
		}
		parsed.classIndices = append(parsed.classIndices, class)
		return nil
	})
}

// newRowConverter returns the function that adds a row's features as a point.
func (s *Set) newRowConverter(t *table, p columnPlan) func(*learn.Dataset, tabular.Row) error {
	coders, columnAt, feature := make([]columnEncoder, len(s.Columns)), slices.Repeat([]int{noIndex}, len(t.header)), 0
	var every, written []int
	for k, column := range s.Columns {
		coders[k], feature = s.newColumnEncoder(column, feature, t.getCellDecimal()), feature+column.width()
		if columnIndex := p.features[k]; columnIndex != noIndex {
			columnAt[columnIndex], every = k, append(every, k)
		}
	}
	// The zeros of a sparse row can be skipped, unless a column is categorical or the label column is used as a feature.
	skipsZeros := t.Sparse && columnAt[len(columnAt)-1] == noIndex && !slices.ContainsFunc(s.Columns, func(c Column) bool { return c.Words != nil })
	return func(points *learn.Dataset, r tabular.Row) error {
		columns := every
		if skipsZeros {
			written = written[:0]
			for _, columnIndex := range r.SparseColumns {
				if k := columnAt[columnIndex]; k != noIndex {
					written = append(written, k)
				}
			}
			slices.Sort(written)
			columns = written
		}
		for _, k := range columns {
			if err := coders[k].encodeCell(points, r.Cells[p.features[k]]); err != nil {
				remedies := s.suggestExclusion(k)
				if slices.ContainsFunc(columns, func(other int) bool { return other > k && isMissingCategory(r.Cells[p.features[other]]) }) {
					remedies = nil // the same row would fail again
				}
				return t.newCellError(err, r, p.features[k], remedies)
			}
		}
		points.EndPoint(0)
		return nil
	}
}

func parsePointName(cell string) string {
	if !tabular.AllDigits(cell) { // row numbers are the commonest names, and need no cleaning
		cell = tabular.CleanCell(cell)
	}
	return strings.Clone(cell)
}

func (r *parsedRows) appendUnseenNorm(t *table, p columnPlan, line tabular.Row) error {
	squares := 0.0
	for _, columnIndex := range line.SparseColumns {
		if p.unseen[columnIndex] {
			n, err := tabular.ParseNumber(line.Cells[columnIndex], tabular.DecimalPoint)
			if err != nil {
				return t.newCellError(err, line, columnIndex, nil)
			}
			squares += n.Float() * n.Float()
		}
	}
	r.unseenSquaredNorms = append(r.unseenSquaredNorms, squares)
	return nil
}

// newCellError adds the cell's position and remedies to err. For a missing value it suggests --skip-missing first.
func (t *table) newCellError(err error, r tabular.Row, columnIndex int, remedies []learn.Remedy) error {
	if learn.HasKind(err, "data.number.missing") || learn.HasKind(err, "data.label.missing") {
		remedies = append([]learn.Remedy{skipMissingRemedy}, remedies...)
	}
	return wrapCellError(learn.Advise(err, remedies...), r.Number, t.header[columnIndex], r.Cells[columnIndex])
}

func wrapCellError(err error, row int, column, text string) error {
	if tabular.IsBlank(text) {
		return learn.Wrap(err, "data.in-empty-cell", "Row", strconv.Itoa(row), "Column", tabular.QuoteCell(column))
	}
	return learn.Wrap(err, "data.in-cell", "Row", strconv.Itoa(row), "Column", tabular.QuoteCell(column), "Text", tabular.QuoteCell(text))
}

// buildDataset labels the points. Those of a file without labels all get 0.
func (r *parsedRows) buildDataset(labels classLabels) *learn.Dataset {
	signs := make([]float64, max(1, len(r.classCounts.classes)))
	for identity, classIndex := range r.classCounts.byKey {
		signs[classIndex] = labels[identity]
	}
	for i, class := range r.classIndices {
		r.points.Y[i] = signs[class]
	}
	return r.points
}
