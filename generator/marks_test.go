package generator_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

var lineTypes = []sudoku.MarkType{sudoku.ThermoLine, sudoku.ArrowLine, sudoku.WhisperLine, sudoku.RenbanLine}

// checkMarks holds a puzzle to what is promised of rules and marks.
func checkMarks(t *testing.T, p sudoku.Graded) {
	t.Helper()
	kind := p.Shape.Kind()
	checkLinesAreTidy(t, p)
	if p.Level == sudoku.Beginner {
		return
	}
	for _, rule := range (kind.Variant &^ (sudoku.Jigsaw | sudoku.Samurai)).Rules() {
		if count, _ := solver.Count(withoutRule(t, p.Puzzle, rule)); count != 2 {
			t.Errorf("the rule %s is decoration", rule)
		}
	}
	if len(p.Marks) > 0 && p.Level > sudoku.Easy && 4*p.Givens.Clues() > len(p.Givens) {
		t.Errorf("the marks do not carry a puzzle of %d givens", p.Givens.Clues())
	}
}

// withoutRule keeps just the last grid of a figure.
func withoutRule(t *testing.T, p sudoku.Puzzle, rule sudoku.Variant) sudoku.Puzzle {
	kind := p.Shape.Kind()
	plainKind := sudoku.Kind{Size: kind.Size, Variant: kind.Variant &^ rule}
	if !(sudoku.Kind{Size: 9, Variant: rule}).HasBoxes() {
		return sudoku.Puzzle{Shape: p.Shape, Givens: p.Givens}
	}
	shape, err := sudoku.NewShape(plainKind, p.Shape.Regions())
	if err != nil {
		t.Fatal(err)
	}
	plain := sudoku.Puzzle{Shape: shape, Givens: shape.NewGrid()}
	corner := slices.Max(kind.Corners())
	for cell := range plain.Givens {
		plain.Givens[cell] = p.Givens[corner+cell/kind.Size*kind.Width()+cell%kind.Size]
	}
	if rule != sudoku.Killer {
		plain.Cages = p.Cages
	}
	for _, mark := range p.Marks {
		if !slices.Contains(rule.MarkTypes(), mark.Type) {
			plain.Marks = append(plain.Marks, mark)
		}
	}
	return plain
}

func checkLinesAreTidy(t *testing.T, p sudoku.Graded) {
	t.Helper()
	width := p.Shape.Width()
	isTaken := map[int]bool{}
	isCrossed := map[int]bool{} // by the sum of a slanting step's cells, which two steps that cross share
	for _, cage := range p.Cages {
		for _, cell := range cage.Cells {
			isTaken[cell] = true
		}
	}
	for _, mark := range p.Marks {
		if !slices.Contains(lineTypes, mark.Type) {
			continue
		}
		for i, cell := range mark.Cells {
			before := mark.Cells[max(i-1, 0)]
			down, right := cell/width-before/width, cell%width-before%width
			isSlanting := down != 0 && right != 0
			if isTaken[cell] || down*down > 1 || right*right > 1 || isSlanting && isCrossed[cell+before] {
				t.Errorf("the line %v meets another, or jumps", mark.Cells)
			}
			isTaken[cell] = true
			isCrossed[cell+before] = isCrossed[cell+before] || isSlanting
		}
	}
}

func TestLinesAreSpreadAndOfManyLengths(t *testing.T) {
	for _, variant := range []sudoku.Variant{sudoku.Thermo, sudoku.Arrow, sudoku.Whisper, sudoku.Renban} {
		for _, p := range generate(t, generator.Request{Kind: sudoku.Kind{Variant: variant}}, 10, generator.Options{}) {
			boxes, lengths := map[int]bool{}, map[int]bool{}
			for _, mark := range p.Marks {
				lengths[len(mark.Cells)] = true
				for _, cell := range mark.Cells {
					boxes[cell/27*3+cell%9/3] = true
				}
			}
			if len(boxes) < 9 || len(lengths) < 2 {
				t.Errorf("%s: lines of the lengths %v reach %d boxes", variant, lengths, len(boxes))
			}
		}
	}
}

func TestMarkedKindsTakeEverySymmetry(t *testing.T) {
	for i, offer := range generator.Offers() {
		if offer.Kind.Size < 9 || offer.Kind.Variant.MarkTypes() == nil {
			continue
		}
		request := generator.Request{Kind: offer.Kind, Symmetry: generator.Mirror + generator.Symmetry(i%3)}
		p := generate(t, request, 1, generator.Options{Jobs: 1})[0]
		checkPuzzle(t, p, sudoku.Medium)
		checkSymmetry(t, p, request.Symmetry)
	}
}

func TestEveryVariantIsMadeWithoutASize(t *testing.T) {
	for _, offer := range generator.Offers() {
		request := generator.Request{Kind: sudoku.Kind{Variant: offer.Kind.Variant}}
		if _, err := request.Resolve(); err != nil {
			t.Error(err)
		}
	}
}

func TestWhatAMarkedKindLacksIsRefused(t *testing.T) {
	for _, c := range []struct {
		request     generator.Request
		field, want string
	}{
		{
			generator.Request{Kind: sudoku.Kind{Variant: sudoku.Twin}, Symmetry: generator.Mirror},
			"symmetry", "no mirror",
		},
		{generator.Request{Kind: sudoku.Kind{Variant: sudoku.Calcudoku}, MaxClues: 4}, "clues", "has no givens"},
		{generator.Request{Kind: sudoku.Kind{Variant: sudoku.Thermo}, MinClues: 40}, "clues", "can be made with"},
		{generator.Request{Kind: sudoku.Kind{Variant: sudoku.XV}, Requires: "xy-wing"}, "requires", "cannot be asked"},
		{generator.Request{Kind: sudoku.Kind{Size: 8, Variant: sudoku.Skyscrapers}}, "size", "4, 5, 6, 7"},
	} {
		for _, err := range generator.Generate(context.Background(), c.request, 1, generator.Options{}) {
			refusal, isRefusal := errors.AsType[*generator.RequestError](err)
			if !isRefusal || refusal.Field != c.field || !strings.Contains(refusal.Reason, c.want) {
				t.Errorf("%+v gives %v", c.request, err)
			}
		}
	}
}

func BenchmarkMarkedKinds(b *testing.B) {
	for _, offer := range generator.Offers() {
		if offer.Kind.Size == 9 && offer.Kind.Variant.MarkTypes() != nil {
			b.Run(offer.Kind.Variant.String(), func(b *testing.B) {
				generate(b, generator.Request{Kind: offer.Kind}, b.N, generator.Options{Jobs: 1})
			})
		}
	}
}
