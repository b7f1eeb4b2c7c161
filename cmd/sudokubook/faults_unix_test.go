//go:build unix

package main

import (
	"bufio"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// shell prepares a shell command in the project's folder.
func (p project) shell(script string) *exec.Cmd {
	command := exec.Command("sh", "-c", script)
	command.Dir = p.folder
	return command
}

// contents gives what each entry of the project's folder holds, by its name.
func (p project) contents() map[string]string {
	p.Helper()
	entries, err := os.ReadDir(p.folder)
	if err != nil {
		p.Fatal(err)
	}
	files := map[string]string{}
	for _, entry := range entries {
		if entry.IsDir() {
			files[entry.Name()] = "a folder"
		} else {
			files[entry.Name()] = p.read(entry.Name())
		}
	}
	return files
}

func (p project) checkUnchanged(before map[string]string) {
	p.Helper()
	if after := p.contents(); !maps.Equal(before, after) {
		p.Errorf("the folder changed, and holds %v", slices.Sorted(maps.Keys(after)))
	}
}

func TestAFullDiskChangesNothing(t *testing.T) {
	p := newProject(t, "puzzles: [{count: 3}]")
	p.build("book.json", "book.pdf")
	before := p.contents()
	// The limit on a file's size lets the lock and the JSON through, and stops the PDF.
	build := p.shell(`
ulimit -f 20
exec sudokubook build book.yaml --fresh -o book.json -o new/folder/b.pdf -o book.pdf
`)
	said, err := build.CombinedOutput()
	if build.ProcessState.ExitCode() != exitFailed || !strings.Contains(string(said), ".pdf cannot be written") {
		t.Errorf("%v: %s", err, said)
	}
	p.checkUnchanged(before)
}

func TestInterruptChangesNothing(t *testing.T) {
	p := newProject(t, "puzzles: [{count: 3}]")
	p.build()
	// The # earns a warning, which comes just before the work starts.
	p.write("book.yaml", `
title: Sudoku #1
puzzles: [{count: 20000, difficulty: extreme}]
`)
	before := p.contents()
	build := p.shell("exec sudokubook build book.yaml")
	warnings, err := build.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := build.Start(); err != nil {
		t.Fatal(err)
	}
	if _, err := bufio.NewReader(warnings).ReadString('\n'); err != nil {
		t.Errorf("there was no warning: %v", err)
	}
	if err := build.Process.Signal(os.Interrupt); err != nil {
		t.Error(err)
	}
	err = build.Wait()
	if build.ProcessState.ExitCode() != exitInterrupted {
		t.Errorf("the build ended with %v", err)
	}
	p.checkUnchanged(before)
}

// twentyPuzzles is the spec that checkWhole expects.
const twentyPuzzles = `
puzzles: [{count: 20, difficulty: easy}]
output: [book.pdf, book.json]
`

// checkWhole checks that no file is cut short, and that the lock has every puzzle of the JSON output.
func checkWhole(p project) {
	p.Helper()
	lock := p.read("book.lock.json")
	for _, puzzle := range p.records("book.json", 20) {
		if !strings.Contains(lock, puzzle.Givens) {
			p.Fatalf("the lock lacks puzzle %d", puzzle.Number)
		}
	}
	if code, said := call("build", p.path("book.yaml"), "--locked", "--dry-run"); code != exitDone {
		p.Fatalf("the lock is damaged: %s", said)
	}
	if !strings.HasSuffix(p.read("book.pdf"), "%%EOF\n") {
		p.Fatal("the PDF is cut short")
	}
}

func TestKilledAtAnyMoment(t *testing.T) {
	t.Parallel()
	const freshBuild = "exec sudokubook build book.yaml --fresh"
	p := newProject(t, twentyPuzzles)

	// The kills are spread over the time that a build takes here, so that some meet its writing on any machine.
	start := time.Now()
	if said, err := p.shell(freshBuild).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	step := time.Since(start) / 30
	for i := range 40 {
		build := p.shell(freshBuild)
		if err := build.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(i) * step)
		// The build may have finished already, so neither of these errors says anything.
		_ = build.Process.Kill()
		_ = build.Wait()
		if build.ProcessState.ExitCode() > 0 {
			t.Fatalf("build %d failed before it was killed", i+1)
		}
		checkWhole(p)
	}

	p.build()
	want := []string{"book.json", "book.lock.json", "book.pdf", "book.yaml"}
	if got := slices.Sorted(maps.Keys(p.contents())); !slices.Equal(got, want) {
		t.Errorf("a later build left %v", got)
	}
}

func TestBuildsAtOnceTakeTurns(t *testing.T) {
	p := newProject(t, twentyPuzzles)
	var builds sync.WaitGroup
	for range 4 {
		builds.Go(func() {
			if said, err := p.shell("exec sudokubook build book.yaml --fresh").CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, said)
			}
		})
	}
	builds.Wait()
	checkWhole(p)
	if count := strings.Count(p.read("book.lock.json"), `"givens"`); count != 4*20 {
		t.Errorf("the lock has %d puzzles, and not those of every build", count)
	}
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	said, err := newProject(t, "").shell("sudokubook generate -n 100000000 --seed 1 | head -n 1").CombinedOutput()
	onePuzzle := regexp.MustCompile(`^[1-9.]{81}\n$`)
	if err != nil || !onePuzzle.Match(said) {
		t.Errorf("%v: %s", err, said)
	}
}

func TestNoRightToWrite(t *testing.T) {
	p := newProject(t, "puzzles: [{}]")
	p.write("held.pdf", "old")
	// Root may write anywhere, so the binary is copied to where another user can run it.
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	err = errors.Join(
		os.WriteFile(p.path("sudokubook"), []byte(readFile(t, self)), 0o755),
		os.Mkdir(p.path("closed"), 0o555),
		os.Chmod(p.path("held.pdf"), 0o444),
		os.Chmod(p.folder, 0o777),
		os.Chmod(filepath.Dir(p.folder), 0o755),
	)
	if err != nil {
		t.Fatal(err)
	}
	before := p.contents()

	const nobody = 65534
	isRoot := os.Geteuid() == 0
	for _, output := range []string{"closed/book.pdf", "held.pdf"} {
		build := exec.Command(p.path("sudokubook"), "build", "book.yaml", "-o", output)
		build.Dir = p.folder
		if isRoot {
			build.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		}
		said, err := build.CombinedOutput()
		started := build.ProcessState != nil
		if !started && isRoot {
			t.Skip("no command can be run as another user here:", err)
		}
		if build.ProcessState.ExitCode() != exitFailed || !strings.Contains(string(said), "permission denied") {
			t.Errorf("%s: %v: %s", output, err, said)
		}
		p.checkUnchanged(before)
	}
}
