package teach

import (
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/content"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Voice is a way to word the basic rule. It starts the keys of its phrases.
type Voice string

// The voices.
const (
	InFull   Voice = "rules"
	ForChild Voice = "child"
	InBrief  Voice = "brief"
)

// Rules states a section's rules.
func Rules(w words.Words, voice Voice, section *book.Section) string {
	return strings.Join(ruleSentences(w, voice, section), w["space"])
}

// ruleSentences gives the basic rule, and then those of the section's variants.
func ruleSentences(w words.Words, voice Voice, section *book.Section) []string {
	sentences := []string{basicRule(w, voice, section)}
	size := section.Kind.Size
	for _, rule := range section.Kind.Variant.Rules() {
		sentence := w.Say("rules."+rule.String(), "size", size, "gap", (size+1)/2)
		if sentence != "" && !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	if section.Kind.Variant.Has(sudoku.Sandwich) && section.Kind.Variant.Has(sudoku.Skyscrapers) {
		sentences = append(sentences, w["rules.framed"])
	}
	if len(section.Words) > 0 {
		sentences = append(sentences, w["rules.word"])
	}
	return sentences
}

// basicRule speaks of the section's own size, boxes and symbols.
func basicRule(w words.Words, voice Voice, section *book.Section) string {
	kind := section.Kind
	width, height := kind.Box()
	block := w.Say("rules.box", "width", width, "height", height)
	if kind.Variant.Has(sudoku.Jigsaw) {
		block = w["rules.region"]
	}
	named := nameSymbols(w, section)
	if hasOnlyLines(kind) {
		return w.Say("rules.fill.lines", "symbols", named)
	}
	return w.Say(string(voice)+".fill", "block", block, "symbols", named)
}

// nameSymbols words what fills a section's grids, as in "the numbers 1 to 6".
func nameSymbols(w words.Words, section *book.Section) string {
	symbols := content.SymbolsOf(section)
	phrase := symbolsPhrase(symbols)
	if len(section.Words) > 1 {
		phrase = "symbols.words" // Each puzzle has other letters, which stand under its grid.
	}
	return w.Say(phrase,
		"size", section.Kind.Size,
		"last", symbols.Labels[section.Kind.Size-1],
		"list", strings.Join(symbols.Sorted(), " "))
}

// hasOnlyLines is true of a kind that has neither boxes nor regions in their place.
func hasOnlyLines(kind sudoku.Kind) bool { return !kind.HasBoxes() && !kind.Variant.Has(sudoku.Jigsaw) }

func symbolsPhrase(symbols board.Symbols) string {
	switch {
	case symbols.Shapes:
		return "symbols.shapes"
	case symbols.HasTexts():
		return "symbols.listed"
	case symbols.HasDrawings():
		return "symbols.pictures"
	case symbols.Word:
		return "symbols.word"
	case symbols.Digits:
		return "symbols.digits"
	}
	return "symbols.letters"
}

// RuleParagraph states the rules of one kind of puzzle, or the rule that most kinds share.
type RuleParagraph struct {
	Subject string // names the kind or the puzzles, and is empty for the shared rule
	Text    string
}

// RuleParagraphs states each different set of rules once. A basic rule that is
// common among the sections stands first, and the other paragraphs leave it out.
func RuleParagraphs(w words.Words, voice Voice, sections []book.Section) (paragraphs []RuleParagraph) {
	shared := commonRule(w, voice, sections)
	if shared != "" {
		paragraphs = append(paragraphs, RuleParagraph{Text: shared})
	}
	var said []string
	for i := range sections {
		sentences := ruleSentences(w, voice, &sections[i])
		if sentences[0] == shared {
			sentences = sentences[1:]
		}
		text := strings.Join(sentences, w["space"])
		if text == "" || slices.Contains(said, text) {
			continue
		}
		said = append(said, text)
		paragraphs = append(paragraphs, RuleParagraph{kindName(w, &sections[i]), text})
	}
	return paragraphs
}

// commonRule is the basic rule of most sections, or is empty if none is common enough.
func commonRule(w words.Words, voice Voice, sections []book.Section) string {
	uses := map[string]int{}
	commonest := ""
	for i := range sections {
		rule := basicRule(w, voice, &sections[i])
		uses[rule]++
		if uses[rule] > uses[commonest] {
			commonest = rule
		}
	}
	isMajority := 2*uses[commonest] > len(sections)
	// In full the rule is long, so even three repeats of it are too many.
	isTedious := voice == InFull && uses[commonest] > 2
	if isMajority || isTedious {
		return commonest
	}
	return ""
}

// kindName tells a section's rules from those of the others, by its kind and its symbols.
func kindName(w words.Words, section *book.Section) string {
	kind := w.Kind(section.Kind)
	symbols := content.SymbolsOf(section)
	switch {
	case symbols.Shapes:
		return words.JoinLabels(kind, w["variant.shapes"])
	case symbols.HasTexts():
		return words.JoinLabels(kind, w["variant.symbols"])
	case symbols.HasDrawings():
		return words.JoinLabels(kind, w["variant.pictures"])
	case !symbols.Digits:
		return words.JoinLabels(kind, w["variant.letters"])
	case kind == "":
		return w["variant.classic"]
	}
	return kind
}
