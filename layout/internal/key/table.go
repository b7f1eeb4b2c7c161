package key

import (
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

const (
	leastSide  = 28 * book.Millimetre
	gap        = 5 * book.Millimetre // between columns
	rowGap     = 0.15 * gap          // The captions part the rows too.
	mostGrowth = 1.3                 // Spare width makes the grids at most so many times larger.
)

// table is the columns of a key. Each edition takes a few of them, in as many rows as it needs.
type table struct {
	editionsAcross int
	columnsEach    int
	pitch, side    Length
	caption        page.Caption
}

// entry is the answers of one edition, and what stands over them.
type entry struct {
	heading  page.Block
	sections []book.Section
}

// answer is one grid of an entry, in its place.
type answer struct {
	content.Slot
	entry   *entry
	shown   int // the number on the sheet
	square  draw.Rect
	caption page.Caption
}

// newTable makes columns for grids and cells that are at least so large.
func newTable(s *page.Setup, side, cell Length) *table {
	width := s.AreaOf(1).W
	mostPuzzles := 0
	for _, edition := range s.Book.Editions {
		mostPuzzles = max(mostPuzzles, len(content.LevelsOf(edition.Sections)))
		for i := range edition.Sections {
			answers := page.Grids{Section: &edition.Sections[i], Answers: true}
			side = max(side, answers.SmallestSide(s, cell))
		}
	}
	fitting := max(int((width+gap)/(side+gap)), 1)
	t := &table{columnsEach: min(mostPuzzles, fitting)}
	t.editionsAcross = fitting / t.columnsEach
	t.pitch = (width + gap) / Length(t.editionsAcross*t.columnsEach)
	t.side = min(t.pitch-gap, mostGrowth*side)
	t.caption = page.AnswerCaption(s, t.side)
	return t
}

// room is the width of an entry.
func (t *table) room() Length { return Length(t.columnsEach)*t.pitch - gap }

// blocks sets entries side by side: first their headings, and then each row of their answers.
func (t *table) blocks(s *page.Setup, entries []entry, drawOne func(*page.Canvas, answer)) []page.Block {
	headings := page.Block{Space: s.Body.Size, KeepWithNext: true, Paint: func(c *page.Canvas, at draw.Point) {
		for i, e := range entries {
			e.heading.Draw(c, at.Plus(Length(i*t.columnsEach)*t.pitch, 0))
		}
	}}
	rows := 0
	for _, e := range entries {
		headings.Height = max(headings.Height, e.heading.Height)
		rows = max(rows, page.RowsFor(len(content.LevelsOf(e.sections)), t.columnsEach))
	}
	blocks := []page.Block{headings}
	for row := range rows {
		blocks = append(blocks, page.Block{
			Space:        rowGap,
			Height:       t.caption.Above + t.side,
			KeepWithNext: row < rows-1,
			Paint: func(c *page.Canvas, at draw.Point) {
				for _, a := range t.answersIn(entries, row, at) {
					drawOne(c, a)
				}
			},
		})
	}
	return blocks
}

// answersIn places the answers of a row that has this corner.
func (t *table) answersIn(entries []entry, row int, corner draw.Point) (answers []answer) {
	for i := range entries {
		for index, slot := range content.SlotsOf(entries[i].sections) {
			if index/t.columnsEach != row {
				continue
			}
			x := corner.X + Length(i*t.columnsEach+index%t.columnsEach)*t.pitch
			square := draw.Box(x, corner.Y+t.caption.Above, t.side, t.side)
			answers = append(answers, answer{slot, &entries[i], index + 1, square, t.caption})
		}
	}
	return answers
}

// drawNumbers shows the number on the sheet. Where there are several editions, it also shows the number in the
// whole build, which --replace takes. It returns where the baseline between the two starts, and its length.
func (a answer) drawNumbers(c *page.Canvas) (start draw.Point, room Length) {
	end, room := a.caption.DrawNumber(c, a.square, a.shown)
	start = end.Plus(-room, 0)
	if len(c.Book.Editions) > 1 {
		room -= c.Write(a.caption.Note, end, draw.Right, "#"+strconv.Itoa(a.Number()))
	}
	return start, room
}
