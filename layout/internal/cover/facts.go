package cover

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// facts is what a buyer must learn from the front.
type facts struct {
	title            splitText // around its word "Sudoku"
	count, volume    splitText // around their numbers
	countLine, level string
	subtitle         string // with a second line that names the kinds, in a book of several
	largePrint       string // It is empty unless the book is that, and its title does not say so.
}

// splitText is a text of which one part is set far larger than the rest.
type splitText struct{ before, main, after string }

func newFacts(s *page.Setup, edition *book.Edition) facts {
	levels := content.LevelsOf(edition.Sections)
	f := facts{
		title:     splitTitle(s.Title, s.Words),
		count:     splitFigure(s.Words.Count(len(levels)), strconv.Itoa(len(levels))),
		volume:    splitFigure(s.Words.Volume(s.Book.Series), strconv.Itoa(s.Book.Series.Volume)),
		countLine: s.Words.Count(len(levels)),
		level:     s.Words.LevelRange(levels),
	}
	titleSays := func(text string) bool { return strings.Contains(strings.ToLower(s.Title), strings.ToLower(text)) }
	isOtherKind := func(section book.Section) bool { return section.Kind != edition.Sections[0].Kind }
	kind := s.Words.Kind(edition.Sections[0].Kind)
	if !slices.ContainsFunc(edition.Sections, isOtherKind) && !titleSays(kind) {
		f.level = words.JoinLabels(kind, f.level)
	}
	if sizes := sizeRange(s.Words, edition); s.Book.Design == book.Activity && sizes != "" {
		f.level = sizes // A child's book climbs by the size of its grids.
	}
	if page.IsLargePrint(s.Book) && !titleSays(s.Words["cover.large-print"]) {
		f.largePrint = s.Words["cover.large-print"]
	}
	f.subtitle = strings.TrimSpace(s.Book.Subtitle + "\n" + kindsIn(s.Words, edition))
	return f
}

// sizeRange names the smallest and the largest grids. It is empty if all have one size.
func sizeRange(w words.Words, edition *book.Edition) string {
	bySide := func(a, b book.Section) int { return a.Kind.Size - b.Kind.Size }
	from := slices.MinFunc(edition.Sections, bySide).Kind
	to := slices.MaxFunc(edition.Sections, bySide).Kind
	if from.Size == to.Size {
		return ""
	}
	return w.Say("level.range", "from", sizeName(from), "to", sizeName(to))
}

func sizeName(kind sudoku.Kind) string { return fmt.Sprintf("%d×%[1]d", kind.Size) }

// kindName is empty for classic 9x9, except in a child's book, where that is one size among several.
func (c cover) kindName(kind sudoku.Kind) string {
	if c.Book.Design == book.Activity {
		return cmp.Or(c.Words.Kind(kind), sizeName(kind))
	}
	return c.Words.Kind(kind)
}

// kindsIn names the most striking kinds of a variety book. It is empty for a book of fewer than three.
func kindsIn(w words.Words, edition *book.Edition) string {
	const fewest, most = 3, 4
	var names []string
	for _, section := range mostStriking(edition) {
		name := cmp.Or(w.Kind(sudoku.Kind{Size: 9, Variant: section.Kind.Variant}), w.Kind(section.Kind))
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) < fewest {
		return ""
	}
	if len(names) > most {
		return strings.Join(names[:most], w["play.comma"]) + "…"
	}
	return strings.Join(names, w["play.comma"])
}

// mostStriking lists the sections, those first that look least like a classic grid, and then the largest.
func mostStriking(edition *book.Edition) []*book.Section {
	strikes := func(section *book.Section) (points int) {
		kind := section.Kind
		for _, stands := range []bool{
			slices.ContainsFunc(kind.Variant.MarkTypes(), sudoku.MarkType.IsDrawn),
			kind.Width() > kind.Size || !kind.HasBoxes() || kind.Variant.HasValues(),
			kind.Variant != sudoku.Classic,
		} {
			if stands {
				points++
			}
		}
		return points
	}
	sections := bySize(edition)
	slices.SortStableFunc(sections, func(a, b *book.Section) int { return strikes(b) - strikes(a) })
	return sections
}

// bySize lists the sections, the one with the most puzzles first.
func bySize(edition *book.Edition) (sections []*book.Section) {
	for i := range edition.Sections {
		sections = append(sections, &edition.Sections[i])
	}
	slices.SortStableFunc(sections, func(a, b *book.Section) int { return len(b.Levels) - len(a.Levels) })
	return sections
}

// printSize is the words for large print, if the book is that.
func (c cover) printSize() string {
	if !page.IsLargePrint(c.Book) {
		return ""
	}
	return c.Words["cover.large-print"]
}

// extras names the parts that a buyer asks about.
func (c cover) extras() (names []string) {
	for _, part := range []book.PartName{book.Rules, book.Hints, book.Answers, book.StarChart, book.Certificate} {
		if c.Has(part) {
			names = append(names, c.Words[string(part)])
		}
	}
	return names
}

// splitAt makes all of the text its main part if it lacks the given one.
func splitAt(text, main string) splitText {
	before, after, found := strings.Cut(text, main)
	if !found {
		return splitText{main: text}
	}
	return splitText{trimJoiners(before), main, trimJoiners(after)}
}

// splitFigure keeps a number in one line with its words if those stand on both sides of it, as in Japanese.
func splitFigure(text, number string) splitText {
	figure := splitAt(text, number)
	if figure.before != "" && figure.after != "" {
		return splitText{main: text}
	}
	return figure
}

// trimJoiners takes off the spaces and the marks that a line's end makes needless.
func trimJoiners(text string) string { return strings.Trim(text, " \u00a0:,–—·：") }

// splitTitle finds the word that has "Sudoku" in it. A title that has none gets that word after it.
func splitTitle(title string, w words.Words) splitText {
	name := `(?i:` + regexp.QuoteMeta(w["sudoku"]) + `|sudoku|数独|數獨)`
	// In a script with spaces, the rest of the word belongs to it, as in "Sudokus".
	rest := `[^\s\p{Han}\p{Hiragana}\p{Katakana}:,：]*`
	word := regexp.MustCompile(rest + name + rest).FindString(title)
	if word == "" {
		return splitText{before: title, main: w["sudoku"]}
	}
	return splitAt(title, word)
}
