package sudoku

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	symbols     = "123456789ABCDEFGHIJKLMNOP"
	largestSize = len(symbols)
)

var errNoShape = errors.New("the puzzle has no shape")

// Grid holds a digit from 1 for each cell, row by row; 0 is blank.
type Grid []uint8

// Clues counts the cells that are filled.
func (g Grid) Clues() (count int) {
	for _, digit := range g {
		if digit != 0 {
			count++
		}
	}
	return count
}

// Cage is a set of cells whose digits all differ and add up to Sum.
type Cage struct {
	Sum   int   `json:"sum"`
	Cells []int `json:"cells"`
}

// Puzzle is what a solver is handed: the rules and the givens.
type Puzzle struct {
	Shape  *Shape
	Cages  []Cage
	Givens Grid
	Marks  []Mark
}

// Graded is a puzzle with its only solution and its grade.
type Graded struct {
	Puzzle
	Solution Grid
	Grade
}

// Parse reads a classic puzzle from one line, such as 81 characters for 9x9.
func Parse(line string) (Puzzle, error) {
	cells := utf8.RuneCountInString(line)
	size := 0
	for size*size < cells {
		size++
	}
	if size*size != cells {
		return Puzzle{}, fmt.Errorf("%d cells make no square grid; a 9x9 has 81", cells)
	}
	shape, err := NewShape(Kind{Size: size}, nil)
	if err != nil {
		return Puzzle{}, err
	}
	givens, err := shape.ParseGrid(line)
	return Puzzle{Shape: shape, Givens: givens}, err
}

// symbolValues maps a byte to its digit, to 0 for a blank, and else to 255.
var symbolValues = func() (values [256]uint8) {
	for char := range values {
		values[char] = uint8(strings.IndexRune(symbols, unicode.ToUpper(rune(char))) + 1)
		if values[char] == 0 && !strings.ContainsRune(".0_*xX-", rune(char)) {
			values[char] = 255
		}
	}
	return values
}()

// ParseGrid reads a character for each cell: 1 to 9, then A to P. Any of
// . 0 _ * x - is a blank, or a gap in a figure of several grids.
func (s *Shape) ParseGrid(text string) (Grid, error) {
	grid := s.NewGrid()
	if len(grid) == 0 {
		return nil, errNoShape
	}
	if cells := utf8.RuneCountInString(text); cells != len(grid) {
		return nil, fmt.Errorf("a %s grid has %d cells, not %d", s.kind, len(grid), cells)
	}
	for cell := range grid {
		digit := symbolValues[text[cell]]
		if int(digit) > s.kind.Size || !s.present[cell] && digit != 0 {
			char, _ := utf8.DecodeRuneInString(text[cell:])
			return nil, fmt.Errorf("%q cannot stand in %s of a %s grid", char, s.cellName(cell), s.kind)
		}
		grid[cell] = digit
	}
	return grid, nil
}

// Format writes a grid as ParseGrid reads it, with . for a blank and - for a gap.
// It writes a character for each entry of the grid, however long that is. A digit
// that has no symbol, or that lies past the shape's last cell, becomes a ?.
func (s *Shape) Format(grid Grid) string {
	present := s.orEmpty().present
	text := make([]byte, len(grid))
	for cell, digit := range grid {
		switch {
		case cell >= len(present) || int(digit) > largestSize:
			text[cell] = '?'
		case !present[cell]:
			text[cell] = '-'
		default:
			text[cell] = ("." + symbols)[digit]
		}
	}
	return string(text)
}

func (s *Shape) cellName(cell int) string {
	return fmt.Sprintf("row %d, column %d", cell/s.Width()+1, cell%s.Width()+1)
}

// Check reports what makes the puzzle malformed: no shape, a grid of the wrong
// length, a digit out of range, cages that overlap, or a mark that makes no sense, for
// which the error is a *MarkError. It does not look for clashes.
func (p Puzzle) Check() error {
	if len(p.Shape.Cells()) == 0 {
		return errNoShape
	}
	kind := p.Shape.kind
	present := p.Shape.present
	if len(p.Givens) != len(present) {
		return fmt.Errorf("a %s grid has %d cells, not %d", kind, len(present), len(p.Givens))
	}
	for cell, digit := range p.Givens {
		if int(digit) > kind.Size || !present[cell] && digit != 0 {
			return fmt.Errorf("%d cannot stand in %s of a %s grid", digit, p.Shape.cellName(cell), kind)
		}
	}
	if len(p.Cages) > 0 {
		if err := p.checkCages(); err != nil {
			return err
		}
	}
	if len(p.Marks) > 0 {
		return p.checkMarks()
	}
	return nil
}

func (p Puzzle) checkCages() error {
	kind := p.Shape.kind
	if !kind.Variant.Has(Killer) {
		return fmt.Errorf("a %s puzzle has no cages", kind)
	}
	houseSum := kind.Size * (kind.Size + 1) / 2
	caged := make([]bool, len(p.Givens))
	for i, cage := range p.Cages {
		sizeFits := len(cage.Cells) >= 1 && len(cage.Cells) <= kind.Size
		sumFits := cage.Sum >= 1 && cage.Sum <= houseSum
		if !sizeFits || !sumFits {
			return fmt.Errorf("cage %d cannot have %d cells that add up to %d", i+1, len(cage.Cells), cage.Sum)
		}
		for _, cell := range cage.Cells {
			if !p.Shape.Has(cell) || caged[cell] {
				return fmt.Errorf("cage %d has cell %d, which is off the grid or in a cage already", i+1, cell)
			}
			caged[cell] = true
		}
	}
	return nil
}
