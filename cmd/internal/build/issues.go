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
	settled map[string][]*lock.Set // of each date that this build cannot change, in the order of the issue
	seeds   map[string]uint64      // of each other date that keeps its own
}

func dayOf(date time.Time) string { return date.Format(time.DateOnly) }

// dateOf reads a date that the lock holds.
func dateOf(day string) time.Time {
	date, _ := time.Parse(time.DateOnly, day) // A date that is damaged matches no issue.
	return date
}

func (in input) hasDates() bool { return !in.spec.Editions.From.IsZero() }

// isInRange reports whether a day is between the build's first and last dates.
func (in input) isInRange(day string) bool {
	return dayOf(in.spec.Editions.From) <= day && day <= dayOf(in.spec.Editions.To)
}

// publishPast marks the dates that have passed, or lie before this build's, as published. A date is published as
// it was delivered, so it returns those whose puzzles a trial had changed in the lock alone.
func publishPast(in input, l *lock.Lock) (restored []string) {
	if !in.hasDates() {
		return nil
	}
	firstOpen := dayOf(in.options.Now)
	if in.options.Edition.IsZero() {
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
	past := pastIssues{settled: map[string][]*lock.Set{}, seeds: map[string]uint64{}}
	if !in.hasDates() {
		return past
	}
	for _, set := range l.Sets {
		day := set.Edition
		switch {
		case set.Position == 0:
		case set.Published || !in.options.Edition.IsZero():
			past.settled[day] = append(past.settled[day], set)
		case in.isInRange(day):
			set.Position = 0
			if isSameSeed && !set.File {
				past.seeds[day] = set.Seed
			}
		}
	}
	for _, sets := range past.settled {
		slices.SortStableFunc(sets, func(a, b *lock.Set) int { return a.Position - b.Position })
	}
	return past
}

// seedFor gives the seed of an edition's sets.
func (past pastIssues) seedFor(e *edition, l *lock.Lock) uint64 {
	if seed, isKept := past.seeds[e.key]; isKept {
		return seed
	}
	return l.Seed
}

// settledSets gives a date's sets as they appeared, or nil if they can still change.
func (past pastIssues) settledSets(s *spec.Spec, day string) (sets []*editionSet) {
	for _, stored := range past.settled[day] {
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
