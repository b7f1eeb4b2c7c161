package panel

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	titleRoom    = 2.4  // in sizes of the title
	headLeading  = 1.45 // in sizes of the text
	levelSize    = 1.05 // in sizes of the text
	headRuleLift = 0.3  // in sizes of the text
	subtitleRoom = 4    // in lines
	dateDrop     = 0.8  // from the top of the date's line to its baseline, in lines
)

// head is the title, with the date under it. A single puzzle's level follows the date, and several get a rule.
func head(p panel, width Length) page.Block {
	leading := headLeading * p.text.Size
	titles := page.Stack(
		p.Fitted(p.title, p.Title, width, titleRoom*p.title.Size, draw.Left),
		p.Fitted(p.text, p.Book.Subtitle, width, subtitleRoom*leading, draw.Left),
	)
	dateForm := "date.long"
	if p.text.Width(p.Words.LongestDate(dateForm)) > width {
		dateForm = "date.medium"
	}
	name := p.Words.EditionName(p.edition)
	isDated := !p.edition.Date.IsZero()
	if isDated {
		name = p.Words.Date(dateForm, p.edition.Date)
	}

	label := p.Label.Sized(levelSize * p.text.Size)
	height := titles.Height + leading
	levelHasOwnLine := false
	if p.hasSeveral() {
		height += p.text.Size
	} else if isDated && p.text.Width(p.Words.LongestDate(dateForm))+widestLevel(p, label)+label.Size > width {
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

// widestLevel is the room that a single puzzle's kind, level and mark need on any day.
func widestLevel(p panel, label draw.Type) (widest Length) {
	kind := p.Words.Kind(p.slots[0].Kind)
	for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
		widest = max(widest, label.Width(words.JoinLabels(kind, p.Words.Level(level))))
	}
	return widest + page.LevelMarkWidth(p.Setup, label.Size) + label.Size
}
