package spec

import (
	"maps"
	"slices"
	"time"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file holds the keys of a paper's sets against its dates.

var (
	// dateKeys are the keys of editions that need a range of dates.
	dateKeys = []string{"from", "to", "skip", "every", "first_number"}

	// panelKeys are the keys of a set that hold its solution back. Only a panel can: other designs print their own.
	panelKeys = []string{"prize", "solution_after"}
)

func (c checker) checkIssueKeys(set *Set) {
	for _, name := range append([]string{"days"}, panelKeys...) {
		key := set.Key + "." + name
		switch {
		case !c.Gives(key):
		case !c.Gives("editions.from"):
			c.log.Refuse(key, "%s needs dates; add editions: {from: …, to: …}", name)
		case name != "days" && c.Book.Design != book.Panel:
			c.log.Refuse(key, "%s needs a later issue to carry the solution; add template: newspaper", name)
		}
	}
	key := set.Key + ".days"
	if !c.Gives(key) || c.log.Failed() {
		return
	}
	if len(set.Days) == 0 {
		c.log.Warn(key, "days is empty, so the set is in every issue; name some, as in days: [sat], or remove it")
		return
	}
	// A range may take in a day without an issue, so only a set that misses all its weekdays earns a warning.
	if !slices.ContainsFunc(set.Days, c.mayHaveIssue) {
		c.log.Warn(key, "no issue appears on these days, so the set is never printed; check days and editions")
	}
}

// mayHaveIssue is true of a day that has an issue in this range of dates, or could in another.
func (c checker) mayHaveIssue(day Day) bool {
	e := c.Editions
	if day.Date.IsZero() {
		return !slices.Contains(e.Skip, day) && (e.Every != book.Weekly || day.Weekday == e.From.Weekday())
	}
	return day.Date.Before(e.From) || day.Date.After(e.To) || slices.Contains(c.dates, day.Date)
}

// checkSkippedDates warns of a date that falls between two issues, such as the Monday of a week's holiday.
func (c checker) checkSkippedDates() {
	unskipped := c.Editions
	unskipped.Skip = nil
	dates := unskipped.Dates()
	for _, day := range c.Editions.Skip {
		next, isIssue := slices.BinarySearchFunc(dates, day.Date, time.Time.Compare)
		if !isIssue && next > 0 && next < len(dates) {
			c.log.Warn("editions.skip", "%s is not one of the dates, so skipping it changes nothing; skip %s or %s",
				day.Date.Format(time.DateOnly), dates[next-1].Format(time.DateOnly), dates[next].Format(time.DateOnly))
		}
	}
}

// checkEmptyIssues refuses the first date on which no set appears.
func (c checker) checkEmptyIssues() {
	if c.log.Failed() {
		return
	}
	for _, date := range c.dates {
		if !slices.ContainsFunc(c.Sets, func(set Set) bool { return set.AppearsOn(date) }) {
			c.log.Refuse(c.Sets[0].Key+".days", "no set appears on %s, %s; add %s to a set's days, or to editions.skip",
				date.Weekday(), date.Format(time.DateOnly), weekdayNames[date.Weekday()])
			return
		}
	}
}

func (c checker) checkDayLevels(set *Set) {
	key := set.Key + ".difficulty"
	if !c.Gives("editions.from") {
		c.log.Refuse(key, "a difficulty for each weekday needs dates; add editions: {from: …, to: …}")
	}
	if c.wasRefused(set.Key + ".days") {
		return
	}
	lacking := map[time.Weekday]bool{}
	checked := map[sudoku.Level]bool{}
	for _, date := range c.dates {
		day := date.Weekday()
		request := set.Request
		request.Level = set.LevelOn(date)
		switch {
		case !set.AppearsOn(date):
		case request.Level == 0 && !lacking[day]:
			lacking[day] = true
			c.log.Refuse(key, "%s has no difficulty, and %s is one; add %s: easy, or put %[3]s in editions.skip",
				day, date.Format(time.DateOnly), weekdayNames[day])
		case c.Editions.IsTerm() && request.Kind.Size == 0:
			// The roster may fill in the size.
		case request.Level != 0 && !checked[request.Level]:
			checked[request.Level] = true
			c.checkRequest(set, request)
		}
	}
	byDate := func(a, b Day) int { return a.Date.Compare(b.Date) }
	for _, day := range slices.SortedFunc(maps.Keys(set.Weekdays), byDate) {
		if !day.Date.IsZero() && (!c.mayHaveIssue(day) || !set.AppearsOn(day.Date)) {
			c.log.Warn(key, "the set is in no issue on %s, so that difficulty has no effect; check the date", day)
		}
	}
}
