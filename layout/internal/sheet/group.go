package sheet

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// creditRoom is the most that the credit may take, in sizes of its type.
const creditRoom = 4

// group is sections of one pupil's that share their pages, and the rules at the top of those.
type group struct {
	edition      *book.Edition
	sections     []book.Section // one of each that is laid out differently
	slots        []content.Slot
	head, credit page.Block
}

func newGroup(s *page.Setup, edition *book.Edition, sections []book.Section) *group {
	by := words.JoinLabels(s.Book.Credit, s.Book.Author)
	return &group{
		edition:  edition,
		sections: distinct(sections),
		slots:    content.SlotsOf(sections),
		head:     head(s, edition, sections),
		credit:   s.Fitted(s.Small, by, s.FrameOf(1).W, creditRoom*s.Small.Size, draw.Left).After(s.Small.Size),
	}
}

// distinct keeps the first of all sections that are laid out alike.
func distinct(sections []book.Section) (kept []book.Section) {
	for _, section := range sections {
		isAlike := func(other book.Section) bool {
			return section.Kind == other.Kind && section.PerPage == other.PerPage && section.Symbols == other.Symbols
		}
		if !slices.ContainsFunc(kept, isAlike) {
			kept = append(kept, section)
		}
	}
	return kept
}

// canShare reports whether none of the sections would bring the others down to fewer on a page.
func canShare(s *page.Setup, edition *book.Edition, sections []book.Section) bool {
	if len(distinct(sections)) == 1 {
		return true
	}
	asked := s.Book.Puzzles
	tiling := newGroup(s, edition, sections).tile(s, max(asked.Count, 1))
	for i := range sections {
		grids := page.Grids{Section: &sections[i], Hand: childsHand}
		if grids.PerPage != sections[0].PerPage {
			return false
		}
		isFixed := grids.PerPage != 0 || asked.Fixed && grids.IsPlain()
		if !isFixed && !grids.AreRoomy(s, tiling.Side) {
			return false
		}
	}
	return true
}

// tile leaves room under the grids for the pieces that the worst page can need.
// Pieces are as large as cells, so more room for them makes them smaller too.
func (g *group) tile(s *page.Setup, count int) page.Tiling {
	const step = 3 * book.Point
	area := s.FrameOf(1).Below(g.head.Height)
	area.H -= g.credit.Space + g.credit.Height
	caption := func(side Length) page.Caption { return page.SharedCaption(s, g.sections, side) }
	for room := Length(0); ; room += step {
		tiling := page.Tile(draw.Rect{W: area.W, H: area.H - room}, min(count, len(g.slots)), caption)
		needed := Length(0)
		for slots := range slices.Chunk(g.slots, count) {
			needed = max(needed, pieceStrip(s, slots, tiling.Side, mostBlanks).Height)
		}
		if needed <= room || tiling.Side < page.LeastSide {
			return tiling
		}
	}
}

// plan gives the group's pages, which follow so many of the pupil's puzzles.
func (g *group) plan(doc *page.Document, shownBefore int) (sides []side) {
	count := len(g.slots)
	for i := range g.sections {
		grids := page.Grids{Section: &g.sections[i], Hand: childsHand}
		count = min(count, page.ChooseTiling(doc, grids, g.tile).Count)
	}
	tiling := g.tile(doc.Setup, count)
	for slots := range slices.Chunk(g.slots, count) {
		firstShown := shownBefore + len(sides)*count + 1
		sides = append(sides, side{
			Page:      &page.Page{Paint: func(c *page.Canvas) { g.draw(c, &tiling, slots, firstShown) }},
			hasPieces: slices.ContainsFunc(slots, hasPieces),
		})
	}
	return sides
}

func (g *group) draw(c *page.Canvas, tiling *page.Tiling, slots []content.Slot, firstShown int) {
	g.head.Draw(c, c.Frame.Corner())
	corner := c.Frame.Below(g.head.Height).Corner()
	for i, slot := range slots {
		puzzle := page.CaptionedPuzzle{
			Slot:       slot,
			Edition:    g.edition,
			Shown:      firstShown + i,
			Heading:    slot.Title,
			HidesLevel: c.Book.Style.HideLevel,
		}
		puzzle.Draw(c, tiling, tiling.Square(corner, i))
	}
	blanks := func(slot content.Slot) []int { return blanksOf(c.Puzzles, slot) }
	foot := page.Stack(pieceStrip(c.Setup, slots, tiling.Side, blanks), g.credit)
	foot.Draw(c, draw.Pt(c.Frame.X, c.Frame.Bottom()-foot.Height))
}
