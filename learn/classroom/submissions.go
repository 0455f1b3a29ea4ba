package classroom

import (
	"archive/zip"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/data"
	"hyperplane/learn/exercise"
	"hyperplane/learn/practice"
	"hyperplane/learn/textutil"
)

// Submissions is the result of FindSubmissions.
type Submissions struct {
	Paths          []string          // each file once, however many links lead to it
	Sources        map[string]Source // by path
	SkippedReports []string          // feedback reports of an earlier grading

	archives []*zip.ReadCloser
	visited  map[string]bool // by resolved path
	excluded map[string]bool // the exercises' own files, by resolved path
}

// A Source locates one submission.
type Source struct {
	relativePath string    // slash-separated, from the directory or archive that was named; it identifies the student
	entry        *zip.File // nil for a file on disk
}

// FindSubmissions lists the files that patterns name, and recurses into directories. Within a directory it skips hidden
// files, Office lock files, backups, feedback reports and the files of the exercises in exerciseDirectory.
// If exerciseDirectory is empty, a missing file is listed, and its error is reported when it is graded.
// It lists the entries of each zip archive that patterns name, so the caller must call Close. It never lists ignoredPaths.
func FindSubmissions(patterns []string, exerciseDirectory string, ignoredPaths ...string) (Submissions, error) {
	submissions := Submissions{Sources: map[string]Source{}, visited: map[string]bool{}, excluded: map[string]bool{}}
	for _, path := range ignoredPaths {
		submissions.visited[resolvePath(path)] = true
	}
	if exerciseDirectory != "" {
		keyDirectory := filepath.Join(exerciseDirectory, exercise.KeysFolder)
		submissions.excluded[resolvePath(keyDirectory)] = true
		for _, path := range exercise.Written(exerciseDirectory) {
			submissions.excluded[resolvePath(path)] = filepath.Dir(path) != keyDirectory // keys are graded if patterns names keyDirectory
		}
	}
	for _, path := range expandGlobs(patterns) {
		if _, err := os.Stat(path); err != nil && path != "-" && exerciseDirectory != "" {
			submissions.Close()
			return Submissions{}, wrapFileError(learn.Fail("data.file.missing"), path)
		}
		if exerciseDirectory != "" && submissions.isExerciseFile(path, exerciseDirectory) {
			continue
		}
		if err := submissions.addArgument(path); err != nil {
			submissions.Close()
			return Submissions{}, err
		}
	}
	return submissions, nil
}

// isExerciseFile reports whether path is one of the files in exerciseDirectory, other than the keys.
func (s *Submissions) isExerciseFile(path, exerciseDirectory string) bool {
	resolvedPath := resolvePath(path)
	return s.isExcluded(path) && resolvedPath != resolvePath(filepath.Join(exerciseDirectory, exercise.KeysFolder))
}

// isExcluded reports whether path is one of the exercises' own files. A workbook that has been filled in is not.
func (s *Submissions) isExcluded(path string) bool {
	resolvedPath := resolvePath(path)
	return s.excluded[resolvedPath] && !exercise.IsFilledWorkbook(resolvedPath)
}

// addArgument adds a file, a directory or an archive that the user named.
func (s *Submissions) addArgument(path string) error {
	info, err := os.Stat(path)
	switch resolvedPath := resolvePath(path); {
	case err == nil && info.IsDir():
		return s.addPath(path, filepath.Base(path))
	case err == nil && info.Mode().IsRegular() && IsArchive(path) && !s.visited[resolvedPath]:
		s.visited[resolvedPath] = true
		return s.addArchive(path)
	}
	return s.addPath(path, getParentAndName(path))
}

// getParentAndName returns the last two components of path, slash-separated.
func getParentAndName(path string) string {
	return filepath.Base(filepath.Dir(path)) + "/" + filepath.Base(path)
}

// isSystemFile reports whether name is that of a hidden file, an Office lock file or a file manager's metadata.
func isSystemFile(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini"}, name)
}

// ExcludeGradeBook returns Paths without gradeBookPath, which may be empty. If that file was found and its first row has
// none of gradeBookHeaders, it is a submission that the grade book would overwrite, and the result is an error.
func (s *Submissions) ExcludeGradeBook(gradeBookPath string, gradeBookHeaders []string) ([]string, error) {
	resolvedPath := resolvePath(gradeBookPath)
	if gradeBookPath == "" || !s.visited[resolvedPath] {
		return s.Paths, nil
	}
	cells, _, _ := data.ReadCells(gradeBookPath, nil, data.Options{}) // an unreadable file is not a grade book
	if len(cells) == 0 || !slices.ContainsFunc(cells[0], func(header string) bool { return slices.Contains(gradeBookHeaders, header) }) {
		return nil, learn.Fail("marking.book-is-answer", "Path", textutil.StripControlCharacters(gradeBookPath))
	}
	return slices.DeleteFunc(slices.Clone(s.Paths), func(path string) bool { return resolvePath(path) == resolvedPath }), nil
}

func (s *Submissions) addPath(path, relativePath string) error {
	resolvedPath := resolvePath(path)
	if s.visited[resolvedPath] {
		return nil
	}
	s.visited[resolvedPath] = true
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		s.Paths, s.Sources[path] = append(s.Paths, path), Source{relativePath: relativePath}
		return nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return wrapFileError(err, path)
	}
	for _, entry := range entries {
		name := entry.Name()
		childPath := filepath.Join(path, name)
		switch {
		case isSystemFile(name):
		case s.isExcluded(childPath), strings.HasSuffix(name, practice.BackupSuffix):
		case strings.HasSuffix(name, feedbackSuffix+".md"), strings.HasSuffix(name, feedbackSuffix+".tex"):
			s.SkippedReports = append(s.SkippedReports, childPath)
		default:
			if err := s.addPath(childPath, relativePath+"/"+name); err != nil {
				return err
			}
		}
	}
	return nil
}

// expandGlobs expands patterns such as answers/*.md, which cmd and PowerShell pass unexpanded.
func expandGlobs(patterns []string) (paths []string) {
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern)
		matches = slices.DeleteFunc(matches, func(match string) bool { return strings.HasPrefix(filepath.Base(match), ".") })
		if _, err := os.Stat(pattern); err == nil || len(matches) == 0 {
			matches = []string{pattern}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// resolvePath returns the absolute form of path, with symbolic links resolved if it exists.
func resolvePath(path string) string {
	target, _ := filepath.EvalSymlinks(path)
	absolutePath, _ := filepath.Abs(cmp.Or(target, path))
	return cmp.Or(absolutePath, path)
}

// IsWorkbook reports whether path has the extension of an Excel workbook.
func IsWorkbook(path string) bool { return strings.EqualFold(filepath.Ext(path), ".xlsx") }

func wrapFileError(err error, path string) error {
	return learn.Wrap(err, "data.in-file", "File", textutil.StripControlCharacters(path))
}
