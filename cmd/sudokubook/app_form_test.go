package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
)

// This file edits specs through the app's form.

func TestTheFormHasALabelledFieldForEveryKey(t *testing.T) {
	t.Parallel()
	tab := openApp(t)
	tab.writePicture("a.png", 10, 10)
	tab.openSpec(`
editions: {groups: {red: easy}}
puzzles: [{}]
parts: [{notes: 1}, {picture: a.png}, {text: a.md}]
output: a.pdf
`)
	tab.await(`[data-key="editions.groups.red"]`)
	listing := tab.value(`[...document.querySelectorAll(".field[data-key]")].map((field) => [
		field.dataset.key.replace(/\.(\d+|red)\./, ".*."), field.querySelector("label, legend").textContent.trim(),
	].join("=")).join("\n")`)
	labels := map[string]string{}
	for line := range strings.SplitSeq(listing, "\n") {
		key, label, _ := strings.Cut(line, "=")
		labels[key] = label
	}
	for _, field := range spec.Fields() {
		// A field without a label of its own shows its key, which begins with a small letter.
		label := labels[field.Key]
		if field.Kind != spec.MapField && (label == "" || label[0] >= 'a') {
			t.Errorf("%s has the label %q", field.Key, label)
		}
	}
}

const handWritten = `# For the fair
Title:   Old   # Change this each year.
puzzles:
  - {count: 2, difficulty: easy} # first
seed: 1
`

func TestEditsKeepCommentsAndOutlastAReloadATabAndAnEditor(t *testing.T) {
	t.Parallel()
	running := startChromium(t)
	books, address := startServe(t)
	first := openAppIn(t, running, books, address)
	first.openSpec(handWritten)
	first.click("#field-title")
	first.press(kb.End + "<i>hat")
	first.reload()
	want := strings.Replace(handWritten, "Old", `"Old<i>hat"`, 1)
	first.expectSpec(want)
	first.expect(shownText("h1"), "Old<i>hat")

	second := openAppIn(t, running, books, address)
	second.execute(`location.hash = "book=book.yaml"`)
	second.set("#field-puzzles-0-count", "3")
	want = strings.Replace(want, "count: 2", "count: 3", 1)
	second.expectSpec(want)

	// The first tab has seen neither of these changes when it makes its own.
	books.write("book.yaml", want+"author: Ann\n")
	want += "author: Ann\n"
	first.set("#field-title", "New")
	first.expectSpec(strings.Replace(want, "Old<i>hat", "New", 1))
	first.execute(`document.getElementById("undo").click()`)
	first.expectSpec(want)
}

func TestAProblemStandsAtItsFieldWithItsRemedy(t *testing.T) {
	t.Parallel()
	tab := openApp(t)
	tab.openSpec("page: {margin: 15}\npuzzles: [{difficulty: meduim}]\ntitel: Mine\n")
	tab.expectPart(shownText(".problem-bar"), "3 things to mend")
	tab.click(`[data-key="puzzles.0.difficulty"] .remedy`)
	tab.expectPart(shownText(".problem-bar"), "2 things to mend")
	tab.click(".unplaced .remedy")
	tab.expectPart(shownText(".problem-bar"), "1 thing to mend")

	// The margin is folded away.
	tab.click("#show-problem")
	tab.expect(`document.activeElement.id + " " + document.activeElement.ariaInvalid`, "field-page-margin true")
	tab.click(`[data-key="page.margin"] .remedy`)
	tab.expectSpec("page: {margin: 15mm}\npuzzles: [{difficulty: medium}]\ntitle: Mine\n")
	tab.awaitPages()
}

func TestTheFormStandsWhateverShapeAValueHas(t *testing.T) {
	t.Parallel()
	tab := openApp(t)
	tab.openSpec(`
template: __proto__
design: constructor
puzzles: [5, [a], {symbols: [a, b], difficulty: [x], size: {a: b}, days: {a: b}}]
parts: {constructor: b}
editions: [1]
words: text
output: {only: {a: b}}
style: 3
page: [a4]
`)
	tab.await(`[data-key="puzzles.2.size"] .problem`)
}

func TestATemplatesListIsCopiedBeforeItIsChanged(t *testing.T) {
	t.Parallel()
	tab := openApp(t)
	tab.write("ours.yaml", "puzzles: [{count: 2}, {count: 3, size: 6}]\n")
	tab.openSpec("template: ours.yaml\n")
	tab.set("#field-puzzles-1-count", "4")
	tab.expectPart(shownText("#summary"), "6 puzzles")
	tab.execute(`document.querySelector('[data-key="parts.1"] .remove').click()`)
	tab.awaitPages()
	var parts []string
	for word := range strings.FieldsFuncSeq(tab.read("book.yaml"), func(r rune) bool { return r < 'a' || r > 'z' }) {
		if slices.Contains([]string{"title", "rules", "answers"}, word) {
			parts = append(parts, word)
		}
	}
	if !slices.Equal(parts, []string{"title", "answers"}) {
		t.Errorf("without its rules, the spec is\n%s", tab.read("book.yaml"))
	}
}

func TestADroppedLogoIsPrinted(t *testing.T) {
	t.Parallel()
	tab := openApp(t)
	tab.openSpec("puzzles: [{count: 2}]\n")
	elsewhere := project{t, t.TempDir()}
	elsewhere.writePicture("our logo.png", 600, 300)
	tab.upload(`[data-key="style.logo"] input`, elsewhere.path("our logo.png"))
	tab.await(`[data-key="style.logo"] .thumbnail`)
	tab.download("#build")
	if images := tab.images("book.pdf"); len(images) != 1 {
		t.Errorf("the book has the pictures %v", images)
	}
}

// TestEachScreenPassesAxe uses the rules of axe-core, which .ci/run installs.
func TestEachScreenPassesAxe(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile(filepath.Join("..", "..", ".ci", "node_modules", "axe-core", "axe.min.js"))
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("axe-core is not installed")
	}
	tab := openApp(t)
	tab.execute(string(axe))
	check := func(screen string) {
		t.Helper()
		tab.await(screen)
		tab.execute(`
			window.found = undefined;
			axe.run().then(({violations}) => {
				window.found = violations.map(({id, nodes}) => id + ": " + nodes[0].html).join("\n");
			});`)
		tab.expect("window.found !== undefined", "true")
		if found := tab.value("window.found"); found != "" {
			t.Errorf("%s: %s", screen, found)
		}
	}

	check(".starter")
	tab.write("class.txt", "Name,Group\nAmy,red\nBen,blue\n")
	tab.openSpec("template: worksheet\npuzzles: [{size: 4}]\n" +
		"editions: {roster: class.txt, from: 2096-01-06, to: 2096-01-20}\n")
	tab.awaitPages()
	for _, dialog := range []string{"#check-class", "#field-puzzles-0-symbols", "button.grid", "#menu"} {
		tab.click(dialog)
		check("dialog")
		tab.closeDialog()
	}
	tab.download("#build")
	check("#saved")
	tab.closeDialog()
	tab.click("#preview-calendar", "#side-yaml")
	check(".month")
	tab.click("#preview-0", "#side-form")
	tab.set("#field-page-margin", "7")
	tab.execute(`document.querySelectorAll("details").forEach((fold) => (fold.open = true))`)
	check(".remedy")
}
