package page

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// linkValues are what a link's placeholders stand for.
type linkValues struct {
	date       time.Time
	number     int
	givens, id string
}

// linkFor is the book's link for a kind of puzzle. The givens do not tell apart puzzles with
// marks or regions, so where our player is to open one by them, its ID goes with them.
func linkFor(link string, kind sudoku.Kind) string {
	link = strings.TrimSpace(link)
	hasOwnShapes := hasMarks(kind) || kind.Variant.Has(sudoku.Jigsaw)
	if hasOwnShapes && strings.HasSuffix(link, "#{givens}") {
		return link + "~{id}"
	}
	return link
}

func hasMarks(kind sudoku.Kind) bool {
	return slices.ContainsFunc(kind.Variant.MarkTypes(), sudoku.MarkType.IsDrawn)
}

// address fills the placeholders of a link, and writes it as a phone expects it: in ASCII, without spaces.
func address(link string, values linkValues) string {
	filled := strings.NewReplacer(
		"{number}", strconv.Itoa(values.number),
		"{givens}", values.givens,
		"{id}", values.id,
		"{date}", values.date.Format(time.DateOnly),
	).Replace(link)
	return unsafeInLink.ReplaceAllStringFunc(withASCIIHost(filled), percentEncoded)
}

// unsafeInLink finds what a link may not hold. It also finds each percent sign, with any code that it starts.
var unsafeInLink = regexp.MustCompile("%[[:xdigit:]]{2}|[^!-~]|[%\"<>\\\\^`{|}]")

// percentEncoded leaves alone what the user has encoded already.
func percentEncoded(text string) string {
	if len(text) > 1 && text[0] == '%' {
		return text
	}
	return url.PathEscape(text)
}

// hostInLink finds the start of a link up to its host, and then the host.
var hostInLink = regexp.MustCompile(`^(https?://)?([^/?#:@\s]+\.[^/?#:@\s]+)`)

// withASCIIHost spells a name such as bücher.example as the name servers know it.
func withASCIIHost(link string) string {
	match := hostInLink.FindStringSubmatch(link)
	if match == nil || utf8.RuneCountInString(match[2]) == len(match[2]) {
		return link
	}
	host, err := idna.Lookup.ToASCII(match[2])
	if err != nil {
		return link
	}
	return match[1] + host + link[len(match[0]):]
}

// CodesDiffer reports whether each puzzle of an edition has a link of its own.
func CodesDiffer(link string) bool { return namesThePuzzle(link) || strings.Contains(link, "{givens}") }

func namesThePuzzle(link string) bool {
	return strings.Contains(link, "{number}") || strings.Contains(link, "{id}")
}

// checkLink refuses a link that tells puzzles with marks apart by their givens alone, since many have none.
func checkLink(b *book.Book, kind sudoku.Kind, found *findings.List) {
	link := linkFor(b.QR, kind)
	if !hasMarks(kind) || !strings.Contains(link, "{givens}") || namesThePuzzle(link) {
		return
	}
	if strings.Contains(link, "{date}") && len(content.LevelsOf(b.Editions[0].Sections)) == 1 {
		return
	}
	found.Refuse("qr", "many %s puzzles have no givens, so {givens} would give them all one code; "+
		"end the link with #{givens} for our player, or put {id} in it", kind.Variant)
}
