// Package book describes a publication to be laid out: its words, its paper,
// its parts, and how many puzzles of which kinds it holds. A field that is left
// zero gets a sensible default. docs/spec.md says more of each.
package book

import (
	"image/color"
	"iter"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Book is everything that the plan of the pages depends on.
type Book struct {
	Design                  Design
	Title, Subtitle, Author string
	Series                  Series
	Language                string // one of layout.Languages; with Phrases, any code such as sv or pt-BR
	Year                    int    // on the copyright page
	ISBN                    string
	Credit                  string // under a newspaper's panel or a worksheet
	QR                      string // a link beside each puzzle; {id}, {number}, {givens} and {date} are filled in

	// Phrases, unless it is nil, takes the place of a built-in language. Its keys are those that
	// "sudokubook list words" prints, and any that it lacks are in English.
	Phrases map[string]string

	// Words overrides single phrases of the language, whether that is built in or is Phrases.
	Words map[string]string

	Page             Page
	Puzzles, Answers PerPage
	Parts            []Part
	Openers          Openers // Left out, a bound book has pages and a booklet has none.
	Theme            Theme
	Style            Style
	Cover            Cover

	// StartOn is the side on which parts and sections start. Left out, it is the right in a bound book.
	StartOn Side

	// PageCount, unless it is 0, is just how many pages a booklet or a bound book of one edition has.
	// Ruled pages make up any that are missing. layout.FitCounts finds how many puzzles fill it.
	PageCount int

	Printer string // one of layout.Printers, such as home or kdp
	Fold    Size   // the sheet on which to impose a folded booklet

	BareWidth Length // of a bare grid or solution, over its outer line

	Editions []Edition // a plain book has one, without a name
	Every    Period    // how often a paper appears; daily if left out

	// Levels adds to the levels that a level's mark counts, which are otherwise those of the editions.
	// It keeps the marks alike where a publication is written as several files.
	Levels []sudoku.Level
}

// Series places a book among others. Either field may be left out.
type Series struct {
	Name   string
	Volume int // from 1
}

// Design is a family of pages.
type Design string

// The designs.
const (
	Booklet Design = "booklet" // loose or stapled pages
	Bound   Design = "bound"   // facing pages, with a gutter and section openers
	Panel   Design = "panel"   // one panel for each issue of a paper
	Sheet   Design = "sheet"   // a worksheet for each pupil, and a key

	Activity Design = "activity" // a bound book for a child, with rules by example and a star for each puzzle
)

// Page is the trimmed page. A panel's height may be left to follow its width.
type Page struct {
	Size
	Margin *Length
	Gutter *Length // the margin at the binding
	Duplex bool    // worksheets will be printed on both sides
	// Simplex says that worksheets will be printed on one side, and so need no blank pages. If neither is set, blank
	// pages are added wherever someone has several pages.
	Simplex bool
}

// Side is where a part of a book may start.
type Side string

// The sides. In a book that reads from right to left, RightSide is the left one.
const (
	RightSide  Side = "right"  // after a blank page, where one is needed
	EitherSide Side = "either" // on the next page
)

// PerPage is a number of grids on a page.
type PerPage struct {
	Count int
	Fixed bool // refuse, rather than lower it, where the grids would be too small
}

// Openers is how each section of puzzles, and the answers, begin.
type Openers string

// The ways to begin.
const (
	OpenerPages    Openers = "page"    // a page of its own
	OpenerHeadings Openers = "heading" // a heading above the first grids
	NoOpeners      Openers = "none"
)

// PartName names a part of a book.
type PartName string

// The parts. The cover is a file of its own: a Book whose only part it is
// gives the cover for the interior in Cover.Interior.
const (
	TitlePage PartName = "title"
	Copyright PartName = "copyright"
	Contents  PartName = "contents"
	Rules     PartName = "rules"
	Puzzles   PartName = "puzzles"
	Hints     PartName = "hints"
	Answers   PartName = "answers"
	Text      PartName = "text"
	CoverPart PartName = "cover"

	BelongsTo PartName = "belongs-to"
	Tracker   PartName = "tracker"
	Notes     PartName = "notes"
	Blank     PartName = "blank"
	Picture   PartName = "picture"

	StarChart   PartName = "stars"
	Certificate PartName = "certificate"
)

// The bare parts. A Book whose only part is one of these has a page for each puzzle, which is the grid and nothing
// else, for someone who lays out pages in another program.
const (
	BareGrid     PartName = "grid"
	BareSolution PartName = "solution"
)

// Climb is a chart of each puzzle's effort. Like the cover, it is a file of its own.
const Climb PartName = "climb"

// Part is one stretch of pages.
type Part struct {
	Name     PartName
	Markdown string                            // of a Text part
	Pictures func(name string) ([]byte, error) // reads a picture that it names
	Picture  string                            // the name of a Picture part's file, which Pictures reads
	Pages    int                               // of a Notes part; one if left out
}

// Style holds a designer's choices.
type Style struct {
	Font, HeadingFont []byte // font files

	// Family and HeadingFamily hold the bold and italic of those fonts, or stand in their place.
	Family, HeadingFamily Family

	// OtherFonts offers families that have a character which no other font has, the best first.
	// It may be called by several goroutines at once.
	OtherFonts func(char rune) iter.Seq[Family]

	Logo      []byte // a PNG or JPEG file
	LevelMark LevelMark
	Lines     Lines

	// ColourPictures draws the built-in pictures in colour, if the printer has colours.
	ColourPictures bool

	Accent      color.Color
	ShadeGivens bool
	MinType     Length // nothing is set smaller; 16 points or more makes large print
	UpsideDown  bool   // a panel's solution
	HideLevel   bool   // Worksheets do not name a puzzle's level. Their key still does.
}

// Family is the faces of one typeface.
type Family struct {
	Name  string   // picks its faces where a file has several families; without it the first face's counts
	Files [][]byte // TrueType or OpenType files, which may be collections or variable
}

// Cover describes a paperback's cover.
type Cover struct {
	Blurb      string // in Markdown
	Image      []byte // a PNG or JPEG file that fills the front
	Background []byte // one that lies behind the front's type
	Wrap       []byte // one that lies behind the type of the back, the spine and the front
	Spine      Length // where the printer has no published figure
	Paper      Paper
	Interior   []Part
}

// Paper is what the interior is printed on. Cream is thicker than white.
type Paper string

// The papers.
const (
	WhitePaper Paper = "white"
	CreamPaper Paper = "cream"
)

// Edition is one copy that has puzzles of its own. Only pupils who share their group's sheet have the same ones,
// which their sections say by having the same numbers.
type Edition struct {
	Name     string    // a pupil's
	Group    string    // the pupil's, which the key shows
	Number   int       // of the copy, from 1
	Row      int       // of the pupil in the roster, by which the key calls one whose name no font has
	Date     time.Time // of an issue, or of a pupil's sheet
	Sections []Section
	Previous *Issue // whose solutions a panel carries

	IssueNumber int     // the running number of an issue; 0 if the paper has none
	Overdue     []Issue // older than Previous, with the puzzles whose solutions were held back until now
}

// Period is the time from one issue to the next.
type Period string

// The periods.
const (
	Daily   Period = "day"
	Weekly  Period = "week"
	Monthly Period = "month"
)

// Issue is the puzzles that appeared on a date.
type Issue struct {
	Date     time.Time
	Sections []Section
	Number   int // its running number, or 0

	// First and Count span the numbers of all its puzzles, where Sections has only some of them.
	First, Count int
}

// Section is a run of puzzles of one kind.
type Section struct {
	Title   string
	Kind    sudoku.Kind
	Levels  []sudoku.Level // one for each puzzle
	First   int            // the number of its first puzzle
	Symbols string         // digits, letters, shapes, one of layout.PictureSets, or one character for each digit
	PerPage int
	Key     string // where a Problem with the section points, such as "puzzles.2"

	// SymbolList, unless it is empty, takes the place of Symbols. It has a picture or a text for each digit.
	SymbolList []Symbol

	// Words, unless it is empty, takes the place of Symbols too: the puzzles have these words' letters, in turn.
	// A row, a column or the diagonal in which a solution counts up from 1 spells the word, and is marked.
	Words []string

	// Prize is how many cells readers send in. Only the issue that carries such a puzzle's solution shows it.
	Prize int
	// SolutionOn is the date of the issue that carries the solutions, where that is not the next one.
	SolutionOn time.Time
}

// Symbol stands for a digit.
type Symbol struct {
	Text    string // a few characters, such as 1/2; or the name of the picture's file, which is not printed
	Picture []byte // a PNG or JPEG file
}

// Problem is a reason why a book cannot be laid out, or a warning, with its remedy.
type Problem struct {
	Key     string // the spec key at fault, such as "page.margin"
	Message string
}

// Problems is an error that lists everything that is wrong.
type Problems []Problem

func (all Problems) Error() string {
	lines := make([]string, len(all))
	for i, problem := range all {
		lines[i] = problem.Message
	}
	return strings.Join(lines, "\n")
}
