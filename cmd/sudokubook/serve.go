package main

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"time"

	webbrowser "github.com/pkg/browser"

	"github.com/sudokubook/sudokubook/cmd/internal/app"
	"github.com/sudokubook/sudokubook/cmd/internal/app/server"
	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

type serveCommand struct {
	Folder string `arg:"" optional:"" help:"The folder of books; this one, if left out."`
	Port   uint16 `placeholder:"N" help:"The port to listen on; any that is free, if left out."`
	NoOpen bool   `help:"Print the address, and do not open the browser."`

	UntilIdle bool `help:"Stop once no page of the app has been open for a quarter of an hour."`
}

func (*serveCommand) Help() string {
	return `The app works on this computer alone, and reads and writes only in its folder. Ctrl-C stops it.`
}

func (c *serveCommand) Run(s *streams) error {
	place, err := filepath.Abs(cmp.Or(c.Folder, "."))
	if err != nil {
		return err
	}
	folder, err := store.OpenFolder(place)
	if err != nil {
		return badCall("%s cannot be the folder of books: %s; name another", place, report.Cause(err))
	}
	defer folder.Close()
	books := app.New(app.World{Store: folder, Folder: place, Jobs: jobs(0), Now: now, DrawSeed: drawSeed})
	defer books.Close()
	listening, err := server.Listen(books, int(c.Port))
	if err != nil {
		return fmt.Errorf("port %d cannot be used (%w); leave --port out, and a free one is chosen", c.Port, err)
	}
	if _, err := fmt.Fprintln(s.out, listening.Address()); err != nil {
		return err
	}
	s.say("Open the address above in a browser. Your books are in " + place)
	s.say("Leave this window open while you work. To stop, close it or press Ctrl-C.")
	if !c.NoOpen {
		go openBrowser(s, listening.Address())
	}
	if c.UntilIdle {
		listening.MostIdle = 15 * time.Minute
	}
	return listening.Serve(s.ctx)
}

// openBrowser may not return until the browser is closed.
func openBrowser(s *streams, address string) {
	webbrowser.Stdout = io.Discard
	webbrowser.Stderr = io.Discard
	if webbrowser.OpenURL(address) != nil {
		s.say("No browser could be opened; copy the address into one.")
	}
}
