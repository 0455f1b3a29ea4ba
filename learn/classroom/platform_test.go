package classroom

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
)

func TestReadRosterAcceptsPlatformAndRegistrarHeaders(t *testing.T) {
	for text, expected := range map[string]string{
		"Student,ID,SIS User ID,Section,HW (1)\nPoints Possible,,,,5\n\"Bé, Ána\",7,0071,S,\n\"Student, Test\",9,,S,\n": "[Bé, Ána 0071 (Canvas 7)]",
		"Identifier,Full name,Grade,Maximum Grade\nParticipant 12,Ána Bé,,5.00\n":                                       "[Ána Bé (Moodle 12)]",
		"Nachname;Vorname;Matrikelnummer\nBé;Ána;71\n":                                                                  "[Bé Ána 71]",
		"Roll No,Forename,Surname\n71,Ána,Bé\n":                                                                         "[Ána Bé 71]",
		"Name,ID number,Email address\nÁna,,a@b.test\n":                                                                 "[Ána a@b.test]",
		"学号,姓名\n71,张三\n任课教师：某,\n":                                                                                       "[张三 71]",
		"Kutsumanimi,Tunnus\nÁna,71\n":                                                                                  "platform.roster-header",
	} {
		students, _, err := ReadRoster("-", strings.NewReader(text), data.Options{})
		if fmt.Sprint(students) != expected && !learn.HasKind(err, expected) {
			t.Errorf("%q gives %v, %v; expected %s", text, students, err, expected)
		}
	}
}

func TestMatchExerciseNeverCreditsAnotherStudent(t *testing.T) {
	random, parts := rand.New(rand.NewPCG(1, 2)), []string{"Ána", "Bé", "Ana", "Cy", "Do"}
	for range 1000 {
		var rules exercise.Rules
		for index := range 6 {
			name := parts[random.IntN(5)] + " " + parts[random.IntN(5)]
			id := formatStudentID(fmt.Sprint(71000+index), account{Canvas, fmt.Sprint(6 - index)})
			rules.Exercises = append(rules.Exercises, exercise.Entry{Number: index + 1, Student: exercise.Student{Name: name, ID: id}})
		}
		students, owner, other := newStudentIndex(rules, nil), random.IntN(6), random.IntN(6)
		ownerName := rules.Exercises[owner].Student.Name
		for _, name := range []string{"answer", rules.Exercises[other].Student.Name, rules.Exercises[other].Stem(), fmt.Sprint(71000 + other), "a_1_2_b"} {
			for path, mustMatch := range map[string]bool{
				fmt.Sprintf("x_LATE_%d_3_%s.csv", 6-owner, name):                         true,
				fmt.Sprintf("%s_9_assignsubmission_file/%s.csv", ownerName, name):        false,
				fmt.Sprintf("%d/%s.csv", 71000+owner, strings.ReplaceAll(name, "_", "")): name == "answer",
			} {
				if entry, err := students.matchExercise(path, nil, nil); err == nil && entry.Number != owner+1 || err != nil && mustMatch {
					t.Fatalf("%s gives exercise %d, %v; expected %d of %v", path, entry.Number, err, owner+1, rules)
				}
			}
		}
	}
}

func TestFillGradesChangesOnlyTheGrade(t *testing.T) {
	rules := exercise.Rules{Exercises: []exercise.Entry{{Number: 1, Student: exercise.Student{Name: "ana be"}}}}
	results := []Result{{Path: "a", Exercise: rules.Exercises[0], Marks: grading.Result{Score: 2, MaxScore: 3}}}
	for template, grade := range map[string]string{ // 2/3 of 10
		"\uFEFFStudent,ID,Section,A (1),B (2)\r\nPoints Possible,,,5,10.00\r\n\"Bé, Ána\",7,\"S\r\nT\",4,%s\r\nCy,8,S,,N/A": "6.67",
		"ID,Name,Bewertung,Bestwertung,Geändert,Kommentar\n\"Teilnehmer/in4\",\"Ána Bé\",%s,\"10,00\",-,\"\"\n":             `"6,67"`,
	} {
		book, err := parseGradeBook(fmt.Appendf(nil, template, ""), "")
		if err != nil {
			t.Fatal(err)
		}
		if actual, expected := string(book.FillGrades(rules, results).Content), fmt.Sprintf(template, grade); actual != expected {
			t.Errorf("content = %q; expected %q", actual, expected)
		}
	}
}

func TestCheckArchiveLimitsRejectsOversizedArchives(t *testing.T) {
	large := &zip.File{FileHeader: zip.FileHeader{UncompressedSize64: 1 << 63}}
	for _, entries := range [][]*zip.File{{large, large}, slices.Repeat([]*zip.File{{}}, maxArchiveEntries+1)} {
		if err := checkArchiveLimits(entries); !learn.HasKind(err, "platform.archive-too-large") {
			t.Errorf("error = %v for %d entries", err, len(entries))
		}
	}
}

// prepareClass writes a Canvas archive of studentCount correct answers, and returns a function that grades it.
func prepareClass(tb testing.TB, studentCount int) (gradeClass func() []Result) {
	tb.Helper()
	tb.Chdir(tb.TempDir())
	requireSuccess := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	var buffer bytes.Buffer
	archive, rules := zip.NewWriter(&buffer), exercise.Rules{Ask: grading.StepsWorksheet}
	for number := 1; number <= studentCount; number++ {
		entry := exercise.Entry{Number: number, Student: exercise.Student{ID: fmt.Sprintf("(Canvas %d)", number)}, Flags: []string{"--max-steps=1"}}
		rules.Exercises = append(rules.Exercises, entry)
		requireSuccess(os.WriteFile(entry.Stem()+".csv", []byte("u,v,y\n3,3,1\n4,3,1\n1,1,-1\n"), 0o600))
		writer, err := archive.Create(fmt.Sprintf("student_%d_9_exercise-001.csv", number))
		requireSuccess(err)
		_, err = writer.Write([]byte("step,picked,w1,w2,b,misclassified\n1,x1,3,3,1,x3\n"))
		requireSuccess(err)
	}
	requireSuccess(archive.Close())
	requireSuccess(os.WriteFile("class.zip", buffer.Bytes(), 0o600))
	return func() []Result {
		submissions, err := FindSubmissions([]string{"class.zip"}, ".")
		requireSuccess(err)
		defer submissions.Close()
		results, err := Batch{Paths: submissions.Paths, Sources: submissions.Sources}.GradeExercises(tb.Context(), ".", rules)
		requireSuccess(err)
		return results
	}
}

func TestGradeExercisesReadsArchive(t *testing.T) {
	for _, result := range prepareClass(t, 3)() {
		if result.NeedsReview() || !result.Marks.IsCorrect() {
			t.Errorf("exercise %d: score = %d, error = %v; expected a correct table", result.Exercise.Number, result.Marks.Score, result.Err)
		}
	}
}

func BenchmarkGradeArchive(b *testing.B) {
	gradeClass := prepareClass(b, 300)
	for b.Loop() {
		gradeClass()
	}
}
