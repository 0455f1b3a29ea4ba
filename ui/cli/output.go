package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"hyperplane/learn"
	"hyperplane/learn/atomicfile"
	"hyperplane/ui/locale"
	"hyperplane/ui/report"
	"hyperplane/ui/theme"

	"golang.org/x/sync/errgroup"
)

// newDocument returns a writer of outputFormat to stdout.
func newDocument(env *environment, outputFormat report.Format) *report.Writer {
	return report.NewWriter(env.stdout, outputFormat, env.newTheme(), env.formatter.Language == locale.Chinese)
}

// renderDocument returns the output of write, without colour.
func renderDocument(env *environment, outputFormat report.Format, write func(*report.Writer)) []byte {
	var buffer bytes.Buffer
	document := report.NewWriter(&buffer, outputFormat, &theme.Theme{Glyphs: env.getGlyphs()}, env.formatter.Language == locale.Chinese)
	write(document)
	_ = document.Close() // writing to a buffer cannot fail
	return buffer.Bytes()
}

// getHandoutFormat returns the format of documents for students: LaTeX if requested, and otherwise Markdown.
func getHandoutFormat(requested report.Format) report.Format {
	if requested == report.LaTeX {
		return requested
	}
	return report.Markdown
}

// writeJSON writes value on one line.
func writeJSON[T any](stream io.Writer, value T) error {
	encoder := json.NewEncoder(stream)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

type outputFile struct {
	path    string
	content []byte
}

// writeFiles writes files concurrently and creates their directories. Without force, it writes nothing if any path exists.
func writeFiles(files []outputFile, force bool) error {
	for _, file := range files {
		if err := checkOverwrite(file.path, force); err != nil {
			return err
		}
	}
	for _, file := range files {
		if err := os.MkdirAll(filepath.Dir(file.path), 0o777); err != nil {
			return learn.Wrap(err, "exercise.no-folder", "Folder", filepath.Dir(file.path))
		}
	}
	const writersPerCPU = 4 // writers block on file I/O
	var writers errgroup.Group
	writers.SetLimit(writersPerCPU * runtime.GOMAXPROCS(0))
	for _, file := range files {
		writers.Go(func() error { return atomicfile.Write(file.path, file.content, force) })
	}
	return writers.Wait()
}

// checkOverwrite returns an error if path exists and force is false.
func checkOverwrite(path string, force bool) error {
	if _, err := os.Lstat(path); err == nil && !force {
		return learn.Fail("cli.exists", "Path", path)
	}
	return nil
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
