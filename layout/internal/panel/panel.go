// Package panel is the design of a newspaper's puzzle corner.
//
// Plan takes a job and returns a page for each issue. A panel has a head (the title and the date), the
// grids, and a foot (the rules, the previous issue's solutions and the credit). There are three ways to
// arrange those, each in a file of its own: a column, a strip and a corner. The one with the largest
// grids wins. Nothing that is measured depends on the date or the level, so every day's panel is alike.
package panel

import (
	"context"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/key"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/press"
)

// Length is a distance in points.
type Length = book.Length

const (
	mm = book.Millimetre

	mostPuzzles = 24
	leastCell   = 3 * mm

	// A corner looks tidier than the other arrangements, so it wins with grids of this share of theirs.
	cornerAdvantage = 0.95
)

// Plan plans a panel for each edition. Without the puzzles among its parts, it plans a key of the answers.
func Plan(ctx context.Context, job page.Job) *page.Document {
	format := page.LooseFormat(job.Theme)
	format.Margin = usualMargin
	format.Placed = true
	format.LeastHeight = page.LeastWidth
	return page.Paginate(job, format, func(doc *page.Document) {
		content.CheckLooseParts(doc.Book, doc.Found)
		if doc.Trim.Height == 0 {
			doc.Trim.Height = heightForWidth(doc.Setup)
		}
		for _, edition := range doc.Editions(ctx) {
			if doc.Has(book.Puzzles) {
				addPanel(doc, edition)
			}
		}
		if doc.Has(book.Answers) && !doc.Has(book.Puzzles) {
			key.Add(doc)
		}
	})
}

// usualMargin only keeps the ink off the edge, since the paper's own page has
// the margins. A panel as large as A5 may well be printed by itself, though.
func usualMargin(size book.Size, printer *press.Printer) Length {
	const shortSideOfA5 = 148 * mm
	margin := page.Clamp(page.ShortSide(size)/40, 1.5*mm, 8*mm)
	if page.ShortSide(size) >= shortSideOfA5 {
		return max(margin, printer.Margin)
	}
	return margin
}

// panel is one issue's puzzles, with the type that they are set in.
type panel struct {
	*page.Setup
	edition *book.Edition
	slots   []content.Slot // today's
	solved  []content.Slot // those whose solutions it carries
	issues  []book.Issue   // in which those appeared

	shares []Length // of the grids' sides in the largest; nil where all have one size

	hasRoomToSpare bool // The grids give up some, so that a solution of many cells is easy to read.

	title, text draw.Type // sizedFor sets these.
}

// arrangement is a panel's pieces in their places. The zero arrangement means that they do not fit.
type arrangement struct {
	side  Length // of the largest grid
	paint func(c *page.Canvas, corner draw.Point)
}

func newPanel(s *page.Setup, edition *book.Edition) panel {
	p := panel{Setup: s, edition: edition, slots: content.SlotsOf(edition.Sections)}
	p.shares = sharesOf(p.slots)
	issues := solvedIssues(edition)
	switch {
	case !s.Has(book.Answers):
	case len(issues) > 0:
		p.issues = issues
		for _, issue := range issues {
			p.solved = append(p.solved, content.SlotsOf(issue.Sections)...)
		}
	default:
		p.solved = p.slots // The first issue keeps the room that the next will need.
	}
	return p
}

// sizedFor gives the panel type for a column of about this width.
func (p panel) sizedFor(width Length) panel {
	p.title = p.Display.Sized(p.AtLeast(p.Theme.Panel.Title.Of(width)))
	p.text = p.Body.Sized(p.AtLeast(p.Theme.Panel.Text.Of(width)))
	return p
}

func (p panel) hasSeveral() bool { return len(p.slots) > 1 }

func (p panel) hasFixedHeight() bool { return p.Book.Page.Height > 0 }

func addPanel(doc *page.Document, edition *book.Edition) {
	p := newPanel(doc.Setup, edition)
	if len(p.slots) > mostPuzzles {
		doc.Found.Refuse("puzzles", "a panel holds %d puzzles at most, not %d; count is the number in each issue",
			mostPuzzles, len(p.slots))
		return
	}
	best := bestArrangement(p, doc.FrameOf(1))
	if slices.ContainsFunc(p.solved, hasLargeSolution) {
		spacious := p
		spacious.hasRoomToSpare = true
		other := bestArrangement(spacious, doc.FrameOf(1))
		if p.areRoomy(other.side) || other.side > best.side-page.Tolerance {
			best = other
		}
	}
	if p.shares != nil && !p.canPrint(best.side) {
		// In a tight panel, one size for all may still leave each grid its least.
		even := p
		even.shares = nil
		if other := bestArrangement(even, doc.FrameOf(1)); even.canPrint(other.side) {
			p, best = even, other
		}
	}
	if !checkGrids(p, best.side) {
		return
	}
	if edition.Date.IsZero() && p.solved != nil {
		doc.Found.Warn("template", "a panel carries the previous issue's solution, and without dates there is none; "+
			"add editions: {from: …, to: …}")
	}
	doc.Add(&page.Page{
		Bookmarks: []string{doc.EditionTitle(edition)},
		Paint:     func(c *page.Canvas) { best.paint(c, c.Frame.Corner()) },
	})
}

func bestArrangement(p panel, frame draw.Rect) arrangement {
	best := bestColumn(p, frame)
	if p.hasFixedHeight() && frame.W > frame.H {
		if strip := bestStrip(p, frame); strip.side > best.side {
			best = strip
		}
	}
	if corner := bestCorner(p, frame); corner.side > cornerAdvantage*best.side {
		best = corner
	}
	return best
}

// faultOf says why a grid cannot be printed, where the largest has this side. It is empty if it can.
func (p panel) faultOf(index int, largest Length) string {
	grids := page.Grids{Section: p.slots[index].Section}
	side := p.sideOf(index, largest)
	fault := grids.Fault(p.Setup, side)
	if fault == "" && grids.Cell(p.Setup, side) < leastCell {
		return "would be too small to write in"
	}
	return fault
}

func (p panel) canPrint(largest Length) bool {
	for i := range p.slots {
		if p.faultOf(i, largest) != "" {
			return false
		}
	}
	return true
}

func hasLargeSolution(slot content.Slot) bool {
	return !page.Grids{Section: slot.Section, Answers: true}.IsPlain()
}

func (p panel) areRoomy(largest Length) bool {
	for i, slot := range p.slots {
		if !(page.Grids{Section: slot.Section}).AreRoomy(p.Setup, p.sideOf(i, largest)) {
			return false
		}
	}
	return true
}

// checkGrids reports whether the grids can be printed where the largest has this side, and refuses them if not.
func checkGrids(p panel, largest Length) bool {
	remedy := "make it wider"
	if p.hasFixedHeight() {
		remedy = "make it larger, or give page.width alone and let the height follow"
	}
	for i, slot := range p.slots {
		if fault := p.faultOf(i, largest); fault != "" {
			p.Found.Refuse("page.size", "in a panel of %s, %s puzzles %s; %s", p.Trim, slot.Kind, fault, remedy)
			return false
		}
		if slot.Index == 0 {
			cell := page.Grids{Section: slot.Section}.Cell(p.Setup, p.sideOf(i, largest))
			p.Found.Fact("%s puzzles: cells of %s", slot.Kind, cell)
		}
	}
	return true
}
