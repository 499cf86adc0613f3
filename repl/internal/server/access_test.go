package server_test

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"rulehost/host"
	"rulehost/repl"
	"rulehost/repl/internal/wire"
)

func TestNoKeyNoGame(t *testing.T) {
	at := serveYard(t, repl.Sharing{GM: true})
	alice, line := at.join("Alice"), wire.Send{Line: "/status"}
	for _, stranger := range []caller{{table: at}, {table: at, key: at.Keys["gm"] + "x"}, at.as("join")} {
		for _, route := range []string{"view", "complete", "catalogue", "links", "recap", "save", "view?key=" + at.Keys["gm"]} {
			stranger.gets(http.StatusUnauthorized, route, nil)
		}
		stranger.gets(http.StatusUnauthorized, "send", line)
	}
	for _, guest := range []caller{alice, at.as("watch")} {
		guest.gets(http.StatusUnauthorized, "join", `{"name": "Eve"}`)
		for _, route := range []string{"links", "save", "view?as=gm"} {
			guest.gets(http.StatusForbidden, route, nil)
			at.as("gm").gets(http.StatusOK, route, nil)
		}
	}
}

func TestBadCallsHaveTheirStatus(t *testing.T) {
	at := serveYard(t, repl.Sharing{})
	alice := at.join("Alice")
	alice.gets(http.StatusRequestEntityTooLarge, "send", wire.Send{Line: strings.Repeat("x", 128<<10)})
	for _, body := range []string{"", "wave", `{"line": 1}`, `[]`} {
		alice.gets(http.StatusBadRequest, "send", body)
	}
	alice.gets(http.StatusBadRequest, "view?after=soon", nil)
	at.as("join").gets(http.StatusConflict, "join", `{"name": " ALICE "}`)
	at.as("join").gets(http.StatusBadRequest, "join", `{"name": ""}`)
	for n := 2; n <= 32; n++ {
		at.join(fmt.Sprint("Player ", n))
	}
	at.as("join").gets(http.StatusConflict, "join", `{"name": "One more"}`)
}

func TestAFloodIsTurnedAwayAlone(t *testing.T) {
	at := serveYard(t, repl.Sharing{})
	for flooder, neighbour := range map[*caller]caller{
		new(at.join("Alice")):                         at.join("Bruno"),
		new(at.as("watch", "Rulehost-Screen", "one")): at.as("watch", "Rulehost-Screen", "two"),
	} {
		passed := 0
		for status := http.StatusOK; status == http.StatusOK && passed < 5000; passed++ {
			status, _ = flooder.call("table", nil)
		}
		if passed < 20 || passed == 5000 {
			t.Errorf("%d calls passed", passed)
		}
		neighbour.gets(http.StatusOK, "view", nil)
	}
}

func TestASilentClientDelaysNobody(t *testing.T) {
	at := serveYard(t, repl.Sharing{})
	alice := at.join("Alice", "/claim ann")
	silent, err := net.Dial("tcp", strings.TrimPrefix(at.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	fmt.Fprintf(silent, "POST /api/send HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nContent-Length: 99\r\n\r\n{", alice.key)
	if said := logOf(alice.play("wave")); !strings.Contains(said, "Ann waves.") {
		t.Error(said)
	}
}

func TestAKickedKeyStopsEvenWhileItWaits(t *testing.T) {
	at := serveYard(t, repl.Sharing{GM: true})
	alice, ended := at.join("Alice", "/claim ann"), make(chan int)
	version := alice.view().Version
	go func() {
		status, _ := alice.call(after(version), nil)
		ended <- status
	}()
	at.as("gm").play("/status", "/kick alice")
	if status := <-ended; status != http.StatusUnauthorized {
		t.Errorf("the waiting call gave %d", status)
	}
	alice.gets(http.StatusUnauthorized, "send", wire.Send{Line: "wave"})
	at.join("Bruno", "/claim ann")
}

func TestTheGMChangesWhoMayComeIn(t *testing.T) {
	at := serveYard(t, repl.Sharing{GM: true})
	gm, alice := at.as("gm"), at.join("Alice", "/claim ann")
	alice.isRefused("/lock", "/kick alice", "/links", "/links gm", "/invite alice")
	gm.isRefused("/kick nobody", "/invite", "/lock maybe", "/links old")

	gm.play("/lock")
	at.as("join").gets(http.StatusForbidden, "join", `{"name": "Bruno"}`)
	gm.play("/lock")
	bruno := at.join("Bruno")

	_, key, _ := strings.Cut(logOf(gm.play("/invite alice")), "#player=")
	alice.gets(http.StatusUnauthorized, "view", nil)
	if seat := (caller{table: at, key: key}).view().Seat; seat.Name != "Alice" || fmt.Sprint(seat.Plays) != "[ann]" {
		t.Errorf("the new link leads to %+v", seat)
	}

	_, key, _ = strings.Cut(logOf(gm.play("/links new")), "#join=")
	at.as("join").gets(http.StatusUnauthorized, "join", `{"name": "Chloé"}`)
	at.as("watch").gets(http.StatusUnauthorized, "view", nil)
	caller{table: at, key: key}.gets(http.StatusOK, "join", `{"name": "Chloé"}`)
	bruno.gets(http.StatusOK, "view", nil)
}

func TestNoSeatButTheOwnersNamesAPath(t *testing.T) {
	at := serveYard(t, repl.Sharing{GM: true})
	for _, guest := range []caller{at.as("gm"), at.join("Alice", "/claim ann"), at.as("watch")} {
		guest.isRefused("/save out", "/log out.md", "/sheet ann out.md", "/export ann out.json", "/import out.json", "/pack ./yard.lua",
			"/run yard.lua", "/saves", "/load out", "/game ./yard.lua", "/as gm", "/share")
		guest.send(wire.Send{Line: "/quit"})
	}
	at.as("gm").play("/save")
}

func TestKeysAreOnlyInTheTablesOwnFile(t *testing.T) {
	at := serveYard(t, repl.Sharing{GM: true})
	gm, alice := at.as("gm"), at.join("Alice", "/claim ann")
	gm.play("/links", "/links gm", "/save")
	kept := map[string][]byte{}
	for _, route := range []string{"save", "recap", "view"} {
		_, kept[route] = gm.call(route, nil)
	}
	_ = fs.WalkDir(at.store, ".", func(path string, _ fs.DirEntry, _ error) error {
		kept[path], _ = fs.ReadFile(at.store, path)
		return nil
	})
	for name, content := range kept {
		for _, key := range []string{alice.key, at.Keys["gm"], at.Keys["join"], at.Keys["watch"]} {
			if bytes.Contains(content, []byte(key)) != (name == "table.json") {
				t.Errorf("a key is in %s, or missing from it", name)
			}
		}
	}
}

func TestThePageIsServedUnderAPublicPath(t *testing.T) {
	free := httptest.NewServer(nil)
	free.Close()
	at := serve(t, yardConfig(new(host.MemoryStore)), repl.Sharing{URL: free.URL + "/games/table/", Listen: free.Listener.Addr().String()})
	if want := free.URL + "/games/table/#join=" + at.Keys["join"]; at.Links["join"] != want {
		t.Errorf("the link is %s, want %s", at.Links["join"], want)
	}
	for _, at.URL = range []string{at.URL, free.URL} { // a proxy passes the path on, or takes it off
		at.as("watch").gets(http.StatusOK, "view", nil)
		response, err := http.Get(at.URL)
		if err != nil {
			t.Fatal(err)
		}
		page, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if policy := response.Header.Get("Content-Security-Policy"); !bytes.Contains(page, []byte("<html")) || !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s gave %.80q under %q", at.URL, page, policy)
		}
	}
}

func TestATableThatCannotOpenSaysWhatToDo(t *testing.T) {
	taken := strings.TrimPrefix(serveYard(t, repl.Sharing{}).URL, "http://")
	for sharing, want := range map[repl.Sharing]string{
		{Listen: taken}:  "is in use, perhaps by another table. Close that one, or take another port: --listen 127.0.0.1:",
		{Listen: "7421"}: "write HOST:PORT",
		{Listen: "127.0.0.1:0", URL: "table.test"}: "no public address",
		{Listen: "127.0.0.1:0", Resume: true}:      "no shared table to resume",
	} {
		if err := repl.Serve(t.Context(), yardConfig(new(host.MemoryStore)), sharing, repl.Streams{Out: io.Discard}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", sharing, err, want)
		}
	}
}
