package main

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestASATSolverFindsOneSolution(t *testing.T) {
	cadical := need(t, "cadical")
	verdict := func(clauses string) string {
		command := exec.Command(cadical, "-q", "-n", "-f")
		command.Stdin = strings.NewReader("p cnf 0 0\n" + clauses)
		out, _ := command.Output() // It exits with 10 or 20 to give the verdict that it also prints.
		return strings.TrimSpace(string(out))
	}
	confirms := func(p sudoku.Graded) bool {
		var stated, another formula
		var differences []int
		for _, cell := range p.Shape.Cells() {
			solved := holds(cell, int(p.Solution[cell]))
			stated.anyOf(solved)
			differences = append(differences, -solved)
		}
		another.anyOf(differences...)
		rules := rulesOf(p.Puzzle)
		return verdict(rules+stated.String()) == "s SATISFIABLE" && verdict(rules+another.String()) == "s UNSATISFIABLE"
	}
	checkRejectsAmbiguous(t, confirms)
	confirmOffers(t, func(request generator.Request) bool { return !soloKnows(request) }, confirms)
}

// formula is clauses in the DIMACS format, for grids with the digits 1 to 9.
type formula struct{ strings.Builder }

// holds is the variable which says that a cell holds a digit. Its negative says that the cell does not.
func holds(cell, digit int) int { return 9*cell + digit }

// anyOf adds the clause that at least one of the statements is true.
func (f *formula) anyOf(statements ...int) {
	for _, statement := range statements {
		fmt.Fprint(&f.Builder, statement, " ")
	}
	f.WriteString("0\n")
}

// distinct says that no two of the cells hold the same digit.
func (f *formula) distinct(cells []int) {
	for i, a := range cells {
		for _, b := range cells[:i] {
			for digit := 1; digit <= 9; digit++ {
				f.anyOf(-holds(a, digit), -holds(b, digit))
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

// rulesOf states a puzzle's rules and givens.
func rulesOf(p sudoku.Puzzle) string {
	digits := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	var f formula
	for _, cell := range p.Shape.Cells() {
		f.anyOf(placings([]int{cell}, digits)...)
		if p.Givens[cell] != 0 {
			f.anyOf(holds(cell, int(p.Givens[cell])))
		}
	}
	for _, house := range p.Shape.Houses() {
		f.distinct(house.Cells)
		for _, digit := range digits {
			f.anyOf(placings(house.Cells, []int{digit})...)
		}
	}
	// Each combination of each cage gets a further variable, which says that the cage holds those digits.
	chosen := holds(len(p.Givens)-1, 9)
	for _, cage := range p.Cages {
		f.distinct(cage.Cells)
		var choices []int
		for _, combination := range combinations(cage.Sum, len(cage.Cells), 9) {
			chosen++
			choices = append(choices, chosen)
			for _, cell := range cage.Cells {
				f.anyOf(append(placings([]int{cell}, combination), -chosen)...)
			}
		}
		f.anyOf(choices...)
	}
	return f.String()
}
