package teach

import (
	"slices"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// SheetRules words the rules of a worksheet's page, given the section of each puzzle and the number of the first.
// No sentence is said twice. Those that hold for all stand first, and the others name their puzzles by number.
func SheetRules(w words.Words, puzzles []*book.Section, first int) (paragraphs []RuleParagraph) {
	var sentences []string
	numbers := map[string][]int{}
	isMixed := boxRulesDiffer(w, puzzles)
	for i, section := range puzzles {
		for _, sentence := range sheetSentences(w, section, isMixed) {
			if numbers[sentence] == nil {
				sentences = append(sentences, sentence)
			}
			numbers[sentence] = append(numbers[sentence], first+i)
		}
	}
	for _, sentence := range sentences {
		subject := ""
		if len(numbers[sentence]) < len(puzzles) {
			subject = w.NumberList(numbers[sentence])
		}
		index := slices.IndexFunc(paragraphs, func(p RuleParagraph) bool { return p.Subject == subject })
		switch {
		case index >= 0:
			paragraphs[index].Text += w["space"] + sentence
		case subject == "":
			paragraphs = slices.Insert(paragraphs, 0, RuleParagraph{Text: sentence})
		default:
			paragraphs = append(paragraphs, RuleParagraph{subject, sentence})
		}
	}
	return paragraphs
}

func hasPlainBoxes(kind sudoku.Kind) bool { return kind.HasBoxes() && !kind.Variant.Has(sudoku.Jigsaw) }

// boxRulesDiffer reports whether the puzzles that have boxes differ in their sizes or in their sort of symbols.
func boxRulesDiffer(w words.Words, puzzles []*book.Section) bool {
	rules := map[string]bool{}
	for _, section := range puzzles {
		if hasPlainBoxes(section.Kind) {
			rules[basicRule(w, ForChild, section)] = true
		}
	}
	return len(rules) > 1
}

// sheetSentences gives a section's rules. On a mixed page the basic rule suits any size and any symbols,
// which a legend or a sentence of their own then shows.
func sheetSentences(w words.Words, section *book.Section, isMixed bool) []string {
	sentences := ruleSentences(w, ForChild, section)
	if !isMixed || !hasPlainBoxes(section.Kind) {
		return sentences
	}
	sentences[0] = w["child.mixed"]
	if hasLegend(*section) {
		return sentences
	}
	return slices.Insert(sentences, 1, w.Say("child.use", "symbols", nameSymbols(w, section)))
}
