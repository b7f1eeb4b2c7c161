package build

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// withEndless is a store in which one file never ends, as some devices do not.
type withEndless struct {
	*store.Memory
	path string
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func (s withEndless) Open(path string) (io.ReadCloser, error) {
	if path == s.path {
		return io.NopCloser(endless{}), nil
	}
	return s.Memory.Open(path)
}

func TestEveryInputHasItsLimit(t *testing.T) {
	for _, input := range []struct {
		line, path, place string
		megabytes         int
	}{
		{"", specPath, "book.yaml", 1},
		{"template: big.yaml", "big.yaml", "book.yaml:1:11", 1},
		{"editions: {roster: big}", "big", "book.yaml:1:20", 5},
		{"parts: [{text: big}, puzzles]", "big", "book.yaml:1:16", 1},
		{"parts: [{text: picture.md}, puzzles]", "big", "book.yaml:1:9", 100},
		{"style: {font: big.ttf}", "big.ttf", "book.yaml:1:15", 40},
		{"cover: {image: big}", "big", "book.yaml:1:16", 100},
		{"exclude: big", "big", "book.yaml:1:10", 200},
	} {
		memory := store.NewMemory(files{specPath: input.line + "\npuzzles: [{}]", "picture.md": "![](big)\n\nB"})
		err := run(t.Context(), withEndless{memory, input.path}, fixedOptions(), Workers{})
		all, _ := errors.AsType[report.Diagnostics](err)
		want := fmt.Sprintf("larger than the limit of %d MB; ", input.megabytes)
		if len(all) != 1 || !strings.Contains(all[0].Text(), want) || all[0].Place.String() != input.place {
			t.Errorf("%+v: %v", input, err)
		}
	}
}

func TestTooMuchIsBlamedOnItsCause(t *testing.T) {
	inputs := files{
		"stock.txt":  strings.Repeat("12.43.12.1434.2.\n", 50_001),
		"school.csv": strings.Repeat("Bo\n", 60_000),
		"long.md":    strings.Repeat("word ", 150_000),
	}
	for text, want := range map[string]string{
		"editions: {from: 2027-01-01, to: 2207-01-07}\npuzzles: [{}]":                "editions.to",
		"editions: {from: 2027-01-01, to: 2207-01-07}\npuzzles: [{file: stock.txt}]": "editions.to",
		"editions: {from: 2027-01-01, to: 2027-01-07}\npuzzles: [{count: 9000}]":     "puzzles",
		"editions: {roster: school.csv}\npuzzles: [{}]":                              "editions.roster",
		"puzzles: [{file: stock.txt}]":                                               "puzzles.0.file",
		"puzzles: [{}]\nparts: [&t {text: long.md}, *t, *t, *t, puzzles]":            "parts.2.text",
	} {
		all := diagnose(t, with(inputs, specPath, text+"\noutput: book.txt"))
		if len(all) != 1 || all[0].Key != want || all[0].Severity != report.Error {
			t.Errorf("%s\nwant one error at %s, got %v", text, want, all)
		}
	}
}

func TestAFileOfErrorsIsNotReadToItsEnd(t *testing.T) {
	inputs := files{
		"bad.txt": strings.Repeat(strings.Repeat("1", 80)+"\n", 5000),
		"bad.csv": "name,level\n" + strings.Repeat("Bo,tough\n", 5000),
	}
	for _, line := range []string{"exclude: bad.txt", "editions: {roster: bad.csv}"} {
		if all := diagnose(t, with(inputs, specPath, line+"\npuzzles: [{}]")); len(all) == 0 || len(all) > 1000 {
			t.Errorf("%s gives %d errors", line, len(all))
		}
	}
}

func TestDatesTakeWhatTheyNeedFromALargeStock(t *testing.T) {
	made := built(t, files{specPath: "puzzles: [{count: 14, difficulty: easy}]\noutput: a.txt"}, fixedOptions())
	first := strings.SplitAfter(made["a.txt"], "\n")
	state := files{"stock.txt": made["a.txt"] + strings.Repeat(first[0], 50_000)}
	for week := range 2 {
		const weekly = "editions: {from: 2027-01-%02d, to: 2027-01-%02d}\npuzzles: [{file: stock.txt}]\noutput: b.txt"
		state = built(t, with(state, specPath, fmt.Sprintf(weekly, 7*week+1, 7*week+7)), fixedOptions())
		if want := strings.Join(first[7*week:7*week+7], ""); state["b.txt"] != want {
			t.Errorf("week %d has\n%swant\n%s", week+1, state["b.txt"], want)
		}
	}
}
