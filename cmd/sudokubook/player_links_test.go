package main

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// printedCodes decodes the QR code on each page of a PDF that has one puzzle to a page.
func (p project) printedCodes(pdf string) (links []string) {
	for page := range p.texts(pdf) {
		p.render(pdf, page+1, 150)
		link := p.tool("zbarimg", "--nodbus", "-q", "--raw", "-Sdisable", "-Sqrcode.enable", "rendered.png")
		links = append(links, strings.TrimSpace(link))
	}
	return links
}

// follow opens a link's last part in the project's folder, as a phone would after scanning it.
func (b browser) follow(link string) {
	b.open("about:blank")
	b.open("file://" + b.path(path.Base(link)))
}

// expectPuzzle knows a puzzle by its solution, since killers may have no givens.
func (b browser) expectPuzzle(puzzle puzzlefile.Record) {
	b.Helper()
	b.execute(`document.getElementById("answer").click()`)
	b.expect(`[...document.querySelectorAll(".value")]
		.map(({ textContent }) => Number(textContent).toString(36).toUpperCase())
		.join("")`, strings.ReplaceAll(puzzle.Solution, "-", ""))
}

func TestEveryPrintedCodeOpensItsPuzzleAfterARebuild(t *testing.T) {
	t.Parallel()
	const variety = `
seed: 5
qr: "https://example.org/play.html#%s"
per_page: 1
page: a5
parts: [puzzles]
output: [book.pdf, book.json, play.html]
puzzles:
  %s
  - {difficulty: easy}
  - {count: 3, variant: killer, difficulty: medium}
  - {count: 2, size: 5, variant: jigsaw, difficulty: easy}
  - {variant: x, difficulty: easy}
  - {variant: hyper, difficulty: easy}
  - {variant: samurai, difficulty: easy}
  - {size: 16, difficulty: easy}
`
	tab := startChromium(t)
	for _, placeholder := range []string{"{givens}", "{number}", "{id}"} {
		b := browser{newProject(t, fmt.Sprintf(variety, placeholder, "")), tab}
		b.build()
		puzzles := b.records("book.json", 10)
		links := b.printedCodes("book.pdf")
		b.write("book.yaml", fmt.Sprintf(variety, placeholder, "- {count: 2, size: 4}"))
		b.build()
		for i, puzzle := range puzzles {
			b.follow(links[i])
			b.expect(shownName, fmt.Sprint("Puzzle ", i+3))
			b.expectPuzzle(puzzle)
		}
		// A code of bare givens may be in print already. It cannot tell which killer it means.
		b.follow("play.html#" + strings.Repeat(".", 81))
		b.expectPart(`document.querySelector("dialog[open]")?.textContent`, "fits several puzzles")
	}
}

func TestALinkThatCannotTellKillersApartIsRefused(t *testing.T) {
	p := newProject(t, "qr: https://example.org/?p={givens}\npuzzles: [{count: 2, variant: killer}]")
	p.refuses("many killer puzzles have no givens")
}

func TestThePageNumbersPuzzlesAsThePrintDoes(t *testing.T) {
	t.Parallel()
	const paper = `
template: newspaper
page: {width: 150mm}
editions: {from: %s, to: 2027-01-06}
puzzles: [{count: 2, size: 6, difficulty: easy}]
output: ["{date}.html", all.html, book.json]
`
	b := browser{newProject(t, fmt.Sprintf(paper, "2027-01-04")), startChromium(t)}
	b.build()
	lastIssue := b.records("book.json", 6)[4:]
	for _, from := range []string{"2027-01-04", "2027-01-05", "2027-01-06"} {
		b.write("book.yaml", fmt.Sprintf(paper, from))
		b.build()
		// Codes in print count through the build in which they were made.
		for link, index := range map[string]int{"#1": 0, "#2": 1, "#5": 0, "#6": 1} {
			b.follow("2027-01-06.html" + link)
			b.expect(shownName, fmt.Sprint("Puzzle ", index+1))
			b.expectPuzzle(lastIssue[index])
		}
	}

	b.write("book.yaml", "template: worksheet\neditions: 3\npuzzles: [{count: 2, size: 4, difficulty: beginner}]")
	b.build("all.html")
	b.follow("all.html#6")
	b.expect(shownName, "Puzzle 2")
	b.expectPart(`document.getElementById("level").textContent`, "Copy 3")
}
