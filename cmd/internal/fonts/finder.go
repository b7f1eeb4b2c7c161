// Package fonts finds font files: those that are installed on the computer, and those that belong with a user's file.
//
// A [Finder] gives an installed family by its name, and the families that have a character:
//
//	finder := fonts.NewFinder(store.Disk{}, fonts.SystemFolders, read)
//	family, err := finder.Family("Noto Sans")
//	for family := range finder.WithCharacter('অ') { ... }
//
// [Relatives] lists the bold and italic beside a file. The package only chooses files. The layout chooses among
// their faces, and judges whether they may be embedded.
package fonts

import (
	"fmt"
	"iter"
	"slices"
	"sync"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/layout/book"
)

// Finder knows the fonts in some folders. It looks at none until it is first asked, and keeps no cache on disk.
// Its methods are safe for concurrent use.
type Finder struct {
	files    store.Files
	read     ReadFunc
	families func() []*family // the best for a missing character first

	mutex    sync.Mutex
	contents map[string][]byte // of the files that have been read, by path
}

// ReadFunc reads a whole font file, unless it is too large.
type ReadFunc func(files store.Files, path string) ([]byte, error)

// NewFinder returns a finder for the fonts in some folders and in the folders below them.
func NewFinder(files store.Files, folders func() []string, read ReadFunc) *Finder {
	scan := func() []*family { return groupFamilies(files, scanFolders(files, folders())) }
	return &Finder{files: files, read: read, families: sync.OnceValue(scan), contents: map[string][]byte{}}
}

// UnknownError says that no installed family has a name.
type UnknownError struct {
	Name    string
	Nearest string // a family that the name may be a slip for, or empty
}

func (e *UnknownError) Error() string { return fmt.Sprintf("no installed font is called %q", e.Name) }

// Family gives the family of a name, in any letter case and spacing. If there is none, the error is an [UnknownError].
func (f *Finder) Family(name string) (book.Family, error) {
	wanted := fold(name)
	var inMenu []face
	var folded []string
	spelling := map[string]string{}
	for _, candidate := range f.families() {
		if fold(candidate.name) == wanted {
			return f.load(candidate.faces)
		}
		for _, member := range candidate.faces {
			if fold(member.menuName) == wanted {
				inMenu = append(inMenu, member)
			}
			for _, known := range []string{member.family, member.menuName} {
				folded = append(folded, fold(known))
				spelling[fold(known)] = known
			}
		}
	}
	if inMenu != nil {
		return f.load(inMenu)
	}
	slices.Sort(folded)
	nearest := report.Nearest(wanted, slices.Compact(folded))
	return book.Family{}, &UnknownError{Name: name, Nearest: spelling[nearest]}
}

// WithCharacter gives the families whose regular face has a character, plain ones first and always in one order.
// A family's files are read only when its turn comes, and it is left out if they cannot be.
func (f *Finder) WithCharacter(char rune) iter.Seq[book.Family] {
	return func(yield func(book.Family) bool) {
		for _, candidate := range f.families() {
			if !candidate.has(char) {
				continue
			}
			loaded, err := f.load(candidate.faces)
			if err == nil && !yield(loaded) {
				return
			}
		}
	}
}

// load reads those files of a family that a book needs, the regular one first. Only that one must be readable.
func (f *Finder) load(faces []face) (book.Family, error) {
	needed := neededFaces(faces, normalWidth)
	loaded := book.Family{Name: needed[0].family}
	for i, path := range pathsOf(needed) {
		data, err := f.content(path)
		switch {
		case err == nil:
			loaded.Files = append(loaded.Files, data)
		case i == 0:
			return book.Family{}, fmt.Errorf("%s cannot be read: %w", path, err)
		}
	}
	return loaded, nil
}

// content reads a file once, though a collection serves several families.
func (f *Finder) content(path string) ([]byte, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if data, known := f.contents[path]; known {
		return data, nil
	}
	data, err := f.read(f.files, path)
	if err == nil {
		f.contents[path] = data
	}
	return data, err
}
