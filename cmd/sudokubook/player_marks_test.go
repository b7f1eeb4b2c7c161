package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Each of these has few givens or none, so only its marks tell it from the other of its kind.
const markedBook = `seed: 3
puzzles:
  - {count: 2, variant: kropki, size: 6, difficulty: hard}
  - {variant: anti-knight, size: 6, difficulty: medium}
  - {count: 2, variant: calcudoku, size: 3, difficulty: easy}
`

func TestPlayMarkedPuzzles(t *testing.T) {
	t.Parallel()
	b := openPlayer(t, markedBook)
	puzzles := b.records("book.json", 5)

	kropki := puzzles[0]
	isOpenDot := func(m sudoku.Mark) bool {
		return m.Type == sudoku.BlackDot && kropki.Givens[m.Cells[0]] == '.' && kropki.Givens[m.Cells[1]] == '.'
	}
	dot := kropki.Marks[slices.IndexFunc(kropki.Marks, isOpenDot)]
	b.expect(`document.querySelectorAll("[data-mark]").length`, strconv.Itoa(len(kropki.Marks)))
	b.expectPart(`document.getElementById("rules").textContent`, "All dots are shown")

	// A 5 has neither a half nor a double, so it clashes while the other cell is empty.
	b.enter(dot.Cells[0], "5")
	b.expectPart(focusedLabel, "5, clashes")
	b.expectPart(focusedLabel, "one digit is twice the other")
	b.expectPart(`[...document.querySelectorAll(".broken")].map((mark) => mark.dataset.mark)`, "black")
	b.click("#undo")
	b.waitFor(`(document.getElementById("hint").click(), `+shownMessage+")", "a mark's reason", func(got string) bool {
		return strings.Contains(got, ", which rules out")
	})
	b.click("#answer")
	b.expect(`document.querySelectorAll(".clash, .broken").length`, "0")

	b.follow("play.html#3")
	blank := func(cell int) bool { return puzzles[2].Givens[cell] == '.' }
	// One row down and two columns to the right lies a cell in another box.
	from := 6 + slices.IndexFunc([]int{6, 7, 8, 9}, func(cell int) bool { return blank(cell) && blank(cell+8) })
	b.enter(from+8, " 12 ")
	b.enter(from, "1")
	b.expectPart(fmt.Sprintf(`document.querySelector('[data-cell="%d"]').ariaLabel`, from+8), "pencil marks 2")

	b.follow("play.html#4")
	b.solve(puzzles[3], allCells)
	b.expectPart(shownMessage, "Solved")
	b.follow("play.html#5")
	b.expect(entryCount, "0")
	b.follow("play.html#4")
	b.expect(shownGrid, puzzles[3].Solution)
}
