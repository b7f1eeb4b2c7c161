package volume

import (
	"cmp"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/ornament"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// displayUnit is the measure for type on a page of a few large words. On a page that is
// wide for its height, it follows the height, so that the words do not crowd it.
func displayUnit(frame draw.Rect) Length {
	const widestShape = 0.75 // the width over the height
	return min(frame.W, widestShape*frame.H)
}

// Each text of the title page takes at most so much of the room's height.
const (
	seriesHeight   = 0.08
	titleHeight    = 0.34
	subtitleHeight = 0.12
	summaryHeight  = 0.1
	editionHeight  = 0.08
	authorHeight   = 0.1
)

// So many of each make a display unit.
const (
	lineGapsPerUnit  = 36
	groupGapsPerUnit = 12
	logosPerUnit     = 8 // by their height
)

const (
	centredWidth   = 0.92 // Centred text takes so much of the room's width.
	smallestEmblem = 20 * book.Millimetre
	emblemShare    = 0.9 // the most that the emblem takes of the height that the text leaves
	logoWidth      = 0.4 // as a share of the text's
	titleRuleScale = 1.5

	// The height that is still left goes above the title in this share, and the rest above the author.
	spareOverTitle = 0.42
)

func titleChapter(v *volume, _ int) []*chapter {
	return []*chapter{{title: v.EditionTitle(v.edition), add: addTitlePage}}
}

// titlePage holds the measures that the page's blocks share.
type titlePage struct {
	*volume
	sizes       theme.TitlePage
	room        draw.Rect // inside the theme's border
	width, unit Length
	align       draw.Align
}

func addTitlePage(v *volume) {
	border := v.Theme.Ornaments.Border
	room := ornament.Inside(border, v.FrameOf(1))
	t := titlePage{volume: v, sizes: v.Theme.TitlePage, room: room, width: room.W, unit: displayUnit(room)}
	t.align = v.Theme.TitlePage.Align.Point()
	if t.align == draw.Centre {
		t.width *= centredWidth
	}
	gap := t.unit / groupGapsPerUnit
	foot := t.foot()
	groups := []page.Block{t.titles(), t.details().After(gap)}
	free := room.H - page.Stack(groups...).Height - foot.Height - 2*gap
	if emblem := t.emblem(emblemShare * free); t.sizes.EmblemAbove {
		groups = []page.Block{emblem, groups[0].After(gap), groups[1]}
	} else {
		groups = slices.Insert(groups, 1, emblem.After(gap))
	}
	matter := page.Stack(groups...)
	spare := max(room.H-matter.Height-foot.Height, 0)
	v.Add(&page.Page{Paint: func(c *page.Canvas) {
		c.Pen().Border(c.Page, border, c.Frame)
		inside := ornament.Inside(border, c.Frame)
		left := inside.X + (inside.W-t.width)*Length(t.align)
		matter.Draw(c, draw.Pt(left, inside.Y+spareOverTitle*spare))
		foot.Draw(c, draw.Pt(left, inside.Bottom()-foot.Height-book.Point))
	}})
}

func (t titlePage) line(face draw.Type, size Length, text string, heightShare Length) page.Block {
	return t.Fitted(face.Sized(t.AtLeast(size)), text, t.width, heightShare*t.room.H, t.align)
}

func (t titlePage) detailsSize() Length { return max(t.sizes.Details.Of(t.unit), t.Small.Size) }

// titles is the series, the title and the subtitle.
func (t titlePage) titles() page.Block {
	gap := t.unit / lineGapsPerUnit
	subtitle := t.Body.In(t.Muted)
	if t.Theme.PuzzleCaption.Italic && !page.IsLargePrint(t.Book) {
		subtitle.Face = t.Italic.Face
	}
	blocks := []page.Block{
		t.line(t.Label, t.detailsSize(), t.Book.Series.Name, seriesHeight),
		t.line(t.Display, t.sizes.Title.Of(t.unit), t.Title, titleHeight),
	}
	if t.Book.Series.Name != "" {
		blocks[1].Space = gap
	}
	if t.Theme.Headings.Rule {
		blocks = append(blocks, shortRule(t.Setup, t.width, titleRuleScale, t.align).After(gap/2))
		gap *= 1.4
	}
	size := max(t.sizes.Subtitle.Of(t.unit), t.Body.Size)
	return page.Stack(append(blocks, t.line(subtitle, size, t.Book.Subtitle, subtitleHeight).After(gap))...)
}

// shortRule is the theme's rule under a title. A centred one is shorter than the text may be.
func shortRule(s *page.Setup, width, scale Length, align draw.Align) page.Block {
	const centredShare = 0.5
	length := width
	if align == draw.Centre {
		length *= centredShare
	}
	return s.ThemeRule(length, scale, align).Indented((width - length) * Length(align))
}

// details is the volume's badge, what the book holds, and whose copy it is.
func (t titlePage) details() page.Block {
	gap := t.unit / lineGapsPerUnit
	size := t.detailsSize()
	shape := theme.SquareBadge
	if t.Theme.Opener.Badge == theme.RoundBadge {
		shape = theme.RoundBadge
	}
	badge := t.Badged(shape, t.Strong.Sized(1.15*size), t.Words.Volume(t.Book.Series), t.width, t.room.H, t.align)
	summary := t.line(t.Label, size, t.Words.Summary(content.LevelsOf(t.edition.Sections)), summaryHeight)
	summary.Space = min(gap, badge.Height)
	return page.Stack(badge, summary, t.line(t.Body, size, t.Words.EditionName(t.edition), editionHeight).After(gap))
}

// foot is the author and the logo.
func (t titlePage) foot() page.Block {
	author := t.line(t.Body, max(t.sizes.Author.Of(t.unit), t.Body.Size), t.Book.Author, authorHeight)
	logo, _ := t.Logo(logoWidth*t.width, t.unit/logosPerUnit, t.align)
	logo = logo.Indented((1 - logoWidth) * t.width * Length(t.align))
	return page.Stack(author, logo.After(t.unit/lineGapsPerUnit))
}

// emblem is empty where it would be too small.
func (t titlePage) emblem(tallest Length) page.Block {
	name := t.Theme.Ornaments.Emblem
	shape := ornament.EmblemHeight(name)
	width := min(t.sizes.Emblem.Of(t.unit), t.width, tallest/cmp.Or(shape, 1))
	if width < smallestEmblem || shape == 0 {
		return page.Block{}
	}
	centre := draw.Pt((t.width-width)*Length(t.align)+width/2, shape*width/2)
	return page.Block{Height: shape * width, Paint: func(c *page.Canvas, at draw.Point) {
		c.Pen().Emblem(c.Page, name, at.Plus(centre.X, centre.Y), width)
	}}
}
