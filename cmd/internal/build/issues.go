package build

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
)

// pastIssues is what a lock knows of a paper's dates. They outlast a build, because each date's solution is
// printed by a later date, which may belong to next month's build.
type pastIssues struct {
	settled map[lock.Owner][]*lock.Set // of each edition that this build cannot change, in its order
	seeds   map[string]uint64          // of each other date that keeps its own
	sheets  map[termSheet]lastSheet    // of a term, as the last build had them
}

// on gives the settled sets of a paper's date.
func (past pastIssues) on(day string) []*lock.Set { return past.settled[lock.Owner{Edition: day}] }

func (past pastIssues) sort() {
	for _, sets := range past.settled {
		slices.SortStableFunc(sets, func(a, b *lock.Set) int { return a.Position - b.Position })
	}
}

func dayOf(date time.Time) string { return date.Format(time.DateOnly) }

// dateOf reads a date that the lock holds.
func dateOf(day string) time.Time {
	date, _ := time.Parse(time.DateOnly, day) // A date that is damaged matches no issue.
	return date
}

// isPaper is true of editions that are dates alone.
func (in input) isPaper() bool { return !in.spec.Editions.From.IsZero() && !in.hasRoster() }

// isInRange reports whether a day is between the build's first and last dates.
func (in input) isInRange(day string) bool {
	return dayOf(in.spec.Editions.From) <= day && day <= dayOf(in.spec.Editions.To)
}

// publishPast marks the dates that have passed, or lie before this build's, as published. A date is published as
// it was delivered, so it returns those whose puzzles a trial had changed in the lock alone.
func publishPast(in input, l *lock.Lock) (restored []string) {
	if !in.isPaper() {
		return nil
	}
	firstOpen := dayOf(in.options.Now)
	if !in.isReprint() {
		firstOpen = max(firstOpen, dayOf(in.spec.Editions.From))
	}
	placings := l.Placings()
	for _, day := range slices.Sorted(maps.Keys(placings)) {
		isPublished := l.Sets[placings[day][0].Set].Published
		if len(l.Files) == 0 && len(in.spec.Outputs) > 0 && recordsFiles(in, l) {
			// The lock of an earlier release has no record, so its last build is taken to be the delivered one.
			issue := l.IssueOn(day)
			issue.Delivered = placings[day]
			l.Issues[day] = issue
		}
		delivered := l.Issues[day].Delivered
		switch {
		case in.options.Reopen && in.isInRange(day):
			isPublished = false
		case !isPublished && day < firstOpen:
			isPublished = true
			if delivered != nil && !slices.EqualFunc(delivered, placings[day], lock.Placing.Equal) {
				l.Exchange(placings[day], delivered)
				placings[day] = delivered
				restored = append(restored, day)
			}
		}
		for _, placing := range placings[day] {
			l.Sets[placing.Set].Published = isPublished
		}
	}
	return restored
}

// settleIssues takes the sets of this build's unpublished dates out of their issues, until it prints them again.
// Unless the seed has just changed, each date keeps the seed that it had, which --fresh for other dates leaves alone.
func settleIssues(in input, l *lock.Lock, isSameSeed bool) pastIssues {
	past := pastIssues{settled: map[lock.Owner][]*lock.Set{}, seeds: map[string]uint64{}}
	if !in.isPaper() {
		return past
	}
	for _, set := range l.Sets {
		day := set.Edition
		switch {
		case set.Position == 0 || set.Date != "":
		case set.Published || in.isReprint():
			past.settled[set.Owner] = append(past.settled[set.Owner], set)
		case in.isInRange(day):
			set.Position = 0
			if isSameSeed && !set.File {
				past.seeds[day] = set.Seed
			}
		}
	}
	past.sort()
	return past
}

// seedFor gives the seed of an edition's sets.
func (past pastIssues) seedFor(e *edition, l *lock.Lock) uint64 {
	if seed, isKept := past.seeds[e.key]; isKept {
		return seed
	}
	return l.Seed
}

// settledSets gives an edition's sets as they appeared, or nil if they can still change.
func (past pastIssues) settledSets(s *spec.Spec, e *edition) (sets []*editionSet) {
	for _, stored := range past.settled[e.owner] {
		sets = append(sets, &editionSet{
			listed:  withKeptSymbols(listedFor(s, e, stored), stored),
			stored:  stored,
			settled: true,
			slots:   slices.Clone(stored.Order),
		})
	}
	return sets
}

// listedFor finds a published set in the spec. That may have changed since, so its title and symbols apply only
// while the size is the same.
func listedFor(s *spec.Spec, e *edition, stored *lock.Set) *spec.Set {
	if stored.Position < 1 || stored.Position > len(s.Sets) {
		return &spec.Set{}
	}
	listed := completed(&s.Sets[stored.Position-1], e)
	kind := listed.Request.Kind
	if !stored.File && cmp.Or(kind.Size, generator.DefaultSize(kind.Variant)) != stored.Size {
		return &spec.Set{}
	}
	return listed
}

// didNotAppear reports whether a day outside the build's dates had no issue after all.
func didNotAppear(s *spec.Spec, l *lock.Lock, day string) bool {
	return l.Issues[day].Skipped || slices.Contains(s.Editions.Skip, spec.Skip{Date: dateOf(day)})
}

// datesBetween lists the issues that the spec's calendar has from one date until the day before another.
func datesBetween(s *spec.Spec, from, before time.Time) []time.Time {
	calendar := s.Editions
	calendar.From = from
	calendar.To = before.AddDate(0, 0, -1)
	return calendar.Dates()
}
