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

// RuleText states a section's rules in terms of its size and symbols. voice is "rules", "child" or "brief".
func RuleText(w words.Words, voice string, s *book.Section) string {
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
	return strings.Join(sentences, w["space"])
}

// rulesOf lists each different statement of rules once, with the name of its kind.
func (p *Plan) rulesOf(voice string, sections []book.Section) (names, texts []string) {
	for i := range sections {
		if text := RuleText(p.Words, voice, &sections[i]); !slices.Contains(texts, text) {
			name := p.Words.Kind(sections[i].Kind)
			if symbols := p.lookFor(&sections[i]).Symbols; name == "" && symbols.Digits {
				name = p.Words["variant.classic"]
			} else if name == "" && symbols.Shapes {
				name = p.Words["variant.shapes"]
			} else if name == "" {
				name = p.Words["variant.letters"]
			}
			names, texts = append(names, name), append(texts, text)
		}
	}
	return names, texts
}

func (p *Plan) planRules(e *book.Edition, part int) {
	title := p.Words["rules"]
	defer p.open(part, 0, title)()
	f := p.newFlow()
	f.heading(title, 1)
	names, texts := p.rulesOf("rules", e.Sections)
	if len(texts) == 1 {
		f.text(texts[0] + p.Words["space"] + p.Words["rules.unique"])
	} else {
		f.text(p.Words["rules.unique"])
		for i, text := range texts {
			f.entry(names[i], text)
		}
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
		} else {
			told = append(told, topic)
		}
	}
	if hardest > sudoku.Easy {
		f.text(f.Words["rules.marks"])
		f.blocks[len(f.blocks)-1].sticky = true
	}
	f.cards(pictured)
	first := len(f.blocks)
	for _, topic := range told {
		f.entry(f.Words["topic."+topic.Key], f.Words["lesson."+topic.Key])
	}
	f.blocks[first].space = f.leading()
}
