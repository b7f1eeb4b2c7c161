package pages

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// mostBlanks lists as many digits as a puzzle like this can lack.
func mostBlanks(s slot) []int {
	cells := s.Kind.Width() * s.Kind.Width()
	if s.Levels[s.i] == sudoku.Beginner {
		return make([]int, (cells-1)/2)
	}
	return make([]int, cells-s.Kind.Size+1)
}

// blanksOf lists the digits that a puzzle lacks, in an order that gives nothing away.
func (c *canvas) blanksOf(s slot) (digits []int) {
	if c.rehearsal {
		return slices.Repeat([]int{1}, len(mostBlanks(s)))
	}
	puzzle := c.puzzle(s.Section, s.i)
	for cell, digit := range puzzle.Solution {
		if digit != 0 && puzzle.Givens[cell] == 0 {
			digits = append(digits, int(digit))
		}
	}
	return digits
}

// stripFor lays out the pieces that a page's shape puzzles lack, each a little smaller than its cell.
func (p *Plan) stripFor(slots []slot, side, width Length, blanks func(slot) []int) block {
	type piece struct {
		slot
		digit int
	}
	var pieces []piece
	size := width
	for _, s := range slots {
		if p.lookFor(s.Section).Symbols.Shapes {
			size = min(size, max(0.92*side/Length(s.Kind.Width()), 1))
			for _, digit := range blanks(s) {
				pieces = append(pieces, piece{s, digit})
			}
		}
	}
	if pieces == nil {
		return block{paint: func(*canvas, draw.Point) {}}
	}
	slices.SortStableFunc(pieces, func(a, b piece) int { return a.digit - b.digit })
	lines := p.body.Wrap(p.Words["sheet.cut"], width)
	fit, top := int(width/size), Length(len(lines))*p.leading()+1.3*p.body.Size
	rows := (len(pieces) + fit - 1) / fit
	across := (len(pieces) + rows - 1) / rows
	return block{height: top + Length(rows)*size + p.hairline, paint: func(c *canvas, at draw.Point) {
		c.WriteLines(lines, at.Plus(0, 1.9*c.body.Size), draw.Left, c.leading())
		var cuts draw.Outline
		dashes := func(from draw.Point, dx, dy Length) {
			for i := Length(0); i < 8; i++ {
				cuts.Polyline(from.Plus(dx*(i+0.2)/8, dy*(i+0.2)/8), from.Plus(dx*(i+0.8)/8, dy*(i+0.8)/8))
			}
		}
		for i, piece := range pieces {
			square := draw.Box(at.X+Length(i%across)*size, at.Y+top+Length(i/across)*size, size, size)
			c.lookFor(piece.Section).Symbol(c.Page, c.body, square, piece.digit)
			dashes(square.Corner().Plus(size, 0), 0, size)
			if dashes(square.Corner().Plus(0, size), size, 0); i < across {
				dashes(square.Corner(), size, 0)
			}
			if i%across == 0 {
				dashes(square.Corner(), 0, size)
			}
		}
		c.Stroke(&cuts, c.muted, c.hairline)
	}}
}
