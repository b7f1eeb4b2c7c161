package main

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// This file makes each kind of book in the app, in both ways that it runs, and holds the result against the command.

// unpack puts a zip's files into a new project.
func unpack(t testing.TB, path string) project {
	t.Helper()
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }()
	p := project{t, t.TempDir()}
	if err := os.CopyFS(p.folder, archive); err != nil {
		t.Fatal(err)
	}
	return p
}

// pdfs lists the project's PDFs, at any depth.
func (p project) pdfs() (names []string) {
	for _, pattern := range []string{"*.pdf", "*/*.pdf"} {
		found, _ := fs.Glob(os.DirFS(p.folder), pattern) // The patterns are sound.
		names = append(names, found...)
	}
	return names
}

func TestTheAppMakesEachKindOfBookAsTheCommandDoes(t *testing.T) {
	running := startChromium(t)
	books, served := startServe(t)
	for way, address := range map[string]string{"serve": served, "website": startWebsite(t)} {
		t.Run(way, func(t *testing.T) {
			tab := openAppIn(t, running, project{t, books.folder}, address)
			for _, starter := range []string{"booklet", "paperback", "large-print", "kids", "newspaper", "worksheets"} {
				tab.start(starter)
				checkAgainstCommand(tab, starter)
				tab.click(".top-bar a")
			}
		})
	}
}

var creationDate = regexp.MustCompile(`/CreationDate \(D:(\d{4})(\d\d)(\d\d)`)

// checkAgainstCommand builds the open book. The command gets it without a lock, so it must make the same puzzles.
func checkAgainstCommand(tab appTab, starter string) {
	tab.click("#menu")
	byCommand := unpack(tab, tab.download("#menu-pack"))
	byApp := project{tab, filepath.Dir(tab.download("#build"))}
	if tab.value(`document.getElementById("download-all") !== null`) == "true" {
		byApp = unpack(tab, tab.download("#download-all"))
	}
	tab.closeDialog()
	made := byApp.pdfs()
	if len(made) == 0 {
		tab.Fatalf("%s: the app gives no PDF", starter)
	}

	// A PDF holds the day of its making, and a browser's clock is not the tests' own.
	tab.Setenv("TODAY", strings.Join(creationDate.FindStringSubmatch(byApp.read(made[0]))[1:], "-"))
	if code, said := call("build", byCommand.path(starter+".yaml")); code != exitDone {
		tab.Fatalf("%s: exit %d: %s", starter, code, said)
	}
	wanted := byCommand.pdfs()
	if len(made) != len(wanted) {
		tab.Fatalf("the app gives %q, and the command %q", made, wanted)
	}
	for _, name := range wanted {
		if byApp.read(filepath.Base(name)) != byCommand.read(name) {
			tab.Errorf("the app's %s is not the command's", name)
		}
		byApp.tool("qpdf", "--check", filepath.Base(name))
	}
}

func (p project) givens(count int) (all []string) {
	p.Helper()
	for _, puzzle := range p.records("book.json", count) {
		all = append(all, puzzle.Givens)
	}
	return all
}

func TestThePuzzleThatIsPlayedIsBuiltAndCanBeReplaced(t *testing.T) {
	t.Parallel()
	tab := openApp(t)
	tab.openSpec("parts: [puzzles]\npuzzles: [{count: 4, difficulty: easy}]\noutput: [book.pdf, book.json]\n")
	tab.awaitPages()
	tab.click("button.grid", "#play")
	const player = `document.querySelector("iframe")?.contentDocument`
	tab.expect(player+`?.querySelectorAll("[data-cell]").length`, "81")
	seen := tab.value(player + ".documentElement.outerHTML")
	tab.closeDialog()
	if files, _ := os.ReadDir(tab.folder); len(files) != 1 {
		t.Errorf("previewing has written files: %v", files)
	}

	tab.download("#build")
	tab.closeDialog()
	before := tab.givens(4)
	if !strings.Contains(seen, before[0]) {
		t.Errorf("the player lacks the first puzzle that was built, %s", before[0])
	}

	tab.awaitPages()
	tab.click("button.grid", "#replace")
	tab.await("dialog.changed")
	tab.closeDialog()
	tab.expect("document.activeElement.className", "grid")
	after := tab.givens(4)
	if slices.Contains(after, before[0]) || slices.ContainsFunc(before[1:], func(kept string) bool {
		return !slices.Contains(after, kept)
	}) {
		t.Errorf("replacing the first of\n%q\ngives\n%q", before, after)
	}

	tab.click("#menu", "#menu-undo")
	tab.await("dialog.changed")
	if undone := tab.givens(4); !slices.Equal(undone, before) {
		t.Errorf("undoing gives\n%q\nwant\n%q", undone, before)
	}
}

func TestACancelledBuildWritesNothing(t *testing.T) {
	t.Parallel()
	tab := openApp(t)
	tab.openSpec("puzzles: [{count: 20000, difficulty: extreme}]\n")
	tab.click("#build")
	tab.await("dialog progress[max]")
	tab.closeDialog()
	if files, _ := fs.Glob(os.DirFS(tab.folder), "book.*"); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}

	// A build that still ran would turn this one away.
	tab.set("#field-puzzles-0-difficulty", "easy")
	tab.set("#field-puzzles-0-count", "1")
	tab.download("#build")
	tab.expectPart(shownText(".files"), "4 pages")
}

func TestAPastedClassListGivesNamedSheets(t *testing.T) {
	t.Parallel()
	tab := openApp(t)
	tab.start("worksheets")
	tab.click("#paste-class")
	tab.set("#pasted", "Class 4B\nForename\tSurname\tGroup\nChloé\tNg\tRed\n<b>Ben</b>\tTurner\tBlue\nTotal: 2\n")
	tab.click("#use-pasted")
	tab.expect(shownText("#pupils tbody"), "3\tChloé Ng\tRed\n4\t<b>Ben</b> Turner\tBlue")
	tab.expectPart(shownText("#skipped"), "Total: 2")
	tab.click("#name-columns input[value=B]")
	tab.expect(shownText("#pupils tbody th"), "Chloé")
	tab.closeDialog()

	tab.click("#start-groups")
	tab.set("#field-editions-groups-Red-size", "4")
	tab.click(`[data-key="puzzles.1"] .remove`)
	tab.download("#build")
	sheets := tab.texts("worksheets/worksheets.pdf")
	if len(sheets) != 2 || !strings.Contains(sheets[0], "Chloé") || !strings.Contains(sheets[1], "<b>Ben</b>") {
		t.Fatalf("the sheets say %q", sheets)
	}
	if !strings.Contains(sheets[0], "2×2 box") || !strings.Contains(sheets[1], "3×2 box") {
		t.Errorf("the groups lack their own sizes: %q", sheets)
	}
}

func TestPastedColumnsWithoutAHeaderCanBeChosenAndEdited(t *testing.T) {
	t.Parallel()
	tab := openApp(t)
	tab.start("worksheets")
	tab.click("#paste-class")
	tab.set("#pasted", "Adams\tZoë\nTaylor\tBen\n")
	tab.click("#use-pasted", "#name-columns input[value=B]")
	tab.expect(shownText("#pupils tbody th"), "Zoë")
	tab.click("#name-columns input[value=A]")
	tab.expect(shownText("#pupils tbody th"), "Zoë Adams")
	tab.closeDialog()

	tab.click("#paste-class")
	tab.expectPart(`document.getElementById("pasted").value`, "Taylor")
	tab.set("#pasted", "Ng\tChloé\nAdams\tZoë\nTaylor\tBen\n")
	tab.click("#use-pasted")
	tab.expect(shownText("#pupils tbody th"), "Chloé Ng")
}

func TestABookletIsFoldedFromThePaperThatItHad(t *testing.T) {
	t.Parallel()
	const booklet = "page: letter\npuzzles: [{count: 4}]\n"
	tab := openApp(t)
	tab.openSpec(booklet)
	tab.awaitPages()
	tab.click("#fold")
	tab.download("#build")
	if width, height := tab.pageSize("book.pdf"); width != 11 || height != 8.5 {
		t.Errorf("the sheet is %v by %v inches, want Letter on its side", width, height)
	}
	tab.expectPart(shownText(".files"), "Print on Letter paper")
}

func TestTheCalendarGoesOnToTheNextMonth(t *testing.T) {
	t.Parallel()
	const paper = "template: newspaper\npuzzles: [{difficulty: easy}]\noutput: \"{date}.pdf\"\n"
	tab := openApp(t)
	tab.openSpec(paper + "editions: {from: 2096-01-30, to: 2096-01-31}\n")
	tab.click("#preview-calendar")
	tab.await(`.planned[data-date="2096-01-30"]`)
	tab.download("#build")
	tab.closeDialog()

	before := tab.read("2096-01-30.pdf")
	tab.click(`.made[data-date="2096-01-30"]`, "#day-replace")
	tab.await("dialog.changed")
	tab.closeDialog()
	if tab.read("2096-01-30.pdf") == before {
		t.Error("the day's puzzle has not been replaced")
	}

	tab.click("#next-month")
	tab.expectSpec(paper + "editions: {from: 2096-02-01, to: 2096-02-29}\n")
	tab.click(`.published[data-date="2096-01-30"]`)
	tab.await("dialog:has(#day-again):not(:has(#day-replace))")
}
