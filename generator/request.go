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
	Level              sudoku.Level // left out: the lowest that has Requires, or the one that suits Effort, or medium
	Symmetry           Symmetry
	MinClues, MaxClues int              // left out: what suits the kind and level
	Requires           sudoku.Technique // must be on the solving path
	Effort             EffortRange      // left out: any
}

// RequestError says why a request cannot be met, and what would work.
type RequestError struct {
	Field  string // the spec key at fault: size, variant, difficulty, symmetry, clues, requires, effort or count
	Reason string
}

// Error gives the reason. It is empty for a nil error.
func (e *RequestError) Error() string {
	if e == nil {
		return ""
	}
	return e.Reason
}

func refuse(field, format string, values ...any) error {
	return &RequestError{field, fmt.Sprintf(format, values...)}
}

// Resolve fills in the size and the level, and returns a *RequestError for what cannot be made.
func (r Request) Resolve() (Request, error) {
	resolved, err := r.resolve()
	if err != nil {
		return r, err
	}
	return resolved.Request, nil
}

// resolvedRequest is a checked request with all that follows from it.
type resolvedRequest struct {
	Request
	row        catalogRow
	cageStyle  *cageStyle // nil unless cages cover the grid
	profile    profile
	mostEased  int     // the clues up to which a puzzle is made quicker
	orbits     [][]int // the groups of cells that the symmetry gives or leaves blank together
	clues      interval
	digTargets []int // the numbers of clues at which digging may end
}

func (r Request) resolve() (*resolvedRequest, error) {
	r.Kind.Size = cmp.Or(r.Kind.Size, DefaultSize(r.Kind.Variant))
	at := slices.IndexFunc(catalog, func(row catalogRow) bool { return row.kind() == r.Kind })
	if at < 0 {
		return nil, unknownKind(r.Kind)
	}
	if r.Symmetry.String() == "" {
		return nil, refuse("symmetry", "unknown symmetry")
	}
	if r.Level != 0 && r.Level.String() == "" {
		return nil, refuse("difficulty", "unknown difficulty")
	}
	resolved := &resolvedRequest{Request: r, row: catalog[at], orbits: r.Symmetry.orbits(r.Kind)}
	resolved.cageStyle = coveringCages(r.Kind)
	if resolved.orbits == nil {
		return nil, refuse("symmetry", "the figure of a %s has no %s symmetry; choose rotational, diagonal or none",
			r.Kind.Variant, r.Symmetry)
	}
	for _, step := range []func() error{
		resolved.resolveRequirement, resolved.resolveEffort, resolved.resolveLevel, resolved.checkEffort,
		resolved.resolveClues,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return resolved, nil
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
		return refuse("size", "%s puzzles cannot be made; %s comes in size %s",
			kind, kind.Variant, strings.Join(sizes, ", "))
	}
	return refuse("variant", "%s puzzles cannot be made; at this size there is %s",
		kind, cmp.Or(strings.Join(variants, ", "), "nothing: try 9"))
}

// resolveRequirement checks the required technique, and takes the level from it if that was left out.
func (r *resolvedRequest) resolveRequirement() error {
	if r.Requires == "" {
		return nil
	}
	all := Requirements()
	at := slices.IndexFunc(all, func(known Requirement) bool { return known.Name == r.Requires })
	if at < 0 {
		if slices.ContainsFunc(solver.Ladder(), func(rung solver.Rung) bool { return rung.Technique == r.Requires }) {
			return refuse("requires",
				"%s cannot be asked for; `sudokubook list techniques` shows those that can", r.Requires)
		}
		return refuse("requires", "unknown technique %q; `sudokubook list techniques` shows them all", r.Requires)
	}
	wanted := all[at]
	switch {
	case r.Kind.Variant.MarkTypes() != nil:
		return refuse("requires", "a technique cannot be asked of a %s; choose its difficulty alone", r.Kind.Variant)
	case r.Kind != classicNine && (wanted.ClassicNine || r.Kind.Size < 8):
		return refuse("requires", "%s is too rare in %s puzzles; it can be asked of a classic 9x9", wanted.Name, r.Kind)
	case r.Level == 0:
		r.Level = wanted.Level
	case r.Level < wanted.Level:
		return refuse("requires", "%s makes a puzzle %s or harder, not %s; write difficulty: %[2]s",
			wanted.Name, wanted.Level, r.Level)
	}
	return nil
}

var classicNine = sudoku.Kind{Size: 9}

func (r *resolvedRequest) resolveLevel() error {
	r.Level = cmp.Or(r.Level, min(medium, r.row.hardest))
	if nearest := min(max(r.Level, r.row.easiest), r.row.hardest); nearest != r.Level {
		return refuse("difficulty", "%s puzzles run from %s to %s, so %s cannot be made; the nearest is %s",
			r.Kind, r.row.easiest, r.row.hardest, r.Level, nearest)
	}
	return nil
}

// hasClueRange reports whether the request names its own number of clues.
func (r *resolvedRequest) hasClueRange() bool { return r.MinClues != 0 || r.MaxClues != 0 }

// hasNoGivens reports whether cages alone are to make the puzzle.
func (r *resolvedRequest) hasNoGivens() bool {
	return r.cageStyle != nil && (r.Level > easy || r.row.easy.most == 0)
}

func (r *resolvedRequest) refuseGivens() error {
	if r.row.easy.most == 0 {
		return refuse("clues", "a %s has no givens; leave clues out", r.Kind.Variant)
	}
	return refuse("clues", "a %s killer has no givens; leave clues out, or ask for easy", r.Level)
}

// hasStrictSymmetry reports whether the givens are to form another pattern than those for which the catalog speaks.
func (r *resolvedRequest) hasStrictSymmetry() bool {
	return r.Symmetry != Rotational && r.Symmetry != None
}

// resolveClues settles how many clues a puzzle may have, and where digging ends.
func (r *resolvedRequest) resolveClues() error {
	cells := 0
	for _, orbit := range r.orbits {
		cells += len(orbit)
	}
	r.clues = r.defaultClues(cells)
	if r.hasStrictSymmetry() && r.row.most > 0 {
		// Such a pattern spends clues where they are of no use.
		r.clues.most += r.Kind.Size * 2 / 3
	}
	if r.hasClueRange() {
		if r.hasNoGivens() {
			return r.refuseGivens()
		}
		asked := interval{r.MinClues, cmp.Or(r.MaxClues, cells)}
		possible := r.possibleClues(cells)
		r.clues = interval{max(asked.least, possible.least), min(asked.most, possible.most)}
		if r.clues.least > r.clues.most {
			return refuse("clues", "%s %s puzzles can be made with %d to %d clues, not %s",
				r.Level, r.Kind, possible.least, possible.most, asked)
		}
	}
	r.mostEased = r.clues.most
	if !r.hasClueRange() && !r.hasNoGivens() {
		r.mostEased = r.possibleClues(cells).most
	}
	r.digTargets = clueCounts(r.orbits, r.clues.least, r.clues.most)
	if r.digTargets == nil {
		return refuse("clues", "%s symmetry allows no puzzle of %s clues; widen the range, or write symmetry: none",
			r.Symmetry, r.clues)
	}
	if r.Level >= medium {
		// These levels are found among puzzles that are dug as far as they go. Clues are added back afterwards.
		r.digTargets = []int{0}
	}
	return nil
}

// defaultClues is the range for a request that names none.
func (r *resolvedRequest) defaultClues(cells int) interval {
	switch {
	case r.Level == beginner:
		return r.row.beginner
	case r.Level == easy:
		return r.row.easy
	case r.hasNoGivens():
		return interval{0, 0}
	}
	return interval{0, cmp.Or(r.row.most, cells)}
}

// possibleClues is the range that a request may choose from.
func (r *resolvedRequest) possibleClues(cells int) interval {
	switch {
	case r.Level == beginner:
		return interval{cells/2 + 1, cells - 1}
	case r.row.most > 0 && r.Level > easy:
		// With more, the marks would not carry the solve.
		return interval{r.row.fewest, max(r.row.most, r.row.easy.most)}
	case r.row.most > 0:
		return interval{r.row.fewest, cells / 2}
	case r.Level == easy && r.Kind.Size <= 6:
		// With more than half its cells given, so small a puzzle is a beginner's.
		return interval{r.row.fewest, cells / 2}
	}
	return interval{r.row.fewest, cells * 2 / 3}
}

// interval is a range of whole numbers that includes both its ends.
type interval struct{ least, most int }

func (i interval) contains(n int) bool { return n >= i.least && n <= i.most }

// and is what both have. It is empty if its least is above its most.
func (i interval) and(other interval) interval {
	return interval{max(i.least, other.least), min(i.most, other.most)}
}

func (i interval) String() string {
	if i.least == i.most {
		return fmt.Sprint(i.least)
	}
	return fmt.Sprintf("%d to %d", i.least, i.most)
}

// ceiling is the highest rating that a puzzle of the level is made with.
func (r *resolvedRequest) ceiling() sudoku.Rating { return min(r.Level.Ceiling(), 90) }
