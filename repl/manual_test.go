package repl

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rulehost/host"
)

// fence is a fenced block of a page: "```lua file=pit.lua game=ID" has a language and two attributes.
type fence struct {
	language   string
	attributes map[string]string
	line       int
	text       string
}

func fences(page string) (all []fence) {
	var open *fence
	var indent string
	for i, line := range strings.Split(page, "\n") {
		info, isFence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case open != nil && isFence:
			all, open = append(all, *open), nil
		case open != nil:
			open.text += strings.TrimPrefix(line, indent) + "\n"
		case isFence:
			indent, _, _ = strings.Cut(line, "`")
			open = &fence{attributes: map[string]string{}, line: i + 1}
			open.language, info, _ = strings.Cut(info, " ")
			for _, attribute := range strings.Fields(info) {
				name, value, _ := strings.Cut(attribute, "=")
				open.attributes[name] = value
			}
		}
	}
	return all
}

// writePacks makes a pack of each folder, and each game, that a page's Lua files name.
// Of a file that the page shows several times, it takes the last version above a line.
func writePacks(t *testing.T, blocks []fence, line int) (packs []string) {
	root, written := t.TempDir(), map[string]bool{}
	hasManifest := func(folder string) bool {
		return slices.ContainsFunc(blocks, func(b fence) bool { return b.attributes["file"] == path.Join(folder, "pack.lua") })
	}
	for _, block := range blocks {
		file, game := block.attributes["file"], block.attributes["game"]
		if block.language != "lua" || file == "" || written[file] && block.line > line {
			continue
		}
		written[file] = true
		folder, name, nested := strings.Cut(file, "/")
		if !nested {
			folder, name = "", file
		}
		id := strings.ReplaceAll(host.Fold("page "+folder), ".", "_")
		if game != "" && !hasManifest(folder) {
			id += "_" + host.Fold(game)
			write(t, filepath.Join(root, id, "pack.lua"), fmt.Sprintf("pack %q { game = %q }", id, game))
		}
		pack := filepath.Join(root, id)
		write(t, filepath.Join(pack, name), block.text)
		if !slices.Contains(packs, pack) {
			packs = append(packs, pack)
		}
	}
	return packs
}

// TestManual plays each block marked "play", with the page's blocks marked "lua file=NAME.lua" loaded.
func TestManual(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	readme, _ := filepath.Glob("../README.md")
	played := 0
	for _, page := range append(pages, readme...) {
		content, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		blocks := fences(string(content))
		for _, block := range blocks {
			if block.language != "play" {
				continue
			}
			played++
			t.Run(fmt.Sprintf("%s:%d", filepath.Base(page), block.line), func(t *testing.T) {
				t.Chdir(t.TempDir()) // for the files that an example writes
				// The empty lines give a failure its line in the page.
				script := write(t, filepath.Join(t.TempDir(), filepath.Base(page)+".play"), strings.Repeat("\n", block.line)+block.text)
				mustPass(t, host.Config{Packs: writePacks(t, blocks, block.line)}, script)
			})
		}
	}
	if played == 0 {
		t.Error("the manual has no example to play")
	}
}

// TestReadmeExcerpt plays until the game has printed, in order, each line of the block marked "transcript".
func TestReadmeExcerpt(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	content, err := os.ReadFile("../README.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := fences(string(content))
	excerpt := blocks[slices.IndexFunc(blocks, func(b fence) bool { return b.language == "transcript" })]
	command, _, _ := strings.Cut(strings.TrimPrefix(excerpt.text, "> "), "\n")
	config := host.Config{Game: excerpt.attributes["game"], Encounter: excerpt.attributes["encounter"], Seed: excerpt.attributes["seed"], Lang: "en"}
	var out strings.Builder
	if err := Play(config, Streams{In: strings.NewReader(strings.Repeat(command+"\n", 3)), Out: &out, Err: &out}, false); err != nil {
		t.Fatal(err)
	}
	rest := out.String()
	for line := range strings.Lines(excerpt.text) {
		var found bool
		if _, rest, found = strings.Cut(rest, line); !found {
			t.Fatalf("the game does not print %q there:\n%s", line, out.String())
		}
	}
}

// TestManualStudies runs each block marked "lua study".
func TestManualStudies(t *testing.T) {
	content, err := os.ReadFile("../docs/balance.md")
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	for _, block := range fences(string(content)) {
		if _, isStudy := block.attributes["study"]; isStudy {
			folder := t.TempDir()
			if err := host.RunLua(host.Config{Game: block.attributes["game"], Home: folder}, write(t, filepath.Join(folder, "study.lua"), block.text), &out); err != nil {
				t.Error(err)
			}
		}
	}
	if !strings.HasPrefix(out.String(), "1\t0.9") {
		t.Errorf("the studies printed %q", out.String())
	}
}
