package report

import (
	"errors"
	"strings"
	"testing"
)

func TestTheRemedyFollowsTheFirstSemicolonOutsideQuotes(t *testing.T) {
	for _, want := range []struct{ text, message, remedy string }{
		{"it is empty", "it is empty", ""},
		{"it is empty; fill it; or remove it", "it is empty", "fill it; or remove it"},
		{`unknown key "a; b"; remove it`, `unknown key "a; b"`, "remove it"},
		{`6" is too wide; write 5"`, `6" is too wide`, `write 5"`},
		{"it ends in; ", "it ends in; ", ""},
	} {
		got := New(Error, "", Place{}, "%s", want.text)
		if got.Message != want.message || got.Remedy != want.remedy || got.Text() != want.text {
			t.Errorf("%q gives %#v", want.text, got)
		}
	}
}

func TestErrorsAreToldOnceAndInOrderOfPlace(t *testing.T) {
	lines := map[string]int{"title": 10, "seed": 9}
	log := Log{Locate: func(key string) Place { return Place{File: "s.yaml", Line: lines[key], Column: 2} }}
	log.Warn("title", "it is long")
	if log.Err() != nil {
		t.Errorf("a warning stops the work: %v", log.Err())
	}
	log.Refuse("title", "it is empty")
	log.Refuse("seed", "it is negative")
	log.Refuse("title", "it is empty")
	log.RefuseFlag("--jobs is no number")
	want := "sudokubook: --jobs is no number\ns.yaml:9:2: it is negative\ns.yaml:10:2: it is empty"
	if got := log.Err().Error(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	// A form reads the list, and not its text.
	if all, _ := errors.AsType[Diagnostics](log.Err()); len(all) != 3 || all[1].Key != "seed" {
		t.Errorf("the list is %#v", all)
	}
}

func TestOnlyAHundredErrorsAreTold(t *testing.T) {
	var log Log
	for line := range 103 {
		log.RefuseAt("", Place{File: "p.txt", Line: line + 1}, "no puzzle")
	}
	if got := log.Err().Error(); !strings.HasSuffix(got, "p.txt:100: no puzzle\nand 3 more") {
		t.Error(got)
	}
}
