package data

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

var (
	// These headings indicate an identifier in any column.
	idHeading = regexp.MustCompile(`^(id|idx|index|no\.?|#|row\.?names|unnamed: \d+|.+[ _.-]id|id[ _.-]?(no\.?|num|number)|编号|序号|学号|样本)$`)
	camelID   = regexp.MustCompile(`[a-z]I[dD]$`)
	// These could also be measurements, so they indicate an identifier only in the first column or above 1, 2, 3.
	counterHeading = regexp.MustCompile(`^(i|[trsp]id|nr|num|number|sn|sno|\.\.\.1|(s|sl|sr|serial)[ _.]*(no|n|number)|serial|` +
		`(obs|observation|(data ?)?point|pt|(training ?)?(sample|example|instance)|student|patient|subject|case|row|record|item|pattern)[ _.]*(no|num|number|code number|#|i)?|` +
		`(样本|样例|实例|数据)?点?(序号|编号|号)?|行号)\.?$`)
	nameHeadings = []string{"name", "姓名", "名字", "名称"}
)

// minCounterRows is the row count from which a first column of 1, 2, 3 is an identifier whatever its heading.
const minCounterRows = 12

// sampleIntegers returns a column's values in t.sample, or nil unless all are integers.
func (t *table) sampleIntegers(columnIndex int) (values []float64) {
	for _, r := range t.sample {
		if columnIndex >= len(r.Cells) || isComment(r.Cells) {
			continue
		}
		n, err := learn.ParseNumber(tabular.CleanCell(r.Cells[columnIndex]))
		if tabular.IsMissing(r.Cells[columnIndex]) && len(values) > 0 { // a missing value continues the sequence
			n, err = learn.Decimal(values[len(values)-1]+1), nil
		}
		if err != nil || !n.Rat().IsInt() {
			return nil
		}
		values = append(values, n.Float())
	}
	return values
}

func areConsecutive(values []float64) bool {
	for k, value := range values {
		if value != values[0]+float64(k) {
			return false
		}
	}
	return len(values) > 0
}

func areRowNumbers(values []float64) bool {
	return areConsecutive(values) && (values[0] == 0 || values[0] == 1)
}

func countDistinct(values []float64) int {
	return len(slices.Compact(slices.Sorted(slices.Values(values))))
}

// areSerialNumbers reports whether values are consecutive from 100 or more, or are mostly distinct, at least 100,000 and not multiples of 100.
func areSerialNumbers(values []float64) bool {
	long := 0
	for _, value := range values {
		if value >= 100_000 && int64(value)%100 != 0 {
			long++
		}
	}
	return len(values) > 0 && (areConsecutive(values) && values[0] >= 100 || 4*long >= 3*len(values) && 10*countDistinct(values) >= 9*len(values))
}

// findIdentifiers flags the identifier columns in ids. unsure is true if the first column may be one but has no heading.
// The first column is not inferred to be an identifier if that would leave no feature.
func (t *table) findIdentifiers(isFeature func(columnIndex int) bool) (ids []bool, unsure bool) {
	ids = make([]bool, len(t.header))
	if t.Sparse || t.HasExplicitHeader {
		ids[0] = t.HasExplicitHeader
		return ids, false
	}
	others := false
	for columnIndex := range t.header {
		ids[columnIndex] = t.hasIDHeading(columnIndex) || columnIndex > 0 && counterHeading.MatchString(tabular.NormalizeName(t.header[columnIndex])) && areRowNumbers(t.sampleIntegers(columnIndex))
		others = others || columnIndex > 0 && !ids[columnIndex] && t.kinds[columnIndex] != emptyColumn && isFeature(columnIndex)
	}
	first := t.sampleIntegers(0)
	switch {
	case ids[0] || !others || first == nil || !isFeature(0):
	case t.hasHeader && counterHeading.MatchString(tabular.NormalizeName(t.header[0])) && 10*countDistinct(first) >= 9*len(first), areRowNumbers(first) && len(first) >= minCounterRows:
		ids[0] = true
	default: // two columns of long numbers are measurements
		unsure = !t.hasHeader && len(first) > 2 && (areRowNumbers(first) || areSerialNumbers(first) && !areSerialNumbers(t.sampleIntegers(1)))
	}
	return ids, unsure
}

// hasIDHeading reports whether a column has an identifier's heading and no fractional value: an "index" of 1.52 is a measurement.
func (t *table) hasIDHeading(columnIndex int) bool {
	headed := idHeading.MatchString(tabular.NormalizeName(t.header[columnIndex])) || camelID.MatchString(t.header[columnIndex]) || columnIndex == 0 && t.header[0] == "i"
	return headed && !slices.ContainsFunc(t.sample, func(r tabular.Row) bool {
		if columnIndex >= len(r.Cells) {
			return false
		}
		n, err := tabular.ParseNumber(r.Cells[columnIndex], t.decimal)
		return err == nil && !n.Rat().IsInt()
	})
}

// newFirstColumnError reports an ambiguous first column, and suggests the flags that exclude it and keep it.
func (t *table) newFirstColumnError(p columnPlan, o Options) error {
	var values []string
	for _, value := range t.sampleIntegers(0)[:3] {
		values = append(values, strconv.FormatFloat(value, 'f', -1, 64))
	}
	remedies := t.suggestExclusion(0, p.features, o)
	if o.Ignore == "" && remedies != nil {
		remedies[0].Why = "remedy.row-numbers"
	}
	keep := learn.Remedy{Option: "features", Value: tabular.FormatRanges(p.features, 1, ","), Why: "remedy.keep-first"}
	return learn.Advise(learn.Fail("data.first-column", "Values", strings.Join(values, ", ")), append(remedies, keep)...)
}

// findNameColumn returns the index of the column of point names: a text column of names, else an identifier, else noIndex.
func (t *table) findNameColumn(ids []bool, free func(columnIndex int) bool) (int, error) {
	id := noIndex
	for columnIndex, heading := range t.header {
		switch {
		case !free(columnIndex):
		case ids[columnIndex]:
			id = columnIndex
		case t.kinds[columnIndex] != textColumn || slices.Contains(t.nominalColumns, columnIndex):
		case slices.Contains(nameHeadings, tabular.NormalizeName(heading)):
			return columnIndex, nil
		case len(t.header) > 2:
			if distinct, err := t.hasDistinctValues(columnIndex); distinct || err != nil {
				return columnIndex, err
			}
		}
	}
	return id, nil
}

// hasDistinctValues reports whether a column has at least three rows and no repeated value.
func (t *table) hasDistinctValues(columnIndex int) (bool, error) {
	seen, distinct := map[string]bool{}, true
	err := t.visitDataRows(func(r tabular.Row) error {
		distinct = !seen[r.Cells[columnIndex]]
		if !distinct {
			return tabular.ErrStopIteration
		}
		seen[strings.Clone(r.Cells[columnIndex])] = true
		return nil
	})
	return distinct && len(seen) > 2, err
}
