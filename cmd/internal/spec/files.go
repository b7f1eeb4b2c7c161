package spec

import (
	"bytes"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// Resolve finds a path that a file names, which is relative to that file. A spec from Windows works elsewhere too.
func Resolve(files store.Files, file, path string) string {
	folder, _ := filepath.Split(file)
	return store.Join(files, folder, strings.ReplaceAll(path, `\`, "/"))
}

// notPlain lists the documents that people mistake for plain text, and says how to get that out of them.
var notPlain = []struct{ extensions, problem string }{
	{".xlsx .xls .ods .numbers", `it is a spreadsheet's own file; save it as "CSV UTF-8"`},
	{".docx .doc .odt .rtf .pages", "it is a word processor's own file; save it as plain text"},
	{
		".pdf .png .jpg .jpeg .svg .gif",
		"it is a page or a picture, not plain text; a book's puzzles are in the .lock.json beside its spec",
	},
}

// ReadPlain reads an input that must be plain text.
func (l Limit) ReadPlain(files store.Files, path string) ([]byte, error) {
	extension := strings.ToLower(filepath.Ext(path))
	for _, document := range notPlain {
		if slices.Contains(strings.Fields(document.extensions), extension) {
			return nil, errors.New(document.problem)
		}
	}
	return l.Read(files, path)
}

const notUnicode = `this file is not Unicode text; save it again with the encoding "UTF-8"`

// ordinaryText finds all but the compatibility ideographs, which are older forms that Japanese names keep.
var ordinaryText = regexp.MustCompile(`[^\x{f900}-\x{faff}\x{2f800}-\x{2fa1f}]+`)

// composed joins letters with their accents. Plain NFC would also swap those ideographs for their modern forms.
func composed(text string) string {
	if norm.NFC.IsNormalString(text) {
		return text
	}
	return ordinaryText.ReplaceAllStringFunc(text, norm.NFC.String)
}

// Decode turns a file's bytes into composed text. Where they are not Unicode, it gives the place of the first
// that is not.
func Decode(file string, data []byte) (string, *report.Place) {
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	text, _, hasNull := bytes.Cut(text, []byte{0})
	if err == nil && !hasNull {
		return composed(string(text)), nil
	}
	lastLine := text[bytes.LastIndexByte(text, '\n')+1:]
	return "", &report.Place{
		File:   file,
		Line:   1 + bytes.Count(text, []byte("\n")),
		Column: 1 + utf8.RuneCount(lastLine),
	}
}
