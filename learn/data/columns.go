package data

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// noIndex is the index of an absent column.
const noIndex = -1

// A columnPlan assigns the columns of a table, by index, to the label, the point names and the features.
type columnPlan struct {
	label, names         int
	features             []int
	columns              []Column // one for each of features
	hasRowNumbers        bool     // the first column numbers the rows
	unseen               []bool   // for a sparse test file, the columns that the training data lacks
	firstColumnAmbiguous bool     // the first column is a feature, but may be an identifier
}

var labelHeadings = []string{"label", "class", "target", "标签", "类别", "y"}

// findLabelByHeading returns the index of the column with a conventional label heading, or noIndex.
func findLabelByHeading(header []string, ignored []int) int {
	if columnIndex := len(header) - 1; headingWithPositive.MatchString(header[columnIndex]) {
		return columnIndex
	}
	header = slices.Clone(header)
	for _, columnIndex := range ignored {
		header[columnIndex] = ""
	}
	if columnIndex := slices.IndexFunc(header, headingWithPositive.MatchString); columnIndex != noIndex {
		return columnIndex
	}
	for _, heading := range labelHeadings {
		if columnIndex := tabular.FindName(header, heading); columnIndex != noIndex && (heading != "y" || tabular.FindName(header, "x") == noIndex) {
			return columnIndex
		}
	}
	return noIndex
}

func chooseLabelColumn(header []string, ignored []int) int {
	if columnIndex := findLabelByHeading(header, ignored); columnIndex != noIndex {
		return columnIndex
	}
	last := len(header) - 1
	for last > 0 && slices.Contains(ignored, last) {
		last--
	}
	return last
}

// findDefaultLabel calls chooseLabelColumn. If the last ARFF attribute is nominal, which is Weka's convention for the class,
// numeric attributes are excluded whatever their headings.
func (t *table) findDefaultLabel(ignored []int) int {
	last := len(t.header) - 1
	if t.NominalCounts == nil || t.NominalCounts[last] == 0 || slices.Contains(ignored, last) {
		return chooseLabelColumn(t.header, ignored)
	}
	excluded := slices.Clone(ignored)
	for index, valueCount := range t.NominalCounts {
		if valueCount == 0 {
			excluded = append(excluded, index)
		}
	}
	return chooseLabelColumn(t.header, excluded)
}

func planColumns(t *table, o Options) (p columnPlan, err error) {
	ignored, err := t.parseColumnList("--ignore", o.Ignore)
	if err != nil {
		return p, err
	}
	p.label = t.findDefaultLabel(ignored)
	if o.Label != "" {
		if p.label, err = t.findColumn("--label", tabular.CleanCell(o.Label)); err != nil {
			return p, err
		}
	}
	codes, err := t.parseCodes(o.Encode)
	if err != nil {
		return p, err
	}
	if p.features, err = t.parseColumnList("--features", o.Features); err != nil {
		return p, err
	}
	isIgnored := func(columnIndex int) bool { return slices.Contains(ignored, columnIndex) }
	p.features = slices.DeleteFunc(p.features, isIgnored)
	if codes[p.label] != nil || slices.Contains(p.features, p.label) || isIgnored(p.label) {
		return p, learn.Fail("data.column.is-label", "Column", tabular.QuoteCell(t.header[p.label]))
	}
	free := func(columnIndex int) bool {
		return columnIndex != p.label && codes[columnIndex] == nil && !isIgnored(columnIndex)
	}
	ids, unsure := t.findIdentifiers(func(columnIndex int) bool { return columnIndex != p.label && !isIgnored(columnIndex) })
	p.firstColumnAmbiguous, p.hasRowNumbers = unsure && o.Features == "" && free(0), ids[0] && t.kinds[0] == numericColumn
	if p.names, err = t.findNameColumn(ids, func(columnIndex int) bool { return free(columnIndex) && !slices.Contains(p.features, columnIndex) }); err != nil {
		return p, err
	}
	if o.Features == "" {
		p.features = t.selectDefaultFeatures(codes, func(columnIndex int) bool { return free(columnIndex) && columnIndex != p.names && !ids[columnIndex] })
		p.features = slices.DeleteFunc(p.features, isIgnored)
	}
	if len(p.features) == 0 {
		return p, t.newNoFeaturesError(p, ids)
	}
	presets, err := t.parseCodes(o.presetCodes)
	if err != nil {
		return p, err
	}
	for columnIndex := range t.header {
		if codes[columnIndex] != nil && !slices.Contains(p.features, columnIndex) {
			return p, learn.Fail("data.encode.unused", "Column", tabular.QuoteCell(t.header[columnIndex]))
		}
		if codes[columnIndex] == nil {
			codes[columnIndex] = presets[columnIndex]
		}
	}
	if o.SkipMissing {
		t.skipMissingRows(p, func(k int) bool { return codes[p.features[k]] != nil || t.kinds[p.features[k]] == textColumn })
	}
	p.columns, err = t.buildColumns(p.features, codes, o)
	return p, err
}

// newNoFeaturesError suggests --features with a column that was classified as names or identifiers, if there is one.
func (t *table) newNoFeaturesError(p columnPlan, ids []bool) error {
	err := learn.Fail("data.no-features", "Column", tabular.QuoteCell(t.header[p.label]))
	if columnIndex := max(p.names, slices.Index(ids, true)); columnIndex != noIndex && columnIndex != p.label {
		return learn.Advise(err, learn.Remedy{Option: "features", Value: t.formatColumnArgument(columnIndex), Why: "remedy.features"})
	}
	return err
}

// findColumn returns the index of the column whose heading or 1-based number is input. flag appears in the error.
func (t *table) findColumn(flag, input string) (int, error) {
	if columnIndex := tabular.FindName(t.header, input); columnIndex != noIndex {
		return columnIndex, nil
	}
	if number, err := strconv.Atoi(learn.Fold(input)); err == nil && number >= 1 && number <= len(t.header) {
		return number - 1, nil
	}
	loose := strings.NewReplacer("_", " ", "-", " ")
	if columnIndex := tabular.FindName(t.header, loose.Replace(input)); columnIndex != noIndex {
		return columnIndex, nil
	}
	return noIndex, learn.Fail("data.column.unknown", "Flag", flag, "Column", tabular.QuoteCell(input), "Columns", tabular.FormatList(t.header))
}

var columnRange = regexp.MustCompile(`^(\d+) *[-:~] *(\d+)$`)

// parseColumnList returns the indices of a comma-separated list of headings, numbers and ranges such as 3-32.
func (t *table) parseColumnList(flag, input string) ([]int, error) {
	var columnIndices []int
	for _, name := range splitFlagList(input) {
		ends := []string{name, name}
		if found := columnRange.FindStringSubmatch(learn.Fold(name)); found != nil && tabular.FindName(t.header, name) == noIndex {
			ends = found[1:]
		}
		first, last, err := t.parseColumnRange(flag, name, ends)
		if err != nil {
			return nil, err
		}
		for columnIndex := first; columnIndex <= last; columnIndex++ {
			if slices.Contains(columnIndices, columnIndex) {
				return nil, learn.Fail("data.column.twice", "Flag", flag, "Column", tabular.QuoteCell(t.header[columnIndex]))
			}
			columnIndices = append(columnIndices, columnIndex)
		}
	}
	return columnIndices, nil
}

func (t *table) parseColumnRange(flag, input string, ends []string) (first, last int, err error) {
	if ends[0] == input {
		first, err = t.findColumn(flag, input)
		return first, first, err
	}
	first, _ = strconv.Atoi(ends[0]) // an overflow fails the range check below
	last, _ = strconv.Atoi(ends[1])
	if first < 1 || last < first || last > len(t.header) {
		return 0, 0, learn.Fail("data.column.range", "Flag", flag, "Range", tabular.QuoteCell(input), "Count", strconv.Itoa(len(t.header)))
	}
	return first - 1, last - 1, nil
}

// selectDefaultFeatures returns the numeric and encoded columns, or all text columns if none is numeric.
func (t *table) selectDefaultFeatures(codes map[int][]Word, free func(columnIndex int) bool) []int {
	features := slices.DeleteFunc(learn.Indices(len(t.header)), func(columnIndex int) bool {
		return codes[columnIndex] == nil && (!free(columnIndex) || t.kinds[columnIndex] == emptyColumn)
	})
	if slices.ContainsFunc(features, func(columnIndex int) bool { return t.kinds[columnIndex] == numericColumn }) {
		features = slices.DeleteFunc(features, func(columnIndex int) bool {
			return t.kinds[columnIndex] == textColumn && codes[columnIndex] == nil && !slices.Contains(t.nominalColumns, columnIndex)
		})
	}
	return features
}

// getNotes reports the name column, the unused columns and the encoding of each categorical column.
func (p columnPlan) getNotes(t *table) []tabular.Note {
	var notes []tabular.Note
	if p.names != noIndex {
		notes = append(notes, tabular.NewNote("data.read.names", "Column", tabular.QuoteCell(t.header[p.names])))
	}
	var unused []string
	for columnIndex, heading := range t.header {
		if columnIndex != p.label && columnIndex != p.names && !slices.Contains(p.features, columnIndex) {
			unused = append(unused, heading)
		}
	}
	if unused != nil {
		notes = append(notes, tabular.NewOptionNote("features", "data.read.left-out", "Columns", tabular.FormatList(unused)))
	}
	for _, column := range p.columns {
		var texts, codes []string
		for _, word := range column.Words {
			texts, codes = append(texts, word.Text), append(codes, word.Text+" = "+word.Code.String())
		}
		if column.OneHot {
			notes = append(notes, tabular.NewOptionNote("encode", "data.read.one-hot", "Column", tabular.QuoteCell(column.Name), "Words", tabular.FormatList(texts)))
		} else if codes != nil {
			notes = append(notes, tabular.NewOptionNote("encode", "data.read.codes", "Column", tabular.QuoteCell(column.Name), "Codes", tabular.FormatList(codes)))
		}
	}
	return notes
}
