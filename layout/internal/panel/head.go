package panel

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	titleRoom    = 2.4  // in sizes of the title
	logoHeight   = 1.15 // in sizes of the title
	logoShare    = 0.35 // of the width
	headLeading  = 1.45 // in sizes of the text
	levelSize    = 1.05 // in sizes of the text
	headRuleLift = 0.3  // in sizes of the text
	subtitleRoom = 4    // in lines
	dateDrop     = 0.8  // from the top of the date's line to its baseline, in lines
)

// head is the title, with the date under it. A single puzzle's level follows the date, and several get a rule.
func head(p panel, width Length) page.Block {
	leading := headLeading * p.text.Size
	titles := titlesAndLogo(p, width)
	dateForm := "date.long"
	number := p.Words.IssueNumber(p.edition.IssueNumber)
	dateWidth := func() Length { return p.text.Width(words.JoinLabels(number, p.Words.LongestDate(dateForm))) }
	if dateWidth() > width {
		dateForm = "date.medium"
	}
	name := p.Words.EditionName(p.edition)
	isDated := !p.edition.Date.IsZero()
	if isDated {
		name = words.JoinLabels(number, p.Words.Date(dateForm, p.edition.Date))
	}

	label := p.Label.Sized(levelSize * p.text.Size)
	height := titles.Height + leading
	levelHasOwnLine := false
	if p.hasSeveral() {
		height += p.text.Size
	} else if isDated && dateWidth()+widestLevel(p, label)+label.Size > width {
		levelHasOwnLine = true
		height += leading
	}

	return page.Block{Height: height, Paint: func(c *page.Canvas, at draw.Point) {
		titles.Draw(c, at)
		baseline := at.Plus(0, titles.Height+dateDrop*leading)
		c.Write(p.text, baseline, draw.Left, p.text.Cut(name, width))
		switch {
		case p.hasSeveral():
			c.Rule(at.X, at.Y+height-headRuleLift*p.text.Size, width, c.Accent, c.Hairline)
		case levelHasOwnLine:
			page.DrawLevelLabel(c, p.slots[0], label, baseline.Plus(0, leading), draw.Left, width)
		default:
			page.DrawLevelLabel(c, p.slots[0], label, baseline.Plus(width, 0), draw.Right, width)
		}
	}}
}

func (p panel) ownTitle() string { return p.Words.IssueTitle(p.Book, p.edition) }

// titlesAndLogo has the title and the subtitle at the left, and any logo at the right.
func titlesAndLogo(p panel, width Length) page.Block {
	logo, logoWidth := p.Logo(logoShare*width, logoHeight*p.title.Size, draw.Right)
	logo = logo.Indented((1 - logoShare) * width)
	if logoWidth > 0 {
		width -= logoWidth + p.text.Size
	}
	titles := page.Stack(
		p.Fitted(p.title, p.ownTitle(), width, titleRoom*p.title.Size, draw.Left),
		p.Fitted(p.text, p.Book.Subtitle, width, subtitleRoom*headLeading*p.text.Size, draw.Left),
	)
	return page.Block{Height: max(titles.Height, logo.Height), Paint: func(c *page.Canvas, at draw.Point) {
		titles.Draw(c, at)
		logo.Draw(c, at)
	}}
}

// widestLevel is the room that a single puzzle's kind, level and mark need on any day.
func widestLevel(p panel, label draw.Type) (widest Length) {
	kind := page.KindLabel(p.Setup, p.slots[0])
	for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
		widest = max(widest, label.Width(words.JoinLabels(kind, p.Words.Level(level))))
	}
	return widest + page.LevelMarkWidth(p.Setup, label.Size) + label.Size
}
