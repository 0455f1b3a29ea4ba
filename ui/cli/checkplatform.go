package cli

import (
	"archive/zip"
	"bytes"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"hyperplane/learn"
	"hyperplane/learn/classroom"
	"hyperplane/learn/textutil"
	"hyperplane/ui/canvas"
	"hyperplane/ui/homework"
	"hyperplane/ui/report"
)

// openGradeBook validates --gradebook and --column, and reads the sheet. It returns nil without --gradebook.
func openGradeBook(opts checkOptions, exerciseDirectory string) (gradeBook *classroom.GradeBook, err error) {
	switch {
	case opts.gradeBookPath == "" && opts.gradeColumn != "":
		err = learn.Fail("platform.needs-gradebook")
	case opts.gradeBookPath == "":
	case exerciseDirectory == "":
		err = learn.Fail("platform.needs-roster")
	case opts.outputPath == "" || classroom.IsWorkbook(opts.outputPath):
		err = learn.Fail("platform.needs-output")
	default:
		gradeBook, err = classroom.ReadGradeBook(opts.gradeBookPath, opts.gradeColumn)
	}
	return gradeBook, err
}

func printGradeBookSummary(env *environment, gradeBook *classroom.GradeBook, filled classroom.FilledGradeBook) {
	env.printNotice(env.formatter.T("platform.filled", "Count", strconv.Itoa(filled.GradeCount), "Column", textutil.StripControlCharacters(gradeBook.GetColumnTitle())))
	for _, student := range filled.Unlinked {
		env.printNotice(env.formatter.T("platform.no-row", "Student", student.String()))
	}
}

// printReviewList writes to stderr one line for each student or unmatched file that needs review. It applies only to a set of exercises.
func (r gradeReport) printReviewList(env *environment) {
	var lines []string
	for _, result := range r.results {
		student, file := result.Exercise.Student.String(), textutil.StripControlCharacters(result.Path)
		switch {
		case r.rules == nil || len(r.results) == 1 || !result.NeedsReview():
		case result.SubmissionCount > 1:
			lines = append(lines, env.formatter.T("platform.review-several", "Student", student, "Count", strconv.Itoa(result.SubmissionCount)))
		case student != "":
			lines = append(lines, env.formatter.T("platform.review-unreadable", "Student", student))
		default:
			lines = append(lines, env.formatter.T("platform.review-file", "File", file))
		}
	}
	for _, line := range slices.Compact(lines) {
		env.printNotice(line)
	}
}

func renderFeedback(env *environment, outputFormat report.Format, entry homework.Marked) []byte {
	writer := homework.Writer{RunFormatter: env.formatter}
	return renderDocument(env, outputFormat, func(document *report.Writer) { writer.WriteFeedback(document, entry) })
}

// encodeFeedbackArchive returns a zip archive of the students' reports.
func (r gradeReport) encodeFeedbackArchive(env *environment) ([]byte, error) {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for index, name := range classroom.NameFeedbackEntries(r.results) {
		if name == "" {
			continue
		}
		content, err := encodeFeedback(env, r.entries[index], path.Ext(name))
		if err != nil {
			return nil, err
		}
		writer, err := archive.CreateHeader(&zip.FileHeader{Name: name, Modified: time.Now()})
		if err != nil {
			return nil, err
		}
		if _, err := writer.Write(content); err != nil {
			return nil, err
		}
	}
	_ = archive.SetComment(classroom.FeedbackArchiveComment) // fails only above 64 KB
	err := archive.Close()
	return buffer.Bytes(), err
}

// encodeFeedback returns the report of entry in the format of extension. A spreadsheet has a row for each line of text.
func encodeFeedback(env *environment, entry homework.Marked, extension string) ([]byte, error) {
	switch extension {
	case ".html":
		return report.ConvertToHTML(env.formatter.T("platform.feedback-title"), renderFeedback(env, report.Markdown, entry))
	case ".md":
		return renderFeedback(env, report.Markdown, entry), nil
	case ".txt":
		return renderFeedback(env, report.Text, entry), nil
	}
	lines := strings.Split(strings.TrimSpace(string(renderFeedback(env, report.Text, entry))), "\n")
	return encodeSpreadsheet(env, canvas.Table{
		Columns: []canvas.Column{{Title: env.formatter.T("platform.feedback-title")}},
		Len:     len(lines),
		Row:     func(index int) []canvas.Line { return []canvas.Line{canvas.Text(lines[index])} },
	}, extension == ".xlsx")
}
