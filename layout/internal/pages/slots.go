package pages

import (
	"fmt"
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// PerPage lists the numbers of grids that a page can take.
var PerPage = []int{1, 2, 4, 6, 9, 12}

// Cells of a puzzle: what a pencil likes, and the least that it can write in.
const (
	roomyCell      = 7.5 * mm
	roomyCagedCell = 10 * mm
	tightCell      = 5 * mm
	tightCagedCell = 7 * mm
	roomyAnswer    = 3.8 * mm
)

// gridUse is what a section's grids are laid out for.
type gridUse struct {
	*book.Section
	answers bool
	tile    func(p *Plan, count int) tiling
}

func (u gridUse) name() string {
	if u.answers {
		return "answers"
	}
	return "puzzles"
}

func (p *Plan) cellOf(u gridUse, side Length) Length {
	return p.look.Fit(draw.Point{}, side, u.Kind.Width()).Cell
}

// fault says why grids of this side cannot be printed, or is empty.
func (p *Plan) fault(u gridUse, side Length) string {
	cell, least := p.cellOf(u, side), tightCell
	if u.Kind.Variant.Has(sudoku.Killer) {
		least = tightCagedCell
	}
	smallest := p.lookFor(u.Section).SmallestType(u.Kind, cell, u.answers)
	switch {
	case side < 20:
		return "have no room"
	case smallest < p.minType-0.005 && p.minType > p.Printer.minType:
		return fmt.Sprintf("need %s pt digits; this book's minimum is %s pt", (smallest-0.05).In(1, 1), p.minType.In(1, 1))
	case smallest < p.minType-0.005:
		return fmt.Sprintf("need %s pt digits; %s's minimum is %s pt", (smallest-0.05).In(1, 1), p.Printer.Name, p.minType.In(1, 1))
	case !u.answers && cell < least && !u.plain():
		return fmt.Sprintf("have cells of %s, too small to write in", cell)
	}
	return ""
}

// plain reports whether the kind takes no more room than a classic 9x9.
func (u gridUse) plain() bool {
	return u.Kind.Width() <= 9 && (u.answers || !u.Kind.Variant.Has(sudoku.Killer))
}

func (p *Plan) roomy(u gridUse, side Length) bool {
	wanted := roomyCell
	switch {
	case u.answers:
		wanted = roomyAnswer
	case u.Kind.Variant.Has(sudoku.Killer):
		wanted = roomyCagedCell
	}
	if p.Book.Design == book.Sheet && !u.answers {
		wanted *= 1.35 // for a child's hand
	}
	return p.cellOf(u, side) >= wanted && p.fault(u, side) == ""
}

// chooseTiling lowers the number of grids on a page until they are large
// enough, unless the user fixed that number for grids like these.
func (p *Plan) chooseTiling(u gridUse) tiling {
	asked, key := p.Book.Puzzles, "per_page.puzzles"
	if u.answers {
		asked, key = p.Book.Answers, "per_page.answers"
	}
	fixed := asked.Fixed && u.plain()
	if u.PerPage > 0 && !u.answers {
		asked.Count, fixed, key = u.PerPage, true, u.Key+".per_page"
	}
	if !slices.Contains(PerPage, asked.Count) {
		p.refuse(key, "a page takes 1, 2, 4, 6, 9 or 12 grids, not %d", asked.Count)
		asked.Count = 1
	}
	most := func(good func(tiling) bool) tiling {
		for _, count := range slices.Backward(PerPage) {
			if t := u.tile(p, count); count == 1 || count <= asked.Count && good(t) {
				return t
			}
		}
		panic("PerPage lacks 1")
	}
	t := u.tile(p, asked.Count)
	if !fixed {
		t = most(func(t tiling) bool { return p.roomy(u, t.side) })
	}
	fault := p.fault(u, t.side)
	switch possible := most(func(t tiling) bool { return p.fault(u, t.side) == "" }); {
	case fault == "" && !u.answers && p.cellOf(u, t.side) < tightCell:
		p.warn(key, "%s puzzles at %d a page have cells of %s, which are hard to write in", u.Kind, t.count, p.cellOf(u, t.side))
	case fault == "":
	case p.fault(u, possible.side) != "":
		p.refuse(u.Key, "on a %s page, %s %s %s; %s", p.size, u.Kind, u.name(), p.fault(u, possible.side), p.smallestTrim(u))
	case key == u.Key+".per_page":
		p.refuse(key, "%s puzzles at %d a page %s; write per_page: %d", u.Kind, t.count, fault, possible.count)
	default:
		p.refuse(key, "%s at %d a page %s; write per_page: {%[1]s: %[4]d}", u.name(), t.count, fault, possible.count)
	}
	p.fact("%s %s: %d a page, cells of %s", u.Kind, u.name(), t.count, p.cellOf(u, t.side))
	return t
}

// smallestTrim names the smallest standard page that holds one such grid.
func (p *Plan) smallestTrim(u gridUse) string {
	trims := p.Printer.trims
	if trims == nil {
		trims = append(slices.Clone(commonTrims), book.Size{Width: 297 * mm, Height: 420 * mm})
	}
	for _, trim := range trims {
		trial := &Plan{Book: p.Book, Printer: p.Printer, Words: p.Words, Title: p.Title, size: trim}
		trial.chooseTheme()
		if trial.chooseMargins(len(p.Pages)); trial.fault(u, u.tile(trial, 1).side) == "" {
			return fmt.Sprintf("the smallest trim that holds them is %s: write page: {size: %[1]s}", trim)
		}
	}
	return "no standard page holds them with these margins and this type size"
}

// smallestAnswer is the side of the smallest answer that has cells of this size, and type that is allowed.
func (p *Plan) smallestAnswer(s *book.Section, cell Length) Length {
	side := cell * Length(s.Kind.Width())
	for p.fault(gridUse{Section: s, answers: true}, side) != "" {
		side *= 1.02
	}
	return side
}
