package puzzlefile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// An ID of Simon Tatham's Solo is PARAMETERS:GIVENS, then ,REGIONS for a jigsaw, then ,CAGES,SUMS for a killer.
// The parameters are a box's height and width, or a jigsaw's size, and then letters: j for jigsaw,
// x for diagonals, k for killer, and others for the symmetry and the difficulty.
var (
	soloID = regexp.MustCompile(`(?:^|[\s",;])(\d\d?)(?:x(\d)|(j))([a-z\d]*):([a-z\d_]+(?:,[a-z\d_]+)*)`)
	// soloSeed matches what Solo calls a random seed.
	soloSeed = regexp.MustCompile(`^\d\d?(x\d|j)[a-z\d]*#\w+$`)
	// soloValue matches a number, or a letter for a run of 1 to 26 blanks.
	soloValue = regexp.MustCompile(`\d+|[a-z]`)
)

func readSoloID(line string) []find {
	if !strings.ContainsAny(line, "xj") {
		return nil
	}
	if soloSeed.MatchString(line) {
		return []find{faultf(`this is one of Solo's random seeds, which holds no puzzle; copy the "Game ID" instead`)}
	}
	match := soloID.FindStringSubmatch(withoutComment(line))
	if match == nil {
		return nil
	}
	height, width := atoi(match[1]), max(atoi(match[2]), 1)
	parts := strings.Split(match[5], ",")
	isLabelledGrid := sideOf(len(parts[0])) > 0 && consistsOf(parts[0], cellMarks) || isNumber(parts[0])
	if isLabelledGrid || sideOf(height*height*width*width) == 0 {
		return nil
	}
	f, err := soloPuzzle(width, height, match[3]+match[4], parts)
	if err != nil {
		return []find{fault(fmt.Errorf("this Solo ID is damaged: %w", err))}
	}
	return []find{f}
}

func soloPuzzle(boxWidth, boxHeight int, letters string, parts []string) (f find, err error) {
	size := boxWidth * boxHeight
	parts = append(parts, "", "", "") // A part that is missing then covers no cells.
	values, err := soloValues(parts[0], size)
	if err != nil {
		return f, err
	}
	if highest := slices.Max(values); highest > size {
		return f, fmt.Errorf("%d cannot stand in a %dx%[2]d grid", highest, size)
	}
	for _, value := range values {
		f.Givens = append(f.Givens, uint8(value))
	}
	if strings.Contains(letters, "x") {
		f.variant = sudoku.X
	}
	f.regions = boxRegions(boxWidth, boxHeight)
	if strings.Contains(letters, "j") {
		parts = parts[1:]
		regionOf, err := soloAreas(parts[0], size)
		if err != nil {
			return f, err
		}
		f.regions = numberRegions(regionOf)
	}
	if strings.Contains(letters, "k") {
		f.Cages, err = soloCages(parts[1], parts[2], size)
	}
	return f, err
}

func soloCages(walls, sumsText string, size int) ([]sudoku.Cage, error) {
	cageOf, err := soloAreas(walls, size)
	if err != nil {
		return nil, err
	}
	sums, err := soloValues(sumsText, size)
	if err != nil {
		return nil, err
	}
	return cagesOf(cageOf, sums), nil
}

func soloValues(text string, size int) (values []int, err error) {
	for _, value := range soloValue.FindAllString(text, -1) {
		if isNumber(value) {
			values = append(values, atoi(value))
		} else {
			values = append(values, make([]int, value[0]-'a'+1)...)
		}
	}
	if len(values) != size*size {
		return nil, fmt.Errorf("it has %d cells, not %d", len(values), size*size)
	}
	return values, nil
}

// soloAreas reads walls. The edges within each row come first, then those within each column, and then
// one last wall. A character counts the open edges before a wall, but z is 26 open edges without one.
func soloAreas(text string, size int) ([]int, error) {
	const counts = "_abcdefghijklmnopqrstuvwxyz"
	var isOpen []bool
	for _, char := range text {
		isOpen = append(isOpen, slices.Repeat([]bool{true}, max(strings.IndexRune(counts, char), 0))...)
		if char != 'z' {
			isOpen = append(isOpen, false)
		}
	}
	edgesInRows := size * (size - 1)
	if len(isOpen) != 2*edgesInRows+1 || !consistsOf(text, counts) {
		return nil, errors.New("its walls do not fit the grid")
	}
	return areas(size, func(cell, next int) bool {
		row, column := cell/size, cell%size
		if next == cell+1 {
			return isOpen[row*(size-1)+column]
		}
		return isOpen[edgesInRows+column*(size-1)+row]
	}), nil
}

// boxlessID matches the IDs of Simon Tatham's Keen, Towers and Unequal, whose numbers could pass for givens.
var boxlessID = regexp.MustCompile(`^\d[a-z]*:(` +
	`[_a-z\d]+,([asmd]\d+)+|` +
	`(\d?/){11,35}\d?(,[_a-z\d]+)?|` +
	`(\d+,)*\d+[URDL]+,(\d+[URDL]*,)*)$`)

func refuseBoxlessID(line string) []find {
	if !strings.Contains(line, ":") || !boxlessID.MatchString(line) {
		return nil
	}
	return []find{faultf("this is a game ID of Keen, Towers or Unequal, whose marks cannot be read; " +
		`write the puzzle as JSON, with its rules in "variant" and "marks"`)}
}
