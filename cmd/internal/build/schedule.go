package build

import (
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/layout/book"
)

// This file settles which issue carries which solutions.

// longestGap is the time without an issue beyond which a date has likely been mistyped.
const longestGap = 32 * 24 * time.Hour

// issuesBefore returns the last issues before the spec's dates, as far back as a solution may still be due.
func (past pastIssues) issuesBefore(in input, l *lock.Lock) (issues []*edition) {
	from := in.spec.Editions.From
	var days []string
	for owner := range past.settled {
		if day := owner.Edition; day < dayOf(from) && !didNotAppear(in.spec, l, day) {
			days = append(days, day)
		}
	}
	slices.Sort(days)
	for i, day := range days {
		isDue := func(set *lock.Set) bool { return i+set.Delay() >= len(days) }
		if issues != nil || slices.ContainsFunc(past.on(day), isDue) {
			issue := issueOn(dateOf(day))
			if in.spec.Editions.FirstNumber > 0 {
				issue.IssueNumber = l.Issues[day].Number
			}
			issue.sets = past.settledSets(in.spec, issue)
			issues = append(issues, issue)
		}
	}
	if len(days) > 0 && from.Sub(dateOf(days[len(days)-1])) > longestGap {
		in.log.Warn("editions.from", "the issue before this date is that of %s, over a month earlier; check the date",
			days[len(days)-1])
	}
	return issues
}

// dateSolutions tells each set whose solutions are held back on which date they appear.
func dateSolutions(in input, issues []*edition) {
	var dates []time.Time
	longestDelay := 0
	for _, e := range issues {
		dates = append(dates, e.Date)
		for _, set := range e.sets {
			longestDelay = max(longestDelay, set.stored.Delay())
		}
	}
	if longestDelay <= 1 {
		return
	}
	// No paper appears less than monthly, and a spare year allows for those months that are skipped.
	last := dates[len(dates)-1]
	for _, date := range datesBetween(in.spec, last, last.AddDate(1, longestDelay, 0)) {
		if date.After(last) {
			dates = append(dates, date)
		}
	}
	for i, e := range issues {
		for _, set := range e.sets {
			if delay := set.stored.Delay(); delay > 1 && i+delay < len(dates) {
				set.solutionOn = dates[i+delay]
			}
		}
	}
}

// linkIssues gives each issue the puzzles whose solutions it carries.
func linkIssues(issues []*edition) {
	for i, e := range issues {
		due := map[int][]book.Section{}
		for _, set := range e.sets {
			due[set.stored.Delay()] = append(due[set.stored.Delay()], set.sections()...)
		}
		for delay, sections := range due {
			issue := book.Issue{Date: e.Date, Number: e.IssueNumber, Sections: sections, First: e.first, Count: e.count}
			switch {
			case i+delay >= len(issues):
			case delay == 1:
				issues[i+1].Previous = &issue
			default:
				issues[i+delay].Overdue = append(issues[i+delay].Overdue, issue)
			}
		}
	}
}
