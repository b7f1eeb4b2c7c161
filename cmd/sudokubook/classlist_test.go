package main

import (
	"strings"
	"testing"
)

// The locks in this folder, and each NAME.printed.txt, come from commit fe8a5f0. None is ever edited.
const frozenClassLists = "testdata/v1/classlists"

func TestPupilsWhoseNamesPrintDifferentlyKeepTheirPuzzles(t *testing.T) {
	for _, name := range []string{"commas", "plain", "preferred", "whole"} {
		p := copyProject(t, frozenClassLists)
		code, said := call("build", p.path(name+".yaml"), "--locked", "-o", p.path("today.txt"),
			"-o", p.path("sheets/{name}.txt"))
		if code != exitDone || !strings.Contains(said, "reused 3 puzzles") {
			t.Fatalf("%s: exit %d: %s", name, code, said)
		}
		frozen := p.read(name + ".printed.txt")
		if got := p.read("today.txt"); got != frozen {
			t.Errorf("%s gives\n%s, want\n%s", name, got, frozen)
		}
		if first := p.read("sheets/Jo Smith.txt"); first == "" || !strings.HasPrefix(frozen, first) {
			t.Errorf("%s gives Jo Smith %s", name, first)
		}
	}
}
