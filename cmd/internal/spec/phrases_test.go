package spec

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

func loadPhrases(name, text string) (*Spec, report.Diagnostics) {
	files := store.NewMemory(map[string]string{"s.yaml": "language: " + name + sets, name: text})
	return Load(files, nil, "s.yaml")
}

func TestBadPhrases(t *testing.T) {
	for _, bad := range []struct{ text, place, want string }{
		{"hints: Tips\nanswrs: Svar", "2:1", `did you mean "answers"`},
		{"qqqqqqqqqqqq: x", "1:1", "list words"},
		{"answer.on: Svar", "1:12", "lost its placeholder {page}"},
		{"answer.on: Sida {sida}", "1:12", "{sida}, which is no placeholder"},
		{"answer.on: Sida {page} {", "1:12", "{, which is no placeholder"},
		{"date.months: a b c", "1:14", "has 3 names, and needs 12"},
		{"date.weekdays: [a, b]", "1:16", "has 2 names, and needs 7"},
		{"play.shapes: ', ,'", "1:14", "has 0 names, and needs 9"},
		{"direction: left", "1:12", "ltr"},
		{"language: Swedish please", "1:11", "no language code"},
		{"answers: ' '", "1:10", "is empty"},
		{`answers: "a\0"`, "1:10", "cannot be printed"},
		{"answers: " + strings.Repeat("a", 1001), "1:10", "shorten it"},
		{"copy: {number}", "1:7", "straight quotes"},
		{"hints: Tips\ncount.many: {count} st\nanswers: Svar", "2:1", "starts with a {placeholder}"},
		{"hints: a\nHints: b", "2:1", "duplicate key"},
		{"", "1:1", "list words"},
		{"&a {<<: *a}", "1:1", "aliases"},
		{"hints: \xff", "1:8", "UTF-8"},
	} {
		_, diagnostics := loadPhrases("sv.yaml", bad.text)
		got := diagnostics.Only(report.Error)
		if len(got) != 1 || got[0].Place.String() != "sv.yaml:"+bad.place || !strings.Contains(got.Error(), bad.want) {
			t.Errorf("%.60q\n got: %v\nwant: %s: %s", bad.text, got, bad.place, bad.want)
		}
	}
}

func TestPhraseFileGivesCodeAndDirection(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"sv.yaml", "hints: Tips", "sv ltr"},
		{"pt_PT.YML", "hints: Dicas", "pt-PT ltr"},
		{"he.yaml", "hints: רמזים", "he rtl"},
		{"de-luxe edition.yaml", "Direction: RTL", "und rtl"},
		{"sv.yaml", "language: fa", "fa rtl"},
	} {
		s, diagnostics := loadPhrases(c.name, c.text)
		if got := s.Book.Language + " " + s.Book.Phrases["direction"]; got != c.want {
			t.Errorf("%s: got %s, want %s (%v)", c.name, got, c.want, diagnostics)
		}
		if !slices.Contains(s.Inputs, c.name) {
			t.Errorf("%s is not among the inputs %v", c.name, s.Inputs)
		}
	}
}

func TestMissingPhrasesGetOneWarning(t *testing.T) {
	_, diagnostics := loadPhrases("sv.yaml", "answers: Svar\ncontents:")
	text := diagnostics.Error()
	isWarning := len(diagnostics) == 1 && diagnostics[0].Severity == report.Warning
	if !isWarning || !strings.Contains(text, " contents,") || strings.Contains(text, " answers,") {
		t.Errorf("got %s", text)
	}
}

func TestLanguageReplacesTheFileOfATemplate(t *testing.T) {
	s, _ := Load(store.NewMemory(map[string]string{
		"s.yaml":  "template: t.yaml\nlanguage: pt-BR" + sets,
		"t.yaml":  "language: sv.yaml",
		"sv.yaml": "answers: Svar",
	}), nil, "s.yaml")
	if s.Book.Language != "pt-BR" || s.Book.Phrases != nil {
		t.Errorf("got %s with %v", s.Book.Language, s.Book.Phrases)
	}
}

func TestALanguageKeepsItsRegion(t *testing.T) {
	for text, want := range map[string]string{
		"en": "en", "en-US": "en-US", "EN_us": "en-US", "de AT": "de-AT", "German": "de", "zh-TW": "zh",
	} {
		if s, _ := load("language: " + text + sets); s.Book.Language != want {
			t.Errorf("%s gives %s, not %s", text, s.Book.Language, want)
		}
	}
}
