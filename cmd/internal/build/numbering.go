package build

import (
	"maps"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
)

// numberIssues gives each date its running number, and notes in the lock which dates have an issue.
//
// first_number is that of the first date in the build that first sees it. After that, the lock counts on.
func numberIssues(in input, l *lock.Lock, past pastIssues, editions []*edition) {
	next := in.spec.Editions.FirstNumber
	isNumbered := next > 0
	if !isNumbered && !recordsFiles(in, l) {
		return
	}
	isStated := isNumbered && next != l.FirstNumber && !in.isReprint()
	if isStated {
		l.FirstNumber = next
	} else if counted := countToFirstDate(in, l); counted > 0 {
		next = counted
	}
	for i, e := range editions {
		issue := l.IssueOn(e.key)
		issue.Skipped = false
		if isStated {
			issue.Restarts = i == 0
		} else if issue.Number > 0 && (issue.Restarts || past.on(e.key) != nil) {
			next = issue.Number
		}
		if isNumbered {
			issue.Number = next
			e.IssueNumber = next
			next++
		}
		l.Issues[e.key] = issue
	}
	if !in.isReprint() && len(editions) > 0 {
		markSkipped(in, l, editions)
	}
}

// countToFirstDate gives the number of the build's first issue, from the nearest one in the lock, or else 0.
// Dates in between that no build has covered count as the spec's calendar has them.
func countToFirstDate(in input, l *lock.Lock) int {
	from := in.spec.Editions.From
	days := slices.DeleteFunc(slices.Sorted(maps.Keys(l.Issues)), func(day string) bool {
		return l.Issues[day].Number == 0 || day < dayOf(from) && didNotAppear(in.spec, l, day)
	})
	at, _ := slices.BinarySearch(days, dayOf(from))
	if len(days) == 0 {
		return 0
	}
	if at == 0 {
		return l.Issues[days[0]].Number - len(datesBetween(in.spec, from, dateOf(days[0])))
	}
	last := dateOf(days[at-1])
	between := slices.DeleteFunc(datesBetween(in.spec, last, from), func(date time.Time) bool {
		return date.Equal(last) || l.Issues[dayOf(date)].Skipped
	})
	return l.Issues[days[at-1]].Number + len(between) + 1
}

// markSkipped notes the days without an issue that a later build could take for issues, once its spec no longer
// skips them: those that were built before, and those after the last issue.
func markSkipped(in input, l *lock.Lock, editions []*edition) {
	appears := keysOf(editions)
	last := editions[len(editions)-1].Date
	placings := l.Placings()
	var skipped []string
	for date := in.spec.Editions.From; !date.After(in.spec.Editions.To); date = date.AddDate(0, 0, 1) {
		day := dayOf(date)
		_, isKnown := l.Issues[day]
		wasBuilt := isKnown || placings[day] != nil
		if !appears[day] && (wasBuilt || date.After(last)) {
			skipped = append(skipped, day)
		}
	}
	for _, skip := range in.spec.Editions.Skip {
		if day := dayOf(skip.Date); day < dayOf(in.spec.Editions.From) && placings[day] != nil {
			skipped = append(skipped, day)
		}
	}
	for _, day := range skipped {
		issue := l.IssueOn(day)
		issue.Skipped = true
		l.Issues[day] = issue
	}
}
