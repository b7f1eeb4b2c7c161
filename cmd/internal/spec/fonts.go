package spec

import (
	"errors"
	"iter"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/fonts"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/layout/book"
)

// InstalledFonts are the fonts of the computer, as a [fonts.Finder] gives them.
type InstalledFonts interface {
	// Family gives the family of a name. If there is none, the error is a [fonts.UnknownError].
	Family(name string) (book.Family, error)
	// WithCharacter gives the families that have a character, the best first.
	WithCharacter(char rune) iter.Seq[book.Family]
}

// typeface reads a font's file, or an installed family's name, into the two fields that of picks.
func typeface(of func(*book.Style) (*[]byte, *book.Family)) value[book.Style] {
	return value[book.Style]{aFileName, func(w *walker, n *yaml.Node, key string, style *book.Style) {
		var name string
		fileName.read(w, n, key, &name)
		if name == "" {
			return
		}
		file, family := of(style)
		*file, *family = w.readTypeface(n, key, name)
	}}
}

// readTypeface takes a name for a file's wherever there is such a file, so that a spec means the same everywhere.
func (w *walker) readTypeface(n *yaml.Node, key, name string) ([]byte, book.Family) {
	kind := w.files.Kind(Resolve(w.files, w.file, name))
	if kind == store.Regular || fonts.IsFileName(name) || strings.ContainsAny(name, `/\`) {
		return w.readFontFile(n, key, name)
	}
	family, err := w.installedFamily(name)
	unknown, isUnknown := errors.AsType[*fonts.UnknownError](err)
	const neither = "%q is neither a file nor a font that is installed on this computer; "
	switch {
	case isUnknown && kind == store.Special: // It may be a pipe.
		return w.readFontFile(n, key, name)
	case isUnknown && unknown.Nearest != "":
		w.refuse(n, key, neither+"did you mean %q?", name, unknown.Nearest)
	case isUnknown:
		w.refuse(n, key, neither+"install it, or copy its file beside the spec and write %[1]s.ttf", name)
	case err != nil:
		w.refuse(n, key, "%v", err)
	}
	return nil, family
}

func (w *walker) installedFamily(name string) (book.Family, error) {
	if w.installed == nil {
		return book.Family{}, &fonts.UnknownError{Name: name}
	}
	return w.installed.Family(name)
}

// readFontFile reads a font's file, and the files of its family that lie beside it.
func (w *walker) readFontFile(n *yaml.Node, key, name string) (file []byte, family book.Family) {
	fileContent(FontLimit.Read).read(w, n, key, &file)
	if file == nil {
		return nil, family
	}
	familyName, relatives := fonts.Relatives(w.files, Resolve(w.files, w.file, name))
	family.Name = familyName
	for _, path := range relatives {
		w.spec.Inputs = append(w.spec.Inputs, path)
		data, err := FontLimit.Read(w.files, path)
		if err != nil {
			w.warn(n, key, "%s is of the same family, but is left out: %v", path, err)
			continue
		}
		family.Files = append(family.Files, data)
	}
	return file, family
}
