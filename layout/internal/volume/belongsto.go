package volume

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

const (
	plateWidth     = 0.86 // at most, as a share of the frame's
	widestPlate    = 32   // in sizes of the body
	platePadding   = 0.1  // as a share of the plate's width
	plateWords     = 0.3  // their height at most, as a share of the frame's
	spareOverPlate = 0.38 // the share of the spare height that goes above it

	plateBorder    = 2.5 // the outer line, in hairlines
	plateBorderGap = 3.5 // between it and the inner one, in points
	roomForName    = 2.2 // in lines of handwriting
)

func belongsToChapter(*volume, int) []*chapter { return []*chapter{{add: addBelongsTo}} }

// addBelongsTo sets a bookplate: a few words and a line for the owner's name, in a border.
func addBelongsTo(v *volume) {
	frame := v.FrameOf(1)
	width := min(plateWidth*frame.W, widestPlate*v.Body.Size)
	padding := platePadding * min(width, frame.H)
	inner := width - 2*padding
	t := v.Display.Sized(v.AtLeast(min(v.Display.Size, inner/12)))
	words := v.Fitted(t, v.Words["belongs"], inner, plateWords*frame.H, draw.Centre)
	toLine := padding + words.Height + min(roomForName*v.WritingHeight(), frame.H/4)
	height := toLine + 1.2*padding
	v.Add(&page.Page{Paint: func(c *page.Canvas) {
		plate := draw.Box((frame.W-width)/2, spareOverPlate*(frame.H-height), width, height).Moved(c.Frame.Corner())
		drawPlateBorder(c, plate)
		words.Draw(c, plate.Corner().Plus(padding, padding))
		c.Rule(plate.X+padding, plate.Y+toLine, inner, c.Muted, c.Hairline)
	}})
}

// drawPlateBorder draws the theme's border. A theme without one gets a double line if its rules are plain,
// and else a heavy one.
func drawPlateBorder(c *page.Canvas, plate draw.Rect) {
	look := c.Theme.Ornaments
	switch {
	case look.Border != "none":
		c.Pen().BorderOfPage(c.Page, look.Border, plate, c.Frame)
	case look.Rule == "plain":
		c.Stroke(new(draw.Outline).Rect(plate), c.Accent, plateBorder*c.Hairline)
		c.Stroke(new(draw.Outline).Rect(plate.Inset(plateBorderGap)), c.Accent, c.Hairline)
	default:
		c.Stroke(new(draw.Outline).Rect(plate), c.Accent, plateBorderGap)
	}
}
