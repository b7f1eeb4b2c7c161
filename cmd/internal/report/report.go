// Package report holds messages that have a place, and the wording that they share.
package report

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Place is a spot in a file. Line and Column count from 1, and are 0 where unknown.
type Place struct {
	File         string
	Line, Column int
}

func (p Place) String() string {
	text := p.File
	for _, number := range []int{p.Line, p.Column} {
		if number > 0 {
			text += fmt.Sprint(":", number)
		}
	}
	return text
}

// Message is a fault or a warning with its place.
type Message struct {
	Place
	Text string
}

func (m Message) String() string {
	if m.File == "" {
		return "sudokubook: " + m.Text
	}
	return m.Place.String() + ": " + m.Text
}

// Messages, as an error, says that the user's input must be mended.
type Messages []Message

// Add appends a message.
func (all *Messages) Add(place Place, format string, values ...any) {
	*all = append(*all, Message{place, fmt.Sprintf(format, values...)})
}

// Sorted orders the messages by place, and drops repeats.
func (all Messages) Sorted() Messages {
	return slices.Compact(slices.SortedFunc(slices.Values(all), func(a, b Message) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Text, b.Text))
	}))
}

func (all Messages) Error() string {
	const most = 100
	sorted := all.Sorted()
	var lines []string
	for _, message := range sorted[:min(len(sorted), most)] {
		lines = append(lines, message.String())
	}
	if len(sorted) > most {
		lines = append(lines, fmt.Sprintf("and %d more", len(sorted)-most))
	}
	return strings.Join(lines, "\n")
}

// Unknown words a refusal, with the nearest choice if one is near and else with all of them.
func Unknown(what, got string, choices []string) error {
	if runes := []rune(got); len(runes) > 60 {
		got = string(runes[:60]) + "…"
	}
	lower, nearest, least := strings.ToLower(got), "", 1+max(1, min(len(got)/3+1, 3))
	for _, choice := range choices {
		if distance := levenshtein.ComputeDistance(lower, choice); distance < least && 2*distance <= len(choice) {
			nearest, least = choice, distance
		}
	}
	if nearest != "" {
		return fmt.Errorf("unknown %s %q; did you mean %q?", what, got, nearest)
	}
	return fmt.Errorf("unknown %s %q; choose from %s", what, got, strings.Join(choices, ", "))
}

// Cause strips the system call and the path from a file's error.
func Cause(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "there is no such file"
	}
	if path, found := errors.AsType[*fs.PathError](err); found {
		return path.Err.Error()
	}
	if link, found := errors.AsType[*os.LinkError](err); found {
		return link.Err.Error()
	}
	return err.Error()
}

// Count writes a number with its noun: "1 puzzle", "2 puzzles".
func Count(number int, noun string) string {
	if number != 1 {
		noun += "s"
	}
	return fmt.Sprint(number, " ", noun)
}
