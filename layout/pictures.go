package layout

import "github.com/sudokubook/sudokubook/layout/internal/clipart"

// PictureSets lists the built-in sets of pictures that a section's Symbols can name.
func PictureSets() []string { return clipart.Names() }

// PicturesIn gives the English names of a set's pictures, in the order of the digits that they stand for.
// It gives none if there is no such set.
func PicturesIn(set string) (names []string) {
	for _, picture := range clipart.Find(set) {
		names = append(names, picture.Name)
	}
	return names
}
