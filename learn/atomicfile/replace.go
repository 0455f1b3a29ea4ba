package atomicfile

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"hyperplane/learn"
)

// ReplaceAll replaces the files oldPaths, within directory, by those that write makes. write gets a function that
// turns each final path into the one to write to, and returns the final paths. The old files are untouched until
// it has succeeded, and are put back if a rename fails. They leave in their order, and the new ones arrive in theirs.
func ReplaceAll(directory string, oldPaths []string, write func(stage func(path string) string) ([]string, error)) error {
	if err := os.MkdirAll(directory, 0o777); err != nil {
		return learn.Wrap(err, "exercise.no-folder", "Folder", directory)
	}
	staging, err := os.MkdirTemp(directory, ".replacing-")
	if err != nil {
		return learn.Wrap(errors.Unwrap(err), "store.failed", "Path", directory)
	}
	stageIn := func(subdirectory string) func(string) string {
		return func(path string) string {
			relative, _ := filepath.Rel(directory, path) // path is within directory
			return filepath.Join(staging, subdirectory, relative)
		}
	}
	newPaths, err := write(stageIn("new"))
	var moves [][2]string
	for _, path := range oldPaths {
		moves = append(moves, [2]string{path, stageIn("old")(path)})
	}
	for _, path := range newPaths {
		moves = append(moves, [2]string{stageIn("new")(path), path})
	}
	for k := 0; k < len(moves) && err == nil; k++ {
		if err = moveFile(moves[k][0], moves[k][1]); err == nil {
			continue
		}
		for _, move := range slices.Backward(moves[:k]) {
			if moveFile(move[1], move[0]) != nil {
				return learn.Wrap(err, "store.not-restored", "Path", filepath.Join(staging, "old"))
			}
		}
	}
	_ = os.RemoveAll(staging) // what is left of it is hidden, and harmless
	return err
}

func moveFile(from, to string) error {
	if err := cmp.Or(os.MkdirAll(filepath.Dir(to), 0o777), os.Rename(from, to)); err != nil {
		return learn.Wrap(errors.Unwrap(err), "store.failed", "Path", to)
	}
	return nil
}
