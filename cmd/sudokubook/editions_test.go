package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestAYearOfPanels(t *testing.T) {
	t.Parallel()
	p := newProject(t, `
template: newspaper
editions: {from: 2027-01-01, to: 2027-12-31}
puzzles: [{difficulty: easy}]
`)
	p.build("book.pdf", "book.json")
	panels := p.pages("book.pdf")
	records := p.records("book.json", 365)
	seen := map[uint64]bool{}
	for day, record := range records {
		puzzle, err := record.Puzzle()
		if err != nil {
			t.Fatal(err)
		}
		if seen[puzzle.Fingerprint()] {
			t.Fatalf("the puzzle of %s is a repeat", record.Edition)
		}
		seen[puzzle.Fingerprint()] = true

		panel := panels[day]
		if !panel.showsUpright(record.Givens) || panel.shows(record.Solution) {
			t.Fatalf("the panel of %s lacks its puzzle, or shows its solution", record.Edition)
		}
		if day > 0 && !panel.showsUpright(records[day-1].Solution) {
			t.Fatalf("the panel of %s lacks the previous solution", record.Edition)
		}
	}
}

func TestNextMonthCarriesTheLastSolution(t *testing.T) {
	p := newProject(t, `
template: newspaper
style: {upside_down: true}
editions: {from: 2027-01-25, to: 2027-01-31, skip: [sun]}
puzzles: [{difficulty: easy}]
`)
	p.build("january.json")
	p.write("book.yaml", `
template: newspaper
style: {upside_down: true}
editions: {from: 2027-02-01, to: 2027-02-02}
puzzles: [{difficulty: hard, size: 8}]
`)
	p.build("{date}.pdf", "{date}.html", "february.json")
	saturday := p.records("january.json", 6)[5]
	february := p.records("february.json", 2)

	if !p.pages("2027-02-01.pdf")[0].showsUpsideDown(saturday.Solution) {
		t.Error("Monday lacks Saturday's solution, upside down")
	}
	if text := p.texts("2027-02-01.pdf")[0]; !strings.Contains(text, "Solution for Saturday 30 January") {
		t.Errorf("Monday does not name Saturday's solution: %s", text)
	}
	player := p.read("2027-02-01.html")
	if !strings.Contains(player, february[0].Givens) || strings.Contains(player, february[1].Givens) {
		t.Error("the page of a date lacks its puzzle, or holds a later one")
	}
}

func TestPanelsOfEveryShape(t *testing.T) {
	const twoIssues = `
template: newspaper
credit: The Desk
editions: {from: 2027-09-28, to: 2027-09-29}
page: %s
puzzles: [{count: %d}]
`
	for _, c := range []struct {
		page  string
		count int
	}{
		{"{width: 42mm}", 1},
		{"{width: 13p6}", 1},
		{"{width: 170mm}", 3},
		{"{size: 20x30pc}", 1},
		{"{size: 190x65mm}", 1},
		{"{size: 100x100mm}", 1},
		{"{size: 55x200mm}", 1},
		{"{size: 260x80mm}", 2},
		{"{size: 260x360mm}", 6},
		{"{size: a4}", 3},
	} {
		p := newProject(t, fmt.Sprintf(twoIssues, c.page, c.count))
		p.build("book.pdf", "book.json")
		secondPanel := p.pages("book.pdf")[1]
		puzzles := p.records("book.json", 2*c.count)
		for _, yesterdays := range puzzles[:c.count] {
			if !secondPanel.shows(yesterdays.Solution) {
				t.Errorf("%s: the second panel lacks the solution of puzzle %d", c.page, yesterdays.Number)
			}
		}
		for _, todays := range puzzles[c.count:] {
			if !secondPanel.shows(todays.Givens) {
				t.Errorf("%s: the second panel lacks puzzle %d", c.page, todays.Number)
			}
		}
	}
}

func TestHeightFollowsAnyWidth(t *testing.T) {
	const panel = `
template: newspaper
editions: {from: 2027-01-04, to: 2027-01-05}
puzzles: [{}, {variant: killer}]
qr: 'https://example.org/{date}.html#{number}'
page: {width: %dmm}
`
	p := newProject(t, "")
	for millimetres := 75; millimetres <= 280; millimetres += 13 {
		p.write("book.yaml", fmt.Sprintf(panel, millimetres))
		p.build("book.pdf")
		width, height := p.pageSize("book.pdf")
		if math.Abs(25.4*width-float64(millimetres)) > 0.1 {
			t.Errorf("the panel of %d mm is %g in wide", millimetres, width)
		}
		// Even one above the other, two grids with their solutions and codes need no more than this.
		if height > 3.5*width {
			t.Errorf("the panel of %d mm is %.1f times as high as it is wide", millimetres, height/width)
		}
	}
}

func TestNothingStandsBehindPieces(t *testing.T) {
	p := newProject(t, `
template: worksheet
editions: 2
puzzles: [{count: 2}, {count: 5, size: 4, symbols: shapes}]
`)
	p.build("book.pdf")
	texts := p.texts("book.pdf")
	withPieces := 0
	for i, text := range texts {
		if !strings.Contains(text, "Cut out") {
			continue
		}
		withPieces++
		isFront := i%2 == 0
		if !isFront || texts[i+1] != "" {
			t.Errorf("page %d has pieces, and is not the front of a sheet with a blank back", i+1)
		}
		if strings.Contains(text, "1 to 9") {
			t.Errorf("page %d has another page's rule", i+1)
		}
	}
	if withPieces != 4 {
		t.Errorf("%d pages have pieces", withPieces)
	}
}

func TestWorksheets(t *testing.T) {
	p := newProject(t, `
template: worksheet
editions: {roster: class.csv}
puzzles: [{count: 2, size: 6, difficulty: easy}, {count: 2}]
`)
	p.write("class.csv", "name,size\nZoë,6\n李明,9\n")
	p.build("book.pdf", "book.json")
	sheets := p.pages("book.pdf")
	key := p.pages("book-key.pdf")
	texts := p.texts("book.pdf")
	for i, puzzle := range p.records("book.json", 8) {
		pupil := []string{"Zoë", "李明"}[i/4]
		page := pageWith(sheets, puzzle.Givens)
		if page == 0 || string(puzzle.Edition) != pupil || !strings.Contains(texts[page-1], pupil) {
			t.Errorf("puzzle %d is not on the sheet of %s", puzzle.Number, pupil)
		}
		if pageWith(sheets, puzzle.Solution) != 0 || pageWith(key, puzzle.Solution) != 1 {
			t.Errorf("the answer of puzzle %d is on a sheet, or is not in the key", puzzle.Number)
		}
	}
	// The second pupil has two pages, so on both sides of the paper the first needs a blank back.
	if len(texts) != 4 || texts[1] != "" {
		t.Errorf("the pages are %q", texts)
	}

	p.write("class.csv", "name,size\nAbe,6\nZoë,6\n李明,9\n")
	p.build("book.pdf")
	if !slices.Equal(p.texts("book.pdf")[2:], texts) {
		t.Error("a new pupil changed the others' sheets")
	}
}
