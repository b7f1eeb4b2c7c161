package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	devtools "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// This file has what the tests of the browser app share.

// appTab is a tab on the app. Under serve, its project is the folder of books.
type appTab struct {
	browser
	address string
}

var servedAddress = regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\w+/\n$`)

// startServe runs serve in this process until the test ends, on an empty folder.
func startServe(t testing.TB) (books project, address string) {
	t.Helper()
	books = project{t, t.TempDir()}
	ctx, stop := context.WithCancel(context.Background())
	printed, out := io.Pipe()
	var said strings.Builder
	exit := make(chan int, 1)
	go func() {
		exit <- run([]string{"serve", books.folder, "--no-open"}, &streams{ctx, strings.NewReader(""), out, &said})
		_ = out.Close()
	}()
	t.Cleanup(func() {
		stop()
		if code := <-exit; code != exitDone {
			t.Errorf("serve ended with exit %d: %s", code, &said)
		}
	})
	line, _ := bufio.NewReader(printed).ReadString('\n')
	if !servedAddress.MatchString(line) {
		t.Fatalf("the first line of serve is %q, want its address", line)
	}
	return books, strings.TrimSpace(line)
}

// openApp starts serve and a browser, and opens the home screen.
func openApp(t testing.TB) appTab {
	t.Helper()
	books, address := startServe(t)
	return openAppIn(t, startChromium(t), books, address)
}

// openAppIn opens an address in a new tab of a browser that is running. The test fails if that tab reports an error
// on its console, or asks another origin for anything.
func openAppIn(t testing.TB, running chromium, books project, address string) appTab {
	t.Helper()
	running.t = t
	running.do() // Only a browser that has started can be shared.
	tab := running.newTab()
	tab.do(chromedp.EmulateViewport(1366, 768))
	watchTab(tab, address)
	tab.open(address)
	return appTab{browser{books, tab}, address}
}

func watchTab(tab chromium, address string) {
	ctx, stop := context.WithCancel(tab.ctx)
	messages := chromedp.Console(ctx)
	requests := chromedp.Events(ctx, network.RequestWillBeSent)
	var watchers sync.WaitGroup
	tab.t.Cleanup(func() {
		stop()
		watchers.Wait()
	})
	watchers.Go(func() {
		for message, err := range messages {
			if err == nil && (message.Type == chromedp.ConsoleError || message.Type == chromedp.ConsoleException) {
				tab.t.Errorf("on the console: %v", message)
			}
		}
	})
	allowed := regexp.MustCompile("^(blob:|data:|about:|" + regexp.QuoteMeta(address) + ")")
	watchers.Go(func() {
		for event, err := range requests {
			if err == nil && !allowed.MatchString(event.Request.URL) {
				tab.t.Errorf("the app asks for %s", event.Request.URL)
			}
		}
	})
}

// await waits for an element. It is more patient than expect, as a book may have to be made first.
func (a appTab) await(selector string) {
	a.Helper()
	isThere := "document.querySelector(`" + selector + "`) !== null"
	for range 1200 {
		if a.value(isThere) == "true" {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
	a.Fatalf("there is no %s on a page that says:\n%s", selector, a.value(
		`(document.querySelector("dialog") ?? document.body).innerText.replaceAll("\n", " ")`))
}

// download clicks an element, and gives the path of the file that the browser saves, alone in a folder.
func (a appTab) download(selector string) string {
	a.Helper()
	folder := a.TempDir()
	saving := devtools.SetDownloadBehaviorParams{
		Behavior:     devtools.SetDownloadBehaviorBehaviorAllow,
		DownloadPath: folder,
	}
	if _, err := chromedp.Call(a.chromium().ctx, devtools.SetDownloadBehavior, saving); err != nil {
		a.Fatal(err)
	}
	a.await(selector)
	a.click(selector)
	for range 3000 {
		files, _ := os.ReadDir(folder)
		if len(files) == 1 && isDownloaded(files[0]) {
			return filepath.Join(folder, files[0].Name())
		}
		time.Sleep(10 * time.Millisecond)
	}
	a.Fatalf("a click on %s saves no file", selector)
	return ""
}

// isDownloaded tells a finished file from the hidden, empty and partial ones that come before it.
func isDownloaded(file os.DirEntry) bool {
	info, err := file.Info()
	isPartial := strings.HasPrefix(file.Name(), ".") || strings.HasSuffix(file.Name(), ".crdownload")
	return err == nil && info.Size() > 0 && !isPartial
}

// start chooses what to make on the home screen, and waits for its pages.
func (a appTab) start(starter string) {
	a.Helper()
	a.await("[data-starter=" + starter + "]")
	a.click("[data-starter=" + starter + "]")
	a.awaitPages()
}

// openSpec writes book.yaml into the folder of books, and opens it.
func (a appTab) openSpec(spec string) {
	a.Helper()
	a.write("book.yaml", spec)
	a.execute(`location.hash = "book=book.yaml"`)
	a.await(".form")
}

// awaitPages waits until every edit is saved, and the pages in view are drawn with their puzzles.
func (a appTab) awaitPages() {
	a.Helper()
	a.await(".preview[aria-busy=false]:has(.paper img):not(:has([aria-busy=true]))")
}

// set gives a field or a list of choices a value, as typing or choosing does.
func (a appTab) set(selector, value string) {
	a.Helper()
	a.await(selector)
	a.execute(fmt.Sprintf(`
		const field = document.querySelector(%q);
		field.value = %q;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));`,
		selector, value))
}

// shownText is the JavaScript for the text that an element shows.
func shownText(selector string) string {
	return fmt.Sprintf("document.querySelector(%q)?.innerText", selector)
}

// expectSpec waits for book.yaml to hold exactly this text.
func (a appTab) expectSpec(want string) {
	a.Helper()
	for range 1000 {
		if a.read("book.yaml") == want {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	a.Fatalf("the spec is\n%s\nwant\n%s", a.read("book.yaml"), want)
}

// closeDialog presses the button at the head of the dialog that is open.
func (a appTab) closeDialog() {
	a.Helper()
	a.click(".dialog-head button")
	a.await("body:not(:has(dialog))")
}
