package words

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// LabelSeparator stands between the labels of one line, as in "Killer · Easy".
const LabelSeparator = " · "

// JoinLabels puts the separator between the labels that are not empty.
func JoinLabels(labels ...string) string {
	labels = slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return label == "" })
	return strings.Join(labels, LabelSeparator)
}

// BookTitle is a book's own title, or else "Sudoku".
func (w Words) BookTitle(b *book.Book) string {
	if len(b.Editions) == 0 {
		return cmp.Or(b.Title, w["sudoku"])
	}
	return w.IssueTitle(b, &b.Editions[0])
}

// IssueTitle is the book's title, with a panel's {date} and {number} filled in.
func (w Words) IssueTitle(b *book.Book, e *book.Edition) string {
	title := cmp.Or(b.Title, w["sudoku"])
	if b.Design == book.Panel && !e.Date.IsZero() {
		title = strings.ReplaceAll(title, "{date}", w.Date("date.medium", e.Date))
	}
	if b.Design == book.Panel && e.IssueNumber > 0 {
		title = strings.ReplaceAll(title, "{number}", strconv.Itoa(e.IssueNumber))
	}
	return title
}

// LevelRange names one level, or the range of several.
func (w Words) LevelRange(levels []sudoku.Level) string {
	lowest, highest := slices.Min(levels), slices.Max(levels)
	if lowest == highest {
		return w.Level(lowest)
	}
	return w.Say("level.range", "from", w.Level(lowest), "to", w.Level(highest))
}

// Summary says how many puzzles there are, and of which levels.
func (w Words) Summary(levels []sudoku.Level) string {
	return JoinLabels(w.Count(len(levels)), w.LevelRange(levels))
}

// Volume names a book's place in its series. It is empty if the book has none.
func (w Words) Volume(series book.Series) string {
	if series.Volume <= 0 {
		return ""
	}
	return w.Say("series.volume", "number", series.Volume)
}

// NumberRange names so many puzzles by their numbers.
func (w Words) NumberRange(first, count int) string {
	if count == 1 {
		return w.Say("range.one", "first", first)
	}
	return w.Say("range.many", "first", first, "last", first+count-1)
}

// NumberList names the puzzles with these rising numbers, with a range for each run of them.
func (w Words) NumberList(numbers []int) string {
	var ranges []string
	for len(numbers) > 0 {
		count := 1
		for count < len(numbers) && numbers[count] == numbers[0]+count {
			count++
		}
		ranges = append(ranges, w.NumberRange(numbers[0], count))
		numbers = numbers[count:]
	}
	return JoinLabels(ranges...)
}

// SectionTitle is a section's own title, or else its kind and level.
func (w Words) SectionTitle(s *book.Section) string {
	if s.Title != "" {
		return s.Title
	}
	return JoinLabels(w.Kind(s.Kind), w.LevelRange(s.Levels))
}

// IssueNumber names an issue by its running number. It is empty if the issue has none.
func (w Words) IssueNumber(number int) string {
	if number <= 0 {
		return ""
	}
	return w.Say("panel.number", "number", number)
}

// EditionName is an issue's number and date, a pupil's name after any date, or a copy's number.
// A plain book's only edition has none.
func (w Words) EditionName(e *book.Edition) string {
	name := w.PupilName(e)
	switch {
	case !e.Date.IsZero():
		return JoinLabels(w.IssueNumber(e.IssueNumber), w.EditionDate(e), name)
	case name == "" && e.Number > 0:
		return w.Say("copy", "number", e.Number)
	}
	return name
}

// EditionDate is empty for an edition that has no date.
func (w Words) EditionDate(e *book.Edition) string {
	if e.Date.IsZero() {
		return ""
	}
	return w.Date("date.medium", e.Date)
}

// PupilName is the pupil's row in the roster where the name cannot be printed.
func (w Words) PupilName(e *book.Edition) string {
	if e.Name == "" && e.Row > 0 {
		return w.Say("sheet.row", "number", e.Row)
	}
	return e.Name
}

// PupilNames lists the pupils of some editions. A name may have a comma in it, so none parts them.
func (w Words) PupilNames(editions []*book.Edition) string {
	names := make([]string, len(editions))
	for i, edition := range editions {
		names[i] = w.PupilName(edition)
	}
	return JoinLabels(names...)
}

// SheetCode matches a numbered copy, or a pupil without a name, with its answers in a key.
// An edition with a name needs none, and nor does one that its date tells apart.
func (w Words) SheetCode(e *book.Edition) string {
	if e.Name == "" && e.Row > 0 {
		return w.PupilName(e)
	}
	if e.Name != "" || !e.Date.IsZero() || e.Number <= 0 {
		return ""
	}
	return w.Say("sheet.code", "number", e.Number)
}
