package build

import (
	"context"
	"io"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file plans and writes the files that list puzzles: JSON, CSV, lines of text and ipuz.

// planData plans a file that lists puzzles, or one for each puzzle. It returns none if they are refused.
func (p targetPlanner) planData(t target) (targets []*target) {
	o := t.output
	for _, e := range t.editions {
		for _, section := range e.Sections {
			if err := o.format.data.Check(section.Kind); err != nil {
				refuseOutput(p.log, o, "%s: %v", o.File, err)
				return nil
			}
		}
	}
	t.items = ownItems(t.editions...)
	if o.isFeed() && !p.checkFeed(t) {
		return nil
	}
	if !o.namesPuzzles() {
		if o.format.data == puzzlefile.IPUZ && len(t.items) > 1 {
			refuseOutput(p.log, o, `an ipuz file holds one puzzle, and %s would have %d; write "%s-%s.ipuz"%s`,
				o.File, len(t.items), stem(o.File), o.puzzlePlaceholder(), o.whyNotNumber())
			return nil
		}
		return []*target{p.placed(t)}
	}
	for _, e := range t.editions {
		for _, each := range ownItems(e) {
			targets = append(targets, p.placed(target{
				output:   o,
				path:     t.path,
				editions: []*edition{e},
				items:    []item{each},
				number:   each.number,
				page:     len(targets),
			}))
		}
	}
	return targets
}

func writeData(_ context.Context, w io.Writer, t *target, in renderInput) error {
	if t.output.isFeed() {
		return writeFeed(w, t, in)
	}
	isSecret := secretIn(t.editions)
	records := func(yield func(puzzlefile.Record) bool) {
		for _, each := range t.items {
			record := recordOf(each, in)
			if t.output.format.data == puzzlefile.CSV && each.termDay != "" {
				record.Edition = puzzlefile.Edition(each.label()) // A CSV has no column for the date.
			}
			if isSecret(each) {
				record.Solution = ""
			}
			if !yield(record) {
				return
			}
		}
	}
	return puzzlefile.WriteVariants(w, t.output.format.data, rulesOf(t.items), records)
}

func recordOf(each item, in renderInput) puzzlefile.Record {
	record := puzzlefile.NewRecord(each.number, in.puzzles[each.number-1])
	record.Edition = puzzlefile.Edition(each.edition)
	record.Date = each.termDay
	return record
}

// rulesOf joins the variants of some puzzles, on which a file's version depends.
func rulesOf(items []item) (rules sudoku.Variant) {
	for _, each := range items {
		rules |= each.section.Kind.Variant
	}
	return rules
}
