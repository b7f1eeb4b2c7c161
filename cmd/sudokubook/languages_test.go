package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestListedWordsMakeTheSameBook(t *testing.T) {
	t.Parallel()
	const rest = "\nseed: 1\npuzzles: [{difficulty: easy}]\n"
	builtin := newProject(t, "language: pt"+rest)
	builtin.build("book.html")
	own := newProject(t, "language: phrases.yaml"+rest)
	_, phrases := call("list", "words", "pt-BR")
	own.write("phrases.yaml", phrases)
	if output := own.build("book.html"); strings.Contains(output, "warning") {
		t.Errorf("a whole file gets a warning: %s", output)
	}
	if own.read("book.html") != builtin.read("book.html") {
		t.Error("the pages differ")
	}
}

func TestOwnPhrasesArePrinted(t *testing.T) {
	t.Parallel()
	p := newProject(t, "language: sv.yaml\npuzzles: [{difficulty: easy}]")
	p.write("sv.yaml", "answers: Lösningar\n")
	if output := p.build("book.pdf"); strings.Count(output, "warning") != 1 {
		t.Errorf("there should be one warning: %s", output)
	}
	text := strings.Join(p.texts("book.pdf"), " ")
	if !strings.Contains(text, "Lösningar") || !strings.Contains(text, "How to play") {
		t.Errorf("the book lacks its own phrase or an English one: %s", text)
	}
	if !strings.Contains(p.read("book.pdf"), "/Lang (sv)") {
		t.Error("the PDF does not name its language")
	}
}

func TestPlayerIsMirroredAroundItsGrids(t *testing.T) {
	t.Parallel()
	const markup = "</script><b>x</b>"
	tab := startChromium(t)
	b := browser{newProject(t, "language: he.yaml\npuzzles: [{difficulty: easy}]"), tab}
	b.write("he.yaml", "play.hint: "+markup+"\nplay.number: "+markup+" {number}")
	b.build("play.html")
	b.open("file://" + b.path("play.html"))
	b.expect(`document.getElementById("hint").textContent`, markup)
	b.expect(`document.getElementById("name").textContent`, markup+" 1")

	runsRightwards := func(selector string) string {
		return `(([a, b]) => a.getBoundingClientRect().left < b.getBoundingClientRect().left)(
			document.querySelectorAll("` + selector + `"))`
	}
	b.expect(runsRightwards("#keypad .buttons button"), "false")
	b.expect(runsRightwards("#pad button"), "true")
	b.expect(runsRightwards(".cell"), "true")

	const selected = `[...document.querySelectorAll(".cell")].findIndex((cell) => cell.ariaSelected === "true")`
	b.enter(0, kb.ArrowRight)
	b.expect(selected, "1")

	b.click("#own")
	b.expect(runsRightwards("#own-grid input"), "true")
	b.click("#own-grid input")
	b.press("٥")
	b.expect(`document.querySelector("#own-grid input").value`, "5")
}
