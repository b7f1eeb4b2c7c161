package key

import (
	"cmp"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// leastMarkedCell leaves the givens readable, though they are smaller than the answers.
const leastMarkedCell = 3.8 * book.Millimetre

// largerSides are tried in turn for a key that is short, such as that of three groups.
var largerSides = []Length{54 * book.Millimetre, 40 * book.Millimetre}

// lesson is the sheets of one date, or all the sheets where pupils have no dates.
type lesson struct {
	date   string
	sheets []content.Sharing
}

// AddForClass adds a teacher's key. Each date starts a page, and a sheet that pupils share stands in it once.
func AddForClass(doc *page.Document) {
	lessons := lessonsOf(doc.Setup)
	t := tableFor(doc.Setup, lessons)
	addPages(doc, func() {
		for i, l := range lessons {
			first := len(doc.Pages)
			flow := page.NewFlow(doc.Setup)
			flow.Add(l.blocks(doc.Setup, t)...)
			flow.Pour(doc, words.JoinLabels(doc.Words["sheet.key"], l.date))
			if len(lessons) == 1 {
				return
			}
			doc.Pages[first].InnerBookmarks = []string{l.date}
			if i == 0 {
				doc.Pages[first].Bookmarks = []string{doc.Words["sheet.key"]}
			}
		}
	})
}

func lessonsOf(s *page.Setup) (lessons []lesson) {
	for _, sheet := range content.Sharings(s.Book.Editions) {
		date := ""
		if content.IsPupils(sheet[0]) {
			date = s.Words.EditionDate(sheet[0])
		}
		if lessons == nil || lessons[len(lessons)-1].date != date {
			lessons = append(lessons, lesson{date: date})
		}
		last := &lessons[len(lessons)-1]
		last.sheets = append(last.sheets, sheet)
	}
	return lessons
}

// tableFor enlarges the grids as long as each lesson stays on one page.
func tableFor(s *page.Setup, lessons []lesson) *table {
	for _, side := range largerSides {
		t := newTable(s, side, leastMarkedCell)
		overflows := func(l lesson) bool { return page.Stack(l.blocks(s, t)...).Height > s.AreaOf(1).H }
		if !slices.ContainsFunc(lessons, overflows) {
			return t
		}
	}
	return newTable(s, leastSide, leastMarkedCell)
}

func (l lesson) blocks(s *page.Setup, t *table) (blocks []page.Block) {
	if l.date != "" {
		heading := s.Fitted(s.Display, l.date, s.AreaOf(1).W, 2*s.Display.Size, draw.Left)
		heading.KeepWithNext = true
		heading.Head = s.Words["sheet.key"] // The running head need not say the date again.
		blocks = append(blocks, heading)
	}
	for sheets := range slices.Chunk(l.sheets, t.editionsAcross) {
		var entries []entry
		for _, sheet := range sheets {
			entries = append(entries, entry{headingOf(s, sheet, t.room()), sheet[0].Sections})
		}
		blocks = append(blocks, t.blocks(s, entries, drawForMarking)...)
	}
	return blocks
}

// headingOf names a pupil, with the group and the level; or a group, with its level and then its pupils.
func headingOf(s *page.Setup, sheet content.Sharing, room Length) page.Block {
	first := sheet[0]
	levels := s.Words.LevelRange(ownLevels(first.Sections))
	if len(sheet) == 1 {
		name := cmp.Or(s.Words.SheetCode(first), first.Name, s.Words.EditionName(first))
		return nameWithNote(s, name, words.JoinLabels(first.Group, levels), room)
	}
	pupils := s.Body.Sized(s.Small.Size).Wrap(s.Words.PupilNames(sheet), room)
	return page.Stack(
		nameWithNote(s, sheet.Group(), levels, room),
		page.Stack(page.Lines(pupils, 0, nameLeading*s.Small.Size, 0)...),
	)
}

// nameWithNote sets the note beside the name, or under it where the line is too short for both.
func nameWithNote(s *page.Setup, name, note string, room Length) page.Block {
	if name == "" {
		return boldLine(s, note, room)
	}
	line := boldLine(s, name, room)
	indent := s.Strong.Width(name) + s.Label.Size
	if indent+s.Label.Width(note) > room {
		notes := page.Lines(s.Label.Wrap(note, room), 0, nameLeading*s.Label.Size, 0)
		return page.Stack(line, page.Stack(notes...))
	}
	return page.Block{Height: line.Height, Paint: func(c *page.Canvas, at draw.Point) {
		line.Draw(c, at)
		c.Write(c.Label, at.Plus(indent, c.Body.Size), draw.Left, note)
	}}
}

// drawForMarking stresses what the child wrote. A puzzle names its level where the heading does not tell it.
func drawForMarking(c *page.Canvas, a answer) {
	start, room := a.drawNumbers(c)
	t := a.caption.Note.In(draw.Black)
	room -= t.Size
	label := words.JoinLabels(a.HiddenWord(), a.Title)
	withLevel := words.JoinLabels(label, c.Words.Level(a.Level()))
	isOther := func(level sudoku.Level) bool { return level != a.Level() }
	if slices.ContainsFunc(ownLevels(a.entry.sections), isOther) && (label == "" || t.Width(withLevel) <= room) {
		label = withLevel
	}
	c.Write(t, start.Plus(t.Size/2, 0), draw.Left, t.Cut(label, room))

	look := page.SlotLook(c, a.Slot)
	look.StressesFound = true
	solved := c.Puzzles.Solved(a.Slot)
	look.Draw(c.Page, a.square, solved.Puzzle, solved.Solution)
}

// ownLevels leaves out the sets that have a title, such as "Challenge", unless all have one.
func ownLevels(sections []book.Section) []sudoku.Level {
	own := slices.DeleteFunc(slices.Clone(sections), func(section book.Section) bool { return section.Title != "" })
	if len(own) == 0 {
		own = sections
	}
	return content.LevelsOf(own)
}
