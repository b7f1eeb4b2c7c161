package volume

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// opener is the page that opens a chapter of a bound book.
type opener struct {
	openerTitle
	about string
}

// An opener's text takes so much of the frame's width, and each block at most so much of its height.
const (
	openerWidth     = 0.86
	namingHeight    = 0.46
	aboutHeight     = 0.25
	spareOverOpener = 0.36 // the share of the spare height that goes above the text
)

func sectionOpener(v *volume, section *book.Section) opener {
	// A title of our own gets a line for the kind and one for the level.
	ours := strings.ReplaceAll(v.Words.SectionTitle(section), words.LabelSeparator, "\n")
	o := opener{openerTitle: openerTitle{title: cmp.Or(section.Title, ours), numbers: v.numberRange(*section)}}
	if level := slices.Max(section.Levels); slices.Min(section.Levels) == level {
		o.level = level
		o.about = v.Words["about."+level.String()]
	}
	return o
}

func addOpener(v *volume, o opener) {
	frame := v.FrameOf(1)
	width := openerWidth * frame.W
	title, align := o.block(v.Setup, width, namingHeight*frame.H)
	whole := page.Stack(title, v.Fitted(v.Body, o.about, width, aboutHeight*frame.H, align).After(v.Body.Size))
	v.Add(&page.Page{Paint: func(c *page.Canvas) {
		whole.Draw(c, c.Frame.Corner().Plus((frame.W-width)/2, spareOverOpener*(frame.H-whole.Height)))
	}})
}
