package puzzlefile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// An ipuz file has the givens in "puzzle", extra houses in "zones", and a killer's sums in "cages".

var (
	// ipuzKind matches a kind such as http://ipuz.org/sudoku/killersudoku#1, and captures its last name.
	ipuzKind = regexp.MustCompile(`ipuz\.org/(?:\w+/)*(\w+)`)
	// ipuzSign matches the style of a cell that has a sign towards its neighbour.
	ipuzSign = regexp.MustCompile(`"(lessthan|greaterthan|equal)"`)
)

var ipuzVariants = map[string]sudoku.Variant{
	"sudoku": sudoku.Classic, "wordoku": sudoku.Classic, "jigsawsudoku": sudoku.Classic,
	"killersudoku": sudoku.Killer, "diagonalsudoku": sudoku.X, "hypersudoku": sudoku.Hyper,
}

func isIPUZ(object jsonValue) bool { return strings.Contains(object.member("kind").text, "ipuz.org") }

func readIPUZ(file jsonValue) find {
	if len(file.text) > longestValue {
		return faultf("this ipuz file is too long to be a sudoku")
	}
	f := ipuzGivens(file)
	if f.err != nil || f.isRegionMap() {
		return f
	}
	if err := addIPUZRules(&f, file); err != nil {
		return fault(err)
	}
	f.role = statedPuzzle
	return f
}

func ipuzGivens(file jsonValue) find {
	if kind := ipuzKind.FindString(strings.ReplaceAll(file.member("kind").text, `\/`, "/")); !isSudokuKind(kind) {
		return faultf("this ipuz file holds a puzzle of the kind %q, which is no sudoku", kind)
	}
	charset := strings.Split(file.member("charset").String(), "")
	empty := cmp.Or(file.member("empty").String(), "0")
	rows := slices.Collect(file.member("puzzle").items())
	var cells []string
	for _, row := range rows {
		for cell := range row.items() {
			if cell.isObject() {
				cell = cell.member("value", "given", "cell")
			}
			cells = append(cells, ipuzCell(cell, charset, empty))
		}
		if len(cells)%len(rows) != 0 {
			return faultf("this grid has %d rows, but not as many cells in each", len(rows))
		}
	}
	return readCells(cells)
}

func isSudokuKind(kind string) bool { return strings.Contains(kind, "sudoku") }

// ipuzCell gives the number of a cell's symbol in the charset, or a dot for a blank.
func ipuzCell(cell jsonValue, charset []string, empty string) string {
	text := cell.String()
	isZeroDigit := text == "0" && cell.isString() && slices.Contains(charset, "0")
	switch {
	case text == empty && !isZeroDigit || slices.Contains([]string{"", "null", "#"}, text):
		return "."
	case slices.Contains(charset, text):
		return strconv.Itoa(slices.Index(charset, text) + 1)
	}
	return text
}

func addIPUZRules(f *find, file jsonValue) (err error) {
	for _, kind := range ipuzKind.FindAllStringSubmatch(strings.ReplaceAll(file.member("kind").text, `\/`, "/"), -1) {
		variant, known := ipuzVariants[kind[1]]
		if !known {
			return refuseRule(kind[1])
		}
		f.variant |= variant
	}
	for name, value := range file.members() {
		if isUnknownRule(name, value.text) {
			return refuseRule(name)
		}
	}
	if sign := ipuzSign.FindStringSubmatch(file.text); sign != nil {
		return refuseRule(sign[1])
	}
	zones := slices.Collect(file.member("zones").items())
	cages := slices.Collect(file.member("cages").items())
	groups, err := ipuzGroups(slices.Concat(zones, cages), sideOf(len(f.Givens)))
	if err != nil {
		return err
	}
	for i, cage := range cages {
		if operator := cmp.Or(cage.member("operator").String(), "+"); operator != "+" {
			return refuseRule("operator " + operator)
		}
		f.Cages = append(f.Cages, sudoku.Cage{Sum: atoi(cage.member("value").String()), Cells: groups[len(zones)+i]})
	}
	return addZones(f, groups[:len(zones)], file.member("boxes").text)
}

// ipuzGroups gives the sorted cells of each group. A group lists them as [column, row], or has a rectangle.
func ipuzGroups(groups []jsonValue, size int) (cells [][]int, err error) {
	pairs := make([][]pair, len(groups))
	for i, group := range groups {
		for cell := range group.member("cells").items() {
			p, isPair := pairOf(cell)
			if !isPair {
				return nil, fmt.Errorf("%.20s is no cell; write it as [column, row]", cell.text)
			}
			pairs[i] = append(pairs[i], p)
		}
		pairs[i] = append(pairs[i], rectangle(group.member("rect"))...)
	}
	origin, err := originOf(slices.Concat(pairs...), size)
	for _, group := range pairs {
		var numbers []int
		for _, p := range group {
			numbers = append(numbers, cellAt(p[1]-origin, p[0]-origin, size))
		}
		cells = append(cells, distinct(numbers))
	}
	return cells, err
}

// rectangle lists the cells between two corners, each a column and a row.
func rectangle(corners jsonValue) (pairs []pair) {
	var numbers []int
	for _, token := range tokensOf(corners.text) {
		numbers = append(numbers, min(max(atoi(token), 0), largestSize+1))
	}
	if len(numbers) != 4 {
		return nil
	}
	for row := numbers[1]; row <= numbers[3]; row++ {
		for column := numbers[0]; column <= numbers[2]; column++ {
			pairs = append(pairs, pair{column, row})
		}
	}
	return pairs
}

// addZones makes variants of the zones that are diagonals or windows. All others must be a jigsaw's regions.
func addZones(f *find, zones [][]int, hasBoxes string) error {
	size := sideOf(len(f.Givens))
	extraHouses := map[sudoku.Variant]sudoku.HouseKind{sudoku.X: sudoku.Diagonal, sudoku.Hyper: sudoku.Window}
	for variant, kind := range extraHouses {
		houses := housesOf(sudoku.Kind{Size: size, Variant: variant}, kind)
		if houses != nil && all(houses, isAmong(zones)) {
			f.variant |= variant
			zones = slices.DeleteFunc(zones, isAmong(houses))
		}
	}
	if len(zones) == 0 && hasBoxes == "false" {
		return errors.New("this grid has neither boxes nor regions, and so is no sudoku")
	}
	if len(zones) == 0 {
		return nil
	}
	cells := distinct(slices.Concat(zones...))
	areBoxes := all(zones, isAmong(housesOf(sudoku.Kind{Size: size}, sudoku.Box)))
	coverGrid := len(zones) == size && len(cells) == len(f.Givens) && cells[0] == 0 &&
		all(zones, func(zone []int) bool { return len(zone) == size })
	if !coverGrid || hasBoxes == "true" && !areBoxes {
		return errors.New("its zones are no diagonals, windows or jigsaw regions, and no other extra houses are known")
	}
	f.regions = make([]uint8, len(f.Givens))
	for region, zone := range zones {
		for _, cell := range zone {
			f.regions[cell] = uint8(region)
		}
	}
	return nil
}

func housesOf(kind sudoku.Kind, houseKind sudoku.HouseKind) (houses [][]int) {
	shape, _ := sudoku.NewShape(kind, nil) // A kind that cannot exist has no houses.
	for _, house := range shape.Houses() {
		if house.Kind == houseKind {
			houses = append(houses, distinct(house.Cells))
		}
	}
	return houses
}

func isAmong(groups [][]int) func([]int) bool {
	return func(cells []int) bool {
		return slices.ContainsFunc(groups, func(group []int) bool { return slices.Equal(group, cells) })
	}
}
