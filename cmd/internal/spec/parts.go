package spec

import (
	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/layout/book"
)

// mostPages is more than any printer binds.
const mostPages = 2000

var (
	picturePart = inside(path, func(p *Part) *Path { return &p.Picture }).then(asPart(book.Picture))
	notesPart   = inside(whole(1, mostPages), func(p *Part) *int { return &p.Pages }).then(asPart(book.Notes))
)

func asPart(name book.PartName) func(*walker, *yaml.Node, string, *Part) {
	return func(_ *walker, _ *yaml.Node, _ string, p *Part) { p.Name = name }
}

// IsListedByFile reports whether a part cannot be listed by its name alone.
func IsListedByFile(name book.PartName) bool { return name == book.Text || name == book.Picture }

// mayRepeat reports whether a book can have a part more than once.
func mayRepeat(name book.PartName) bool {
	return IsListedByFile(name) || name == book.Notes || name == book.Blank
}

// checkOnePart refuses an entry with several keys, of which all but the last would be lost.
func checkOnePart(w *walker, n *yaml.Node, key string, _ *Part) {
	given := 0
	for _, name := range []string{"text", "picture", "notes"} {
		if w.spec.Gives(key + "." + name) {
			given++
		}
	}
	if given > 1 {
		w.refuse(n, key, "this entry names %d parts; give each its own, as in [{text: intro.md}, {notes: 2}]", given)
	}
}

// checkPageCount refuses what has a number of puzzles of its own.
func (c checker) checkPageCount() {
	if c.PageCount == 0 {
		return
	}
	if c.Gives("editions") {
		c.log.Refuse("page_count", "page_count is for one book; remove it, or remove editions")
	}
	for _, set := range c.Sets {
		if set.File.Name != "" {
			c.log.Refuse(set.File.Key, "page_count chooses how many puzzles to make, and a file has its own; "+
				"remove page_count, and make up the pages with a part such as {notes: 4}")
		}
	}
}
