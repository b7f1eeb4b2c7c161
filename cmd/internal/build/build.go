// Package build turns a spec into files: plan, lock, generate, draw, write.
package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Options are the command line's.
type Options struct {
	Spec    string
	Outputs []string
	Seed    *uint64
	Jobs    int
	DryRun  bool
	Reopen  bool // this build's dates have not been published after all

	Locked, NoLock, Fresh bool
	Replace               []int
}

// Console is how a build speaks to the user.
type Console interface {
	Result(text string)
	Note(text string)
	Warn(report.Message)
	// Progress starts a task of so many steps. The task ends when done is called.
	Progress(task string, steps int) (step, done func())
}

type build struct {
	Options
	*spec.Spec
	console Console

	lockPath  string
	lockBytes []byte // as it was found; nil if there was none
	lock      *lock.Lock
	history   generator.History

	editions  []*edition
	earlier   *edition                 // the last issue before this build's dates
	lastBuilt map[string][]*lock.Entry // what each unpublished date held before this build
	total     int
	puzzles   []sudoku.Graded // by number, then those of the earlier issue
	targets   []*target
	date      time.Time
}

// Run builds a spec. Where the user's input is at fault, the error is a report.Messages.
func Run(ctx context.Context, options Options, console Console) error {
	s, usable := spec.Load(options.Spec)
	b := &build{Options: options, Spec: s, console: console, lockPath: stem(options.Spec) + ".lock.json"}
	b.Jobs = min(cmp.Or(b.Jobs, runtime.GOMAXPROCS(0)), 256)
	var err error
	if usable {
		if !b.DryRun {
			release, err := b.takeTurn(ctx)
			if err != nil {
				return err
			}
			defer release()
		}
		if err = interruptible(ctx, func() error { return b.plan(ctx) }); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	for _, warning := range s.Warnings.Sorted() {
		console.Warn(warning)
	}
	switch {
	case s.Faults != nil:
		return s.Faults
	case err != nil:
		return err
	case b.DryRun:
		b.describe()
		return nil
	}
	return b.produce(ctx)
}

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// plan settles everything that needs no new puzzle, and records what is wrong among the spec's faults.
func (b *build) plan(ctx context.Context) error {
	if err := b.openLock(); err != nil {
		return err
	}
	b.readExcluded()
	own, err := b.readOwnPuzzles(ctx)
	if err != nil {
		return err
	}
	b.listEditions()
	b.listRuns(own)
	b.planTargets()
	if b.Faults != nil {
		return nil
	}
	return b.reuse()
}

func (b *build) openLock() error {
	b.lock = lock.New()
	if !b.NoLock {
		data, err := os.ReadFile(b.lockPath)
		if err == nil {
			b.lockBytes = data
			b.lock, err = lock.Parse(data)
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
			b.lock.Date = time.Now().UTC().Truncate(24 * time.Hour)
		case errors.Is(err, lock.ErrNewer):
			return fmt.Errorf("the lock %s cannot be used: %w; install the latest release", b.lockPath, err)
		case err != nil:
			return b.damagedLock(errors.New(report.Cause(err)))
		}
	}
	b.date = b.lock.Date
	if epoch := os.Getenv("SOURCE_DATE_EPOCH"); epoch != "" {
		seconds, err := strconv.ParseUint(epoch, 10, 37)
		if err != nil {
			b.Faults.Add(report.Place{}, "SOURCE_DATE_EPOCH is %q, not a number of seconds; unset it", epoch)
		}
		b.date = time.Unix(int64(seconds), 0).UTC()
	}
	b.Book.Year = cmp.Or(b.Book.Year, cmp.Or(b.date, time.Now()).Year())
	b.lock.ChooseSeed(b.Spec.Seed, b.Options.Seed, b.Fresh)
	return nil
}

func (b *build) damagedLock(cause error) error {
	return fmt.Errorf("the lock %s is damaged, and was left as it is: %w; restore it from a backup, or move it away to make new puzzles", b.lockPath, cause)
}

func (b *build) produce(ctx context.Context) error {
	if err := b.checkWritable(); err != nil {
		return err
	}
	made, err := b.makeMissing(ctx)
	if err != nil {
		return err
	}
	b.arrange()
	if err := b.verify(ctx, made); err != nil {
		return err
	}
	if err := b.write(ctx); err != nil {
		return err
	}
	b.conclude(len(made))
	return nil
}
