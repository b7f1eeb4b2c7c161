package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"sync"
)

var (
	errIsFolder  = errors.New("is a directory")
	errNotFolder = errors.New("not a directory")
)

// Memory is a store that touches no disk, for tests and for a browser. It has no links, and a folder exists
// where a file is in it.
type Memory struct {
	mutex sync.Mutex
	tree  tree
	turns map[string]chan struct{} // by lock; each holds a value while a build has the turn
}

// NewMemory returns a store that holds these files, by path.
func NewMemory(files map[string]string) *Memory {
	m := &Memory{
		tree:  tree{files: map[string][]byte{}, folders: map[string]bool{".": true}},
		turns: map[string]chan struct{}{},
	}
	for path, text := range files {
		m.tree.put(path, []byte(text))
	}
	return m
}

// Contents returns every file that the store holds, by path.
func (m *Memory) Contents() map[string]string {
	contents := map[string]string{}
	for path, data := range m.current().files {
		contents[path] = string(data)
	}
	return contents
}

// current returns the files as they are. A write swaps in a new tree, so this one never changes.
func (m *Memory) current() tree {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.tree
}

// Open implements [Files].
func (m *Memory) Open(path string) (io.ReadCloser, error) {
	now := m.current()
	switch now.kind(path) {
	case Missing:
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	case Special:
		return nil, &fs.PathError{Op: "open", Path: path, Err: errIsFolder}
	default:
		return io.NopCloser(bytes.NewReader(now.files[filepath.Clean(path)])), nil
	}
}

// Kind implements [Files].
func (m *Memory) Kind(path string) Kind { return m.current().kind(path) }

// List implements [Files].
func (m *Memory) List(folder string) (names []string) {
	now := m.current()
	folder = filepath.Clean(folder)
	for _, path := range slices.AppendSeq(slices.Collect(maps.Keys(now.files)), maps.Keys(now.folders)) {
		if path != folder && filepath.Dir(path) == folder {
			names = append(names, filepath.Base(path))
		}
	}
	slices.Sort(names)
	return names
}

// Clean implements [Files].
func (m *Memory) Clean(path string) string { return filepath.Clean(path) }

// RealPath implements [Files].
func (m *Memory) RealPath(path string) string { return filepath.Clean(path) }

// SameFile implements [Files].
func (m *Memory) SameFile(a, b string) bool {
	return m.RealPath(a) == m.RealPath(b) && m.Kind(a) != Missing
}

// TakeTurn implements [Store].
func (m *Memory) TakeTurn(ctx context.Context, lock string, waiting func()) (Turn, error) {
	turn := memoryTurn{store: m, held: m.turnAt(m.RealPath(lock))}
	select {
	case turn.held <- struct{}{}:
		return turn, nil
	default:
		waiting()
	}
	select {
	case turn.held <- struct{}{}:
		return turn, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (m *Memory) turnAt(lock string) chan struct{} {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.turns[lock] == nil {
		m.turns[lock] = make(chan struct{}, 1)
	}
	return m.turns[lock]
}

type memoryTurn struct {
	store *Memory
	held  chan struct{}
}

func (t memoryTurn) Release() { <-t.held }

func (t memoryTurn) Check(paths []string) error { return t.store.CheckRoom(paths) }

// CheckRoom fails if one of the paths is a folder, or lies below a file.
func (m *Memory) CheckRoom(paths []string) error {
	now := m.current()
	for _, path := range paths {
		if err := now.checkRoom(path); err != nil {
			return err
		}
	}
	return nil
}

func (t memoryTurn) Write(files iter.Seq2[File, error]) error {
	var all []File
	for file, err := range files {
		if err != nil {
			return err
		}
		all = append(all, File{Path: file.Path, Data: bytes.Clone(file.Data)})
	}
	t.store.mutex.Lock()
	defer t.store.mutex.Unlock()
	next := tree{files: maps.Clone(t.store.tree.files), folders: maps.Clone(t.store.tree.folders)}
	for _, file := range all {
		if err := next.checkRoom(file.Path); err != nil {
			return err
		}
		next.put(file.Path, file.Data)
	}
	t.store.tree = next
	return nil
}

// tree holds files and the folders above them, by their clean paths.
type tree struct {
	files   map[string][]byte
	folders map[string]bool
}

func (t tree) kind(path string) Kind {
	path = filepath.Clean(path)
	if _, found := t.files[path]; found {
		return Regular
	}
	if t.folders[path] {
		return Special
	}
	return Missing
}

func (t tree) put(path string, data []byte) {
	t.files[filepath.Clean(path)] = data
	for _, folder := range FoldersAbove(path) {
		t.folders[folder] = true
	}
}

// checkRoom fails where a disk would: at a folder, and below a file.
func (t tree) checkRoom(path string) error {
	if t.kind(path) == Special {
		return cannotWrite(path, errIsFolder)
	}
	for _, folder := range FoldersAbove(path) {
		if t.kind(folder) == Regular {
			return cannotWrite(path, errNotFolder)
		}
	}
	return nil
}

// FoldersAbove lists the folders of a clean path, innermost first.
func FoldersAbove(path string) (folders []string) {
	for folder := filepath.Dir(path); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		folders = append(folders, folder)
	}
	return folders
}
