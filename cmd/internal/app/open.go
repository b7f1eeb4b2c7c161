package app

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
)

// This file keeps what the app remembers of a book between calls. All of it can be made again from the store.

// mostOpen is how many books keep their previews. A large one takes tens of megabytes.
const mostOpen = 6

// openBooks has the books that were used last.
type openBooks struct {
	mutex sync.Mutex
	books []*openBook     // the latest last
	seeds map[path]uint64 // that were drawn for books without one
}

type openBook struct {
	path path

	planning sync.Mutex // is held while the book is planned, so that each plan takes over from the one before
	planned  atomic.Pointer[planned]
	task     atomic.Pointer[task] // of a build that is running
}

// planned is the outcome of one planning.
type planned struct {
	inputs []string
	result planResult

	// preview is the last one that could be made. It is of an earlier spec where the result has errors, and stays
	// on show while the user mends those.
	preview *build.Preview
}

func (o *openBooks) book(p path) *openBook {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	found := &openBook{path: p}
	if at := slices.IndexFunc(o.books, func(b *openBook) bool { return b.path == p }); at >= 0 {
		found = o.books[at]
		o.books = slices.Delete(o.books, at, at+1)
	}
	o.books = append(o.books, found)
	if oldest := o.books[0]; len(o.books) > mostOpen && oldest.task.Load() == nil {
		oldest.current().stop()
		o.books = slices.Delete(o.books, 0, 1)
	}
	return found
}

// seedOf draws a book's seed once, so that its build has the puzzles of its preview.
func (o *openBooks) seedOf(p path, draw func() uint64) uint64 {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.seeds == nil {
		o.seeds = map[path]uint64{}
	}
	if _, isDrawn := o.seeds[p]; !isDrawn {
		o.seeds[p] = draw()
	}
	return o.seeds[p]
}

func (o *openBooks) closeAll() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for _, b := range o.books {
		b.current().stop()
	}
}

func (b *openBook) current() *planned {
	if current := b.planned.Load(); current != nil {
		return current
	}
	return &planned{}
}

func (p *planned) stop() {
	if p.preview != nil {
		p.preview.Stop()
	}
}
