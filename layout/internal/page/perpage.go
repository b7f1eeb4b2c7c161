package page

import (
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
)

// PerPage lists the numbers of grids that a page can take.
var PerPage = []int{1, 2, 4, 6, 9, 12}

// TileFunc places so many grids on a page. It must take all its measures
// of the page from the setup, since it may be tried on other sizes too.
type TileFunc func(s *Setup, count int) Tiling

// ChooseTiling lowers the number of grids on a page until they are roomy, unless the user fixed that
// number for grids like these. Where they cannot be printed, it refuses them and says what would work.
func ChooseTiling(doc *Document, grids Grids, tile TileFunc) Tiling {
	choice := newTilingChoice(doc, grids, tile)
	var chosen Tiling
	if choice.fixed {
		chosen = tile(doc.Setup, choice.count)
	} else {
		chosen = choice.fullestPage(func(side Length) bool { return grids.AreRoomy(doc.Setup, side) })
	}
	cell := grids.Cell(doc.Setup, chosen.Side)
	switch {
	case !choice.canPrint(chosen.Side):
		choice.refuse(chosen)
	case !grids.Answers && cell < board.PlainCells.Tight:
		doc.Found.Warn(choice.key, "%s puzzles at %d a page have cells of %s, which are hard to write in",
			grids.Kind, chosen.Count, cell)
	}
	doc.Found.Fact("%s %s: %d a page, cells of %s", grids.Kind, grids.noun(), chosen.Count, cell)
	return chosen
}

// tilingChoice is what was asked of a section's grids.
type tilingChoice struct {
	doc   *Document
	grids Grids
	tile  TileFunc

	count int
	fixed bool
	key   string // of the spec, where the count was asked for
}

func newTilingChoice(doc *Document, grids Grids, tile TileFunc) tilingChoice {
	asked := doc.Book.Puzzles
	if grids.Answers {
		asked = doc.Book.Answers
	}
	c := tilingChoice{
		doc:   doc,
		grids: grids,
		tile:  tile,
		count: asked.Count,
		fixed: asked.Fixed && grids.IsPlain(),
		key:   "per_page." + grids.noun(),
	}
	if c.isSectionsOwn() {
		c.count = grids.PerPage
		c.fixed = true
		c.key = grids.Key + ".per_page"
	}
	if !slices.Contains(PerPage, c.count) {
		doc.Found.Refuse(c.key, "a page takes 1, 2, 4, 6, 9 or 12 grids, not %d", c.count)
		c.count = 1
	}
	return c
}

// isSectionsOwn reports whether the section has a count of its own, in place of the book's.
func (c tilingChoice) isSectionsOwn() bool { return c.grids.PerPage > 0 && !c.grids.Answers }

func (c tilingChoice) canPrint(side Length) bool { return c.grids.Fault(c.doc.Setup, side) == "" }

// fullestPage has as many grids as will do, up to the count that was asked for, and one if none will do.
func (c tilingChoice) fullestPage(willDo func(side Length) bool) Tiling {
	for _, count := range slices.Backward(PerPage) {
		if count > c.count {
			continue
		}
		if t := c.tile(c.doc.Setup, count); willDo(t.Side) {
			return t
		}
	}
	return c.tile(c.doc.Setup, 1)
}

func (c tilingChoice) refuse(chosen Tiling) {
	s, grids := c.doc.Setup, c.grids
	possible := c.fullestPage(c.canPrint)
	switch {
	case !c.canPrint(possible.Side):
		s.Found.Refuse(grids.Key, "on a %s page, %s %s %s; %s",
			s.Trim, grids.Kind, grids.noun(), grids.Fault(s, possible.Side), c.suggestTrim())
	case c.isSectionsOwn():
		s.Found.Refuse(c.key, "%s puzzles at %d a page %s; write per_page: %d",
			grids.Kind, chosen.Count, grids.Fault(s, chosen.Side), possible.Count)
	default:
		s.Found.Refuse(c.key, "%s at %d a page %s; write per_page: {%[1]s: %[4]d}",
			grids.noun(), chosen.Count, grids.Fault(s, chosen.Side), possible.Count)
	}
}

// suggestTrim names the smallest standard page that holds one such grid.
func (c tilingChoice) suggestTrim() string {
	job := c.doc.Job
	job.Found = new(findings.List) // What goes wrong on another page is no problem of this book.
	for _, trim := range job.Printer.SuggestedTrims() {
		trial := newSetup(job, c.doc.format, trim, len(c.doc.Pages))
		if c.grids.Fault(trial, c.tile(trial, 1).Side) == "" {
			return fmt.Sprintf("the smallest trim that holds them is %s: write page: {size: %[1]s}", trim)
		}
	}
	return "no standard page holds them with these margins and this type size"
}
