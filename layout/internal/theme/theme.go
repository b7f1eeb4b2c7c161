// Package theme holds a look as plain data: fonts, colours, sizes of type, lines and marks.
//
// A theme is a YAML file in templates/themes, where classic.yaml explains each value. The door to
// layout loads one and hands it to a design, which asks for values by their role. Nothing here draws,
// and nothing knows a printer: package page applies a theme to a page's size and a printer's minimums.
package theme

import (
	"bytes"
	"fmt"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/templates"
)

// Theme is one look. It is shared between books, and must not be changed.
type Theme struct {
	Fonts    Fonts
	Accent   draw.Color // used where the book names none
	Tints    Tints
	Type     TypeScale
	Leading  Leading
	Hairline book.Length
	Grid     Grid

	LevelMark     LevelMark                          `yaml:"level_mark"`
	PuzzleCaption struct{ Number, Label, Note Size } `yaml:"puzzle_caption"`
	AnswerCaption struct{ Number, Note Size }        `yaml:"answer_caption"`
	RunningHead   struct{ Loose, Bound RunningHead } `yaml:"running_head"`

	TitlePage struct{ Title, Subtitle, Details, Author, Ornament Size } `yaml:"title_page"`
	Opener    Opener
	Panel     struct{ Title, Text Size }
	Cover     struct{ Title, Subtitle, Summary, Author, Blurb Size }
}

// Fonts names built-in fonts.
type Fonts struct{ Regular, Medium, Bold, Italic, Display, Mono string }

// Tints are percentages of black or of the accent.
type Tints struct {
	Muted, Faint, Cells        int
	Ornament, Diagram, Pointer int
	FaintInBlack               int `yaml:"faint_in_black"`
	CoverText                  int `yaml:"cover_text"`
}

// TypeScale gives the body's size from the page, and every other size from the body's.
type TypeScale struct {
	Body, Small, Heading, Subheading              Size
	Contents, Dedication, Lesson, Hint, Worksheet Size
}

// Leading is the distance from one baseline to the next, as a multiple of the type's size.
type Leading struct {
	Body, Heading, Title, Subtitle book.Length
	LargePrint                     book.Length `yaml:"large_print"`
}

// Grid says how heavy a grid's lines are, and how much of its cell a digit takes.
type Grid struct {
	Thin, Thick Size
	Digit       book.Length
}

// LevelMark is a row of dots, one for each level. Its measures are multiples of the type's size.
type LevelMark struct {
	Dot, Pitch book.Length
	SmallDot   book.Length `yaml:"small_dot"`
}

// RunningHead is the line at the top of a page that names its section.
type RunningHead struct {
	Display  bool // It is set in the display face at Size, and otherwise as a small label.
	Size     Size
	Mirrored bool // It stands at the outer edge, and otherwise always at the left.
}

// Opener is the page that opens a section of a bound book.
type Opener struct {
	Title     Size
	LevelMark Size `yaml:"level_mark"`
}

// Parse reads a theme's file.
func Parse(data []byte) (*Theme, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	theme := new(Theme)
	if err := decoder.Decode(theme); err != nil {
		return nil, err
	}
	return theme, nil
}

// Classic is the default theme.
var Classic = sync.OnceValue(func() *Theme { return builtin("classic") })

func builtin(name string) *Theme {
	data, err := templates.FS.ReadFile("themes/" + name + ".yaml")
	if err != nil {
		panic(err)
	}
	theme, err := Parse(data)
	if err != nil {
		panic(fmt.Sprintf("built-in theme %s: %v", name, err))
	}
	return theme
}

// AccentFor is a book's colour: its own, or else the theme's.
func (t *Theme) AccentFor(style book.Style) draw.Color {
	if style.Accent == nil {
		return t.Accent
	}
	return draw.ColorOf(style.Accent)
}
