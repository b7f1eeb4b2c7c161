package cover

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/layout/internal/render"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// These tests hold covers to what a buyer sees in a shop.

func volumeOf(stock *layouttest.Stock, name string, volume int) book.Book {
	b := paperback(stock)
	b.Theme.Name = name
	b.Subtitle = "A long climb for the short days"
	b.Series = book.Series{Name: "The Four Seasons", Volume: volume}
	b.Parts = layouttest.Parts(book.Puzzles, book.Hints, book.Answers)
	return b
}

func TestTheFactsCanBeReadAt160Pixels(t *testing.T) {
	const leastPixels = 7 // for the height of capitals
	for _, name := range theme.Names() {
		for _, trim := range []book.Page{layouttest.Inches(5, 8), layouttest.Inches(6, 9), layouttest.Inches(8.5, 11)} {
			var stock layouttest.Stock
			b := volumeOf(&stock, name, 4)
			b.Page, b.Style.MinType = trim, 16
			drawn := drawCover(t, b, &stock, 200)
			for _, fact := range []string{"sudoku", "5", "easy to hard", "large print", "4"} {
				tallest := Length(0)
				for _, text := range layouttest.Texts(drawn) {
					if text.At.X > drawn.Width-trim.Width && strings.Contains(strings.ToLower(text.String), fact) {
						tallest = max(tallest, text.Size*Length(text.Font.CapHeight)*160/trim.Width)
					}
				}
				if tallest < leastPixels {
					t.Errorf("%s at %s: %q is %.1f pixels high", name, trim.Size, fact, float64(tallest))
				}
			}
		}
	}
}

// luminance follows the web's accessibility guidelines, and shares no code with the covers.
func luminance(c color.Color) (sum float64) {
	r, g, b, _ := c.RGBA()
	for part, weight := range map[*uint32]float64{&r: 0.2126, &g: 0.7152, &b: 0.0722} {
		value := float64(*part) / 0xffff
		if value > 0.04045 {
			value = math.Pow((value+0.055)/1.055, 2.4)
		} else {
			value /= 12.92
		}
		sum += weight * value
	}
	return sum
}

// checkContrast draws the cover without its text, and looks at what lies under the corners of each letter.
func checkContrast(t *testing.T, what string, drawn *draw.Page) {
	t.Helper()
	const dpi = 36
	bare := *drawn
	bare.Items = slices.DeleteFunc(slices.Clone(drawn.Items), func(item draw.Item) bool {
		_, isText := item.(*draw.Text)
		return isText
	})
	var file bytes.Buffer
	if err := render.PNG(&file, &bare, render.Options{DPI: dpi}); err != nil {
		t.Fatal(err)
	}
	ground, _ := png.Decode(&file)
	for _, text := range layouttest.Texts(drawn) {
		if len(text.String) == 1 && text.Size < 12 {
			continue // A grid's digit is too near its lines to be judged at this resolution.
		}
		ink := luminance(color.RGBA{R: text.Color.R, G: text.Color.G, B: text.Color.B, A: 255}) + 0.05
		points := text.Outline().Points
		for i := 0; i < len(points); i += 7 {
			x, y := (points[i].X+bleed)*dpi/in, (points[i].Y+bleed)*dpi/in
			under := luminance(ground.At(int(x), int(y))) + 0.05
			if contrast := max(ink, under) / min(ink, under); contrast < 4.5 {
				t.Errorf("%s: %q has a contrast of %.1f", what, text.String, contrast)
				break
			}
		}
	}
}

func TestEveryVolumeHasItsOwnColourAndCanBeRead(t *testing.T) {
	for _, name := range theme.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			grounds := map[draw.Color]bool{}
			for volume := 1; volume <= 6; volume++ {
				var stock layouttest.Stock
				drawn := drawCover(t, volumeOf(&stock, name, volume), &stock, 300)
				grounds[drawn.Items[0].(*draw.Shape).Color] = true
				checkContrast(t, fmt.Sprint("volume ", volume), drawn)
			}
			if len(grounds) != 6 {
				t.Errorf("six volumes have %d colours", len(grounds))
			}
			yellow := color.RGBA{R: 255, G: 210, B: 50, A: 255}
			for _, accent := range []color.Color{color.White, color.Black, color.Gray{Y: 120}, yellow} {
				var stock layouttest.Stock
				b := volumeOf(&stock, name, 1)
				b.Style.Accent = accent
				checkContrast(t, fmt.Sprint("accent ", accent), drawCover(t, b, &stock, 300))
			}
		})
	}
}

// halves is a picture whose upper half is one grey, and whose lower half has stripes.
func halves(t *testing.T, width, height int, upper uint8) []byte {
	picture := image.NewGray(image.Rect(0, 0, width, height))
	for i := range picture.Pix {
		picture.Pix[i] = upper
		if i/width > height/2 {
			picture.Pix[i] = uint8(i % width / 40 % 2 * 255)
		}
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestTypeOnAPictureCanBeRead(t *testing.T) {
	t.Parallel()
	for name, art := range map[string]book.Cover{
		"a light background": {Background: halves(t, 1240, 1880, 235)},
		"a dark wrap":        {Wrap: halves(t, 2620, 1880, 30)},
	} {
		var stock layouttest.Stock
		b := volumeOf(&stock, "classic", 2)
		b.Page, b.Cover = layouttest.Inches(4, 6), art
		drawn := drawCover(t, b, &stock, 200)
		checkContrast(t, name, drawn)
		if !layouttest.Says(drawn, "Winter Sudoku A long climb") {
			t.Errorf("with %s, the front lacks its title", name)
		}
	}
}

func TestNoTextOfAFrontMeetsAnotherOrAnEdge(t *testing.T) {
	languages := words.Languages()
	trims := []book.Page{
		layouttest.Inches(5, 8), layouttest.Inches(8.25, 6), layouttest.Inches(8.5, 8.5), layouttest.Inches(8.5, 11),
	}
	for n, name := range theme.Names() {
		for i, trim := range trims {
			var stock layouttest.Stock
			b := volumeOf(&stock, name, 12)
			b.Page, b.Style.MinType, b.Language = trim, 16, languages[(n*len(trims)+i)%len(languages)]
			b.Title = "The Bumper Coffee Break Book of Brain Teasers"
			drawn := drawCover(t, b, &stock, 60) // The spine is too thin for text.
			safe := draw.Box(0, 0, drawn.Width, drawn.Height).Inset(0.2 * in)
			texts := layouttest.Texts(drawn)
			for k, text := range texts {
				if !safe.Contains(text.Bounds()) {
					t.Errorf("%s at %s: %q is too near the edge", name, trim.Size, text.String)
				}
				for _, other := range texts[:k] {
					if other.At.Y != text.At.Y && layouttest.Overlap(text.Bounds(), other.Bounds()) {
						t.Errorf("%s at %s: %q meets %q", name, trim.Size, text.String, other.String)
					}
				}
			}
		}
	}
}

func TestATitleIsSplitAroundItsWordSudoku(t *testing.T) {
	english, _ := words.Load("en")
	for title, want := range map[string]splitText{
		"Sudoku":                  {"", "Sudoku", ""},
		"Winter SUDOKU":           {"Winter", "SUDOKU", ""},
		"Sudoku: Volume 1":        {"", "Sudoku", "Volume 1"},
		"Mis sudokus – favoritos": {"Mis", "sudokus", "favoritos"},
		"Coffee Break":            {"Coffee Break", "Sudoku", ""},
		"冬の数独入門":                  {"冬の", "数独", "入門"},
	} {
		if got := splitTitle(title, english); got != want {
			t.Errorf("%q is split into %q", title, got)
		}
	}
}

func TestTheBackAndTheSpineSayWhatTheBookIs(t *testing.T) {
	var stock layouttest.Stock
	b := volumeOf(&stock, "classic", 3)
	b.Cover.Blurb = "Some **bold** words.\n\n- One\n- Two"
	b.Style.Logo = layouttest.Picture(600, 200)
	drawn := drawCover(t, b, &stock, 300)
	for _, want := range []string{"The Four Seasons · Volume 3", "Some bold words.", "Inside", "Hints · Answers"} {
		if !layouttest.Says(drawn, want) {
			t.Errorf("the back lacks %q", want)
		}
	}
	var onSpine []string
	for _, text := range layouttest.Texts(drawn) {
		if text.At.X > 6*in && text.At.X < drawn.Width-6*in {
			onSpine = append(onSpine, text.String)
		}
	}
	want := []string{"3", "The Puzzle Desk", "Winter Sudoku", "The Four Seasons"}
	if len(onSpine) < len(want) || !slices.Equal(onSpine[:len(want)], want) {
		t.Errorf("the spine says %q", onSpine)
	}
	if !slices.ContainsFunc(drawn.Items, func(item draw.Item) bool { _, is := item.(*draw.Image); return is }) {
		t.Error("the back lacks the logo")
	}
}
