//go:build unix

package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func link(t *testing.T, target, path string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.Symlink(target, path)); err != nil {
		t.Fatal(err)
	}
}

// removeDraft spoils the rename of the nth file of a write into books, counted from 0.
func removeDraft(n string) error {
	drafts, err := filepath.Glob("books/.sudokubook-*.tmp/" + n)
	if err != nil || len(drafts) != 1 {
		return errors.New("the draft is not where it was expected")
	}
	return os.Remove(drafts[0])
}

func TestAFailedRenameIsRolledBack(t *testing.T) {
	fillDisk(t)
	before, _ := os.Stat("books/a.pdf")
	spoil := func() error { return removeDraft("4") }
	err := write(t, Disk{}, stream(spoil, lockA, "books/a.pdf", "new/deep/c.pdf", "books/a.yaml", "books/b.yaml"))
	checkRefused(t, err, "books/b.yaml")
	checkUnchanged(t, Disk{})
	if after, _ := os.Stat("books/a.pdf"); !after.ModTime().Equal(before.ModTime()) {
		t.Error("the old file has a new date")
	}
}

func TestABackupIsCopiedWhereItCannotBeLinked(t *testing.T) {
	fillDisk(t)
	spoil := func() error {
		drafts, _ := filepath.Glob("books/.sudokubook-*.tmp/0")
		// A link cannot be made where a file is already.
		return errors.Join(os.WriteFile(drafts[0]+".old", nil, 0o666), removeDraft("1"))
	}
	checkRefused(t, write(t, Disk{}, stream(spoil, "books/a.pdf", "books/c.pdf")), "books/c.pdf")
	checkUnchanged(t, Disk{})
}

func TestALongNameIsRefusedEarlyAndLate(t *testing.T) {
	fillDisk(t)
	long := strings.Repeat("x", 300)
	for _, path := range []string{long + ".pdf", "new/" + long + ".pdf", "new/" + long + "/c.pdf"} {
		turn := freeTurn(t, Disk{}, lockA)
		checkRefused(t, turn.Check([]string{path}), path)
		checkRefused(t, turn.Write(stream(succeed, "books/a.pdf", path)), path)
		turn.Release()
		checkUnchanged(t, Disk{})
	}
}

func TestABrokenLinkIsNoMissingFile(t *testing.T) {
	fillDisk(t)
	link(t, "books/gone.pdf", "file.pdf")
	link(t, "new/folder", "folder")
	link(t, "file.pdf", "chain.pdf")
	link(t, "loop.pdf", "loop.pdf")
	for _, path := range []string{"file.pdf", "chain.pdf", "loop.pdf", "folder/a/c.pdf", "folder/../c.pdf"} {
		if _, err := read(Disk{}, path); err == nil || errors.Is(err, fs.ErrNotExist) {
			t.Errorf("reading %s gives %v", path, err)
		}
		turn := freeTurn(t, Disk{}, lockA)
		checkRefused(t, turn.Check([]string{path}), path)
		checkRefused(t, turn.Write(stream(succeed, "books/a.pdf", path)), path)
		turn.Release()
	}
	for _, path := range []string{"file.pdf", "folder", "chain.pdf", "loop.pdf"} {
		if !isLink(path) || os.Remove(path) != nil {
			t.Errorf("%s is no longer a link", path)
		}
	}
	checkUnchanged(t, Disk{})
}

// The operating system is the judge: what is written at a path must be what it then reads there.
func TestPathsLeadWhereTheSystemTakesThem(t *testing.T) {
	fillDisk(t)
	link(t, "../books", "home/art")
	root, _ := os.Getwd()
	t.Chdir(root + "/home/art")
	for _, folder := range []string{"", "../", "../home/art/", root + "/home/art/", root + "/home/art/../"} {
		for _, name := range []string{"c.pdf", "../home/art/../c.pdf", "./../books/../c.pdf"} {
			if _, err := os.Stat(folder + strings.TrimSuffix(name, "c.pdf") + "."); err != nil {
				continue
			}
			if err := write(t, Disk{}, stream(succeed, Join(Disk{}, folder, name))); err != nil {
				t.Fatal(err)
			}
			if err := os.Remove(folder + name); err != nil {
				t.Errorf("%s was written elsewhere: %v", folder+name, err)
			}
		}
	}
}

func TestEveryPathToALockSharesItsTurn(t *testing.T) {
	fillDisk(t)
	link(t, "a.lock.json", lockB)
	link(t, "books", "shelf")
	first := freeTurn(t, Disk{}, lockA)
	defer first.Release()
	checkAllWait := func() {
		for _, lock := range []string{lockB, "shelf/a.lock.json", "shelf/../books/a.lock.json"} {
			ctx, cancel := context.WithCancel(t.Context())
			if _, err := (Disk{}).TakeTurn(ctx, lock, cancel); err == nil {
				t.Errorf("%s did not wait", lock)
			}
			cancel()
		}
	}
	checkAllWait()
	if err := first.Write(stream(succeed, lockA, "books/a.yaml")); err != nil {
		t.Fatal(err)
	}
	checkAllWait()
}

func TestNoTwoHaveTheTurnWhileItsFileComesAndGoes(t *testing.T) {
	fillDisk(t)
	var holders atomic.Int32
	var builds sync.WaitGroup
	for range 8 {
		builds.Go(func() {
			for range 2000 {
				turn := &diskTurn{lock: lockA}
				if !turn.take() {
					continue
				}
				if holders.Add(1) > 1 {
					t.Error("two builds have the turn")
				}
				time.Sleep(time.Microsecond)
				holders.Add(-1)
				turn.Release()
			}
		})
	}
	builds.Wait()
	checkUnchanged(t, Disk{})
}
