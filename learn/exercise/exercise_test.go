package exercise_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/setup"
	"hyperplane/learn/svm"
)

func variants(t testing.TB, flags string, count int, seed uint64) ([]*setup.Run, error) {
	t.Helper()
	s, err := setup.Parse(strings.Fields(flags))
	if err != nil {
		t.Fatal(err)
	}
	return exercise.Variants(context.Background(), s, grading.StepsWorksheet, count, seed)
}

func points(run *setup.Run) []string {
	var rows []string
	for i, y := range run.Data.Y {
		rows = append(rows, fmt.Sprint(run.Data.Row(i), y))
	}
	return rows
}

func TestVariantsAreSmallShortAndDifferent(t *testing.T) {
	for _, flags := range []string{
		"", "-a bgd", "-a bgd --combine mean", "-a mbgd --batch 3", "-a mbgd --batch-of rows", "-a dual", "-a dual --kernel poly --degree 2 --gamma 1",
		"-a pocket", "-a pocket --order random", "--rate 0.1 --no-bias --order restart", "--w0 1,-1 --b0 2 --start 6",
		"-a smo", "-a smo -C inf", "-a smo -C 0.1", "-a smo -C 10 --pairs heuristic",
	} {
		t.Run(flags, func(t *testing.T) {
			runs, err := variants(t, flags, 12, 7)
			if err != nil || len(runs) != 12 {
				t.Fatal(len(runs), err)
			}
			seen := map[string]bool{}
			for _, run := range runs {
				key := fmt.Sprint(slices.Sorted(slices.Values(points(run))))
				end := run.At(learn.End).Progress()
				if seen[key] || end.Step < 3 || end.Step > 8 || end.Status != learn.Converged && run.Setup.Algorithm() != "pocket" {
					t.Errorf("%s: repeated %v, ends %+v", key, seen[key], end)
				}
				seen[key] = true
				if slices.ContainsFunc(run.Data.Rows(0, run.Data.Len()), func(x float64) bool { return x != math.Round(x) || math.Abs(x) > 6 }) {
					t.Errorf("%s is not small and whole", key)
				}
			}
		})
	}
}

func TestSMOVariantsClipAndStayTidy(t *testing.T) {
	runs, err := variants(t, "-a smo", 20, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range runs {
		clips := false
		for step := 1; run.At(step).(*svm.State).Last() != nil; step++ {
			p := run.At(step).(*svm.State).Last()
			clips = clips || p.Unclipped < p.L || p.Unclipped > p.H
			for _, value := range []float64{p.NewI, p.NewJ, p.B} {
				if f, found := learn.Rounded(value + 100).Fraction(); !found || f.Denom().Int64() > 20 {
					t.Errorf("%v: step %d has %v", points(run), step, value)
				}
			}
		}
		if !clips {
			t.Errorf("%v never clips", points(run))
		}
	}
}

func TestTheSeedAloneDecidesAVariant(t *testing.T) {
	few, _ := variants(t, "", 2, 5)
	many, _ := variants(t, "", 9, 5)
	other, _ := variants(t, "", 2, 6)
	if !slices.Equal(points(few[1]), points(many[1])) || slices.Equal(points(few[1]), points(other[1])) {
		t.Error(points(few[1]), points(many[1]), points(other[1]))
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		flags string
		count int
		kind  string
	}{
		{"", 0, "exercise.count"}, {"", 1001, "exercise.count"}, {"--picks 1", 1, "exercise.own-data"}, {"--standardize", 1, "exercise.own-data"},
		{"-C 2", 1, "setup.ignored"}, {"--w0 1,2,3", 1, "setup.w0-length"}, {"-a mbgd --batch 99", 1, "exercise.none"}, {"--max-steps 1", 1, "exercise.none"},
	} {
		if _, err := variants(t, c.flags, c.count, 1); !learn.HasKind(err, c.kind) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func BenchmarkVariants(b *testing.B) {
	for _, flags := range []string{"-a sgd", "-a pocket", "-a smo"} {
		b.Run(flags, func(b *testing.B) {
			for b.Loop() {
				if _, err := variants(b, flags, 100, 1); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestVariantsHaveEqualStepCounts(t *testing.T) {
	for _, flags := range []string{"", "-a bgd", "-a mbgd", "-a dual", "-a pocket", "-a smo", "--steps visits", "--loss hinge", "--loss logistic", "--loss squared"} {
		runs, err := variants(t, flags, 20, 3)
		if err != nil {
			t.Fatal(flags, err)
		}
		for _, run := range runs {
			if actual, expected := run.At(learn.End).Progress().Step, runs[0].At(learn.End).Progress().Step; actual != expected {
				t.Errorf("%q: %d steps, expected %d", flags, actual, expected)
			}
		}
	}
}
