package puzzlefile_test

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const (
	line     = ".5..7.1.92..5..8.7....86.2556.7...................1.9394.21....6.2..8..41.5.6..7."
	emptyTop = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)

func blanksAs(blank string) string { return strings.ReplaceAll(line, ".", blank) }

// block writes nine rows by a pattern with a %s for each cell, and a rule between the bands.
func block(grid, pattern, rule, blank string) (text string) {
	for row := range 9 {
		var cells []any
		for _, cell := range grid[9*row : 9*row+9] {
			cells = append(cells, strings.ReplaceAll(string(cell), ".", blank))
		}
		text += fmt.Sprintf(pattern, cells...) + "\n"
		if row == 2 || row == 5 {
			text += rule
		}
	}
	return text
}

const (
	compact = "%s%s%s%s%s%s%s%s%s"
	commas  = "%s,%s,%s,%s,%s,%s,%s,%s,%s"
)

var forms = map[string]string{
	"line":        line,
	"zeros":       blanksAs("0") + " ED=2.0/1.2/1.2",
	"underscores": blanksAs("_") + "\t# from the paper",
	"stars":       "My puzzles\n" + blanksAs("*") + ";easy",
	"crosses":     blanksAs("x") + " 2.0",
	"with an id":  "0000183b305c " + blanksAs("0") + "  2.0",
	"spaced":      strings.Join(strings.Split(blanksAs("0"), ""), " "),
	"by rows":     strings.ReplaceAll(block(line, compact, "", "."), "\n", " "),
	"sdk": "#A Someone\n#D 2027-01-04\n[Puzzle]\n" + block(line, compact, "", ".") +
		"[State]\n" + block(emptyTop, compact, "", "."),
	"ss":    "*-----------*\n" + block(line, "|%s%s%s|%s%s%s|%s%s%s|", "|---+---+---|\n", ".") + "*-----------*\n",
	"euler": "Grid 01\n" + block(line, compact, "", "0"),
	"qqwing": block(line, " %s %s %s | %s %s %s | %s %s %s", "-------|-------|-------\n", ".") +
		"\nNumber of Givens: 30\nDifficulty: Easy\n",
	"framed": "┌───────┬───────┐\n" +
		block(line, "│ %s %s %s │ %s %s %s │ %s %s %s │", "├───────┼───────┤\n", "*") + "└───────┴───────┘",
	"qqwing csv": "Puzzle,Solution,Difficulty\n" + line + "," + strings.Repeat("1", 81) + ",Easy,\n",
	"csv":        "Sudoku\n,,\nid;Quizzes;note\n7;\"" + blanksAs("0") + "\";a, b\n;;\n",
	"headless":   "7," + blanksAs("0") + "," + strings.Repeat("1", 81),
	"key first":  strings.Repeat("1", 81) + " " + line,
	"resaved":    block(line, `"%s %s %s";"%s %s %s";"%s %s %s"`, "\"-----\";\"-----\";\"-----\"\n", "."),
	"sheet":      block(line, commas, "", ""),
	"moved sheet": "My puzzle;;;;;;;;;;\n;;;;;;;;;;\n" +
		strings.ReplaceAll(block(line, ","+commas+",", "", ""), ",", ";") + ";;;;;;;;;;\n",
	"tabs": strings.ReplaceAll(block(line, commas, "", "0"), ",", "\t"),
	"opensudoku": "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n<opensudoku><name>x</name>\n" +
		"<game data=\"" + blanksAs("0") + "\" /></opensudoku>",
	"json": `{"format": "sudokubook", "version": 1, "puzzles": [{"givens": "` + line + `"}]}`,
}

func read(text string) (found []string) {
	for entry, err := range puzzlefile.Read([]byte(text)) {
		if err != nil {
			found = append(found, fmt.Sprint(entry.Line, ": ", err))
			continue
		}
		found = append(found, entry.Shape.Format(entry.Givens))
		if entry.Warning != "" {
			found = append(found, fmt.Sprint(entry.Line, ": warning: ", entry.Warning))
		}
	}
	return found
}

func savedCopies(text string) []string {
	windows := strings.ReplaceAll("\n"+text+"\n\n", "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(windows)
	return []string{text, windows, "\ufeff" + text, wide, strings.ReplaceAll(text, "\n", "\n\n")}
}

func TestEveryFormHoweverSaved(t *testing.T) {
	for name, text := range forms {
		for _, saved := range savedCopies(text) {
			if got := read(saved); !slices.Equal(got, []string{line}) {
				t.Errorf("%s: %q", name, got)
			}
		}
	}
}

func TestEmptyRowsOfASheet(t *testing.T) {
	const spacer = ",,,,,,,,\n"
	sparse := block(emptyTop, commas, "", "")
	full := block(line, commas, "", "")
	for _, sheet := range []string{sparse + full, spacer + full + spacer + sparse} {
		if got := read(sheet); len(got) != 2 || !slices.Contains(got, emptyTop) || !slices.Contains(got, line) {
			t.Error(got)
		}
	}
	if got := read(spacer + sparse + spacer); !strings.Contains(got[0], "ambiguous") {
		t.Error(got)
	}
}

const cageOffTheGrid = `{"format": "sudokubook", "version": 1, "puzzles": [
{"variant": "killer", "givens": "` + line + `", "cages": [{"sum": 3, "cells": [0, 99]}]}]}`

var faults = map[string]string{
	line + "\n" + line[1:]:                         "2: this puzzle has 80 cells",
	line + ", " + emptyTop:                         "1: this line holds 2 puzzles",
	line + "1":                                     "1: this puzzle has 82 cells",
	"o" + line[1:]:                                 "1: 'o' cannot stand in row 1, column 1",
	"puzzle\n5.3E+80":                              "2: a spreadsheet has turned this puzzle into the number 5.3E+80",
	"name;puzzle\nx;5,30070E+80":                   "2: a spreadsheet has turned",
	line + "\n7,5.3E+80,easy":                      "2: a spreadsheet has turned",
	blanksAs("0")[1:]:                              "may have dropped its leading zeros",
	line + "\nhello there":                         "2: this line is no puzzle",
	block(line, compact, "", ".")[10:]:             "1: the puzzle that starts here has 8 rows",
	block(line, compact, "", ".")[1:]:              "1: this line has 8 cells",
	block(line, commas, "", "0")[18:]:              "1: the block that starts here is not 9 rows",
	"":                                             "1: there is no puzzle here",
	"{\n\"format\": ":                              "2: the JSON is damaged",
	`{"format": "sudokubook", "version": 3}`:       "needs a newer sudokubook",
	"<opensudoku>\n<game data='12'/></opensudoku>": "2: this puzzle has 2 cells",
	cageOffTheGrid:                                 "2: cage 1 has cell 99",
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range faults {
		if got := read(text); !strings.Contains(got[len(got)-1], want) {
			t.Errorf("%q\n got: %q\nwant: %s", text, got, want)
		}
	}
}

func TestEveryKindComesBack(t *testing.T) {
	checked := 0
	for _, offer := range generator.Offers() {
		request := generator.Request{Kind: offer.Kind, Level: offer.Easiest}
		for p, err := range generator.Generate(t.Context(), request, 1, generator.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			checkComesBack(t, p, puzzlefile.JSON)
			checkComesBack(t, p, puzzlefile.CSV)
			record := puzzlefile.NewRecord(1, p)
			if offer.Kind.Variant == sudoku.Classic {
				checkComesBack(t, p, puzzlefile.Text)
			} else if write(io.Discard, puzzlefile.Text, record) == nil {
				t.Errorf("a %s is written as a line, which loses its rules", offer.Kind)
			}
			p.Techniques = nil // a record does not hold them
			if again, err := record.Graded(); err != nil || !reflect.DeepEqual(again, p) {
				t.Errorf("%s: the record gives %+v and %v", offer.Kind, again, err)
			}
			checked++
		}
	}
	if checked < 23 {
		t.Errorf("only %d kinds were checked", checked)
	}
}

func checkComesBack(t *testing.T, p sudoku.Graded, format puzzlefile.Format) {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file, format, puzzlefile.NewRecord(1, p)); err != nil {
		t.Fatal(err)
	}
	var found []sudoku.Puzzle
	for entry, err := range puzzlefile.Read(file.Bytes()) {
		if err != nil {
			t.Error(err)
		}
		found = append(found, entry.Puzzle)
	}
	if !reflect.DeepEqual(found, []sudoku.Puzzle{p.Puzzle}) {
		t.Errorf("%s does not come back from %s:\n%s", p.Shape.Kind(), format, &file)
	}
}

func FuzzRead(f *testing.F) {
	texts := slices.Concat(slices.Collect(maps.Values(forms)), slices.Collect(maps.Values(moreForms)))
	for _, cases := range []map[string]string{faults, bareRecords, lostMarks} {
		texts = slices.AppendSeq(texts, maps.Keys(cases))
	}
	for _, c := range slices.Concat(doubts, kinds) {
		texts = append(texts, c.text)
	}
	for _, name := range samples(f) {
		texts = append(texts, content(f, name))
	}
	for _, text := range texts {
		f.Add(text[:min(len(text), 3000)])
	}
	f.Fuzz(checkEntries)
}

func checkEntries(t *testing.T, text string) {
	for entry, err := range puzzlefile.Read([]byte(text)) {
		if entry.Line < 1 || err == nil && entry.Check() != nil {
			t.Errorf("line %d: a malformed puzzle, or a fault without a place: %v", entry.Line, err)
		}
	}
	// A reader that went on after the caller has stopped would panic here.
	for range puzzlefile.Read([]byte(text)) {
		break
	}
}
