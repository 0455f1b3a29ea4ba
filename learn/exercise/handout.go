package exercise

import (
	"os"
	"path/filepath"

	"hyperplane/learn/grading"
	"hyperplane/learn/tabular"

	"go.yaml.in/yaml/v4"
)

// handoutRules is the content of HandoutRulesFile. It has no field for a student or the set's seed.
type handoutRules struct {
	Version int                   `yaml:"hyperplane-handout"`
	Ask     grading.WorksheetType `yaml:"ask"`
	Number  int                   `yaml:"number"`
	Flags   []string              `yaml:"flags,flow"`
}

// GetHandoutDirectory returns the directory of the exercise's handout, relative to the set's directory.
func (e Entry) GetHandoutDirectory() string { return filepath.Join(HandoutsDirectory, e.Stem()) }

// GetDataPath returns the path of the data file of an entry that Open read from directory.
func (e Entry) GetDataPath(directory string) string {
	return filepath.Join(directory, e.dataDirectory, e.Stem()+".csv")
}

// EncodeHandoutRules returns the content of HandoutRulesFile.
func (e Entry) EncodeHandoutRules(ask grading.WorksheetType) ([]byte, error) {
	return yaml.Marshal(handoutRules{version, ask, e.Number, e.Flags})
}

func readHandoutRules(directory string) (entry Entry, ask grading.WorksheetType, found bool) {
	var rules handoutRules
	text, err := tabular.ReadText(filepath.Join(directory, HandoutRulesFile))
	if err != nil || yaml.Unmarshal([]byte(text), &rules) != nil || rules.Version != version {
		return entry, "", false
	}
	return Entry{Number: rules.Number, Flags: rules.Flags}, rules.Ask, rules.Ask == grading.StepsWorksheet || rules.Ask == grading.ModelWorksheet
}

// ResolveHandout returns the path of the data file if path is a handout's directory, and otherwise path.
func ResolveHandout(path string) string {
	if entry, _, found := readHandoutRules(path); found && path != "" {
		return entry.GetDataPath(path)
	}
	return path
}

func listHandoutDirectories(setDirectory string) (directories []string) {
	children, _ := os.ReadDir(filepath.Join(setDirectory, HandoutsDirectory)) // a missing directory has no handouts
	for _, child := range children {
		if child.IsDir() && handoutDirectoryName().MatchString(child.Name()) {
			directories = append(directories, filepath.Join(setDirectory, HandoutsDirectory, child.Name()))
		}
	}
	return directories
}

// RemoveEmptyHandouts removes the empty directories that remain after a larger set is replaced.
func RemoveEmptyHandouts(setDirectory string) {
	for _, directory := range listHandoutDirectories(setDirectory) {
		_ = os.Remove(directory) // fails if the directory has files
	}
}
