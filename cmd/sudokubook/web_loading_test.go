package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// This file tests how the app as static files loads, fails to, and gives way to a new release.

func TestWebsiteChangesToANewReleaseAsAWhole(t *testing.T) {
	t.Parallel()
	const changed = "web/from-disk.js"
	const isNew = `(await (await fetch("` + changed + `")).text()).includes("the next release")`
	const update = `(async () => {
		const registration = await (await navigator.serviceWorker.ready).update();
		const next = registration.installing ?? registration.waiting;
		while (next.state === "installing") await new Promise((resolve) => next.onstatechange = resolve);
		return next.state;
	})()`
	const keptFiles = `(await (await caches.open((await caches.keys()).join())).keys()).length`
	host, tab := openWebsite(t)
	tab.store(smallSpec)
	tab.awaitOffline()
	keptBefore := tab.mustCall(keptFiles)

	site, _ := builtSite()
	next := fmt.Appendf(nil, "%s// the next release\n", site[changed])
	host.list(changed, next)
	tab.expectCall(update, "redundant") // The upload is only half done.

	host.put(changed, next)
	host.requests("")
	tab.expectCall(update, "installed")
	if fetched := host.requests("web/"); !slices.Equal(fetched, []string{changed}) {
		t.Errorf("the new release fetches %v, want only what has changed", fetched)
	}
	tab.expectCall(isNew, "false") // An open tab stays with its release.

	host.setOffline(true)
	for try := 0; try < 50 && tab.mustCall(isNew) == "false"; try++ {
		tab.open("about:blank") // The browser takes a moment to see that no tab is left.
		time.Sleep(100 * time.Millisecond)
		tab.open(host.address)
	}
	tab.expectCall(isNew, "true")
	tab.expectCall(keptFiles, keptBefore)
	tab.buildStored()
}

// openUnwatched is for a page that may complain on its console.
func openUnwatched(t *testing.T, address string, flags ...chromedp.ExecAllocatorOption) siteTab {
	tab := siteTab{browser{newProject(t, ""), startChromium(t, flags...)}}
	tab.open(address)
	return tab
}

func TestWebsiteSaysThatItsCoreCannotBeLoaded(t *testing.T) {
	t.Parallel()
	const message = "thrown: sudokubook could not be loaded. " +
		"Check the connection and reload the page, or try a newer browser."
	host := startHostWithoutScreens(t)
	site, _ := builtSite()
	tab := openUnwatched(t, "about:blank")
	for _, name := range []string{"web/core.wasm.bin", "web/wasm_exec.js", "web/worker.js"} {
		host.put(name, site[name][:len(site[name])/2])
		tab.open(host.address)
		tab.expectCall(`call("books", {})`, message)
		host.put(name, site[name])
	}
	tab.expectCall(`call("books", {})`, "[]") // The next call tries again.
}

func TestWebsiteSaysThatItsCoreHasCrashed(t *testing.T) {
	t.Parallel()
	host := startHostWithoutScreens(t)
	host.put("fonts/NotoSansCJK-Bold.otf.bin", nil) // The core trusts its own fonts.
	host.put("fonts/NotoSansCJK-Regular.otf.bin", nil)
	host.put("service-worker.js", nil) // It would refuse those.
	tab := openUnwatched(t, host.address)
	tab.store(strings.Replace(smallSpec, "Small", "数独", 1))
	tab.expectCall(`call("build", `+webBook+`)`,
		"thrown: sudokubook has stopped unexpectedly. What was saved is safe. Reload the page to go on.")
	tab.store(smallSpec)
	tab.buildStored()
}

func TestWebsiteRefusesAFileThatIsTooLarge(t *testing.T) {
	t.Parallel()
	_, tab := openWebsite(t)
	const tooLarge = `new Blob(Array(201).fill(new Blob([new Uint8Array(1_000_000)])))`
	tab.expectCall(`call("unpack", {name: "large.zip"}, {body: `+tooLarge+`})`,
		"thrown: That is more than the 200 MB that the app takes at once.")
}

func TestWebsiteBuildsWithoutHTTPS(t *testing.T) {
	t.Parallel()
	// A browser trusts 127.0.0.1 as it does https, but not another name for it.
	address := strings.Replace(startHostWithoutScreens(t).address, "127.0.0.1", "school.test", 1)
	tab := openUnwatched(t, address, chromedp.Flag("host-resolver-rules", "MAP school.test 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true))
	tab.expect("isSecureContext", "false")
	tab.store(smallSpec)
	tab.buildStored()
}

func TestWebsiteSaysThatItCannotRunFromTheDisk(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if err := os.CopyFS(folder, startWebHost(t).files); err != nil {
		t.Fatal(err)
	}
	openUnwatched(t, "file://"+folder+"/index.html").expectPart("document.body.innerText", "only on a web host")
}
