package main

import (
	"slices"
	"testing"
)

func TestOnlyADoubleClickOpensTheAppUnasked(t *testing.T) {
	finder := launch{
		system: "darwin", terminalApp: "Apple_Terminal", hasTerminal: true, isAtHome: true,
		program: "/Users/a/Downloads/sudokubook/sudokubook",
	}
	typed, script := finder, finder
	typed.program = "sudokubook"
	script.hasTerminal = false
	for started, want := range map[launch]bool{
		{system: "windows", byExplorer: true, hasTerminal: true}: true,
		{system: "windows", hasTerminal: true}:                   false,
		{system: "linux", parent: "nautilus"}:                    true,
		{system: "linux", parent: "bash", hasTerminal: true}:     false,
		{system: "linux", parent: "cron"}:                        false,

		finder: true,
		typed:  false,
		script: false,
	} {
		if started.isDoubleClick() != want {
			t.Errorf("%+v: want %t", started, want)
		}
		stopsByItself := slices.Contains(started.argsOfDoubleClick(), "--until-idle")
		if stopsByItself == started.hasTerminal {
			t.Errorf("%+v gives %v", started, started.argsOfDoubleClick())
		}
	}
}
