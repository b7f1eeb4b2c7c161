package pages

import (
	"slices"
	"strings"

	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/layout/internal/board"
	"github.com/sudokubook/sudokubook/layout/internal/draw"
	"github.com/sudokubook/sudokubook/layout/internal/teach"
	"github.com/sudokubook/sudokubook/layout/internal/words"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// ruleSentences gives the basic rule in terms of a section's size and symbols,
// then those of its variants. voice is "rules", "child" or "brief".
func ruleSentences(w words.Words, voice string, s *book.Section) []string {
	symbols, _ := board.ParseSymbols(s.Symbols, s.Kind)
	set := "letters"
	switch {
	case symbols.Shapes:
		set = "shapes"
	case symbols.Word:
		set = "word"
	case symbols.Digits:
		set = "digits"
	}
	width, height := s.Kind.Box()
	block := w.Say("rules.box", "width", width, "height", height)
	if s.Kind.Variant.Has(sudoku.Jigsaw) {
		block = w["rules.region"]
	}
	sentences := []string{w.Say(voice+".fill", "block", block, "symbols", w.Say("symbols."+set, "size", s.Kind.Size,
		"last", symbols.Labels[s.Kind.Size-1], "list", strings.Join(slices.Sorted(slices.Values(symbols.Labels)), " ")))}
	for rule := range strings.SplitSeq(s.Kind.Variant.String(), "+") {
		if w["rules."+rule] != "" {
			sentences = append(sentences, w["rules."+rule])
		}
	}
	return sentences
}

// ruleParagraphs states each different set of rules once. The basic rule that
// most sections share stands first; the other paragraphs name their kind.
func (p *Plan) ruleParagraphs(voice string, sections []book.Section, body draw.Type) []draw.Spans {
	uses, basic := map[string]int{}, ""
	for i := range sections {
		rule := ruleSentences(p.Words, voice, &sections[i])[0]
		if uses[rule]++; uses[rule] > uses[basic] {
			basic = rule
		}
	}
	var paragraphs []draw.Spans
	if 2*uses[basic] > len(sections) || voice == "rules" && uses[basic] > 2 {
		paragraphs = append(paragraphs, draw.Spans{{Type: body, Text: basic}})
	}
	led, said := paragraphs != nil, map[string]bool{"": true}
	for i := range sections {
		sentences := ruleSentences(p.Words, voice, &sections[i])
		if led && sentences[0] == basic {
			sentences = sentences[1:]
		}
		if text := strings.Join(sentences, p.Words["space"]); !said[text] {
			said[text] = true
			subject := p.Words.Say("entry", "subject", p.kindName(&sections[i]))
			paragraphs = append(paragraphs, draw.Spans{{Type: p.strong.Sized(body.Size), Text: subject}, {Type: body, Text: text}})
		}
	}
	return paragraphs
}

func (p *Plan) kindName(s *book.Section) string {
	switch name, symbols := p.Words.Kind(s.Kind), p.lookFor(s).Symbols; {
	case name != "" && symbols.Digits:
		return name
	case name != "" && symbols.Shapes:
		return JoinLabels(name, p.Words["variant.shapes"])
	case name != "":
		return JoinLabels(name, p.Words["variant.letters"])
	case symbols.Digits:
		return p.Words["variant.classic"]
	case symbols.Shapes:
		return p.Words["variant.shapes"]
	}
	return p.Words["variant.letters"]
}

func (p *Plan) planRules(e *book.Edition, part int) {
	title := p.Words["rules"]
	defer p.open(part, 0, title)()
	f := p.newFlow()
	f.heading(title, 1)
	paragraphs := p.ruleParagraphs("rules", e.Sections, p.body)
	if lead := paragraphs[0]; len(lead) == 1 {
		lead[0].Text += p.Words["space"] + p.Words["rules.unique"]
	} else {
		f.text(p.Words["rules.unique"])
	}
	for _, paragraph := range paragraphs {
		f.paragraph(paragraph...)
	}
	levels := slices.Compact(slices.Sorted(slices.Values(levelsOf(e.Sections))))
	f.heading(p.Words["rules.levels"], 2)
	f.levelTable(levels)
	f.heading(p.Words["rules.techniques"], 2)
	f.lessons(e.Sections)
	f.pour(title)
}

func (f *flow) levelTable(levels []sudoku.Level) {
	size, nameWidth := f.body.Size, Length(0)
	for _, level := range levels {
		nameWidth = max(nameWidth, f.strong.Width(f.Words.Level(level)))
	}
	nameX := meterWidth(size) + size
	textX, drop := nameX+nameWidth+size, Length(0)
	if f.width-textX < 16*size {
		textX, drop = 0, f.leading() // too narrow for three columns
	}
	for i, level := range levels {
		lines := f.body.Wrap(f.Words["about."+level.String()], f.width-textX)
		space := 0.25 * f.leading()
		if i == 0 || drop > 0 {
			space *= 2
		}
		f.blocks = append(f.blocks, block{space: space, height: drop + Length(len(lines))*f.leading(), paint: func(c *canvas, at draw.Point) {
			at.Y += 0.76 * c.leading()
			c.meter(at, size, level, c.accent)
			c.Write(c.strong, at.Plus(nameX, 0), draw.Left, c.Words.Level(level))
			c.WriteLines(lines, at.Plus(textX, drop), draw.Left, c.leading())
		}})
	}
}

// lessons explains the techniques that the sections' levels can need.
func (f *flow) lessons(sections []book.Section) {
	var hardest, hardestKiller sudoku.Level
	size := 0
	for _, s := range sections {
		hardest, size = max(hardest, slices.Max(s.Levels)), max(size, s.Kind.Size)
		if s.Kind.Variant.Has(sudoku.Killer) {
			hardestKiller = max(hardestKiller, slices.Max(s.Levels))
		}
	}
	var pictured []lesson
	var told []teach.Topic
	for _, topic := range teach.Topics {
		if topic.Level > hardest || topic.Killer && topic.Level > hardestKiller {
			continue
		}
		if l, found := f.lessonFor(topic, size); found {
			pictured = append(pictured, l)
		} else if pictured == nil {
			f.entry(f.Words["topic."+topic.Key], f.Words["lesson."+topic.Key])
		} else {
			told = append(told, topic)
		}
	}
	if hardest > sudoku.Easy {
		f.text(f.Words["rules.marks"])
	}
	f.cards(pictured)
	for i, topic := range told {
		first := len(f.blocks)
		if f.entry(f.Words["topic."+topic.Key], f.Words["lesson."+topic.Key]); i == 0 {
			f.blocks[first].space = f.leading()
		}
	}
}
