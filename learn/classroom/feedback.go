package classroom

import (
	"archive/zip"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/textutil"
)

const feedbackSuffix = "-feedback"

var unsafeNamePattern = learn.LazyRegexp(`[^\pL\pN\pM]+`)

// NameFeedbackFiles returns a file name without extension for each result, from its student or else its Path.
// The names are unique on a case-insensitive file system.
func NameFeedbackFiles(results []Result) []string {
	const maxStemLength = 50 // in characters; at 4 bytes each, the name is within the limit of 255 bytes
	names, usedNames := make([]string, len(results)), map[string]bool{}
	for index, result := range results {
		stem := strings.TrimSuffix(filepath.Base(result.Path), filepath.Ext(result.Path))
		if student := result.Exercise.Student.String(); student != "" {
			stem = result.Exercise.Stem() + "-" + student
		} else if hasDuplicateBaseName(result.Path, results) {
			stem = filepath.Base(filepath.Dir(result.Path)) + "-" + stem
		}
		stem = unsafeNamePattern().ReplaceAllString(textutil.StripControlCharacters(stem), "-")
		stem = fmt.Sprintf("%.*s", maxStemLength, strings.Trim(stem, "-"))
		name := stem
		for counter := 2; name == "" || usedNames[strings.ToLower(name)]; counter++ {
			name = strings.TrimPrefix(stem+"-"+strconv.Itoa(counter), "-")
		}
		names[index], usedNames[strings.ToLower(name)] = name+feedbackSuffix, true
	}
	return names
}

// hasDuplicateBaseName reports whether a result in another directory has the base name of path.
func hasDuplicateBaseName(path string, results []Result) bool {
	suffix := string(filepath.Separator) + filepath.Base(path)
	return slices.ContainsFunc(results, func(result Result) bool { return result.Path != path && strings.HasSuffix(result.Path, suffix) })
}

// FeedbackArchiveComment identifies an archive of feedback reports.
const FeedbackArchiveComment = "hyperplane feedback"

// ExcludeFeedbackArchive returns paths without feedbackPath. It is an error if feedbackPath is an archive that was found
// among the submissions and lacks FeedbackArchiveComment, since the feedback would overwrite it.
func (s *Submissions) ExcludeFeedbackArchive(paths []string, feedbackPath string) ([]string, error) {
	resolvedPath := resolvePath(feedbackPath)
	if !IsArchive(feedbackPath) || !s.visited[resolvedPath] {
		return paths, nil
	}
	if archive, err := zip.OpenReader(feedbackPath); err == nil {
		defer archive.Close()
		if archive.Comment == FeedbackArchiveComment {
			return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return resolvePath(path) == resolvedPath }), nil
		}
	}
	return nil, learn.Fail("platform.feedback-is-input", "Path", textutil.StripControlCharacters(feedbackPath))
}

// NameFeedbackEntries returns the name of each result's report in a feedback archive, or "" if it has no report.
// An unmatched file has none, since its error may name other students. If a platform named any submission, only such
// submissions have reports, under the names that the platform's upload expects.
func NameFeedbackEntries(results []Result) []string {
	hasUploads := slices.ContainsFunc(results, func(result Result) bool { return result.Upload.Platform != "" })
	names, counts := NameFeedbackFiles(results), map[string]int{}
	for index, result := range results {
		upload, stem := result.Upload, "feedback"
		if counts[upload.Prefix]++; counts[upload.Prefix] > 1 {
			stem += "-" + strconv.Itoa(counts[upload.Prefix])
		}
		switch {
		case result.Run == nil, hasUploads && upload.Platform == "":
			names[index] = ""
		case upload.Platform == Moodle:
			names[index] = upload.Prefix + "_assignsubmission_file_/" + stem + ".html"
		case upload.Platform == Canvas:
			// Canvas shows the report under the submission's name, so it needs the submission's format.
			extension := strings.ToLower(filepath.Ext(upload.OriginalName))
			if !slices.Contains([]string{".csv", ".xlsx", ".md", ".txt"}, extension) {
				extension = ".html"
			}
			names[index] = upload.Prefix + "_" + stem + extension
		default:
			names[index] += ".html"
		}
	}
	return names
}
