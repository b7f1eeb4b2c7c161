// Command release cross-compiles sudokubook, and packs each binary with the
// examples, the manual and the licences. Run it from the repository's root:
//
//	go run ./cmd/internal/release [FOLDER [OS/ARCH...]]
package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const program = "./cmd/sudokubook"

var (
	platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}
	shipped   = []string{"README.md", "LICENSE", "docs/*.md", "docs/pictures/*", "examples/*.yaml", "examples/*.md", "examples/*.csv"}
)

func main() {
	folder := "dist"
	if len(os.Args) > 1 {
		folder = os.Args[1]
	}
	if len(os.Args) > 2 {
		platforms = os.Args[2:]
	}
	for _, platform := range platforms {
		if err := release(folder, platform); err != nil {
			log.Fatalf("%s: %v", platform, err)
		}
	}
}

func release(folder, platform string) error {
	system, architecture, _ := strings.Cut(platform, "/")
	goTool := func(args ...string) (string, error) {
		tool := exec.Command("go", args...)
		tool.Env, tool.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture), os.Stderr
		out, err := tool.Output()
		return string(out), err
	}
	name := "sudokubook"
	if system == "windows" {
		name += ".exe"
	}
	binary := filepath.Join(folder, name)
	if _, err := goTool("build", "-trimpath", "-ldflags=-s -w", "-o", binary, program); err != nil {
		return err
	}
	defer func() { _ = os.Remove(binary) }()
	modules, err := goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", program)
	root, rootErr := goTool("env", "GOROOT")
	if err = cmp.Or(err, rootErr); err != nil {
		return err
	}
	files := licences(modules + "go " + root)
	files[name] = binary
	for _, pattern := range shipped {
		matches, _ := fs.Glob(os.DirFS("."), pattern)
		for _, path := range matches {
			files[path] = path
		}
	}
	archive := filepath.Join(folder, fmt.Sprintf("sudokubook-%s-%s.zip", system, architecture))
	if err := pack(archive, files, name); err != nil {
		return err
	}
	fmt.Println("wrote", archive)
	return nil
}

// licences finds those of the fonts, and of the modules that are listed a line each with their folders.
func licences(modules string) map[string]string {
	files := map[string]string{}
	for line := range strings.Lines(modules + "fonts templates/fonts\n") {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if name := strings.ToUpper(entry.Name()); strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "COPYING") || name == "NOTICE" {
				files["licences/"+module+"/"+entry.Name()] = filepath.Join(folder, entry.Name())
			}
		}
	}
	return files
}

func pack(archive string, files map[string]string, executable string) error {
	var packed bytes.Buffer
	zipper := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: "sudokubook/" + name, Method: zip.Deflate, Modified: time.Now()}
		if header.SetMode(0o644); name == executable {
			header.SetMode(0o755)
		}
		data, readErr := os.ReadFile(files[name])
		entry, err := zipper.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(data)
		}
		if err = errors.Join(readErr, err); err != nil {
			return err
		}
	}
	if err := zipper.Close(); err != nil {
		return err
	}
	return os.WriteFile(archive, packed.Bytes(), 0o666)
}
