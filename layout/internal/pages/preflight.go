package pages

import (
	"errors"
	"fmt"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// rehearse draws the pages with specimens, so that what the printer would refuse is known before any puzzle is made.
func (p *Plan) rehearse() {
	rehearsal := p.Painter(nil)
	rehearsal.rehearsal = true
	for i, page := range p.Pages {
		if page.routine || p.stopped() != nil {
			continue
		}
		var problems book.Problems
		if _, err := rehearsal.Draw(i); errors.As(err, &problems) {
			p.problems = append(p.problems, problems...)
			return
		}
	}
}

func (p *Plan) checkPageCount() {
	printer, count := p.Printer, len(p.Pages)
	if count == 0 {
		p.refuse("parts", "there is nothing to print; list puzzles or answers among the parts")
		return
	}
	const slack = 0.01 * in // A4 is a hair taller than 11.69 in
	if least, most := printer.smallest, printer.largest; most.Width > 0 &&
		(p.size.Width < least.Width-slack || p.size.Height < least.Height-slack || p.size.Width > most.Width+slack || p.size.Height > most.Height+slack) {
		p.refuse("page.size", "%s prints pages from %s to %s, not %s; write size: 6x9in, or see `sudokubook list pages`", printer.Name, least, most, p.size)
	}
	if count < printer.minPages {
		p.refuse("printer", "%d pages; %s needs %d; add puzzles, or put fewer on a page", count, printer.Name, printer.minPages)
	}
	if printer.mostPages != nil {
		if most := printer.mostPages(p.size).on(p.Book.Cover.Paper); count > most {
			p.refuse("printer", "%d pages; at this size %s binds %d at most; ask for fewer puzzles, or put more on a page", count, printer.Name, most)
		}
	}
	blanks := 0
	for i, page := range p.Pages {
		if blanks++; page.paint != nil {
			blanks = 0
		} else if printer.mostBlanks > 0 && blanks > printer.mostBlanks {
			p.refuse("parts", "page %d is blank, as are the %d before it; %s allows %[2]d in a row; change the order of the parts", i+1, printer.mostBlanks, printer.Name)
		}
	}
}

// inspect holds a drawn page to the printer's rules.
func (p *Plan) inspect(page *draw.Page, index int) *book.Problem {
	problem := func(key, format string, values ...any) *book.Problem {
		return &book.Problem{Key: key, Message: fmt.Sprintf("page %d: ", index+1) + fmt.Sprintf(format, values...)}
	}
	if len(page.Missing) > 0 {
		return problem("language", "no font has %q (%[1]U); name a TrueType font that has it in style.font", page.Missing[0])
	}
	const slack = 0.02
	planned, printer := p.Pages[index], p.Printer
	frame := p.frame(planned.Number).Inset(-slack)
	for _, item := range page.Items {
		color, what := draw.Black, "a drawing"
		switch item := item.(type) {
		case *draw.Text:
			if color, what = item.Color, item.String; item.Size < p.minType-slack {
				return problem("page.size", "%q would be set in %s pt, and the minimum is %s pt; choose a larger page",
					item.String, item.Size.In(1, 1), p.minType.In(1, 1))
			}
		case *draw.Shape:
			if color = item.Color; item.Stroke > 0 && item.Stroke < printer.minLine-slack {
				return problem("printer", "a line is %s pt wide; %s's minimum is %s pt", item.Stroke.In(1, 2), printer.Name, printer.minLine.In(1, 2))
			}
		}
		if planned.unframed {
			continue
		}
		if tint := (255 - color.Lightness()) * 100 / 255; printer.blackOnly && !color.IsGrey() || tint > 0 && tint < printer.minTint {
			return problem("printer", "%s takes black and its tints from %d%% only", printer.Name, printer.minTint)
		}
		if ink := item.Bounds(); ink.X < frame.X || ink.Y < frame.Y || ink.Right() > frame.Right() || ink.Bottom() > frame.Bottom() {
			return problem("page.size", "%q does not fit inside the margins; choose a larger page, narrower margins or shorter text", what)
		}
	}
	return nil
}
