package cover

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// label is a few words that are to be set as large as their place allows.
type label struct {
	draw.Type // Its size is the largest that is wanted.
	text      string
	align     draw.Align
	hang      Length // how far its ink may hang into the gap under it
}

// display is a label in the face of headings. The size is the height of its capitals, in the cover's units.
func (c cover) display(text string, size Length, color draw.Color) label {
	return c.labelIn(c.Display, text, size, color)
}

// bold is like display, in the bold face of text.
func (c cover) bold(text string, size Length, color draw.Color) label {
	return c.labelIn(c.Strong, text, size, color)
}

// plain is a small label, for the subtitle or the author.
func (c cover) plain(text string, color draw.Color) label {
	return c.labelIn(c.Label, text, plainSize, color)
}

// labelIn goes by the capitals' height, since faces of one size differ much in that.
func (c cover) labelIn(t draw.Type, text string, size Length, color draw.Color) label {
	t = t.In(color).Sized(size * c.unit / t.Sized(1).CapHeight())
	return label{Type: t, text: text, align: draw.Centre, hang: descenderRoom * c.unit}
}

func (l label) aligned(align draw.Align) label {
	l.align = align
	return l
}

// lettering is a label in lines. It reaches from the top of its capitals to its last baseline, unless its ink goes
// further up, or further down than it may hang.
type lettering struct {
	label
	lines          []draw.Line
	above, leading Length
	width, height  Length
	below          Length // how far its ink hangs under that
}

const (
	labelLeading  = 1.5  // in heights of the capitals
	descenderRoom = 2    // in the cover's units
	labelShrink   = 0.96 // at each try
)

// fit shrinks the label until it fits a width and a height without a broken word, but not under the least size.
func (l label) fit(c cover, width, height Length) lettering {
	if l.text == "" {
		return lettering{}
	}
	least := max(c.Printer.MinType, smallestSpineType)
	l.Size = max(l.Shrunk(l.WidestWord(l.text), width-page.Tolerance, least).Size, least)
	for l.Size > least && l.inLines(l.Wrap(l.text, width)).height > height {
		l.Size = max(labelShrink*l.Size, least)
	}
	return l.inLines(l.WrapEvenly(l.text, width))
}

func (l label) inLines(lines []draw.Line) lettering {
	set := lettering{label: l, lines: lines, leading: draw.LeadingFor(lines, labelLeading*l.CapHeight())}
	if len(lines) == 0 {
		return set
	}
	above, _ := lines[0].Reach()
	_, below := lines[len(lines)-1].Reach()
	set.below = min(below, l.hang)
	set.above = max(above, l.CapHeight())
	set.height = set.above + Length(len(lines)-1)*set.leading + below - set.below
	for _, line := range lines {
		set.width = max(set.width, line.Width())
	}
	return set
}

// draw sets the lines in a place: across by their alignment, and halfway down.
func (l lettering) draw(p *draw.Page, place draw.Rect) {
	at := place.Corner().Plus(place.W*Length(l.align), (place.H-l.height)/2+l.above)
	p.WriteLines(l.lines, at, l.align, l.leading)
}

// put fits a label into a place, and draws it.
func (l label) put(p *draw.Page, c cover, place draw.Rect) { l.fit(c, place.W, place.H).draw(p, place) }

// stack is letterings, one under the other.
type stack struct {
	rows []lettering
	gap  Length
}

func newStack(gap Length, rows ...lettering) stack {
	return stack{slices.DeleteFunc(rows, func(row lettering) bool { return row.lines == nil }), gap}
}

// places gives each row its place, from the top of an area.
func (s stack) places(area draw.Rect) (places []draw.Rect) {
	top := area.Y
	for _, row := range s.rows {
		places = append(places, draw.Box(area.X, top, area.W, row.height))
		top += row.height + max(s.gap, row.below+s.gap/3)
	}
	return places
}

func (s stack) height() Length {
	places := s.places(draw.Rect{})
	if places == nil {
		return 0
	}
	return places[len(places)-1].Bottom()
}

// draw sets the rows from the top of an area.
func (s stack) draw(p *draw.Page, area draw.Rect) {
	for i, place := range s.places(area) {
		s.rows[i].draw(p, place)
	}
}

// drawCentred sets the rows halfway down an area.
func (s stack) drawCentred(p *draw.Page, area draw.Rect) {
	s.draw(p, area.Below((area.H-s.height())/2))
}

// titleLook is how a front sets its title. Its measures are in the cover's units.
type titleLook struct {
	word, rest   Length // the tallest capitals of "Sudoku", and of the other words
	height       Length // the most for all of it
	color, other draw.Color
	align        draw.Align
}

// titleHeight is what a column has for the title if so many units are kept for the subtitle and all under it.
// A front without a subtitle keeps less.
func (c cover) titleHeight(col *column, most, kept Length) Length {
	const least, forSubtitle = 28, 7
	if c.subtitle == "" {
		kept -= forSubtitle
	}
	return page.Clamp(col.H/c.unit-kept, least, most)
}

// setTitle makes "Sudoku" as wide as it can be, and gives the title's other words the height that is left.
func (c cover) setTitle(look titleLook, width Length) stack {
	const gap, afterShare, wordShare = 3.2, 0.75, 0.56
	if c.title.before != "" || c.title.after != "" {
		look.word = min(look.word, wordShare*look.height)
	}
	word := c.display(c.title.main, look.word, look.color).aligned(look.align).fit(c, width, look.word*c.unit*1.15)
	left := (look.height-gap)*c.unit - word.height
	if c.title.before != "" && c.title.after != "" {
		left = (left - gap*c.unit) / 2
	}
	rest := func(text string, size Length) lettering {
		size = min(size, 0.8*word.CapHeight()/c.unit)
		return c.display(text, size, look.other).aligned(look.align).fit(c, width, left)
	}
	return newStack(gap*c.unit, rest(c.title.before, look.rest), word, rest(c.title.after, afterShare*look.rest))
}

// setFigure sets a number large, with its words small above or under it, to fit a place.
func (c cover) setFigure(figure splitText, place draw.Rect, color draw.Color) stack {
	const wordsShare, gapShare = 0.21, 0.09 // of the height
	words := func(text string) lettering {
		return c.bold(text, wordsShare*place.H/c.unit, color).fit(c, 0.92*place.W, 1.15*wordsShare*place.H)
	}
	before, after := words(figure.before), words(figure.after)
	left := place.H - newStack(gapShare*place.H, before, after).height() - gapShare*place.H
	number := c.display(figure.main, left/c.unit, color)
	number.Type = number.Shrunk(figure.main, place.W-page.Tolerance, 0) // It stays on one line.
	return newStack(gapShare*place.H, before, number.fit(c, place.W, left), after)
}

// column hands out the height of an area, from its top and from its foot.
type column struct{ draw.Rect }

// take gives a place at the top, and leaves a gap under it. An empty place takes no gap.
func (col *column) take(height, gap Length) draw.Rect {
	place := draw.Box(col.X, col.Y, col.W, height)
	if height > 0 {
		col.Rect = col.Below(height + gap)
	}
	return place
}

// takeFoot is take at the foot.
func (col *column) takeFoot(height, gap Length) draw.Rect {
	place := draw.Box(col.X, col.Bottom()-height, col.W, height)
	if height > 0 {
		col.H -= height + gap
	}
	return place
}

// write fits a label into so many units of height at the top of a column, draws it, and leaves a gap of some units.
func (c cover) write(canvas *page.Canvas, col *column, l label, height, gap Length) {
	set := l.fit(c, col.W, height*c.unit)
	set.draw(canvas.Page, col.take(set.height, gap*c.unit))
}

// reserveFoot is write at the foot of a column. It returns what draws the label, so that a ground can go first.
func (c cover) reserveFoot(col *column, l label, height, gap Length) func(*page.Canvas) {
	set := l.fit(c, col.W, height*c.unit)
	place := col.takeFoot(set.height, gap*c.unit)
	return func(canvas *page.Canvas) { set.draw(canvas.Page, place) }
}
