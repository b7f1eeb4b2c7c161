// Package page holds what the designs share: margins, flowing text, tiled grids and their captions.
// It never asks which design it serves.
//
// A design is handed a Job and returns a Document. It calls Paginate, which gives it an empty Document
// with margins and type for the page's size, and adds a Page for each side of paper. Pages are planned
// from counts and kinds alone, so each has a Paint function that is called later, when a Painter has
// the puzzles. Paint may be called by several goroutines at once, and must change nothing but its Canvas.
//
// For the matter on a page there are three tools. A Block is a strip that knows its height. A Flow
// collects blocks of text, and pours them over as many pages as they need. A Tiling places grids.
package page

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/findings"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
	"github.com/sudokubook/sudokubook/layout/internal/press"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Length is a distance in points.
type Length = book.Length

const (
	in = book.Inch
	mm = book.Millimetre
)

// Job is what a design is handed: a book, with its theme, its printer and its language.
type Job struct {
	Book    *book.Book
	Title   string // the book's own, or else "Sudoku"
	Theme   *theme.Theme
	Printer *press.Printer
	Words   words.Words
	Steps   content.StepsFunc
	Found   *findings.List // where planning records its problems, warnings and facts

	// Pictures collects those that the pages show.
	Pictures map[*picture.Picture]bool

	faces     faces
	levels    []sudoku.Level         // that a level's mark counts
	codeSides map[sudoku.Kind]Length // of the QR codes

	symbolFiles board.PreparedFiles
}

// NewJob looks up what a book names, and checks its sections. No design may be run if that finds a problem.
func NewJob(b *book.Book, look *theme.Theme, steps content.StepsFunc) Job {
	found := new(findings.List)
	printer, known := press.Find(b.Printer)
	if !known {
		found.Refuse("printer", "unknown printer %q", b.Printer)
	}
	language := words.Of(b, found)
	faces := loadFaces(look, b, language, found)
	dropUnprintableNames(b, faces, found)
	content.Check(b, found)
	if thin := look.Lines.Thin; thin.IsFixed() && thin.Min < printer.MinLine-Tolerance {
		found.Warn("style.lines.thin", "lines of %s pt are too thin for %s, so they are drawn at %s pt",
			thin.Min.In(book.Point, 2), printer.Name, printer.MinLine.In(book.Point, 2))
	}
	job := Job{
		Book:    b,
		Title:   language.BookTitle(b),
		Theme:   look,
		Printer: printer,
		Words:   language,
		Steps:   steps,
		Found:   found,
		faces:   faces,
		levels:  content.LevelScale(b),

		Pictures:  map[*picture.Picture]bool{},
		codeSides: measureCodes(b),
	}
	if known {
		job.prepareSymbols()
	}
	return job
}

// Has reports whether the book lists a part.
func (j *Job) Has(name book.PartName) bool { return content.HasPart(j.Book, name) }

// PictureBytes is what the pictures add to a PDF.
func (j *Job) PictureBytes() (total int) {
	for p := range j.Pictures {
		total += len(p.Data)
	}
	return total
}

// EditionTitle is the title, followed by the edition's name if it has one.
func (j *Job) EditionTitle(e *book.Edition) string {
	return words.JoinLabels(j.Title, j.Words.EditionName(e))
}
