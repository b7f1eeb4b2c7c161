package build

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file hides words. A wordoku prints its word's first letter for 1, its second for 2, and so on. So a new one
// has its digits relabelled until a line of its solution counts up from 1, and then it can hide any word.

// datesBefore counts the build's dates that come before an edition's.
func (b setBuilder) datesBefore(e *edition, listed *spec.Set) (count int) {
	if listed.Words == nil {
		return 0
	}
	index, _ := slices.BinarySearchFunc(b.dates, e.Date, time.Time.Compare)
	for _, date := range b.dates[:index] {
		if listed.AppearsOn(date) {
			count++
		}
	}
	return count
}

// giveWords hands out a listed set's words among its levels. The lock records them, since the spec may have others
// by the time that a date is printed again, and since only a set that has words was made to hide them.
func (b setBuilder) giveWords(listed *spec.Set, sets []*editionSet) {
	words := listed.Words
	for _, set := range sets {
		b.noteLowerCaseWord(listed, set.request.Kind)
		isKept := func(entry *lock.Entry) bool { return !entry.Replaced && !b.options.Fresh }
		canHide := set.stored.Words != nil || !slices.ContainsFunc(set.stored.Entries, isKept)
		set.stored.Words = nil
		switch {
		case listed.Words != nil:
			if !canHide {
				replaceAll(set.stored)
			}
			set.stored.Words = words[:len(set.slots)]
			words = words[len(set.slots):]
		case canHide:
			set.stored.Words = listed.HiddenWord()
		case listed.HiddenWord() != nil:
			b.log.Note("the lock's puzzles have the letters of %s, but do not hide it; --fresh makes ones that do",
				listed.Symbols)
		}
	}
}

// noteLowerCaseWord speaks up where a word such as "toys" may have been meant as the name of a set of pictures.
func (b setBuilder) noteLowerCaseWord(listed *spec.Set, kind sudoku.Kind) {
	word := listed.Symbols
	if listed.HiddenWord() == nil || word != strings.ToLower(word) || word == strings.ToUpper(word) {
		return
	}
	letters := []rune(norm.NFC.String(word))
	different := slices.Compact(slices.Sorted(slices.Values(letters)))
	if len(letters) != kind.Size || len(different) != kind.Size || kind.Variant.HasValues() {
		return // It is no single word, or the layout refuses it.
	}
	note := report.New(report.Note, "", report.Place{}, "%q is no set of pictures, so its letters fill the grid; "+
		"see sudokubook list pictures, or write symbols: %s if you mean the letters", word, strings.ToUpper(word))
	if !slices.Contains(b.log.Remarks, note) {
		b.log.Add(note) // Every level of every edition comes here.
	}
}

// wordLines lists the rows and the columns, after the diagonal if that has every digit.
func wordLines(p sudoku.Graded) (lines [][]int) {
	var diagonal []int
	digits := map[uint8]bool{}
	for i := range p.Shape.Kind().Size {
		cell := i * (p.Shape.Width() + 1)
		diagonal = append(diagonal, cell)
		digits[p.Solution[cell]] = true
	}
	if len(digits) == len(diagonal) && !digits[0] {
		lines = append(lines, diagonal)
	}
	for _, house := range p.Shape.Houses() {
		if house.Kind == sudoku.Row || house.Kind == sudoku.Column {
			lines = append(lines, house.Cells)
		}
	}
	return lines
}

func (s slot) hidesWord() bool { return s.set.stored.Words != nil }

// hideWords relabels the wordokus among some new puzzles, which fill these slots.
func hideWords(ctx context.Context, l *lock.Lock, slots []slot, made []*lock.Entry, history *generator.History) error {
	// A small grid has so few puzzles that new digits can turn one into another.
	isTaken := map[string]bool{}
	for _, stored := range append(slices.Clone(l.Sets), &lock.Set{Entries: made}) {
		for _, entry := range stored.Entries {
			isTaken[exactly(entry.Puzzle)] = true
		}
	}
	for i, entry := range made {
		words := slots[i].set.stored.Words
		if words == nil || entry.Shape.Kind().Variant.HasValues() || ctx.Err() != nil {
			continue
		}
		own := exactly(entry.Puzzle)
		isFree := func(other sudoku.Puzzle) bool {
			isExcluded := other.Shape.Kind().Size <= 4 && history.Bars(other)
			return exactly(other) == own || !isTaken[exactly(other)] && !isExcluded
		}
		lines := bestLinesFirst(entry.Graded, l.Seed, isWrittenFromTheRight(words[0]))
		entry.Graded = withWordLine(entry.Graded, lines, isFree)
		isTaken[exactly(entry.Puzzle)] = true
	}
	return ctx.Err()
}

func isWrittenFromTheRight(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return unicode.In(r, unicode.Arabic, unicode.Hebrew) })
}

// bestLinesFirst prefers lines whose few givens do not give the word away, and the diagonal, which is rare.
func bestLinesFirst(p sudoku.Graded, seed uint64, onlyDown bool) [][]int {
	width := p.Shape.Width()
	lines := slices.DeleteFunc(wordLines(p), func(line []int) bool { return onlyDown && line[1]-line[0] != width })
	// Lines that are equally good come in an order that follows from the seed and the puzzle.
	lot := func(line []int) []byte {
		sum := sha256.Sum256(fmt.Append(nil, seed, p.Givens, line))
		return sum[:]
	}
	slices.SortFunc(lines, func(a, b []int) int { return bytes.Compare(lot(a), lot(b)) })
	cost := func(line []int) (givens int) {
		for _, cell := range line {
			givens += min(int(p.Givens[cell]), 1)
		}
		if line[1]-line[0] == width+1 && 2*givens <= len(line) {
			return -1
		}
		return givens
	}
	slices.SortStableFunc(lines, func(a, b []int) int { return cost(a) - cost(b) })
	return lines
}

// withWordLine relabels a puzzle for one of the lines, and grades it again, since the grader tries digits in order.
// It takes the first line that leaves the grade as it was, or else the one that changes it least.
// The level never changes: where every line would change it, the puzzle stays as it is.
func withWordLine(p sudoku.Graded, lines [][]int, isFree func(sudoku.Puzzle) bool) sudoku.Graded {
	const otherTechniques = 1000 // counts as so much effort
	var choices []sudoku.Graded
	change := func(other sudoku.Graded) int {
		effort := max(other.Effort-p.Effort, p.Effort-other.Effort)
		if other.Rating != p.Rating || !slices.Equal(other.Techniques, p.Techniques) {
			return effort + otherTechniques
		}
		return effort
	}
	for _, line := range lines {
		puzzle := relabelled(p, line)
		if !isFree(puzzle) {
			continue
		}
		graded, err := solver.Grade(puzzle)
		if err != nil || graded.Level != p.Level {
			continue
		}
		if change(graded) == 0 {
			return graded
		}
		choices = append(choices, graded)
	}
	if choices == nil {
		return p
	}
	return slices.MinFunc(choices, func(a, b sudoku.Graded) int { return cmp.Compare(change(a), change(b)) })
}

// relabelled has its digits swapped so that its solution counts up along the line.
func relabelled(p sudoku.Graded, line []int) sudoku.Puzzle {
	labels := make([]uint8, len(line)+1)
	for i, cell := range line {
		labels[p.Solution[cell]] = uint8(i + 1)
	}
	puzzle := p.Puzzle
	puzzle.Givens = slices.Clone(p.Givens)
	for cell, digit := range puzzle.Givens {
		puzzle.Givens[cell] = labels[digit]
	}
	return puzzle
}
