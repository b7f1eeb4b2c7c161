package puzzlefile

import (
	"regexp"
	"strings"
)

// A line of HoDoKu's library is :TECHNIQUE:CANDIDATES:CELLS:… Among the cells, a digit
// after a plus sign was placed by the solver, and so is no given.

var (
	hodokuCells = regexp.MustCompile(`(?:^|[:\s,;"])((?:\+[1-9]|[0-9.]){70,})`)
	placedDigit = regexp.MustCompile(`\+[1-9]`)
)

func readHoDoKu(line string) []find {
	if !strings.Contains(line, "+") {
		return nil
	}
	match := hodokuCells.FindStringSubmatch(withoutComment(line))
	if match == nil || !strings.Contains(match[1], "+") {
		return nil
	}
	cells := strings.Split(placedDigit.ReplaceAllString(match[1], "."), "")
	return []find{readCells(zerosAsDots(cells))}
}
