package markdown

import (
	"strconv"

	"github.com/yuin/goldmark/ast"
	tasks "github.com/yuin/goldmark/extension/ast"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The measures of a task's box, in sizes of the body.
const (
	boxSide = 0.85
	boxDrop = 0.08 // below the baseline
	boxLine = 0.06
)

func (s setter) list(list *ast.List, indent Length) {
	flow := s.flow
	gap := flow.Body.Size / 2
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		marker := "•"
		task := taskOf(item)
		if list.IsOrdered() {
			marker = strconv.Itoa(number) + "."
			number++
		} else if task != nil {
			marker = "" // The box takes the bullet's place.
		}
		if flow.Words.IsRightToLeft() && marker != "" {
			marker = rightToLeftMark + marker // The point then stands between the number and its text.
		}
		textX := max(indent, flow.Body.Width(marker)+gap)
		markerEnd := textX - gap
		if task != nil && marker != "" {
			textX += boxSide*flow.Body.Size + gap
		}
		before := len(flow.Blocks)
		s.blocks(item, textX)
		if len(flow.Blocks) == before && task != nil {
			flow.Add(page.Block{Space: flow.Leading / 6, Height: flow.Leading})
		}
		if len(flow.Blocks) == before {
			continue
		}
		first := &flow.Blocks[before]
		if item == list.FirstChild() && list.Parent().Kind() != ast.KindListItem {
			first.Space = flow.Leading / 2
		}
		baseline := page.BaselineDrop * flow.Leading
		if first.Height == flow.WritingHeight() {
			baseline += first.Height - flow.Leading // The item starts with a line to write on.
		}
		unmarked := *first
		first.Paint = func(c *page.Canvas, at draw.Point) {
			c.Write(c.Body, at.Plus(markerEnd, baseline), draw.Right, marker)
			if task != nil {
				drawBox(c, at.Plus(textX-gap, baseline), task.IsChecked)
			}
			unmarked.Draw(c, at)
		}
	}
}

// taskOf is the box with which an item starts, or nil.
func taskOf(item ast.Node) *tasks.TaskCheckBox {
	if !item.HasChildren() {
		return nil
	}
	box, _ := item.FirstChild().FirstChild().(*tasks.TaskCheckBox)
	return box
}

// drawBox draws a box that ends at a point on a baseline.
func drawBox(c *page.Canvas, end draw.Point, isTicked bool) {
	side := boxSide * c.Body.Size
	box := draw.Box(end.X-side, end.Y+boxDrop*c.Body.Size-side, side, side)
	line := max(boxLine*c.Body.Size, c.Hairline)
	c.Unmirrored(box, func() {
		c.Stroke(new(draw.Outline).Rect(box), c.Body.Color, line)
		if isTicked {
			point := func(x, y Length) draw.Point { return box.Corner().Plus(x*side, y*side) }
			tick := new(draw.Outline).Polyline(point(0.2, 0.52), point(0.42, 0.74), point(0.8, 0.26))
			c.Stroke(tick, c.Body.Color, 2*line)
		}
	})
}
