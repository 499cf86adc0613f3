package describe_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rulehost/host/internal/disk"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/workshop/describe"
)

var update = flag.Bool("update", false, "write the generated files again, and add new names to the lists")

const (
	root   = "../../../.."
	advice = "run: go test ./host/internal/workshop/describe -update"
)

func eachGame(t *testing.T, test func(t *testing.T, r *rules.Rules, sources *pack.Sources)) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	for _, game := range pack.ShippedGames() {
		t.Run(game, func(t *testing.T) {
			sources, err := pack.NewShelf(disk.Files{}).Assemble(game, nil)
			if err != nil {
				t.Fatal(err)
			}
			g, err := sources.Load()
			if err != nil {
				t.Fatal(err)
			}
			test(t, g.Rules, sources)
		})
	}
}

func mustBeFresh(t *testing.T, path, want string) {
	t.Helper()
	if got, _ := os.ReadFile(path); string(got) == want {
		return
	}
	if !*update {
		t.Errorf("%s is out of date; %s", strings.TrimPrefix(path, root+"/"), advice)
	} else if err := (disk.Files{}).Write(path, []byte(want)); err != nil {
		t.Error(err)
	}
}

func TestGeneratedFilesAreFresh(t *testing.T) {
	mustBeFresh(t, root+"/docs/reference/host.md", describe.HostReference())
	eachGame(t, func(t *testing.T, r *rules.Rules, sources *pack.Sources) {
		var beside strings.Builder
		files, _ := sources.Files()
		for _, f := range files {
			beside.WriteString(f.Text)
		}
		mustBeFresh(t, root+"/scripts/types/"+r.ID+".lua", describe.Types(r, beside.String()))
		mustBeFresh(t, root+"/docs/reference/"+r.ID+".md", describe.GameReference(r))
	})
}

// mustKeep compares names with their list, to which -update only ever adds.
func mustKeep(t *testing.T, list string, names []string) {
	t.Helper()
	path := filepath.Join("testdata", list+".txt")
	content, _ := os.ReadFile(path)
	promised := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' })
	for _, name := range promised {
		if !slices.Contains(names, name) {
			t.Errorf("%s is gone, and packs may use it. Put it back, or take it out of %s if that is meant.", name, path)
		}
	}
	mustBeFresh(t, path, strings.Join(slices.Compact(slices.Sorted(slices.Values(append(promised, names...)))), "\n")+"\n")
}

func TestNoNameOfTheInterfaceIsLost(t *testing.T) {
	ofHost := describe.HostNames()
	mustKeep(t, "host", ofHost)
	eachGame(t, func(t *testing.T, r *rules.Rules, _ *pack.Sources) {
		mustKeep(t, r.ID, slices.DeleteFunc(describe.GameNames(r), func(name string) bool { return slices.Contains(ofHost, name) }))
	})
}
