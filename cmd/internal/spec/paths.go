package spec

import (
	"fmt"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/layout/book"
)

// The values that name a file.
var (
	aFileName = allOf(anyScalar, not(matching("", inFancyQuotes)))

	fileName = scalar(aFileName, parseFileName)
	path     = inside(fileName, func(p *Path) *string { return &p.Name }).then(addInput)
	textPart = value[Part]{aFileName, readTextPart}
)

func parseFileName(name, text string) (string, error) {
	if text == "" || fancyQuotes.MatchString(text) {
		return "", fmt.Errorf("%s needs the name of a file", name)
	}
	return text, nil
}

// addInput makes a path ready to open, and lists it among the files that no output may overwrite.
func addInput(w *walker, _ *yaml.Node, key string, p *Path) {
	if p.Name != "" {
		*p = Path{Name: Resolve(w.files, w.file, p.Name), Key: key}
		w.spec.Inputs = append(w.spec.Inputs, p.Name)
	}
}

// fileContent is the content of the file that a value names.
func fileContent(read func(files store.Files, path string) ([]byte, error)) value[[]byte] {
	return value[[]byte]{aFileName, func(w *walker, n *yaml.Node, key string, into *[]byte) {
		var p Path
		path.read(w, n, key, &p)
		if p.Name == "" {
			return
		}
		data, err := read(w.files, p.Name)
		if err != nil {
			w.refuse(n, key, "%s cannot be read: %v", p.Name, err)
		}
		*into = data
	}}
}

func readTextPart(w *walker, n *yaml.Node, key string, part *Part) {
	const most = mostTextMegabytes * megabyte
	if w.textBytes > most {
		return // An earlier text has been refused for that.
	}
	var data []byte
	fileContent(textLimit.ReadPlain).read(w, n, key, &data)
	if data == nil {
		return
	}
	w.textBytes += len(data)
	if w.textBytes > most {
		w.refuse(n, key, "with %s, the book's texts are larger than the limit of %d MB in all; shorten them",
			n.Value, mostTextMegabytes)
		return
	}
	file := Resolve(w.files, w.file, n.Value)
	text, bad := Decode(file, data)
	if bad != nil {
		w.log.RefuseAt(key, *bad, notUnicode)
	}
	*part = Part{Name: book.Text, Markdown: text, File: file}
}
