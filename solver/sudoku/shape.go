package sudoku

import (
	"fmt"
	"slices"
	"sync"
)

// HouseKind says what a house looks like on the page.
type HouseKind uint8

// The kinds of house, in the order in which a Shape lists them.
const (
	Box HouseKind = iota
	Region
	Window
	Column
	Row
	Diagonal
)

var houseNames = [...]string{"box", "region", "window", "column", "row", "diagonal"}

// String gives the lower-case English name. It is empty for what is no kind of house.
func (k HouseKind) String() string {
	if int(k) >= len(houseNames) {
		return ""
	}
	return houseNames[k]
}

// IsLine reports whether the house is a row, a column or a diagonal.
func (k HouseKind) IsLine() bool { return k >= Column && k <= Diagonal }

// House is a set of cells that holds every digit once.
type House struct {
	Kind  HouseKind
	Grid  int // which grid of a figure of several, else 0
	Index int // among the houses of its kind in that grid, from 0
	Cells []int
}

// Shape is the cells and houses of a puzzle. It never changes, and the slices
// that its methods return must not be changed either.
//
// Get one from NewShape. A nil or zero Shape has no cells.
type Shape struct {
	kind    Kind
	regions []uint8
	houses  []House
	cells   []int
	present []bool // for each index of a grid, whether it is a cell and not a gap

	markTypes []MarkType
	pairRules []pairRule
}

var emptyShape Shape

// orEmpty lets the exported methods treat a nil shape as one without cells.
func (s *Shape) orEmpty() *Shape {
	if s == nil {
		return &emptyShape
	}
	return s
}

var regularShapes sync.Map // Kind -> *Shape

// NewShape returns the shape of a kind. A jigsaw needs regions, which number
// each cell's region from 0; for any other kind they are nil.
func NewShape(kind Kind, regions []uint8) (*Shape, error) {
	if shape, known := regularShapes.Load(kind); known && regions == nil {
		return shape.(*Shape), nil
	}
	if err := kind.Check(); err != nil {
		return nil, err
	}
	if err := checkRegions(kind, regions); err != nil {
		return nil, err
	}
	s := &Shape{kind: kind, regions: slices.Clone(regions), present: make([]bool, kind.Width()*kind.Width())}
	for _, rule := range houseRules {
		if kind.Variant&rule.needs == rule.needs && !kind.Variant.Has(rule.unless) {
			s.addHouses(rule.kind, rule.cells)
		}
	}
	for cell, present := range s.present {
		if present {
			s.cells = append(s.cells, cell)
		}
	}
	s.markTypes = kind.Variant.MarkTypes()
	s.addPairRules()
	if regions != nil {
		return s, nil
	}
	shared, _ := regularShapes.LoadOrStore(kind, s)
	return shared.(*Shape), nil
}

func checkRegions(kind Kind, regions []uint8) error {
	if !kind.Variant.Has(Jigsaw) {
		if regions != nil {
			return fmt.Errorf("a %s puzzle has no regions", kind)
		}
		return nil
	}
	if len(regions) != kind.Size*kind.Size {
		return fmt.Errorf("the regions cover %d cells, not %d", len(regions), kind.Size*kind.Size)
	}
	var sizes [256]int
	for _, region := range regions {
		sizes[region]++
	}
	for region, size := range sizes[:kind.Size] {
		if size != kind.Size {
			return fmt.Errorf("region %d has %d cells, not %d", region+1, size, kind.Size)
		}
	}
	return nil
}

// houseRules turn a variant into houses, as cells of a grid whose corner is cell 0.
var houseRules = []struct {
	kind          HouseKind
	needs, unless Variant
	cells         func(*Shape) [][]int
}{
	{Box, Classic, boxless, func(s *Shape) [][]int { return s.tiles(s.kind.Box()) }},
	{Region, Jigsaw, Classic, (*Shape).regionCells},
	{Window, Hyper, Classic, func(s *Shape) [][]int {
		return [][]int{s.block(1, 1, 3, 3), s.block(1, 5, 3, 3), s.block(5, 1, 3, 3), s.block(5, 5, 3, 3)}
	}},
	{Column, Classic, Classic, func(s *Shape) [][]int { return s.tiles(1, s.kind.Size) }},
	{Row, Classic, Classic, func(s *Shape) [][]int { return s.tiles(s.kind.Size, 1) }},
	{Diagonal, X, Classic, (*Shape).diagonals},
}

func (s *Shape) addHouses(kind HouseKind, cellsOf func(*Shape) [][]int) {
	for grid, corner := range s.kind.Corners() {
		for index, cells := range cellsOf(s) {
			for i := range cells {
				cells[i] += corner
				s.present[cells[i]] = true
			}
			// A house that two grids share is listed only once.
			if grid == 0 || !s.hasHouse(cells) {
				s.houses = append(s.houses, House{kind, grid, index, cells})
			}
		}
	}
}

func (s *Shape) hasHouse(cells []int) bool {
	return slices.ContainsFunc(s.houses, func(h House) bool { return slices.Equal(h.Cells, cells) })
}

// block lists the cells of a rectangle, row by row.
func (s *Shape) block(top, left, width, height int) []int {
	cells := make([]int, width*height)
	for i := range cells {
		cells[i] = (top+i/width)*s.Width() + left + i%width
	}
	return cells
}

// tiles cuts one grid into rectangles of this size.
func (s *Shape) tiles(width, height int) (tiles [][]int) {
	for top := 0; top < s.kind.Size; top += height {
		for left := 0; left < s.kind.Size; left += width {
			tiles = append(tiles, s.block(top, left, width, height))
		}
	}
	return tiles
}

func (s *Shape) regionCells() [][]int {
	regions := make([][]int, s.kind.Size)
	for cell, region := range s.regions {
		regions[region] = append(regions[region], cell)
	}
	return regions
}

func (s *Shape) diagonals() [][]int {
	var falling, rising []int
	for i := range s.kind.Size {
		falling = append(falling, i*s.Width()+i)
		rising = append(rising, i*s.Width()+s.kind.Size-1-i)
	}
	return [][]int{falling, rising}
}

// Kind gives the size and the rules.
func (s *Shape) Kind() Kind { return s.orEmpty().kind }

// Width is the number of cells along a side of the whole figure.
func (s *Shape) Width() int { return s.Kind().Width() }

// Houses lists every house once, ordered by HouseKind.
func (s *Shape) Houses() []House { return s.orEmpty().houses }

// Cells lists the cells in order. A figure of several grids may have gaps.
func (s *Shape) Cells() []int { return s.orEmpty().cells }

// Has reports whether the cell is part of the figure.
func (s *Shape) Has(cell int) bool {
	present := s.orEmpty().present
	return cell >= 0 && cell < len(present) && present[cell]
}

// Regions gives each cell's jigsaw region from 0, or nil.
func (s *Shape) Regions() []uint8 { return s.orEmpty().regions }

// NewGrid returns a blank grid.
func (s *Shape) NewGrid() Grid { return make(Grid, len(s.orEmpty().present)) }
