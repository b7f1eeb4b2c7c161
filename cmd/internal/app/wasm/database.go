//go:build js && webcore

package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"path/filepath"
	"syscall/js"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// database is a [store.Store] on the browser's IndexedDB, which templates/app/web/database.js reads and writes.
// Each question to that takes a trip through the event loop, so it keeps what it has learnt until the revision changes.
type database struct {
	*store.Memory // has an empty file at each path

	revision int
	contents map[string][]byte // of the small files that have been read
	ownTurns *store.Memory     // A page that is not served by HTTPS has no Web Locks, and only these.
}

func newDatabase() *database {
	return &database{Memory: store.NewMemory(nil), revision: -1, ownTurns: store.NewMemory(nil)}
}

// refresh catches up with what any tab has written.
func (d *database) refresh() error {
	listing, err := ask("list", d.revision)
	if err != nil || listing.Get("revision").Int() <= d.revision {
		return err
	}
	files := map[string]string{}
	paths := listing.Get("paths")
	for i := range paths.Length() {
		files[paths.Index(i).String()] = ""
	}
	d.Memory = store.NewMemory(files)
	d.revision = listing.Get("revision").Int()
	d.contents = map[string][]byte{}
	return nil
}

// Open implements [store.Files].
func (d *database) Open(path string) (io.ReadCloser, error) {
	if d.Kind(path) != store.Regular {
		return d.Memory.Open(path)
	}
	data, err := d.read(d.Clean(path))
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return io.NopCloser(bytes.NewReader(data)), nil
}

func (d *database) read(path string) ([]byte, error) {
	const mostKept = 2_000_000
	contents := d.contents // A refresh during the wait must not be handed what is older.
	if data, isKept := contents[path]; isKept {
		return data, nil
	}
	array, err := ask("read", path)
	if err != nil {
		return nil, err
	}
	if array.IsUndefined() {
		return nil, fs.ErrNotExist
	}
	data := bytesFrom(array)
	if len(data) <= mostKept {
		contents[path] = data
	}
	return data, nil
}

// change writes and removes files in one transaction. Each is a path and its bytes, or a path alone.
func (d *database) change(entries []any) error {
	if _, err := ask("change", entries); err != nil {
		return err
	}
	return d.refresh()
}

func (d *database) remove(paths []string) error {
	var entries []any
	for _, path := range paths {
		entries = append(entries, []any{path})
	}
	return d.change(entries)
}

// TakeTurn implements [store.Store].
func (d *database) TakeTurn(ctx context.Context, lock string, waiting func()) (store.Turn, error) {
	own, err := d.ownTurns.TakeTurn(ctx, lock, waiting)
	if err != nil {
		return nil, err
	}
	release, err := takeWebLock(ctx, d.RealPath(lock), waiting)
	if err != nil {
		own.Release()
		return nil, err
	}
	taken := turn{d, own, release}
	if err := d.refresh(); err != nil {
		taken.Release()
		return nil, err
	}
	return taken, nil
}

// takeWebLock returns the function that releases the lock. So does the browser, if the tab is closed.
func takeWebLock(ctx context.Context, name string, waiting func()) (release js.Value, err error) {
	release, err = ask("lock", name, map[string]any{"ifAvailable": true})
	if err != nil || release.Truthy() {
		return release, err
	}
	waiting()
	controller := js.Global().Get("AbortController").New()
	stop := context.AfterFunc(ctx, func() { controller.Call("abort") })
	defer stop()
	release, err = ask("lock", name, map[string]any{"signal": controller.Get("signal")})
	if err != nil && ctx.Err() != nil {
		return release, ctx.Err()
	}
	return release, err
}

type turn struct {
	books   *database
	own     store.Turn
	release js.Value
}

func (t turn) Release() {
	t.release.Invoke()
	t.own.Release()
}

func (t turn) Check(paths []string) error {
	for _, path := range paths {
		if !filepath.IsLocal(path) {
			return fmt.Errorf("%s cannot be written: it is outside the folder of books; give just its name", path)
		}
	}
	return t.books.CheckRoom(paths)
}

func (t turn) Write(files iter.Seq2[store.File, error]) error {
	var paths []string
	var entries []any
	for file, err := range files {
		if err != nil {
			return err
		}
		paths = append(paths, file.Path)
		entries = append(entries, []any{t.books.Clean(file.Path), arrayOf(file.Data)})
	}
	if err := t.Check(paths); err != nil {
		return err
	}
	return t.books.change(entries)
}
