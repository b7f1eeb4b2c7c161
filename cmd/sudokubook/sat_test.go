package main

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestASATSolverFindsOneSolution(t *testing.T) {
	need(t, "cadical")
	confirms := func(p sudoku.Graded) bool {
		record := puzzlefile.NewRecord(1, p)
		text, _ := json.Marshal(record)
		var written satPuzzle
		if err := json.Unmarshal(text, &written); err != nil {
			t.Error(err)
		}
		return slices.Equal(written.solutions(t, 2), []string{record.Solution})
	}
	checkRejectsAmbiguous(t, confirms)
	confirmOffers(t, func(request generator.Request) bool { return !soloKnows(request) }, confirms)
}

// solutions has CaDiCaL find at most so many, and writes them as puzzle JSON does.
func (p satPuzzle) solutions(t *testing.T, most int) (grids []string) {
	f := p.clauses()
	width, _ := p.figure()
	for range most {
		command := exec.Command("cadical", "-q", "-f")
		command.Stdin = strings.NewReader("p cnf 0 0\n" + f.String())
		out, err := command.Output() // It exits with 10 or 20 to give the verdict that it also prints.
		if bytes.HasPrefix(out, []byte("s UNSATISFIABLE")) {
			break
		}
		if !bytes.HasPrefix(out, []byte("s SATISFIABLE")) {
			t.Errorf("CaDiCaL gave no verdict: %v: %s", err, out)
			break
		}
		isTrue := map[int]bool{}
		for word := range strings.FieldsSeq(string(out)) {
			variable, _ := strconv.Atoi(word)
			isTrue[variable] = true
		}
		grid := bytes.Repeat([]byte("-"), width*width)
		var differences []int
		for _, cell := range p.cells() {
			for digit := 1; digit <= p.Size; digit++ {
				if isTrue[holds(cell, digit)] {
					grid[cell] = byte('0' + digit)
					differences = append(differences, -holds(cell, digit))
				}
			}
		}
		f.anyOf(differences...)
		grids = append(grids, string(grid))
	}
	return grids
}

// formula is clauses in the DIMACS format, for grids with the digits 1 to size, which is 9 at most.
type formula struct {
	strings.Builder
	size      int
	variables int // the highest in use
}

func (f *formula) newVariable() int {
	f.variables++
	return f.variables
}

// holds is the variable which says that a cell holds a digit. Its negative says that the cell does not.
func holds(cell, digit int) int { return 9*cell + digit }

// anyOf adds the clause that at least one of the statements is true.
func (f *formula) anyOf(statements ...int) {
	for _, statement := range statements {
		f.WriteString(strconv.Itoa(statement) + " ")
	}
	f.WriteString("0\n")
}

// distinct says that no two of the cells hold the same digit.
func (f *formula) distinct(cells []int) {
	for i, a := range cells {
		for _, b := range cells[:i] {
			for digit := 1; digit <= f.size; digit++ {
				f.anyOf(-holds(a, digit), -holds(b, digit))
			}
		}
	}
}

// forbid says that the digits of two cells are not related in some way.
func (f *formula) forbid(pair []int, related func(a, b, value int) bool) {
	for a := 1; a <= f.size; a++ {
		for b := 1; b <= f.size; b++ {
			if related(a, b, 0) {
				f.anyOf(-holds(pair[0], a), -holds(pair[1], b))
			}
		}
	}
}

// placings lists the variables that put any of the digits into any of the cells.
func placings(cells, digits []int) []int {
	var variables []int
	for _, cell := range cells {
		for _, digit := range digits {
			variables = append(variables, holds(cell, digit))
		}
	}
	return variables
}

// combinations lists the ways to make a sum of so many different digits, none of them above the highest.
func combinations(sum, count, highest int) [][]int {
	if count == 0 && sum == 0 {
		return [][]int{nil}
	}
	var ways [][]int
	for digit := 1; digit <= highest && count > 0; digit++ {
		for _, lower := range combinations(sum-digit, count-1, digit-1) {
			ways = append(ways, append(lower, digit))
		}
	}
	return ways
}
