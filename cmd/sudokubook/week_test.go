package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// prizeWeek has a prize puzzle on Tuesday 5 January, whose solution is due on Thursday.
const prizeWeek = `template: newspaper
language: en-US
title: "Sudoku {number}"
words: {prize: Post them to the desk.}
seed: 1
editions: {from: 2027-01-04, to: 2027-01-07, first_number: 4211}
page: {width: 150mm}
puzzles:
  - {difficulty: beginner, days: [tue], prize: 3, solution_after: 2, title: Trophy}
  - {difficulty: easy}
`

func TestAPrizeSolutionWaitsForItsDay(t *testing.T) {
	t.Parallel()
	p := newProject(t, prizeWeek)
	p.build("{date}.pdf", "{date}.html", "week.json")
	prize := p.records("week.json", 5)[1]
	for _, day := range []string{"04", "05", "06", "07"} {
		if shows := p.pages("2027-01-" + day + ".pdf")[0].shows(prize.Solution); shows != (day == "07") {
			t.Errorf("the panel of %s January shows the solution: %t", day, shows)
		}
		if strings.Contains(p.read("2027-01-"+day+".html"), prize.Solution) {
			t.Errorf("the player of %s January holds the solution", day)
		}
	}
	for file, phrases := range map[string][]string{
		"2027-01-05.pdf": {
			"Sudoku 4212", "Tuesday, January 5, 2027", "Trophy", "Post them to the desk.", "Solution to No. 4211",
		},
		"2027-01-06.pdf": {"Solution to No. 4212"},
		"2027-01-07.pdf": {"No. 4213", "1 · No. 4212"},
	} {
		text := strings.Join(strings.Fields(p.tool("pdftotext", file, "-")), " ")
		for _, phrase := range phrases {
			if !strings.Contains(text, phrase) {
				t.Errorf("%s lacks %q: %s", file, phrase, text)
			}
		}
	}

	p.write("book.yaml", strings.Replace(prizeWeek, "to: 2027-01-07", "to: 2027-01-06", 1)+
		`output: [{file: answers.pdf, only: [answers]}, {file: "feed{date}.json", only: [puzzles]}]`)
	p.build()
	if p.pages("answers.pdf")[0].shows(prize.Solution) {
		t.Error("the answers show the solution before its day")
	}
	var feed struct{ Puzzles []struct{ Prize []int } }
	err := json.Unmarshal([]byte(p.read("feed2027-01-05.json")), &feed)
	if err != nil || len(feed.Puzzles[0].Prize) != 3 {
		t.Fatalf("the feed has %+v (%v)", feed, err)
	}
	for _, cell := range feed.Puzzles[0].Prize {
		if prize.Givens[cell] != '.' {
			t.Errorf("the prize cell %d is a given", cell)
		}
	}
}

func TestThePlayerGivesNoHelpWithAPrize(t *testing.T) {
	t.Parallel()
	tuesday := strings.Replace(prizeWeek, "from: 2027-01-04, to: 2027-01-07", "from: 2027-01-05, to: 2027-01-05", 1)
	b := openPlayerIn(t, tuesday, startChromium(t))
	const helpIsHidden = `["hint", "check", "answer"].map((id) => document.getElementById(id).hidden).join()`
	b.expect(`document.querySelector("h1").textContent`, "Sudoku 4211")
	b.expect(helpIsHidden, "true,true,true")
	b.expect(`document.querySelectorAll(".cell.prize").length`, "3")
	b.click("#all", "#number")
	b.press("2" + kb.Enter)
	b.expect(helpIsHidden, "false,false,false")
}
