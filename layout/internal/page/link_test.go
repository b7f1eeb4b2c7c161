package page

import (
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestALinkIsWrittenAsAPhoneExpectsIt(t *testing.T) {
	for typed, want := range map[string]string{
		"https://example.org/a?b=1&c=[2]#{number}": "https://example.org/a?b=1&c=[2]#7",
		"https://example.org/my book/{date}.html":  "https://example.org/my%20book/2027-01-04.html",
		"https://example.org/Rätsel?q=数#{givens}":  "https://example.org/R%C3%A4tsel?q=%E6%95%B0#1..4",
		"https://example.org/a%20b/100%/é":         "https://example.org/a%20b/100%25/%C3%A9",
		"https://Bücher.example:8080/ü":            "https://xn--bcher-kva.example:8080/%C3%BC",
		` https://example.org/"a"|<b> `:            "https://example.org/%22a%22%7C%3Cb%3E",
	} {
		values := linkValues{date: time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC), number: 7, givens: "1..4"}
		if got := address(linkFor(typed, sudoku.Kind{Size: 9}), values); got != want {
			t.Errorf("%s becomes %s, not %s", typed, got, want)
		}
	}
}
