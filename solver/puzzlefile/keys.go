package puzzlefile

import (
	"errors"
	"slices"
	"strings"
)

// This file finds the rules that a JSON record has where they would not be read.

// ruleKeys are those without which a record would be another puzzle.
var ruleKeys = []string{"variant", "givens", "marks", "cages", "regions"}

// checkKeys refuses a key that is there twice or misspelt, or that holds what looks like marks.
func checkKeys(record jsonValue) error {
	var seen []string
	for name, value := range record.members() {
		if slices.Contains(ruleKeys, name) {
			if slices.Contains(seen, name) {
				return value.errorf("this puzzle has %q twice; keep just one", name)
			}
			seen = append(seen, name)
		}
		if slices.Contains(knownKeys, name) || slices.Contains(regionNames, name) || value.isMissing() {
			continue
		}
		for _, key := range ruleKeys {
			mayBeText := key != "marks" && key != "cages"
			couldBeMeant := value.isList() || mayBeText && value.isString()
			if isSlip(name, key) && couldBeMeant {
				return value.errorf("unknown key %q; did you mean %q?", name, key)
			}
		}
		if isListOfMarks(value) {
			return value.errorf(`this puzzle has cells under %.40q, which is not read; list them under "marks"`, name)
		}
	}
	return nil
}

// checkInnerObjects refuses rules that stand in an object beside a record's puzzle, such as "extras".
func checkInnerObjects(record jsonValue) error {
	for outer, object := range record.members() {
		if companionName.MatchString(outer) {
			continue
		}
		for name, value := range object.members() {
			isRule := isUnknownRule(name, value.text) && (value.text == "true" || value.isList())
			if name == "marks" {
				isRule = isListOfMarks(value) // Others may be pencil marks.
			}
			if isRule {
				return value.errorf(`this puzzle has %q inside %.40q, where it is not read; `+
					`put its rules in "variant" and "marks", beside the givens`, name, outer)
			}
		}
	}
	return nil
}

var errOperation = errors.New(`"cages" holds only a killer's sums; list a calcudoku's cages under "marks", ` +
	`as {"type": "multiply", "cells": [0, 1], "value": 12}`)

// checkOperations refuses cages that do anything but add.
func checkOperations(cages jsonValue) error {
	for cage := range cages.items() {
		operation := cage.member("op", "operator", "operation")
		adds := slices.Contains([]string{"", "+", "add", "sum", "plus"}, strings.ToLower(operation.String()))
		if !adds && !operation.isMissing() {
			return placedError{errOperation, operation.position}
		}
	}
	return nil
}

// listsMarks reports whether a record has marks under a misspelt key.
func listsMarks(record jsonValue) bool {
	if len(record.text) > longestValue || !strings.Contains(record.text, `"cells"`) {
		return false
	}
	for name, value := range record.members() {
		if isSlip(name, "marks") && isListOfMarks(value) {
			return true
		}
	}
	return false
}

// isListOfMarks reports whether a list starts with an object that has cells.
func isListOfMarks(list jsonValue) bool {
	for item := range list.items() {
		return item.member("cells").isList()
	}
	return false
}

// isSlip reports whether two words differ by one letter, or by two that are swapped.
func isSlip(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	areSwapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return areSwapped || max(len(a), len(b)) == 1
}
