package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Folder is the part of the disk below one folder, at which relative paths start. No path or link leads out of it.
// Its builds take turns with those of a [Disk].
type Folder struct{ system rooted }

// errOutside is no [fs.ErrNotExist], because a lock that is out of reach must not be taken for one that is missing.
var errOutside = errors.New("it lies outside the folder of books; keep all of a book's files inside that")

// OpenFolder makes the folder if it is missing. It must be closed.
func OpenFolder(path string) (*Folder, error) {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return nil, err
	}
	base, err := locate(path)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(base)
	if err != nil {
		return nil, err
	}
	return &Folder{rooted{root, base}}, nil
}

// Close lets go of the folder.
func (f *Folder) Close() { _ = f.system.root.Close() } // Nothing is lost if that fails.

// whole starts a relative path at the folder. It does not clean it, since ".." may follow a link.
func (r rooted) whole(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return r.base + separator + path
}

// local gives a place as the root takes it. For one on another drive, that is a path which the root refuses.
func (r rooted) local(place string) string {
	local, err := filepath.Rel(r.base, place)
	if err != nil {
		return place
	}
	return local
}

func (r rooted) locate(path string) (string, error) {
	// A path that is plainly outside is not even looked up, as that could reach a network drive.
	if plain := filepath.Clean(r.whole(path)); !filepath.IsLocal(r.local(plain)) {
		return plain, errOutside
	}
	place, broken := locate(r.whole(path))
	if !filepath.IsLocal(r.local(place)) {
		return place, errOutside
	}
	return place, broken
}

// Open implements [Files]. It opens only regular files, since a pipe would never end.
func (f *Folder) Open(path string) (io.ReadCloser, error) {
	info, err := f.stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is a folder or a device")
	}
	return f.open(path)
}

func (f *Folder) open(path string) (*os.File, error) {
	place, err := f.system.locate(path)
	if err != nil {
		return nil, err
	}
	return f.system.OpenFile(place, os.O_RDONLY, 0)
}

func (f *Folder) stat(path string) (fs.FileInfo, error) {
	place, err := f.system.locate(path)
	if err != nil {
		return nil, err
	}
	return f.system.Stat(place)
}

// Kind implements [Files].
func (f *Folder) Kind(path string) Kind { return kindOf(f.stat(path)) }

// List implements [Files].
func (f *Folder) List(folder string) []string {
	if info, err := f.stat(folder); err != nil || !info.IsDir() {
		return nil
	}
	file, err := f.open(folder)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	names, _ := file.Readdirnames(0)
	slices.Sort(names)
	return names
}

// Clean implements [Files].
func (f *Folder) Clean(path string) string {
	if dotsFollowLinks && leavesALink(f.system.whole(path)) {
		return path
	}
	return filepath.Clean(path)
}

// RealPath implements [Files].
func (f *Folder) RealPath(path string) string {
	place, _ := f.system.locate(path) // It is refused when it is read or written.
	return place
}

// SameFile implements [Files].
func (f *Folder) SameFile(a, b string) bool {
	first, firstErr := f.stat(a)
	second, secondErr := f.stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// TakeTurn implements [Store].
func (f *Folder) TakeTurn(ctx context.Context, lock string, waiting func()) (Turn, error) {
	place, err := f.system.locate(lock)
	if errors.Is(err, errOutside) {
		return nil, cannotWrite(lock, err)
	}
	// The library that locks the turn's file opens it by itself, and would follow a link.
	if turnFile := turnFileBeside(place); isLink(turnFile) {
		return nil, failure("%s is a link; remove it", f.system.local(turnFile))
	}
	return takeTurn(ctx, f.system, place, waiting)
}
