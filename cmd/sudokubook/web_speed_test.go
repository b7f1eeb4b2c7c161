package main

import (
	"fmt"
	"strconv"
	"testing"
)

const thirtyPuzzles = `template: booklet
seed: 1
puzzles: [{count: 20, difficulty: easy}, {count: 10, difficulty: hard}]
`

const thousandPuzzles = `template: book
title: Book %d
seed: 1
puzzles: [{count: 500, difficulty: easy}, {count: 300, difficulty: medium}, {count: 200, difficulty: hard}]
per_page: {puzzles: 4}
printer: kdp
`

// spreadOf plans webBook and draws two pages with their real puzzles, from the one given.
func spreadOf(first int) string {
	return fmt.Sprintf(`(async () => {
		const {outline} = await call("plan", %s);
		for (const page of [%d, %[2]d + 1]) {
			const place = {...%[1]s, id: outline.id, file: "b/book.pdf", page, wait: true};
			if (!(await call("page", place)).svg) throw new Error("there is no page");
		}
	})()`, webBook, first)
}

// BenchmarkWebsite times the app as static files in Chromium, by the page's own clock.
func BenchmarkWebsite(b *testing.B) {
	host := startHostWithoutScreens(b)
	totals := map[string]float64{}
	for b.Loop() {
		tab := siteTab{browser{newProject(b, ""), startChromium(b)}}
		timeOf := func(name, start, work string) {
			took := tab.mustCall(`(window.started = ` + start + `, await ` + work + `, performance.now() - started)`)
			milliseconds, _ := strconv.ParseFloat(took, 64)
			totals[name] += milliseconds
		}
		const opening, call = "0", "performance.now()"
		tab.open(host.address)
		timeOf("first-visit", opening, `call("place", {})`)
		tab.awaitOffline()
		tab.reload()
		timeOf("later-visit", opening, `call("place", {})`)
		tab.store(thirtyPuzzles)
		timeOf("booklet", call, spreadOf(1))
		tab.store(fmt.Sprintf(thousandPuzzles, 0))
		timeOf("thousand", call, spreadOf(21))
		tab.buildStored()
		tab.store(fmt.Sprintf(thousandPuzzles, 1))
		timeOf("change", call, spreadOf(21))
		tab.open("about:blank")
	}
	for name, total := range totals {
		b.ReportMetric(total/float64(b.N), name+"-ms")
	}
}
