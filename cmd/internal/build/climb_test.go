package build

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

func specOf(sets string, more ...string) files {
	return files{specPath: "seed: 1\noutput: book.json\npuzzles: [" + sets + "]\n" + strings.Join(more, "\n")}
}

func effortsOf(records []puzzlefile.Record) (efforts []int) {
	for _, record := range records {
		efforts = append(efforts, record.Effort)
	}
	return efforts
}

func levelsIn(records []puzzlefile.Record) (levels []string) {
	for _, record := range records {
		levels = append(levels, record.Difficulty)
	}
	return slices.Compact(levels)
}

// checkClimb allows a step of a tenth, or of one.
func checkClimb(t *testing.T, records []puzzlefile.Record) {
	t.Helper()
	efforts := effortsOf(records)
	for i, effort := range efforts[1:] {
		if before := efforts[i]; effort < before || effort > before+max(before/10, 1) {
			t.Errorf("puzzle %d has an effort of %d, after %d", i+2, effort, before)
		}
	}
}

func TestAClimbRisesEvenlyAndKeepsItsPlaces(t *testing.T) {
	t.Parallel()
	first := built(t, specOf("{count: 100, difficulty: Easy to Expert}"), fixedOptions())
	before := recordsIn(t, first["book.json"])
	checkClimb(t, before)
	if levels := levelsIn(before); len(before) != 100 || fmt.Sprint(levels) != "[easy medium hard expert]" {
		t.Errorf("%d puzzles have the levels %v", len(before), levels)
	}
	checkSameFiles(t, built(t, first, fixedOptions()), first)

	options := fixedOptions()
	options.Replace = []int{1, 39, 40, 41, 70, 100}
	after := recordsIn(t, built(t, first, options)["book.json"])
	checkClimb(t, after)
	for i := range after {
		if isNew := after[i].Givens != before[i].Givens; isNew != slices.Contains(options.Replace, i+1) {
			t.Errorf("puzzle %d is new: %v", i+1, isNew)
		}
	}

	longer := built(t, with(first, specPath, strings.Replace(first[specPath], "100", "130", 1)), fixedOptions())
	checkClimb(t, recordsIn(t, longer["book.json"]))
	for _, record := range before {
		if !strings.Contains(longer["book.json"], record.Givens) {
			t.Errorf("the longer climb lacks puzzle %d", record.Number)
		}
	}
}

func TestLevelsFollowEachOtherAndSetsVary(t *testing.T) {
	t.Parallel()
	const sets = "{count: 30, difficulty: easy}, {count: 80}, " +
		"{count: 80, difficulty: hard}, {count: 80, difficulty: expert}"
	records := recordsIn(t, built(t, specOf(sets), fixedOptions())["book.json"])
	if efforts := effortsOf(records); !slices.IsSorted(efforts) {
		t.Errorf("the efforts are %v", efforts)
	}
	for set := range slices.Chunk(records[30:], 80) {
		ratings := map[string]int{}
		for _, record := range set {
			ratings[record.Rating.String()]++
		}
		for rating, count := range ratings {
			if 100*count > 45*len(set) {
				t.Errorf("%d of %d %s puzzles rate %s", count, len(set), set[0].Difficulty, rating)
			}
		}
	}
}

func TestAnEffortOfOnesOwnTakesThePlaceOfTheBand(t *testing.T) {
	const bandOfMedium = 200 // its top
	for sets, holds := range map[string]func(lowest, highest int) bool{
		"{count: 12, effort: 250-350}":       func(lowest, highest int) bool { return lowest >= 250 && highest <= 350 },
		"{count: 40, effort: any}":           func(_, highest int) bool { return highest > bandOfMedium },
		"{count: 40, clues: 23-25}":          func(_, highest int) bool { return highest > bandOfMedium },
		"{count: 40, requires: pointing}":    func(_, highest int) bool { return highest > bandOfMedium },
		"{count: 9, size: 6, effort: 14-28}": func(lowest, highest int) bool { return lowest == 14 && highest >= 26 },
	} {
		efforts := effortsOf(recordsIn(t, built(t, specOf(sets), fixedOptions())["book.json"]))
		if !holds(slices.Min(efforts), slices.Max(efforts)) {
			t.Errorf("%s has the efforts %v", sets, efforts)
		}
	}
}

func TestAClimbFillsAPageCount(t *testing.T) {
	spec := specOf("{difficulty: easy to hard, title: Up}, {size: 6, difficulty: easy}", "page_count: 24")
	asPDF := with(spec, specPath, strings.Replace(spec[specPath], "json", "pdf", 1))
	plan := mustPlan(t, store.NewMemory(asPDF), fixedOptions())
	if sections := plan.list.editions[0].Sections; plan.Summary().Outputs[0].Pages != 24 || len(sections) != 4 {
		t.Errorf("%d sections have %d pages", len(sections), plan.Summary().Outputs[0].Pages)
	}
}

func TestWhatCannotClimbIsRefused(t *testing.T) {
	for sets, want := range map[string]string{
		"{count: 9, difficulty: hard to easy}":                 "write easy to hard",
		"{count: 3, difficulty: easy to expert}":               "write count: 4 or more",
		"{count: 9, difficulty: easy to hard, size: 6}":        "hard cannot be made",
		"{count: 9, difficulty: easy to hard, effort: 20-100}": "leave that level out",
		"{difficulty: easy, effort: 250-350}":                  "write a range within 14-124, or difficulty: hard",
		"{difficulty: easy, effort: 100-120, clues: 50-54}":    "write a range within",
		"{effort: 350-250}":                                    "write 250-350",
		"{effort: lots}":                                       "is no range",
	} {
		err := run(t.Context(), store.NewMemory(specOf(sets)), fixedOptions(), Workers{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", sets, err)
		}
	}
}

func TestSmallGridsShowEverySymbolAndDifferFromTheirNeighbours(t *testing.T) {
	written := built(t, specOf("{count: 150, size: 4, difficulty: beginner}"), fixedOptions())
	records := recordsIn(t, written["book.json"])
	pattern := strings.NewReplacer("2", "1", "3", "1", "4", "1").Replace
	for i, record := range records {
		for _, symbol := range "1234" {
			if !strings.ContainsRune(record.Givens, symbol) {
				t.Errorf("%s lacks a %c", record.Givens, symbol)
			}
		}
		if i > 0 && pattern(record.Givens) == pattern(records[i-1].Givens) {
			t.Errorf("puzzles %d and %d have one pattern", i, i+1)
		}
	}
}

// There are 2,304 such puzzles with a half turn, so the second week needs other symmetries.
func TestOtherSymmetriesComeInUnlessOneIsNamed(t *testing.T) {
	const sets = "{count: 1300, size: 4, difficulty: beginner, clues: 14%s}"
	week := built(t, specOf(fmt.Sprintf(sets, "")), fixedOptions())
	options := fixedOptions()
	options.Seed = new(uint64(2))
	seen := map[string]bool{}
	for _, output := range []files{week, built(t, week, options)} {
		for _, record := range recordsIn(t, output["book.json"]) {
			seen[record.Givens] = true
		}
	}
	if len(seen) != 2600 {
		t.Errorf("two weeks have %d different puzzles", len(seen))
	}
	named := specOf(strings.Replace(fmt.Sprintf(sets, ", symmetry: rotational"), "1300", "2600", 1))
	err := run(t.Context(), store.NewMemory(named), fixedOptions(), Workers{})
	if err == nil || !strings.Contains(err.Error(), "write symmetry: none") {
		t.Errorf("with a named symmetry, the error is %v", err)
	}
}

// This kind has so few grids that disguises soon come in. The next build must keep them.
func TestDisguisesOfASmallGridStayInTheLock(t *testing.T) {
	first := built(t, specOf("{count: 400, size: 6, variant: non-consecutive, difficulty: medium}"), fixedOptions())
	fingerprints, givens := map[uint64]bool{}, map[string]bool{}
	for _, record := range recordsIn(t, first["book.json"]) {
		puzzle, _ := record.Graded()
		fingerprints[puzzle.Fingerprint()] = true
		givens[record.Givens] = true
	}
	if len(givens) != 400 || len(fingerprints) == 400 {
		t.Errorf("%d puzzles differ, and %d in more than disguise", len(givens), len(fingerprints))
	}
	checkSameFiles(t, built(t, first, fixedOptions()), first)
}
