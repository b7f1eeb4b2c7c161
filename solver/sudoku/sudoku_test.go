package sudoku_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const line = ".5..7.1.92..5..8.7....86.2556.7...................1.9394.21....6.2..8..41.5.6..7."

func TestFingerprintSeesThroughDisguises(t *testing.T) {
	original, _ := sudoku.Parse(line)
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
		rows, columns, labels := lines(), lines(), random.Perm(9)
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
		if disguised.Givens[cell] = disguised.Givens[cell]%9 + 1; disguised.Fingerprint() == original.Fingerprint() {
			t.Fatalf("%s is taken for a disguise", original.Shape.Format(disguised.Givens))
		}
	}
}

func TestOnlyExactCopiesRepeatAtFourByFour(t *testing.T) {
	a, _ := sudoku.Parse("12.43.12.1434.2.")
	b, _ := sudoku.Parse("21.43.21.2434.1.")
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
		shape, err := sudoku.NewShape(kind, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := [2]int{len(shape.Cells()), len(shape.Houses())}; got != want {
			t.Errorf("%s has %v cells and houses, want %v", kind, got, want)
		}
	}
	six, _ := sudoku.NewShape(sudoku.Kind{Size: 6}, nil)
	if box := six.Houses()[0].Cells; !slices.Equal(box, []int{0, 1, 2, 6, 7, 8}) {
		t.Errorf("the first box of a 6x6 is %v", box)
	}
	for _, kind := range []sudoku.Kind{{Size: 3}, {Size: 7}, {Size: 26}, {Size: 6, Variant: sudoku.Hyper}, {Size: 9, Variant: sudoku.Jigsaw}} {
		if _, err := sudoku.NewShape(kind, nil); err == nil {
			t.Errorf("%s was accepted", kind)
		}
	}
}

func TestLevelOf(t *testing.T) {
	sparse, _ := sudoku.Parse(line)
	for rating, want := range map[sudoku.Rating]sudoku.Level{
		12: sudoku.Easy, 15: sudoku.Easy, 16: sudoku.Medium, 26: sudoku.Medium, 27: sudoku.Hard, 40: sudoku.Hard,
		62: sudoku.Expert, 63: sudoku.Master, 73: sudoku.Master, 74: sudoku.Extreme, sudoku.AboveNine: sudoku.Extreme,
	} {
		if got := sudoku.LevelOf(sparse, rating); got != want {
			t.Errorf("%s is %s, want %s", rating, got, want)
		}
	}
	if full, _ := sudoku.Parse("12.43.12.1434.2."); sudoku.LevelOf(full, 12) != sudoku.Beginner || sudoku.LevelOf(full, 15) != sudoku.Easy {
		t.Error("beginner is up to 1.2, with over half the cells given")
	}
}
