package app

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/templates"
)

// This file says what the app can offer, whatever the book.

type placeResult struct {
	Folder string `json:"folder"`
	Today  string `json:"today"`
}

func (a *App) place(context.Context, struct{}) (placeResult, error) {
	return placeResult{Folder: a.Folder, Today: a.Now().Format(time.DateOnly)}, nil
}

type catalogResult struct {
	placeResult
	Fields      []spec.Field      `json:"fields"`
	Offers      []offer           `json:"offers"`
	PictureSets []string          `json:"pictureSets"`
	Trims       []string          `json:"trims"`
	Templates   map[string]string `json:"templates"` // the text of each, by name
	Starters    map[string]string `json:"starters"`
}

// offer is a kind of puzzle that can be made.
type offer struct {
	Variant     string `json:"variant"`
	Size        int    `json:"size"`
	IsUsualSize bool   `json:"isUsualSize"`
	Easiest     string `json:"easiest"`
	Hardest     string `json:"hardest"`
}

func (a *App) catalog(ctx context.Context, none struct{}) (catalogResult, error) {
	result := catalogResult{
		Fields:      spec.Fields(),
		PictureSets: layout.PictureSets(),
		Templates:   textsAt("specs/*.yaml"),
		Starters:    textsAt(starterFolder + "/*/*.yaml"),
	}
	for _, o := range generator.Offers() {
		isUsualSize := o.Kind.Size == generator.DefaultSize(o.Kind.Variant)
		result.Offers = append(result.Offers,
			offer{o.Kind.Variant.String(), o.Kind.Size, isUsualSize, o.Easiest.String(), o.Hardest.String()})
	}
	for _, trim := range layout.Trims("kdp") {
		result.Trims = append(result.Trims, fmt.Sprintf("%.4gx%.4gin", trim.Width/book.Inch, trim.Height/book.Inch))
	}
	var err error
	result.placeResult, err = a.place(ctx, none)
	return result, err
}

// textsAt reads the embedded YAML files that match a pattern, by their names without the extension.
func textsAt(pattern string) map[string]string {
	texts := map[string]string{}
	files, _ := fs.Glob(templates.FS, pattern) // The patterns are constants.
	for _, file := range files {
		data, _ := templates.FS.ReadFile(file)
		name := file[strings.LastIndexByte(file, '/')+1:]
		texts[strings.TrimSuffix(name, ".yaml")] = string(data)
	}
	return texts
}

type phrasesArgs struct {
	Language string `json:"language"`
}

// phrases gives what books print in a built-in language, so that the form calls levels and kinds as the pages do.
// Any other language gives English.
func (*App) phrases(_ context.Context, args phrasesArgs) (phrases map[string]string, err error) {
	code, _ := spec.ParseLanguage(args.Language)
	data, err := templates.FS.ReadFile("languages/" + cmp.Or(code, "en") + ".yaml")
	if err != nil {
		return nil, err
	}
	return phrases, yaml.Unmarshal(data, &phrases)
}
