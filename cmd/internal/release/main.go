// Command release cross-compiles sudokubook, and packs each binary into a zip file with the examples, the manual and
// the licences. Run it from the repository's root:
//
//	go run ./cmd/internal/release [FOLDER [OS/ARCH|web ...]]
//
// The folder is dist unless one is named. The platform web is the app as static files. Without platforms it builds
// that, and for Linux, macOS and Windows on amd64 and arm64.
package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/website"
)

const (
	program = "./cmd/sudokubook"
	web     = "web"
)

var allPlatforms = []string{
	"linux/amd64", "linux/arm64",
	"darwin/amd64", "darwin/arm64",
	"windows/amd64", "windows/arm64",
	web,
}

// shipped matches the repository's files that go into every archive.
var shipped = []string{
	"README.md",
	"LICENSE",
	"docs/*.md",
	"docs/pictures/*.png",
	"docs/pictures/kinds/*.png",
	"examples/*.yaml",
	"examples/series/*.yaml",
	"examples/*.md",
	"examples/*.csv",
	"examples/*.xlsx",
}

func main() {
	folder := "dist"
	if len(os.Args) > 1 {
		folder = os.Args[1]
	}
	platforms := allPlatforms
	if len(os.Args) > 2 {
		platforms = os.Args[2:]
	}
	for _, name := range platforms {
		if err := release(folder, name); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

func archiveName(platform string) string {
	return "sudokubook-" + strings.ReplaceAll(platform, "/", "-") + ".zip"
}

// release writes one platform's archive into the folder.
func release(folder, name string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	files := contents{}
	var err error
	if name == web {
		err = files.addWebsite()
	} else {
		system, architecture, _ := strings.Cut(name, "/")
		err = files.addProgram(folder, platform{system, architecture})
	}
	if err != nil {
		return err
	}
	archive := filepath.Join(folder, archiveName(name))
	if err := files.pack(archive); err != nil {
		return err
	}
	fmt.Println("wrote", archive)
	return nil
}

type platform struct{ system, architecture string }

// goTool runs the go command for this platform, and returns what it prints.
func (p platform) goTool(args ...string) (string, error) {
	tool := exec.Command("go", args...)
	tool.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.architecture)
	tool.Stderr = os.Stderr
	out, err := tool.Output()
	return strings.TrimSpace(string(out)), err
}

// contents has the files of an archive, by their names in it.
type contents map[string][]byte

// copy adds a file from the disk.
func (c contents) copy(name, path string) (err error) {
	c[name], err = os.ReadFile(path)
	return err
}

// addProgram compiles the binary in the folder, and takes it away again.
func (c contents) addProgram(folder string, p platform) error {
	executable := "sudokubook"
	if p.system == "windows" {
		executable += ".exe"
	}
	binary := filepath.Join(folder, executable)
	if _, err := p.goTool("build", "-trimpath", "-ldflags=-s -w", "-o", binary, program); err != nil {
		return err
	}
	defer func() { _ = os.Remove(binary) }()
	if err := c.copy(executable, binary); err != nil {
		return err
	}
	for _, pattern := range shipped {
		matches, err := fs.Glob(os.DirFS("."), pattern)
		if err != nil {
			return err
		}
		for _, path := range matches {
			if err := c.copy(path, path); err != nil {
				return err
			}
		}
	}
	return c.addLicences(p, program)
}

func (c contents) addWebsite() error {
	site, err := website.Build()
	if err != nil {
		return err
	}
	maps.Copy(c, site)
	if err := c.copy("LICENSE", "LICENSE"); err != nil {
		return err
	}
	return c.addLicences(platform{"js", "wasm"}, "-tags="+website.CoreTag, website.CorePackage)
}

var licenceName = regexp.MustCompile(`(?i)^(LICEN|COPYING|NOTICE$)`)

// addLicences adds those of the fonts, of the pictures, of the app's libraries, of Go, and of the modules in a
// binary. That is named as it is to go build.
func (c contents) addLicences(p platform, binary ...string) error {
	goRoot, err := p.goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	const moduleAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	modules, err := p.goTool(append([]string{"list", "-deps", "-f", moduleAndFolder}, binary...)...)
	if err != nil {
		return err
	}
	folders := map[string]string{
		"fonts":    "templates/fonts",
		"pictures": "templates/pictures",
		"app":      "templates/app",
		"go":       goRoot,
	}
	for line := range strings.Lines(modules) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		folders[module] = folder
	}

	for owner, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return fmt.Errorf("the licence of %s: %w", owner, err)
		}
		for _, entry := range entries {
			if !licenceName.MatchString(entry.Name()) {
				continue
			}
			if err := c.copy("licences/"+owner+"/"+entry.Name(), filepath.Join(folder, entry.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}

// pack writes a zip file, with everything in one folder.
func (c contents) pack(archive string) error {
	var packed bytes.Buffer
	zipper := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(c)) {
		header := &zip.FileHeader{Name: "sudokubook/" + name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o644)
		if strings.TrimSuffix(name, ".exe") == "sudokubook" {
			header.SetMode(0o755)
		}
		entry, err := zipper.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(c[name]); err != nil {
			return err
		}
	}
	if err := zipper.Close(); err != nil {
		return err
	}
	return os.WriteFile(archive, packed.Bytes(), 0o666)
}
