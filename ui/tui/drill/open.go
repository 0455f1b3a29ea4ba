package drill

import (
	"context"
	"path/filepath"
	"strings"

	"hyperplane/learn/exercise"
	"hyperplane/learn/practice"
	"hyperplane/ui/host"
)

// LinkTablePath is the table that a page keeps for its own link: a drill's under -o, or homework's in release 40e7df9.
const LinkTablePath = host.StorageDirectory + "/link-table.csv"

// OpenHomework returns the start of homework whose table is kept at path. If isDefault is true, the files of other exercises
// are passed over. A browser keeps the table in its storage under the fingerprint, and path only names the download.
func OpenHomework(files host.Files, inBrowser bool, homework *practice.Homework, path string, isDefault bool) (start Start, err error) {
	start.AnswerName = filepath.Base(path)
	if inBrowser {
		path, isDefault = host.StorageDirectory+"/answer-"+homework.Stamp.Fingerprint+".csv", true
	}
	if isDefault {
		start.Answers, err = practice.FindAnswerFile(files, path, homework)
	} else {
		start.Answers, err = practice.OpenAnswerFile(files, path, homework)
	}
	return start, err
}

// MigrateLinkTable imports the table that release 40e7df9 kept for the page's link, if the homework has no file yet.
func MigrateLinkTable(files host.Files, answers *practice.AnswerFile) {
	if _, exists, _ := files.ReadTable(answers.Path); exists {
		return
	}
	rows, _, _ := files.ReadTable(LinkTablePath) // without one there are no rows
	if cells, _, err := answers.ParseTable(rows); err == nil && len(cells) > 0 {
		answers.Import(cells)
		answers.Save()
	}
}

// OpenAnswers starts the exercise of an answer file, and resumes it. found is false if path is no answer file with a stamp.
func OpenAnswers(ctx context.Context, files host.Files, inBrowser bool, path string) (start Start, found bool, err error) {
	if !strings.EqualFold(filepath.Ext(path), ".csv") {
		return start, false, nil
	}
	rows, _, _ := files.ReadTable(path) // what cannot be read is no answer file
	_, stamp := exercise.CutStamp(rows)
	if stamp.Fingerprint == "" {
		return start, false, nil
	}
	run, ask, err := stamp.Start(ctx)
	if err != nil {
		return start, true, err
	}
	if start, err = OpenHomework(files, inBrowser, practice.NewHomework(ctx, run, ask), path, false); err == nil && inBrowser {
		start.Imported, _, _ = start.Answers.ParseTable(rows) // the cells that fit
	}
	return start, true, err
}
