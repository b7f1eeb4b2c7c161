package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestAYearOfPanels(t *testing.T) {
	t.Parallel()
	p := newProject(t, "template: newspaper\neditions: {from: 2027-01-01, to: 2027-12-31}\npuzzles: [{difficulty: easy}]").build("book.pdf", "book.json")
	pages, records, seen := p.pages("book.pdf"), p.records("book.json"), map[uint64]bool{}
	for i, r := range records {
		puzzle, _ := r.Puzzle()
		seen[puzzle.Fingerprint()] = true
		if !pages[i].shows(r.Givens) || pages[i].shows(r.Solution) || i > 0 && !pages[i].shows(records[i-1].Solution) {
			t.Fatalf("the panel of %s lacks its puzzle or the previous solution, or shows its own", r.Edition)
		}
	}
	if len(seen) != 365 {
		t.Errorf("there are %d different puzzles", len(seen))
	}
}

func TestNextMonthCarriesTheLastSolution(t *testing.T) {
	const panel = "template: newspaper\nstyle: {upside_down: true}\n"
	p := newProject(t, panel+"editions: {from: 2027-01-25, to: 2027-01-31, skip: [sun]}\npuzzles: [{difficulty: easy}]").build("january.json")
	p.write("book.yaml", panel+"editions: {from: 2027-02-01, to: 2027-02-02}\npuzzles: [{difficulty: hard, size: 8}]")
	p.build("{date}.pdf", "{date}.html", "february.json")
	january, february := p.records("january.json"), p.records("february.json")
	if !p.pages("2027-02-01.pdf")[0].shows(january[5].Solution) || !strings.Contains(p.texts("2027-02-01.pdf")[0], "Solution for Saturday 30 January") {
		t.Errorf("Monday lacks Saturday's solution: %s", p.texts("2027-02-01.pdf"))
	}
	if page := p.read("2027-02-01.html"); !strings.Contains(page, february[0].Givens) || strings.Contains(page, february[1].Givens) {
		t.Error("the page of a date lacks its puzzle, or holds a later one")
	}
}

func TestPanelsOfEveryShape(t *testing.T) {
	for page, count := range map[string]string{
		"{width: 42mm}": "1", "{width: 13p6}": "1", "{size: 20x30pc}": "1", "{size: 190x65mm}": "1", "{size: 100x100mm}": "1",
		"{size: 260x80mm}": "2", "{size: 260x360mm}": "6", "{width: 170mm}": "3", "{size: a4}": "3", "{size: 55x200mm}": "1",
	} {
		p := newProject(t, "template: newspaper\ncredit: The Desk\neditions: {from: 2027-09-28, to: 2027-09-29}\npage: "+page+"\npuzzles: [{count: "+count+"}]")
		second, records := p.build("book.pdf", "book.json").pages("book.pdf")[1], p.records("book.json")
		for i, r := range records {
			if grid := []string{r.Solution, r.Givens}[2*i/len(records)]; !second.shows(grid) {
				t.Errorf("%s: the second panel lacks %s", page, grid)
			}
		}
	}
}

func TestHeightFollowsAnyWidth(t *testing.T) {
	for width := 75; width <= 280; width += 13 {
		p := newProject(t, fmt.Sprintf("template: newspaper\neditions: {from: 2027-01-04, to: 2027-01-05}\npuzzles: [{}, {variant: killer}]\n"+
			"qr: 'https://example.org/{date}.html#{number}'\npage: {width: %dmm}", width))
		if code, said := call("build", p.path("book.yaml"), "--dry-run"); code != 0 {
			t.Errorf("%d mm: %s", width, said)
		}
	}
}

func TestNothingStandsBehindPieces(t *testing.T) {
	p := newProject(t, "template: worksheet\neditions: 2\npuzzles: [{count: 2}, {count: 5, size: 4, symbols: shapes}]").build("book.pdf")
	texts, strips := p.texts("book.pdf"), 0
	for i, text := range texts {
		if !strings.Contains(text, "Cut out") {
			continue
		}
		if strips++; texts[i^1] != "" || strings.Contains(text, "1 to 9") {
			t.Errorf("page %d has print on its back, or another page's rule", i+1)
		}
	}
	if strips != 4 {
		t.Errorf("%d pages have pieces", strips)
	}
}

func TestWorksheets(t *testing.T) {
	p := newProject(t, "template: worksheet\neditions: {roster: class.csv}\npuzzles: [{count: 2, size: 6, difficulty: easy}, {}]")
	p.write("class.csv", "name,size\nZoë,6\n李明,9\n")
	p.build("book.pdf", "book.json")
	sheets, key, texts := p.pages("book.pdf"), p.pages("book-key.pdf"), p.texts("book.pdf")
	for _, r := range p.records("book.json") {
		page := pageWith(sheets, r.Givens)
		if page == 0 || !strings.Contains(texts[page-1], string(r.Edition)) || pageWith(sheets, r.Solution) != 0 || pageWith(key, r.Solution) != 1 {
			t.Errorf("puzzle %d is not on the sheet of %s, or its answer is misplaced", r.Number, r.Edition)
		}
	}
	// The second pupil has two pages, so on both sides of the paper the first needs a blank back.
	if len(texts) != 4 || texts[1] != "" {
		t.Errorf("the pages are %q", texts)
	}
	p.write("class.csv", "name,size\nAbe,6\nZoë,6\n李明,9\n")
	if after := p.build("book.pdf").texts("book.pdf"); strings.Join(after[2:], "") != strings.Join(texts, "") {
		t.Error("a new pupil changed the others' sheets")
	}
}
