package spec

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file has a paper's calendar: when issues appear, and which sets and levels each has.

// Day is a date, or else a weekday.
type Day struct {
	Date    time.Time
	Weekday time.Weekday
}

// Skip is a day on which no issue appears.
type Skip = Day

func (d Day) String() string {
	if d.Date.IsZero() {
		return d.Weekday.String()
	}
	return d.Date.Format(time.DateOnly)
}

func parseDay(text string) (d Day, err error) {
	if strings.ContainsAny(text, "0123456789") {
		d.Date, err = ParseDate(text)
	} else {
		d.Weekday, err = parseWeekday(text)
	}
	return d, err
}

// through stands between the ends of a range of weekdays.
const through = `(?: ?[-–] ?| [tT][oO] )`

var weekdayRange = regexp.MustCompile(`^([A-Za-z.]+)` + through + `([A-Za-z.]+)$`)

// parseDays reads a day, or a range of weekdays, which may run over the weekend as in fri-mon.
func parseDays(text string) ([]Day, error) {
	ends := weekdayRange.FindStringSubmatch(text)
	if ends == nil {
		day, err := parseDay(text)
		return []Day{day}, err
	}
	first, err := parseWeekday(ends[1])
	if err != nil {
		return nil, err
	}
	last, err := parseWeekday(ends[2])
	if err != nil {
		return nil, err
	}
	days := []Day{{Weekday: first}}
	for day := first; day != last; {
		day = (day + 1) % 7
		days = append(days, Day{Weekday: day})
	}
	return days, nil
}

// dayList reads weekdays, ranges of them and dates.
func dayList() value[[]Day] {
	weekdays := matching(weekdayPattern() + oneOf("", through+weekdayPattern()))
	ranges := list(parsed(suggest(anyOf(weekdays, aDate()), weekdayNames...), parseDays))
	return value[[]Day]{ranges.schema, func(w *walker, n *yaml.Node, key string, days *[]Day) {
		var read [][]Day
		ranges.read(w, n, key, &read)
		*days = slices.Concat(read...)
	}}
}

func dayLevels() value[Set] {
	properties := schema{}
	for _, name := range weekdayNames {
		properties[name] = level.schema
	}
	return value[Set]{
		schema{
			"type":                 "object",
			"properties":           properties,
			"patternProperties":    schema{"^" + weekdayPattern() + "$": level.schema, datePattern(): level.schema},
			"additionalProperties": false,
			"minProperties":        1,
		},
		func(w *walker, n *yaml.Node, key string, set *Set) {
			set.Weekdays = map[Day]sudoku.Level{}
			for _, e := range w.entries(n, key) {
				day, err := parseDay(e.key.Value)
				if _, twice := set.Weekdays[day]; err == nil && twice {
					err = fmt.Errorf("%s has a difficulty already; keep just one", day)
				}
				if err != nil {
					w.refuse(e.key, key, "%v", err)
					continue
				}
				chosen := sudoku.Medium
				level.read(w, e.value, key, &chosen)
				set.Weekdays[day] = chosen
			}
		},
	}
}

// AppearsOn reports whether the set is in the edition of a date, which is zero for an edition that has none.
func (s *Set) AppearsOn(date time.Time) bool {
	if len(s.Days) == 0 || date.IsZero() {
		return true
	}
	return slices.Contains(s.Days, Day{Date: date}) || slices.Contains(s.Days, Day{Weekday: date.Weekday()})
}

// LevelOn gives the level that the set names for a date, or else for its weekday, or else 0.
func (s *Set) LevelOn(date time.Time) sudoku.Level {
	if date.IsZero() {
		return 0
	}
	return cmp.Or(s.Weekdays[Day{Date: date}], s.Weekdays[Day{Weekday: date.Weekday()}])
}

// Dates lists the days from From to To on which an issue appears, up to one more than a build may hold.
func (e Editions) Dates() (dates []time.Time) {
	skipped := map[Day]bool{}
	for _, day := range e.Skip {
		skipped[day] = true
	}
	for periods := 0; !e.From.IsZero() && len(dates) <= MostPuzzles; periods++ {
		date := e.dateAfter(periods)
		if date.After(e.To) {
			break
		}
		if !skipped[Day{Date: date}] && !skipped[Day{Weekday: date.Weekday()}] {
			dates = append(dates, date)
		}
	}
	return dates
}

// dateAfter steps from From. A month keeps its day, or has the last day of a month that is too short for it.
func (e Editions) dateAfter(periods int) time.Time {
	switch e.Every {
	case book.Weekly:
		return e.From.AddDate(0, 0, 7*periods)
	case book.Monthly:
		date := e.From.AddDate(0, periods, 0)
		if date.Day() != e.From.Day() {
			return date.AddDate(0, 0, -date.Day())
		}
		return date
	default:
		return e.From.AddDate(0, 0, periods)
	}
}
