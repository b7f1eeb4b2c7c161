package store

import (
	"io/fs"
	"os"
	"time"
)

// system is how a turn reaches the disk: anywhere, or only inside a [Folder]. Apart from locate, its methods are
// those of package os, and take the places that locate gives.
type system interface {
	// locate gives the absolute path, free of links, of the place that a path leads to. With an error, nothing may
	// be read or written there.
	locate(path string) (string, error)

	OpenFile(place string, flag int, mode fs.FileMode) (*os.File, error)
	Stat(place string) (fs.FileInfo, error)
	Lstat(place string) (fs.FileInfo, error)
	MkdirAll(place string, mode fs.FileMode) error
	Remove(place string) error
	RemoveAll(place string) error
	Rename(from, to string) error
	Link(from, to string) error
	Chtimes(place string, read, modified time.Time) error
}

// wholeDisk is the system of a [Disk].
type wholeDisk struct{}

func (wholeDisk) locate(path string) (string, error) { return locate(path) }

func (wholeDisk) OpenFile(place string, flag int, mode fs.FileMode) (*os.File, error) {
	return os.OpenFile(place, flag, mode)
}

func (wholeDisk) Stat(place string) (fs.FileInfo, error)        { return os.Stat(place) }
func (wholeDisk) Lstat(place string) (fs.FileInfo, error)       { return os.Lstat(place) }
func (wholeDisk) MkdirAll(place string, mode fs.FileMode) error { return os.MkdirAll(place, mode) }
func (wholeDisk) Remove(place string) error                     { return os.Remove(place) }
func (wholeDisk) RemoveAll(place string) error                  { return os.RemoveAll(place) }
func (wholeDisk) Rename(from, to string) error                  { return os.Rename(from, to) }
func (wholeDisk) Link(from, to string) error                    { return os.Link(from, to) }

func (wholeDisk) Chtimes(place string, read, modified time.Time) error {
	return os.Chtimes(place, read, modified)
}

// rooted is the system of a [Folder]. Its os.Root refuses a way out even if a link is made after locate has looked.
type rooted struct {
	root *os.Root
	base string // the folder's place
}

func (r rooted) OpenFile(place string, flag int, mode fs.FileMode) (*os.File, error) {
	return r.root.OpenFile(r.local(place), flag, mode)
}

func (r rooted) Stat(place string) (fs.FileInfo, error)  { return r.root.Stat(r.local(place)) }
func (r rooted) Lstat(place string) (fs.FileInfo, error) { return r.root.Lstat(r.local(place)) }
func (r rooted) Remove(place string) error               { return r.root.Remove(r.local(place)) }
func (r rooted) RemoveAll(place string) error            { return r.root.RemoveAll(r.local(place)) }
func (r rooted) Rename(from, to string) error            { return r.root.Rename(r.local(from), r.local(to)) }
func (r rooted) Link(from, to string) error              { return r.root.Link(r.local(from), r.local(to)) }

func (r rooted) MkdirAll(place string, mode fs.FileMode) error {
	return r.root.MkdirAll(r.local(place), mode)
}

func (r rooted) Chtimes(place string, read, modified time.Time) error {
	return r.root.Chtimes(r.local(place), read, modified)
}
