// Command release cross-compiles sudokubook, and packs each binary into a zip file with the examples, the manual and
// the licences. Run it from the repository's root:
//
//	go run ./cmd/internal/release [FOLDER [OS/ARCH...]]
//
// The folder is dist unless one is named. Without platforms it builds for Linux, macOS and Windows, on amd64 and arm64.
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
)

const program = "./cmd/sudokubook"

var allPlatforms = []string{
	"linux/amd64", "linux/arm64",
	"darwin/amd64", "darwin/arm64",
	"windows/amd64", "windows/arm64",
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

var licenceName = regexp.MustCompile(`(?i)^(LICEN|COPYING|NOTICE$)`)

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
		system, architecture, _ := strings.Cut(name, "/")
		if err := release(folder, platform{system, architecture}); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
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

// release writes one platform's archive into the folder.
func release(folder string, p platform) error {
	executable := "sudokubook"
	if p.system == "windows" {
		executable += ".exe"
	}
	binary := filepath.Join(folder, executable)
	if _, err := p.goTool("build", "-trimpath", "-ldflags=-s -w", "-o", binary, program); err != nil {
		return err
	}
	defer func() { _ = os.Remove(binary) }()

	files, err := licences(p)
	if err != nil {
		return err
	}
	files[executable] = binary
	for _, pattern := range shipped {
		matches, err := fs.Glob(os.DirFS("."), pattern)
		if err != nil {
			return err
		}
		for _, path := range matches {
			files[path] = path
		}
	}
	archive := filepath.Join(folder, fmt.Sprintf("sudokubook-%s-%s.zip", p.system, p.architecture))
	if err := pack(archive, files, executable); err != nil {
		return err
	}
	fmt.Println("wrote", archive)
	return nil
}

// licences finds those of the fonts, of the pictures, of Go, and of the modules in the binary.
// It maps the name of each in the archive to its path on disk.
func licences(p platform) (map[string]string, error) {
	goRoot, err := p.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const moduleAndFolder = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	modules, err := p.goTool("list", "-deps", "-f", moduleAndFolder, program)
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"fonts": "templates/fonts", "pictures": "templates/pictures", "go": goRoot}
	for line := range strings.Lines(modules) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		folders[module] = folder
	}

	files := map[string]string{}
	for owner, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", owner, err)
		}
		for _, entry := range entries {
			if licenceName.MatchString(entry.Name()) {
				files["licences/"+owner+"/"+entry.Name()] = filepath.Join(folder, entry.Name())
			}
		}
	}
	return files, nil
}

// pack writes a zip file. The map gives each file's name in it and its path on disk.
func pack(archive string, files map[string]string, executable string) error {
	var packed bytes.Buffer
	zipper := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		data, err := os.ReadFile(files[name])
		if err != nil {
			return err
		}
		header := &zip.FileHeader{Name: "sudokubook/" + name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o644)
		if name == executable {
			header.SetMode(0o755)
		}
		entry, err := zipper.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(data); err != nil {
			return err
		}
	}
	if err := zipper.Close(); err != nil {
		return err
	}
	return os.WriteFile(archive, packed.Bytes(), 0o666)
}
