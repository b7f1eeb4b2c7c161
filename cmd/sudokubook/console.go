package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/sudokubook/sudokubook/cmd/internal/build"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/layout/book"
)

// console prints what a build has to say. A quiet one prints only warnings.
type console struct {
	*streams
	quiet bool
}

func (c console) result(text string) {
	if !c.quiet {
		_, _ = fmt.Fprintln(c.out, text) // The files are written, whether or not anyone reads this.
	}
}

func (c console) note(text string) {
	if !c.quiet {
		c.say(text)
	}
}

func (c console) remarks(all report.Diagnostics) {
	for _, remark := range all {
		if remark.Severity == report.Note {
			c.note(remark.String())
		} else {
			c.say(remark)
		}
	}
}

// planned reports a dry run.
func (c console) planned(s build.Summary) {
	for _, o := range s.Outputs {
		heading := outputName(o)
		if o.Size != (book.Size{}) {
			heading += ", " + o.Size.String()
		}
		c.result(strings.Join(append([]string{heading}, o.Facts...), "\n  "))
	}
	puzzles := report.Count(s.Puzzles, "puzzle")
	c.result(fmt.Sprintf("%s, %d of them still to make; nothing was written", puzzles, s.New))
}

// written reports a finished build.
func (c console) written(s build.Summary) {
	var names []string
	for _, o := range s.Outputs {
		names = append(names, outputName(o))
	}
	if names == nil {
		c.result("wrote only the lock")
		return
	}
	line := fmt.Sprintf("wrote %s: %s", strings.Join(names, ", "), report.Count(s.Puzzles, "puzzle"))
	if s.Own < s.Puzzles {
		line += fmt.Sprint(", seed ", s.Seed)
	}
	c.result(line)
}

func outputName(o build.OutputSummary) string {
	switch {
	case len(o.Paths) > 1:
		return fmt.Sprintf("%s (%d files)", o.Name, len(o.Paths))
	case o.Pages > 0:
		return fmt.Sprintf("%s (%s)", o.Name, report.Count(o.Pages, "page"))
	default:
		return o.Name
	}
}

// progress draws a bar, but only on a terminal, since its frames would litter a pipe or a file.
func (c console) progress(task string, steps int) (step, done func()) {
	file, isFile := c.err.(*os.File)
	isTerminal := isFile && term.IsTerminal(int(file.Fd()))
	if c.quiet || steps == 0 || !isTerminal {
		return func() {}, func() {}
	}
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(c.err),
		progressbar.OptionSetDescription(task),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(24),
		progressbar.OptionThrottle(80*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	return func() { _ = bar.Add(1) }, func() { _ = bar.Finish() }
}
