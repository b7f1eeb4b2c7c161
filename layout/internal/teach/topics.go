// Package teach holds what a reader is told about solving: the rules, the techniques, and hints.
//
// RuleParagraphs words the rules of a book's sections. TopicsFor lists the techniques that those can
// need, some with an example. Stuck turns a puzzle's solving steps into a hint. Nothing here draws.
package teach

import (
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Topic is a technique, or a family of them, as readers know it. Its name and
// its explanation are the phrases topic.KEY and lesson.KEY.
type Topic struct {
	Key    string
	Level  sudoku.Level // the lowest that needs it
	Killer bool
	also   string   // further techniques that it covers
	shown  []string // positions whose next step is an example, largest first
}

// Topics stand in the order in which they are taught.
var Topics = []Topic{
	{Key: "last-cell", Level: sudoku.Beginner},
	{Key: "hidden-single", Level: sudoku.Beginner, shown: []string{
		"2154..368964853271783...945356.1.....9..2..3..2..8.5.657......3.32745.19.49..865.",
		"315.....63151...3..6...16.1......12.", "..24.4....3.32..",
	}},
	{Key: "line-single", Level: sudoku.Easy, shown: []string{
		"9...72186.6.598.24.8..16...6..9...428.9...6.347.6.3........9.6.39.164.5...67....9",
		".462.55.....6...5..5...3...5..4.531.",
	}},
	{Key: "naked-single", Level: sudoku.Medium, shown: []string{
		".583..2.....17...5.67..5.9....5...36.........52..37....4.2...8.7...83.....37.19..",
	}},
	{Key: "pointing", Level: sudoku.Medium, also: "direct-pointing direct-claiming", shown: []string{
		"1.492.583.831...29.9.3.8...8....5.97..6...8..74.8....6...7.3.1.41...9...3.8.149..",
		".5...11.2.5..3.....2..6..1.4..2...1.",
	}},
	{Key: "hidden-pair", Level: sudoku.Medium, also: "direct-hidden-pair", shown: []string{
		"..7.9.4.....7..98..2..5.7.3.829351..5..164..81.6872.9.26..1.83..18..6.....4.8.6..",
	}},
	{Key: "claiming", Level: sudoku.Hard, shown: []string{
		".5..1..2....5.36..9.7..6..52..9..4..5..8.12.9.91..45.84.56..8.2..91......6..4..5.",
	}},
	{Key: "naked-pair", Level: sudoku.Hard, shown: []string{
		".7.8....58.6.5937.....7..1..5..42..99.27385..48.59..2..2.9......984271.67....5.9.",
	}},
	{Key: "x-wing", Level: sudoku.Hard, shown: []string{
		"5...612...14.7.8.6.6.8...71...9...15.51...3..43...5....2...7.848...4.1...456....2",
	}},
	{Key: "xy-wing", Level: sudoku.Expert, shown: []string{
		"39..2.5.16.591..8....5.49.64..16....58..7.16.16..59..29..7..6...5..4.3977.6.95.18",
	}},
	{Key: "unique-rectangle", Level: sudoku.Expert, also: "unique-loop", shown: []string{
		"263.7....785.31.644198.67.385.6...3..9..4.....2...8.7.1.6.9.5829385621475.218.396",
	}},
	{Key: "x-chain", Level: sudoku.Master, shown: []string{
		"...4729..74.9.1..29.2.3..74.7...926...92.3..7.28..7.59256.9.7.11..72..9..97.16.2.",
	}},
	{Key: "cage-combination", Level: sudoku.Easy, Killer: true, also: "cage-remainder cage-fit"},
	{
		Key: "innie-outie", Level: sudoku.Easy, Killer: true,
		also: "wide-innie-outie innie-outie-set wide-innie-outie-set",
	},
	{Key: "cage-lock", Level: sudoku.Medium, Killer: true},
	{Key: "hidden-triple", Level: sudoku.Medium, also: "direct-hidden-triple"},
	{Key: "naked-triple", Level: sudoku.Hard},
	{Key: "swordfish", Level: sudoku.Hard},
	{Key: "xyz-wing", Level: sudoku.Expert},
	{Key: "quad", Level: sudoku.Expert, also: "naked-quad hidden-quad"},
	{Key: "jellyfish", Level: sudoku.Expert},
	{Key: "bug", Level: sudoku.Expert},
	{Key: "aligned-pair", Level: sudoku.Expert, also: "aligned-triple"},
	{Key: "forcing-chain", Level: sudoku.Master},
	{Key: "cycle", Level: sudoku.Master, also: "x-cycle y-cycle mixed-cycle"},
	{Key: "nishio", Level: sudoku.Extreme},
	{Key: "multiple-chains", Level: sudoku.Extreme},
	{Key: "dynamic-chains", Level: sudoku.Extreme},
}

// TopicsFor lists the topics that the sections' levels can need.
func TopicsFor(sections []book.Section) (topics []Topic) {
	var hardest, hardestKiller sudoku.Level
	for _, section := range sections {
		hardest = max(hardest, slices.Max(section.Levels))
		if section.Kind.Variant.Has(sudoku.Killer) {
			hardestKiller = max(hardestKiller, slices.Max(section.Levels))
		}
	}
	for _, topic := range Topics {
		limit := hardest
		if topic.Killer {
			limit = hardestKiller
		}
		if topic.Level <= limit {
			topics = append(topics, topic)
		}
	}
	return topics
}

// Example gives the largest position that is no larger than size, or else the smallest.
func (t Topic) Example(size int) (position sudoku.Puzzle, found bool) {
	for _, line := range t.shown {
		position, _ = sudoku.Parse(line) // A test solves every one of them.
		if position.Shape.Kind().Size <= size {
			break
		}
	}
	return position, t.shown != nil
}

// Sample is a real 9x9 position, for ornaments.
func Sample() sudoku.Puzzle {
	position, _ := Topics[slices.IndexFunc(Topics, func(t Topic) bool { return t.Key == "claiming" })].Example(9)
	return position
}

// TechniqueNames gives the name that readers know for each technique and each topic.
func TechniqueNames(w words.Words) map[string]string {
	names := map[string]string{"trial": w["topic.trial"]}
	for _, topic := range Topics {
		for _, technique := range append(strings.Fields(topic.also), topic.Key) {
			names[technique] = w["topic."+topic.Key]
		}
	}
	return names
}

// TopicOf gives the key of the topic that explains a step.
func TopicOf(step sudoku.Step) string {
	name := string(step.Technique)
	if name == "hidden-single" && step.Rating > sudoku.Beginner.Ceiling() {
		return "line-single"
	}
	for _, topic := range Topics {
		if slices.Contains(strings.Fields(topic.also), name) {
			return topic.Key
		}
	}
	return name
}
