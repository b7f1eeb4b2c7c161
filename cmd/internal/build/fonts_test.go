package build

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/sudokubook/sudokubook/cmd/internal/fonts"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/layout/book"
)

const onePuzzle = "\npuzzles: [{count: 1, size: 4}]\n"

// loadWithGoMono loads book.yaml on a computer whose only font is Go Mono.
func loadWithGoMono(t *testing.T, inputs files) *Source {
	t.Helper()
	memory := store.NewMemory(with(inputs, "installed/mono.ttf", string(gomono.TTF)))
	finder := fonts.NewFinder(memory, func() []string { return []string{"installed"} }, spec.FontLimit.Read)
	source, err := Load(memory, finder, specPath)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func plannerFor(s *Source) targetPlanner {
	in := input{files: s.files, spec: s.spec, log: &report.Log{Locate: s.spec.Place}}
	return targetPlanner{input: in, whole: s.spec.Book}
}

// handedOver is the book that the layout gets.
func handedOver(t *testing.T, s *Source) book.Book {
	t.Helper()
	p := plannerFor(s)
	shown := p.bookFor(target{output: &output{}, editions: listEditions(p.input, readClass(p.input).Pupils)})
	if s.diagnostics != nil || p.log.Failed() {
		t.Fatal(s.diagnostics, p.log.Errors)
	}
	return shown
}

func TestFontsReachTheBook(t *testing.T) {
	source := loadWithGoMono(t, files{
		specPath:         "template: house.yaml\nstyle: {font: My-Regular.ttf, heading_font: go mono}" + onePuzzle,
		"house.yaml":     "style: {font: Go Mono, heading_font: My-Bold.ttf}",
		"My-Regular.ttf": string(goregular.TTF),
		"My-Bold.ttf":    string(gobold.TTF),
	})
	style := handedOver(t, source).Style
	if !bytes.Equal(style.Font, goregular.TTF) || style.Family.Name != "Go" {
		t.Errorf("the font has %d bytes, and the family %q", len(style.Font), style.Family.Name)
	}
	if !slices.EqualFunc(style.Family.Files, [][]byte{gobold.TTF}, bytes.Equal) {
		t.Errorf("the family has %d other files, want the bold", len(style.Family.Files))
	}
	if style.HeadingFont != nil || !slices.EqualFunc(style.HeadingFamily.Files, [][]byte{gomono.TTF}, bytes.Equal) {
		t.Errorf("headings are in %q, and a file of %d bytes", style.HeadingFamily.Name, len(style.HeadingFont))
	}
	if others := slices.Collect(style.OtherFonts('Ж')); len(others) != 1 || others[0].Name != "Go Mono" {
		t.Errorf("%d other fonts are offered, want Go Mono", len(others))
	}
}

func TestFilesOfTheFamilyAreInputs(t *testing.T) {
	source := loadWithGoMono(t, files{
		specPath:      "style: {font: gofont.ttf}" + onePuzzle,
		"gofont.ttf":  string(goregular.TTF),
		"GOFONTB.TTF": string(gobold.TTF),
	})
	if !slices.Contains(source.spec.Inputs, "GOFONTB.TTF") {
		t.Errorf("the inputs are %q", source.spec.Inputs)
	}
}

func TestUnknownFontGetsOneError(t *testing.T) {
	for name, want := range map[string]string{
		"Go Mnoo":     `a font that is installed on this computer; did you mean "Go Mono"?`,
		"Garamond":    "install it, or copy its file beside the spec and write Garamond.ttf",
		"Go Mono.otf": "Go Mono.otf cannot be read: there is no such file",
	} {
		source := loadWithGoMono(t, files{specPath: "style: {font: " + name + "}" + onePuzzle})
		_, _, err := source.Plan(t.Context(), fixedOptions(), Workers{})
		if err == nil {
			t.Fatalf("%s is accepted", name)
		}
		got := err.Error()
		if !strings.HasPrefix(got, "book.yaml:1:15: ") || !strings.HasSuffix(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

var namesInManyScripts = []string{
	"علی\u200cرضا", "लक्ष्\u200dमी", "അര്\u200dജുന്\u200d", "שָׂרָה", "น้ำฝน", "𠮷田 優", "葛\U000e0100城", "민준", "Ọlọ́lá",
}

func TestNamesSurviveInEveryScript(t *testing.T) {
	const directionMarks = "\u200f\u202b"
	inputs := files{
		specPath: "title: " + strings.Join(namesInManyScripts, " ") + onePuzzle +
			"editions: {roster: class.csv}\noutput: \"{name}.txt\"",
		"class.csv": "الاسم\n\n" + directionMarks + strings.Join(namesInManyScripts, "\u202c\n"),
	}
	shown := handedOver(t, loadWithGoMono(t, inputs))
	if shown.Title != strings.Join(namesInManyScripts, " ") || len(shown.Editions) != len(namesInManyScripts) {
		t.Fatalf("the title is %+q, with %d editions", shown.Title, len(shown.Editions))
	}
	written := built(t, inputs, fixedOptions())
	for i, name := range namesInManyScripts {
		if e := shown.Editions[i]; e.Name != name || e.Row != i+3 {
			t.Errorf("%+q in row %d became %+q in row %d", name, i+3, e.Name, e.Row)
		}
		if written[name+".txt"] == "" {
			t.Errorf("%+q has no file", name)
		}
	}
}

// Released locks know a pupil by the name without its joiners.
func TestJoinersDoNotChangeAPupilsPuzzles(t *testing.T) {
	before := built(t, files{
		specPath:    "editions: {roster: class.csv}\noutput: class.txt" + onePuzzle,
		"class.csv": "علیرضا",
	}, fixedOptions())
	options := fixedOptions()
	options.Locked = true
	after := built(t, with(before, "class.csv", "علی\u200cرضا"), options)
	if after["class.txt"] != before["class.txt"] {
		t.Error("the puzzle has changed")
	}
}

func TestLongNamesAreCutBetweenLetters(t *testing.T) {
	start := strings.Repeat("a", 49)
	if got := (fileNames{}).add(start + "ọ\u0301"); got != start {
		t.Errorf("the file is called %+q", got)
	}
}

func TestWarningAboutANamePointsAtItsRow(t *testing.T) {
	p := plannerFor(loadWithGoMono(t, files{specPath: "editions: {roster: class.csv}" + onePuzzle}))
	p.passOn(&output{}, book.Problem{Key: "editions", Message: `no font has the name "অমল" in row 12`})
	p.passOn(&output{}, book.Problem{Key: "editions", Message: "something else"})
	if got := p.log.Remarks; got[0].Place.String() != "class.csv:12" || got[1].Place.File != specPath {
		t.Errorf("the warnings are %v", got)
	}
}
