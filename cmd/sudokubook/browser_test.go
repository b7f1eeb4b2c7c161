package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// browser is a tab of a real Chromium on a project's play.html.
type browser struct {
	project
	ctx context.Context
}

// openPlayer builds the spec into play.html and book.json, and opens the page.
func openPlayer(t *testing.T, spec string, flags ...chromedp.ExecAllocatorOption) browser {
	p := newProject(t, spec)
	p.build("play.html", "book.json")
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], flags)
	options = append(options,
		chromedp.ExecPath(need(t, "chromium")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.DisableGPU,
		chromedp.WindowSize(1200, 1000),
	)
	ctx, stopClock := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(stopClock)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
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

// value evaluates a JavaScript expression in the page.
func (b browser) value(expression string) string {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		b.Fatal(err)
	}
	return value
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
	for range 200 {
		if matches(b.value(expression)) {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
	b.Fatalf("%s is %q, want %q", expression, b.value(expression), want)
}

func (b browser) click(selectors ...string) {
	b.Helper()
	for _, selector := range selectors {
		b.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

// enter clicks a cell and presses keys.
func (b browser) enter(cell int, keys string) {
	b.Helper()
	b.click(fmt.Sprintf(`[data-cell="%d"]`, cell))
	b.do(chromedp.KeyEvent(keys))
}

// load opens a file of saved games from the project's folder.
func (b browser) load(name string) {
	b.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{b.path(name)}))
}
