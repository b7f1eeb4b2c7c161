package app

import (
	"io/fs"
	"strings"

	"github.com/sudokubook/sudokubook/templates"
)

// Pages has the app's own files, by their addresses. The built-in fonts are in it too, under fonts.
var Pages fs.FS = pageFiles{}

type pageFiles struct{}

func (pageFiles) Open(name string) (fs.File, error) {
	switch {
	case strings.HasPrefix(name, "fonts/"):
		return templates.FS.Open(name)
	case name == ".":
		return templates.FS.Open("app")
	default:
		return templates.FS.Open("app/" + name)
	}
}
