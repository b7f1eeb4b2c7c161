package sudoku

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Mark is a constraint on some cells.
type Mark struct {
	Type  MarkType `json:"type"`
	Cells []int    `json:"cells"`
	Value int      `json:"value"` // where the type has one
}

// MarkType says what a mark asks of its cells. The zero MarkType is none.
type MarkType uint8

// The types of the marks that a Puzzle can hold.
const (
	Odd         MarkType = iota + 1 // Each cell holds an odd digit.
	Even                            // Each cell holds an even digit.
	WhiteDot                        // Two neighbours differ by 1.
	BlackDot                        // One of two neighbours is twice the other.
	SumTen                          // Two neighbours add up to 10, which is drawn as an X.
	SumFive                         // Two neighbours add up to 5, which is drawn as a V.
	Less                            // The first of two neighbours is the smaller.
	ThermoLine                      // The digits rise from the first cell, which is the bulb.
	ArrowLine                       // The first cell is the sum of the others.
	WhisperLine                     // Cells that follow each other differ by half the size or more, rounded up.
	RenbanLine                      // The cells hold a run of digits in any order, none twice.
	SandwichSum                     // In a whole line, the digits between the 1 and the highest add up to Value.
	Skyline                         // In a whole line, Value digits are higher than all before them.
	Add                             // The cells add up to Value.
	Subtract                        // Two cells differ by Value.
	Multiply                        // The product of the cells is Value.
	Divide                          // One of two cells is Value times the other.

	// Only Puzzle.Constraints gives the rest: for the puzzle's cages, and for pairs of cells that have no mark.

	KillerCage     // The cells differ, and add up to Value.
	KnightApart    // Two cells a knight's move apart differ.
	KingApart      // Two cells that touch at a corner differ.
	NotConsecutive // Two neighbours do not differ by 1.
	NoDot          // Two neighbours would have neither a white dot nor a black one.
	NoXV           // Two neighbours add up to neither 10 nor 5.
)

// markRule is the meaning of a type. It is kept plain, since the last check of a puzzle trusts it alone.
type markRule struct {
	name  string
	holds func(digits []int, value, size int) bool
	check markCheck // nil for a type that a puzzle cannot list
}

var markRules = [...]markRule{
	Odd:         {"odd", every(func(digit int) bool { return digit%2 == 1 }), checkCells},
	Even:        {"even", every(func(digit int) bool { return digit%2 == 0 }), checkCells},
	WhiteDot:    {"white", inTurn(areConsecutive), checkNeighbours},
	BlackDot:    {"black", inTurn(areDouble), checkNeighbours},
	SumTen:      {"x", inTurn(func(a, b int) bool { return a+b == 10 }), checkNeighbours},
	SumFive:     {"v", inTurn(func(a, b int) bool { return a+b == 5 }), checkNeighbours},
	Less:        {"less", inTurn(rise), checkNeighbours},
	ThermoLine:  {"thermo", inTurn(rise), checkLine(0)},
	ArrowLine:   {"arrow", func(digits []int, _, _ int) bool { return digits[0] == sum(digits[1:]) }, checkLine(1)},
	WhisperLine: {"whisper", whispers, checkWhisper},
	RenbanLine:  {"renban", isRun, checkLine(0)},
	SandwichSum: {"sandwich", isSandwich, checkSandwich},
	Skyline:     {"skyline", isSkyline, checkSkyline},
	Add:         {"add", addsUp, checkSum},
	Subtract:    {"subtract", hasDifference, checkDifference},
	Multiply:    {"multiply", hasProduct, checkProduct},
	Divide:      {"divide", hasQuotient, checkQuotient},

	KillerCage:     {name: "cage", holds: isCage},
	KnightApart:    {name: "knight", holds: inTurn(differ)},
	KingApart:      {name: "king", holds: inTurn(differ)},
	NotConsecutive: {name: "not-consecutive", holds: inTurn(func(a, b int) bool { return !areConsecutive(a, b) })},
	NoDot: {
		name:  "no-dot",
		holds: inTurn(func(a, b int) bool { return !areConsecutive(a, b) && !areDouble(a, b) }),
	},
	NoXV: {name: "no-xv", holds: inTurn(func(a, b int) bool { return a+b != 10 && a+b != 5 })},
}

func (t MarkType) valid() bool { return t > 0 && int(t) < len(markRules) }

// String gives the name that puzzle files use. It is empty for what is no type.
func (t MarkType) String() string {
	if !t.valid() {
		return ""
	}
	return markRules[t].name
}

// HasValue reports whether a mark of this type has a number.
func (t MarkType) HasValue() bool { return t >= SandwichSum && t <= KillerCage }

// IsDrawn is false for the types that hold between cells without a mark.
func (t MarkType) IsDrawn() bool { return t.valid() && t <= KillerCage }

// IsOutside reports whether the mark is a number outside the grid, before its first cell.
func (t MarkType) IsOutside() bool { return t == SandwichSum || t == Skyline }

// comparesValues is false where it matters only whether digits are the same.
func (t MarkType) comparesValues() bool { return t.valid() && t != KnightApart && t != KingApart }

// ParseMarkType reads, in any letter case, the name of a type that a puzzle can list.
func ParseMarkType(name string) (MarkType, error) {
	var known []string
	for t := Odd; t < KillerCage; t++ {
		if strings.EqualFold(strings.TrimSpace(name), t.String()) {
			return t, nil
		}
		known = append(known, t.String())
	}
	return 0, fmt.Errorf("unknown type of mark %q; choose from %s", name, strings.Join(known, ", "))
}

// MarshalText gives the name.
func (t MarkType) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText is ParseMarkType.
func (t *MarkType) UnmarshalText(name []byte) (err error) {
	*t, err = ParseMarkType(string(name))
	return err
}

// MarshalJSON writes the value only where the type has one, and then even if it is 0.
func (m Mark) MarshalJSON() ([]byte, error) {
	written := struct {
		Type  MarkType `json:"type"`
		Cells []int    `json:"cells"`
		Value *int     `json:"value,omitempty"`
	}{Type: m.Type, Cells: m.Cells}
	if m.Type.HasValue() {
		written.Value = &m.Value
	}
	return json.Marshal(written)
}

// Holds reports whether a grid of this size has a digit in each of the mark's cells, and those obey the mark.
func (m Mark) Holds(grid Grid, size int) bool {
	digits := make([]int, len(m.Cells))
	for i, cell := range m.Cells {
		if cell < 0 || cell >= len(grid) || grid[cell] == 0 {
			return false
		}
		digits[i] = int(grid[cell])
	}
	return m.Type.valid() && len(digits) > 0 && markRules[m.Type].holds(digits, m.Value, size)
}

// every makes a rule for each digit alone.
func every(holds func(digit int) bool) func([]int, int, int) bool {
	return func(digits []int, _, _ int) bool {
		return !slices.ContainsFunc(digits, func(digit int) bool { return !holds(digit) })
	}
}

// inTurn makes a rule for each digit and the next.
func inTurn(holds func(a, b int) bool) func([]int, int, int) bool {
	return func(digits []int, _, _ int) bool {
		for i := 1; i < len(digits); i++ {
			if !holds(digits[i-1], digits[i]) {
				return false
			}
		}
		return true
	}
}

func distance(a, b int) int        { return max(a-b, b-a) }
func areConsecutive(a, b int) bool { return distance(a, b) == 1 }
func areDouble(a, b int) bool      { return a == 2*b || b == 2*a }
func rise(a, b int) bool           { return a < b }
func differ(a, b int) bool         { return a != b }

func sum(digits []int) (total int) {
	for _, digit := range digits {
		total += digit
	}
	return total
}

func allDiffer(numbers []int) bool {
	for i, number := range numbers {
		if slices.Contains(numbers[:i], number) {
			return false
		}
	}
	return true
}

func whispers(digits []int, _, size int) bool {
	return inTurn(func(a, b int) bool { return 2*distance(a, b) >= size })(digits, 0, size)
}

func isRun(digits []int, _, _ int) bool {
	return allDiffer(digits) && slices.Max(digits)-slices.Min(digits) == len(digits)-1
}

func isSandwich(digits []int, value, size int) bool {
	lowest, highest := slices.Index(digits, 1), slices.Index(digits, size)
	if lowest < 0 || highest < 0 || lowest == highest {
		return false
	}
	return sum(digits[min(lowest, highest)+1:max(lowest, highest)]) == value
}

func isSkyline(digits []int, value, _ int) bool {
	seen, highest := 0, 0
	for _, digit := range digits {
		if digit > highest {
			seen++
			highest = digit
		}
	}
	return seen == value
}

func addsUp(digits []int, value, _ int) bool { return sum(digits) == value }

func isCage(digits []int, value, _ int) bool { return allDiffer(digits) && sum(digits) == value }

func hasDifference(digits []int, value, _ int) bool {
	return slices.Max(digits)-slices.Min(digits) == value
}

func hasQuotient(digits []int, value, _ int) bool {
	return slices.Max(digits) == value*slices.Min(digits)
}

// hasProduct divides, so that no cage is too large to be checked.
func hasProduct(digits []int, value, _ int) bool {
	for _, digit := range digits {
		if value%digit != 0 {
			return false
		}
		value /= digit
	}
	return value == 1
}
