package puzzlefile

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// killerString matches the notation of SumoCue and JSudoku: 3x3::k: and a number for each cell, which is
// 256 times its cage's sum, plus the cage's own number. 3x3:d:k: adds the diagonals.
var killerString = regexp.MustCompile(`\b(\d)x(\d):(\w*):k:([\d:]*)`)

func readKillerString(line string) []find {
	if !strings.Contains(line, ":k:") {
		return nil
	}
	match := killerString.FindStringSubmatch(withoutComment(line))
	if match == nil {
		return nil
	}
	size := atoi(match[1]) * atoi(match[2])
	numbers := tokensOf(match[4])
	if sideOf(size*size) == 0 || len(numbers) != size*size {
		return []find{faultf("this killer has numbers for %d cells, not %d", len(numbers), size*size)}
	}
	variant, known := map[string]sudoku.Variant{"": sudoku.Killer, "d": sudoku.Killer | sudoku.X}[match[3]]
	if !known {
		return []find{faultf("this killer has the rule %q, which is not known; only d, for diagonals, is", match[3])}
	}
	cageOf := make([]int, len(numbers))
	sums := make([]int, len(numbers))
	for cell, number := range numbers {
		cageOf[cell] = atoi(number)
		sums[cell] = atoi(number) / 256
	}
	f := gridOf(make(sudoku.Grid, len(numbers)))
	f.variant = variant
	f.Cages = cagesOf(cageOf, sums)
	return []find{f}
}

// cagesOf gathers the cells that name the same cage. Its sum stands in any of them; without one it is no cage.
func cagesOf(cageOf, sums []int) (cages []sudoku.Cage) {
	var names []int
	byName := map[int]*sudoku.Cage{}
	for cell, name := range cageOf {
		if byName[name] == nil {
			names = append(names, name)
			byName[name] = &sudoku.Cage{}
		}
		cage := byName[name]
		cage.Cells = append(cage.Cells, cell)
		cage.Sum = max(cage.Sum, sums[cell])
	}
	for _, name := range names {
		if byName[name].Sum > 0 {
			cages = append(cages, *byName[name])
		}
	}
	return cages
}

// atoi gives 0 for what is no number, and keeps a huge one from overflowing in a product.
func atoi(text string) int {
	number, _ := strconv.Atoi(text)
	return min(number, 1<<15)
}
