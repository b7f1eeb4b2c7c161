package layout

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestAPlanKeepsNothingOfTheCallers(t *testing.T) {
	for _, name := range []string{"paperback", "panel-several", "sheet-key", "grid-own-font", "cover-picture"} {
		var s stock
		b := goldenBooks[name](&s)
		b.Style.Font = slices.Clone(b.Style.Font)
		b.Page.Margin = new(0.4 * book.Inch)
		accent := &color.RGBA{R: 120, A: 255}
		b.Style.Accent = accent
		plan, planErr := NewPlan(b, solver.Steps)
		player, playerErr := NewPlayer(b, solver.Steps)
		if err := errors.Join(planErr, playerErr); err != nil {
			t.Fatal(name, err)
		}
		written := func() string {
			var files strings.Builder
			fmt.Fprint(&files, plan.Facts(), plan.Warnings())
			err := errors.Join(plan.WritePDF(&files, s.Puzzles, time.Time{}), player.WriteHTML(&files, s.Puzzles))
			if err != nil {
				t.Fatal(name, err)
			}
			return files.String()
		}
		before := written()

		accent.G = 200
		eraseBook(b)
		clear(plan.Facts())
		if written() != before {
			t.Errorf("%s changes with the caller's book", name)
		}
	}
}

// eraseBook zeroes all that a copy of the struct would still share with it.
func eraseBook(b book.Book) {
	eraseSections := func(sections []book.Section) {
		for _, section := range sections {
			clear(section.Levels)
		}
		clear(sections)
	}
	for _, edition := range b.Editions {
		eraseSections(edition.Sections)
		if edition.Previous != nil {
			*edition.Previous = book.Issue{}
		}
	}
	clear(b.Editions)
	clear(b.Parts)
	clear(b.Style.Font)
	clear(b.Cover.Image)
	*b.Page.Margin = 0
}

func TestABlankOrFalseSolutionIsNeverPrinted(t *testing.T) {
	for name, spoil := range map[string]func(p *sudoku.Graded){
		"missing":     func(p *sudoku.Graded) { p.Solution = nil },
		"blank":       func(p *sudoku.Graded) { clear(p.Solution) },
		"with a gap":  func(p *sudoku.Graded) { p.Solution[slices.Index(p.Givens, 0)] = 0 },
		"too large":   func(p *sudoku.Graded) { p.Solution[slices.Index(p.Givens, 0)] = 40 },
		"with a twin": func(p *sudoku.Graded) { p.Solution[0] = p.Solution[1] },
		"of another puzzle": func(p *sudoku.Graded) {
			// Renamed digits keep every house, and break only the givens or the sums.
			for cell, digit := range p.Solution {
				p.Solution[cell] = digit%6 + 1
			}
		},
	} {
		for _, golden := range []string{"grid-6x6", "grid-6x6-killer"} {
			plan, puzzles := planGolden(t, golden)
			player, _ := NewPlayer(goldenBooks[golden](new(stock)), solver.Steps)
			puzzles[0].Solution = slices.Clone(puzzles[0].Solution)
			spoil(&puzzles[0])
			var file bytes.Buffer
			for format, err := range map[string]error{
				"PDF":  plan.WritePDF(&file, puzzles, time.Time{}),
				"SVG":  plan.WriteSVG(&file, puzzles, 1),
				"PNG":  plan.WritePNG(&file, puzzles, 1, 30),
				"HTML": player.WriteHTML(&file, puzzles),
			} {
				if err == nil || !strings.Contains(err.Error(), "puzzle 1") || file.Len() > 0 {
					t.Errorf("%s as %s, with a solution that is %s: the error is %v", golden, format, name, err)
				}
			}
		}
	}
}

func TestAPageOfNoSizeIsRefused(t *testing.T) {
	for _, length := range []float64{-1, math.NaN(), math.Inf(1)} {
		for _, name := range []string{"booklet", "panel-column"} {
			for _, size := range []book.Page{inches(book.Length(length), 9), inches(6, book.Length(length))} {
				b := goldenBooks[name](new(stock))
				b.Page = size
				_, err := NewPlan(b, solver.Steps)
				problems, _ := errors.AsType[book.Problems](err)
				layouttest.Refused(t, problems, "page", "needs a width and a height")
			}
		}
	}
}
