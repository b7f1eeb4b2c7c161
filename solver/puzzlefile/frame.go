package puzzlefile

import (
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// A grid's edges are not always plain to see. In a spreadsheet its blanks look like the margins around it, and
// anywhere its first row may be the numbers of the columns. So every frame that fits is tried, and the evidence
// for each is weighed. If two are as good, the user is told of both.

// frame is a square of a block's cells, and what they give.
type frame struct {
	top, left, size int
	hasHeader       bool
	find
}

const (
	// mostEmptyAtEdge is the count of empty rows or columns with which a puzzle with one solution can start.
	mostEmptyAtEdge = 2
	// taken replaces the cells of a grid that has been read. As a note, it can be in no other frame.
	taken = "taken"
)

// usualSizes are tried for a grid whose rows do not show their width.
var usualSizes = []int{9, 4, 6, 8, 10, 12, 16, samuraiWidth, 25}

// bestFrames gives the frames with the most evidence, among those that start at the row first or use it as labels.
func (b *block) bestFrames(rows []row, first int) []frame {
	frames := b.framesAt(rows, first)
	if len(frames) < 2 {
		return frames
	}
	var best []frame
	bestScore := 0
	for _, f := range frames {
		score := b.score(rows, f)
		if score > bestScore {
			best = nil
			bestScore = score
		}
		if score == bestScore {
			best = append(best, f)
		}
	}
	return best
}

// score weighs the evidence for a frame. Each piece outweighs all that follow it.
func (b *block) score(rows []row, f frame) int {
	end := f.top + f.size
	startsBlock := f.top == 0 || f.hasHeader
	dividesEvenly := (len(rows)-f.top)%f.size == 0 || f.hasHeader && len(rows)%(f.size+1) == 0
	evidence := []bool{
		f.usesItsDigits(),
		!clashes(f.find),
		startsBlock && dividesEvenly && (f.left == 0 || !b.isOpenEnded),
		end >= len(rows) || rows[end].isEmpty(),
		f.size == 9,
	}
	score := 1
	for _, holds := range evidence {
		score *= 2
		if holds {
			score++
		}
	}
	return score
}

// usesItsDigits tells a puzzle from a smaller one with a margin. One with a single solution lacks one digit at most.
func (f frame) usesItsDigits() bool {
	switch {
	case f.isRegionMap():
		return true
	case f.size == samuraiWidth:
		_, err := f.entry()
		return err == nil && f.Givens[len(f.Givens)/2:].Clues() > 0 && f.Givens.Clues() >= 60
	case f.size == 10:
		return slices.Max(f.Givens) == 10
	}
	return int(slices.Max(f.Givens)) >= f.size-1
}

func (b *block) framesAt(rows []row, first int) (frames []frame) {
	for _, size := range sizesFor(rows[first]) {
		for _, top := range topsFor(rows, first, size) {
			if top >= len(rows) || top+size > len(rows) && !b.isOpenEnded {
				continue
			}
			band := rows[top:min(top+size, len(rows))]
			for _, left := range leftsFor(band) {
				f := frame{top: top, left: left, size: size, hasHeader: top > first}
				if b.fits(&f, band) {
					frames = append(frames, f)
				}
			}
		}
	}
	return frames
}

// topsFor lists the rows at which a grid may start: the first with a cell, an empty one above that,
// or the next if the first has the labels of the columns or the puzzle's number.
func topsFor(rows []row, first, size int) (tops []int) {
	for top := first; top >= max(first-mostEmptyAtEdge, 0); top-- {
		tops = append(tops, top)
	}
	labels := rows[first].filled()
	if isHeader(labels, size) {
		return append(tops, first+1)
	}
	if len(labels) != 1 || first+size >= len(rows) || rows[first+size].isEmpty() {
		return tops
	}
	if leftmostFilled(rows[first:][:1], 0) <= leftmostFilled(rows[first+1:][:size], 0) {
		return append(tops, first+1)
	}
	return tops
}

// leftsFor lists the columns at which a grid may start: the first with a cell, an empty one before that,
// or one after the labels of the rows or the puzzle's number.
func leftsFor(band []row) (lefts []int) {
	starts := []int{leftmostFilled(band, 0)}
	numbers := columnOf(band, starts[0])
	next := leftmostFilled(band, starts[0]+1)
	standsApart := len(numbers) == 1 && next > starts[0]+1
	if standsApart || isRepeatedNumber(numbers, len(band)) {
		starts = append(starts, next)
	}
	for _, start := range starts {
		for left := max(start-mostEmptyAtEdge, 0); left <= start+1; left++ {
			lefts = append(lefts, left)
		}
	}
	return distinct(lefts)
}

func sizesFor(r row) (sizes []int) {
	width := len(r.cells)
	if r.inColumns {
		sizes = slices.Clone(usualSizes)
	} else if width%9 == 0 {
		sizes = []int{9}
	}
	for size := max(width-2, smallestSize); size <= min(width, largestSize); size++ {
		if !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

func leftmostFilled(rows []row, from int) int {
	leftmost := -1
	for _, r := range rows {
		at := slices.IndexFunc(r.cells[min(from, len(r.cells)):], isFilledOrMarks)
		if at >= 0 && (leftmost < 0 || from+at < leftmost) {
			leftmost = from + at
		}
	}
	return leftmost
}

// fits reports whether the frame holds a grid, with only margins or labels at its sides. It reads that grid.
func (b *block) fits(f *frame, band []row) bool {
	right := f.left + f.size
	reaches := func(r row) bool { return len(r.cells) >= right }
	if !all(band, func(r row) bool { return reaches(r) || r.inColumns }) {
		return false
	}
	isWideEnough := b.isOpenEnded || slices.ContainsFunc(band, reaches)
	if !isWideEnough || !isLeftEdge(band, f.left-1, f.size) {
		return false
	}
	hasNeighbour := !isEdge(band, right, f.size)
	isSideBySide := f.size == 9 && all(band, func(r row) bool { return !r.inColumns && len(r.cells)%9 == 0 })
	if hasNeighbour && !isSideBySide {
		return false
	}
	cells := make([]string, f.size*f.size)
	for y, r := range band {
		copy(cells[y*f.size:][:f.size], r.cells[min(f.left, len(r.cells)):])
	}
	f.find = readCells(cells).at(band[0].line)
	if f.err != nil || lacksRowOrColumn(cells, f.size) {
		return false
	}
	if hasNeighbour && clashes(f.find) {
		return false
	}
	if width, height := (sudoku.Kind{Size: f.size}).Box(); hasTallBoxes(band, width, height) && !f.isRegionMap() {
		f.regions = boxRegions(height, width)
	}
	return f.size == 9 || !slices.Contains(cells, "") || f.usesItsDigits()
}

// hasTallBoxes reports whether the bars in the rows draw boxes that are turned against the usual ones.
func hasTallBoxes(band []row, width, height int) bool {
	return width != height && height > 1 &&
		all(band, func(r row) bool { return r.boxes == width && len(r.cells) == width*height })
}

// lacksRowOrColumn reports whether the only empty cells are whole rows or columns.
// The blanks then have marks, and what is empty is missing.
func lacksRowOrColumn(cells []string, size int) bool {
	hasRow, hasColumn := make([]bool, size), make([]bool, size)
	for i, cell := range cells {
		if cell != "" {
			hasRow[i/size] = true
			hasColumn[i%size] = true
		}
	}
	for i, cell := range cells {
		if cell == "" && hasRow[i/size] && hasColumn[i%size] {
			return false
		}
	}
	return slices.Contains(cells, "") && count(cells, isFilled) > len(cells)/2
}

// take removes the frame's cells and labels from the rows, and says how many rows are done with.
// A grid that stands to its right stays.
func (f frame) take(rows []row, first int) int {
	band := rows[f.top:min(f.top+f.size, len(rows))]
	right := f.left + f.size
	if isEdge(band, right, f.size) {
		right++
	}
	for _, r := range band {
		for column := range r.cells[:min(right, len(r.cells))] {
			if column < f.left+f.size || r.cells[column] != "" {
				r.cells[column] = taken
			}
		}
	}
	if all(band, row.isEmpty) {
		return max(f.top+len(band), first+1)
	}
	return f.top
}

func ambiguity(a, b frame) find {
	return faultf("this block is ambiguous, and can be read two ways: as %s, or as %s; "+
		"type 0 in its blanks, leave out any labels, and save it again", a.describe(), b.describe()).at(a.Line)
}

func (f frame) describe() string {
	text := fmt.Sprintf("a %dx%[1]d grid from line %d, column %d", f.size, f.Line, f.left+1)
	if f.hasHeader {
		text += " under a row of labels"
	}
	return text
}
