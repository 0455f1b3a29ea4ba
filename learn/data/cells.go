package data

import (
	"io"

	"hyperplane/learn/tabular"
)

// ReadAnswer is ReadCells within the limits of a student's answer.
func ReadAnswer(path string, stdin io.Reader, o Options) ([][]string, []tabular.Note, error) {
	o.isAnswer = true
	return ReadCells(path, stdin, o)
}

// ReadCells returns the cells of a table as they are written, without blank rows, and any warnings.
// Rows may differ in length, and the title of a Markdown file is the first.
func ReadCells(path string, stdin io.Reader, o Options) ([][]string, []tabular.Note, error) {
	o.ignoreInapplicable = true
	g, err := openGrid(path, stdin, o)
	if err != nil {
		return nil, nil, wrapSourceError(path, o.filterRemedies(err))
	}
	rows, err := g.CollectCells(o.isAnswer)
	if err != nil {
		return nil, nil, wrapSourceError(path, err)
	}
	return rows, filterWarnings(g.Notes), nil
}
