package sudoku_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const line = ".5..7.1.92..5..8.7....86.2556.7...................1.9394.21....6.2..8..41.5.6..7."

func parse(t *testing.T, line string) sudoku.Puzzle {
	t.Helper()
	p, err := sudoku.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func newShape(t *testing.T, kind sudoku.Kind) *sudoku.Shape {
	t.Helper()
	shape, err := sudoku.NewShape(kind, nil)
	if err != nil {
		t.Fatal(err)
	}
	return shape
}

func TestFingerprintSeesThroughDisguises(t *testing.T) {
	original := parse(t, line)
	random := rand.New(rand.NewPCG(1, 1))
	lines := func() (order []int) {
		for _, band := range random.Perm(3) {
			for _, i := range random.Perm(3) {
				order = append(order, 3*band+i)
			}
		}
		return order
	}
	for round := range 200 {
		rows := lines()
		columns := lines()
		labels := random.Perm(9)
		disguised := sudoku.Puzzle{Shape: original.Shape, Givens: original.Shape.NewGrid()}
		for cell, digit := range original.Givens {
			to := []int{rows[cell/9]*9 + columns[cell%9], columns[cell%9]*9 + rows[cell/9]}[round%2]
			if digit != 0 {
				disguised.Givens[to] = uint8(labels[digit-1] + 1)
			}
		}
		if disguised.Fingerprint() != original.Fingerprint() {
			t.Fatalf("%s is not known as a disguise", original.Shape.Format(disguised.Givens))
		}
		cell := random.IntN(81)
		disguised.Givens[cell] = disguised.Givens[cell]%9 + 1
		if disguised.Fingerprint() == original.Fingerprint() {
			t.Fatalf("%s is taken for a disguise", original.Shape.Format(disguised.Givens))
		}
	}
}

func TestOnlyExactCopiesRepeatAtFourByFour(t *testing.T) {
	a := parse(t, "12.43.12.1434.2.")
	b := parse(t, "21.43.21.2434.1.")
	if a.Fingerprint() == b.Fingerprint() {
		t.Error("a relabelled 4x4 counts as a repeat")
	}
}

func TestShapes(t *testing.T) {
	for kind, want := range map[sudoku.Kind][2]int{
		{Size: 6}:                          {36, 18},
		{Size: 9, Variant: sudoku.X}:       {81, 29},
		{Size: 9, Variant: sudoku.Hyper}:   {81, 31},
		{Size: 9, Variant: sudoku.Samurai}: {369, 131},
		{Size: 25}:                         {625, 75},
	} {
		shape := newShape(t, kind)
		if got := [2]int{len(shape.Cells()), len(shape.Houses())}; got != want {
			t.Errorf("%s has %v cells and houses, want %v", kind, got, want)
		}
	}
	six := newShape(t, sudoku.Kind{Size: 6})
	if box := six.Houses()[0].Cells; !slices.Equal(box, []int{0, 1, 2, 6, 7, 8}) {
		t.Errorf("the first box of a 6x6 is %v", box)
	}
}

func TestLevelOf(t *testing.T) {
	sparse := parse(t, line)
	for rating, want := range map[sudoku.Rating]sudoku.Level{
		12: sudoku.Easy, 15: sudoku.Easy, 16: sudoku.Medium, 26: sudoku.Medium, 27: sudoku.Hard, 40: sudoku.Hard,
		62: sudoku.Expert, 63: sudoku.Master, 73: sudoku.Master, 74: sudoku.Extreme, sudoku.AboveNine: sudoku.Extreme,
	} {
		if got := sudoku.LevelOf(sparse, rating); got != want {
			t.Errorf("%s is %s, want %s", rating, got, want)
		}
	}
	full := parse(t, "12.43.12.1434.2.")
	if sudoku.LevelOf(full, 12) != sudoku.Beginner || sudoku.LevelOf(full, 15) != sudoku.Easy {
		t.Error("beginner is up to 1.2, with over half the cells given")
	}
}

func TestFingerprintTellsCagesApart(t *testing.T) {
	shape := newShape(t, sudoku.Kind{Size: 9, Variant: sudoku.Killer})
	withSum := func(sum int) uint64 {
		cages := []sudoku.Cage{{Sum: sum, Cells: []int{0, 1}}}
		return sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid(), Cages: cages}.Fingerprint()
	}
	// 1+2 turns into 9+8 when the digits are reversed.
	if withSum(3) == withSum(4) || withSum(3) != withSum(17) {
		t.Error("a sum of 3 must differ from 4, and be a disguise of 17")
	}
}

func TestClash(t *testing.T) {
	shape := newShape(t, sudoku.Kind{Size: 9, Variant: sudoku.Killer | sudoku.X})
	cages := []sudoku.Cage{{Sum: 20, Cells: []int{0, 1, 2, 3, 12}}}
	for other, want := range map[int]string{
		8:  "the 5 in row 1, column 1 clashes with the one in row 1, column 9",
		11: "the 5 in row 1, column 1 clashes with the one in row 2, column 3",
		12: "the 5 in row 1, column 1 clashes with the one in row 2, column 4",
		72: "the 5 in row 1, column 1 clashes with the one in row 9, column 1",
		80: "the 5 in row 1, column 1 clashes with the one in row 9, column 9",
		13: "<nil>",
	} {
		p := sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid(), Cages: cages}
		p.Givens[0] = 5
		p.Givens[other] = 5
		if got := fmt.Sprint(p.Clash()); got != want {
			t.Errorf("with cell %d: got %s, want %s", other, got, want)
		}
	}
}
