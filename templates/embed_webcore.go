//go:build webcore

package templates

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

// The tag webcore is for the WebAssembly of the browser app. It leaves out the app's own pages, and all fonts but one.

//go:embed specs themes fonts/IBMPlexSans-Regular.ttf languages teaching pictures player app/starters
var embedded embed.FS

// FS holds the data. Its fonts are found by fs.Glob and read by ReadFile.
var FS = CoreFS{FS: embedded}

// CoreFS is the embedded data, with fonts that are fetched when they are read.
type CoreFS struct {
	embed.FS
	Fonts []string // the paths of all the built-in fonts
	Fetch func(font string) ([]byte, error)
}

// ReadFile implements fs.ReadFileFS.
func (c CoreFS) ReadFile(name string) ([]byte, error) {
	data, err := c.FS.ReadFile(name)
	if err != nil && strings.HasPrefix(name, "fonts/") {
		return c.Fetch(name)
	}
	return data, err
}

// Glob implements fs.GlobFS.
func (c CoreFS) Glob(pattern string) (matches []string, err error) {
	if !strings.HasPrefix(pattern, "fonts/") {
		return fs.Glob(c.FS, pattern)
	}
	for _, font := range c.Fonts {
		isMatch, err := path.Match(pattern, font)
		if err != nil {
			return nil, err
		}
		if isMatch {
			matches = append(matches, font)
		}
	}
	return matches, nil
}
