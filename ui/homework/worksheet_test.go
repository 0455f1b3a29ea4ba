package homework_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/learntest"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/homework"
	"hyperplane/ui/locale"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"

	"pgregory.net/rapid"
)

// worksheets returns some of every kind, each with the marker that its printed command would use.
func worksheets(t *testing.T) (sheets []homework.Worksheet, markers []*grading.Grader) {
	ctx := context.Background()
	for ask, kinds := range map[grading.WorksheetType][]string{grading.StepsWorksheet: markedFlags[:len(markedFlags)-1], grading.ModelWorksheet: {"", "-C 1", "-C 0.5"}} {
		for _, flags := range kinds {
			s, err := exercise.Asking(parsed(t, strings.Replace(flags, "ONES", "1,1", 1)), ask)
			if err != nil {
				t.Fatal(err)
			}
			runs, err := exercise.Variants(ctx, s, ask, 3, 1)
			if err != nil {
				t.Fatal(flags, err)
			}
			for _, run := range runs {
				sheets = append(sheets, homework.Worksheet{Analysis: learners.Analyze(run), Ask: ask, Entry: exercise.Entry{Number: 1, Flags: exercise.Flags(run, ask)}})
			}
		}
	}
	slices.SortStableFunc(sheets, func(a, b homework.Worksheet) int { return strings.Compare(string(a.Ask), string(b.Ask)) })
	for _, w := range sheets {
		s, err := setup.Parse(w.Flags)
		if err != nil || s.Check() != nil {
			t.Fatal(w.Flags, err, s.Check())
		}
		run, err := s.Start(ctx, w.Data)
		if err != nil {
			t.Fatal(w.Flags, err)
		}
		markers = append(markers, families.NewGrader(ctx, run, w.Ask, nil))
	}
	return sheets, markers
}

// keyTable returns the key's table alone: its headings, and then its rows.
func keyTable(t *rapid.T, folder string, w homework.Worksheet) [][]string {
	describer := anyVoice(t)
	cells := handedIn(t, folder, report.Markdown, theme.Unicode, func(out *report.Writer) { describer.WriteKey(context.Background(), out, w) })
	cells = cells[slices.IndexFunc(cells, func(row []string) bool { return slices.Contains(row, "b") }):]
	return slices.DeleteFunc(cells, func(row []string) bool { return len(row) != len(cells[0]) })
}

// laidOut shuffles the columns, changes the brackets, and may run the steps across the page.
func laidOut(t *rapid.T, cells [][]string) (laid [][]string) {
	order := rapid.Permutation(learn.Indices(len(cells[0]))).Draw(t, "columns")
	pair := rapid.SampledFrom([][2]string{{"(", ")"}, {"[", "]"}, {"（", "）"}, {"⟨", "⟩"}, {"【", "】"}}).Draw(t, "brackets")
	across, brackets := rapid.Bool().Draw(t, "across"), strings.NewReplacer("(", pair[0], ")", pair[1])
	for i, row := range cells {
		for k, column := range order {
			at := map[bool]int{false: i, true: k}[across]
			if at == len(laid) {
				laid = append(laid, nil)
			}
			laid[at] = append(laid[at], brackets.Replace(row[column]))
		}
	}
	return laid
}

// changed returns another value of the same form, and too far off to be a rounding.
func changed(cell string) string {
	if cell == "-" || strings.HasPrefix(cell, "x") {
		return map[bool]string{true: "x2", false: "x1"}[cell == "x1"]
	} else if cell == "∞" {
		return "7"
	}
	texts := learn.SplitList(cell)
	first := learntest.Number(texts[0])
	texts[0] = first.Add(first.Abs()).Add(learn.Int(50)).Brief()
	return strings.Join(texts, ", ")
}

func TestOnlyTheWholeKeyScoresFullMarks(t *testing.T) {
	ctx, folder := context.Background(), t.TempDir()
	sheets, markers := worksheets(t)
	learntest.Check(t, func(t *rapid.T) {
		k := rapid.IntRange(0, len(sheets)-1).Draw(t, "worksheet")
		cells, marker := keyTable(t, folder, sheets[k]), markers[k]
		if key, err := marker.GradeTable(ctx, laidOut(t, cells)); err != nil || !key.IsCorrect() || key.Score != marker.GetMaxScore() || key.MaxScore != key.Score {
			t.Fatalf("%q: the key %q gives %+v, %v", sheets[k].Flags, cells, key, err)
		}
		row, column := 1, rapid.IntRange(0, len(cells[0])-1).Draw(t, "column")
		if sheets[k].Ask == grading.StepsWorksheet {
			row, column = rapid.IntRange(2, len(cells)-1).Draw(t, "row"), max(1, column) // row 0 and the steps' numbers are given
			if sheets[k].Learner.HasMargin() && cells[row][column] == "-" {
				t.Skip("the closing row has no pair and no working")
			}
		}
		switch rapid.SampledFrom([]string{"blank", "change", "mis-head", "stop"}).Draw(t, "damage") {
		case "blank":
			cells[row][column] = ""
		case "change":
			cells[row][column] = changed(cells[row][column])
		case "mis-head":
			cells[0][column] = "mine"
		case "stop":
			cells = cells[:row]
		}
		marks, err := marker.GradeTable(ctx, laidOut(t, cells))
		if err == nil && (marks.IsCorrect() || marks.Score >= marks.MaxScore || marks.MaxScore != marker.GetMaxScore()) {
			t.Fatalf("%q: %q gives %+v", sheets[k].Flags, cells, marks)
		}
	})
}

func TestABlankWorksheetScoresNothing(t *testing.T) {
	ctx, folder := context.Background(), t.TempDir()
	sheets, markers := worksheets(t)
	for k, w := range sheets {
		blank := handedIn(t, folder, report.Markdown, theme.Unicode, func(out *report.Writer) {
			homework.Writer{RunFormatter: explain.In(locale.English)}.WriteWorksheet(ctx, out, w)
		})
		if marks, err := markers[k].GradeTable(ctx, blank); err == nil && (marks.IsCorrect() || marks.Score > 0) {
			t.Errorf("%q: %q gives %+v", w.Flags, blank, marks)
		}
	}
}
