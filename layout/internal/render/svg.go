package render

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"io"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
)

var svgCommands = [...]byte{draw.Move: 'M', draw.Straight: 'L', draw.Curve: 'C', draw.Close: 'Z'}

// PathData writes an outline as SVG's path data.
func PathData(o *draw.Outline) string {
	var data []byte
	o.Each(func(verb draw.Verb, points []draw.Point) {
		data = append(data, svgCommands[verb])
		for _, point := range points {
			data = appendPoint(data, point)
		}
	})
	return string(bytes.TrimSpace(data))
}

// Hex writes a colour as the web does.
func Hex(c draw.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// SVG writes a page at its true size. Text becomes outlines, so the file needs nothing else.
func SVG(w io.Writer, page *draw.Page, options Options) error {
	paper := draw.Box(0, 0, page.Width, page.Height).Inset(-page.Bleed)
	file := new(bytes.Buffer)
	file.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`)
	fmt.Fprintf(file, ` width="%smm" height="%smm"`, paper.W.In(book.Millimetre, 3), paper.H.In(book.Millimetre, 3))
	fmt.Fprintf(file, ` viewBox="%s %s %s %s"`, points(paper.X), points(paper.Y), points(paper.W), points(paper.H))
	fmt.Fprintf(file, ">\n<title>%s</title>\n", html.EscapeString(options.Title))
	if !options.Transparent {
		fmt.Fprintf(file, `<rect %s fill="#ffffff"/>`+"\n", svgPlace(paper))
	}
	for _, item := range page.Items {
		switch item := item.(type) {
		case *draw.Text:
			svgFill(file, item.Outline(), item.Color)
		case *draw.Shape:
			svgShape(file, item)
		case *draw.Image:
			if err := svgImage(file, item); err != nil {
				return err
			}
		}
	}
	file.WriteString("</svg>\n")
	_, err := file.WriteTo(w)
	return err
}

func points(length draw.Length) string { return length.In(book.Point, 3) }

func svgPlace(r draw.Rect) string {
	return fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`, points(r.X), points(r.Y), points(r.W), points(r.H))
}

func svgFill(file *bytes.Buffer, o *draw.Outline, color draw.Color) {
	if len(o.Points) > 0 {
		fmt.Fprintf(file, `<path fill="%s" d="%s"/>`+"\n", Hex(color), PathData(o))
	}
}

func svgShape(file *bytes.Buffer, shape *draw.Shape) {
	if shape.Stroke == 0 {
		svgFill(file, &shape.Outline, shape.Color)
		return
	}
	fmt.Fprintf(file, `<path fill="none" stroke="%s" stroke-width="%s" stroke-miterlimit="10" d="%s"/>`+"\n",
		Hex(shape.Color), points(shape.Stroke), PathData(&shape.Outline))
}

func svgImage(file *bytes.Buffer, image *draw.Image) error {
	picture, err := image.Picture.JPEG()
	if err != nil {
		return err
	}
	fmt.Fprintf(file, `<image %s preserveAspectRatio="none" xlink:href="data:image/jpeg;base64,`, svgPlace(image.Rect))
	file.Write(base64.StdEncoding.AppendEncode(file.AvailableBuffer(), picture))
	file.WriteString(`"/>` + "\n")
	return nil
}
