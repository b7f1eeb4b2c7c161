//go:build unix

package main

import (
	"bufio"
	"errors"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// pausedSpec makes a build wait, with its turn taken, until the test writes to the pipe.
const pausedSpec = "puzzles: [{count: 3}]\nexclude: pipe\noutput: first.json"

// startPaused starts a build of pausedSpec, and returns the function that lets it finish.
func startPaused(p project) (finish func()) {
	p.Helper()
	build := p.shell("exec sudokubook build book.yaml")
	if err := errors.Join(syscall.Mkfifo(p.path("pipe"), 0o666), build.Start()); err != nil {
		p.Fatal(err)
	}
	pipe, err := os.OpenFile(p.path("pipe"), os.O_WRONLY, 0) // This returns once the build has opened its end.
	if err != nil {
		p.Fatal(err)
	}
	return func() {
		_, err := pipe.WriteString("12.43.12.1434.2.\n")
		if err := errors.Join(err, pipe.Close(), build.Wait(), os.Remove(p.path("pipe"))); err != nil {
			p.Error(err)
		}
	}
}

// startWaiting starts a build, which must say that it waits.
func startWaiting(p project, spec string) *exec.Cmd {
	p.Helper()
	build := p.shell("exec sudokubook build " + spec)
	said, err := build.StderrPipe()
	if err != nil || build.Start() != nil {
		p.Fatal("the build did not start:", err)
	}
	if line, _ := bufio.NewReader(said).ReadString('\n'); !strings.HasPrefix(line, "waiting for another build") {
		p.Errorf("the build did not wait: %s", line)
	}
	return build
}

// saveByRenaming writes a file as editors do.
func saveByRenaming(p project, name, text string) {
	p.Helper()
	p.write("saving", text)
	if err := os.Rename(p.path("saving"), p.path(name)); err != nil {
		p.Fatal(err)
	}
}

func checkLockHolds(p project, output string, count int) {
	p.Helper()
	lock := p.read("book.lock.json")
	for _, puzzle := range p.records(output, count) {
		if !strings.Contains(lock, puzzle.Givens) {
			p.Errorf("the lock lacks puzzle %d of %s", puzzle.Number, output)
		}
	}
}

func TestSavingTheSpecDoesNotEndTheTurn(t *testing.T) {
	p := newProject(t, pausedSpec)
	finishFirst := startPaused(p)
	saveByRenaming(p, "book.yaml", "puzzles: [{count: 4, difficulty: easy}]\noutput: second.json")
	second := startWaiting(p, "book.yaml")
	saveByRenaming(p, "book.yaml", "puzzles: [{count: 5, difficulty: easy}]\noutput: second.json")
	finishFirst()
	if err := second.Wait(); err != nil {
		t.Fatal(err)
	}
	checkLockHolds(p, "first.json", 3)
	checkLockHolds(p, "second.json", 5)
	want := []string{"book.lock.json", "book.yaml", "first.json", "second.json"}
	if got := slices.Sorted(maps.Keys(p.contents())); !slices.Equal(got, want) {
		t.Errorf("the builds left %v", got)
	}
}

func TestSpecsThatShareALockTakeTurns(t *testing.T) {
	for _, other := range []string{"book.yml", "linked.yaml"} {
		p := newProject(t, pausedSpec)
		p.write(other, "puzzles: [{count: 4, difficulty: easy}]\noutput: second.json")
		if err := os.Symlink("book.lock.json", p.path("linked.lock.json")); err != nil {
			t.Fatal(err)
		}
		finishFirst := startPaused(p)
		second := startWaiting(p, other)
		finishFirst()
		if err := second.Wait(); err != nil {
			t.Fatal(err)
		}
		checkLockHolds(p, "first.json", 3)
		checkLockHolds(p, "second.json", 4)
	}
}
