package data

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn/tabular"
)

// findFirstRow returns the index in rows of the header or, without one, of the first data row.
// It skips titles and comments, but never a row that could be data.
func findFirstRow(rows []tabular.Row, width int) int {
	partial := noIndex
	for k, r := range rows {
		filled, numeric := 0, 0
		for _, cell := range r.Cells {
			if !tabular.IsBlank(cell) {
				filled++
			}
			if tabular.LooksNumeric(cell) {
				numeric++
			}
		}
		cells := stripCommentPrefix(r.Cells, width)
		full := len(cells) == width && !slices.ContainsFunc(cells[1:], tabular.IsBlank)
		switch {
		case isComment(r.Cells):
			// NumPy writes its header as a comment.
			partial = noIndex
			if full && numeric == 0 {
				partial = k
			}
		case full || tabular.LooksNumeric(r.Cells[0]) || numeric > 1 && 2*numeric > filled || isRowWithGaps(r.Cells, rows[k+1:], width):
			if partial != noIndex && (!full || !looksLikeHeader(cells, rows[k+1:])) {
				return partial
			}
			return k
		case filled > 1 && 2*filled >= width && max(len(r.Cells)-width, width-len(r.Cells)) <= 1: // a row with a missing value
			if partial != noIndex && !isComment(rows[partial].Cells) && len(rows[partial].Cells) == width && numeric > 0 {
				return partial
			}
			partial = k
		}
	}
	if partial != noIndex {
		return partial
	}
	return len(rows)
}

// isRowWithGaps reports whether each cell is missing or is consistent with its column in body.
func isRowWithGaps(cells []string, body []tabular.Row, width int) bool {
	if len(cells) != width || len(body) == 0 || looksLikeHeader(body[0].Cells, body[1:]) {
		return false
	}
	kinds := inferColumnKinds(body, width)
	for k, cell := range cells {
		if !tabular.IsMissing(cell) && !recursInColumn(cells, k, body) && (kinds[k] != numericColumn || !tabular.LooksNumeric(cell)) {
			return false
		}
	}
	return true
}

func stripCommentPrefix(cells []string, width int) []string {
	switch {
	case cells[0] == "#" && len(cells) > width:
		return cells[1:]
	case strings.HasPrefix(cells[0], "# "):
		return append([]string{cells[0][2:]}, cells[1:]...)
	}
	return cells
}

// alignHeadings aligns a candidate header with the columns of body. R omits the heading of its row names.
func alignHeadings(cells []string, width int, body []tabular.Row) []string {
	cells = stripCommentPrefix(cells, width)
	if len(cells) == width-1 && !slices.ContainsFunc(cells, tabular.LooksNumeric) && hasRowNames(body) {
		return append([]string{""}, cells...)
	}
	return cells
}

// hasRowNames reports whether the first column holds R row names: text, consecutive row numbers, or quoted numbers.
func hasRowNames(body []tabular.Row) bool {
	for k, r := range body {
		if tabular.LooksNumeric(r.Cells[0]) && r.Cells[0] != strconv.Itoa(k+1) && !r.FirstCellQuoted {
			return false
		}
	}
	return true
}

// looksLikeHeader reports whether first differs in type from the rows of body.
// A single text cell among numbers is an invalid cell, not a header.
func looksLikeHeader(first []string, body []tabular.Row) bool {
	// "1,2,y" is a row of the class y.
	if label := findLabelByHeading(first, nil); label != noIndex && !recursInColumn(first, label, body) && (tabular.NormalizeName(first[label]) != "y" || !slices.ContainsFunc(first, tabular.LooksNumeric)) {
		return true
	}
	if len(body) == 0 {
		return !slices.ContainsFunc(first, tabular.LooksNumeric)
	}
	overNumbers, text, likeData := 0, 0, false
	for k, kind := range inferColumnKinds(body, len(first)) {
		likeData = likeData || kind == numericColumn && k > 0 && tabular.IsMissing(first[k]) || kind == textColumn && !tabular.IsBlank(first[k]) && recursInColumn(first, k, body)
		if kind == numericColumn && !tabular.IsMissing(first[k]) {
			overNumbers++
			if !tabular.LooksNumeric(first[k]) {
				text++
			}
		}
	}
	last := len(first) - 1
	if overNumbers == 0 {
		return !likeData && !recursInColumn(first, last, body)
	}
	return 2*text > overNumbers || isPandasDefaultHeader(first) && !recursInColumn(first, last, body) && (len(body) > 3 || text > 0)
}

// recursInColumn reports whether first[columnIndex] also occurs in that column of body.
func recursInColumn(first []string, columnIndex int, body []tabular.Row) bool {
	value := getClassKey(first[columnIndex])
	return slices.ContainsFunc(body, func(r tabular.Row) bool {
		return columnIndex < len(r.Cells) && getClassKey(r.Cells[columnIndex]) == value
	})
}

// isPandasDefaultHeader reports whether cells are pandas's default headings 0,1,2, optionally followed by one named column.
func isPandasDefaultHeader(cells []string) bool {
	if tabular.IsBlank(cells[0]) {
		cells = cells[1:]
	}
	for k, cell := range cells {
		if cell != strconv.Itoa(k) && (k < len(cells)-1 || tabular.LooksNumeric(cell)) {
			return false
		}
	}
	return len(cells) > 2
}

// makeUniqueHeadings cleans the headings, names the blank ones, and adds a numeric suffix to duplicates.
func makeUniqueHeadings(cells []string, named bool) []string {
	header, used := make([]string, len(cells)), map[string]bool{}
	for k, cell := range cells {
		name := strings.Clone(tabular.CleanCell(cell))
		if name == "" && k == 0 && named {
			name = "index" // as pandas and R write it
		} else if name == "" {
			name = tabular.FormatFeatureName(k + 1)
		}
		header[k] = name
		for copies := 2; used[header[k]]; copies++ {
			header[k] = name + "." + strconv.Itoa(copies)
		}
		used[header[k]] = true
	}
	return header
}
