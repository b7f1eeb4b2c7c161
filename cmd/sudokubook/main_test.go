package main

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the test binary on the PATH as sudokubook, for the tests that run the command as a process.
// Its clock stands still, on the day in $TODAY if that is set.
func TestMain(m *testing.M) {
	now = func() time.Time {
		today, _ := time.Parse(time.DateOnly, cmp.Or(os.Getenv("TODAY"), "2026-12-01"))
		return today
	}
	testscript.Main(m, map[string]func(){"sudokubook": main})
}

// TestScripts runs the sessions in testdata/scripts. In them, $V1 and $V2 are the folders of the frozen samples.
func TestScripts(t *testing.T) {
	frozen, err := filepath.Abs("testdata/v1")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("V1", frozen)
			env.Setenv("V2", filepath.Join(frozen, "..", "v2"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":    neverNegated(scriptExits),
			"edit":     neverNegated(scriptEdit),
			"disguise": neverNegated(scriptDisguise),
			"share":    neverNegated(scriptShare),
			"inplace":  neverNegated(scriptInPlace),
		},
	})
}

// neverNegated refuses a ! before a script's command, which would otherwise be ignored.
func neverNegated(command func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated {
			ts.Fatalf("this command takes no !")
		}
		command(ts, args)
	}
}

// scriptExits is "exits CODE ARGS...", which runs sudokubook and checks its exit code.
func scriptExits(ts *testscript.TestScript, args []string) {
	code := 0
	err := ts.Exec("sudokubook", args[1:]...)
	if exit, ran := errors.AsType[*exec.ExitError](err); ran {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	// A Go program that panics exits with 2, which is also the code for bad input.
	if strings.Contains(ts.ReadFile("stderr"), "\ngoroutine ") {
		ts.Fatalf("sudokubook panicked")
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d", code)
	}
}

// scriptEdit is "edit FILE OLD NEW", which replaces the first OLD in the file.
func scriptEdit(ts *testscript.TestScript, args []string) {
	file := args[0]
	before := args[1]
	after := args[2]
	text := ts.ReadFile(file)
	if !strings.Contains(text, before) {
		ts.Fatalf("%s lacks %s", file, before)
	}
	text = strings.Replace(text, before, after, 1)
	ts.Check(os.WriteFile(ts.MkAbs(file), []byte(text), 0o666))
}

// scriptDisguise is "disguise FROM TO", which writes the first puzzle of a file turned half round and relabelled.
func scriptDisguise(ts *testscript.TestScript, args []string) {
	cells := []byte(puzzleLines(ts, args[0])[0])
	slices.Reverse(cells)
	relabel := strings.NewReplacer("1", "2", "2", "3", "3", "1")
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(relabel.Replace(string(cells))), 0o666))
}

// scriptShare is "share N A B", which checks that just N puzzles of the file B are also in A.
func scriptShare(ts *testscript.TestScript, args []string) {
	first := puzzleLines(ts, args[1])
	count := 0
	for _, puzzle := range puzzleLines(ts, args[2]) {
		if slices.Contains(first, puzzle) {
			count++
		}
	}
	if strconv.Itoa(count) != args[0] {
		ts.Fatalf("the files share %d puzzles", count)
	}
}

// scriptInPlace is "inplace N A B", which checks that just N puzzles are on the same line of both files.
func scriptInPlace(ts *testscript.TestScript, args []string) {
	first := puzzleLines(ts, args[1])
	count := 0
	for i, puzzle := range puzzleLines(ts, args[2]) {
		if i < len(first) && first[i] == puzzle {
			count++
		}
	}
	if strconv.Itoa(count) != args[0] {
		ts.Fatalf("the files have %d puzzles on the same line", count)
	}
}

// puzzleLines reads a file of puzzles. An empty one is a failure, since it shares nothing with any other.
func puzzleLines(ts *testscript.TestScript, file string) []string {
	puzzles := strings.Fields(ts.ReadFile(file))
	if len(puzzles) == 0 {
		ts.Fatalf("%s holds no puzzles", file)
	}
	return puzzles
}
