package data

import (
	"slices"

	"hyperplane/learn/tabular"
)

// isMissingCategory is tabular.IsMissing for a text column, where "-" and "none" are valid values.
func isMissingCategory(cell string) bool {
	return tabular.IsMissing(cell) && !slices.Contains([]string{"-", "none"}, tabular.NormalizeName(tabular.CleanCell(cell)))
}

// skipMissingRows makes visitDataRows skip each row with a missing label or feature.
func (t *table) skipMissingRows(p columnPlan, isCategorical func(k int) bool) {
	t.shouldSkip = func(r tabular.Row) bool {
		for k, columnIndex := range p.features {
			if columnIndex != noIndex && tabular.IsMissing(r.Cells[columnIndex]) && (!isCategorical(k) || isMissingCategory(r.Cells[columnIndex])) {
				return true
			}
		}
		return p.label != noIndex && isMissingCategory(r.Cells[p.label])
	}
}
