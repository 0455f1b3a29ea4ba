package data

import (
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// A separatorDetector collects evidence of a table's decimal separator from its cells.
type separatorDetector struct {
	sawPoint, sawComma bool // some number is valid only with that decimal separator
	columns            []columnEvidence
}

type columnEvidence struct {
	hasThreeDigits, hasMoreDigits bool          // the column has ungrouped integers of three digits, or of more
	point, comma                  ambiguousCell // the column's first ambiguous number with each separator
}

type ambiguousCell struct {
	row  int
	text string
}

func (f *separatorDetector) observeRow(r tabular.Row, columnIndices []int) {
	for _, columnIndex := range columnIndices {
		if columnIndex >= len(r.Cells) || len(r.Cells[columnIndex]) < 3 {
			continue
		}
		text, column := r.Cells[columnIndex], &f.columns[columnIndex]
		if last := text[len(text)-1]; last-'0' > 9 || text[0] >= 0x80 {
			text = learn.Fold(tabular.CleanCell(text))
		}
		switch decimal, digits := tabular.FindAmbiguousSeparator(text), strings.TrimPrefix(text, "-"); {
		case decimal == tabular.DecimalPoint && column.point.row == 0:
			column.point = ambiguousCell{r.Number, strings.Clone(text)}
		case decimal == tabular.DecimalComma && column.comma.row == 0:
			column.comma = ambiguousCell{r.Number, strings.Clone(text)}
		case decimal != tabular.UnknownSeparator:
		case tabular.AllDigits(digits):
			column.hasThreeDigits, column.hasMoreDigits = column.hasThreeDigits || len(digits) == 3, column.hasMoreDigits || len(digits) > 3
		case strings.Contains(text, ".") && tabular.IsNumber(text):
			f.sawPoint = true
		default:
			_, implied := tabular.NormalizeNumber(text)
			f.sawPoint, f.sawComma = f.sawPoint || implied == tabular.DecimalPoint, f.sawComma || implied == tabular.DecimalComma
		}
	}
}

// getCertainSeparator returns the separator if there is evidence for exactly one, and UnknownSeparator otherwise.
func (f *separatorDetector) getCertainSeparator() tabular.DecimalSeparator {
	switch {
	case f.sawPoint && !f.sawComma:
		return tabular.DecimalPoint
	case f.sawComma && !f.sawPoint:
		return tabular.DecimalComma
	}
	return tabular.UnknownSeparator
}

// getDefaultDecimal returns DecimalComma for semicolon-separated files, and DecimalPoint otherwise.
func (t *table) getDefaultDecimal() tabular.DecimalSeparator {
	if t.Separator == ';' || t.Separator == '；' {
		return tabular.DecimalComma
	}
	return tabular.DecimalPoint
}

// guessDecimal sets t.decimal from given or t.sample. If they are inconclusive, t.decimalKnown is false and readRows keeps detecting.
func (t *table) guessDecimal(given tabular.DecimalSeparator) {
	t.detector.columns = make([]columnEvidence, len(t.header))
	numeric := slices.DeleteFunc(learn.Indices(len(t.header)), func(columnIndex int) bool { return t.kinds[columnIndex] != numericColumn })
	for _, r := range t.sample {
		t.detector.observeRow(r, numeric)
	}
	t.decimalKnown = true
	switch {
	case t.StoresNumbers && given == tabular.UnknownSeparator && t.detector.sawComma && !t.HasExplicitHeader: // only text has a comma
		t.decimal = tabular.DecimalComma
	case t.Sparse || t.HasExplicitHeader || t.StoresNumbers && given == tabular.UnknownSeparator && t.AmbiguousTextCells == nil && !slices.ContainsFunc(t.detector.columns, func(c columnEvidence) bool { return c.comma.row > 0 }):
		t.decimal = tabular.DecimalPoint
	case given != tabular.UnknownSeparator:
		t.decimal = given
	case t.detector.getCertainSeparator() != tabular.UnknownSeparator && !t.StoresNumbers:
		t.decimal = t.detector.getCertainSeparator()
	default:
		t.decimal, t.decimalKnown = t.getDefaultDecimal(), false
	}
}

// resolveDecimal sets t.decimal after every row has been observed. fallback, the training file's separator,
// applies only if the numbers are ambiguous. Without one, ambiguous numbers are an error.
func (t *table) resolveDecimal(features []int, fallback tabular.DecimalSeparator) error {
	t.decimalKnown = true
	sure := t.detector.getCertainSeparator()
	if t.StoresNumbers { // a stored 0.5 says nothing of how the text beside it was typed
		sure = map[bool]tabular.DecimalSeparator{true: tabular.DecimalComma}[t.detector.sawComma]
	}
	if sure != tabular.UnknownSeparator {
		t.decimal = sure
		return nil
	}
	for _, columnIndex := range features {
		if columnIndex == noIndex {
			continue
		}
		column := t.detector.columns[columnIndex]
		usual, unusual := column.point, column.comma
		if t.decimal == tabular.DecimalComma {
			usual, unusual = unusual, usual
		}
		ambiguous := unusual
		if ambiguous.row == 0 && column.hasThreeDigits && !column.hasMoreDigits && !t.isStoredNumber(usual, columnIndex) {
			ambiguous = usual
		}
		if ambiguous.row > 0 && fallback != tabular.UnknownSeparator && !t.detector.sawPoint && !t.detector.sawComma {
			t.decimal = fallback
			return nil
		} else if ambiguous.row > 0 {
			err := learn.Advise(learn.Fail("data.number.ambiguous"),
				learn.Remedy{Option: "decimal", Value: "point", Why: "remedy.point"}, learn.Remedy{Option: "decimal", Value: "comma", Why: "remedy.comma"})
			return wrapCellError(err, ambiguous.row, t.header[columnIndex], ambiguous.text)
		}
	}
	return nil
}

// getDecimalNotes reports decimal commas and thousands separators in the feature columns.
func (t *table) getDecimalNotes(features []int) (notes []tabular.Note) {
	if t.detector.sawComma || t.decimal == tabular.DecimalComma && slices.ContainsFunc(t.detector.columns, func(c columnEvidence) bool { return c.comma.row > 0 }) {
		notes = append(notes, tabular.NewNote("data.read.decimal-commas"))
	}
	for _, columnIndex := range features {
		if columnIndex == noIndex {
			continue
		}
		grouped := t.detector.columns[columnIndex].comma
		if point := t.detector.columns[columnIndex].point; t.decimal == tabular.DecimalComma && !t.isStoredNumber(point, columnIndex) {
			grouped = point
		}
		if n, err := tabular.ParseNumber(grouped.text, t.decimal); err == nil && n.Abs().Float() >= 1000 {
			return append(notes, tabular.NewOptionNote("decimal", "data.read.thousands", "Text", grouped.text, "Value", n.String()))
		}
	}
	return notes
}

func (t *table) isStoredNumber(cell ambiguousCell, columnIndex int) bool {
	return t.StoresNumbers && !t.AmbiguousTextCells[tabular.CellIndex{Row: cell.row, Column: columnIndex + t.leftMargin}]
}

// removeGroupingPoints rewrites a workbook's text cell 1.200 as 1200 under DecimalComma. It would otherwise parse as a stored 1.2.
func (t *table) removeGroupingPoints(r tabular.Row) {
	for index, cell := range r.Cells {
		if t.AmbiguousTextCells[tabular.CellIndex{Row: r.Number, Column: index + t.leftMargin}] && t.kinds[index] == numericColumn {
			r.Cells[index] = strings.Replace(cell, ".", "", 1)
		}
	}
}

// getCellDecimal returns the separator to parse cells with. The point in a stored number is a decimal point regardless of --decimal.
func (t *table) getCellDecimal() tabular.DecimalSeparator {
	if t.StoresNumbers && t.decimal == tabular.DecimalComma {
		return tabular.UnknownSeparator
	}
	return t.decimal
}

// getObservedDecimal returns t.decimal if any number in the text had a separator, as the fallback for a test file.
func (t *table) getObservedDecimal() tabular.DecimalSeparator {
	marked := func(c columnEvidence) bool { return c.point.row > 0 || c.comma.row > 0 }
	if t.StoresNumbers || !t.detector.sawPoint && !t.detector.sawComma && !slices.ContainsFunc(t.detector.columns, marked) {
		return tabular.UnknownSeparator
	}
	return t.decimal
}
