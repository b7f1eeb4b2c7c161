package volume

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// leastAboutWidth is the narrowest column in which a level is described, in sizes of the body.
const leastAboutWidth = 16

func addRules(v *volume, title string) {
	sections := v.edition.Sections
	flow := page.NewFlow(v.Setup)
	flow.Heading(title, 1)

	paragraphs := teach.RuleParagraphs(v.Words, teach.InFull, sections)
	if first := &paragraphs[0]; first.Subject == "" {
		first.Text += v.Words["space"] + v.Words["rules.unique"]
	} else {
		flow.Text(v.Words["rules.unique"])
	}
	for _, paragraph := range paragraphs {
		flow.Paragraph(page.Entry(v.Setup, v.Body, paragraph.Subject, paragraph.Text))
	}

	flow.Heading(v.Words["rules.levels"], 2)
	addLevelTable(flow, slices.Compact(slices.Sorted(slices.Values(content.LevelsOf(sections)))))

	flow.Heading(v.Words["rules.techniques"], 2)
	addLessons(flow, sections)
	flow.Pour(v.Document, title)
}

// addLevelTable gives each level a row with its mark, its name and what it asks of a solver.
func addLevelTable(flow *page.Flow, levels []sudoku.Level) {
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
		lines := flow.Body.Wrap(flow.Words["about."+level.String()], flow.Width-about.X)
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
