package board

import (
	"math/rand/v2"
	"testing"
)

// By the shoelace formula, the loops around any cells enclose just those cells, holes and all.
func TestOutlinesEncloseTheirCells(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		cells := random.Perm(25)[:1+random.IntN(25)]
		twiceArea := 0
		for _, loop := range trace(cells, 5) {
			for i, from := range loop {
				to := loop[(i+1)%len(loop)]
				twiceArea += from.x*to.y - to.x*from.y
			}
		}
		if twiceArea != 2*len(cells) {
			t.Fatalf("the outline of %v encloses %d cells", cells, twiceArea/2)
		}
	}
}
