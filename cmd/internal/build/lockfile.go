package build

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// lockFile is the file of a build's lock, as it was found.
type lockFile struct {
	path   string
	unused bool   // the build does not write it
	found  []byte // nil if there was none
}

// openLock reads the spec's lock, or starts one.
func openLock(in input) (lockFile, *lock.Lock, error) {
	file := lockFile{path: LockPathOf(in.spec.Path)}
	// A paper's lock records the files of a reprint.
	file.unused = in.options.NoLock || in.options.Proof != "" || in.isReprint() && !in.isPaper()
	if in.options.NoLock {
		return file, lock.New(), nil
	}
	if in.files.Kind(file.path) == store.Special {
		return file, nil, report.Fail("the lock %s is a folder or a device; move it away", file.path)
	}
	data, err := readWhole(in.files, file.path)
	if errors.Is(err, fs.ErrNotExist) {
		first := lock.New()
		first.Date = in.options.Now.UTC().Truncate(24 * time.Hour)
		return file, first, nil
	}
	if err != nil {
		return file, nil, report.Fail("the lock %s cannot be read: %v", file.path, report.Cause(err))
	}
	file.found = data
	parsed, err := lock.Parse(data)
	if errors.Is(err, lock.ErrNewer) {
		return file, nil, report.Fail("the lock %s cannot be used: %v; install the latest release", file.path, err)
	}
	if err != nil {
		return file, nil, file.damaged(err.Error())
	}
	return file, parsed, nil
}

// readWhole has no limit, since whatever a release has stored must open.
func readWhole(files store.Files, path string) ([]byte, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(file)
}

func (f lockFile) damaged(cause string) error {
	return report.Fail("the lock %s is damaged, and was left as it is: %s; "+
		"restore it from a backup, or move it away to make new puzzles", f.path, cause)
}

// update gives what to write so that the file holds a lock, or nil if nothing needs writing.
func (f lockFile) update(next *lock.Lock) ([]byte, error) {
	if f.unused {
		return nil, nil
	}
	data, err := next.Bytes()
	if err := cmp.Or(err, next.CheckGrowth(len(f.found), len(data))); err != nil {
		return nil, report.Fail("the lock %s cannot be written with the new puzzles: %v", f.path, err)
	}
	if bytes.Equal(data, f.found) {
		return nil, nil
	}
	return data, nil
}
