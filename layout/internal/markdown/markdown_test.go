package markdown

import (
	"bytes"
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	markup "github.com/yuin/goldmark/renderer/html"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// printed sets a text, and returns its pages and the names of the pictures that it asked for.
func printed(t *testing.T, language, source string) (pages []*draw.Page, pictures []string) {
	t.Helper()
	section := new(layouttest.Stock).Section(1, "easy 9x9")
	job := layouttest.Job(t, book.Book{Language: language, Editions: layouttest.OneEdition(section)})
	part := book.Part{Markdown: source, Pictures: func(name string) ([]byte, error) {
		pictures = append(pictures, name)
		return layouttest.Picture(30, 20), nil
	}}
	doc := page.Paginate(job, page.LooseFormat(job.Theme), func(doc *page.Document) {
		flow := page.NewFlow(doc.Setup)
		Parse(part, job.Words, "parts.0").Set(flow)
		flow.Pour(doc, "")
	})
	return layouttest.DrawAll(t, doc, nil), pictures
}

func printedWords(t *testing.T, language, source string) (words string) {
	t.Helper()
	pages, _ := printed(t, language, source)
	for _, drawn := range pages {
		words += layouttest.Words(drawn)
	}
	return words
}

var (
	linkTag    = regexp.MustCompile(`(?s)<a href="([^"]*)">(.*?)</a>`)
	tagPattern = regexp.MustCompile(`(?s)<!--.*?-->|<[^>]*>`)
)

// shownInABrowser is the text of goldmark's own HTML, with each link's address after it.
func shownInABrowser(t *testing.T, source string) string {
	var file bytes.Buffer
	converter := goldmark.New(goldmark.WithRendererOptions(markup.WithUnsafe()))
	if err := converter.Convert([]byte(source), &file); err != nil {
		t.Fatal(err)
	}
	shown := tagPattern.ReplaceAllString(linkTag.ReplaceAllString(file.String(), "$2 ($1)"), "")
	return strings.Join(strings.Fields(html.UnescapeString(shown)), "")
}

func TestWePrintWhatCommonMarkShows(t *testing.T) {
	inlines := []string{
		"word", "?a=1&copy=2&region=3", `\&copy;`, "&copy;", "&amp;copy;", "&#35;", "&#xE9;", "&nosuch;", "&", "AT&T",
		`\*`, `\\`, `\a`, `a\_b`, "snake_case_name", "*slanted*", "**bold**", "`&copy; \\* --`", "1 < 2",
		"<!-- unseen -->",
		"https://example.org/a--b---c", "www.example.org/it's...so", "a--b@example.org", "example.org/x--y",
		`[link](https://example.org/a\_b?c&amp;d&copy=1)`, "[no link]", "*a `b` &lt;c&gt;*",
	}
	blocks := []string{
		"Text %s", "# Heading %s", "> Quoted %s", "```\n<!-- %s -->\n```", "    code %s", "Heading %s\n===",
		"<!-- a\nlong comment -->\nText %s", "Two\nlines %s",
	}
	random := rand.New(rand.NewPCG(7, 8))
	for range 300 {
		var source string
		for range 1 + random.IntN(3) {
			var line []string
			for range 1 + random.IntN(4) {
				line = append(line, inlines[random.IntN(len(inlines))])
			}
			source += fmt.Sprintf(blocks[random.IntN(len(blocks))], strings.Join(line, " ")) + "\n\n"
		}
		if got, want := printedWords(t, "en", source), shownInABrowser(t, source); got != want {
			t.Fatalf("%q\nprints %q\n   not %q", source, got, want)
		}
	}
}

func TestTextIsSetAsItsReadersExpect(t *testing.T) {
	const quotes = `"Say 'yes' now" to Klaus' cat, it's fine`
	for _, c := range []struct{ language, source, want string }{
		{"en", quotes, "“Say ‘yes’ now” to Klaus’ cat, it’s fine"},
		{"de", quotes, "„Say ‚yes‘ now“ to Klaus’ cat, it’s fine"},
		{"fr", quotes, "« Say “yes” now » to Klaus’ cat, it’s fine"},
		{"es", quotes, "«Say “yes” now» to Klaus’ cat, it’s fine"},
		{"en", `Pages 3--4 --- see "example.org/a--b"...`, "Pages 3–4 — see “example.org/a--b”…"},
		{"en", "---\ntitle: Notes\ntags: [a]\n---\n# Hello", "Hello"},
		{"en", "\ufeff---\r\nauthor: Us\r\n...\r\nHello", "Hello"},
		{"en", "+++\ntitle = 'Notes'\n+++\nHello", "Hello"},
		{"en", "---\nA heading\n---\nHello", "A heading Hello"},
		{"en", "<!-- unseen --> Seen\n\n<pre>\na\n</pre>", "Seen <pre> a </pre>"},
	} {
		if got := printedWords(t, c.language, c.source); got != strings.Join(strings.Fields(c.want), "") {
			t.Errorf("in %s, %q prints %q", c.language, c.source, got)
		}
	}
}

func TestAPastedPictureIsRefusedAtItsLine(t *testing.T) {
	section := new(layouttest.Stock).Section(1, "easy 9x9")
	job := layouttest.Job(t, book.Book{Editions: layouttest.OneEdition(section)})
	source := "# Hello\n\n![](data:image/png;base64," + strings.Repeat("AAAA", 10_000) + ")"
	flow := page.NewFlow(page.NewDocument(job, page.LooseFormat(job.Theme), 0).Setup)
	Parse(book.Part{Markdown: source}, job.Words, "parts.0").Set(flow)
	layouttest.Refused(t, job.Found.Problems, "parts.0", "line 3 of this text")
}

func TestPicturesAreFoundAndShownWhereverTheyStand(t *testing.T) {
	source := "# ![](logo\\_1.png) Welcome\n\n[![](a&amp;b.png)](#top) ![](<my photo.png>)\n\n## ![](c%20d.png)"
	pages, names := printed(t, "en", source)
	if want := []string{"logo_1.png", "a&b.png", "my photo.png", "c d.png"}; !slices.Equal(names, want) {
		t.Errorf("the pictures are %q, not %q", names, want)
	}
	if shown := strings.Count(layouttest.Listing(pages[0]), "picture "); shown != len(names) {
		t.Errorf("%d of the pictures are shown", shown)
	}
}
