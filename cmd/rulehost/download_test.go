package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

func zipOf(t *testing.T, name, content string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	member, err := archive.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprint(member, content)
	archive.Close()
	return out.Bytes()
}

func TestDownloads(t *testing.T) {
	home := t.TempDir()
	t.Setenv("RULEHOST_HOME", home)
	var version atomic.Int32
	mux := http.NewServeMux()
	mux.HandleFunc("/bard.zip", func(w http.ResponseWriter, r *http.Request) {
		if n := version.Add(1); n > 2 {
			http.NotFound(w, r)
		} else {
			_, _ = w.Write(zipOf(t, "bard-main/pack.lua", fmt.Sprintf(`pack "bard" { game = "painkiller", version = %d }`, n)))
		}
	})
	mux.Handle("/short", http.RedirectHandler("/bard.zip", http.StatusFound))
	mux.Handle("/circle", http.RedirectHandler("/circle", http.StatusFound))
	mux.HandleFunc("/named", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Disposition", `attachment; filename="../../quiet.lua"`)
		fmt.Fprint(w, "local quiet = true")
	})
	mux.HandleFunc("/climbing.zip", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(zipOf(t, "../../out.lua", "")) })
	mux.HandleFunc("/page.lua", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "\n<!DOCTYPE html>") })
	mux.HandleFunc("/cut.lua", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "100") })
	mux.HandleFunc("/stalled.zip", func(w http.ResponseWriter, r *http.Request) {
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	mux.HandleFunc("/endless.zip", func(w http.ResponseWriter, _ *http.Request) {
		for block := make([]byte, 1<<20); ; {
			if _, err := w.Write(block); err != nil {
				return
			}
		}
	})
	server := httptest.NewServer(mux)
	defer server.Close()

	for _, step := range []struct {
		line, says string
		status     int
	}{
		{"add URL/short", "Installed bard 1,", 0},
		{"update", "Installed bard 2, for painkiller, in place of version 1", 0},
		{"update", "bard stays as it was. Could not download", 1},
		{"list", "bard 2", 0},
		{"add URL/named --game hache", "Installed quiet", 0},
		{"add URL/climbing.zip", "leads outside the pack", 1},
		{"add URL/page.lua", "is a web page", 1},
		{"add URL/cut.lua", "cut short", 1},
		{"add URL/circle", "redirects more than", 1},
		{"add URL/stalled.zip --timeout 0.05", "time limit", 1},
		{"add URL/endless.zip", "the limit is 64 MiB", 1},
		{"add file:///bard.zip", "not a web address", 1},
	} {
		var out strings.Builder
		args := strings.Fields("--lang en pack " + strings.ReplaceAll(step.line, "URL", server.URL))
		if status := (&app{out: &out, err: &out}).run(args); status != step.status || !strings.Contains(out.String(), step.says) {
			t.Errorf("pack %s: status %d, and it says %s", step.line, status, &out)
		}
	}
	if written, _ := filepath.Glob(filepath.Join(home, "*", "*", "*")); len(written) != 2 {
		t.Errorf("the home folder should hold two packs, and has %v", written)
	}
}
