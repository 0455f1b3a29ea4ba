package grading_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"hyperplane/learn/data"
	"hyperplane/learn/expression"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/learntest"
	"hyperplane/learn/setup"
)

// startRun begins a run from a command line such as "lihang -a dual".
func startRun(t testing.TB, command string) *setup.Run {
	t.Helper()
	args := strings.Fields(command)
	s, err := setup.Parse(args[1:])
	if err != nil {
		t.Fatal(err)
	}
	var set *data.Set
	if set, err = s.Load(args[0], nil); err != nil {
		t.Fatal(err)
	}
	run, err := s.Start(context.Background(), set)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// splitCells cuts a table with bars between its cells and "//" or line ends between its rows.
func splitCells(table string) [][]string {
	var rows [][]string
	for line := range strings.SplitSeq(strings.ReplaceAll(strings.TrimSpace(table), "//", "\n"), "\n") {
		row := strings.Split(line, "|")
		for k := range row {
			row[k] = strings.TrimSpace(row[k])
		}
		rows = append(rows, row)
	}
	return rows
}

func gradeCells(run *setup.Run, table [][]string) (grading.Result, error) {
	return families.NewGrader(context.Background(), run, "", []string{"头发", "衣服"}[:min(2, run.Data.Dim())]).GradeTable(context.Background(), table)
}

// formatProblems lists all that was found as "step field cause", and is empty for a right table.
func formatProblems(result grading.Result) string {
	var found []string
	for _, row := range result.Rows {
		for _, p := range row.Problems {
			found = append(found, strings.TrimSpace(fmt.Sprint(row.Step, " ", p.Field, " ", p.Cause.FormatCode())))
		}
	}
	if result.Unfinished != nil {
		found = append(found, "end "+result.Unfinished.Cause.FormatCode())
	}
	return strings.Join(found, "; ")
}

type example struct{ name, command, table, expected string }

func assertExamples(t *testing.T, examples []example, describe func(grading.Result) string) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			result, err := gradeCells(startRun(t, e.command), splitCells(e.table))
			if err != nil {
				t.Fatal(err)
			}
			if got := describe(result); got != e.expected {
				t.Errorf("got %q, expected %q", got, e.expected)
			}
		})
	}
}

const (
	lihangHead = "picked|w|b // 1|3,3|1 // 3|2,2|0 // 3|1,1|-1 // 3|0,0|-2"
	lihangTail = "// 1|3,3|-1 // 3|2,2|-2 // 3|1,1|-3"
	smoHead    = "pair|E_i, E_j|L, H|η|unclipped|α|b1, b2|b // 2,3|-1, 1|0, 10|13|2/13|0, 2/13, 2/13|-23/13, -23/13|-23/13 //"
	smoSecond  = "1,2|-6/13, 0|0, 2/13|1|-4/13|2/13, 0, 2/13|-11/13, -15/13|-11/13 //"
	smoThird   = "1,3|0, 10/13|0, 10|8|1/4|1/4, 0, 1/4|-2, -2|-2"
)

func TestPerceptronSlips(t *testing.T) {
	assertExamples(t, []example{
		{"any legal pick", "lihang", "picked|w|b // 2|4,3|1 // 3|3,2|0 // 3|2,1|-1 // 3|1,0|-2", ""},
		{"order given", "lihang --order sweep", "picked|w|b // 2|4,3|1 // 3|3,2|0 // 3|2,1|-1 // 3|1,0|-2", "1 picked on-line x1"},
		{"a dropped sign, then a small batch", "passersby -a mbgd",
			"points|b|w // 1 2|0|1.5 1 // 3 8|-2|1 1 // 1 4|0|3 2 // 8 9|-2|2 2 // 4|-1|3 2 // 2|-2|2.5 2", "1 w sign-dropped x2; 6 picked batch-size"},
		{"miscopied, then on from the right value", "lihang", strings.Replace(lihangHead, "2,2|0", "2,7|0", 1) + lihangTail, "2 w"},
		{"b not updated", "lihang", "picked|w|b // 1|3,3|1 // 3|2,2|0 // 3|1,1|-1 // 3|0,0|-1 // 1|3,3|0 // 3|2,2|-1 // 3|1,1|-2 // 3|0,0|-3",
			"4 b b-not-updated; end stops-early x1, x2"},
		{"rate forgotten", "lihang --rate 0.5 --max-steps 2", "picked|w|b // 1|1.5,1.5|0.5 // 3|0.5,0.5|-0.5", "2 w rate-forgotten; 2 b rate-forgotten"},
		{"mean for sum", "passersby -a bgd --max-steps 1", "picked|w|b // all|0.25,0.4|0", "1 w mean-for-sum"},
		{"sum for mean", "passersby -a bgd --combine mean --max-steps 1", "picked|w|b // 1-10|2.5,4|0", "1 w sum-for-mean"},
		{"subtracted", "lihang --max-steps 1", "picked|w|b // 1|-3,-3|-1", "1 w subtracted; 1 b subtracted"},
		{"left out of the sum", "lihang -a bgd --max-steps 1", "picked|w|b // 1,2,3|2,2|1", "1 w left-out x2"},
		{"left out of the batch", "lihang -a bgd --w0 -1,-1 --max-steps 1", "picked|w|b // 1|2,2|1", "1 picked batch-incomplete x2"},
		{"a batch for sgd", "lihang --max-steps 1", "picked|w|b // 1,2|7,6|2", "1 picked one-point"},
		{"slices of rows", "lihang -a mbgd --batch-of rows --max-steps 2", "picked|w|b // 1,3|2,2|0 // 3|1,1|-1", "1 picked batch-rows"},
		{"no mistake", "lihang --max-steps 2", "picked|w|b // 1|3,3|1 // 2|7,6|2", "2 picked no-mistake x2"},
		{"pick miscopied", "lihang", strings.Replace(lihangHead, "3|2,2", "2|2,2", 1) + lihangTail, "2 picked no-mistake x2"},
		{"stops on the line", "lihang --w0 1,1 --b0 -1", "picked|w|b // 0|1,1|-1", "end stops-early x3"},
		{"a point on the line taken as right", "lihang --w0 2,2 --b0 -1", "picked|w|b // 3|1,1|-2", "end on-line x3"},
		{"too long", "lihang", lihangHead + lihangTail + "// 3|0,0|-4", "8 picked too-long"},
		{"too long, with no picks", "lihang --w0 2,2 --b0 -2", "step|w|b // 1|1,1|-3 // 2|0,0|-4", "2 picked too-long"},
		{"stops before the cycle shows", "xor", "picked|w|b // 1|0,0|-1", "end stops-early x2, x3"},
		{"row 0 is no work, even where no table can finish", "circles --n 40", "step|w|b // 0|0,0|0", "end on-line x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, ..."},
		{"another start", "lihang", "step|picked|w|b // 0|-|2,2|-2 // 1|3|1,1|-3", "0 w other-start; 0 b other-start"},
		{"blank", "lihang --max-steps 2", "picked|w|b // 1|3,3| // 3|2,2|0", "1 b blank"},
		{"blank where nothing changes", "passersby -a bgd --max-steps 1", "picked|w|b // all|2.5,4|", ""},
		{"a slip in a row with no pick", "lihang --max-steps 2", "w|b // 3,3|1 // 4,4|0", "2 w sign-dropped x3"},
		{"signed alpha", "lihang -a dual --max-steps 3", "picked|α|b // 1|1,0,0|1 // 3|1,0,-1|0 // 3|1,0,0|-1", "2 alpha alpha-signed"},
		{"the dual's w goes on from itself", "lihang -a dual --max-steps 3", "picked|α|w // 1|1,0,0|3,9 // 3|1,0,1|2,8 // 3|1,0,2|1,7", "1 w"},
		{"list of mistakes", "lihang --max-steps 3", "picked|w|b|misclassified // 1|3,3|1|x3 // 3|2,2|0|x2 // 3|1,1|-1|x3", "2 misclassified"},
		{"equation", "lihang --max-steps 2", "picked|w|b|line // 1|3,3|1|3x1+3x2-1=0 // 3|2,2|0|x1+x2=0", "1 equation other-equation"},
	}, formatProblems)
}

func TestSMOSlips(t *testing.T) {
	const run, second = "lihang -a smo -C 10", "lihang -a smo -C 10 --max-steps 2"
	assertExamples(t, []example{
		{"right", run, smoHead + smoSecond + smoThird, ""},
		{"with the closing row", run, smoHead + smoSecond + smoThird + "// -|-|-|-|-|-|-|-2", ""},
		{"stops early", run, smoHead + smoSecond + "-|-|-|-|-|-|-|-1", "end not-optimal"},
		{"no clipping", second, smoHead + "1,2|-6/13, 0|0, 2/13|1|-4/13|6/13, -4/13, 2/13|1/13, 1/13|1/13",
			"2 alpha no-clipping; 2 b1 follows; 2 b2 follows; 2 b follows"},
		{"errors reversed", second, "pair|unclipped|α // 2,3|2/13|0,2/13,2/13 // 1,2|8/13|0,2/13,2/13", "2 unclipped errors-reversed; 2 alpha follows"},
		{"wrong b rule", second, smoHead + strings.Replace(smoSecond, "|-11/13 //", "|-1", 1), "2 b b-rule"},
		{"bounds swapped", run, strings.Replace(smoHead, "0, 10", "0, 0", 1) + smoSecond + smoThird, "1 high bounds-swapped"},
		{"curvature negated", run, strings.Replace(smoHead, "|13|", "|-13|", 1) + smoSecond + smoThird, "1 eta eta-negated"},
		{"a pair that cannot move", run, "pair|α|b // 1,2|0,0,0|0 // 1,3|0.25,0,0.25|-2", "1 picked pair-stuck x1, x2"},
		{"partner kept", "lihang -a smo --max-steps 1", "pair|α_i|α_j // 1,3|0|1/4", "1 alpha-i partner-kept"},
		{"the pair's b as the answer", "lihang -a smo -C 0.1", "pair|α|b // 1,3|0.1,0,0.1|-0.8 // -|0.1,0,0.1|-0.8", "2 b pair-b-kept"},
		{"any b of the interval", "lihang -a smo -C 0.1", "pair|α|b // 1,3|0.1,0,0.1|-0.8 // -|0.1,0,0.1|-0.25", ""},
		{"pairs inferred", run, "α1|α2|α3|b // 0|2/13|2/13|-23/13 // 2/13|0|2/13|-11/13 // 1/4|0|1/4|-2", ""},
	}, formatProblems)
}

func TestRounding(t *testing.T) {
	const thirds = "lihang --rate 1/3 --max-steps 3"
	assertExamples(t, []example{
		{"rounded", thirds, "picked|w|b // 1|1,1|0.33 // 3|0.667,0.67|0 // 3|0.3,.33|-0.333", ""},
		{"cut short", thirds, "picked|w|b // 1|1,1|0.33 // 3|0.66,0.66|0 // 3|0.33,0.33|-0.33", ""},
		{"carried forward", thirds, "picked|w|b // 1|1,1|0.33 // 3|0.67,0.67|0 // 3|0.34,0.34|-0.33", ""},
		{"rounded wrongly", "lihang --rate 1/3 --max-steps 1", "picked|w|b // 1|1,1|0.35", "1 b"},
		{"rounded away", "lihang --rate 1/3 --max-steps 1", "picked|w|b // 1|1,1|0.300", "1 b"},
		{"a short value must be right", "lihang --rate 0.25 --max-steps 1", "picked|w|b // 1|0.75,0.75|0.3", "1 b"},
		// Each number is worked from the two-decimal numbers before it.
		{"SMO in two decimals", "lihang -a smo -C 10", `pair|Ei|Ej|H|unclipped|α|b1|b2|b
			2,3|-1|1|10|0.15|0,0.15,0.15|-1.7|-1.75|-1.7
			1,2|-0.45|0|0.15|-0.3|0.15,0,0.15|-0.8|-1.1|-0.8
			1,3|0|0.8|10|0.25|0.25,0,0.25|-2|-2|-2`, ""},
	}, formatProblems)
}

func TestConventions(t *testing.T) {
	assertExamples(t, []example{
		{"mean", "passersby -a bgd --max-steps 1", "picked|w|b // all|0.25,0.4|0", "--combine mean"},
		{"rate", "lihang --max-steps 2", "picked|w|b // 1|0.3,0.3|0.1 // 3|0.2,0.2|0", "--rate 0.1"},
		{"start", "lihang", "step|picked|w|b // 0|-|2,2|-2 // 1|3|1,1|-3", "--w0 2,2 --b0 -2"},
		{"batch", "lihang --max-steps 2", "picked|w|b // 1,2,3|6,5|1 // 3|5,4|0", "-a bgd"},
		{"sign of zero", "or", "picked|w|b // 1|0,0|-1 // 2|0,1|0 // 1|0,1|-1 // 3|1,1|0 // 1|1,1|-1", "--mistake zero-positive"},
		{"no bias", "lihang --max-steps 2", "picked|w|b // 1|3,3|0 // 3|2,2|0", "--no-bias"},
		{"classes swapped", "lihang --max-steps 2", "picked|w|b // 1|-3,-3|-1 // 3|-2,-2|0", "--positive -1"},
		{"cost", "lihang -a smo", smoHead + smoSecond + smoThird, "-C 10"},
		{"none", "lihang --max-steps 2", "picked|w|b // 1|0.3,0.3|0.1 // 3|7,0.2|0", ""},
	}, func(result grading.Result) string { return strings.Join(result.Convention, " ") })
}

func TestAdviceWhenThePairsBIsNotTheAnswer(t *testing.T) {
	assertExamples(t, []example{
		{"none free", "lihang -a smo -C 0.1", "pair|α|b // 1,3|0.1,0,0.1|-0.8", "B -0.3"},
		{"free", "lihang -a smo", "pair|α|b // 1,3|0.25,0,0.25|-2", ""},
	}, func(result grading.Result) string {
		return formatProblems(result) + strings.Join(result.Advice.Facts, " ")
	})
}

func TestDiagnose(t *testing.T) {
	for _, c := range []struct {
		command      string
		step         int
		field, wrote string
		right        bool
		expected     string
		cause        string
	}{
		{"lihang", 1, "w", "2,2", true, "2,2", ""},
		{"lihang", 1, "w", "4,4", false, "2,2", "sign-dropped x3"},
		{"lihang", 1, "w", "2", false, "2,2", ""},
		{"lihang", 1, "b", "17", false, "0", ""},
		{"lihang -a dual", 1, "alpha", "1,0,1", true, "1,0,1", ""},
		{"lihang -a smo", 0, "eta", "14", false, "8", "eta-without-two"},
		{"lihang -a smo -C 0.1", 0, "alpha-j", "0.25", false, "0.1", "no-clipping"},
		{"lihang -a smo -C 0.1", 1, "b", "-0.8", false, "-0.3", "pair-b-kept"},
		{"lihang --rate 1/3", 0, "b", "0.33", true, "1/3", ""},
	} {
		run := startRun(t, c.command)
		right, expected, slip := grading.Diagnose(families.NewMethod(run), run, run.At(c.step), nil, quantity.Field(c.field), expression.NewValues(learntest.Vector(c.wrote)))
		if expectedSize := learntest.Vector(c.expected); right != c.right || slip.FormatCode() != c.cause || fmt.Sprintf("%.9f", expected.Floats()) != fmt.Sprintf("%.9f", expectedSize.Floats()) {
			t.Errorf("%+v: got %v, %v, %q", c, right, expected, slip.FormatCode())
		}
	}
}
