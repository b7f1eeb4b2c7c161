package main

import (
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/sudokubook/sudokubook/solver/puzzlefile"
)

// driver works a tab of a real browser. A failure ends the test.
type driver interface {
	open(address string)
	reload()
	value(expression string) string // of JavaScript, as text
	clickOn(selector string)
	press(keys string) // as package kb names them
	upload(selector, path string)
}

// browser is a tab on a project's play.html.
type browser struct {
	project
	driver
}

// openPlayer builds the spec into play.html and book.json, and opens the page in Chromium.
func openPlayer(t *testing.T, spec string, flags ...chromedp.ExecAllocatorOption) browser {
	return openPlayerIn(t, spec, startChromium(t, flags...))
}

func openPlayerIn(t *testing.T, spec string, tab driver) browser {
	b := browser{newProject(t, spec), tab}
	b.build("play.html", "book.json")
	b.open("file://" + b.path("play.html"))
	return b
}

// chromium is for what only that browser is asked to do.
func (b browser) chromium() chromium { return b.driver.(chromium) }

// serve puts the project's folder on a server of the test's own, and returns its address.
func (p project) serve() string {
	server := httptest.NewServer(http.FileServer(http.Dir(p.folder)))
	p.Cleanup(server.Close)
	return server.URL + "/"
}

// execute runs JavaScript statements in the page.
func (b browser) execute(statements string) {
	b.Helper()
	b.value("(() => {" + statements + "})()")
}

// expect waits for an expression to have exactly this value.
func (b browser) expect(expression, want string) {
	b.Helper()
	b.waitFor(expression, want, func(got string) bool { return got == want })
}

// expectPart waits for an expression's value to contain the text.
func (b browser) expectPart(expression, want string) {
	b.Helper()
	b.waitFor(expression, want, func(got string) bool { return strings.Contains(got, want) })
}

func (b browser) waitFor(expression, want string, matches func(got string) bool) {
	b.Helper()
	for range 1000 {
		if matches(b.value(expression)) {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	b.Fatalf("%s is %q, want %q", expression, b.value(expression), want)
}

func (b browser) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.clickOn(selector)
	}
}

// enter clicks a cell and presses keys.
func (b browser) enter(cell int, keys string) {
	b.Helper()
	b.click(fmt.Sprintf(`[data-cell="%d"]`, cell))
	b.press(keys)
}

// load opens a file of saved games from the project's folder.
func (b browser) load(name string) {
	b.Helper()
	b.execute(`document.getElementById("message").textContent = "loading"`)
	b.upload("#file", b.path(name))
	b.expect(shownMessage+` === "loading"`, "false")
}

// save presses "Save to a file", and writes that file into the project's folder.
func (b browser) save(name string) {
	b.Helper()
	b.catchDownload(name, func() { b.click("#save") })
}

// catchDownload takes the file of saved games on its way out.
func (b browser) catchDownload(name string, start func()) {
	b.Helper()
	b.execute(`
		window.saved = "";
		URL.createObjectURL = (blob) => {
			blob.text().then((text) => (window.saved = text));
			return "#1";
		};
		HTMLAnchorElement.prototype.click = () => {};`)
	start()
	b.expectPart("window.saved", "sudokubook-games")
	b.write(name, b.value("window.saved"))
}

// solve types a puzzle's solution into its blank cells, or into just the first so many.
func (b browser) solve(puzzle puzzlefile.Record, cells int) {
	b.Helper()
	for cell := range puzzle.Givens {
		if puzzle.Givens[cell] == '.' && cells > 0 {
			b.enter(cell, puzzle.Solution[cell:cell+1])
			cells--
		}
	}
}

const allCells = math.MaxInt
