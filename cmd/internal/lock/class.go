package lock

import "slices"

// This file has what a class's lock knows of its pupils.

// Owner is whom a set was made for: a paper's date, a numbered copy, a pupil, or a group that shares a sheet.
type Owner struct {
	Edition string `json:"edition,omitempty"`
	Shared  bool   `json:"shared,omitempty"` // Edition is a group's name.
	Date    string `json:"date,omitempty"`   // of a sheet in a term
}

// OwnSymbols stands for a list of the user's own, which the lock does not hold.
const OwnSymbols = "own"

// Holders lists the pupils who get the set.
func (s *Set) Holders() []string {
	if s.Shared {
		return s.Pupils
	}
	return []string{s.Edition}
}

// Pupils lists those who got a sheet in the last build, in its order, and says who has ever got one.
func (l *Lock) Pupils() (last []string, isKnown map[string]bool) {
	isKnown = map[string]bool{}
	firstNumber := map[string]int{}
	for _, set := range l.Sets {
		for _, pupil := range set.Holders() {
			isKnown[pupil] = true
			for _, entry := range set.Entries {
				if entry.Number > 0 && firstNumber[pupil] == 0 {
					firstNumber[pupil] = entry.Number
					last = append(last, pupil)
				}
			}
		}
	}
	slices.SortStableFunc(last, func(a, b string) int { return firstNumber[a] - firstNumber[b] })
	return last, isKnown
}

// RenameGroup gives the sheets that a group shares to one that the lock does not know yet.
func (l *Lock) RenameGroup(oldName, newName string) {
	for _, set := range l.Sets {
		if set.Shared && set.Edition == oldName {
			delete(l.byKey, set.Key)
			set.Edition = newName
			l.byKey[set.Key] = set
		}
	}
}

// Rename gives pupils new names, all at once. No new name may be that of another pupil who keeps it.
func (l *Lock) Rename(newNames map[string]string) {
	renamed := func(name string) string {
		if newName, found := newNames[name]; found {
			return newName
		}
		return name
	}
	clear(l.byKey)
	for _, set := range l.Sets {
		if !set.Shared {
			set.Edition = renamed(set.Edition)
		}
		for i, pupil := range set.Pupils {
			set.Pupils[i] = renamed(pupil)
		}
		l.byKey[set.Key] = set
	}
}
