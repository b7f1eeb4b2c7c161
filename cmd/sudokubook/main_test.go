package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// The test binary stands in for the command, on the PATH.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"sudokubook": main}) }

func TestScripts(t *testing.T) {
	frozen, _ := filepath.Abs("testdata/v1")
	testscript.Run(t, testscript.Params{
		Dir:   "testdata/scripts",
		Setup: func(env *testscript.Env) error { env.Setenv("V1", frozen); return nil },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE ARGS... runs sudokubook.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				code := 0
				if exit, failed := errors.AsType[*exec.ExitError](ts.Exec("sudokubook", args[1:]...)); failed {
					code = exit.ExitCode()
				}
				if strconv.Itoa(code) != args[0] {
					ts.Fatalf("the exit code is %d", code)
				}
			},
			// edit FILE OLD NEW replaces text.
			"edit": func(ts *testscript.TestScript, _ bool, args []string) {
				text := ts.ReadFile(args[0])
				if !strings.Contains(text, args[1]) {
					ts.Fatalf("%s lacks %s", args[0], args[1])
				}
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, args[1], args[2], 1)), 0o666))
			},
			// share N A B counts the lines of B that are in A; inplace N A B, those that are on the same line.
			"share":   compareLines(func(a []string, _ int, line string) bool { return slices.Contains(a, line) }),
			"inplace": compareLines(func(a []string, i int, line string) bool { return i < len(a) && a[i] == line }),
		},
	})
}

func compareLines(same func(a []string, i int, line string) bool) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, _ bool, args []string) {
		count := 0
		for i, line := range strings.Fields(ts.ReadFile(args[2])) {
			if same(strings.Fields(ts.ReadFile(args[1])), i, line) {
				count++
			}
		}
		if strconv.Itoa(count) != args[0] {
			ts.Fatalf("the files have %d in common", count)
		}
	}
}

// project is a folder with a spec called book.yaml.
type project struct {
	testing.TB
	folder string
}

func newProject(t testing.TB, spec string) project {
	p := project{t, t.TempDir()}
	p.write("book.yaml", spec)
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
	data, err := os.ReadFile(p.path(name))
	if err != nil {
		p.Fatal(err)
	}
	return string(data)
}

func call(args ...string) (code int, output string) {
	var said strings.Builder
	return run(args, &streams{context.Background(), strings.NewReader(""), &said, &said}), said.String()
}

// try builds the spec into the named outputs, or else into its own.
func (p project) try(outputs ...string) (code int, output string) {
	args := []string{"build", p.path("book.yaml"), "--seed", "1"}
	for _, name := range outputs {
		args = append(args, "-o", p.path(name))
	}
	return call(args...)
}

func (p project) build(outputs ...string) project {
	p.Helper()
	if code, said := p.try(outputs...); code != 0 {
		p.Fatalf("exit %d: %s", code, said)
	}
	return p
}

func (p project) refuses(want string) {
	p.Helper()
	if code, said := p.try(); code != exitBadInput || !strings.Contains(said, want) {
		p.Errorf("exit %d: %s\nwant a refusal with: %s", code, said, want)
	}
}

func (p project) records(name string) []puzzlefile.Record {
	p.Helper()
	var file struct{ Puzzles []puzzlefile.Record }
	if err := json.Unmarshal([]byte(p.read(name)), &file); err != nil {
		p.Fatal(err)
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

// tool runs an outside program in the project's folder.
func (p project) tool(program string, args ...string) string {
	p.Helper()
	var complaints strings.Builder
	command := exec.Command(need(p, program), args...)
	command.Dir, command.Stderr = p.folder, &complaints
	out, err := command.Output()
	if err != nil {
		p.Fatalf("%s %v: %v\n%s%s", program, args, err, out, &complaints)
	}
	return string(out)
}
