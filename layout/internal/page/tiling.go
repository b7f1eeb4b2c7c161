package page

import (
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
)

// Tiling places equal squares in an area, each with room for its caption.
type Tiling struct {
	Count, Columns int
	Side           Length
	Caption        Caption
	Origin         draw.Point // of the first caption, from the area's corner
	Pitch          draw.Point // from one square to the next

	codeBeside bool // A QR code stands beside its grid, and otherwise beneath it.
}

// Caption is the type around a grid, and the room that it takes.
type Caption struct {
	Number, Label, Note draw.Type
	Badge               theme.Badge // behind the number
	Above, Below        Length
	Code                Length // the side of a QR code, or 0
}

// RoomBelow is the room that the caption takes under its grid, with any QR code there.
func (c Caption) RoomBelow() Length {
	if c.Code > 0 {
		return max(c.Below, c.Code+CodeGap)
	}
	return c.Below
}

// CaptionFunc gives the caption for a grid of about this side.
type CaptionFunc func(side Length) Caption

// Tile finds the rows and columns that give the largest squares.
func Tile(area draw.Rect, count int, caption CaptionFunc) Tiling {
	var best Tiling
	for columns := 1; columns <= count; columns++ {
		rows := RowsFor(count, columns)
		if (columns-1)*rows >= count {
			continue // Fewer columns would hold them in as many rows.
		}
		for _, codeBeside := range []bool{false, true} {
			t := Tiling{Count: count, Columns: columns, codeBeside: codeBeside}
			t.fit(area, caption)
			if best.Count == 0 || t.Side > best.Side+Tolerance {
				best = t
			}
		}
	}
	return best
}

// TileRow places the squares in one row, with any QR codes beneath them.
func TileRow(area draw.Rect, count int, caption CaptionFunc) Tiling {
	t := Tiling{Count: count, Columns: count}
	t.fit(area, caption)
	return t
}

// RowsFor counts the rows that hold so many items.
func RowsFor(items, columns int) int { return (items + columns - 1) / columns }

// GapBetween is the least room between grids of about this side.
func GapBetween(side Length) Length { return Clamp(side/10, 3.5*mm, 9*mm) }

const (
	rowGapShare     = 0.7  // Captions part the rows too, so those need less of a gap than columns.
	widestColumnGap = 0.26 // as a share of the side
	widestRowGap    = 0.2  // as a share of the side
	spareLeft       = 0.5  // the share of the spare width that goes to the left
	spareAbove      = 0.42 // To the eye, the middle of a page is a little above its centre.
)

func (t *Tiling) fit(area draw.Rect, caption CaptionFunc) {
	columns := Length(t.Columns)
	rows := Length(RowsFor(t.Count, t.Columns))
	rough := min(area.W/columns, area.H/rows)
	t.Caption = caption(rough)

	extra := draw.Pt(0, t.Caption.Above+t.Caption.RoomBelow())
	if t.Caption.Code > 0 && t.codeBeside {
		extra = draw.Pt(t.Caption.Code+CodeGap, t.Caption.Above+t.Caption.Below)
	}
	gap := GapBetween(rough)
	byWidth := (area.W+gap)/columns - gap - extra.X
	byHeight := (area.H+rowGapShare*gap)/rows - rowGapShare*gap - extra.Y
	t.Side = min(byWidth, byHeight)

	t.Origin.X, t.Pitch.X = spread(area.W, t.Side+extra.X, columns, max(gap, widestColumnGap*t.Side), spareLeft)
	t.Origin.Y, t.Pitch.Y = spread(area.H, t.Side+extra.Y, rows, max(gap, widestRowGap*t.Side), spareAbove)
}

// spread places items along a line. Spare room widens their gaps up to a point, and the rest goes around them all.
func spread(room, item, count, widestGap, shareBefore Length) (start, pitch Length) {
	gap := min((room-count*item)/max(count-1, 1), widestGap)
	spare := room - count*item - (count-1)*gap
	return shareBefore * spare, item + gap
}

// Square is the place of the grid with this index, in an area that has this corner.
func (t *Tiling) Square(corner draw.Point, index int) draw.Rect {
	x := corner.X + t.Origin.X + Length(index%t.Columns)*t.Pitch.X
	y := corner.Y + t.Origin.Y + Length(index/t.Columns)*t.Pitch.Y + t.Caption.Above
	return draw.Box(x, y, t.Side, t.Side)
}
