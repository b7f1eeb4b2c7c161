package puzzlefile

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// sectionPattern matches a heading of a .sdk file, such as [State].
	sectionPattern = regexp.MustCompile(`^\[\pL{2}[\pL\d #]*\]$`)
	puzzleSection  = regexp.MustCompile(`(?im)^\s*\[puzzle\]`)
	solutionLabel  = regexp.MustCompile(`(?i)^\W*(solution|answer|solved|l(ö|oe?)sung|soluci|oplossing)`)
	// labelPattern matches the lines that programs and people put between puzzles.
	labelPattern = regexp.MustCompile(`(?i)\pL:(\s|$)|\pL\W+\d|\d\s+\pL|` +
		`^\W*(puzzle|sudoku|grid|solution|answer|level|the solution|there (is|are)|` +
		`very|beginner|simple|easy|medium|intermediate|hard|expert|master|extreme)`)
)

// lookalikes undoes what word processors and web pages make of blanks, and drops the marks of joined files.
var lookalikes = strings.NewReplacer(
	"…", "...", "·", ".", "•", ".", "□", ".", "–", "-", "—", "-", "\ufeff", "", "\u200b", "", "\x1a", "",
)

// isWord reports whether the text has two letters in a row. An x does not count, as it may be a blank.
func isWord(text string) bool {
	followsLetter := false
	for _, char := range text {
		isLetter := unicode.IsLetter(char) && char != 'x' && char != 'X'
		if isLetter && followsLetter {
			return true
		}
		followsLetter = isLetter
	}
	return false
}

// textReader sorts the lines of a text into whole puzzles, rows of a grid, tables and headings.
type textReader struct {
	text    string
	emit    emitter
	stopped bool
	block   block

	inList         bool // the last line was a whole puzzle
	hasHeadings    bool
	underSolutions bool // the last heading announced solutions
	inOtherSection bool // of a .sdk file, which holds no puzzle
	isSDK          *bool
}

func readText(text string, emit emitter) {
	(&textReader{emit: emit}).read(text)
}

func (r *textReader) read(text string) {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	r.text = text
	r.block.emit = r.add
	rest := text
	number := 0
	for line := range strings.Lines(text) {
		number++
		rest = rest[len(line):]
		line = strings.TrimRight(line, "\r\n")
		if r.stopped {
			return
		}
		if f, matches := readPlainLine(line); matches && !r.inOtherSection {
			r.addWhole(f, number)
			continue
		}
		if len(line) > longestValue {
			r.addWhole(faultf("this line is too long to be a puzzle; put each on a line of its own"), number)
			continue
		}
		if t, isHeader := tableUnder(line, rest); isHeader && !r.inList {
			r.block.end()
			t.read(rest, number, r.add)
			return
		}
		r.readLine(lookalikes.Replace(line), number)
	}
	r.block.end()
}

func (r *textReader) readLine(raw string, number int) {
	line := strings.TrimSpace(raw)
	if sectionPattern.MatchString(line) && !mostlyCells(line) {
		r.startSection(line)
		return
	}
	if r.inOtherSection || strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") {
		return
	}
	if finds := readNotation(line); finds != nil {
		r.addAll(finds, number)
		return
	}
	raw = withoutComment(raw)
	if cells, isRow := readRow(raw); isRow {
		cells.line = number
		cells.mayBeHeading = cells.mayBeHeading && (!r.expectsPuzzle() || !isNumber(line))
		r.block.add(cells)
		return
	}
	if finds := readGridsOnLine(raw); finds != nil {
		r.addAll(finds, number)
		return
	}
	if len(tokensOf(raw)) > 0 {
		r.readHeading(line, number)
	}
}

func withoutComment(line string) string {
	line, _, _ = strings.Cut(line, "#")
	line, _, _ = strings.Cut(line, "//")
	return line
}

// expectsPuzzle reports whether the file has been nothing but puzzles, so that any other line is likely a mistake.
func (r *textReader) expectsPuzzle() bool {
	return r.inList && !r.hasHeadings && !r.block.hasHeadings
}

func (r *textReader) readHeading(line string, number int) {
	r.block.end()
	if r.expectsPuzzle() && !labelPattern.MatchString(withoutComment(line)) {
		r.add(faultf("this line is no puzzle; if it is a note, start it with #").at(number))
		return
	}
	r.hasHeadings = true
	r.underSolutions = solutionLabel.MatchString(line)
}

func (r *textReader) startSection(heading string) {
	r.block.end()
	if r.isSDK == nil {
		r.isSDK = new(puzzleSection.MatchString(r.text))
	}
	name := strings.ToLower(heading)
	r.inOtherSection = name == "[state]" || *r.isSDK && !strings.HasPrefix(name, "[puzzle")
	r.underSolutions = solutionLabel.MatchString(heading)
	r.hasHeadings = true
}

func (r *textReader) addAll(finds []find, number int) {
	for _, f := range finds {
		r.addWhole(f, number)
	}
}

func (r *textReader) addWhole(f find, number int) {
	r.block.end()
	r.add(f.at(number))
	r.inList = true
}

func (r *textReader) add(f find) bool {
	if r.underSolutions && f.role == unlabelled {
		f.role = statedSolution
	}
	r.inList = r.inList && f.err != nil
	r.stopped = r.stopped || !r.emit(f)
	return !r.stopped
}

// readValue reads the puzzles in a table's cell, a JSON string or the like, which may be in any form of text.
func readValue(text string) []find {
	if len(text) > longestValue {
		return []find{faultf("this text is too long to be a puzzle")}
	}
	if f, matches := readPlainLine(text); matches {
		return []find{f}
	}
	if f, matches := readCandidateString(text); matches {
		return []find{f}
	}
	if f := readCells(cellsOf(tokensOf(text))); f.err == nil && !strings.Contains(text, "\n") {
		return []find{f}
	}
	return collect(func(emit emitter) { readText(text, emit) })
}
