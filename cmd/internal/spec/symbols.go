package spec

import (
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
)

// The forms of a set's symbols. The layout checks them against the size of its grids.
var (
	symbolNames = slices.Concat([]string{"digits", "letters", "shapes"}, layout.PictureSets())

	symbolsByName = value[string]{suggest(anyText, symbolNames...), printed(Visible).read}
	symbolList    = list(value[book.Symbol]{anyScalar, readSymbol})

	plainSymbols = value[Set]{
		anyOf(
			symbolsByName.schema,
			schema{"type": "array", "items": anyScalar, "minItems": 4},
			schema{"type": "array", "items": schema{"type": "string", "minLength": 4}, "minItems": 1},
		),
		readSymbols,
	}

	// A plain list may be either of these, and checkWords settles which.
	symbols = either(plainSymbols, object("symbols: {words: [planet, garden]}",
		key("words", "Each puzzle hides one of them.",
			filled(list(printed(Visible))), func(s *Set) *[]string { return &s.Words }),
		key("cells", "A picture or a text for each digit.",
			filled(symbolList), func(s *Set) *[]book.Symbol { return &s.SymbolList }),
	))
)

// filled refuses an empty list.
func filled[T any](v value[[]T]) value[[]T] {
	return v.notEmpty().then(func(w *walker, n *yaml.Node, key string, items *[]T) {
		if len(*items) == 0 {
			w.refuse(n, key, "the list is empty; fill it, or leave symbols out")
		}
	})
}

func readSymbols(w *walker, n *yaml.Node, key string, s *Set) {
	switch {
	case n.Kind != yaml.SequenceNode:
		symbolsByName.read(w, n, key, &s.Symbols)
	case len(n.Content) == 0:
		w.refuse(n, key, `the list is empty; give a symbol for each digit, as in [cat.png, dog.png, "1/2", "3×4"]`)
	default:
		symbolList.read(w, n, key, &s.SymbolList)
	}
}

// The extensions by which a symbol is known for a file. Those of other formats must not be printed as texts.
var (
	pictureExtensions      = strings.Fields(".png .jpg .jpeg .jfif")
	otherPictureExtensions = strings.Fields(".svg .gif .webp .avif .heic .bmp .tif .tiff .pdf .eps .wmf .emf .ico")
)

// readSymbol reads the name of a picture's file, or else a text.
func readSymbol(w *walker, n *yaml.Node, key string, symbol *book.Symbol) {
	name := strings.ReplaceAll(strings.TrimSpace(n.Value), `\`, "/")
	extension := strings.ToLower(filepath.Ext(name))
	switch {
	case slices.Contains(pictureExtensions, extension):
		symbol.Text = filepath.Base(name)
		fileContent(PictureLimit.Read).read(w, n, key, &symbol.Picture)
		if symbol.Picture != nil && len(symbol.Picture) == 0 {
			w.refuse(n, key, "the file %s is empty; save the picture again", name)
		}
	case slices.Contains(otherPictureExtensions, extension):
		w.refuse(n, key, "%s is not a PNG or JPEG picture; save it as one", name)
	default:
		printed(Visible).read(w, n, key, &symbol.Text)
	}
}
