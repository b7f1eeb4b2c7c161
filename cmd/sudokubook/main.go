// Command sudokubook makes books of graded sudoku puzzles from a YAML spec.
//
//	sudokubook init booklet
//	sudokubook build booklet.yaml
//
// docs/commands.md has every command, flag and exit code.
//
// Each command is a struct of its flags with a Run method, in a file of its own. The disk, the clock, the
// environment and the terminal are met here, and handed to the packages below.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

const description = `Makes books of graded sudoku puzzles, each with exactly one solution.

Examples:

    sudokubook serve                  make a book in your browser
    sudokubook init                   write booklet.yaml, a spec to start from
    sudokubook build booklet.yaml     make booklet.pdf from it
    sudokubook generate -n 5 --difficulty hard
    sudokubook grade mine.txt`

type commands struct {
	Serve    serveCommand     `cmd:"" help:"Make books in your browser."`
	Build    buildCommand     `cmd:"" help:"Make the puzzles and pages of a spec."`
	Init     initCommand      `cmd:"" help:"Write a short spec to start from."`
	Generate generateCommand  `cmd:"" help:"Print new puzzles."`
	Solve    solveCommand     `cmd:"" help:"Print each puzzle's solution, or none or multiple."`
	Grade    gradeCommand     `cmd:"" help:"Say how hard each puzzle is."`
	List     listCommand      `cmd:"" help:"Show what can be asked for."`
	Schema   schemaCommand    `cmd:"" help:"Print the spec's JSON Schema, for editors."`
	Version  kong.VersionFlag `help:"Print the version."`
}

// The exit codes.
const (
	exitDone        = 0
	exitFailed      = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// exitCode is an error that has been reported already.
type exitCode int

func (exitCode) Error() string { return "" }

// streams are a command's surroundings.
type streams struct {
	ctx      context.Context
	in       io.Reader
	out, err io.Writer
}

// say writes a line to standard error, whose own failure cannot be reported anywhere.
func (s *streams) say(line any) { _, _ = fmt.Fprintln(s.err, line) }

func badCall(format string, values ...any) error {
	return report.Diagnostics{report.New(report.Error, "", report.Place{}, format, values...)}
}

func main() {
	limitMemory()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	args := os.Args[1:]
	if len(args) == 0 && thisLaunch().isDoubleClick() {
		args = thisLaunch().argsOfDoubleClick()
	}
	code := run(args, &streams{ctx, os.Stdin, os.Stdout, os.Stderr})
	stop()
	runtime.KeepAlive(spareHeap)
	os.Exit(code)
}

func run(args []string, s *streams) int {
	call, err := parse(args, s)
	switch {
	case err != nil:
	case strings.HasPrefix(call.Command(), "build"), strings.HasPrefix(call.Command(), "serve"):
		err = call.Run(s) // A build that is interrupted has files to clear away.
	default:
		err = untilInterrupted(s.ctx, func() error { return call.Run(s) })
	}
	return conclude(err, s)
}

func parse(args []string, s *streams) (call *kong.Context, err error) {
	switch {
	case len(args) == 0:
		args = []string{"--help"}
	case args[0] == "help":
		args = append(args[1:], "--help")
	case slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(args[0]))):
		args = append([]string{"build"}, args...)
	}
	answered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("sudokubook"),
		kong.Description(description),
		kong.Vars{
			"version":     version(),
			"outputHelp":  outputHelp,
			"editionHelp": editionHelp,
			"formatHelp":  formatHelp,
			"topicHelp":   topicHelp,
		},
		kong.Writers(s.out, s.err),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	call, err = parser.Parse(args)
	if answered {
		return nil, exitCode(exitDone)
	}
	if err != nil {
		return nil, badCall("%v (see sudokubook --help)", err)
	}
	return call, nil
}

// conclude prints a command's error, and gives its exit code.
func conclude(err error, s *streams) int {
	if code, reported := errors.AsType[exitCode](err); reported {
		return int(code)
	}
	if diagnostics, found := errors.AsType[report.Diagnostics](err); found {
		s.say(diagnostics)
		if diagnostics.Only(report.Error) != nil {
			return exitBadInput
		}
		return exitFailed
	}
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return exitDone
	case errors.Is(err, context.Canceled):
		s.say("sudokubook: interrupted")
		return exitInterrupted
	default:
		s.say("sudokubook: " + err.Error())
		return exitFailed
	}
}

func version() string {
	if info, known := debug.ReadBuildInfo(); known {
		return fmt.Sprintf("sudokubook %s (%s)", info.Main.Version, info.GoVersion)
	}
	return "sudokubook (unknown version)"
}
