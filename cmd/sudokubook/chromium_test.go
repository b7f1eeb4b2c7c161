package main

import (
	"context"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// chromium drives a tab through the DevTools protocol.
type chromium struct {
	t   testing.TB
	ctx context.Context
}

func startChromium(t testing.TB, flags ...chromedp.ExecAllocatorOption) chromium {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], flags)
	options = append(options,
		chromedp.ExecPath(need(t, "chromium")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.DisableGPU,
		chromedp.WindowSize(1200, 1000),
	)
	ctx, stopClock := context.WithTimeout(context.Background(), 4*time.Minute)
	t.Cleanup(stopClock)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stopBrowser)
	return chromium{t, ctx}.newTab()
}

// newTab shares its storage with the tabs that are open.
func (c chromium) newTab() chromium {
	ctx, closeTab := chromedp.NewContext(c.ctx)
	c.t.Cleanup(closeTab)
	return chromium{c.t, ctx}
}

func (c chromium) do(actions ...chromedp.Action[chromedp.Void]) {
	c.t.Helper()
	if err := chromedp.Do(c.ctx, actions...); err != nil {
		c.t.Fatal(err)
	}
}

func (c chromium) open(address string) { c.do(chromedp.Navigate(address)) }

func (c chromium) reload() { c.do(chromedp.Reload()) }

func (c chromium) value(expression string) string {
	c.t.Helper()
	value, err := chromedp.Run(c.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		c.t.Fatal(err)
	}
	return value
}

func (c chromium) clickOn(selector string) { c.do(chromedp.Click(chromedp.CSS(selector))) }

func (c chromium) press(keys string) { c.do(chromedp.KeyEvent(keys)) }

func (c chromium) upload(selector, path string) {
	c.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}
