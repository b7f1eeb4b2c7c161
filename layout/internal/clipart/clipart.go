// Package clipart holds the built-in sets of pictures that can stand for digits.
//
// Find gives a set by its name. Each of its pictures is a few filled outlines, once in black and once in colour,
// which Draw puts on a page. .ci/convert-pictures.cjs makes the files of templates/pictures that they are read from.
package clipart

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/templates"
)

// Side is the side of the square that a picture's paths fill.
const Side = 1000

// Picture is one of a set. It never changes.
type Picture struct {
	Name          string // in English
	Black, Colour []Layer
}

// Layer is an outline in one colour, which is filled by the nonzero rule.
type Layer struct {
	Fill string // such as #ff8800
	Path string // SVG's path data, with only M, L, C and Z, and a space after each letter and number

	color   draw.Color
	outline draw.Outline
}

// sets reads each file when it is first asked for.
var sets = map[string]func() []Picture{}

var names []string

func init() {
	files, _ := fs.Glob(templates.FS, "pictures/*.json")
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file), ".json")
		names = append(names, name)
		sets[name] = sync.OnceValue(func() []Picture { return read(file) })
	}
}

// Names lists the sets in the order of the alphabet.
func Names() []string { return append([]string(nil), names...) }

// Find gives a set's pictures, of which the first differ most. It gives nil for any other name.
func Find(name string) []Picture {
	if set, known := sets[name]; known {
		return set()
	}
	return nil
}

// read ignores errors, since the files are built in, and a test reads them all.
func read(file string) (set []Picture) {
	data, _ := templates.FS.ReadFile(file)
	_ = json.Unmarshal(data, &set)
	for _, picture := range set {
		for _, layers := range [][]Layer{picture.Black, picture.Colour} {
			for i := range layers {
				layers[i].parse()
			}
		}
	}
	return set
}

var verbs = map[string]draw.Verb{"M": draw.Move, "L": draw.Straight, "C": draw.Curve, "Z": draw.Close}

func (l *Layer) parse() {
	_, _ = fmt.Sscanf(l.Fill, "#%02x%02x%02x", &l.color.R, &l.color.G, &l.color.B)
	var numbers []draw.Length
	for word := range strings.FieldsSeq(l.Path) {
		if verb, isVerb := verbs[word]; isVerb {
			l.outline.Add(verb)
			continue
		}
		number, _ := strconv.Atoi(word)
		numbers = append(numbers, draw.Length(number))
	}
	for i := 0; i < len(numbers); i += 2 {
		l.outline.Points = append(l.outline.Points, draw.Pt(numbers[i], numbers[i+1]))
	}
}

// Layers lists the picture's outlines from the back to the front.
func (p *Picture) Layers(inColour bool) []Layer {
	if inColour {
		return p.Colour
	}
	return p.Black
}

// Draw fills a square with the picture.
func (p *Picture) Draw(page *draw.Page, square draw.Rect, inColour bool) {
	place := draw.Transform{Scale: square.W / Side, Shift: square.Corner()}
	for _, layer := range p.Layers(inColour) {
		placed := draw.Outline{Verbs: layer.outline.Verbs, Points: make([]draw.Point, len(layer.outline.Points))}
		for i, point := range layer.outline.Points {
			placed.Points[i] = place.Point(point)
		}
		page.Items = append(page.Items, &draw.Shape{Outline: placed, Color: layer.color, Recurs: true})
	}
}
