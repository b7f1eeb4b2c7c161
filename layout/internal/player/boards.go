package player

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/render"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// boardKey is the same for all the shapes that can share a board.
type boardKey struct {
	kind    sudoku.Kind
	regions string
}

// boardIndex adds a shape's board unless that is there already.
func (c *collector) boardIndex(shape *sudoku.Shape) int {
	key := boardKey{shape.Kind(), string(shape.Regions())}
	if index, known := c.boardIndexes[key]; known {
		return index
	}
	var houses []object
	for _, house := range shape.Houses() {
		houses = append(houses, object{"kind": house.Kind.String(), "number": house.Index + 1, "cells": house.Cells})
	}
	c.boardIndexes[key] = len(c.boards)
	c.boards = append(c.boards, object{
		"size":      shape.Kind().Size,
		"width":     shape.Width(),
		"houses":    houses,
		"corners":   shape.Kind().Corners(),
		"pairRules": pairRules(shape),
	})
	return len(c.boards) - 1
}

// pairRules lists what holds between cells without a mark. That is written once for a board, since it is far more
// than a puzzle's marks. The page leaves out the pairs that a puzzle has marked.
func pairRules(shape *sudoku.Shape) []object {
	pairs := map[sudoku.MarkType][][]int{}
	for _, pair := range (sudoku.Puzzle{Shape: shape}).Constraints() {
		pairs[pair.Type] = append(pairs[pair.Type], pair.Cells)
	}
	rules := []object{}
	for _, rule := range shape.Kind().Variant.Rules() {
		drawn := slices.DeleteFunc(rule.MarkTypes(), func(t sudoku.MarkType) bool { return !t.IsDrawn() })
		for _, markType := range rule.MarkTypes() {
			if !markType.IsDrawn() {
				rules = append(rules, object{"type": markType, "pairs": pairs[markType], "unless": namesOf(drawn)})
			}
		}
	}
	return rules
}

func namesOf(types []sudoku.MarkType) []string {
	names := make([]string, len(types))
	for i, markType := range types {
		names[i] = markType.String()
	}
	return names
}

// packedMarks gives each cage and mark as one short list: its type, its value, and its cells.
func packedMarks(p sudoku.Puzzle) [][]any {
	marks := [][]any{}
	for _, mark := range p.Constraints() {
		if !mark.Type.IsDrawn() {
			continue
		}
		packed := []any{mark.Type, mark.Value}
		for _, cell := range mark.Cells {
			packed = append(packed, cell)
		}
		marks = append(marks, packed)
	}
	return marks
}

func cageOutlines(p sudoku.Puzzle) string {
	const inset = 0.1 // of a cell
	grid := board.Grid{Cell: 1, Width: p.Shape.Width()}
	var outlines draw.Outline
	for _, cage := range p.Cages {
		for _, loop := range grid.Around(cage.Cells, inset) {
			outlines.Polygon(loop...)
		}
	}
	return render.PathData(&outlines)
}
