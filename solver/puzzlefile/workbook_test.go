package puzzlefile_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// piece is CSV that is pasted into a sheet, with its first cell at a column and a row.
type piece struct {
	sheet       string
	column, row int
	csv         string
}

func workbook(t *testing.T, pieces ...piece) string {
	t.Helper()
	book := excelize.NewFile()
	for _, p := range pieces {
		_, _ = book.NewSheet(p.sheet)
		for y, row := range strings.Split(p.csv, "\n") {
			for x, field := range strings.Split(row, ",") {
				cell, _ := excelize.CoordinatesToCellName(p.column+x, p.row+y)
				var value any = field
				if number, err := strconv.Atoi(field); err == nil {
					value = number
				}
				if err := book.SetCellValue(p.sheet, cell, value); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestWorkbooks(t *testing.T) {
	grid := func(cells string) string { return block(cells, commas, "", "") }
	emptyEnd := line[:72] + "........."
	for name, c := range map[string]struct {
		pieces []piece
		want   []string
	}{
		"under a title":     {[]piece{{"A", 2, 1, "My sudoku"}, {"A", 3, 4, grid(line)}}, []string{line}},
		"an empty last row": {[]piece{{"A", 1, 1, grid(emptyEnd)}}, []string{emptyEnd}},
		"an empty top row":  {[]piece{{"A", 1, 1, grid(emptyTop)}}, []string{emptyTop}},
		"a 4x4":             {[]piece{{"A", 2, 2, "1,2,,4\n3,,1,2\n,1,4,3\n4,,2,"}}, []string{small}},
		"several grids": {
			[]piece{{"A", 2, 2, grid(line)}, {"A", 12, 2, grid(fullTop)}, {"A", 2, 12, grid(jigsawGivens)}},
			[]string{line, fullTop, jigsawGivens},
		},
		"several sheets": {
			[]piece{{"A", 1, 1, grid(line)}, {"B", 1, 1, grid(fullTop)}, {"Notes", 1, 1, "Print on A4"},
				{"Answers", 1, 1, grid(solved)}},
			[]string{line, fullTop},
		},
		"a puzzle a row": {
			[]piece{{"A", 2, 2, "No,Puzzle,Solution\n1," + blanksAs("0") + "," + solved + "\n2," + fullTop}},
			[]string{line, fullTop},
		},
		"a column a cell": {
			[]piece{{"A", 1, 1, "id" + cellNames(",r%dc%d") + "\n1" + eachCell(",%c", ",")}}, []string{line},
		},
	} {
		if got := read(workbook(t, c.pieces...)); !slices.Equal(got, c.want) {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestAFaultNamesItsSheetAndRow(t *testing.T) {
	var got []string
	for entry, err := range puzzlefile.Read([]byte(workbook(t, piece{"Hard", 1, 3, line[1:]}))) {
		got = append(got, fmt.Sprint(entry.Sheet, ":", entry.Line, ": ", err))
	}
	if !slices.Equal(got, []string{"Hard:3: this puzzle has 80 cells, not 81"}) {
		t.Error(got)
	}
}

func zipped(t *testing.T, name, text string) string {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, err := archive.Create(name)
	if err == nil {
		_, err = part.Write([]byte(text))
	}
	if err != nil || archive.Close() != nil {
		t.Fatal("the archive cannot be written")
	}
	return file.String()
}

func TestBadWorkbooksAreRefused(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"many bytes":    {zipped(t, "xl/worksheets/sheet1.xml", strings.Repeat(" ", 65<<20)), "too large"},
		"many elements": {zipped(t, "xl/styles.xml", strings.Repeat("<xf/>", 2<<20)), "too large"},
		"a far cell":    {workbook(t, piece{"A", 16000, 1000, "1"}), "too large"},
		"another zip":   {zipped(t, "content.xml", "<a/>"), "no .xlsx workbook"},
		"cut short":     {workbook(t, piece{"A", 1, 1, line})[:2000], "damaged"},
	} {
		if got := read(c.file); len(got) != 1 || !strings.Contains(got[0], c.want) {
			t.Errorf("%s: %q", name, got)
		}
	}
}

// FuzzSheet changes a sheet's XML inside a sound archive, since a change to the archive only breaks its checksum.
func FuzzSheet(f *testing.F) {
	sample := content(f, "testdata/files/sheet.xlsx")
	archive, err := zip.NewReader(strings.NewReader(sample), int64(len(sample)))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(`<row r="1"><c r="B1"><v>1</v></c><c t="s"><v>0</v></c>` +
		`<c t="inlineStr"><is><t>` + line + `</t></is></c></row>`)
	f.Add(strings.Repeat(`<row><c><v>1</v></c><c/><c><v>3</v></c><c><f>A1</f><v>4</v></c></row>`, 4))
	f.Fuzz(func(t *testing.T, rows string) {
		var file bytes.Buffer
		changed := zip.NewWriter(&file)
		for _, part := range archive.File {
			if !strings.Contains(part.Name, "sheet1") {
				_ = changed.Copy(part)
				continue
			}
			sheet, _ := changed.CreateHeader(&zip.FileHeader{Name: part.Name})
			_, _ = fmt.Fprint(sheet, "<worksheet><sheetData>", rows, "</sheetData></worksheet>")
		}
		_ = changed.Close()
		checkEntries(t, file.String())
	})
}
