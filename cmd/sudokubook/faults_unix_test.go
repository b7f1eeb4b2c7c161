//go:build unix

package main

import (
	"bufio"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

func (p project) command(script string) *exec.Cmd {
	command := exec.Command("sh", "-c", script)
	command.Dir = p.folder
	return command
}

func (p project) contents() map[string]string {
	files := map[string]string{}
	entries, _ := os.ReadDir(p.folder)
	for _, entry := range entries {
		if files[entry.Name()] = "a folder"; !entry.IsDir() {
			files[entry.Name()] = p.read(entry.Name())
		}
	}
	return files
}

func TestAFullDiskChangesNothing(t *testing.T) {
	p := newProject(t, "puzzles: [{count: 3}]").build("book.json", "book.pdf")
	before := p.contents()
	// The limit on a file's size lets the lock and the JSON through, and stops the PDF.
	said, err := p.command("ulimit -f 20; exec sudokubook build book.yaml --fresh -o book.json -o new/folder/b.pdf -o book.pdf").CombinedOutput()
	if err == nil || !strings.Contains(string(said), "cannot be written") || !maps.Equal(before, p.contents()) {
		t.Errorf("%v: %s; the folder changed: %v", err, said, !maps.Equal(before, p.contents()))
	}
}

func TestInterruptChangesNothing(t *testing.T) {
	p := newProject(t, "puzzles: [{count: 3}]").build()
	p.write("book.yaml", "title: Sudoku #1\npuzzles: [{count: 20000, difficulty: extreme}]")
	before, build := p.contents(), p.command("exec sudokubook build book.yaml")
	warnings, _ := build.StderrPipe()
	if err := build.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = bufio.NewReader(warnings).ReadString('\n') // the title's warning comes just before the work
	_ = build.Process.Signal(os.Interrupt)
	if _ = build.Wait(); build.ProcessState.ExitCode() != exitInterrupted || !maps.Equal(before, p.contents()) {
		t.Errorf("exit %d; the folder changed: %v", build.ProcessState.ExitCode(), !maps.Equal(before, p.contents()))
	}
}

// checkWhole holds the outputs to the lock.
func (p project) checkWhole() {
	p.Helper()
	lock := p.read("book.lock.json")
	for _, r := range p.records("book.json") {
		if !strings.Contains(lock, r.Givens) {
			p.Fatalf("the lock lacks puzzle %d", r.Number)
		}
	}
	if code, said := call("build", p.path("book.yaml"), "--locked", "--dry-run"); code != 0 || !strings.HasSuffix(p.read("book.pdf"), "%%EOF\n") {
		p.Fatalf("the lock or the PDF is damaged: %s", said)
	}
}

func TestKilledAtAnyMoment(t *testing.T) {
	t.Parallel()
	p := newProject(t, "puzzles: [{count: 20, difficulty: easy}]\noutput: [book.pdf, book.json]").build()
	for delay := range 40 {
		build := p.command("exec sudokubook build book.yaml --fresh")
		if err := build.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(delay) * 3 * time.Millisecond)
		_ = build.Process.Signal(syscall.SIGKILL)
		_ = build.Wait()
		p.checkWhole()
	}
	if files := p.build().contents(); len(files) != 4 {
		t.Errorf("a later build left %d files", len(files))
	}
}

func TestBuildsAtOnceTakeTurns(t *testing.T) {
	p := newProject(t, "puzzles: [{count: 20, difficulty: easy}]\noutput: [book.pdf, book.json]")
	var builds sync.WaitGroup
	for range 4 {
		builds.Go(func() {
			if said, err := p.command("exec sudokubook build book.yaml --fresh").CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, said)
			}
		})
	}
	builds.Wait()
	if p.checkWhole(); strings.Count(p.read("book.lock.json"), `"givens"`) != 80 {
		t.Error("the lock lost the puzzles of a build")
	}
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	said, err := newProject(t, "").command("sudokubook generate -n 100000000 --seed 1 | head -n 1").CombinedOutput()
	if err != nil || len(said) != 82 {
		t.Errorf("%v: %s", err, said)
	}
}

func TestNoRightToWrite(t *testing.T) {
	p := newProject(t, "puzzles: [{}]")
	// The binary is copied to where another user can run it, since root may write anywhere.
	self, _ := os.Executable()
	binary, err := os.ReadFile(self)
	p.write("held.pdf", "old")
	if err := errors.Join(err, os.WriteFile(p.path("sudokubook"), binary, 0o755), os.Mkdir(p.path("closed"), 0o555),
		os.Chmod(p.path("held.pdf"), 0o444), os.Chmod(p.folder, 0o777), os.Chmod(filepath.Dir(p.folder), 0o755)); err != nil {
		t.Fatal(err)
	}
	for _, output := range []string{"closed/book.pdf", "held.pdf"} {
		build := exec.Command(p.path("sudokubook"), "build", "book.yaml", "-o", output)
		if build.Dir = p.folder; os.Geteuid() == 0 {
			build.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		said, err := build.CombinedOutput()
		if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
			t.Skip("no command can be run as another user here:", err)
		}
		if _, err := os.Stat(p.path("book.lock.json")); err == nil || p.read("held.pdf") != "old" || !strings.Contains(string(said), "permission denied") {
			t.Errorf("%s: %s", output, said)
		}
	}
}
