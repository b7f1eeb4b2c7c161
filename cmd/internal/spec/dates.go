package spec

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

var (
	weekdayNames = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}
	yearFirst    = regexp.MustCompile(`^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)日?$`)
	yearLast     = regexp.MustCompile(`^(\d\d?) ?([-/.]) ?(\d\d?) ?[-/.] ?(\d{4})$`)
	ordinal      = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b|[,.]`)
)

func parseWeekday(text string) (time.Weekday, error) {
	name := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(text), "."), "s")
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(name) >= 3 && strings.HasPrefix(strings.ToLower(day.String()), name) {
			return day, nil
		}
	}
	return 0, report.Unknown("weekday", text, weekdayNames)
}

func parseDate(text string) (time.Time, error) {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	}
	var year, month, day int
	if match := yearFirst.FindStringSubmatch(text); match != nil {
		year, month, day = number(match[1]), number(match[2]), number(match[3])
	} else if match := yearLast.FindStringSubmatch(text); match != nil {
		// Only the day-first countries write dates with points.
		year, month, day = number(match[4]), number(match[3]), number(match[1])
		if match[2] != "." && day <= 12 && month <= 12 && day != month {
			return time.Time{}, fmt.Errorf("the date %s is ambiguous: the day or the month may come first; write %d-%02d-%02d or %[2]d-%02[4]d-%02[3]d", text, year, month, day)
		}
		if month > 12 {
			month, day = day, month
		}
	} else {
		spelled := strings.Join(strings.Fields(strings.ReplaceAll(ordinal.ReplaceAllString(text, "$1 "), "-", " ")), " ")
		for _, form := range []string{"2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006", "20060102"} {
			if date, err := time.Parse(form, spelled); err == nil {
				year, month, day = date.Year(), int(date.Month()), date.Day()
			}
		}
		if year == 0 {
			return time.Time{}, fmt.Errorf("%q is no date; write year, month and day, as in 2027-01-04", text)
		}
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if date.Day() != day || int(date.Month()) != month || year < 1900 {
		return time.Time{}, fmt.Errorf("the date %s does not exist; write year, month and day, as in 2027-01-04", text)
	}
	return date, nil
}

var (
	date = parsed(aString, parseDate)

	skip = parsed(suggest(aString, weekdayNames...), func(text string) (s Skip, err error) {
		if strings.ContainsAny(text, "0123456789") {
			s.Date, err = parseDate(text)
		} else {
			s.Weekday, err = parseWeekday(text)
		}
		return s, err
	})

	level = parsed(schema{"enum": levelNames}, ParseLevel)
)

func weekdayLevels() value[Set] {
	properties := schema{}
	for _, name := range weekdayNames {
		properties[name] = level.schema
	}
	return value[Set]{
		schema{"type": "object", "properties": properties, "additionalProperties": level.schema},
		func(w *walker, n *yaml.Node, key string, set *Set) {
			set.Weekdays = map[time.Weekday]sudoku.Level{}
			for _, e := range w.entries(n) {
				day, err := parseWeekday(e.key.Value)
				if _, twice := set.Weekdays[day]; err == nil && twice {
					err = fmt.Errorf("%s has a difficulty already; keep just one", day)
				}
				if err != nil {
					w.refuse(e.key, "%v", err)
					continue
				}
				chosen := sudoku.Medium
				level.read(w, e.value, key, &chosen)
				set.Weekdays[day] = chosen
			}
		},
	}
}

// Dates lists the days from From to To on which an issue appears, up to one more than a build may hold.
func (e Editions) Dates() (dates []time.Time) {
	skipped := map[Skip]bool{}
	for _, s := range e.Skip {
		skipped[s] = true
	}
	for day := e.From; !day.IsZero() && !day.After(e.To) && len(dates) <= MostPuzzles; day = day.AddDate(0, 0, 1) {
		if !skipped[Skip{Date: day}] && !skipped[Skip{Weekday: day.Weekday()}] {
			dates = append(dates, day)
		}
	}
	return dates
}
