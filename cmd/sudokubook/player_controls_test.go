package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const ownGivens = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

const (
	keypadPlace  = `JSON.stringify(document.getElementById("keypad").getBoundingClientRect())`
	keypadIsSeen = `document.getElementById("keypad").getBoundingClientRect().bottom <= innerHeight &&
		document.documentElement.scrollWidth <= innerWidth`
	selectionIsSeen = `(() => {
		const cell = document.querySelector("[aria-selected=true]").getBoundingClientRect();
		const frame = document.getElementById("scroller").getBoundingClientRect();
		return cell.left >= frame.left && cell.right <= frame.right &&
			cell.top >= frame.top && cell.bottom <= frame.bottom;
	})()`
	markIsReadable  = `parseFloat(getComputedStyle(document.querySelector(".marks")).fontSize) >= 7`
	wholeGridIsSeen = `document.getElementById("board").offsetWidth <= document.getElementById("scroller").offsetHeight`
)

func TestEveryGridCanBePlayedOnAPhone(t *testing.T) {
	t.Parallel()
	b := openPlayer(t, `
seed: 2
language: de
puzzles:
  - {difficulty: hard}
  - {variant: killer+x, difficulty: medium}
  - {variant: samurai, difficulty: easy}
  - {size: 16, difficulty: easy}
  - {size: 25, difficulty: easy}
`)
	b.chromium().do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	for i, puzzle := range b.records("book.json", 5) {
		b.follow(fmt.Sprint("play.html#", i+1))
		b.expect(keypadIsSeen, "true")
		place := b.value(keypadPlace)
		for range 4 {
			b.click("#hint")
			b.expect(keypadPlace, place)
		}
		b.expect(selectionIsSeen, "true")
		b.click("#pencil", `[data-digit="3"]`)
		b.expect(markIsReadable, "true")
		marked := b.value("document.activeElement.dataset.cell")
		b.press(strings.Repeat(kb.ArrowRight, 25) + strings.Repeat(kb.ArrowDown, 25))
		b.expect(selectionIsSeen, "true")
		b.click("#undo")
		b.expect(selectionIsSeen+` && document.activeElement.dataset.cell`, marked)
		if len(puzzle.Givens) > 81 {
			b.expect(wholeGridIsSeen, "false")
			b.click("#zoom-out", "#zoom-out", "#zoom-out", "#zoom-out", "#zoom-out", "#zoom-out")
		}
		b.expect(wholeGridIsSeen, "true")
		b.expect(keypadPlace, place)
	}

	// The page jumps to the grid, and the second tap of two must not land on its keypad.
	b.execute(`performance.now = () => 0`)
	b.click("#reset", `[data-digit="3"]`)
	b.expect(`document.querySelectorAll(".marks").length`, "0")
}

func TestKeysAndMessages(t *testing.T) {
	t.Parallel()
	b := openPlayer(t, `
seed: 2
puzzles:
  - {size: 4, difficulty: beginner, symbols: Maße}
  - {size: 4, difficulty: beginner, symbols: shapes}
  - {count: 998, size: 6, difficulty: beginner}
`)
	puzzles := b.records("book.json", 1000)
	b.click(fmt.Sprintf(`[data-cell="%d"]`, strings.IndexByte(puzzles[0].Givens, '.')))
	b.execute(`document.dispatchEvent(new KeyboardEvent("keydown", { key: "ß" }))`)
	b.expectPart(focusedLabel, ", ß")

	b.click("#all", ".numbers .new")
	b.expect(`document.getElementById("pad").textContent`, "1234")

	b.click("#all")
	b.press("734" + kb.Enter)
	b.expect(shownName, "Puzzle 734")
	b.press("1")
	b.expect(entryCount, "1")

	// Every blank gets a 1.
	wrong := 0
	for cell, given := range puzzles[733].Givens {
		if given == '.' {
			b.enter(cell, "1")
		}
		if given == '.' && puzzles[733].Solution[cell] != '1' {
			wrong++
		}
	}
	b.expectPart(shownMessage, "full, but something is wrong")
	b.click("#hint")
	b.expectPart(shownMessage, fmt.Sprint(wrong, " entries are wrong"))

	b.execute(`location.hash = "#1001"`)
	b.expectPart(shownMessage, "names no puzzle")
	b.expect(shownName, "Puzzle 734")
}

func TestOwnPuzzlesAreReadAsPeoplePasteThem(t *testing.T) {
	t.Parallel()
	b := openPlayer(t, "puzzles: [{size: 4}]")
	rows := regexp.MustCompile(`.{9}`).FindAllString(ownGivens, -1)
	inRows := strings.Join(rows, "\n")
	dashed := strings.ReplaceAll(inRows, ".", "-")
	var tabbed []string
	for _, row := range rows {
		tabbed = append(tabbed, strings.ReplaceAll(strings.Join(strings.Split(row, ""), "\t"), ".", ""))
	}
	emptyFirstRow := "........." + ownGivens[9:]
	const inGrid = `[...document.querySelectorAll("#own-grid input")].map(({ value }) => value || ".").join("")`
	for _, c := range []struct{ text, want string }{
		{dashed, ownGivens},
		{"Expert 12\r\n" + strings.ReplaceAll(inRows, ".", "x"), ownGivens},
		{"Expert: " + ownGivens + " rated 2.3", ownGivens},
		{"Puzzle 12: " + strings.Join(rows, " "), ownGivens},
		{strings.Join(tabbed, "\n"), ownGivens},
		{strings.ReplaceAll(dashed, "\n8", "\n---------\n8"), ownGivens},
		{"*-----------*\n" + strings.ReplaceAll(inRows, "\n8", "\n|---+---+---|\n8"), ownGivens},
		{"---------" + dashed[9:], emptyFirstRow},
		{strings.Replace(inRows, "98.", "98", 1), "Line 3 has 8 cells"},
		{strings.Replace(strings.Replace(inRows, "98.", "98", 1), "419", "419.", 1), "Line 3 has 8 cells"},
		{strings.Replace(inRows, "195", "1q5", 1), "Line 2 has “q”"},
	} {
		b.execute(fmt.Sprintf(`
			for (const text of ["", %q]) {
				document.getElementById("own-text").value = text;
				document.getElementById("own-text").dispatchEvent(new Event("input"));
			}`, c.text))
		b.expectPart(`document.getElementById("own-message").textContent || `+inGrid, c.want)
	}

	// The last text had a q for a 9, which is put right in the grid.
	b.click("#own", "#own-grid input:nth-child(14)")
	b.press("1")
	b.expect(`document.querySelectorAll("#own-grid [aria-invalid=true]").length`, "3")
	b.press(kb.ArrowLeft + "9" + kb.Enter)
	b.expect(shownGrid, ownGivens)
}
