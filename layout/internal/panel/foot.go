package panel

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// The measures of the foot, in sizes of the panel's text.
const (
	longestLine    = 46
	rulesLeading   = 1.32
	paragraphSpace = 0.3
	creditSize     = 0.88
	creditRoom     = 6
	creditSpace    = 0.5
	blockGap       = 1.2 // between blocks that stand side by side, and under the head
	narrowestNotes = 10
	narrowestHead  = 20
)

// unbrokenTitle is the longest title that is kept on one line beside the solutions, in its own type size.
const unbrokenTitle = 10

// notes is the rules and the credit.
func notes(p panel, width Length) (rules, credit page.Block) {
	size := p.text.Size
	var lines []page.Block
	for _, paragraph := range teach.RuleParagraphs(p.Words, teach.InBrief, p.edition.Sections) {
		wrapped := page.Entry(p.Setup, p.text, paragraph.Subject, paragraph.Text).Wrap(min(width, longestLine*size))
		lines = append(lines, page.Lines(wrapped, 0, rulesLeading*size, paragraphSpace*size)...)
	}
	for _, row := range page.LegendRows(p.Setup, p.edition.Sections, width, draw.Left) {
		lines = append(lines, row.After(paragraphSpace*size))
	}
	for _, notice := range p.notices() {
		wrapped := page.Entry(p.Setup, p.text, notice.subject, notice.text).Wrap(min(width, longestLine*size))
		lines = append(lines, page.Lines(wrapped, 0, rulesLeading*size, paragraphSpace*size)...)
	}
	small := p.text.Sized(p.AtLeast(creditSize * size)).In(p.Muted)
	credit = p.Fitted(small, words.JoinLabels(p.Book.Credit, p.Book.Author), width, creditRoom*size, draw.Left)
	return page.Stack(lines...), credit.After(creditSpace * size)
}

// foot puts the notes beside the solutions where there is room for that, and else above them.
func foot(p panel, width, solution Length) page.Block {
	right := solutions(p, width, solution)
	if left, hasRoom := widthBeside(p, right, width, narrowestNotes*p.text.Size); hasRoom {
		rules, credit := notes(p, left)
		return sideBySide(p, rules, credit, right, book.Size{Width: width})
	}
	rules, credit := notes(p, width)
	return page.Stack(rules, solutionsWithCode(p, width, solution).Block, credit)
}

// headAndFootBeside puts the head and the notes beside the solutions, in a block of at least this height.
func headAndFootBeside(p panel, width, height, solution Length) (all page.Block, hasRoom bool) {
	titleWidth := p.title.Width(p.ownTitle())
	leastHead := narrowestHead * p.text.Size
	right := solutions(p, width, solution)
	left, hasRoom := widthBeside(p, right, width, max(leastHead, min(titleWidth, unbrokenTitle*p.title.Size)))
	if !hasRoom {
		return page.Block{}, false
	}
	rules, credit := notes(p, left)
	upper := page.Stack(head(p, min(left, max(titleWidth, leastHead))), rules.After(blockGap*p.text.Size))
	return sideBySide(p, upper, credit, right, book.Size{Width: width, Height: height}), true
}

// widthBeside is what the solutions leave of a width. That must hold the QR code, and be at least so wide.
func widthBeside(p panel, right solutionsBlock, width, least Length) (left Length, hasRoom bool) {
	left = width - right.width - blockGap*p.text.Size
	return left, left >= max(least, oneCode(p).Height+page.CodeGap)
}

// sideBySide fills a size, or more where it must. At the left, the upper block stands at the top,
// and the QR code and the credit at the bottom. The solutions stand at the bottom right.
func sideBySide(p panel, upper, credit page.Block, right solutionsBlock, size book.Size) page.Block {
	code := oneCode(p)
	lower := page.Stack(code, credit)
	height := max(size.Height, right.Height, upper.Height+max(code.Space, credit.Space)+lower.Height)
	return page.Block{Height: height, Paint: func(c *page.Canvas, at draw.Point) {
		upper.Draw(c, at)
		lower.Draw(c, at.Plus(0, height-lower.Height))
		right.Draw(c, at.Plus(size.Width-right.width, height-right.Height))
	}}
}

// hasOneCode reports whether one QR code serves the whole panel. If not, each puzzle has its own beside it.
func (p panel) hasOneCode() bool {
	return p.Book.QR != "" && (!p.hasSeveral() || !page.CodesDiffer(p.Book.QR))
}

// oneCode is a panel's one QR code with its quiet zone, or is empty.
func oneCode(p panel) page.Block {
	if !p.hasOneCode() {
		return page.Block{}
	}
	side := page.CodeSide(p.Setup, p.slots[0].Section)
	return page.Block{Space: page.CodeGap, Height: side + page.CodeGap/2, Paint: func(c *page.Canvas, at draw.Point) {
		page.DrawCode(c, p.edition, p.slots[0], draw.Box(at.X, at.Y, side, side))
	}}
}
