package volume

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/ornament"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/layout/internal/words"
)

// opener is what starts a section or the answers: a page of its own, or a heading above the first grids.
type opener struct {
	openerTitle
	section     *book.Section // nil for the answers, which have only a title
	rule, about string
}

// These are shares of the frame.
const (
	openerWidth       = 0.86
	namingHeight      = 0.36 // the most for the title, with its mark and numbers
	tightNamingHeight = 0.16 // the same, where the example needs the room
	spareOverOpener   = 0.36 // the share of the spare height that goes above the text
)

const openerGap = 1.7 // in spacing units

const (
	mostNeeds    = 5  // techniques that an opener names
	needsLines   = 3  // that are kept for them
	puzzlesAsked = 12 // They come from so many of the section's last puzzles, which are its hardest.
)

func checkOpeners(job page.Job) {
	known := []book.Openers{"", book.OpenerPages, book.OpenerHeadings, book.NoOpeners}
	if !slices.Contains(known, job.Book.Openers) {
		job.Found.Refuse("openers", "openers are page, heading or none, not %q", job.Book.Openers)
	}
}

func sectionOpener(v *volume, section *book.Section) opener {
	// A title of our own gets a line for the kind and one for the level.
	ours := strings.ReplaceAll(v.Words.SectionTitle(section), words.LabelSeparator, "\n")
	o := opener{
		openerTitle: openerTitle{title: cmp.Or(section.Title, ours), numbers: v.numberRange(*section)},
		section:     section,
		rule:        teach.Rules(v.Words, teach.InFull, section),
	}
	if v.forChild {
		o.rule = teach.Rules(v.Words, teach.ForChild, section)
		return o
	}
	if level := slices.Max(section.Levels); slices.Min(section.Levels) == level {
		o.level = level
		o.about = teach.About(v.Words, level, []book.Section{*section})
	}
	return o
}

// openerPage is the matter of an opener's page, but for the techniques, which the plan cannot know.
type openerPage struct {
	matter     page.Block
	align      draw.Align
	hasExample bool
}

// openerRoom is what the theme's border leaves of a frame.
func openerRoom(s *page.Setup, frame draw.Rect) draw.Rect {
	return ornament.Inside(s.Theme.Ornaments.Border, frame)
}

func addOpener(v *volume, o opener) {
	frame := openerRoom(v.Setup, v.FrameOf(1))
	width := frame.W
	if v.Theme.Opener.Align.Point() == draw.Centre {
		width = min(width, openerWidth*v.FrameOf(1).W)
	}
	planned := planOpener(v.Setup, o, width, namingHeight)
	if o.section != nil && !planned.hasExample {
		if tight := planOpener(v.Setup, o, width, tightNamingHeight); tight.hasExample {
			planned = tight
		}
	}
	gap := v.SpacingUnit() / 2
	needsHeight := min(needsLines*v.Leading, frame.H-planned.matter.Height-gap)
	if v.forChild {
		needsHeight = 0 // A child is told of no techniques.
	}
	v.Add(&page.Page{Paint: func(c *page.Canvas) {
		whole := page.Stack(planned.matter, needsBlock(c, o.section, width, needsHeight, planned.align).After(gap))
		c.Pen().Border(c.Page, c.Theme.Ornaments.Border, c.Frame)
		corner := openerRoom(c.Setup, c.Frame).Corner()
		whole.Draw(c, corner.Plus((frame.W-width)/2, spareOverOpener*(frame.H-whole.Height)))
	}})
}

// planOpener gives the title this share of the frame. It leaves out what the rest has no room for.
func planOpener(s *page.Setup, o opener, width, titleShare Length) openerPage {
	height := openerRoom(s, s.FrameOf(1)).H
	title, align := o.block(s, width, titleShare*height)
	room := height - title.Height
	place := func(b page.Block) page.Block {
		b = b.After(openerGap * s.SpacingUnit())
		if b.Space+b.Height > room {
			return page.Block{}
		}
		room -= b.Space + b.Height
		return b
	}
	rule := place(s.Fitted(s.Body, o.rule, width, room, align))
	about := place(s.Fitted(s.Body, o.about, width, room, align))
	var example page.Block
	if o.section != nil {
		example = place(wideExample(s, o.section, width, room-openerGap*s.SpacingUnit()-page.Tolerance, align))
	}
	return openerPage{page.Stack(title, rule, example, about), align, example.Paint != nil}
}

// wideExample is an example under text of this width. If that is centred, it may reach into both margins of the text.
func wideExample(s *page.Setup, section *book.Section, width, height Length, align draw.Align) page.Block {
	overhang := Length(0)
	if align == draw.Centre {
		overhang = (openerRoom(s, s.FrameOf(1)).W - width) / 2
	}
	example := exampleBlock(s, section, width+2*overhang, height, align)
	return example.Indented(-overhang)
}

// needsBlock names the hardest techniques that the section's real puzzles need, as many as fit.
func needsBlock(c *page.Canvas, section *book.Section, width, height Length, align draw.Align) page.Block {
	if section == nil {
		return page.Block{}
	}
	slots := content.SlotsIn(section)
	var solvings []teach.Solving
	for _, slot := range slots[max(len(slots)-puzzlesAsked, 0):] {
		solvings = append(solvings, c.Puzzles.Solving(&c.Job, slot))
	}
	names := teach.Needs(c.Words, solvings)
	for count := min(len(names), mostNeeds); count > 0; count-- {
		list := strings.Join(names[len(names)-count:], c.Words["play.comma"])
		block := c.Fitted(c.Small, c.Words.Say("about.needs", "list", list), width, height, align)
		if block.Height <= height {
			return block
		}
	}
	return page.Block{}
}
