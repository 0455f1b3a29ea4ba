package practice_test

import (
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/quantity"
	"hyperplane/learn/practice"
)

// memoryFiles maps paths to contents. Every write fails while it has the path "full".
type memoryFiles map[string]string

func (m memoryFiles) ReadTable(path string) ([][]string, bool, error) {
	content, exists := m[path]
	return decodeCSV([]byte(content)), exists, nil
}

func (m memoryFiles) Write(path string, content []byte, replace bool) error {
	if _, isFull := m["full"]; isFull {
		return learn.Fail("store.failed")
	} else if _, exists := m[path]; exists && !replace {
		return learn.Fail("store.exists")
	}
	m[path] = string(content)
	return nil
}

func findAnswers(t *testing.T, files memoryFiles, line string) *practice.AnswerFile {
	t.Helper()
	f, err := practice.FindAnswerFile(files, "a.csv", practice.NewHomework(t.Context(), start(t, line), grading.StepsWorksheet))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func enterCell(f *practice.AnswerFile, row int, field quantity.Field, text string) []practice.CellKey {
	f.SetCell(practice.CellKey{Row: row, Field: field}, text)
	return f.Save()
}

func assertHasRows(t *testing.T, content string, rows ...string) {
	t.Helper()
	for _, row := range rows {
		if !strings.Contains(content, "\n"+row) {
			t.Errorf("no row starts with %s in:\n%s", row, content)
		}
	}
}

func TestChangingOneCellKeepsTheOthers(t *testing.T) {
	files := memoryFiles{}
	f := findAnswers(t, files, "lihang")
	for row := range 4 {
		enterCell(f, row, quantity.W, "1+1, 3")
	}
	enterCell(f, 1, quantity.W, "7, 7")
	enterCell(f, 2, quantity.B, "=cmd()")
	assertHasRows(t, files["a.csv"], `1,,"(2, 3)",,`, `2,,"(7, 7)",,`, `3,,"(2, 3)",'=cmd(),`, `4,,"(2, 3)",,`)
}

func TestTwoInstancesMergeAndNeverOverwrite(t *testing.T) {
	files := memoryFiles{}
	first, second := findAnswers(t, files, "lihang"), findAnswers(t, files, "lihang")
	enterCell(first, 0, quantity.W, "3, 3")
	enterCell(second, 0, quantity.B, "1")
	if conflicts := enterCell(first, 0, quantity.B, "9"); len(conflicts) != 1 {
		t.Errorf("the conflicts are %v", conflicts)
	}
	assertHasRows(t, files["a.csv"], `1,,"(3, 3)",1,`)
	enterCell(first, 0, quantity.B, "9") // now that the other value has been seen
	assertHasRows(t, files["a.csv"], `1,,"(3, 3)",9,`)
}

func TestEditByHandIsKept(t *testing.T) {
	files := memoryFiles{}
	f := findAnswers(t, files, "lihang")
	enterCell(f, 0, quantity.W, "3, 3")
	files["a.csv"] = strings.Replace(files["a.csv"], "(3, 3)", "(4, 4)", 1)
	enterCell(f, 0, quantity.B, "1")
	assertHasRows(t, files["a.csv"], `1,,"(4, 4)",1,`)

	annotated := files["a.csv"] + "ask about step 2\n"
	files["a.csv"] = annotated
	f = findAnswers(t, files, "lihang")
	if enterCell(f, 1, quantity.B, "0"); files["a.csv"] != annotated || findAnswers(t, files, "lihang").Path != "a-2.csv" {
		t.Errorf("the files are %v", files)
	}
	assertHasRows(t, files["a-2.csv"], `1,,"(4, 4)",1,`, "2,,,0,")
}

func TestAnotherExerciseGetsItsOwnFile(t *testing.T) {
	files := memoryFiles{}
	enterCell(findAnswers(t, files, "lihang"), 0, quantity.B, "1")
	original := files["a.csv"]
	for _, line := range []string{"and", "lihang --rate 2"} {
		f := findAnswers(t, files, line)
		if f.HasAnswers() {
			t.Errorf("%s resumed %s", line, f.Path)
		}
		enterCell(f, 0, quantity.B, "5")
		if _, err := practice.OpenAnswerFile(files, "a.csv", f.Homework); !learn.HasKind(err, "practice.other-exercise") || files["a.csv"] != original {
			t.Errorf("%s: %v, and the files are %v", line, err, files)
		}
	}
	if f := findAnswers(t, files, "lihang -a sgd --rate 2.0"); f.Path != "a-3.csv" {
		t.Errorf("the same rules in another spelling open %s", f.Path)
	}
}

func TestFailedSaveIsReportedAndRetried(t *testing.T) {
	files := memoryFiles{"full": ""}
	f := findAnswers(t, files, "lihang")
	if enterCell(f, 0, quantity.B, "1"); f.IsSaved() || f.SaveError == nil {
		t.Error("the answer counts as saved")
	}
	delete(files, "full")
	enterCell(f, 0, quantity.W, "3, 3")
	assertHasRows(t, files["a.csv"], `1,,"(3, 3)",1,`)
}

func TestTableWithoutAStampResumesWhereItFits(t *testing.T) {
	const released = "step,picked,w,b,misclassified\n1,x1,\"(7, 7)\",1,x3\n"
	files := memoryFiles{"a.csv": released}
	f := findAnswers(t, files, "lihang")
	if enterCell(f, 1, quantity.Picked, "3"); files["a.csv"+practice.BackupSuffix] != "\uFEFF"+released {
		t.Errorf("the files are %v", files)
	}
	assertHasRows(t, files["a.csv"], `1,x1,"(7, 7)",1,x3`, "2,x3,")
	for _, line := range []string{"hill --max-steps 3", "lihang --picks 2", "lihang -a smo"} {
		if f := findAnswers(t, memoryFiles{"a.csv": released}, line); f.HasAnswers() || f.Path != "a-2.csv" {
			t.Errorf("%s resumed a table that does not fit", line)
		}
	}
}

func TestDrillResumesHalfARowAndRefusesAnEditedTable(t *testing.T) {
	for line, answers := range map[string][]string{"lihang": {"1", "3,3", "1", "3", "2,2"}, "lihang -a dual": {"1", "1", "1", "3", "1"}} {
		startDrill := func() *practice.Drill {
			d, _ := practice.OnRun(t.Context(), start(t, line), 0)
			return d
		}
		first, second := startDrill(), startDrill()
		answer(t, first, answers...)
		if err := second.Resume(t.Context(), cellsOf(&first.Table)); err != nil || second.Question().Field != quantity.B || len(second.Rows) != 1 {
			t.Errorf("%s: %v for\n%s", line, err, first.CSV())
		}
		edited := cellsOf(&first.Table)
		edited[1][0] = "7" // the same number of rows
		if err := startDrill().Resume(t.Context(), edited); !learn.HasKind(err, "practice.other-table") {
			t.Errorf("%s: an edited table gives %v", line, err)
		}
	}
}
