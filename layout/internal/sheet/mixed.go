package sheet

import (
	"iter"
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

const (
	// mostMixed is the most puzzles on a page with grids of several sizes. Every way to put them in rows is tried.
	mostMixed = 6
	bandGap   = 5 * book.Millimetre
)

// mixedSide plans a page for as many of the first puzzles as stay roomy when larger ones get larger grids.
// It finds none where all that would fit have the same number of cells.
func mixedSide(s *page.Setup, p progress, sections []book.Section) (planned side, isFound bool) {
	slots := content.SlotsOf(sections)
	most := min(s.Book.Puzzles.Count, len(slots))
	if most > mostMixed {
		return side{}, false
	}
	least := 2
	if s.Book.Puzzles.Fixed {
		least = max(most, least)
	}
	for count := most; count >= least; count-- {
		if !canMix(slots[:count]) {
			continue
		}
		around := newSurround(s, p, slots[:count])
		if bands := bestBands(s, around.area(s), slots[:count]); bands != nil {
			return side{surround: around, bands: bands}, true
		}
	}
	return side{}, false
}

func canMix(slots []content.Slot) bool {
	hasOwnCount := func(slot content.Slot) bool { return slot.PerPage != 0 }
	differs := func(slot content.Slot) bool { return board.Span(slot.Kind) != board.Span(slots[0].Kind) }
	return slices.ContainsFunc(slots, differs) && !slices.ContainsFunc(slots, hasOwnCount)
}

func sectionsOf(slots []content.Slot) (sections []book.Section) {
	for _, slot := range slots {
		sections = append(sections, *slot.Section)
	}
	return distinct(sections)
}

// bestBands picks the rows that give the largest grids, where one of many cells counts for more.
// It is nil if no rows are roomy.
func bestBands(s *page.Setup, area draw.Rect, slots []content.Slot) (best []band) {
	bestScore := 0.0
	for rows := range waysToSplit(slots) {
		bands := fillArea(s, area, rows)
		score := 0.0
		for _, b := range bands {
			for _, slot := range b.slots {
				score += float64(board.Span(slot.Kind)) * math.Log(float64(b.tiling.Side))
			}
		}
		if score > bestScore {
			best, bestScore = bands, score
		}
	}
	return best
}

// waysToSplit gives every way to put the slots in rows, in their order.
func waysToSplit(slots []content.Slot) iter.Seq[[][]content.Slot] {
	return func(yield func([][]content.Slot) bool) {
		if !yield([][]content.Slot{slots}) {
			return
		}
		for first := len(slots) - 1; first > 0; first-- {
			for rest := range waysToSplit(slots[first:]) {
				if !yield(append([][]content.Slot{slots[:first]}, rest...)) {
					return
				}
			}
		}
	}
}

// row is puzzles that stand side by side, and the heights between which it is of use.
type row struct {
	slots       []content.Slot
	sections    []book.Section
	width       Length
	least, most Length
	weight      Length // its share of the page, beside the other rows
}

// fillArea starts each row at its least roomy height, and lets them all grow until the area is full.
// It is nil if they do not fit.
func fillArea(s *page.Setup, area draw.Rect, split [][]content.Slot) []band {
	var rows []row
	for _, slots := range split {
		r := newRow(s, area, slots)
		if !r.isRoomy(s, r.most) {
			return nil
		}
		rows = append(rows, r)
	}
	bandsAt := func(scale Length) (bands []band) {
		for _, r := range rows {
			height := page.Clamp(scale*r.weight, r.least, r.most)
			bands = append(bands, band{r.slots, r.tile(s, height), height + bandGap})
		}
		bands[len(bands)-1].height -= bandGap
		return bands
	}
	fits := func(scale Length) bool {
		bands := bandsAt(scale)
		return heightOf(bands)+roomForPieces(s, bands) <= area.H
	}
	if !fits(0) {
		return nil
	}
	return bandsAt(largest(0, area.H, fits))
}

func newRow(s *page.Setup, area draw.Rect, slots []content.Slot) row {
	r := row{slots: slots, sections: sectionsOf(slots), width: area.W}
	for _, slot := range slots {
		// With the root, a grid of more cells is larger, and one of fewer still has the larger cells.
		r.weight = max(r.weight, Length(math.Sqrt(float64(board.Span(slot.Kind)))))
	}
	widest := r.tile(s, area.H)
	r.most = min(widest.Side+widest.Caption.Above+widest.Caption.RoomBelow(), area.H)
	r.least = r.most - largest(0, r.most, func(less Length) bool { return r.isRoomy(s, r.most-less) })
	return r
}

func (r row) tile(s *page.Setup, height Length) page.Tiling {
	area := draw.Rect{W: r.width, H: height}
	caption := func(side Length) page.Caption { return page.SharedCaption(s, r.sections, side) }
	if len(r.slots) == 1 {
		return page.Tile(area, 1, caption) // A QR code may then stand beside the grid.
	}
	return page.TileRow(area, len(r.slots), caption)
}

func (r row) isRoomy(s *page.Setup, height Length) bool {
	side := r.tile(s, height).Side
	return !slices.ContainsFunc(r.slots, func(slot content.Slot) bool { return !isRoomy(s, slot.Section, side) })
}

// noteCells records the size of the cells of each kind on a mixed page.
func noteCells(s *page.Setup, planned side) {
	for _, b := range planned.bands {
		for _, slot := range b.slots {
			cell := page.Grids{Section: slot.Section}.Cell(s, b.tiling.Side)
			s.Found.Fact("%s puzzles: on a page with other sizes, cells of %s", slot.Kind, cell)
		}
	}
}
