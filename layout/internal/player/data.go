package player

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/pages"
	"github.com/sudokubook/sudokubook/layout/internal/render"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// object is one of the types that templates/player/book.js describes.
type object = map[string]any

// table holds each value once, so that the page can refer to it by its index.
type table[K comparable] struct {
	values []any
	index  map[K]int
}

func (t *table[K]) intern(key K, value func() any) int {
	if _, known := t.index[key]; !known {
		if t.index == nil {
			t.index = map[K]int{}
		}
		t.index[key], t.values = len(t.values), append(t.values, value())
	}
	return t.index[key]
}

type collector struct {
	*pages.Namer
	boards         table[*sudoku.Shape]
	phrases, areas table[string]
}

func collect(namer *pages.Namer, b *book.Book, puzzles []sudoku.Graded, steps pages.StepsFunc) (object, error) {
	c, own := &collector{Namer: namer}, teach.Sample().Shape
	c.board(own)
	sections, list := []object{c.section("", &book.Section{Kind: own.Kind()})}, []object(nil)
	for _, e := range b.Editions {
		for _, s := range e.Sections {
			title := namer.SectionTitle(&s)
			if len(b.Editions) > 1 {
				title = namer.EditionName(&e) + " · " + title
			}
			for i := range s.Levels {
				p, err := pages.Planned(puzzles, &s, i)
				if err != nil {
					return nil, err
				}
				path, err := steps(p.Puzzle)
				if err != nil {
					return nil, err
				}
				list = append(list, c.puzzle(s.First+i, len(sections), p, path))
			}
			sections = append(sections, c.section(title, &s))
		}
	}
	said, levels, shapes := object{}, []string{""}, []object(nil)
	for key, phrase := range namer.Words {
		if strings.HasPrefix(key, "play.") || key == "hints.cell" || key == "hints.around" {
			said[key] = phrase
		}
	}
	for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
		levels = append(levels, namer.Words.Level(level))
	}
	for digit := range 9 {
		outline, hollow := board.ShapeOutline(digit + 1)
		shapes = append(shapes, object{"path": render.PathData(outline), "hollow": hollow})
	}
	return object{
		"words": said, "levels": levels, "shapes": shapes, "sections": sections, "puzzles": list,
		"boards": c.boards.values, "phrases": c.phrases.values, "areas": c.areas.values,
	}, nil
}

func (c *collector) section(title string, s *book.Section) object {
	symbols, _ := board.ParseSymbols(s.Symbols, s.Kind)
	return object{"title": title, "kind": c.Words.Kind(s.Kind), "rules": c.Rules(s), "labels": symbols.Labels, "shapes": symbols.Shapes}
}

func unitGrid(shape *sudoku.Shape) board.Grid {
	return board.Grid{Cell: 1, Width: shape.Width(), Thin: 0.001, Thick: 0.002}
}

func (c *collector) board(shape *sudoku.Shape) int {
	return c.boards.intern(shape, func() any {
		var houses []object
		for _, house := range shape.Houses() {
			houses = append(houses, object{"kind": house.Kind.String(), "cells": house.Cells})
		}
		var lines draw.Page
		unitGrid(shape).Lines(&lines, shape, draw.Black)
		path := func(i int) string { return render.PathData(&lines.Items[i].(*draw.Shape).Outline) }
		return object{"size": shape.Kind().Size, "width": shape.Width(), "houses": houses, "thin": path(0), "thick": path(1)}
	})
}

func (c *collector) puzzle(number, section int, p sudoku.Graded, steps []sudoku.Step) object {
	var outlines draw.Outline
	for _, cage := range p.Cages {
		for _, loop := range unitGrid(p.Shape).Around(cage.Cells, 0.1) {
			outlines.Polygon(loop...)
		}
	}
	hints := []int{}
	for _, hint := range teach.Trail(c.Words, p, steps) {
		phrase := func(text string) int { return c.phrases.intern(text, func() any { return text }) }
		hints = append(hints, hint.Digit.Cell, phrase(hint.Where), phrase(hint.How), c.areas.intern(fmt.Sprint(hint.Look), func() any { return hint.Look }))
	}
	return object{
		"key": keyOf(p.Puzzle), "number": number, "section": section, "board": c.board(p.Shape), "level": p.Level,
		"givens": p.Shape.Format(p.Givens), "solution": p.Shape.Format(p.Solution), "cages": p.Cages,
		"outlines": render.PathData(&outlines), "hints": hints,
	}
}

// keyOf names a puzzle in saved games, so it must never change: size, givens,
// variant, and then each cell's region and the sum of its cage, where there are any.
func keyOf(p sudoku.Puzzle) string {
	kind := p.Shape.Kind()
	key := fmt.Sprintf("%d:%s:%s", kind.Size, p.Shape.Format(p.Givens), kind.Variant)
	if regions := slices.Clone(p.Shape.Regions()); regions != nil {
		for cell := range regions {
			regions[cell] += 'a'
		}
		key += ":" + string(regions)
	}
	if p.Cages != nil {
		sums := make([]int, len(p.Givens))
		for _, cage := range p.Cages {
			for _, cell := range cage.Cells {
				sums[cell] = cage.Sum
			}
		}
		key += ":" + strings.ReplaceAll(strings.Trim(fmt.Sprint(sums), "[]"), " ", ",")
	}
	return key
}
