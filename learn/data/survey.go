package data

import "hyperplane/learn/tabular"

// ColumnInfo describes a column to someone who is choosing the label and the features.
type ColumnInfo struct {
	Name    string
	Numeric bool
	Values  []string // the distinct values, or nil if there are more than 12
}

// Survey describes a file's columns, whether or not Load can tell the label and the classes.
func Survey(path string, o Options) ([]ColumnInfo, error) {
	o.ignoreInapplicable = true
	t, err := openTable(path, nil, o)
	if err != nil {
		return nil, wrapSourceError(path, err)
	}
	columns, err := t.describeColumns()
	return columns, wrapSourceError(path, err)
}

func (t *table) describeColumns() ([]ColumnInfo, error) {
	const maxValues = 12
	values := make([]*classCounts, len(t.header))
	for k := range values {
		values[k] = newClassCounts()
	}
	err := t.visitDataRows(func(r tabular.Row) error {
		for k, seen := range values {
			if len(seen.classes) <= maxValues {
				_, _ = seen.addCell(r.Cells[k], r.Number) // missing values are not counted
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	columns := make([]ColumnInfo, len(t.header))
	for k, name := range t.header {
		columns[k] = ColumnInfo{Name: name, Numeric: t.kinds[k] == numericColumn}
		if len(values[k].classes) <= maxValues {
			columns[k].Values = values[k].getSortedNames()
		}
	}
	return columns, nil
}
