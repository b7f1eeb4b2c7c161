package player

import (
	"encoding/base64"
	"fmt"
	"html/template"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/render"
	"github.com/sudokubook/sudokubook/layout/internal/text"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/templates"
)

var (
	importLine = regexp.MustCompile(`(?m)^import [^;]* from "([^"]+)";\r?\n`)
	exportWord = regexp.MustCompile(`(?m)^export `)
	// Comments are for those who read the source, and would be a third of the script.
	blockComment = regexp.MustCompile(`(?ms)^ */\*\*.*?\*/\s*?\n?`)
)

// glowTint is the percentage of the accent in which entries stand on a dark screen.
const glowTint = 38

var entryBlue = draw.Color{R: 29, G: 78, B: 122}

func asset(name string) string {
	data, _ := templates.FS.ReadFile("player/" + name) // The file is embedded.
	return string(data)
}

// script joins main.js and all that it imports into one scope, so no two modules may declare the same name.
var script = sync.OnceValue(func() template.JS {
	var joined strings.Builder
	addModule(&joined, "main.js", map[string]bool{})
	return template.JS(joined.String())
})

// addModule adds a module once, after those that it imports.
func addModule(joined *strings.Builder, name string, added map[string]bool) {
	if added[name] {
		return
	}
	added[name] = true
	source := asset(name)
	for _, line := range importLine.FindAllStringSubmatch(source, -1) {
		addModule(joined, path.Join(path.Dir(name), line[1]), added)
	}
	for _, unneeded := range []*regexp.Regexp{importLine, exportWord, blockComment} {
		source = unneeded.ReplaceAllString(source, "")
	}
	joined.WriteString(source)
}

// style embeds the theme's fonts only, since the licence of a user's font may not cover the web.
func style(look *theme.Theme) template.CSS {
	accent := look.Accent
	if accent.IsGrey() {
		accent = entryBlue // A grey would not set entries apart from givens.
	}
	colors := fmt.Sprintf(":root { --ink-accent: %s; --glow-accent: %s; }\n",
		render.Hex(accent.Legible()), render.Hex(accent.Faded(glowTint)))
	fonts := fontFace("Digits", look.Fonts.Medium, 400) + fontFace("Headings", look.Fonts.Display, 700)
	sheets := asset("style.css") + asset("board.css") + asset("figures.css") + asset("dialogs.css")
	return template.CSS(fonts + colors + sheets)
}

func fontFace(family string, builtin theme.Font, weight int) string {
	return fmt.Sprintf("@font-face { font-family: %s; font-weight: %d; src: url(data:font/ttf;base64,%s); }\n",
		family, weight, base64.StdEncoding.EncodeToString(text.BuiltinFile(string(builtin))))
}
