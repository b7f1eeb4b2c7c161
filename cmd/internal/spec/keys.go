package spec

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"time"

	"image/color"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// Schema gives the spec's JSON Schema, from the same table that reads a spec.
func Schema() ([]byte, error) {
	s := maps.Clone(specKeys.schema)
	s["$schema"], s["title"] = "http://json-schema.org/draft-07/schema#", "sudokubook spec"
	return json.MarshalIndent(s, "", "  ")
}

var specKeys = object("",
	key("template", "A built-in template, or the path of your own partial spec.",
		parsed(suggest(aString, Templates()...), func(string) (struct{}, error) { return struct{}{}, nil }), // read before the rest
		func(*Spec) *struct{} { return &struct{}{} }),
	key("design", "The family of pages. Each template sets it.",
		choice("design", book.Booklet, book.Bound, book.Panel, book.Sheet), func(s *Spec) *book.Design { return &s.Book.Design }),
	key("title", "As printed.", line, func(s *Spec) *string { return &s.Book.Title }),
	key("subtitle", "As printed.", line, func(s *Spec) *string { return &s.Book.Subtitle }),
	key("author", "As printed.", line, func(s *Spec) *string { return &s.Book.Author }),
	key("credit", "A line at the foot of a panel or worksheet.", line, func(s *Spec) *string { return &s.Book.Credit }),
	key("year", "For the copyright page.", whole(1900, 9999), func(s *Spec) *int { return &s.Book.Year }),
	key("isbn", "For the copyright page.", isbn, func(s *Spec) *string { return &s.Book.ISBN }),
	key("language", "Of all that is printed.", languageCode, func(s *Spec) *string { return &s.Book.Language }),
	key("seed", "The same seed gives the same puzzles. Left out, one is drawn.", seed, func(s *Spec) **uint64 { return &s.Seed }),
	key("puzzles", "The sets of puzzles, in order.", list(setKeys), func(s *Spec) *[]Set { return &s.Sets }),
	key("exclude", "Locks or puzzle files whose puzzles must not come again.", list(path), func(s *Spec) *[]Path { return &s.Exclude }),
	key("editions", "A number of copies, a roster, or a range of dates. Each edition gets its own puzzles.",
		editionKeys, func(s *Spec) *Editions { return &s.Editions }),
	key("page", "The size and margins.", pageKeys, func(s *Spec) *book.Page { return &s.Book.Page }),
	key("per_page", "Grids on a page.", perPageKeys, func(s *Spec) *book.Book { return &s.Book }),
	key("parts", "What the book holds, in order.", list(partKeys), func(s *Spec) *[]book.Part { return &s.Book.Parts }),
	key("style", "Fonts, colour and shading.", styleKeys, func(s *Spec) *book.Style { return &s.Book.Style }),
	key("printer", "Whose rules the PDF must meet.", printer, func(s *Spec) *string { return &s.Book.Printer }),
	key("cover", "A paperback's cover.", coverKeys, func(s *Spec) *book.Cover { return &s.Book.Cover }),
	key("qr", "A link to print beside each puzzle. {number}, {givens} and {date} are filled in.",
		line, func(s *Spec) *string { return &s.Book.QR }),
	key("output", "The files to write. The extension picks the format.", list(outputKeys), func(s *Spec) *[]Output { return &s.Outputs }),
)

var printer = choice("printer", layout.Printers()...)

var setKeys = object("- {count: 20, difficulty: easy}",
	key("count", "How many puzzles.", whole(1, MostPuzzles), func(s *Set) *int { return &s.Count }),
	key("difficulty", "A level, or with dates a level for each weekday.",
		either(inside(level, func(s *Set) *sudoku.Level { return &s.Request.Level }), weekdayLevels()), itself),
	key("size", "The number of digits: 9 for 9x9.", parsed(suggest(anyScalar, 4, 6, 8, 9, 10, 12, 16, 25), ParseGridSize),
		func(s *Set) *int { return &s.Request.Kind.Size }),
	key("variant", "Extra rules.", parsed(suggest(aString, variantNames...), ParseVariant),
		func(s *Set) *sudoku.Variant { return &s.Request.Kind.Variant }),
	key("symmetry", "The pattern of the givens.", parsed(schema{"enum": symmetryNames}, ParseSymmetry),
		func(s *Set) *generator.Symmetry { return &s.Request.Symmetry }),
	key("clues", "A number of givens, or a range such as 28-32.", value[generator.Request]{anyScalar, readClues},
		func(s *Set) *generator.Request { return &s.Request }),
	key("requires", "A technique that every puzzle must need.", parsed(schema{"enum": requirable()}, ParseTechnique),
		func(s *Set) *sudoku.Technique { return &s.Request.Requires }),
	key("symbols", "digits, letters, shapes, or a word whose letters all differ.",
		value[string]{suggest(anyScalar, "digits", "letters", "shapes"), line.read}, func(s *Set) *string { return &s.Symbols }),
	key("title", "The section's name.", line, func(s *Set) *string { return &s.Title }),
	key("per_page", "Puzzles on a page, for this set.", gridsPerPage, func(s *Set) *int { return &s.PerPage }),
	key("file", "A file of your own puzzles to print.", path, func(s *Set) *Path { return &s.File }),
).then(func(_ *walker, _ *yaml.Node, key string, s *Set) { s.Key = key })

func readClues(w *walker, n *yaml.Node, key string, r *generator.Request) {
	var clues [2]int
	parsed(nil, func(text string) (clues [2]int, err error) {
		clues[0], clues[1], err = ParseClues(text)
		return clues, err
	}).read(w, n, key, &clues)
	r.MinClues, r.MaxClues = clues[0], clues[1]
}

var editionKeys = either(inside(whole(1, MostPuzzles), func(e *Editions) *int { *e = Editions{}; return &e.Copies }), object("",
	key("roster", "A CSV file or list of pupils' names.", path, func(e *Editions) *Path { return &e.Roster }),
	key("encoding", "The roster's encoding, if it is not Unicode.", line, func(e *Editions) *string { return &e.Encoding }),
	key("from", "The first issue's date.", date, func(e *Editions) *time.Time { return &e.From }),
	key("to", "The last issue's date.", date, func(e *Editions) *time.Time { return &e.To }),
	key("skip", "Weekdays and dates with no issue.", list(skip), func(e *Editions) *[]Skip { return &e.Skip }),
))

var pageKeys = either(inside(pageSize, func(p *book.Page) *book.Size { return &p.Size }).shortFor("size"), object("",
	key("size", "A name, or width x height with a unit.", pageSize, func(p *book.Page) *book.Size { return &p.Size }),
	key("width", "In place of size. A panel's height can follow from it.", side, func(p *book.Page) *book.Length { return &p.Width }),
	key("height", "Goes with width.", side, func(p *book.Page) *book.Length { return &p.Height }),
	key("margin", "On every side but the binding's.", givenLength, func(p *book.Page) **book.Length { return &p.Margin }),
	key("gutter", "The margin at the binding.", givenLength, func(p *book.Page) **book.Length { return &p.Gutter }),
	key("duplex", "Worksheets will be printed on both sides.", boolean, func(p *book.Page) *bool { return &p.Duplex }),
))

var perPageKeys = either(
	inside(gridsPerPage, func(b *book.Book) *int { return &b.Puzzles.Count }).shortFor("puzzles"),
	object("",
		key("puzzles", "Puzzles on a page.", gridsPerPage, func(b *book.Book) *int { return &b.Puzzles.Count }),
		key("answers", "Answers on a page.", gridsPerPage, func(b *book.Book) *int { return &b.Answers.Count }),
	))

var partNames = []book.PartName{book.TitlePage, book.Copyright, book.Contents, book.Rules, book.Puzzles, book.Hints, book.Answers}

var partKeys = either(
	inside(choice("part", partNames...), func(p *book.Part) *book.PartName { return &p.Name }),
	object("", key("text", "A Markdown file of your own pages.", value[book.Part]{aString, readTextPart}, itself)),
)

func readTextPart(w *walker, n *yaml.Node, key string, part *book.Part) {
	var data []byte
	if fileRead(ReadPlain).read(w, n, key, &data); data == nil {
		return
	}
	file := w.resolve(n.Value)
	text, bad := Decode(file, data)
	if bad != nil {
		w.spec.Faults.Add(*bad, `this file is not Unicode text; save it again with the encoding "UTF-8"`)
	}
	*part = book.Part{Name: book.Text, Markdown: text, Pictures: func(name string) ([]byte, error) {
		name = (&walker{file: file}).resolve(name)
		w.spec.Inputs = append(w.spec.Inputs, name)
		return ReadFile(name)
	}}
}

var styleKeys = object("style: {accent: teal}",
	key("font", "A TrueType file for text and digits.", fontFile, func(s *book.Style) *[]byte { return &s.Font }),
	key("heading_font", "A TrueType file for headings.", fontFile, func(s *book.Style) *[]byte { return &s.HeadingFont }),
	key("accent", "The colour of headings and of the cover.", colour, func(s *book.Style) *color.Color { return &s.Accent }),
	key("shade_givens", "Tint the cells of the givens.", boolean, func(s *book.Style) *bool { return &s.ShadeGivens }),
	key("min_type", "No type is smaller. 16pt makes large print.", length, func(s *book.Style) *book.Length { return &s.MinType }),
	key("upside_down", "Turn a panel's solution upside down.", boolean, func(s *book.Style) *bool { return &s.UpsideDown }),
)

var coverKeys = object("cover: {blurb: Sixty puzzles for long evenings.}",
	key("blurb", "The text on the back.", paragraphs, func(c *book.Cover) *string { return &c.Blurb }),
	key("image", "A PNG or JPEG file to fill the front, at 300 dpi or more.", fileRead(ReadFile), func(c *book.Cover) *[]byte { return &c.Image }),
	key("spine", "The spine's width, from the printer's calculator.", side, func(c *book.Cover) *book.Length { return &c.Spine }),
	key("paper", "The interior's paper, which sets the spine's width.",
		choice("paper", book.WhitePaper, book.CreamPaper), func(c *book.Cover) *book.Paper { return &c.Paper }),
)

var outputKeys = either(inside(fileName, func(o *Output) *string { return &o.File }), object("",
	key("file", "Its name, which may hold {date}, {name}, {copy}, {page} or {number}.", fileName, func(o *Output) *string { return &o.File }),
	key("only", "The parts that it holds.", list(choice("part", append(partNames[:len(partNames):len(partNames)], book.Text, book.CoverPart)...)),
		func(o *Output) *[]book.PartName { return &o.Only }),
	key("printer", "In place of the spec's.", printer, func(o *Output) *string { return &o.Printer }),
	key("fold", "The sheet on which to impose a folded booklet.", pageSize, func(o *Output) *book.Size { return &o.Fold }),
	key("dpi", "For PNG; 300 if left out.", whole(20, 2400), func(o *Output) *int { return &o.DPI }),
)).then(func(w *walker, _ *yaml.Node, key string, o *Output) { o.Key, o.Folder = key, filepath.Dir(w.file) })
