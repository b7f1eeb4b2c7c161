package fonts

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// face is one style of a family, as its file describes it.
type face struct {
	font.Aspect
	family   string
	menuName string // as word processors list it, which sets "Arial Narrow" apart from the family "Arial"
	path     string
	index    int // within a collection
}

const normalWidth = font.StretchNormal

var gaps = strings.NewReplacer("-", "", "_", "", "\u00a0", "")

// fold is equal for the ways to type a name: "Noto Sans", "noto-sans" and "NotoSans".
func fold(name string) string { return gaps.Replace(font.NormalizeFamily(name)) }

// inspect hands over the faces of a file, of which only the tables that are asked for are read. A file that is
// unreadable or damaged is passed over, because one bad font on a computer must not stop a book.
func inspect(files store.Files, path string, use func([]*opentype.Loader)) {
	if files.Kind(path) != store.Regular {
		return
	}
	file, err := files.Open(path)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }()
	defer func() { _ = recover() }() // The parser panics on some kinds of damage.
	resource, canSeek := file.(opentype.Resource)
	if !canSeek {
		data, _ := io.ReadAll(file) // The file is in memory already.
		resource = bytes.NewReader(data)
	}
	if loaders, err := opentype.NewLoaders(resource); err == nil {
		use(loaders)
	}
}

func facesIn(files store.Files, path string) (faces []face) {
	const menuNameID = 1
	inspect(files, path, func(loaders []*opentype.Loader) {
		for index, loader := range loaders {
			description, _ := font.Describe(loader, nil)
			if description.Family == "" {
				continue
			}
			table, _ := loader.RawTable(opentype.MustNewTag("name"))
			names, _, _ := tables.ParseName(table) // The family has just been read from it.
			faces = append(faces, face{
				Aspect:   description.Aspect,
				family:   description.Family,
				menuName: cmp.Or(names.Name(menuNameID), description.Family),
				path:     path,
				index:    index,
			})
		}
	})
	return faces
}

// characters reads a face's map of characters. It is nil if that cannot be read.
func (f face) characters(files store.Files) (characters font.Cmap) {
	inspect(files, f.path, func(loaders []*opentype.Loader) {
		table, _ := loaders[f.index].RawTable(opentype.MustNewTag("cmap"))
		if parsed, _, err := tables.ParseCmap(table); err == nil {
			characters, _, _ = font.ProcessCmap(parsed, tables.FPNone)
		}
	})
	return characters
}

// neededStyles are those that a book uses, the regular one first.
var neededStyles = []font.Aspect{
	{Style: font.StyleNormal, Weight: font.WeightNormal},
	{Style: font.StyleNormal, Weight: font.WeightMedium},
	{Style: font.StyleNormal, Weight: font.WeightBold},
	{Style: font.StyleItalic, Weight: font.WeightNormal},
}

// neededFaces picks the nearest face for each of neededStyles. Of two that are as near, the earlier one counts.
func neededFaces(faces []face, width font.Stretch) (needed []face) {
	for _, wanted := range neededStyles {
		needed = append(needed, slices.MinFunc(faces, func(a, b face) int {
			return cmp.Or(
				compareDistance(a.Stretch, b.Stretch, width),
				compareDistance(a.Style, b.Style, wanted.Style),
				compareDistance(a.Weight, b.Weight, wanted.Weight),
			)
		}))
	}
	return needed
}

func compareDistance[T ~float32 | ~uint8](a, b, wanted T) int {
	return cmp.Compare(math.Abs(float64(a)-float64(wanted)), math.Abs(float64(b)-float64(wanted)))
}

// pathsOf lists the files of some faces, each once.
func pathsOf(faces []face) (paths []string) {
	for _, f := range faces {
		if !slices.Contains(paths, f.path) {
			paths = append(paths, f.path)
		}
	}
	return paths
}
