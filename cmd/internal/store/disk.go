package store

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// Disk is the operating system's file system. Relative paths start at the working folder.
type Disk struct{}

// Open implements [Files].
func (Disk) Open(path string) (io.ReadCloser, error) { return os.Open(path) }

// Kind implements [Files].
func (Disk) Kind(path string) Kind {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Missing
	case info.Mode().IsRegular():
		return Regular
	default:
		return Special
	}
}

// RealPath implements [Files].
func (Disk) RealPath(path string) string { return realPath(path) }

// realPath follows links as far as the path exists.
func realPath(path string) string {
	path, _ = filepath.Abs(path)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}

// SameFile implements [Files].
func (Disk) SameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}

// TakeTurn implements [Store] with a file lock, which holds between processes too.
func (Disk) TakeTurn(ctx context.Context, book Book, waiting func()) (Turn, error) {
	tag := fmt.Sprintf("%.4x", sha256.Sum256([]byte(realPath(book.Spec))))
	// Locking the spec itself leaves no file behind, but on Windows it would bar editors from it.
	held := flock.New(book.Spec, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		held = flock.New(filepath.Join(os.TempDir(), "sudokubook-"+tag+".turn"))
	}
	turn := &diskTurn{tag: tag, held: held}
	taken, err := held.TryLock()
	if taken || err != nil {
		return turn, nil // Some network drives have no locks. Writes are whole all the same.
	}
	waiting()
	if _, err := held.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return nil, err
	}
	return turn, nil
}
