package cli

import (
	"path/filepath"
	"slices"

	"hyperplane/learn/classroom"
	"hyperplane/learn/exercise"
	"hyperplane/learn/setup"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/explain"
	"hyperplane/ui/explain/learners"
	"hyperplane/ui/homework"
	"hyperplane/ui/report"
)

// A gradeReport is the output of check.
type gradeReport struct {
	results []classroom.Result
	entries []homework.Marked // parallel to results
	rules   *exercise.Rules   // nil when grading against a dataset
}

func newGradeReport(results []classroom.Result, rules *exercise.Rules) gradeReport {
	entries, analyses := make([]homework.Marked, len(results)), map[*setup.Run]*explain.Analysis{}
	for index, result := range results {
		if result.Run != nil && analyses[result.Run] == nil {
			analyses[result.Run] = learners.Analyze(result.Run)
		}
		entries[index] = homework.Marked{
			File: result.Path, Analysis: analyses[result.Run], Exercise: result.Exercise,
			Result: result.Marks, Err: result.Err, Handins: result.SubmissionCount,
		}
	}
	return gradeReport{results: results, entries: entries, rules: rules}
}

// printFileNotes prints the notes from reading each submission, in the order of paths.
func (r gradeReport) printFileNotes(env *environment, paths []string) {
	notesByPath := map[string][]tabular.Note{}
	for _, result := range r.results {
		notesByPath[result.Path] = result.Notes
	}
	for _, path := range paths {
		env.printFileNotes(path, notesByPath[path])
	}
}

// saveFiles writes the grade book and the feedback reports that opts requests.
// gradeBook is nil without --gradebook.
func (r gradeReport) saveFiles(env *environment, opts checkOptions, gradeBook *classroom.GradeBook) error {
	var files []outputFile
	var filled classroom.FilledGradeBook
	if gradeBook != nil {
		filled = gradeBook.FillGrades(*r.rules, r.results)
		files = append(files, outputFile{opts.outputPath, filled.Content})
	} else if opts.outputPath != "" {
		content, err := r.encodeGradeBook(env, classroom.IsWorkbook(opts.outputPath))
		if err != nil {
			return err
		}
		files = append(files, outputFile{opts.outputPath, content})
	}
	if classroom.IsArchive(opts.feedbackPath) {
		content, err := r.encodeFeedbackArchive(env)
		if err != nil {
			return err
		}
		files = append(files, outputFile{opts.feedbackPath, content})
	} else if opts.feedbackPath != "" {
		outputFormat := getHandoutFormat(opts.format)
		for index, name := range classroom.NameFeedbackFiles(r.results) {
			files = append(files, outputFile{filepath.Join(opts.feedbackPath, name+outputFormat.Extension()), renderFeedback(env, outputFormat, r.entries[index])})
		}
	}
	if err := writeFiles(files, opts.force); err != nil {
		return err
	}
	for _, path := range []string{opts.outputPath, opts.feedbackPath} {
		if path != "" {
			env.printNotice(env.formatter.T("cli.wrote", "Path", textutil.StripControlCharacters(path)))
		}
	}
	if gradeBook != nil {
		printGradeBookSummary(env, gradeBook, filled)
	}
	return nil
}

// encodeGradeBook returns the mark sheet as a workbook or a CSV file.
func (r gradeReport) encodeGradeBook(env *environment, isWorkbook bool) ([]byte, error) {
	writer := homework.Writer{RunFormatter: env.formatter}
	writer.Precise = !isWorkbook
	sheet := writer.MarkSheet(r.entries, r.rules)
	return encodeSpreadsheet(env, sheet, isWorkbook)
}

// encodeSpreadsheet returns a workbook, or a CSV file with the byte-order mark that Excel needs to read UTF-8.
func encodeSpreadsheet(env *environment, sheet canvas.Table, isWorkbook bool) ([]byte, error) {
	if isWorkbook {
		return report.Workbook(env.formatter.T("marking.sheet"), sheet)
	}
	return append([]byte{0xEF, 0xBB, 0xBF}, renderDocument(env, report.CSV, func(document *report.Writer) { document.WholeTable(sheet) })...), nil
}

func (r gradeReport) printGrades(env *environment, outputFormat report.Format) error {
	if outputFormat == report.JSON {
		records := make([]homework.MarksJSON, len(r.entries))
		for index, entry := range r.entries {
			records[index] = entry.JSON()
		}
		return writeJSON(env.stdout, records)
	}
	document, writer := newDocument(env, outputFormat), homework.Writer{RunFormatter: env.formatter}
	for _, entry := range r.entries {
		if entry.Err == nil && outputFormat != report.CSV && (r.rules == nil || len(r.entries) == 1) {
			writer.WriteMarks(document, entry)
		}
	}
	if len(r.entries) > 1 || outputFormat != report.Text && r.entries[0].Err != nil || outputFormat == report.CSV {
		writer.WriteMarkSheet(document, r.entries, r.rules)
	}
	return document.Close()
}

// reportFailures returns the last entry's error and prints the earlier ones.
// Without errors, it returns errNegativeResult unless every entry passed.
func (r gradeReport) reportFailures(env *environment) error {
	var lastErr error
	for _, entry := range r.entries {
		if entry.Err == nil {
			continue
		}
		if lastErr != nil {
			env.printError(lastErr)
		}
		lastErr = entry.Err
	}
	if lastErr == nil && slices.ContainsFunc(r.entries, func(entry homework.Marked) bool { return !entry.Passed() }) {
		return errNegativeResult
	}
	return lastErr
}
