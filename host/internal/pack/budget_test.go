package pack_test

import (
	"fmt"
	"strings"
	"testing"

	"rulehost/host/internal/gametest"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/source"
)

// overrun is charged a whole step's instructions at once.
const overrun = "table.insert({}, -1e15, 1)"

func loadFiles(t *testing.T, count int, lua string) error {
	t.Helper()
	shelf := pack.NewShelf(gametest.Files(""))
	game, err := shelf.Open(gametest.Path)
	gametest.Must(t, err)
	tree := &source.Tree{Path: "many", Name: "many"}
	for i := range count {
		name := fmt.Sprint("f", i, ".lua")
		tree.Scripts = append(tree.Scripts, source.File{Name: name, Path: name, Text: lua})
	}
	sources, err := shelf.Assemble(game.Game, []*pack.Pack{game, pack.Compile(tree)})
	if err == nil {
		_, err = sources.Load()
	}
	return err
}

func TestALoadHasOneBudget(t *testing.T) {
	const stopped = "loading ran too long"
	for _, c := range []struct {
		files     int
		lua, want string
	}{
		{500, overrun, stopped},
		{1, `patch.kind "beast" { fields = { luck = { "integer", "Luck.", default = function() ` + overrun + ` end } } }
			for i = 1, 500 do beast("b" .. i) {} end`, "f0.lua:2: " + stopped},
		{60, "return {" + strings.Repeat("{},", 340_000) + "}", "f1.lua:1: with this file the pack is too large"},
	} {
		err := loadFiles(t, c.files, c.lua)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Count(err.Error(), "\n") > 25 {
			t.Errorf("%.60q gave %.500v", c.lua, err)
		}
	}
	gametest.Must(t, loadFiles(t, 3, "--[["+strings.Repeat("{},", 340_000)+"]]"))
}
