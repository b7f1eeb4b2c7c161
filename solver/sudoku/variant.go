package sudoku

import (
	"fmt"
	"slices"
	"strings"
)

// Variant is a set of rules beyond the classic ones. Join rules with |.
type Variant uint64

// The rules that a Variant can hold.
const (
	Killer         Variant = 1 << iota // cages with sums
	Jigsaw                             // irregular regions in place of boxes
	Samurai                            // five grids that share their corner boxes
	Hyper                              // four extra windows
	X                                  // both diagonals
	OddEven                            // marked cells hold odd or even digits
	AntiKnight                         // cells a knight's move apart differ
	AntiKing                           // cells that touch at a corner differ
	NonConsecutive                     // side-by-side cells never differ by 1
	Consecutive                        // all side-by-side cells that differ by 1 are marked
	Kropki                             // so are those, and all of which one is twice the other
	XV                                 // all side-by-side cells that add up to 10 or 5 are marked
	GreaterThan                        // signs between cells
	Thermo                             // digits rise along thermometers
	Arrow                              // an arrow's digits add up to the one in its circle
	Sandwich                           // sums of the digits between a line's lowest and highest
	Whisper                            // neighbours on a line differ by half the size or more
	Renban                             // a line holds a run of digits
	Twin                               // two grids that share a corner box
	Butterfly                          // four grids in a square of 12 by 12
	Flower                             // five grids in a cross of 15 by 15
	Calcudoku                          // no boxes; cages with an operation and its result
	Futoshiki                          // no boxes; signs between cells
	Skyscrapers                        // no boxes; counts of the digits that can be seen from outside

	Classic Variant = 0
)

// offset is a way from one cell to another, or from the figure's corner to a grid's.
type offset struct{ down, right int }

var (
	sideBySide  = []offset{{0, 1}, {1, 0}}
	knightMoves = []offset{{1, 2}, {2, 1}, {1, -2}, {2, -1}}
	cornerMoves = []offset{{1, 1}, {1, -1}}
)

// rule is all that the model knows of one bit of a Variant. shape.go has the houses that some of them add.
type rule struct {
	name  string
	marks []MarkType // that a puzzle may have

	// unmarked holds between all cells that are a move apart, and that have none of the rule's marks between them.
	unmarked MarkType
	moves    []offset

	grids   []offset // of a figure of several
	noBoxes bool
}

// rules stand in the order of the bits, which is the order in which joined names are written.
var rules = []rule{
	{name: "killer", marks: []MarkType{KillerCage}},
	{name: "jigsaw", noBoxes: true},
	{name: "samurai", grids: []offset{{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}},
	{name: "hyper"},
	{name: "x"},
	{name: "odd-even", marks: []MarkType{Odd, Even}},
	{name: "anti-knight", unmarked: KnightApart, moves: knightMoves},
	{name: "anti-king", unmarked: KingApart, moves: cornerMoves},
	{name: "non-consecutive", unmarked: NotConsecutive, moves: sideBySide},
	{name: "consecutive", marks: []MarkType{WhiteDot}, unmarked: NotConsecutive, moves: sideBySide},
	{name: "kropki", marks: []MarkType{WhiteDot, BlackDot}, unmarked: NoDot, moves: sideBySide},
	{name: "xv", marks: []MarkType{SumTen, SumFive}, unmarked: NoXV, moves: sideBySide},
	{name: "greater-than", marks: []MarkType{Less}},
	{name: "thermo", marks: []MarkType{ThermoLine}},
	{name: "arrow", marks: []MarkType{ArrowLine}},
	{name: "sandwich", marks: []MarkType{SandwichSum}},
	{name: "whisper", marks: []MarkType{WhisperLine}},
	{name: "renban", marks: []MarkType{RenbanLine}},
	{name: "twin", grids: []offset{{0, 0}, {6, 6}}},
	{name: "butterfly", grids: []offset{{0, 0}, {0, 3}, {3, 0}, {3, 3}}},
	{name: "flower", grids: []offset{{0, 3}, {3, 0}, {3, 3}, {3, 6}, {6, 3}}},
	{name: "calcudoku", marks: []MarkType{Add, Subtract, Multiply, Divide}, noBoxes: true},
	{name: "futoshiki", marks: []MarkType{Less}, noBoxes: true},
	{name: "skyscrapers", marks: []MarkType{Skyline}, noBoxes: true},
}

// These are the rules that have something in common.
var (
	allRules    = rulesThat(func(rule) bool { return true })
	figures     = rulesThat(func(r rule) bool { return r.grids != nil })
	boxless     = rulesThat(func(r rule) bool { return r.noBoxes })
	constraints = rulesThat(func(r rule) bool { return r.marks != nil || r.unmarked != 0 })
	valued      = rulesThat(func(r rule) bool { return r.marks != nil || r.unmarked.comparesValues() })
)

func rulesThat(have func(rule) bool) (found Variant) {
	for bit, r := range rules {
		if have(r) {
			found |= 1 << bit
		}
	}
	return found
}

// each visits the rules of v, and passes over bits that are no rule.
func (v Variant) each(yield func(Variant, *rule) bool) {
	for bit := 0; bit < len(rules) && v>>bit != 0; bit++ {
		if v.Has(1<<bit) && !yield(1<<bit, &rules[bit]) {
			return
		}
	}
}

// AllRules is the variant that has every rule. No puzzle can be of it, but its Rules list them all.
func AllRules() Variant { return allRules }

// Has reports whether v includes any of the rules.
func (v Variant) Has(rules Variant) bool { return v&rules != 0 }

// Rules lists the single rules of v, in the order of their names in String.
func (v Variant) Rules() (single []Variant) {
	for bit := range v.each {
		single = append(single, bit)
	}
	return single
}

// MarkTypes lists the types of the constraints that a puzzle of v may have: those that are drawn, and those that
// hold between cells without a mark.
func (v Variant) MarkTypes() (types []MarkType) {
	for _, r := range v.each {
		types = append(types, r.marks...)
		if r.unmarked != 0 {
			types = append(types, r.unmarked)
		}
	}
	slices.Sort(types)
	return slices.Compact(types)
}

// HasValues reports whether the digits count as numbers, so that no other symbols can stand for them.
func (v Variant) HasValues() bool { return v.Has(valued) }

// String gives the name that specs and puzzle files use, such as "killer+x".
// It leaves out bits that are no rule.
func (v Variant) String() string {
	if v == Classic {
		return "classic"
	}
	var names []string
	for _, r := range v.each {
		names = append(names, r.name)
	}
	return strings.Join(names, "+")
}

// ParseVariant reads a name such as "jigsaw" or "X + Killer".
func ParseVariant(text string) (Variant, error) {
	variant := Classic
	for name := range strings.SplitSeq(strings.ToLower(text), "+") {
		name = strings.TrimSpace(name)
		if bit := slices.IndexFunc(rules, func(r rule) bool { return r.name == name }); bit >= 0 {
			variant |= 1 << bit
		} else if name != "classic" {
			return Classic, fmt.Errorf("unknown variant %q", text)
		}
	}
	return variant, nil
}
