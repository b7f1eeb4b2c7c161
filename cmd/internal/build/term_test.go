package build

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

const termSpec = `
template: worksheet
editions:
  roster: class.csv
  groups:
    red: {size: 4, difficulty: beginner}
    blue: {size: 6, difficulty: beginner to easy}
    green: {size: 6, difficulty: easy, shared: true}
  from: 2031-03-07
  to: 2031-04-11
puzzles: [{count: 2}]
output: book.json
`

const termClass = "Name,Group\nAmara,red\nJon Price,Blue\nZoe,blue\nKofi,green\nLin,Green group\n"

func termFiles() files { return files{specPath: termSpec, "class.csv": termClass} }

// sheetsIn gives the givens of each sheet, by "DATE NAME".
func sheetsIn(t *testing.T, all files) map[string]string {
	t.Helper()
	sheets := map[string]string{}
	for _, r := range recordsIn(t, all["book.json"]) {
		sheets[r.Date+" "+string(r.Edition)] += r.Givens + " "
	}
	return sheets
}

func TestATermRepeatsNoPuzzleAndClimbsOverItsDates(t *testing.T) {
	records := recordsIn(t, built(t, termFiles(), fixedOptions())["book.json"])
	byOwner := map[puzzlefile.Edition][]puzzlefile.Record{}
	grids := map[string]bool{}
	for _, r := range records {
		byOwner[r.Edition] = append(byOwner[r.Edition], r)
		grids[r.Givens] = true
	}
	// Three pupils and one group have two puzzles on each of six Fridays.
	if len(records) != 48 || len(grids) != 48 || len(byOwner["green"]) != 12 {
		t.Fatalf("%d puzzles, %d different, %d of the shared sheet", len(records), len(grids), len(byOwner["green"]))
	}
	if first := byOwner["Amara"][0]; first.Size != 4 || first.Difficulty != "beginner" || first.Date != "2031-03-07" {
		t.Errorf("Amara's first puzzle is %+v", first)
	}
	climb := byOwner["Zoe"]
	if climb[0].Difficulty != "beginner" || climb[11].Difficulty != "easy" || climb[0].Effort >= climb[11].Effort {
		t.Errorf("Zoe's term runs from %+v to %+v", climb[0], climb[11])
	}
	for i := 2; i < len(climb); i++ {
		if before := climb[i-2]; climb[i].Effort < before.Effort*3/4 {
			t.Errorf("the effort falls from %d on %s to %d", before.Effort, before.Date, climb[i].Effort)
		}
	}
}

func TestMendingANameKeepsEveryonesPuzzles(t *testing.T) {
	const before = "Name,Group\nJon Price,red\nZoe,red\nMohamed,blue\nAmy,red\nAmy,blue\nSam,red\n"
	first := built(t, with(termFiles(), "class.csv", before), fixedOptions())
	for _, mend := range []struct{ from, to, was, is string }{
		{"Jon Price", "John Price", "Jon Price", "John Price"},
		{"Jon Price", "PRICE Jon", "Jon Price", "PRICE Jon"},
		{"Jon Price", "Jno Pirce", "Jon Price", "Jno Pirce"},
		{"Sam", "Sma", "Sam", "Sma"},
		{"Zoe", "Zoë", "Zoe", "Zoë"},
		{"Mohamed", "Muhammad", "Mohamed", "Muhammad"},
		{"Sam", "Sam Okoro", "Sam", "Sam Okoro"},
		{"Amy,red", "Amy B,red", "Amy", "Amy B"},
		{"Amy,blue", "Amy C,blue", "Amy (2)", "Amy C"},
	} {
		options := fixedOptions()
		options.Locked = true
		after := built(t, with(first, "class.csv", strings.Replace(before, mend.from, mend.to, 1)), options)
		old, now := sheetsIn(t, first), sheetsIn(t, after)
		if !slices.Equal(slices.Sorted(maps.Values(old)), slices.Sorted(maps.Values(now))) {
			t.Errorf("%s: the class has other puzzles", mend.to)
		}
		if now["2031-03-14 "+mend.is] != old["2031-03-14 "+mend.was] {
			t.Errorf("%s does not have the puzzles of %s", mend.is, mend.was)
		}
	}
}

func TestANewPupilDoesNotGetALeaversPuzzles(t *testing.T) {
	first := built(t, termFiles(), fixedOptions())
	after := built(t, with(first, "class.csv", strings.Replace(termClass, "Amara", "Theo", 1)), fixedOptions())
	old, now := sheetsIn(t, first), sheetsIn(t, after)
	if now["2031-03-07 Theo"] == old["2031-03-07 Amara"] || now["2031-03-07 Zoe"] != old["2031-03-07 Zoe"] {
		t.Errorf("the sheets were %v, and are %v", old, now)
	}
}

func TestASiblingDoesNotGetALeaversPuzzles(t *testing.T) {
	first := built(t, termFiles(), fixedOptions())
	after := built(t, with(first, "class.csv", strings.Replace(termClass, "Jon", "Ali", 1)), fixedOptions())
	if sheetsIn(t, after)["2031-03-07 Ali Price"] == sheetsIn(t, first)["2031-03-07 Jon Price"] {
		t.Error("Ali has Jon's puzzles")
	}
}

func TestARenamedGroupKeepsItsSharedSheets(t *testing.T) {
	first := built(t, termFiles(), fixedOptions())
	rename := strings.NewReplacer("green", "otters", "Green", "Otters")
	renamed := with(with(first, specPath, rename.Replace(termSpec)), "class.csv", rename.Replace(termClass))
	options := fixedOptions()
	options.Locked = true
	old := sheetsIn(t, first)
	now := sheetsIn(t, built(t, renamed, options))
	if now["2031-03-14 otters"] != old["2031-03-14 green"] {
		t.Errorf("the sheets were %v, and are %v", old, now)
	}
}

func TestAPastWeeksFilesStayAsTheyWere(t *testing.T) {
	spec := strings.Replace(termSpec, "book.json", `"{date}.pdf"`, 1)
	spec = strings.Replace(spec, "size: 4", "size: 4, symbols: animals", 1)
	first := built(t, with(termFiles(), specPath, spec), fixedOptions())
	changes := map[string]files{
		"a pupil leaves":   with(first, "class.csv", strings.Replace(termClass, "\nLin,Green group", "", 1)),
		"a pupil joins":    with(first, "class.csv", termClass+"Theo,red\n"),
		"pictures change":  with(first, specPath, strings.Replace(spec, "animals", "shapes", 1)),
		"pictures go":      with(first, specPath, strings.Replace(spec, ", symbols: animals", "", 1)),
		"pictures come in": with(first, specPath, strings.Replace(spec, "size: 6", "size: 6, symbols: animals", 1)),
	}
	for name, changed := range changes {
		options := fixedOptions()
		options.Now = time.Date(2031, time.March, 8, 9, 0, 0, 0, time.UTC)
		after := built(t, changed, options)
		if after["2031-03-07.pdf"] != first["2031-03-07.pdf"] || after["2031-03-14.pdf"] == first["2031-03-14.pdf"] {
			t.Errorf("%s: the first week must stay, and the second must change", name)
		}
	}
}

func TestSheetsOfDaysThatHavePassedStay(t *testing.T) {
	first := built(t, termFiles(), fixedOptions())
	old := sheetsIn(t, first)
	moved := strings.NewReplacer("Amara,red", "Amara,green", "Kofi,green", "Kofi,blue").Replace(termClass)
	changes := map[string]files{
		"pupils change groups": with(first, "class.csv", moved),
		"the term grows":       with(first, specPath, strings.Replace(termSpec, "04-11", "06-13", 1)),
		"a size changes":       with(first, specPath, strings.Replace(termSpec, "size: 4", "size: 6", 1)),
		"fresh":                first,
	}
	for name, changed := range changes {
		options := fixedOptions()
		options.Now = time.Date(2031, time.March, 22, 9, 0, 0, 0, time.UTC)
		options.DrawSeed = func() uint64 { return 8 }
		options.Fresh = name == "fresh"
		now := sheetsIn(t, built(t, changed, options))
		isPast := func(sheet, _ string) bool { return sheet < "2031-03-22" }
		if got, want := sheetsWhere(now, isPast), sheetsWhere(old, isPast); got != want {
			t.Errorf("%s: the past sheets are\n%s, and were\n%s", name, got, want)
		}
		if maps.Equal(now, old) {
			t.Errorf("%s: the sheets to come have not changed", name)
		}
	}
}

func sheetsWhere(sheets map[string]string, keep func(sheet, givens string) bool) string {
	kept := maps.Clone(sheets)
	maps.DeleteFunc(kept, func(sheet, givens string) bool { return !keep(sheet, givens) })
	return fmt.Sprint(kept)
}

func TestAReprintHasTheSamePuzzlesAndChangesNothingElse(t *testing.T) {
	first := built(t, termFiles(), fixedOptions())
	week := time.Date(2031, time.March, 21, 0, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		date   time.Time
		pupil  string
		sheets int
	}{{date: week, sheets: 4}, {pupil: "jon", sheets: 6}, {date: week, pupil: "Lin", sheets: 1}} {
		options := fixedOptions()
		options.Edition = c.date
		options.Pupil = c.pupil
		options.Outputs = []string{"again.json"}
		after := built(t, first, options)
		again := sheetsIn(t, files{"book.json": after["again.json"]})
		delete(after, "again.json")
		checkSameFiles(t, after, first)
		if len(again) != c.sheets {
			t.Errorf("%+v gives %v", c, again)
		}
		for sheet, givens := range again {
			if sheetsIn(t, first)[sheet] != givens {
				t.Errorf("%s has other puzzles", sheet)
			}
		}
	}
}
