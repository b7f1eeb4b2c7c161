package build

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout/book"
)

// A paper's issues outlast the build: each date's solution is printed by the next, which may be a month's work away.

// longestGap is the time without an issue beyond which a date has likely been mistyped.
const longestGap = 32 * 24 * time.Hour

// issues gives the sets of each published date, after marking those before this build's dates as published.
func (b *build) issues() map[string][]*lock.Set {
	issues := map[string][]*lock.Set{}
	if b.Editions.From.IsZero() {
		return issues
	}
	b.lastBuilt = map[string][]*lock.Entry{}
	from, to := b.Editions.From.Format(time.DateOnly), b.Editions.To.Format(time.DateOnly)
	for _, set := range b.lock.Sets {
		if set.Position > 0 && set.Edition < from {
			set.Published = true
		} else if b.Reopen && set.Edition <= to {
			set.Published = false
		}
		if set.Published {
			issues[set.Edition] = append(issues[set.Edition], set)
		} else if set.Position > 0 && set.Edition <= to {
			b.lastBuilt[set.Edition] = append(b.lastBuilt[set.Edition], set.Printed()...)
			set.Position = 0 // until this build prints it again
		}
	}
	for _, sets := range issues {
		slices.SortFunc(sets, func(a, b *lock.Set) int { return a.Position - b.Position })
	}
	return issues
}

func (b *build) publishedRuns(sets []*lock.Set) (runs []*run) {
	for _, stored := range sets {
		// The spec may have moved on; its titles and symbols apply while they fit.
		set := &spec.Set{}
		if at := stored.Position - 1; at < len(b.Sets) && (stored.File || cmp.Or(b.Sets[at].Request.Kind.Size, 9) == stored.Size) {
			set = &b.Sets[at]
		}
		runs = append(runs, &run{set: set, stored: stored, settled: true, entries: stored.Printed()})
	}
	return runs
}

// linkIssues gives each date the one before it, which for the first comes from the lock.
func (b *build) linkIssues(issues map[string][]*lock.Set) {
	var last time.Time
	for key := range issues {
		date, _ := time.Parse(time.DateOnly, key)
		if date.Before(b.Editions.From) && date.After(last) && !slices.Contains(b.Editions.Skip, spec.Skip{Date: date}) {
			last = date
		}
	}
	if !last.IsZero() {
		b.earlier = &edition{Edition: book.Edition{Date: last}, key: last.Format(time.DateOnly)}
		b.earlier.runs = b.publishedRuns(issues[b.earlier.key])
		if b.earlier.number(b.total + 1); b.Editions.From.Sub(last) > longestGap {
			b.Warn("editions.from", "the issue before this date is that of %s, over a month earlier; check the date", b.earlier.key)
		}
	}
	previous := b.earlier
	for _, e := range b.editions {
		if previous != nil && !e.Date.IsZero() {
			e.Previous = &book.Issue{Date: previous.Date, Sections: previous.Sections}
		}
		previous = e
	}
}

// noteIssues tells the editor what a later panel's solution will depend on.
func (b *build) noteIssues() {
	var changed, published []string
	for _, e := range b.editions {
		var now []*lock.Entry
		for _, r := range e.runs {
			now = append(now, r.entries...)
		}
		if e.runs[0].stored.Published {
			published = append(published, e.key)
		} else if slices.ContainsFunc(b.lastBuilt[e.key], func(old *lock.Entry) bool { return !slices.Contains(now, old) }) {
			changed = append(changed, e.key)
		}
	}
	if changed != nil {
		b.console.Warn(report.Message{Text: fmt.Sprintf("the puzzles of %s have changed, and later panels will carry the new solutions; "+
			"if the old ones have gone to press, undo the change and build these dates again", dateRange(changed))})
	}
	if published != nil {
		b.console.Note(fmt.Sprintf("the puzzles of %s stay as they were published, since an earlier build started from a later date; "+
			"if they have not appeared yet, build with --reopen", dateRange(published)))
	}
	if b.earlier != nil {
		b.console.Note(fmt.Sprintf("the issue before these is that of %s %s; if it did not appear, add its date to editions.skip",
			b.earlier.Date.Weekday(), b.earlier.key))
	}
}

func dateRange(dates []string) string {
	if len(dates) == 1 {
		return dates[0]
	}
	return fmt.Sprintf("%d dates from %s to %s", len(dates), dates[0], dates[len(dates)-1])
}
