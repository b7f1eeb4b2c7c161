package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// These JavaScript expressions read what the player shows.
const (
	shownGrid = `[...document.querySelectorAll("[data-cell]")]
		.map((cell) => cell.querySelector(".value")?.textContent ?? ".")
		.join("")`
	shownMessage = `document.getElementById("message").textContent`
	shownName    = `document.getElementById("name").textContent`
	shownTime    = `document.getElementById("time").textContent`
	focusedLabel = `document.activeElement.ariaLabel`
	showsClash   = `document.querySelectorAll(".clash").length > 1`
	entryCount   = `document.querySelectorAll(".value:not(.given .value)").length`
)

func TestPlayInChromium(t *testing.T) {
	t.Parallel()
	playAPuzzle(t, startChromium(t))
}

func TestPlayInFirefox(t *testing.T) {
	t.Parallel()
	playAPuzzle(t, startFirefox(t))
}

// playAPuzzle is one sitting, in which each stage goes on from the one before.
func playAPuzzle(t *testing.T, tab driver) {
	b := openPlayerIn(t, `seed: 1
title: '</script><img src=x onerror=window.ran=1>'
puzzles: [{count: 2, difficulty: beginner}, {difficulty: hard}]
`, tab)
	b.expect(`document.querySelector("h1").textContent`, `</script><img src=x onerror=window.ran=1>`)
	b.expect("window.ran", "undefined")

	puzzles := b.records("book.json", 3)
	position := b.fillOneCell(puzzles[0])
	b.saveAndLoad(puzzles[0], position)
	b.showAndHideAnswer(puzzles[0], position)
	b.finishByKeyboard(puzzles[0])
	b.click("#new")
	b.expect("location.hash", "#2")

	b.click("#all", "#number")
	b.press("3" + kb.Enter)
	b.takeHints(puzzles[2])

	b.execute(`history.replaceState(null, "", "#99")`)
	b.reload()
	b.expectPart(shownMessage, "names no puzzle")
	b.execute(`history.back()`)
	b.expect(shownName, "Puzzle 2")
}

// fillOneCell tries marks and mistakes in the first blank cell, and then fills it rightly. It returns the grid.
func (b browser) fillOneCell(puzzle puzzlefile.Record) string {
	blank := strings.IndexByte(puzzle.Givens, '.')
	rowStart := blank / 9 * 9
	given := rowStart + strings.IndexAny(puzzle.Givens[rowStart:], "123456789")
	neighbour := rowStart + (blank+1)%9
	right := string(puzzle.Solution[blank])
	wrong := string(puzzle.Solution[neighbour])

	// A given cannot be erased, and the space bar turns the pencil on and off.
	b.enter(given, kb.Delete)
	b.enter(blank, " 12 ")
	b.expectPart(focusedLabel, "empty, pencil marks 1 2")
	b.expect(shownGrid, puzzle.Givens)

	b.click(`[data-digit="`+wrong+`"]`, "#check")
	b.expect(shownMessage, "Wrong entries: 1.")
	b.click("#hint")
	b.expectPart(shownMessage, "One entry is wrong")

	b.enter(blank, string(puzzle.Givens[given]))
	b.expect(showsClash, "true")
	b.click("#clashes")
	b.expect(showsClash, "false")

	position := puzzle.Givens[:blank] + right + puzzle.Givens[blank+1:]
	b.enter(blank, right)
	b.enter(blank, " 5 ")
	b.expectPart(shownMessage, "Erase the entry first")
	b.click("#erase")
	b.expect(shownGrid, puzzle.Givens)
	b.click("#undo", "#undo", "#redo")
	b.reload()
	b.expect(shownGrid, position)
	return position
}

func (b browser) saveAndLoad(puzzle puzzlefile.Record, position string) {
	b.save("saved.json")
	saved := b.read("saved.json")
	b.write("damaged.json", strings.Replace(saved, `"grid":"`, `"grid":"1`, 1))

	b.click("#reset")
	b.expect(shownGrid, puzzle.Givens)
	b.load("saved.json")
	b.expect(shownGrid, position)
	b.load("damaged.json")
	b.expectPart(shownMessage, "Nothing was changed")
	b.expect(shownGrid, position)
}

func (b browser) showAndHideAnswer(puzzle puzzlefile.Record, position string) {
	b.click("#answer")
	b.reload()
	b.expect(shownGrid, puzzle.Solution)
	b.click("#undo")
	b.expect(shownGrid, position)
}

func (b browser) finishByKeyboard(puzzle puzzlefile.Record) {
	toNextRow := strings.Repeat(kb.ArrowLeft, 8) + kb.ArrowDown
	b.click(`[data-cell="0"]`)
	for row := range 9 {
		digits := strings.Split(puzzle.Solution[9*row:9*row+9], "")
		b.press(strings.Join(digits, kb.ArrowRight) + toNextRow)
	}
	b.expectPart(shownMessage, "Solved in")

	// A stray key does not spoil it.
	blank := strings.IndexByte(puzzle.Givens, '.')
	b.enter(blank, "12"+kb.Delete)
	b.expect(shownGrid, puzzle.Solution)
}

func (b browser) takeHints(puzzle puzzlefile.Record) {
	b.expect(shownGrid, puzzle.Givens)
	b.click("#hint")
	// After a click on a button, the space bar still belongs to the grid.
	b.press(" ")
	b.expect(`document.getElementById("pencil").ariaPressed`, "true")
	b.click("#hint", "#hint")

	stages := strings.Split(b.value(shownMessage), " · ")
	if len(stages) != 3 {
		b.Fatalf("the hint is %q", stages)
	}
	var row, column, digit int
	if _, err := fmt.Sscanf(stages[2], "R%d C%d = %d", &row, &column, &digit); err != nil {
		b.Fatalf("the hint is %q: %v", stages, err)
	}
	cell := 9*(row-1) + column - 1
	if puzzle.Givens[cell] != '.' || int(puzzle.Solution[cell]-'0') != digit {
		b.Errorf("the hint %q is given, or wrong", stages[2])
	}
}

func TestSavesFollowThePuzzleAndSurviveDamage(t *testing.T) {
	b := openPlayer(t, "puzzles: [{size: 4}]")
	b.write("v1.json", readFile(t, "testdata/v1/puzzles.json"))
	b.write("games.json", readFile(t, "testdata/v1/games.json"))
	b.write("book.yaml", "puzzles: [{file: v1.json}]")
	b.build("play.html")
	b.reload()

	// The frozen game is of the fourth puzzle, a killer. It has one entry, and has taken 125 seconds.
	b.load("games.json")
	b.expectPart(shownMessage, "were loaded")
	b.expect("location.hash", "#4")
	b.expect(entryCount, "1")
	b.expect(shownTime+`.split(":")[0]`, "2")

	// Two more puzzles at the front make it the sixth.
	b.write("book.yaml", "puzzles: [{count: 2, size: 4}, {file: v1.json}]")
	b.build("play.html")
	b.reload()
	b.expect(shownName, "Puzzle 6")
	b.expect("location.hash", "#6")
	b.expect(entryCount, "1")
	b.click("#undo")
	b.expect(entryCount, "0")

	// A damaged game is reported, and is kept under another key.
	b.execute(`location.hash = "#1"`)
	b.expect(shownName, "Puzzle 1")
	b.execute(`
		for (const key of Object.keys(localStorage)) {
			if (key.includes("killer") && !key.includes("last")) localStorage[key] = "{broken";
		}
		location.hash = "#6";`)
	b.expectPart(shownMessage, "is damaged")
	b.expectPart(`Object.entries(localStorage).filter(([key]) => key.includes("damaged"))`, "{broken")
}

func TestOwnPuzzleWithoutStorage(t *testing.T) {
	const book = `
language: de
puzzles: [{size: 16, difficulty: beginner}]
`
	b := openPlayer(t, book, chromedp.Flag("disable-local-storage", true))
	b.expect(`document.getElementById("storage").hidden`, "false")
	blank := strings.IndexByte(b.records("book.json", 1)[0].Givens, '.')
	b.enter(blank, "12")
	b.expectPart(focusedLabel, fmt.Sprintf("Zeile %d, Spalte %d, 12", blank/16+1, blank%16+1))

	// However slowly it follows the 1, a 0 makes ten.
	b.press("1")
	b.execute(`const now = performance.now.bind(performance); performance.now = () => now() + 60_000`)
	b.press("0")
	b.expectPart(focusedLabel, ", 10")

	// The clock stands still while the page is hidden.
	b.execute(`
		Object.defineProperty(document, "hidden", { value: true });
		document.dispatchEvent(new Event("visibilitychange"));`)
	stopped := b.value(shownTime)
	b.execute(`
		performance.now = () => 1e9;
		document.dispatchEvent(new Event("visibilitychange"));`)
	b.expect(shownTime, stopped)

	b.click("#own")
	// No two cases in a row have the same message, so that one left standing cannot pass for the next.
	for _, c := range []struct{ grid, want string }{
		{"11" + strings.Repeat(".", 79), "Die 1 in Z1 S1 verträgt sich nicht mit der in Z1 S2"},
		{strings.Repeat("0", 81), "mehr als eine Lösung"},
		{".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", "keine Lösung"},
		{"123", "Das sind 3 Felder"},
	} {
		b.solveOwn(c.grid)
		b.expectPart(`document.getElementById("own-message").textContent`, c.want)
	}
	b.solveOwn(`8..|...|...
..3|6..|...
.7.|.9.|2..
---+---+---
.5...7.......457.....1...3...1....68..85...1..9....4..`)
	b.expect(shownGrid, "812753649943682175675491283154237896369845721287169534521974368438526917796318452")
}

func (b browser) solveOwn(grid string) {
	b.Helper()
	b.execute(fmt.Sprintf(`document.getElementById("own-text").value = %q`, grid))
	b.click("#own-solve")
}
