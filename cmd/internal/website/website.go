// Package website makes the browser app as static files, with its core as WebAssembly. They work from any folder of
// any web host, and need no headers or rules of it.
//
//	files, err := website.Build()
//
// Build runs the go command, so it must be called from inside this module. Command release packs the files into a
// zip, and the browser tests serve them.
package website

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/app"
)

// Files has the contents of a site, by paths with forward slashes.
type Files map[string][]byte

// Build compiles the core, and returns it with all the other files of the site.
func Build() (Files, error) {
	fonts, err := fs.Glob(app.Pages, "fonts/*.[ot]tf*")
	if err != nil {
		return nil, err
	}
	site := Files{}
	if err := site.addPages(); err != nil {
		return nil, err
	}
	if err := site.addCore(fonts); err != nil {
		return nil, err
	}
	return site, site.addServiceWorker()
}

// add changes the extension .gz, since hosts unpack or relabel such a file. worker.js asks for it by the new name.
func (f Files) add(name string, data []byte) {
	if stem, isPacked := strings.CutSuffix(name, ".gz"); isPacked {
		name = stem + ".bin"
	}
	f[name] = data
}

// addPages adds what the server offers, and the packed fonts, which under serve only the core reads.
func (f Files) addPages() error {
	addFile := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if _, isServed := app.ContentTypes[path.Ext(name)]; !isServed && path.Dir(name) != "fonts" {
			return nil
		}
		data, err := fs.ReadFile(app.Pages, name)
		f.add(name, data)
		return err
	}
	for _, folder := range []string{".", "fonts"} {
		if err := fs.WalkDir(app.Pages, folder, addFile); err != nil {
			return err
		}
	}
	return errors.Join(
		f.replace("index.html", `<meta name="sudokubook-core" content="server">`, indexHead),
		f.replace("play.html", "<title>", playHead+"<title>"),
	)
}

// The pages hold the policies that the server sends as headers. Some browsers hold a worker to its page's policy.
const (
	indexHead = `<meta name="sudokubook-core" content="web">
<meta http-equiv="Content-Security-Policy" content="` + app.Policy + `; script-src 'self' 'wasm-unsafe-eval'">
<script src="web/from-disk.js"></script>`
	playHead = `<meta http-equiv="Content-Security-Policy" content="` + app.PlayPolicy + `">` + "\n"
)

// replace changes a text that a file must have exactly once.
func (f Files) replace(name, old, replacement string) error {
	if count := bytes.Count(f[name], []byte(old)); count != 1 {
		return fmt.Errorf("%s has %q %d times, and must have it once", name, old, count)
	}
	f[name] = bytes.Replace(f[name], []byte(old), []byte(replacement), 1)
	return nil
}

// listedFile is a SiteFile of service-worker.js.
type listedFile struct {
	Path       string `json:"path"`
	Hash       string `json:"hash"` // as for subresource integrity
	IsOnDemand bool   `json:"isOnDemand"`
}

// onDemand starts the paths of the fonts that are large, and that most books do not need.
const onDemand = "fonts/NotoSansCJK-"

// addServiceWorker lists all other files in it. So it changes when they do, which tells browsers of a new release.
func (f Files) addServiceWorker() error {
	const name = "service-worker.js"
	script := f["web/"+name]
	delete(f, "web/"+name)
	var listed []listedFile
	for _, file := range slices.Sorted(maps.Keys(f)) {
		sum := sha256.Sum256(f[file])
		hash := "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		listed = append(listed, listedFile{file, hash, strings.HasPrefix(file, onDemand)})
	}
	list, err := json.MarshalIndent(listed, "", "  ")
	if err != nil {
		return err
	}
	f[name] = script
	return f.replace(name, "const FILES = [];", fmt.Sprintf("const FILES = %s;", list))
}
