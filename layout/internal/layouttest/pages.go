package layouttest

import (
	"cmp"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Job makes a job of a book, in English and on A4 unless it says otherwise.
func Job(t testing.TB, b book.Book) page.Job {
	t.Helper()
	b.Language = cmp.Or(b.Language, "en")
	b.Page.Size = cmp.Or(b.Page.Size, Millimetres(210, 297).Size)
	b.Puzzles.Count = cmp.Or(b.Puzzles.Count, 2)
	b.Answers.Count = cmp.Or(b.Answers.Count, 12)
	look, err := theme.Of(&b)
	if err != nil {
		t.Fatal(err)
	}
	job := page.NewJob(&b, look, solver.Steps)
	if job.Found.Problems != nil {
		t.Fatal(job.Found.Problems)
	}
	return job
}

// DrawAll draws every page of a document that has no problems.
func DrawAll(t *testing.T, doc *page.Document, puzzles []sudoku.Graded) (pages []*draw.Page) {
	t.Helper()
	if doc.Found.Problems != nil {
		t.Fatal(doc.Found.Problems)
	}
	painter := page.Painter{Document: doc, Puzzles: page.NewPuzzles(puzzles)}
	for i := range doc.Pages {
		drawn, err := painter.Draw(i)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, drawn)
	}
	return pages
}

// Refused fails the test unless a problem at this key has these words.
func Refused(t *testing.T, problems book.Problems, key, words string) {
	t.Helper()
	for _, problem := range problems {
		if problem.Key == key && strings.Contains(problem.Message, words) {
			return
		}
	}
	t.Errorf("no problem at %s says %q; the problems are %q", key, words, []book.Problem(problems))
}

// Texts lists a page's texts in the order in which they are drawn.
func Texts(p *draw.Page) (texts []*draw.Text) {
	for _, item := range p.Items {
		if text, isText := item.(*draw.Text); isText {
			texts = append(texts, text)
		}
	}
	return texts
}

// Words is all of a page's text without its spaces. Kerned text is drawn in pieces, and they are joined here.
func Words(p *draw.Page) string {
	var joined strings.Builder
	for _, text := range Texts(p) {
		joined.WriteString(text.String)
	}
	return withoutSpaces(joined.String())
}

// Says reports whether a page has this text.
func Says(p *draw.Page, text string) bool { return strings.Contains(Words(p), withoutSpaces(text)) }

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

// Digits is what Words finds of a puzzle's grid: its givens, in the order of their cells.
func Digits(p sudoku.Graded) string { return strings.ReplaceAll(p.Shape.Format(p.Givens), ".", "") }

// AnswerDigits is what Words finds of a puzzle's answer: its givens, and then its other digits.
func AnswerDigits(p sudoku.Graded) string {
	digits := Digits(p)
	for cell, digit := range p.Solution {
		if p.Givens[cell] == 0 {
			digits += strconv.Itoa(int(digit))
		}
	}
	return digits
}

// Overlap reports whether two rectangles share any area.
func Overlap(a, b draw.Rect) bool {
	return min(a.Right(), b.Right()) > max(a.X, b.X) && min(a.Bottom(), b.Bottom()) > max(a.Y, b.Y)
}
