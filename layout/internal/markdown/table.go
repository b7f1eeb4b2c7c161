package markdown

import (
	"bytes"
	"slices"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/page"
)

// The measures of a table, in sizes of the body.
const (
	columnGap   = 1.2
	cellPadding = 0.3 // above and below a cell's text
	emptyColumn = 4   // the width of a column that has nothing under its heading
)

// The room around a table, in lines. What follows it brings some of its own.
const spaceOverTable, spaceUnderTable = 0.6, 0.5

// smallTable is the share of a page's height up to which a table is never split.
const smallTable = 0.35

// headerRule is the weight of the line under a table's header, in hairlines.
const headerRule = 2

var alignments = map[tables.Alignment]draw.Align{tables.AlignCenter: draw.Centre, tables.AlignRight: draw.Right}

// column is what a table's column needs, and then what it gets.
type column struct {
	align          draw.Align
	least, natural Length // its widest word, and its widest cell on one line
	isForWriting   bool   // Its cells are empty, or lines to write on.
	width          Length
}

// table sets a table between level rules. Its header comes again on every page.
func (s setter) table(node *tables.Table, indent Length) {
	flow := s.flow
	cells := s.cellsOf(node)
	columns := s.measureColumns(node, cells)
	room := flow.Measure() - indent
	gap, fits := shareWidth(columns, room, flow.Body.Size)
	if !fits {
		room = flow.Width - indent
		gap, fits = shareWidth(columns, room, flow.Body.Size)
	}
	if !fits {
		flow.Found.Refuse(s.text.key, "the table at line %d is too wide for the page, even with a word on each line; "+
			"use fewer columns, shorter words or a larger page", s.text.lineOf(node))
		return
	}
	header := s.tableRow(cells[0], columns, draw.Box(indent, 0, room, 0), gap, true)
	header.Space = flow.Leading * spaceOverTable
	header.KeepWithNext = len(cells) > 1
	first := len(flow.Blocks)
	flow.Add(header)
	for i, texts := range cells[1:] {
		block := s.tableRow(texts, columns, draw.Box(indent, 0, room, 0), gap, false)
		if header.Height+block.Height > flow.AreaOf(1).H {
			flow.Found.Refuse(s.text.key, "row %d of the table at line %d is taller than a page; "+
				"shorten it, or split it into rows", i+1, s.text.lineOf(node))
		}
		block.Header = &header
		rowsAfter := len(cells) - 2 - i
		block.KeepWithNext = rowsAfter == 1
		flow.Add(block)
	}
	last := len(flow.Blocks) - 1
	flow.Blocks[last].Height += flow.Leading * spaceUnderTable
	if page.Stack(flow.Blocks[first:]...).Height <= smallTable*flow.AreaOf(1).H {
		for i := first; i < last; i++ {
			flow.Blocks[i].KeepWithNext = true
		}
	}
}

// cellsOf gives the runs of each cell of each row. The first row is the header.
func (s setter) cellsOf(table *tables.Table) (cells [][][]run) {
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var texts [][]run
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			runs := s.text.runsOf(cell)
			for i, r := range runs {
				if r.picture != nil {
					s.flow.Found.Refuse(s.text.key, "the table at line %d holds a picture; put it above or below",
						s.text.lineOf(table))
				}
				if row == table.FirstChild() {
					runs[i].emphasis = max(r.emphasis, bold)
				}
			}
			texts = append(texts, runs)
		}
		s.checkNothingIsLost(row.LastChild())
		cells = append(cells, texts)
	}
	return cells
}

// checkNothingIsLost refuses cells beyond those of the header, which the parser drops.
func (s setter) checkNothingIsLost(lastCell ast.Node) {
	if lastCell == nil || lastCell.Lines().Len() == 0 {
		return
	}
	rest, _, _ := bytes.Cut(s.text.source[lastCell.Lines().At(0).Stop:], []byte("\n"))
	if len(bytes.Trim(rest, " \t|")) > 0 {
		s.flow.Found.Refuse(s.text.key, `line %d has more cells than its table's first row; `+
			`add a column there, or write \| for a bar within a cell`, s.text.lineOf(lastCell))
	}
}

func (s setter) measureColumns(table *tables.Table, cells [][][]run) []column {
	size := s.flow.Body.Size
	columns := make([]column, len(table.Alignments))
	for i := range columns {
		c := column{align: alignments[table.Alignments[i]], least: size, isForWriting: len(cells) > 1}
		for number, texts := range cells {
			var spans draw.Spans
			for _, r := range texts[i] {
				if !r.isBlank() {
					spans = appendSpan(spans, s.span(r))
				}
			}
			for _, span := range spans {
				c.least = max(c.least, span.Type.Width(span.Type.WidestWord(span.Text)))
			}
			natural := naturalWidth(spans)
			c.isForWriting = c.isForWriting && (number == 0 || natural == 0)
			if slices.ContainsFunc(texts[i], run.isBlank) {
				natural += emptyColumn * size
			}
			c.natural = max(c.natural, natural, c.least)
		}
		if c.isForWriting {
			c.natural = max(c.natural, emptyColumn*size)
		}
		columns[i] = c
	}
	return columns
}

// shareWidth gives each column its widest word, and shares out the rest of the room by what they still want.
func shareWidth(columns []column, room, size Length) (gap Length, fits bool) {
	var least, natural Length
	for _, c := range columns {
		least += c.least
		natural += c.natural
	}
	gaps := Length(max(len(columns)-1, 1))
	gap = min(columnGap*size, (room-least)/gaps)
	room -= gap * Length(len(columns)-1)
	for i, c := range columns {
		columns[i].width = c.natural * room / natural
		if natural > room+page.Tolerance {
			columns[i].width = c.least + (c.natural-c.least)*(room-least)/(natural-least)
		}
	}
	return gap, gap >= size/2
}

// tableRow spans a place across the text. In a table to fill in, it has room for handwriting and lines between cells.
func (s setter) tableRow(texts [][]run, columns []column, place draw.Rect, gap Length, isHeader bool) page.Block {
	flow := s.flow
	padding := cellPadding * flow.Body.Size
	cells := make([][]row, len(columns))
	var lines []draw.Line
	count := 1
	for i, c := range columns {
		cells[i] = s.rows(texts[i], c.width)
		count = max(count, len(cells[i]))
		for _, p := range slices.Concat(cells[i]...) {
			if !p.isBlank {
				lines = append(lines, p.words)
			}
		}
	}
	leading := draw.LeadingFor(lines, flow.Leading)
	height := Length(count)*leading + 2*padding
	isForWriting := slices.ContainsFunc(columns, func(c column) bool { return c.isForWriting })
	if isForWriting && !isHeader {
		height = max(height, flow.WritingHeight())
	}
	firstBaseline := (height-Length(count)*leading)/2 + page.BaselineDrop*leading
	return page.Block{Height: height, Paint: func(c *page.Canvas, at draw.Point) {
		at.X += place.X
		if isHeader {
			c.Rule(at.X, at.Y+height, place.W, c.Accent, headerRule*c.Hairline)
		} else {
			c.Rule(at.X, at.Y+height, place.W, c.Ruling(), c.Hairline)
		}
		for i, col := range columns {
			if i > 0 && isForWriting && !isHeader {
				divider := new(draw.Outline).Polyline(at.Plus(-gap/2, 0), at.Plus(-gap/2, height))
				c.Stroke(divider, c.Ruling(), c.Hairline)
			}
			for n, r := range cells[i] {
				r.draw(c, at.Plus((col.width-r.width())*Length(col.align), firstBaseline+Length(n)*leading))
			}
			at.X += col.width + gap
		}
	}}
}
