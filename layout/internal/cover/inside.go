package cover

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file has the two blocks of the back that show what is inside the book.

const (
	mostListed     = 12 // rows
	mostInAColumn  = 6
	mostSamples    = 3
	smallestSample = 1.05 * in
)

// These are in sizes of the blurb's type.
const (
	listSize     = 0.92
	rowHeight    = 1.55
	rowDrop      = 1.08
	columnGap    = 1.6
	sampleGap    = 1
	captionSize  = 0.8
	captionSpace = 1.5
)

// row is a line of the list.
type row struct {
	name  string
	count int
	level sudoku.Level // 0 where its puzzles have several
}

// listRows gives a row for each section. Where those are too many, it has one for each kind, or else each level.
func (b back) listRows() []row {
	byKind := func(section *book.Section) string {
		return cmp.Or(b.Words.Kind(section.Kind), b.Words["variant.classic"])
	}
	byTitle := func(section *book.Section) string {
		if b.Book.Design == book.Activity { // Its sections' names say nothing of their puzzles.
			return words.JoinLabels(section.Title, b.kindName(section.Kind), b.Words.LevelRange(section.Levels))
		}
		return b.Words.SectionTitle(section)
	}
	for _, nameOf := range []func(*book.Section) string{byTitle, byKind} {
		var rows []row
		for i := range b.edition.Sections {
			rows = addToRows(rows, nameOf(&b.edition.Sections[i]), b.edition.Sections[i].Levels)
		}
		if len(rows) <= mostListed {
			return rows
		}
	}
	var rows []row
	for _, level := range slices.Sorted(slices.Values(content.LevelsOf(b.edition.Sections))) {
		rows = addToRows(rows, b.Words.Level(level), []sudoku.Level{level})
	}
	return rows
}

func addToRows(rows []row, name string, levels []sudoku.Level) []row {
	at := slices.IndexFunc(rows, func(r row) bool { return r.name == name })
	if at < 0 {
		at = len(rows)
		rows = append(rows, row{name: name, level: levels[0]})
	}
	rows[at].count += len(levels)
	if slices.Min(levels) != rows[at].level || slices.Max(levels) != rows[at].level {
		rows[at].level = 0
	}
	return rows
}

// inside lists the puzzles, and names the parts that a buyer asks about.
func (b back) inside(size Length) page.Block {
	t := b.Label.Sized(b.AtLeast(listSize * size)).In(b.ink)
	rows := b.listRows()
	columns := min(page.RowsFor(len(rows), mostInAColumn), 2)
	inAColumn := page.RowsFor(len(rows), max(columns, 1))
	width := (b.room.W+columnGap*size)/Length(max(columns, 1)) - columnGap*size
	list := page.Block{Height: Length(inAColumn) * rowHeight * size, Paint: func(canvas *page.Canvas, at draw.Point) {
		for i, r := range rows {
			corner := at.Plus(Length(i/inAColumn)*(width+columnGap*size), Length(i%inAColumn)*rowHeight*size)
			if i%inAColumn == 0 {
				canvas.Rule(corner.X, corner.Y, width, b.bright, b.Hairline)
			}
			canvas.Rule(corner.X, corner.Y+rowHeight*size, width, b.bright, b.Hairline)
			b.drawRow(canvas, r, t, draw.Box(corner.X, corner.Y, width, rowDrop*size), columns == 1)
		}
	}}
	extras := ""
	if names := b.extras(); len(names) > 0 {
		extras = "+ " + words.JoinLabels(names...)
	}
	return page.Stack(
		b.Fitted(b.Display.Sized(1.25*size).In(b.bright), b.Words["cover.inside"], b.room.W, 3*size, draw.Left),
		list.After(size/4),
		b.Fitted(b.Strong.Sized(t.Size).In(b.ink), extras, b.room.W, 3*size, draw.Left).After(size/2),
	)
}

// drawRow sets a row on the foot of its place. A narrow one has no mark, and gives just the number of its puzzles.
func (b back) drawRow(canvas *page.Canvas, r row, t draw.Type, place draw.Rect, isWide bool) {
	at := draw.Pt(place.X, place.Bottom())
	count := strconv.Itoa(r.count)
	if isWide {
		count = b.Words.Count(r.count)
	}
	room := place.W - canvas.Write(t, at.Plus(place.W, 0), draw.Right, count) - t.Size/2
	if markWidth := page.LevelMarkWidth(b.Setup, t.Size); isWide && markWidth > 0 {
		if r.level != 0 {
			page.DrawLevelMark(canvas, at, t.Size, r.level, b.bright)
		}
		at.X += markWidth + t.Size
		room -= markWidth + t.Size
	}
	t = t.Shrunk(r.name, room, b.AtLeast(0.8*t.Size))
	canvas.Write(t, at, draw.Left, t.Cut(r.name, room))
}

// sampleSections picks the most striking sections of different kinds, and then of different levels.
// They stay in the book's order.
func (b back) sampleSections() (picked []*book.Section) {
	for _, isAlike := range []func(a, b *book.Section) bool{
		func(a, b *book.Section) bool { return a.Kind == b.Kind },
		func(a, b *book.Section) bool { return a.Kind == b.Kind && a.Levels[0] == b.Levels[0] },
	} {
		for _, section := range mostStriking(b.edition) {
			isPicked := slices.ContainsFunc(picked, func(other *book.Section) bool { return isAlike(section, other) })
			if !isPicked && len(picked) < mostSamples {
				picked = append(picked, section)
			}
		}
	}
	slices.SortFunc(picked, func(a, b *book.Section) int { return a.First - b.First })
	return picked
}

// sampleSlots has the first puzzle of each of those sections. Where they are few, the last adds its next puzzles.
func (b back) sampleSlots() (slots []content.Slot) {
	for _, section := range b.sampleSections() {
		slots = append(slots, content.Slot{Section: section})
	}
	last := slots[len(slots)-1]
	for last.Index++; len(slots) < mostSamples && last.Index < len(last.Levels); last.Index++ {
		slots = append(slots, last)
	}
	return slots
}

// samples is a row of the book's puzzles with their names, in at most this height. It is empty if that is too little.
func (b back) samples(size, height Length) page.Block {
	slots := b.sampleSlots()
	count := Length(len(slots))
	side := min((b.room.W+sampleGap*size)/count-sampleGap*size, height-captionSpace*size)
	if side < min(smallestSample, b.room.W/4) {
		return page.Block{}
	}
	pitch := side + min((b.room.W-count*side)/max(count-1, 1), side/2)
	indent := (b.room.W - (count-1)*pitch - side) / 2
	t := b.Label.Sized(b.AtLeast(captionSize * size)).In(b.ink)
	return page.Block{Height: side + captionSpace*size, Paint: func(canvas *page.Canvas, at draw.Point) {
		for i, slot := range slots {
			paper := draw.Box(at.X+indent+Length(i)*pitch, at.Y, side, side)
			drawSample(canvas, b.cover, slot, paper)
			name := words.JoinLabels(b.kindName(slot.Kind), b.Words.Level(slot.Level()))
			fitting := t.Shrunk(name, side, b.MinType)
			baseline := draw.Pt(paper.Centre().X, paper.Bottom()+0.8*captionSpace*size)
			canvas.Write(fitting, baseline, draw.Centre, fitting.Cut(name, side))
		}
	}}
}
