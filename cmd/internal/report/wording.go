package report

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown words a refusal, with the nearest choice if one is near and else with all of them.
func Unknown(what, got string, choices []string) error {
	const longest = 60
	if runes := []rune(got); len(runes) > longest {
		got = string(runes[:longest]) + "…"
	}
	if nearest := Nearest(got, choices); nearest != "" {
		return fmt.Errorf("unknown %s %q; did you mean %q?", what, got, nearest)
	}
	return fmt.Errorf("unknown %s %q; choose from %s", what, got, strings.Join(choices, ", "))
}

// Nearest finds the choice, in lower case, that a few slips of the finger would turn into the text, or returns "".
func Nearest(text string, choices []string) (nearest string) {
	mostSlips := min(len(text)/3+1, 3)
	for _, choice := range choices {
		slips := levenshtein.ComputeDistance(strings.ToLower(text), choice)
		if slips <= mostSlips && 2*slips <= len(choice) {
			nearest = choice
			mostSlips = slips - 1
		}
	}
	return nearest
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
