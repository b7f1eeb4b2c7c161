//go:build js && webcore

// Command wasm is the core of the app where that is served as static files. Package website builds it, and
// templates/app/web/worker.js starts it in a worker.
//
// The worker sets the global sudokubookHost, whose functions are all that the core knows of the browser. The core
// hands its ready function two of its own: one starts a call, and the other cancels it.
package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"syscall/js"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/app"
	"github.com/sudokubook/sudokubook/templates"
)

// fontPaths is set by the linker to the paths of the built-in fonts, with commas between them.
var fontPaths string

func main() {
	// WebAssembly never gives memory back, and a tablet has little.
	const softLimit = 500_000_000
	debug.SetMemoryLimit(softLimit)

	c := &core{books: newDatabase(), running: map[int]context.CancelCauseFunc{}}
	c.startApp()
	templates.FS.Fonts = strings.Split(fontPaths, ",")
	templates.FS.Fetch = c.fetchFont
	host.Call("ready", js.FuncOf(c.start), js.FuncOf(c.cancel))
	select {}
}

// core passes calls to the app. It needs no mutex, since a goroutine in WebAssembly runs until it waits.
type core struct {
	books   *database
	app     *app.App
	running map[int]context.CancelCauseFunc // by the call's number

	lastPause   time.Time
	lastOffline time.Time
}

func (c *core) startApp() {
	c.app = app.New(app.World{
		Store:    c.books,
		Jobs:     1,
		Now:      time.Now,
		DrawSeed: func() uint64 { return 1 + rand.Uint64N(999_999_999) },
		Pause:    c.pause,
		Remove:   c.books.remove,
	})
}

// start takes a call's number, its name, its arguments as JSON, and its body.
func (c *core) start(_ js.Value, values []js.Value) any {
	number := values[0].Int()
	request := app.Request{Name: values[1].String(), Args: []byte(values[2].String()), Body: bytesFrom(values[3])}
	ctx, cancel := context.WithCancelCause(context.Background())
	c.running[number] = cancel
	go func() {
		defer cancel(nil)
		defer delete(c.running, number)
		reply, err := c.answer(ctx, request)
		if err != nil {
			host.Call("fail", number, err.Error())
			return
		}
		host.Call("reply", number, reply.IsJSON, arrayOf(reply.Data))
	}()
	return nil
}

// cancel takes a call's number.
func (c *core) cancel(_ js.Value, values []js.Value) any {
	if cancel, isRunning := c.running[values[0].Int()]; isRunning {
		cancel(nil)
	}
	return nil
}

// drawingCalls may have drawn with the wrong font by the time that they notice a cancellation.
var drawingCalls = []string{"sample", "page", "climb", "player"}

func (c *core) answer(ctx context.Context, request app.Request) (app.Reply, error) {
	if err := c.books.refresh(); err != nil {
		return app.Reply{}, err
	}
	reply, err := c.app.Call(ctx, request)
	if ctx.Err() != nil && (err != nil || slices.Contains(drawingCalls, request.Name)) {
		return app.Reply{}, context.Cause(ctx)
	}
	return reply, err
}

// pause lets the worker take its messages, so that calls are answered while puzzles are made.
func (c *core) pause() {
	const longestRun = 20 * time.Millisecond
	if time.Since(c.lastPause) >= longestRun {
		_, _ = ask("pause") // It cannot fail.
		c.lastPause = time.Now()
	}
}

var errOffline = errors.New("this book needs a font that has not been downloaded yet; connect to the internet")

// fetchFont gives up all the work in hand if it fails, as that would go on with the wrong font.
func (c *core) fetchFont(path string) ([]byte, error) {
	// That work asks again for each character until it has ended.
	const beforeRetry = 2 * time.Second
	if time.Since(c.lastOffline) > beforeRetry {
		if file, err := ask("fetchFont", path); err == nil {
			return bytesFrom(file), nil
		}
		c.lastOffline = time.Now()
	}
	for _, cancel := range c.running {
		cancel(errOffline)
	}
	go c.app.Close()
	c.startApp()
	return nil, errOffline
}
