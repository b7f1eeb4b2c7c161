package store

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Disk is the operating system's file system. Relative paths start at the working folder.
type Disk struct{}

// Open implements [Files].
func (Disk) Open(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err == nil {
		return file, nil
	}
	if _, broken := locate(path); broken != nil && errors.Is(err, fs.ErrNotExist) {
		return nil, broken
	}
	return nil, err
}

// Kind implements [Files].
func (Disk) Kind(path string) Kind { return kindOf(os.Stat(path)) }

func kindOf(info fs.FileInfo, err error) Kind {
	switch {
	case err != nil:
		return Missing
	case info.Mode().IsRegular():
		return Regular
	default:
		return Special
	}
}

// List implements [Files].
func (Disk) List(folder string) (names []string) {
	entries, _ := os.ReadDir(cmp.Or(folder, "."))
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// Clean implements [Files].
func (Disk) Clean(path string) string {
	if dotsFollowLinks && leavesALink(path) {
		return path
	}
	return filepath.Clean(path)
}

// RealPath implements [Files].
func (Disk) RealPath(path string) string {
	place, _ := locate(path) // A broken link is refused when it is read or written.
	return place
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
