package ornament

import "github.com/sudokubook/sudokubook/layout/internal/draw"

// emblem is a small picture that says "sudoku" without being a puzzle. It is drawn around the origin.
type emblem struct {
	draw   func(page *draw.Page, p Pen, width Length)
	height Length // as a share of its width
}

var emblems = map[string]emblem{
	"none":    {draw: func(*draw.Page, Pen, Length) {}},
	"box":     {boxEmblem, 1},
	"blocks":  {blocksEmblem, 1},
	"lozenge": {lozengeEmblem, 1},
	"tiles":   {tilesEmblem, 1},
	"row":     {rowEmblem, 1.0 / 9},
}

// EmblemHeight is the height of an emblem, as a share of its width.
func EmblemHeight(name string) Length { return emblems[name].height }

// Emblem draws the emblem with this name around a centre.
func (p Pen) Emblem(page *draw.Page, name string, centre draw.Point, width Length) {
	page.Illustrate(centre, 0, func(picture *draw.Page) { emblems[name].draw(picture, p, width) })
}

// cellOf is a cell of a box of three by three around the origin.
func cellOf(index int, pitch Length) draw.Rect {
	return draw.Square(draw.Pt(Length(index%3-1)*pitch, Length(index/3-1)*pitch), pitch)
}

// digit sets a digit so that its ink is centred in the cell, whatever the font's own idea of its height.
func (p Pen) digit(page *draw.Page, cell draw.Rect, digit rune, color draw.Color) {
	const capitalShare = 0.5 // of the cell
	if digit == '.' {
		return
	}
	t := draw.Type{Face: p.Digits, Size: 1, Color: color}
	page.WriteCentred(t.Sized(capitalShare*cell.H/t.CapHeight()), cell.Centre(), string(digit))
}

// boxEmblem is one box of a puzzle that is nearly done.
func boxEmblem(page *draw.Page, p Pen, width Length) {
	heavy := p.line(width / 40)
	pitch := (width - heavy) / 3
	for i, digit := range "12.456.89" {
		cell := cellOf(i, pitch)
		color := p.Ink
		if i == 4 {
			page.FillRect(cell, p.Ink)
			color = draw.White
		}
		p.digit(page, cell, digit, color)
		page.Stroke(new(draw.Outline).Rect(cell), p.Ink, p.line(heavy/3.5))
	}
	page.Stroke(new(draw.Outline).Rect(draw.Square(draw.Point{}, 3*pitch)), p.Ink, heavy)
}

// blocksEmblem is the nine digits on solid squares, light squares and discs.
func blocksEmblem(page *draw.Page, p Pen, width Length) {
	pitch := width / 3
	for i, ground := range "#-o-o#o#-" {
		cell := cellOf(i, pitch)
		color := draw.White
		switch ground {
		case '#':
			page.FillRect(cell, p.Ink)
		case 'o':
			page.Fill(new(draw.Outline).Circle(cell.Centre(), pitch/2), p.Ink)
		default:
			page.FillRect(cell, p.Light)
			color = p.Ink
		}
		p.digit(page, cell, '1'+rune(i), color)
	}
}

// lozengeEmblem is a box that stands on its corner inside a second line, with the nine digits upright in it.
func lozengeEmblem(page *draw.Page, p Pen, width Length) {
	const boxShare = 0.43
	reach := boxShare * width / 3 // from a cell's middle to its corners
	page.Stroke(new(draw.Outline).Diamond(draw.Point{}, 0.485*width, 0.485*width), p.Ink, p.line(width/90))
	for i, digit := range "492357816" {
		row, column := Length(i/3-1), Length(i%3-1)
		centre := draw.Pt((column-row)*reach, (column+row)*reach)
		cell := new(draw.Outline).Diamond(centre, reach, reach)
		color := p.Ink
		if i == 4 {
			page.Fill(cell, p.Ink)
			color = draw.White
		}
		page.Stroke(cell, p.Ink, p.line(width/260))
		p.digit(page, draw.Square(centre, 1.35*reach), digit, color)
	}
}

// tilesEmblem is nine round tiles, each a little askew.
func tilesEmblem(page *draw.Page, p Pen, width Length) {
	pitch := width / 3
	tile := draw.Square(draw.Point{}, 0.8*pitch)
	outline := new(draw.Outline).RoundRect(tile, 0.2*pitch)
	for i, degrees := range []float64{-9, 6, -4, 8, -7, 10, -5, 9, -10} {
		page.Illustrate(cellOf(i, pitch).Centre(), degrees, func(upright *draw.Page) {
			ground, color := p.Light, p.Ink
			if i%2 == 0 {
				ground, color = p.Ink, draw.White
			}
			upright.Fill(outline, ground)
			upright.Stroke(outline, p.Ink, p.line(pitch/22))
			p.digit(upright, tile.Inset(-0.04*pitch), '1'+rune(i), color)
		})
	}
}

// rowEmblem is one row of a puzzle, which lacks three digits.
func rowEmblem(page *draw.Page, p Pen, width Length) {
	heavy := p.line(width / 110)
	pitch := (width - heavy) / 9
	for i, digit := range "1.34.67.9" {
		cell := draw.Square(draw.Pt(Length(i-4)*pitch, 0), pitch)
		cell = draw.Box(cell.X, cell.Y+heavy/2, cell.W, cell.H-heavy)
		p.digit(page, cell, digit, p.Ink)
		page.Stroke(new(draw.Outline).Rect(cell), p.Ink, p.line(heavy/3))
		if i%3 == 0 {
			cell.W *= 3
			page.Stroke(new(draw.Outline).Rect(cell), p.Ink, heavy)
		}
	}
}
