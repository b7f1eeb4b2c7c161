package build

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/solver"
)

// readLines gives the diagonal, the rows and the columns of a grid that is written on one line.
func readLines(grid string, size int) []string {
	lines := make([]string, 1+2*size)
	for cell, digit := range grid {
		row, column := cell/size, cell%size
		lines[1+row] += string(digit)
		lines[1+size+column] += string(digit)
		if row == column {
			lines[0] += string(digit)
		}
	}
	return lines
}

func TestEveryWordokuSpellsItsWordAndHasItsTrueGrade(t *testing.T) {
	after := built(t, files{specPath: `
puzzles:
  - {count: 150, size: 4, difficulty: easy, symbols: frog}
  - {count: 10, symbols: [planet, education], difficulty: medium}
  - {count: 3, variant: jigsaw, symbols: wordplays, difficulty: hard}
output: book.json`}, fixedOptions())
	isSeen := map[string]bool{}
	for _, record := range recordsIn(t, after["book.json"]) {
		p, err := record.Graded()
		if err != nil {
			t.Fatal(err)
		}
		size, givens := p.Shape.Kind().Size, p.Shape.Format(p.Givens)
		if !slices.Contains(readLines(p.Shape.Format(p.Solution), size), "123456789"[:size]) {
			t.Errorf("%s has no line for its word", givens)
		}
		again, err := solver.Grade(p.Puzzle)
		if err != nil {
			t.Fatal(err)
		}
		if again.Level != p.Level || again.Rating != p.Rating || again.Effort != p.Effort {
			t.Errorf("%s is stored as %v, and is %v", givens, p.Grade, again.Grade)
		}
		isSeen[givens] = true
	}
	if len(isSeen) != 163 {
		t.Errorf("only %d puzzles differ", len(isSeen))
	}
	checkSameFiles(t, built(t, after, fixedOptions()), after)
}

// wordsIn lists the words that the player's puzzles hide, in order.
func wordsIn(html string) string {
	var words []string
	for _, match := range regexp.MustCompile(`"letters":\[(.*?)\]`).FindAllStringSubmatch(html, -1) {
		words = append(words, strings.NewReplacer(`"`, "", ",", "").Replace(match[1]))
	}
	return strings.Join(words, " ")
}

func TestWordsAreUsedInTurn(t *testing.T) {
	const term = "\ntemplate: worksheet\neditions: {roster: class.csv, from: 2032-01-02, to: 2032-01-09}"
	for set, want := range map[string]string{
		"{symbols: [planet, frog, garden]}":                     "FROG PLANET GARDEN",
		"{count: 3, symbols: [frog, ship]}":                     "FROG SHIP FROG",
		"{size: 4, symbols: {words: [frog, ship, lamp, toys]}}": "FROG SHIP LAMP TOYS",
		"{size: 4, symbols: {cells: [frog, ship, lamp, toys]}}": "",
		"{size: 4, symbols: abcd}":                              "",

		// The pupil's size is 4.
		"{count: 2, symbols: [frog, planet, ship, lamp, garden]}" + term: "FROG SHIP LAMP FROG",
	} {
		spec := "output: book.html\npuzzles:\n  - " + set
		after := built(t, files{specPath: spec, "class.csv": "name,size\nAmara,4\n"}, fixedOptions())
		if got := wordsIn(after["book.html"]); got != want {
			t.Errorf("%s hides %q, not %q", set, got, want)
		}
	}
}

func TestPuzzlesThatWereNotMadeToHideAWordStayAsTheyAre(t *testing.T) {
	const start = "output: [book.html, book.json]\npuzzles: {count: 2, size: 4"
	plain := built(t, files{specPath: start + "}"}, fixedOptions())
	lettered := built(t, with(plain, specPath, start+", symbols: frog}"), fixedOptions())
	if lettered["book.json"] != plain["book.json"] || wordsIn(lettered["book.html"]) != "" {
		t.Error("one word changed the lock's puzzles, or claims that they hide it")
	}
	listed := built(t, with(plain, specPath, start+", symbols: [frog, ship]}"), fixedOptions())
	if listed["book.json"] == plain["book.json"] || wordsIn(listed["book.html"]) != "FROG SHIP" {
		t.Error("a list of words did not get puzzles of its own")
	}
}

func TestAnUnusableWordIsRefusedAtItsPlace(t *testing.T) {
	for set, want := range map[string]string{
		"{symbols: [planet, letter]}":                  `1:29: "letter" has T twice`,
		"{symbols: [planet, house]}":                   `1:29: "house" has 5 letters, and a grid needs 4, 6 or 9`,
		"{symbols: [planet, frog], size: 6}":           `1:29: "frog" has 4 letters, and a 6x6 needs 6`,
		"{symbols: {words: [don't]}}":                  `1:29: "don't" has other characters than letters`,
		"{symbols: {words: []}}":                       "the list is empty",
		"{symbols: [frog, planet], difficulty: hard}":  "4x4 puzzles run from beginner to easy",
		"{symbols: [frog, ship, lamp, bird], size: 4}": "symbols: {cells: [...]}",
	} {
		err := run(t.Context(), store.NewMemory(files{specPath: "puzzles: " + set}), fixedOptions(), Workers{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, not %s", set, err, want)
		}
	}
}

func TestANearMissOfANameIsAnsweredWithThatName(t *testing.T) {
	for set, want := range map[string]string{
		"size: 4, symbols: animal":  `did you mean "animals"?`,
		"size: 6, symbols: Animal":  `did you mean "animals"?`,
		"size: 9, symbols: vehicel": `did you mean "vehicles"?`,
		"size: 6, symbols: toys":    `did you mean "toybox"?`,
		"size: 4, symbols: shape":   `did you mean "shapes"?`,
		"size: 6, symbols: banana":  `: "banana" has A twice`,
	} {
		spec := "puzzles: {difficulty: easy, " + set + "}"
		err := run(t.Context(), store.NewMemory(files{specPath: spec}), fixedOptions(), Workers{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, not %s", set, err, want)
		}
	}
}

func TestAWordInSmallLettersGetsOneNote(t *testing.T) {
	for symbols, want := range map[string]int{
		"toys": 1, "TOYS": 0, "Toys": 0, "food": 0, "abcd": 0, "[toys, frog]": 0, "春夏秋冬": 0, "animal": 0, "foot": 0,
	} {
		spec := "puzzles: {count: 2, size: 4, difficulty: beginner to easy, symbols: " + symbols + "}"
		source, err := Load(store.NewMemory(files{specPath: spec}), nil, specPath)
		if err != nil {
			t.Fatal(err)
		}
		_, remarks, _ := source.Plan(t.Context(), fixedOptions(), Workers{})
		if got := strings.Count(remarks.Error(), "list pictures"); got != want {
			t.Errorf("%s gets %d notes, not %d: %v", symbols, got, want, remarks)
		}
	}
}
