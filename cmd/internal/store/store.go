// Package store is where a build finds its files and leaves its results: on [Disk], in one [Folder] of it,
// or in [Memory].
//
// Code that only reads is handed [Files]. A build that writes takes a [Turn] at its lock before it reads
// anything, so that two builds do not lose each other's puzzles, and hands the turn all its files in one stream:
//
//	turn, err := store.Disk{}.TakeTurn(ctx, "book.lock.json", func() { fmt.Println("waiting") })
//	...
//	defer turn.Release()
//	err = turn.Write(files)
//
// Only this package knows how links are followed, how turns are taken and how a failed write is undone.
package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// Files is a file system to read from. Unlike those of fs.FS, its paths are the operating system's: they may be
// absolute, or start with "..". Its methods are safe for concurrent use.
type Files interface {
	// Open opens a file for reading. Where there is none, the error is fs.ErrNotExist.
	Open(path string) (io.ReadCloser, error)
	// Kind says what is at a path.
	Kind(path string) Kind
	// List gives the names in a folder, sorted, or none if it cannot be read. An empty path is the working folder.
	List(folder string) []string
	// Clean shortens a path as filepath.Clean does, unless it would then lead elsewhere, as "link/.." does.
	Clean(path string) string
	// RealPath gives one spelling for all the paths that lead to a place, whether or not a file is there yet.
	RealPath(path string) string
	// SameFile reports whether both paths lead to one file that exists.
	SameFile(a, b string) bool
}

// Join finds a path that is relative to a folder, unless it is absolute. The folder is empty, or ends in a
// separator, as filepath.Split gives it. filepath.Dir and filepath.Join would take ".." out of a link wrongly.
func Join(files Files, folder, path string) string {
	path = filepath.FromSlash(path)
	if filepath.IsAbs(path) {
		return path
	}
	return files.Clean(folder + path)
}

// Kind is what a path leads to.
type Kind int

// The kinds.
const (
	Missing Kind = iota // or out of reach
	Regular
	Special // a folder or a device
)

// Store is a file system that builds can write to.
type Store interface {
	Files
	// TakeTurn returns when no other build has a turn at the lock, by whatever path, or with the context's error.
	// The lock need not exist. If it has to wait, it first calls waiting.
	TakeTurn(ctx context.Context, lock string, waiting func()) (Turn, error)
}

// Turn is one build's right to write.
type Turn interface {
	// Check finds out, before the work is done, what would stop these paths from being written. It changes nothing.
	Check(paths []string) error
	// Write replaces no file until the stream has ended without an error, and then each one whole, in the
	// stream's order. It makes the folders that are missing. If it fails, all files and folders are as they were.
	Write(files iter.Seq2[File, error]) error
	// Release ends the turn. It is called once.
	Release()
}

// File is what to write at a path.
type File struct {
	Path string
	Data []byte

	First bool // It is put in place before the others, wherever it stands in the stream.
}

func failure(format string, values ...any) report.Diagnostics {
	return report.Diagnostics{report.New(report.Failure, "", report.Place{}, format, values...)}
}

func cannotWrite(path string, err error) report.Diagnostics {
	return failure("%s cannot be written: %s%s", path, report.Cause(err), remedyFor(err))
}

func remedyFor(err error) string {
	_, isBrokenLink := errors.AsType[brokenLinkError](err)
	switch {
	case isBrokenLink, errors.Is(err, errOutside):
		return "" // The error has its own.
	case errors.Is(err, syscall.ENAMETOOLONG):
		return "; give it a shorter name"
	case errors.Is(err, syscall.ENOTDIR):
		return "; a file has the name of one of its folders, so choose another folder"
	case errors.Is(err, syscall.ENOSPC):
		return "; make room on the drive, and build again"
	case errors.Is(err, fs.ErrPermission), runtime.GOOS == "windows":
		return "; close it if a viewer has it open, or choose a place where you may write"
	default:
		return ""
	}
}
