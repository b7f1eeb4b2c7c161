package generator

import (
	"slices"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Offer is a kind of puzzle and the levels at which it can be made.
type Offer struct {
	Kind             sudoku.Kind
	Easiest, Hardest sudoku.Level
}

// catalogRow is a kind that can be made, with its levels and its numbers of clues.
type catalogRow struct {
	size             int
	variant          sudoku.Variant
	easiest, hardest sudoku.Level
	beginner, easy   interval // default clues; harder levels keep as few as they can
	fewest           int      // the fewest clues that a search reaches within seconds
	most             int      // the most clues from medium up, where the marks are to carry the solve; else 0
}

const (
	classic, x, hyper, jigsaw = sudoku.Classic, sudoku.X, sudoku.Hyper, sudoku.Jigsaw
	killer, samurai           = sudoku.Killer, sudoku.Samurai

	beginner, easy, medium, hard = sudoku.Beginner, sudoku.Easy, sudoku.Medium, sudoku.Hard
	expert, master, extreme      = sudoku.Expert, sudoku.Master, sudoku.Extreme
)

// catalog holds what the tests have shown to be made on every seed.
var catalog = slices.Concat(houseKinds, markedKinds)

// houseKinds have no rule but houses and a killer's cages.
var houseKinds = []catalogRow{
	{4, classic, beginner, easy, interval{9, 12}, interval{5, 8}, 4, 0},
	{5, jigsaw, beginner, easy, interval{13, 16}, interval{7, 10}, 5, 0},
	{6, classic, beginner, medium, interval{19, 24}, interval{12, 16}, 9, 0},
	{6, x, beginner, medium, interval{19, 24}, interval{10, 14}, 6, 0},
	{6, jigsaw, beginner, medium, interval{19, 24}, interval{10, 14}, 6, 0},
	{6, killer, easy, medium, interval{}, interval{4, 8}, 0, 0},
	{7, jigsaw, beginner, hard, interval{25, 30}, interval{16, 21}, 9, 0},
	{8, classic, beginner, master, interval{33, 40}, interval{24, 30}, 18, 0},
	{8, x, beginner, expert, interval{33, 40}, interval{20, 26}, 14, 0},
	{8, jigsaw, beginner, expert, interval{33, 40}, interval{21, 28}, 13, 0},
	{9, classic, beginner, extreme, interval{41, 48}, interval{30, 38}, 21, 0},
	{9, x, beginner, master, interval{41, 48}, interval{26, 33}, 17, 0},
	{9, hyper, beginner, master, interval{41, 48}, interval{24, 31}, 16, 0},
	{9, hyper | x, beginner, expert, interval{41, 48}, interval{20, 26}, 14, 0},
	{9, jigsaw, beginner, master, interval{41, 48}, interval{28, 35}, 17, 0},
	{9, jigsaw | x, beginner, master, interval{41, 48}, interval{22, 28}, 14, 0},
	{9, killer, easy, expert, interval{}, interval{16, 24}, 0, 0},
	{9, killer | x, easy, expert, interval{}, interval{10, 16}, 0, 0},
	{9, samurai, beginner, expert, interval{190, 215}, interval{130, 160}, 95, 0},
	{9, sudoku.Twin, beginner, master, interval{80, 92}, interval{54, 66}, 40, 0},
	{9, sudoku.Butterfly, beginner, master, interval{74, 84}, interval{36, 46}, 28, 0},
	{9, sudoku.Flower, beginner, master, interval{98, 110}, interval{48, 60}, 34, 0},
	{10, classic, beginner, expert, interval{52, 60}, interval{40, 48}, 30, 0},
	{12, classic, beginner, expert, interval{76, 88}, interval{60, 70}, 48, 0},
	{16, classic, beginner, hard, interval{140, 156}, interval{114, 128}, 94, 0},
	{25, classic, beginner, medium, interval{375, 410}, interval{320, 345}, 280, 0},
}

func (row catalogRow) kind() sudoku.Kind { return sudoku.Kind{Size: row.size, Variant: row.variant} }

// Offers lists what can be made.
func Offers() (offers []Offer) {
	for _, row := range catalog {
		offers = append(offers, Offer{row.kind(), row.easiest, row.hardest})
	}
	return offers
}

// DefaultSize is the size of a request that names none: 9, or 6 for skyscrapers, which are not made so large.
func DefaultSize(variant sudoku.Variant) int {
	if variant == sudoku.Skyscrapers {
		return 6
	}
	return 9
}

// Requirement is something that Request.Requires may name.
type Requirement struct {
	Name        sudoku.Technique
	Level       sudoku.Level // the lowest that has it
	ClassicNine bool         // too rare to be found in any other kind
}

// anyChain stands for all the cycles and chains of a master's puzzle.
const anyChain sudoku.Technique = "chain"

var (
	chains = []sudoku.Technique{"x-cycle", "y-cycle", "x-chain", "mixed-cycle", "forcing-chain"}

	commonTechniques = []sudoku.Technique{
		"direct-pointing", "direct-hidden-pair", "naked-single", "pointing", "claiming",
		"naked-pair", "hidden-pair", "xy-wing", "x-chain", "forcing-chain",
	}
	rareTechniques = []sudoku.Technique{
		"direct-hidden-triple", "x-wing", "naked-triple", "swordfish", "hidden-triple", "xyz-wing",
		"unique-rectangle", "unique-loop", "bug", "aligned-pair", "x-cycle", "y-cycle", "mixed-cycle",
		"nishio", "multiple-chains", "dynamic-chains",
	}
)

// Requirements lists the techniques that can be asked for, easiest first.
// "chain" stands for any cycle or chain of the master level.
func Requirements() (all []Requirement) {
	for _, rung := range solver.Ladder() {
		level := medium
		for level.Ceiling() < rung.Rating {
			level++
		}
		if rung.Technique == chains[0] {
			all = append(all, Requirement{anyChain, level, false})
		}
		rare := slices.Contains(rareTechniques, rung.Technique)
		if rare || slices.Contains(commonTechniques, rung.Technique) {
			all = append(all, Requirement{rung.Technique, level, rare})
		}
	}
	return all
}
