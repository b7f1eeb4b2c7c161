package player

import (
	"encoding/base64"
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/render"
	"github.com/sudokubook/sudokubook/layout/internal/theme"
	"github.com/sudokubook/sudokubook/templates"
)

// modules stand in the order in which they need each other. They are joined into one script.
var modules = []string{"book", "game", "saves", "own", "view", "session", "main"}

var moduleSyntax = regexp.MustCompile(`(?m)^import .*;\r?\n|^export `)

// glowTint is the percentage of the accent in which entries stand on a dark screen.
const glowTint = 38

func asset(name string) string {
	data, _ := templates.FS.ReadFile("player/" + name) // The file is embedded.
	return string(data)
}

func script() template.JS {
	var joined strings.Builder
	for _, name := range modules {
		joined.WriteString(moduleSyntax.ReplaceAllString(asset(name+".js"), ""))
	}
	return template.JS(joined.String())
}

// style embeds the theme's fonts only, since the licence of a user's font may not cover the web.
func style(look *theme.Theme, own book.Style) template.CSS {
	accent := look.AccentFor(own)
	if accent.IsGrey() {
		accent = look.Accent // A grey would not set entries apart from givens.
	}
	colors := fmt.Sprintf(":root { --ink-accent: %s; --glow-accent: %s; }\n",
		render.Hex(accent.Legible()), render.Hex(accent.Faded(glowTint)))
	fonts := fontFace("Digits", look.Fonts.Medium, 400) + fontFace("Headings", look.Fonts.Display, 700)
	return template.CSS(fonts + colors + asset("style.css"))
}

func fontFace(family, builtin string, weight int) string {
	return fmt.Sprintf("@font-face { font-family: %s; font-weight: %d; src: url(data:font/ttf;base64,%s); }\n",
		family, weight, base64.StdEncoding.EncodeToString(draw.Builtin(builtin).Data))
}
