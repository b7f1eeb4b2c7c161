package volume

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The line under a puzzle that names its answer's page, in sizes of its type.
const (
	referenceRoom = 1.8
	referenceDrop = 1.5
)

// puzzleChapters makes a chapter of each section.
func puzzleChapters(v *volume, _ int) (chapters []*chapter) {
	add := addSection
	if v.forChild {
		add = addChildSection
	}
	for i := range v.edition.Sections {
		section := &v.edition.Sections[i]
		chapters = append(chapters, &chapter{
			title:   v.Words.SectionTitle(section),
			numbers: v.numberRange(*section),
			listed:  true,
			add:     func(v *volume) { add(v, section) },
		})
	}
	return chapters
}

func addSection(v *volume, section *book.Section) {
	if v.openers == book.OpenerPages {
		addOpener(v, sectionOpener(v, section))
	}
	tiling := page.ChooseTiling(v.Document, page.Grids{Section: section}, tilePuzzles(section))
	rest := content.SlotsIn(section)
	if v.openers == book.OpenerHeadings {
		if first, fits := planHeading(v, sectionOpener(v, section), tiling); fits {
			count := min(first.tiling.Count, len(rest))
			addPuzzlePage(v, rest[:count], &first.tiling, first.heading)
			rest = rest[count:]
		}
	}
	for i, slots := range slices.Collect(slices.Chunk(rest, tiling.Count)) {
		added := addPuzzlePage(v, slots, &tiling, page.Block{})
		added.Repetition = i > 1 // The first left-hand and right-hand pages stand for all.
	}
}

// addPuzzlePage adds a page of puzzles under a heading, or under the running head if that is empty.
func addPuzzlePage(v *volume, slots []content.Slot, tiling *page.Tiling, heading page.Block) *page.Page {
	for _, slot := range slots {
		v.puzzlePages[slot.Number()] = len(v.Pages)
	}
	added := &page.Page{
		Head:    v.Words.SectionTitle(slots[0].Section),
		Opening: heading.Paint != nil,
		Paint: func(c *page.Canvas) {
			heading.Draw(c, c.Frame.Corner())
			drawPuzzles(c, v, slots, tiling)
		},
	}
	v.Add(added)
	return added
}

func tilePuzzles(section *book.Section) page.TileFunc {
	return func(s *page.Setup, count int) page.Tiling {
		return page.Tile(s.AreaOf(1), count, puzzleCaption(s, section))
	}
}

func puzzleCaption(s *page.Setup, section *book.Section) page.CaptionFunc {
	return func(side Length) page.Caption {
		caption := page.PuzzleCaption(s, section, side)
		if s.Has(book.Answers) {
			caption.Below += referenceRoom * caption.Note.Size
		}
		return caption
	}
}

func drawPuzzles(c *page.Canvas, v *volume, slots []content.Slot, tiling *page.Tiling) {
	for i, slot := range slots {
		puzzle := page.CaptionedPuzzle{Slot: slot, Edition: v.edition, Shown: slot.Number()}
		foot := puzzle.Draw(c, tiling, tiling.Square(c.Area.Corner(), i))
		referToAnswer(c, v, slot, tiling.Caption.Note, foot)
	}
}

// referToAnswer names the page of a puzzle's answer, under the foot of its grid.
func referToAnswer(c *page.Canvas, v *volume, slot content.Slot, note draw.Type, foot draw.Rect) {
	answerPage, printed := v.answerPages[slot.Number()]
	if !printed {
		return
	}
	number := v.Pages[answerPage].Number
	text := c.Words.Say("answer.on", "page", number)
	if note.Shrunk(text, foot.W, c.MinType).Width(text) > foot.W+page.Tolerance {
		text = c.Words.Say("answer.short", "page", number)
	}
	at := foot.Corner().Plus(0, referenceDrop*note.Size)
	writeLink(c, note.Shrunk(text, foot.W, c.MinType), at, draw.Left, text, answerPage)
}
