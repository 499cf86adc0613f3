package server_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"rulehost/host"
	"rulehost/repl"
	"rulehost/repl/internal/server"
	"rulehost/repl/internal/wire"
)

const yard = `
pack "yard" { game = "yard", name = "Yard" }
kind "fighter" { is = "creature", side = "party", fields = { hp = { "integer", default = 500, min = 0 }, waves = { "integer", default = 0 } } }
kind "pest" { is = "creature", fields = { hp = { "integer", default = 900, min = 0 } } }
fighter "ann" { name = "Ann" }
fighter "bob" { name = "Bob" }
pest "rat" { name = "Rat" }
encounter "shed" { name = { en = "The shed", fr = "La remise" }, foes = { "rat" }, notes = "The rat is a prince." }
ruleset "yard" {
  name = "Yard", encounter = "shed",
  party = function() game:spawn("ann") game:spawn("bob") end,
  status = function(c) return { bars = { { name = "HP", value = c.hp, max = c.definition.hp } } } end,
}
action "wave" { name = { en = "Wave", fr = "Saluer" }, run = function(actor) actor.waves = actor.waves + 1 game:say("{1} waves.", actor) end }
action "strike" { name = "Strike", run = function(actor) actor:opponent().hp = actor:opponent().hp - game:roll("1d6", actor) end }
effect "jinx" { on_turn_start = function() error("jinxed") end }
`

// table is a served game, on loopback and with no disk.
type table struct {
	testing.TB
	server.Invitation
	store host.Store
	stop  func()
}

func yardConfig(store *host.MemoryStore) host.Config {
	return host.Config{Game: "./yard.lua", Seed: "1", Lang: "en", Store: store, Files: fstest.MapFS{"yard.lua": {Data: []byte(yard)}}}
}

func serveYard(t testing.TB, sharing repl.Sharing) *table {
	return serve(t, yardConfig(new(host.MemoryStore)), sharing)
}

func serve(t testing.TB, config host.Config, sharing repl.Sharing) *table {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	read, written := io.Pipe()
	var serving sync.WaitGroup
	sharing.JSON, sharing.Listen = true, cmp.Or(sharing.Listen, "127.0.0.1:0")
	serving.Go(func() { written.CloseWithError(repl.Serve(ctx, config, sharing, repl.Streams{Out: written})) })
	at := &table{TB: t, store: config.Store, stop: func() { cancel(); serving.Wait() }}
	t.Cleanup(at.stop)
	if err := json.NewDecoder(read).Decode(&at.Invitation); err != nil {
		t.Fatal(err)
	}
	return at
}

func copyOf(t testing.TB, store host.Store) *host.MemoryStore {
	copied := new(host.MemoryStore)
	if err := fs.WalkDir(store, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, _ := fs.ReadFile(store, path)
		return copied.WriteFile(path, content, 0o600)
	}); err != nil {
		t.Fatal(err)
	}
	return copied
}

// caller holds a key.
type caller struct {
	*table
	key     string
	headers []string
}

func (at *table) as(role string, headers ...string) caller { return caller{at, at.Keys[role], headers} }

func (at *table) join(name string, lines ...string) caller {
	at.Helper()
	var joined struct{ Key string }
	at.as("join").must("join", map[string]string{"name": name}, &joined)
	player := caller{table: at, key: joined.Key}
	player.play(lines...)
	return player
}

var patient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 300}}

// call gives the status 0 when the table has gone.
func (c caller) call(route string, body any) (int, []byte) {
	method, sent := http.MethodGet, []byte(nil)
	if text, isText := body.(string); isText {
		method, sent = http.MethodPost, []byte(text)
	} else if body != nil {
		method = http.MethodPost
		sent, _ = json.Marshal(body)
	}
	request, _ := http.NewRequestWithContext(c.Context(), method, c.URL+"/api/"+route, bytes.NewReader(sent))
	request.Header.Set("Authorization", "Bearer "+c.key)
	for i := 0; i < len(c.headers); i += 2 {
		request.Header.Set(c.headers[i], c.headers[i+1])
	}
	response, err := patient.Do(request)
	if err != nil {
		return 0, nil
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return response.StatusCode, answer
}

func (c caller) must(route string, body, into any) {
	c.Helper()
	if status, answer := c.call(route, body); status != http.StatusOK || json.Unmarshal(answer, into) != nil {
		c.Errorf("%s %v: %d %s", route, body, status, answer)
	}
}

func (c caller) gets(want int, route string, body any) {
	c.Helper()
	if status, answer := c.call(route, body); status != want {
		c.Errorf("%s: want %d, got %d %.200s", route, want, status, answer)
	}
}

func (c caller) view() (view wire.View) {
	c.Helper()
	c.must("view", nil, &view)
	return view
}

func after(version int64) string { return "view?after=" + strconv.FormatInt(version, 10) }

func (c caller) send(sent wire.Send) (view wire.View) {
	c.Helper()
	c.must("send", sent, &view)
	return view
}

func (c caller) play(lines ...string) (view wire.View) {
	c.Helper()
	for _, line := range lines {
		if view = c.send(wire.Send{Line: line}); !view.OK {
			c.Fatalf("%s: %s", line, view.Error)
		}
	}
	return view
}

func (c caller) isRefused(lines ...string) {
	c.Helper()
	for _, line := range lines {
		if view := c.send(wire.Send{Line: line}); view.OK || view.Error == "" {
			c.Errorf("%s was not refused: %v", line, view.Log)
		}
	}
}

func logOf(view wire.View) string { return strings.Join(view.Log, "\n") }
