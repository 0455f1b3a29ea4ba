package practice

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/learntest"
	"hyperplane/learn/setup"

	"pgregory.net/rapid"
)

// drawSpelling returns n rounded, nudged in its last digit, or as a sum.
func drawSpelling(t *rapid.T, n learn.Number) string {
	decimalCount := rapid.IntRange(1, 5).Draw(t, "decimals")
	nudge, _ := strconv.ParseFloat(fmt.Sprint(rapid.IntRange(-2, 2).Draw(t, "nudge"), "e-", decimalCount), 64)
	return rapid.SampledFrom([]string{
		strconv.FormatFloat(n.Float(), 'f', decimalCount, 64), strconv.FormatFloat(n.Float()+nudge, 'f', decimalCount, 64),
		n.Sub(learn.Int(2)).String() + " + 4/2",
	}).Draw(t, "spelling")
}

func TestCheckAcceptsWhatPracticeAccepts(t *testing.T) {
	ctx := t.Context()
	learntest.Check(t, func(t *rapid.T) {
		set := data.Blank()
		set.Dataset = learntest.SmallData(t)
		flags := rapid.SampledFrom([]string{"--rate 1/3", "-a mbgd --rate 1/7", "-a dual --rate 2/3", "-a smo", "--loss logistic --rate 0.3", "--loss hinge --rate 1/3 --l2 0.1"}).Draw(t, "flags")
		options, _ := setup.Parse(strings.Fields(flags + " --max-steps 3"))
		run, _ := options.Start(ctx, set)
		drill, err := OnRun(ctx, run, 0)
		if err != nil {
			t.Skip(err)
		}
		type cell struct {
			rowIndex      int
			heading, text string
		}
		var typed []cell
		for !drill.Done() {
			question, rowIndex := drill.Question(), len(drill.Rows)
			expected := drill.Expected(question)
			var parts []string
			for _, n := range expected {
				parts = append(parts, drawSpelling(t, n))
			}
			if text := strings.Join(parts, ", "); !question.Field.IsPoints() {
				if miss, err := drill.Submit(ctx, text); miss == nil && err == nil {
					typed = append(typed, cell{rowIndex, getHeading(question.Field), text})
					continue
				}
			}
			if miss, err := drill.Submit(ctx, expected.Join(", ")); miss != nil || err != nil {
				t.Fatalf("%s = %v is refused: %v, %v", question.Field, expected, miss, err)
			}
		}
		table := drill.cells()
		for _, c := range typed {
			for columnIndex, heading := range table[0] {
				if heading == c.heading {
					table[1+c.rowIndex][columnIndex] = c.text
				}
			}
		}
		for _, cells := range [][][]string{drill.cells(), table} {
			if result, err := families.NewGrader(ctx, run, "", nil).GradeTable(ctx, cells); err != nil || len(result.ListWrongSteps()) > 0 {
				t.Fatalf("%s: %q is wrong in steps %v (%v): %v", flags, cells, result.ListWrongSteps(), err, result.Rows)
			}
		}
	})
}
