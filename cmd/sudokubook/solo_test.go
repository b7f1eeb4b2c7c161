package main

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestSoloFindsOneSolution(t *testing.T) {
	solo := need(t, "sgt-solo")
	confirms := func(p sudoku.Graded) bool {
		return exec.Command(solo, "--generate", "1", "--test-solve", soloID(p.Puzzle)).Run() == nil
	}
	checkRejectsAmbiguous(t, confirms)
	confirmOffers(t, soloKnows, confirms)
}

// soloID writes a puzzle as Solo reads it: PARAMS:GIVENS, then a jigsaw's regions, then a killer's cages and sums.
func soloID(p sudoku.Puzzle) string {
	kind := p.Shape.Kind()
	boxWidth, boxHeight := kind.Box()
	params := fmt.Sprint(boxHeight, "x", boxWidth)
	parts := []string{soloGrid(p.Givens)}
	if kind.Variant.Has(sudoku.Jigsaw) {
		params = fmt.Sprint(kind.Size, "j")
		parts = append(parts, soloWalls(p.Shape.Regions(), kind.Size))
	}
	if kind.Variant.Has(sudoku.X) {
		params += "x"
	}
	if p.Cages != nil {
		cageOf := make([]int, len(p.Givens))
		sums := make([]int, len(p.Givens))
		for i, cage := range p.Cages {
			sums[cage.Cells[0]] = cage.Sum
			for _, cell := range cage.Cells {
				cageOf[cell] = i
			}
		}
		params += "k"
		parts = append(parts, soloWalls(cageOf, kind.Size), soloGrid(sums))
	}
	return params + ":" + strings.Join(parts, ",")
}

// soloGrid writes values as Solo does: a letter for a run of 1 to 26 blanks, and _ between neighbours.
func soloGrid[Value uint8 | int](values []Value) string {
	var text strings.Builder
	for i := 0; i < len(values); {
		blanks := 0
		for i < len(values) && values[i] == 0 && blanks < 26 {
			blanks++
			i++
		}
		if blanks > 0 {
			text.WriteByte(byte('a' + blanks - 1))
			continue
		}
		if i > 0 && values[i-1] != 0 {
			text.WriteByte('_')
		}
		text.WriteString(strconv.Itoa(int(values[i])))
		i++
	}
	return text.String()
}

// soloWalls writes, for each wall between two groups of cells, the count of open edges before it.
// The edges within each row come first, then those within each column, and then one last wall.
func soloWalls[Group comparable](groupOf []Group, size int) string {
	var walls []bool
	for row := range size {
		for column := range size - 1 {
			cell := row*size + column
			walls = append(walls, groupOf[cell] != groupOf[cell+1])
		}
	}
	for column := range size {
		for row := range size - 1 {
			cell := row*size + column
			walls = append(walls, groupOf[cell] != groupOf[cell+size])
		}
	}
	walls = append(walls, true)

	const counts = "_abcdefghijklmnopqrstuvwxy" // 0 to 25; z is 26 open edges without a wall
	var text strings.Builder
	open := 0
	for _, wall := range walls {
		if !wall {
			open++
			continue
		}
		text.WriteString(strings.Repeat("z", open/len(counts)))
		text.WriteByte(counts[open%len(counts)])
		open = 0
	}
	return text.String()
}
