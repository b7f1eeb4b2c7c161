package main

import (
	"strings"
	"testing"
)

func TestOwnWordsAndCurledTitlesReachEveryDesign(t *testing.T) {
	t.Parallel()
	const common = `
title: Ann's "Best"
words: {level: {easy: Gentle}, answers: ~, sheet.key: For Miss}
puzzles: [{count: 4, size: 4, difficulty: easy}]
`
	for template, outputs := range map[string]string{
		"book": "[{file: a.pdf, only: puzzles}, {file: b.pdf, only: rules}, " +
			"{file: c.pdf, only: [contents, puzzles]}, {file: d.pdf, only: cover}]\ncover: {spine: 10mm}",
		"newspaper": "[a.pdf]\npage: {width: 120mm}",
		"worksheet": "[{file: a.pdf, only: puzzles}, {file: key.pdf, only: answers}]",
	} {
		p := newProject(t, "template: house.yaml"+common+"output: "+strings.Replace(outputs, "[", "[a.html, ", 1))
		p.write("house.yaml", "template: "+template+"\nwords: {level.easy: Lost, answers: Lost, play.undo: Oops}")
		p.build()
		printed := map[string]string{"a.html": p.read("a.html")}
		for _, name := range []string{"a.pdf", "b.pdf", "c.pdf", "d.pdf"} {
			if strings.Contains(outputs, name) {
				printed[name] = strings.Join(p.texts(name), " ")
			}
		}
		for name, text := range printed {
			if !strings.Contains(strings.ToLower(text), "gentle") || strings.Contains(text, "Easy") {
				t.Errorf("%s of the %s does not call the level Gentle", name, template)
			}
			if strings.Contains(text, "Lost") || strings.Contains(text, "Ann's") {
				t.Errorf("%s of the %s has a template's word, or a straight apostrophe", name, template)
			}
		}
		if !strings.Contains(printed["a.html"], "Oops") || !strings.Contains(printed["a.html"], "Ann’s “Best”") {
			t.Errorf("the %s's player lacks the template's word, or the curled title", template)
		}
		if template == "worksheet" && !strings.Contains(p.texts("key.pdf")[0], "For Miss") {
			t.Error("the key lacks its own heading")
		}
		if !strings.Contains(printed["a.pdf"]+printed["b.pdf"], "Ann’s") {
			t.Errorf("the %s lacks the curled title", template)
		}
	}
}

func TestBadWordsAreRefusedAtTheirPlace(t *testing.T) {
	t.Parallel()
	for words, want := range map[string]string{
		"{level.exprt: A}":                     `:1:9: unknown phrase "level.exprt"; did you mean "level.expert"?`,
		"{expert: A}":                          `:1:9: unknown phrase "expert"; did you mean "level.expert"?`,
		"{level: {exprt: A}}":                  `:1:17: unknown phrase "level.exprt"`,
		`{answer.on: "See {pg}"}`:              ":1:20: answer.on has {pg}, which is no placeholder",
		"{level.easy: A, level: {easy: B}}":    ":1:32: level.easy is already on line 1",
		"{answers: A, level.hard: \U0010FFFD}": ":1:33: no font has",
	} {
		newProject(t, "words: "+words+"\npuzzles: {}").refuses(want)
	}
}
