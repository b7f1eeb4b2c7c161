// Package sudoku is the vocabulary that every other package shares: kinds of
// puzzle, their cells, houses and cages, levels, and the steps of a solution.
//
// A cell is an index into a grid that runs row by row from 0. A house is a set
// of cells that holds every digit once. A cage holds no digit twice, and adds
// up to its sum.
//
// Parse reads a classic puzzle from one line. For any other kind, call NewShape,
// read the givens with its ParseGrid, put both in a Puzzle, and Check that.
package sudoku

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Variant is a set of rules beyond the classic ones. Join rules with |.
type Variant uint8

// The rules that a Variant can hold.
const (
	Killer  Variant = 1 << iota // cages with sums
	Jigsaw                      // irregular regions in place of boxes
	Samurai                     // five grids that share their corner boxes
	Hyper                       // four extra windows
	X                           // both diagonals

	Classic Variant = 0
)

// ruleNames stand in the order of the bits.
var ruleNames = []string{"killer", "jigsaw", "samurai", "hyper", "x"}

// Has reports whether v includes any of the rules.
func (v Variant) Has(rules Variant) bool { return v&rules != 0 }

// String gives the name that specs and puzzle files use, such as "killer+x".
// It leaves out bits that are no rule.
func (v Variant) String() string {
	if v == Classic {
		return "classic"
	}
	var names []string
	for bit, name := range ruleNames {
		if v.Has(1 << bit) {
			names = append(names, name)
		}
	}
	return strings.Join(names, "+")
}

// ParseVariant reads a name such as "jigsaw" or "X + Killer".
func ParseVariant(text string) (Variant, error) {
	variant := Classic
	for name := range strings.SplitSeq(strings.ToLower(text), "+") {
		name = strings.TrimSpace(name)
		if bit := slices.Index(ruleNames, name); bit >= 0 {
			variant |= 1 << bit
		} else if name != "classic" {
			return Classic, fmt.Errorf("unknown variant %q", text)
		}
	}
	return variant, nil
}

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

// Box gives the sides of a box: as near a square as can be, and never tall.
// They mean nothing for a kind that fails Check.
func (k Kind) Box() (width, height int) {
	height = 1
	for side := 2; side <= largestSize && side*side <= k.Size; side++ {
		if k.Size%side == 0 {
			height = side
		}
	}
	return k.Size / height, height
}

// Width is the number of cells along a side of the whole figure.
func (k Kind) Width() int {
	if k.Variant.Has(Samurai) {
		return 21
	}
	return k.Size
}

// Check reports why no grid of this kind can exist, or nil.
func (k Kind) Check() error {
	_, boxHeight := k.Box()
	switch {
	case k.Size < 4 || k.Size > largestSize:
		return fmt.Errorf("size %d is not between 4 and %d", k.Size, largestSize)
	case k.Variant >= 1<<len(ruleNames):
		return errors.New("unknown variant")
	case boxHeight == 1 && !k.Variant.Has(Jigsaw):
		return fmt.Errorf("a %dx%[1]d grid cannot be cut into boxes, only into jigsaw regions", k.Size)
	case k.Variant.Has(Hyper|Samurai) && k.Size != 9:
		return fmt.Errorf("%s needs size 9", k.Variant&(Hyper|Samurai))
	case k.Variant.Has(Samurai) && k.Variant != Samurai:
		return errors.New("samurai cannot be joined with another variant")
	case k.Variant.Has(Killer) && k.Size > 9:
		return errors.New("killer needs a size of 9 or less")
	}
	return nil
}
