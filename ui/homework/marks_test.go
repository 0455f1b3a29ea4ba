package homework_test

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/learntest"
	"hyperplane/learn/setup"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/export"
	"hyperplane/ui/format"
	"hyperplane/ui/homework"
	"hyperplane/ui/locale"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"

	"pgregory.net/rapid"
)

var markedFlags = []string{
	"--loss hinge --rate 0.1 --l2 0.5", "-a mbgd --loss logistic --decay sqrt", "-a bgd --loss squared --combine sum --no-bias", "-a mbgd --loss hinge --order random",
	"-a sgd", "--rate 1/3 --order restart", "--order shuffle --seed 3 --w0 ONES --b0 -1", "--order random --seed 2 --no-bias", "--mistake zero-positive --order sweep",
	"-a bgd", "-a bgd --combine mean --mistake zero-negative", "-a mbgd", "-a mbgd --batch 3 --batch-of rows --order shuffle", "-a mbgd --combine mean --order restart",
	"-a pocket", "-a dual --rate 0.1", "-a dual --kernel rbf", "-a dual --kernel poly --coef0 1 --order sweep",
	"-a smo", "-a smo -C inf", "-a smo -C 0.1 --pairs max-violation", "-a smo -C 10 --pairs heuristic", "-a smo --pairs random --seed 4", "-a smo --kernel rbf",
}

func parsed(t rapid.TB, flags string) setup.Setup {
	s, err := setup.Parse(strings.Fields(flags))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func anyRunToMark(t *rapid.T) *setup.Run {
	set := data.Blank()
	set.Dataset = learntest.SmallData(t)
	flags := strings.Replace(rapid.SampledFrom(markedFlags).Draw(t, "flags"), "ONES", strings.Repeat("1,", set.Dim()), 1)
	run, err := parsed(t, flags+" --max-steps 25").Start(context.Background(), set)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func anyVoice(t *rapid.T) homework.Writer {
	return homework.Writer{RunFormatter: explain.RunFormatter{Formatter: format.Formatter{
		Language:  rapid.SampledFrom([]locale.Language{locale.English, locale.Chinese}).Draw(t, "language"),
		Fractions: rapid.Bool().Draw(t, "fractions"), Beta: rapid.Bool().Draw(t, "beta"),
	}}}
}

// handedIn writes a document to a file, and reads its cells back.
func handedIn(t rapid.TB, folder string, format report.Format, glyphs theme.Glyphs, write func(*report.Writer)) [][]string {
	var text bytes.Buffer
	out := report.NewWriter(&text, format, &theme.Theme{Glyphs: glyphs}, false)
	write(out)
	path := filepath.Join(folder, "table"+format.Extension())
	if out.Close() != nil || os.WriteFile(path, text.Bytes(), 0o600) != nil {
		t.Fatal("cannot write", path)
	}
	cells, _, err := data.ReadCells(path, nil, data.Options{})
	if err != nil {
		t.Fatal(err, text.String())
	}
	return cells
}

func traced(t *rapid.T, folder string, run *setup.Run) [][]string {
	analysis, describer := learners.Analyze(run), anyVoice(t)
	format := rapid.SampledFrom([]report.Format{report.Markdown, report.CSV}).Draw(t, "format")
	return handedIn(t, folder, format, rapid.SampledFrom([]theme.Glyphs{theme.Unicode, theme.ASCII}).Draw(t, "glyphs"), func(out *report.Writer) {
		export.WriteTrace(describer.RunFormatter, out, analysis, analysis.Snapshots(context.Background(), learn.End), false)
	})
}

func marked(t rapid.TB, run *setup.Run, cells [][]string) grading.Result {
	marks, err := families.NewGrader(context.Background(), run, "", nil).GradeTable(context.Background(), cells)
	if err != nil {
		t.Fatal(err, cells)
	}
	return marks
}

func TestEveryTracePassesCheck(t *testing.T) {
	folder := t.TempDir()
	learntest.Check(t, func(t *rapid.T) {
		run := anyRunToMark(t)
		cells := traced(t, folder, run)
		marks := marked(t, run, cells)
		if steps := run.At(learn.End).Progress().Step; !marks.IsCorrect() || marks.Ignored != nil || len(marks.Rows) != max(1, steps) {
			t.Fatalf("%q\n%+v %+v", cells, marks, marks.Unfinished)
		}
	})
}

func TestOneMiscopiedNumberFlagsExactlyItsRow(t *testing.T) {
	folder := t.TempDir()
	learntest.Check(t, func(t *rapid.T) {
		run := anyRunToMark(t)
		cells := slices.DeleteFunc(traced(t, folder, run), func(row []string) bool { return len(row) == 1 })
		if len(cells) < 3 {
			t.Skip("the run has no step")
		}
		step := rapid.IntRange(1, len(cells)-2).Draw(t, "step")
		column := rapid.IntRange(2, len(cells[0])-1).Draw(t, "column")
		row := cells[step+1]
		numbers, err := learn.ParseVector(row[column])
		if err != nil || row[1] == "-" || len(row) > 7 && row[6] == "0" && column == 7 {
			t.Skip("no number, a b that has a choice, or the top of a flat parabola")
		}
		k := rapid.IntRange(0, len(numbers)-1).Draw(t, "entry")
		texts := learn.SplitList(row[column])
		texts[k] = numbers[k].Add(numbers[k].Abs()).Add(learn.Int(2)).Add(learntest.Number("0.25")).Brief()
		row[column] = strings.Join(texts, ", ")

		describer, marks := anyVoice(t), marked(t, run, cells)
		if !slices.Equal(marks.ListWrongSteps(), []int{step}) || marks.Unfinished != nil {
			t.Fatalf("%q\n%+v %+v", cells, marks, marks.Unfinished)
		}
		var text bytes.Buffer
		out := report.NewWriter(&text, report.Text, &theme.Theme{}, false)
		describer.WriteMarks(out, homework.Marked{File: "table", Analysis: learners.Analyze(run), Result: marks})
		if out.Close() != nil || strings.Count(text.String(), theme.Cross) != 1 {
			t.Fatal(text.String())
		}
	})
}
