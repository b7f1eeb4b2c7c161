package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/website"
)

// This file serves the app as static files, and makes calls from its pages.

// builtSite compiles the core once for all tests.
var builtSite = sync.OnceValues(website.Build)

const siteFolder = "/school/maths/sudoku/"

// webHost is a plain web host, with the site in a folder.
type webHost struct {
	address string

	mutex     sync.Mutex
	files     fstest.MapFS
	isOffline bool
	requested []string
}

// startWebsite serves the static site until the test ends.
func startWebsite(t *testing.T) (address string) {
	t.Helper()
	return startWebHost(t).address
}

func startWebHost(t testing.TB) *webHost {
	t.Helper()
	need(t, "chromium") // Without a browser, the core would be compiled for nothing.
	site, err := builtSite()
	if err != nil {
		t.Fatal(err)
	}
	host := &webHost{files: fstest.MapFS{}}
	for name, data := range site {
		host.put(name, data)
	}
	server := httptest.NewServer(http.StripPrefix(siteFolder, host))
	t.Cleanup(server.Close)
	host.address = server.URL + siteFolder
	return host
}

// startHostWithoutScreens is for tests that make only calls. Those would wait behind the home screen's pictures.
func startHostWithoutScreens(t testing.TB) *webHost {
	t.Helper()
	host := startWebHost(t)
	host.list("main.js", nil)
	host.put("main.js", nil)
	return host
}

func (h *webHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mutex.Lock()
	files := maps.Clone(h.files)
	isOffline := h.isOffline
	h.requested = append(h.requested, r.URL.Path)
	h.mutex.Unlock()
	if isOffline {
		panic(http.ErrAbortHandler) // This drops the connection.
	}
	w.Header().Set("Cache-Control", "no-store") // The browser's own cache must not pass a test for the app.
	http.FileServerFS(files).ServeHTTP(w, r)
}

func (h *webHost) put(name string, data []byte) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.files[name] = &fstest.MapFile{Data: data}
}

// list has the service worker expect other contents for a file, as it would in another release.
func (h *webHost) list(name string, data []byte) {
	integrityOf := func(data []byte) []byte {
		sum := sha256.Sum256(data)
		return base64.StdEncoding.AppendEncode(nil, sum[:])
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	const script = "service-worker.js"
	changed := bytes.Replace(h.files[script].Data, integrityOf(h.files[name].Data), integrityOf(data), 1)
	h.files[script] = &fstest.MapFile{Data: changed}
}

func (h *webHost) setOffline(isOffline bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.isOffline = isOffline
}

// requests gives the paths that hold a text, of those that have been asked for since the last time.
func (h *webHost) requests(part string) []string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	requested := h.requested
	h.requested = nil
	return slices.DeleteFunc(requested, func(path string) bool { return !strings.Contains(path, part) })
}

// tryCall waits for a JavaScript expression, in which call is that of core/calls.js. It gives a string as it is,
// any other value as JSON, and what is thrown after "thrown: ".
func (b browser) tryCall(expression string) string {
	b.Helper()
	b.execute(`window.outcome = undefined;
		import(new URL("core/calls.js", location.href)).then(async ({call}) => (` + expression + `)).then(
			(value) => { window.outcome = typeof value === "string" ? value : JSON.stringify(value ?? null) },
			(error) => { window.outcome = "thrown: " + error.message })`)
	for range 12_000 {
		if b.value("window.outcome !== undefined") == "true" {
			return b.value("window.outcome")
		}
		time.Sleep(10 * time.Millisecond)
	}
	b.Fatalf("there is no end to %s", expression)
	return ""
}

// mustCall is tryCall for an expression that must not throw.
func (b browser) mustCall(expression string) string {
	b.Helper()
	outcome := b.tryCall(expression)
	if strings.HasPrefix(outcome, "thrown: ") {
		b.Fatalf("%s\n%s", expression, outcome)
	}
	return outcome
}
