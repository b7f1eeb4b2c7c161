package volume

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// leastRowHeight leaves some air under a row of answers, in sides of its grids.
const leastRowHeight = 1.06

// numberedAnswerGrowth makes the cells of a child's answer so many times larger, for a picture and its number.
const numberedAnswerGrowth = 1.4

type placedAnswer struct {
	slot    content.Slot
	square  draw.Rect // from the corner of the page's area
	caption page.Caption
}

// answerRows fills pages with rows of answers. A row runs on from section
// to section, and ends early only where the grids change their size.
type answerRows struct {
	height Length // of a page's area
	pages  [][]placedAnswer

	// firstTop keeps room for a heading. It becomes 0 if no row fits under that.
	firstTop Length

	// These describe the row that is being filled.
	tiling page.Tiling
	top    Length
	filled int
}

func addAnswers(v *volume, title string) {
	sections := v.edition.Sections
	o := opener{openerTitle: openerTitle{title: title, numbers: v.numberRange(sections...)}}
	area := v.AreaOf(1)
	rows := &answerRows{height: area.H}
	var heading page.Block
	switch v.openers {
	case book.OpenerPages:
		addOpener(v, o)
	case book.OpenerHeadings:
		heading, _ = headingTitle(v, o)
		rows.firstTop = topUnder(v, heading)
	}
	for i := range sections {
		grids := page.Grids{Section: &sections[i], Answers: true}
		if v.forChild && hasPictures(grids.Section) {
			grids.Hand = numberedAnswerGrowth
		}
		tiling := page.ChooseTiling(v.Document, grids, tileAnswers)
		if tiling.Columns > 1 {
			// Rows of different sizes share a page, so they all start at its top and span its width.
			tiling.Origin = draw.Point{}
			tiling.Pitch.X = (area.W - tiling.Side) / Length(tiling.Columns-1)
		}
		for _, slot := range content.SlotsIn(&sections[i]) {
			if startsPage := rows.place(slot, &tiling); startsPage {
				index := len(rows.pages) - 1
				headed := index == 0 && rows.firstTop > 0
				v.Add(&page.Page{
					Opening:    headed,
					Head:       title,
					Repetition: slot.Index > 2*tiling.Count, // The section has had a page on either side.
					Paint: func(c *page.Canvas) {
						if headed {
							heading.Draw(c, c.Frame.Corner())
						}
						drawAnswers(c, v, rows.pages[index])
					},
				})
			}
			v.answerPages[slot.Number()] = len(v.Pages) - 1
		}
	}
	for _, moved := range rows.evenOut() {
		v.answerPages[moved.slot.Number()] = len(v.Pages) - 1
	}
}

func tileAnswers(s *page.Setup, count int) page.Tiling {
	return page.Tile(s.AreaOf(1), count, func(side Length) page.Caption { return page.AnswerCaption(s, side) })
}

// place finds the next square for an answer, and reports whether that is on a new page.
func (r *answerRows) place(slot content.Slot, t *page.Tiling) (startsPage bool) {
	if r.filled >= t.Columns || t.Count != r.tiling.Count {
		r.top += r.pitch()
		r.tiling = *t
		r.filled = 0
		startsPage = r.pages == nil || r.top+t.Caption.Above+t.Side > r.height+page.Tolerance
	}
	if r.pages == nil && r.firstTop+t.Caption.Above+t.Side > r.height {
		r.firstTop = 0
	}
	if startsPage {
		r.top = t.Origin.Y
		if r.pages == nil {
			r.top = max(r.top, r.firstTop)
		}
		r.pages = append(r.pages, nil)
	}
	square := t.Square(draw.Point{}, r.filled)
	square.Y = r.top + t.Caption.Above
	last := len(r.pages) - 1
	r.pages[last] = append(r.pages[last], placedAnswer{slot, square, t.Caption})
	r.filled++
	return startsPage
}

// evenOut moves a row down to a last page that would be less than a quarter full, and returns that row.
func (r *answerRows) evenOut() (moved []placedAnswer) {
	last := len(r.pages) - 1
	columns := r.tiling.Columns
	if last < 1 || 4*len(r.pages[last]) >= r.tiling.Count || len(r.pages[last-1]) <= 2*columns {
		return nil
	}
	before, few := r.pages[last-1], r.pages[last]
	kept := len(before) - columns
	moved = before[kept:]
	isOneRow := moved[0].square.Y == moved[columns-1].square.Y
	if !isOneRow || moved[0].square.W != r.tiling.Side || few[0].square.W != r.tiling.Side {
		return nil // Grids of another size stand between them.
	}
	for i := range moved {
		moved[i].square.Y = few[0].square.Y
	}
	for i := range few {
		few[i].square.Y += r.pitch()
	}
	r.pages[last-1] = before[:kept]
	r.pages[last] = slices.Concat(moved, few)
	return moved
}

// pitch is the distance from the row that is being filled to the next.
func (r *answerRows) pitch() Length {
	if len(r.pages) == 1 && r.firstTop > 0 {
		return r.tiling.Caption.Above + leastRowHeight*r.tiling.Side // Closer rows make up for the heading.
	}
	return max(r.tiling.Pitch.Y, r.tiling.Caption.Above+leastRowHeight*r.tiling.Side)
}

func drawAnswers(c *page.Canvas, v *volume, answers []placedAnswer) {
	for _, answer := range answers {
		square := answer.square.Moved(c.Area.Corner())
		end, room := answer.caption.DrawNumber(c, page.CaptionEdges(c, answer.slot, square), answer.slot.Number())
		if puzzlePage, printed := v.puzzlePages[answer.slot.Number()]; printed {
			text := c.Words.Say("answer.from", "page", v.Pages[puzzlePage].Number)
			note := answer.caption.Note
			writeLink(c, note.Shrunk(text, room-note.Size/2, c.MinType), end, draw.Right, text, puzzlePage)
		}
		if v.forChild && hasPictures(answer.slot.Section) {
			drawChildAnswer(c, answer.slot, square)
		} else {
			page.DrawAnswer(c, answer.slot, square)
		}
	}
}
