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

// progress is how far a pupil's sheet has come at the top of a page.
type progress struct {
	edition     *book.Edition
	shownBefore int // puzzles on the pupil's earlier pages
}

// after is the progress so many puzzles later.
func (p progress) after(count int) progress { return progress{p.edition, p.shownBefore + count} }

// surround is what stands above and below the grids of a pupil's page.
type surround struct {
	progress
	head, credit page.Block
}

func newSurround(s *page.Setup, p progress, slots []content.Slot) surround {
	by := words.JoinLabels(s.Book.Credit, s.Book.Author)
	return surround{
		progress: p,
		head:     head(s, p, slots),
		credit:   s.Fitted(s.Small, by, s.FrameOf(1).W, creditRoom*s.Small.Size, draw.Left).After(s.Small.Size),
	}
}

// area is the room for the grids and their pieces.
func (r surround) area(s *page.Setup) draw.Rect {
	frame := s.FrameOf(1)
	return draw.Rect{W: frame.W, H: frame.H - r.head.Height - r.credit.Space - r.credit.Height}
}

// band is grids of one size, across the page.
type band struct {
	slots  []content.Slot
	tiling page.Tiling
	height Length
}

// side is a planned page that is not yet on paper.
type side struct {
	surround
	bands []band
}

func (s side) slots() (slots []content.Slot) {
	for _, b := range s.bands {
		slots = append(slots, b.slots...)
	}
	return slots
}

func (s side) hasPieces() bool { return slices.ContainsFunc(s.slots(), hasPieces) }

func heightOf(bands []band) (height Length) {
	for _, b := range bands {
		height += b.height
	}
	return height
}

// paint puts the pieces at the foot, and shares any room that they do not need among the bands.
func (s side) paint(c *page.Canvas) {
	s.head.Draw(c, c.Frame.Corner())
	blanks := func(slot content.Slot) []int { return blanksOf(c.Puzzles, slot) }
	strip := pieceStrip(c.Setup, s.bands, s.shownBefore, blanks)
	spare := (s.area(c.Setup).H - strip.Height - heightOf(s.bands)) / Length(len(s.bands)+1)

	corner := c.Frame.Below(s.head.Height + spare).Corner()
	shown := s.shownBefore
	for _, b := range s.bands {
		for i, slot := range b.slots {
			shown++
			puzzle := page.CaptionedPuzzle{
				Slot:       slot,
				Edition:    s.edition,
				Shown:      shown,
				Heading:    slot.Title,
				HidesLevel: c.Book.Style.HideLevel,
			}
			puzzle.Draw(c, &b.tiling, b.square(corner, i))
		}
		corner.Y += b.height + spare
	}
	foot := page.Stack(strip, s.credit)
	foot.Draw(c, draw.Pt(c.Frame.X, c.Frame.Bottom()-foot.Height))
}

// square is the place of the grid with this index. A last row that is not full stands in the middle.
func (b band) square(corner draw.Point, index int) draw.Rect {
	columns := b.tiling.Columns
	rowStart := index - index%columns
	missing := max(rowStart+columns-len(b.slots), 0)
	return b.tiling.Square(corner.Plus(Length(missing)*b.tiling.Pitch.X/2, 0), index)
}

// largest finds about the largest length between two for which fits is true, or else the least.
// Whatever is shorter than a length that fits must fit too.
func largest(least, most Length, fits func(Length) bool) Length {
	const precision = 0.5 * book.Point
	if fits(most) {
		return most
	}
	for most-least > precision {
		middle := (least + most) / 2
		if fits(middle) {
			least = middle
		} else {
			most = middle
		}
	}
	return least
}
