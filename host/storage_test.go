package host_test

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"rulehost/host"
)

func TestOnlyPackageDiskReachesTheSystem(t *testing.T) {
	const diskPackage = `"rulehost/host/internal/disk"`
	allowed := map[string]string{"environment.go": `"os"`, "storage.go": diskPackage, "internal/storage/errors.go": `"syscall"`,
		"internal/budget/processor_unix.go": `"syscall"`} // for the processor’s time, which is no file
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || path.Dir(name) == "internal/disk" {
			return err
		}
		source := mustRead(t, name)
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, imported := range file.Imports {
			quoted := imported.Path.Value
			if quoted != allowed[name] && (strings.HasPrefix(quoted, `"os/`) || slices.Contains([]string{`"os"`, `"io/ioutil"`, `"syscall"`, diskPackage}, quoted)) {
				t.Errorf("%s imports %s: use the storage that it is handed", name, quoted)
			}
		}
		for _, call := range []string{"filepath.Abs(", "filepath.EvalSymlinks(", "filepath.Glob(", "filepath.Walk"} {
			if strings.Contains(source, call) {
				t.Errorf("%s calls %s, which looks at the disk", name, call)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func put(t testing.TB, store host.Store, written files) host.Store {
	t.Helper()
	for name, content := range written {
		if err := store.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return store
}

func inMemory(t testing.TB, written files) host.Store { return put(t, &host.MemoryStore{}, written) }

// luckOf is a pack whose one option shows which version of it is loaded.
func luckOf(luck int) string {
	return fmt.Sprintf(`option "luck" { type = "number", default = %d }`, luck)
}

// brewInMemory is a duel with a pack that is on no disk.
func brewInMemory(t testing.TB, luck int) host.Config {
	return host.Config{Game: "painkiller", Encounter: "duel", Options: []string{"control=manual"}, Packs: []string{"brew"}, Lang: "en", Autosave: true,
		Store: &host.MemoryStore{},
		Files: inMemory(t, files{"brew/pack.lua": `pack "brew" { game = "painkiller" }`, "brew/luck.lua": luckOf(luck), "brew/luck.play": "/game painkiller"})}
}

// withoutDisk fails the test if it writes in the working folder or at home, and leaves broken packs there for it to read.
func withoutDisk(t *testing.T) {
	desk(t, files{"brew/pack.lua": "not Lua", "packs/painkiller/decoy.lua": "not Lua"})
	t.Setenv("RULEHOST_HOME", ".")
	before := namesUnder(os.DirFS("."))
	t.Cleanup(func() {
		if after := namesUnder(os.DirFS(".")); !slices.Equal(before, after) {
			t.Errorf("the disk held %v, and now %v", before, after)
		}
	})
}

func namesUnder(fsys fs.FS) (names []string) {
	_ = fs.WalkDir(fsys, ".", func(name string, _ fs.DirEntry, _ error) error {
		names = append(names, name)
		return nil
	})
	return names
}

func TestHomebrewIsPlayedSavedAndResumedWithNoDisk(t *testing.T) {
	withoutDisk(t)
	config := brewInMemory(t, 3)
	put(t, config.Store, files{"packs/painkiller/fate.lua": `option "fate" { type = "number", default = 9 }`})
	at := sit(t, config).has("game.luck", 3).has("game.fate", 9).play("/set enemy.hp 7", "/save friday", "/saves").shows("friday")
	saved := at.position()

	again := host.Config{Files: config.Files, Store: config.Store, Load: "friday", Lang: "en"}
	if got := sit(t, again).position(); got != saved {
		t.Errorf("resumed at %s, want %s", got, saved)
	}
	if _, err := replayed(again); err != nil {
		t.Error(err)
	}
	if report := simulate(t, host.Simulation{Config: again, Runs: 5}); report.Runs != 5 || report.Errors > 0 {
		t.Errorf("simulated %+v", report)
	}

	put(t, config.Files.(host.Store), files{"brew/luck.lua": luckOf(4)})
	at.play("/set enemy.hp 6").shows("A file changed")
	again.Load, _ = host.LastUnfinishedFor(config)
	sit(t, again).has("enemy.hp", 6).play("/game painkiller").has("game.luck", 4)
}

func TestTheWorkshopNeedsNoDisk(t *testing.T) {
	withoutDisk(t)
	config := brewInMemory(t, 3)
	if _, err := host.Check(config); err != nil {
		t.Error(err)
	}
	if listing, err := host.List(config, ""); err != nil || listing == "" {
		t.Errorf("List gave %q, %v", listing, err)
	}
	if scripts, pack, err := host.Scripts(config, "brew/luck.play"); len(scripts) != 1 || pack != "brew" {
		t.Errorf("Scripts gave %v, %q, %v", scripts, pack, err)
	}
	config.Packs = nil
	scaffold(t, config, "game", "tiny")
	sit(t, host.Config{Game: "tiny", Files: config.Files, Store: config.Store})
	for _, name := range []string{"pack.lua", "game.lua"} {
		content, _ := fs.ReadFile(config.Store, "exports/tiny/"+name)
		put(t, config.Store, files{"packs/tiny/tiny/" + name: string(content)})
	}
	if games := host.GamesFor(config); games[len(games)-1].ID != "tiny" {
		t.Errorf("the games are %v", games)
	}
}

func TestWhatIsWrittenToAPathGoesToTheStore(t *testing.T) {
	withoutDisk(t)
	config := brewInMemory(t, 3)
	at := sit(t, config).play("/export player ../../hero.json", "/save brew/night.json", "/load brew/night.json").
		refuses("/import hero.json", `"player" is taken`)
	if names := namesUnder(config.Store); !slices.Contains(names, "exports/hero.json") || !slices.Contains(names, "exports/brew/night.json") {
		t.Errorf("the store holds %v", names)
	}
	if _, got := at.Complete("/pack brew/"); !slices.Equal(got, []string{"brew/luck.lua", "brew/luck.play", "brew/night.json", "brew/pack.lua"}) {
		t.Errorf("completed %v", got)
	}
	at.refuses("/export player brew", "it is a folder").refuses("/export player hero.json/x", "not a folder").
		refuses("/export player new/", "name is needed").refuses("/pack brwe", `Did you mean "brew"?`)
}

func TestALongAutosaveInAStoreKeepsItsPast(t *testing.T) {
	config := brewInMemory(t, 3)
	at := sit(t, config)
	for i := range 150 {
		at.play(longSpeech + strconv.Itoa(i))
	}
	if sides, _ := fs.Glob(config.Store, "saves/auto/*.past"); len(sides) != 1 {
		t.Errorf("the side files are %v", sides)
	}
	name, _ := host.LastUnfinishedFor(config)
	sit(t, host.Config{Load: name, Files: config.Files, Store: config.Store}).play("/log 999").shows("on. 0\n", "on. 149\n")
}

// inOrderFS hides all of a file but fs.File.
type inOrderFS struct{ fs.FS }

func (f inOrderFS) Open(name string) (fs.File, error) {
	file, err := f.FS.Open(name)
	if err != nil || path.Ext(name) != ".zip" {
		return file, err
	}
	return struct{ fs.File }{file}, nil
}

func TestPacksOfEveryFormComeFromFiles(t *testing.T) {
	config := brewInMemory(t, 3)
	luck := &fstest.MapFile{Data: []byte(luckOf(5))}
	for given, fsys := range map[string]fstest.MapFS{
		".":          {"luck.lua": luck},
		"./luck.lua": {"luck.lua": luck},
		"luck.zip":   {"luck.zip": {Data: []byte(zipped(t, files{"luck.lua": luckOf(5)}))}},
	} {
		config.Files, config.Packs = inOrderFS{fsys}, []string{given}
		sit(t, config).play("/save x", "/load x").has("game.luck", 5)
	}
	config.Files, config.Packs = fstest.MapFS{"luck.lua": luck, "brew/link.lua": {Mode: fs.ModeSymlink, Data: []byte("../luck.lua")}}, []string{"brew"}
	_, _, err := host.Start(config)
	failsWith(t, err, "link.lua", "links are not followed")
}

func TestFilesStoreAndHomeEachWorkAlone(t *testing.T) {
	desk(t, files{"brew/luck.lua": luckOf(8)})
	for name, c := range map[string]struct {
		config host.Config
		luck   int
	}{
		"Files": {host.Config{Files: brewInMemory(t, 3).Files, Home: t.TempDir()}, 3},
		"Store": {host.Config{Store: &host.MemoryStore{}}, 8},
		"Home":  {host.Config{Home: t.TempDir()}, 8},
	} {
		fresh, again := c.config, c.config
		fresh.Game, fresh.Packs, again.Load = "painkiller", []string{"brew"}, "friday"
		sit(t, fresh).play("/save friday")
		sit(t, again).has("game.luck", c.luck)
		if _, err := fs.Stat(host.StoreFor(c.config), "saves/friday.json"); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if names := namesUnder(os.DirFS(host.Home())); len(names) > 1 {
		t.Errorf("the usual home holds %v", names)
	}
}

func TestAStoreKeepsAPrivateFile(t *testing.T) {
	for _, store := range []host.Store{&host.MemoryStore{}, host.StoreFor(host.Config{Home: t.TempDir()})} {
		if err := put(t, store, files{"own/key": "old"}).WriteFile("own/key", []byte("new"), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := fstest.TestFS(store, "own/key"); err != nil {
			t.Error(err)
		}
		if info, _ := fs.Stat(store, "own/key"); info.Mode() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%T gave it the mode %v", store, info.Mode())
		}
		if store.WriteFile("../key", nil, 0o600) == nil || store.Remove("own/key") != nil || store.Remove("own/key") == nil {
			t.Errorf("%T takes a name outside it, or does not remove a file just once", store)
		}
	}
}

func TestTwoTablesShareNothing(t *testing.T) {
	for _, luck := range []int{1, 2} {
		t.Run(strconv.Itoa(luck), func(t *testing.T) {
			t.Parallel()
			config := brewInMemory(t, luck)
			at := sit(t, config)
			for round := range 10 {
				hp := 10*(luck-1) + round + 1
				at.play(fmt.Sprint("/set enemy.hp ", hp), "/save same", "/reload", "/load same").has("game.luck", luck).has("enemy.hp", hp)
			}
			if saves, _ := fs.Glob(config.Store, "saves/*.json"); len(saves) != 1 {
				t.Errorf("the saves are %v", saves)
			}
		})
	}
}
