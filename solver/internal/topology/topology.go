// Package topology compiles a shape into the look-up tables that the solvers
// read: the houses of each cell, its peers, and the places where houses cross.
//
// Call Of with a shape to get its Map, and hand that to exact.NewGeneral or
// logic.NewBoard. Both hold sets of digits, and of places in a house, in a Mask.
package topology

import (
	"math/bits"
	"sync"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Mask is a set of up to 32 digits (bit 0 is the digit 1) or places in a house.
type Mask uint32

// Count is the number of members.
func (m Mask) Count() int { return bits.OnesCount32(uint32(m)) }

// First is the lowest member, counted from 0.
func (m Mask) First() int { return bits.TrailingZeros32(uint32(m)) }

// Rest is the set without its lowest member.
func (m Mask) Rest() Mask { return m & (m - 1) }

// Lowest is the set of the lowest member alone.
func (m Mask) Lowest() Mask { return m & -m }

// Single reports whether there is exactly one member. It is written as one
// comparison, because the processor often mispredicts the usual two.
func (m Mask) Single() bool { return m^(m-1) > m-1 }

// Has reports whether the member, counted from 0, is in the set.
func (m Mask) Has(member int) bool { return m>>(member&31)&1 != 0 }

// Bit is the set of one member.
func Bit(member int) Mask { return 1 << (member & 31) }

// Membership says that a cell belongs to a house, and at which place in it.
type Membership struct {
	House int32
	Place Mask
}

// Crossing is where another house shares two or more cells with this one.
type Crossing struct {
	Other       int
	Here, There Mask // the shared places in this house, and in the other
}

// Map is a compiled shape. It is safe for concurrent use.
type Map struct {
	Shape       *sudoku.Shape
	Size        int
	All         Mask // every digit
	Cells       []int
	Houses      []sudoku.House
	Memberships [][]Membership // for each cell
	Blocks      int            // houses before this index are boxes or the like; the rest are lines

	Crossings [][]Crossing // for each house
	Peers     [][]int      // for each cell, the others in its houses, and those from which a rule keeps it apart

	// Lines has the houses of each grid's columns, in their order, and then those of each grid's rows.
	Lines [][]int

	words int      // how many words hold one bit for each cell
	sees  []uint64 // for each cell, that many words with the bits of its peers
}

var regularMaps sync.Map // sudoku.Kind -> *Map

// Of compiles a shape, or returns the shared map of a regular one.
func Of(shape *sudoku.Shape) *Map {
	if shape.Regions() != nil {
		return compile(shape)
	}
	m, known := regularMaps.Load(shape.Kind())
	if !known {
		m, _ = regularMaps.LoadOrStore(shape.Kind(), compile(shape))
	}
	return m.(*Map)
}

func compile(shape *sudoku.Shape) *Map {
	area := shape.Width() * shape.Width()
	size := shape.Kind().Size
	m := &Map{
		Shape:       shape,
		Size:        size,
		All:         Bit(size) - 1,
		Cells:       shape.Cells(),
		Houses:      shape.Houses(),
		Memberships: rows[Membership](area, 5),
		Peers:       rows[int](area, 4*size),
		words:       (area + 63) / 64,
	}
	m.sees = make([]uint64, area*m.words)
	for h, house := range m.Houses {
		if !house.Kind.IsLine() {
			m.Blocks = h + 1
		}
		for place, cell := range house.Cells {
			m.Memberships[cell] = append(m.Memberships[cell], Membership{int32(h), Bit(place)})
			for _, peer := range house.Cells {
				m.addPeer(cell, peer)
			}
		}
	}
	for _, pair := range shape.Constraints() {
		if pair.Type == sudoku.KnightApart || pair.Type == sudoku.KingApart {
			m.addPeer(pair.Cells[0], pair.Cells[1])
			m.addPeer(pair.Cells[1], pair.Cells[0])
		}
	}
	m.findCrossings()
	m.findLines(sudoku.Column, 1)
	m.findLines(sudoku.Row, shape.Width())
	return m
}

func (m *Map) addPeer(cell, peer int) {
	if peer != cell && !m.Sees(cell, peer) {
		m.sees[cell*m.words+peer>>6] |= 1 << (peer & 63)
		m.Peers[cell] = append(m.Peers[cell], peer)
	}
}

// findLines goes by each line's first cell, since a line that two grids share is listed only for one of them.
func (m *Map) findLines(kind sudoku.HouseKind, pitch int) {
	for _, corner := range m.Shape.Kind().Corners() {
		lines := make([]int, m.Size)
		for i := range lines {
			for _, member := range m.Memberships[corner+i*pitch] {
				if m.Houses[member.House].Kind == kind && member.Place == 1 {
					lines[i] = int(member.House)
				}
			}
		}
		m.Lines = append(m.Lines, lines)
	}
}

// rows returns empty slices that share one allocation.
func rows[T any](count, capacity int) [][]T {
	all := make([][]T, count)
	backing := make([]T, count*capacity)
	for i := range all {
		all[i] = backing[i*capacity : i*capacity : (i+1)*capacity]
	}
	return all
}

func (m *Map) findCrossings() {
	m.Crossings = rows[Crossing](len(m.Houses), m.Size)
	shared := make([]Crossing, len(m.Houses))
	for h, house := range m.Houses {
		clear(shared)
		for place, cell := range house.Cells {
			for _, member := range m.Memberships[cell] {
				shared[member.House].Here |= Bit(place)
				shared[member.House].There |= member.Place
			}
		}
		for other, crossing := range shared {
			if other != h && crossing.Here.Count() > 1 {
				crossing.Other = other
				m.Crossings[h] = append(m.Crossings[h], crossing)
			}
		}
	}
}

// Sees reports whether two different cells are peers.
func (m *Map) Sees(a, b int) bool { return m.sees[a*m.words+b>>6]>>(b&63)&1 != 0 }

// Seen gives a cell's peers, 64 to a word.
func (m *Map) Seen(cell int) []uint64 { return m.sees[cell*m.words:][:m.words] }

// PlaceIn is the cell's place in the house, or the empty set.
func (m *Map) PlaceIn(house, cell int) Mask {
	for _, member := range m.Memberships[cell] {
		if int(member.House) == house {
			return member.Place
		}
	}
	return 0
}

// combinations holds, by count and sum, the sets of different digits up to 9.
var combinations = func() (table [10][46][]Mask) {
	for set := range Mask(1 << 9) {
		sum := 0
		for rest := set; rest != 0; rest = rest.Rest() {
			sum += rest.First() + 1
		}
		table[set.Count()][sum] = append(table[set.Count()][sum], set)
	}
	return table
}()

// Combinations lists the sets of count different digits, up to 9, with this sum.
func Combinations(count, sum int) []Mask {
	if sum < 0 || sum > 45 {
		return nil
	}
	return combinations[count][sum]
}
