package build

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// desk is an editor's folder, and the settings that the editor changes. Days count from 4 January 2027.
type desk struct {
	*testing.T
	*rand.Rand
	files           files
	from, to, today int
	skipped         int
	level           string
	seeds           uint64
	named           map[string]bool // files that a build has warned of since they were last written
}

func day(n int) time.Time { return time.Date(2027, time.January, 4+n, 0, 0, 0, 0, time.UTC) }

// feedFile is read from a file alone, with no help from the lock.
type feedFile struct {
	Puzzles, Solutions []struct {
		Edition, Givens, Solution string
		Issue                     int
	}
}

func (d *desk) feed(path string) (content feedFile) {
	if err := json.Unmarshal([]byte(d.files[path]), &content); err != nil {
		d.Fatalf("%s: %v", path, err)
	}
	return content
}

// build returns false if it is refused, which must leave the files as they were.
func (d *desk) build(options Options) bool {
	d.files[specPath] = fmt.Sprintf(`template: newspaper
editions: {from: %s, to: %s, skip: [sun, %s], first_number: 100}
puzzles: [{difficulty: %s}, {difficulty: beginner, days: [tue, sat], solution_after: 3}]
output: [{file: "p/{date}.json", only: [puzzles]}]`,
		dayOf(day(d.from)), dayOf(day(d.to)), dayOf(day(d.skipped)), d.level)
	options.Now = day(d.today)
	options.DrawSeed = func() uint64 {
		d.seeds++
		return d.seeds
	}
	memory := store.NewMemory(d.files)
	source, err := Load(memory, nil, specPath)
	if err != nil {
		d.Fatal(err)
	}
	plan, remarks, err := source.Plan(d.Context(), options, Workers{})
	if err != nil {
		return false
	}
	filled, err := plan.Fill(d.Context(), Workers{})
	if err != nil {
		d.Fatal(err)
	}
	turn, _ := TakeTurn(d.Context(), memory, specPath, func() {})
	defer turn.Release()
	if err := turn.Write(filled.Render(d.Context(), Workers{})); err != nil {
		d.Fatal(err)
	}
	d.files = memory.Contents()
	for _, path := range plan.Paths() {
		delete(d.named, path)
	}
	said := append(remarks, filled.Remarks()...).Error()
	for path := range d.files {
		d.named[path] = d.named[path] || strings.Contains(said, path)
	}
	return true
}

// solves compares digit by digit, so it does not rest on the givens that stand beside the solution.
func solves(solution, givens string) bool {
	for i := range givens {
		if givens[i] != '.' && givens[i] != solution[i] {
			return false
		}
	}
	return true
}

// checkSolutions counts the solutions that solve a puzzle in their date's file. For any other, a file must be named.
func (d *desk) checkSolutions() (right int) {
	for path := range d.files {
		if !strings.HasPrefix(path, "p/") {
			continue
		}
		for _, printed := range d.feed(path).Solutions {
			source := "p/" + printed.Edition + ".json"
			if d.files[source] == "" {
				continue // Only a trial has had that date.
			}
			isRight := false
			for _, puzzle := range d.feed(source).Puzzles {
				isRight = isRight || solves(printed.Solution, puzzle.Givens)
			}
			if isRight {
				right++
			} else if !d.named[path] && !d.named[source] {
				d.Fatalf("%s has a solution that does not solve %s, and neither has been named", path, source)
			}
		}
	}
	return right
}

// deskMoves are what an editor does. Each changes the spec, or sets the options of the next build.
var deskMoves = map[string]func(d *desk, o *Options){
	"build":   func(*desk, *Options) {},
	"fresh":   func(_ *desk, o *Options) { o.Fresh = true },
	"undo":    func(d *desk, o *Options) { *o = Options{Undo: true, Reopen: d.IntN(2) == 0} },
	"proof":   func(_ *desk, o *Options) { *o = Options{Fresh: true, Proof: "trial"} },
	"trial":   func(_ *desk, o *Options) { *o = Options{Fresh: true, Outputs: []string{"trial.csv"}} },
	"no lock": func(_ *desk, o *Options) { o.NoLock = true },
	"edition": func(d *desk, o *Options) { o.Edition = day(d.to - d.IntN(8)) },
	"skip":    func(d *desk, _ *Options) { d.skipped = d.to - d.IntN(6) },
	"wait":    func(d *desk, _ *Options) { d.today += d.IntN(4) },
	"replace": func(d *desk, o *Options) {
		o.Reopen = d.IntN(2) == 0
		o.ReplaceDates = []time.Time{day(d.from + d.IntN(d.to-d.from+1))}
	},
	"level": func(d *desk, _ *Options) {
		d.level = map[string]string{"easy": "beginner", "beginner": "easy"}[d.level]
	},
	"next dates": func(d *desk, _ *Options) {
		d.from = d.to + 1
		d.to = d.from + 2 + d.IntN(4)
	},
	"correct one date": func(d *desk, o *Options) {
		d.from = max(d.to-d.IntN(6), 0)
		d.to = d.from
		*o = Options{Fresh: true, Reopen: true}
	},
}

func TestEverySolutionIsRightOrItsFileIsNamed(t *testing.T) {
	t.Parallel()
	names := slices.Sorted(maps.Keys(deskMoves))
	right := 0
	for seed := range uint64(40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			d := &desk{T: t, files: files{}, to: 5, today: -3, skipped: -9, level: "easy", named: map[string]bool{}}
			d.Rand = rand.New(rand.NewPCG(seed, 0))
			if !d.build(Options{}) {
				t.Fatal("the first build was refused")
			}
			for range 25 {
				name := names[d.IntN(len(names))]
				var options Options
				deskMoves[name](d, &options)
				before := maps.Clone(d.files)
				t.Log(name, "from", dayOf(day(d.from)), "to", dayOf(day(d.to)), "was built:", d.build(options))
				right += d.checkSolutions()
				for path, old := range before {
					isReal := !strings.HasPrefix(path, "trial/") && path != specPath
					if name == "proof" && isReal && d.files[path] != old {
						t.Fatalf("a proof has changed %s", path)
					}
				}
			}
		})
	}
	if right < 5000 {
		t.Errorf("only %d solutions were checked", right)
	}
}

func TestALockWithoutRecordsKeepsWhatItLastBuilt(t *testing.T) {
	d := &desk{T: t, files: files{}, to: 2, today: -3, skipped: -9, level: "easy", named: map[string]bool{}}
	d.build(Options{})
	withoutRecords, _, _ := strings.Cut(d.files[lockPath], ",\n\"issues\"")
	d.files[lockPath] = withoutRecords + "}"
	d.build(Options{Fresh: true, Outputs: []string{"trial.csv"}})
	d.from, d.to = 3, 3
	d.build(Options{})
	if right := d.checkSolutions(); right != 3 {
		t.Errorf("%d solutions are right, want 3", right)
	}
}

func TestNumbersGoOnWhenTheDatesMove(t *testing.T) {
	d := &desk{T: t, files: files{}, today: -3, level: "easy", named: map[string]bool{}}
	// The last day of the first week is skipped, and the later specs have forgotten that.
	// One week is left out at first.
	for _, dates := range [][3]int{{0, 5, 5}, {14, 19, -9}, {7, 12, -9}} {
		d.from, d.to, d.skipped = dates[0], dates[1], dates[2]
		d.build(Options{})
	}
	want := 100
	for _, path := range slices.Sorted(maps.Keys(d.files)) {
		if strings.HasPrefix(path, "p/") {
			if got := d.feed(path).Puzzles[0].Issue; got != want {
				t.Errorf("%s has the number %d, want %d", path, got, want)
			}
			want++
		}
	}
	if want != 117 {
		t.Errorf("there are %d issues, want 17", want-100)
	}
}
