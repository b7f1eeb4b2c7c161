package spec

import (
	"strings"
	"testing"
)

func TestTheDatesOfASet(t *testing.T) {
	const week = "from: 2027-01-04, to: 2027-01-10" // from a Monday
	for _, c := range []struct{ editions, days, want string }{
		{week, "mon-wed", "01-04 01-05 01-06"},
		{week, "Sat to Mon", "01-04 01-09 01-10"},
		{week, "[Tuesdays, 8 January 2027]", "01-05 01-08"},
		{week + ", skip: tue–sat", "mon-sun", "01-04 01-10"},
		{"from: 2027-01-04, to: 2027-01-25, every: week, skip: 2027-01-11", "mon", "01-04 01-18 01-25"},
		{"from: 2028-01-31, to: 2028-05-30, every: Month", "mon-sun", "01-31 02-29 03-31 04-30"},
	} {
		s, diagnostics := load("editions: {" + c.editions + "}\npuzzles: [{days: " + c.days + "}, {}]")
		if len(diagnostics) > 0 {
			t.Fatalf("%v: %v", c, diagnostics)
		}
		var got []string
		for _, date := range s.Editions.Dates() {
			if s.Sets[0].AppearsOn(date) {
				got = append(got, date.Format("01-02"))
			}
		}
		if strings.Join(got, " ") != c.want || s.Book.Every != s.Editions.Every {
			t.Errorf("%v: got %v, every %q", c, got, s.Book.Every)
		}
	}
}
