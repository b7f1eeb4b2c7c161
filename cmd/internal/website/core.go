package website

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// This file compiles the core.

// The core is this package, built for js/wasm with this tag.
const (
	CorePackage = "github.com/sudokubook/sudokubook/cmd/internal/app/wasm"
	CoreTag     = "webcore"
)

// fromGo maps paths in the site to paths in GOROOT. The script must be that of the Go that compiled the core.
var fromGo = map[string]string{
	"web/wasm_exec.js":   "lib/wasm/wasm_exec.js",
	"web/LICENSE-Go.txt": "LICENSE",
}

// addCore packs the core itself, since many hosts would send WebAssembly as it is, at four times the size.
func (f Files) addCore(fonts []string) error {
	core, err := compile(fonts)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(core) // A buffer takes all that it is given.
	if err := packer.Close(); err != nil {
		return err
	}
	f.add("web/core.wasm.gz", packed.Bytes())

	goRoot, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	for name, source := range fromGo {
		data, err := os.ReadFile(filepath.Join(goRoot, source))
		if err != nil {
			return err
		}
		f.add(name, data)
	}
	return nil
}

// compile tells the core the paths of the fonts that it can fetch.
func compile(fonts []string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "sudokubook-core")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	core := filepath.Join(folder, "core.wasm")
	linking := "-ldflags=-s -w -X main.fontPaths=" + strings.Join(fonts, ",")
	if _, err := goTool("build", "-trimpath", "-tags", CoreTag, linking, "-o", core, CorePackage); err != nil {
		return nil, err
	}
	return os.ReadFile(core)
}

// goTool runs the go command for WebAssembly, and returns what it prints.
func goTool(args ...string) (string, error) {
	var complaints strings.Builder
	tool := exec.Command("go", args...)
	tool.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	tool.Stderr = &complaints
	out, err := tool.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}
