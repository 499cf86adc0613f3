//go:build unix

package source

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func link(t *testing.T, links map[string]string) {
	t.Helper()
	for name, target := range links {
		must(t, os.Symlink(target, name))
	}
}

func TestLinksInsideAPackAreReadOnce(t *testing.T) {
	dir := folderOf(t, files{"p/a.lua": "", "p/.store/b": "", "p/sub/c.lua": ""})
	t.Chdir(dir)
	link(t, files{
		"p/twin.lua": filepath.Join(dir, "p/a.lua"), "p/b.lua": ".store/b", "p/sub/loop": "..", "p/.#a.lua": "me@editor.1",
		"alias": "p", "deep": "p/sub",
	})
	wantOutline(t, open(t, "alias"), "alias: a.lua b.lua sub/c.lua")
	t.Chdir(filepath.Join(dir, "deep"))
	if got := len(open(t, "..").Scripts); got != 3 {
		t.Errorf("read %d scripts from a linked working folder", got)
	}
}

func TestLinksThatLeaveOrLoopAreRefused(t *testing.T) {
	t.Chdir(folderOf(t, files{"p/a.lua": "", "p2/secret.lua": ""}))
	link(t, files{"p/out.lua": "../p2/secret.lua", "p/up": "..", "p/self.lua": "self.lua", "p/gone.lua": "nothing"})
	wantRefused(t, "p", "p/out.lua: this link leads outside", "p/up: this link leads outside",
		"p/self.lua: this link leads nowhere", "p/gone.lua: this link leads nowhere")
	wantRefused(t, "p/self.lua", "circle")
}

func TestPipesAreNeverOpened(t *testing.T) {
	t.Chdir(folderOf(t, nil))
	for _, pipe := range []string{"a.lua", "b.zip"} {
		must(t, syscall.Mkfifo(pipe, 0o644))
		if Stamp(onDisk, pipe) == Stamp(onDisk, "absent") {
			t.Errorf("%s is stamped as missing", pipe)
		}
	}
	wantRefused(t, ".", "a.lua: this is a pipe")
	wantRefused(t, "a.lua", "a.lua: this is a pipe")
	wantRefused(t, "b.zip", "b.zip: ")
	wantRefused(t, "b.zip/x.lua", "not a folder")
	_, err := ReadText(onDisk, "a.lua", 10)
	wantFault(t, err, "pipe")
	if got := Within(onDisk, "a.lua"); got != nil {
		t.Errorf("a pipe holds %q", got)
	}
}

func TestNamesThatAreNotUTF8(t *testing.T) {
	t.Chdir(folderOf(t, nil))
	if err := os.Mkdir("\xe9", 0o755); err != nil {
		t.Skip("this disk refuses such names")
	}
	must(t, os.WriteFile("\xe9/\xe9.lua", []byte("a"), 0o644))
	if got := open(t, ".").Scripts; len(got) != 1 || got[0].Text != "a" {
		t.Errorf("got %+v", got)
	}
}
