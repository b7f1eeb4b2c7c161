package teach

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// About says what a level asks of a solver, in words that are true of all the sections that have it.
// Only where rows, columns and boxes are the whole rule does it speak of those.
func About(w words.Words, level sudoku.Level, sections []book.Section) string {
	hasOtherRules := func(section book.Section) bool {
		variant := section.Kind.Variant
		isPlain := variant == sudoku.Classic || len(variant.Rules()) == 1 && len(section.Kind.Corners()) > 1
		return !isPlain && slices.Contains(section.Levels, level)
	}
	if other := w["about.other."+level.String()]; other != "" && slices.ContainsFunc(sections, hasOtherRules) {
		return other
	}
	return w["about."+level.String()]
}

func haveOnlyLines(sections []book.Section) bool {
	return !slices.ContainsFunc(sections, func(s book.Section) bool { return !hasOnlyLines(s.Kind) })
}

// HintsAbout explains the hints, and how boxes are counted if the sections have any.
func HintsAbout(w words.Words, sections []book.Section) string {
	if haveOnlyLines(sections) {
		return w["hints.about.lines"]
	}
	return w["hints.about"]
}

// Solving is a puzzle's shape, with the steps that solve it.
type Solving struct {
	Shape *sudoku.Shape
	Steps []sudoku.Step
}

// Needs names the techniques that are on the way through some puzzles, from the easiest to the hardest.
// It leaves out the last cell of a house, which goes without saying.
func Needs(w words.Words, solvings []Solving) []string {
	hardest := map[string]sudoku.Rating{}
	for _, solving := range solvings {
		for _, step := range solving.Steps {
			if TopicOf(step) != "last-cell" {
				name := stepName(w, solving.Shape, step)
				hardest[name] = max(hardest[name], step.Rating)
			}
		}
	}
	return slices.SortedFunc(maps.Keys(hardest), func(a, b string) int {
		return cmp.Or(cmp.Compare(hardest[a], hardest[b]), strings.Compare(a, b))
	})
}

// LessonNotes says how the lessons, which show digits in boxes, carry over to the sections' other kinds.
func LessonNotes(w words.Words, sections []book.Section) string {
	notes := []struct {
		key     string
		applies func(book.Section) bool
	}{
		{"rules.as.regions", func(s book.Section) bool { return s.Kind.Variant.Has(sudoku.Jigsaw) }},
		{"rules.as.lines", func(s book.Section) bool { return hasOnlyLines(s.Kind) && !haveOnlyLines(sections) }},
		{"rules.as.shaded", func(s book.Section) bool { return s.Kind.Variant.Has(sudoku.X | sudoku.Hyper) }},
		{"rules.as.symbols", func(s book.Section) bool { return !content.SymbolsOf(&s).Digits && !hasLegend(s) }},
		{"rules.as.pictures", hasLegend},
	}
	var sentences []string
	for _, note := range notes {
		if slices.ContainsFunc(sections, note.applies) {
			sentences = append(sentences, w[note.key])
		}
	}
	return strings.Join(sentences, w["space"])
}

func hasLegend(s book.Section) bool { return content.SymbolsOf(&s).Pictures != nil }
