// Command compare times sudokubook against Simon Tatham's Solo and qqwing, and
// prints the table of docs/speed.md. Run it from the repository's root.
package main

import (
	"bytes"
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// race is one job as each side does it, in shell commands. {n} is the number of puzzles.
type race struct {
	name       string
	ours       string
	ourCount   int
	peer       string
	peerCount  int
	leastRatio float64
}

func making(name, flags string, ourCount int, params string, peerCount int, leastRatio float64) race {
	return race{
		name, "sudokubook generate -n {n} --seed 1 --jobs 1 --format json " + flags, ourCount,
		"sgt-solo --generate {n} '" + params + "#1'", peerCount, leastRatio,
	}
}

const corpusSize = 1506

var races = []race{
	making("easy", "--difficulty easy", 20000, "3x3db", 2000, 5),
	making("medium", "--difficulty medium", 8000, "3x3di", 300, 20),
	making("hard", "--difficulty hard", 2000, "3x3da", 100, 20),
	making("expert", "--difficulty expert", 3000, "3x3de", 300, 20),
	making("master", "--difficulty master", 2000, "3x3du", 80, 20),
	making("extreme", "--difficulty extreme", 200, "3x3du", 80, 3),
	making("easy x", "--difficulty easy --variant x", 8000, "3x3xdb", 1500, 3),
	making("easy jigsaw", "--difficulty easy --variant jigsaw", 2000, "9jdb", 200, 3),
	making("easy killer", "--difficulty easy --variant killer", 4000, "3x3kdb", 300, 3),
	making("easy 16x16", "--difficulty easy --size 16", 1500, "4x4db", 150, 3),
	{"solve", "sudokubook solve < many.txt", 200 * corpusSize, "qqwing --solve --count-solutions < some.txt", 5 * corpusSize, 40},
	{"grade", "sudokubook grade --format csv < some.txt", 5 * corpusSize, "qqwing --solve --count-solutions < some.txt", 5 * corpusSize, 0.1},
	{
		"200 hard to PDF", "sudokubook build hard.yaml --no-lock --jobs 1", 200,
		"sgt-solo --generate {n} '3x3da#1' --print 2x3 --with-solutions | ps2pdf - solo.pdf", 200, 20,
	},
}

func main() {
	folder, err := os.MkdirTemp("", "compare")
	if err == nil {
		err = compare(folder, os.Args[1:])
		err = cmp.Or(err, os.RemoveAll(folder))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func prepare(folder string) error {
	if out, err := exec.Command("go", "build", "-o", folder, "./cmd/sudokubook").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	rated, err := os.ReadFile("solver/testdata/se-rated.txt")
	var corpus []byte
	for line := range bytes.Lines(rated) {
		corpus = append(append(corpus, line[:81]...), '\n')
	}
	for name, data := range map[string][]byte{
		"some.txt": bytes.Repeat(corpus, 5), "many.txt": bytes.Repeat(corpus, 200),
		"hard.yaml": []byte("seed: 1\npuzzles: [{count: 200, difficulty: hard}]\n"),
	} {
		err = cmp.Or(err, os.WriteFile(filepath.Join(folder, name), data, 0o666))
	}
	return cmp.Or(err, os.Setenv("PATH", folder+":"+os.Getenv("PATH")+":/usr/games"))
}

// rate runs a command, and gives its puzzles for each second of CPU time.
func rate(folder, command string, count int) (float64, error) {
	shell := exec.Command("bash", "-o", "pipefail", "-c", strings.ReplaceAll(command, "{n}", fmt.Sprint(count)))
	shell.Dir, shell.Stderr = folder, os.Stderr
	if err := shell.Run(); err != nil {
		return 0, fmt.Errorf("%s: %w", command, err)
	}
	return float64(count) * float64(time.Second) / float64(shell.ProcessState.UserTime()+shell.ProcessState.SystemTime()), nil
}

// compare runs the races whose names contain the filter, if there is one.
func compare(folder string, filter []string) error {
	if err := prepare(folder); err != nil {
		return err
	}
	fmt.Println("| Job | Ours, a second | Peer, a second | Ratio | Target |\n|---|--:|--:|--:|--:|")
	for _, r := range races {
		if !strings.Contains(r.name, strings.Join(filter, " ")) {
			continue
		}
		ours, err := rate(folder, r.ours, r.ourCount)
		peer, peerErr := rate(folder, r.peer, r.peerCount)
		if err = cmp.Or(err, peerErr); err != nil {
			return err
		}
		fmt.Printf("| %s | %.0f | %.0f | %.3g | %g |\n", r.name, ours, peer, ours/peer, r.leastRatio)
	}
	return nil
}
