package player

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// object is one of the types that templates/player/book.js describes.
type object = map[string]any

// collector gathers the lists of the page's data.
type collector struct {
	*Page
	sections, puzzles, boards []object
	boardIndexes              map[boardKey]int

	pictures       []object
	pictureIndexes map[any]int // by the built-in or the prepared picture
}

func collect(ctx context.Context, p *Page, puzzles []sudoku.Graded) (object, error) {
	c := &collector{Page: p, boardIndexes: map[boardKey]int{}, pictureIndexes: map[any]int{}, pictures: []object{}}
	// The first board and the first section are for a reader's own puzzles.
	classic := teach.Sample().Shape
	c.boardIndex(classic)
	c.addSection("", &book.Section{Kind: classic.Kind()})
	sharings := content.Sharings(p.book.Editions)
	for _, sharing := range sharings {
		name := ""
		if len(sharings) > 1 {
			name = sharingName(p.words, sharing)
		}
		if err := c.addEdition(ctx, name, sharing[0], puzzles); err != nil {
			return nil, err
		}
	}
	return object{
		"words":      playerPhrases(p.words),
		"techniques": teach.TechniqueNames(p.words),
		"levels":     levelNames(p),
		"scale":      levelScale(p),
		"mark":       p.theme.LevelMark,
		"shapes":     shapes(p.words.List("play.shapes")),
		"pictures":   c.pictures,
		"sections":   c.sections,
		"puzzles":    c.puzzles,
		"boards":     c.boards,
		"oneIssue":   len(p.book.Editions) == 1 && isIssue(&p.book.Editions[0]),
	}, nil
}

func isIssue(e *book.Edition) bool { return !e.Date.IsZero() && !content.IsPupils(e) }

// sharingName names an edition, or the group whose pupils share it, since the page has each puzzle once.
func sharingName(w words.Words, sharing content.Sharing) string {
	if len(sharing) == 1 {
		return w.EditionName(sharing[0])
	}
	return words.JoinLabels(w.EditionDate(sharing[0]), cmp.Or(sharing.Group(), w.PupilNames(sharing)))
}

func (c *collector) addEdition(ctx context.Context, name string, edition *book.Edition, puzzles []sudoku.Graded) error {
	for i, slot := range content.SlotsOf(edition.Sections) {
		puzzle, err := slot.Solved(puzzles)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		if slot.Index == 0 {
			c.addSection(name, slot.Section)
		}
		printed := slot.Number()
		if c.CountsByEdition {
			printed = i + 1
		}
		c.addPuzzle(puzzle, printed, slot)
	}
	return nil
}

func playerPhrases(w words.Words) object {
	phrases := object{}
	for key, phrase := range w {
		group, _, _ := strings.Cut(key, ".")
		isNames := strings.HasPrefix(key, "play.pictures.") // Each section has those that it uses.
		if slices.Contains([]string{"play", "house", "hints"}, group) && !isNames {
			phrases[key] = phrase
		}
	}
	return phrases
}

// levelScale lists the levels that a level's mark counts. It is empty where there is no mark.
func levelScale(p *Page) []sudoku.Level {
	scale := content.LevelScale(p.book)
	if len(scale) < 2 || p.theme.LevelMark == book.NoMark || p.hidesLevel() {
		return []sudoku.Level{}
	}
	return scale
}

func (p *Page) hidesLevel() bool { return p.book.Style.HideLevel && p.book.Design == book.Sheet }

// levelNames has each name at its level's number. They are empty where pupils are not to see them.
func levelNames(p *Page) []string {
	names := make([]string, sudoku.Extreme+1)
	if p.hidesLevel() {
		return names
	}
	for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
		names[level] = p.words.Level(level)
	}
	return names
}

func (c *collector) addSection(edition string, section *book.Section) {
	symbols := content.SymbolsOf(section)
	title := c.words["play.own.list"]
	switch {
	case section.Levels == nil:
	case c.hidesLevel():
		title = cmp.Or(section.Title, c.words.Kind(section.Kind), c.words["variant.classic"])
	default:
		title = c.words.SectionTitle(section)
	}
	c.sections = append(c.sections, object{
		"edition": edition,
		"title":   title,
		"kind":    c.words.Kind(section.Kind),
		"rules":   c.rulesOf(section),
		"labels":  typedLabels(symbols),
		"listed":  c.listedSymbols(symbols),
		"shapes":  symbols.Shapes,
	})
}

func (c *collector) rulesOf(section *book.Section) string {
	rules := teach.Rules(c.words, c.Voice, section)
	if c.isPrize(section) {
		rules += c.words["space"] + c.words["prize"]
	}
	return rules
}

// isPrize reports whether the page must do without the solutions, which any reader could look up in it.
func (c *collector) isPrize(section *book.Section) bool {
	return section.Prize > 0 && c.book.Design == book.Panel
}

// addPuzzle adds a puzzle to the last section.
func (c *collector) addPuzzle(p sudoku.Graded, printed int, slot content.Slot) {
	puzzle := object{
		"key":      content.KeyOf(p.Puzzle),
		"id":       content.IDOf(p.Puzzle),
		"number":   printed,
		"inBuild":  slot.Number(),
		"section":  len(c.sections) - 1,
		"board":    c.boardIndex(p.Shape),
		"level":    p.Level,
		"givens":   p.Shape.Format(p.Givens),
		"solution": p.Shape.Format(p.Solution),
		"marks":    packedMarks(p.Puzzle),
		"outlines": cageOutlines(p.Puzzle),
	}
	if len(slot.Words) > 0 {
		puzzle["letters"] = content.SymbolsOf(slot.Own()).Labels
		puzzle["rules"] = c.rulesOf(slot.Own())
		puzzle["word"] = slot.WordCells(p)
	}
	if c.isPrize(slot.Section) {
		puzzle["solution"] = ""
		puzzle["prize"] = content.PrizeCells(p.Puzzle, slot.Prize)
	}
	c.puzzles = append(c.puzzles, puzzle)
}
