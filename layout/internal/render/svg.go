package render

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image/png"
	"io"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

// PathData writes an outline as SVG's path data.
func PathData(o *draw.Outline) string {
	var data []byte
	o.Each(func(verb draw.Verb, points []draw.Point) {
		data = append(data, [...]byte{draw.Move: 'M', draw.Line: 'L', draw.Curve: 'C', draw.Close: 'Z'}[verb])
		for _, point := range points {
			data = appendNumber(appendNumber(data, point.X), point.Y)
		}
	})
	return string(bytes.TrimSpace(data))
}

// Hex writes a colour as the web does.
func Hex(c draw.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// SVG writes a page at its true size. Text becomes outlines, so the file needs nothing else.
func SVG(w io.Writer, page *draw.Page, title string) error {
	number := func(l draw.Length) string { return l.In(book.Point, 3) }
	place := func(r draw.Rect) string {
		return fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`, number(r.X), number(r.Y), number(r.W), number(r.H))
	}
	paper := draw.Box(0, 0, page.Width, page.Height).Inset(-page.Bleed)
	var file bytes.Buffer
	fmt.Fprintf(&file, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%smm" height="%smm" viewBox="%s %s %s %s">`+"\n",
		paper.W.In(book.Millimetre, 3), paper.H.In(book.Millimetre, 3), number(paper.X), number(paper.Y), number(paper.W), number(paper.H))
	fmt.Fprintf(&file, "<title>%s</title>\n<rect %s fill=\"#ffffff\"/>\n", html.EscapeString(title), place(paper))
	fill := func(o *draw.Outline, color draw.Color) {
		if len(o.Points) > 0 {
			fmt.Fprintf(&file, "<path fill=\"%s\" d=\"%s\"/>\n", Hex(color), PathData(o))
		}
	}
	for _, item := range page.Items {
		switch item := item.(type) {
		case *draw.Text:
			fill(item.Outline(), item.Color)
		case *draw.Shape:
			if item.Stroke == 0 {
				fill(&item.Outline, item.Color)
				continue
			}
			fmt.Fprintf(&file, "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%s\" stroke-miterlimit=\"10\" d=\"%s\"/>\n",
				Hex(item.Color), number(item.Stroke), PathData(&item.Outline))
		case *draw.Image:
			var picture bytes.Buffer
			if err := png.Encode(&picture, item.Picture.Image); err != nil {
				return err
			}
			fmt.Fprintf(&file, "<image %s preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64,%s\"/>\n",
				place(item.Rect), base64.StdEncoding.EncodeToString(picture.Bytes()))
		}
	}
	file.WriteString("</svg>\n")
	_, err := file.WriteTo(w)
	return err
}
