package pages

import (
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Painter draws a plan's pages with one list of puzzles.
type Painter struct {
	*Plan
	puzzles   []sudoku.Graded // by number, from 1
	rehearsal bool            // there are no puzzles yet: specimens stand in
	hints     map[int]teach.Hint
	err       error
}

// canvas is a page that is being drawn.
type canvas struct {
	*draw.Page
	*Painter
	area    draw.Rect // the page's body
	frameOf draw.Rect // all that lies inside its margins
}

// Painter returns a painter for the puzzles, in which number 1 comes first.
func (p *Plan) Painter(puzzles []sudoku.Graded) *Painter {
	return &Painter{Plan: p, puzzles: puzzles, hints: map[int]teach.Hint{}}
}

// Draw draws the page with this index, and checks it against the printer's rules.
func (p *Painter) Draw(index int) (*draw.Page, error) {
	page := p.Pages[index]
	c := &canvas{
		Page:    &draw.Page{Size: p.size, Bleed: p.bleed, Bookmarks: page.bookmarks},
		Painter: p, area: p.bodyArea(page.Number), frameOf: p.frame(page.Number).Inset(overhang),
	}
	if page.paint != nil {
		page.paint(c)
	}
	if page.head != "" {
		c.furnish(page)
	}
	if p.err != nil {
		return nil, p.err
	}
	if problem := p.inspect(c.Page, index); problem != nil {
		return nil, book.Problems{*problem}
	}
	return c.Page, nil
}

// puzzle gives a section's i-th puzzle, which must be what the plan promised.
func (p *Painter) puzzle(s *book.Section, i int) sudoku.Graded {
	number := s.First + i
	switch {
	case p.rehearsal:
	case number < 1 || number > len(p.puzzles):
		p.err = fmt.Errorf("puzzle %d is missing", number)
	case p.puzzles[number-1].Check() != nil || len(p.puzzles[number-1].Solution) != len(p.puzzles[number-1].Givens) ||
		int(slices.Max(p.puzzles[number-1].Solution)) > s.Kind.Size:
		p.err = fmt.Errorf("puzzle %d is malformed, or lacks its solution", number)
	case p.puzzles[number-1].Shape.Kind() != s.Kind || p.puzzles[number-1].Level != s.Levels[i]:
		p.err = fmt.Errorf("puzzle %d is not the %s %s that was planned", number, s.Levels[i], s.Kind)
	default:
		return p.puzzles[number-1]
	}
	return specimen(s.Kind, s.Levels[i])
}

// specimen stands in for a puzzle that is not yet made. It has every mark that a real one has.
func specimen(kind sudoku.Kind, level sudoku.Level) sudoku.Graded {
	var regions []uint8
	for cell := 0; kind.Variant.Has(sudoku.Jigsaw) && cell < kind.Size*kind.Size; cell++ {
		regions = append(regions, uint8(cell/kind.Size))
	}
	shape, _ := sudoku.NewShape(kind, regions)
	p := sudoku.Graded{Puzzle: sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid()}, Solution: shape.NewGrid()}
	p.Level = level
	for i := range kind.Size {
		p.Solution[i] = uint8(i + 1)
	}
	for _, cell := range shape.Cells()[len(shape.Cells())/2:] {
		p.Givens[cell], p.Solution[cell] = 1, 1
	}
	if kind.Variant.Has(sudoku.Killer) {
		p.Cages = []sudoku.Cage{{Sum: 10, Cells: []int{0, 1, 2, 3}}}
	}
	return p
}
