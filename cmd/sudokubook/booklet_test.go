package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

func TestGridsAndReferencesReadBack(t *testing.T) {
	const book = `
title: Read Back
puzzles:
  - {count: 3, difficulty: beginner}
  - {count: 7, difficulty: hard}
  - {size: 6, variant: jigsaw}
  - {variant: killer, difficulty: easy}
`
	for _, c := range []struct {
		name, keys string
		hasLinks   bool
	}{
		{"booklet", "", true},
		{"dense", "per_page: {puzzles: 9, answers: 9}\npage: letter\nstyle: {shade_givens: true}", true},
		{"a5", "page: a5", true},
		{"book", "template: book\nprinter: kdp", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t, book+c.keys)
			p.build("book.pdf", "book.json")
			p.tool("qpdf", "--check", "book.pdf")
			for _, key := range []string{"/Outlines", "/Link"} {
				if strings.Contains(p.read("book.pdf"), key) != c.hasLinks {
					t.Errorf("whether the file has %s should be %v", key, c.hasLinks)
				}
			}
			checkReferences(p, p.records("book.json", 12), c.hasLinks)
		})
	}
}

// checkReferences checks that the puzzles are printed in order, and that each and its answer name the other's page.
func checkReferences(p project, puzzles []puzzlefile.Record, hasLinks bool) {
	pages := p.pages("book.pdf")
	texts := p.texts("book.pdf")
	html := p.tool("pdftohtml", "-xml", "-stdout", "-i", "book.pdf")
	previousPage := 1
	for i, puzzle := range puzzles {
		number := i + 1
		puzzlePage := pageWith(pages, puzzle.Givens)
		answerPage := pageWith(pages, puzzle.Solution)
		if puzzle.Number != number || puzzlePage < previousPage || answerPage <= puzzlePage {
			p.Fatalf("puzzle %d is on page %d, and its answer on %d", puzzle.Number, puzzlePage, answerPage)
		}
		previousPage = puzzlePage

		toAnswer := fmt.Sprintf("Answer on page %d", answerPage)
		if !hasWords(texts[puzzlePage-1], toAnswer) {
			p.Errorf("page %d lacks %q", puzzlePage, toAnswer)
		}
		toPuzzle := fmt.Sprintf("%d Page %d", number, puzzlePage)
		if !hasWords(texts[answerPage-1], toPuzzle) {
			p.Errorf("page %d lacks %q", answerPage, toPuzzle)
		}
		link := fmt.Sprintf(`#%d">%s</a>`, answerPage, toAnswer)
		if hasLinks && !strings.Contains(html, link) {
			p.Errorf("%q is no link to that page", toAnswer)
		}
		for _, page := range []int{puzzlePage, answerPage} {
			if foot := pages[page-1].bottomLine; !hasWords(foot, strconv.Itoa(page)) {
				p.Errorf("the foot of page %d reads %q", page, foot)
			}
		}
	}
}

// hasWords reports whether the text holds these whole words, so that "page 1" is not found in "page 12".
func hasWords(text, words string) bool {
	return strings.Contains(" "+text+" ", " "+words+" ")
}

func TestEveryPageSizeAndCount(t *testing.T) {
	const count = 7
	const book = `
title: A title that is long enough to need more than one line on any page
page: {size: %s}
per_page: %d
parts: [title, copyright, contents, rules, puzzles, hints, answers]
puzzles: [{count: %d, difficulty: easy}]
`
	for _, page := range []struct {
		size       string
		alwaysFits int // more puzzles than this on a page may be refused
	}{
		{"a4", 12},
		{"letter", 12},
		{"a5", 12},
		{"a4 landscape", 12},
		{"85x130mm", 4},
		{"20x30pc", 4},
	} {
		for _, perPage := range []int{1, 2, 4, 6, 9, 12} {
			t.Run(fmt.Sprint(page.size, " ", perPage), func(t *testing.T) {
				t.Parallel()
				p := newProject(t, fmt.Sprintf(book, page.size, perPage, count))
				code, said := p.try("book.pdf", "book.json")
				tooMany := code == exitBadInput && strings.Contains(said, "write per_page: {puzzles:")
				if tooMany && perPage > page.alwaysFits {
					return
				}
				if code != exitDone {
					t.Fatalf("exit %d: %s", code, said)
				}
				pages := p.pages("book.pdf")
				puzzles := p.records("book.json", count)
				firstPage := pageWith(pages, puzzles[0].Givens)
				for i, puzzle := range puzzles {
					got := pageWith(pages, puzzle.Givens)
					if got == 0 || got != firstPage+i/perPage {
						t.Errorf("puzzle %d is on page %d, and the first on page %d", i+1, got, firstPage)
					}
				}
			})
		}
	}
}

func TestSetsClimbInEffort(t *testing.T) {
	p := newProject(t, "puzzles: [{count: 30}]")
	p.build("book.json")
	var efforts []int
	for _, puzzle := range p.records("book.json", 30) {
		efforts = append(efforts, puzzle.Effort)
	}
	if !slices.IsSorted(efforts) || slices.Min(efforts) == slices.Max(efforts) {
		t.Errorf("the efforts are %v", efforts)
	}
}

func TestHintsAreTrueAndRulesFollowTheBook(t *testing.T) {
	p := newProject(t, `
parts: [rules, hints]
puzzles: [{count: 6, requires: x-wing}]
`)
	p.build("book.pdf", "book.json")
	text := strings.Join(p.texts("book.pdf"), " ")
	rules, hints, found := strings.Cut(text, "First hint")
	if !found {
		t.Fatalf("there are no hints: %s", text)
	}
	if !strings.Contains(rules, "X-wing") || strings.Contains(rules, "XY-wing") || strings.Contains(rules, "cage") {
		t.Errorf("the rules do not fit a hard classic book: %s", rules)
	}

	_, thirdHints, _ := strings.Cut(hints, "Third hint")
	for _, puzzle := range p.records("book.json", 6) {
		var row, column, digit int
		_, hint, _ := strings.Cut(thirdHints, fmt.Sprintf(" %d R", puzzle.Number))
		if _, err := fmt.Sscanf(hint, "%d C%d = %d", &row, &column, &digit); err != nil {
			t.Fatalf("puzzle %d has no third hint: %v", puzzle.Number, err)
		}
		cell := 9*(row-1) + column - 1
		if puzzle.Givens[cell] != '.' || int(puzzle.Solution[cell]-'0') != digit {
			t.Errorf("puzzle %d: R%d C%d = %d is given, or wrong", puzzle.Number, row, column, digit)
		}
	}
}

func TestEveryLanguageInEveryTemplate(t *testing.T) {
	const bookKeys = `
puzzles:
  - {difficulty: extreme}
  - {variant: x, difficulty: easy}
  - {size: 4, symbols: shapes}
`
	const newspaperKeys = `
puzzles: [{variant: killer}]
page: {width: 100mm}
editions: {from: 2027-09-01, to: 2027-09-02}
`
	languages := layout.Languages()
	templates := spec.Templates()
	if len(languages) < 5 || len(templates) < 5 {
		t.Fatalf("there are only the languages %v and the templates %v", languages, templates)
	}
	for _, language := range languages {
		for _, template := range templates {
			t.Run(language+" "+template, func(t *testing.T) {
				t.Parallel()
				keys := bookKeys
				if template == "newspaper" {
					keys = newspaperKeys
				}
				p := newProject(t, fmt.Sprintf("template: %s\nlanguage: %s%s", template, language, keys))
				p.build("book.pdf", "book.html")
				text := strings.Join(p.texts("book.pdf"), " ")
				if strings.ContainsAny(text, "{}") {
					t.Errorf("a phrase is unfilled: %s", text)
				}
				if hasWords(text, "the") != (language == "en") {
					t.Errorf("English, and no other language, should have the word \"the\": %s", text)
				}
			})
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			p := newProject(b, fmt.Sprintf("seed: 1\npuzzles: [{count: %d}]", count))
			b.ReportAllocs()
			for b.Loop() {
				if code, said := call("build", p.path("book.yaml"), "--no-lock"); code != exitDone {
					b.Fatal(said)
				}
			}
		})
	}
}
