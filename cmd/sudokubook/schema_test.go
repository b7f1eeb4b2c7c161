package main

import (
	"strings"
	"testing"
)

// schemaCases put values in place of the @ of a spec. Values are split at |, and each list has good and bad ones.
// The build is the judge of which are which. Specs that name no puzzles get a set.
var schemaCases = []struct{ specs, values string }{
	{
		"title: @|subtitle: @|author: @|credit: @|isbn: @|cover: {blurb: @}|puzzles: {title: @}",
		`Sudoku|2027|1.5|true|null|~|"null"|""|[a]|[frog]|{words: [frog]}|{words: []}|{a: b}`,
	},
	{"series: @", "Seasons|{name: Seasons, volume: 2}|{Volume: 3}|{}|null|{number: 2}|{name: [a]}|[Seasons]"},
	{"series: {volume: @}", `1|"12"|0|10000|2.5|two|null`},
	{
		"words: @",
		"{}|{level.expert: Fiendish}|{Level: {Expert: A}}|{Answers: ~}|{rules: {levels: A}}|{level: A}|{lvl: A}|A|~",
	},
	{"@: 4", "per_page|Per Page|PER-PAGE|perpage|per_pages|count"},
	{"PUZZLES: [{@: Hard}]|Puzzles: {@: Hard}", "difficulty|Difficulty|level|Count|Size"},
	{"template: @", "book|Large Print|large_print|WORKSHEET|null|[book]"},
	{"openers: @", "page|Heading|none|divider|true|null"},
	{"theme: @", "classic|Elegant|NEWSPRINT|fancy|null|[modern]"},
	{"style: {level_mark: @}", "dots|Stars|bars|none|hearts|null"},
	{"style: {lines: @}", "{thin: 0.75pt, thick: 2pt}|{Thick: 1mm}|{}|2pt|{thin: 0}|{thin: 1}|{heavy: 2pt}"},
	{"design: @", "booklet|Booklet|novel|1|null"},
	{"year: @", `2027|"2027"|1900|1899|"1899"|"9999"|"10000"|10000|20.5|soon|~`},
	{"language: @", "de|DE|de-AT|zh_CN|German|deutsch|Español|中文|it|pt-BR|ja_JP|Dutch|العربية|sv|den|1|null"},
	{"seed: @", `0|"7"|-1|"-1"|1.5|abc|"18446744073709551615"|"18446744073709551616"|99999999999999999999|null`},
	{"puzzles: @", "{}|[{}]|[]|20|[20]|[[{}]]|null|[null]"},
	{"puzzles: {count: @}|editions: @", `1|"12"|"012"|0|"0"|-1|2.5|50001|"50001"|many|null`},
	{"puzzles: {difficulty: @}", `Hard|HARD|" easy "|meduim|3|{foo: easy}|{mon: easy}|{}|[easy]|null`},
	{
		"editions: {from: 2027-01-04, to: 2027-01-04}\npuzzles: {difficulty: @}",
		"{mon: easy}|{Monday: Hard, Tues.: easy}|{MONDAYS: easy}|{mon: easy, foo: easy}|{mo: easy}|{mon: ~}|{}",
	},
	{"puzzles: {count: 9, difficulty: @}", "easy to hard|Easy-Hard|easy .. easy|hard to easy|easy to|easy to tough"},
	{"puzzles: {count: 9, size: 6, difficulty: @}", "easy to medium|easy to hard"},
	{"puzzles: {effort: @}", "250-350|250 to 350|Any|300|lots|null"},
	{"puzzles: {size: @}", `6|"6"|6x6|6 × 6|6.0|６ｘ６|6x9|3|7|11|26|nine|null`},
	{"puzzles: {variant: jigsaw, size: @}", "5|7x7|9|4|16"},
	{
		"puzzles: {variant: @}",
		`X|Diagonal|standard|Killer X|x+killer|"windoku, x"|classic-jigsaw|killer+jigsaw|xx|wordoku|""|null`,
	},
	{
		"puzzles: {variant: @}",
		"Anti Knight|odd even|Thermo + X|thermometer|non consecutive|German whispers|anti-king-anti-knight|XV|" +
			"anti|x+xv|thermo+arrow|non",
	},
	{"puzzles: {variant: calcudoku, size: @}|puzzles: {variant: Skyscraper, size: @}", "2|3|4x4|7|8|10"},
	{"puzzles: {size: 4, difficulty: @}|puzzles: {variant: killer, difficulty: @}", "Beginner|easy|hard|master"},
	{"puzzles: {symmetry: @}", "none|Mirror|spiral|false|null"},
	{"puzzles: {clues: @}", `30|28-32|28 to 32|28..32|0|"0"|1000|few|30.5|null`},
	{"puzzles: {requires: @}", "x-wing|X-Wing|X Wings|xwing|Chain|z-wing|naked-single|null"},
	{"puzzles: {symbols: @}", "letters|Shapes|wordplays|Animals|null|[]|[a]|[a, b, c, d, e, f, g, 8, 1/2]"},
	{"puzzles: {file: mine.txt, @}", "count: 1|title: Mine|difficulty: easy|Size: 9|variant: x"},
	{"exclude: @|puzzles: {file: @}", `mine.txt|""|“mine.txt”|{a: b}|null`},
	{"exclude: @", `[]|[mine.txt]|[~]|[[mine.txt]]|"m*.txt"|["*/*.lock.json"]|"**/*.txt"`},
	{"per_page: @|per_page: {answers: @}|puzzles: {per_page: @}", `4|"4"|5|"5"|0|four|null`},
	{
		"editions: @",
		"{}|{roster: class.csv}|{Roster: class.csv, encoding: gbk}|{encoding: gbk}|{from: 2027-01-04}|{skip: sun}|" +
			"{FROM: 2027-01-04, To: 2027-01-05}|{roster: class.csv, from: 2027-01-04, to: 2027-01-05}|" +
			"{roster: class.csv, from: 2027-01-04, to: 2027-01-05, first_number: 3}|" +
			"{roster: class.csv, from: 2027-01-04}|{from: 2027-01-04, to: 2027-01-05, groups: {red: easy}}",
	},
	{
		"editions: {roster: groups.csv, groups: @}",
		"{red: easy}|{Red: {Size: 6, difficulty: easy, shared: yes}}|{red: {}}|" +
			"{}|red|[red]|{red: esay}|{red: {count: 2}}",
	},
	{
		"editions: {from: @, to: @}|editions: {from: 2027-03-01, to: 2027-03-02, skip: [@]}",
		`2027-01-14|2027/1/14|3.4.2027|14/1/2027|1/14/2027|4/4/2027|14 January 2027|"Jan 14th, 2027"|14-JAN-2027|` +
			"2027年1月14日|20270114|3/4/2027|2027/13/1|2027/1/32|1850/1/1|14 Janvier 2027|tomorrow|2027|null",
	},
	{"editions: {from: 2027-03-01, to: 2027-03-02, skip: @}", "sun|[Sundays, Sat.]|[]|[holidays]|[su]"},
	{"editions: {from: 2027-03-01, to: 2027-03-02, @}", "every: Week|every: year|first_number: 7|first_number: 0"},
	{
		"template: newspaper\neditions: {from: 2027-03-01, to: 2027-03-01}\npuzzles: {@}",
		"days: Mon-Fri|days: [sat to mon, 1.3.2027]|days: mon-|prize: 9|prize: 10|solution_after: 2|" +
			`solution_after: 0|difficulty: {"2027-03-01": easy}`,
	},
	{
		"editions: {from: 2027-03-01, to: 2027-03-01, first_number: 7}\noutput: @|" +
			"editions: {from: 2027-03-01, to: 2027-03-01}\noutput: @|output: @",
		`"{number:5}.pdf"|"{date:yy.M.d}.pdf"|"{date:060102}.pdf"|"{date:}.pdf"|"{page}.json"|"{page}.pdf"|` +
			`{file: "{page}.pdf", only: grid}|{file: a.json, only: [Puzzles]}|{file: a.csv, only: puzzles}|` +
			"{file: a.json, only: [puzzles, answers]}",
	},
	{
		"page: @|page: {size: @}|output: {file: a.pdf, fold: @}",
		`A4|US Letter|din-a4 Landscape|8.5x11in|'8,5 × 11"'|21cm x 297mm|9in by 12|6x9|6x9ft|0x9in|a9|us|5|null`,
	},
	{"page: {margin: @}|page: {gutter: @}", `15mm|1.5 CM|.5in|3p6|'0.5"'|15|"15"|15ft|-5mm|wide|null`},
	{"style: {min_type: @}", `8pt|0|"0"|8|large`},
	{"page: {width: @, height: 9in}|cover: {spine: @}", "150mm|6in|0mm|0|150"},
	{
		"page: @|template: newspaper\npage: @",
		"{}|{width: 150mm}|{height: 9in}|{Width: 6in, height: 9in}|{size: a5, width: 6in}|{colour: red}|[a4]",
	},
	{"page: {duplex: @}|style: {shade_givens: @}|style: {upside_down: @}", `true|Yes|off|"false"|1|maybe|null`},
	{"style: {show_level: @}", "true|No|maybe"},
	{"parts: @", "puzzles|[Title, PUZZLES]|[{text: note.md}, puzzles]|[{}, puzzles]|[cover]|[text]|[solutions]|[~]"},
	{"parts: [puzzles, @]", "Belongs-To|tracker|notes|blank, blank|{notes: 4}|{notes: 0}|{notes: many}|picture"},
	{"start_on: @", "right|Either|left|1|null"},
	{"page_count: @", `12|"12"|0|2001|many|null`},
	{"style: @|cover: @", "{}|teal|{size: 1}|null"},
	{"style: {accent: @}", `teal|Dark Blue|"#1D4E7A"|"#abc"|336699|tael|"#12345"|true|null`},
	{"printer: @|output: {file: a.pdf, printer: @}", "home|Press|xerox|null"},
	{"cover: {paper: @}", "cream|White|blue|null"},
	{"qr: @", `https://example.com|"https://example.com/{number}"|"a{name}"|"a{date}"|"a{"|null`},
	{
		"output: @|output: [{file: @}]",
		`a.pdf|A.PDF|"p{page}.png"|"p{number}.txt"|a.docx|a|7|""|"{page}.pdf"|"{nr}.txt"|"{date}.pdf"|"{copy}.pdf"|~`,
	},
	{
		"output: {only: grid, file: @}|output: {Only: [Solution], width: 4cm, file: @}",
		`a.eps|"{number}.pdf"|"{number:3}.TIF"|"{page:2}.tiff"|"{number:x}.svg"|"{copy:2}.png"|"{page}.pdf"|a.csv`,
	},
	{
		"output: @",
		"{file: a.pdf, width: 8cm}|{file: a.pdf, only: [grid, solution]}|{file: a.pdf, only: grid, fold: a4}|" +
			`{file: a.png, only: grid, background: None}|{file: a.tif, only: grid, background: none}|"{number}.eps"|` +
			"{file: a.pdf, background: red}|{file: a.txt, background: white}|{file: a.pdf, only: grid, width: 0}",
	},
	{"editions: 2\noutput: @", `"{copy}.pdf"|"{name}.pdf"|"{date}.pdf"`},
	{"editions: {from: 2027-03-01, to: 2027-03-02}\noutput: @", `"{copy}.pdf"|"{name}.pdf"|"{date}.pdf"`},
	{
		"output: @",
		"[]|{}|{dpi: 300}|[{only: answers}]|{File: a.pdf, Only: Answers}|{file: a.txt, only: answers}|" +
			"{file: a.html, fold: a4}|{file: a.pdf, only: [index]}|{file: a.pdf, dpi: 300}|{file: a.pdf, dpi: 10}",
	},
	{"template: house.yaml\n@", "editions: {to: 2027-01-05}|page: {height: 9in}|page: {depth: 9in}"},
}

func TestTheSchemaAgreesWithTheBuild(t *testing.T) {
	t.Parallel()
	schema := compiledSchema(t)
	p := newProject(t, "")
	p.write("mine.txt", "12.43.12.1434.2.")
	p.write("class.csv", "Ann")
	p.write("groups.csv", "Name,Group\nAnn,red")
	p.write("note.md", "Hello.")
	p.write("house.yaml", "editions: {from: 2027-01-04, to: 2027-01-04}\npage: {width: 6in, height: 8in}")
	for _, c := range schemaCases {
		for pattern := range strings.SplitSeq(c.specs, "|") {
			verdicts := map[bool]bool{}
			for value := range strings.SplitSeq(c.values, "|") {
				text := strings.ReplaceAll(pattern, "@", value)
				if !strings.Contains(strings.ToLower(pattern), "puzzles:") {
					text += "\npuzzles: [{}]"
				}
				p.write("book.yaml", text)
				code, said := call("build", p.path("book.yaml"), "--dry-run")
				builds := code == exitDone
				verdicts[builds] = true
				if err := schema.Validate(asJSON(t, text)); builds != (err == nil) {
					t.Errorf("%s\nthe build says: %sthe schema says: %.200v", text, said, err)
				}
			}
			if len(verdicts) < 2 {
				t.Errorf("%s lacks a good value or a bad one", pattern)
			}
		}
	}
}
