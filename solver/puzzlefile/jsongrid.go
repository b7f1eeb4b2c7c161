package puzzlefile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// jsonCells gives the cells of a list that is one grid: all its cells, or its rows as lists or strings.
// It gives nil for any other list, and an error too if the rows make no square.
func jsonCells(list jsonValue) (cells []string, err error) {
	if len(list.text) > longestValue {
		return nil, nil
	}
	if cells := jsonRow(list); cells != nil {
		return cells, nil
	}
	var rows []row
	for item := range list.items() {
		cells := jsonRow(item)
		if item.isString() {
			cells = cellsOf(tokensOf(item.String()))
		}
		rows = append(rows, row{cells: cells})
	}
	// One damaged row must not hide the grid, which would then be passed over in silence.
	soundRows := count(rows, func(r row) bool {
		return len(r.cells) >= smallestSize && len(r.cells) <= largestSize && all(r.cells, isFilledOrEmpty)
	})
	if soundRows < 2 || 2*soundRows <= len(rows) || isListOfSmallPuzzles(rows) {
		return nil, nil
	}
	for i, r := range rows {
		if len(r.cells) != len(rows) {
			err = fmt.Errorf("this grid has %d rows, and its row %d has %d cells", len(rows), i+1, len(r.cells))
			break
		}
	}
	return cellsOfRows(rows), err
}

func isFilledOrEmpty(cell string) bool { return cell == "" || isFilledOrMarks(cell) }

// jsonRow gives the items of a list, if most of them are cells. The others are there to be refused.
func jsonRow(list jsonValue) (cells []string) {
	sound := 0
	for item := range list.items() {
		cell, isOne := jsonCell(item)
		if isOne {
			sound++
		} else {
			cell = item.text
		}
		cells = append(cells, cell)
	}
	if 4*sound < 3*len(cells) {
		return nil
	}
	return cells
}

// jsonCell reads a number, a short string, null, or an object with a value, which the player may have entered.
func jsonCell(v jsonValue) (cell string, isOne bool) {
	if !v.isObject() {
		cell = cleanField(v.String())
		return cell, !v.isList() && (len(cell) <= 3 || isCell(cell))
	}
	value := v.member("value", "digit")
	if value.text == "" {
		return "", consistsOf(v.text, "{}"+jsonSpace)
	}
	isEntered := v.member("given", "isgiven", "fixed", "isfixed", "readonly", "locked", "clue").text == "false" ||
		v.member("editable", "iseditable").text == "true"
	cell = cleanField(value.String())
	if isEntered && isCell(cell) {
		return "0", true
	}
	return cell, isCell(cell)
}

// jsonRules adds what an object says to the rules of the objects around it.
func jsonRules(object jsonValue, r rules) rules {
	for name, value := range object.members() {
		if value.text == "null" || len(value.text) > longestValue && !slices.Contains(unknownRules, name) {
			continue
		}
		var err error
		switch {
		case name == "variant":
			r.variant, err = parseVariant(value.String())
		case name == "type":
			// A type may as well be a level, or anything else.
			if variant, err := parseVariant(value.String()); err == nil {
				r.variant |= variant
			}
		case name == "size":
			r.size = parseSize(value.String())
		case name == "marks" && len(value.text) > longestValue:
			err = value.errorf("these marks are too many for a puzzle")
		case name == "marks" && (value.isList() || isUnknownRule(name, value.text)):
			r.markList = value
			r.marks, err = jsonMarks(value)
		case name == "cages":
			r.cages, err = jsonCages(value, jsonSize(object))
			err = cmp.Or(checkOperations(value), err)
		case slices.Contains(regionNames, name) && len(value.text) >= 16:
			r.regions, err = jsonRegions(value)
		case isUnknownRule(name, value.text):
			err = refuseRule(name)
		}
		r.err = cmp.Or(r.err, err)
	}
	return r
}

// jsonSize gives the side of a record's grid.
func jsonSize(record jsonValue) int {
	for _, value := range namedPuzzles(record) {
		if finds := (jsonWalker{}).gridsIn(value); finds != nil {
			return sideOf(len(finds[0].Givens))
		}
	}
	variant, _ := parseVariant(record.member("variant").String())
	return sudoku.Kind{Size: cmp.Or(parseSize(record.member("size").String()), 9), Variant: variant}.Width()
}

// jsonRegions reads a grid that names each cell's region, or a list of the cells of each region.
func jsonRegions(v jsonValue) ([]uint8, error) {
	if v.isString() {
		return numberRegions(cellsOf(tokensOf(v.String()))), nil
	}
	cells, err := jsonCells(v)
	size := sideOf(len(cells))
	if err != nil || size == 0 {
		return nil, errors.New("the regions cannot be read; write a grid that names each cell's region")
	}
	if len(distinct(cells)) < len(cells) {
		return numberRegions(cells), nil
	}
	regions := make([]uint8, len(cells))
	for i, cell := range cells {
		if !isNumber(cell) || atoi(cell) >= len(regions) {
			return nil, fmt.Errorf("a region has the cell %s; count the cells from 0", cell)
		}
		regions[atoi(cell)] = uint8(i / size)
	}
	return regions, nil
}

var cellName = regexp.MustCompile(`^(?i)r(\d)c(\d)$`)

// jsonCages reads cages whose cells are numbers from 0, names such as r1c2, or pairs of a row and a column.
func jsonCages(list jsonValue, size int) (cages []sudoku.Cage, err error) {
	var pairs []pair
	for cage := range list.items() {
		for cell := range cage.member("cells").items() {
			if p, isPair := pairOf(cell); isPair {
				pairs = append(pairs, p)
			}
		}
	}
	origin, err := originOf(pairs, size)
	if err != nil {
		return nil, err
	}
	for item := range list.items() {
		cage := sudoku.Cage{Sum: atoi(item.member("sum", "total", "value").String())}
		for cell := range item.member("cells").items() {
			cage.Cells = append(cage.Cells, jsonCellNumber(cell, size, origin))
		}
		cages = append(cages, cage)
	}
	if cages == nil && !list.isList() {
		return nil, errors.New(`the cages cannot be read; write them as [{"sum": 10, "cells": [0, 1]}]`)
	}
	return cages, nil
}

// jsonCellNumber gives -1 for what is no cell.
func jsonCellNumber(cell jsonValue, size, origin int) int {
	if p, isPair := pairOf(cell); isPair {
		return cellAt(p[0]-origin, p[1]-origin, size)
	}
	if match := cellName.FindStringSubmatch(cell.String()); match != nil {
		return cellAt(atoi(match[1])-1, atoi(match[2])-1, size)
	}
	if isNumber(cell.text) {
		return atoi(cell.text)
	}
	return -1
}

func cellAt(row, column, size int) int {
	if min(row, column) < 0 || max(row, column) >= size {
		return -1
	}
	return row*size + column
}

// pair is a cell's two coordinates.
type pair [2]int

func pairOf(v jsonValue) (pair, bool) {
	numbers := tokensOf(strings.TrimPrefix(v.text, "["))
	if !v.isList() || len(numbers) != 2 || !all(numbers, isNumber) {
		return pair{}, false
	}
	return pair{atoi(numbers[0]), atoi(numbers[1])}, true
}

// originOf tells whether coordinates count from 0 or from 1, since files do both.
func originOf(pairs []pair, size int) (int, error) {
	has := func(number int) bool {
		return slices.ContainsFunc(pairs, func(p pair) bool { return p[0] == number || p[1] == number })
	}
	switch {
	case len(pairs) == 0 || has(0):
		return 0, nil
	case has(size):
		return 1, nil
	}
	return 0, errors.New("the cells of the cages can be read two ways: with rows and columns counted from 0, " +
		"or from 1; add a cage that touches the edge of the grid")
}
