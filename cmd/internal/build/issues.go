package build

import (
	"cmp"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout/book"
)

// longestGap is the time without an issue beyond which a date has likely been mistyped.
const longestGap = 32 * 24 * time.Hour

// pastIssues is what a lock knows of a paper's dates. They outlast a build, because each date's solution is
// printed by the next date, which may belong to next month's build.
type pastIssues struct {
	published map[string][]*lock.Set   // by date, in the order of the issue
	lastBuilt map[string][]*lock.Entry // what each unpublished date held before this build
}

// settleIssues marks the lock's dates before this build's as published, and takes the sets of the unpublished ones
// out of their issues, until this build prints them again.
func settleIssues(in input, l *lock.Lock) pastIssues {
	past := pastIssues{published: map[string][]*lock.Set{}, lastBuilt: map[string][]*lock.Entry{}}
	if in.spec.Editions.From.IsZero() {
		return past
	}
	from := in.spec.Editions.From.Format(time.DateOnly)
	to := in.spec.Editions.To.Format(time.DateOnly)
	for _, set := range l.Sets {
		date := set.Edition
		if set.Position > 0 && date < from {
			set.Published = true
		} else if in.options.Reopen && date <= to {
			set.Published = false
		}
		if set.Published {
			past.published[date] = append(past.published[date], set)
		} else if set.Position > 0 && date <= to {
			past.lastBuilt[date] = append(past.lastBuilt[date], set.Printed()...)
			set.Position = 0
		}
	}
	for _, sets := range past.published {
		slices.SortStableFunc(sets, func(a, b *lock.Set) int { return a.Position - b.Position })
	}
	return past
}

// publishedSets gives a date's sets as they appeared, or nil if it has not been published.
func (past pastIssues) publishedSets(s *spec.Spec, date string) (sets []*editionSet) {
	for _, stored := range past.published[date] {
		sets = append(sets, &editionSet{
			listed:  listedFor(s, stored),
			stored:  stored,
			settled: true,
			slots:   slices.Clone(stored.Order),
		})
	}
	return sets
}

// listedFor finds a published set in the spec. That may have changed since, so its title and symbols apply only
// while the size is the same.
func listedFor(s *spec.Spec, stored *lock.Set) *spec.Set {
	if stored.Position < 1 || stored.Position > len(s.Sets) {
		return &spec.Set{}
	}
	listed := &s.Sets[stored.Position-1]
	if !stored.File && cmp.Or(listed.Request.Kind.Size, 9) != stored.Size {
		return &spec.Set{}
	}
	return listed
}

// issueBefore returns the last issue before the spec's dates, with its puzzles numbered from first, or nil.
func (past pastIssues) issueBefore(in input, first int) *edition {
	dates := in.spec.Editions
	var last time.Time
	for key := range past.published {
		date, _ := time.Parse(time.DateOnly, key)
		if date.Before(dates.From) && date.After(last) && !slices.Contains(dates.Skip, spec.Skip{Date: date}) {
			last = date
		}
	}
	if last.IsZero() {
		return nil
	}
	issue := &edition{Edition: book.Edition{Date: last}, key: last.Format(time.DateOnly)}
	issue.sets = past.publishedSets(in.spec, issue.key)
	issue.numberFrom(first)
	if dates.From.Sub(last) > longestGap {
		in.log.Warn("editions.from", "the issue before this date is that of %s, over a month earlier; check the date",
			issue.key)
	}
	return issue
}

// linkIssues gives each date the one before it. earlier may be nil.
func linkIssues(earlier *edition, editions []*edition) {
	previous := earlier
	for _, e := range editions {
		if previous != nil && !e.Date.IsZero() {
			e.Previous = &book.Issue{Date: previous.Date, Sections: previous.Sections}
		}
		previous = e
	}
}

// hasChanged reports whether a date loses a puzzle that its last build printed.
func (past pastIssues) hasChanged(e *edition) bool {
	kept := map[*lock.Entry]bool{}
	for _, set := range e.sets {
		for _, at := range set.slots {
			if at != empty {
				kept[set.stored.Entries[at]] = true
			}
		}
	}
	return slices.ContainsFunc(past.lastBuilt[e.key], func(old *lock.Entry) bool { return !kept[old] })
}
