package main

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"maps"
	"slices"

	"github.com/disintegration/imaging"
)

// sheet is rows of pages, which are all scaled to one height, or else to one width.
type sheet struct {
	rows          [][]source
	width, height int  // in pixels
	onWhite       bool // Bare grids have no paper around them.
	photocopied   bool // Pages keep their size, and each pixel is black or white.
}

// source is some pages of one build.
type source struct {
	spec  string // without an output
	only  string // the parts, if not all
	pages []int
	dpi   int

	// front, unless it is 0, cuts a cover down to its front, which is so many inches wide.
	front float64

	puzzles string // the content of puzzles.txt, which the spec may name
	width   string // of a bare grid, with its unit
	topRow  bool   // A 9x9 is cut down to its first row.
}

const gap = 14 // in pixels

var ground = color.Gray{Y: 222}

func (s sheet) draw(examples string) (image.Image, error) {
	type placed struct {
		image.Image
		at image.Point
	}
	var all []placed
	size := image.Pt(0, gap)
	for _, row := range s.rows {
		at := image.Pt(gap, size.Y)
		for _, from := range row {
			pages, err := drawPages(examples, from)
			if err != nil {
				return nil, err
			}
			for _, page := range pages {
				page = s.fitted(from.cut(page))
				all = append(all, placed{page, at})
				at.X += page.Bounds().Dx() + gap
				size = image.Pt(max(size.X, at.X), max(size.Y, at.Y+page.Bounds().Dy()+gap))
			}
		}
	}
	whole := imaging.New(size.X, size.Y, ground)
	if s.onWhite {
		whole = imaging.New(size.X, size.Y, color.White)
	}
	for _, page := range all {
		draw.Draw(whole, page.Bounds().Add(page.at), page, image.Point{}, draw.Src)
	}
	return whole, nil
}

func (s sheet) fitted(page image.Image) image.Image {
	if !s.photocopied {
		return imaging.Resize(page, s.width, s.height, imaging.Box)
	}
	return imaging.AdjustFunc(page, func(c color.NRGBA) color.NRGBA {
		if c.G < 128 {
			return color.NRGBA{A: 255}
		}
		return color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	})
}

func (s source) cut(page image.Image) image.Image {
	if s.topRow {
		const line = 3 // in pixels
		return imaging.CropAnchor(page, page.Bounds().Dx(), page.Bounds().Dy()/9+line, imaging.Top)
	}
	if s.front == 0 {
		return page
	}
	trimmed := page.Bounds().Inset(s.dpi / 8) // The bleed is an eighth of an inch.
	trimmed.Min.X = trimmed.Max.X - int(s.front*float64(s.dpi))
	return imaging.Crop(page, trimmed)
}

// paletted keeps a picture's commonest colours, which makes its file a third of the size.
func paletted(picture image.Image) *image.Paletted {
	const step = 17 // Of colours that are closer than this, only the commonest is kept.
	pixels := imaging.Clone(picture)
	counts := map[[3]uint8]int{}
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		counts[[3]uint8(pixel)]++
	}
	commonestFirst := func(a, b [3]uint8) int { return cmp.Or(counts[b]-counts[a], slices.Compare(a[:], b[:])) }
	var palette color.Palette
	isKept := map[[3]uint8]bool{}
	for _, rgb := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		rough := [3]uint8{rgb[0] / step, rgb[1] / step, rgb[2] / step}
		if !isKept[rough] && len(palette) < 256 {
			isKept[rough] = true
			palette = append(palette, color.NRGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 255})
		}
	}
	result := image.NewPaletted(pixels.Rect, palette)
	draw.Draw(result, result.Rect, pixels, image.Point{}, draw.Src)
	return result
}
