package spec

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubook/sudokubook/layout/book"
)

// This file has the words that wordokus hide: a set's one word, or its list, which gives each puzzle its own.

// wordSizes are the grids that a list's words may choose for themselves.
var wordSizes = []int{4, 6, 9}

// lettersOf leaves out spaces, and the accents that stand on a letter.
func lettersOf(word string) []rune {
	letters := []rune(norm.NFC.String(strings.ToUpper(word)))
	return slices.DeleteFunc(letters, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsMark(r) })
}

func hasOnlyLetters(word string) bool {
	return !slices.ContainsFunc(lettersOf(word), func(r rune) bool { return !unicode.IsLetter(r) })
}

// HiddenWord lists the set's one word, if it has one. That is all letters, and no run such as ABCD.
func (s *Set) HiddenWord() []string {
	name := strings.ToLower(s.Symbols)
	if name == "numbers" || slices.Contains(symbolNames, name) || !hasOnlyLetters(name) {
		return nil
	}
	letters := lettersOf(name)
	for i := range letters {
		if letters[i] != letters[0]+rune(i) {
			return []string{s.Symbols}
		}
	}
	return nil
}

// InTurn parts a set with a list of words into one set for each size of grid, the smallest first. Each has one word
// for each of its puzzles. They follow the words of so many earlier dates. Any other set is given as it is.
func (s *Set) InTurn(datesBefore int) (parts []*Set) {
	if s.Words == nil {
		return []*Set{s}
	}
	// A pupil's size picks the words of that length, if there are any.
	words := wordsByLength(s.Words)[s.Request.Kind.Size]
	if words == nil {
		words = s.Words
	}
	count := cmp.Or(s.Count, len(words))
	var taken []string
	for i := range count {
		taken = append(taken, words[(datesBefore*count+i)%len(words)])
	}
	byLength := wordsByLength(taken)
	for _, size := range slices.Sorted(maps.Keys(byLength)) {
		part := *s
		part.Request.Kind.Size = size
		part.Words = byLength[size]
		part.Count = len(part.Words)
		parts = append(parts, &part)
	}
	return parts
}

// ofEachSize is InTurn with all of the words, whatever the count.
func (s *Set) ofEachSize() []*Set {
	if s.Words == nil {
		return []*Set{s}
	}
	whole := *s
	whole.Count = max(s.Count, len(s.Words))
	return whole.InTurn(0)
}

func wordsByLength(words []string) map[int][]string {
	byLength := map[int][]string{}
	for _, word := range words {
		length := len(lettersOf(word))
		byLength[length] = append(byLength[length], word)
	}
	return byLength
}

// faultOfWord says why a grid of this size, or of any if that is 0, cannot hide the word. It is empty if one can.
func faultOfWord(word string, size int) string {
	letters := lettersOf(word)
	switch {
	case !hasOnlyLetters(word):
		return fmt.Sprintf("%q has other characters than letters", word)
	case size != 0 && len(letters) != size:
		return fmt.Sprintf("%q has %d letters, and a %dx%[3]d needs %[3]d", word, len(letters), size)
	case size == 0 && !slices.Contains(wordSizes, len(letters)):
		return fmt.Sprintf("%q has %d letters, and a grid needs 4, 6 or 9", word, len(letters))
	}
	for i, letter := range letters {
		if slices.Contains(letters[:i], letter) {
			return fmt.Sprintf("%q has %c twice, and a row holds each letter once", word, letter)
		}
	}
	return ""
}

// checkWords settles whether a plain list is words or the symbols of the cells, and checks any words.
// The path is that of the set, or of the group.
func (c checker) checkWords(set *Set, path string) {
	key := path + ".symbols"
	wordsKey := key + ".words"
	switch {
	case c.Gives(wordsKey) && c.Gives(key+".cells"):
		c.log.Refuse(key, "symbols has both words and cells; keep one")
	case len(set.SymbolList) > 0 && !c.Gives(key+".cells") && c.isWordList(set, key):
		set.Words = textsOf(set.SymbolList)
		set.SymbolList = nil
		wordsKey = key
	}
	if len(set.Words) == 0 {
		set.Words = nil
		return
	}
	isUsable := true
	for i, word := range set.Words {
		if fault := faultOfWord(word, set.Request.Kind.Size); fault != "" {
			c.log.Refuse(fmt.Sprint(wordsKey, ".", i), "%s; leave this word out, or choose another", fault)
			isUsable = false
		}
	}
	switch {
	case !isUsable:
		set.Words = nil
	case set.File.Name != "":
		c.log.Refuse(key, "a list of words does not go with file, whose puzzles are printed as they are; remove it")
	case c.PageCount > 0:
		c.log.Refuse(key, "a list of words does not go with page_count; remove one or the other")
	}
}

func textsOf(symbols []book.Symbol) (texts []string) {
	for _, symbol := range symbols {
		texts = append(texts, symbol.Text)
	}
	return texts
}

// isWordList is true where most items look like words, unless the list also has just one item for each digit.
// It then speaks up if words may have been meant.
func (c checker) isWordList(set *Set, key string) bool {
	size, count := set.Request.Kind.Size, len(set.SymbolList)
	var wordlike, fitting int
	var firstFault string
	for _, symbol := range set.SymbolList {
		if symbol.Picture != nil {
			return false
		}
		length := len(lettersOf(symbol.Text))
		if hasOnlyLetters(symbol.Text) && length >= wordSizes[0] {
			wordlike++
		}
		fault := faultOfWord(symbol.Text, size)
		firstFault = cmp.Or(firstFault, fault)
		if fault == "" {
			fitting++
		}
	}
	mayBeSize := count == 9 || c.Editions.Roster.Name != "" && slices.Contains(wordSizes, count)
	if count != size && (size != 0 || !mayBeSize) {
		return 2*wordlike > count
	}
	const either = "write symbols: {words: [...]} to hide one in each puzzle, or symbols: {cells: [...]} " +
		"to have them stand in the cells"
	switch {
	case fitting == count:
		c.log.Refuse(key, "these %d words could be one for each puzzle, or the %[1]d symbols of a %[1]dx%[1]d; %s",
			count, either)
	case 2*fitting > count:
		c.log.Warn(key, "these words stand in the cells, and are not hidden, since %s; %s", firstFault, either)
	}
	return false
}
