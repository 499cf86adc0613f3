package page_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"rulehost/host"
	"rulehost/repl"
	"rulehost/repl/internal/wire"
)

// table is a served game. Browsers reach it under a path, through a proxy that stands for their network.
type table struct {
	t       *testing.T
	config  host.Config
	keys    map[string]string
	server  atomic.Pointer[url.URL]
	network *httptest.Server
	stop    func()
	// down cuts the network, and deaf lets lines be played but loses their replies, which lost counts.
	down, deaf atomic.Bool
	lost       atomic.Int32
}

func serve(t *testing.T, config host.Config, sharing repl.Sharing) *table {
	t.Helper()
	t.Parallel() // much of a test is spent waiting for new buttons to take taps
	config.Store, config.Lang, config.Seed = new(host.MemoryStore), "en", "4"
	at := &table{t: t, config: config}
	at.start(config, sharing)
	proxy := &httputil.ReverseProxy{ErrorLog: log.New(io.Discard, "", 0), Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(at.server.Load()) }}
	at.network = httptest.NewServer(http.StripPrefix("/games/friday", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if at.down.Load() {
			panic(http.ErrAbortHandler)
		} else if at.deaf.Load() && r.Method == http.MethodPost {
			proxy.ServeHTTP(httptest.NewRecorder(), r)
			at.lost.Add(1)
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	})))
	t.Cleanup(func() {
		at.stop()
		at.network.Close()
	})
	return at
}

func (at *table) start(config host.Config, sharing repl.Sharing) {
	at.t.Helper()
	sharing.Listen, sharing.JSON = "127.0.0.1:0", true
	ctx, cancel := context.WithCancel(context.Background())
	printed, out := io.Pipe()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		out.CloseWithError(repl.Serve(ctx, config, sharing, repl.Streams{In: strings.NewReader(""), Out: out, Err: io.Discard}))
	}()
	at.stop = func() {
		cancel()
		<-ended
	}
	var invitation struct {
		URL  string
		Keys map[string]string
	}
	if err := json.NewDecoder(printed).Decode(&invitation); err != nil {
		at.t.Fatal(err)
	}
	address, err := url.Parse(invitation.URL)
	if err != nil {
		at.t.Fatal(err)
	}
	at.keys = invitation.Keys
	at.server.Store(address)
}

// crash stops the server, and gives its files as they were before it knew, which is what a kill leaves.
func (at *table) crash() host.Store {
	at.t.Helper()
	left := new(host.MemoryStore)
	err := fs.WalkDir(at.config.Store, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(at.config.Store, path)
		if err != nil {
			return err
		}
		return left.WriteFile(path, content, 0o600)
	})
	if err != nil {
		at.t.Fatal(err)
	}
	at.stop()
	return left
}

func (at *table) cut() {
	at.down.Store(true)
	at.network.CloseClientConnections()
}

func (at *table) link(role string) string {
	return at.network.URL + "/games/friday/#" + role + "=" + at.keys[role]
}

// gm plays lines with the GM's key, and no browser.
func (at *table) gm(lines ...string) {
	at.t.Helper()
	for _, line := range lines {
		body, _ := json.Marshal(wire.Send{Line: line})
		request, _ := http.NewRequest(http.MethodPost, at.server.Load().String()+"/api/send", bytes.NewReader(body))
		request.Header.Set("Authorization", "Bearer "+at.keys["gm"])
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			at.t.Fatal(err)
		}
		var reply wire.View
		err = json.NewDecoder(response.Body).Decode(&reply)
		if response.Body.Close(); err != nil || !reply.OK {
			at.t.Fatalf("%s: %s (%v)", line, reply.Error, err)
		}
	}
}
