package build

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
)

// shown lists the numbers of all puzzles that the file shows, as a puzzle or as a solution, in rising order.
func (t *target) shown() (numbers []int) {
	if t.number > 0 {
		return []int{t.number}
	}
	for _, e := range t.editions {
		numbers = append(numbers, numbersIn(e.Sections)...)
		for _, issue := range e.due() {
			numbers = append(numbers, numbersIn(issue.Sections)...)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// due lists the earlier issues whose solutions an issue carries, the latest first, with just those puzzles.
func (e *edition) due() (issues []book.Issue) {
	if e.Previous != nil {
		issues = append(issues, *e.Previous)
	}
	return append(issues, e.Overdue...)
}

func numbersIn(sections []book.Section) (numbers []int) {
	for _, section := range sections {
		for i := range section.Levels {
			numbers = append(numbers, section.First+i)
		}
	}
	return numbers
}
