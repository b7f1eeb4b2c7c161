package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// A write has three steps. Each file is finished in a hidden work folder beside its place. Then each file that is
// to be replaced gets a backup there. Only then are the new files renamed into their places; if one rename fails,
// the backups are renamed back.

// workFolder names the hidden folder inside a folder. The name is the same on every run of one book by one user,
// so a build clears what a killed one left.
func (t *diskTurn) workFolder(folder string) string {
	return filepath.Join(folder, fmt.Sprintf(".sudokubook-%s-%d.tmp", tagOf(t.lock), os.Getuid()))
}

func (t *diskTurn) makeEmptyFolder(path string) error {
	if err := t.RemoveAll(path); err != nil {
		return err
	}
	return t.MkdirAll(path, 0o777)
}

// replacement is one file on its way to its place.
type replacement struct {
	path   string // as the user knows it
	place  string
	draft  string
	backup string // empty if no file was at the place
}

// diskWrite is the state of one call of Write.
type diskWrite struct {
	turn        *diskTurn
	files       []*replacement
	workFolders map[string]bool
	newFolders  []string // outermost first
}

func (t *diskTurn) Write(files iter.Seq2[File, error]) error {
	w := &diskWrite{turn: t, workFolders: map[string]bool{}}
	defer w.clear()
	for file, err := range files {
		if err != nil {
			return err
		}
		if err := w.draft(file); err != nil {
			return cannotWrite(file.Path, err)
		}
	}
	for _, file := range w.files {
		if err := t.backUp(file); err != nil {
			return cannotWrite(file.path, err)
		}
	}
	for i, file := range w.files {
		if err := t.Rename(file.draft, file.place); err != nil {
			return slices.Concat(cannotWrite(file.path, err), t.undo(w.files[:i]))
		}
	}
	return nil
}

// draft writes a file into the work folder beside its place.
func (w *diskWrite) draft(file File) error {
	place, broken := w.turn.locate(file.Path)
	if broken != nil {
		return broken
	}
	work := w.turn.workFolder(filepath.Dir(place))
	if !w.workFolders[work] {
		w.workFolders[work] = true
		w.newFolders = append(w.newFolders, w.turn.missingFolders(place)...)
		if err := w.turn.makeEmptyFolder(work); err != nil {
			return err
		}
	}
	draft := filepath.Join(work, fmt.Sprint(len(w.files)))
	at := len(w.files)
	if file.First {
		at = 0
	}
	w.files = slices.Insert(w.files, at, &replacement{path: file.Path, place: place, draft: draft})
	return w.turn.writeLike(place, draft, bytes.NewReader(file.Data))
}

// writeLike writes a file with the permissions of its model, if that exists.
func (t *diskTurn) writeLike(model, path string, content io.Reader) error {
	file, err := t.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return err
	}
	if old, err := t.Stat(model); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // Not every file system has permissions.
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Sync(), file.Close())
}

// backUp keeps the file that is at the place. It stays there too, so that a build that is killed leaves no gap.
func (t *diskTurn) backUp(r *replacement) error {
	old, err := t.Stat(r.place)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	r.backup = r.draft + ".old"
	if t.Link(r.place, r.backup) == nil {
		return nil
	}
	// Memory sticks and some network drives have no hard links.
	return t.copyFile(r.place, r.backup, old.ModTime())
}

func (t *diskTurn) copyFile(from, to string, modified time.Time) error {
	source, err := t.OpenFile(from, os.O_RDONLY, 0)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	if err := t.writeLike(from, to, source); err != nil {
		return err
	}
	_ = t.Chtimes(to, modified, modified) // The content matters more than its date.
	return nil
}

// undo takes back some replacements, the last first. It stops at one that cannot be taken back, so that the lock,
// which came first, still has the puzzles of every file.
func (t *diskTurn) undo(done []*replacement) report.Diagnostics {
	for _, file := range slices.Backward(done) {
		if err := t.restore(file); err != nil {
			return failure("%s and the files before it are new, and the old ones could not be put back: %s; "+
				"build again to bring all files into line", file.path, report.Cause(err))
		}
	}
	return nil
}

func (t *diskTurn) restore(r *replacement) error {
	if r.backup == "" {
		return t.Remove(r.place)
	}
	return t.Rename(r.backup, r.place)
}

// clear removes the work folders, and the new folders that stayed empty.
func (w *diskWrite) clear() {
	// A killed build may have left one beside a lock that this build did not change.
	_ = w.turn.RemoveAll(w.turn.workFolder(filepath.Dir(w.turn.lock)))
	for work := range w.workFolders {
		_ = w.turn.RemoveAll(work)
	}
	for _, folder := range slices.Backward(w.newFolders) {
		_ = w.turn.Remove(folder) // It fails for just those that must stay.
	}
}
