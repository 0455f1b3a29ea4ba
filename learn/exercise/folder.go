package exercise

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hyperplane/learn"
	"hyperplane/learn/grading"
	"hyperplane/learn/setup"
	"hyperplane/learn/tabular"
	"hyperplane/learn/textutil"

	"go.yaml.in/yaml/v4"
)

// Names within a folder of exercises.
const (
	RulesFile         = "exercises.yaml"
	KeysFolder        = "keys"
	HandoutsDirectory = "handouts"
	HandoutRulesFile  = "rules.yaml" // in each handout
)

const version = 2

// Rules is what marking needs to know of a folder of exercises, besides their data.
type Rules struct {
	Version   int                   `yaml:"hyperplane-exercises"`
	Ask       grading.WorksheetType `yaml:"ask"`
	Seed      *uint64               `yaml:"seed,omitempty"` // nil unless the data was generated; never in a handout
	Exercises []Entry               `yaml:"exercises"`
}

// A Student has a name, an id or both.
type Student struct {
	Name string `yaml:"student,omitempty"`
	ID   string `yaml:"id,omitempty"`
}

func (s Student) String() string { return strings.TrimSpace(s.Name + " " + s.ID) }

// An Entry is one exercise.
type Entry struct {
	Number  int      `yaml:"number"`
	Student Student  `yaml:",inline"`
	Flags   []string `yaml:"flags,flow"`

	dataDirectory string // relative to the directory of the rules file
}

// Stem starts the name of each of the exercise's files.
func (e Entry) Stem() string { return fmt.Sprintf("exercise-%03d", e.Number) }

// StartRun starts the exercise's run on its data file in directory.
func (e Entry) StartRun(ctx context.Context, directory string) (*setup.Run, error) {
	runConfig, err := setup.Parse(e.Flags)
	if err != nil {
		return nil, learn.Fail("exercise.damaged", "Path", textutil.StripControlCharacters(filepath.Join(directory, RulesFile)))
	}
	dataset, err := runConfig.Load(e.GetDataPath(directory), nil)
	if err != nil {
		return nil, err
	}
	return runConfig.Start(ctx, dataset)
}

// HasRoster reports whether the exercises belong to students.
func (r Rules) HasRoster() bool { return r.Exercises[0].Student != Student{} }

// Encode returns the content of RulesFile.
func (r Rules) Encode() ([]byte, error) {
	r.Version = version
	return yaml.Marshal(r)
}

// Open reads the rules of a folder.
func Open(directory string) (r Rules, err error) {
	path := filepath.Join(directory, RulesFile)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return r, learn.Fail("exercise.no-rules", "Folder", textutil.StripControlCharacters(directory), "File", RulesFile)
	}
	text, err := tabular.ReadText(path)
	if err != nil {
		return r, learn.Wrap(err, "data.in-file", "File", textutil.StripControlCharacters(path))
	}
	err = yaml.Unmarshal([]byte(text), &r)
	for index, entry := range r.Exercises {
		r.Exercises[index].dataDirectory = entry.GetHandoutDirectory()
	}
	migrateRules(&r)
	if r.Version > version {
		return r, learn.Fail("exercise.newer", "Path", textutil.StripControlCharacters(path), "Version", strconv.Itoa(r.Version))
	}
	sound := err == nil && r.Version == version && len(r.Exercises) > 0 && (r.Ask == grading.StepsWorksheet || r.Ask == grading.ModelWorksheet)
	for k, e := range r.Exercises {
		sound = sound && e.Number == k+1
		r.Exercises[k].Student = Student{textutil.StripControlCharacters(e.Student.Name), textutil.StripControlCharacters(e.Student.ID)}
	}
	if !sound {
		return r, learn.Fail("exercise.damaged", "Path", textutil.StripControlCharacters(path))
	}
	return r, nil
}

var (
	handoutName          = learn.LazyRegexp(`^exercise-\d{3,4}(\.csv|\.svg|-answer\.xlsx|-worksheet\.(md|tex))$`)
	handoutDirectoryName = learn.LazyRegexp(`^exercise-\d{3,4}$`)
	keyName              = learn.LazyRegexp(`^exercise-\d{3,4}-key\.(md|tex)$`)
)

// Written lists the files of any set of exercises that is in a directory, the keys first.
func Written(directory string) (paths []string) {
	add := func(directory string, ours func(name string) bool) {
		files, _ := os.ReadDir(directory) // a folder that is not there holds none
		for _, file := range slices.DeleteFunc(files, func(f fs.DirEntry) bool { return f.IsDir() || !ours(f.Name()) }) {
			paths = append(paths, filepath.Join(directory, file.Name()))
		}
	}
	add(filepath.Join(directory, KeysFolder), keyName().MatchString)
	add(directory, keyName().MatchString)
	add(directory, func(name string) bool {
		return name == RulesFile || handoutName().MatchString(name) && filepath.Ext(name) != ".xlsx"
	})
	for _, directory := range listHandoutDirectories(directory) {
		add(directory, func(name string) bool { return name == HandoutRulesFile || handoutName().MatchString(name) })
	}
	return paths
}

// IsHandout reports whether a file is named as one of an exercise's.
func IsHandout(name string) bool { return handoutName().MatchString(name) }

// Find returns the exercise whose data is at a path, if the rules are beside it.
func Find(path string) (e Entry, ask grading.WorksheetType, found bool) {
	if e, ask, found = readHandoutRules(filepath.Dir(path)); found && e.Stem()+".csv" == filepath.Base(path) {
		return e, ask, true
	}
	rules, err := Open(filepath.Dir(path))
	at := slices.IndexFunc(rules.Exercises, func(e Entry) bool { return e.Stem()+".csv" == filepath.Base(path) })
	if err != nil || at < 0 || rules.Exercises[at].dataDirectory != "" {
		return Entry{}, "", false
	}
	return rules.Exercises[at], rules.Ask, true
}
