package classroom

import (
	"archive/zip"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hyperplane/learn"

	"golang.org/x/text/encoding/simplifiedchinese"
)

// The limits of one archive. archive/zip fails on an entry that exceeds its declared size, so the declared sizes are upper bounds.
const (
	maxArchiveEntries = 10_000
	maxArchiveBytes   = 1 << 30 // uncompressed
)

// IsArchive reports whether path has the extension of a zip archive.
func IsArchive(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

// addArchive lists the entries of the archive at path, without decompressing them.
func (s *Submissions) addArchive(path string) error {
	archive, err := zip.OpenReader(path)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // entry names are never used as file system paths
		return wrapFileError(learn.Fail("platform.invalid-archive"), path)
	}
	s.archives = append(s.archives, archive)
	if err := checkArchiveLimits(archive.File); err != nil {
		return wrapFileError(err, path)
	}
	for _, entry := range archive.File {
		name := entry.Name
		if !utf8.ValidString(name) { // Chinese Windows writes names in its code page
			name, _ = simplifiedchinese.GB18030.NewDecoder().String(name)
		}
		name = strings.ReplaceAll(name, `\`, "/")
		if strings.HasSuffix(name, "/") || slices.ContainsFunc(strings.Split(name, "/"), isSystemFile) {
			continue
		}
		entryPath := path + "/" + name
		for counter := 2; s.Sources[entryPath].entry != nil; counter++ { // an archive may repeat a name
			entryPath = path + "/" + name + " (" + strconv.Itoa(len(s.Paths)+counter) + ")"
		}
		s.Paths = append(s.Paths, entryPath)
		s.Sources[entryPath] = Source{relativePath: filepath.Base(path) + "/" + name, entry: entry}
	}
	return nil
}

func checkArchiveLimits(entries []*zip.File) error {
	var totalBytes uint64
	for _, entry := range entries {
		totalBytes += min(entry.UncompressedSize64, maxArchiveBytes+1)
	}
	if len(entries) > maxArchiveEntries || totalBytes > maxArchiveBytes {
		return learn.Fail("platform.archive-too-large", "Entries", strconv.Itoa(maxArchiveEntries), "Gigabytes", strconv.Itoa(maxArchiveBytes>>30))
	}
	return nil
}

// Close closes the archives that Sources refers to.
func (s *Submissions) Close() {
	for _, archive := range s.archives {
		_ = archive.Close() // read-only
	}
}
