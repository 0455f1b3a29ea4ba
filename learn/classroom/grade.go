// Package classroom grades a class: it reads rosters, finds submissions, matches them to their exercises
// and grades them concurrently.
package classroom

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"runtime"
	"slices"
	"strconv"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/exercise"
	"hyperplane/learn/grading"
	"hyperplane/learn/grading/families"
	"hyperplane/learn/setup"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

// A Result is the grade of one submission, the error that prevented it, or the record of a student who submitted nothing.
type Result struct {
	Path            string         // empty if the student submitted nothing
	Upload          Upload         // zero unless a platform named the file
	Run             *setup.Run     // nil if the submission matches no exercise
	Exercise        exercise.Entry // zero unless GradeExercises matched the submission
	Marks           grading.Result
	Notes           []tabular.Note // from reading the file
	Err             error
	SubmissionCount int // files of the same student; 0 without a roster
}

// NeedsReview reports whether the instructor must decide the grade: the file is unmatched, unreadable or one of several.
func (r Result) NeedsReview() bool { return r.Err != nil || r.SubmissionCount > 1 }

// A Batch is a list of submissions and the options for reading them.
type Batch struct {
	Paths       []string
	Sources     map[string]Source // by path; a path without a source is a file on disk
	GradeBook   *GradeBook        // supplies the students' accounts; may be nil
	Stdin       io.Reader         // read for the path "-"
	ReadOptions data.Options
	// FeatureAliases returns a second accepted name for each feature, such as a translation. Nil means no aliases.
	FeatureAliases func(*data.Set) []string
}

// An answerKey is what a submission is graded against.
type answerKey struct {
	run         *setup.Run
	grader      *grading.Grader
	entry       exercise.Entry // zero outside a directory of exercises
	fingerprint string         // of entry
}

// A submission is the content of one file.
type submission struct {
	relativePath string
	cells        [][]string // without the columns of stamp
	stamp        exercise.Stamp
	isReadable   bool
}

// GradeRun grades every submission against run, and returns the results in the order of Paths.
// If alternativeRun is not nil, a submission that is entirely correct for it is graded against it instead.
func (b Batch) GradeRun(ctx context.Context, run, alternativeRun *setup.Run, ask grading.WorksheetType) []Result {
	key := b.newAnswerKey(ctx, run, ask)
	var alternativeKey answerKey
	if alternativeRun != nil {
		alternativeKey = b.newAnswerKey(ctx, alternativeRun, ask)
	}
	return b.gradeFiles(ctx, func(file submission) (answerKey, error) {
		if err := file.stamp.CheckRun(run); err != nil {
			return answerKey{}, err
		}
		if alternativeRun != nil && file.isReadable && alternativeKey.grader.Accepts(ctx, file.cells) {
			return alternativeKey, nil
		}
		return key, nil
	})
}

// GradeExercises grades each submission against its exercise in directory. With a roster, each student without a
// submission has a result too. The results are sorted by exercise number, with unmatched submissions last.
func (b Batch) GradeExercises(ctx context.Context, directory string, rules exercise.Rules) ([]Result, error) {
	keys, workers := make([]answerKey, len(rules.Exercises)), newWorkerGroup()
	for index, entry := range rules.Exercises {
		workers.Go(func() error {
			run, err := entry.StartRun(ctx, directory)
			if err != nil {
				return err
			}
			keys[index] = b.newAnswerKey(ctx, run, rules.Ask)
			keys[index].entry, keys[index].fingerprint = entry, exercise.NewStamp(run, rules.Ask).Fingerprint
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	students := newStudentIndex(rules, b.GradeBook)
	results := b.gradeFiles(ctx, func(file submission) (answerKey, error) { return findAnswerKey(students, keys, file) })
	if rules.HasRoster() {
		results = reconcileWithRoster(results, keys)
	}
	getSortKey := func(result Result) int { return cmp.Or(result.Exercise.Number, math.MaxInt) }
	slices.SortStableFunc(results, func(left, right Result) int { return cmp.Compare(getSortKey(left), getSortKey(right)) })
	return results, nil
}

func (b Batch) newAnswerKey(ctx context.Context, run *setup.Run, ask grading.WorksheetType) answerKey {
	var aliases []string
	if b.FeatureAliases != nil {
		aliases = b.FeatureAliases(run.Data)
	}
	return answerKey{run: run, grader: families.NewGrader(ctx, run, ask, aliases)}
}

// findAnswerKey returns the key of the exercise that file answers. keys is parallel to the exercises.
// If the uploader is known but the file answers another exercise, it returns both the uploader's key and an error.
func findAnswerKey(students *studentIndex, keys []answerKey, file submission) (answerKey, error) {
	var stampedNumbers []int
	for _, key := range keys {
		if key.fingerprint == file.stamp.Fingerprint {
			stampedNumbers = append(stampedNumbers, key.entry.Number)
		}
	}
	entry, err := students.matchExercise(file.relativePath, file.cells, stampedNumbers)
	if stampedNumbers == nil && file.stamp.Fingerprint != "" {
		err = learn.Fail("exercise.other-set", "Fingerprint", textutil.Excerpt(file.stamp.Fingerprint))
		if parseUpload(file.relativePath).Platform == "" {
			return answerKey{}, err
		}
	}
	if entry.Number == 0 {
		return answerKey{}, err
	}
	return keys[entry.Number-1], err
}

// reconcileWithRoster sets SubmissionCount in results, and appends a result for each key without a submission.
func reconcileWithRoster(results []Result, keys []answerKey) []Result {
	counts := map[int]int{} // by exercise number
	for _, result := range results {
		if result.Run != nil {
			counts[result.Exercise.Number]++
		}
	}
	for index, result := range results {
		results[index].SubmissionCount = counts[result.Exercise.Number]
	}
	for _, key := range keys {
		if counts[key.entry.Number] == 0 {
			results = append(results, Result{Run: key.run, Exercise: key.entry, Marks: grading.Result{MaxScore: key.grader.GetMaxScore()}})
		}
	}
	return results
}

// maxConcurrentRows limits the rows that are graded at once, since each needs about 10 KB.
const maxConcurrentRows = 20_000

// gradeFiles grades each of Paths against the key that selectKey returns. selectKey is called concurrently.
func (b Batch) gradeFiles(ctx context.Context, selectKey func(submission) (answerKey, error)) []Result {
	results, workers := make([]Result, len(b.Paths)), newWorkerGroup()
	rowBudget := semaphore.NewWeighted(maxConcurrentRows)
	for index, path := range b.Paths {
		workers.Go(func() error {
			results[index] = b.gradeFile(ctx, path, rowBudget, selectKey)
			return nil
		})
	}
	_ = workers.Wait() // errors are in Result.Err
	return results
}

func (b Batch) gradeFile(ctx context.Context, path string, rowBudget *semaphore.Weighted, selectKey func(submission) (answerKey, error)) Result {
	cells, notes, readErr := b.readSubmission(path, b.ReadOptions)
	cells, stamp := exercise.CutStamp(cells)
	rowCount := len(cells)
	for _, row := range cells {
		rowCount = max(rowCount, len(row)) // the table may be transposed
	}
	if weight := int64(min(rowCount, maxConcurrentRows)); rowBudget.Acquire(ctx, weight) == nil {
		defer rowBudget.Release(weight)
	}
	relativePath := cmp.Or(b.Sources[path].relativePath, getParentAndName(path))
	key, err := selectKey(submission{relativePath: relativePath, cells: cells, stamp: stamp, isReadable: readErr == nil})
	result := Result{Path: path, Upload: parseUpload(relativePath), Run: key.run, Exercise: key.entry, Notes: notes, Err: readErr}
	if err != nil {
		result.Err = wrapFileError(err, path)
	} else if readErr == nil {
		if result.Marks, err = b.gradeSheets(ctx, key.grader, path, cells); err != nil {
			result.Err = wrapFileError(err, path)
		}
	}
	if result.Err != nil && key.grader != nil {
		result.Marks = grading.Result{MaxScore: key.grader.GetMaxScore()}
	}
	return result
}

// readSubmission returns the cells of the file or archive entry at path.
func (b Batch) readSubmission(path string, options data.Options) ([][]string, []tabular.Note, error) {
	entry := b.Sources[path].entry
	if entry == nil {
		return data.ReadAnswer(path, b.Stdin, options)
	}
	reader, err := entry.Open()
	if err != nil {
		return nil, nil, wrapFileError(learn.Fail("platform.invalid-archive"), path)
	}
	defer reader.Close()
	cells, notes, err := data.ReadAnswer("-", reader, options)
	if err != nil {
		return nil, nil, wrapFileError(cmp.Or(errors.Unwrap(err), err), path) // replaces "-" with path
	}
	return cells, notes, nil
}

// gradeSheets grades cells. If they have no table of steps and ReadOptions.Sheet is empty, it tries the workbook's other sheets.
func (b Batch) gradeSheets(ctx context.Context, grader *grading.Grader, path string, cells [][]string) (grading.Result, error) {
	const maxSheets = 10
	marks, err := grader.GradeTable(ctx, cells)
	for sheet := 2; sheet <= maxSheets && b.ReadOptions.Sheet == "" && IsWorkbook(path) && learn.HasKind(err, "marking.no-headings"); sheet++ {
		if cells, _, readErr := b.readSubmission(path, data.Options{Sheet: strconv.Itoa(sheet)}); readErr == nil {
			marks, err = grader.GradeTable(ctx, cells)
		}
	}
	return marks, err
}

func newWorkerGroup() *errgroup.Group {
	const workersPerCPU = 4 // workers block on file I/O
	workers := &errgroup.Group{}
	workers.SetLimit(workersPerCPU * runtime.GOMAXPROCS(0))
	return workers
}
