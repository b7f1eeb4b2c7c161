package main

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
)

// frozenExamples holds the examples as they were at commit fe8a5f0. Beside each NAME.yaml stand its lock from
// that release, and NAME.printed.csv, which lists the puzzles as that release printed them. None is ever edited.
const frozenExamples = "testdata/v1/examples"

func TestFrozenExamplesKeepTheirPuzzles(t *testing.T) {
	for _, example := range []struct {
		name    string
		puzzles int
	}{
		{"booklet", 30},
		{"chinese", 10},
		{"folded", 12},
		{"large-print", 24},
		{"newspaper", 23},
		{"paperback", 150},
		{"variety", 23},
		{"worksheet", 16},
	} {
		t.Run(example.name, func(t *testing.T) {
			t.Parallel()
			p := copyProject(t, frozenExamples)
			spec := p.path(example.name + ".yaml")
			lock := example.name + ".lock.json"
			frozenLock := p.read(lock)

			// The first build makes the example's own outputs, and the second lists its puzzles.
			for _, args := range [][]string{
				{"build", spec, "--locked"},
				{"build", spec, "--locked", "-o", p.path("today.csv")},
			} {
				if code, said := call(args...); code != 0 {
					t.Fatalf("%v: exit %d: %s", args, code, said)
				}
				if p.read(lock) != frozenLock {
					t.Fatalf("%v changed the lock", args)
				}
			}

			got := listedPuzzles(p, "today.csv")
			want := listedPuzzles(p, example.name+".printed.csv")
			if len(got) != example.puzzles || len(want) != example.puzzles {
				t.Fatalf("there are %d puzzles and %d frozen ones, want %d", len(got), len(want), example.puzzles)
			}
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("row %d is\n%+v, want\n%+v", i+1, got[i], want[i])
				}
			}
		})
	}
}

// listedPuzzle is what a lock promises of a puzzle in every later release.
type listedPuzzle struct {
	number, edition, level, givens, regions, cages string
}

// listedPuzzles reads a CSV output by the names of its columns, since a later release may add others.
func listedPuzzles(p project, name string) []listedPuzzle {
	p.Helper()
	rows, err := csv.NewReader(strings.NewReader(p.read(name))).ReadAll()
	if err != nil {
		p.Fatal(err)
	}
	var puzzles []listedPuzzle
	for _, row := range rows[1:] {
		field := func(column string) string {
			at := slices.Index(rows[0], column)
			if at < 0 {
				p.Fatalf("%s has no column %s", name, column)
			}
			return row[at]
		}
		puzzles = append(puzzles, listedPuzzle{
			number:  field("number"),
			edition: field("edition"),
			level:   field("difficulty"),
			givens:  field("puzzle"),
			regions: field("regions"),
			cages:   field("cages"),
		})
	}
	return puzzles
}
