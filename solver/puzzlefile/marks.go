package puzzlefile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file reads and writes marks, as JSON and as CSV have them. Puzzle.Check says whether they make sense.

const markExample = `{"type": "thermo", "cells": [0, 1, 10]}`

// placedError is a fault in a part of a record, which may be far from where the record starts.
type placedError struct {
	error
	position
}

func (e placedError) Unwrap() error { return e.error }

// placeMarkError gives an error about a mark the place of that mark in its JSON list, if there is one.
func placeMarkError(err error, list jsonValue) error {
	wrong, isAboutMark := errors.AsType[*sudoku.MarkError](err)
	if !isAboutMark || !list.isList() {
		return err
	}
	return placedError{err, slices.Collect(list.items())[wrong.Index].position}
}

func jsonMarks(list jsonValue) ([]sudoku.Mark, error) {
	if list.isMissing() {
		return nil, nil
	}
	if !list.isList() {
		return nil, list.errorf("the marks must be a list, such as [%s]", markExample)
	}
	var marks []sudoku.Mark
	for item := range list.items() {
		mark, err := jsonMark(item, len(marks)+1)
		if err != nil {
			return nil, err
		}
		marks = append(marks, mark)
	}
	return marks, nil
}

func jsonMark(v jsonValue, number int) (mark sudoku.Mark, err error) {
	if !v.isObject() {
		return mark, v.errorf("mark %d is %.20s; write it as %s", number, v.text, markExample)
	}
	var seen []string
	for name, value := range v.members() {
		if slices.Contains(seen, name) {
			return mark, value.errorf("mark %d has %q twice", number, name)
		}
		if value.isMissing() {
			continue
		}
		seen = append(seen, name)
		switch name {
		case "type":
			mark.Type, err = sudoku.ParseMarkType(value.String())
		case "cells":
			mark.Cells, err = jsonMarkCells(value)
		case "value":
			mark.Value, err = wholeNumber(value.String())
		default:
			err = fmt.Errorf(`unknown key %.40q; a mark has only "type", "cells" and "value"`, name)
		}
		if err != nil {
			return mark, value.errorf("mark %d: %w", number, err)
		}
	}
	if mark.Type == 0 {
		return mark, v.errorf(`mark %d has no "type"; write it as %s`, number, markExample)
	}
	if mark.Type.HasValue() && !slices.Contains(seen, "value") {
		return mark, v.errorf(`mark %d (%s) has no "value"`, number, mark.Type)
	}
	return mark, nil
}

func jsonMarkCells(list jsonValue) (cells []int, err error) {
	const remedy = "write a list of numbers, counted row by row from 0"
	if !list.isList() {
		return nil, fmt.Errorf("its cells are %.20s; %s", list.text, remedy)
	}
	for item := range list.items() {
		cell, err := wholeNumber(item.text)
		if err != nil {
			return nil, fmt.Errorf("%.20s is no cell; %s", item.text, remedy)
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// wholeNumber also takes 12.0, as some programs write every number.
func wholeNumber(text string) (int, error) {
	number, err := strconv.Atoi(strings.TrimSuffix(text, ".0"))
	if err != nil {
		return 0, fmt.Errorf("%.20q is no whole number", text)
	}
	return number, nil
}

// csvMarks writes each mark as its type, any value and its cells, such as "thermo=0+1+10 sandwich:12=0+1+2+3".
func csvMarks(marks []sudoku.Mark) string {
	var texts []string
	for _, mark := range marks {
		head := mark.Type.String()
		if mark.Type.HasValue() {
			head += ":" + strconv.Itoa(mark.Value)
		}
		texts = append(texts, head+"="+csvCells(mark.Cells))
	}
	return strings.Join(texts, " ")
}

func csvCells(cells []int) string {
	var numbers []string
	for _, cell := range cells {
		numbers = append(numbers, strconv.Itoa(cell))
	}
	return strings.Join(numbers, "+")
}

// parseMarks reads what csvMarks writes.
func parseMarks(text string) (marks []sudoku.Mark, err error) {
	for field := range strings.FieldsSeq(text) {
		mark, err := parseMark(field)
		if err != nil {
			return nil, fmt.Errorf(`mark %d in the column "marks": %w`, len(marks)+1, err)
		}
		marks = append(marks, mark)
	}
	return marks, nil
}

func parseMark(text string) (mark sudoku.Mark, err error) {
	head, cells, hasCells := strings.Cut(text, "=")
	if !hasCells {
		return mark, fmt.Errorf("%.40q is no mark; write one as thermo=0+1+10 or multiply:12=0+1", text)
	}
	name, value, hasValue := strings.Cut(head, ":")
	mark.Type, err = sudoku.ParseMarkType(name)
	if err != nil {
		return mark, err
	}
	if mark.Type.HasValue() && !hasValue {
		return mark, fmt.Errorf("it has no value; write it as %s:VALUE=%.40s", mark.Type, cells)
	}
	if hasValue {
		mark.Value, err = wholeNumber(value)
		if err != nil {
			return mark, err
		}
	}
	for number := range strings.SplitSeq(cells, "+") {
		cell, err := wholeNumber(number)
		if err != nil {
			return mark, err
		}
		mark.Cells = append(mark.Cells, cell)
	}
	return mark, nil
}
