package roster

import (
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/solver/sudoku"
	"github.com/sudokubook/sudokubook/templates"
)

// puzzleColumns says which columns decide a pupil's puzzles. One column may give both the level and the group.
type puzzleColumns struct{ level, size, group int }

func (o Options) findPuzzleColumns(t table, names nameColumns) puzzleColumns {
	filled := func(columns []int) []int {
		return slices.DeleteFunc(columns, func(i int) bool {
			return t.values(i) == nil || slices.Contains(names.used(), i)
		})
	}
	groups := filled(t.all(group))
	c := puzzleColumns{firstOf(filled(t.all(level))), firstOf(filled(t.all(size))), firstOf(groups)}
	if o.GroupNames != nil {
		// Any column may hold the spec's groups, but one that is not headed so must hold little else.
		mostMatches := 0
		for _, i := range slices.Concat(groups, filled(t.all(level)), filled(t.all(unknown))) {
			matches := count(t.values(i), o.isGroup)
			if matches > mostMatches && (t.heading(i).role != unknown || mostly(t.values(i), o.isGroup)) {
				mostMatches = matches
				c.group = i
			}
		}
		if c.group == none && !slices.ContainsFunc(t.values(c.level), isLevel) {
			c.group = c.level
		}
	}
	for _, i := range groups {
		if c.level == none && count(t.values(i), isLevel) == len(t.values(i)) {
			c.level = i
		}
	}
	return c
}

// read gives a pupil the row's level, size and group.
func (c puzzleColumns) read(r row, p *Pupil) (err error) {
	p.Group = r.cell(c.group)
	text := r.cell(c.level)
	if text != "" && (c.level != c.group || isLevel(text)) {
		p.Level, err = parseLevel(text)
		if err != nil {
			return err
		}
	}
	if r.cell(c.size) != "" {
		p.Size, err = spec.ParseGridSize(r.cell(c.size))
	}
	return err
}

func (o Options) isGroup(text string) bool {
	return slices.ContainsFunc(o.GroupNames, func(name string) bool { return strings.EqualFold(name, text) })
}

func isLevel(text string) bool {
	_, known := printedLevels()[strings.ToLower(text)]
	return known
}

func parseLevel(text string) (sudoku.Level, error) {
	if level, known := printedLevels()[strings.ToLower(text)]; known {
		return level, nil
	}
	return spec.ParseLevel(text)
}

// printedLevels knows each level by the names that the sheets give it, in every language.
var printedLevels = sync.OnceValue(func() map[string]sudoku.Level {
	levels := map[string]sudoku.Level{}
	for _, code := range layout.Languages() {
		var phrases map[string]string
		data, _ := templates.FS.ReadFile("languages/" + code + ".yaml")
		_ = yaml.Unmarshal(data, &phrases) // The file is embedded, and the tests read it.
		for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
			levels[strings.ToLower(phrases["level."+level.String()])] = level
		}
	}
	return levels
})
