package spec

import (
	"fmt"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
)

// homes say where keys belong that people write in the wrong place.
var homes = map[string]string{
	"count": "puzzles", "difficulty": "puzzles", "variant": "puzzles", "symmetry": "puzzles", "clues": "puzzles",
	"margin": "page", "gutter": "page",
	"font": "style", "accent": "style", "shade_givens": "style",
	"volume": "series",
	"fold":   "output", "dpi": "output",
}

// guesses answer the natural names that are too far from ours for spelling to find.
var guesses = map[string]string{
	"key level":              "write difficulty",
	"key number":             "write count",
	"key puzzles per page":   "write per_page",
	"key orientation":        "write page: {size: a4 landscape}",
	"key color":              "write style: {accent: teal}",
	"key colour":             "write style: {accent: teal}",
	"part solutions":         "write answers",
	"part grids":             "write only: [grid] in an output",
	"background transparent": "write none",
	"variant wordoku":        "give the word, as in symbols: wordplays",

	"part cover": "a cover is a file of its own, as in output: [book.pdf, {file: cover.pdf, only: [cover]}]",
}

func unknown(what, name string, choices []string) error {
	if remedy := guesses[what+" "+plainName(name, " ")]; remedy != "" {
		return fmt.Errorf("unknown %s %q; %s", what, name, remedy)
	}
	return report.Unknown(what, name, choices)
}

func unknownKey(name, path string, names []string) error {
	if home := homes[plainName(name, "_")]; home != "" && path == "" {
		return fmt.Errorf("unknown key %q here; it belongs under %s", name, home)
	}
	return unknown("key", name, names)
}
