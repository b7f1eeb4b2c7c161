package volume

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
)

// part is something that a spec can list under parts.
type part struct {
	name book.PartName
	// chapters lists what the part adds to a copy. index is its place among the book's parts.
	chapters func(v *volume, index int) []*chapter
}

// parts stand in the order that is usual in a book.
var parts = []part{
	{book.TitlePage, titleChapter},
	{book.Copyright, copyrightChapter},
	{book.BelongsTo, belongsToChapter},
	{book.Contents, contentsChapter},
	{book.Text, textChapter},
	{book.Picture, pictureChapter},
	{book.Rules, rulesChapter},
	{book.Puzzles, puzzleChapters},
	{book.Hints, oneChapter("hints", addHints)},
	{book.Answers, oneChapter("answers", addAnswers)},
	{book.Tracker, oneChapter("tracker", addTracker)},
	{book.StarChart, oneChapter("stars", addStarChart)},
	{book.Certificate, certificateChapter},
	{book.Notes, notesChapter},
	{book.Blank, blankChapter},
}

// oneChapter serves most parts: one chapter that the contents list, whose title is the phrase with this key.
func oneChapter(phrase string, add func(v *volume, title string)) func(*volume, int) []*chapter {
	return func(v *volume, _ int) []*chapter {
		title := v.Words[phrase]
		return []*chapter{{title: title, listed: true, add: func(v *volume) { add(v, title) }}}
	}
}

// PartNames lists the parts that a booklet or a bound book can have.
func PartNames() []book.PartName {
	names := make([]book.PartName, len(parts))
	for i, known := range parts {
		names[i] = known.name
	}
	return names
}

func listChapters(v *volume) (chapters []*chapter) {
	for index, listed := range v.Book.Parts {
		at := slices.IndexFunc(parts, func(known part) bool { return known.name == listed.Name })
		if at < 0 {
			v.Found.Refuse("parts", "a %s has no part %q", v.Book.Design, listed.Name)
			continue
		}
		chapters = append(chapters, parts[at].chapters(v, index)...)
	}
	return chapters
}
