package puzzlefile

import "github.com/sudokubook/sudokubook/solver/sudoku"

// pairing stands between the formats and the caller. It joins a jigsaw's regions to its givens, and
// passes over the grids that only show a puzzle again: its solution, or its pencil marks.
type pairing struct {
	emit    emitter
	stopped bool

	held    find // waits for the next find, which may belong to it
	holding bool

	puzzles  []sudoku.Grid // the first of the file, whose solutions may be listed at its end
	answered int           // how many of those solutions have come
	warnings int
}

// mostRemembered is above the count of puzzles in any file that lists their solutions at its end.
const mostRemembered = 50_000

func (p *pairing) add(f find) bool {
	switch {
	case p.holding && f.isRegionMap() && takesRegions(p.held, f):
		p.held = withRegions(p.held, f)
	case p.holding && p.held.isRegionMap() && takesRegions(f, p.held):
		p.hold(withRegions(f, p.held))
	case p.holding && showsAgain(f, p.held):
		// The puzzle stays, since its regions may still come.
	case p.holding && p.held.isFull() && showsAgain(p.held, f):
		p.hold(f)
	case p.isListedSolution(f):
		p.answered++
	default:
		p.flush()
		p.hold(f)
	}
	return !p.stopped
}

func (p *pairing) hold(f find) {
	switch {
	case f.err != nil || f.isRegionMap():
	case !f.isFull() && len(p.puzzles) < mostRemembered:
		p.puzzles = append(p.puzzles, f.Givens)
	case p.mayBeSolution(f) && p.warnings < mostWarnings:
		p.warnings++
		f.Warning = "this grid is full, and can be read two ways: as a solution that does not fit its puzzle, " +
			"or as a puzzle of its own, as it is here; correct it or remove it"
	}
	p.held = f
	p.holding = true
}

func (p *pairing) flush() {
	if p.holding && !p.stopped {
		p.stopped = !p.emit(p.held)
	}
	p.holding = false
}

func (p *pairing) mayBeSolution(f find) bool {
	return f.isFull() && f.role != statedPuzzle && len(p.puzzles) > 0
}

func (p *pairing) isListedSolution(f find) bool {
	if !p.mayBeSolution(f) {
		return false
	}
	if f.role == statedSolution {
		return true
	}
	if p.answered >= len(p.puzzles) {
		return false
	}
	givens := p.puzzles[p.answered]
	return givens.Clues() > 0 && extends(f.Givens, givens)
}

func takesRegions(grid, regionMap find) bool {
	return grid.err == nil && grid.regions == nil && len(grid.Givens) == len(regionMap.regions)
}

func withRegions(grid, regionMap find) find {
	grid.regions = regionMap.regions
	grid.Shape = nil
	return grid
}

// showsAgain reports whether a grid is the solution of a puzzle, or that puzzle with pencil marks.
func showsAgain(grid, puzzle find) bool {
	isSolution := grid.isFull() && grid.role != statedPuzzle
	addsMarks := grid.role == pencilMarks && puzzle.role != pencilMarks
	if !isSolution && !addsMarks {
		return false
	}
	hasClues := puzzle.Givens.Clues() > 0 || puzzle.Cages != nil
	return hasClues && !puzzle.isFull() && extends(grid.Givens, puzzle.Givens)
}

// extends reports whether a grid has all the givens.
func extends(grid, givens sudoku.Grid) bool {
	if len(grid) != len(givens) {
		return false
	}
	for cell, digit := range givens {
		if digit != 0 && grid[cell] != digit {
			return false
		}
	}
	return true
}

// collect gives all that a reader finds in a small text, paired.
func collect(read func(emit emitter)) (finds []find) {
	pairs := pairing{emit: func(f find) bool {
		finds = append(finds, f)
		return true
	}}
	read(pairs.add)
	pairs.flush()
	return finds
}
