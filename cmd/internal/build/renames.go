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

// This file follows a pupil whose name has been mended, so that the child keeps the same puzzles. A wrong guess does
// little harm: a new pupil then gets the puzzles of one who has left.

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
	asWritten := differingShare(first, second)
	slices.Sort(first)
	slices.Sort(second)
	difference := min(asWritten, differingShare(first, second))
	if hasAll(first, second) || hasAll(second, first) {
		return min(difference, mostDifferent)
	}
	return difference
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
