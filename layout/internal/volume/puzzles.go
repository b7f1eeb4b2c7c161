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
	for i := range v.edition.Sections {
		section := &v.edition.Sections[i]
		chapters = append(chapters, &chapter{
			title:   v.Words.SectionTitle(section),
			numbers: v.numberRange(*section),
			listed:  true,
			add:     func(v *volume) { addSection(v, section) },
		})
	}
	return chapters
}

func addSection(v *volume, section *book.Section) {
	if v.openers {
		addOpener(v, sectionOpener(v, section))
	}
	tiling := page.ChooseTiling(v.Document, page.Grids{Section: section}, tilePuzzles(section))
	head := v.Words.SectionTitle(section)
	for slots := range slices.Chunk(content.SlotsIn(section), tiling.Count) {
		for _, slot := range slots {
			v.puzzlePages[slot.Number()] = len(v.Pages)
		}
		v.Add(&page.Page{
			Head:       head,
			Repetition: slots[0].Index > tiling.Count, // The first left-hand and right-hand pages stand for all.
			Paint:      func(c *page.Canvas) { drawPuzzles(c, v, slots, &tiling) },
		})
	}
}

func tilePuzzles(section *book.Section) page.TileFunc {
	return func(s *page.Setup, count int) page.Tiling {
		return page.Tile(s.AreaOf(1), count, func(side Length) page.Caption {
			caption := page.PuzzleCaption(s, section, side)
			if s.Has(book.Answers) {
				caption.Below += referenceRoom * caption.Note.Size
			}
			return caption
		})
	}
}

func drawPuzzles(c *page.Canvas, v *volume, slots []content.Slot, tiling *page.Tiling) {
	for i, slot := range slots {
		puzzle := page.CaptionedPuzzle{Slot: slot, Edition: v.edition, Shown: slot.Number()}
		foot := puzzle.Draw(c, tiling, tiling.Square(c.Area.Corner(), i))
		answerPage, printed := v.answerPages[slot.Number()]
		if !printed {
			continue
		}
		number := v.Pages[answerPage].Number
		note := tiling.Caption.Note
		text := c.Words.Say("answer.on", "page", number)
		if note.Shrunk(text, foot.W, c.MinType).Width(text) > foot.W+page.Tolerance {
			text = c.Words.Say("answer.short", "page", number)
		}
		at := foot.Corner().Plus(0, referenceDrop*note.Size)
		writeLink(c, note.Shrunk(text, foot.W, c.MinType), at, draw.Left, text, answerPage)
	}
}
