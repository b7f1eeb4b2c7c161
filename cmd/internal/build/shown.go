package build

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/layout/book"
)

// This file says which puzzles and solutions a file shows.

// item is one puzzle in a file of data or of bare grids.
type item struct {
	number  int // in the build
	section *book.Section
	edition string    // the key of the edition in which it is a puzzle
	name    string    // of that edition's pupil
	date    time.Time // of that edition
	issue   int       // that edition's running number, or 0
	termDay string    // its date, if it is a sheet of a term
}

// label names the item's edition for a reader.
func (i item) label() string { return strings.TrimSpace(i.termDay + " " + cmp.Or(i.name, i.edition)) }

// itemsIn lists the puzzles of some sections, each as a copy of an item that describes their edition.
func itemsIn(sections []book.Section, each item) (items []item) {
	for i := range sections {
		each.section = &sections[i]
		for index := range each.section.Levels {
			each.number = each.section.First + index
			items = append(items, each)
		}
	}
	return items
}

// ownItems lists the editions' own puzzles.
func ownItems(editions ...*edition) (items []item) {
	for _, e := range editions {
		each := item{edition: e.key, name: e.Name, date: e.Date, issue: e.IssueNumber, termDay: e.owner.Date}
		if e.owner.Shared {
			each.edition, each.name = e.owner.Edition, e.Group
		}
		items = append(items, itemsIn(e.Sections, each)...)
	}
	return items
}

// dueItems lists the earlier puzzles whose solutions some issues carry: for each, those of the issue before it, and
// then those that were held back.
func dueItems(editions ...*edition) (items []item) {
	for _, e := range editions {
		issues := e.Overdue
		if e.Previous != nil {
			issues = slices.Concat([]book.Issue{*e.Previous}, issues)
		}
		isHeldBack := func(i item) bool { return i.section.SolutionOn.After(e.Date) }
		for _, issue := range issues {
			each := item{edition: issue.Date.Format(time.DateOnly), date: issue.Date, issue: issue.Number}
			items = append(items, slices.DeleteFunc(itemsIn(issue.Sections, each), isHeldBack)...)
		}
	}
	return items
}

// secretIn tells the prize puzzles whose solutions none of these issues carries.
func secretIn(editions []*edition) func(item) bool {
	isDue := map[int]bool{}
	for _, due := range dueItems(editions...) {
		isDue[due.number] = true
	}
	return func(i item) bool { return i.section.Prize > 0 && !isDue[i.number] }
}

// bareItems lists what a target of bare grids or solutions draws, a page for each.
func (t *target) bareItems() []item {
	switch {
	case !slices.Contains(t.output.Only, book.BareSolution):
		return ownItems(t.editions...)
	case t.output.ofPaper && t.output.perDate():
		return dueItems(t.editions...)
	default:
		return slices.DeleteFunc(ownItems(t.editions...), secretIn(t.editions))
	}
}

// bareEditions describes some items for the layout, which draws every puzzle of the sections that it is given.
func bareEditions(items []item) (editions []book.Edition) {
	for i, each := range items {
		if i == 0 || each.edition != items[i-1].edition {
			editions = append(editions, book.Edition{Number: len(editions) + 1, Date: each.date})
		}
		if each.number == each.section.First {
			last := &editions[len(editions)-1]
			section := *each.section
			section.SolutionOn = time.Time{} // Whatever is listed here is to be drawn.
			last.Sections = append(last.Sections, section)
		}
	}
	return editions
}

// shown lists the numbers of all puzzles that the file shows, as a puzzle or as a solution, in rising order.
func (t *target) shown() (numbers []int) {
	items := t.items
	switch {
	case t.output.isFeed():
		items = slices.Concat(items, dueItems(t.editions...))
	case items != nil:
	case t.pages != nil && t.output.splitsPages():
		numbers = slices.Clone(t.pages.PuzzlesOn(t.page))
	default:
		items = slices.Concat(ownItems(t.editions...), dueItems(t.editions...))
	}
	for _, each := range items {
		numbers = append(numbers, each.number)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}
