package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file reads a variant's name as people type it. The parser and the schema share their patterns.

// joiner may stand between two rules, and also between the words of one, as in "anti knight".
const joiner = `[+,&/_ -]`

// variantAliases has the other names of a rule, by its own. A space stands for any joiners, or for none.
var variantAliases = map[string][]string{
	"classic":      {"standard", "sudoku"},
	"x":            {"diagonal"},
	"hyper":        {"windoku"},
	"jigsaw":       {"irregular"},
	"odd-even":     {"even odd"},
	"thermo":       {"thermos", "thermometer", "thermometers"},
	"arrow":        {"arrows"},
	"whisper":      {"whispers", "german whisper", "german whispers"},
	"skyscrapers":  {"skyscraper"},
	"greater-than": {"inequality"},
}

// rulePattern matches any name of one rule, or of Classic.
func rulePattern(rule sudoku.Variant) string {
	withJoiners := strings.NewReplacer(" ", joiner+"*", "-", joiner+"*")
	patternOf := func(name string) string { return withJoiners.Replace(anyCase(name)) }
	return spell(patternOf, append([]string{rule.String()}, variantAliases[rule.String()]...)...)
}

// ruleStarts match a text that starts with a rule's name. No name is the first words of another's.
var ruleStarts = sync.OnceValue(func() map[sudoku.Variant]*regexp.Regexp {
	starts := map[sudoku.Variant]*regexp.Regexp{}
	for _, rule := range append(sudoku.AllRules().Rules(), sudoku.Classic) {
		starts[rule] = regexp.MustCompile(fmt.Sprintf("^%[1]s*%[2]s(?:%[1]s+|$)", joiner, rulePattern(rule)))
	}
	return starts
})

// ParseVariant reads a variant, or several joined.
func ParseVariant(text string) (sudoku.Variant, error) {
	variant := sudoku.Classic
	rest := strings.TrimSpace(text)
	for {
		rule, length := firstRule(rest)
		if length == 0 {
			return sudoku.Classic, unknown("variant", text, variantNames())
		}
		variant |= rule
		rest = rest[length:]
		if rest == "" {
			return variant, nil
		}
	}
}

// firstRule gives the rule that a text starts with, and the length of its name. That is 0 if there is none.
func firstRule(text string) (rule sudoku.Variant, length int) {
	for rule, start := range ruleStarts() {
		if name := start.FindString(text); name != "" {
			return rule, len(name)
		}
	}
	return sudoku.Classic, 0
}

// offeredVariants are those that can be made, the single rules first.
func offeredVariants() (variants []sudoku.Variant) {
	for _, offer := range generator.Offers() {
		variants = append(variants, offer.Kind.Variant)
	}
	slices.Sort(variants)
	slices.SortStableFunc(variants, func(a, b sudoku.Variant) int { return len(a.Rules()) - len(b.Rules()) })
	return slices.Compact(variants)
}

func variantNames() (names []string) {
	for _, variant := range offeredVariants() {
		names = append(names, variant.String())
	}
	return names
}

// variantSpellings is the schema of a variant: each of its rules and no other, in any order.
func variantSpellings(variant sudoku.Variant) schema {
	words := []string{rulePattern(sudoku.Classic)}
	var parts []schema
	for _, rule := range variant.Rules() {
		words = append(words, rulePattern(rule))
		parts = append(parts, holding(rulePattern(rule)))
	}
	onlyThese := matching(fmt.Sprintf("%[1]s*(?:%[2]s(?:%[1]s+|$))+", joiner, oneOf(words...)))
	return allOf(append(parts, onlyThese)...)
}

// aVariant is one of those that can be made.
func aVariant() schema {
	var spellings []schema
	for _, variant := range offeredVariants() {
		spellings = append(spellings, variantSpellings(variant))
	}
	return suggest(anyOf(spellings...), variantNames()...)
}
