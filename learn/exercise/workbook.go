package exercise

import (
	"path/filepath"
	"slices"
	"strings"

	"hyperplane/learn/data"
	"hyperplane/learn/grading"
)

// IsFilledWorkbook reports whether path, one of the files that Written lists, is a workbook that holds answers.
func IsFilledWorkbook(path string) bool {
	if filepath.Ext(path) != ".xlsx" {
		return false
	}
	cells, _, err := data.ReadAnswer(path, nil, data.Options{})
	return err != nil || hasAnswers(cells) // a blank one is always readable
}

// hasAnswers reports whether cells have more than a blank workbook: its headings, row 0, the step numbers and any given picks.
func hasAnswers(cells [][]string) bool {
	const givenColumnCount = 2
	table, stamp := CutStamp(cells)
	hasSteps := strings.HasPrefix(stamp.Rules, string(grading.StepsWorksheet))
	return slices.ContainsFunc(table[min(1, len(table)):], func(row []string) bool {
		if hasSteps && len(row) > 0 && row[0] == "0" {
			return false
		} else if hasSteps {
			row = row[min(givenColumnCount, len(row)):]
		}
		return slices.ContainsFunc(row, func(text string) bool { return text != "" && text != "-" })
	})
}
