package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rulehost/host/internal/text"
)

var files Files

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantAlone checks a file's content, and that nothing lies beside it.
func wantAlone(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	must(t, err)
	beside, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	if string(got) != want || len(beside) != 1 {
		t.Errorf("got %q among %v, want %q alone", got, beside, want)
	}
}

func wantFailure(t *testing.T, err error, english, french string) {
	t.Helper()
	var said text.Text
	if !errors.As(err, &said) || !strings.Contains(said.EN, english) || !strings.Contains(said.FR, french) {
		t.Errorf("got %#v, want %q and %q", err, english, french)
	}
}

func TestHomeFollowsTheEnvironment(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("XDG_DATA_HOME", dir)
	for home, want := range map[string]string{"": filepath.Join(dir, "rulehost"), filepath.Join(dir, "mine"): filepath.Join(dir, "mine")} {
		t.Setenv("RULEHOST_HOME", home)
		if got := files.Home(); got != want {
			t.Errorf("Home() = %q, want %q", got, want)
		}
	}
	if made, _ := os.ReadDir(dir); len(made) > 0 {
		t.Errorf("Home made %v", made)
	}
}

func TestExpand(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for path, want := range map[string]string{"~/a/b": filepath.Join(home, "a", "b"), "~": home, "~a": "~a", "a/~/b": "a/~/b", "": ""} {
		if got := files.Expand(path); got != want {
			t.Errorf("Expand(%q) = %q, want %q", path, got, want)
		}
	}
}

func TestWriteMakesFoldersAndReplaces(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a", "b", strings.Repeat("n", 250))
	must(t, files.Write(path, []byte("one "), []byte("two")))
	wantAlone(t, path, "one two")
	must(t, files.Write(path, []byte("3")))
	wantAlone(t, path, "3")
}

func TestWriteRefusals(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "save")
	must(t, os.WriteFile(path, []byte("old"), 0o444))
	wantFailure(t, files.Write(path), "read-only", "lecture seule")
	wantFailure(t, files.Write(dir), "is a folder", "un dossier")
	wantFailure(t, files.Write(""), "name is needed", "un nom")
	wantFailure(t, files.Write(dir+"/new/"), "name is needed", "un nom")
	wantFailure(t, files.Write(filepath.Join(path, "x")), "not a folder", "pas un dossier")
	wantAlone(t, path, "old")
}
