// Package server offers the browser app over HTTP, to the user's own browser and no one else.
//
//	s, err := server.Listen(a, 0)
//	fmt.Println(s.Address()) // http://127.0.0.1:41234/TOKEN/
//	err = s.Serve(ctx)
//
// It listens on loopback alone. A page from elsewhere can still send it requests, and another user of the computer
// can connect to it, so every request needs the token, which is part of the address, and our own Host and Origin.
package server

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/app"
)

// Server is the app at an address.
type Server struct {
	// MostIdle, unless it is 0, ends the serving after so long without a request. An open page makes one each minute.
	MostIdle time.Duration

	used     chan struct{} // It holds a value if there has been a request since it was last read.
	app      *app.App
	listener net.Listener
	port     int
	token    string
}

// Listen takes a port, or any that is free for 0.
func Listen(a *app.App, port int) (*Server, error) {
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port})
	if err != nil {
		return nil, err
	}
	port = listener.Addr().(*net.TCPAddr).Port
	return &Server{app: a, listener: listener, port: port, token: rand.Text(), used: make(chan struct{}, 1)}, nil
}

// Address is the one to open.
func (s *Server) Address() string { return fmt.Sprintf("http://127.0.0.1:%d/%s/", s.port, s.token) }

// Serve answers until the context ends. It then cancels all calls, and waits for builds to clear away their files.
func (s *Server) Serve(ctx context.Context) error {
	const patience = 10 * time.Second
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	if s.MostIdle > 0 {
		go s.stopWhenIdle(ctx, stop)
	}
	server := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: patience,
		MaxHeaderBytes:    64 << 10,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	_ = server.Shutdown(closing) // A connection that is still open then is cut off.
	return server.Close()
}

func (s *Server) stopWhenIdle(ctx context.Context, stop func()) {
	for ctx.Err() == nil {
		select {
		case <-s.used:
		case <-ctx.Done():
		case <-time.After(s.MostIdle):
			stop()
		}
	}
}
