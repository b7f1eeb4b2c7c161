package player

import (
	"encoding/base64"
	"image"
	"path"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/picture"
	"github.com/sudokubook/sudokubook/layout/internal/render"
)

// screenPicture is enough for the cell of a 4x4 on a sharp screen.
var screenPicture = picture.Use{Within: image.Pt(320, 320)}

func shapes(names []string) (all []object) {
	for digit := 1; digit <= 9; digit++ {
		outline, hollow := board.ShapeOutline(digit)
		all = append(all, object{"path": render.PathData(outline), "hollow": hollow, "name": names[digit-1]})
	}
	return all
}

// typedLabels are what a reader types. Pictures and texts are typed by their numbers, as shapes are.
func typedLabels(symbols board.Symbols) []string {
	if symbols.Pictures == nil {
		return symbols.Labels
	}
	numbers := make([]string, len(symbols.Labels))
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	return numbers
}

// listedSymbols gives each digit of a set or a list its name, and its picture if it has one.
func (c *collector) listedSymbols(symbols board.Symbols) []object {
	listed := []object{}
	translated := c.words.List("play.pictures." + symbols.Set)
	for i, p := range symbols.Pictures {
		name := symbols.Labels[i]
		switch {
		case i < len(translated):
			name = translated[i]
		case len(p.File) > 0:
			name = strings.TrimSuffix(name, path.Ext(name))
		}
		symbol := object{"name": name}
		if symbols.IsDrawn(i + 1) {
			symbol["picture"] = c.pictureIndex(p)
		}
		listed = append(listed, symbol)
	}
	return listed
}

// pictureIndex adds a picture to the page when it is first used.
func (c *collector) pictureIndex(p board.Picture) int {
	var key any = p.BuiltIn
	if p.BuiltIn == nil {
		key = c.files[&p.File[0]]
	}
	if _, isKnown := c.pictureIndexes[key]; !isKnown {
		c.pictureIndexes[key] = len(c.pictures)
		c.pictures = append(c.pictures, c.pictureData(p))
	}
	return c.pictureIndexes[key]
}

func (c *collector) pictureData(p board.Picture) object {
	if p.BuiltIn == nil {
		jpeg := c.files[&p.File[0]].Data
		return object{"url": "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(jpeg)}
	}
	inColour := c.book.Style.ColourPictures
	var layers []object
	for _, layer := range p.BuiltIn.Layers(inColour) {
		fill := "currentColor" // Black would vanish on a dark page.
		if inColour {
			fill = layer.Fill
		}
		layers = append(layers, object{"d": layer.Path, "fill": fill})
	}
	return object{"layers": layers}
}
