package puzzlefile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

func samples(t testing.TB) (names []string) {
	all, _ := filepath.Glob("testdata/files/*")
	names = slices.DeleteFunc(all, func(name string) bool { return filepath.Ext(name) == ".expected" })
	if len(names) < 26 {
		t.Fatalf("only %d samples were found", len(names))
	}
	return names
}

func content(t testing.TB, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSamplesGiveWhatIsExpected(t *testing.T) {
	for _, name := range samples(t) {
		want := strings.Fields(content(t, strings.TrimSuffix(name, filepath.Ext(name))+".expected"))
		text := content(t, name)
		copies := []string{text}
		if filepath.Ext(name) != ".xlsx" {
			copies = savedCopies(text)
		}
		for _, saved := range copies {
			if got := read(saved); !slices.Equal(got, want) {
				t.Errorf("%s gives %q", name, got)
			}
		}
		// The jigsaw and the killer have one solution only with the right regions and cages.
		for entry := range puzzlefile.Read([]byte(text)) {
			if _, err := solver.Solve(entry.Puzzle); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func generate(t testing.TB, kind sudoku.Kind, count int) (puzzles []sudoku.Graded) {
	request := generator.Request{Kind: kind, Level: sudoku.Easy}
	for p, err := range generator.Generate(t.Context(), request, count, generator.Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// spelling writes a digit, or 0 for a blank.
type spelling func(digit uint8) string

func symbols(list string) spelling { return func(digit uint8) string { return list[digit:][:1] } }

func numbers(blank string) spelling {
	return func(digit uint8) string {
		if digit == 0 {
			return blank
		}
		return strconv.Itoa(int(digit))
	}
}

func twoPlaces(digit uint8) string { return fmt.Sprintf("%02d", digit) }

func spell(grid sudoku.Grid, size int, name spelling) (rows [][]string) {
	for digits := range slices.Chunk(grid, size) {
		var row []string
		for _, digit := range digits {
			row = append(row, name(digit))
		}
		rows = append(rows, row)
	}
	return rows
}

// layout writes a grid's rows as text.
type layout func(rows [][]string) string

// eachRow joins a row's cells, and puts them in a pattern. A # in it stands for the row's number.
func eachRow(pattern, separator string) layout {
	return func(rows [][]string) (text string) {
		for i, row := range rows {
			text += fmt.Sprintf(strings.ReplaceAll(pattern, "#", strconv.Itoa(i+1)), strings.Join(row, separator))
		}
		return text
	}
}

func allCells(pattern, separator string) layout {
	return func(rows [][]string) string { return eachRow(pattern, separator)([][]string{slices.Concat(rows...)}) }
}

// underHeader puts the numbers of the columns above the rows.
func underHeader(corner, separator string, body layout) layout {
	return func(rows [][]string) string {
		var labels []string
		for i := range rows {
			labels = append(labels, strconv.Itoa(i+1))
		}
		return corner + strings.Join(labels, separator) + "\n" + body(rows)
	}
}

func withBoxes(separator, bar, rule string) layout {
	return func(rows [][]string) (text string) {
		width, height := sudoku.Kind{Size: len(rows)}.Box()
		for i, row := range rows {
			if i%height == 0 {
				text += rule
			}
			for box := range slices.Chunk(row, width) {
				text += bar + strings.Join(box, separator)
			}
			text += bar + "\n"
		}
		return text + rule
	}
}

func nestedList(rows [][]string) string {
	return "[" + strings.TrimSuffix(eachRow("[%s], ", ", ")(rows), ", ") + "]"
}

var (
	// These hold any spelling but an empty blank.
	spacedLayouts = map[string]layout{
		"spaces":          eachRow("%s\n", " "),
		"a gap":           func(rows [][]string) string { return eachRow("  %s\n", "  ")(rows) + "\n" },
		"boxes":           withBoxes(" ", " | ", " +-------+-------+\n"),
		"box drawing":     withBoxes(" │ ", " ║ ", "╠═══╪═══╣\n"),
		"rows in lists":   eachRow("[%s],\n", ", "),
		"C":               eachRow("    {%s},\n", ", "),
		"a list":          allCells("%s\n", " "),
		"a rated list":    allCells("2027-01-04,%s,2.5\n", ","),
		"numbered, loose": underHeader("   ", " ", eachRow("# | %s\n", " ")),
		"Python":          func(rows [][]string) string { return "grid = [" + eachRow("[%s],\n", ",")(rows) + "]\n" },
	}
	// These hold an empty blank too.
	columnLayouts = map[string]layout{
		"commas":       eachRow("%s\n", ","),
		"tabs":         eachRow("%s\n", "\t"),
		"margins":      eachRow(";%s;;\n", ";"),
		"quoted":       eachRow("\"%s\"\n", `","`),
		"header":       underHeader("", ",", eachRow("%s\n", ",")),
		"labels":       underHeader(",", ",", eachRow("#,%s\n", ",")),
		"named labels": underHeader("row,c", ",c", eachRow("Row #,%s\n", ",")),
		"Markdown":     underHeader("| ", " | ", eachRow("| %s |\n", " | ")),
	}
	// These need one character for each cell.
	tightLayouts = map[string]layout{
		"rows":    eachRow("%s\n", ""),
		"bars":    withBoxes("", "|", "|---+---|\n"),
		"groups":  withBoxes("", " ", "\n"),
		"a line":  allCells("%s\n", ""),
		"rated":   allCells("17 %s 2.0 easy\n", ""),
		"slashes": func(rows [][]string) string { return strings.TrimSuffix(eachRow("%s/", "")(rows), "/") + "\n" },
		"JSON":    allCells("{\"id\": 7, \"grid\": \"%s\"}\n", ""),
		"strings": func(rows [][]string) string {
			return `{"rows": [` + strings.TrimSuffix(eachRow(`"%s",`, "")(rows), ",") + "]}\n"
		},
	}
	// These need cells that are values of JSON.
	jsonLayouts = map[string]layout{
		"lists":  func(rows [][]string) string { return nestedList(rows) + "\n" },
		"flat":   allCells("{\"board\": [%s]}\n", ","),
		"nested": func(rows [][]string) string { return `{"a": {"b": [{"value": ` + nestedList(rows) + "}]}}\n" },
	}
)

func TestEverySizeSpellingAndLayout(t *testing.T) {
	type layouts = []map[string]layout
	anyLayout := layouts{spacedLayouts, columnLayouts, tightLayouts}
	for _, size := range []int{4, 6, 8, 9, 10, 12, 16, 25} {
		puzzles := generate(t, sudoku.Kind{Size: size}, 2)
		for name, c := range map[string]struct {
			spelling
			layouts
			from, to int // the sizes that have this spelling
		}{
			"dots":       {symbols(".123456789ABCDEFGHIJKLMNOP"), anyLayout, 4, 25},
			"zeros":      {symbols("0123456789abcdefghijklmnop"), anyLayout, 4, 25},
			"dashes":     {symbols("-123456789ABCDEFGHIJKLMNOP"), anyLayout, 9, 16},
			"letters":    {symbols(".ABCDEFGHIJKLMNOPQRSTUVWXY"), anyLayout, 9, 25},
			"hex":        {symbols(".0123456789ABCDEF"), anyLayout, 16, 16},
			"numbers":    {numbers("0"), layouts{spacedLayouts, columnLayouts, jsonLayouts}, 4, 25},
			"dotted":     {numbers("."), layouts{spacedLayouts, columnLayouts}, 10, 25},
			"null":       {numbers("null"), layouts{jsonLayouts}, 4, 25},
			"empty":      {numbers(""), layouts{columnLayouts}, 4, 25},
			"two places": {twoPlaces, layouts{spacedLayouts}, 10, 25},
		} {
			if size < c.from || size > c.to {
				continue
			}
			for _, group := range c.layouts {
				for layoutName, write := range group {
					title := fmt.Sprint(size, " ", name, " ", layoutName)
					checkLayout(t, title, puzzles, func(grid sudoku.Grid) string {
						return write(spell(grid, size, c.spelling))
					})
				}
			}
		}
	}
}

// checkLayout reads one puzzle, two in a row, and both with their solutions in each usual place.
func checkLayout(t *testing.T, name string, puzzles []sudoku.Graded, write func(sudoku.Grid) string) {
	t.Helper()
	a, b := write(puzzles[0].Givens), write(puzzles[1].Givens)
	solvedA := write(puzzles[0].Solution)
	solvedB := write(puzzles[1].Solution)
	want := []string{puzzles[0].Shape.Format(puzzles[0].Givens), puzzles[1].Shape.Format(puzzles[1].Givens)}
	if got := read(a); !slices.Equal(got, want[:1]) {
		t.Errorf("%s gives %.200q from\n%.400s", name, got, a)
		return
	}
	files := []string{a + b, a + solvedA + b + solvedB, solvedA + a + solvedB + b, a + b + solvedA + solvedB}
	if !strings.HasPrefix(a, `{"`) {
		files = append(files, "2\n"+a+b, "Puzzle 1\n"+a+"Puzzle 2\n"+b+"Answers\n"+solvedB+solvedA)
	}
	for i, file := range files {
		if got := read(file); !slices.Equal(got, want) {
			t.Errorf("%s, arrangement %d, gives %.200q from\n%.400s", name, i, got, file)
			return
		}
	}
}
