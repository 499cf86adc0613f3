package sandbox

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// bench is a VM with one Env, whose printed lines are kept.
type bench struct {
	*VM
	env     *Env
	printed strings.Builder
}

func newBench(globals map[string]lua.LValue) *bench {
	b := &bench{}
	b.VM = New(Options{
		Print:  func(line string) { b.printed.WriteString(line + "\n") },
		Random: func(n int) int { return n - 1 },
	})
	b.timeLimit = time.Hour
	b.env = b.NewEnv(globals)
	return b
}

// run gives what the source printed.
func (b *bench) run(source string) (string, error) {
	b.printed.Reset()
	chunk, err := Compile("test.lua", source)
	if err != nil {
		return "", err
	}
	err = b.Protect(func() {
		b.L.Push(b.env.Load(chunk))
		b.L.Call(0, 0)
	})
	return b.printed.String(), err
}

func (b *bench) prints(t *testing.T, source, want string) {
	t.Helper()
	if got, err := b.run(source); err != nil || strings.TrimSuffix(got, "\n") != want {
		t.Errorf("%s\nprinted %q (error: %v), want %q", clip(source, 200), got, err, want)
	}
}

func (b *bench) fails(t *testing.T, source, want string) {
	t.Helper()
	_ = b.fault(t, source, want)
}

func (b *bench) fault(t *testing.T, source, want string) *Error {
	t.Helper()
	_, err := b.run(source)
	e, ok := errors.AsType[*Error](err)
	if !ok || e.File != "test.lua" || e.Line < 1 || !strings.Contains(err.Error(), want) {
		t.Fatalf("%s\ngave %v, want an error with a place and %q", clip(source, 200), err, want)
	}
	return e
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func eachScript(t *testing.T, folder string, test func(t *testing.T, path string)) {
	paths, _ := filepath.Glob(filepath.Join("testdata", folder, "*.lua"))
	if len(paths) == 0 {
		t.Fatalf("no scripts in %s", folder)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, path) })
	}
}

// Each .out file is what lua5.1 prints.
func TestScriptsPrintTheSameAsLua(t *testing.T) {
	eachScript(t, "same", func(t *testing.T, path string) {
		got, err := newBench(nil).run(read(t, path))
		if err != nil {
			t.Error(err)
		}
		compareLines(t, got, read(t, strings.TrimSuffix(path, ".lua")+".out"))
	})
}

func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("line %d is %q, want %q", i+1, gotLines[i], wantLines[i])
		}
	}
	if len(gotLines) != len(wantLines) {
		t.Errorf("%d lines, want %d", len(gotLines), len(wantLines))
	}
}

func TestScriptsAreStopped(t *testing.T) {
	reasons := map[string]string{
		"changes_all_strings.lua": ":1: attempt to index the result of 'getmetatable' (a nil value)",
		"doubling_string.lua":     ":2: this string would be too long",
		"endless_loop.lua":        ":1: this script ran too long",
		"endless_tail_call.lua":   ":1: this script ran too long",
		"growing_table.lua":       ":2: this script uses too much memory",
		"huge_rep.lua":            ":1: this string would be too long",
		"many_strings.lua":        ":2: this script uses too much memory",
		"missing_end.lua":         ":2: the `if` on line 2 is missing its `end`",
		"reads_a_file.lua":        ":1: `dofile` is not available",
		"slow_pattern.lua":        ":1: this script ran too long",
	}
	eachScript(t, "stopped", func(t *testing.T, path string) {
		reason, listed := reasons[filepath.Base(path)]
		if !listed {
			t.Fatal("no reason is listed for this script")
		}
		b := newBench(nil)
		b.fails(t, read(t, path), reason)
		b.prints(t, "print(('ok'):upper())", "OK")
	})
}
