package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
)

// describe notes which columns were used, and which columns and rows were passed over.
func (l List) describe(log *report.Log, file string) {
	var parts []string
	for _, use := range []Use{ForName, ForLevel, ForSize, ForGroup, Unused} {
		var labels []string
		for _, column := range l.Columns {
			if column.Use == use && !slices.Contains(labels, column.label()) {
				labels = append(labels, column.label())
			}
		}
		switch {
		case labels == nil:
		case use == Unused:
			parts = append(parts, "passed over "+strings.Join(labels, ", "))
		default:
			parts = append(parts, fmt.Sprintf("%ss from %s", use, strings.Join(labels, " and ")))
		}
	}
	if !slices.ContainsFunc(l.Columns, func(c Column) bool { return c.Header != "" }) {
		parts = append(parts, fmt.Sprintf("no header was found, so %q is a pupil", l.Pupils[0].Name))
	}
	log.Note("%s: %s", file, strings.Join(parts, "; "))

	const mostShown = 8
	var rows []string
	for _, skipped := range l.Skipped[:min(len(l.Skipped), mostShown)] {
		rows = append(rows, fmt.Sprintf("row %d %s (%s)", skipped.Place.Line, quote(skipped.Text), skipped.Reason))
	}
	if len(l.Skipped) > mostShown {
		rows = append(rows, fmt.Sprintf("and %d more", len(l.Skipped)-mostShown))
	}
	if rows != nil {
		log.Note("%s: passed over %s", file, strings.Join(rows, ", "))
	}
}

// warnOfGaps says what a pupil gets whose row lacks a level or a size that other rows have.
func (l List) warnOfGaps(log *report.Log, s *spec.Spec, hasGroups bool) {
	for _, key := range []string{"difficulty", "size"} {
		isGiven := func(p Pupil) bool { return p.Level != 0 }
		if key == "size" {
			isGiven = func(p Pupil) bool { return p.Size != 0 }
		}
		open := slices.IndexFunc(s.Sets, func(set spec.Set) bool {
			return set.File.Name == "" && !s.Gives(set.Key+"."+key)
		})
		if open < 0 || !slices.ContainsFunc(l.Pupils, isGiven) {
			continue
		}
		for _, p := range l.Pupils {
			followsGroup := hasGroups && p.Group != ""
			if isGiven(p) || followsGroup || len(log.Remarks) > mostWarnings {
				continue
			}
			request := s.Sets[open].Request
			request.Level = cmp.Or(request.Level, p.Level)
			request.Kind.Size = cmp.Or(request.Kind.Size, p.Size)
			resolved, err := request.Resolve()
			if err == nil { // Else the build refuses the row.
				log.WarnAt(Key, p.Place, "%s has no %s, though other pupils have, and gets %s %s puzzles; fill it in",
					p.Name, key, resolved.Level, resolved.Kind)
			}
		}
	}
}

func (c Column) label() string {
	if c.Header == "" {
		return "column " + c.Letter
	}
	return quote(c.Header)
}

// quote shortens a cell's text for a message.
func quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strconv.Quote(text)
}

func quoted(texts []string) string {
	var all []string
	for _, text := range texts {
		all = append(all, quote(text))
	}
	return strings.Join(all, ", ")
}
