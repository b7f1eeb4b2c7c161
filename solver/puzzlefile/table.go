package puzzlefile

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// table is CSV with a header, and a puzzle in each row: in one column, or with a column for each cell.
type table struct {
	separator rune
	names     []string
	// The puzzle stands in so many columns from the first.
	first, columns int
}

var squareName = regexp.MustCompile(`^[a-z]\d$`)

// tableUnder reports whether a line is a table's header. A title such as "Sudoku" is none, unless a puzzle follows it.
func tableUnder(line, rest string) (t table, isHeader bool) {
	if len(line) < 160 && !strings.ContainsFunc(line, unicode.IsLetter) {
		return t, false
	}
	t.separator = separatorOf(line)
	for _, name := range t.split(line) {
		t.names = append(t.names, plainName(name))
	}
	t.first, t.columns = cellColumns(t.names)
	if t.columns > 0 {
		return t, true
	}
	t.columns = 1
	for _, name := range puzzleNames {
		t.first = slices.Index(t.names, name)
		if t.first >= 0 && t.startsWithPuzzle(rest) {
			return t, true
		}
	}
	return t, false
}

func separatorOf(header string) rune {
	separator := ','
	for _, char := range fieldSeparators {
		if strings.Count(header, string(char)) > strings.Count(header, string(separator)) {
			separator = char
		}
	}
	return separator
}

// cellColumns finds the first columns that are numbered alike, such as r1c1 to r9c9, and are as many as a grid's cells.
func cellColumns(names []string) (first, columns int) {
	stem := func(name string) string {
		if squareName.MatchString(name) && !slices.Contains(names, name[:1]+"10") {
			return "a1" // Cells are named as on a chessboard.
		}
		return strings.Join(strings.FieldsFunc(name, unicode.IsDigit), "")
	}
	if len(names) < 36 || len(names) > 2000 {
		return 0, 0
	}
	for first < len(names) {
		seen := map[string]bool{}
		for _, name := range names[first:] {
			if seen[name] || !strings.ContainsFunc(name, unicode.IsDigit) || stem(name) != stem(names[first]) {
				break
			}
			seen[name] = true
		}
		if sideOf(len(seen)) >= 6 && !companionName.MatchString(names[first]) {
			return first, len(seen)
		}
		first += max(len(seen), 1)
	}
	return 0, 0
}

func (t table) startsWithPuzzle(text string) bool {
	for text != "" {
		record := t.nextRecord(text)
		text = text[len(record):]
		if len(record) > longestValue {
			return false
		}
		if len(tokensOf(record)) == 0 {
			continue
		}
		// Under a lone title, lines are read one by one, which finds the grids of several lines too.
		fields := t.split(record)
		if t.first >= len(fields) || len(t.names) == 1 && !strings.HasPrefix(record, `"`) {
			return false
		}
		if slices.Contains(t.names, "variant") && slices.Contains(t.names, "marks") {
			return true // Its first puzzle may be a 3x3, or have no givens.
		}
		cells := strings.Join(tokensOf(fields[t.first]), "")
		isRow := len(cells) < 36 && !isSmallPuzzle(cells) && !slices.Contains(t.names, "regions")
		return !isRow && mostlyCells(cells) && len(cells) >= 16 || roundedNumber.MatchString(fields[t.first])
	}
	return false
}

// nextRecord gives the first line of the text, or more if a quoted field runs on.
func (t table) nextRecord(text string) string {
	inQuotes := false
	startsField := true
	for at := range len(text) {
		switch char := text[at]; {
		case char == '\n' && (!inQuotes || at > longestValue):
			return text[:at+1]
		case char == '"' && (inQuotes || startsField):
			inQuotes = !inQuotes
			startsField = true // A second quotation mark stands for one, and the field goes on.
		default:
			startsField = rune(char) == t.separator
		}
	}
	return text
}

func (t table) split(record string) []string {
	if !strings.Contains(record, `"`) {
		return strings.Split(strings.TrimRight(record, "\r\n"), string(t.separator))
	}
	reader := csv.NewReader(strings.NewReader(record))
	reader.Comma = t.separator
	reader.LazyQuotes = true
	fields, _ := reader.Read() // With lazy quotes, one record has no errors.
	return fields
}

// read reads the rows, which start below the line of the header.
func (t table) read(text string, line int, emit emitter) {
	line++
	for text != "" {
		record := t.nextRecord(text)
		text = text[len(record):]
		for _, f := range t.readRecord(record) {
			if t.names[t.first] == "puzzle" {
				f.role = statedPuzzle
			}
			if !emit(f.at(line)) {
				return
			}
		}
		line += strings.Count(record, "\n")
	}
}

func (t table) readRecord(record string) []find {
	if len(record) > longestValue {
		return []find{faultf("this row is too long to hold a puzzle; a quotation mark may be missing")}
	}
	fields := t.split(record)
	if consistsOf(record, fieldSeparators+" \"\r\n") || len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
		return nil
	}
	if len(fields) == 1 && len(t.names) > 1 && isRemark(record) {
		return nil
	}
	fields = append(fields, make([]string, max(len(t.names)-len(fields), 0))...)
	cells := fields[t.first:][:t.columns]
	if slices.EqualFunc(cells, t.names[t.first:][:t.columns], strings.EqualFold) {
		return nil // Files that were joined repeat their header.
	}
	stated := t.rulesOf(fields)
	if stated.statesKind() && t.columns == 1 {
		if needsMarks(stated.variant) && !slices.Contains(t.names, "marks") {
			stated.err = cmp.Or(stated.err, errNoMarks)
		}
		return []find{stated.readStated(charactersOf(cells[0]))}
	}
	finds := t.readPuzzle(cells)
	for i, f := range finds {
		finds[i] = stated.applyTo(f)
	}
	return finds
}

// isRemark reports whether a line is a sentence, such as the one that ends qqwing's tables, or Markdown's fence.
func isRemark(line string) bool {
	return len(strings.Fields(line)) > 2 && !mostlyCells(line) || strings.HasPrefix(line, "```")
}

func (t table) readPuzzle(cells []string) []find {
	if t.columns > 1 {
		for i, cell := range cells {
			cells[i] = cleanField(cell)
		}
		return []find{readCells(cells)}
	}
	if finds := readValue(cells[0]); finds != nil {
		return finds
	}
	return []find{faultf("this row has no puzzle in the column %q", t.names[t.first])}
}

func (t table) rulesOf(fields []string) (r rules) {
	for i, name := range t.names {
		value := strings.TrimSpace(fields[i])
		var err error
		switch {
		case name == "variant":
			r.variant, err = parseVariant(value)
		case name == "size":
			r.size = parseSize(value)
		case name == "marks" && isUnknownRule(name, value) && !isNumber(value): // A teacher's marks are no rule.
			r.marks, err = parseMarks(value)
		case name == "cages":
			r.cages, err = parseCages(value)
		case slices.Contains(regionNames, name) && len(value) >= 16:
			r.regions = numberRegions(cellsOf(tokensOf(value)))
		case isUnknownRule(name, value) && !isNumber(value):
			err = refuseRule(name)
		}
		r.err = cmp.Or(r.err, err)
	}
	return r
}
