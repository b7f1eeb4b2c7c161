package main

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// project is a temporary folder in which a test builds a spec, usually book.yaml, and reads the results.
// Its methods end the test when they fail.
type project struct {
	testing.TB
	folder string
}

// newProject starts a project whose book.yaml holds the spec.
func newProject(t testing.TB, spec string) project {
	p := project{t, t.TempDir()}
	p.write("book.yaml", spec)
	return p
}

// copyProject starts a project with a copy of a folder's files.
func copyProject(t testing.TB, folder string) project {
	t.Helper()
	p := project{t, t.TempDir()}
	if err := os.CopyFS(p.folder, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p project) path(name string) string { return filepath.Join(p.folder, name) }

func (p project) write(name, text string) {
	p.Helper()
	if err := os.WriteFile(p.path(name), []byte(text), 0o666); err != nil {
		p.Fatal(err)
	}
}

func (p project) read(name string) string {
	p.Helper()
	return readFile(p, p.path(name))
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// call runs sudokubook in this process. Its output is standard output and standard error together.
func call(args ...string) (code int, output string) {
	var said strings.Builder
	code = run(args, &streams{context.Background(), strings.NewReader(""), &said, &said})
	return code, said.String()
}

// try builds the spec into the named outputs, or else into its own.
func (p project) try(outputs ...string) (code int, output string) {
	args := []string{"build", p.path("book.yaml"), "--seed", "1"}
	for _, name := range outputs {
		args = append(args, "-o", p.path(name))
	}
	return call(args...)
}

// build is try for a spec that must succeed.
func (p project) build(outputs ...string) (output string) {
	p.Helper()
	code, said := p.try(outputs...)
	if code != exitDone {
		p.Fatalf("exit %d: %s", code, said)
	}
	return said
}

// refuses checks that the spec is turned down as bad input, with a message that holds the text.
func (p project) refuses(want string) {
	p.Helper()
	code, said := p.try()
	if code != exitBadInput || !strings.Contains(said, want) {
		p.Errorf("exit %d: %s\nwant a refusal with: %s", code, said, want)
	}
}

// records reads a JSON output, which must hold so many puzzles. A loop over too few would check nothing.
func (p project) records(name string, count int) []puzzlefile.Record {
	p.Helper()
	var file struct{ Puzzles []puzzlefile.Record }
	if err := json.Unmarshal([]byte(p.read(name)), &file); err != nil {
		p.Fatal(err)
	}
	if len(file.Puzzles) != count {
		p.Fatalf("%s holds %d puzzles, want %d", name, len(file.Puzzles), count)
	}
	return file.Puzzles
}

// need finds an outside program. Without it a test is skipped, except in CI.
func need(t testing.TB, program string) string {
	t.Helper()
	for _, name := range []string{program, "/usr/games/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", program)
	}
	t.Skipf("%s is not installed", program)
	return ""
}

// tool runs an outside program in the project's folder, and returns its standard output.
func (p project) tool(program string, args ...string) string {
	p.Helper()
	var complaints strings.Builder
	command := exec.Command(need(p, program), args...)
	command.Dir = p.folder
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		p.Fatalf("%s %v: %v\n%s%s", program, args, err, out, &complaints)
	}
	return string(out)
}
