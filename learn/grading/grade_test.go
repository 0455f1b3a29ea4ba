package grading_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
)

// formatResult is the grade, the marks, the readings and then the verdict.
func formatResult(result grading.Result) string {
	readings := strings.ReplaceAll(fmt.Sprint(result.Readings), "reading.", "")
	return strings.TrimSpace(fmt.Sprintf("%s %d/%d %s %s", result.GetVerdict(), result.Score, result.MaxScore, readings, formatProblems(result)))
}

func TestUnparsedCellsAreNeverCorrect(t *testing.T) {
	const two = "lihang --max-steps 2"
	assertExamples(t, []example{
		{"an unknown heading", two, "pick|mine|b // 1|9 9|1 // 3|9 9|0", "incomplete 2/4 []"},
		{"part of w", two, "pick|w1|b // 1|3|1 // 3|2|0", "incomplete 2/4 []"},
		{"a remark hides nothing", two, "pick|w|b // 1|3 3|1 // and then // 3|2 7|0", "wrong 3/4 [] 2 w"},
		{"one unreadable cell", two, "pick|w|b // 1|3 3|l // 3|2 2|0", "wrong 3/4 [] 1 b unreadable"},
		{"stopping early", "lihang", lihangHead, "incomplete 8/14 [] end stops-early x1, x2"},
		{"row 0 copied down", two, "pick|w|b // 1|0 0|0 // 2|0 0|0", "wrong 0/4 [] 1 w not-updated; 1 b b-not-updated; 2 w not-updated; 2 b b-not-updated"},
		{"one wrong number that equals a later row", "lihang", "pick|w|b // 1|3 3|1 // 3|2 2|-2 // 3|1 1|-3", "wrong 13/14 [] 2 b"},
		{"a slip that shortens the run", "lihang", "pick|w|b // 1|3 3|-1 // 3|2 2|-2 // 3|1 1|-3", "wrong 13/14 [] 1 b subtracted"},
		{"a shorter way, against the order", "lihang --order restart", "pick|w|b // 2|4 3|1 // 3|3 2|0 // 3|2 1|-1 // 3|1 0|-2", "wrong 7/14 [] 1 picked on-line x1"},
		{"the answer copied in", "lihang", "pick|w|b // 1|1 1|-3", "wrong 0/14 [] 1 w; 1 b"},
	}, formatResult)
}

func TestCourseLayouts(t *testing.T) {
	const two = "lihang --max-steps 2"
	assertExamples(t, []example{
		{"visits", two, "point|y|score|update?|w|b // 1|1|0|yes|3 3|1 // 2|1|22|no|3 3|1 // 3|-1|7|yes|2 2|0", "right 4/4 [visits]"},
		{"a wrong score", two, "point|score|w|b // 1|0|3 3|1 // 2|21|3 3|1 // 3|7|2 2|0", "wrong 3/4 [visits] 2 score"},
		{"from before", two, "k|w_k|b_k|point // 0|0 0|0|1 // 1|3 3|1|3 // 2|2 2|0|", "right 4/4 [before]"},
		{"the points beside it", two, "x1|x2|y||step|w|b // 3|3|1||0|0 0|0 // 4|3|1||1|3 3|1 // 1|1|-1||2|2 2|0", "right 4/4 []"},
		{"b first", two, "样本|θ // 样本1|【1, 3, 3】 // 样本3|【0, 2, 2】", "right 4/4 [b-first]"},
		{"b last", two, "point|w // 1|<3, 3, 1> // 3|<2, 2, 0>", "right 4/4 [b-last]"},
		{"b once for each feature", "lihang --max-steps 1", "point|θ|θ0 // 1|3 3|2", "wrong 1/2 [] 1 b b-per-feature"},
	}, formatResult)
	assertExamples(t, []example{
		{"an error kept", "lihang -a smo -C 10 --max-steps 2", smoHead + strings.Replace(smoSecond, "-6/13", "-1", 1), "2 ei stale-error"},
	}, formatProblems)
}

// The textbook's optimum is w = (1/2, 1/2) and b = -2, so the width is 2√2.
func TestFinalModels(t *testing.T) {
	const hard, head = "lihang -a smo -C inf", "w|b|support vectors|"
	assertExamples(t, []example{
		{"whole", hard, head + "margin // 1/2 1/2|-2|x1, x3|2√2", "right 2/2 [model whole-margin]"},
		{"sums under a root", hard, head + "width // ½(1, 1)|-2|1 3|2/√(0.5² + (1/2)²)", "right 2/2 [model whole-margin]"},
		{"half", hard, head + "间隔 // 0.5 0.5|-2|1 3|1.41", "right 2/2 [model half-margin]"},
		{"half for whole", hard, head + "width // 0.5 0.5|-2|1 3|√2", "wrong 1/2 [model] 0 width half-for-whole"},
		{"not scaled", hard, "w|b // 1 1|-4", "wrong 1/2 [model] 0 w not-scaled; 0 b follows"},
		{"a point off the margin", hard, head + " // 0.5 0.5|-2|1 2 3", "wrong 1/2 [model] 0 support-vectors"},
		// α = (0.1, 0, 0.1), and x1 would give b = 1 - 1.2, x3 b = -1 - 0.4; KKT allows -0.4 to -0.2.
		{"b from a vector at C", "lihang -a smo -C 0.1", "w|b // 0.2 0.2|-1.4", "wrong 1/2 [model] 0 b b-from-bound x3"},
	}, formatResult)
}

// At the corners of a square, w = (1, 0) needs α1 + α2 = α3 + α4 = 1/2, and α1 = α3.
func TestEveryOptimalAlphaIsRight(t *testing.T) {
	ctx, s := context.Background(), startRun(t, "lihang -a smo -C inf")
	s.Data.Dataset = learn.NewDataset(s.Data.Features, []learn.Vector{
		{learn.Int(1), learn.Int(1)}, {learn.Int(1), learn.Int(-1)}, {learn.Int(-1), learn.Int(1)}, {learn.Int(-1), learn.Int(-1)},
	}, []float64{1, 1, -1, -1})
	run, err := s.Setup.Start(ctx, s.Data)
	if err != nil {
		t.Fatal(err)
	}
	for answer, right := range map[string]bool{
		"1/2 0 1/2 0|1 3": true, "0 1/2 0 1/2|2 4": true, "1/4 1/4 1/4 1/4|1-4": true, "1/6 1/3 1/6 1/3|1-4": true,
		"1/2 0 0 1/2|1-4": false, "1 -1/2 1 -1/2|1-4": false, "1/2 0 1/2 0|1 4": false,
	} {
		result, err := families.NewGrader(ctx, run, grading.ModelWorksheet, nil).GradeTable(ctx, splitCells("α|support vectors|w|b|width // "+answer+"|1 0|0|2"))
		if err != nil || result.IsCorrect() != right {
			t.Errorf("%s: %s, %v", answer, formatResult(result), err)
		}
	}
}

func TestAWorksheetNeedsEvenTheCellsThatDoNotChange(t *testing.T) {
	ctx := context.Background()
	marker := families.NewGrader(ctx, startRun(t, "passersby -a bgd --max-steps 1"), grading.StepsWorksheet, nil)
	result, err := marker.GradeTable(ctx, splitCells("picked|w|b|misclassified // all|2.5,4||2 3 8 9 10"))
	if got := formatResult(result); err != nil || got != "incomplete 3/4 [] 1 b blank" {
		t.Error(got, err)
	}
}
