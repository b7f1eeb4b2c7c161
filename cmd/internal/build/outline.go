package build

import (
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/roster"
	"github.com/sudokubook/sudokubook/layout/book"
)

// This file describes a plan for a screen, which shows more of it than a terminal does.

// File is one file of a build.
type File struct {
	Path   string
	Output int             // the index of its output in the [Summary]
	Only   []book.PartName // as its output has it
	Pages  int             // 0 if it has none
	Paper  book.Size       // with any bleed

	HasFacingPages bool // Its first page stands alone, and the others are read in pairs.
	IsRightToLeft  bool
}

// Files lists what the build writes, apart from the lock.
func (v *Preview) Files() (files []File) {
	output := -1
	for i, t := range v.targets {
		if i == 0 || t.output != v.targets[i-1].output {
			output++
		}
		file := File{Path: t.path, Output: output, Only: t.output.Only, Pages: t.pageCount()}
		if t.pages != nil {
			isBook := v.Design() != book.Panel && v.Design() != book.Sheet
			file.Paper = t.pages.Paper()
			file.HasFacingPages = isBook && file.Pages > 1 && t.output.Fold == book.Size{} && !t.output.isBare()
			file.IsRightToLeft = t.pages.IsRightToLeft()
		}
		files = append(files, file)
	}
	return files
}

// Design is the family of the build's pages.
func (v *Preview) Design() book.Design { return v.spec.Book.Design }

// Day is a date on which a paper appears, or on which a term has sheets.
type Day struct {
	Date        time.Time
	Number      int  // a paper's running number, or 0
	IsInBuild   bool // If not, only the lock knows it.
	IsBuilt     bool // The lock has its puzzles.
	IsPublished bool // Its puzzles can no longer change.

	Path string // of the first file with pages that holds it, if it is in the build
	Page int    // on which it starts there, from 0
}

// Calendar lists the build's dates, and a paper's other dates that the lock knows, in order.
func (v *Preview) Calendar() (days []Day) {
	index := map[time.Time]int{}
	for _, e := range v.list.editions {
		if _, isListed := index[e.Date]; e.Date.IsZero() || isListed {
			continue
		}
		index[e.Date] = len(days)
		stored := e.sets[0].stored
		isBuilt := !slices.Contains(e.sets[0].slots, empty)
		days = append(days, Day{
			Date: e.Date, Number: e.IssueNumber, IsInBuild: true, IsBuilt: isBuilt,
			IsPublished: stored.Published || isBuilt && v.in.isHandedOut(stored.Date),
		})
	}
	for _, t := range slices.Backward(v.targets) {
		for i, e := range slices.Backward(t.editions) {
			if at, isListed := index[e.Date]; isListed && t.pages != nil && t.page == 0 {
				days[at].Path = t.path
				days[at].Page = i * t.pageCount() / len(t.editions)
			}
		}
	}
	for day, placings := range v.lock.Placings() {
		if _, isListed := index[dateOf(day)]; !isListed && !didNotAppear(v.spec, v.lock, day) {
			isPublished := v.lock.Sets[placings[0].Set].Published
			number := v.lock.Issues[day].Number
			days = append(days, Day{Date: dateOf(day), Number: number, IsBuilt: true, IsPublished: isPublished})
		}
	}
	slices.SortFunc(days, func(a, b Day) int { return a.Date.Compare(b.Date) })
	return days
}

// CanReplace reports whether --replace takes a puzzle: one of this build that is neither the user's own nor published.
func (v *Preview) CanReplace(number int) bool {
	for _, set := range setsOf(v.list.editions...) {
		if set.hasAny([]int{number}) {
			return !set.settled
		}
	}
	return false
}

// CanUndo reports whether --undo has something to take back.
func (v *Preview) CanUndo() bool { return v.found.Undo != nil }

// Inputs lists the files that the plan was made from, the spec first. Some may be missing, as the lock is at first.
func (v *Preview) Inputs() []string { return v.inputs }

// Inputs is like [Preview.Inputs] for a spec that cannot be planned. It lacks the pictures that Markdown texts name.
func (s *Source) Inputs() []string {
	return slices.Concat(s.spec.Inputs, []string{LockPathOf(s.spec.Path)})
}

// Roster reads the spec's class list, whatever else is wrong with the spec.
func (s *Source) Roster() roster.List {
	list, _ := roster.Read(s.files, s.spec, s.spec.Editions.GroupNames()) // Plan tells of its errors.
	return list
}
