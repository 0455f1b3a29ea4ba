package grading_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/learntest"
	"hyperplane/learn/setup"

	"pgregory.net/rapid"
)

func formatFloats(values ...float64) string {
	var texts []string
	for _, value := range values {
		texts = append(texts, strconv.FormatFloat(value, 'f', -1, 64))
	}
	return strings.Join(texts, " ")
}

func formatVector(v learn.Vector) string { return strings.Trim(fmt.Sprint(v), "[]") }

// A student makes one slip in a primal table, and then carries on faultlessly from it with any legal picks.
func TestCarriedErrorCostsOneRow(t *testing.T) {
	const mostSteps = 12
	learntest.Check(t, func(t *rapid.T) {
		set := data.Blank()
		set.Dataset = learntest.SmallData(t)
		batch := rapid.IntRange(1, 3).Draw(t, "batch")
		s, _ := setup.Parse(strings.Fields(fmt.Sprint("-a mbgd --rate 0.5 --batch ", batch, " --max-steps ", mostSteps)))
		run, _ := s.Start(context.Background(), set)
		rate, slipAt, slip := learntest.Number("0.5"), rapid.IntRange(1, 4).Draw(t, "step"), rapid.SampledFrom([]string{"rate-forgotten", "subtracted"}).Draw(t, "slip")

		table, model, slipped := [][]string{{"picked", "w", "b"}}, learn.Model{W: make(learn.Vector, set.Dim())}, false
		for step := 1; step <= mostSteps; step++ {
			var mistakes []int
			for i := range set.Len() {
				if model.Score(set.Point(i)).Mul(set.Label(i)).Sign() <= 0 {
					mistakes = append(mistakes, i)
				}
			}
			if mistakes == nil {
				break
			}
			pick, factor := learn.Pick(rapid.Permutation(mistakes).Draw(t, "pick")[:min(batch, len(mistakes))]), rate
			if step == slipAt {
				factor = map[string]learn.Number{"rate-forgotten": learn.Int(1), "subtracted": rate.Neg()}[slip]
			}
			before := model
			for _, i := range pick {
				model = learn.Model{W: model.W.Add(set.Point(i).Scale(factor.Mul(set.Label(i)))), B: model.B.Add(factor.Mul(set.Label(i)))}
			}
			slipped = slipped || step == slipAt && (formatVector(model.W) != formatVector(before.W) || model.B.Cmp(before.B) != 0)
			table = append(table, []string{pick.String(), formatVector(model.W), model.B.String()})
		}
		result, err := gradeCells(run, table)
		if err != nil || result.Unfinished != nil || slipped != slices.Equal(result.ListWrongSteps(), []int{slipAt}) || !slipped && !result.IsCorrect() {
			t.Fatalf("%q: %q, %v", table, formatProblems(result), err)
		}
		if slipped && result.Rows[slipAt-1].Problems[0].Cause.Kind == "" {
			t.Fatalf("%q: no cause", table)
		}
	})
}

// simulateRoundingStudent works a run's own pairs with a calculator, and goes on from each number as it was written down.
func simulateRoundingStudent(run *setup.Run, decimalCount int, skipClipAt int) (table [][]string, skipped bool) {
	round := func(value float64) float64 {
		return math.Round(value*math.Pow10(decimalCount))/math.Pow10(decimalCount) + 0
	}
	set, c, k := run.Data, run.Setup.Cost(), func(i, j int) float64 { return run.Kernel().At(run.Data.Row(i), run.Data.Row(j)) }
	table = [][]string{{"pair", "Ei", "Ej", "L", "H", "eta", "unclipped", "alpha", "b1", "b2", "b"}}
	alpha, b, y := make([]float64, set.Len()), 0.0, set.Y
	errorAt := func(i int) float64 {
		f := b
		for j, a := range alpha {
			f += a * y[j] * k(i, j)
		}
		return round(f - y[i])
	}
	for step := 1; run.At(step).Progress().Picked != nil && !skipped; step++ {
		pair := run.At(step).Progress().Picked
		i, j := pair[0], pair[1]
		ei, ej, eta := errorAt(i), errorAt(j), k(i, i)+k(j, j)-2*k(i, j)
		low, high := max(0, alpha[j]-alpha[i]), min(c, c+alpha[j]-alpha[i])
		if y[i] == y[j] {
			low, high = max(0, alpha[i]+alpha[j]-c), min(c, alpha[i]+alpha[j])
		}
		low, high = round(low), round(high)
		unclipped := round(alpha[j] + y[j]*(ei-ej)/eta)
		newJ := min(max(unclipped, low), high)
		if step == skipClipAt && math.Abs(newJ-unclipped) > 0.05 {
			newJ, skipped = unclipped, true
		}
		newI := round(alpha[i] - y[i]*y[j]*(newJ-alpha[j]))
		pushI, pushJ := y[i]*(newI-alpha[i]), y[j]*(newJ-alpha[j])
		b1, b2 := round(b-ei-pushI*k(i, i)-pushJ*k(i, j)), round(b-ej-pushI*k(i, j)-pushJ*k(j, j))
		alpha[i], alpha[j] = newI, newJ
		switch {
		case newI > 0 && newI < c:
			b = b1
		case newJ > 0 && newJ < c:
			b = b2
		default:
			b = round((b1 + b2) / 2)
		}
		table = append(table, []string{pair.String(), formatFloats(ei), formatFloats(ej), formatFloats(low), formatFloats(high), formatFloats(eta), formatFloats(unclipped), formatFloats(alpha...), formatFloats(b1), formatFloats(b2), formatFloats(b)})
	}
	return table, skipped
}

func TestRoundedTableIsCorrectUntilAnError(t *testing.T) {
	s, _ := setup.Parse([]string{"-a", "smo"})
	runs, err := exercise.Variants(context.Background(), s, grading.StepsWorksheet, 60, 1)
	if err != nil {
		t.Fatal(err)
	}
	for n, run := range runs {
		for decimalCount := 2; decimalCount <= 4; decimalCount++ {
			table, _ := simulateRoundingStudent(run, decimalCount, 0)
			if result, err := gradeCells(run, table); err != nil || !result.IsCorrect() {
				t.Errorf("%q: %q, %v", table, formatProblems(result), err)
			}
			short := make([][]string, len(table))
			for k, row := range table {
				short[k] = []string{row[0], row[7], row[10]}
			}
			if result, err := gradeCells(run, short); err != nil || !result.IsCorrect() {
				t.Errorf("%q: %q, %v", short, formatProblems(result), err)
			}
			if table, skipped := simulateRoundingStudent(run, decimalCount, 1+n%3); skipped {
				if result, _ := gradeCells(run, table); !strings.HasPrefix(formatProblems(result), fmt.Sprint(1+n%3, " alpha no-clipping")) {
					t.Errorf("%q: %q", table, formatProblems(result))
				}
			}
		}
	}
}
