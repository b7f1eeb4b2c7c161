// Command compare times sudokubook against Simon Tatham's puzzles and qqwing, and prints the tables of docs/speed.md.
// It needs bash, Debian's sgt-puzzles, qqwing, ps2pdf, mutool and time. Run it from the repository's root:
//
//	go run ./cmd/internal/compare [WORDS]
//
// With WORDS, it runs only the jobs whose names contain them.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// command is a shell command that makes or reads so many puzzles. In its text, {n} stands for that number.
type command struct {
	text    string
	puzzles int
}

// job is one row of the table: the same work, as sudokubook and as its peer do it.
type job struct {
	name        string
	ours, peer  command
	targetRatio float64 // of our speed to the peer's
}

func generate(puzzles int, flags string) command {
	return command{"sudokubook generate -n {n} --seed 1 --jobs 1 --format json " + flags, puzzles}
}

// tatham has one of Simon Tatham's programs make puzzles.
func tatham(program string, puzzles int, params string) command {
	return command{"sgt-" + program + " --generate {n} '" + params + "#1'", puzzles}
}

func solo(puzzles int, params string) command { return tatham("solo", puzzles, params) }

// boxless is a job for a kind without boxes, at which we are to be as quick as the peer.
func boxless(level string, size int, variant string, peer command) job {
	flags := fmt.Sprint("--difficulty ", level, " --size ", size, " --variant ", variant)
	return job{fmt.Sprintf("%s %dx%[2]d %s", level, size, variant), generate(peer.puzzles, flags), peer, 1}
}

// The files some.txt and many.txt hold the rated puzzles so many times over.
const (
	ratedPuzzles = 1506
	someCopies   = 5
	manyCopies   = 200
)

var qqwing = command{"qqwing --solve --count-solutions < some.txt", someCopies * ratedPuzzles}

var jobs = []job{
	{"easy", generate(20000, "--difficulty easy"), solo(2000, "3x3db"), 20},
	{"medium", generate(8000, "--difficulty medium"), solo(300, "3x3di"), 80},
	{"hard", generate(2000, "--difficulty hard"), solo(100, "3x3da"), 80},
	{"expert", generate(3000, "--difficulty expert"), solo(300, "3x3de"), 60},
	{"master", generate(2000, "--difficulty master"), solo(80, "3x3du"), 120},
	{"extreme", generate(200, "--difficulty extreme"), solo(80, "3x3du"), 15},
	{"easy x", generate(8000, "--difficulty easy --variant x"), solo(1500, "3x3xdb"), 10},
	{"easy jigsaw", generate(2000, "--difficulty easy --variant jigsaw"), solo(200, "9jdb"), 3},
	{"easy killer", generate(4000, "--difficulty easy --variant killer"), solo(300, "3x3kdb"), 3},
	{"easy 16x16", generate(1500, "--difficulty easy --size 16"), solo(150, "4x4db"), 3},
	boxless("easy", 6, "calcudoku", tatham("keen", 1000, "6de")),
	boxless("hard", 6, "calcudoku", tatham("keen", 600, "6dh")),
	boxless("medium", 9, "calcudoku", tatham("keen", 50, "9dn")),
	boxless("easy", 5, "futoshiki", tatham("unequal", 5000, "5de")),
	boxless("hard", 7, "futoshiki", tatham("unequal", 100, "7dx")),
	boxless("easy", 5, "skyscrapers", tatham("towers", 2000, "5de")),
	boxless("hard", 6, "skyscrapers", tatham("towers", 200, "6dh")),
	{"solve", command{"sudokubook solve < many.txt", manyCopies * ratedPuzzles}, qqwing, 65},
	{"grade", command{"sudokubook grade --format csv < some.txt", someCopies * ratedPuzzles}, qqwing, 0.5},
	{
		"200 hard to PDF",
		command{"sudokubook build hard.yaml --no-lock --jobs 1", 200},
		command{"sgt-solo --generate {n} '3x3da#1' --print 2x3 --with-solutions | ps2pdf - solo.pdf", 200},
		20,
	},
}

const hardSpec = `seed: 1
puzzles: [{count: 200, difficulty: hard}]
`

func main() {
	folder, err := os.MkdirTemp("", "compare")
	if err != nil {
		log.Fatal(err)
	}
	err = compare(folder, strings.Join(os.Args[1:], " "))
	err = errors.Join(err, os.RemoveAll(folder))
	if err != nil {
		log.Fatal(err)
	}
}

// compare works in the folder, and prints a row for each job whose name contains the filter.
func compare(folder, filter string) error {
	if err := prepare(folder); err != nil {
		return err
	}
	fmt.Println("| Job | Ours, a second | Peer, a second | Ratio | Target |")
	fmt.Println("|---|--:|--:|--:|--:|")
	for _, job := range jobs {
		if !strings.Contains(job.name, filter) {
			continue
		}
		ours, peer, err := medians(folder, job.ours.speed, job.peer.speed)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %.0f | %.0f | %.3g | %g |\n", job.name, ours, peer, ours/peer, job.targetRatio)
	}
	if err := timeAlone(folder, filter); err != nil {
		return err
	}
	return timeOutputs(folder, filter)
}

// medians takes two measures by turns, so that a busy spell of the machine slows both.
func medians(folder string, ours, theirs func(folder string) (float64, error)) (our, their float64, err error) {
	const rounds = 3
	var figures [2][rounds]float64
	for round := range rounds {
		for side, measure := range []func(string) (float64, error){ours, theirs} {
			figures[side][round], err = measure(folder)
			if err != nil {
				return 0, 0, err
			}
		}
	}
	slices.Sort(figures[0][:])
	slices.Sort(figures[1][:])
	return figures[0][rounds/2], figures[1][rounds/2], nil
}

// The kinds that have no peer are timed over so many medium puzzles, and are to reach so many a second.
const (
	puzzlesAlone = 60
	targetAlone  = 20
)

// timeAlone prints a row for each 9x9 kind of puzzle JSON 2 that has boxes, if its name contains the filter.
func timeAlone(folder, filter string) error {
	fmt.Println("\n| Job | Ours, a second | Target |")
	fmt.Println("|---|--:|--:|")
	for _, offer := range generator.Offers() {
		kind := offer.Kind
		name := "medium " + kind.Variant.String()
		isAlone := kind.Size == 9 && kind.HasBoxes() && puzzlefile.VersionFor(kind.Variant) > puzzlefile.Version
		if !isAlone || !strings.Contains(name, filter) {
			continue
		}
		ours, err := generate(puzzlesAlone, "--difficulty medium --variant "+kind.Variant.String()).speed(folder)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %.0f | %d |\n", name, ours, targetAlone)
	}
	return nil
}

// prepare builds sudokubook into the folder, and writes the files that the jobs read.
func prepare(folder string) error {
	out, err := exec.Command("go", "build", "-o", folder, "./cmd/sudokubook").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	rated, err := os.ReadFile("solver/testdata/se-rated.txt")
	if err != nil {
		return err
	}
	var grids []byte // without the rating that follows each
	for line := range bytes.Lines(rated) {
		grids = append(grids, line[:81]...)
		grids = append(grids, '\n')
	}
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "some.txt"), bytes.Repeat(grids, someCopies), 0o666),
		os.WriteFile(filepath.Join(folder, "many.txt"), bytes.Repeat(grids, manyCopies), 0o666),
		os.WriteFile(filepath.Join(folder, "hard.yaml"), []byte(hardSpec), 0o666),
	)
}

// speed runs the command in the folder, and gives its puzzles for each second of CPU time.
func (c command) speed(folder string) (float64, error) {
	text := strings.ReplaceAll(c.text, "{n}", strconv.Itoa(c.puzzles))
	shell := exec.Command("bash", "-o", "pipefail", "-c", text)
	shell.Dir = folder
	// Debian keeps Tatham's puzzles among its games.
	shell.Env = append(shell.Environ(), "PATH="+folder+":"+os.Getenv("PATH")+":/usr/games")
	shell.Stderr = os.Stderr
	if err := shell.Run(); err != nil {
		return 0, fmt.Errorf("%s: %w", text, err)
	}
	cpu := shell.ProcessState.UserTime() + shell.ProcessState.SystemTime()
	return float64(c.puzzles) / cpu.Seconds(), nil
}
