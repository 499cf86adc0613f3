package save

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rulehost/host/internal/disk"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

func TestOldHistoryGoesBeforeASaveGrowsTooLarge(t *testing.T) {
	game := &Game{Summary: Summary{Game: "any"}, Journal: &Journal{}, Now: &Position{header: encodePlain(header{})}}
	for range 1000 {
		game.Undo = append(game.Undo, &Position{header: game.Now.header, log: game.Now.log})
		game.Now.log = game.Now.log.Append(state.Line{Style: state.Story, Message: state.Message{Template: text.Plain(strings.Repeat("x", 100))}})
		game.Journal.Add(Entry{Line: "wait", Digest: game.Now.Digest()})
	}
	path := filepath.Join(t.TempDir(), "game.json")
	var w Writer
	w.follow(game)
	for _, limit := range []int{1 << 20, 100_000, 10_000, 1000} {
		trimmed, err := w.write(disk.Files{}, path, game, extent{}, limit)
		if err != nil {
			t.Fatal(err)
		}
		read, err := Read(disk.Files{}, path)
		if err != nil {
			t.Fatal(err)
		}
		info, _ := os.Stat(path)
		if lines := read.Now.log.Len(); info.Size() > int64(limit) || trimmed != (lines < 1000) || lines == 0 || read.Journal.Len() != 1000 ||
			read.Undo[len(read.Undo)-1].log.Len() != lines-1 {
			t.Errorf("under %d bytes: %d bytes, %d lines, trimmed %v", limit, info.Size(), lines, trimmed)
		}
	}
	if _, err := w.write(disk.Files{}, path, game, extent{}, 100); err == nil {
		t.Error("a game that cannot fit was written")
	}
	if _, err := Read(disk.Files{}, path); err != nil {
		t.Error("the earlier save is gone:", err)
	}
}
