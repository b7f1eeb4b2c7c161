package cover

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/text"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

const (
	usualSpineClear   = 0.0625 * in // between the spine's text and each fold
	largestSpineType  = 28 * book.Point
	smallestSpineType = 6 * book.Point

	spineTitleShare = 0.6 // of the length

	// These are in sizes of the spine's type.
	spineSmallSize  = 0.62
	spineNumberSize = 1.5
	spineGap        = 0.9
	uprightPitch    = 1.15 // from one Chinese character to the next
	spineBaseline   = 0.27 // from the middle of the spine to the baseline
)

// drawSpine sets the volume's badge, the title, the series and the author to be read from the top,
// if the spine is thick enough for them.
func drawSpine(canvas *page.Canvas, c cover) {
	size, thickness := c.spineType()
	if size == 0 {
		return
	}
	col := &column{draw.Box(c.spine.X, c.safe, c.spine.W, c.spine.H-2*c.safe)}
	ink, bright := c.inkOn(c.ground), c.brightOn(c.ground)
	if c.art.wrap != nil {
		var canRead bool
		ink, canRead = c.art.wrap.inkIn([]draw.Rect{col.Rect}, ink, c.dark, c.light)
		if !canRead {
			canvas.FillRect(draw.Box(c.spine.X, -bleed, c.spine.W, c.spine.H+2*bleed), c.ground)
			ink = c.inkOn(c.ground)
		}
		bright = ink
	}
	gap := spineGap * size
	drawSpineBadge(canvas, c, col, size, thickness)
	small := c.Label.Sized(c.AtLeast(spineSmallSize * size))
	title := spineText{c.Display.Sized(size).In(ink), c.Title, draw.Left, thickness}
	middle := c.spine.Centre().X

	// The title has what it needs, up to a share of the length. The others follow while they fit.
	forTitle := min(title.Width(title.text), spineTitleShare*col.H)
	author := spineText{small.In(ink), c.Book.Author, draw.Right, thickness}
	col.takeFoot(author.draw(canvas, draw.Pt(middle, col.Bottom()), min(col.H/3, col.H-forTitle-gap)), gap)
	series := spineText{small.In(bright), c.Book.Series.Name, draw.Left, thickness}
	forSeries := min(series.Width(series.text), col.H/3)
	col.take(title.draw(canvas, draw.Pt(middle, col.Y), col.H-forSeries-gap), gap)
	col.take(series.draw(canvas, draw.Pt(middle, col.Y), col.H), gap)
	summary := c.Words.Summary(content.LevelsOf(c.edition.Sections))
	for _, text := range []string{words.JoinLabels(c.largePrint, summary), c.largePrint} {
		if spare := col.H - small.Width(text); spare > 0 {
			spineText{small.In(ink), text, draw.Left, thickness}.draw(canvas, draw.Pt(middle, col.Y+spare/2), col.H)
			break
		}
	}
}

// spineType is the size of the spine's type, or 0 if it can have none, and the room between its folds.
func (c cover) spineType() (size, thickness Length) {
	thickness = c.spine.W - 2*cmp.Or(c.Printer.SpineClear, usualSpineClear)
	// From its accents to its descenders, a line is about as high as its type size.
	size = min(thickness, largestSpineType)
	if !c.hasSpineText || size < c.AtLeast(smallestSpineType) {
		return 0, thickness
	}
	return size, thickness
}

// drawSpineBadge sets the volume's number on a block at the head of the spine. It stands upright where it fits so.
func drawSpineBadge(canvas *page.Canvas, c cover, col *column, size, thickness Length) {
	if c.Book.Series.Volume <= 0 {
		return
	}
	ground := c.highlight
	if c.largePrint != "" {
		ground = c.light // The front's band of the highlight lies beside it.
	}
	number := strconv.Itoa(c.Book.Series.Volume)
	t := c.Strong.Sized(spineNumberSize*size).In(ground.Ink(c.dark)).Shrunk(number, thickness, c.MinType)
	isUpright := t.Width(number) <= thickness+page.Tolerance
	place := col.take(max(t.Size, t.Width(number)), 2*spineGap*size)
	canvas.FillRect(draw.Box(c.spine.X, -bleed, c.spine.W, bleed+place.Bottom()+spineGap*size*0.8), ground)
	if isUpright {
		canvas.WriteCentred(t, place.Centre(), number)
		return
	}
	spineText{t, number, draw.Left, thickness}.draw(canvas, draw.Pt(place.Centre().X, place.Y), place.H)
}

// spineText runs down the page. Aligned to the left it starts at its point, and to the right it ends there.
type spineText struct {
	draw.Type
	text  string
	align draw.Align

	thickness Length // what lies clear of both folds
}

// draw returns the length that it used. Chinese and Japanese stand upright, and other text lies on its side.
func (s spineText) draw(c *page.Canvas, at draw.Point, room Length) Length {
	if s.text == "" {
		return 0
	}
	if s.canStandUpright(c.Book.Language) && s.uprightLength() <= room {
		s.drawUpright(c, at)
		return s.uprightLength()
	}
	var line draw.Page
	t := s.Shrunk(s.text, room, c.MinType)
	t.Size = min(t.Size, s.largestBetweenFolds())
	if t.Size < c.MinType {
		return 0
	}
	length := line.Write(t, draw.Pt(0, spineBaseline*t.Size), s.align, t.Cut(s.text, room))
	c.Paste(&line, draw.Transform{Turns: 1, Scale: 1, Shift: at})
	return length
}

func (s spineText) canStandUpright(language string) bool {
	has := func(tables ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(s.text, func(char rune) bool { return unicode.In(char, tables...) })
	}
	switch {
	case has(unicode.Lower):
		return false
	case strings.ContainsAny(s.text, "、，。"):
		return false // Standing upright, these would need forms of their own.
	case has(unicode.Hiragana, unicode.Katakana):
		// A character alone does not show that it is Japanese, and in another book would take its Chinese form.
		return strings.HasPrefix(language, "ja")
	}
	return has(unicode.Han)
}

// largestBetweenFolds matters in scripts that stack their letters far above or below the line.
func (s spineText) largestBetweenFolds() Length {
	const usualReach = 0.55 // from the middle of the spine, in type sizes; the clearance allows for that much
	reach := Length(usualReach)
	for _, line := range s.Sized(1).Wrap(s.text, math.MaxInt16) {
		above, below := line.Reach()
		reach = max(reach, above-spineBaseline, below+spineBaseline)
	}
	if reach == usualReach {
		return s.Size
	}
	return s.thickness / 2 / reach
}

func (s spineText) uprightLength() Length {
	return Length(len(text.Clusters(s.text))) * (uprightPitch * s.Size)
}

func (s spineText) drawUpright(c *page.Canvas, at draw.Point) {
	pitch := uprightPitch * s.Size
	before := s.uprightLength() * Length(s.align)
	for i, cluster := range text.Clusters(s.text) {
		char, _ := utf8.DecodeRuneInString(cluster)
		var square draw.Page
		square.WriteCentred(s.Type, draw.Point{}, cluster)
		place := draw.Transform{Scale: 1, Shift: at.Plus(0, (Length(i)+0.5)*pitch-before)}
		if unicode.In(char, unicode.Ps, unicode.Pe, unicode.Pd) || char == 'ー' {
			place.Turns = 1 // Brackets, dashes and the mark of a long vowel follow the line.
		}
		c.Paste(&square, place)
	}
}
