// Package server shares one table over HTTP. One goroutine owns the game; requests hand it short jobs, and do their
// waiting, their look-ahead and their writing on their own. docs/sharing.md describes the API.
package server

import (
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"rulehost/host"
)

// Options say where a table is served.
type Options struct {
	// Listen is HOST:PORT. If it is empty, it is the usual port on this machine or, with LAN, on the local network.
	Listen string `json:"listen"`
	LAN    bool   `json:"lan,omitempty"`
	// URL is the public address, behind a tunnel or a proxy.
	URL string `json:"url,omitempty"`
}

// Server is one shared table.
type Server struct {
	session *host.Session
	address address
	http    *http.Server
	keys    keyring
	studies chan struct{}

	jobs   chan func()
	closed chan struct{}
	close  sync.Once
	// changed holds a channel that is closed at the next change to the table.
	changed atomic.Pointer[chan struct{}]

	// The rest belongs to the goroutine that runs the jobs.
	record   record
	guests   guests
	notices  noticeBoard
	revision int
	// announced is the state of the table that those who wait were last woken for.
	announced stamp
}

// stamp changes whenever some view may have.
type stamp struct{ game, table int }

// New listens for a session, which it does not touch until Start. An earlier table, if there is one, is reopened.
func New(session *host.Session, store host.Store, options Options, earlier *Earlier) (*Server, error) {
	s := &Server{session: session, jobs: make(chan func()), closed: make(chan struct{}), record: newRecord(store, earlier),
		studies: make(chan struct{}, max(runtime.NumCPU()-1, 1))}
	if earlier != nil && options == (Options{}) {
		options = earlier.Options
	}
	var err error
	if s.address, err = listen(options, words(session.Lang())); err != nil {
		return nil, err
	}
	s.record.Options = s.address.options
	s.changed.Store(new(make(chan struct{})))
	s.http = &http.Server{Handler: s.routes(), ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 20 * time.Second,
		WriteTimeout: longestWait + longestStudy, IdleTimeout: time.Minute, MaxHeaderBytes: 32 << 10, ErrorLog: log.New(io.Discard, "", 0)}
	return s, nil
}

// Start takes the session over: from then on it may only be used inside Do.
func (s *Server) Start() error {
	if err := s.seatEveryone(); err != nil {
		_ = s.address.listener.Close()
		return err
	}
	s.handleCommands()
	s.persist()
	go s.work()
	go func() { _ = s.http.Serve(s.address.listener) }() // it ends with Close
	return nil
}

func (s *Server) work() {
	for {
		select {
		case job := <-s.jobs:
			job()
		case <-s.closed:
			return
		}
	}
}

// Do runs a job on the goroutine that owns the game, and reports false if the table is closed or the job failed.
func (s *Server) Do(job func()) (done bool) {
	finished := make(chan bool, 1)
	select {
	case s.jobs <- func() {
		defer func() { finished <- recover() == nil }() // a bug costs one request, not the evening
		defer s.announce()
		job()
	}:
		return <-finished
	case <-s.closed:
		return false
	}
}

func (s *Server) stamp() stamp { return stamp{s.session.Version(), s.revision} }

func (s *Server) announce() {
	if now := s.stamp(); now != s.announced {
		s.announced = now
		close(*s.changed.Swap(new(make(chan struct{}))))
	}
}

// Changed is closed at the next change to the table. Take it before looking, so that none is missed.
func (s *Server) Changed() <-chan struct{} { return *s.changed.Load() }

// Close stops serving. Calls that are waiting end at once.
func (s *Server) Close() {
	s.close.Do(func() {
		s.Do(func() {}) // a move under way is finished, and saved
		close(s.closed)
		_ = s.http.Close()
	})
}

// Invitation is where a table is, with its keys and their links.
type Invitation struct {
	URL   string            `json:"url"`
	Keys  map[string]string `json:"keys"`
	Links map[string]string `json:"links"`
}

// Invitation is called inside Do, or before Start.
func (s *Server) Invitation() Invitation {
	invitation := Invitation{URL: s.address.url, Keys: maps.Clone(s.record.Keys), Links: map[string]string{}}
	for role, key := range invitation.Keys {
		invitation.Links[role] = s.link(role, key)
	}
	return invitation
}

// link keeps the key in the fragment, which a browser never sends.
func (s *Server) link(role, key string) string { return s.address.url + "/#" + role + "=" + key }

// words is "en" or "fr".
type words string

func (w words) say(en, fr string, args ...any) string {
	if w == "fr" {
		return fmt.Sprintf(fr, args...)
	}
	return fmt.Sprintf(en, args...)
}
