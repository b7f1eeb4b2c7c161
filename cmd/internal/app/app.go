// Package app answers the calls of the browser app. It knows neither HTTP nor WebAssembly: package server and the
// command in wasm each pass calls on to it, so the app works the same either way.
//
//	a := app.New(app.World{Store: folder, Now: time.Now, DrawSeed: draw})
//	defer a.Close()
//	reply, err := a.Call(ctx, app.Request{Name: "plan", Args: []byte(`{"book": "winter/winter.yaml"}`)})
//
// A book is known by its spec's path in the store, with forward slashes. The spec is the one truth: the app saves
// it as text, and runs the same stages of package build as the command does. templates/app/core/calls.js describes
// each call from the browser's side.
package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// World is all that the app meets outside itself. It has no installed fonts, so a book looks the same anywhere.
type World struct {
	Store    store.Store // whose paths start at the folder of books
	Folder   string      // where that is, to tell the user; empty if the books are kept in the browser
	Jobs     int
	Now      func() time.Time
	DrawSeed func() uint64

	// Pause, if set, is called between the steps of long work. WebAssembly has one thread, and takes no other
	// call until it pauses.
	Pause func()

	// Remove, if set, takes files out of the store, all or none. It is for a store that the user cannot tidy.
	Remove func(paths []string) error
}

// App holds the previews of the books that are open. Any number of calls may run at once.
type App struct {
	shelf
	open openBooks
}

// shelf is the part of the app that finds, reads and writes the stored books. It remembers nothing between calls.
type shelf struct{ World }

// New returns an app that must be closed.
func New(world World) *App { return &App{shelf: shelf{world}} }

// Close stops the work in the background.
func (a *App) Close() { a.open.closeAll() }

// Request is one call.
type Request struct {
	Name string
	Args []byte // a JSON object
	Body []byte // the file that the call takes, if any
}

// Reply is a call's answer: JSON, or a file.
type Reply struct {
	IsJSON bool
	Data   []byte
}

// MostBytes is the largest body that a call takes.
const MostBytes = 200_000_000

// ErrBadCall marks a call that the app's own pages would not make.
var ErrBadCall = errors.New("the call cannot be taken")

type handler func(a *App, ctx context.Context, request Request) (Reply, error)

var calls = map[string]handler{
	"catalog": call((*App).catalog),
	"place":   call((*App).place),
	"phrases": call((*App).phrases),
	"sample":  call((*App).sample),

	"books":  call((*App).books),
	"create": call((*App).create),
	"read":   call((*App).read),
	"save":   call((*App).save),
	"stamp":  call((*App).stamp),
	"remove": call((*App).remove),

	"plan":     call((*App).plan),
	"page":     call((*App).page),
	"climb":    call((*App).climb),
	"player":   call((*App).player),
	"roster":   call((*App).roster),
	"build":    call((*App).build),
	"progress": call((*App).progress),

	"upload": call((*App).upload),
	"file":   call((*App).file),
	"zip":    call((*App).zip),
	"pack":   call((*App).pack),
	"unpack": call((*App).unpack),
}

// Call answers a request. What is wrong with a book is part of the reply. An error says why there is no reply,
// in words for the user.
func (a *App) Call(ctx context.Context, request Request) (Reply, error) {
	answer, known := calls[request.Name]
	if !known {
		return Reply{}, fmt.Errorf("%w: there is no call %q", ErrBadCall, request.Name)
	}
	if len(request.Body) > MostBytes {
		return Reply{}, errTooLarge
	}
	return answer(a, ctx, request)
}

var errTooLarge = fmt.Errorf("that is more than the %d MB that the app takes at once", MostBytes/1_000_000)

// body is embedded in the arguments of a call that takes a file.
type body struct{ data []byte }

func (b *body) setBody(data []byte) { b.data = data }

// fileReply is a result that is sent as it is.
type fileReply []byte

// call reads a method's arguments from JSON, and writes its result as JSON unless that is a file.
func call[Args, Result any](method func(*App, context.Context, Args) (Result, error)) handler {
	return func(a *App, ctx context.Context, request Request) (Reply, error) {
		var args Args
		if err := json.Unmarshal(request.Args, &args); err != nil {
			return Reply{}, fmt.Errorf("%w: %w", ErrBadCall, err)
		}
		if takesFile, does := any(&args).(interface{ setBody([]byte) }); does {
			takesFile.setBody(request.Body)
		}
		result, err := method(a, ctx, args)
		if err != nil {
			return Reply{}, err
		}
		if file, isFile := any(result).(fileReply); isFile {
			return Reply{Data: file}, nil
		}
		data, err := json.Marshal(result)
		return Reply{IsJSON: true, Data: data}, err
	}
}

// path is one inside the store. JSON has it with forward slashes.
type path string

// UnmarshalText refuses a path that leads out of the folder of books.
func (p *path) UnmarshalText(text []byte) error {
	local := filepath.FromSlash(string(text))
	if !filepath.IsLocal(local) {
		return fmt.Errorf("%q is outside the folder of books", text)
	}
	*p = path(filepath.Clean(local))
	return nil
}

// MarshalText writes forward slashes.
func (p path) MarshalText() ([]byte, error) { return []byte(filepath.ToSlash(string(p))), nil }

func (p path) folder() string { return filepath.Dir(string(p)) }

// bookArgs names the book that a call is about.
type bookArgs struct {
	Book path `json:"book"`
}
