package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// The contract is what every store promises. Each clause starts from a store that holds startingFiles.
var contract = map[string]func(*testing.T, Store){
	"ReadsFiles":                readsFiles,
	"KnowsTwoPathsToOneFile":    knowsTwoPathsToOneFile,
	"WritesAndReplaces":         writesAndReplaces,
	"ShowsNothingBeforeTheEnd":  showsNothingBeforeTheEnd,
	"KeepsAllIfTheStreamFails":  keepsAllIfTheStreamFails,
	"KeepsAllIfAFileHasNoRoom":  keepsAllIfAFileHasNoRoom,
	"ChecksWithoutWriting":      checksWithoutWriting,
	"LetsOtherBooksGoOn":        letsOtherBooksGoOn,
	"MakesASecondBuildWait":     makesASecondBuildWait,
	"StopsWaitingWhenCancelled": stopsWaitingWhenCancelled,
}

var startingFiles = map[string]string{
	"books/a.yaml": "spec a",
	"books/b.yaml": "spec b",
	"books/a.pdf":  "old pages",
}

const (
	lockA = "books/a.lock.json"
	lockB = "books/b.lock.json"
)

func TestContractInMemory(t *testing.T) {
	for name, clause := range contract {
		t.Run(name, func(t *testing.T) { clause(t, NewMemory(startingFiles)) })
	}
}

func TestContractOnDisk(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("WebAssembly has no file locks")
	}
	for name, clause := range contract {
		t.Run(name, func(t *testing.T) {
			fillDisk(t)
			clause(t, Disk{})
		})
	}
}

func TestContractInAFolder(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("WebAssembly has no file locks")
	}
	for name, clause := range contract {
		t.Run(name, func(t *testing.T) {
			fillDisk(t)
			clause(t, openFolder(t, "."))
		})
	}
}

func openFolder(t *testing.T, path string) *Folder {
	t.Helper()
	folder, err := OpenFolder(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(folder.Close)
	return folder
}

// fillDisk goes to a new folder that holds startingFiles.
func fillDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, text := range startingFiles {
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666))
		if err != nil {
			t.Fatal(err)
		}
	}
}

func read(files Files, path string) (string, error) {
	file, err := files.Open(path)
	if err != nil {
		return "", err
	}
	data, err := io.ReadAll(file)
	return string(data), errors.Join(err, file.Close())
}

// contentsOf gives every file of a store, so that a temporary one that was left behind shows too.
func contentsOf(t *testing.T, s Store) map[string]string {
	t.Helper()
	contents := map[string]string{}
	if memory, inMemory := s.(*Memory); inMemory {
		for path, text := range memory.Contents() {
			contents[filepath.ToSlash(path)] = text
		}
		return contents
	}
	err := fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			contents[path], err = read(s, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func checkUnchanged(t *testing.T, s Store) {
	t.Helper()
	if got := contentsOf(t, s); !maps.Equal(got, startingFiles) {
		t.Errorf("the store holds %q", got)
	}
	if s.Kind("new") != Missing {
		t.Error("a new folder was left behind")
	}
}

// checkRefused checks for a failure that names the path.
func checkRefused(t *testing.T, err error, path string) {
	t.Helper()
	diagnostics, _ := errors.AsType[report.Diagnostics](err)
	failures := diagnostics.Only(report.Failure)
	if len(failures) != 1 || !strings.HasPrefix(failures[0].Message, path+" cannot be written") {
		t.Errorf("got %v, want a failure to write %s", err, path)
	}
}

// freeTurn takes a turn that no other build has.
func freeTurn(t *testing.T, s Store, lock string) Turn {
	t.Helper()
	turn, err := s.TakeTurn(t.Context(), lock, func() { t.Fatalf("%s had to wait", lock) })
	if err != nil {
		t.Fatal(err)
	}
	return turn
}

// write hands a stream to a turn of its own.
func write(t *testing.T, s Store, files iter.Seq2[File, error]) error {
	t.Helper()
	turn := freeTurn(t, s, lockA)
	defer turn.Release()
	return turn.Write(files)
}

// stream yields a file that reads "new" for each path. Then it calls atEnd, and yields its error if it has one.
func stream(atEnd func() error, paths ...string) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		for _, path := range paths {
			if !yield(File{Path: path, Data: []byte("new")}, nil) {
				return
			}
		}
		if err := atEnd(); err != nil {
			yield(File{}, err)
		}
	}
}

func succeed() error { return nil }

func readsFiles(t *testing.T, s Store) {
	if text, err := read(s, "books/../books/a.yaml"); text != "spec a" || err != nil {
		t.Errorf("a file reads %q, %v", text, err)
	}
	if _, err := read(s, "books/c.yaml"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	if _, err := read(s, "books"); err == nil || errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a folder gives %v", err)
	}
	for path, want := range map[string]Kind{"books/a.yaml": Regular, "books": Special, ".": Special, "book": Missing} {
		if got := s.Kind(path); got != want {
			t.Errorf("%s is of kind %d, want %d", path, got, want)
		}
	}
}

func knowsTwoPathsToOneFile(t *testing.T, s Store) {
	for _, pair := range []struct {
		a, b                string
		samePlace, sameFile bool
	}{
		{"books/a.yaml", "./books/../books/a.yaml", true, true},
		{"books/a.yaml", "books/b.yaml", false, false},
		{"new/c.pdf", "books/../new/c.pdf", true, false},
	} {
		samePlace := s.RealPath(pair.a) == s.RealPath(pair.b)
		sameFile := s.SameFile(pair.a, pair.b)
		if samePlace != pair.samePlace || sameFile != pair.sameFile {
			t.Errorf("got %v and %v, want %+v", samePlace, sameFile, pair)
		}
	}
}

func writesAndReplaces(t *testing.T, s Store) {
	if err := write(t, s, stream(succeed, "books/a.pdf", "books/../new/deep/c.pdf")); err != nil {
		t.Fatal(err)
	}
	want := maps.Clone(startingFiles)
	want["books/a.pdf"] = "new"
	want["new/deep/c.pdf"] = "new"
	if got := contentsOf(t, s); !maps.Equal(got, want) {
		t.Errorf("the store holds %q", got)
	}
	if s.Kind("new/deep") != Special {
		t.Error("the new folder is missing")
	}
}

func showsNothingBeforeTheEnd(t *testing.T, s Store) {
	look := func() error {
		if text, _ := read(s, "books/a.pdf"); text != "old pages" || s.Kind("books/c.pdf") != Missing {
			return errors.New("a file is in its place while more may come")
		}
		return nil
	}
	if err := write(t, s, stream(look, "books/a.pdf", "books/c.pdf")); err != nil {
		t.Error(err)
	}
}

func keepsAllIfTheStreamFails(t *testing.T, s Store) {
	cancel := func() error { return context.Canceled }
	err := write(t, s, stream(cancel, "books/a.pdf", "new/deep/c.pdf"))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the stream's error", err)
	}
	checkUnchanged(t, s)
}

func keepsAllIfAFileHasNoRoom(t *testing.T, s Store) {
	const belowAFile = "books/b.yaml/c.pdf"
	err := write(t, s, stream(succeed, "books/a.pdf", "new/c.pdf", belowAFile))
	checkRefused(t, err, belowAFile)
	checkUnchanged(t, s)
}

func checksWithoutWriting(t *testing.T, s Store) {
	turn := freeTurn(t, s, lockA)
	if err := turn.Check([]string{"books/a.pdf", "books/c.pdf", "new/deep/c.pdf"}); err != nil {
		t.Error(err)
	}
	for _, path := range []string{"books", "books/b.yaml/c.pdf"} {
		checkRefused(t, turn.Check([]string{"books/a.pdf", path}), path)
	}
	turn.Release()
	checkUnchanged(t, s)
}

func letsOtherBooksGoOn(t *testing.T, s Store) {
	first := freeTurn(t, s, lockA)
	defer first.Release()
	freeTurn(t, s, lockB).Release()
}

func makesASecondBuildWait(t *testing.T, s Store) {
	first := freeTurn(t, s, lockA)
	finishFirst := func() {
		if err := first.Write(stream(succeed, lockA)); err != nil {
			t.Error(err)
		}
		first.Release()
	}
	second, err := s.TakeTurn(t.Context(), lockA, func() { go finishFirst() })
	if err != nil {
		t.Fatal(err)
	}
	defer second.Release()
	if text, err := read(s, lockA); text != "new" {
		t.Errorf("the second build does not see the first one's lock: %v", err)
	}
}

func stopsWaitingWhenCancelled(t *testing.T, s Store) {
	first := freeTurn(t, s, lockA)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := s.TakeTurn(ctx, lockA, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
	first.Release()
	freeTurn(t, s, lockA).Release()
}
