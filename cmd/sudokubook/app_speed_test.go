package main

import (
	"fmt"
	"strconv"
	"testing"
)

const paperbackOfThousand = `template: book
printer: kdp
per_page: 4
puzzles: [{count: 500, difficulty: easy}, {count: 300, difficulty: medium}, {count: 200, difficulty: hard}]
output: [book.pdf, {file: cover.pdf, only: [cover]}]
`

// timeToPages runs JavaScript, and gives the milliseconds until each page in view has a new picture on the screen.
func (a appTab) timeToPages(action string) float64 {
	a.Helper()
	a.execute(`
		window.took = 0;
		const pictures = () => [...document.querySelectorAll(".paper")].map((paper) => paper.querySelector("img"));
		const old = pictures().map((picture) => picture?.src);
		const isNew = (picture) => picture?.complete && !old.includes(picture.src);
		const start = performance.now();
		const look = () => {
			if (pictures().length === 0 || !pictures().every(isNew)) return requestAnimationFrame(look);
			requestAnimationFrame(() => (window.took = performance.now() - start));
		};
		` + action + `;
		look();`)
	a.expect("window.took > 0", "true")
	took, err := strconv.ParseFloat(a.value("window.took"), 64)
	if err != nil {
		a.Fatal(err)
	}
	return took
}

// BenchmarkApp times a book of 1,000 under serve, in the browser, from an action to the painting of its pages.
func BenchmarkApp(b *testing.B) {
	b.Run("first pages", func(b *testing.B) {
		tab := openApp(b)
		total := 0.0
		for i := 0; b.Loop(); i++ {
			tab.await(".starter")
			tab.write(fmt.Sprintf("%d.yaml", i), paperbackOfThousand)
			total += tab.timeToPages(fmt.Sprintf(`location.hash = "book=%d.yaml"`, i))
			tab.awaitPages()
			tab.click(".top-bar a")
		}
		b.ReportMetric(total/float64(b.N), "ms-to-pages")
	})
	for _, page := range []string{"1", "22"} {
		b.Run("change on page "+page, func(b *testing.B) {
			tab := openApp(b)
			tab.openSpec(paperbackOfThousand)
			tab.set("#go-to-page", page)
			tab.awaitPages()
			total := 0.0
			for b.Loop() {
				total += tab.timeToPages(`
					const title = document.getElementById("field-title");
					title.value += "a";
					title.dispatchEvent(new Event("input"))`)
			}
			b.ReportMetric(total/float64(b.N), "ms-to-pages")
		})
	}
}
