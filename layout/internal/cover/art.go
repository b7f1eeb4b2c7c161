package cover

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
	"github.com/sudokubook/sudokubook/layout/internal/press"
)

// art is the user's pictures. Each may be nil.
type art struct {
	image      *placedPicture // a finished front
	background *placedPicture // behind the front's type
	wrap       *placedPicture // behind the type of the whole cover
}

// placedPicture is a picture that is cut to the area that it fills.
type placedPicture struct {
	*picture.Picture
	area  draw.Rect
	small image.Image // by which to judge what can be read on it

	isMirrored bool // Its page is, and it is not.
}

func (p *placedPicture) draw(canvas *page.Canvas) {
	canvas.Items = append(canvas.Items, &draw.Image{Rect: p.area, Picture: p.Picture})
}

// behindType is the picture on which the front's type stands, or nil.
func (a art) behindType() *placedPicture { return cmp.Or(a.background, a.wrap) }

func loadArt(c cover) art {
	own := c.Book.Cover
	if own.Image != nil && own.Background != nil {
		c.Found.Refuse("cover.background", "image is a finished front, so no background would show; keep one of them")
	}
	return art{
		image:      loadPicture(c, "image", own.Image, c.frontWithBleed()),
		background: loadPicture(c, "background", own.Background, c.frontWithBleed()).withSmall(c, own.Background),
		wrap:       loadPicture(c, "wrap", own.Wrap, c.withBleed()).withSmall(c, own.Wrap),
	}
}

// inColor is how a picture is prepared for the outside of a book.
func (c cover) inColor() picture.Use {
	use := picture.Use{KeepCMYK: true, InkLimit: c.Printer.InkLimit}
	if c.Printer.PDFX {
		use.Colors = picture.CMYK
	}
	return use
}

// loadPicture gives nil if there is no file, or after it has recorded a problem.
func loadPicture(c cover, name string, file []byte, area draw.Rect) *placedPicture {
	if file == nil {
		return nil
	}
	use := c.inColor()
	use.Shape = float64(area.W / area.H)
	prepared, err := picture.Prepare(file, use)
	if err != nil {
		c.Found.Refuse("cover."+name, "the cover's %s cannot be used: %v", name, err)
		return nil
	}
	pixels := prepared.Original
	needed := image.Pt(pixelsFor(area.W), pixelsFor(area.H))
	if pixels.X < needed.X || pixels.Y < needed.Y {
		dpi := min(Length(pixels.X)*in/area.W, Length(pixels.Y)*in/area.H)
		c.Found.Refuse("cover."+name,
			"at %d by %d pixels the cover's %s has %d dpi; for %d dpi with its bleed it needs %d by %d",
			pixels.X, pixels.Y, name, int(dpi), press.PictureDPI, needed.X, needed.Y)
	}
	c.Pictures[prepared] = true
	return &placedPicture{Picture: prepared, area: area, isMirrored: c.Words.IsRightToLeft()}
}

func pixelsFor(length Length) int { return int(math.Round(float64(length / in * press.PictureDPI))) }

func (p *placedPicture) withSmall(c cover, file []byte) *placedPicture {
	const pixels = 900
	if p == nil {
		return nil
	}
	use := picture.Use{Shape: float64(p.area.W / p.area.H), Within: image.Pt(pixels, pixels)}
	small, err := picture.Prepare(file, use)
	if err == nil {
		p.small, err = small.Pixels()
	}
	if err != nil {
		c.Found.Refuse("cover", "the cover's picture cannot be used: %v", err)
		return nil
	}
	return p
}

// colorsIn visits the pixels that lie behind a place.
func (p *placedPicture) colorsIn(place draw.Rect) iter.Seq[draw.Color] {
	if p.isMirrored {
		place.X = p.area.X + p.area.Right() - place.Right()
	}
	bounds := p.small.Bounds()
	scale := Length(bounds.Dx()) / p.area.W
	pixel := func(x, y Length) image.Point { return image.Pt(int((x-p.area.X)*scale), int((y-p.area.Y)*scale)) }
	pixels := image.Rectangle{Min: pixel(place.X, place.Y), Max: pixel(place.Right(), place.Bottom())}
	pixels = pixels.Inset(-1).Intersect(bounds)
	return func(yield func(draw.Color) bool) {
		for i := range pixels.Dx() * pixels.Dy() {
			if !yield(draw.ColorOf(p.small.At(pixels.Min.X+i%pixels.Dx(), pixels.Min.Y+i/pixels.Dx()))) {
				return
			}
		}
	}
}

// inkIn gives the first colour that can be read on every pixel of some places, and reports whether there is one.
func (p *placedPicture) inkIn(places []draw.Rect, choices ...draw.Color) (ink draw.Color, found bool) {
	grounds := map[draw.Color]bool{}
	for _, place := range places {
		for ground := range p.colorsIn(place) {
			grounds[ground] = true
		}
	}
	for ground := range grounds {
		isFaint := func(ink draw.Color) bool { return ink.Contrast(ground) < draw.LeastContrast }
		choices = slices.DeleteFunc(choices, isFaint)
	}
	if len(choices) == 0 {
		return draw.Color{}, false
	}
	return choices[0], true
}

// shadeOf is a dark shade of the picture's mean colour in a place, for a plate that suits the picture.
func (p *placedPicture) shadeOf(place draw.Rect) draw.Color {
	const darkness = 55 // percent
	var red, green, blue, count int
	for color := range p.colorsIn(place) {
		red += int(color.R)
		green += int(color.G)
		blue += int(color.B)
		count++
	}
	count = max(count, 1)
	mean := draw.Color{R: uint8(red / count), G: uint8(green / count), B: uint8(blue / count)}
	return mean.Mixed(draw.Black, darkness)
}
