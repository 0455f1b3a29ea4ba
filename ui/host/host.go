// Package host is all that the screens need of the machine that they run on.
package host

import (
	"errors"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"hyperplane/learn/atomicfile"
	"hyperplane/learn/data"
	"hyperplane/learn/scenefile"
	"hyperplane/learn/setup"
	"hyperplane/lessons"

	"github.com/charmbracelet/colorprofile"
)

// A Host is a terminal, its environment and the user's files.
type Host struct {
	In      io.Reader // nil for the controlling terminal, which works even when data is piped in
	Out     io.Writer
	Profile colorprofile.Profile
	Environ []string
	Files

	Page *Page // nil outside a browser
}

// A Page is what a browser adds to a Host.
type Page struct {
	Address string
	Sizes   <-chan image.Point
	Dropped <-chan string // the paths of files
	// StorageEvents yields "refused" or "full" when the browser fails to keep a session or a file,
	// and "changed" when another tab has written a file.
	StorageEvents <-chan string

	Session SavedSession // that this link last had, if any
	// SaveSession does not wait. Datasets is empty if it has not changed.
	SaveSession func(SavedSession)
	// SetStatus takes a PageStatus as JSON.
	SetStatus func(status string)
}

// A SavedSession is two JSON texts. State is small and changes with every key; Datasets holds the points that it refers to.
type SavedSession struct{ State, Datasets string }

// A PageStatus is what the page shows or does outside the terminal.
type PageStatus struct {
	Language   string `json:"language"`
	IsUnsaved  bool   `json:"isUnsaved"` // leaving must ask first
	AnswerName string `json:"answerName"`
	AnswerCSV  string `json:"answerCSV"`
}

// StorageDirectory is the directory whose files a Page keeps in the browser's storage. Any other file that is written is a download.
const StorageDirectory = "/config"

// Files reads and writes for the screens.
type Files interface {
	// Expand turns a path as it is typed into one that the other methods take.
	Expand(typed string) string
	List(folder string) ([]fs.DirEntry, error)
	Stat(path string) (fs.FileInfo, error)
	LoadData(source string, reading setup.Setup) (*data.Set, error)
	Columns(source string, reading setup.Setup) ([]data.ColumnInfo, error)
	OpenScene(path string) (scenefile.Saved, error)
	ReadTable(path string) (cells [][]string, exists bool, err error)
	Write(path string, content []byte, replace bool) error
	OpenLesson(path string) (*lessons.Lesson, error)
	LoadProgress() (*lessons.Progress, error)
}

// Disk returns the operating system's files. Lesson progress is kept in configFolder.
func Disk(configFolder string) Files { return disk{configFolder} }

type disk struct{ configFolder string }

func (disk) Expand(typed string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(typed)+"/", "~/") {
		return home + typed[1:]
	}
	return typed
}

func (disk) List(folder string) ([]fs.DirEntry, error) { return os.ReadDir(filepath.Join(folder, ".")) }

func (disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

func (disk) LoadData(source string, reading setup.Setup) (*data.Set, error) {
	return reading.Load(source, nil)
}

func (disk) Columns(source string, reading setup.Setup) ([]data.ColumnInfo, error) {
	return data.Survey(source, reading.DataOptions())
}

func (disk) OpenScene(path string) (scenefile.Saved, error) { return scenefile.Open(path) }

func (disk) OpenLesson(path string) (*lessons.Lesson, error) { return lessons.Find(path) }

func (disk) ReadTable(path string) ([][]string, bool, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, false, nil
	}
	cells, _, err := data.ReadAnswer(path, nil, data.Options{})
	return cells, true, err
}

func (disk) Write(path string, content []byte, replace bool) error {
	return atomicfile.Write(path, content, replace)
}

func (d disk) LoadProgress() (*lessons.Progress, error) { return lessons.LoadProgress(d.configFolder) }
