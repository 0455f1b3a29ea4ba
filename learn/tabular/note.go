package tabular

import (
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
)

// A Note records a decision made while reading a file. As in learn.Error, Kind is a message id and Facts are its key-value arguments.
type Note struct {
	Kind   string
	Facts  []string
	Option string // the flag that overrides the decision; "" if there is none or it is already set
}

// Warns reports whether n is a warning: rows were skipped or hidden, or numbers were read with thousands separators.
func (n Note) Warns() bool {
	return slices.Contains([]string{"data.read.title", "data.read.hidden", "data.read.gaps", "data.read.thousands"}, n.Kind)
}

// NewNote returns a Note with no Option.
func NewNote(kind string, facts ...string) Note { return Note{Kind: kind, Facts: facts} }

// NewOptionNote returns a Note about a decision that the flag called option overrides.
func NewOptionNote(option, kind string, facts ...string) Note {
	return Note{Kind: kind, Facts: facts, Option: option}
}

// NewRowListNotes returns one Note with the count of rows and up to maxListedRows of their numbers, or nil if rows is empty.
func NewRowListNotes(kind string, rows []int) []Note {
	const maxListedRows = 200
	if len(rows) == 0 {
		return nil
	}
	listed := FormatRanges(rows[:min(len(rows), maxListedRows)], 0, ", ")
	if len(rows) > maxListedRows {
		listed += ", ..."
	}
	return []Note{NewNote(kind, "Count", strconv.Itoa(len(rows)), "Rows", listed)}
}

// FormatRanges adds offset to each of the ascending numbers, and formats consecutive ones as ranges: "1,3-32".
func FormatRanges(numbers []int, offset int, separator string) string {
	var parts []string
	for _, ends := range learn.Ranges(numbers, 2) {
		part := strconv.Itoa(ends[0] + offset)
		if ends[1] > ends[0] {
			part += "-" + strconv.Itoa(ends[1]+offset)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, separator)
}
