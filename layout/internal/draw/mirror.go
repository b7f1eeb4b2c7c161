package draw

import "slices"

// unmirrored is a range of a page's items that moves as one when the page is mirrored.
type unmirrored struct {
	from, to int
	place    Rect
}

// Unmirrored runs a drawing that reads from left to right in any book, such as a grid. Mirror moves its place only.
func (p *Page) Unmirrored(place Rect, drawing func()) {
	first := len(p.Items)
	drawing()
	p.keepUnmirrored(first, place)
}

// keepUnmirrored makes one range of the items from the first on, in place of any ranges among them.
func (p *Page) keepUnmirrored(first int, place Rect) {
	if !p.RightToLeft {
		return
	}
	for len(p.unmirrored) > 0 && p.unmirrored[len(p.unmirrored)-1].from >= first {
		p.unmirrored = p.unmirrored[:len(p.unmirrored)-1]
	}
	p.unmirrored = append(p.unmirrored, unmirrored{first, len(p.Items), place})
}

// Mirrored is where a rectangle lies on the mirrored page.
func (p *Page) Mirrored(r Rect) Rect { return Rect{p.Width - r.Right(), r.Y, r.W, r.H} }

// Mirror swaps left and right on a page that is RightToLeft, once it is drawn. So a design lays out
// every language from the left. Lines of text, pictures and what is Unmirrored only change places.
func (p *Page) Mirror() {
	isDone := make([]bool, len(p.Items))
	for _, kept := range p.unmirrored {
		shift := Transform{Scale: 1, Shift: Pt(p.Mirrored(kept.place).X-kept.place.X, 0)}
		for i := kept.from; i < kept.to; i++ {
			p.Items[i] = p.Items[i].moved(shift)
			isDone[i] = true
		}
	}
	for i, item := range p.Items {
		if isDone[i] {
			continue
		}
		switch item := item.(type) {
		case *Image:
			item.Rect = p.Mirrored(item.Rect)
		case *Shape:
			item.Recurs = false
			item.Points = slices.Clone(item.Points)
			for n := range item.Points {
				item.Points[n].X = p.Width - item.Points[n].X
			}
		}
	}
	for i := range p.Spots {
		p.Spots[i].Rect = p.Mirrored(p.Spots[i].Rect)
	}
	for i := range p.Links {
		p.Links[i].Rect = p.Mirrored(p.Links[i].Rect)
	}
}
