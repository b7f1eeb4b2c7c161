package main

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// soloGrid writes values as Solo does: a letter for a run of blanks, and _ between neighbours.
func soloGrid(values []int) string {
	var text strings.Builder
	for i := 0; i < len(values); {
		blanks := 0
		for ; i < len(values) && values[i] == 0 && blanks < 26; i++ {
			blanks++
		}
		if blanks > 0 {
			text.WriteByte(byte('a' + blanks - 1))
			continue
		}
		if i > 0 && values[i-1] != 0 {
			text.WriteByte('_')
		}
		text.WriteString(strconv.Itoa(values[i]))
		i++
	}
	return text.String()
}

// soloWalls writes, for each wall between two groups, the count of open edges before it.
func soloWalls(group []int, size int) string {
	var walls []bool
	for _, step := range [][2]int{{size, 1}, {1, size}} {
		for line := range size {
			for i := range size - 1 {
				cell := line*step[0] + i*step[1]
				walls = append(walls, group[cell] != group[cell+step[1]])
			}
		}
	}
	text, open := "", 0
	for _, wall := range append(walls, true) {
		if wall {
			text, open = text+strings.Repeat("z", open/26)+string("_abcdefghijklmnopqrstuvwxy"[open%26]), 0
		} else {
			open++
		}
	}
	return text
}

func soloID(p sudoku.Puzzle) string {
	kind, cells := p.Shape.Kind(), len(p.Givens)
	width, height := kind.Box()
	params, givens, regions, cages, sums := fmt.Sprint(height, "x", width), make([]int, cells), make([]int, cells), make([]int, cells), make([]int, cells)
	for cell, digit := range p.Givens {
		givens[cell] = int(digit)
	}
	description := soloGrid(givens)
	if kind.Variant.Has(sudoku.Jigsaw) {
		for cell, region := range p.Shape.Regions() {
			regions[cell] = int(region)
		}
		params, description = fmt.Sprint(kind.Size, "j"), description+","+soloWalls(regions, kind.Size)
	}
	if kind.Variant.Has(sudoku.X) {
		params += "x"
	}
	if p.Cages != nil {
		for i, cage := range p.Cages {
			sums[cage.Cells[0]] = cage.Sum
			for _, cell := range cage.Cells {
				cages[cell] = i
			}
		}
		params, description = params+"k", description+","+soloWalls(cages, kind.Size)+","+soloGrid(sums)
	}
	return params + ":" + description
}

func TestSoloFindsOneSolution(t *testing.T) {
	solo := need(t, "sgt-solo")
	confirms := func(p sudoku.Puzzle) bool {
		return exec.Command(solo, "--generate", "1", "--test-solve", soloID(p)).Run() == nil
	}
	if open, _ := sudoku.Parse("12.." + strings.Repeat(".", 12)); confirms(open) {
		t.Fatal("Solo confirms a puzzle that has many solutions")
	}
	judge(t, soloKnows, func(p sudoku.Graded) bool { return confirms(p.Puzzle) })
}

// soloKnows leaves out the 9x9 killers without givens. Solo must guess at those, and its guessing
// calls some ambiguous that a SAT solver proves not to be, or stops at an assertion.
func soloKnows(kind sudoku.Kind, level sudoku.Level) bool {
	return !kind.Variant.Has(sudoku.Hyper|sudoku.Samurai) && (!kind.Variant.Has(sudoku.Killer) || kind.Size < 9 || level == sudoku.Easy)
}

// judge has an outside program confirm two puzzles of each kind and level that it is asked about.
func judge(t *testing.T, asked func(sudoku.Kind, sudoku.Level) bool, confirms func(sudoku.Graded) bool) {
	for _, offer := range generator.Offers() {
		for level := offer.Easiest; level <= offer.Hardest; level++ {
			if !asked(offer.Kind, level) {
				continue
			}
			t.Run(fmt.Sprint(offer.Kind, " ", level), func(t *testing.T) {
				t.Parallel()
				for p, err := range generator.Generate(t.Context(), generator.Request{Kind: offer.Kind, Level: level}, 2, generator.Options{Seed: 1}) {
					if err != nil {
						t.Fatal(err)
					} else if !confirms(p) {
						t.Fatalf("not confirmed: %s %v", p.Shape.Format(p.Givens), p.Cages)
					}
				}
			})
		}
	}
}

// formula states a puzzle's rules and givens, a clause to a line. Variable 9*cell+digit says that the cell holds the digit.
func formula(p sudoku.Puzzle) string {
	var text strings.Builder
	distinct := func(cells []int) {
		for i, a := range cells {
			for _, b := range cells[:i] {
				for digit := 1; digit <= 9; digit++ {
					fmt.Fprintln(&text, -9*a-digit, -9*b-digit, 0)
				}
			}
		}
	}
	anyOf := func(cells []int, digits int) {
		for _, cell := range cells {
			for digit := 1; digit <= 9; digit++ {
				if digits>>(digit-1)&1 == 1 {
					fmt.Fprint(&text, 9*cell+digit, " ")
				}
			}
		}
		text.WriteString("0\n")
	}
	for _, cell := range p.Shape.Cells() {
		if anyOf([]int{cell}, 511); p.Givens[cell] != 0 {
			anyOf([]int{cell}, 1<<(p.Givens[cell]-1))
		}
	}
	for _, house := range p.Shape.Houses() {
		distinct(house.Cells)
		for digit := range 9 {
			anyOf(house.Cells, 1<<digit)
		}
	}
	choice := 9 * len(p.Givens) // a further variable for each combination of each cage
	for _, cage := range p.Cages {
		distinct(cage.Cells)
		choices := ""
		for digits := range 512 {
			sum, count := 0, 0
			for digit := range 9 {
				sum, count = sum+digits>>digit&1*(digit+1), count+digits>>digit&1
			}
			if sum == cage.Sum && count == len(cage.Cells) {
				choice++
				choices += fmt.Sprint(choice, " ")
				for _, cell := range cage.Cells {
					fmt.Fprint(&text, -choice, " ")
					anyOf([]int{cell}, digits)
				}
			}
		}
		fmt.Fprintln(&text, choices+"0")
	}
	return text.String()
}

func TestASATSolverFindsOneSolution(t *testing.T) {
	cadical := need(t, "cadical")
	verdict := func(clauses string) string {
		command := exec.Command(cadical, "-q", "-n", "-f")
		command.Stdin = strings.NewReader("p cnf 0 0\n" + clauses)
		out, _ := command.Output() // its exit code is its verdict too
		return strings.TrimSpace(string(out))
	}
	judge(t, func(kind sudoku.Kind, level sudoku.Level) bool { return !soloKnows(kind, level) }, func(p sudoku.Graded) bool {
		rules, stated, other := formula(p.Puzzle), "", ""
		for _, cell := range p.Shape.Cells() {
			stated += fmt.Sprintln(9*cell+int(p.Solution[cell]), 0)
			other += fmt.Sprint(-9*cell-int(p.Solution[cell]), " ")
		}
		return verdict(rules+stated) == "s SATISFIABLE" && verdict(rules+other+"0\n") == "s UNSATISFIABLE"
	})
}
