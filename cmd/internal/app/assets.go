package app

import (
	"io/fs"
	"strings"

	"github.com/sudokubook/sudokubook/templates"
)

// These are the Content-Security-Policy of index.html and of play.html. The pages load nothing from elsewhere. Only
// the frame of the player may run the script that it is handed.
const (
	Policy = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; " +
		"form-action 'none'"
	PlayPolicy = "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; " +
		"img-src data:"
)

// ContentTypes has the extensions of the [Pages] that a browser may ask for. The system is not asked for their types,
// since Windows may call a script plain text, which a browser will not run.
var ContentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".png":  "image/png",
	".ttf":  "font/ttf",
	".txt":  "text/plain; charset=utf-8",
}

// Pages has the app's own files, by their addresses. The built-in fonts are in it too, under fonts.
var Pages fs.FS = pageFiles{}

type pageFiles struct{}

func (pageFiles) Open(name string) (fs.File, error) {
	switch {
	case name == "fonts" || strings.HasPrefix(name, "fonts/"):
		return templates.FS.Open(name)
	case name == ".":
		return templates.FS.Open("app")
	default:
		return templates.FS.Open("app/" + name)
	}
}
