package grading

import (
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/expression"
)

// A Quote is a cell as the student wrote it, with the right numbers in the same order.
type Quote struct {
	Heading, Text string
	Expected      learn.Vector // set where the cell holds several fields, as (b, w1, w2) does
}

// GetBrackets returns those that the cell is in, or else round ones.
func (q Quote) GetBrackets() (opener, closer string) {
	for k, r := range []rune(expression.OpeningBrackets) {
		if strings.HasPrefix(q.Text, string(r)) {
			return string(r), string([]rune(expression.ClosingBrackets)[k])
		}
	}
	return "(", ")"
}
