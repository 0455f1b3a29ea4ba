package classroom

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
)

// writeFiles creates files, by relative path, in a new working directory.
func writeFiles(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, content := range files {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFindSubmissionsSkipsGeneratedFiles(t *testing.T) {
	writeFiles(t, map[string]string{
		"set/ann.csv": "w,b\n1,2\n", "set/grades.csv": "score,out_of\n1,2\n", "set/ann-feedback.md": "", "set/.hidden": "",
		"set/~$ann.xlsx": "", "set/exercises.yaml": "", "set/exercise-001.csv": "", "set/keys/exercise-001-key.md": "",
	})
	submissions, err := FindSubmissions([]string{"set", "set/a*.csv"}, "set")
	if err != nil || len(submissions.SkippedReports) != 1 {
		t.Fatalf("SkippedReports = %v, error = %v; expected one report", submissions.SkippedReports, err)
	}
	headers := []string{"out_of"}
	if paths, err := submissions.ExcludeGradeBook("set/grades.csv", headers); err != nil || !slices.Equal(paths, []string{filepath.Join("set", "ann.csv")}) {
		t.Errorf("paths = %v, error = %v; expected only ann.csv", paths, err)
	}
	if _, err := submissions.ExcludeGradeBook("set/ann.csv", headers); !learn.HasKind(err, "marking.book-is-answer") {
		t.Errorf("error = %v; expected a refusal to overwrite a submission", err)
	}
}

func TestGradeExercisesReportsDuplicateMissingAndUnmatchedSubmissions(t *testing.T) {
	const points, firstStep = "u,v,y\n3,3,1\n4,3,1\n1,1,-1\n", "step,w1,w2,b\n1,3,3,1\n"
	writeFiles(t, map[string]string{"set/exercise-001.csv": points, "set/exercise-002.csv": points, "notes.csv": firstStep, "ex2.csv": firstStep, "ex2.txt": ""})
	flags := []string{"--max-steps=1"}
	rules := exercise.Rules{Ask: grading.StepsWorksheet, Exercises: []exercise.Entry{
		{Number: 1, Student: exercise.Student{Name: "Ann"}, Flags: flags}, {Number: 2, Student: exercise.Student{Name: "Bo"}, Flags: flags},
	}}
	results, err := Batch{Paths: []string{"notes.csv", "ex2.csv", "ex2.txt"}}.GradeExercises(t.Context(), "set", rules)
	if err != nil {
		t.Fatal(err)
	}
	var actual []string
	for _, result := range results {
		actual = append(actual, fmt.Sprintf("%q exercise=%d count=%d scored=%t failed=%t",
			result.Path, result.Exercise.Number, result.SubmissionCount, result.Marks.Score > 0, result.Err != nil))
	}
	expected := []string{
		`"" exercise=1 count=0 scored=false failed=false`,
		`"ex2.csv" exercise=2 count=2 scored=true failed=false`,
		`"ex2.txt" exercise=2 count=2 scored=false failed=true`,
		`"notes.csv" exercise=0 count=0 scored=false failed=true`,
	}
	if !slices.Equal(actual, expected) {
		t.Errorf("results = %q; expected %q", actual, expected)
	}
}

func TestNameFeedbackFilesReturnsUniqueNames(t *testing.T) {
	names := NameFeedbackFiles([]Result{
		{Path: filepath.Join("ann", "table.csv")}, {Path: filepath.Join("bo", "table.csv")}, {Path: "Cy.md"}, {Path: "cy.csv"},
		{Exercise: exercise.Entry{Number: 3, Student: exercise.Student{Name: "../Di"}}},
	})
	expected := []string{"ann-table-feedback", "bo-table-feedback", "Cy-feedback", "cy-2-feedback", "exercise-003-Di-feedback"}
	if !slices.Equal(names, expected) {
		t.Errorf("names = %q; expected %q", names, expected)
	}
}
