package logic

import "github.com/sudokubook/sudokubook/solver/sudoku"

// A triad is the three cells that a line shares with a box. In a classic 9x9, their candidates tell at once which
// houses have a locked digit, so the general search of locked.go need look only at those.

// The houses of a classic 9x9 are its boxes, then its columns, then its rows.
const (
	firstColumn = 9
	firstRow    = 18
)

var classicNine = sudoku.Kind{Size: 9}

// triads has the digits of three parallel lines in each of the three boxes that they cross.
type triads [3][3]mask

// findLockedHouses gives a bit for each house in which a locked digit removes a candidate, and perhaps for others.
func (b *Board) findLockedHouses() (houses mask) {
	marks := (*[81]mask)(b.marks)
	for third := range 3 {
		var band, stack triads
		for line := range 3 {
			for box := range 3 {
				across := (*[3]mask)(marks[27*third+9*line+3*box:])
				band[line][box] = across[0] | across[1] | across[2]
				down := (*[19]mask)(marks[27*box+3*third+line:])
				stack[line][box] = down[0] | down[9] | down[18]
			}
		}
		rows, boxes := band.locked()
		houses |= rows<<(firstRow+3*third) | boxes<<(3*third)
		columns, boxes := stack.locked()
		houses |= columns<<(firstColumn+3*third) | (boxes&1|boxes&2<<2|boxes&4<<4)<<third
	}
	return houses
}

// locked gives a bit for each of the lines that claim a digit, and for each of the boxes that point one.
func (t *triads) locked() (lines, boxes mask) {
	// These are the digits that several triads of a line, or of a box, have.
	var inLine, inBox [3]mask
	for i := range 3 {
		inLine[i] = inSeveral(t[i][0], t[i][1], t[i][2])
		inBox[i] = inSeveral(t[0][i], t[1][i], t[2][i])
	}
	for i := range 3 {
		claimed := (t[i][0]&inBox[0] | t[i][1]&inBox[1] | t[i][2]&inBox[2]) &^ inLine[i]
		pointed := (t[0][i]&inLine[0] | t[1][i]&inLine[1] | t[2][i]&inLine[2]) &^ inBox[i]
		lines |= min(claimed, 1) << i
		boxes |= min(pointed, 1) << i
	}
	return lines, boxes
}

func inSeveral(a, b, c mask) mask { return a&b | c&(a|b) }
