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
	asked     []int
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
	if !page.unframed {
		c.TuckIn(p.frame(page.Number))
	}
	if problem := p.inspect(c.Page, index); problem != nil {
		return nil, book.Problems{*problem}
	}
	return c.Page, nil
}

// Planned gives a section's i-th puzzle, which must be what the section promised.
func Planned(puzzles []sudoku.Graded, s *book.Section, i int) (p sudoku.Graded, err error) {
	number := s.First + i
	if number < 1 || number > len(puzzles) {
		return p, fmt.Errorf("puzzle %d is missing", number)
	}
	switch p = puzzles[number-1]; {
	case p.Check() != nil || len(p.Solution) != len(p.Givens) || int(slices.Max(p.Solution)) > s.Kind.Size:
		err = fmt.Errorf("puzzle %d is malformed, or lacks its solution", number)
	case p.Shape.Kind() != s.Kind || p.Level != s.Levels[i]:
		err = fmt.Errorf("puzzle %d is not the %s %s that was planned", number, s.Levels[i], s.Kind)
	}
	return p, err
}

// puzzle gives a specimen in rehearsal, and where the real one is at fault, which ends the drawing.
func (p *Painter) puzzle(s *book.Section, i int) sudoku.Graded {
	if !p.rehearsal {
		puzzle, err := Planned(p.puzzles, s, i)
		if err == nil {
			return puzzle
		}
		p.err = err
	}
	p.asked = append(p.asked, s.First+i)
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

// PuzzlesOn lists the numbers of the puzzles that a page of the file draws on.
func (p *Plan) PuzzlesOn(side int) []int {
	painter := &Painter{Plan: p, rehearsal: true}
	_, _ = painter.Side(side) // A page that is not there asks for no puzzles.
	return slices.Compact(slices.Sorted(slices.Values(painter.asked)))
}
