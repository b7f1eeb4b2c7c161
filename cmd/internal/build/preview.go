package build

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Preview shows a plan's pages while its puzzles are made in the background. It touches neither lock nor store, and
// each puzzle that it shows stands where [Plan.Fill] would put it. Its methods may be called from any goroutine.
type Preview struct {
	*Plan
	workers Workers
	making  *making
	stop    sync.Once

	allEntries atomic.Pointer[newEntries]
}

// Preview starts to make the plan's puzzles. It takes over what it can from an earlier preview, which may be nil,
// so a change of title or theme makes none. Each preview must be stopped.
func (p *Plan) Preview(workers Workers, earlier *Preview) *Preview {
	var before *making
	if earlier != nil {
		before = earlier.making
	}
	return &Preview{Plan: p, workers: workers, making: p.startMaking(workers, before)}
}

// Stop ends the making of puzzles, unless another preview needs the same ones.
func (v *Preview) Stop() { v.stop.Do(v.making.leave) }

// Progress counts the new puzzles that are made, and all that are needed.
func (v *Preview) Progress() (made, needed int) {
	puzzles, _, _ := v.making.state()
	return len(puzzles), len(v.missing)
}

// Fill is [Plan.Fill] with the puzzles of the preview.
func (v *Preview) Fill(ctx context.Context, workers Workers) (*Filled, error) {
	made, err := v.making.await(ctx, len(v.missing))
	if err != nil {
		return nil, err
	}
	return v.fillWith(ctx, workers, made)
}

// Page is a page of a preview.
type Page struct {
	layout.Preview
	IsDraft bool // Its puzzles are not made yet, so its grids are empty.
}

// Page draws one page, counted from 0, of one of the plan's [Plan.Paths]. A set is printed in the order of its
// efforts, so a page needs the whole of its sets. Until those are made it gives a draft, or waits if asked to.
func (v *Preview) Page(ctx context.Context, path string, page int, wait bool) (Page, error) {
	t := v.targetAt(path)
	if t == nil || page < 0 || page >= t.pageCount() {
		return Page{}, fmt.Errorf("%s has no page %d", path, page+1)
	}
	return v.draw(ctx, t.pages, page+t.page, wait) // A file of one page shares its layout with the other pages' files.
}

// Climb draws the chart of every puzzle's effort.
func (v *Preview) Climb(ctx context.Context) (Page, error) {
	shown := v.bookOf(distinctSheets(v.list.editions))
	shown.Parts = []book.Part{{Name: book.Climb}}
	pages, err := layout.NewPlanContext(ctx, shown, solver.Steps)
	if err != nil {
		return Page{}, err
	}
	return v.draw(ctx, pages, 0, true)
}

func (v *Preview) draw(ctx context.Context, pages *layout.Plan, page int, wait bool) (Page, error) {
	numbers := pages.PuzzlesOn(page)
	if made, _, err := v.making.state(); !wait && err == nil && len(made) < v.neededFor(numbers) {
		draft, err := pages.Preview(nil, page)
		return Page{draft, true}, err
	}
	puzzles, err := v.puzzles(ctx, numbers)
	if err != nil {
		return Page{}, err
	}
	drawn, err := pages.Preview(puzzles, page)
	return Page{Preview: drawn}, err
}

// WritePlayer writes a page on which to play the puzzle with this number.
func (v *Preview) WritePlayer(ctx context.Context, w io.Writer, number int) error {
	holds := func(e *edition) bool { return e.first <= number && number < e.first+e.count }
	at := slices.IndexFunc(v.list.editions, holds)
	if at < 0 {
		return fmt.Errorf("there is no puzzle %d", number)
	}
	alone := edition{Edition: v.list.editions[at].Edition}
	alone.Previous = nil
	alone.Overdue = nil
	for _, each := range ownItems(v.list.editions[at]) {
		if each.number == number {
			section := *each.section
			section.Levels = section.Levels[number-section.First:][:1]
			if words := section.Words; words != nil {
				section.Words = []string{words[(number-section.First)%len(words)]}
			}
			section.First = number
			alone.Sections = []book.Section{section}
		}
	}
	player, err := layout.NewPlayer(v.bookOf([]*edition{&alone}), solver.Steps)
	if err != nil {
		return err
	}
	puzzles, err := v.puzzles(ctx, []int{number})
	if err != nil {
		return err
	}
	return player.WriteHTMLContext(ctx, w, puzzles)
}

// bookOf is the book with only some editions, for a screen.
func (v *Preview) bookOf(editions []*edition) book.Book {
	shown := v.spec.Book
	shown.Printer = ""
	shown.PageCount = 0
	shown.Parts = []book.Part{{Name: book.Puzzles}, {Name: book.Answers}}
	shown.Levels = levelsOf(v.spec, v.list.editions)
	for _, e := range editions {
		shown.Editions = append(shown.Editions, e.Edition)
	}
	return shown
}

// neededFor counts the new puzzles up to the end of the last set that has one of some numbers, which are sorted.
func (v *Preview) neededFor(numbers []int) int {
	for i, s := range slices.Backward(v.missing) {
		switch {
		case !s.set.hasAny(numbers):
		case slices.ContainsFunc(v.missing, slot.hidesWord):
			return len(v.missing) // A word is hidden so that its puzzle differs from all others.
		default:
			return i + 1
		}
	}
	return 0
}

func (s *editionSet) hasAny(sortedNumbers []int) bool {
	at, _ := slices.BinarySearch(sortedNumbers, s.first)
	return at < len(sortedNumbers) && sortedNumbers[at] < s.first+len(s.slots)
}

// puzzles waits for some puzzles, whose numbers are sorted, and gives them as [Plan.checked] does.
func (v *Preview) puzzles(ctx context.Context, numbers []int) ([]sudoku.Graded, error) {
	entries, err := v.entries(ctx, v.neededFor(numbers))
	if err != nil {
		return nil, err
	}
	var shown []numbered
	for _, set := range v.list.sets() {
		if !set.hasAny(numbers) {
			continue
		}
		stored := *set.stored
		stored.Entries = slices.Clone(stored.Entries)
		for _, puzzle := range set.printInto(&stored, entries[set]) {
			if _, isShown := slices.BinarySearch(numbers, puzzle.number); isShown {
				shown = append(shown, puzzle)
			}
		}
	}
	return v.checked(ctx, v.workers, shown)
}

// entries waits for so many new puzzles. Once all are there it keeps them, since hiding words takes time.
func (v *Preview) entries(ctx context.Context, count int) (newEntries, error) {
	if all := v.allEntries.Load(); all != nil {
		return *all, nil
	}
	made, err := v.making.await(ctx, count)
	if err != nil {
		return nil, err
	}
	entries, err := v.entriesOf(ctx, made[:count])
	if err == nil && count == len(v.missing) {
		v.allEntries.Store(&entries)
	}
	return entries, err
}

func (v *Preview) targetAt(path string) *target {
	for _, t := range v.targets {
		if t.path == path {
			return t
		}
	}
	return nil
}
