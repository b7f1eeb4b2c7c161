package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

type buildCommand struct {
	Spec    string   `arg:"" help:"The YAML spec."`
	Output  []string `short:"o" sep:"none" placeholder:"FILE" help:"Write this in place of the spec's outputs; may be repeated."`
	Seed    *uint64  `placeholder:"N" help:"Use this seed in place of the spec's or the lock's."`
	Jobs    uint     `placeholder:"N" help:"Cores to use; all, if left out."`
	DryRun  bool     `help:"Report pages and cell sizes; make and write nothing."`
	Quiet   bool     `short:"q" help:"Print only warnings and errors."`
	Locked  bool     `xor:"lock" help:"Refuse to make any new puzzle."`
	NoLock  bool     `xor:"lock" help:"Neither read nor write the lock."`
	Fresh   bool     `xor:"lock" help:"Draw a new seed, and make all puzzles anew."`
	Reopen  bool     `help:"Let this build's dates change, though a build for later dates marked them as published."`
	Replace numbers  `xor:"lock" placeholder:"NUMBER" help:"Put new puzzles in place of those with these numbers."`
}

func (*buildCommand) Help() string {
	return `The puzzles are kept in NAME.lock.json beside the spec, so the next build prints the same ones.

Examples:

    sudokubook build book.yaml
    sudokubook build book.yaml -o book.pdf -o book.json
    sudokubook build book.yaml --replace 12 37`
}

// numbers reads "3 7" and "3,7" alike.
type numbers []int

func (n *numbers) Decode(ctx *kong.DecodeContext) error {
	for more := true; more; more = ctx.Scan.Peek().IsValue() && strings.Trim(ctx.Scan.Peek().String(), "0123456789,") == "" {
		token, err := ctx.Scan.PopValue("number")
		if err != nil {
			return err
		}
		for field := range strings.SplitSeq(strings.Trim(token.String(), ","), ",") {
			number, err := strconv.Atoi(field)
			if err != nil {
				return fmt.Errorf("%q is not a puzzle's number", field)
			}
			*n = append(*n, number)
		}
	}
	return nil
}

func (c *buildCommand) Run(s *streams) error {
	return build.Run(s.ctx, build.Options{
		Spec: c.Spec, Outputs: c.Output, Seed: c.Seed, Jobs: int(min(c.Jobs, 256)), DryRun: c.DryRun,
		Locked: c.Locked, NoLock: c.NoLock, Fresh: c.Fresh, Reopen: c.Reopen, Replace: c.Replace,
	}, console{s, c.Quiet && !c.DryRun})
}

type console struct {
	*streams
	quiet bool
}

func (c console) Result(text string) {
	if !c.quiet {
		_, _ = fmt.Fprintln(c.out, text) // the files are written, whether or not anyone reads this
	}
}

func (c console) Note(text string) {
	if !c.quiet {
		c.say(text)
	}
}

func (c console) Warn(m report.Message) {
	m.Text = "warning: " + m.Text
	c.say(m)
}

func (c console) Progress(task string, steps int) (step, done func()) {
	if file, isFile := c.err.(*os.File); c.quiet || steps == 0 || !isFile || !term.IsTerminal(int(file.Fd())) {
		return func() {}, func() {}
	}
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(c.err), progressbar.OptionSetDescription(task),
		progressbar.OptionShowCount(), progressbar.OptionSetWidth(24), progressbar.OptionThrottle(80*time.Millisecond),
		progressbar.OptionClearOnFinish())
	return func() { _ = bar.Add(1) }, func() { _ = bar.Finish() }
}
