package server

import (
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/sudokubook/sudokubook/cmd/internal/app"
)

// This file checks each request, and answers it.

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", app.Policy+"; frame-ancestors 'none'")
	header.Set("Cache-Control", "no-store")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")

	token, name, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	call, isCall := strings.CutPrefix(name, "call/")
	switch {
	case !s.isOwn(r):
		http.Error(w, "sudokubook answers only its own pages.", http.StatusForbidden)
	case subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) == 0:
		http.Error(w, "This address is incomplete, or from an earlier start. Open the one that sudokubook shows.",
			http.StatusForbidden)
	case !hasSlash:
		http.Redirect(w, r, "/"+s.token+"/", http.StatusFound)
	case isCall && r.Method == http.MethodPost:
		s.answer(w, r, call)
	case !isCall && (r.Method == http.MethodGet || r.Method == http.MethodHead):
		serveFile(w, r, name)
	default:
		http.Error(w, "Pages take GET, and calls take POST.", http.StatusMethodNotAllowed)
	}
}

// isOwn refuses another site's name that has been made to lead here, and a request from another site's page.
func (s *Server) isOwn(r *http.Request) bool {
	isOwnHost := r.Host == fmt.Sprint("127.0.0.1:", s.port) || r.Host == fmt.Sprint("localhost:", s.port)
	origin := r.Header.Get("Origin")
	return isOwnHost && (origin == "" || origin == "http://"+r.Host)
}

// mostArgs leaves room for the largest spec, with all of its characters escaped.
const mostArgs = 8_000_000

// answer takes the arguments from the body, or from the address where the body is a file.
func (s *Server) answer(w http.ResponseWriter, r *http.Request, name string) {
	select {
	case s.used <- struct{}{}:
	default:
	}
	hasFile := r.URL.Query().Has("args")
	limit := int64(mostArgs)
	if hasFile {
		limit = app.MostBytes
	}
	tooLarge := fmt.Sprintf("that is more than the %d MB that the app takes at once", limit/1_000_000)
	if r.ContentLength > limit {
		http.Error(w, tooLarge, http.StatusRequestEntityTooLarge)
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if err != nil {
		http.Error(w, tooLarge, http.StatusRequestEntityTooLarge) // After any other error, no one is listening.
		return
	}
	request := app.Request{Name: name, Args: body}
	if hasFile {
		request = app.Request{Name: name, Args: []byte(r.URL.Query().Get("args")), Body: body}
	}
	reply, err := s.app.Call(r.Context(), request)
	switch {
	case errors.Is(err, app.ErrBadCall):
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	case err != nil:
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	case reply.IsJSON:
		w.Header().Set("Content-Type", "application/json")
	default:
		w.Header().Set("Content-Type", "application/octet-stream")
	}
	_, _ = w.Write(reply.Data) // If this fails, the page has gone.
}

func serveFile(w http.ResponseWriter, r *http.Request, name string) {
	if name == "" {
		name = "index.html"
	}
	contentType, isServed := app.ContentTypes[path.Ext(name)]
	data, err := fs.ReadFile(app.Pages, name)
	if err != nil || !isServed {
		http.NotFound(w, r)
		return
	}
	if name == "play.html" {
		w.Header().Set("Content-Security-Policy", app.PlayPolicy+"; frame-ancestors 'self'")
	}
	w.Header().Set("Content-Type", contentType)
	_, _ = w.Write(data) // If this fails, the page has gone.
}
