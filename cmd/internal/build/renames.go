package build

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/roster"
)

// This file follows a pupil or a group whose name has been mended, so that they keep the same puzzles. A wrong guess
// does little harm: a new pupil then gets the puzzles of one who has left.

const (
	mostDifferent = 40  // percent of the letters of a name
	mostCompared  = 500 // new names; with more, the roster is another class
)

// followRenames moves the puzzles of each pupil who has left the roster to a new pupil of nearly the same name.
func followRenames(in input, l *lock.Lock, pupils []roster.Pupil) {
	last, isKnown := l.Pupils()
	isListed := map[string]bool{}
	for _, pupil := range pupils {
		isListed[pupil.ID] = true
	}
	// When the first of two namesakes gets another name, the second loses its number. So both are matched again.
	isOpen := map[string]bool{}
	for _, name := range last {
		if !isListed[name] {
			isOpen[name] = true
			isOpen[withoutNumber(name)] = true
		}
	}
	gone := slices.DeleteFunc(last, func(name string) bool { return !isOpen[name] })
	fresh := slices.DeleteFunc(slices.Clone(pupils), func(p roster.Pupil) bool {
		return isKnown[p.ID] && !slices.Contains(gone, p.ID)
	})
	if len(gone) == 0 || len(fresh) == 0 || len(fresh) > mostCompared {
		return
	}
	newNames := matchNames(gone, fresh)
	for _, newName := range newNames {
		if _, hasMoved := newNames[newName]; isKnown[newName] && !hasMoved {
			return // Two pupils would have one name.
		}
	}
	l.Rename(newNames)
	var told []string
	for _, name := range gone {
		if newName := newNames[name]; newName != "" && newName != name {
			told = append(told, newName+" (was "+name+")")
		}
	}
	if told != nil {
		in.log.Note("the same puzzles go to %s", listOf(told))
	}
}

// followGroupRenames moves the sheets of a group that has gone to a new group which has most of its pupils.
func followGroupRenames(in input, l *lock.Lock, editions []*edition) {
	lastGroup := map[string]string{}
	isKnown := map[string]bool{}
	for _, set := range l.Sets {
		if !set.Shared {
			continue
		}
		isKnown[set.Edition] = true
		if slices.ContainsFunc(set.Entries, func(entry *lock.Entry) bool { return entry.Number > 0 }) {
			for _, pupil := range set.Pupils {
				lastGroup[pupil] = set.Edition
			}
		}
	}
	sheets := map[string]int{}
	cameFrom := map[[2]string]int{}
	sharing := only(editions, func(e *edition) bool { return e.owner.Shared })
	for _, e := range sharing {
		sheets[e.owner.Edition]++
		cameFrom[[2]string{lastGroup[e.pupil.ID], e.owner.Edition}]++
	}
	for _, e := range sharing {
		oldName, newName := lastGroup[e.pupil.ID], e.owner.Edition
		hasGone := oldName != "" && sheets[oldName] == 0
		if hasGone && !isKnown[newName] && 2*cameFrom[[2]string{oldName, newName}] > sheets[newName] {
			l.RenameGroup(oldName, newName)
			in.log.Note("the same puzzles go to the group %s (was %s)", newName, oldName)
			isKnown[newName] = true
			sheets[oldName] = 1 // No second group can have them.
		}
	}
}

// matchNames pairs old names with pupils, the nearest first. Namesakes are paired in their order.
func matchNames(oldNames []string, pupils []roster.Pupil) map[string]string {
	type pair struct {
		oldName, newName string
		difference       int
	}
	var pairs []pair
	for _, oldName := range oldNames {
		isNamesake := slices.Contains(oldNames, withoutNumber(oldName)+" (2)")
		for _, pupil := range pupils {
			difference := differenceOf(oldName, pupil.ID)
			switch {
			case pupil.FormerID == oldName:
				pairs = append(pairs, pair{oldName, pupil.ID, -1})
			case difference > mostDifferent:
			case isNamesake:
				pairs = append(pairs, pair{oldName, pupil.ID, mostDifferent})
			default:
				pairs = append(pairs, pair{oldName, pupil.ID, difference})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return a.difference - b.difference })
	newNames := map[string]string{}
	isTaken := map[string]bool{}
	for _, p := range pairs {
		if newNames[p.oldName] == "" && !isTaken[p.newName] {
			newNames[p.oldName] = p.newName
			isTaken[p.newName] = true
		}
	}
	return newNames
}

// differenceOf is the percentage of letters that differ, whatever the order of the words. Where one name has only
// gained or lost words, as Amy and Amy Smith, it is as large as is still allowed.
func differenceOf(a, b string) int {
	first, second := wordsOf(a), wordsOf(b)
	isUnmatched := func(word string) bool { return !hasNear(second, word) }
	switch {
	case len(first) != len(second):
	case slices.ContainsFunc(first, isUnmatched):
		return 100 // Every word counts, as a brother or a sister shares the surname.
	default:
		return min(differingShare(first, second), mostDifferent)
	}
	asWritten := differingShare(first, second)
	slices.Sort(first)
	slices.Sort(second)
	difference := min(asWritten, differingShare(first, second))
	if hasAll(first, second) || hasAll(second, first) {
		return min(difference, mostDifferent)
	}
	return difference
}

// hasNear reports whether one of some words may be another spelling of a word.
func hasNear(words []string, word string) bool {
	letters := func(text string) []rune { return slices.Sorted(slices.Values([]rune(text))) }
	return slices.ContainsFunc(words, func(other string) bool {
		isShuffled := slices.Equal(letters(word), letters(other))
		return isShuffled || differingShare([]string{word}, []string{other}) <= mostDifferent
	})
}

func differingShare(first, second []string) int {
	a, b := strings.Join(first, " "), strings.Join(second, " ")
	return 100 * levenshtein.ComputeDistance(a, b) / max(len([]rune(a)), len([]rune(b)), 1)
}

func hasAll(words, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) })
}

// wordsOf splits a name into words without capitals, accents or punctuation.
func wordsOf(name string) []string {
	plain := strings.Map(func(char rune) rune {
		if unicode.Is(unicode.Mn, char) {
			return -1
		}
		return unicode.ToLower(char)
	}, norm.NFD.String(withoutNumber(name)))
	return strings.FieldsFunc(plain, func(char rune) bool { return unicode.IsSpace(char) || unicode.IsPunct(char) })
}

var namesakeNumber = regexp.MustCompile(` \(\d+\)$`)

func withoutNumber(name string) string { return namesakeNumber.ReplaceAllString(name, "") }
