package volume

import (
	"image"
	"math"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
	"github.com/sudokubook/sudokubook/layout/internal/press"
)

const (
	coarseDPI = 150 // Below it, a picture looks blurred even from a home printer.
	mostCut   = 0.2 // the share of a picture that may be cut off without a warning
)

// pagePicture is a picture that is cut to a ratio of width to height.
type pagePicture struct {
	*picture.Picture
	shape float64
}

// pictureChapter may start on either side, so that a picture can face what follows it.
func pictureChapter(_ *volume, index int) []*chapter {
	return []*chapter{{anySide: true, add: func(v *volume) { addPicture(v, index) }}}
}

// addPicture fills a page to its edges where the pages have bleed or are not printed, and otherwise to its margins.
func addPicture(v *volume, index int) {
	part := v.Book.Parts[index]
	file := page.PictureFile{Key: "parts." + strconv.Itoa(index), Name: part.Picture, Read: part.Pictures}
	if file.Read == nil {
		v.Found.Refuse(file.Key, "a picture needs its file, as in {picture: art.png}")
		return
	}
	toEdges := v.Bleed > 0 || v.Printer.Screen
	placeIn := func(frame draw.Rect) draw.Rect {
		if toEdges {
			return draw.Box(0, 0, v.Trim.Width, v.Trim.Height).Inset(-v.Bleed)
		}
		return frame
	}
	place := placeIn(v.FrameOf(1))
	shape := float64(place.W / place.H)
	if v.pictures[index].shape != shape || v.pictures[index].Picture == nil {
		delete(v.Pictures, v.pictures[index].Picture) // It was cut for another gutter.
		v.pictures[index] = pagePicture{v.LoadPicture(file, shape), shape}
	}
	shown := v.pictures[index].Picture
	if shown == nil {
		return
	}
	v.Pictures[shown] = true
	checkPicture(v, file, shown.Original, place)
	v.Add(&page.Page{Outside: toEdges, Paint: func(c *page.Canvas) {
		c.Items = append(c.Items, &draw.Image{Rect: placeIn(c.Frame), Picture: shown})
	}})
}

// checkPicture holds a picture's pixels against the place that it is to fill.
func checkPicture(v *volume, file page.PictureFile, pixels image.Point, place draw.Rect) {
	pixelsFor := func(side Length) int { return int(math.Round(float64(side / book.Inch * press.PictureDPI))) }
	needed := image.Pt(pixelsFor(place.W), pixelsFor(place.H))
	across := Length(pixels.X) * book.Inch / place.W
	down := Length(pixels.Y) * book.Inch / place.H
	dpi := int(min(across, down))
	switch {
	case !v.Printer.Advisory && (pixels.X < needed.X || pixels.Y < needed.Y):
		v.Found.Refuse(file.Key, "at %d by %d pixels %s has %d dpi on its page; %s needs %d, so use %d by %d or more",
			pixels.X, pixels.Y, file.Name, dpi, v.Printer.Name, press.PictureDPI, needed.X, needed.Y)
	case dpi < coarseDPI && !v.Printer.Screen:
		v.Found.Warn(file.Key, "%s has %d dpi on its page, and will look blurred; use %d by %d pixels",
			file.Name, dpi, needed.X, needed.Y)
	}
	if cut := 1 - min(across, down)/max(across, down); cut > mostCut {
		v.Found.Warn(file.Key, "%d%% of %s is cut off to fill its page; to keep all of it, make it %d by %d pixels",
			int(100*cut), file.Name, needed.X, needed.Y)
	}
}
