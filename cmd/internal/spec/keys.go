package spec

import (
	"image/color"
	"path/filepath"
	"slices"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file is the table of a spec's keys. Each key has its name and its help on one line, and on the next the
// kind of value that it takes and the field that the value goes into.

var specKeys = object("",
	key("template", "A built-in template, or the path of your own partial spec.",
		templateName, func(*Spec) *string { return new(string) }), // It has been read before the other keys.
	key("design", "The family of pages. Each template sets it.",
		design, func(s *Spec) *book.Design { return &s.Book.Design }),
	key("theme", "The look: a built-in theme, or the path of your own.",
		bookTheme, itself),
	key("title", "As printed.",
		line, func(s *Spec) *string { return &s.Book.Title }),
	key("subtitle", "As printed.",
		line, func(s *Spec) *string { return &s.Book.Subtitle }),
	key("author", "As printed.",
		line, func(s *Spec) *string { return &s.Book.Author }),
	key("series", "The series' name, and this book's volume in it. Each volume gets its own puzzles.",
		either(seriesByName, seriesKeys), func(s *Spec) *book.Series { return &s.Book.Series }),
	key("credit", "A line at the foot of a panel or worksheet.",
		line, func(s *Spec) *string { return &s.Book.Credit }),
	key("year", "For the copyright page.",
		whole(1900, 9999), func(s *Spec) *int { return &s.Book.Year }),
	key("isbn", "For the copyright page.",
		isbn, func(s *Spec) *string { return &s.Book.ISBN }),
	key("language", "Of all that is printed: a code, or the path of your own YAML file of phrases.",
		bookLanguage, func(s *Spec) *book.Book { return &s.Book }),
	key("words", "Your own wording for any phrase that `sudokubook list words` prints.",
		ownWords, func(s *Spec) *map[string]string { return &s.Book.Words }),
	key("seed", "The same seed gives the same puzzles. Left out, one is drawn.",
		seed, func(s *Spec) **uint64 { return &s.Seed }),
	key("puzzles", "The sets of puzzles, in order.",
		list(setKeys).notEmpty(), func(s *Spec) *[]Set { return &s.Sets }),
	key("exclude", `Locks or puzzle files whose puzzles must not come again, or patterns: "../*/*.lock.json".`,
		list(exclusion), func(s *Spec) *[]Exclusion { return &s.Exclude }),
	key("editions", "A number of copies, a roster, a range of dates, or both. Each edition gets its own puzzles.",
		either(copies, editionKeys), func(s *Spec) *Editions { return &s.Editions }),
	key("page", "The size and margins.",
		either(pageBySize, pageKeys), func(s *Spec) *book.Page { return &s.Book.Page }),
	key("per_page", "Grids on a page.",
		either(puzzlesPerPage, perPageKeys), func(s *Spec) *book.Book { return &s.Book }),
	key("page_count", "The book comes out at just so many pages, and the sets' counts become shares.",
		whole(1, mostPages), func(s *Spec) *int { return &s.PageCount }),
	key("parts", "What the book holds, in order.",
		list(either(partByName, partKeys)), func(s *Spec) *[]Part { return &s.Parts }),
	key("start_on", "The side on which parts and sections start. With either, no page is left blank before them.",
		choice("side", book.RightSide, book.EitherSide), func(s *Spec) *book.Side { return &s.Book.StartOn }),
	key("openers", "How a section begins: with a page of its own, a heading above its first puzzle, or neither.",
		openers, func(s *Spec) *book.Openers { return &s.Book.Openers }),
	key("style", "Fonts, colour, lines and a logo. They override the theme's.",
		styleKeys, func(s *Spec) *book.Style { return &s.Book.Style }),
	key("printer", "Whose rules the PDF must meet.",
		printer, func(s *Spec) *string { return &s.Book.Printer }),
	key("cover", "A paperback's cover.",
		coverKeys, func(s *Spec) *book.Cover { return &s.Book.Cover }),
	key("qr", "A link to print beside each puzzle. {id}, {number}, {givens} and {date} are filled in.",
		link, func(s *Spec) *string { return &s.Book.QR }),
	key("output", "The files to write. The extension picks the format.",
		list(either(outputByName, outputKeys).then(locateOutput)), func(s *Spec) *[]Output { return &s.Outputs }),
)

var setKeys = object("- {count: 20, difficulty: easy}",
	key("count", "How many puzzles.",
		whole(1, MostPuzzles), func(s *Set) *int { return &s.Count }),
	key("difficulty", "A level, a climb such as easy to hard, or with dates a level for each weekday or date.",
		either(levelOrClimb, dayLevels()), itself),
	key("size", "The number of digits: 9 for 9x9.",
		gridSize, func(s *Set) *int { return &s.Request.Kind.Size }),
	key("variant", "Other rules, such as killer, thermo or x+thermo.",
		variant, func(s *Set) *sudoku.Variant { return &s.Request.Kind.Variant }),
	key("symmetry", "The pattern of the givens.",
		symmetry, func(s *Set) *generator.Symmetry { return &s.Request.Symmetry }),
	key("clues", "A number of givens, or a range such as 28-32.",
		clues, func(s *Set) *generator.Request { return &s.Request }),
	key("requires", "A technique that every puzzle must need.",
		technique, func(s *Set) *sudoku.Technique { return &s.Request.Requires }),
	key("effort", "A range such as 250-350; or any, which lifts the level's usual band.",
		effort, itself),
	key("symbols", "digits, letters, shapes, pictures such as animals, a word, or a list of words, files or texts.",
		symbols, itself),
	key("title", "The section's name.",
		line, func(s *Set) *string { return &s.Title }),
	key("per_page", "Puzzles on a page, for this set.",
		gridsPerPage, func(s *Set) *int { return &s.PerPage }),
	key("file", "A file of your own puzzles to print.",
		path, func(s *Set) *Path { return &s.File }),
	key("days", "The weekdays and dates on which the set appears, such as [mon-fri, 2027-12-25].",
		dayList(), func(s *Set) *[]Day { return &s.Days }),
	key("prize", "How many cells are marked for readers to send in.",
		whole(1, 9), func(s *Set) *int { return &s.Prize }),
	key("solution_after", "How many issues later the solution is printed; 1 if left out.",
		whole(1, 366), func(s *Set) *int { return &s.SolutionAfter }),
).then(func(_ *walker, _ *yaml.Node, key string, s *Set) { s.Key = key })

var seriesKeys = object("",
	key("name", "As printed.",
		line, func(s *book.Series) *string { return &s.Name }),
	key("volume", "This book's number in the series.",
		whole(1, 9999), func(s *book.Series) *int { return &s.Volume }),
)

var editionKeys = object("",
	key("roster", "A class list: an .xlsx or CSV file, or a name on each line.",
		path, func(e *Editions) *Path { return &e.Roster }),
	key("groups", "What each of the roster's groups gets, where a set does not say.",
		groupsOf(either(groupByLevel, groupKeys)), func(e *Editions) *[]Group { return &e.Groups }),
	key("encoding", "The roster's encoding, if it is not Unicode.",
		line, func(e *Editions) *string { return &e.Encoding }),
	key("name_column", "The header or letter of the roster's column of names, or several to join.",
		list(line), func(e *Editions) *[]string { return &e.NameColumn }),
	key("from", "The first issue's date.",
		date, func(e *Editions) *time.Time { return &e.From }),
	key("to", "The last issue's date.",
		date, func(e *Editions) *time.Time { return &e.To }),
	key("skip", "Weekdays and dates with no issue.",
		dayList(), func(e *Editions) *[]Day { return &e.Skip }),
	key("every", "The time from one issue to the next; a day if left out, or with a roster a week.",
		period, func(e *Editions) *book.Period { return &e.Every }),
	key("first_number", "The running number of the first issue. Later builds go on counting from it.",
		whole(1, 999_999), func(e *Editions) *int { return &e.FirstNumber }),
)

var groupKeys = object("red: {size: 4, difficulty: beginner}",
	key("difficulty", "A level, or a climb such as beginner to easy.",
		groupLevel, itself),
	key("size", "The number of digits: 6 for 6x6.",
		gridSize, func(g *Group) *int { return &g.wants.Request.Kind.Size }),
	key("symbols", "For the sets that have the group's size.",
		symbols, func(g *Group) *Set { return &g.wants }),
	key("shared", "All its pupils get the same puzzles, so there is one key to mark.",
		boolean, func(g *Group) *bool { return &g.Shared }),
)

var pageKeys = object("",
	key("size", "A name, or width x height with a unit.",
		pageSize, func(p *book.Page) *book.Size { return &p.Size }),
	key("width", "In place of size. A panel's height can follow from it.",
		side, func(p *book.Page) *book.Length { return &p.Width }),
	key("height", "Goes with width.",
		side, func(p *book.Page) *book.Length { return &p.Height }),
	key("margin", "On every side but the binding's.",
		givenLength, func(p *book.Page) **book.Length { return &p.Margin }),
	key("gutter", "The margin at the binding.",
		givenLength, func(p *book.Page) **book.Length { return &p.Gutter }),
	key("duplex", "Worksheets will be printed on both sides. With false, they have no blank pages.",
		boolean, func(p *book.Page) *bool { return &p.Duplex }),
)

var perPageKeys = object("",
	key("puzzles", "Puzzles on a page.",
		gridsPerPage, func(b *book.Book) *int { return &b.Puzzles.Count }),
	key("answers", "Answers on a page.",
		gridsPerPage, func(b *book.Book) *int { return &b.Answers.Count }),
)

var partKeys = object("",
	key("text", "A Markdown file of your own pages.",
		textPart, itself),
	key("picture", "A PNG or JPEG file to fill a page.",
		picturePart, itself),
	key("notes", "A number of ruled pages.",
		notesPart, itself),
).then(checkOnePart)

var styleKeys = object("style: {accent: teal}",
	key("font", "For text and digits: an installed font's name, or a .ttf, .otf, .ttc or .otc file.",
		typeface(func(s *book.Style) (*[]byte, *book.Family) { return &s.Font, &s.Family }), itself),
	key("heading_font", "For headings: an installed font's name, or a .ttf, .otf, .ttc or .otc file.",
		typeface(func(s *book.Style) (*[]byte, *book.Family) { return &s.HeadingFont, &s.HeadingFamily }), itself),
	key("accent", "The colour of headings and of the cover.",
		colour, func(s *book.Style) *color.Color { return &s.Accent }),
	key("logo", "A PNG or JPEG file for the title page and the back cover, or the head of a sheet or panel.",
		fileContent(PictureLimit.Read), func(s *book.Style) *[]byte { return &s.Logo }),
	key("level_mark", "How a level is shown beside its name.",
		levelMark, func(s *book.Style) *book.LevelMark { return &s.LevelMark }),
	key("lines", "The weights of a grid's lines.",
		lineKeys, func(s *book.Style) *book.Lines { return &s.Lines }),
	key("shade_givens", "Tint the cells of the givens.",
		boolean, func(s *book.Style) *bool { return &s.ShadeGivens }),
	key("colour_pictures", "Draw the built-in pictures in colour, for the printers home and screen.",
		boolean, func(s *book.Style) *bool { return &s.ColourPictures }),
	key("min_type", "No type is smaller. 16pt makes large print.",
		length, func(s *book.Style) *book.Length { return &s.MinType }),
	key("show_level", "Name the level on a worksheet. Left out, it is hidden where pupils have levels or groups.",
		opposite(boolean), func(s *book.Style) *bool { return &s.HideLevel }),
	key("upside_down", "Turn a panel's solution upside down.",
		boolean, func(s *book.Style) *bool { return &s.UpsideDown }),
)

var lineKeys = object("lines: {thin: 0.75pt, thick: 2pt}",
	key("thin", "Between cells.",
		side, func(l *book.Lines) *book.Length { return &l.Thin }),
	key("thick", "Around boxes.",
		side, func(l *book.Lines) *book.Length { return &l.Thick }),
)

var coverKeys = object("cover: {blurb: Sixty puzzles for long evenings.}",
	key("blurb", "The text on the back, in Markdown.",
		paragraphs, func(c *book.Cover) *string { return &c.Blurb }),
	key("image", "A PNG or JPEG file to fill the front, at 300 dpi or more.",
		fileContent(PictureLimit.Read), func(c *book.Cover) *[]byte { return &c.Image }),
	key("background", "A PNG or JPEG file to lie behind the front's type.",
		fileContent(PictureLimit.Read), func(c *book.Cover) *[]byte { return &c.Background }),
	key("wrap", "A PNG or JPEG file to lie behind the type of the whole cover.",
		fileContent(PictureLimit.Read), func(c *book.Cover) *[]byte { return &c.Wrap }),
	key("spine", "The spine's width, from the printer's calculator.",
		side, func(c *book.Cover) *book.Length { return &c.Spine }),
	key("paper", "The interior's paper, which sets the spine's width.",
		choice("paper", book.WhitePaper, book.CreamPaper), func(c *book.Cover) *book.Paper { return &c.Paper }),
)

var outputKeys = object("",
	key("file", "Its name, which may hold {date}, {name}, {copy}, {page}, {number}, {number:3} or {date:YYMMDD}.",
		fileName, func(o *Output) *string { return &o.File }),
	key("only", "The parts that it holds; or cover, grid or solution alone. JSON with [puzzles] is a feed.",
		list(anyPart), func(o *Output) *[]book.PartName { return &o.Only }),
	key("printer", "In place of the spec's.",
		printer, func(o *Output) *string { return &o.Printer }),
	key("fold", "The sheet on which to impose a folded booklet.",
		pageSize, func(o *Output) *book.Size { return &o.Fold }),
	key("width", "Of a bare grid or solution, over its outer line.",
		side, func(o *Output) *book.Length { return &o.Width }),
	key("background", "none makes an SVG or PNG transparent.",
		background, func(o *Output) *string { return &o.Background }),
	key("dpi", "For PNG and TIFF; 300 if left out.",
		whole(20, 2400), func(o *Output) *int { return &o.DPI }),
)

func locateOutput(w *walker, _ *yaml.Node, key string, o *Output) {
	o.Key = key
	o.Folder, _ = filepath.Split(w.file)
}

// The short forms, which stand in place of a map.
var (
	pageBySize     = inside(pageSize, func(p *book.Page) *book.Size { return &p.Size }).shortFor("size")
	puzzlesPerPage = inside(gridsPerPage, func(b *book.Book) *int { return &b.Puzzles.Count }).shortFor("puzzles")
	groupByLevel   = groupLevel.shortFor("difficulty")
	seriesByName   = inside(line, func(s *book.Series) *string { return &s.Name }).shortFor("name")
	partByName     = inside(choice("part", partNames...), func(p *Part) *book.PartName { return &p.Name })
	outputByName   = inside(fileName, func(o *Output) *string { return &o.File })

	copies = inside(whole(1, MostPuzzles), func(e *Editions) *int {
		*e = Editions{} // A number takes the place of a template's roster or dates.
		return &e.Copies
	})
)

// The values that are one of some names.
var (
	partNames = slices.DeleteFunc(layout.Parts(), IsListedByFile)

	outputParts = []book.PartName{book.Text, book.Picture, book.CoverPart, book.Climb}
	bareParts   = []book.PartName{book.BareGrid, book.BareSolution}

	anyPart      = choice("part", slices.Concat(partNames, outputParts, bareParts)...)
	background   = choice("background", "white", NoBackground)
	design       = choice("design", book.Booklet, book.Bound, book.Activity, book.Panel, book.Sheet)
	openers      = choice("opener", book.OpenerPages, book.OpenerHeadings, book.NoOpeners)
	levelMark    = choice("level mark", book.Dots, book.Stars, book.Bars, book.NoMark)
	period       = choice("period", book.Daily, book.Weekly, book.Monthly)
	printer      = choice("printer", layout.Printers()...)
	templateName = parsed(suggest(anyScalar, Templates()...), func(name string) (string, error) { return name, nil })
)
