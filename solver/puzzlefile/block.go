package puzzlefile

import (
	"slices"
	"strings"
)

// block gathers the rows that follow each other, and cuts them into grids.
type block struct {
	emit emitter
	rows []row
	size int // the count of cells in rows

	// isOpenEnded says that empty rows and columns at the end are left out, as they are in a workbook.
	isOpenEnded bool
	hasHeadings bool
	hasLabels   bool // the last grid had labels above its columns
}

const (
	// mostHeldCells is where a block starts to be cut before its end is seen, to bound the memory.
	mostHeldCells = 1 << 20
	// lookAhead is more rows than any grid needs with its labels.
	lookAhead = 64
)

func (b *block) add(r row) {
	b.rows = append(b.rows, r)
	b.size += len(r.cells) + 1
	if b.size > mostHeldCells && len(b.rows) > 2*lookAhead {
		b.cut(lookAhead)
	}
}

func (r row) isEmpty() bool { return !slices.ContainsFunc(r.cells, isFilledOrMarks) }

func isFilledOrMarks(cell string) bool {
	return isFilled(cell) || len(cell) == 1 || isCandidateList(cell)
}

func (b *block) end() {
	if len(b.rows) > 0 {
		b.cut(0)
	}
}

// cut emits grids until no more than so many rows are left.
func (b *block) cut(rowsToKeep int) {
	rows := withoutRules(withoutSpacers(b.rows))
	for len(rows) > rowsToKeep {
		first := slices.IndexFunc(rows, func(r row) bool { return !r.isEmpty() })
		if first < 0 {
			rows = rows[len(rows)-min(rowsToKeep, mostEmptyAtEdge):]
			break
		}
		f, used := b.nextGrid(rows, first)
		rows = rows[used:]
		if f == nil {
			b.hasHeadings = true
		} else if !b.emit(*f) {
			rows = nil
		}
	}
	b.rows = slices.Clone(rows)
	b.size = 0
}

// nextGrid reads what starts at the first row that is not empty, and says how many rows are done with.
// It gives nil for a heading.
func (b *block) nextGrid(rows []row, first int) (f *find, used int) {
	top := rows[first]
	if startsSamurai(rows[first:]) {
		return new(readCells(cellsOfRows(rows[first:][:samuraiWidth])).at(top.line)), first + samuraiWidth
	}
	if isListOfSmallPuzzles(rows[first:]) {
		return new(readCells(top.cells).at(top.line)), first + 1
	}
	frames := b.bestFrames(rows, first)
	switch {
	case len(frames) == 1:
		b.hasLabels = frames[0].hasHeader
		return &frames[0].find, frames[0].take(rows, first)
	case len(frames) > 1:
		return new(ambiguity(frames[0], frames[1])), frames[0].take(rows, first)
	case isHeading(rows[first:]) || b.hasLabels && isFooter(rows[first:]):
		return nil, first + 1
	case top.inColumns:
		return new(faultf("the block that starts here is not 9 rows of 9 cells, nor a grid of another size; " +
			"type 0 in its blanks, and save it again").at(top.line)), len(rows)
	}
	refusal, used := explainRows(rows[first:])
	return &refusal, first + used
}

func cellsOfRows(rows []row) (cells []string) {
	for _, r := range rows {
		cells = append(cells, r.cells...)
	}
	return cells
}

// isListOfSmallPuzzles tells 4x4 puzzles, one to a line, from the rows of a 16x16, which has digits above 9.
func isListOfSmallPuzzles(rows []row) bool {
	if len(rows[0].cells) != 16 {
		return false
	}
	isUpTo := func(highest int) func(string) bool {
		return func(cell string) bool { return isCell(cell) && alphabet{}.value(cell) <= highest }
	}
	if len(rows) > 1 && all(rows[0].cells, isUpTo(4)) && !rows[0].inColumns {
		digits := slices.DeleteFunc(slices.Clone(rows[0].cells), isBlank)
		if len(distinct(digits)) < len(digits) {
			return true
		}
	}
	if rows[0].inColumns && slices.Contains(rows[0].cells, "") {
		return false
	}
	return all(cellsOfRows(rows[:min(len(rows), 16)]), isUpTo(9))
}

// isHeading reports whether a row that starts no grid is a title, a count or a date.
func isHeading(rows []row) bool {
	top := rows[0]
	if len(rows) == 1 || top.inColumns || len(top.cells) < smallestSize {
		return top.mayBeHeading
	}
	startsDamagedGrid := len(rows[1].cells) == len(top.cells) && hasLetters(rows[1]) == hasLetters(top) && !isDate(top)
	return top.mayBeHeading && !startsDamagedGrid
}

// isFooter reports whether the first row repeats the labels of the columns below a grid.
func isFooter(rows []row) bool {
	endsGrid := len(rows) == 1 || rows[1].isEmpty() || slices.Equal(rows[0].cells, rows[1].cells)
	return endsGrid && isSequence(rows[0].filled())
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return !isFilled(cell) })
}

func hasLetters(r row) bool { return isWord(strings.Join(r.cells, "")) }

func isDate(r row) bool { return len(r.cells) >= 8 && !hasLetters(r) }

// explainRows says why the first rows make no grid, and how many of them belong to the attempt.
func explainRows(rows []row) (refusal find, used int) {
	width := commonWidth(rows[:min(len(rows), 9)])
	isNear := func(r row) bool { return len(r.cells) >= width-2 && len(r.cells) <= width+2 }
	for used < min(len(rows), width) && isNear(rows[used]) {
		used++
	}
	top := rows[0]
	if used <= 1 || width < smallestSize {
		if len(top.cells) > 12 {
			return readCells(top.cells).at(top.line), 1
		}
		return faultf("this line has %d cells; a row has 9, and a whole puzzle 81", len(top.cells)).at(top.line), 1
	}
	for _, r := range rows[:used] {
		if len(r.cells) != width {
			refusal = faultf("this line has %d cells, and the rows beside it have %d", len(r.cells), width)
			return refusal.at(r.line), used
		}
	}
	if used < width {
		return faultf("the puzzle that starts here has %d rows, not %d", used, width).at(top.line), used
	}
	return readCells(cellsOfRows(rows[:used])).at(top.line), used
}

func commonWidth(rows []row) int {
	frequency := func(r row) int {
		return count(rows, func(other row) bool { return len(other.cells) == len(r.cells) })
	}
	return len(slices.MaxFunc(rows, func(a, b row) int { return frequency(a) - frequency(b) }).cells)
}
