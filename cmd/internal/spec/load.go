package spec

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/templates"
)

const (
	largestSpec     = 1 << 20
	largestInput    = 256 << 20
	deepestTemplate = 16
)

// Templates lists the built-in templates, the default first.
func Templates() []string {
	names := []string{"booklet"}
	files, _ := fs.ReadDir(templates.FS, "specs")
	for _, file := range files {
		if name := strings.TrimSuffix(file.Name(), ".yaml"); !file.IsDir() && name != names[0] {
			names = append(names, name)
		}
	}
	return names
}

// ReadFile reads an input, and refuses one so large that it must be a mistake.
func ReadFile(path string) ([]byte, error) { return readUpTo(path, largestInput) }

// savedAs says how to get plain text out of the documents that people mistake for it.
var savedAs = map[string]string{
	".xlsx .xls .ods .numbers":       `it is a spreadsheet's own file; save it as "CSV UTF-8"`,
	".docx .doc .odt .rtf .pages":    "it is a word processor's own file; save it as plain text",
	".pdf .png .jpg .jpeg .svg .gif": "it is a page or a picture, not plain text; a book's puzzles are in the .lock.json beside its spec",
}

// ReadPlain reads an input that must be plain text.
func ReadPlain(path string) ([]byte, error) {
	for extensions, cure := range savedAs {
		if slices.Contains(strings.Fields(extensions), strings.ToLower(filepath.Ext(path))) {
			return nil, errors.New(cure)
		}
	}
	return ReadFile(path)
}

func readUpTo(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.New(report.Cause(err))
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, errors.New(report.Cause(err))
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", limit>>20)
	}
	return data, nil
}

// Load reads a spec. It goes on past faults, with defaults in their place, so
// that later checks can add theirs; usable is false where too little was read for that.
func Load(path string) (s *Spec, usable bool) {
	s = &Spec{Path: path, Inputs: []string{path}, places: map[string]origin{}}
	data, err := readUpTo(path, largestSpec)
	if err != nil {
		s.Faults.Add(report.Place{File: path}, "the spec cannot be read: %v; `sudokubook init` writes a new one", err)
		return s, false
	}
	if !s.layer(&walker{spec: s, file: path}, data, nil) {
		return s, false
	}
	s.Book.Puzzles.Fixed, s.Book.Answers.Fixed = s.Gives("per_page.puzzles"), s.Gives("per_page.answers")
	s.check()
	return s, true
}

// layer reads a file over its template, so that maps merge and lists replace.
func (s *Spec) layer(w *walker, data []byte, including []os.FileInfo) bool {
	root := w.parse(data)
	if root == nil {
		return false
	}
	name, place := "", report.Place{}
	for _, entry := range w.entries(root) {
		if entry.name == "template" {
			name, place = strings.TrimSpace(entry.value.Value), w.place(entry.value)
		}
	}
	if info, err := os.Stat(w.file); err == nil && !w.builtin {
		including = append(including, info)
	}
	if name == "" && w.file != "booklet" || name == "" && !w.builtin {
		name = "booklet"
	}
	if name != "" && !s.layerTemplate(w, name, place, including) {
		s.layerTemplate(w, "booklet", place, nil)
	}
	specKeys.read(w, root, "", s)
	w.explainTypos()
	return true
}

func (s *Spec) layerTemplate(from *walker, name string, place report.Place, including []os.FileInfo) bool {
	if builtin := plainName(name, "-"); slices.Contains(Templates(), builtin) {
		data, _ := templates.FS.ReadFile("specs/" + builtin + ".yaml")
		return s.layer(&walker{spec: s, file: builtin, builtin: true}, data, nil)
	}
	path := from.resolve(name)
	info, err := os.Stat(path)
	switch {
	case err != nil && filepath.Ext(name) == "":
		s.Faults.Add(place, "%v", report.Unknown("template", name, Templates()))
	case err == nil && slices.ContainsFunc(including, func(other os.FileInfo) bool { return os.SameFile(info, other) }):
		s.Faults.Add(place, "the template %s includes itself; have it start from a built-in one, such as booklet", name)
	case len(including) > deepestTemplate:
		s.Faults.Add(place, "templates are nested more than %d deep", deepestTemplate)
	default:
		data, err := readUpTo(path, largestSpec)
		if err == nil {
			s.Inputs = append(s.Inputs, path)
			return s.layer(&walker{spec: s, file: path}, data, including)
		}
		s.Faults.Add(place, "the template %s cannot be read: %v", name, err)
	}
	return false
}
