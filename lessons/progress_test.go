package lessons

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"hyperplane/learn"
	"hyperplane/learn/practice"
)

func mustLoad(t *testing.T, dir string) *Progress {
	t.Helper()
	p, err := LoadProgress(dir)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func mustSave(t *testing.T, p *Progress) {
	t.Helper()
	if err := p.Save(); err != nil {
		t.Error(err)
	}
}

func TestTwoRunningCopiesKeepEachOthersProgress(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "hyperplane")
	words, sgd, batch := Course()[0], Course()[1], Course()[2]
	one, other := mustLoad(t, dir), mustLoad(t, dir)
	one.Reach(words, 3, false)
	one.Reach(sgd, 4, true)
	mustSave(t, one)
	other.Reach(sgd, 1, false)
	other.Reach(batch, 99, false)
	mustSave(t, other)
	one.Reach(words, 2, false)
	mustSave(t, one)

	p := mustLoad(t, dir)
	if p.Page(words) != 2 || p.Done(words) || p.Page(sgd) != 1 || !p.Done(sgd) || p.Page(batch) != len(batch.Pages)-1 || p.Last() != "words" {
		t.Errorf("got %+v", p.record)
	}
}

func TestSavesAtTheSameTimeLoseNothing(t *testing.T) {
	dir := t.TempDir()
	shared := mustLoad(t, dir)
	var group sync.WaitGroup
	for _, lesson := range Course() {
		group.Go(func() {
			shared.Reach(lesson, 1, true)
			mustSave(t, shared)
		})
	}
	group.Wait()
	for _, lesson := range Course() {
		if !mustLoad(t, dir).Done(lesson) {
			t.Errorf("%s was lost", lesson.Name)
		}
	}
}

func TestADamagedOrNewerFileIsLeftAlone(t *testing.T) {
	for content, kind := range map[string]string{
		`{"version": 1, "less`: "damaged", "": "damaged", "null": "damaged", `{"version": 1, "lessons": null}`: "damaged",
		`{"version": 3, "lessons": []}`: "newer",
	} {
		dir := t.TempDir()
		early := mustLoad(t, dir)
		path := writeFile(t, filepath.Join(dir, progressFile), content)
		late, loadErr := LoadProgress(dir)
		early.Reach(Course()[0], 1, false)
		late.Reach(Course()[0], 1, false)
		mustSave(t, late)
		for _, err := range []error{loadErr, early.Save()} {
			if !learn.HasKind(err, "lesson.progress-"+kind) {
				t.Errorf("%q: got %v, want %s", content, err, kind)
			}
		}
		if after, _ := os.ReadFile(path); string(after) != content || late.Page(Course()[0]) != 1 {
			t.Errorf("%q became %q, or the page was forgotten", content, after)
		}
	}
}

func TestFilesOfOneNameHaveTheirOwnProgress(t *testing.T) {
	var files [2]*Lesson
	for k := range files {
		var err error
		if files[k], err = Find(writeFile(t, filepath.Join(t.TempDir(), "my.md"), header+"## P")); err != nil {
			t.Fatal(err)
		}
	}
	p := mustLoad(t, t.TempDir())
	p.Reach(files[0], 0, true)
	if !p.Done(files[0]) || p.Done(files[1]) {
		t.Errorf("got %+v", p.record)
	}
}

func TestVersion1ProgressKeepsItsLessonsBesideTheSkills(t *testing.T) {
	dir := t.TempDir()
	old := `{"version": 1, "last": "smo", "lessons": {"sgd": {"page": 0, "done": true}, "smo": {"page": 2, "done": false}}}`
	if err := os.WriteFile(filepath.Join(dir, "progress.json"), []byte(old), 0o600); err != nil {
		t.Fatal(err)
	}
	one, _ := LoadProgress(dir)
	other, _ := LoadProgress(dir)
	for _, running := range []*Progress{one, other} {
		running.Practise("pair", practice.Outcome{Help: practice.Unaided})
		if err := running.Save(); err != nil {
			t.Fatal(err)
		}
	}
	// A release that knows only version 1 would drop the skills, unless the version stops it.
	if content, _ := os.ReadFile(filepath.Join(dir, "progress.json")); !strings.Contains(string(content), `"version": 2`) {
		t.Errorf("the version was not raised in %s", content)
	}
	p, err := LoadProgress(dir)
	sgd, _ := Find("sgd")
	smo, _ := Find("smo")
	if err != nil || !p.Done(sgd) || p.Done(smo) || p.Page(smo) != 2 || p.Last() != "smo" || p.Standing("pair").Tried != 2 {
		t.Errorf("%v: %+v", err, p.Standing("pair"))
	}
}

func TestLessonsAtOnePathHaveTheirOwnProgress(t *testing.T) {
	directory := t.TempDir()
	path := filepath.Join(directory, "week.md")
	readLesson := func(pages string) *Lesson {
		lesson, err := Find(writeFile(t, path, header+pages))
		if err != nil {
			t.Fatal(err)
		}
		return lesson
	}
	// Release 40e7df9 stored a file's bookmark under its path.
	writeFile(t, filepath.Join(directory, progressFile), fmt.Sprintf(`{"version": 2, "lessons": {%q: {"page": 1}}}`, path))
	p, _ := LoadProgress(directory)
	week3 := readLesson("## A\nOne.\n## B\nTwo.\n")
	if p.Page(week3) != 1 {
		t.Error("the released bookmark is lost")
	}
	p.Reach(week3, 1, true)
	if corrected, week4 := readLesson("## A\nOne, corrected.\n## B\nTwo.\n"), readLesson("## C\nThree.\n## D\nFour.\n"); !p.Done(corrected) || p.Done(week4) || p.Page(week4) != 0 {
		t.Errorf("the corrected lesson is done: %v; the next week's is at page %d", p.Done(corrected), p.Page(week4))
	}
}
