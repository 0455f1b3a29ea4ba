// Package grading grades tables that were calculated by hand. It goes on from what the student wrote,
// so that one error costs one row, and names an error only if making it gives the student's number.
package grading

import (
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/grading/tableparse"
)

// An ErrorCause is the likely cause of an error. Like a learn.Error, it has a message id and its arguments. It is zero if no hypothesis fits.
type ErrorCause struct {
	Kind  string
	Facts []string
}

// NewCause returns the cause with a message id and pairs of argument names and values.
func NewCause(kind string, facts ...string) ErrorCause { return ErrorCause{kind, facts} }

var (
	// CauseFollows marks a cell that is wrong only because an earlier one is.
	CauseFollows = NewCause("marking.follows")
	// CauseBlank marks a required cell that is empty.
	CauseBlank      = NewCause("marking.blank")
	causeUnreadable = NewCause("marking.unreadable")
)

// IsConsequence reports whether the cell was calculated correctly from a wrong one earlier in its row.
func (s ErrorCause) IsConsequence() bool { return s.Kind == CauseFollows.Kind }

// IsBlank reports whether the cell was left empty.
func (s ErrorCause) IsBlank() bool { return s.Kind == CauseBlank.Kind }

// FormatCode formats the error for programs, with the points that it concerns: "sign-dropped x2".
func (s ErrorCause) FormatCode() string {
	code := strings.TrimPrefix(s.Kind, "marking.")
	if len(s.Facts) > 0 && s.Facts[0] == "Points" {
		code += " " + s.Facts[1]
	}
	return code
}

// A Problem is one wrong cell. An Equation's values are w followed by b.
type Problem struct {
	Field             quantity.Field
	Written, Expected learn.Vector
	Cause             ErrorCause
	Quote             *Quote // nil unless it was written in one cell
	Err               error  // why the cell could not be read
}

// A Row is the verdict on one step.
type Row struct {
	Step     int
	Pick     learn.Pick // as written or inferred; nil where the row makes no update
	Visited  *int       // the point of a row that rightly makes no update
	PickText string     // the pick as written, if that is not in our notation
	Problems []Problem
	// The step done right, from the student's own row before. Only a row with a wrong number has them.
	Before, After learn.State

	isUnchanged bool // it repeats the model of the row before, and so shows no work
}

// Result is the verdict on one table.
type Result struct {
	Rows            []Row            // the start is among them only if it is wrong, or all that there is
	Unfinished      *Problem         // the table stops too early
	Missing         []quantity.Field // asked for, but with no column
	Score, MaxScore int
	IsWorksheet     bool
	LostPoints      map[Deduction]int // they add up to MaxScore - Score
	Readings        []tableparse.Reading
	Remarks         []string   // the rows of words, which were passed over
	Convention      []string   // flags under which the whole table would be right
	Advice          ErrorCause // a note that costs no point
	Fractions       bool       // the student writes them
	Ignored         []string   // the headings of columns that were not graded
}

// ListWrongSteps lists the steps that have a problem.
func (m Result) ListWrongSteps() []int {
	var steps []int
	for _, r := range m.Rows {
		if len(r.Problems) > 0 {
			steps = append(steps, r.Step)
		}
	}
	return steps
}

// A Verdict sums up a table. The spellings are those of the output.
type Verdict string

// A table with a wrong cell is Wrong, whatever else it lacks.
const (
	Right      Verdict = "right"
	Wrong      Verdict = "wrong"
	Incomplete Verdict = "incomplete"
)

// GetVerdict is Right only if all that was asked for was read, and is right.
func (m Result) GetVerdict() Verdict {
	grade := Right
	if m.Unfinished != nil || m.Missing != nil {
		grade = Incomplete
	}
	for _, r := range m.Rows {
		for _, p := range r.Problems {
			grade = Incomplete
			if !p.Cause.IsBlank() {
				return Wrong
			}
		}
	}
	return grade
}

// IsAnswer reports whether the table was taken as a final answer, without steps.
func (m Result) IsAnswer() bool { return slices.Contains(m.Readings, tableparse.FinalModel) }

// IsCorrect reports whether the grade is Right.
func (m Result) IsCorrect() bool { return m.GetVerdict() == Right }
