package page

import (
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// The room around a grid, in sizes of the type that stands there.
const (
	overPuzzle   = 1.2
	overAnswer   = 1.25
	captionLift  = 0.42 // from the top of the grid to its caption's baseline
	badgeHeight  = 1.35
	badgeLift    = 0.2  // from the top of the grid to the badge
	badgePadding = 0.36 // at each side of its number
	lettersRoom  = 1.7  // for the line that lists a word's letters
	lettersLift  = 0.25
)

// PuzzleCaption is the caption of a section's puzzles in grids of about this side.
func PuzzleCaption(s *Setup, section *book.Section, side Length) Caption {
	sizes := s.Theme.PuzzleCaption
	caption := Caption{
		Number: s.Display.Sized(s.AtLeast(sizes.Number.Of(side))),
		Label:  s.Label.Sized(s.AtLeast(sizes.Label.Of(side))),
		Note:   s.Small.Sized(s.AtLeast(sizes.Note.Of(side))),
	}
	caption.Above = overPuzzle * caption.Number.Size
	if sizes.Italic && !IsLargePrint(s.Book) {
		caption.Label.Face = s.Italic.Face
		caption.Note.Face = s.Italic.Face
	}
	if sizes.Badge != theme.NoBadge {
		caption.Badge = sizes.Badge
		caption.Number = s.Reversed(caption.Number)
		caption.Above = (badgeHeight + badgeLift) * caption.Number.Size
	}
	if symbols := content.SymbolsOf(section); symbols.Word {
		caption.Below = lettersRoom * caption.letters(symbols).Size
	}
	if s.Book.QR != "" {
		caption.Code = CodeSide(s, section)
	}
	return caption
}

// letters is the type that lists a word's letters. It is larger where the rules may send the reader to it.
func (caption Caption) letters(symbols board.Symbols) draw.Type {
	if symbols.IsHidden {
		return caption.Label.Sized(max(caption.Label.Size, caption.Number.Size))
	}
	return caption.Label
}

// SharedCaption has room for the puzzles of any of the sections.
func SharedCaption(s *Setup, sections []book.Section, side Length) (shared Caption) {
	for i := range sections {
		caption := PuzzleCaption(s, &sections[i], side)
		caption.Below = max(caption.Below, shared.Below)
		caption.Code = max(caption.Code, shared.Code)
		shared = caption
	}
	return shared
}

// AnswerCaption is the caption of answers in grids of about this side.
func AnswerCaption(s *Setup, side Length) Caption {
	sizes := s.Theme.AnswerCaption
	size := s.AtLeast(sizes.Number.Of(side))
	return Caption{
		Number: s.Strong.Sized(size).In(s.Accent),
		Note:   s.Small.Sized(s.AtLeast(sizes.Note.Of(size))),
		Above:  overAnswer * size,
	}
}

// DrawNumber writes the number over the left end of a grid. It returns the right
// end of that line, and the width that is left on it.
func (caption Caption) DrawNumber(c *Canvas, square draw.Rect, number int) (end draw.Point, room Length) {
	baseline := square.Y - captionLift*caption.Number.Size
	used := c.Write(caption.Number, draw.Pt(square.X, baseline), draw.Left, strconv.Itoa(number))
	return draw.Pt(square.Right(), baseline), square.W - used
}

// CaptionEdges narrows a slot's square to its grid, without the numbers that stand outside that.
func CaptionEdges(c *Canvas, slot content.Slot, square draw.Rect) draw.Rect {
	edges := c.grid.Edges(square, slot.Kind)
	if c.RightToLeft {
		edges.X = square.X + square.Right() - edges.Right() // The caption is mirrored later, and the grid is not.
	}
	return edges
}

// SlotLook is how a slot's grid is drawn: in its own symbols, and with the cells of any hidden word.
func SlotLook(c *Canvas, slot content.Slot) board.Look {
	look := c.GridLook(slot.Own())
	if look.Symbols.IsHidden {
		look.WordCells = slot.WordCells(c.Puzzles.find(slot, slot.Puzzle))
	}
	return look
}

// DrawPuzzle fills a square with a slot's puzzle.
func DrawPuzzle(c *Canvas, slot content.Slot, square draw.Rect) {
	drawPuzzleIn(c, SlotLook(c, slot), slot, square)
}

func drawPuzzleIn(c *Canvas, look board.Look, slot content.Slot, square draw.Rect) {
	puzzle := c.Puzzles.Puzzle(slot)
	look.Draw(c.Page, square, puzzle, nil)
	c.Spots = append(c.Spots, draw.Spot{Rect: square, Puzzle: slot.Number()})
	if slot.Prize <= 0 || c.Book.Design != book.Panel {
		return
	}
	const ringShare = 0.8 // of the cell
	grid := look.Fit(square.Corner(), square.W, slot.Kind)
	c.Unmirrored(square, func() {
		for _, cell := range content.PrizeCells(puzzle, slot.Prize) {
			ring := draw.Square(grid.CellRect(cell).Centre(), ringShare*grid.Cell)
			c.Stroke(new(draw.Outline).RoundRect(ring, ring.W/2), look.Ink, 2*c.Hairline)
		}
	})
}

// DrawAnswer fills a square with the solution of a slot's puzzle.
func DrawAnswer(c *Canvas, slot content.Slot, square draw.Rect) {
	solved := c.Puzzles.Solved(slot)
	SlotLook(c, slot).Draw(c.Page, square, solved.Puzzle, solved.Solution)
}

// CaptionedPuzzle is a puzzle with its number, its level, and its letters and QR code if it has those.
type CaptionedPuzzle struct {
	content.Slot
	Edition *book.Edition
	Shown   int // the number that the reader sees

	Heading    string // stands beside the number
	HidesLevel bool
	NumberOnly bool // The rest of the number's line is left to the design.

	NumbersPictures bool // as in board.Look
}

// Draw draws the puzzle in one of a tiling's squares. It returns the line under which a note may follow.
func (p CaptionedPuzzle) Draw(c *Canvas, t *Tiling, square draw.Rect) (foot draw.Rect) {
	caption := t.Caption
	edges := CaptionEdges(c, p.Slot, square)
	if caption.Badge == "" {
		end, room := caption.DrawNumber(c, edges, p.Shown)
		p.drawLabels(c, caption.Label, end, room-caption.Label.Size)
	} else {
		p.drawBadgedCaption(c, caption, edges)
	}
	look := SlotLook(c, p.Slot)
	look.NumbersPictures = p.NumbersPictures
	drawPuzzleIn(c, look, p.Slot, square)

	foot = draw.Box(edges.X, square.Bottom(), edges.W, 0)
	if side := caption.Code; side > 0 {
		code := draw.Box(square.Right()+CodeGap, square.Bottom()-side, side, side)
		if !t.codeBeside {
			code = draw.Box(edges.Right()-side, square.Bottom()+CodeGap, side, side)
			foot.W = edges.W - side - CodeGap
		}
		DrawCode(c, p.Edition, p.Slot, code)
	}
	if symbols := content.SymbolsOf(p.Own()); symbols.Word {
		letters := strings.Join(symbols.Sorted(), "  ")
		t := caption.letters(symbols)
		foot.Y += lettersRoom * t.Size
		at := draw.Pt(foot.X, foot.Y-lettersLift*t.Size)
		c.Write(t.Shrunk(letters, foot.W, c.MinType), at, draw.Left, letters)
	}
	return foot
}

// drawBadgedCaption sets the number on a badge. A bar is as wide as the grid, and has the level on it too.
func (p CaptionedPuzzle) drawBadgedCaption(c *Canvas, caption Caption, square draw.Rect) {
	number, label := caption.Number, caption.Label
	text := strconv.Itoa(p.Shown)
	padding := badgePadding * number.Size
	height := badgeHeight * number.Size
	badge := draw.Box(square.X, square.Y-caption.Above, max(height, number.Width(text)+2*padding), height)
	room := square.W - badge.W - label.Size
	numberAt, end := badge.Centre(), square.Right()
	if caption.Badge == theme.BarBadge {
		badge.W = square.W
		label = c.Reversed(c.Display.Sized(label.Size))
		end -= padding
		room -= padding
	}
	DrawBadge(c, caption.Badge, badge, number.Size, c.Accent)
	c.WriteCentred(number, numberAt, text)
	p.drawLabels(c, label, draw.Pt(end, numberAt.Y+label.CapHeight()/2), room)
}

// drawLabels fills the room that the number leaves before the end of its line.
func (p CaptionedPuzzle) drawLabels(c *Canvas, label draw.Type, end draw.Point, room Length) {
	if p.NumberOnly {
		return
	}
	if p.Heading != "" {
		const headingSize = 1.25 // in sizes of the label
		headingRoom := room
		if !p.HidesLevel {
			headingRoom -= min(label.Width(c.Words.Level(p.Level()))+label.Size, room/2)
		}
		t := draw.Type{Face: c.Display.Face, Size: headingSize * label.Size, Color: label.Color}
		t = t.Shrunk(p.Heading, headingRoom, label.Size)
		room -= c.Write(t, end.Plus(-room, 0), draw.Left, t.Cut(p.Heading, headingRoom)) + label.Size
	}
	if !p.HidesLevel {
		DrawLevelLabel(c, p.Slot, label, end, draw.Right, room)
	} else if kind := KindLabel(c.Setup, p.Slot); label.Width(kind) <= room {
		c.Write(label, end, draw.Right, kind)
	}
}
