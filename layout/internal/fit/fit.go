// Package fit finds how many puzzles fill a book of a given number of pages.
//
// Counts is handed a job whose sections' sizes are shares, and the design that plans its pages. It deals pages
// of puzzles to the sections in a fixed order, each to the section that is furthest behind its share, and stops
// before the first that would make the book too long. So a longer book never has fewer puzzles in any section.
// Check holds a page count to what the design and the printer allow.
package fit

import (
	"context"
	"slices"
	"sort"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Design plans a job's pages.
type Design func(context.Context, page.Job) *page.Document

// section is how one of the book's sections grows.
type section struct {
	share int
	least int // the puzzles that it starts with
	step  int // those that fill one more page, or two where one alone would leave a blank page
}

// search tries the book with other counts.
type search struct {
	job    page.Job
	design Design
}

// Counts gives the number of puzzles for each section. It is good only if the job has found no problem.
func Counts(ctx context.Context, job page.Job, design Design) []int {
	s := search{job, design}
	sections := s.measure(ctx)
	if sections == nil {
		return nil
	}
	wanted := job.Book.PageCount
	pagesAfter := func(steps int) int { return len(s.try(ctx, deal(sections, steps)).Pages) }
	if least := pagesAfter(0); least > wanted {
		job.Found.Refuse("page_count", "with a full page of each set this book has %d pages, not %d; "+
			"write page_count: %[1]d or more, or leave out some parts or sets", least, wanted)
		return nil
	}
	// Each step adds a page at least, so there cannot be more steps than pages.
	steps := sort.Search(wanted, func(steps int) bool { return pagesAfter(steps+1) > wanted })
	return deal(sections, steps)
}

// deal gives the counts after so many steps. It is Sainte-Laguë's method of dealing seats.
func deal(sections []section, steps int) []int {
	counts := make([]int, len(sections))
	for i, s := range sections {
		counts[i] = s.least
	}
	// Claims are compared halfway through the next step, and in whole numbers.
	claim := func(i, rival int) int64 {
		return int64(sections[i].share) * int64(2*counts[rival]+sections[rival].step)
	}
	for range steps {
		next := 0
		for i := range sections {
			if claim(i, next) > claim(next, i) {
				next = i
			}
		}
		counts[next] += sections[next].step
	}
	return counts
}

// measure lays out a few pages of each section, to see how many puzzles they hold. It is nil after a problem.
func (s search) measure(ctx context.Context) (sections []section) {
	b := s.job.Book
	enough := 2 * slices.Max(page.PerPage)
	shares := b.Editions[0].Sections
	doc := s.try(ctx, slices.Repeat([]int{enough}, len(shares)))
	if s.job.Found.Problems != nil || ctx.Err() != nil {
		return nil
	}
	onPage := map[int]int{}
	for _, index := range doc.PuzzlePages {
		onPage[index]++
	}
	for i, listed := range shares {
		first := doc.PuzzlePages[1+i*enough]
		grows := section{share: len(listed.Levels), least: onPage[first], step: onPage[first+1]}
		if doc.StartsOnRight {
			if doc.Pages[first].Number%2 == 1 {
				grows.least += grows.step
			}
			grows.step *= 2
		}
		sections = append(sections, grows)
	}
	return sections
}

// try plans the book with these counts. Of its findings, only problems are kept.
func (s search) try(ctx context.Context, counts []int) *page.Document {
	edition := s.job.Book.Editions[0]
	edition.Sections = slices.Clone(edition.Sections)
	first := 1
	for i, count := range counts {
		resized := &edition.Sections[i]
		resized.First = first
		resized.Levels = stretched(resized.Levels, count)
		first += count
	}
	trial := *s.job.Book
	trial.Editions = []book.Edition{edition}
	job := s.job
	job.Book = &trial
	job.Found = &findings.List{Problems: s.job.Found.Problems}
	doc := s.design(ctx, job)
	s.job.Found.Problems = job.Found.Problems
	return doc
}

// stretched gives so many levels, in the order and the proportions of these.
func stretched(levels []sudoku.Level, count int) []sudoku.Level {
	result := make([]sudoku.Level, count)
	for i := range result {
		result[i] = levels[i*len(levels)/count]
	}
	return result
}
