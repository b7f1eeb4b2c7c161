package player

import (
	"fmt"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/render"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// object is one of the types that templates/player/book.js describes.
type object = map[string]any

// table holds each value once, so that the page can refer to it by its index.
type table[K comparable] struct {
	values  []any
	indexes map[K]int
}

// indexOf adds the value if its key is new.
func (t *table[K]) indexOf(key K, value func() any) int {
	if index, known := t.indexes[key]; known {
		return index
	}
	if t.indexes == nil {
		t.indexes = map[K]int{}
	}
	t.indexes[key] = len(t.values)
	t.values = append(t.values, value())
	return len(t.values) - 1
}

// collector gathers the lists of the page's data.
type collector struct {
	*Page
	sections, puzzles []object
	boards            table[*sudoku.Shape]
	phrases, areas    table[string]
}

func collect(p *Page, puzzles []sudoku.Graded, steps content.StepsFunc) (object, error) {
	c := &collector{Page: p}
	// The first board and the first section are for a reader's own puzzles.
	classic := teach.Sample().Shape
	c.boardIndex(classic)
	c.addSection("", &book.Section{Kind: classic.Kind()})

	for _, edition := range p.book.Editions {
		for _, section := range edition.Sections {
			title := p.words.SectionTitle(&section)
			if len(p.book.Editions) > 1 {
				title = p.words.EditionName(&edition) + words.LabelSeparator + title
			}
			c.addSection(title, &section)
			for _, slot := range content.SlotsIn(&section) {
				if err := c.addPuzzle(slot, puzzles, steps); err != nil {
					return nil, err
				}
			}
		}
	}
	return object{
		"words":    playerPhrases(p.words),
		"levels":   levelNames(p.words),
		"shapes":   shapes(),
		"sections": c.sections,
		"puzzles":  c.puzzles,
		"boards":   c.boards.values,
		"phrases":  c.phrases.values,
		"areas":    c.areas.values,
	}, nil
}

func playerPhrases(w words.Words) object {
	phrases := object{}
	for key, phrase := range w {
		if strings.HasPrefix(key, "play.") || key == "hints.cell" || key == "hints.around" {
			phrases[key] = phrase
		}
	}
	return phrases
}

// levelNames has each name at its level's number.
func levelNames(w words.Words) []string {
	names := make([]string, sudoku.Extreme+1)
	for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
		names[level] = w.Level(level)
	}
	return names
}

func shapes() (all []object) {
	for digit := 1; digit <= 9; digit++ {
		outline, hollow := board.ShapeOutline(digit)
		all = append(all, object{"path": render.PathData(outline), "hollow": hollow})
	}
	return all
}

func (c *collector) addSection(title string, section *book.Section) {
	symbols := content.SymbolsOf(section)
	c.sections = append(c.sections, object{
		"title":  title,
		"kind":   c.words.Kind(section.Kind),
		"rules":  teach.Rules(c.words, c.voice, section),
		"labels": symbols.Labels,
		"shapes": symbols.Shapes,
	})
}

// addPuzzle adds a puzzle to the last section.
func (c *collector) addPuzzle(slot content.Slot, puzzles []sudoku.Graded, steps content.StepsFunc) error {
	p, err := slot.Solved(puzzles)
	if err != nil {
		return err
	}
	path, err := steps(p.Puzzle)
	if err != nil {
		return err
	}
	c.puzzles = append(c.puzzles, object{
		"key":      keyOf(p.Puzzle),
		"number":   slot.Number(),
		"section":  len(c.sections) - 1,
		"board":    c.boardIndex(p.Shape),
		"level":    p.Level,
		"givens":   p.Shape.Format(p.Givens),
		"solution": p.Shape.Format(p.Solution),
		"cages":    p.Cages,
		"outlines": cageOutlines(p.Puzzle),
		"hints":    c.hints(p, path),
	})
	return nil
}

func (c *collector) hints(p sudoku.Graded, steps []sudoku.Step) []int {
	phrase := func(text string) int { return c.phrases.indexOf(text, func() any { return text }) }
	numbers := []int{}
	for _, hint := range teach.Trail(c.words, p, steps) {
		area := c.areas.indexOf(fmt.Sprint(hint.Look), func() any { return hint.Look })
		numbers = append(numbers, hint.Digit.Cell, phrase(hint.Where), phrase(hint.How), area)
	}
	return numbers
}

// unitGrid has cells of side 1. The page's style gives its lines their widths.
func unitGrid(shape *sudoku.Shape) board.Grid {
	return board.Grid{Cell: 1, Width: shape.Width(), Thin: 0.001, Thick: 0.002}
}

func (c *collector) boardIndex(shape *sudoku.Shape) int {
	return c.boards.indexOf(shape, func() any {
		var houses []object
		for _, house := range shape.Houses() {
			houses = append(houses, object{"kind": house.Kind.String(), "cells": house.Cells})
		}
		var lines draw.Page
		unitGrid(shape).Lines(&lines, shape, draw.Black)
		path := func(item int) string { return render.PathData(&lines.Items[item].(*draw.Shape).Outline) }
		return object{
			"size":   shape.Kind().Size,
			"width":  shape.Width(),
			"houses": houses,
			"thin":   path(0),
			"thick":  path(1),
		}
	})
}

func cageOutlines(p sudoku.Puzzle) string {
	const inset = 0.1 // of a cell
	var outlines draw.Outline
	for _, cage := range p.Cages {
		for _, loop := range unitGrid(p.Shape).Around(cage.Cells, inset) {
			outlines.Polygon(loop...)
		}
	}
	return render.PathData(&outlines)
}
