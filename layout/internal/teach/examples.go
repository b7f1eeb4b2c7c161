package teach

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"sync"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
	"github.com/sudokubook/sudokubook/templates"
)

// Example is a puzzle of templates/teaching. Its file holds it as puzzle JSON does, with the fields below.
type Example struct {
	Puzzle   sudoku.Puzzle `json:"-"`
	Solution sudoku.Grid   `json:"-"`

	// A kind's solved example rings some cells, and says what its rule makes of them.
	Ringed []int  `json:"ringed"`
	Says   string `json:"says"` // the key of that phrase

	// A position for a diagram has no solution, and names the topic that it shows.
	Topic string `json:"topic"`
}

var (
	examples  = sync.OnceValue(func() []Example { return mustRead("examples.json") })
	positions = sync.OnceValue(func() []Example { return mustRead("positions.json") })
)

func mustRead(name string) []Example {
	all, err := readExamples(name)
	if err != nil {
		panic(fmt.Errorf("%s: %w", name, err)) // The files are embedded, and the tests read them.
	}
	return all
}

func readExamples(name string) (all []Example, err error) {
	data, err := templates.FS.ReadFile("teaching/" + name)
	if err != nil {
		return nil, err
	}
	var records []puzzlefile.Record
	if err := json.Unmarshal(data, &records); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, &all); err != nil {
		return nil, err
	}
	for i, record := range records {
		example := &all[i]
		example.Puzzle, err = record.Puzzle()
		if err == nil && record.Solution != "" {
			example.Solution, err = example.Puzzle.Shape.ParseGrid(record.Solution)
		}
		if err != nil {
			return nil, fmt.Errorf("record %d: %w", i+1, err)
		}
	}
	return all, nil
}

// ExampleOf gives the solved example that has the most of a kind's rules, and no others.
func ExampleOf(kind sudoku.Kind) (best Example) {
	mostRules := -1
	for _, example := range examples() {
		own := example.Puzzle.Shape.Kind()
		rules := bits.OnesCount64(uint64(own.Variant))
		if own.Variant&^kind.Variant == 0 && own.Size <= kind.Size && rules > mostRules {
			best = example
			mostRules = rules
		}
	}
	return best
}

// Symbols gives as many of a section's symbols as the example needs. They never spell the section's word.
func (e Example) Symbols(section *book.Section) board.Symbols {
	symbols := content.SymbolsOf(section)
	if symbols.Word {
		symbols.Labels = symbols.Sorted()
	}
	symbols.Labels = symbols.Labels[:e.Puzzle.Shape.Kind().Size]
	return symbols
}

// Remark says what the ringed cells show. Its phrase may have their sum, such as "1 + 3 = 4".
func (e Example) Remark(w words.Words) string {
	var terms []string
	total := 0
	for _, cell := range e.Ringed {
		digit := int(e.Solution[cell])
		terms = append(terms, strconv.Itoa(digit))
		total += digit
	}
	sum := fmt.Sprintf("%s = %d", strings.Join(terms, " + "), total)
	return w.Say(e.Says, "sum", strings.ReplaceAll(sum, " ", "\u00a0"))
}

// Position gives the largest position for the topic's diagram that is no larger than size, or else the smallest.
// The file lists those of a topic from the largest down.
func (t Topic) Position(size int) (position sudoku.Puzzle, found bool) {
	for _, shown := range positions() {
		if shown.Topic != t.Key {
			continue
		}
		position = shown.Puzzle
		found = true
		if position.Shape.Kind().Size <= size {
			break
		}
	}
	return position, found
}

// StepIn finds the topic's step among those of its position. Steps before it may rule out marks, but fill no cell.
func (t Topic) StepIn(steps []sudoku.Step) (sudoku.Step, bool) {
	for _, step := range steps {
		if TopicOf(step) == t.Key {
			return step, true
		}
		if len(step.Place) > 0 {
			break
		}
	}
	return sudoku.Step{}, false
}

// Sample is a real 9x9 position, for ornaments.
func Sample() sudoku.Puzzle {
	position, _ := Topic{Key: "claiming"}.Position(9)
	return position
}
