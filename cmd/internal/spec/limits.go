package spec

import (
	"fmt"
	"io"
	"io/fs"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

const megabyte = 1 << 20

// Limit is the size up to which one kind of input is read. Each is above what people bring, and low enough for a
// build to fit in 1 GB of memory. docs/spec.md lists them.
type Limit struct {
	megabytes int64
	remedy    string
}

// The limits.
var (
	SpecLimit    = Limit{1, "check that it is the right file, as a spec has only a few lines"}
	phrasesLimit = Limit{1, "check that it is the right file, as a language has only a few hundred lines"}
	textLimit    = Limit{1, "shorten it, and keep its pictures in files of their own"}
	FontLimit    = Limit{40, "choose a smaller font, such as one made for a single language"}
	RosterLimit  = Limit{5, "save just the class's rows, with the columns for name, level and size"}
	PictureLimit = Limit{100, "save it as a JPEG, or with fewer pixels"}
	PuzzlesLimit = Limit{200, "split it into smaller files"}
)

// mostTextMegabytes is the limit on a book's Markdown texts together.
const mostTextMegabytes = 2

// Check fails for a size in bytes that is beyond the limit.
func (l Limit) Check(size int64) error {
	if size > l.megabytes*megabyte {
		return fmt.Errorf("it is larger than the limit of %d MB; %s", l.megabytes, l.remedy)
	}
	return nil
}

// ReadAll reads to the end. A file that is too large is refused unread, and a pipe or a device at the limit.
func (l Limit) ReadAll(r io.Reader) ([]byte, error) {
	if err := l.Check(knownSize(r)); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(r, l.megabytes*megabyte+1))
	if err != nil {
		return nil, err
	}
	if err := l.Check(int64(len(data))); err != nil {
		return nil, err
	}
	return data, nil
}

// knownSize is 0 for anything but a regular file on a disk.
func knownSize(r io.Reader) int64 {
	file, isFile := r.(fs.File)
	if !isFile {
		return 0
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	return info.Size()
}

// Read reads a file. Its error is worded to follow "NAME cannot be read: ".
func (l Limit) Read(files store.Files, path string) ([]byte, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, readError{err}
	}
	defer func() { _ = file.Close() }()
	data, err := l.ReadAll(file)
	if err != nil {
		return nil, readError{err}
	}
	return data, nil
}

// readError leaves the path and the system call out of an error's text.
type readError struct{ cause error }

func (e readError) Error() string { return report.Cause(e.cause) }

func (e readError) Unwrap() error { return e.cause }
