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

// unpadded turns {number:3} into {number}, and {date:YYMMDD} into {date}.
func unpadded(name string) string {
	return datePlaceholder.ReplaceAllString(numberPattern.ReplaceAllString(name, "{$1}"), "{date}")
}

// nameFor fills in the placeholders that stand for an edition.
func (o *output) nameFor(e *edition) string {
	name := fillDate(fillNumber(o.File, "copy", e.Number), e.Date)
	if o.numbered {
		name = fillNumber(name, "number", e.IssueNumber)
	}
	return strings.ReplaceAll(name, "{name}", e.fileName)
}

// puzzlePlaceholder is the one that gives each puzzle a file of its own.
func (o *output) puzzlePlaceholder() string {
	if o.numbered || o.has("{page}") {
		return "{page}"
	}
	return "{number}"
}

// whyNotNumber ends a message that asks for {page} where a user might expect {number} to do.
func (o *output) whyNotNumber() string {
	if !o.numbered || !o.isBare() && o.format.data == "" {
		return ""
	}
	return ", since with first_number, {number} is the issue's number and {page} the puzzle's place in it"
}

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
	listsPuzzles := o.format.data != "" || o.isBare()
	placeholders := []struct {
		name, needs string
		allowed     bool
	}{
		{"{date}", "editions with dates", hasDates},
		{"{name}", "a roster, or a number of copies, in editions", hasEditions && (!hasDates || in.hasRoster())},
		{"{copy}", "editions", hasEditions},
		{"{page}", "svg, eps, png or tiff, which hold one page each", o.format.onePage || hasDates && listsPuzzles},
		{"{number}", "json, csv, txt or ipuz, or only: [grid] or [solution], or editions.first_number",
			listsPuzzles || o.numbered},
	}
	checkDateForms(in, o)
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
