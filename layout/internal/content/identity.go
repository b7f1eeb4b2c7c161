package content

import (
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// KeyOf names a puzzle in saved games, so it must never change: size, givens,
// variant, and then each cell's region and the sum of its cage, and the marks, where there are any.
func KeyOf(p sudoku.Puzzle) string {
	kind := p.Shape.Kind()
	key := fmt.Sprintf("%d:%s:%s", kind.Size, p.Shape.Format(p.Givens), kind.Variant)
	if regions := slices.Clone(p.Shape.Regions()); regions != nil {
		for cell := range regions {
			regions[cell] += 'a'
		}
		key += ":" + string(regions)
	}
	if p.Cages != nil {
		sums := slices.Repeat([]string{"0"}, len(p.Givens))
		for _, cage := range p.Cages {
			for _, cell := range cage.Cells {
				sums[cell] = strconv.Itoa(cage.Sum)
			}
		}
		key += ":" + strings.Join(sums, ",")
	}
	if len(p.Marks) > 0 {
		key += ":" + keyOfMarks(p.Marks)
	}
	return key
}

// keyOfMarks writes each mark as its type, its cells and any number, such as "add.0.1=7". Their order does not count.
func keyOfMarks(marks []sudoku.Mark) string {
	var keys []string
	for _, m := range marks {
		key := m.Type.String()
		for _, cell := range m.Cells {
			key += "." + strconv.Itoa(cell)
		}
		if m.Type.HasValue() {
			key += "=" + strconv.Itoa(m.Value)
		}
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return strings.Join(keys, ",")
}

// IDLength is the number of letters and digits in an ID.
const IDLength = 8

// IDOf names a puzzle in links, which stay in print, so it must never change either.
func IDOf(p sudoku.Puzzle) string {
	hash := sha256.Sum256([]byte(KeyOf(p)))
	return strings.ToLower(base32.StdEncoding.EncodeToString(hash[:])[:IDLength])
}
