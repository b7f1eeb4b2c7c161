package spec

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/templates"
)

const (
	defaultTemplate = "booklet"
	deepestTemplate = 16
)

// Templates lists the built-in templates, the default first.
func Templates() []string {
	names := []string{defaultTemplate}
	files, _ := fs.ReadDir(templates.FS, "specs")
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".yaml")
		if !file.IsDir() && name != defaultTemplate {
			names = append(names, name)
		}
	}
	return names
}

// Load reads a spec, and returns it with its errors and warnings. It goes on past errors, with defaults in their
// place, so that later checks can add theirs. The spec is nil where too little was read for that.
// Where no fonts are installed, as in a browser, installed is nil.
func Load(files store.Files, installed InstalledFonts, path string) (*Spec, report.Diagnostics) {
	s := &Spec{Path: path, Inputs: []string{path}, places: map[string]origin{}}
	log := &report.Log{Locate: s.Place}
	data, err := SpecLimit.Read(files, path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w; `sudokubook init` writes a new one", err)
	}
	if err != nil {
		log.RefuseAt("", report.Place{File: path}, "the spec cannot be read: %v", err)
		return nil, log.Errors
	}
	w := &walker{files: files, installed: installed, spec: s, log: log, file: path}
	if !w.readOverTemplate(data, nil) {
		return nil, log.Errors
	}
	s.applyThemeStyle()
	s.Book.Puzzles.Fixed = s.Gives("per_page.puzzles")
	s.Book.Answers.Fixed = s.Gives("per_page.answers")
	if installed != nil {
		s.Book.Style.OtherFonts = installed.WithCharacter
	}
	checker{Spec: s, log: log}.check()
	return s, slices.Concat(log.Errors, log.Remarks)
}

// readOverTemplate reads the file's template and then the file, so that maps merge and lists replace. It reports
// whether the file could be parsed. including lists the user's files whose templates led to this one.
func (w *walker) readOverTemplate(data []byte, including []string) bool {
	root := w.parse(data)
	if root == nil {
		return false
	}
	var name string
	var place report.Place
	for _, entry := range w.entries(root, "") {
		if entry.name == "template" && !isNull(entry.value) {
			name = strings.TrimSpace(entry.value.Value)
			place = w.place(entry.value)
		}
	}
	if !w.builtin {
		including = append(including, w.file)
	}
	isDefault := w.builtin && w.file == defaultTemplate
	hasTemplate := name != "" && w.readTemplate(name, place, including)
	if !hasTemplate && !isDefault {
		w.readTemplate(defaultTemplate, place, nil)
	}
	specKeys.read(w, root, "", w.spec)
	w.explainTypos()
	return true
}

// readTemplate reads the template that the file names at a place, and reports whether it could.
func (w *walker) readTemplate(name string, place report.Place, including []string) bool {
	if builtin := plainName(name, "-"); slices.Contains(Templates(), builtin) {
		data, _ := templates.FS.ReadFile("specs/" + builtin + ".yaml")
		return w.forTemplate(builtin, true).readOverTemplate(data, nil)
	}
	refuse := func(format string, values ...any) { w.log.RefuseAt("template", place, format, values...) }
	path := Resolve(w.files, w.file, name)
	switch {
	case w.files.Kind(path) == store.Missing && filepath.Ext(name) == "":
		refuse("%v", report.Unknown("template", name, Templates()))
		return false
	case slices.ContainsFunc(including, func(other string) bool { return w.files.SameFile(path, other) }):
		refuse("the template %s includes itself; have it start from a built-in one, such as booklet", name)
		return false
	case len(including) > deepestTemplate:
		refuse("templates are nested more than %d deep", deepestTemplate)
		return false
	}
	data, err := SpecLimit.Read(w.files, path)
	if err != nil {
		refuse("the template %s cannot be read: %v", name, err)
		return false
	}
	w.spec.Inputs = append(w.spec.Inputs, path)
	return w.forTemplate(path, false).readOverTemplate(data, including)
}

func (w *walker) forTemplate(file string, builtin bool) *walker {
	return &walker{files: w.files, installed: w.installed, spec: w.spec, log: w.log, file: file, builtin: builtin}
}
