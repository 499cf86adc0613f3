//go:build linux

package main

import (
	"archive/zip"
	"bufio"
	"encoding/json"
	"flag"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

var archives = flag.Bool("archives", false, "build the archives, which takes minutes")

func TestTheArchivesWorkAwayFromTheSource(t *testing.T) {
	if !*archives {
		t.Skip("it compiles everything for three systems: add -archives, as .ci/run does")
	}
	folder := t.TempDir()
	if err := release(folder, []string{"linux/" + runtime.GOARCH, "darwin/arm64", "windows/amd64"}); err != nil {
		t.Fatal(err)
	}
	command := func(program string, args ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), program, args...)
		command.Dir, command.Env = folder, []string{"HOME=" + folder, "PATH=/usr/bin:/bin"}
		return command
	}
	shows := func(want string, command *exec.Cmd) {
		t.Helper()
		if out, err := command.CombinedOutput(); err != nil || !strings.Contains(string(out), want) {
			t.Fatalf("%s: %v, and no %q in:\n%s", command, err, want, out)
		}
	}
	name := "rulehost-linux-" + runtime.GOARCH
	shows("rulehost-macos-arm64.tar.gz: OK", command("sha256sum", "--check", "SHA256SUMS"))
	shows(name+"/docs/gm.md", command("tar", "-xvzf", name+".tar.gz"))
	shows("gopher-lua", command("cat", name+"/THIRD-PARTY.txt"))
	windows, err := zip.OpenReader(filepath.Join(folder, "rulehost-windows-amd64.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer windows.Close()
	if program, err := fs.ReadFile(windows, "rulehost-windows-amd64/rulehost.exe"); err != nil || !strings.HasPrefix(string(program), "MZ") {
		t.Errorf("the zip holds no program for Windows: %v", err)
	}

	program := filepath.Join(folder, name, "rulehost")
	for _, game := range []string{"painkiller", "dungeon-sprint", "hache"} {
		shows("Score: ", command(program, "play", game, "--bot", "tactician", "--seed", "1"))
	}

	server := command(program, "serve", "hache", "--json", "--listen", "127.0.0.1:0")
	server.Stderr = os.Stderr
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // the test's context has ended it
	var served struct {
		URL  string
		Keys struct{ Watch string }
	}
	if line, err := bufio.NewReader(out).ReadBytes('\n'); err != nil || json.Unmarshal(line, &served) != nil {
		t.Fatalf("%s: %v", line, err)
	}
	for path, want := range map[string]string{"": "<script", "api/view": "Hache"} {
		request, _ := http.NewRequest(http.MethodGet, served.URL+"/"+path, nil)
		request.Header.Set("Authorization", "Bearer "+served.Keys.Watch)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		if response.Body.Close(); response.StatusCode != http.StatusOK || !strings.Contains(string(body), want) {
			t.Errorf("/%s: %s\n%s", path, response.Status, body)
		}
	}
}
