package generator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Request says what a puzzle must be like. Its zero value asks for a medium
// classic 9x9 whose givens have rotational symmetry.
type Request struct {
	Kind               sudoku.Kind
	Level              sudoku.Level // left out: the lowest that has Requires, else medium
	Symmetry           Symmetry
	MinClues, MaxClues int              // left out: what suits the kind and level
	Requires           sudoku.Technique // must be on the solving path
}

// RequestError says why a request cannot be met, and what would work.
type RequestError struct {
	Field  string // the spec key at fault: size, variant, difficulty, symmetry, clues, requires or count
	Reason string
}

func (e *RequestError) Error() string { return e.Reason }

func refuse(field, format string, values ...any) error {
	return &RequestError{field, fmt.Sprintf(format, values...)}
}

// Resolve fills in the size and the level, and returns a *RequestError for what cannot be made.
func (r Request) Resolve() (Request, error) {
	recipe, err := r.recipe()
	if err != nil {
		return r, err
	}
	return recipe.Request, nil
}

// recipe is a checked request with all that follows from it.
type recipe struct {
	Request
	row    catalogRow
	orbits [][]int
	clues  span
	stops  []int // the numbers of clues at which digging may end
}

func (r Request) recipe() (*recipe, error) {
	r.Kind.Size = cmp.Or(r.Kind.Size, 9)
	at := slices.IndexFunc(catalog, func(row catalogRow) bool { return row.kind() == r.Kind })
	if at < 0 {
		return nil, unknownKind(r.Kind)
	}
	if r.Symmetry.String() == "" {
		return nil, refuse("symmetry", "unknown symmetry")
	}
	c := &recipe{Request: r, row: catalog[at], orbits: r.Symmetry.orbits(r.Kind)}
	for _, settle := range []func() error{c.settleRequirement, c.settleLevel, c.settleClues} {
		if err := settle(); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func unknownKind(kind sudoku.Kind) error {
	var sizes, variants []string
	for _, row := range catalog {
		if row.variant == kind.Variant {
			sizes = append(sizes, fmt.Sprint(row.size))
		}
		if row.size == kind.Size {
			variants = append(variants, row.variant.String())
		}
	}
	if sizes != nil {
		return refuse("size", "%s puzzles cannot be made; %s comes in size %s", kind, kind.Variant, strings.Join(sizes, ", "))
	}
	return refuse("variant", "%s puzzles cannot be made; at this size there is %s", kind, cmp.Or(strings.Join(variants, ", "), "nothing: try 9"))
}

func (c *recipe) settleRequirement() error {
	if c.Requires == "" {
		return nil
	}
	all := Requirements()
	at := slices.IndexFunc(all, func(r Requirement) bool { return r.Name == c.Requires })
	if at < 0 {
		if slices.ContainsFunc(solver.Ladder(), func(r solver.Rung) bool { return r.Technique == c.Requires }) {
			return refuse("requires", "%s cannot be asked for; `sudokubook list techniques` shows those that can", c.Requires)
		}
		return refuse("requires", "unknown technique %q; `sudokubook list techniques` shows them all", c.Requires)
	}
	wanted := all[at]
	switch {
	case c.Kind.Variant.Has(killer):
		return refuse("requires", "a technique cannot be asked of a killer; choose its difficulty alone")
	case c.Kind != classicNine && (wanted.ClassicNine || c.Kind.Size < 8):
		return refuse("requires", "%s is too rare in %s puzzles; it can be asked of a classic 9x9", wanted.Name, c.Kind)
	case c.Level == 0:
		c.Level = wanted.Level
	case c.Level < wanted.Level:
		return refuse("requires", "%s makes a puzzle %s or harder, not %s; write difficulty: %[2]s", wanted.Name, wanted.Level, c.Level)
	}
	return nil
}

var classicNine = sudoku.Kind{Size: 9}

func (c *recipe) settleLevel() error {
	c.Level = cmp.Or(c.Level, min(medium, c.row.hardest))
	if nearest := min(max(c.Level, c.row.easiest), c.row.hardest); nearest != c.Level {
		return refuse("difficulty", "%s puzzles run from %s to %s, so %s cannot be made; the nearest is %s",
			c.Kind, c.row.easiest, c.row.hardest, c.Level, nearest)
	}
	return nil
}

func (c *recipe) ownClues() bool { return c.MinClues != 0 || c.MaxClues != 0 }

func (c *recipe) settleClues() error {
	cells := 0
	for _, orbit := range c.orbits {
		cells += len(orbit)
	}
	possible := span{c.row.fewest, cells * 2 / 3}
	switch c.clues = (span{0, cells}); {
	case c.Level == beginner:
		c.clues, possible = c.row.beginner, span{cells/2 + 1, cells - 1}
	case c.Level == easy:
		c.clues = c.row.easy
	case c.Kind.Variant.Has(killer):
		if c.clues = (span{}); c.ownClues() {
			return refuse("clues", "a %s killer has no givens; leave clues out, or ask for easy", c.Level)
		}
	}
	if c.Level == easy && c.Kind.Size <= 6 {
		possible.most = cells / 2
	}
	if c.ownClues() {
		asked := span{c.MinClues, cmp.Or(c.MaxClues, cells)}
		if c.clues = (span{max(asked.least, possible.least), min(asked.most, possible.most)}); c.clues.least > c.clues.most {
			return refuse("clues", "%s %s puzzles can be made with %d to %d clues, not %s",
				c.Level, c.Kind, possible.least, possible.most, asked)
		}
	}
	if c.stops = clueCounts(c.orbits, c.clues.least, c.clues.most); c.stops == nil {
		return refuse("clues", "%s symmetry allows no puzzle of %s clues; widen the range, or write symmetry: none", c.Symmetry, c.clues)
	}
	if c.Level >= medium {
		c.stops = []int{0} // the level is found among the barest puzzles, and clues are added after
	}
	return nil
}

func (s span) String() string {
	if s.least == s.most {
		return fmt.Sprint(s.least)
	}
	return fmt.Sprintf("%d to %d", s.least, s.most)
}

// ceiling is the highest rating that a puzzle of the level is made with.
func (c *recipe) ceiling() sudoku.Rating { return min(c.Level.Ceiling(), 90) }
