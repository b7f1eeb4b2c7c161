package build

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	// numberPattern finds a placeholder that stands for a number, with the digits to which that is padded.
	numberPattern  = regexp.MustCompile(`\{(number|page|copy)(?::([1-9]))?\}`)
	anyPlaceholder = regexp.MustCompile(`\{\w*(?:\}|:[^{}]*\}?)`)
)

// unpadded turns {number:3} into {number}.
func unpadded(name string) string { return numberPattern.ReplaceAllString(name, "{$1}") }

// fillNumber puts a number in place of number, page or copy.
func fillNumber(name, placeholder string, number int) string {
	return numberPattern.ReplaceAllStringFunc(name, func(found string) string {
		parts := numberPattern.FindStringSubmatch(found)
		if parts[1] != placeholder {
			return found
		}
		digits, _ := strconv.Atoi(parts[2]) // It is 0 where there is no padding.
		return fmt.Sprintf("%0*d", digits, number)
	})
}

func checkPlaceholders(in input, o *output) {
	hasEditions := in.spec.Gives("editions")
	hasDates := in.spec.Gives("editions.from")
	placeholders := []struct {
		name, needs string
		allowed     bool
	}{
		{"{date}", "editions with dates", hasDates},
		{"{name}", "a roster, or a number of copies, in editions", hasEditions && !hasDates},
		{"{copy}", "editions", hasEditions},
		{"{page}", "svg, eps, png or tiff, which hold one page each", o.format.onePage},
		{"{number}", "json, csv, txt or ipuz, or only: [grid] or [solution]", o.format.data != "" || o.isBare()},
	}
	rest := unpadded(o.File)
	for _, p := range placeholders {
		rest = strings.ReplaceAll(rest, p.name, "")
		if o.has(p.name) && !p.allowed {
			refuseOutput(in.log, o, "%s: %s needs %s", o.File, p.name, p.needs)
		}
	}
	if unknown := anyPlaceholder.FindString(rest); unknown != "" {
		refuseOutput(in.log, o, "%s: unknown placeholder %s; there are {date}, {name}, {copy}, {page} and {number}, "+
			"and the last three can be padded, as in {number:3}", o.File, unknown)
	}
}
