package puzzlefile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

const (
	// solved is the solution of line.
	solved = "458372169216594837739186425564739281391825746827641593943217658672958314185463972"
	// fullTop starts with the numbers of the columns.
	fullTop = "123456789...1...2.7.9.2...6.1..6..9....8.7.1.8....4..5.3.6..9.....9..5..9.8...6.2"

	jigsawGivens  = "12.....6....1..9..4...7.8..5........28..3..97........8..4.5...9..2..1....9.....56"
	jigsawRegions = "112223333111222333441222533411155566444555666444558696777788699777888699778889999"
	smallRows     = "[[1,2,0,4],[3,0,1,2],[0,1,4,3],[4,0,2,0]]"
	small         = "12.43.12.1434.2."
)

func spaced(grid, separator string) string { return strings.Join(strings.Split(grid, ""), separator) }

// eachCell writes the cells of line by two patterns, for givens and for blanks, with a %c for the solution's digit.
func eachCell(given, blank string) (text string) {
	for i := range line {
		pattern := given
		if line[i] == '.' {
			pattern = blank
		}
		text += strings.ReplaceAll(pattern, "%c", solved[i:i+1])
	}
	return text
}

func cellNames(pattern string) (text string) {
	for cell := range 81 {
		text += fmt.Sprintf(pattern, cell/9+1, cell%9+1)
	}
	return text
}

func sideBySide(left, gap, right string) (text string) {
	rightRows := strings.Split(right, "\n")
	for i, row := range strings.Split(strings.TrimSuffix(left, "\n"), "\n") {
		text += row + gap + rightRows[i] + "\n"
	}
	return text
}

const spaces = "%s %s %s %s %s %s %s %s %s"

// moreForms each hold the puzzle line, and no other.
var moreForms = map[string]string{
	"joined to its solution": blanksAs("0") + solved,
	"lists in cells":         `7,"[` + spaced(blanksAs("0"), ", ") + `]","[` + spaced(solved, ", ") + `]"`,
	"labelled lines":         "Puzzle: " + line + "\nSolution: " + solved + "\nThe solution to the puzzle is unique.",
	"a column for each cell": "id" + cellNames(",r%dc%d") + cellNames(",s%d%d") + "\n7" + eachCell(",%c", ",") +
		eachCell(",%c", ",%c"),
	"cells without a header": spaced(blanksAs("0")+solved, ";"),
	"empty cells on a line":  eachCell(",%c", ",")[1:],
	"a grid in a cell":       "name,puzzle\nMonday,\"" + block(line, spaces, "", ".") + "\"\n",
	"a link in a cell":       "name,puzzle\nMonday,https://example.com/play?p=" + blanksAs("0"),
	"a number and a grid":    "puzzle,grid\n1," + line,
	"letters as labels": "  A B C D E F G H I\n" +
		sideBySide("A\nB\nC\nD\nE\nF\nG\nH\nJ", " ", block(line, spaces, "", ".")) + "  A B C D E F G H I",
	"floats":           strings.ReplaceAll(block(line, commas, "", "0"), ",", ".0,"),
	"spaces as blanks": block(line, "| %s %s %s | %s %s %s | %s %s %s |", "+-------+-------+-------+\n", " "),
	"Markdown":         block(line, "|"+strings.Repeat(" %s |", 9), "", " "),
	"middle dots":      block(line, spaces, "", "·"),
	"dashes and rules": block(line, compact, "---------\n", "-"),
	"beside its key":   sideBySide(block(line, spaces, "", "."), "     ", block(solved, spaces, "", "")),
	"beside, in a sheet": "Puzzle,,,,,,,,,,Solution\n" +
		sideBySide(block(line, commas, "", ""), ",,", block(solved, commas, "", "")),
	"a note beside":        sideBySide(block(line, commas, "", ""), ",,", "Easy\nby Ann"+strings.Repeat("\n", 8)),
	"headings":             "SUDOKU\n2027-01-04\n9x9\n1.\n" + block(line, compact, "", "0") + "2.5\n",
	"spacer rows":          block(line, commas, ",,,,,,,,\n", "0"),
	"a last comma":         spaced(line, ",") + ",",
	"gaps between boxes":   block(line, "%s,%s,%s,,%s,%s,%s,,%s,%s,%s", "", "0"),
	"a number above":       "7,,,,,,,,\n" + block(line, commas, "", ""),
	"a number beside":      sideBySide("7"+strings.Repeat("\n", 9), ",,", block(line, commas, "", "")),
	"a name in each row":   block(line, "P1,"+commas, "", ""),
	"a number in each row": block(line, "7,"+commas, "", "0"),
	"r1 and c1":            "c1 c2 c3 c4 c5 c6 c7 c8 c9\n" + block(line, spaces, "", "."),
	"a rating below":       line + "\n2.3\n*****",
	"a table's last line":  "Puzzle,Time\n" + line + ",8.9\n1 puzzle generated in 0.009 seconds.",
	"JavaScript":           `const puzzles = [{"grid": "` + line + `"}];`,
	"a section":            "[Easy]\n" + line,
	"numpy":                "[" + block(line, " ["+spaces+"]", "", "0") + "]",
	"placed digits":        ":0100:5:" + strings.Replace(line, ".", "+"+solved[:1], 1) + ":512 513:519::",
	"pencil marks":         eachCell("%c ", "123456789 "),
	"SudoCue":              eachCell("%c ", "u%c "),
	"with its marks": line + "\n" +
		strings.ReplaceAll(block(line, "| "+spaces+" |", ":----+----:\n", "."), ".", "1289"),
	"a link's path":   "Monday: https://example.com/en/solve/" + line + "?from=mail#top",
	"a link's answer": "https://example.com/?id=20270104123456789&s=" + solved + "&p=" + blanksAs("%2E"),
	"a source":        "From https://example.com/daily\n" + line + " https://example.com/daily/7",
	"packed board":    "https://www.sudokuwiki.org/sudoku.htm?bd=S9B" + eachCell("0%c", "5y"),
	"game in play":    `<game data="version: 1&#10;` + eachCell("%c|-|0|", "%c|1,2,|1|") + `"/>`,
	"XML text":        "<list><puzzle>" + line + "</puzzle><solution>" + solved + "</solution></list>",
	"JSON string":     `["` + line + `"]`,
	"JSON with more": `{"id": "123e4567-e89b-12d3-a456-426614174000", "at": "2027-01-04T10:00:00Z", "box": [3, 3],
		"data": {"answer": "` + solved + `", "board": "` + solved + `", "givens": "` + line + `"}}`,
	"JSON cells": `{"cells": [` +
		eachCell(`,{"value": %c, "given": true}`, `,{"value": %c, "given": false}`)[1:] + "]}",
	"JSON strings": `{"grid": [` + eachCell(`,"%c"`, `,""`)[1:] + "]}",
	"Python":       "{'puzzle': '" + line + "', 'level': 'easy'}",
}

func TestMoreFormsHoweverSaved(t *testing.T) {
	for name, text := range moreForms {
		for _, saved := range savedCopies(text) {
			if got := read(saved); !slices.Equal(got, []string{line}) {
				t.Errorf("%s: %q", name, got)
				break
			}
		}
	}
}

func TestAFirstRowThatCountsUp(t *testing.T) {
	const header = "1,2,3,4,5,6,7,8,9\n"
	grid := block(fullTop, commas, "", "0")
	labelled := header + grid
	for text, count := range map[string]int{grid: 1, grid + grid: 2, labelled: 1, labelled + labelled: 2} {
		if got := read(text); !slices.Equal(got, slices.Repeat([]string{fullTop}, count)) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestFewCluesInAFieldEach(t *testing.T) {
	text := strings.ReplaceAll(spaced(emptyTop, ","), ".", "")
	if got := read(text); !slices.Equal(got, []string{emptyTop}) {
		t.Error(got)
	}
}

func TestSamuraiWithoutGaps(t *testing.T) {
	want := strings.TrimSpace(content(t, "testdata/files/samurai-21-rows.expected"))
	var rows string
	for row := range slices.Chunk([]byte(want), 21) {
		rows += string(row) + "\n"
	}
	for _, text := range []string{rows, strings.ReplaceAll(rows, "-", " "), strings.ReplaceAll(want, "-", "")} {
		if got := read(text); !slices.Equal(got, []string{want}) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func ipuz(kind, members string) string {
	return `{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/` + kind + `#1"], ` + members + "}"
}

// zones lists the jigsaw's regions as ipuz does, with columns and rows counted from the origin.
func zones(origin int) string {
	var list []string
	for _, region := range "123456789" {
		var cells []string
		for cell, name := range jigsawRegions {
			if name == region {
				cells = append(cells, fmt.Sprintf("[%d,%d]", cell%9+origin, cell/9+origin))
			}
		}
		list = append(list, `{"cells": [`+strings.Join(cells, ",")+"]}")
	}
	return `"boxes": false, "zones": [` + strings.Join(list, ",") + `], "puzzle": ` + jigsawRows
}

var jigsawRows = "[" + strings.TrimSuffix(block(jigsawGivens, "["+commas+"],", "", "0"), ",\n") + "]"

// kinds each hold one puzzle, which has a single solution only if all its rules are read. Solo made its IDs.
var kinds = []struct{ want, text string }{
	{"6x6", "2x3:b3_1a5d4c2b6_6b5c2d5a1_6b"},
	{"6x6 jigsaw", "3x2:2a3_1c3b1_4l4_1b5c6_4a1"},
	{"9x9 x", "https://example.com/solo.html#3x3x%3Ab2d9c7a3c4_1a6_8g1e5_6b3_7_9b2_4e7g3_8a1_3c2a5c5d9b"},
	{"6x6 jigsaw+x", "Game ID: 6jx:a2e4e6a5d3a1e3e6a,_caa_baa_aaa_abbbac_caace"},
	{"6x6 killer", "2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e"},
	{"6x6 killer+jigsaw",
		"6jk:zj,adaa__b_a_a_cadbdd____baab,aaa_a____________a__aaaaaaa___a___aaaaaaa," +
			"14a7a7a6a11a4b7_7_6a9_4c11b6a9a11_7e"},

	{"9x9 jigsaw", jigsawGivens + "\n" + jigsawRegions},
	{"9x9 jigsaw", jigsawRegions + ";" + jigsawGivens},
	{"9x9 jigsaw", jigsawGivens + " " + strings.Map(func(char rune) rune { return char - 1 }, jigsawRegions)},
	{"9x9 jigsaw",
		jigsawGivens + " " + strings.Map(func(char rune) rune { return char - '1' + 'A' }, jigsawRegions)},
	{"9x9 jigsaw", block(jigsawGivens, spaces, "", "0") + "Regions\n" + block(jigsawRegions, spaces, "", "")},
	{"9x9 jigsaw", block(jigsawGivens, commas, "", "") + block(jigsawRegions, commas, "", "")},
	{"9x9 jigsaw", "puzzle,regions\n" + jigsawGivens + "," + jigsawRegions},
	{"9x9 jigsaw", `{"regions": "` + jigsawRegions + `", "grid": ` + jigsawRows + "}"},
	{"9x9",
		line + " " + strings.Repeat("111222333", 3) + strings.Repeat("444555666", 3) +
			strings.Repeat("777888999", 3)},
	{"6x6 jigsaw",
		"2 . | 3 1 | . .\n. 3 | . . | 1 4\n. . | . . | . .\n. . | . . | . .\n4 1 | . . | 5 .\n. . | 6 4 | . 1"},

	{"9x9 jigsaw", ipuz("sudoku", zones(0))},
	{"9x9 jigsaw", ipuz("sudoku/jigsawsudoku", zones(1))},
	{"4x4",
		"ipuz(" + ipuz("sudoku", `"charset": "WORD", "empty": "-", "puzzle": [["W","O","-","D"],["R",null,"W","O"],
		[0,{"cell":"W"},"D","R"],["D","-",{"cell":0,"value":"O"},"-"]]`) + ")"},
	{"4x4 killer",
		ipuz("sudoku", `"puzzle": [[0,0,0,4],[3,0,0,0],[0,0,0,3],[0,0,2,0]], "boxes": true,
		"cages": [{"rect": [1,1,2,1], "value": 3, "operator": "+"}, {"cells": [[1,4],[1,3]], "value": 6}]`)},
	{"4x4 x",
		ipuz("sudoku", `"puzzle": [[1,2,3,0],[0,0,0,0],[4,0,0,0],[0,0,0,0]],
		"zones": [{"cells": [[1,1],[2,2],[3,3],[4,4]]}, {"cells": [[4,1],[3,2],[2,3],[1,4]]}]`)},
	{"4x4 killer",
		`{"puzzle": "...43......3..2.", "cages": [{"sum": 3, "cells": [[0,0],[0,1]]},
		{"sum": 6, "cells": ["r3c1", "r4c1"]}]}`},
}

func TestRulesAreRead(t *testing.T) {
	for _, c := range kinds {
		text, want := c.text, c.want
		var got []string
		for entry, err := range puzzlefile.Read([]byte(text)) {
			if err == nil {
				_, err = solver.Solve(entry.Puzzle)
			}
			got = append(got, fmt.Sprint(entry.Shape.Kind(), " ", err))
		}
		if !slices.Equal(got, []string{want + " <nil>"}) {
			t.Errorf("%s\ngives %q", text, got)
		}
	}
}

func ownJSON(members string) string {
	return `{"format": "sudokubook", "version": 1, "puzzles": [
		{"givens": "` + small + `", ` + members + "}]}"
}

// doubts are files that must not be read in silence, with what the last remark on each says.
var doubts = []struct{ want, text string }{
	{"2: mark 1 (thermo) does not belong", ownJSON(`"marks": [{"type": "thermo", "cells": [0, 1]}]`)},
	{`2: warning: the puzzle is read without "knights"`, ownJSON(`"knights": true`)},
	{`1: this puzzle has "thermos"`, `{"puzzle": "` + line + `", "thermos": [[0]]}`},
	{"2: unknown variant", "puzzle,variant\n" + line + ",palindrome"},
	{`2: this puzzle's variant has marks`, "puzzle,variant\n" + line + ",thermo"},
	{"2: warning: this grid is full, and can be read two ways", emptyTop + "\n" + solved},
	{"1: this puzzle has 80 cells", line[1:] + " " + solved},
	{"2: this line has 5 cells", line + "\n12345"},
	{"its digits run from 0 to 3, or 0 is a second mark for a blank", "0...3.12.1.3..2."},
	{"as pencil marks, or as a mistyped digit", strings.Replace(block(line, spaces, "", "."), "5", "56", 1)},
	{"1: this looks like a jigsaw's regions", jigsawRegions},
	{"2: this grid has 5 rows, and its row 1 has 4 cells", "[\n[[1,2,0,4],[3,0,1],[0,1,4,3],[4,0,2,0],[1,2,3,4]]]"},
	{"2: this record's puzzle is null", `[{"puzzle": "` + line + "\"},\n{\"puzzle\": null}]"},
	{"1: this puzzle has 80 cells", `{"a": {"b": "` + line[1:] + `"}}`},
	{"nested too deeply", strings.Repeat("[", 99) + strings.Repeat("]", 99)},
	{"nested too deeply", strings.Repeat("<a>", 99)},
	{"1: this line is too long", strings.Repeat("1,", 200_000)},
	{"1: this Solo ID is damaged: it has 8 cells, not 81", "3x3:c1a4a9"},
	{`copy the "Game ID"`, "3x3#12345"},
	{"numbers for 2 cells, not 81", "3x3::k:2560:2049:"},
	{"a code that is not known", "https://example.com/?load=" + strings.Repeat("N4Ig", 30)},
	{"this link is to a killer", "https://example.com/killer?p=" + line},
	{"which is no sudoku", ipuz("crossword", `"puzzle": `+smallRows)},
	{`has "calcudoku"`, ipuz("sudoku/calcudoku", `"puzzle": `+smallRows)},
	{"neither boxes nor regions", ipuz("sudoku", `"boxes": false, "puzzle": `+smallRows)},
	{"no other extra houses", ipuz("sudoku", `"zones": [{"rect": [2,2,4,3]}], "puzzle": `+smallRows)},
	{"counted from 0, or from 1",
		ipuz("sudoku", `"cages": [{"rect": [1,1,2,1], "value": 3}], "puzzle": `+smallRows)},
}

func TestDoubtsAreTold(t *testing.T) {
	for _, c := range doubts {
		text, want := c.text, c.want
		if got := read(text); !strings.Contains(got[len(got)-1], want) {
			t.Errorf("%.200q\n got: %q\nwant: %s", text, got, want)
		}
	}
}

func TestALongRunOfGrids(t *testing.T) {
	const pairs = 7000 // more rows than are held at once
	got := read(strings.Repeat(block(emptyTop, commas, "", "")+block(line, commas, "", ""), pairs))
	if !slices.Equal(got, slices.Repeat([]string{emptyTop, line}, pairs)) {
		t.Errorf("%d entries, of which the last is %s", len(got), got[len(got)-1])
	}
}

func BenchmarkRead(b *testing.B) {
	for _, name := range []string{"line", "zeros", "euler", "sheet", "csv"} {
		data := []byte(strings.Repeat(forms[name]+"\n", 1000))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for range puzzlefile.Read(data) {
				}
			}
		})
	}
}
