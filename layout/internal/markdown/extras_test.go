package markdown

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

func shapesOn(drawn *draw.Page) (shapes []*draw.Shape) {
	for _, item := range drawn.Items {
		if shape, isShape := item.(*draw.Shape); isShape {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func emptySetup(t *testing.T) *page.Setup {
	section := new(layouttest.Stock).Section(1, "easy 9x9")
	job := layouttest.Job(t, book.Book{Editions: layouttest.OneEdition(section)})
	return page.NewDocument(job, page.LooseFormat(job.Theme), 0).Setup
}

func TestUnderscoresAndBracketsAreDrawnAsTheyAreMeant(t *testing.T) {
	const long = 200 // points; the rule between two scenes is shorter
	for _, c := range []struct {
		source, words string
		long, short   int
	}{
		{"Name: ______", "Name:", 1, 0},
		{"Name:______\nAge: ___", "Name:Age:", 2, 0},
		{`Name: \_\_\_\_`, "Name:", 1, 0},
		{"Ideas\n____\n____", "Ideas", 2, 0},
		{"A ___ and a ____.", "Aanda.", 0, 2},
		{"a\n\n___\n\nb", "ab", 0, 1},
		{"___both!___ a_b `____`", "both!a_b____", 0, 0},
		{"- [ ] a\n- [x] b\n- [ ]\n- c", "ab•c", 0, 4},
	} {
		pages, _ := printed(t, "en", c.source)
		shapes := shapesOn(pages[0])
		all := len(shapes)
		short := len(slices.DeleteFunc(shapes, func(s *draw.Shape) bool { return s.Bounds().W > long }))
		if words := layouttest.Words(pages[0]); words != c.words || all-short != c.long || short != c.short {
			t.Errorf("%q prints %q with %d long lines and %d other shapes", c.source, words, all-short, short)
		}
	}
}

func TestALongTableRepeatsItsHeaderAndKeepsItsCellsApart(t *testing.T) {
	source := "| Left | Right |\n|:--|--:|\n"
	want := ""
	for i := range 70 {
		source += fmt.Sprintf("| %s| %d |\n", strings.Repeat("word ", 1+i%30), i*i)
		want += fmt.Sprint(strings.Repeat("word", 1+i%30), i*i)
	}
	pages, _ := printed(t, "en", source)
	got := ""
	for i, drawn := range pages {
		cells, hasHeader := strings.CutPrefix(layouttest.Words(drawn), "LeftRight")
		got += cells
		if !hasHeader {
			t.Errorf("page %d has no header", i+1)
		}
		texts := layouttest.Texts(drawn)
		heading := texts[1].Bounds()
		for _, text := range texts[2:] {
			ink := text.Bounds()
			isInPlace := max(ink.Right()-heading.Right(), heading.Right()-ink.Right()) < 1
			if strings.HasPrefix(text.String, "word") {
				isInPlace = ink.Right() < heading.X
			}
			if !isInPlace {
				t.Fatalf("%q is at %v, and the right column's heading at %v", text.String, ink, heading)
			}
		}
	}
	if got != want || len(pages) < 2 {
		t.Errorf("%d pages print %q", len(pages), got)
	}
}

func TestATableThatCannotBeSetIsRefusedAtItsLine(t *testing.T) {
	for source, want := range map[string]string{
		"Text\n\n" + strings.Repeat("| Monday ", 20) + "\n" + strings.Repeat("|---", 20): "line 3 is too wide",
		"a | b\n--|--\nc | " + strings.Repeat("word ", 3000):                             "taller than a page",
		"---\ntitle: x\n---\na | b\n--|--\nc | d | lost":                                 "line 6 has more cells",
		"a | b\n--|--\nc | ![](d.png)":                                                   "holds a picture",
	} {
		setup := emptySetup(t)
		Parse(book.Part{Markdown: source}, setup.Words, "parts.0").Set(page.NewFlow(setup))
		layouttest.Refused(t, setup.Found.Problems, "parts.0", want)
	}
}

func TestCodeHasAFixedWidth(t *testing.T) {
	pages, _ := printed(t, "en", "`iiii`\n\n`WWWW`\n\n    i. i\n    WWWW")
	texts := layouttest.Texts(pages[0])
	for _, text := range texts {
		if text.Glyphs[3].X != texts[0].Glyphs[3].X {
			t.Errorf("the fourth letter of %q is at %v", text.String, text.Glyphs[3].X)
		}
	}
}

func TestALookSetsWidthSizeAndColour(t *testing.T) {
	setup := emptySetup(t)
	look := Look{Width: 150, Size: 14, Color: draw.Color{R: 200}}
	source := strings.Repeat("Some **bold** words. ", 5) + "\n\n- An item"
	block := page.Stack(Parse(book.Part{Markdown: source}, setup.Words, "cover.blurb").Blocks(setup, look)...)
	canvas := &page.Canvas{Page: new(draw.Page), Setup: setup}
	block.Draw(canvas, draw.Point{})
	for _, text := range layouttest.Texts(canvas.Page) {
		isInside := draw.Box(0, 0, look.Width, block.Height).Inset(-1).Contains(text.Bounds())
		if text.Size != look.Size || text.Color != look.Color || !isInside {
			t.Errorf("%q is set at %v in %v, size %v", text.String, text.Bounds(), text.Color, text.Size)
		}
	}
	if !layouttest.Says(canvas.Page, "• An item") {
		t.Errorf("the text reads %q", layouttest.Words(canvas.Page))
	}
}
