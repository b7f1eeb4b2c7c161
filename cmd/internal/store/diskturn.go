package store

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/text/unicode/norm"
)

// diskTurn is held through a file lock, which works between processes, and ends when its process does. The spec
// and the book's lock cannot bear it, as both are saved by renaming. So it is on an empty file of its own.
type diskTurn struct {
	system
	lock string       // the real path of the book's lock
	held *flock.Flock // nil where no file can be locked
}

// Windows cannot remove a file that is open, so there the turn's file stays, in the folder for temporary files.
const removesTurnFile = runtime.GOOS != "windows"

// TakeTurn implements [Store].
func (d Disk) TakeTurn(ctx context.Context, lock string, waiting func()) (Turn, error) {
	return takeTurn(ctx, wholeDisk{}, d.RealPath(lock), waiting)
}

func takeTurn(ctx context.Context, on system, lock string, waiting func()) (Turn, error) {
	const pause = 50 * time.Millisecond
	waiting = sync.OnceFunc(waiting)
	for {
		turn := &diskTurn{system: on, lock: lock}
		if turn.take() {
			return turn, nil
		}
		waiting()
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(pause):
		}
	}
}

// take reports whether the build may go on.
func (t *diskTurn) take() bool {
	for _, path := range turnFiles(t.lock) {
		held, err := tryLock(path)
		if err == nil {
			t.held = held
			return held != nil
		}
	}
	return true // Writes are whole even without a turn.
}

// turnFiles lists the files that can stand for a lock, the best first. One beside the lock is found by every user
// and machine, but the folder may be read-only, or on a network drive that has no file locks.
func turnFiles(lock string) []string {
	temporary := filepath.Join(os.TempDir(), "sudokubook-"+tagOf(lock)+".turn")
	if !removesTurnFile {
		return []string{temporary}
	}
	return []string{turnFileBeside(lock), temporary}
}

func turnFileBeside(lock string) string {
	folder, name := filepath.Split(lock)
	return filepath.Join(folder, ".sudokubook-"+tagOf(name)+".turn")
}

// tagOf is a short name that is equal for two spellings that some file system takes for one.
func tagOf(path string) string {
	return fmt.Sprintf("%.6x", sha256.Sum256([]byte(strings.ToLower(norm.NFC.String(path)))))
}

// tryLock makes a file if need be, and locks it. It returns nil if another build has it.
func tryLock(path string) (*flock.Flock, error) {
	held := flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDONLY), flock.SetPermissions(0o644))
	taken, err := held.TryLock()
	if _, opening := errors.AsType[*fs.PathError](err); err != nil && !opening {
		_ = os.Remove(path) // It was made on a drive that has no file locks.
	}
	if !taken {
		return nil, err
	}
	// The build before may have removed the file between the moments at which this one opened and locked it.
	locked, lockedErr := held.Stat()
	named, namedErr := os.Stat(path)
	if lockedErr != nil || namedErr != nil || !os.SameFile(locked, named) {
		return nil, held.Unlock()
	}
	return held, nil
}

func (t *diskTurn) Release() {
	if t.held == nil {
		return
	}
	if removesTurnFile {
		_ = os.Remove(t.held.Path()) // A file that stays is taken over by the next build.
	}
	_ = t.held.Unlock()
}
