package volume

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	lessonsOnAPage  = 3
	lessonGridShare = 0.52 // the most of the page's width
	answerShare     = 0.3  // of the grid's side: each symbol among which the answer is ringed
)

// childLesson is a grid, and beside it a few words and the answer to their question.
type childLesson struct {
	section     *book.Section // whose symbols it has
	riddle      teach.Riddle  // Without an answer, it is a finished puzzle.
	title, text string
}

// addChildRules shows a row, a column and a box, then a puzzle being solved, and then a box of each further size.
func addChildRules(v *volume, title string) {
	sections := teach.RiddleSections(v.edition.Sections)
	if sections == nil || !canShow(v, sections[0], lessonsOnAPage) {
		addRules(v, title) // These pages need a grid with boxes, which can be read at their size.
		return
	}
	w, first := v.Words, sections[0]
	size := first.Kind.Size
	addLessonPage(v, title, []childLesson{
		{first, teach.HouseRiddle(size, sudoku.Row), w["kids.row"], w["kids.row.text"]},
		{first, teach.HouseRiddle(size, sudoku.Column), w["kids.column"], w["kids.column.text"]},
		{first, teach.HouseRiddle(size, sudoku.Box), w["kids.box"], w["kids.box.text"]},
	})
	worked := teach.WorkedPuzzle(size)
	addLessonPage(v, w["kids.solve"], []childLesson{
		{first, worked.LastInRow, w["kids.first"], w["kids.first.text"]},
		{first, worked.Crossing, w["kids.next"], w["kids.next.text"]},
		{first, teach.Riddle{Puzzle: worked.Solved}, w["kids.last"], w["kids.last.text"]},
	})
	var others []childLesson
	for _, section := range sections[1:] {
		if !canShow(v, section, min(len(sections)-1, lessonsOnAPage)) {
			continue
		}
		size := section.Kind.Size
		others = append(others, childLesson{
			section: section,
			riddle:  teach.HouseRiddle(size, sudoku.Box),
			title:   w.Say("kids.size", "size", size),
			text:    w.Say("kids.size.text", "size", size),
		})
	}
	for lessons := range slices.Chunk(others, lessonsOnAPage) {
		addLessonPage(v, w["kids.sizes"], lessons)
	}
}

// canShow reports whether a section's grid can be read on a page of so many lessons.
func canShow(v *volume, section *book.Section, lessons int) bool {
	side := min(lessonPitch(v, lessons)-lessonGap(v), lessonGridShare*v.AreaOf(1).W)
	classic := *section
	classic.Kind.Variant = sudoku.Classic
	return page.Grids{Section: &classic}.Fault(v.Setup, side) == ""
}

// lessonPitch is the height that each of so many lessons gets. All three titles are allowed for.
func lessonPitch(v *volume, lessons int) Length {
	heading := Length(0)
	for _, key := range []string{"rules", "kids.solve", "kids.sizes"} {
		heading = max(heading, childHeading(v, v.Words[key]).Height)
	}
	return (v.AreaOf(1).Bottom() - v.FrameOf(1).Y - heading) / Length(lessons)
}

func lessonGap(v *volume) Length { return 1.2 * childText(v.Setup).Size }

// childHeading is the title of a page, as a part's is set.
func childHeading(v *volume, title string) page.Block {
	flow := page.NewFlow(v.Setup)
	flow.Heading(title, 1)
	return page.Stack(flow.Blocks...)
}

// addLessonPage shares a page's height among the lessons.
func addLessonPage(v *volume, title string, lessons []childLesson) {
	heading := childHeading(v, title)
	pitch := lessonPitch(v, len(lessons))
	var blocks []page.Block
	for _, l := range lessons {
		blocks = append(blocks, l.block(v.Setup, v.AreaOf(1).W, pitch-lessonGap(v)))
	}
	v.Add(&page.Page{Head: title, Opening: true, Paint: func(c *page.Canvas) {
		heading.Draw(c, c.Frame.Corner())
		for i, block := range blocks {
			spare := pitch - block.Height
			block.Draw(c, c.Frame.Corner().Plus(0, heading.Height+Length(i)*pitch+spare/2))
		}
	}})
}

func (l childLesson) block(s *page.Setup, width, height Length) page.Block {
	text := childText(s)
	side := min(height, lessonGridShare*width)
	indent := side + 1.8*text.Size
	room := width - indent
	words := page.Stack(
		s.Fitted(s.Display.Sized(1.6*text.Size), l.title, room, height/4, draw.Left),
		s.Fitted(text.Sized(1.1*text.Size), l.text, room, height/2, draw.Left),
	)
	tile := min(answerShare*side, room/Length(l.section.Kind.Size), height-words.Height-text.Size/2)
	if tile >= 2*s.MinType {
		words = page.Stack(words, l.answer(tile).After(text.Size/2))
	}
	height = max(side, words.Height)
	return page.Block{Height: height, Paint: func(c *page.Canvas, at draw.Point) {
		centre := at.Plus(side/2, height/2)
		c.Unmirrored(draw.Square(centre, side), func() { l.drawGrid(c, draw.Square(centre, side)) })
		words.Draw(c, at.Plus(indent, (height-words.Height)/2))
	}}
}

func (l childLesson) drawGrid(c *page.Canvas, square draw.Rect) {
	const markShare = 0.7 // of the cell
	puzzle := l.riddle.Puzzle
	look := l.look(c.Setup)
	grid := look.Fit(square.Corner(), square.W, puzzle.Shape.Kind())
	grid.Paint(c.Page, l.riddle.Shaded, c.Pen().Light)
	grid.Lines(c.Page, puzzle.Shape, look.Ink)
	look.Digits(c.Page, grid, puzzle, nil)
	if l.riddle.Answer != 0 {
		c.WriteCentred(c.Display.Sized(c.AtLeast(markShare*grid.Cell)), grid.CellRect(l.riddle.Asked).Centre(), "?")
	}
}

// answer shows all the symbols, with a ring around the missing one. A finished puzzle has its star instead.
func (l childLesson) answer(side Length) page.Block {
	return page.Block{Height: side, Paint: func(c *page.Canvas, at draw.Point) {
		tile := draw.Box(at.X, at.Y, side, side)
		if l.riddle.Answer == 0 {
			drawStar(c, tile)
			return
		}
		for digit := 1; digit <= l.section.Kind.Size; digit++ {
			symbol := tile.Inset(side / 10)
			if digit == int(l.riddle.Answer) {
				ring := new(draw.Outline).Circle(tile.Centre(), 0.48*side)
				c.Fill(ring, c.Pen().Light)
				c.Stroke(ring, c.Accent, max(c.Hairline, side/25))
			}
			drawSymbol(c, l.look(c.Setup), symbol, digit)
			tile.X += side
		}
	}}
}

// look never spells the section's word.
func (l childLesson) look(s *page.Setup) board.Look {
	look := s.GridLook(l.section)
	look.Symbols = teach.Example{Puzzle: l.riddle.Puzzle}.Symbols(l.section)
	return look
}
