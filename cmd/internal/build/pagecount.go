package build

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// fitPageCount returns a copy of the spec whose counts fill its page count, or the spec itself if it has none
// or has errors. The lock and the command line have no say, so every build of a spec has the same counts.
func fitPageCount(ctx context.Context, in input) (*spec.Spec, error) {
	if in.spec.PageCount == 0 || in.log.Failed() {
		return in.spec, nil
	}
	fitted := *in.spec
	fitted.Book.PageCount = fitted.PageCount
	fitted.Book.StartOn = cmp.Or(fitted.Book.StartOn, book.EitherSide) // Pages that are paid for should hold puzzles.
	fitted.Sets = slices.Clone(fitted.Sets)
	in.spec = &fitted

	shares := sharesOf(fitted.Sets)
	planner := targetPlanner{input: in, whole: fitted.Book}
	planner.whole.Parts = newPictureReader(in.files).parts(&fitted)
	counted := &output{Output: countedOutput(&fitted)}
	planner.whole.QR = lastingLink(&fitted, listOutputs(in))
	shown := planner.bookFor(target{output: counted, editions: []*edition{shares}})
	counts, err := layout.FitCounts(ctx, shown, solver.Steps)
	if problems, refused := errors.AsType[book.Problems](err); refused {
		planner.refuseProblems(counted, problems)
		fitted.Book.PageCount = 0 // The outputs may have errors of their own, and must not repeat these.
		return &fitted, nil
	}
	if err != nil {
		return nil, err
	}
	for i := range fitted.Sets {
		fitted.Sets[i].Count = 0
	}
	for i, count := range counts {
		listed := shares.sets[i].listed
		listed.Count += count
		listed.StageCounts = append(listed.StageCounts, count)
	}
	in.log.Note("the %s of %s hold %s",
		report.Count(fitted.PageCount, "page"), cmp.Or(counted.File, "the book"), describeCounts(counts))
	return &fitted, nil
}

// sharesOf is an edition whose sections are as large as their shares of the book.
func sharesOf(sets []spec.Set) *edition {
	// A share must be large enough to be parted among the levels of a climb.
	const enough = 500
	total, scale := 0, 1
	for _, listed := range sets {
		total += max(listed.Count, 1)
	}
	if slices.ContainsFunc(sets, func(listed spec.Set) bool { return listed.ClimbsTo != 0 }) {
		scale = max(enough/total, int(sudoku.Extreme))
	}
	shares := new(edition)
	for i := range sets {
		listed := &sets[i]
		stages, _ := listed.Stages(listed.Request, scale*max(listed.Count, 1)) // The spec has been checked.
		for _, stage := range stages {
			slots := make([]int, stage.Count)
			stored := &lock.Set{Words: listed.HiddenWord()}
			set := &editionSet{listed: listed, request: stage.Request, stored: stored, slots: slots}
			shares.sets = append(shares.sets, set)
		}
	}
	shares.numberFrom(1)
	return shares
}

func describeCounts(counts []int) string {
	total := 0
	var each []string
	for _, count := range counts {
		total += count
		each = append(each, strconv.Itoa(count))
	}
	if len(counts) == 1 {
		return report.Count(total, "puzzle")
	}
	return report.Count(total, "puzzle") + ", in sets of " + strings.Join(each, ", ")
}

// countedOutput is the output whose pages page_count counts: the first that has pages of puzzles. The whole book
// comes before a choice of its parts, and paper before a screen. Without any, it is the book as the spec describes it.
func countedOutput(s *spec.Spec) spec.Output {
	candidates := slices.DeleteFunc(slices.Clone(s.Outputs), func(o spec.Output) bool {
		format := formatOf(o.File)
		return format == nil || !format.paged || o.Only != nil && !slices.Contains(o.Only, book.Puzzles)
	})
	isWhole := func(o spec.Output) bool { return o.Only == nil }
	isPrinted := func(o spec.Output) bool { return isWhole(o) && cmp.Or(o.Printer, s.Book.Printer) != "screen" }
	for _, suits := range []func(spec.Output) bool{isPrinted, isWhole} {
		if at := slices.IndexFunc(candidates, suits); at >= 0 {
			return candidates[at]
		}
	}
	if len(candidates) > 0 {
		return candidates[0]
	}
	return spec.Output{}
}

// isCounted reports whether an output has the pages that page_count counts, or is their cover.
func isCounted(s *spec.Spec, o *output) bool {
	counted := countedOutput(s)
	samePages := slices.Equal(o.Only, counted.Only) && o.Fold == counted.Fold
	isCover := slices.Contains(o.Only, book.CoverPart)
	samePrinter := cmp.Or(o.Printer, s.Book.Printer) == cmp.Or(counted.Printer, s.Book.Printer)
	return samePrinter && (samePages || isCover)
}
