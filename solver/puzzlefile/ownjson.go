package puzzlefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// knownKeys are those of a Record, and those that a lock or a feed adds to it, as members gives their names.
var knownKeys = []string{
	"number", "edition", "variant", "size", "box", "difficulty", "rating", "effort", "givens", "solution",
	"regions", "cages", "marks", "solutions", "techniques", "date", "set", "entry", "slot", "replaced",
	"issue", "prize", "solutionon",
}

// readOwnJSON reads our puzzle JSON or a lock, and reports whether more puzzles are wanted.
func readOwnJSON(file jsonValue, emit emitter) bool {
	if err := checkHeader(file); err != nil {
		return emit(fault(err).at(file.line))
	}
	warned := map[string]bool{}
	for _, list := range []string{"puzzles", "retired"} {
		for record := range file.member(list).items() {
			f := readRecord(record, warned)
			f.Retired = list == "retired"
			if !emit(f.at(record.line)) {
				return false
			}
		}
	}
	return true
}

func checkHeader(file jsonValue) error {
	version := atoi(file.member("version").text)
	if version > NewestVersion {
		return fmt.Errorf("this file is of version %d, which needs a newer sudokubook", version)
	}
	if version < 1 || file.member("puzzles").isObject() {
		return fmt.Errorf(`this JSON is no puzzle file; one starts {"format": %q, "version": %d, "puzzles": [`,
			FormatName, Version)
	}
	for name, value := range file.members() {
		if isUnknownRule(name, value.text) {
			return refuseRule(name)
		}
	}
	return nil
}

// readRecord refuses a key that is known to change the puzzle. Of any other unknown key it warns, once in a file.
func readRecord(v jsonValue, warned map[string]bool) (f find) {
	if len(v.text) > longestValue {
		return faultf("this record is too long to be a puzzle")
	}
	var unknown []string
	var marks, cages jsonValue
	for name, value := range v.members() {
		switch name {
		case "marks":
			marks = value
		case "cages":
			cages = value
		}
		if name != "marks" && isUnknownRule(name, value.text) {
			return fault(refuseRule(name))
		}
		isKnown := slices.Contains(knownKeys, name) || slices.Contains(unknownRules, name)
		if !isKnown && !warned[name] && len(warned) < mostWarnings {
			warned[name] = true
			unknown = append(unknown, fmt.Sprintf("%.40q", name))
		}
	}
	if unknown != nil {
		f.Warning = fmt.Sprintf("the puzzle is read without %s, which this sudokubook does not know; "+
			"if that is a rule, the puzzle is not the one that was meant", strings.Join(unknown, " and "))
	}
	var record struct {
		Record
		Marks json.RawMessage `json:"marks"` // They are read apart, so that a fault in one has its place.
	}
	err := json.Unmarshal([]byte(v.text), &record)
	if wrong, known := errors.AsType[*json.UnmarshalTypeError](err); known {
		return faultf("the puzzle cannot have a %s in %q", wrong.Value, strings.TrimPrefix(wrong.Field, "Record."))
	}
	if variant, _ := parseVariant(record.Variant); err == nil && VersionFor(variant) > Version {
		err = checkKeys(v)
	}
	if err == nil {
		err = checkOperations(cages)
	}
	if err == nil {
		record.Record.Marks, err = jsonMarks(marks)
	}
	if err == nil {
		f.Puzzle, err = record.Puzzle()
	}
	if err != nil {
		return fault(placeMarkError(err, marks))
	}
	f.role = statedPuzzle
	return f
}
