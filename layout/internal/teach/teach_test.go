package teach

import (
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func TestEveryTechniqueIsTaughtByItsLevel(t *testing.T) {
	english, _ := words.Load("en")
	for _, rung := range solver.Ladder() {
		key := TopicOf(sudoku.Step{Technique: rung.Technique, Rating: rung.Rating})
		at := slices.IndexFunc(Topics, func(topic Topic) bool { return topic.Key == key })
		if at < 0 || english["topic."+key] == "" || english["lesson."+key] == "" {
			t.Errorf("%s has no topic", rung.Technique)
		} else if level := Topics[at].Level; level > sudoku.Easy && rung.Rating <= (level-1).Ceiling() {
			t.Errorf("%s is taught only from %s", rung.Technique, level)
		}
	}
}

func TestLanguagesHaveTheSamePhrases(t *testing.T) {
	placeholders := func(phrase string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w+\}`).FindAllString(phrase, -1))))
	}
	english, _ := words.Load("en")
	for _, code := range words.Languages() {
		other, err := words.Load(code)
		if err != nil || !slices.Equal(slices.Sorted(maps.Keys(english)), slices.Sorted(maps.Keys(other))) {
			t.Errorf("%s has other keys than en (%v)", code, err)
		}
		for key, phrase := range english {
			if !slices.Equal(placeholders(phrase), placeholders(other[key])) {
				t.Errorf("%s: %s has other placeholders", code, key)
			}
		}
	}
}
