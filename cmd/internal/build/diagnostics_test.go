package build

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// problems has one of each origin. The message and the remedy are how those start.
var problems = map[string]struct {
	files                       files
	severity                    report.Severity
	key, place, message, remedy string
}{
	"the spec": {
		files: files{specPath: "puzzles:\n  - {}\n  - difficulty: esay"},
		key:   "puzzles.1.difficulty", place: "book.yaml:3:17",
		message: `unknown difficulty "esay"`, remedy: `did you mean "easy"?`,
	},
	"a template": {
		files: files{specPath: "template: house.yaml\npuzzles: [{}]", "house.yaml": "page: {margin: 15}"},
		key:   "page.margin", place: "house.yaml:1:16",
		message: `"15" has no unit`, remedy: "add mm",
	},
	"the generator": {
		files: files{specPath: "puzzles: [{size: 4, difficulty: extreme}]"},
		key:   "puzzles.0.difficulty", place: "book.yaml:1:33",
		message: "4x4 puzzles run from beginner to easy", remedy: "the nearest is easy",
	},
	"the layout": {
		files: files{specPath: "template: book\nprinter: kdp\npage: {gutter: 1mm}\npuzzles: [{count: 60}]"},
		key:   "page.gutter", place: "book.yaml:3:16",
		message: "a gutter of 0.039 in is too narrow", remedy: "at 52 pages KDP needs 0.375 in",
	},
	"an output": {
		files: files{specPath: "puzzles: [{file: mine.txt}]\noutput: [a.pdf, mine.txt]", "mine.txt": ownPuzzleLines},
		key:   "output.1", place: "book.yaml:2:17",
		message: "the output mine.txt is also an input", remedy: "give it another name",
	},
	"a roster": {
		files: files{specPath: "editions: {roster: c.csv}\npuzzles: [{}]", "c.csv": "name,size\nBo,6\n,6"},
		key:   "editions.roster", place: "c.csv:3",
		message: "this row has no name", remedy: "add one",
	},
	"a user's puzzle": {
		files:    files{specPath: "puzzles: [{file: mine.txt}]", "mine.txt": ownPuzzleLines + "12..3..........."},
		severity: report.Failure,
		key:      "puzzles.0.file", place: "mine.txt:4",
		message: "the puzzle has more than one solution", remedy: "a clue may have been lost",
	},
	"the lock": {
		files:    files{specPath: "puzzles: [{}]", lockPath: "{"},
		severity: report.Failure,
		message:  "the lock book.lock.json is damaged", remedy: "restore it from a backup",
	},
	"a doubtful value": {
		files:    files{specPath: "puzzles: [{}]\nisbn: 123"},
		severity: report.Warning,
		key:      "isbn", place: "book.yaml:2:7",
		message: "123 is no valid ISBN", remedy: "copy it again",
	},
}

// diagnose returns the errors and remarks of planning.
func diagnose(t *testing.T, inputs files) report.Diagnostics {
	t.Helper()
	source, err := Load(store.NewMemory(inputs), nil, specPath)
	if err != nil {
		t.Fatal(err)
	}
	_, remarks, err := source.Plan(t.Context(), fixedOptions(), Workers{})
	diagnostics, isData := errors.AsType[report.Diagnostics](err)
	if err != nil && !isData {
		t.Fatalf("this error holds no diagnostics: %v", err)
	}
	return append(diagnostics, remarks...)
}

func TestDiagnosticsHaveKeyAndPlaceInMemory(t *testing.T) {
	for origin, want := range problems {
		t.Run(origin, func(t *testing.T) {
			all := diagnose(t, want.files)
			if len(all) != 1 {
				t.Fatalf("want one diagnostic, got:\n%v", all)
			}
			got := all[0]
			if got.Severity != want.severity || got.Key != want.key || got.Place.String() != want.place {
				t.Errorf("got severity %d, key %q and place %q", got.Severity, got.Key, got.Place)
			}
			if !strings.HasPrefix(got.Message, want.message) || !strings.HasPrefix(got.Remedy, want.remedy) {
				t.Errorf("got the message %q and the remedy %q", got.Message, got.Remedy)
			}
		})
	}
}

func TestRunningOutOfPuzzlesHasKeyAndPlaceInMemory(t *testing.T) {
	const spec = "output: book.json\npuzzles: [{size: 4, difficulty: easy, symmetry: fourfold, count: 9000}]"
	plan := mustPlan(t, store.NewMemory(files{specPath: spec}), fixedOptions())
	_, err := plan.Fill(t.Context(), Workers{})
	all, _ := errors.AsType[report.Diagnostics](err)
	if len(all) != 1 || all[0].Key != "puzzles.0.count" || all[0].Place.String() != "book.yaml:2:66" {
		t.Errorf("got %#v", err)
	}
}

func TestErrorsOfLoadingAndPlanningComeTogetherInMemory(t *testing.T) {
	var keys []string
	for _, d := range diagnose(t, files{specPath: "year: 12\npuzzles: [{}]\nexclude: gone.txt\noutput: book.doc"}) {
		keys = append(keys, d.Key)
	}
	if want := []string{"year", "exclude.0", "output.0"}; !slices.Equal(keys, want) {
		t.Errorf("got %v, want %v", keys, want)
	}
}
