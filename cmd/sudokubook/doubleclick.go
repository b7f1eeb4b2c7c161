package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/inconshreveable/mousetrap"
	"golang.org/x/term"
)

// This file tells a double click from a terminal or a script, since only the first opens the app without being asked.

// launch is how the program was started.
type launch struct {
	system      string // as runtime.GOOS
	byExplorer  bool   // on Windows
	parent      string // the name of the parent process, on Linux
	terminalApp string // on macOS
	hasTerminal bool   // as its input
	program     string // as it was named
	isAtHome    bool   // Its working folder is the user's own.
}

func thisLaunch() launch {
	parent, _ := os.ReadFile(fmt.Sprintf("/proc/%d/comm", os.Getppid())) // Only Linux has it.
	working, _ := os.Getwd()
	return launch{
		system:      runtime.GOOS,
		byExplorer:  mousetrap.StartedByExplorer(),
		parent:      strings.ToLower(strings.TrimSpace(string(parent))),
		terminalApp: os.Getenv("TERM_PROGRAM"),
		hasTerminal: term.IsTerminal(int(os.Stdin.Fd())),
		program:     os.Args[0],
		isAtHome:    working == xdg.Home,
	}
}

var fileManagers = strings.Fields(
	"nautilus dolphin thunar nemo caja pcmanfm pcmanfm-qt plasmashell gnome-shell xfdesktop")

func (l launch) isDoubleClick() bool {
	switch l.system {
	case "windows":
		return l.byExplorer
	case "darwin":
		// The Finder opens a new Terminal, and there runs the program by its whole path.
		isInNewTerminal := l.terminalApp == "Apple_Terminal" && l.hasTerminal && l.isAtHome
		return isInNewTerminal && strings.HasPrefix(l.program, "/")
	default:
		return slices.Contains(fileManagers, l.parent)
	}
}

// argsOfDoubleClick open the app on a folder in the user's documents.
func (l launch) argsOfDoubleClick() []string {
	args := []string{"serve", filepath.Join(xdg.UserDirs.Documents, "sudokubook")}
	if !l.hasTerminal {
		return append(args, "--until-idle") // There is no window to close.
	}
	return args
}
