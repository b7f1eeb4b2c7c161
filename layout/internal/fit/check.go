package fit

import (
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// mostPages is more than any printer binds.
const mostPages = 2000

// Check refuses a page count that no number of puzzles could meet.
func Check(job page.Job) {
	b, printer := job.Book, job.Printer
	count := b.PageCount
	refuse := func(format string, values ...any) { job.Found.Refuse("page_count", format, values...) }
	most := mostPages
	if printer.MostPages != nil {
		most = printer.MostPages(b.Page.Size).On(b.Cover.Paper)
	}
	least := max(printer.MinPages, 1)
	switch {
	case b.Design != book.Booklet && b.Design != book.Bound && b.Design != book.Activity:
		refuse("a %s has no run of pages to fill; remove page_count, or use the template book", b.Design)
	case len(b.Editions) != 1:
		refuse("page_count is for one book; remove it, or remove editions")
	case !job.Has(book.Puzzles):
		refuse("page_count fills a book with puzzles; list puzzles among the parts")
	case count < least:
		refuse("%s needs %d pages, not %d; write page_count: %[2]d or more", printer.Name, least, count)
	case count > most:
		refuse("at this size %s binds %d pages at most, not %d; write page_count: %[2]d or less",
			printer.Name, most, count)
	case b.Fold.Width > 0 && count%4 != 0:
		refuse("a folded sheet has four pages; write page_count: %d", count-count%4+4)
	case printer.EvenPages && count%2 == 1:
		refuse("%s needs an even number of pages; write page_count: %d or %d", printer.Name, count-1, count+1)
	}
}
