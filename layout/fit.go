package layout

import (
	"context"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/fit"
	"github.com/sudokubook/sudokubook/layout/internal/page"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// FitCounts finds how many puzzles each section needs for the book to fill its PageCount. The sections' present
// sizes are taken as shares. Where the count cannot be met, the error is a book.Problems.
func FitCounts(ctx context.Context, b book.Book, steps StepsFunc) ([]int, error) {
	if steps == nil {
		return nil, errNoSteps
	}
	look, err := theme.Of(&b)
	if err != nil {
		return nil, err
	}
	job := page.NewJob(ownCopy(b), look, steps)
	chosen := chooseDesign(job)
	fit.Check(job)
	var counts []int
	if job.Found.Problems == nil {
		counts = fit.Counts(ctx, job, chosen.plan)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if job.Found.Problems != nil {
		return nil, job.Found.Problems
	}
	return counts, nil
}
