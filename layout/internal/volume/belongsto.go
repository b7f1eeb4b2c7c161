package volume

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/ornament"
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

func belongsToChapter(v *volume, _ int) []*chapter {
	if v.forChild {
		return []*chapter{{add: addChildBelongsTo}}
	}
	return []*chapter{{add: addBelongsTo}}
}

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

// addChildBelongsTo fills the page, with a frame under the name in which the child draws themselves.
func addChildBelongsTo(v *volume) {
	const wordsPerUnit, gapsInRoom, widestPortrait = 12, 28, 0.8
	border := v.Theme.Ornaments.Border
	room := ornament.Inside(border, v.FrameOf(1))
	width, gap := centredWidth*room.W, room.H/gapsInRoom
	t := v.Display.Sized(v.AtLeast(displayUnit(room) / wordsPerUnit))
	name := page.Stack(v.Fitted(t, v.Words["belongs"], width, room.H/6, draw.Centre), nameLine(v, width, room.H/10))
	foot := page.Stack(
		v.Fitted(childText(v.Setup), v.Words["belongs.draw"], width, room.H/10, draw.Centre),
		parade(v, width, room.H/7).After(gap/2),
	)
	height := room.H - name.Height - foot.Height - 4*gap
	portrait := page.Block{Height: height, Paint: func(c *page.Canvas, at draw.Point) {
		frame := draw.Box(at.X+(1-widestPortrait)*width/2, at.Y, widestPortrait*width, height)
		c.Stroke(new(draw.Outline).RoundRect(frame, gap), c.Accent, plateBorderGap)
	}}
	matter := page.Stack(name, portrait.After(1.5*gap), foot.After(gap/2))
	v.Add(&page.Page{Paint: func(c *page.Canvas) {
		c.Pen().Border(c.Page, border, c.Frame)
		matter.Draw(c, ornament.Inside(border, c.Frame).Corner().Plus((room.W-width)/2, gap))
	}})
}
