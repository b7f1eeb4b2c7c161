package build

import (
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// Options are what a build is told beside its spec. Now and DrawSeed must be set.
type Options struct {
	Outputs []string // in place of the spec's
	Seed    *uint64  // in place of the spec's or the lock's

	Locked  bool  // refuse to make any new puzzle
	NoLock  bool  // neither read nor write the lock
	Fresh   bool  // draw a new seed, and make all puzzles anew
	Reopen  bool  // this build's dates have not been published after all
	Replace []int // the numbers of the puzzles that give way to new ones

	ReplaceDates []time.Time // the issues whose puzzles give way
	Undo         bool        // take back the last build that changed puzzles
	Proof        string      // a folder for all the files; the lock is then left as it is

	// Either or both of these have some editions written again, as the lock has them.
	Edition time.Time // an issue, or a date of a term
	Pupil   string    // a pupil, a group, or the number of a copy

	Now      time.Time     // a new lock records the day, and a paper's dates before it have passed
	Date     time.Time     // for the PDFs to carry in place of the lock's; may be zero
	DrawSeed func() uint64 // gives a seed at random, where the build needs one

	Errors report.Diagnostics // what the caller found wrong with its own settings, to be told with the spec's
}

// input is what every step of planning reads from, and the log to which it adds what it finds.
type input struct {
	files   store.Files
	spec    *spec.Spec
	options Options
	log     *report.Log
}
