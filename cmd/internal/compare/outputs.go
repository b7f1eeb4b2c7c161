package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// This file times whole builds: their pictures, their many files, and how they grow.

// bookWork is a shell command that runs in an empty folder, beside a spec named book.yaml.
type bookWork struct {
	spec    string
	setUp   string // a command that runs first, and is not timed
	command string
}

// outputJob is one row of the table: some work, which is to take at most so many times the CPU time of its yardstick.
type outputJob struct {
	name            string
	work, yardstick bookWork
	mostTimes       float64
}

const (
	buildBook = "sudokubook build book.yaml --quiet --seed 1 --jobs 1"

	colourBook = "template: book\ntitle: Winter Sudoku\npuzzles: [{count: 100, difficulty: easy}]\n"
	blackBook  = colourBook + "printer: kdp\n"
	hintedBook = "template: book\ntitle: Winter Sudoku\npuzzles: [{count: 10000, difficulty: easy}]\n"
	paperYear  = "template: newspaper\ntitle: Daily Sudoku\npuzzles: [{difficulty: easy}]\n" +
		"editions: {from: 2099-01-01, to: 2099-12-31}\n"
)

func building(spec, output string) bookWork {
	return bookWork{spec: spec, command: buildBook + " --output '" + output + "'"}
}

func easyPuzzles(count int) bookWork {
	return building(fmt.Sprintf("puzzles: [{count: %d, difficulty: easy}]\n", count), "book.pdf")
}

// mutool draws our PDF of a spec. Its warnings are left out, since Debian's build has one for every run.
func mutool(spec, colours string) bookWork {
	return bookWork{
		spec:    spec,
		setUp:   building(spec, "book.pdf").command,
		command: "mutool draw -q -r 300 -c " + colours + " -o %d.png book.pdf 2> warnings.txt",
	}
}

var outputJobs = []outputJob{
	{"output: a book in colour as PNG", building(colourBook, "{page}.png"), mutool(colourBook, "rgb"), 1},
	{"output: a book in black as PNG", building(blackBook, "{page}.png"), mutool(blackBook, "gray"), 1},
	{"output: a year as 365 PDFs", building(paperYear, "{date}.pdf"), building(paperYear, "year.pdf"), 3},
	{"output: 10,000 easy puzzles", easyPuzzles(10_000), easyPuzzles(1_000), 12},
}

// memoryJobs are the rows of the table of peak memory.
var memoryJobs = []struct {
	name   string
	work   bookWork
	target string
}{
	{"memory: 10,000 easy puzzles with hints", building(hintedBook, "book.pdf"), "300"},
	{"memory: 30,000 easy puzzles", easyPuzzles(30_000), ""},
}

// timeOutputs prints a row for each job whose name contains the filter.
func timeOutputs(folder, filter string) error {
	fmt.Println("\n| Job | CPU seconds | Those of its yardstick | Times | At most |")
	fmt.Println("|---|--:|--:|--:|--:|")
	for _, job := range outputJobs {
		if !strings.Contains(job.name, filter) {
			continue
		}
		work, yardstick, err := medians(folder, job.work.seconds, job.yardstick.seconds)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %.2f | %.2f | %.2f | %g |\n", job.name, work, yardstick, work/yardstick, job.mostTimes)
	}
	fmt.Println("\n| Job | Peak MB | At most |")
	fmt.Println("|---|--:|--:|")
	for _, job := range memoryJobs {
		if !strings.Contains(job.name, filter) {
			continue
		}
		megabytes, err := job.work.peakMegabytes(folder)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %.0f | %s |\n", job.name, megabytes, job.target)
	}
	return nil
}

// bookFolder is made anew for each run, so that no build finds the lock or the files of another.
const bookFolder = "book"

// seconds gives the CPU time of the work.
func (w bookWork) seconds(folder string) (float64, error) {
	own := filepath.Join(folder, bookFolder)
	err := errors.Join(
		os.RemoveAll(own),
		os.Mkdir(own, 0o777),
		os.WriteFile(filepath.Join(own, "book.yaml"), []byte(w.spec), 0o666),
	)
	if err != nil {
		return 0, err
	}
	const enter = "cd " + bookFolder + "\n"
	if _, err := (command{enter + w.setUp, 1}).speed(folder); err != nil {
		return 0, err
	}
	runsInASecond, err := command{enter + w.command, 1}.speed(folder)
	return 1 / runsInASecond, err
}

func (w bookWork) peakMegabytes(folder string) (float64, error) {
	w.command = "/usr/bin/time --format %M --output peak.txt " + w.command
	if _, err := w.seconds(folder); err != nil {
		return 0, err
	}
	report, err := os.ReadFile(filepath.Join(folder, bookFolder, "peak.txt"))
	if err != nil {
		return 0, err
	}
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(report)), 64)
	return kibibytes * 1024 / 1e6, err
}
