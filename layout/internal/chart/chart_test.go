package chart

import (
	"math"
	"testing"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/layouttest"
)

func TestEachBarIsAsHighAsItsEffort(t *testing.T) {
	var stock layouttest.Stock
	b := book.Book{
		Printer: "kdp", Parts: layouttest.Parts(book.Climb), Style: book.Style{MinType: 16},
		Editions: layouttest.OneEdition(stock.Section(2, "easy 9x9"), stock.Section(1, "hard 9x9")),
	}
	efforts := []int{30, 60, 240}
	for i, effort := range efforts {
		stock.Puzzles[i].Effort = effort
	}
	drawn := layouttest.DrawAll(t, Plan(t.Context(), layouttest.Job(t, b)), stock.Puzzles)[0]
	var heights []Length
	for _, item := range drawn.Items {
		shape, isShape := item.(*draw.Shape)
		for i := 0; isShape && shape.Stroke == 0 && shape.Bounds().W > 20 && i < len(shape.Points); i += 4 {
			heights = append(heights, shape.Points[i+2].Y-shape.Points[i].Y)
		}
	}
	if len(heights) != len(efforts) {
		t.Fatalf("the bars are %v", heights)
	}
	for i, effort := range efforts {
		if math.Abs(float64(heights[i]/heights[0])*30-float64(effort)) > 0.01 {
			t.Errorf("the bars are %v", heights)
		}
	}
	if !layouttest.Says(drawn, "Easy 30–60 Hard 240–240") {
		t.Errorf("the chart says %q", layouttest.Words(drawn))
	}
}
