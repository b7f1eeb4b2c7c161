package main

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout"
)

func compiledSchema(t *testing.T) *jsonschema.Schema {
	_, text := call("schema")
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("spec.json", document); err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile("spec.json")
}

func validate(schema *jsonschema.Schema, text string) error {
	var spec, plain any
	if err := yaml.Unmarshal([]byte(text), &spec); err != nil {
		return err
	}
	encoded, _ := json.Marshal(spec)
	_ = json.Unmarshal(encoded, &plain)
	return schema.Validate(plain)
}

func TestExamplesAndStartersBuildAndValidate(t *testing.T) {
	schema := compiledSchema(t)
	for _, folder := range []string{"../../examples", "../../templates/specs/starters"} {
		specs, _ := filepath.Glob(folder + "/*.yaml")
		if len(specs) < len(spec.Templates()) {
			t.Fatalf("%s has only %v", folder, specs)
		}
		for _, path := range specs {
			t.Run(filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				p := project{t, t.TempDir()}
				if err := os.CopyFS(p.folder, os.DirFS(folder)); err != nil {
					t.Fatal(err)
				}
				if code, said := call("build", p.path(filepath.Base(path)), "--no-lock", "--seed", "1"); code != 0 || strings.Contains(said, "warning") {
					t.Errorf("exit %d: %s", code, said)
				}
				if err := validate(schema, p.read(filepath.Base(path))); err != nil {
					t.Error(err)
				}
			})
		}
	}
	for _, bad := range []string{"titel: x", "puzzles: [{difficulty: meduim}]", "puzzles: [{count: 0}]", "per_page: {puzzles: 5}"} {
		if validate(schema, bad) == nil {
			t.Errorf("the schema accepts %s", bad)
		}
	}
}

func TestGridsAndReferencesReadBack(t *testing.T) {
	for name, extra := range map[string]string{
		"booklet": "", "dense": "per_page: {puzzles: 9, answers: 9}\npage: letter\nstyle: {shade_givens: true}", "a5": "page: a5",
		"book": "template: book\nprinter: kdp",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t, extra+`
title: Read Back
puzzles: [{count: 3, difficulty: beginner}, {count: 7, difficulty: hard}, {size: 6, variant: jigsaw}, {variant: killer, difficulty: easy}]`)
			p.build("book.pdf", "book.json")
			pages, texts, last := p.pages("book.pdf"), p.texts("book.pdf"), 0
			for i, r := range p.records("book.json") {
				puzzle, answer := pageWith(pages, r.Givens), pageWith(pages, r.Solution)
				if puzzle < max(last, 1) || answer <= puzzle || r.Number != i+1 {
					t.Fatalf("puzzle %d is on page %d, and its answer on %d", r.Number, puzzle, answer)
				}
				if last = puzzle; !strings.Contains(texts[puzzle-1], fmt.Sprint("Answer on page ", answer)) ||
					!strings.Contains(texts[answer-1], fmt.Sprint(r.Number, " Page ", puzzle)) || !strings.Contains(texts[puzzle-1], fmt.Sprint(" ", puzzle, " ")) {
					t.Errorf("puzzle %d: pages %d and %d do not name each other", r.Number, puzzle, answer)
				}
			}
			p.tool("qpdf", "--check", "book.pdf")
			if interactive := strings.Contains(p.read("book.pdf"), "/Outlines") && strings.Contains(p.read("book.pdf"), "/Link"); interactive == (name == "book") {
				t.Errorf("bookmarks and links: %v", interactive)
			}
		})
	}
}

func TestEveryPageSizeAndCount(t *testing.T) {
	t.Parallel()
	for _, size := range []string{"a4", "letter", "a5", "a4 landscape", "85x130mm", "20x30pc"} {
		for _, perPage := range []int{1, 2, 4, 6, 9, 12} {
			p := newProject(t, fmt.Sprintf("title: A title that is long enough to need more than one line on any page\npage: {size: %s}\n"+
				"per_page: %d\nparts: [title, copyright, contents, rules, puzzles, hints, answers]\npuzzles: [{count: 7, difficulty: easy}]", size, perPage))
			small := strings.Contains(size, "x") && perPage > 4
			if code, said := p.try(); code != 0 && (!small || !strings.Contains(said, "write per_page: {puzzles:")) {
				t.Errorf("%s at %d a page: %s", size, perPage, said)
			}
		}
	}
}

func TestSetsClimbInEffort(t *testing.T) {
	var efforts []int
	for _, r := range newProject(t, "puzzles: [{count: 30}]").build("book.json").records("book.json") {
		efforts = append(efforts, r.Effort)
	}
	if !slices.IsSorted(efforts) || efforts[0] == efforts[29] {
		t.Errorf("the efforts are %v", efforts)
	}
}

func TestHintsAreTrueAndRulesFollowTheBook(t *testing.T) {
	p := newProject(t, "parts: [rules, hints]\npuzzles: [{count: 6, requires: x-wing}]").build("book.pdf", "book.json")
	text := strings.Join(p.texts("book.pdf"), " ")
	for _, r := range p.records("book.json") {
		var row, column, digit int
		_, hint, _ := strings.Cut(text[strings.Index(text, "Third hint"):], fmt.Sprintf(" %d R", r.Number))
		if _, err := fmt.Sscanf(hint, "%d C%d = %d", &row, &column, &digit); err != nil {
			t.Fatalf("puzzle %d has no third hint: %v", r.Number, err)
		}
		if cell := 9*row + column - 10; r.Givens[cell] != '.' || int(r.Solution[cell]-'0') != digit {
			t.Errorf("puzzle %d: R%d C%d = %d is given, or wrong", r.Number, row, column, digit)
		}
	}
	if !strings.Contains(text, "X-wing") || strings.Contains(text, "XY-wing") || strings.Contains(text, "cage") {
		t.Errorf("the rules do not fit a hard classic book: %s", text)
	}
}

func TestEveryLanguageInEveryTemplate(t *testing.T) {
	for _, language := range layout.Languages() {
		for _, template := range spec.Templates() {
			t.Run(language+" "+template, func(t *testing.T) {
				t.Parallel()
				sets := "[{difficulty: extreme}, {variant: x, difficulty: easy}, {size: 4, symbols: shapes}]"
				if template == "newspaper" {
					sets = "[{variant: killer}]\npage: {width: 100mm}\neditions: {from: 2027-09-01, to: 2027-09-02}"
				}
				p := newProject(t, fmt.Sprintf("template: %s\nlanguage: %s\npuzzles: %s", template, language, sets)).build("book.pdf", "book.html")
				text := strings.Join(p.texts("book.pdf"), " ")
				if strings.ContainsAny(text, "{}") || language != "en" && strings.Contains(text, " the ") {
					t.Errorf("a phrase is unfilled or untranslated: %s", text)
				}
			})
		}
	}
}

// meanDifference compares two pictures in squares of four pixels, which forgives their antialiasing.
func meanDifference(a, b image.Image) (mean float64, worst int) {
	area, squares := a.Bounds().Intersect(b.Bounds()), 0
	for y := 0; y+4 <= area.Dy(); y += 4 {
		for x := 0; x+4 <= area.Dx(); x += 4 {
			sum := 0
			for i := range 16 {
				sum += greyAt(a, x+i%4, y+i/4) - greyAt(b, x+i%4, y+i/4)
			}
			difference := max(sum, -sum) / 16
			mean, worst, squares = mean+float64(difference), max(worst, difference), squares+1
		}
	}
	return mean / float64(squares), worst
}

func TestPDFSVGAndPNGMatch(t *testing.T) {
	for name, spec := range map[string]string{
		"panel": "template: newspaper\npage: {size: 4x7in}\neditions: {from: 2027-01-04, to: 2027-01-05}\nstyle: {upside_down: true}\npuzzles: [{variant: killer}]",
		"pages": "page: 5x7in\nparts: [title, puzzles]\ntitle: Größe 数独\npuzzles: [{size: 9, symbols: shapes, variant: jigsaw}]",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t, spec).build("book.pdf", "{page}.svg", "{page}.png")
			for page := 1; page <= 2; page++ {
				p.tool("mutool", "draw", "-q", "-r", "300", "-o", "pdf.png", "book.pdf", fmt.Sprint(page))
				p.tool("rsvg-convert", "-d", "300", "-p", "300", "-o", "svg.png", fmt.Sprint(page, ".svg"))
				want := p.picture("pdf.png")
				for _, file := range []string{"svg.png", fmt.Sprint(page, ".png")} {
					got := p.picture(file)
					if mean, worst := meanDifference(want, got); mean > 1.5 || worst > 110 || got.Bounds().Dx()-want.Bounds().Dx() > 1 || got.Bounds().Dx() < want.Bounds().Dx() {
						t.Errorf("page %d: %s is %v, and differs from the PDF by %.2f on average and %d at worst", page, file, got.Bounds(), mean, worst)
					}
				}
			}
			if !strings.Contains(p.read("1.png"), "pHYs\x00\x00\x2e\x23") || strings.Contains(p.read("1.svg"), "<text") {
				t.Error("the PNG does not record 300 dpi, or the SVG needs a font")
			}
		})
	}
}

func TestQRCodesScan(t *testing.T) {
	for _, template := range []string{"parts: [puzzles]", "template: newspaper\npage: {width: 85mm}"} {
		p := newProject(t, template+"\neditions: {from: 2027-01-04, to: 2027-01-04}\npuzzles: [{}]\nqr: 'https://example.org/{date}?p={givens}#{number}'")
		p.build("book.pdf", "book.json").render("book.pdf", 1, 150)
		want := fmt.Sprintf("https://example.org/2027-01-04?p=%s#1\n", p.records("book.json")[0].Givens)
		if got := p.tool("zbarimg", "--nodbus", "-q", "--raw", "-Sdisable", "-Sqrcode.enable", "rendered.png"); got != want {
			t.Errorf("the code says %q, want %q", got, want)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			p := newProject(b, fmt.Sprintf("seed: 1\npuzzles: [{count: %d}]", count))
			b.ReportAllocs()
			for b.Loop() {
				if code, said := call("build", p.path("book.yaml"), "--no-lock"); code != 0 {
					b.Fatal(said)
				}
			}
		})
	}
}
