package spec

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// midnight is what programs add to a date when they write YAML.
const midnight = `T00:00:00(?:\.0+)?Z`

var (
	weekdayNames = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}
	yearFirst    = regexp.MustCompile(`^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?:日|` + midnight + `)?$`)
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

// calendarDay is a date as it was written, which may not exist.
type calendarDay struct{ year, month, day int }

// ParseDate reads a date in any spelling that is not ambiguous.
func ParseDate(text string) (time.Time, error) {
	written, err := splitDate(text)
	if err != nil {
		return time.Time{}, err
	}
	date := time.Date(written.year, time.Month(written.month), written.day, 0, 0, 0, 0, time.UTC)
	if date.Day() != written.day || int(date.Month()) != written.month || written.year < 1900 {
		return time.Time{}, fmt.Errorf("the date %s does not exist; write year, month and day, as in 2027-01-04", text)
	}
	return date, nil
}

func splitDate(text string) (calendarDay, error) {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	}
	if match := yearFirst.FindStringSubmatch(text); match != nil {
		return calendarDay{year: number(match[1]), month: number(match[2]), day: number(match[3])}, nil
	}
	match := yearLast.FindStringSubmatch(text)
	if match == nil {
		return splitSpelledDate(text)
	}
	d := calendarDay{year: number(match[4]), month: number(match[3]), day: number(match[1])}
	dayIsFirst := match[2] == "." // Only the countries that put the day first write dates with points.
	readsBothWays := d.day <= 12 && d.month <= 12 && d.day != d.month
	if readsBothWays && !dayIsFirst {
		return d, fmt.Errorf("the date %s is ambiguous: the day or the month may come first; "+
			"write %d-%02d-%02d or %[2]d-%02[4]d-%02[3]d", text, d.year, d.month, d.day)
	}
	if d.month > 12 {
		d.month, d.day = d.day, d.month
	}
	return d, nil
}

func splitSpelledDate(text string) (calendarDay, error) {
	words := strings.Fields(strings.ReplaceAll(ordinal.ReplaceAllString(text, "$1 "), "-", " "))
	for _, form := range []string{"2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006", "20060102"} {
		date, err := time.Parse(form, strings.Join(words, " "))
		if err == nil && date.Year() != 0 {
			return calendarDay{year: date.Year(), month: int(date.Month()), day: date.Day()}, nil
		}
	}
	return calendarDay{}, fmt.Errorf("%q is no date; write year, month and day, as in 2027-01-04", text)
}

func aDate() schema {
	return anyOf(holding(datePattern()), schema{"type": "integer", "minimum": 1900_01_01, "maximum": 9999_12_31})
}

// datePattern matches what ParseDate reads, but takes any month to have 31 days.
func datePattern() string {
	const (
		year    = `(?:19|[2-9]\d)\d\d`
		month   = `(?:0?[1-9]|1[0-2])`
		day     = `(?:0?[1-9]|[12]\d|3[01])`
		lateDay = `(?:1[3-9]|2\d|3[01])` // which cannot be taken for a month
		mark    = ` ?[-/.] ?`
		space   = `[ ,.-]+`
		nth     = day + `(?:st|nd|rd|th)?`
	)
	var monthNames []string
	dayAndMonth := []string{day + ` ?\. ?` + month, lateDay + mark + month, month + mark + lateDay}
	for m := time.January; m <= time.December; m++ {
		monthNames = append(monthNames, m.String(), m.String()[:3])
		dayAndMonth = append(dayAndMonth, numerals(int(m))+mark+numerals(int(m)))
	}
	monthName := spell(anyCase, monthNames...)
	return `^\s*` + oneOf(
		year+` ?[-/.年] ?`+month+` ?[-/.月] ?`+day+oneOf("", "日", midnight),
		oneOf(dayAndMonth...)+mark+year,
		oneOf(nth+space+monthName, monthName+space+nth)+space+year+`[,.]?`,
		year+`(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])`,
	) + `\s*$`
}

// weekdayPattern matches what parseWeekday reads: three letters of a name, or more.
func weekdayPattern() string {
	var starts []string
	for day := time.Sunday; day <= time.Saturday; day++ {
		for length := 3; length <= len(day.String()); length++ {
			starts = append(starts, day.String()[:length])
		}
	}
	return spell(anyCase, starts...) + `[sS]?\.?`
}

var date = parsed(aDate(), ParseDate)
