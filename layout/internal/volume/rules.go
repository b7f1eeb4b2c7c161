package volume

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// leastAboutWidth is the narrowest column in which a level is described, in sizes of the body.
const leastAboutWidth = 16

func rulesChapter(v *volume, index int) []*chapter {
	if v.forChild {
		return oneChapter("rules", addChildRules)(v, index)
	}
	return oneChapter("rules", addRules)(v, index)
}

func addRules(v *volume, title string) {
	sections := v.edition.Sections
	flow := page.NewFlow(v.Setup)
	flow.Heading(title, 1)

	paragraphs := teach.RuleParagraphs(v.Words, teach.InFull, sections)
	extremes := slices.DeleteFunc(content.SlotsOf(sections), func(s content.Slot) bool {
		return s.Level() != sudoku.Extreme
	})
	switch first := &paragraphs[0]; {
	case len(extremes) > 0:
		addPromise(flow, extremes)
	case first.Subject == "":
		first.Text += v.Words["space"] + v.Words["rules.unique"]
	default:
		flow.Text(v.Words["rules.unique"])
	}
	for _, paragraph := range paragraphs {
		flow.Paragraph(page.Entry(v.Setup, v.Body, paragraph.Subject, paragraph.Text))
	}
	for _, row := range page.LegendRows(v.Setup, sections, flow.Width, draw.Left) {
		flow.Add(row.After(flow.Leading / 2))
	}

	flow.Heading(v.Words["rules.levels"], 2)
	addLevelTable(flow, sections)

	flow.Heading(v.Words["rules.techniques"], 2)
	addLessons(flow, sections)
	flow.Pour(v.Document, title)
}

// addPromise says that no guess is needed, unless one of these puzzles
// is beyond the known techniques, as a user's own may be.
func addPromise(flow *page.Flow, slots []content.Slot) {
	set := func(key string) page.Block {
		return page.Stack(page.Lines(flow.Body.Wrap(flow.Words[key], flow.Measure()), 0, flow.Leading, 0)...)
	}
	bold, modest := set("rules.unique"), set("rules.one")
	paint := func(c *page.Canvas, at draw.Point) {
		promise := bold
		for _, slot := range slots {
			if c.Puzzles.Solved(slot).Rating == sudoku.AboveNine {
				promise = modest
			}
		}
		promise.Draw(c, at)
	}
	flow.Add(page.Block{Space: flow.Leading / 2, Height: max(bold.Height, modest.Height), Paint: paint})
}

// addLevelTable gives each level a row with its mark, its name and what it asks of a solver.
func addLevelTable(flow *page.Flow, sections []book.Section) {
	levels := slices.Compact(slices.Sorted(slices.Values(content.LevelsOf(sections))))
	size := flow.Body.Size
	nameWidth := Length(0)
	for _, level := range levels {
		nameWidth = max(nameWidth, flow.Strong.Width(flow.Words.Level(level)))
	}
	nameX := page.LevelMarkWidth(flow.Setup, size) + size
	about := draw.Pt(nameX+nameWidth+size, 0)
	narrow := flow.Width-about.X < leastAboutWidth*size
	if narrow {
		about = draw.Pt(0, flow.Leading) // There is no room for three columns, so it goes under the name.
	}
	for i, level := range levels {
		lines := flow.Body.Wrap(teach.About(flow.Words, level, sections), flow.Width-about.X)
		row := page.Block{Space: flow.Leading / 4, Height: about.Y + Length(len(lines))*flow.Leading}
		if i == 0 || narrow {
			row.Space = flow.Leading / 2
		}
		row.Paint = func(c *page.Canvas, at draw.Point) {
			at.Y += page.BaselineDrop * c.Leading
			page.DrawLevelMark(c, at, size, level, c.Accent)
			c.Write(c.Strong, at.Plus(nameX, 0), draw.Left, c.Words.Level(level))
			c.WriteLines(lines, at.Plus(about.X, about.Y), draw.Left, c.Leading)
		}
		flow.Add(row)
	}
}
