package practice

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/textutil"
)

// A FileSystem holds tables.
type FileSystem interface {
	// ReadTable returns a file's cells. exists is false, and err is nil, if there is no such file.
	ReadTable(path string) (cells [][]string, exists bool, err error)
	Write(path string, content []byte, replace bool) error
}

// BackupSuffix is added to the name of the copy that is made before a table without a stamp is first changed.
const BackupSuffix = ".bak"

// An AnswerFile keeps Homework in a file, and never overwrites what someone else has written there.
type AnswerFile struct {
	*Homework
	Path        string
	IsUnstamped bool  // the file does not say which exercise it belongs to
	SaveError   error // of the last Save

	files FileSystem
	saved Cells // as the file last had them
}

// A storedTable is what a path holds.
type storedTable struct {
	rows      [][]string
	cells     Cells
	exists    bool
	isStamped bool  // with the homework's own fingerprint
	err       error // the file cannot be read, or holds more than cells
}

func readStoredTable(files FileSystem, path string, h *Homework) (t storedTable) {
	if t.rows, t.exists, t.err = files.ReadTable(path); t.err != nil {
		return t
	}
	if t.cells, t.isStamped, t.err = h.ParseTable(t.rows); t.err != nil {
		t.isStamped, t.err = t.isStamped && t.cells != nil, learn.Wrap(t.err, "data.in-file", "File", textutil.StripControlCharacters(path))
	}
	return t
}

// OpenAnswerFile resumes h from path, if there is a file. One with h's fingerprint opens whatever was added to it.
func OpenAnswerFile(files FileSystem, path string, h *Homework) (*AnswerFile, error) {
	stored := readStoredTable(files, path, h)
	if stored.err != nil && !stored.isStamped {
		return nil, stored.err
	}
	h.cells = maps.Clone(stored.cells)
	return &AnswerFile{Homework: h, Path: path, IsUnstamped: !stored.isStamped && h.HasAnswers(), files: files, saved: stored.cells}, nil
}

// FindAnswerFile is OpenAnswerFile for a default path. It passes over the files of other exercises, to NAME-2.csv and so on.
// It takes the last file that has h's fingerprint, or else the first name that is free or holds a table that fits.
func FindAnswerFile(files FileSystem, path string, h *Homework) (*AnswerFile, error) {
	const maxMissing = 10 // names without a readable file, after which the search ends
	var stamped, usable string
	for number, missing := 1, 0; missing < maxMissing; number++ {
		stored := readStoredTable(files, numberPath(path, number), h)
		if stored.rows == nil {
			missing++
		}
		if stored.isStamped {
			stamped = numberPath(path, number)
		} else if stored.err == nil && usable == "" {
			usable = numberPath(path, number)
		}
	}
	return OpenAnswerFile(files, cmp.Or(stamped, usable, path), h)
}

func numberPath(path string, number int) string {
	if number == 1 {
		return path
	}
	extension := filepath.Ext(path)
	return strings.TrimSuffix(path, extension) + "-" + strconv.Itoa(number) + extension
}

// IsSaved reports whether the file held every answer when it was last read or written.
func (f *AnswerFile) IsSaved() bool { return maps.Equal(f.saved, f.cells) }

// Save merges the table with the file as it is now, and writes the result. A cell that was changed both here and in
// the file keeps the file's text, and is returned among conflicts. If the file now holds something that cannot be merged,
// it is left as it is and Path moves to a free name.
func (f *AnswerFile) Save() (conflicts []CellKey) {
	stored := readStoredTable(f.files, f.Path, f.Homework)
	if stored.err != nil {
		f.SaveError = f.saveElsewhere(stored.err)
		return nil
	}
	if len(stored.rows) > 0 {
		conflicts = f.merge(stored.cells)
	}
	if !stored.isStamped && len(stored.cells) > 0 {
		if err := f.files.Write(f.Path+BackupSuffix, encodeCSV(stored.rows), false); err != nil && !learn.HasKind(err, "store.exists") {
			f.SaveError = err
			return conflicts
		}
	}
	if f.SaveError = f.files.Write(f.Path, f.CSV(), stored.exists); f.SaveError == nil {
		f.saved, f.IsUnstamped = maps.Clone(f.cells), false
	}
	return conflicts
}

// Refresh takes over the changes that were made to the file since it was last read. Every answer must be saved.
func (f *AnswerFile) Refresh() {
	if stored := readStoredTable(f.files, f.Path, f.Homework); stored.err == nil && len(stored.rows) > 0 {
		f.merge(stored.cells)
	} else if !stored.isStamped {
		f.saved = nil // the file no longer holds the answers
	}
}

func (f *AnswerFile) merge(stored Cells) (conflicts []CellKey) {
	for _, key := range slices.Concat(slices.Collect(maps.Keys(stored)), slices.Collect(maps.Keys(f.saved))) {
		if stored[key] == f.saved[key] || stored[key] == f.cells[key] {
			continue
		}
		if f.cells[key] != f.saved[key] {
			if stored[key] == "" { // an answer outweighs a deletion
				continue
			}
			conflicts = append(conflicts, key)
		}
		if f.cells[key] = stored[key]; stored[key] == "" {
			delete(f.cells, key)
		}
	}
	f.saved = stored
	return conflicts
}

// saveElsewhere writes the table under the first free name, or returns an error.
func (f *AnswerFile) saveElsewhere(cause error) error {
	const maxNumber = 1000
	for number := 2; number < maxNumber; number++ {
		path := numberPath(f.Path, number)
		if err := f.files.Write(path, f.CSV(), false); err == nil {
			f.Path, f.saved, f.IsUnstamped = path, maps.Clone(f.cells), false
			return nil
		} else if !learn.HasKind(err, "store.exists") {
			return err
		}
	}
	return cause
}

// A TableFile keeps the table of a Drill in a file, unless someone else has changed that file.
type TableFile struct {
	Path      string
	SaveError error // of the last Save

	files FileSystem
	saved [][]string
}

// OpenTableFile reads path, if there is such a file, and returns its cells.
func OpenTableFile(files FileSystem, path string) (*TableFile, [][]string, error) {
	cells, _, err := files.ReadTable(path)
	return &TableFile{Path: path, files: files, saved: cells}, cells, err
}

// Save writes the table.
func (f *TableFile) Save(table *Table) {
	stored, exists, err := f.files.ReadTable(f.Path)
	if exists && (err != nil || !slices.EqualFunc(stored, f.saved, slices.Equal)) {
		f.SaveError = learn.Fail("practice.changed-elsewhere", "File", textutil.StripControlCharacters(f.Path))
	} else if f.SaveError = f.files.Write(f.Path, table.CSV(), exists); f.SaveError == nil {
		f.saved = table.cells()
	}
}
