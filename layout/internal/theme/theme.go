// Package theme holds a look as plain data: fonts, colours, sizes of type, lines and ornaments.
//
// A theme is a YAML file in templates/themes, where classic.yaml explains each value. The door to layout gets
// a book's from Of, and hands it to a design, which asks for values by their role. Nothing here draws, and
// nothing knows a printer: package page applies a theme to a page's size and a printer's minimums.
//
// A field's key in a file is its name in lower case, with underscores between its words.
// Its tag lists the names that it takes, or the range of its number.
package theme

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// Theme is one look. It may be shared between books, and must not be changed.
type Theme struct {
	Fonts     Fonts
	Accent    draw.Color
	Tints     Tints
	Type      TypeScale
	Leading   Leading
	Hairline  book.Length `range:"0.1 3" unit:"pt"`
	Lines     Lines
	Grid      Grid
	LevelMark book.LevelMark `names:"dots stars bars none"`
	Headings  Headings
	Ornaments Ornaments

	PuzzleCaption PuzzleCaption
	AnswerCaption struct{ Number, Note Size }
	RunningHead   struct{ Loose, Bound RunningHead }
	PageNumber    PageNumber

	TitlePage TitlePage
	Opener    Opener
	Panel     struct{ Title, Text Size }
	Cover     Cover
}

// Font is the name of a built-in font.
type Font string

// Fonts gives each role its font.
type Fonts struct{ Regular, Medium, Bold, Italic, Display, Mono Font }

// Tints are percentages of black or of the accent.
type Tints struct {
	Muted, Faint, Cells, FaintInBlack int `range:"0 100"`
	Ornament, Diagram, Pointer        int `range:"0 100"`
}

// TypeScale gives the body's size from the page, and every other size from the body's.
type TypeScale struct {
	Body, Small, Heading, Subheading              Size
	Contents, Dedication, Lesson, Hint, Worksheet Size
}

// Leading is the distance from one baseline to the next, as a multiple of the type's size.
type Leading struct {
	Body, LargePrint, Heading, Title, Subtitle book.Length `range:"0.9 3"`
}

// Lines are the weights of the lines between a grid's cells, and around its boxes.
type Lines struct{ Thin, Thick Size }

// Grid is all else about a grid's look.
type Grid struct {
	Digit      book.Length `range:"0.3 0.76"`
	Border     Border      `names:"plain heavy double round"`
	ShadeBoxes bool
}

// Border is the line around a grid.
type Border string

// The borders.
const (
	PlainBorder  Border = "plain"
	HeavyBorder  Border = "heavy"
	DoubleBorder Border = "double"
	RoundBorder  Border = "round"
)

// Headings are the titles of parts.
type Headings struct {
	Align    Align `names:"left centre"`
	Capitals bool
	Rule     bool
}

// Align names an edge, or the middle.
type Align string

// Point is the point of a line that is aligned.
func (a Align) Point() draw.Align {
	if a == "centre" {
		return draw.Centre
	}
	return draw.Left
}

// Ornaments names the drawings that decorate the pages. Package ornament has them.
type Ornaments struct {
	Rule   string `names:"plain block diamond wave double"`
	Emblem string `names:"box blocks lozenge tiles row none"`
	Border string `names:"none corners dots rules"`
}

// Badge is a solid shape in which a number or a title stands in white.
type Badge string

// The badges.
const (
	NoBadge     Badge = "none"
	SquareBadge Badge = "square"
	RoundBadge  Badge = "round"
	BarBadge    Badge = "bar"
)

// PuzzleCaption is the type around a puzzle.
type PuzzleCaption struct {
	Number, Label, Note Size
	Badge               Badge `names:"none square round bar"`
	Italic              bool
}

// RunningHead is the line at the top of a page that names its section.
type RunningHead struct {
	Display bool // It is set in the display face at Size, and otherwise as a small label.
	Size    Size
	Place   string `names:"left outer centre"`
}

// PageNumber is the number at the foot of a page.
type PageNumber struct {
	Place string `names:"outer centre"`
}

// TitlePage is the first page of a book.
type TitlePage struct {
	Title, Subtitle, Details, Author, Emblem Size
	Align                                    Align `names:"left centre"`
	EmblemAbove                              bool
}

// Opener is what opens a section.
type Opener struct {
	Title, LevelMark Size
	Align            Align `names:"left centre"`
	Badge            Badge `names:"none square round bar"`
}

// Cover is the outside of a book.
type Cover struct {
	Layout                 string       `names:"card blocks frame burst masthead"`
	Colors                 []draw.Color // one for each volume, by turns
	Highlight, Light, Dark draw.Color   // which all volumes share
	Blurb                  Size
}
