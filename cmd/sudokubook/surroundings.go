package main

import (
	"context"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/fonts"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// This file meets the process and the machine, which the packages below leave alone.

// jobs is the number of goroutines for --jobs, which is 0 where it was left out.
func jobs(asked uint) int {
	const most = 256
	if asked == 0 {
		return min(runtime.GOMAXPROCS(0), most)
	}
	return int(min(asked, most))
}

// installedFonts are the computer's fonts, which are looked at only if a book needs one.
func installedFonts() *fonts.Finder {
	return fonts.NewFinder(store.Disk{}, fonts.SystemFolders, spec.FontLimit.Read)
}

// drawSeed gives a seed that is short enough to type.
func drawSeed() uint64 { return 1 + rand.Uint64N(999_999_999) }

// now is the clock, which tests set, since a paper's dates are published once they have passed.
var now = time.Now

// sourceDate is the date that SOURCE_DATE_EPOCH sets for a reproducible build, or zero.
func sourceDate(log *report.Log) time.Time {
	epoch := os.Getenv("SOURCE_DATE_EPOCH")
	if epoch == "" {
		return time.Time{}
	}
	seconds, err := strconv.ParseUint(epoch, 10, 37)
	if err != nil {
		log.RefuseFlag("SOURCE_DATE_EPOCH is %q, not a number of seconds; unset it", epoch)
	}
	return time.Unix(int64(seconds), 0).UTC()
}

// spareHeap is never touched, so it takes no real memory. The garbage collector counts it, though, and
// so does not run half a dozen times while a small book loads its fonts.
var spareHeap []byte

// limitMemory has the garbage collector work harder as the program nears a gigabyte, unless the user chose a limit.
func limitMemory() {
	const softLimit, spare = 800_000_000, 16_000_000
	spareHeap = make([]byte, spare)
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
	}
}

// untilInterrupted returns as soon as the user interrupts, even if the work is waiting for a pipe or a terminal,
// which nothing can cancel. The process ends then, so the work must have no files to clear away.
func untilInterrupted(ctx context.Context, work func() error) error {
	finished := make(chan error, 1)
	go func() { finished <- work() }()
	select {
	case err := <-finished:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
