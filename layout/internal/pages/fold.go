package pages

import (
	"context"
	"fmt"
	"iter"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// imposition lays pages two to a side, for sheets that are stacked, folded and stapled.
type imposition struct {
	sheet book.Size
	scale Length
	sides [][2]int // indexes of the left and right page; -1 is a blank
}

func (p *Plan) impose() {
	sheet := p.Book.Fold
	sheet = book.Size{Width: max(sheet.Width, sheet.Height), Height: min(sheet.Width, sheet.Height)}
	fold := &imposition{sheet: sheet, scale: min(sheet.Width/2/p.size.Width, sheet.Height/p.size.Height, 1)}
	// Each edition is a booklet of its own.
	for first, end := 0, 0; first < len(p.Pages); first = end {
		for end < len(p.Pages) && p.Pages[end].Edition == p.Pages[first].Edition {
			end++
		}
		padded := (end - first + 3) / 4 * 4
		index := func(page int) int {
			if first+page < end {
				return first + page
			}
			return -1
		}
		for low := 0; low < padded/2; low += 2 {
			high := padded - 1 - low
			fold.sides = append(fold.sides, [2]int{index(high), index(low)}, [2]int{index(low + 1), index(high - 1)})
		}
	}
	if fold.scale < 0.99 {
		if p.Book.Style.MinType > 0 || !p.Printer.advisory {
			p.refuse("fold", "a %s page must shrink to fit half of a %s sheet, which takes its type under %s pt; choose a larger sheet or a smaller page",
				p.size, sheet, p.minType.In(1, 1))
		} else {
			p.warn("fold", "the %s pages are shrunk to %.0f%% to fit half of the sheet; a page size of %s would keep the type as it is",
				p.size, 100*fold.scale, book.Size{Width: sheet.Width / 2, Height: sheet.Height})
		}
	}
	p.fold = fold
	p.Advice = fmt.Sprintf("print it at actual size on both sides of the paper, flipping on the short edge; "+
		"then fold the stack of %d in half, and staple along the fold", len(fold.sides)/2/len(p.Book.Editions))
	p.fact("%d pages, folded: %d sides of %s", len(p.Pages), len(fold.sides), sheet)
}

// Sides counts the pages of the file, which when folded hold two of the book's each.
func (p *Plan) Sides() int {
	if p.fold != nil {
		return len(p.fold.sides)
	}
	return len(p.Pages)
}

// Paper is the size of the file's pages, with any bleed.
func (p *Plan) Paper() book.Size {
	if p.fold != nil {
		return p.fold.sheet
	}
	return book.Size{Width: p.size.Width + 2*p.bleed, Height: p.size.Height + 2*p.bleed}
}

// Side draws a page of the file.
func (p *Painter) Side(index int) (*draw.Page, error) {
	fold := p.fold
	if index < 0 || index >= p.Sides() {
		return nil, fmt.Errorf("there is no page %d", index+1)
	}
	if fold == nil {
		return p.Draw(index)
	}
	side := &draw.Page{Size: fold.sheet}
	for half, page := range fold.sides[index] {
		if page < 0 {
			continue
		}
		drawn, err := p.Draw(page)
		if err != nil {
			return nil, err
		}
		// Both pages touch the fold.
		corner := draw.Pt(fold.sheet.Width/2-Length(1-half)*fold.scale*p.size.Width, (fold.sheet.Height-fold.scale*p.size.Height)/2)
		side.Paste(drawn, draw.Transform{Scale: fold.scale, Shift: corner})
	}
	return side, nil
}

// All draws the file's pages one by one.
func (p *Painter) All(ctx context.Context) iter.Seq2[*draw.Page, error] {
	return func(yield func(*draw.Page, error) bool) {
		for i := range p.Sides() {
			if err := ctx.Err(); err != nil {
				yield(nil, err)
				return
			}
			if !yield(p.Side(i)) {
				return
			}
		}
	}
}
