package build

import (
	"context"
	"fmt"
	"io"
	"slices"
)

// Pages counts the pages of one of the plan's [Plan.Paths]. It is 0 for a file that has none, such as a CSV.
func (p *Plan) Pages(path string) int {
	if t := p.targetAt(path); t != nil {
		return t.pageCount()
	}
	return 0
}

func (p *Plan) targetAt(path string) *target {
	for _, t := range p.targets {
		if t.path == path {
			return t
		}
	}
	return nil
}

// WritePage draws one page of one of the plan's [Plan.Paths] as SVG. Pages count from 0.
//
// It makes only the puzzles that the page shows, and takes them from the lock or the user's files where those have
// them. It touches neither lock nor store. What it makes comes from the build's own seed and slots, so they are
// puzzles of the book. But a set that is not yet complete is sorted by effort when it is filled, so its puzzles
// may move to other pages. And where two slots would get the same puzzle, as happens on small grids, only
// [Plan.Fill] sees that and makes another.
func (p *Plan) WritePage(ctx context.Context, workers Workers, w io.Writer, path string, page int) error {
	if page < 0 || page >= p.Pages(path) {
		return fmt.Errorf("%s has no page %d", path, page+1)
	}
	t := p.targetAt(path)
	page += t.page // A file that holds one page shares its layout with the other pages' files.

	shown, missing := p.find(t.pages.PuzzlesOn(page))
	made, err := p.makePuzzles(ctx, workers, missing)
	if err != nil {
		return err
	}
	for i := range shown {
		if shown[i].isNew {
			shown[i].entry = made[0]
			made = made[1:]
		}
	}
	puzzles, err := p.checked(ctx, workers, shown)
	if err != nil {
		return err
	}
	return t.pages.WriteSVG(w, puzzles, page)
}

// find looks up some puzzles by number. Those that are new have no entry yet, and missing has their slots.
func (p *Plan) find(numbers []int) (found []numbered, missing []slot) {
	for _, set := range p.list.sets() {
		isInSet := func(number int) bool { return number >= set.first && number < set.first+len(set.slots) }
		if !slices.ContainsFunc(numbers, isInSet) {
			continue
		}
		aims := set.aims()
		for i, index := range set.printOrder(set.slots, set.stored.Entries) {
			number := set.first + i
			at := set.slots[index]
			switch {
			case !slices.Contains(numbers, number):
			case at == empty:
				found = append(found, numbered{number: number, isNew: true})
				missing = append(missing, slot{set, index, aims[index]})
			default:
				found = append(found, numbered{entry: set.stored.Entries[at], number: number})
			}
		}
	}
	return found, missing
}
