package teach

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"sync"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
	"github.com/sudokubook/sudokubook/templates"
)

// Example is a puzzle of templates/teaching. Its file holds it as puzzle JSON does, with the fields below.
type Example struct {
	Puzzle   sudoku.Puzzle `json:"-"`
	Solution sudoku.Grid   `json:"-"`

	// A kind's solved example may ring some cells, and says what its rule makes of them or of its marks.
	Ringed []int  `json:"ringed"`
	Around int    `json:"around"` // the cell that keeps digits out of the ringed ones, if there is one
	Says   string `json:"says"`   // the key of that phrase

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

// smallestExample is the size that also stands for smaller grids.
const smallestExample = 4

// ExampleOf gives the solved example that has the most of a kind's rules, and no others.
// It has boxes only if the kind does.
func ExampleOf(kind sudoku.Kind) (best Example) {
	mostRules := -1
	for _, example := range examples() {
		own := example.Puzzle.Shape.Kind()
		rules := bits.OnesCount64(uint64(own.Variant))
		isAlike := own.Variant&^kind.Variant == 0 && own.HasBoxes() == kind.HasBoxes()
		if isAlike && own.Size <= max(kind.Size, smallestExample) && rules > mostRules {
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
	own := e.Puzzle.Shape.Kind()
	if own.Size > len(symbols.Labels) {
		return content.SymbolsOf(&book.Section{Kind: own})
	}
	symbols.Labels = symbols.Labels[:own.Size]
	if symbols.Pictures != nil {
		symbols.Pictures = symbols.Pictures[:own.Size]
	}
	return symbols
}

// Position gives the largest position for the topic's diagram that is no larger than size, or else the smallest.
// The file lists those of a topic from the largest down.
func (t Topic) Position(size int) (position sudoku.Puzzle, found bool) {
	for _, shown := range positions() {
		if shown.Topic != t.Key || t.Rules == 0 && hasOnlyLines(shown.Puzzle.Shape.Kind()) != t.onlyLines {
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
