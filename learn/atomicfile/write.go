// Package atomicfile writes files so that nothing is lost: whole or not at all, and over no other file unless asked.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"hyperplane/learn"
)

const ownerWrites = 0o200

// Write saves content at path. Without replace, a file that is already there gives the error "store.exists".
func Write(path string, content []byte, replace bool) error {
	// Renaming over a link would replace the link, and leave the file behind it as it was.
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	if old, err := os.Lstat(target); err == nil {
		switch {
		case !old.Mode().IsRegular():
			return learn.Fail("store.not-a-file", "Path", path)
		case !replace:
			return learn.Fail("store.exists", "Path", path)
		case old.Mode()&ownerWrites == 0:
			return learn.Fail("store.read-only-file", "Path", path)
		}
	}
	switch err := replaceFile(target, content); {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return learn.Fail("store.no-folder", "Path", path, "Folder", filepath.Dir(path))
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return learn.Fail("store.read-only", "Path", path, "Folder", filepath.Dir(path))
	default:
		if reason := errors.Unwrap(err); reason != nil {
			err = reason // without the temporary file's name
		}
		return learn.Wrap(err, "store.failed", "Path", path)
	}
}

// replaceFile renames a finished file over path. That file is made in the same folder, and so gets its group and access rules.
func replaceFile(path string, content []byte) error {
	temporary := filepath.Join(filepath.Dir(path), "."+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	_, err = file.Write(content)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}
