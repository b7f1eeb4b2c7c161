package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// browser is a tab of a real Chromium on a project's play.html.
type browser struct {
	project
	ctx context.Context
}

func openPlayer(t *testing.T, spec string, flags ...chromedp.ExecAllocatorOption) browser {
	p := newProject(t, spec).build("play.html", "book.json")
	flags = append(append(chromedp.DefaultExecAllocatorOptions[:], flags...), chromedp.ExecPath(need(t, "chromium")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.DisableGPU, chromedp.WindowSize(1200, 1000))
	ctx, stopClock := context.WithTimeout(context.Background(), 2*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, flags...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); stopBrowser(); stopClock() })
	b := browser{p, ctx}
	b.do(chromedp.Navigate("file://" + p.path("play.html")))
	return b
}

func (b browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

func (b browser) value(script string) string {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")"))
	if err != nil {
		b.Fatal(err)
	}
	return value
}

// expect waits for a script's value to contain the text.
func (b browser) expect(script, want string) {
	b.Helper()
	for range 200 {
		if strings.Contains(b.value(script), want) {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
	b.Fatalf("%s is %q, want %q", script, b.value(script), want)
}

func (b browser) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

func (b browser) enter(cell int, keys string) {
	b.Helper()
	b.click(fmt.Sprintf(`[data-cell="%d"]`, cell))
	b.do(chromedp.KeyEvent(keys))
}

func (b browser) load(path string) {
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

const (
	shownGrid = `[...document.querySelectorAll("[data-cell]")].map((c) => c.querySelector(".value")?.textContent ?? ".").join("")`
	message   = `document.getElementById("message").textContent`
)

func TestPlayAPuzzle(t *testing.T) {
	b := openPlayer(t, "title: '</script><img src=x onerror=\"window.ran=1\">'\npuzzles: [{count: 2, difficulty: beginner}, {difficulty: hard}]")
	b.expect(`document.querySelector("h1").textContent + window.ran`, `</script><img src=x onerror="window.ran=1">undefined`)
	puzzle := b.records("book.json")[0]
	blank, given := strings.IndexByte(puzzle.Givens, '.'), strings.IndexAny(puzzle.Givens, "123456789")
	right, wrong := puzzle.Solution[blank:blank+1], puzzle.Solution[blank/9*9+(blank+1)%9:][:1]
	with := func(digit string) string { return puzzle.Givens[:blank] + digit + puzzle.Givens[blank+1:] }

	b.enter(given, kb.Delete)
	b.enter(blank, " 12 ")
	b.expect(shownGrid, puzzle.Givens)
	b.expect(`document.activeElement.ariaLabel`, "empty, pencil marks 1 2")
	b.click(`[data-digit="`+wrong+`"]`, "#check")
	b.expect(message, "Wrong entries: 1")
	b.click("#hint")
	b.expect(message, "One entry is wrong")
	b.enter(blank, puzzle.Givens[blank/9*9+strings.IndexAny(puzzle.Givens[blank/9*9:], "123456789"):][:1])
	b.expect(`document.querySelectorAll(".clash").length > 1`, "true")
	b.click("#clashes")
	b.expect(`document.querySelectorAll(".clash").length > 1`, "false")
	b.enter(blank, right)
	b.click("#erase", "#undo", "#undo", "#redo")
	b.do(chromedp.Reload())
	b.expect(shownGrid, with(right))

	// The download is caught on its way out.
	b.value(`URL.createObjectURL = (blob) => { blob.text().then((text) => (window.saved = text)); return "#1"; }, HTMLAnchorElement.prototype.click = () => {}`)
	b.click("#save")
	b.expect("window.saved", "sudokubook-games")
	b.write("saved.json", b.value("window.saved"))
	b.write("damaged.json", strings.Replace(b.read("saved.json"), `"grid":"`, `"grid":"1`, 1))
	b.click("#reset")
	b.expect(shownGrid, puzzle.Givens)
	b.load(b.path("saved.json"))
	b.expect(shownGrid, with(right))
	b.load(b.path("damaged.json"))
	b.expect(message, "Nothing was changed")
	b.click("#answer")
	b.do(chromedp.Reload())
	b.expect(shownGrid, puzzle.Solution)
	b.click("#undo")
	b.expect(shownGrid, with(right))

	// To the end by keyboard alone.
	b.click(`[data-cell="0"]`)
	for row := range 9 {
		b.do(chromedp.KeyEvent(strings.Join(strings.Split(puzzle.Solution[9*row:9*row+9], ""), kb.ArrowRight) + strings.Repeat(kb.ArrowLeft, 8) + kb.ArrowDown))
	}
	b.expect(message, "Solved in")
	b.click("#new")
	b.expect("location.hash", "#2")

	b.value(`location.hash = "#3"`)
	hard := b.records("book.json")[2]
	b.expect(shownGrid, hard.Givens)
	b.click("#hint")
	b.do(chromedp.KeyEvent(" "))
	b.expect(`document.getElementById("pencil").ariaPressed`, "true")
	b.click("#hint", "#hint")
	var row, column, digit int
	stages := strings.Split(b.value(message), " · ")
	if _, err := fmt.Sscanf(stages[len(stages)-1], "R%d C%d = %d", &row, &column, &digit); err != nil || len(stages) != 3 || int(hard.Solution[9*row+column-10]-'0') != digit {
		t.Errorf("the hint is %q", stages)
	}

	b.value(`history.replaceState(null, "", "#99")`)
	b.do(chromedp.Reload())
	b.expect(message, "names no puzzle")
}

func TestSavesFollowThePuzzleAndSurviveDamage(t *testing.T) {
	const puzzles = "puzzles: [{file: v1.json}]"
	frozen, _ := os.ReadFile("testdata/v1/puzzles.json")
	games, _ := os.ReadFile("testdata/v1/games.json")
	b := openPlayer(t, "puzzles: [{size: 4}]")
	b.write("v1.json", string(frozen))
	b.write("games.json", string(games))
	b.write("book.yaml", puzzles)
	b.build("play.html")
	b.do(chromedp.Reload())
	b.load(b.path("games.json"))
	b.expect(message, "were loaded")
	b.expect(`location.hash + document.querySelectorAll(".value:not(.given .value)").length`, "#41")
	b.expect(`document.getElementById("time").textContent`, "2:")

	b.write("book.yaml", "puzzles: [{count: 2, size: 4}, {file: v1.json}]")
	b.build("play.html")
	b.do(chromedp.Reload())
	b.value(`location.hash = "#6"`)
	b.expect(`location.hash + document.querySelectorAll(".value:not(.given .value)").length`, "#61")
	b.click("#undo")
	b.expect(`location.hash + document.querySelectorAll(".value:not(.given .value)").length`, "#60")

	b.value(`location.hash = "#1"`)
	b.expect(`document.getElementById("name").textContent`, "Puzzle 1")
	b.value(`Object.keys(localStorage).filter((key) => key.includes("killer") && !key.includes("last")).map((key) => (localStorage[key] = "{broken")), location.hash = "#6"`)
	b.expect(message, "is damaged")
	b.expect(`Object.entries(localStorage).filter(([key]) => key.includes("damaged"))`, "{broken")
}

func TestOwnPuzzleWithoutStorage(t *testing.T) {
	b := openPlayer(t, "language: de\npuzzles: [{size: 16, difficulty: beginner}]", chromedp.Flag("disable-local-storage", true))
	b.expect(`document.getElementById("storage").hidden`, "false")
	blank := strings.IndexByte(b.records("book.json")[0].Givens, '.')
	b.enter(blank, "12")
	b.expect(`document.activeElement.ariaLabel`, fmt.Sprintf("Zeile %d, Spalte %d, 12", blank/16+1, blank%16+1))

	// The clock stands still while the page is hidden.
	b.value(`Object.defineProperty(document, "hidden", { value: true }), document.dispatchEvent(new Event("visibilitychange"))`)
	stopped := b.value(`document.getElementById("time").textContent`)
	b.value(`performance.now = () => 1e9, document.dispatchEvent(new Event("visibilitychange"))`)
	b.expect(`document.getElementById("time").textContent`, stopped)

	b.click("#own")
	for grid, want := range map[string]string{
		strings.Repeat("0", 81): "mehr als eine Lösung", "11" + strings.Repeat(".", 79): "keine Lösung", "123": "Das sind 3 Felder",
		".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........": "keine Lösung",
	} {
		b.do(chromedp.SetValue(chromedp.CSS("#own-text"), grid))
		b.click("#own-solve")
		b.expect(`document.getElementById("own-message").textContent`, want)
	}
	b.do(chromedp.SetValue(chromedp.CSS("#own-text"), "8..|...|...\n..3|6..|...\n.7.|.9.|2..\n---+---+---\n.5...7.......457.....1...3...1....68..85...1..9....4.."))
	b.click("#own-solve")
	b.expect(shownGrid, "812753649943682175675491283154237896369845721287169534521974368438526917796318452")
}
