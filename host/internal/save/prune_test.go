package save

import (
	"fmt"
	"io/fs"
	"math"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"rulehost/host/internal/storage"
)

type mapStore struct{ fstest.MapFS }

func (mapStore) WriteFile(string, []byte, fs.FileMode) error { return fs.ErrPermission }

func (s mapStore) Remove(name string) error {
	delete(s.MapFS, name)
	return nil
}

func TestPruningKeepsTheLatestAndTheLongest(t *testing.T) {
	const count, campaign = 600, 599
	store := mapStore{fstest.MapFS{}}
	for age := range count {
		inputs := 1 + age%2*longGame
		if age == campaign {
			inputs = 900
		}
		start := fmt.Sprintf(`{"format":2,"program":"rulehost","summary":{"game":"g","inputs":%d},`+"\n  \"packs\"", inputs)
		store.MapFS[fmt.Sprintf("saves/auto/%d.json", age)] = &fstest.MapFile{Data: []byte(start), ModTime: time.Unix(int64(count-age), 0)}
	}
	files := storage.Mount(store, "@store", storage.FromFS(fstest.MapFS{}))
	p := newPruner(files)
	if p.run(pruningPerCommand); count-len(store.MapFS) > pruningPerCommand/readWork {
		t.Errorf("one command left only %d", len(store.MapFS))
	}
	p.run(math.MaxInt)
	kept := func(age int) bool {
		return slices.ContainsFunc(List(files), func(f File) bool { return f.Name == fmt.Sprint(age) })
	}
	if len(store.MapFS) != unfinishedKept+longKept || !kept(unfinishedKept-2) || kept(unfinishedKept) || !kept(unfinishedKept+1) || !kept(campaign) {
		t.Errorf("the wrong %d are left", len(store.MapFS))
	}
}
