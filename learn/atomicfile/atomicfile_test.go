package atomicfile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hyperplane/learn"
)

func write(t *testing.T, path, content string, replace bool, kind string) {
	t.Helper()
	if err := Write(path, []byte(content), replace); (err != nil || kind != "") && !learn.HasKind(err, kind) {
		t.Fatalf("writing %s gives %v, want %q", path, err, kind)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", path, got, err, want)
	}
}

func TestAFileIsOnlyReplacedWhenAsked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scene.yaml")
	write(t, path, "first", false, "")
	write(t, path, "second", false, "store.exists")
	wantContent(t, path, "first")
	write(t, path, "third", true, "")
	wantContent(t, path, "third")
	if err := os.Chmod(path, 0o400); err != nil {
		t.Fatal(err)
	}
	write(t, path, "fourth", true, "store.read-only-file")
	wantContent(t, path, "third")
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "text", true, "store.not-a-file")
	write(t, filepath.Join(folder, "missing", "a.csv"), "text", false, "store.no-folder")
	write(t, filepath.Join(folder, strings.Repeat("long", 100)), "text", false, "store.failed")
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("left %v, %v", left, err)
	}
}

func TestAReadOnlyFolder(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("a folder's mode binds neither root nor Windows")
	}
	folder := filepath.Join(t.TempDir(), "locked")
	if err := os.Mkdir(folder, 0o500); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(folder, "a.csv"), "text", false, "store.read-only")
}

func TestALinkIsWrittenThrough(t *testing.T) {
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	write(t, target, "old", false, "")
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	write(t, link, "new", true, "")
	wantContent(t, target, "new")
}

func TestReplaceAllKeepsTheOldFilesUnlessEveryNewOneArrives(t *testing.T) {
	directory := t.TempDir()
	oldPath, newPath := filepath.Join(directory, "old"), filepath.Join(directory, "keys", "new")
	replace := func(writeError error, paths ...string) error {
		return ReplaceAll(directory, []string{oldPath}, func(stage func(string) string) ([]string, error) {
			return paths, cmp.Or(os.MkdirAll(filepath.Dir(stage(newPath)), 0o700), Write(stage(newPath), []byte("new"), false), writeError)
		})
	}
	listFiles := func() (names []string) {
		_ = filepath.WalkDir(directory, func(_ string, entry fs.DirEntry, _ error) error {
			if !entry.IsDir() {
				names = append(names, entry.Name())
			}
			return nil
		})
		return names
	}
	if err := Write(oldPath, []byte("old"), false); err != nil {
		t.Fatal(err)
	}
	if err := replace(errors.New("disk full"), newPath); err == nil || !slices.Equal(listFiles(), []string{"old"}) {
		t.Errorf("a failed write gives %v, and leaves %v", err, listFiles())
	}
	if err := replace(nil, newPath, filepath.Join(directory, "never written")); err == nil || !slices.Equal(listFiles(), []string{"old"}) {
		t.Errorf("a failed rename gives %v, and leaves %v", err, listFiles())
	}
	if err := replace(nil, newPath); err != nil || !slices.Equal(listFiles(), []string{"new"}) {
		t.Errorf("got %v, and the files %v", err, listFiles())
	}
}
