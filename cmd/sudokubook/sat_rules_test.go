package main

import (
	"maps"
	"slices"
	"strings"
)

// This file states every rule as clauses, from a puzzle's JSON alone. It uses nothing of the solver or the model, so
// that a mistake there cannot be here too.

// satPuzzle is a record of puzzle JSON.
type satPuzzle struct {
	Variant string    `json:"variant"`
	Size    int       `json:"size"`
	Givens  string    `json:"givens,omitempty"`
	Regions string    `json:"regions,omitempty"`
	Cages   []satCage `json:"cages,omitempty"`
	Marks   []satMark `json:"marks"`
}

type satCage struct {
	Sum   int   `json:"sum"`
	Cells []int `json:"cells"`
}

type satMark struct {
	Type  string `json:"type"`
	Cells []int  `json:"cells"`
	Value int    `json:"value"`
}

func (p satPuzzle) has(rules ...string) bool {
	return slices.ContainsFunc(strings.Split(p.Variant, "+"), func(r string) bool { return slices.Contains(rules, r) })
}

// satFigures have the width of the whole, and the row and column at which each grid starts.
var satFigures = map[string]struct {
	width   int
	corners [][2]int
}{
	"samurai":   {21, [][2]int{{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}},
	"twin":      {15, [][2]int{{0, 0}, {6, 6}}},
	"butterfly": {12, [][2]int{{0, 0}, {0, 3}, {3, 0}, {3, 3}}},
	"flower":    {15, [][2]int{{0, 3}, {3, 0}, {3, 3}, {3, 6}, {6, 3}}},
}

func (p satPuzzle) figure() (width int, corners [][2]int) {
	for name, figure := range satFigures {
		if p.has(name) {
			return figure.width, figure.corners
		}
	}
	return p.Size, [][2]int{{0, 0}}
}

// housesAt names the houses of one grid that a cell is in.
func (p satPuzzle) housesAt(row, column int) (names [][3]int) {
	add := func(isIn bool, name [3]int) {
		if isIn {
			names = append(names, name)
		}
	}
	add(true, [3]int{'r', row})
	add(true, [3]int{'c', column})
	add(p.has("x") && row == column, [3]int{'\\'})
	add(p.has("x") && row+column == p.Size-1, [3]int{'/'})
	add(p.has("hyper") && row%4 != 0 && column%4 != 0, [3]int{'w', row / 4, column / 4})
	if p.has("jigsaw") {
		add(true, [3]int{'j', int(p.Regions[row*p.Size+column])})
	} else if !p.has("calcudoku", "futoshiki", "skyscrapers") {
		height := map[int]int{4: 2, 6: 2, 8: 2, 9: 3}[p.Size]
		add(true, [3]int{'b', row / height, column / (p.Size / height)})
	}
	return names
}

func (p satPuzzle) houses() (all [][]int) {
	width, corners := p.figure()
	for _, corner := range corners {
		houses := map[[3]int][]int{}
		for i := range p.Size * p.Size {
			row, column := i/p.Size, i%p.Size
			for _, name := range p.housesAt(row, column) {
				houses[name] = append(houses[name], (corner[0]+row)*width+corner[1]+column)
			}
		}
		all = append(all, slices.SortedFunc(maps.Values(houses), slices.Compare)...)
	}
	return all
}

func (p satPuzzle) cells() []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.houses()...))))
}

// pairsApart lists the pairs of cells whose distance, squared, is so much: 1 for neighbours, 2 for cells that touch
// at a corner, and 5 for a knight's move.
func (p satPuzzle) pairsApart(squared int) (pairs [][]int) {
	width, _ := p.figure()
	cells := p.cells()
	for i, b := range cells {
		for _, a := range cells[:i] {
			down, across := b/width-a/width, b%width-a%width
			if down*down+across*across == squared {
				pairs = append(pairs, []int{a, b})
			}
		}
	}
	return pairs
}

// satRelations are the marks that say something of two digits, in the order of their cells.
var satRelations = map[string]func(a, b, value int) bool{
	"white":    func(a, b, _ int) bool { return a == b+1 || b == a+1 },
	"black":    func(a, b, _ int) bool { return a == b+b || b == a+a },
	"x":        func(a, b, _ int) bool { return a+b == 10 },
	"v":        func(a, b, _ int) bool { return a+b == 5 },
	"less":     func(a, b, _ int) bool { return a < b },
	"thermo":   func(a, b, _ int) bool { return a < b },
	"subtract": func(a, b, value int) bool { return a-b == value || b-a == value },
	"divide":   func(a, b, value int) bool { return a == b*value || b == a*value },
}

// allShown has the rules under which neighbours without one of these marks have none of their relations.
var allShown = []struct {
	rule  string
	types []string
}{{"consecutive", []string{"white"}}, {"kropki", []string{"white", "black"}}, {"xv", []string{"x", "v"}}}

// tally is what a reader of a mark keeps in mind while going along its cells.
type tally struct {
	a, b   int
	broken bool
}

// reading gives a mark's rule as a step from one tally to the next, and a test of the last.
func (m satMark) reading(size int) (next func(t tally, digit int) tally, isGood func(tally) bool) {
	always := func(tally) bool { return true }
	switch m.Type {
	case "odd", "even":
		return func(_ tally, d int) tally { return tally{broken: (d%2 == 0) != (m.Type == "even")} }, always
	case "whisper": // a is the digit before.
		gap := (size + 1) / 2
		return func(t tally, d int) tally { return tally{a: d, broken: t.a > 0 && d-t.a < gap && t.a-d < gap} }, always
	case "renban": // a has a bit for each digit so far.
		isRun := func(t tally) bool { return t.a/(t.a&-t.a) == 1<<len(m.Cells)-1 }
		return func(t tally, d int) tally { return tally{a: t.a | 1<<d, broken: t.a&(1<<d) != 0} }, isRun
	case "arrow": // a is the circle's digit, and b the sum so far.
		return func(t tally, d int) tally {
			if t.a == 0 {
				return tally{a: d}
			}
			return tally{t.a, t.b + d, t.b+d > t.a}
		}, func(t tally) bool { return t.a == t.b }
	case "sandwich": // a counts the crusts so far, and b is the sum after the first.
		return func(t tally, d int) tally {
			if d == 1 || d == size {
				t.a++
			} else if t.a == 1 {
				t.b += d
			}
			return tally{t.a, t.b, t.a > 2 || t.b > m.Value}
		}, func(t tally) bool { return t.a == 2 && t.b == m.Value }
	case "skyline": // a is the highest so far, and b counts those that are seen.
		return func(t tally, d int) tally {
			if d > t.a {
				return tally{a: d, b: t.b + 1}
			}
			return t
		}, func(t tally) bool { return t.b == m.Value }
	case "add":
		isMet := func(t tally) bool { return t.a == m.Value }
		return func(t tally, d int) tally { return tally{a: t.a + d, broken: t.a+d > m.Value} }, isMet
	case "multiply":
		isMet := func(t tally) bool { return t.a == m.Value }
		return func(t tally, d int) tally {
			product := max(t.a, 1) * d
			return tally{a: product, broken: m.Value%product != 0}
		}, isMet
	}
	related := satRelations[m.Type] // a is the digit before.
	return func(t tally, d int) tally { return tally{a: d, broken: t.a > 0 && !related(t.a, d, m.Value)} }, always
}

// addMark gives each tally that can arise after each cell a variable, which the digits so far force to be true.
func (f *formula) addMark(m satMark) {
	next, isGood := m.reading(f.size)
	tallies := []tally{{}}
	variables := []int{f.newVariable()}
	f.anyOf(variables[0])
	for i, cell := range m.Cells {
		var nextTallies []tally
		var nextVariables []int
		for k, before := range tallies {
			for digit := 1; digit <= f.size; digit++ {
				after := next(before, digit)
				isLast := i == len(m.Cells)-1
				if after.broken || isLast && !isGood(after) {
					f.anyOf(-variables[k], -holds(cell, digit))
					continue
				}
				if !slices.Contains(nextTallies, after) {
					nextTallies = append(nextTallies, after)
					nextVariables = append(nextVariables, f.newVariable())
				}
				f.anyOf(-variables[k], -holds(cell, digit), nextVariables[slices.Index(nextTallies, after)])
			}
		}
		tallies, variables = nextTallies, nextVariables
	}
}

// addCage gives each combination a variable, which says that the cage holds those digits.
func (f *formula) addCage(cage satCage) {
	f.distinct(cage.Cells)
	var choices []int
	for _, combination := range combinations(cage.Sum, len(cage.Cells), f.size) {
		chosen := f.newVariable()
		choices = append(choices, chosen)
		for _, cell := range cage.Cells {
			f.anyOf(append(placings([]int{cell}, combination), -chosen)...)
		}
	}
	f.anyOf(choices...)
}

// addUnmarked states the rules that hold between cells without a mark.
func (f *formula) addUnmarked(p satPuzzle) {
	var differing [][]int
	if p.has("anti-king") {
		differing = p.pairsApart(2)
	}
	if p.has("anti-knight") {
		differing = append(differing, p.pairsApart(5)...)
	}
	for _, pair := range differing {
		f.distinct(pair)
	}
	for _, pair := range p.pairsApart(1) {
		if p.has("non-consecutive") {
			f.forbid(pair, satRelations["white"])
		}
		for _, shown := range allShown {
			isMarked := slices.ContainsFunc(p.Marks, func(m satMark) bool {
				return slices.Contains(shown.types, m.Type) && slices.Equal(slices.Sorted(slices.Values(m.Cells)), pair)
			})
			for _, markType := range shown.types {
				if p.has(shown.rule) && !isMarked {
					f.forbid(pair, satRelations[markType])
				}
			}
		}
	}
}

// clauses states a puzzle's rules and givens.
func (p satPuzzle) clauses() *formula {
	cells := p.cells()
	f := &formula{size: p.Size, variables: holds(slices.Max(cells), 9)}
	digits := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}[:p.Size]
	for _, cell := range cells {
		f.anyOf(placings([]int{cell}, digits)...)
		if p.Givens != "" && p.Givens[cell] != '.' {
			f.anyOf(holds(cell, int(p.Givens[cell]-'0')))
		}
	}
	// A house has as many cells as digits, so these also leave no cell with two digits.
	for _, house := range p.houses() {
		f.distinct(house)
		for _, digit := range digits {
			f.anyOf(placings(house, []int{digit})...)
		}
	}
	for _, cage := range p.Cages {
		f.addCage(cage)
	}
	for _, mark := range p.Marks {
		f.addMark(mark)
	}
	f.addUnmarked(p)
	return f
}
