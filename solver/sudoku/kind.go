// Package sudoku is the vocabulary that every other package shares: kinds of
// puzzle, their cells, houses and marks, levels, and the steps of a solution.
//
// A cell is an index into a grid that runs row by row from 0. A house is a set
// of cells that holds every digit once. Every other rule is a constraint on some
// cells: a killer's cage, a mark such as a thermometer, or what must hold between
// cells that have no mark. Puzzle.Constraints lists them all in one form.
//
// Parse reads a classic puzzle from one line. For any other kind, call NewShape,
// read the givens with its ParseGrid, put both in a Puzzle, and Check that.
package sudoku

import (
	"errors"
	"fmt"
)

// largestWithConstraints is the largest size that may have any rule beyond its houses.
const largestWithConstraints = 9

// Kind is a size with its rules. Size counts the digits, so a samurai has 9.
type Kind struct {
	Size    int
	Variant Variant
}

// String gives a name such as "9x9" or "6x6 jigsaw".
func (k Kind) String() string {
	if k.Variant == Classic {
		return fmt.Sprintf("%dx%[1]d", k.Size)
	}
	return fmt.Sprintf("%dx%[1]d %s", k.Size, k.Variant)
}

// HasBoxes is false for a jigsaw, and for the kinds that have only rows and columns.
func (k Kind) HasBoxes() bool { return !k.Variant.Has(boxless) }

// Box gives the sides of a box: as near a square as can be, and never tall.
// They mean nothing for a kind that fails Check, or that has no boxes.
func (k Kind) Box() (width, height int) {
	height = 1
	for side := 2; side <= largestSize && side*side <= k.Size; side++ {
		if k.Size%side == 0 {
			height = side
		}
	}
	return k.Size / height, height
}

var oneGrid = []offset{{}}

func (k Kind) grids() []offset {
	for _, figure := range (k.Variant & figures).each {
		return figure.grids
	}
	return oneGrid
}

// Width is the number of cells along a side of the whole figure.
func (k Kind) Width() int {
	if !k.Variant.Has(figures) {
		return k.Size
	}
	const figureSize = 9
	furthest := 0
	for _, corner := range k.grids() {
		furthest = max(furthest, corner.right)
	}
	return furthest + figureSize
}

// Corners lists the top left cell of each grid of the figure. Most kinds have just cell 0.
func (k Kind) Corners() (cells []int) {
	for _, corner := range k.grids() {
		cells = append(cells, corner.down*k.Width()+corner.right)
	}
	return cells
}

// Check reports why no grid of this kind can exist, or nil.
func (k Kind) Check() error {
	_, boxHeight := k.Box()
	figure := k.Variant & figures
	smallest := 4
	if k.Variant.Has(boxless &^ Jigsaw) {
		smallest = 3
	}
	switch {
	case k.Size < smallest || k.Size > largestSize:
		return fmt.Errorf("size %d is not between %d and %d", k.Size, smallest, largestSize)
	case k.Variant.Has(^allRules):
		return errors.New("unknown variant")
	case boxHeight == 1 && k.HasBoxes():
		return fmt.Errorf("a %dx%[1]d grid cannot be cut into boxes, only into jigsaw regions", k.Size)
	case k.Variant.Has(Hyper|figures) && k.Size != 9:
		return fmt.Errorf("%s needs size 9", k.Variant&(Hyper|figures))
	case len(figure.Rules()) > 1:
		return fmt.Errorf("%s cannot be joined with %s", figure.Rules()[0], figure.Rules()[1])
	case figure != 0 && !k.HasBoxes():
		return fmt.Errorf("%s cannot be joined with %s", figure, k.Variant&boxless)
	case k.Variant.Has(constraints) && k.Size > largestWithConstraints:
		return fmt.Errorf("%s needs a size of %d or less", k.Variant&constraints, largestWithConstraints)
	}
	return nil
}
