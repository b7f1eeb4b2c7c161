// Package player writes a book as one HTML page to play on.
package player

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"regexp"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/pages"
	"github.com/sudokubook/sudokubook/layout/internal/render"
	"github.com/sudokubook/sudokubook/solver/sudoku"
	"github.com/sudokubook/sudokubook/templates"
)

// modules stand in the order in which they need each other. They are joined into one script.
var modules = []string{"book", "game", "saves", "own", "view", "session", "main"}

var moduleSyntax = regexp.MustCompile(`(?m)^import .*;\r?\n|^export `)

func asset(name string) string {
	data, _ := templates.FS.ReadFile("player/" + name)
	return string(data)
}

func script() template.JS {
	var joined strings.Builder
	for _, name := range modules {
		joined.WriteString(moduleSyntax.ReplaceAllString(asset(name+".js"), ""))
	}
	return template.JS(joined.String())
}

// style embeds the built-in fonts only: the licence of a user's font may not cover the web.
func style(b *book.Book) template.CSS {
	face := func(family, name, weight string) string {
		return fmt.Sprintf("@font-face { font-family: %s; font-weight: %s; src: url(data:font/ttf;base64,%s); }\n",
			family, weight, base64.StdEncoding.EncodeToString(draw.Builtin(name).Data))
	}
	// A grey accent would not set entries apart from givens.
	accent := pages.Accent(b.Style)
	if accent.IsGrey() {
		accent = pages.DefaultAccent
	}
	return template.CSS(face("Digits", "IBMPlexSans-Medium", "400") + face("Headings", "SourceSerif4Display-Bold", "700") +
		fmt.Sprintf(":root { --ink-accent: %s; --glow-accent: %s; }\n", render.Hex(pages.Legible(accent)), render.Hex(accent.Faded(38))) +
		asset("style.css"))
}

// Write writes the page. Of the puzzles, it holds just those of the book's sections.
func Write(w io.Writer, b *book.Book, puzzles []sudoku.Graded, steps pages.StepsFunc) error {
	namer, err := pages.NewNamer(b)
	if err != nil {
		return err
	}
	data, err := collect(namer, b, puzzles, steps)
	if err != nil {
		return err
	}
	page, err := template.New("").Funcs(template.FuncMap{"say": func(key string) string { return namer.Words["play."+key] }}).Parse(asset("page.html"))
	if err != nil {
		return err
	}
	byline := []string{b.Subtitle, b.Author, b.Credit}
	if len(b.Editions) == 1 {
		byline = append(byline, namer.EditionName(&b.Editions[0]))
	}
	return page.Execute(w, map[string]any{
		"Language": b.Language, "Title": cmp.Or(b.Title, namer.Words["sudoku"]), "Levels": namer.Words["rules.levels"],
		"Byline": pages.JoinLabels(byline...),
		"Style":  style(b), "Script": script(), "Book": data,
	})
}
