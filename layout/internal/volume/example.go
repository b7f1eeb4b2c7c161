package volume

import (
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// The cells of an example: what is aimed at, and the least that can be read.
const (
	exampleCell       = 9.5 * book.Millimetre
	exampleCellInType = 2.4 // in sizes of the smallest type, for large print
	leastExampleCell  = 3.6 * book.Millimetre
	leastExampleSide  = 24 * book.Millimetre
)

// The room around an example's grids, in sizes of its labels.
const (
	exampleGap      = 1.5
	overExampleGrid = 0.25
	overRemark      = 0.6
)

// exampleBlock shows a small puzzle of the section's kind beside its solution, or else the solution
// alone. It is empty where neither can be read in this width and height.
func exampleBlock(s *page.Setup, section *book.Section, width, height Length, align draw.Align) page.Block {
	example := teach.ExampleOf(section.Kind)
	kind := example.Puzzle.Shape.Kind()
	look := s.GridLook(section)
	look.Symbols = example.Symbols(section)
	look.ShadeGivens = false

	title := s.Words["example"]
	if kind != section.Kind {
		title = words.JoinLabels(title, s.Words.Kind(kind))
	}
	gap := exampleGap * min(s.Label.Size, s.SpacingUnit())
	remark := s.Fitted(s.Small.In(draw.Black), example.Remark(s.Words, look.Symbols), width, height, align)
	remark = remark.After(overRemark * s.Label.Size)
	least := leastSideOf(s, look, example)
	wanted := max(least, max(exampleCell, exampleCellInType*s.MinType)*board.Span(kind))

	for _, labels := range [][]string{{title, s.Words["example.solution"]}, {title}} {
		count := Length(len(labels))
		widest := min(wanted, (width-(count-1)*gap)/count)
		if widest < least {
			continue
		}
		row := exampleRow{example: example, look: look, labels: labels, gap: gap}
		for side := widest; side >= least; side -= book.Point {
			block := page.Stack(row.block(s, side, width, align), remark)
			if block.Height <= height {
				return block
			}
		}
	}
	return page.Block{}
}

// leastSideOf is the side under which an example's digits or marks are smaller than the book allows.
func leastSideOf(s *page.Setup, look board.Look, example teach.Example) Length {
	kind := example.Puzzle.Shape.Kind()
	side := max(leastExampleSide, leastExampleCell*board.Span(kind))
	for look.SmallestType(kind, look.Fit(draw.Point{}, side, kind).Cell, false) < s.MinType {
		side += book.Point
	}
	return side
}

// exampleRow is an example's grids under their labels. The last grid is the solution.
type exampleRow struct {
	example teach.Example
	look    board.Look
	labels  []string
	gap     Length
}

func (r exampleRow) block(s *page.Setup, side, width Length, align draw.Align) page.Block {
	var labels []page.Block
	top := Length(0)
	for _, label := range r.labels {
		_, kind, hasKind := strings.Cut(label, words.LabelSeparator)
		if hasKind && s.Label.Width(label) > side {
			label = kind // That is the part which the reader cannot guess.
		}
		fitted := s.Fitted(s.Label, label, side, side, draw.Left)
		labels = append(labels, fitted)
		top = max(top, fitted.Height)
	}
	drop := top + overExampleGrid*s.Label.Size
	used := Length(len(labels))*(side+r.gap) - r.gap
	return page.Block{Height: drop + side, Paint: func(c *page.Canvas, at draw.Point) {
		at.X += (width - used) * Length(align)
		for i, label := range labels {
			label.Draw(c, at.Plus(0, top-label.Height))
			square := draw.Box(at.X, at.Y+drop, side, side)
			if i < len(labels)-1 {
				r.look.Draw(c.Page, square, r.example.Puzzle, nil)
			} else {
				r.drawSolution(c, square)
			}
			at.X += side + r.gap
		}
	}}
}

func (r exampleRow) drawSolution(c *page.Canvas, square draw.Rect) {
	// It is drawn as a puzzle whose cells are all given, since an answer leaves out marks such as sums.
	solved := r.example.Puzzle
	solved.Givens = r.example.Solution
	r.look.Draw(c.Page, square, solved, nil)
	grid := r.look.Fit(square.Corner(), square.W, solved.Shape.Kind())
	c.Unmirrored(square, func() {
		for _, cell := range r.example.Ringed {
			drawRing(c, grid, solved, cell)
		}
	})
}
