package page_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

func smallJob(t *testing.T, printer string) page.Job {
	section := new(layouttest.Stock).Section(1, "easy 9x9")
	b := book.Book{Printer: printer, Page: layouttest.Inches(6, 9), Editions: layouttest.OneEdition(section)}
	return layouttest.Job(t, b)
}

func TestTiledGridsStayInsideAndApart(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	caption := page.Caption{Above: 12, Below: 8}
	for range 200 {
		area := draw.Box(5, 7, page.Length(250+random.IntN(500)), page.Length(250+random.IntN(500)))
		count := page.PerPage[random.IntN(len(page.PerPage))]
		tiling := page.Tile(area, count, func(page.Length) page.Caption { return caption })
		var taken []draw.Rect
		for i := range count {
			square := tiling.Square(area.Corner(), i)
			whole := draw.Box(square.X, square.Y-caption.Above, square.W, square.H+caption.Above+caption.Below)
			overlaps := func(other draw.Rect) bool { return layouttest.Overlap(whole, other) }
			if !area.Inset(-page.Tolerance).Contains(whole) || slices.ContainsFunc(taken, overlaps) {
				t.Fatalf("grid %d of %d in %v is at %v", i+1, count, area, whole)
			}
			taken = append(taken, whole)
		}
	}
}

func TestAFlowKeepsItsTextAndEndsNoPageWithAHeading(t *testing.T) {
	job := smallJob(t, "home")
	var want strings.Builder
	doc := page.Paginate(job, page.LooseFormat(job.Theme), func(doc *page.Document) {
		flow := page.NewFlow(doc.Setup)
		for i := range 60 {
			flow.Heading("HEADING", 3)
			flow.Text(strings.Repeat("some words ", 1+i%23))
			want.WriteString("HEADING" + strings.Repeat("somewords", 1+i%23))
		}
		flow.Pour(doc, "")
	})
	got := ""
	for i, drawn := range layouttest.DrawAll(t, doc, nil) {
		got += layouttest.Words(drawn)
		if strings.HasSuffix(got, "HEADING") {
			t.Errorf("page %d ends with a heading", i+1)
		}
	}
	if got != want.String() || len(doc.Pages) < 5 {
		t.Errorf("%d pages hold %q", len(doc.Pages), got)
	}
}

func TestTheGutterSuitsThePagesThatItAdds(t *testing.T) {
	job := smallJob(t, "kdp")
	// This design needs 200 pages at first, and 400 once its gutter has grown for those.
	doc := page.Paginate(job, page.LooseFormat(job.Theme), func(doc *page.Document) {
		pages := 200
		if doc.Gutter > 0.75*book.Inch {
			pages = 400
		}
		for range pages {
			doc.Add(&page.Page{})
		}
	})
	const leastAt400, forAPencil = 0.625 * book.Inch, 0.3 * book.Inch
	if len(doc.Pages) != 400 || doc.Gutter < leastAt400+forAPencil-page.Tolerance {
		t.Errorf("%d pages have a gutter of %s", len(doc.Pages), doc.Gutter)
	}
}

func TestAThickBookAtLuluGetsItsGutter(t *testing.T) {
	for pages, least := range map[int]page.Length{400: 0.8, 402: 1.125, 600: 1.125, 602: 1.25} {
		job := smallJob(t, "lulu")
		gutter := page.NewDocument(job, page.LooseFormat(job.Theme), pages).Gutter / book.Inch
		if gutter < least || gutter > max(least, 1) {
			t.Errorf("%d pages have a gutter of %g in", pages, float64(gutter))
		}
	}
}

func TestTheLinesOfATallScriptDoNotTouch(t *testing.T) {
	job := smallJob(t, "home")
	doc := page.NewDocument(job, page.LooseFormat(job.Theme), 0)
	title := doc.Fitted(doc.Display, "ซูโดกุสนุก ผู้ที่ชื่นชอบ", 6*doc.Display.Size, 200, draw.Left)
	doc.Add(&page.Page{Paint: func(c *page.Canvas) { title.Draw(c, c.Area.Corner()) }})
	lines := layouttest.Texts(layouttest.DrawAll(t, doc, nil)[0])
	if len(lines) != 2 || layouttest.Overlap(lines[0].Bounds(), lines[1].Bounds()) {
		t.Errorf("there are %d lines, the first at %v", len(lines), lines[0].Bounds())
	}
}
