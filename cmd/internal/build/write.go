package build

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// takeTurn waits until no other build of this spec is running.
func (b *build) takeTurn(ctx context.Context) (release func(), err error) {
	// Locking the spec itself leaves no file behind, but on Windows it would bar editors from it.
	turn := flock.New(b.Path, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		turn = flock.New(filepath.Join(os.TempDir(), "sudokubook-"+b.tag()+".turn"))
	}
	mine, err := turn.TryLock()
	if err != nil {
		return func() {}, nil // some network drives have no locks; writes are whole all the same
	}
	if !mine {
		b.console.Note("waiting for another build of " + b.Path)
		if _, err := turn.TryLockContext(ctx, 50*time.Millisecond); err != nil {
			return nil, err
		}
	}
	return func() { _ = turn.Unlock() }, nil
}

// tag tells this spec's temporary files from those of others. It is the same on
// every run, so a build overwrites what a killed one left.
func (b *build) tag() string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(realPath(b.Path)))) }

func (b *build) temporaryFor(path string) string {
	return filepath.Join(filepath.Dir(path), fmt.Sprintf(".sudokubook-%s-%.6x.tmp", b.tag(), sha256.Sum256([]byte(filepath.Base(path)))))
}

func cannotWrite(path string, err error) error {
	advice := ""
	if errors.Is(err, fs.ErrPermission) || runtime.GOOS == "windows" {
		advice = "; close it if a viewer has it open, or choose a place where you may write"
	}
	return fmt.Errorf("%s cannot be written: %s%s", path, report.Cause(err), advice)
}

// checkWritable finds out before the work what would stop the writing.
func (b *build) checkWritable() error {
	var paths []string
	for _, t := range b.targets {
		paths = append(paths, t.path)
	}
	if !b.NoLock && len(b.vacancies()) > 0 {
		paths = append(paths, b.lockPath)
	}
	probed := map[string]bool{}
	for _, path := range paths {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err == nil {
			err = file.Close()
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return cannotWrite(path, err)
		}
		inFolder := realPath(path)
		if missing := missingFolders(inFolder); missing != nil {
			inFolder = missing[0]
		}
		if folder := filepath.Dir(inFolder); !probed[folder] {
			probed[folder] = true
			probe := b.temporaryFor(inFolder)
			if err := cmp.Or(os.WriteFile(probe, nil, 0o600), os.Remove(probe)); err != nil {
				return fmt.Errorf("%s cannot be written: no file can be made in %s (%s); choose another folder", path, folder, report.Cause(err))
			}
		}
	}
	return nil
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

// staging holds finished files under temporary names until all are ready.
type staging struct {
	sync.Mutex
	created []string // files and folders to remove if the build fails
	closed  bool
}

// stage writes what is to become the file at path.
func (b *build) stage(s *staging, path string, data []byte) error {
	s.Lock()
	defer s.Unlock()
	if s.closed {
		return context.Canceled
	}
	real := realPath(path)
	temporary := b.temporaryFor(real)
	s.created = append(append(s.created, missingFolders(real)...), temporary)
	if err := os.MkdirAll(filepath.Dir(real), 0o777); err != nil {
		return cannotWrite(path, err)
	}
	file, err := os.Create(temporary)
	if err != nil {
		return cannotWrite(path, err)
	}
	if old, err := os.Stat(real); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

// sweep removes what was not moved into place. A folder that holds an output stays.
func (s *staging) sweep() {
	s.Lock()
	defer s.Unlock()
	s.closed = true
	for _, path := range slices.Backward(s.created) {
		_ = os.Remove(path)
	}
}

// hugeBook is the number of puzzles from which memory matters more than the collector's time.
const hugeBook = 3000

// write replaces nothing until every file is complete, and then the lock
// first, so that no output ever holds a puzzle that the lock lacks.
func (b *build) write(ctx context.Context) error {
	if len(b.puzzles) >= hugeBook {
		// The PDF library holds every page, and by default the heap would grow to twice that.
		defer debug.SetGCPercent(debug.SetGCPercent(20))
	}
	var s staging
	defer s.sweep()
	var paths []string
	if !b.NoLock {
		data, err := b.lock.Bytes()
		if err == nil && !bytes.Equal(data, b.lockBytes) {
			paths, err = append(paths, b.lockPath), b.stage(&s, b.lockPath, data)
		}
		if err != nil {
			return err
		}
	}
	if err := b.inParallel(ctx, "writing", len(b.targets), func(i int) error {
		var file bytes.Buffer
		t := b.targets[i]
		if err := t.format.write(b, t, &file); err != nil {
			return fmt.Errorf("%s: %w", t.path, err)
		}
		return b.stage(&s, t.path, file.Bytes())
	}); err != nil {
		return err
	}
	for _, t := range b.targets {
		paths = append(paths, t.path)
	}
	for _, path := range paths {
		real := realPath(path)
		if err := os.Rename(b.temporaryFor(real), real); err != nil {
			return cannotWrite(path, err)
		}
	}
	return nil
}
