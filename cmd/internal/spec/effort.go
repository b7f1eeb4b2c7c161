package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file reads how a set climbs: a range of levels, and a range of effort.

// rangeJoiner is what people type between the ends of a range.
const rangeJoiner = `(?: *(?:-|–|—|\.\.) *| +[tT][oO] +)`

const anEffortRange = `(\d{1,5})` + rangeJoiner + `(\d{1,5})`

var (
	effortPattern = regexp.MustCompile(`^` + anEffortRange + `$`)
	levelsPattern = regexp.MustCompile(`^(\pL+)` + rangeJoiner + `(\pL+)$`)
)

// anyEffort is the word that lifts a level's band.
const anyEffort = "any"

// ParseEffort reads a range such as 250-350. It gives the zero range for "any".
func ParseEffort(text string) (generator.EffortRange, error) {
	if strings.EqualFold(text, anyEffort) {
		return generator.EffortRange{}, nil
	}
	match := effortPattern.FindStringSubmatch(text)
	if match == nil {
		return generator.EffortRange{}, fmt.Errorf("effort %q is no range; write one such as 250-350, or any", text)
	}
	least, _ := strconv.Atoi(match[1])
	most, _ := strconv.Atoi(match[2])
	if least > most {
		return generator.EffortRange{}, fmt.Errorf("the range of effort runs backwards; write %d-%d", most, least)
	}
	return generator.EffortRange{Least: max(least, 1), Most: max(most, 1)}, nil
}

var effort = value[Set]{
	suggest(matching(anEffortRange, anyCase(anyEffort)), anyEffort, "250-350"),
	func(w *walker, n *yaml.Node, key string, set *Set) {
		parsed(nil, ParseEffort).read(w, n, key, &set.Request.Effort)
		set.AnyEffort = strings.EqualFold(strings.TrimSpace(n.Value), anyEffort)
	},
}

// levelRanges spells each of some levels, and each climb from one of them to a harder one.
func levelRanges(names []string) (patterns []string) {
	for i, first := range names {
		patterns = append(patterns, anyCase(first)+"(?:"+rangeJoiner+spell(anyCase, names[i:]...)+")?")
	}
	return patterns
}

var levelOrClimb = value[Set]{
	suggest(matching(levelRanges(levelNames)...), slices.Concat(levelNames, []string{"easy to hard"})...),
	func(w *walker, n *yaml.Node, key string, set *Set) {
		var levels [2]sudoku.Level
		parsed(nil, parseLevels).read(w, n, key, &levels)
		set.Request.Level = levels[0]
		if levels[1] > levels[0] {
			set.ClimbsTo = levels[1]
		}
	},
}

// parseLevels reads a level, or the two ends of a climb.
func parseLevels(text string) (ends [2]sudoku.Level, err error) {
	names := []string{text, text}
	if match := levelsPattern.FindStringSubmatch(text); match != nil {
		names = match[1:]
	}
	for i, name := range names {
		ends[i], err = ParseLevel(name)
		if err != nil {
			return ends, err
		}
	}
	if ends[0] > ends[1] {
		return ends, fmt.Errorf("a climb starts at its easiest level; write %s to %s", ends[1], ends[0])
	}
	return ends, nil
}

// Stages parts so many puzzles of a set among its levels. Unless the set climbs, that is just the resolved request.
// The error is a *generator.RequestError.
func (s *Set) Stages(request generator.Request, count int) ([]generator.Stage, error) {
	if s.ClimbsTo == 0 {
		resolved, err := request.Resolve()
		return []generator.Stage{{Request: resolved, Count: count}}, err
	}
	stages, err := request.Climb(s.ClimbsTo, count)
	for i := range min(len(stages), len(s.StageCounts)) {
		stages[i].Count = s.StageCounts[i]
	}
	return stages, err
}

// ClimbName is a climb as a spec writes it. It is empty for a set of one level.
func (s *Set) ClimbName() string {
	if s.ClimbsTo == 0 {
		return ""
	}
	return fmt.Sprint(s.Request.Level, " to ", s.ClimbsTo)
}

// EffortName is the set's effort as a spec writes it. It is empty if that was left out.
func (s *Set) EffortName() string {
	switch {
	case s.AnyEffort:
		return anyEffort
	case s.Request.Effort == generator.EffortRange{}:
		return ""
	}
	return s.Request.Effort.String()
}
