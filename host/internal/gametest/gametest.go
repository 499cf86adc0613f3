// Package gametest gives the tests of other packages a tiny game, yard.lua, and files that are kept in memory.
package gametest

import (
	_ "embed"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/state"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

// Path is where Files holds the game.
const Path = "yard"

//go:embed yard.lua
var yard []byte

type store struct{ fstest.MapFS }

func (s store) WriteFile(name string, data []byte, perm fs.FileMode) error {
	s.MapFS[name] = &fstest.MapFile{Data: data, Mode: perm}
	return nil
}

func (s store) Remove(name string) error {
	delete(s.MapFS, name)
	return nil
}

// Files holds the game, with a test's own Lua added to it, and an empty home folder.
func Files(lua string) storage.Files {
	return storage.Mount(store{fstest.MapFS{}}, "@store", storage.FromFS(fstest.MapFS{
		Path + "/pack.lua":  {Data: []byte(`pack "yard" { game = "yard" }`)},
		Path + "/base.lua":  {Data: yard},
		Path + "/extra.lua": {Data: []byte(lua)},
	}))
}

// Load gives the game before it has begun, in a Lua state of its own.
func Load(t testing.TB, lua string) *engine.Game {
	t.Helper()
	shelf := pack.NewShelf(Files(lua))
	p, err := shelf.Open(Path)
	Must(t, err)
	sources, err := shelf.Assemble(p.Game, []*pack.Pack{p})
	Must(t, err)
	g, err := sources.Load()
	Must(t, err)
	return g
}

// Start gives the game at its first question, with people playing everyone.
func Start(t testing.TB, lua string) *engine.Game {
	t.Helper()
	g := Load(t, lua)
	Must(t, g.Start(state.Setup{Seed: 1, Manual: true}))
	return g
}

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(engine.Explain(err).EN)
	}
}

// Console is the step that runs Lua as the GM.
func Console(code string) engine.Step { return engine.Step{Op: engine.OpLua, Name: "test", Text: code} }

// ViewerOf is the player of these creatures, or with none, a watcher.
func ViewerOf(w *state.World, ids ...string) *state.Viewer {
	viewer := &state.Viewer{}
	for _, id := range ids {
		viewer.Marks = append(viewer.Marks, w.Find(id).Mark())
	}
	return viewer
}

// Heard is what a viewer has read of the log since it was at earlier, in English, with a space between lines.
func Heard(w *state.World, earlier *state.Entry, viewer *state.Viewer) string {
	var lines []string
	for _, entry := range w.Log.After(earlier.Len()) {
		if entry.Style.Shown() && viewer.Hears(entry.For) {
			lines = append(lines, entry.Message.For(viewer).In(text.English))
		}
	}
	return strings.Join(lines, " ")
}
