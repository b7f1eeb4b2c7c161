package main

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

// This file tests what is particular to the app as static files. It makes calls, and leaves the screens alone.

// siteTab is a tab that makes calls about webBook.
type siteTab struct{ browser }

func openWebsite(t *testing.T) (*webHost, siteTab) {
	t.Helper()
	host := startHostWithoutScreens(t)
	return host, host.newTab(t, startChromium(t))
}

func (h *webHost) newTab(t *testing.T, running chromium) siteTab {
	t.Helper()
	return siteTab{openAppIn(t, running, newProject(t, ""), h.address).browser}
}

const (
	webBook   = `{book: "b/book.yaml"}`
	smallSpec = "title: Small\nseed: 7\npuzzles: [{count: 4, difficulty: easy}]\n"
)

// store saves the spec of webBook.
func (b siteTab) store(spec string) {
	b.Helper()
	text, _ := json.Marshal(spec)
	b.mustCall(fmt.Sprintf(
		`call("save", {...%s, text: %s, base: (await call("read", %[1]s)).version})`, webBook, text))
}

func (b siteTab) expectCall(expression, want string) {
	b.Helper()
	if got := b.tryCall(expression); got != want {
		b.Errorf("%s\ngives %s\n want %s", expression, got, want)
	}
}

func (b siteTab) buildStored() {
	b.Helper()
	if built := b.mustCall(`call("build", ` + webBook + `)`); !strings.Contains(built, `"isBuilt":true`) {
		b.Fatal(built)
	}
}

// bytesOf gives the file that a call returns.
func (b siteTab) bytesOf(expression string) []byte {
	b.Helper()
	encoded := b.mustCall(`new Uint8Array(await (await ` + expression + `).arrayBuffer()).toBase64()`)
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		b.Fatal(err)
	}
	return data
}

// storedText is what Poppler reads in the PDF of webBook.
func (b siteTab) storedText() string {
	b.Helper()
	b.write("stored.pdf", string(b.bytesOf(`call("file", {file: "b/book.pdf"})`)))
	return b.tool("pdftotext", "stored.pdf", "-")
}

// awaitOffline ends the first visit, once the app has all its files.
func (b siteTab) awaitOffline() {
	b.Helper()
	b.mustCall(`call("place", {}).then(() => navigator.serviceWorker.ready)`)
	b.expect(`navigator.serviceWorker.controller?.state`, "activated")
}

func TestWebsiteWorksOfflineAfterTheFirstVisit(t *testing.T) {
	t.Parallel()
	host := startWebHost(t)
	tab := siteTab{browser{newProject(t, ""), startChromium(t)}}
	tab.open(host.address)
	tab.awaitOffline()
	host.setOffline(true)
	tab.open(host.address + "index.html?from=mail")
	tab.expect(`[...document.images].some((sample) => sample.naturalWidth > 0)`, "true")
	tab.store(smallSpec + "theme: playful\nsubtitle: שלום\n") // No font of these has been used yet.
	tab.buildStored()
	if text := tab.storedText(); !strings.Contains(text, "Small") || !strings.Contains(text, "ש") {
		t.Errorf("the book says:\n%s", text)
	}
}

func TestWebsiteKeepsBooksForAReloadAndASecondTab(t *testing.T) {
	t.Parallel()
	const titles = `(await call("books", {})).map((b) => b.title + " " + b.isBuilt).join()`
	host, first := openWebsite(t)
	first.store(smallSpec)
	first.buildStored()
	first.reload()
	first.expectCall(titles, "Small true")

	second := host.newTab(t, first.chromium())
	second.expectCall(titles, "Small true")
	old := first.mustCall(`(await call("read", ` + webBook + `)).version`)
	second.store(strings.Replace(smallSpec, "Small", "Changed", 1))
	first.expectCall(`(await call("save", {...`+webBook+`, text: "title: Late", base: "`+old+`"})).isSaved`, "false")
	first.expectCall(titles, "Changed true")

	first.mustCall(`call("remove", ` + webBook + `)`)
	second.expectCall(titles, "")
}

func TestWebsiteCancelsABuild(t *testing.T) {
	t.Parallel()
	const start = `void (window.stopper = new AbortController(),
		window.ended = call("build", ` + webBook + `, {signal: stopper.signal}).catch((error) => error.name))`
	const cancel = `(stopper.abort(), ended)`
	awaitTask := func(tab siteTab, task string) {
		t.Helper()
		tab.mustCall(`(async () => { while ((await call("progress", ` + webBook + `)).task !== "` + task + `"); })()`)
	}
	host, first := openWebsite(t)
	first.store("puzzles: [{count: 5000, difficulty: master}]\n")
	first.mustCall(start)
	awaitTask(first, "making puzzles")

	second := host.newTab(t, first.chromium())
	second.mustCall(start)
	awaitTask(second, "waiting")
	for _, tab := range []siteTab{second, first} {
		tab.expectCall(cancel, "AbortError")
		awaitTask(tab, "")
	}
	first.expectCall(`call("file", {file: "b/book.pdf"})`, "thrown: there is no file b/book.pdf")
	first.expectCall(`(await call("books", {}))[0].isBuilt`, "false")

	second.store(smallSpec)
	second.buildStored() // Neither build still has the turn.
}

func TestWebsiteFetchesALargeFontOnlyWhenItIsNeeded(t *testing.T) {
	t.Parallel()
	host, tab := openWebsite(t)
	tab.awaitOffline()
	tab.store(smallSpec)
	tab.buildStored()
	if fetched := host.requests("CJK"); len(fetched) > 0 {
		t.Errorf("a book in English fetches %v", fetched)
	}

	host.setOffline(true)
	tab.store(strings.Replace(smallSpec, "Small", "数独", 1))
	for _, name := range []string{"plan", "build"} {
		tab.expectCall(`call("`+name+`", `+webBook+`)`,
			"thrown: this book needs a font that has not been downloaded yet; connect to the internet")
	}

	host.setOffline(false)
	tab.reload()
	tab.buildStored()
	if len(host.requests("CJK")) == 0 {
		t.Error("no font was fetched")
	}

	host.setOffline(true)
	tab.reload()
	tab.buildStored()
	if text := tab.storedText(); !strings.Contains(text, "数独") {
		t.Errorf("the book says:\n%s", text)
	}
}

func TestWebsitePacksABookThatTheCommandBuildsTheSame(t *testing.T) {
	t.Parallel()
	_, tab := openWebsite(t)
	tab.mustCall(`call("upload", {...` + webBook + `, name: "class.csv"}, {body: new Blob(["Name\nZoë\nOmar\n"])})`)
	tab.store("template: worksheet\neditions: {roster: class.csv}\noutput: book.pdf\n" +
		"puzzles: [{size: 4, symbols: animals}, {variant: killer, difficulty: easy}]\n")
	tab.buildStored()
	packed := tab.bytesOf(`call("pack", ` + webBook + `)`)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	unpacked := project{t, t.TempDir()}
	if err := os.CopyFS(unpacked.folder, archive); err != nil {
		t.Fatal(err)
	}
	if code, said := call("build", unpacked.path("book.yaml")); code != exitDone {
		t.Fatalf("exit %d: %s", code, said)
	}
	if unpacked.read("book.pdf") != string(tab.bytesOf(`call("file", {file: "b/book.pdf"})`)) {
		t.Error("the command's PDF differs from the browser's")
	}
}

func TestWebsiteShowsTheSamePagesAsServe(t *testing.T) {
	t.Parallel()
	const spec = `template: book
title: Ünter Sudoku
theme: elegant
year: 2027
seed: 11
printer: kdp
puzzles: [{count: 4, difficulty: easy to hard}, {variant: jigsaw}, {variant: killer}, {variant: thermo}]
output: [book.pdf, {file: cover.pdf, only: [cover]}]
`
	const everyPage = `(async () => {
		const {outline, problems} = await call("plan", ` + webBook + `);
		if (!outline) throw new Error(JSON.stringify(problems));
		const pages = [];
		for (const file of outline.outputs.flatMap((output) => output.files)) {
			for (let page = 0; page < file.pages; page++) {
				const place = {...` + webBook + `, id: outline.id, file: file.path, page, wait: true};
				pages.push((await call("page", place)).svg);
			}
		}
		return pages.join("\f");
	})()`
	_, static := openWebsite(t)
	books, address := startServe(t)
	served := siteTab{openAppIn(t, static.chromium(), books, address).browser}
	pagesIn := func(tab siteTab) []string {
		tab.store(spec)
		return strings.Split(tab.mustCall(everyPage), "\f")
	}
	got, want := pagesIn(static), pagesIn(served)
	if len(got) != len(want) || len(want) < 10 {
		t.Fatalf("there are %d pages, and %d under serve", len(got), len(want))
	}
	for i := range want {
		if got[i] != want[i] || !strings.Contains(got[i], "<svg") {
			t.Errorf("page %d differs from that under serve, or is missing", i+1)
		}
	}
}
