package spec

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/templates"
)

func load(text string) (*Spec, report.Diagnostics) {
	return Load(store.NewMemory(map[string]string{"s.yaml": text}), nil, "s.yaml")
}

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	return text
}

const sets = "\npuzzles: [{}]\n"

const aWeek = "editions: {from: 2027-01-04, to: 2027-01-10, skip: sun}\n"

// badSpecs each give one diagnostic, which holds the wanted text.
var badSpecs = []struct{ text, want string }{
	{"", "1:1: the spec is empty"},
	{"# nothing", "1:1: the spec is empty"},
	{"- a", "1:1: a spec is made of lines"},
	{"title: x", "1:1: the spec asks for no puzzles"},
	{"puzzles: []", "1:10: the spec asks for no puzzles"},
	{"puzzles: 20", "1:10: puzzles needs keys and values"},
	{"puzzles: [{count: -1}]", "1:19: count must be 1 or more"},
	{"puzzles: [{count: 1e3}]", "1:19: count must be a whole number"},
	{"puzzles: [{count: 50001}]", "1:19: count must be 50000 or less"},
	{"puzzles: [{difficulty: “hard”}]", "1:24: typographic quotes"},
	{"puzzles: [{count:20}]", "1:17: a space must follow the colon"},
	{"puzzles: [{count: 2，difficulty: easy}]", "1:20: a full-width comma"},
	{"puzzles:\n\t- count: 2", "2:1: a tab is used to indent"},
	{"puzzles: [{file: a.txt, size: 6}]", "1:31: size does not go with file"},
	{"puzzles: [{difficulty: {mon: easy}}]", "1:24: a difficulty for each weekday needs dates"},
	{"puzzles: [{days: sat}]", "1:18: days needs dates"},
	{"template: newspaper\npuzzles: [{prize: 3}]", "2:19: prize needs dates"},
	{"editions: {first_number: 7}" + sets, "1:11: dates need both ends"},
	{aWeek + "puzzles: [{solution_after: 2}]", "2:28: solution_after needs a later issue"},
	{aWeek + "puzzles: [{days: mon-fry}]", `2:18: unknown weekday "fry"`},
	{aWeek + "puzzles: [{days: mon-fri}]", "2:18: no set appears on Saturday, 2027-01-09"},
	{aWeek + "puzzles: [{}, {days: sun}]", "2:22: warning: no issue appears on these days"},
	{aWeek + "puzzles: [{}, {days: sat, difficulty: {sat: easy, 2027/1/5: hard}}]", "the set is in no issue on"},
	{"puzzles: [{symmetry: null}]", "1:22: symmetry has no value"},
	{"template: ~" + sets, "1:11: template has no value"},
	{"exclude: [null]" + sets, "1:11: exclude has no value"},
	{"author: Null" + sets, "1:9: warning: Null means no text to YAML"},
	{"count: 3" + sets, "1:1: unknown key \"count\" here; it belongs under puzzles"},
	{"title：数独" + sets, "1:6: a full-width colon"},
	{"title: Sudoku #1" + sets, `1:8: warning: # starts a comment, so the title is just "Sudoku"`},
	{"title: “Winter”" + sets, "1:8: warning: typographic quotes"},
	{"title: Sudoku: Volume 1" + sets, "1:14: a colon inside text"},
	{"title: ok\nauthor: Zo\xeb" + sets, "2:11: this file is not Unicode"},
	{"style:\n  accent: #ff0000" + sets, `2:3: warning: # starts a comment, so accent is empty`},
	{"output: {date}.pdf" + sets, "1:9: a name with {…} in it needs quotes"},
	{"output: [print/{date}.pdf]" + sets, "1:16: a name with {…} in it needs quotes"},
	{"page: {size: 8,5x11in}" + sets, "1:15: inside braces a decimal comma"},
	{"page: {margin: 1,5cm}" + sets, "1:17: inside braces a decimal comma"},
	{"page: {size: 6x9}" + sets, `1:14: "6x9" has no unit`},
	{"puzzles:\n  - {count: 2}\n\n author: Me", "4:2: this line is not indented like"},
	{"title: a\n author: Me" + sets, "2:2: this line is not indented like"},
	{"title: a\npuzzles:\n  - count: 1\n  - count: 5\n  size: 6\n  - count: 1", "5:3: this line is not indented like"},
	{"title: a\npuzzles:\n  - {count: 1}\n   - {count: 5}\n", "4:4: this line is not indented like"},
	{"puzzles:\n  - count: 20\n  - difficulty: easy", "3:5: warning: a dash starts a new set"},
	{"puzzles: [{count: 5 difficulty: hard}]", "1:20: a comma is missing"},
	{"puzzles: [{count: 1,000}]", "1:20: a comma ends the number"},
	{"puzzles: [{level: easy}]", `1:12: unknown key "level"; write difficulty`},
	{"puzzles: [{variant: Wordoku}]", "as in symbols: wordplays"},
	{"style: {accent: #ff0000}" + sets, "1:17: # starts a comment"},
	{"style: {font: Arial}" + sets, "write Arial.ttf"},
	{"title: 'Mum's Sudoku'" + sets, "1:12: an apostrophe"},
	{"cover: {blurb: Relax, and enjoy}" + sets, "1:21: inside braces a comma ends the text"},
	{"isbn: 978-0-306-40615-8" + sets, "1:7: warning: 978-0-306-40615-8 is no valid ISBN"},
	{"isbn: 978-0-306-40615-7\nlanguage: zh-TW" + sets, "2:11: warning: traditional Chinese"},
	{"parts: [{text: intro.docx}]" + sets, "save it as plain text"},
	{"page: 8.5 x 11" + sets, "as in 8.5 x 11in"},
	{"title: a" + sets + "---\ntitle: b", "3:1: a second document"},
	{"puzzles: &a [*a]", "1:1: the spec's aliases"},
	{aliasBomb(), "1:1: the spec's aliases"},
	{strings.Repeat("#", 1<<20+1), "larger than the limit of 1 MB"},
	{"editions: {from: 2027-02-01, to: 2027-01-01}" + sets, "1:34: the range ends on 2027-01-01, before it starts"},
	{"editions: {from: 2027-02-01, to: 2072-02-07}" + sets, "1:34: warning: the dates run from 2027 to 2072"},
	{"editions: {from: 2027-02-30, to: 2027-03-01}" + sets, "1:18: the date 2027-02-30 does not exist"},
	{
		"editions: {from: 03/04/2027, to: 2027-05-01}" + sets,
		"1:18: the date 03/04/2027 is ambiguous: the day or the month may come first; " +
			"write 2027-04-03 or 2027-03-04",
	},
	{
		"editions: {from: 2027-01-04, to: 2027-01-05}\npuzzles: [{difficulty: {mon: easy}}]",
		"2:24: Tuesday has no difficulty",
	},
}

func TestMessages(t *testing.T) {
	for _, bad := range badSpecs {
		_, diagnostics := load(bad.text)
		if len(diagnostics.Sorted()) != 1 || !strings.Contains(diagnostics.Error(), bad.want) {
			t.Errorf("%.60q\n got: %v\nwant: %s", bad.text, diagnostics, bad.want)
		}
	}
}

func TestStartersWithEveryLineInUse(t *testing.T) {
	for _, name := range Templates() {
		starter, _ := templates.FS.ReadFile("specs/starters/" + name + ".yaml")
		inUse := regexp.MustCompile(`(?m)^#(\w)`).ReplaceAll(starter, []byte("$1"))
		if len(inUse) == len(starter) {
			t.Errorf("%s has no line to put in use", name)
		}
		if _, diagnostics := load(string(inUse)); diagnostics != nil {
			t.Errorf("%s: %v", name, diagnostics)
		}
	}
}

func TestNullIsNoText(t *testing.T) {
	const texts = "title: @\nsubtitle: @\nauthor: @\ncredit: @\nisbn: @\nqr: @\ncover: {blurb: @}\n" +
		"puzzles: [{title: @, symbols: @}]"
	for written, want := range map[string]string{"null": "", "~": "", `"null"`: "null", "'~'": "~"} {
		s, diagnostics := Load(store.NewMemory(map[string]string{
			"house.yaml": strings.ReplaceAll(texts, "@", "978-0-306-40615-7"),
			"s.yaml":     "template: house.yaml\n" + strings.ReplaceAll(texts, "@", written),
		}), nil, "s.yaml")
		b, set := s.Book, s.Sets[0]
		got := []string{b.Title, b.Subtitle, b.Author, b.Credit, b.ISBN, b.QR, b.Cover.Blurb, set.Title, set.Symbols}
		if !slices.Equal(slices.Compact(got), []string{want}) || want == "" && diagnostics != nil {
			t.Errorf("%s gives %q: %v", written, got, diagnostics)
		}
	}
}

func TestShortFormsCountAsGiven(t *testing.T) {
	s, _ := load("page: a6\nper_page: 4" + sets)
	if !s.Gives("page.size") || !s.Gives("per_page.puzzles") {
		t.Error(s.places)
	}
}

func TestPathsAreRelativeToTheFileThatNamesThem(t *testing.T) {
	files := store.NewMemory(map[string]string{
		"books/s.yaml":     "template: ../house/style.yaml" + sets,
		"house/style.yaml": "parts: [{text: intro.md}, puzzles]",
		"house/intro.md":   "Welcome",
	})
	s, diagnostics := Load(files, nil, "books/s.yaml")
	if diagnostics != nil {
		t.Fatal(diagnostics)
	}
	if s.Parts[0].Markdown != "Welcome" {
		t.Errorf("the first part is %+v", s.Parts[0])
	}
	want := report.Place{File: filepath.FromSlash("house/style.yaml"), Line: 1, Column: 8}
	if got := s.Place("parts"); got != want {
		t.Errorf("parts is at %v, want %v", got, want)
	}
}

func TestEncodingsAndAnchors(t *testing.T) {
	const text = "title: Größe\r\npuzzles:\r\n  - &base {count: 4, difficulty: hard}\r\n  - {<<: *base, count: 2}\r\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{text, "\ufeff" + text, wide} {
		s, diagnostics := load(saved)
		if diagnostics != nil {
			t.Fatalf("%q: %v", saved, diagnostics)
		}
		if s.Book.Title != "Größe" || s.Sets[1].Count != 2 || s.Sets[1].Request != s.Sets[0].Request {
			t.Errorf("%q: %q, %+v", saved, s.Book.Title, s.Sets)
		}
	}
}

func TestSizes(t *testing.T) {
	for text, want := range map[string][2]float64{
		"6x9in":        {432, 648},
		"6 x 9 in":     {432, 648},
		`6×9"`:         {432, 648},
		`6" x 9"`:      {432, 648},
		"6in X 9in":    {432, 648},
		"8,5x11in":     {612, 792},
		"US Letter":    {612, 792},
		"A4":           {595.28, 841.89},
		"21 x 29,7 cm": {595.28, 841.89},
		"a4 landscape": {841.89, 595.28},
		"20x30pc":      {240, 360},
	} {
		got, err := parseSize("", text)
		off := math.Abs(float64(got.Width)-want[0]) + math.Abs(float64(got.Height)-want[1])
		if err != nil || off > 0.02 {
			t.Errorf("%s: %v, %v", text, got, err)
		}
	}
}

func TestGridSizes(t *testing.T) {
	for _, text := range []string{"6", "6x6", "6 × 6", "6.0", "6,00", "６ｘ６"} {
		if got, err := ParseGridSize(text); err != nil || got != 6 {
			t.Errorf("%s: %v, %v", text, got, err)
		}
	}
}

func TestDates(t *testing.T) {
	for _, text := range []string{
		"2027-01-14", "2027/1/14", "14.01.2027", "14/1/2027", "1/14/2027",
		"14 January 2027", "Jan 14th, 2027", "14-Jan-2027", "2027年1月14日", "2027-01-14T00:00:00Z",
	} {
		if got, err := ParseDate(text); err != nil || got.Format(time.DateOnly) != "2027-01-14" {
			t.Errorf("%s: %v, %v", text, got, err)
		}
	}
}

func FuzzSpec(f *testing.F) {
	for _, bad := range badSpecs {
		f.Add(bad.text[:min(len(bad.text), 300)])
	}
	examples, _ := filepath.Glob("../../../examples/*.yaml")
	for _, path := range examples {
		text, _ := os.ReadFile(path)
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if SpecLimit.Check(int64(len(text))) != nil {
			return // It is refused as a whole, with no line.
		}
		s, diagnostics := load(text)
		hasPuzzles := s != nil && len(s.Sets) > 0
		if !hasPuzzles && diagnostics.Only(report.Error) == nil {
			t.Error("a spec without puzzles has no error")
		}
		for _, d := range diagnostics {
			if d.Place.Line == 0 || d.Message == "" {
				t.Errorf("a diagnostic lacks its place or its cause: %#v", d)
			}
		}
	})
}
