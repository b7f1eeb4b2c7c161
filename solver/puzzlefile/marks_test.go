package puzzlefile_test

import (
	"bytes"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

const bareThermo = `{"variant": "thermo", "size": 4, "marks": [{"type": "thermo", "cells": [0, 1, 5]}]}`

// summarise gives each puzzle's kind, clues, cages and marks, or each fault with its place.
func summarise(text string) string {
	var found []string
	for e, err := range puzzlefile.Read([]byte(text)) {
		if err != nil {
			found = append(found, fmt.Sprintf("%d:%d: %v", e.Line, e.Column, err))
			continue
		}
		summary := fmt.Sprint(e.Shape.Kind(), " ", e.Givens.Clues(), " ", e.Cages, " ", e.Marks, " ", e.Warning)
		found = append(found, strings.TrimSpace(summary))
	}
	return strings.Join(found, "; ")
}

func withMember(member string) string { return "{" + member + ", " + bareThermo[1:] }

const thermoSummary = "4x4 thermo 0 [] [{thermo [0 1 5] 0}]"

var bareRecords = map[string]string{
	bareThermo: thermoSummary,
	"[" + bareThermo + ",\n" + bareThermo + "]":                               thermoSummary + "; " + thermoSummary,
	bareThermo + "\n" + bareThermo:                                            thermoSummary + "; " + thermoSummary,
	strings.ReplaceAll(bareThermo, " ", "\r\n\t"):                             thermoSummary,
	`{"puzzles": [` + bareThermo + `]}`:                                       thermoSummary,
	`{"format": "sudokubook", "version": 2, "puzzles": [` + bareThermo + `]}`: thermoSummary,
	withMember(`"givens": ""`):                                                thermoSummary,
	withMember(`"givens": null, "title": "Warm", "author": "Ann"`):            thermoSummary,
	withMember(`"givens": "................"`):                                thermoSummary,
	withMember(`"solution": "1234341221434321"`):                              thermoSummary,
	"puzzle,variant,size,marks\n,thermo,4,thermo=0+1+5":                       thermoSummary,

	withMember(`"givens": ["1...", "....", "....", "...2"]`): "4x4 thermo 2 [] [{thermo [0 1 5] 0}]",

	`{"variant": "futoshiki", "givens": [[1,0,0],[0,0,0],[0,0,2]], "marks": []}`: "3x3 futoshiki 2 [] []",
	`{"variant": "Anti Knight + X", "givens": "` + line + `"}`:                   "9x9 x+anti-knight 30 [] []",
	`{"variant": "twin", "givens": "1` + strings.Repeat(".", 151) + `2"}`:        "9x9 twin 2 [] []",
	`{"variant": "killer", "size": 6, "cages": [{"sum": 3, "cells": ["r2c1"]}]}`: "6x6 killer 0 [{3 [6]}] []",

	`{"variant": "kropki", "size": 4}`: `4x4 kropki 0 [] [] this kropki puzzle has no "marks", and is read without any`,
	`{"variant": "sandwich+jigsaw+killer", "size": 4, "regions": "1112132233423444",
	  "cages": [{"sum": 3, "cells": [0, 1]}], "marks": [{"type": "sandwich", "cells": [3, 2, 1, 0], "value": 0}]}`: "" +
		"4x4 killer+jigsaw+sandwich 0 [{3 [0 1]}] [{sandwich [3 2 1 0] 0}]",
}

func TestBareRecords(t *testing.T) {
	clues := fmt.Sprint(81 - strings.Count(line, "."))
	for text, want := range bareRecords {
		if got := summarise(text); got != strings.Replace(want, "30", clues, 1) {
			t.Errorf("%s\n got: %s\nwant: %s", text, got, want)
		}
	}
}

// badMarks each stand at the start of line 3.
var badMarks = map[string]string{
	`{"type": "thermo", "cells": [0, 16]}`:             "3:1: mark 2 (thermo) has cell 16, which is off the grid",
	`{"type": "thermo", "cells": [0, -1]}`:             "3:1: mark 2 (thermo) has cell -1",
	`{"type": "thermo", "cells": [0, 1.5]}`:            "3:29: mark 2: 1.5 is no cell",
	`{"type": "thermo", "cells": [0, null]}`:           "3:29: mark 2: null is no cell",
	`{"type": "thermo", "cell": [0, 1]}`:               `3:28: mark 2: unknown key "cell"`,
	`{"type": "thermo"}`:                               "3:1: mark 2 (thermo) has no cells",
	`{"type": "thermo", "cells": [0, 1], "value": 3}`:  "3:1: mark 2 (thermo) takes no value",
	`{"type": "thermo", "cells": [0, 1], "cells": []}`: `3:46: mark 2 has "cells" twice`,
	`{"type": "termo", "cells": [0, 1]}`:               `3:10: mark 2: unknown type of mark "termo"`,
	`{"type": "arrow", "cells": [0, 1]}`:               "3:1: mark 2 (arrow) does not belong",
	`{"type": "sandwich", "cells": [0, 1, 2, 3]}`:      `3:1: mark 2 (sandwich) has no "value"`,
	`{"cells": [0, 1]}`:                                `3:1: mark 2 has no "type"`,
	`[0, 1]`:                                           "3:1: mark 2 is [0, 1]",
}

func TestABadMarkHasItsPlace(t *testing.T) {
	for mark, want := range badMarks {
		record := `{"variant": "thermo+sandwich", "size": 4, "marks": [` + "\n" +
			`{"type": "thermo", "cells": [4, 5]},` + "\n" + mark + "]}"
		for _, text := range []string{record, `{"format": "sudokubook", "version": 2, "puzzles": [` + record + "]}"} {
			if got := summarise(text); !strings.HasPrefix(got, want) {
				t.Errorf("%s\n got: %s\nwant: %s", text, got, want)
			}
		}
	}
}

var lostMarks = map[string]string{
	strings.Replace(bareThermo, "marks", "makrs", 1):                              `did you mean "marks"?`,
	strings.Replace(bareThermo, "marks", "shapes", 1):                             `has cells under "shapes"`,
	strings.Replace(bareThermo, `"size": 4,`, "", 1):                              `needs a "size"`,
	strings.Replace(bareThermo, `"variant"`, `"varient"`, 1):                      `did you mean "variant"?`,
	withMember(`"given": "1..............."`):                                     `did you mean "givens"?`,
	withMember(`"marks": []`):                                                     `has "marks" twice`,
	withMember(`"arrows": [[2, 3]]`):                                              `has "arrows"`,
	withMember(`"givens": "` + line + `"`):                                        "has 16 cells, not 81",
	`{"variant": "xv", "givens": "` + line + `"}`:                                 `has no "marks"`,
	`{"puzzle": "` + line + `", "mark": [{"cells": [0, 1]}]}`:                     `did you mean "marks"?`,
	`{"grid": "` + line + `", "lines": [{"cells": [0, 1]}]}`:                      `has "lines"`,
	`<s><grid>` + line + `</grid><thermo cells="0 1"/></s>`:                       `has "thermo"`,
	withMember(`"givens": {"0": 1}`):                                              "these givens are no grid",
	withMember(`"box": [1, 4]`):                                                   "are not known",
	withMember(`"cages": [{"sum": 4, "op": "*", "cells": [0, 1]}]`):               "only a killer's sums",
	`{"variant": "calcudoku", "size": 4, "cages": [{"sum": 4, "cells": [0, 1]}]}`: "only a killer's sums",
	`{"grid": "` + line + `", "rules": ` + bareThermo + `}`:                       `has "marks" inside "rules"`,
	"4:2/1/3/2/1/3/2/2/2/3//1/3/1/2/2":                                            "a game ID",
	"4:0D,0,0,0,0D,0,0U,0L,0,0,0,0,0,0,0,0UL,":                                    "a game ID",
	"6:_baa_aa_b__a_3a__a4_3a_a4_9a,s1a6s2s2s1s3a8m48a8m20d3d2m20a9m15d3":         "a game ID",
	"https://example.com/thermo?p=" + line:                                        "marks cannot be read",
	"puzzle,variant,size,marks\n,thermo,4,thermo=0+x":                             `2:0: mark 1 in the column "marks"`,
	"puzzle,variant,size,marks\n,sandwich,4,sandwich=0+1+2+3":                     "it has no value",
}

func TestNoMarkIsLostInSilence(t *testing.T) {
	for text, want := range lostMarks {
		if got := summarise(text); !strings.Contains(got, want) {
			t.Errorf("%s\n got: %s\nwant: %s", text, got, want)
		}
	}
}

func TestOnlyANewVariantMakesANewVersion(t *testing.T) {
	classic := puzzlefile.Record{Variant: "classic", Size: 9, Givens: line}
	marked := puzzlefile.Record{Variant: "futoshiki", Size: 3, Givens: "........."}
	marked.Marks = []sudoku.Mark{{Type: sudoku.Less, Cells: []int{0, 1}}}
	for _, c := range []struct {
		format  puzzlefile.Format
		records []puzzlefile.Record
		want    string
	}{
		{puzzlefile.JSON, []puzzlefile.Record{classic, classic}, `"version": 1,`},
		{puzzlefile.JSON, []puzzlefile.Record{classic, marked, classic}, `"version": 2,`},
		{puzzlefile.CSV, []puzzlefile.Record{classic, classic}, ",cages\n"},
		{puzzlefile.CSV, []puzzlefile.Record{classic, marked, classic}, ",cages,marks\n"},
	} {
		var file bytes.Buffer
		if err := write(&file, c.format, c.records...); err != nil || !strings.Contains(file.String(), c.want) {
			t.Errorf("%v: %s lacks %q", err, &file, c.want)
		}
		var got, want [][]sudoku.Mark
		for entry := range puzzlefile.Read(file.Bytes()) {
			got = append(got, entry.Marks)
		}
		for _, record := range c.records {
			want = append(want, record.Marks)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s has the marks %v, want %v", &file, got, want)
		}
	}
	unannounced := slices.Values([]puzzlefile.Record{marked})
	if puzzlefile.WriteVariants(io.Discard, puzzlefile.CSV, sudoku.Killer, unannounced) == nil {
		t.Error("marks were written into a table that has no column for them")
	}
}
