package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/app"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

const oldSpec = "title: Old\n"

func listen(t *testing.T) (*Server, *store.Memory) {
	t.Helper()
	books := store.NewMemory(map[string]string{"book.yaml": oldSpec, "page.html": "<script>alert(1)</script>"})
	a := app.New(app.World{Store: books, Now: time.Now, DrawSeed: func() uint64 { return 1 }})
	t.Cleanup(a.Close)
	s, err := Listen(a, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.listener.Close() })
	return s, books
}

// send hands the server a request without a connection, after change has had its way with it.
func send(s *Server, method, path string, body io.Reader, change func(*http.Request)) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, s.Address()+path, body)
	if change != nil {
		change(request)
	}
	response := httptest.NewRecorder()
	s.ServeHTTP(response, request)
	return response
}

func TestItListensOnLoopbackWithATokenOfItsOwn(t *testing.T) {
	first, _ := listen(t)
	second, _ := listen(t)
	if !first.listener.Addr().(*net.TCPAddr).IP.IsLoopback() || first.token == second.token || len(first.token) < 26 {
		t.Errorf("the addresses are %s and %s", first.Address(), second.Address())
	}
}

func TestEachGuardStopsACall(t *testing.T) {
	s, books := listen(t)
	origin := func(value string) func(*http.Request) {
		return func(r *http.Request) { r.Header.Set("Origin", value) }
	}
	token := func(other string) func(*http.Request) {
		return func(r *http.Request) { r.URL.Path = strings.Replace(r.URL.Path, "/"+s.token, other, 1) }
	}
	const save = `{"book": "new.yaml", "text": "title: New"}`
	for name, c := range map[string]struct {
		change func(*http.Request)
		status int
	}{
		"no token":         {token(""), http.StatusForbidden},
		"another token":    {token("/" + strings.Repeat("A", len(s.token))), http.StatusForbidden},
		"half the token":   {token("/" + s.token[:13]), http.StatusForbidden},
		"another host":     {func(r *http.Request) { r.Host = "books.example:" + r.URL.Port() }, http.StatusForbidden},
		"another port":     {func(r *http.Request) { r.Host = "127.0.0.1:1" }, http.StatusForbidden},
		"another origin":   {origin("https://books.example"), http.StatusForbidden},
		"a hidden origin":  {origin("null"), http.StatusForbidden},
		"another's port":   {origin("http://127.0.0.1:1"), http.StatusForbidden},
		"a link to a call": {func(r *http.Request) { r.Method = http.MethodGet }, http.StatusMethodNotAllowed},
		"a stated size": {
			func(r *http.Request) { r.ContentLength = mostArgs + 1 },
			http.StatusRequestEntityTooLarge,
		},
		"an unstated size": {
			func(r *http.Request) { r.Body = io.NopCloser(strings.NewReader(save + strings.Repeat(" ", mostArgs))) },
			http.StatusRequestEntityTooLarge,
		},
		"a large file": {
			func(r *http.Request) { r.URL.RawQuery, r.ContentLength = "args={}", app.MostBytes+1 },
			http.StatusRequestEntityTooLarge,
		},
	} {
		response := send(s, http.MethodPost, "call/save", strings.NewReader(save), c.change)
		if response.Code != c.status || books.Kind("new.yaml") != store.Missing {
			t.Fatalf("%s: %d %s", name, response.Code, response.Body)
		}
		if strings.Contains(response.Body.String(), s.token) {
			t.Errorf("%s gives the token away", name)
		}
	}
	own := origin(strings.TrimSuffix(s.Address(), "/"+s.token+"/"))
	response := send(s, http.MethodPost, "call/save", strings.NewReader(save), own)
	if response.Code != http.StatusOK || books.Kind("new.yaml") != store.Regular {
		t.Errorf("the app's own call: %d %s", response.Code, response.Body)
	}
}

func TestOnlyTheAppsOwnFilesArePages(t *testing.T) {
	s, _ := listen(t)
	page := send(s, http.MethodGet, "", nil, nil)
	policy := page.Header().Get("Content-Security-Policy")
	if !strings.Contains(page.Body.String(), "<title>") || !strings.HasPrefix(policy, "default-src 'self';") {
		t.Errorf("the first page is %v %s", page.Header(), page.Body)
	}
	for _, path := range []string{"page.html", "book.yaml", "../player/page.html", "fonts/../player/page.html"} {
		if response := send(s, http.MethodGet, path, nil, nil); response.Code != http.StatusNotFound {
			t.Errorf("%s: %d", path, response.Code)
		}
	}
	file := send(s, http.MethodPost, "call/file", strings.NewReader(`{"file": "page.html"}`), nil)
	if file.Code != http.StatusOK || file.Header().Get("Content-Type") != "application/octet-stream" {
		t.Errorf("a user's file comes as %d %v", file.Code, file.Header())
	}
}

func TestItStopsWhenIdleOrInterrupted(t *testing.T) {
	idle, _ := listen(t)
	idle.MostIdle = time.Millisecond
	if err := idle.Serve(t.Context()); err != nil {
		t.Error(err)
	}
	interrupted, _ := listen(t)
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := interrupted.Serve(ctx); err != nil {
		t.Error(err)
	}
}
