package grading_test

import (
	"testing"

	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/grading/quantity"
)

func TestWorksheetRequiresFourDecimals(t *testing.T) {
	// On lihang, x1 = (3, 3) and x2 = (4, 3) are positive, and x3 = (1, 1) is negative.
	const hinge = "lihang --loss hinge --rate 0.1 --l2 0.1 --max-steps 2"
	const visits = "lihang --steps visits --w0 1,1 --b0 -2"
	for _, e := range []struct{ name, command, table, expected string }{
		{"the penalty shrinks w by a hundredth", hinge, "step|w|b\n1|0.3, 0.3|0.1\n2|0.297, 0.297|0.1", ""},
		{"no penalty is not a rounding", hinge, "step|point|w|b\n1|x1|0.3, 0.3|0.1\n2|x2|0.3, 0.3|0.1", "2 w penalty-forgotten"},
		{"0.00033 to four decimals", "lihang --loss hinge --rate 0.00011 --max-steps 1", "step|w|b\n1|0.0003, 0.0003|0.0001", ""},
		{"0.005 as 0.01", "lihang --loss hinge --rate 0.005 --max-steps 1", "step|w|b\n1|0.015, 0.015|0.01", "1 b rounded-too-far"},
		{"no clean pass", visits, "step|point|w|b\n1|x1|1, 1|-2\n2|x2|1, 1|-2\n3|x3|0, 0|-3\n4|x1|3, 3|-2\n5|x2|3, 3|-2\n6|x3|2, 2|-3\n7|x1|2, 2|-3\n8|x2|2, 2|-3\n9|x3|1, 1|-4", "end more-steps"},
	} {
		result, err := families.NewGrader(t.Context(), startRun(t, e.command), grading.StepsWorksheet, nil).GradeTable(t.Context(), splitCells(e.table))
		if got := formatProblems(result); err != nil || got != e.expected {
			t.Errorf("%s: got %q (%v), expected %q", e.name, got, err, e.expected)
		}
	}
}

func TestStepGraderAnnouncesExtraDecimals(t *testing.T) {
	// The first update makes b equal to the rate, or half of it under the logistic loss.
	for flags, expected := range map[string]bool{"--rate 2/3": false, "--rate 0.075": true, "--loss logistic --rate 1": true} {
		grader := families.NewGrader(t.Context(), startRun(t, "lihang "+flags), "", nil)
		if grader.BeginStep(grader.GetStateAt(0)).NeedsMoreDecimals(grading.Question{Field: quantity.B}) != expected {
			t.Errorf("%s: NeedsMoreDecimals is not %v", flags, expected)
		}
	}
}
