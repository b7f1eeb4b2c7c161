package puzzlefile

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
)

var (
	// objectStart leaves out the braces of C and the dictionaries of Python, which are read as text.
	objectStart = regexp.MustCompile(`^\[?\s*\{\s*(["}]|\w+\s*:|$)`)
	// wrapperStart matches what ipuz, Markdown and JavaScript put before JSON.
	wrapperStart = regexp.MustCompile("^\\s*(ipuz\\(|```json|((export|const|var|let) )+\\w+ *=)")
	rowsStart    = regexp.MustCompile(`^\[\s*\[`)
)

// isJSON takes a list only where it is valid, since .sdk files and rows in brackets start alike.
func isJSON(text string) bool {
	if inner := unwrapJSON(text); len(inner) < len(text) {
		return json.Valid([]byte(inner))
	}
	text = strings.TrimSpace(text)
	if objectStart.MatchString(text) {
		return true
	}
	if !strings.HasPrefix(text, "[") {
		return false
	}
	first, rest := nextValue(text, position{})
	standsAlone := rest.text == ""
	startsLines := rowsStart.MatchString(text) && strings.HasPrefix(strings.TrimSpace(rest.text), "[")
	return (standsAlone || startsLines) && json.Valid([]byte(first.text))
}

func unwrapJSON(text string) string {
	wrapper := wrapperStart.FindString(text)
	if wrapper == "" {
		return text
	}
	return strings.TrimRight(text[len(wrapper):], jsonSpace+");`")
}

// readJSON reads one value, or several that follow each other as in JSON Lines.
func readJSON(text string, emit emitter) {
	start := position{1, 1}.after(wrapperStart.FindString(text))
	for value := range (jsonValue{unwrapJSON(text), start}).values() {
		if !json.Valid([]byte(value.text)) {
			emit(damagedJSON(value))
			return
		}
		walker := jsonWalker{emit: emit, expectsPuzzles: true}
		if !walker.walk(value) {
			return
		}
	}
}

func damagedJSON(value jsonValue) find {
	err := json.Unmarshal([]byte(value.text), new(struct{}))
	if syntax, hasPlace := errors.AsType[*json.SyntaxError](err); hasPlace {
		value.line += strings.Count(value.text[:syntax.Offset], "\n")
	}
	return faultf("the JSON is damaged: %w", err).at(value.line)
}

// jsonWalker looks for puzzles in JSON of any layout. It is copied for each level, and so passes down
// what an outer object says. Its methods report whether more puzzles are wanted.
type jsonWalker struct {
	emit  emitter
	rules rules
	depth int
	// expectsPuzzles is false under a key that may hold anything, where only what is plainly a grid counts.
	expectsPuzzles bool
}

func (w jsonWalker) walk(v jsonValue) bool {
	w.depth++
	switch {
	case w.depth > deepestNesting:
		w.emit(faultf("this JSON is nested too deeply to be a puzzle file").at(v.line))
		return false
	case v.isObject() && v.member("format").String() == FormatName:
		return readOwnJSON(v, w.emit)
	case v.isObject() && isIPUZ(v):
		return w.emit(readIPUZ(v).at(v.line))
	case v.isObject():
		return w.walkObject(v)
	}
	if finds := w.gridsIn(v); finds != nil {
		return w.emitAll(finds, v.line)
	}
	for item := range v.items() {
		if !w.walk(item) {
			return false
		}
	}
	return true
}

func (w jsonWalker) emitAll(finds []find, line int) bool {
	for _, f := range finds {
		if !w.emit(w.rules.applyTo(f).at(line)) {
			return false
		}
	}
	return true
}

// walkObject reads the puzzle that a record names, or else looks through all its values.
func (w jsonWalker) walkObject(v jsonValue) bool {
	w.rules = jsonRules(v, w.rules)
	w.expectsPuzzles = true
	if w.rules.statesKind() || listsMarks(v) {
		w.rules.err = cmp.Or(checkKeys(v), w.rules.err)
	}
	for _, value := range namedPuzzles(v) {
		if w.rules.statesKind() {
			if cells, isGrid := statedCells(value); isGrid {
				return w.emit(w.rules.readStatedRecord(v, cells).at(v.line))
			}
		}
		if finds := w.gridsIn(value); finds != nil {
			w.rules.err = cmp.Or(w.rules.err, checkInnerObjects(v))
			return w.emitAll(finds, v.line)
		}
	}
	emit := w.emit
	found := false
	w.emit = func(f find) bool {
		found = true
		return emit(f)
	}
	for name, value := range v.members() {
		isRule := slices.Contains(regionNames, name) || name == "cages" || name == "marks"
		if isRule || companionName.MatchString(name) {
			continue
		}
		w.expectsPuzzles = slices.Contains(puzzleNames, name)
		if !w.walk(value) {
			return false
		}
	}
	if !found && w.isWithoutGivens(v) {
		for _, value := range namedPuzzles(v) {
			if value.hasContent() {
				return emit(fault(value.errorf("these givens are no grid; write a character for each cell")))
			}
		}
		return emit(w.rules.readStatedRecord(v, nil).at(v.line))
	}
	if puzzle := v.member("puzzle"); !found && (puzzle.text == "null" || puzzle.isString()) {
		return emit(faultf("this record's puzzle is %.40s, which is no grid", puzzle.text).at(v.line))
	}
	return true
}

// isWithoutGivens reports whether an object in which no grid was found is a puzzle all the same.
func (w jsonWalker) isWithoutGivens(v jsonValue) bool {
	if w.rules.statesKind() && v.member("variant", "marks").text != "" {
		return v.member("puzzles").text == ""
	}
	hasRules := v.member("cages").hasContent() || v.member("regions").hasContent() || w.rules.err != nil
	statesKind := v.member("variant", "size").text != ""
	return statesKind && hasRules && !slices.ContainsFunc(namedPuzzles(v), jsonValue.hasContent)
}

// namedPuzzles gives the values under the keys that may name a puzzle, the likeliest first.
func namedPuzzles(v jsonValue) []jsonValue {
	values := make([]jsonValue, len(puzzleNames))
	for name, value := range v.members() {
		if rank := slices.Index(puzzleNames, name); rank >= 0 {
			values[rank] = value
		}
	}
	return slices.DeleteFunc(values, func(value jsonValue) bool { return value.text == "" })
}

// gridsIn reads a string, or a list that is one grid. It gives nil for all else.
func (w jsonWalker) gridsIn(v jsonValue) []find {
	if v.isList() {
		cells, err := jsonCells(v)
		switch {
		case len(cells) < 16:
			return nil
		case err != nil:
			return w.ifPlainlyGrid(len(cells), fault(err))
		}
		return w.ifPlainlyGrid(len(cells), readCells(cells))
	}
	text := v.String()
	if len(text) < 16 || !v.isString() && !isNumber(text) {
		return nil
	}
	marks := count([]byte(text), func(char byte) bool { return strings.IndexByte(cellMarks, char) >= 0 })
	isProse := 4*marks < len(text)
	if isProse && !w.expectsPuzzles {
		return nil
	}
	return w.ifPlainlyGrid(marks, readValue(text)...)
}

// ifPlainlyGrid keeps a date, a checksum or a list of scores from being reported as a damaged puzzle.
func (w jsonWalker) ifPlainlyGrid(cells int, finds ...find) []find {
	isSound := all(finds, func(f find) bool { return f.err == nil })
	isNearly9x9 := cells >= 70 && cells <= 92
	if w.expectsPuzzles || isSound || isNearly9x9 {
		return finds
	}
	return nil
}
