// Package teach holds what a reader is told about solving: the rules, the techniques, and hints.
//
// RuleParagraphs words the rules of a book's sections. TopicsFor lists the techniques that those can
// need, some with a position that shows them. ExampleOf gives a small solved puzzle of a kind. About and
// Needs say what is true of a level, and of some real puzzles. Stuck turns a puzzle's solving steps into
// a hint. Nothing here draws.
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
	Key       string
	Level     sudoku.Level   // the lowest that needs it
	Rules     sudoku.Variant // It exists only where a puzzle has one of these. Most need none.
	also      string         // further techniques that it covers
	leastSize int            // The ladder finds it in no smaller grid.
	swaps     bool           // It assumes that only houses hold a digit in place, so any constraint makes it false.
	boxes     bool           // It needs boxes, or regions in their place.

	onlyLines bool // It is taught in a book whose grids have nothing but rows and columns.
}

// LessonKey is the key of the phrase that explains the topic.
func (t Topic) LessonKey(w words.Words) string {
	key := "lesson." + t.Key
	if t.onlyLines && w[key+".lines"] != "" {
		return key + ".lines"
	}
	return key
}

// These are the rules that share a technique.
const (
	neighbourRules = sudoku.NonConsecutive | sudoku.Consecutive | sudoku.Kropki | sudoku.XV
	pairRules      = neighbourRules | sudoku.AntiKnight | sudoku.AntiKing
	lockingRules   = sudoku.Consecutive | sudoku.Kropki | sudoku.XV | sudoku.GreaterThan | sudoku.Futoshiki |
		sudoku.Thermo | sudoku.Arrow | sudoku.Whisper | sudoku.Renban | sudoku.Calcudoku
	markedRules = lockingRules | sudoku.OddEven | sudoku.Sandwich | sudoku.Skyscrapers
)

// Topics stand in the order in which they are taught.
var Topics = []Topic{
	{Key: "last-cell", Level: sudoku.Beginner},
	{Key: "hidden-single", Level: sudoku.Beginner, boxes: true},
	{Key: "line-single", Level: sudoku.Easy},
	{Key: "naked-single", Level: sudoku.Medium},
	{Key: "pointing", Level: sudoku.Medium, also: "direct-pointing direct-claiming", boxes: true},
	{Key: "hidden-pair", Level: sudoku.Medium, also: "direct-hidden-pair"},
	{Key: "claiming", Level: sudoku.Hard, boxes: true},
	{Key: "naked-pair", Level: sudoku.Hard},
	{Key: "x-wing", Level: sudoku.Hard},
	{Key: "xy-wing", Level: sudoku.Expert},
	{Key: "unique-rectangle", Level: sudoku.Expert, also: "unique-loop", swaps: true},
	{Key: "x-chain", Level: sudoku.Master},
	{Key: "cage-combination", Level: sudoku.Beginner, Rules: sudoku.Killer, also: "cage-remainder cage-fit"},
	{
		Key: "innie-outie", Level: sudoku.Easy, Rules: sudoku.Killer,
		also: "wide-innie-outie innie-outie-set wide-innie-outie-set",
	},
	{Key: "cage-lock", Level: sudoku.Medium, Rules: sudoku.Killer},
	{Key: "parity", Level: sudoku.Beginner, Rules: sudoku.OddEven},
	{Key: "knight-move", Level: sudoku.Beginner, Rules: sudoku.AntiKnight},
	{Key: "king-move", Level: sudoku.Beginner, Rules: sudoku.AntiKing},
	{Key: "neighbour-rule", Level: sudoku.Beginner, Rules: neighbourRules, also: "neighbour-fit"},
	{Key: "dot-partner", Level: sudoku.Beginner, Rules: sudoku.Consecutive | sudoku.Kropki, also: "dot-fit"},
	{Key: "xv-partner", Level: sudoku.Beginner, Rules: sudoku.XV, also: "xv-fit"},
	{Key: "sign-limit", Level: sudoku.Beginner, Rules: sudoku.GreaterThan | sudoku.Futoshiki, also: "sign-chain"},
	{Key: "thermo-range", Level: sudoku.Beginner, Rules: sudoku.Thermo, also: "thermo-fit"},
	{Key: "arrow-sum", Level: sudoku.Beginner, Rules: sudoku.Arrow, also: "arrow-fit"},
	{Key: "whisper-gap", Level: sudoku.Beginner, Rules: sudoku.Whisper, also: "whisper-fit"},
	{Key: "renban-range", Level: sudoku.Beginner, Rules: sudoku.Renban, also: "renban-fit"},
	{Key: "cage-arithmetic", Level: sudoku.Beginner, Rules: sudoku.Calcudoku, also: "arithmetic-fit"},
	{Key: "sandwich-crusts", Level: sudoku.Beginner, Rules: sudoku.Sandwich, also: "sandwich-fit"},
	{Key: "sandwich-filling", Level: sudoku.Easy, Rules: sudoku.Sandwich, also: "sandwich-line"},
	{Key: "skyline-edge", Level: sudoku.Beginner, Rules: sudoku.Skyscrapers},
	{Key: "skyline-count", Level: sudoku.Easy, Rules: sudoku.Skyscrapers, also: "skyline-fit skyline-line"},
	{Key: "mark-single", Level: sudoku.Easy, Rules: markedRules},
	{Key: "parity-count", Level: sudoku.Medium, Rules: sudoku.OddEven},
	{Key: "mark-pointing", Level: sudoku.Hard, Rules: pairRules},
	{Key: "mark-lock", Level: sudoku.Hard, Rules: lockingRules},
	{Key: "hidden-triple", Level: sudoku.Medium, also: "direct-hidden-triple"},
	{Key: "naked-triple", Level: sudoku.Hard, leastSize: 6},
	{Key: "swordfish", Level: sudoku.Hard, leastSize: 6},
	{Key: "xyz-wing", Level: sudoku.Expert},
	{Key: "quad", Level: sudoku.Expert, also: "naked-quad hidden-quad", leastSize: 8},
	{Key: "jellyfish", Level: sudoku.Expert, leastSize: 8},
	{Key: "bug", Level: sudoku.Expert, swaps: true},
	{Key: "aligned-pair", Level: sudoku.Expert, also: "aligned-triple"},
	{Key: "forcing-chain", Level: sudoku.Master},
	{Key: "cycle", Level: sudoku.Master, also: "x-cycle y-cycle mixed-cycle"},
	{Key: "nishio", Level: sudoku.Extreme},
	{Key: "multiple-chains", Level: sudoku.Extreme},
	{Key: "dynamic-chains", Level: sudoku.Extreme},
}

// TopicsFor lists the topics that the sections' kinds and levels can need.
func TopicsFor(sections []book.Section) (topics []Topic) {
	for _, topic := range Topics {
		if slices.ContainsFunc(sections, topic.canServe) {
			topic.onlyLines = haveOnlyLines(sections)
			topics = append(topics, topic)
		}
	}
	return topics
}

func (t Topic) canServe(section book.Section) bool {
	variant := section.Kind.Variant
	if t.Rules != 0 && !variant.Has(t.Rules) {
		return false
	}
	if t.swaps && variant.MarkTypes() != nil {
		return false
	}
	if t.boxes && hasOnlyLines(section.Kind) {
		return false
	}
	level := t.Level
	if t.Key == "line-single" && hasOnlyLines(section.Kind) {
		level = sudoku.Beginner // There is no box to scan first.
	}
	return level <= slices.Max(section.Levels) && t.leastSize <= section.Kind.Size
}

// TechniqueNames gives the name that readers know for each technique and each topic.
func TechniqueNames(w words.Words) map[string]string {
	names := map[string]string{"trial": w["topic.trial"], regionSingle: w["topic."+regionSingle]}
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

// regionSingle is what scanning a box is called in a jigsaw's region or a window.
const regionSingle = "region-single"

// stepName is what readers call a step in a grid of this shape.
func stepName(w words.Words, shape *sudoku.Shape, step sudoku.Step) string {
	topic := TopicOf(step)
	switch {
	case topic != "hidden-single":
	case hasOnlyLines(shape.Kind()):
		topic = "line-single"
	case shape.Houses()[step.Houses[0]].Kind != sudoku.Box:
		topic = regionSingle
	}
	return w["topic."+topic]
}
