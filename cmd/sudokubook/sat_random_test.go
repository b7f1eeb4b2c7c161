package main

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// mixedRules have the types of the marks that may be strewn anywhere.
var mixedRules = [][]string{
	{"odd-even", "odd", "even"}, {"anti-knight"}, {"anti-king"}, {"non-consecutive"}, {"consecutive"}, {"kropki"},
	{"xv"}, {"greater-than", "less"}, {"thermo", "thermo"}, {"arrow", "arrow"}, {"sandwich", "sandwich"},
	{"whisper", "whisper"}, {"renban", "renban"}, {"calcudoku", "add", "subtract", "multiply", "divide"},
	{"futoshiki", "less"}, {"skyscrapers", "skyline"}, {"killer"}, {"x"},
}

const mixedPuzzles = 126

func TestTheCounterAgreesWithASATSolver(t *testing.T) {
	t.Parallel()
	need(t, "cadical")
	var verdicts [3]int
	for seed := range uint64(mixedPuzzles) {
		p := mixedPuzzle(t, seed)
		want := len(p.solutions(t, 2))
		verdicts[want]++
		text, _ := json.Marshal(p)
		for entry, err := range puzzlefile.Read(text) {
			if err != nil {
				t.Fatalf("%v: %s", err, text)
			}
			if got, err := solver.Count(entry.Puzzle); got != want || err != nil {
				t.Errorf("the counter gives %d and %v, and CaDiCaL %d: %s", got, err, want, text)
			}
		}
	}
	if slices.Min(verdicts[:]) < mixedPuzzles/8 {
		t.Errorf("so many puzzles had no solution, one and more: %v; want some of each", verdicts)
	}
}

// strewer puts marks on a solved grid, with no care for their looks.
type strewer struct {
	*rand.Rand
	satPuzzle
	solution string
}

// mixedPuzzle has up to three rules. Its marks fit one grid, but every third puzzle is then spoilt in one place.
func mixedPuzzle(t *testing.T, seed uint64) satPuzzle {
	s := strewer{Rand: rand.New(rand.NewPCG(seed, 17))}
	s.Size = []int{4, 6, 6, 9}[s.IntN(4)]
	rules := [][]string{mixedRules[seed%uint64(len(mixedRules))]}
	for range s.IntN(3) {
		rules = append(rules, mixedRules[s.IntN(len(mixedRules))])
	}
	var names, types []string
	for _, rule := range rules {
		names = append(names, rule[0])
		types = append(types, rule[1:]...)
	}
	s.Variant = strings.Join(names, "+")
	s.Marks = []satMark{}
	s.solution = s.anyGrid(t)
	if s.solution == "" {
		s.Givens = strings.Repeat(".", s.Size*s.Size)
		return s.satPuzzle
	}
	s.showAll()
	for _, markType := range types {
		s.strew(markType)
	}
	if s.has("killer") {
		s.cagePart()
	}
	givens := []byte(s.solution)
	given := s.Float64() * 0.4
	for cell := range givens {
		if s.Float64() > given+float64(s.Size/9)*0.15 {
			givens[cell] = '.'
		}
	}
	if s.IntN(3) == 0 {
		s.spoil(givens)
	}
	s.Givens = string(givens)
	return s.satPuzzle
}

// anyGrid obeys the rules that need no marks, if a grid with two random givens can.
func (s *strewer) anyGrid(t *testing.T) string {
	bare := s.satPuzzle
	for _, shown := range allShown {
		isShown := func(rule string) bool { return rule == shown.rule }
		bare.Variant = strings.Join(slices.DeleteFunc(strings.Split(bare.Variant, "+"), isShown), "+")
	}
	givens := []byte(strings.Repeat(".", s.Size*s.Size))
	for _, digit := range s.Perm(s.Size)[:2] {
		givens[s.IntN(len(givens))] = byte('1' + digit)
	}
	bare.Givens = string(givens)
	return strings.Join(bare.solutions(t, 1), "")
}

func (s *strewer) fits(m satMark) bool {
	next, isGood := m.reading(s.Size)
	var t tally
	for _, cell := range m.Cells {
		t = next(t, int(s.solution[cell]-'0'))
		if t.broken {
			return false
		}
	}
	return isGood(t)
}

// showAll adds the marks that a rule wants all shown.
func (s *strewer) showAll() {
	for _, shown := range allShown {
		for _, pair := range s.pairsApart(1) {
			for _, i := range s.Perm(len(shown.types)) {
				if mark := (satMark{Type: shown.types[i], Cells: pair}); s.has(shown.rule) && s.fits(mark) {
					s.Marks = append(s.Marks, mark)
					break
				}
			}
		}
	}
}

// strew tries random marks of a type, and keeps a few that fit. Lines cross, jump and share their cells.
func (s *strewer) strew(markType string) {
	wanted := len(s.Marks) + 1 + s.IntN(s.Size)
	for tries := 0; tries < 5000 && len(s.Marks) < wanted; tries++ {
		mark := s.randomMark(markType)
		if s.fits(mark) && !slices.ContainsFunc(s.Marks, mark.displaces) {
			s.Marks = append(s.Marks, mark)
		}
	}
}

// displaces reports whether two marks could not both be drawn.
func (m satMark) displaces(other satMark) bool {
	areBoth := func(types ...string) bool {
		return slices.Contains(types, m.Type) && slices.Contains(types, other.Type)
	}
	if areBoth("sandwich", "skyline") {
		return slices.Equal(m.Cells, other.Cells)
	}
	isShared := func(cell int) bool { return slices.Contains(other.Cells, cell) }
	return areBoth("add", "subtract", "multiply", "divide") && slices.ContainsFunc(m.Cells, isShared)
}

func (s *strewer) randomMark(markType string) satMark {
	m := satMark{Type: markType, Cells: s.Perm(s.Size * s.Size)[:2+s.IntN(min(s.Size-1, 4))]}
	switch markType {
	case "less":
		cell := s.IntN(s.Size-1)*s.Size + s.IntN(s.Size-1)
		m.Cells = []int{cell, cell + []int{1, s.Size}[s.IntN(2)]}
	case "whisper":
		m.Cells = append(m.Cells, m.Cells[:s.IntN(2)]...) // It may be a loop.
	case "sandwich", "skyline":
		line, isRow := s.IntN(s.Size), s.IntN(2) == 0
		m.Cells = nil
		for i := range s.Size {
			m.Cells = append(m.Cells, map[bool]int{true: line*s.Size + i, false: i*s.Size + line}[isRow])
		}
		m.Value = s.IntN(4 * s.Size)
	case "subtract", "divide":
		m.Cells = m.Cells[:2]
		m.Value = 1 + s.IntN(s.Size)
	case "add", "multiply":
		m.Cells = m.Cells[1:]
		m.Value = 1 + s.IntN(s.Size*s.Size*2)
	}
	if s.IntN(2) == 0 {
		slices.Reverse(m.Cells)
	}
	return m
}

// cagePart cages some of the cells, which need not touch.
func (s *strewer) cagePart() {
	for cells := range slices.Chunk(s.Perm(s.Size * s.Size)[:s.Size*s.Size/2], 2+s.IntN(3)) {
		var cage satCage
		seen := map[byte]bool{}
		for _, cell := range cells {
			if digit := s.solution[cell]; !seen[digit] {
				seen[digit] = true
				cage.Cells = append(cage.Cells, cell)
				cage.Sum += int(digit - '0')
			}
		}
		s.Cages = append(s.Cages, cage)
	}
}

// spoil turns a mark round or takes it away, or else gives a digit at random.
func (s *strewer) spoil(givens []byte) {
	at := s.IntN(len(s.Marks) + 1)
	switch {
	case at == len(s.Marks):
	case slices.Contains([]string{"less", "thermo", "arrow"}, s.Marks[at].Type):
		slices.Reverse(s.Marks[at].Cells)
		return
	case satRelations[s.Marks[at].Type] != nil:
		s.Marks = slices.Delete(s.Marks, at, at+1)
		return
	}
	givens[s.IntN(len(givens))] = byte('1' + s.IntN(s.Size))
}
