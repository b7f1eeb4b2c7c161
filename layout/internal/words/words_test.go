package words

import (
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/unicode/bidi"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestBuiltInPhrasesPassTheChecks(t *testing.T) {
	for _, code := range Languages() {
		w, _ := Load(code)
		for key := range english() {
			if err := Check(key, w[key]); err != nil {
				t.Errorf("%s: %v", code, err)
			}
		}
		if w.IsRightToLeft() != (code == "ar") {
			t.Errorf("%s has the direction %s", code, w["direction"])
		}
	}
}

// A class list may name a level in any language.
func TestNoNameStandsForTwoLevels(t *testing.T) {
	levels := map[string]sudoku.Level{}
	for _, code := range Languages() {
		w, _ := Load(code)
		for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
			name := strings.ToLower(w.Level(level))
			if other, known := levels[name]; known && other != level {
				t.Errorf("%s is both %s and %s", name, other, level)
			}
			levels[name] = level
		}
	}
}

func TestDates(t *testing.T) {
	for code, want := range map[string]string{
		"it": "lunedì 1º marzo 2027",
		"nl": "maandag 1 maart 2027",
		"pt": "segunda-feira, 1º de março de 2027",
		"ja": "2027年3月1日（月）",
		"ar": "الاثنين 1 مارس 2027",
	} {
		w, _ := Load(code)
		if got := w.Date("date.long", time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)); got != want {
			t.Errorf("%s: got %s, want %s", code, got, want)
		}
	}
}

func TestLongestDateCountsLettersOfWholeNames(t *testing.T) {
	w := Words{"form": "{weekday}/{month}", "date.weekdays": "ééé abcd", "date.months": "آذار، كانون الثاني، أغسطس"}
	if got := w.LongestDate("form"); got != "abcd/كانون الثاني" {
		t.Errorf("got %s", got)
	}
}

func TestBoxSizeReadsLeftToRightInArabic(t *testing.T) {
	arabic, _ := Load("ar")
	block := arabic.Say("rules.box", "width", 3, "height", 2)
	for _, key := range []string{"rules.fill", "brief.fill", "child.fill"} {
		sentence := arabic.Say(key, "block", block, "symbols", arabic.Say("symbols.digits", "size", 6))
		if !isInOneLeftToRightRun(t, sentence, "3×2") {
			t.Errorf("%s reverses the size", key)
		}
		if isInOneLeftToRightRun(t, strings.ReplaceAll(sentence, "\u200e", ""), "3×2") {
			t.Errorf("%s does not need its left-to-right mark", key)
		}
	}
}

func isInOneLeftToRightRun(t *testing.T, sentence, part string) bool {
	var paragraph bidi.Paragraph
	if _, err := paragraph.SetString(sentence, bidi.DefaultDirection(bidi.RightToLeft)); err != nil {
		t.Fatal(err)
	}
	runs, err := paragraph.Order()
	if err != nil {
		t.Fatal(err)
	}
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		if run.Direction() == bidi.LeftToRight && strings.Contains(run.String(), part) {
			return true
		}
	}
	return false
}

func TestOwnPhrasesAreCheckedAndFilledFromEnglish(t *testing.T) {
	var found findings.List
	phrases := map[string]string{"answers": "Lösningar", "date.months": "maj", "copy": "Kopia", "answerz": "x"}
	w := Of(&book.Book{Language: "s) v", Phrases: phrases}, &found)
	got := []string{w["answers"], w["hints"], w["copy"], w.List("date.months")[11], english()["answers"]}
	if want := []string{"Lösningar", "Hints", "Copy {number}", "December", "Answers"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, want := range []string{"no language code", "needs 12", "lost its placeholder {number}", "answerz"} {
		if !strings.Contains(found.Problems.Error(), want) {
			t.Errorf("%q is not in: %v", want, found.Problems)
		}
	}
}
