package content

import (
	"fmt"

	"github.com/sudokubook/sudokubook/layout/book"
)

// IsPupils reports whether an edition is a pupil's. One whose name cannot be printed still has a row.
func IsPupils(e *book.Edition) bool { return e.Name != "" || e.Row > 0 }

// Sharing is one edition, or those of all the pupils who have the same puzzles on one date.
type Sharing []*book.Edition

// Sharings puts together the pupils who share a sheet, in the place of the first of them.
func Sharings(editions []book.Edition) (all []Sharing) {
	places := map[string]int{}
	for i := range editions {
		edition := &editions[i]
		sheet := fmt.Sprint(edition.Date)
		for _, section := range edition.Sections {
			sheet += fmt.Sprintf(" %d+%d", section.First, len(section.Levels))
		}
		if place, known := places[sheet]; known && IsPupils(edition) {
			all[place] = append(all[place], edition)
			continue
		}
		places[sheet] = len(all)
		all = append(all, Sharing{edition})
	}
	return all
}

// Group is the group that all the pupils belong to. It is empty if there is none.
func (s Sharing) Group() string {
	for _, edition := range s {
		if edition.Group != s[0].Group {
			return ""
		}
	}
	return s[0].Group
}
