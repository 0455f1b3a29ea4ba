package grading_test

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
)

// Each of these is the first two steps of a run, with 99 in place of one number of the second.
var layouts = []struct{ name, command, table, field string }{
	{"full-width, with coordinates", "lihang", "迭代次数|误分类点|w|b // 0|—|（0，0）|０ // 1|x１（3，3，1）|（3，3）|１ // 2|ｘ3（1，1，－1)|（2，99）|0", "w"},
	{"a textbook's", "lihang", "迭代次数|误分类点|w|b|w·x+b // 0||0|0|0 // 1|x₁|(3,3)ᵀ|1|3x^(1)+3x^(2)+1 // 2|x_3|(2,2)^T|99|2x(1)+2x(2)", "b"},
	{"LaTeX", "lihang --rate 1/3", `$k$|$x_i$|$\mathbf{w}$|$b$ // 1|$x_{1}$|$\left(1,\,1\right)^\top$|$\frac{1}{3}$ // 2|$x_3$|$(\frac{2}{3}, \frac{2}{3})$|99`, "b"},
	{"weights apart, any order", "lihang", "Bias|W2|W1|Point // 1|3|3|1 // 0|2|99|3", "w"},
	{"w0 is the bias", "lihang", "w0|w1|w2 // 0|0|0 // 1|3|3 // 99|2|2", "b"},
	{"counted from 0", "lihang", "w[0]|w[1]|b // 3|3|1 // 2|99|0", "w"},
	{"features' names", "passersby", "step|point|hair|clothes|b // 1|1|1|1|1 // 2|2|99|1|0", "w"},
	{"translated names", "passersby", "步|点|w(头发)|w_衣服|b // 1|1|1|1|1 // 2|2|0.5|99|0", "w"},
	{"the point's coordinates beside w", "passersby", "i|hair|clothes|y|w new|b new // 1|1|1|1|1 1|1 // 2|0.5|0|-1|0.5 1|99", "b"},
	{"w and b in one cell", "lihang", "k|(w, b) // k=1|((3, 3), 1) // k=2|((2, 2), 99)", "b"},
	{"calculations", "lihang", "point|w|b // 1|w = (0,0)+(3,3) = (3, 3)|0+1=1 // 3|w1=2, w2=2|1 - 1 = 99", "b"},
	{"decimal commas", "passersby --rate 0.5", "point|w|b // 1|(0,5; 0,5)|0,5 // 2|(0,25; 99)|0", "w"},
	{"a CSV without quotes", "lihang", "point|w|b // 1|(3|3)|1 // 3|(2|99)|0", "w"},
	{"title, data and remark", "lihang", "Homework 2 // point|x1|x2|y // 1|3|3|1 // step|pick|w|b|notes // 1|1|3 3|1|fine // 2|3|2 2|99| // so||we are|done", "b"},
	{"each row names the next pick", "lihang", "step|w|b|pick // 0|0 0|0|1 // 1|3 3|1|3 // 2|2 2|99|-", "b"},
	{"mistakes before the step", "lihang", "mistakes|chosen|w|b // 1-3|1|3 3|1 // 3|3|2 2|99", "b"},
	{"mistakes after it, with no pick", "lihang", "w|b|misclassified // 0 0|0|x1, x2, x3 // 3 3|1|x3 // 2 2|99|x3", "b"},
	{"a count of mistakes", "lihang", "pick|w|b|mistakes // 1|3 3|1|1 // 3|2 2|99|1", "b"},
	{"a batch as a range", "passersby -a bgd", "误分类点|w|b // x1：10|2.5 4|0 // x2、x3、x8 ~ x10|0.5 4|99", "b"},
	{"steps across the page", "lihang -a dual", "k|0|1|2 // α1|0|1|1 // α2|0|0|0 // α3|0|0|99 // b|0|1|0", "alpha"},
	{"only the changed β", "lihang -a dual", "point|β1|β2|β3|b // 1|1|||1 // 3|||99|0", "alpha"},
	{"every pair is 1 and 2", "lihang -a smo -C 10", "i|j|E1|E2|α2 unclipped|α1 new|α2 new // 2|3|-1|1|2/13|2/13|2/13 // 1|2|-0.46|0|-0.31|99|0", "alpha-i"},
	{"pairs in words", "lihang -a smo -C 10", "点对|[L, H]|eta // α2 和 α3|[0, 10]|13 // 1-2|[0, 2/13]|99", "eta"},
	{"no upper bound", "lihang -a smo -C inf", "(i, j)|H|b // (2, 3)|∞|-1.77 // (1, 2)|0.154|99", "b"},
}

func TestLayouts(t *testing.T) {
	for _, l := range layouts {
		t.Run(l.name, func(t *testing.T) {
			result, err := gradeCells(startRun(t, l.command+" --max-steps 2"), splitCells(l.table))
			if got := formatProblems(result); err != nil || got != "2 "+l.field || len(result.Rows) != 2 {
				t.Errorf("got %q in %d rows, %v", got, len(result.Rows), err)
			}
		})
	}
}

func TestEquationsAreNeverWronglyFlagged(t *testing.T) {
	run := startRun(t, "passersby --rate 1/3 --max-steps 2") // to (1/6, 1/3); 0
	for equation, right := range map[string]bool{
		"x1+2x2=0": true, "0.17x1 + 0.33x2": true, "-x1 = 2*x2": true, "1/6 hair + (1/3) clothes = 0": true, "x₁/6+x₂/3=0": true, "f(x) = x1 + 2x2 + 0": true,
		"y = -x/2": true, "sign(x1+2x2)": true, "-0.5": false, "?": true, "x1+x2=0": false, "x1+2x2=1": false, "头发 - 2衣服": false,
	} {
		result, err := gradeCells(run, splitCells("pick|w|b|equation // 1|1/3,1/3|1/3| // 2|1/6,1/3|0|"+equation))
		if err != nil || result.IsCorrect() != right {
			t.Errorf("%s: %q, %v", equation, formatProblems(result), err)
		}
	}
}

func TestPointsByTheirOwnNames(t *testing.T) {
	run := startRun(t, "lihang --max-steps 2")
	run.Data.Names = []string{"Ann", "Bo", "Cy"}
	if result, err := gradeCells(run, splitCells("point|w|b|seen by // Bo|4 3|1|me // Cy|3 2|0|me")); err != nil || !result.IsCorrect() || result.Rows[0].Pick[0] != 1 || !slices.Equal(result.Ignored, []string{"seen by"}) {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestUnreadableTablesAndCells(t *testing.T) {
	for _, c := range []struct{ command, table, kind string }{
		{"lihang", "1|3 3|1", "marking.no-headings"},
		{"lihang", "step|w|b // 1||", "marking.no-rows"},
		{"lihang", "step|w|b // 1|3 3 3|1", "marking.number-count"},
		{"lihang", "step|w|b // 1|3 3|one", "number.invalid"},
		{"lihang", "step|w|b // 1|3 3|inf", "number.invalid"},
		{"lihang", "step|w|b // 1|3 3|(1)", "marking.bracketed"},
		{"lihang", "step|w|b // 1|3 3|1e999", "number.range"},
		{"lihang", "pick|w|b // x1|3 3|1 // x3|(a, b)|c", "number.invalid"},
		{"lihang", "pick|w|b // 1|3 3|1|2", "marking.too-wide"},
		{"lihang", "pick|w|b // 4|3 3|1", "pick.unknown"},
		{"lihang", "pick|w|b // 1-999999|3 3|1", "pick.unknown"},
		{"lihang", "w1|w2|w4 // 1|1|1", "marking.no-such-entry"},
		{"lihang", "α|b // 1 0 0|1", "marking.needs-dual"},
		{"lihang", "α|E_i|b // 1 0 0|1|1", "marking.needs-smo"},
		{"lihang -a smo", "pair|b // 1|1", "marking.not-a-pair"},
		{"lihang -a smo", "i|j|b // 1|1|1", "pick.twice"},
	} {
		result, err := gradeCells(startRun(t, c.command), splitCells(c.table))
		for _, row := range result.Rows {
			for _, p := range row.Problems {
				err = cmp.Or(err, p.Err)
			}
		}
		if !learn.HasKind(err, c.kind) || result.Rows != nil && result.IsCorrect() {
			t.Errorf("%s: got %v, expected %s", c.table, err, c.kind)
		}
	}
}

func FuzzMark(f *testing.F) {
	var markers []*grading.Grader
	commands := []string{"lihang", "lihang -a dual", "lihang -a smo -C 10", "lihang -a smo -C inf", "passersby -a bgd", "passersby -a mbgd --batch-of rows", "xor -a dual --kernel rbf"}
	for _, command := range commands {
		markers = append(markers, families.NewGrader(context.Background(), startRun(f, command), "", nil))
	}
	for _, l := range layouts {
		f.Add(uint8(max(0, slices.Index(commands, l.command))), l.table)
	}
	f.Add(uint8(2), smoHead+smoSecond+smoThird)
	f.Add(uint8(2), "misclassified|b // 3|0")
	f.Fuzz(func(t *testing.T, which uint8, table string) {
		result, err := markers[int(which)%len(markers)].GradeTable(context.Background(), splitCells(table))
		if err == nil && len(result.Rows) == 0 {
			t.Error("a table was read, but has no row")
		}
		if err != nil && !strings.HasPrefix(err.Error(), "marking.") {
			t.Error("the error has no place:", err)
		}
	})
}

func BenchmarkMark(b *testing.B) {
	for _, c := range []example{
		{name: "right", command: "lihang", table: lihangHead + lihangTail},
		{name: "slip", command: "lihang", table: strings.Replace(lihangHead, "2,2", "4,4", 1) + lihangTail},
		{name: "smo slip", command: "lihang -a smo -C 10", table: smoHead + strings.Replace(smoSecond, "-6/13", "6/13", 1) + smoThird},
	} {
		b.Run(c.name, func(b *testing.B) {
			marker, table := families.NewGrader(context.Background(), startRun(b, c.command), "", nil), splitCells(c.table)
			for b.Loop() {
				if _, err := marker.GradeTable(context.Background(), table); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
