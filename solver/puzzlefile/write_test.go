package puzzlefile_test

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

var formats = []puzzlefile.Format{puzzlefile.JSON, puzzlefile.CSV, puzzlefile.Text, puzzlefile.IPUZ}

func smallPuzzle(t *testing.T) sudoku.Graded {
	t.Helper()
	p, err := sudoku.Parse("12.43.12.1434.2.")
	if err != nil {
		t.Fatal(err)
	}
	graded, err := solver.Grade(p)
	if err != nil {
		t.Fatal(err)
	}
	return graded
}

func write(w io.Writer, format puzzlefile.Format, records ...puzzlefile.Record) error {
	return puzzlefile.Write(w, format, slices.Values(records))
}

func TestWhatIsWritten(t *testing.T) {
	record := puzzlefile.NewRecord(7, smallPuzzle(t))
	record.Edition = "=Ann"
	record.Effort = 5
	for format, want := range map[puzzlefile.Format]string{
		puzzlefile.Text: "12.43.12.1434.2.\n",
		puzzlefile.CSV:  "\n7,'=Ann,classic,4,beginner,1.0,5,12.4/3.12/.143/4.2.,1234/3412/2143/4321,,\n",
		puzzlefile.JSON: `{"number":7,"edition":"=Ann","variant":"classic","size":4,"box":[2,2],` +
			`"difficulty":"beginner","rating":1.0,"effort":5,` +
			`"givens":"12.43.12.1434.2.","solution":"1234341221434321"}`,
		puzzlefile.IPUZ: `"puzzle":[[1,2,0,4],[3,0,1,2],[0,1,4,3],[4,0,2,0]],` +
			`"solution":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]`,
	} {
		var file strings.Builder
		if err := write(&file, format, record); err != nil || !strings.Contains(file.String(), want) {
			t.Errorf("%s: %v\n got: %s\nwant: %s", format, err, &file, want)
		}
	}
}

func TestWriteReportsAFailingWriter(t *testing.T) {
	reader, writer := io.Pipe()
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	for _, format := range formats {
		if err := write(writer, format, puzzlefile.NewRecord(1, smallPuzzle(t))); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestRecordOfAMalformedPuzzle(t *testing.T) {
	shape := smallPuzzle(t).Shape
	for name, p := range map[string]sudoku.Puzzle{
		"failed grade": {},
		"long":         {Shape: shape, Givens: make(sudoku.Grid, 17)},
		"digit 200":    {Shape: shape, Givens: append(make(sudoku.Grid, 15), 200)},
	} {
		record := puzzlefile.NewRecord(3, sudoku.Graded{Puzzle: p})
		if !reflect.DeepEqual(record, puzzlefile.Record{Number: 3}) {
			t.Errorf("%s: got %+v", name, record)
		}
	}
}

func TestBadRecordsAreRefused(t *testing.T) {
	type record = puzzlefile.Record
	for name, c := range map[string]struct {
		spoil                 func(*record)
		badPuzzle, unwritable bool
	}{
		"zero":           {func(r *record) { *r = record{} }, true, true},
		"negative size":  {func(r *record) { r.Size = -4 }, true, true},
		"huge size":      {func(r *record) { r.Size = math.MaxInt }, true, true},
		"no variant":     {func(r *record) { r.Variant = "round" }, true, true},
		"long givens":    {func(r *record) { r.Givens += "1" }, true, true},
		"short solution": {func(r *record) { r.Solution = "1" }, false, true},
		"high digit":     {func(r *record) { r.Givens = "9" + r.Givens[1:] }, true, false},
		"other boxes":    {func(r *record) { r.Box = [2]int{4, 1} }, true, false},
		"stray regions":  {func(r *record) { r.Regions = "1" }, true, false},
		"stray cage":     {func(r *record) { r.Cages = []sudoku.Cage{{}} }, true, false},
		"no level":       {func(r *record) { r.Difficulty = "" }, false, false},
		"no rating":      {func(r *record) { r.Rating = new(json.Number("NaN")) }, false, false},
	} {
		r := puzzlefile.NewRecord(1, smallPuzzle(t))
		c.spoil(&r)
		if _, err := r.Graded(); err == nil {
			t.Errorf("%s: Graded accepts it", name)
		}
		if _, err := r.Puzzle(); (err != nil) != c.badPuzzle {
			t.Errorf("%s: Puzzle gives the error %v", name, err)
		}
		for _, format := range formats {
			if c.unwritable && write(io.Discard, format, r) == nil {
				t.Errorf("%s: it is written as %s", name, format)
			}
		}
	}
}

func TestMisuse(t *testing.T) {
	record := puzzlefile.NewRecord(1, smallPuzzle(t))
	for call, err := range map[string]error{
		"Write to nil":           write(nil, puzzlefile.JSON, record),
		"Write in no format":     write(io.Discard, "", record),
		"Write no ipuz":          puzzlefile.Write(io.Discard, puzzlefile.IPUZ, nil),
		"Check an unknown":       puzzlefile.Format("doc").Check(sudoku.Kind{}),
		"Unmarshal into nil":     (*puzzlefile.Edition)(nil).UnmarshalJSON([]byte("1")),
		"Unmarshal from nothing": new(puzzlefile.Edition).UnmarshalJSON(nil),
	} {
		if err == nil {
			t.Errorf("%s: no error", call)
		}
	}
	var file strings.Builder
	if err := puzzlefile.Write(&file, puzzlefile.JSON, nil); err != nil || !json.Valid([]byte(file.String())) {
		t.Errorf("nil records give %q and %v", &file, err)
	}
	if got := puzzlefile.SheetSafe("1234", -1); got != "1234" {
		t.Errorf("SheetSafe without a size gives %q", got)
	}
	if got, err := puzzlefile.Edition("").MarshalJSON(); err != nil || string(got) != `""` {
		t.Errorf("the zero Edition gives %s and %v", got, err)
	}
}
