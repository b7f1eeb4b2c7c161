package puzzlefile

import (
	"regexp"
	"slices"
	"strings"
)

// row is a line that may be one row of a grid.
type row struct {
	cells []string
	line  int

	// inColumns says that each cell has a column of its own, as in a spreadsheet. A blank may then be empty,
	// and the row may hold margins and notes.
	inColumns    bool
	mayBeHeading bool // it could as well be a word, a count or a date
	isRule       bool // it is a line of dashes, which are blanks only where the other rows use them so
	boxes        int  // the count of its parts between bars
}

const (
	fieldSeparators = ",;\t"
	ruleMarks       = `[-=+|!*.:'",;~\s\x{2500}-\x{257f}]`
	// widestRow is three 9x9 grids side by side, or a 25x25 with a label at each end.
	widestRow = 27
)

var (
	rulePattern = regexp.MustCompile(`^` + ruleMarks + `*([-=~]{2}|-[ +]-|[─━═])` + ruleMarks + `*$`)
	// markdownRule matches the line under a table's header.
	markdownRule = regexp.MustCompile(`^\s*\|( ?:?-:? ?\|){4,}\s*$`)
	// numberHeading matches a count, a number, a size, a rating or a date.
	numberHeading = regexp.MustCompile(
		`^[\s"(\[]*(\d{1,7}[.)]?|\d\d? ?[x, ] ?\d\d?|\d\d?\.\d\d?|\d{1,4}[-/.]\d\d?[-/.]\d{2,4})[\s")\]:,;]*$`)
	// rowPrefix matches what a program's source puts before a row, and the word in a label such as "Row 1".
	rowPrefix = regexp.MustCompile(`^\s*(?:(?:-|\pL[^=]*=|\pL+:)\s*(?:[\w.]+\()?([\[{])|(?i:row ?|r)(\d\d?\b))`)
	rowLabel  = regexp.MustCompile(`^(?i:row|col|column|r|c)[ _]?(\d\d?)$`)
	// nameField matches a name such as P1, or a date.
	nameField    = regexp.MustCompile(`^([^\PLxX]\d+|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4})$`)
	spacedFields = regexp.MustCompile(`^((.[,;\t]){3}[,;\t]){2}(.[,;\t]){2}.$`)
	spacedBox    = regexp.MustCompile(`^ [ -~] [ -~] [ -~] $`)
	wholeFloat   = regexp.MustCompile(`^\d\d?\.0$`)
	bars         = strings.NewReplacer("│", "|", "┃", "|", "║", "|", "!", "|")
)

// rowFormats lists the ways to write a row. The first that matches reads it.
var rowFormats = []func(line string) (row, bool){
	readRule,
	readFieldRow,
	readBarRow,
	readLooseRow,
}

func readRow(line string) (row, bool) {
	for _, read := range rowFormats {
		if r, matches := read(line); matches {
			return r, true
		}
	}
	return row{}, false
}

func readRule(line string) (row, bool) {
	if strings.ContainsAny(line, "123456789") || !rulePattern.MatchString(line) && !markdownRule.MatchString(line) {
		return row{}, false
	}
	return row{cells: cellsOf(tokensOf(line)), isRule: true}, true
}

// splitFields splits a line of CSV at its first separator. It gives nil if there is none.
func splitFields(line string) []string {
	at := strings.IndexAny(line, fieldSeparators)
	if at < 0 {
		return nil
	}
	fields := strings.Split(line, line[at:at+1])
	for i, field := range fields {
		fields[i] = cleanField(field)
	}
	return fields
}

func cleanField(field string) string {
	field = strings.TrimSpace(strings.Trim(field, " \t\"'"))
	if len(field) > 2 && wholeFloat.MatchString(field) {
		return strings.TrimSuffix(field, ".0")
	}
	return field
}

// readFieldRow reads a row as a spreadsheet saves it.
func readFieldRow(line string) (row, bool) {
	fields := splitFields(line)
	filled, notes := 0, 0
	for i, field := range fields {
		if len(field) > 1 {
			fields[i] = rowLabel.ReplaceAllString(field, "$1")
		}
		switch {
		case isFilled(fields[i]):
			filled++
		case field == "":
		case isNote(field):
			notes++
		default:
			return row{}, false
		}
	}
	isOnlyWords := filled == 0 && isWord(line)
	isHeading := notes > 0 && (isOnlyWords || len(fields) < smallestSize)
	isWholePuzzle := len(fields) >= 70 && filled >= 17 || filled == len(fields) && filled > 30
	if fields == nil || isHeading || isWholePuzzle {
		return row{}, false
	}
	if filled == 9 && spacedFields.MatchString(line) {
		return row{}, false // The empty fields only part the boxes, so it is a loose row.
	}
	return row{cells: fields, inColumns: true, mayBeHeading: notes > 0 || isNumberHeading(line)}, true
}

func isNote(field string) bool {
	isWords := isWord(field) && !mostlyCells(field) && !strings.ContainsAny(field, "[{")
	return isWords || nameField.MatchString(field)
}

// isFilled reports whether a field holds a digit or a mark for a blank, and not a note or nothing.
func isFilled(field string) bool { return field != "" && isCell(field) }

// readBarRow reads a row whose blanks are spaces, which only its bars keep in place.
func readBarRow(line string) (row, bool) {
	line = strings.TrimSpace(bars.Replace(line))
	if !strings.HasPrefix(line, "|") || !strings.HasSuffix(line, "|") {
		return row{}, false
	}
	parts := strings.FieldsFunc(line, func(char rune) bool { return char == '|' })
	var cells []string
	for _, part := range parts {
		switch {
		case len(parts) >= smallestSize:
			cells = append(cells, strings.TrimSpace(part))
		case len(part) == 3:
			cells = append(cells, part[0:1], part[1:2], part[2:3])
		case spacedBox.MatchString(part):
			cells = append(cells, part[1:2], part[3:4], part[5:6])
		default:
			return row{}, false
		}
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	hasMarkedBlanks := slices.ContainsFunc(cells, isMarkedBlank)
	isTable := len(parts) >= smallestSize
	hasThreeBoxes := len(parts) == 3 && !hasMarkedBlanks
	hasEmptyCells := slices.Contains(cells, "") && all(cells, isCell)
	return row{cells: cells, inColumns: true}, hasEmptyCells && (isTable || hasThreeBoxes)
}

// readLooseRow reads a row in which every blank has a mark, so that spaces and bars do not count.
func readLooseRow(line string) (row, bool) {
	if len(splitFields(line)) >= 70 {
		return row{}, false // It is a whole puzzle, with empty fields for its blanks.
	}
	tokens := rowTokens(line)
	cells := cellsOf(tokens)
	hasSmallPuzzle := len(tokens) > 1 && slices.ContainsFunc(tokens, isSmallPuzzle)
	if len(cells) == 0 || len(cells) > widestRow || hasSmallPuzzle {
		return row{}, false
	}
	text := strings.Join(cells, "")
	hasWord := len(cells) != len(tokens) && slices.ContainsFunc(tokens, isWord)
	isOrnament := consistsOf(text, "*_.") || !slices.ContainsFunc(cells, isCell)
	if hasWord && !areDigitLetters(text) {
		return row{}, false
	}
	parts := strings.Split(bars.Replace(line), "|")
	return row{
		cells:        cells,
		mayBeHeading: hasWord || isOrnament || isNumberHeading(line),
		boxes:        count(parts, func(part string) bool { return strings.TrimSpace(part) != "" }),
	}, true
}

// rowTokens leaves out what a program's source puts before a row, and the letters in labels such as r1 or c1.
func rowTokens(line string) []string {
	if strings.ContainsAny(line, "[{rR") {
		line = rowPrefix.ReplaceAllString(line, "$1$2")
	}
	tokens := slices.DeleteFunc(tokensOf(line), func(token string) bool { return token == "+" })
	if all(tokens, func(token string) bool { return len(token) > 1 && isLetter(token[0]) && isNumber(token[1:]) }) {
		for i, token := range tokens {
			tokens[i] = rowLabel.ReplaceAllString(token, "$1")
		}
	}
	return tokens
}

func isNumberHeading(line string) bool {
	return len(strings.Trim(line, fieldSeparators+" ")) <= 14 && numberHeading.MatchString(line)
}

// isSmallPuzzle reports whether a token is a whole 4x4, which is as long as a row of a 16x16.
func isSmallPuzzle(token string) bool {
	return len(token) == 16 && consistsOf(token, "1234"+blankMarks) && strings.ContainsAny(token, "1234")
}

// areDigitLetters tells the letters in a row from words: they are in one case, and early enough in the alphabet.
func areDigitLetters(text string) bool {
	letters := slices.DeleteFunc([]byte(text), func(char byte) bool { return strings.IndexByte(cellMarks, char) >= 0 })
	if !all(letters, isLetter) || len(letters) == 0 {
		return false
	}
	first := byte('A')
	if letters[0] >= 'a' {
		first = 'a'
	}
	inRange := all(letters, func(letter byte) bool { return letter >= first && int(letter-first) < len(text) })
	// One letter may come twice, as a label or by mistake.
	return inRange && len(distinct(letters)) >= len(letters)-1
}
