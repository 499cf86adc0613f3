package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"rulehost/host/internal/disk"
	"rulehost/host/internal/text"
)

var onDisk disk.Files

type files = map[string]string

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folderOf(t testing.TB, content files) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mon épée")
	must(t, os.Mkdir(dir, 0o755))
	for name, body := range content {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(body), 0o644))
	}
	return dir
}

// zipOf stores the files as they are, after tamper has had its way with each header.
func zipOf(t *testing.T, content files, tamper func(*zip.FileHeader)) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(content)) {
		body := []byte(content[name])
		size := uint64(len(body))
		header := &zip.FileHeader{Name: name, CRC32: crc32.ChecksumIEEE(body), CompressedSize64: size, UncompressedSize64: size}
		if tamper != nil {
			tamper(header)
		}
		member, err := archive.CreateRaw(header)
		must(t, err)
		_, err = member.Write(body)
		must(t, err)
	}
	must(t, archive.Close())
	return filepath.Join(folderOf(t, files{"mon épée.ZIP": out.String()}), "mon épée.ZIP")
}

func open(t *testing.T, path string) *Tree {
	t.Helper()
	tree, err := Open(onDisk, path)
	must(t, err)
	return tree
}

func wantOutline(t *testing.T, tree *Tree, want string) {
	t.Helper()
	got := tree.Name + ":"
	if tree.Manifest != nil {
		got += " [" + tree.Manifest.Name + "]"
	}
	for _, file := range slices.Concat(tree.Scripts, tree.Plays) {
		got += " " + file.Name
	}
	if got != want {
		t.Errorf("%s holds %q, want %q", tree.Path, got, want)
	}
}

func wantFault(t *testing.T, err error, parts ...string) {
	t.Helper()
	var said text.Text
	if !errors.As(err, &said) || said.FR == "" || said.FR == said.EN || strings.Contains(said.EN+said.FR, "%!") {
		t.Fatalf("want %q in two languages, got %#v", parts, err)
	}
	for _, part := range parts {
		if !strings.Contains(filepath.ToSlash(said.EN), part) {
			t.Errorf("%q lacks %q", said.EN, part)
		}
	}
}

func wantRefused(t *testing.T, path string, parts ...string) {
	t.Helper()
	_, err := Open(onDisk, path)
	wantFault(t, err, parts...)
}

func TestAPackReadsTheSameHoweverItIsKept(t *testing.T) {
	clean := files{"pack.lua": "m\n", "a.lua": "é\n", "épées/b.lua": "b\n", "a.play": "p\n"}
	want := open(t, folderOf(t, clean))
	messy := func(top string) files {
		out := files{}
		for name, body := range (files{
			"pack.lua": "\uFEFFm\r\n", "a.lua": "\xe9\r\n", "e\u0301pe\u0301es/b.lua": "b\x00\n\x00", "a.play": "p\r",
			"a.lua~": "x", "#a.lua#": "x", ".#a.lua": "x", "a.lua.bak": "x", "a.bak.lua": "x", "~$a.lua": "x", "._a.lua": "\x00",
			"a.lua.txt": "x", ".git/x.lua": "x", "__MACOSX/x.lua": "x", "types.lua": "\uFEFF---@meta _\r\n", "map.png": "\x00",
		}) {
			out[top+name] = body
		}
		return out
	}
	mac := messy("top/")
	mac["top/"], mac["__MACOSX/top/._a.lua"], mac["README.txt"] = "", "\x00", "x"
	paths := []string{
		folderOf(t, messy("")), folderOf(t, messy("unzipped/")), filepath.Join(folderOf(t, clean), "pack.lua"),
		zipOf(t, clean, nil), zipOf(t, mac, nil), zipOf(t, messy("./"), nil), zipOf(t, messy("top/top/"), nil),
		zipOf(t, files{`t\pack.lua`: "m\n", `t\a.lua`: "é\n", "t\\\x82p\x82es\\b.lua": "b\n", `t\a.play`: "p\n", `t\`: ""}, nil),
	}
	for _, path := range paths {
		tree := open(t, path)
		wantOutline(t, tree, "mon épée: [pack.lua] a.lua épées/b.lua a.play")
		if tree.Hash != want.Hash || tree.Path != path || tree.Plays[0].Text != "p\n" {
			t.Errorf("got %+v, want %+v", tree, want)
		}
	}
}

func TestHashFollowsTheLuaOnly(t *testing.T) {
	hash := func(content files) string { return open(t, folderOf(t, content)).Hash }
	base := hash(files{"a.lua": "12", "b.lua": "3"})
	if hash(files{"a.LUA": "12", "b.lua": "3", "a.play": "x"}) != base {
		t.Error("a .play file or a name changed the hash")
	}
	for _, other := range []files{{"a.lua": "1", "b.lua": "23"}, {"pack.lua": "12", "b.lua": "3"}, {"a.lua": "12", "b.lua": "4"}} {
		if hash(other) == base {
			t.Errorf("%v has the same hash", other)
		}
	}
}

func TestOneFileAndAnyCase(t *testing.T) {
	dir := folderOf(t, files{"PACK.LUA": "", "Axe.LUA": "", "Axe.Play": "", "bow.lua": "", "other.play": ""})
	wantOutline(t, open(t, dir), "mon épée: [PACK.LUA] Axe.LUA bow.lua Axe.Play other.play")
	t.Chdir(dir)
	wantOutline(t, open(t, "PACK.LUA"), "mon épée: [PACK.LUA] Axe.LUA bow.lua Axe.Play other.play")
	wantOutline(t, open(t, "Axe.LUA"), "Axe: Axe.LUA Axe.Play")
	if got := open(t, "bow.lua").Scripts[0].Path; got != "bow.lua" {
		t.Errorf("shown as %q", got)
	}
	wantOutline(t, open(t, zipOf(t, files{"top/a.lua": "", "top/b/c.lua": ""}, nil)), "mon épée: a.lua b/c.lua")
	wantOutline(t, open(t, zipOf(t, files{"a/pack.lua": "", "b/c.lua": ""}, nil)), "mon épée: a/pack.lua b/c.lua")
}

func TestFromFS(t *testing.T) {
	fsys := fstest.MapFS{"games/go/pack.lua": {}, "games/go/r/a.lua": {Data: []byte("a")}, "games/chess/b.lua": {}}
	tree, err := FromFS(fsys, "games/go", "builtin/go")
	must(t, err)
	wantOutline(t, tree, "go: [pack.lua] r/a.lua")
	if want := (File{"r/a.lua", "builtin/go/r/a.lua", "a"}); tree.Scripts[0] != want {
		t.Errorf("got %+v", tree.Scripts[0])
	}
	_, err = FromFS(fsys, "games/none", "builtin/none")
	wantFault(t, err, "builtin/none: ", "no such")
}

func TestWrongPaths(t *testing.T) {
	t.Chdir(folderOf(t, files{"packs/thorns.lua": "", "packs/thorns.play": "", "axe.lua.txt": "", "empty/notes.md": "", "cut.zip": "PK"}))
	for path, want := range map[string]string{
		"":                  "path is empty",
		"packs/thorn.lua":   `Did you mean "packs/thorns.lua"`,
		"pakcs/thorns":      `Did you mean "packs/thorns.lua"`,
		"packs/thorns.play": `a .zip. Did you mean "packs/thorns.lua"`,
		"axe.lua":           `Did you mean "axe.lua.txt"`,
		"axe.lua.txt":       `named "axe.lua"`,
		"empty":             "no .lua script",
		"cut.zip":           "damaged",
	} {
		wantRefused(t, path, path, want)
	}
}

func TestEveryBadFileIsReported(t *testing.T) {
	bad := files{"a.lua": `{\rtf1 x}`, "b.play": "\x00\x00\x00\x01", "c.lua.txt": "", "d.lua": strings.Repeat("-", maxScriptBytes+1), "e.lua": ""}
	for _, path := range []string{folderOf(t, bad), zipOf(t, bad, nil)} {
		wantRefused(t, path, "/a.lua: this is rich", "/b.play: this is binary", "/c.lua.txt: the editor", "/d.lua: the file is too large", "1 MiB")
	}
	wantOutline(t, open(t, folderOf(t, files{"d.lua": bad["d.lua"][1:]})), "mon épée: d.lua")
}

func TestBadZips(t *testing.T) {
	for _, name := range []string{"../a.lua", "t/../../a.txt", `..\a.lua`, "/a.lua", `C:\a.lua`} {
		wantRefused(t, zipOf(t, files{name: "", "b.lua": ""}, nil), "outside the pack")
	}
	wantRefused(t, zipOf(t, files{"a.lua": "", "./a.lua": ""}, nil), "two files")
	wantRefused(t, zipOf(t, files{"pack.lua": "", "Pack.lua": ""}, nil), "already has")
	wantRefused(t, zipOf(t, files{"a\x1b[2J\n.lua": "\x00\x00"}, nil), "a[2J .lua: ")
	for want, tamper := range map[string]func(*zip.FileHeader){
		"password":          func(h *zip.FileHeader) { h.Flags |= 1 },
		"compression":       func(h *zip.FileHeader) { h.Method = 14 },
		"is a link":         func(h *zip.FileHeader) { h.SetMode(os.ModeSymlink) },
		"damaged":           func(h *zip.FileHeader) { h.CRC32++ },
		"a.lua: not a zip":  func(h *zip.FileHeader) { h.UncompressedSize64 = 2 },
		"a.lua: the file":   func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 40 },
		"pack is too large": func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 63 },
	} {
		wantRefused(t, zipOf(t, files{"a.lua": "return"}, tamper), want)
	}
}

func TestPackLimits(t *testing.T) {
	many := files{}
	for i := range maxPackFiles {
		many[fmt.Sprint(i, ".lua")] = ""
	}
	if got := len(open(t, zipOf(t, many, nil)).Scripts); got != maxPackFiles {
		t.Errorf("read %d files", got)
	}
	many["more.txt"] = ""
	wantRefused(t, zipOf(t, many, nil), "20,000")

	dir := folderOf(t, files{"a.lua": "-", "film.mp4": ""})
	must(t, os.Truncate(filepath.Join(dir, "film.mp4"), maxPackBytes))
	wantRefused(t, dir, "64 MiB")
}

func TestStampFollowsWhatOpenReads(t *testing.T) {
	t.Chdir(folderOf(t, files{"p/a.lua": "1"}))
	write := func(name, body string) { must(t, os.WriteFile(name, []byte(body), 0o644)) }
	before, err := os.Stat("p/a.lua")
	must(t, err)
	for _, step := range []struct {
		name    string
		changes bool
		do      func()
	}{
		{"clutter", false, func() { write("p/.a.lua.swp", "x"); write("p/notes.md", "x") }},
		{"same size and time", true, func() { write("p/a.lua", "2"); must(t, os.Chtimes("p/a.lua", before.ModTime(), before.ModTime())) }},
		{"new play", true, func() { write("p/a.play", "") }},
		{"rename", true, func() { must(t, os.Rename("p/a.lua", "p/b.lua")) }},
	} {
		folder, file := Stamp(onDisk, "p"), Stamp(onDisk, "p/a.lua")
		step.do()
		if (Stamp(onDisk, "p") != folder) != step.changes || (Stamp(onDisk, "p/a.lua") != file) != step.changes {
			t.Errorf("%s: want a change: %v", step.name, step.changes)
		}
	}
	write("p.zip", "1")
	first := Stamp(onDisk, "p.zip")
	if write("p.zip", "2"); Stamp(onDisk, "p.zip") == first {
		t.Error("a zip's edit went unnoticed")
	}
}

func TestWithin(t *testing.T) {
	t.Chdir(folderOf(t, files{
		"b.LUA": "", "b.play": "", "a/pack.lua": "", "a/x.lua": "", "c.zip": "", "d.lua.txt": "", "b.LUA.txt": "",
		"b.lua~": "", ".git/x.lua": "", "notes/x.md": "", "types.lua": "---@meta", "types/x.lua": "---@meta",
	}))
	for dir, want := range map[string][]string{".": {"a", "b.LUA", "c.zip", "d.lua.txt"}, "a": {"a"}, "absent": nil} {
		if got := Within(onDisk, dir); !slices.Equal(got, want) {
			t.Errorf("Within(%q) = %q, want %q", dir, got, want)
		}
	}
}

func BenchmarkPackOf50Files(b *testing.B) {
	content, embedded := files{}, fstest.MapFS{}
	for i := range 50 {
		name, body := fmt.Sprint(i, ".lua"), strings.Repeat("weapon { name = { en = 'Sword', fr = 'Épée' } }\n", 80)
		content[name], embedded[name] = body, &fstest.MapFile{Data: []byte(body)}
	}
	dir := folderOf(b, content)
	b.Run("Stamp", func(b *testing.B) {
		for b.Loop() {
			Stamp(onDisk, dir)
		}
	})
	b.Run("FromFS", func(b *testing.B) {
		for b.Loop() {
			_, err := FromFS(embedded, ".", "pack")
			must(b, err)
		}
	})
}
