package sudoku

import (
	"fmt"
	"strings"
)

// Rating is a place on Sudoku Explainer's scale, in tenths: 42 is 4.2.
type Rating int

// AboveNine is the rating of a puzzle that the known techniques cannot solve.
const AboveNine Rating = 999

// String gives a figure such as "4.2", or "above 9". It is empty for a negative rating.
func (r Rating) String() string {
	if r < 0 {
		return ""
	}
	if r == AboveNine {
		return "above 9"
	}
	return fmt.Sprintf("%d.%d", r/10, r%10)
}

// Level is a named band of ratings. The zero Level is no level.
type Level int

// The levels, from the gentlest.
const (
	Beginner Level = iota + 1
	Easy
	Medium
	Hard
	Expert
	Master
	Extreme
)

var levels = [...]struct {
	name    string
	ceiling Rating
}{
	Beginner: {"beginner", 12},
	Easy:     {"easy", 15},
	Medium:   {"medium", 26},
	Hard:     {"hard", 40},
	Expert:   {"expert", 62},
	Master:   {"master", 73},
	Extreme:  {"extreme", AboveNine},
}

func (l Level) valid() bool { return l >= Beginner && l <= Extreme }

// String gives the name that specs and puzzle files use. It is empty for what is no level.
func (l Level) String() string {
	if !l.valid() {
		return ""
	}
	return levels[l].name
}

// Ceiling is the highest rating of the level. It is 0 for what is no level.
func (l Level) Ceiling() Rating {
	if !l.valid() {
		return 0
	}
	return levels[l].ceiling
}

// ParseLevel reads a level's name in any letter case.
func ParseLevel(name string) (Level, error) {
	for level := Beginner; level <= Extreme; level++ {
		if strings.EqualFold(name, level.String()) {
			return level, nil
		}
	}
	return 0, fmt.Errorf("unknown difficulty %q", name)
}

// LevelOf gives the level of a puzzle with this rating. Only a beginner's
// puzzle also depends on the givens, which must fill more than half the cells.
// Every rating above a master's is Extreme, however high.
func LevelOf(p Puzzle, rating Rating) Level {
	cells := len(p.Shape.Cells())
	if rating <= Beginner.Ceiling() && cells > 0 && 2*p.Givens.Clues() > cells {
		return Beginner
	}
	level := Easy
	for level < Extreme && rating > level.Ceiling() {
		level++
	}
	return level
}

// Technique is the name of a way to make progress, such as "x-wing".
type Technique string

// Grade says how hard a puzzle is.
type Grade struct {
	Level      Level
	Rating     Rating      // of the hardest step
	Effort     int         // orders puzzles by the time that people need
	Techniques []Technique // those on the solving path, easiest first
}

// Candidate is a digit that a cell may hold.
type Candidate struct {
	Cell  int
	Digit int
}

// Link is one state in a chain of reasoning: a candidate that is true or false.
type Link struct {
	Candidate
	On bool
}

// Step is one deduction and its evidence.
type Step struct {
	Technique Technique
	Rating    Rating
	Houses    []int       // where to look, as indexes into Shape.Houses
	Cells     []int       // the cells of the pattern
	Helpers   []int       // further cells that it draws on
	Digits    []int       // the digits of the pattern
	Sum       int         // what Cells add up to, in a killer technique
	Mark      Mark        // the constraint that it rests on, if that is no killer's cage
	Chains    [][]Link    // each branch of a chain, from its assumption on
	Place     []Candidate // the digit that follows, if any
	Remove    []Candidate // the candidates that go
}
