package lock

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func frozen(t testing.TB) []byte {
	data, err := os.ReadFile("../../sudokubook/testdata/v1/book.lock.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestLosingAnyLineIsNoticed(t *testing.T) {
	whole := frozen(t)
	for line := range bytes.Lines(whole) {
		if _, err := Parse(bytes.Replace(whole, line, nil, 1)); err == nil {
			t.Errorf("the lock is accepted without %.80s", line)
		}
	}
}

func TestALockMayNotGrowBeyondItsLimits(t *testing.T) {
	rows := []uint8{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}
	shape, err := sudoku.NewShape(sudoku.Kind{Size: 4, Variant: sudoku.Jigsaw}, rows)
	if err != nil {
		t.Fatal(err)
	}
	jigsaw := &Entry{Graded: sudoku.Graded{Puzzle: sudoku.Puzzle{Shape: shape}}}
	l := New()
	l.Set(Key{File: true}).Entries = slices.Repeat([]*Entry{jigsaw}, mostJigsaws+1)
	if l.CheckGrowth(10, 11) == nil || New().CheckGrowth(10, 101<<20) == nil {
		t.Error("a lock grows beyond a limit")
	}
	if err := errors.Join(l.CheckGrowth(101<<20, 101<<20), New().CheckGrowth(10, 100<<20)); err != nil {
		t.Error(err)
	}
}

func FuzzLock(f *testing.F) {
	f.Add(frozen(f))
	f.Add([]byte(`{"format":"sudokubook","version":1,"seeds":{"none":1},"date":"2027-01-01",
		"sets":[{"file":true,"order":[0]}],
		"puzzles":[{"number":1,"difficulty":"easy","rating":1.2,
			"givens":"12.43.12.1434.2.","solution":"1234341221434321"}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := Parse(data)
		if err != nil {
			return
		}
		for _, set := range first.Sets {
			if slices.Contains(set.Printed(), nil) {
				t.Error("a set prints a puzzle that it lacks")
			}
		}
		written, err := first.Bytes()
		if err != nil {
			t.Fatal(err)
		}
		if second, err := Parse(written); err != nil || len(second.Sets) != len(first.Sets) {
			t.Errorf("what was written cannot be read: %v", err)
		}
	})
}
