package pages

import "github.com/sudokubook/sudokubook/layout/internal/draw"

// tiling places equal squares, each with a caption above and a line beneath, in an area.
type tiling struct {
	count, columns int
	side           Length
	caption        captionStyle
	aside          bool // a QR code stands beside the grid, not beneath it
	origin         draw.Point
	pitch          draw.Point
}

// captionStyle is the type around a grid, and the room that it takes.
type captionStyle struct {
	number, label, note draw.Type
	above, below        Length
	code                Length // the side of a QR code, or 0
}

// tile finds the rows and columns that give the largest squares. style gives
// the caption for a square of about that side.
func tile(area draw.Rect, count int, style func(side Length) captionStyle) (best tiling) {
	for columns := 1; columns <= count; columns++ {
		rows := (count + columns - 1) / columns
		if (columns-1)*rows >= count {
			continue
		}
		for _, aside := range []bool{false, true} {
			t := tiling{count: count, columns: columns, aside: aside}
			if t.fit(area, Length(columns), Length(rows), style); best.count == 0 || t.side > best.side+0.01 {
				best = t
			}
		}
	}
	return best
}

// gapBetween is the least room between grids of about this side.
func gapBetween(side Length) Length { return clamp(side/10, 3.5*mm, 9*mm) }

func (t *tiling) fit(area draw.Rect, columns, rows Length, style func(Length) captionStyle) {
	rough := min(area.W/columns, area.H/rows)
	t.caption = style(rough)
	gap, extra := gapBetween(rough), draw.Pt(0, t.caption.above+t.caption.below)
	if code := t.caption.code; code > 0 && t.aside {
		extra.X = code + codeGap
	} else if code > 0 {
		extra.Y = t.caption.above + max(t.caption.below, code+codeGap)
	}
	t.side = min((area.W+gap)/columns-gap-extra.X, (area.H+0.7*gap)/rows-0.7*gap-extra.Y)
	// Spare room widens the gaps, up to a point; the rest goes around the whole.
	spread := func(room, item, count, widest, before Length) (start, pitch Length) {
		between := min((room-count*item)/max(count-1, 1), widest)
		return before * (room - count*item - (count-1)*between), item + between
	}
	t.origin.X, t.pitch.X = spread(area.W, t.side+extra.X, columns, max(gap, 0.26*t.side), 0.5)
	t.origin.Y, t.pitch.Y = spread(area.H, t.side+extra.Y, rows, max(gap, 0.2*t.side), 0.42)
}

// square is the place of the i-th grid.
func (t *tiling) square(area draw.Rect, i int) draw.Rect {
	return draw.Box(area.X+t.origin.X+Length(i%t.columns)*t.pitch.X,
		area.Y+t.origin.Y+Length(i/t.columns)*t.pitch.Y+t.caption.above, t.side, t.side)
}

// codeGap is a QR code's quiet zone: four modules of a small code.
const codeGap = 3 * mm
