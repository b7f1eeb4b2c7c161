package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

func (t *diskTurn) Check(paths []string) error {
	tried := map[string]bool{}
	for _, path := range paths {
		place, broken := t.locate(path)
		if broken != nil {
			return cannotWrite(path, broken)
		}
		toMake := append(t.missingFolders(place), place)
		folder := filepath.Dir(toMake[0])
		if err := cmp.Or(t.checkReplaceable(place), t.checkNames(folder, toMake)); err != nil {
			return cannotWrite(path, err)
		}
		if tried[folder] {
			continue
		}
		tried[folder] = true
		trial := t.workFolder(folder)
		if err := cmp.Or(t.makeEmptyFolder(trial), t.Remove(trial)); err != nil {
			return report.Fail("%s cannot be written: no file can be made in %s (%s); choose another folder",
				path, folder, report.Cause(err))
		}
	}
	return nil
}

// checkReplaceable fails for a file that exists and may not be written.
func (t *diskTurn) checkReplaceable(path string) error {
	file, err := t.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// checkNames fails if the drive of a folder cannot take the last name of each path. A drive does not judge the
// names below a missing folder, so each is looked up in one that exists.
func (t *diskTurn) checkNames(folder string, paths []string) error {
	for _, path := range paths {
		_, err := t.Lstat(filepath.Join(folder, filepath.Base(path)))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// missingFolders lists the folders above a file that do not exist, outermost first.
func (t *diskTurn) missingFolders(path string) (missing []string) {
	for folder := filepath.Dir(path); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := t.Lstat(folder); err == nil {
			break
		}
		missing = slices.Insert(missing, 0, folder)
	}
	return missing
}
