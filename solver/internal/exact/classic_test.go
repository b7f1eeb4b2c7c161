package exact

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// answers fills a grid, digs it to a random depth, perhaps spoils a clue, and gives all that a caller can learn.
func answers(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var c Classic
	solution := make(sudoku.Grid, 81)
	c.Fill(random, solution)
	diagonal := make(sudoku.Grid, 81)
	for !c.FillX(random, diagonal) {
		continue
	}
	givens := append(sudoku.Grid(nil), solution...)
	found := make(sudoku.Grid, 81)
	var rivals []bool
	for _, cell := range random.Perm(81)[:40+random.IntN(41)] {
		givens[cell] = 0
		rivals = append(rivals, c.Rival(givens, solution, []int{cell}, found))
		if rivals[len(rivals)-1] {
			givens[cell] = solution[cell]
		}
	}
	var candidates [81]uint16
	unsolved := Unsolved(givens, &candidates)
	var counts []int
	for range 6 {
		counts = append(counts, c.Count(givens, found))
		givens[random.IntN(81)] = uint8(random.IntN(2) * (1 + random.IntN(9)))
	}
	return fmt.Sprint([]any{solution, diagonal, rivals, unsolved, candidates, counts, random.Uint64()})
}

func TestTheVectorCodeAgreesWithThePlain(t *testing.T) {
	if !hasVectors {
		t.Skip("this processor has no vector code")
	}
	defer func() { hasVectors = true }()
	for seed := range uint64(2000) {
		hasVectors = true
		vector := answers(seed)
		hasVectors = false
		if plain := answers(seed); vector != plain {
			t.Fatalf("seed %d:\nvector %s\nplain  %s", seed, vector, plain)
		}
	}
}
