// Package store is where a build finds its files and leaves its results: on [Disk], or in [Memory].
//
// Code that only reads is handed [Files]. A build that writes takes a [Turn] before it reads its lock, so that
// two builds of a book do not lose each other's puzzles, and hands the turn all its files in one stream:
//
//	turn, err := store.Disk{}.TakeTurn(ctx, book, func() { fmt.Println("waiting") })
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
	"runtime"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// Files is a file system to read from. Unlike those of fs.FS, its paths are the operating system's: they may be
// absolute, or start with "..". Its methods are safe for concurrent use.
type Files interface {
	// Open opens a file for reading. Where there is none, the error is fs.ErrNotExist.
	Open(path string) (io.ReadCloser, error)
	// Kind says what is at a path.
	Kind(path string) Kind
	// RealPath gives one spelling for all the paths that lead to a place, whether or not a file is there yet.
	RealPath(path string) string
	// SameFile reports whether both paths lead to one file that exists.
	SameFile(a, b string) bool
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
	// TakeTurn returns when no other build of the book has a turn, or with the context's error.
	// If it has to wait, it first calls waiting.
	TakeTurn(ctx context.Context, book Book, waiting func()) (Turn, error)
}

// Book tells the builds that must take turns from those that need not.
type Book struct {
	Spec, Lock string // paths
}

// Turn is one build's right to write.
type Turn interface {
	// Check finds out, before the work is done, what would stop these paths from being written. It changes nothing.
	Check(paths []string) error
	// Write replaces no file until the stream has ended without an error, and then each one whole, in the
	// stream's order. It makes the folders that are missing, and leaves none of them if the stream fails.
	Write(files iter.Seq2[File, error]) error
	// Release ends the turn. It is called once.
	Release()
}

// File is what to write at a path.
type File struct {
	Path string
	Data []byte
}

func cannotWrite(path string, err error) error {
	remedy := ""
	if errors.Is(err, fs.ErrPermission) || runtime.GOOS == "windows" {
		remedy = "; close it if a viewer has it open, or choose a place where you may write"
	}
	return report.Fail("%s cannot be written: %s%s", path, report.Cause(err), remedy)
}
