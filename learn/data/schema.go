package data

import (
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/tabular"
)

// startsWithHeader corrects guess using the set's column names and categories, so it works even on a file of one row.
func (s *Set) startsWithHeader(first []string, guess bool) bool {
	names := getColumnNames(s.Columns)
	for _, cell := range first {
		text := s.normalizeText(cell)
		if !tabular.IsNumber(text) && tabular.FindName(names, text) >= 0 {
			return true
		}
		for _, column := range s.Columns {
			if slices.ContainsFunc(column.Words, func(word Word) bool { return tabular.NormalizeName(word.Text) == tabular.NormalizeName(text) }) {
				guess = false
			}
		}
	}
	return guess || s.schema.hasHeader && slices.Equal(first, s.schema.header)
}

// matchColumns locates the set's columns in t: by name if t has their names, and otherwise by position.
func (s *Set) matchColumns(t *table, labelled bool) (columnPlan, error) {
	header := make([]string, len(t.header))
	for k, name := range t.header {
		header[k] = s.normalizeText(name)
	}
	p, names, schema := columnPlan{label: noIndex, names: noIndex}, getColumnNames(s.Columns), s.schema
	for _, name := range names {
		p.features = append(p.features, tabular.FindName(header, name))
	}
	missing := slices.Index(p.features, noIndex)
	namesMatter := !s.Builtin && schema.hasHeader || slices.ContainsFunc(p.features, func(columnIndex int) bool { return columnIndex != noIndex })
	switch {
	case t.Sparse && !schema.sparse:
		p.label = len(header) - 1
		for k := range p.features {
			p.features[k] = k
			if k >= p.label {
				p.features[k] = noIndex
			}
		}
	case t.Sparse, t.hasHeader && missing < 0:
		if schema.header != nil {
			p.label = tabular.FindName(header, schema.header[schema.label])
		}
		if p.label == noIndex && !slices.Contains(p.features, chooseLabelColumn(header, nil)) {
			p.label = chooseLabelColumn(header, nil)
		}
	case t.hasHeader && namesMatter:
		return p, learn.Fail("data.further.column", "Column", tabular.QuoteCell(names[missing]), "Columns", tabular.FormatList(t.header))
	default:
		var err error
		if p, err = s.matchColumnsByPosition(t, labelled); err != nil {
			return p, err
		}
	}
	if !labelled {
		p.label = noIndex
	} else if p.label == noIndex {
		return p, learn.Fail("data.further.label")
	}
	return p, nil
}

// matchColumnsByPosition checks each layout of t's width against its cells. For unlabelled points, two matching layouts are an error.
func (s *Set) matchColumnsByPosition(t *table, labelled bool) (columnPlan, error) {
	schema, width, count := s.schema, len(t.header), len(s.Columns)
	inOrder := columnPlan{label: noIndex, names: noIndex, features: learn.Indices(count)}
	if width == count {
		return inOrder, nil
	}
	var layouts []columnPlan
	if width == len(schema.header) && !schema.sparse {
		layouts = append(layouts, columnPlan{label: schema.label, names: noIndex, features: schema.features})
	}
	inOrder.label = count
	if width == count+1 {
		layouts = append(layouts, inOrder)
	}
	if fitting := slices.IndexFunc(layouts, func(p columnPlan) bool { return s.containsLabels(t, p.label) }); fitting != noIndex {
		layouts = layouts[fitting : fitting+1]
	} else if !labelled { // a test file keeps its layouts, so that the later error names the cell
		layouts = nil
	}
	if !labelled && width == len(schema.header)-1 && !schema.sparse {
		unlabelled := columnPlan{label: noIndex, names: noIndex, features: slices.Clone(schema.features)}
		for k, columnIndex := range unlabelled.features {
			if columnIndex > schema.label {
				unlabelled.features[k]--
			}
		}
		if len(layouts) == 0 || s.containsFeatures(t, unlabelled) && !slices.Equal(unlabelled.features, layouts[0].features) {
			layouts = append(layouts, unlabelled)
		}
	}
	columns := tabular.FormatList(getColumnNames(s.Columns))
	switch {
	case len(layouts) == 0:
		return columnPlan{}, learn.Fail("data.further.width", "Found", strconv.Itoa(width), "Count", strconv.Itoa(count), "Columns", columns)
	case len(layouts) > 1 && !labelled:
		return columnPlan{}, learn.Fail("data.further.ambiguous", "Columns", columns)
	}
	return layouts[0], nil
}

// containsLabels reports whether every sampled cell of a column is a training class or is missing.
func (s *Set) containsLabels(t *table, columnIndex int) bool {
	return !slices.ContainsFunc(t.sample, func(r tabular.Row) bool {
		if columnIndex >= len(r.Cells) || isComment(r.Cells) || isMissingCategory(r.Cells[columnIndex]) {
			return false
		}
		_, known := s.lookupLabel(r.Cells[columnIndex])
		return !known
	})
}

// containsFeatures reports whether the sampled rows match p: no text in a numeric feature, and distinct row numbers if the training file had them.
func (s *Set) containsFeatures(t *table, p columnPlan) bool {
	if first := t.sampleIntegers(0); s.schema.hasRowNumbers && (first == nil || countDistinct(first) < len(first)) {
		return false
	}
	for k, columnIndex := range p.features {
		if s.Columns[k].Words == nil && t.kinds[columnIndex] == textColumn {
			return false
		}
	}
	return true
}

// findUnseenColumns flags the columns of a sparse file that the training data lacks.
func (s *Set) findUnseenColumns(t *table, p columnPlan) []bool {
	if !t.Sparse || s.schema.options.Features != "" {
		return nil
	}
	unseen := make([]bool, len(t.header))
	known := map[string]bool{}
	for _, name := range s.schema.header {
		known[name] = s.schema.sparse
	}
	for columnIndex, name := range t.header[:len(t.header)-1] {
		unseen[columnIndex] = !known[name]
	}
	for _, columnIndex := range p.features {
		if columnIndex != noIndex {
			unseen[columnIndex] = false
		}
	}
	return unseen
}
