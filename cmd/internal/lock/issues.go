package lock

import "slices"

// This file has what a paper's lock remembers beyond its puzzles: its issues, and the files that were written.

// Issue is what is known of one date.
type Issue struct {
	Date     string `json:"date"`
	Number   int    `json:"number,omitempty"`   // the running number
	Restarts bool   `json:"restarts,omitempty"` // The number was stated, and not counted from the issue before.
	Skipped  bool   `json:"skipped,omitempty"`  // No issue appeared.

	// Delivered is the date's sets as the spec's own outputs last showed them.
	Delivered []Placing `json:"delivered,omitempty"`
}

// Placing says which entries of a set are printed, and where in their issue.
type Placing struct {
	Set      int   `json:"set"`
	Position int   `json:"position,omitempty"`
	Order    []int `json:"order"`
}

// File is an output that a build wrote for some dates.
type File struct {
	Path  string `json:"path"` // from the lock's folder
	From  string `json:"from"`
	To    string `json:"to"`
	Shows []Ref  `json:"shows"` // as puzzles or as solutions
	Sum   string `json:"sum"`   // the start of its SHA-256

	Number  int  `json:"number,omitempty"` // of its first issue
	IsTrial bool `json:"trial,omitempty"`  // Only the command line has named it.
}

// Ref names an entry by the index of its set, and its own index in that.
type Ref [2]int

// IssueOn gives what is known of a date, which may be no more than the date.
func (l *Lock) IssueOn(date string) Issue {
	issue := l.Issues[date]
	issue.Date = date
	return issue
}

// SetOf gives the set that holds an entry.
func (l *Lock) SetOf(ref Ref) *Set { return l.Sets[ref[0]] }

// IsInIssue reports whether an entry is among the puzzles of its date.
func (l *Lock) IsInIssue(ref Ref) bool {
	set := l.SetOf(ref)
	return set.Position > 0 && slices.Contains(set.Order, ref[1])
}

// Placings gives the sets that each of a paper's dates has.
func (l *Lock) Placings() map[string][]Placing {
	byDate := map[string][]Placing{}
	for _, set := range l.Sets {
		if set.Position > 0 && set.Date == "" {
			byDate[set.Edition] = append(byDate[set.Edition], set.placing())
		}
	}
	return byDate
}

func (s *Set) placing() Placing { return Placing{s.index, s.Position, slices.Clone(s.Order)} }

// Ref names one of the set's entries.
func (s *Set) Ref(at int) Ref { return Ref{s.index, at} }

// Equal reports whether both print the same.
func (p Placing) Equal(other Placing) bool {
	return p.Set == other.Set && p.Position == other.Position && slices.Equal(p.Order, other.Order)
}

// Refs lists the entries that some placings print.
func Refs(placings []Placing) (refs []Ref) {
	for _, placing := range placings {
		for _, at := range placing.Order {
			refs = append(refs, Ref{placing.Set, at})
		}
	}
	return refs
}

// Exchange takes some sets out of their issue, and puts others in.
func (l *Lock) Exchange(out, in []Placing) {
	for _, placing := range out {
		l.Sets[placing.Set].Position = 0
	}
	for _, placing := range in {
		set := l.Sets[placing.Set]
		set.Position = placing.Position
		set.Order = slices.Clone(placing.Order)
		for _, entry := range set.Printed() {
			entry.Replaced = false
		}
	}
}

// isSound reports whether everything that the issues, files and undo refer to is there.
func (l *Lock) isSound() bool {
	var placings []Placing
	var refs []Ref
	for _, issue := range l.Issues {
		placings = append(placings, issue.Delivered...)
	}
	for _, file := range l.Files {
		refs = append(refs, file.Shows...)
	}
	if l.Undo != nil {
		refs = append(refs, l.Undo.Lost...)
		for _, state := range l.Undo.Sets {
			placings = append(placings, state.Placing)
		}
		for _, issue := range l.Undo.Issues {
			placings = append(placings, issue.Delivered...)
		}
	}
	return !slices.ContainsFunc(placings, l.lacksPlacing) && !slices.ContainsFunc(refs, l.lacksEntry)
}

func (l *Lock) lacksEntry(ref Ref) bool {
	return ref[0] < 0 || ref[0] >= len(l.Sets) || ref[1] < 0 || ref[1] >= len(l.SetOf(ref).Entries)
}

func (l *Lock) lacksPlacing(placing Placing) bool {
	if placing.Set < 0 || placing.Set >= len(l.Sets) {
		return true
	}
	placed := *l.Sets[placing.Set]
	placed.Order = placing.Order
	placed.Position = placing.Position
	placed.Published = false
	return placed.check() != nil
}
