package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// diskTurn writes each file under a temporary name beside its place, and renames them once all are there.
type diskTurn struct {
	// tag tells this book's temporary files from those of others. It is the same on every run, so a build
	// overwrites what a killed one left.
	tag  string
	held *flock.Flock
}

func (t *diskTurn) Release() { _ = t.held.Unlock() }

func (t *diskTurn) temporaryFor(path string) string {
	name := fmt.Sprintf(".sudokubook-%s-%.6x.tmp", t.tag, sha256.Sum256([]byte(filepath.Base(path))))
	return filepath.Join(filepath.Dir(path), name)
}

func (t *diskTurn) Check(paths []string) error {
	tried := map[string]bool{}
	for _, path := range paths {
		if err := checkReplaceable(path); err != nil {
			return cannotWrite(path, err)
		}
		// The first thing to be made is the outermost missing folder, or else the file.
		first := realPath(path)
		if missing := missingFolders(first); missing != nil {
			first = missing[0]
		}
		folder := filepath.Dir(first)
		if tried[folder] {
			continue
		}
		tried[folder] = true
		trial := t.temporaryFor(first)
		if err := cmp.Or(os.WriteFile(trial, nil, 0o600), os.Remove(trial)); err != nil {
			return report.Fail("%s cannot be written: no file can be made in %s (%s); choose another folder",
				path, folder, report.Cause(err))
		}
	}
	return nil
}

// checkReplaceable fails for a file that exists and may not be written.
func checkReplaceable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// missingFolders lists the folders above a file that do not exist, outermost first.
func missingFolders(path string) (missing []string) {
	for folder := filepath.Dir(path); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Lstat(folder); err == nil {
			break
		}
		missing = slices.Insert(missing, 0, folder)
	}
	return missing
}

func (t *diskTurn) Write(files iter.Seq2[File, error]) error {
	var paths, created []string
	defer func() { removeLeftovers(created) }()
	for file, err := range files {
		if err != nil {
			return err
		}
		place := realPath(file.Path)
		temporary := t.temporaryFor(place)
		created = append(created, missingFolders(place)...)
		created = append(created, temporary)
		if err := writeTemporary(temporary, place, file.Data); err != nil {
			return cannotWrite(file.Path, err)
		}
		paths = append(paths, file.Path)
	}
	for _, path := range paths {
		place := realPath(path)
		if err := os.Rename(t.temporaryFor(place), place); err != nil {
			return cannotWrite(path, err)
		}
	}
	return nil
}

// writeTemporary writes what is to become the file at place, with the permissions of the one that is there.
func writeTemporary(temporary, place string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(place), 0o777); err != nil {
		return err
	}
	file, err := os.Create(temporary)
	if err != nil {
		return err
	}
	if old, err := os.Stat(place); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // Not every file system has permissions.
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

// removeLeftovers removes the temporary files that were not renamed, and the new folders that stayed empty.
func removeLeftovers(created []string) {
	for _, path := range slices.Backward(created) {
		_ = os.Remove(path) // It fails for just those that must stay.
	}
}
