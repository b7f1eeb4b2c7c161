package volume

import (
	"fmt"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// Blank pages are worth a word where there are so many, and they are such a share of the book.
const (
	manyBlanks        = 5
	manyBlanksPercent = 5
)

// blankChapter is a page that the user wants empty.
func blankChapter(v *volume, _ int) []*chapter {
	if v.Printer.Screen {
		return nil
	}
	return []*chapter{{anySide: true, add: func(v *volume) { v.Add(&page.Page{}) }}}
}

// startsOnRight reports whether chapters start on a right-hand page, given what is usual in the design.
func startsOnRight(job page.Job, usual bool) bool {
	switch job.Book.StartOn {
	case book.RightSide:
		return true
	case book.EitherSide:
		return false
	case "":
	default:
		job.Found.Refuse("start_on", "unknown side %q; write right or either", job.Book.StartOn)
	}
	return usual
}

// adviseOnBlanks says how to save pages, where many are blank only so that chapters start on the right.
func adviseOnBlanks(doc *page.Document, avoidable int, b binding) {
	if avoidable < manyBlanks || 100*avoidable < manyBlanksPercent*len(doc.Pages) || doc.Book.StartOn != "" {
		return
	}
	blank := 0
	for _, p := range doc.Pages {
		if p.Paint == nil {
			blank++
		}
	}
	doc.Advice = fmt.Sprintf("%d of the %d pages are blank; to save pages, write start_on: either",
		blank, len(doc.Pages))
	if b.openers == book.OpenerPages {
		doc.Advice += ", and openers: heading or none"
	}
	doc.Found.Fact("%s", doc.Advice)
}
