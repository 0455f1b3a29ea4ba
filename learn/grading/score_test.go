package grading_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/setup"
)

var exerciseKinds = []string{
	"-a sgd", "-a bgd", "-a mbgd", "-a dual", "-a pocket", "-a smo", "--loss hinge", "--loss logistic", "--loss squared", "-a bgd --loss hinge", "-a mbgd --loss squared",
}

const variantCount = 12

var strategyCount = flag.Int("strategies", 2, "the number of blind strategies to try besides the strongest known ones")

func createVariants(t *testing.T, flags string, worksheetType grading.WorksheetType) []*setup.Run {
	t.Helper()
	options, _ := setup.Parse(strings.Fields(flags))
	options, _ = exercise.Asking(options, worksheetType)
	runs, err := exercise.Variants(t.Context(), options, worksheetType, variantCount, 5)
	if err != nil {
		t.Fatal(err)
	}
	return runs
}

// A cellRow maps each field to its text.
type cellRow map[quantity.Field]string

func gradeRows(t *testing.T, grader *grading.Grader, rows []cellRow) grading.Result {
	t.Helper()
	table := make([][]string, 1+len(rows))
	for _, field := range grader.ListWorksheetFields() {
		table[0] = append(table[0], strings.ReplaceAll(string(field), "-", " "))
		for k, row := range rows {
			table[k+1] = append(table[k+1], cmp.Or(row[field], "-"))
		}
	}
	result, err := grader.GradeTable(t.Context(), table)
	lostCount := 0
	for _, pointCount := range result.LostPoints {
		lostCount += pointCount
	}
	if err != nil || result.Score+lostCount != result.MaxScore || result.MaxScore != grader.GetMaxScore() {
		t.Fatalf("%q: %d + %v of %d (%v)", table, result.Score, result.LostPoints, result.MaxScore, err)
	}
	return result
}

// solveWithError returns the rows of a student who changes the model once, at errorStep, and makes no other error.
// It returns nil if the student would then not finish.
func solveWithError(run *setup.Run, errorStep int, change func(grading.FieldValues)) (rows []cellRow) {
	const maxSteps = 30
	method, state, learner := families.NewMethod(run), run.At(0), run.Setup.Learner()
	pocketStep, pocketMistakes := 0, len(state.Assess().Mistakes)
	for step := 1; step <= maxSteps; step++ {
		transition, row := method.GetTransition(state), cellRow{}
		if transition.IsFinished && !learner.HasMargin() || state.Progress().Status == learn.Cycling {
			return rows
		}
		pick := transition.GetSolverPick()
		if given := run.Picks()[step]; given != nil {
			pick = given
		}
		solved := method.ApplyNoPick(transition, nil)
		if pick != nil {
			solved = method.ApplyPick(transition, pick)
		}
		if state = solved.After; step == errorStep {
			change(solved.Expected)
			state = method.ResumeFrom(state, solved.Expected)
		}
		for field, values := range solved.Expected {
			row[field] = strings.Replace(values.Join(", "), "+Inf", "inf", 1)
		}
		mistakes := state.Assess().Mistakes
		if len(mistakes) < pocketMistakes {
			pocketStep, pocketMistakes = step, len(mistakes)
		}
		row[quantity.Picked], row[quantity.Mistakes], row[quantity.Pocket] = grading.FormatPointsCell(pick), grading.FormatPointsCell(mistakes), fmt.Sprint(pocketStep)
		if rows = append(rows, row); pick == nil {
			return rows
		}
	}
	return nil
}

func TestKeyEarnsEverythingAndOneWrongNumberCostsOnePoint(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, flags := range exerciseKinds {
		for _, run := range createVariants(t, flags, grading.StepsWorksheet) {
			grader, key := families.NewGrader(t.Context(), run, grading.StepsWorksheet, nil), solveWithError(run, 0, nil)
			if result := gradeRows(t, grader, key); result.Score != result.MaxScore {
				t.Fatalf("%s: the key %v earns %s", flags, key, formatResult(result))
			}
			for errorStep := 1; errorStep <= len(key); errorStep++ {
				rows := solveWithError(run, errorStep, func(values grading.FieldValues) {
					field := quantity.B
					if values[quantity.Alpha] == nil && random.IntN(2) == 0 {
						field = quantity.W
					}
					values[field] = slices.Clone(values[field])
					values[field][0] = values[field][0].Add(learn.Int([]int{-3, -2, -1, 1, 2, 3}[random.IntN(6)]))
				})
				if rows == nil {
					continue
				}
				// In SMO's closing row, another b may be optimal too.
				if result := gradeRows(t, grader, rows); result.Score != result.MaxScore-1 && (flags != "-a smo" || errorStep < len(key) || !result.IsCorrect()) {
					t.Errorf("%s: an error in step %d of %v earns %s, %v", flags, errorStep, rows, formatResult(result), result.LostPoints)
				}
			}
		}
	}
}

// drawBlindRows returns a table that depends on the worksheet's printed rules, but not on the coordinates or the labels.
func drawBlindRows(run *setup.Run, seed uint64) []cellRow {
	random := rand.New(rand.NewPCG(seed, 0))
	choose := func(choices ...string) []string { // one for every row, or one for each
		texts := slices.Repeat([]string{choices[random.IntN(len(choices))]}, 8)
		for k, isVaried := 0, random.IntN(3) == 0; k < len(texts) && isVaried; k++ {
			texts[k] = choices[random.IntN(len(choices))]
		}
		return texts
	}
	columns := map[quantity.Field][]string{
		quantity.Picked: choose("x1", "x2", "all", "x1, x2"), quantity.W: choose("0, 0", "1, 0", "0, 1", "1, 1", "10, 10", "-1, 1"), quantity.B: choose("0", "1", "-1", "10"),
		quantity.Mistakes: choose("-", "all", "x2"), quantity.Pocket: choose("0", "1"), quantity.Alpha: choose("0", "1"),
		quantity.Ei: choose("-1", "0", "1"), quantity.Ej: choose("1", "0", "-1"), quantity.Low: choose("0"), quantity.High: choose("0", "1"),
		quantity.Eta: choose("1", "2", "5"), quantity.Unclipped: choose("0", "1", "2"), quantity.B1: choose("0", "1", "-1"), quantity.B2: choose("0", "1", "-1"),
		quantity.Support: choose("x1, x2", "all", "x1, x2, x3"), quantity.Width: choose("2", "sqrt(2)"),
	}
	rows := make([]cellRow, []int{1, 4, 8}[random.IntN(3)])
	for k := range rows {
		rows[k] = cellRow{}
		for field, texts := range columns {
			rows[k][field] = texts[k]
		}
		if rows[k][quantity.Alpha] == "1" { // on the first points
			rows[k][quantity.Alpha] = strings.Join(append(slices.Repeat([]string{"1"}, min(k+1, run.Data.Len())), slices.Repeat([]string{"0"}, max(0, run.Data.Len()-k-1))...), ", ")
		}
		if learner := run.Setup.Learner(); learner.HasMargin() || learner.Descends() { // the worksheet gives the picks
			rows[k][quantity.Picked] = "-"
			if k < run.At(learn.End).Progress().Updates {
				rows[k][quantity.Picked] = grading.FormatPointsCell(run.At(k + 1).Progress().Picked)
			}
		}
	}
	return rows
}

// A blind table can be lucky on one variant, so the bound is on each strategy's mean over a class.
func TestTableWrittenWithoutTheDataEarnsAtMostAQuarter(t *testing.T) {
	for _, flags := range append(exerciseKinds, "") {
		worksheetType := map[bool]grading.WorksheetType{true: grading.ModelWorksheet, false: grading.StepsWorksheet}[flags == ""]
		seeds := append([]int{3, 7, 19, 36, 48, 55}, learn.Indices(*strategyCount)...)
		shares := make([]float64, len(seeds))
		for _, run := range createVariants(t, flags, worksheetType) {
			grader := families.NewGrader(t.Context(), run, worksheetType, nil)
			for k, seed := range seeds {
				rows := drawBlindRows(run, uint64(seed))
				if flags == "" {
					rows = rows[:1]
				}
				result := gradeRows(t, grader, rows)
				shares[k] += float64(result.Score) / float64(result.MaxScore) / variantCount
			}
		}
		if t.Logf("%q: the best strategy earns %.3f", flags, slices.Max(shares)); slices.Max(shares) > 0.25 {
			t.Errorf("%q: strategy %d earns more than a quarter", flags, seeds[slices.Index(shares, slices.Max(shares))])
		}
	}
}

func TestFinalModelWithoutStepsEarnsAtMostOneRow(t *testing.T) {
	for _, flags := range exerciseKinds {
		for _, run := range createVariants(t, flags, grading.StepsWorksheet) {
			grader, key := families.NewGrader(t.Context(), run, grading.StepsWorksheet, nil), solveWithError(run, 0, nil)
			guess, differenceCount := key[len(key)-1], 0
			guess[quantity.Picked] = key[0][quantity.Picked]
			for _, field := range quantity.Carried {
				for k, text := range strings.Split(guess[field], ",") {
					if text != strings.Split(key[0][field], ",")[k] {
						differenceCount++
					}
				}
			}
			// With one difference, the guess is the first row with one wrong number.
			if result := gradeRows(t, grader, []cellRow{guess}); differenceCount > 1 && result.Score > len(grader.ListWorksheetFields()) {
				t.Errorf("%s: %v for %v earns %s", flags, guess, key[0], formatResult(result))
			}
		}
	}
}

func TestDateCellLeavesTheTableUngraded(t *testing.T) {
	for _, date := range []string{"2027-02-09", "9-Feb", "Feb-27", "2月9日", "2/9/27", "09. Feb"} {
		if _, err := gradeCells(startRun(t, "lihang"), splitCells("pick|w|b // 1|3 3|"+date)); !learn.HasKind(err, "marking.date-cell") {
			t.Errorf("%s gives %v", date, err)
		}
	}
}
