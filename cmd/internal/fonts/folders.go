package fonts

import (
	"io"
	"log"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-text/typesetting/fontscan"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// SystemFolders lists the folders in which this computer keeps fonts.
//
// The rest of fontscan is not used. Its index finds no font at all if its cache cannot be written, or if one font
// file cannot be opened, and it forgets how a family's name is spelt.
func SystemFolders() []string {
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // It fails only where there are none.
	return folders
}

// IsFileName reports whether a name has the extension of a TrueType or OpenType file.
func IsFileName(name string) bool {
	return slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, strings.ToLower(filepath.Ext(name)))
}

// scanFolders lists the faces in some folders and below them. Links are followed, but to no folder twice.
func scanFolders(files store.Files, folders []string) (faces []face) {
	seen := map[string]bool{}
	waiting := slices.Clone(folders)
	for len(waiting) > 0 {
		folder := files.RealPath(waiting[0])
		waiting = waiting[1:]
		if seen[folder] {
			continue
		}
		seen[folder] = true
		for _, name := range files.List(folder) {
			path := filepath.Join(folder, name)
			if IsFileName(name) {
				faces = append(faces, facesIn(files, path)...)
			} else if files.Kind(path) == store.Special {
				waiting = append(waiting, path)
			}
		}
	}
	return faces
}

// Relatives gives the family of a font file, and the other files in its folder that hold the regular, medium, bold
// and italic of that family. It opens only files whose names start alike. A damaged file has no family.
func Relatives(files store.Files, path string) (name string, paths []string) {
	own := facesIn(files, path)
	if len(own) == 0 {
		return "", nil
	}
	named := own[0]
	folder, file := filepath.Split(path)
	faces := own
	for _, other := range files.List(folder) {
		otherPath := store.Join(files, folder, other)
		if IsFileName(other) && startAlike(file, other) && !files.SameFile(path, otherPath) {
			faces = append(faces, facesIn(files, otherPath)...)
		}
	}
	faces = slices.DeleteFunc(faces, func(f face) bool { return fold(f.family) != fold(named.family) })
	paths = pathsOf(neededFaces(faces, named.Stretch))
	return named.family, slices.DeleteFunc(paths, func(other string) bool { return other == path })
}

// startAlike compares a few letters of the first word, since the style may follow with no gap, as in
// arial.ttf and ariali.ttf.
func startAlike(a, b string) bool {
	const letters = 3
	first := []rune(fold(a[:strings.IndexAny(a+".", "-_ .")]))
	return strings.HasPrefix(fold(b), string(first[:min(len(first), letters)]))
}
