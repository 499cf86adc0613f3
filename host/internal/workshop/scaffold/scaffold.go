// Package scaffold writes what a homebrewer starts from: a definition with its test, a pack or a whole game.
package scaffold

import (
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/source"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
	"rulehost/host/internal/workshop/describe"
)

// typesFile is the editor's type file in a pack's folder.
const typesFile = "types.lua"

// largestTypes is far more than any type file of our making.
const largestTypes = 64 << 20

// Request says what to write in the current folder.
type Request struct {
	// Kind is one of the game's, or action, option, bot, pack, game or types.
	Kind string
	// Name is an id, or a name to make one from.
	Name string
	// Game is an id or a path. If it is empty, the packs or the current folder say which.
	Game  string
	Packs []string
}

// Result is what was written, and the commands that try it.
type Result struct{ Files, Commands []string }

type file struct{ path, content string }

// writer is where a request reads and writes.
type writer struct {
	files storage.Files
	shelf *pack.Shelf
}

// Write carries out a request. It overwrites nothing but a type file of its own making.
func Write(files storage.Files, request Request) (Result, error) {
	w := writer{files, pack.NewShelf(files)}
	kind := text.Key(request.Kind)
	if kind == "types" {
		return w.writeTypes(request)
	}
	n, err := readName(request.Name)
	if err != nil {
		return Result{}, err
	}
	if kind == "game" || kind == "jeu" {
		return w.writeGame(n)
	}
	on, err := w.open(request)
	if err != nil {
		return Result{}, err
	}
	if kind == "pack" {
		return w.writePack(on, n)
	}
	return w.writeDefinition(on, request.Kind, n)
}

// name is what a person typed, as an id, as a name for players and as a folder's name.
type name struct{ id, title, folder string }

var (
	notInID  = regexp.MustCompile(`[^a-z0-9]+`)
	likeAnID = regexp.MustCompile(`^[a-z0-9_-]+$`)
	// unfit are the ids that a pack's own files, a command or Windows would take for something else.
	unfit = regexp.MustCompile(`^(pack|types|game|gm|lib|con|prn|aux|nul|com\d|lpt\d)$`)
)

func readName(typed string) (name, error) {
	const longest = 48
	typed = strings.Join(strings.Fields(text.Safe(strings.TrimSuffix(typed, ".lua"))), " ")
	id := strings.Trim(notInID.ReplaceAllString(text.Fold(typed), "_"), "_")
	switch {
	case strings.ContainsAny(typed, `/\`):
		return name{}, text.T("%q is a path: go to that folder, and give an id such as frost_blade.",
			"« %s » est un chemin : allez dans ce dossier, et donnez un id comme lame_de_givre.").F(text.Clip(typed))
	case id == "" || id[0] < 'a' || len(id) > longest:
		return name{}, text.T("%q cannot make an id, which begins with a letter from a to z and has %d characters at most, as frost_blade.",
			"« %s » ne peut donner un id, qui commence par une lettre de a à z et tient en %d caractères, comme lame_de_givre.").F(text.Clip(typed), longest)
	case unfit.MatchString(id):
		return name{}, text.T("The id %s is reserved: pick another.", "L’id %s est réservé : choisissez-en un autre.").F(id)
	case likeAnID.MatchString(typed):
		return name{id, rules.Titled(id), strings.Trim(typed, "-")}, nil
	}
	return name{id, typed, id}, nil
}

// fill puts a name and a game in a template. A {name} within a longer text is that text's own blank, and stays.
func (n name) fill(template, game string) string {
	title := strings.NewReplacer(`"`, `\"`, "{", "(", "}", ")").Replace(n.title)
	return strings.NewReplacer("{id}", n.id, `"{name}"`, `"`+title+`"`, "{game}", game).Replace(template)
}

// base is the game that something is written for.
type base struct {
	rules   *rules.Rules
	sources *pack.Sources
	// around is the pack that the current folder is part of, if any, and given the other packs that are needed.
	around string
	given  []*pack.Pack
}

func (w writer) open(request Request) (base, error) {
	on, typed, paths := base{around: w.shelf.Around(".")}, request.Game, request.Packs
	if p := w.shelf.GameAt(typed); p != nil {
		typed, paths = p.Game, append(slices.Clip(paths), typed)
	}
	for _, path := range paths {
		p, err := w.shelf.Open(w.files.Expand(path))
		if err != nil {
			return on, err
		}
		if on.given = append(on.given, p); typed == "" {
			typed = p.Game
		}
	}
	packs := on.given
	here, err := w.shelf.Open(on.around)
	if on.around != "" && err == nil && (typed == "" || text.Key(here.Game) == text.Key(typed)) {
		packs, typed = append(slices.Clip(packs), here), here.Game
	} else {
		on.around = ""
	}
	if typed == "" {
		return on, text.T("Say for which game, with --game: %s.", "Dites pour quel jeu, avec --game : %s.").F(strings.Join(pack.ShippedGames(), ", "))
	}
	game, err := w.shelf.FindGame(typed, packs)
	if err != nil {
		return on, err
	}
	// Work in progress need not load for something to be added to it.
	if err = on.load(w.shelf, game, packs); err != nil && on.around != "" && !here.IsGame {
		err = on.load(w.shelf, game, on.given)
	}
	return on, err
}

func (on *base) load(shelf *pack.Shelf, game string, packs []*pack.Pack) (err error) {
	if on.sources, err = shelf.Assemble(game, packs); err != nil {
		return err
	}
	g, err := on.sources.Load()
	if err == nil {
		on.rules = g.Rules
	}
	return err
}

var plainWord = regexp.MustCompile(`^[\w./\\:-]+$`)

// commands are those that test a pack and play with it.
func (on base) commands(path, play string) []string {
	var flags string
	for _, p := range on.given {
		flags += " --pack " + shellWord(p.Tree.Path)
	}
	return []string{"rulehost test " + shellWord(path) + flags, "rulehost play " + on.rules.ID + flags + " --pack " + shellWord(path) + play}
}

func shellWord(path string) string {
	if plainWord.MatchString(path) {
		return path
	}
	return `"` + path + `"`
}

func (w writer) writeDefinition(on base, typedKind string, n name) (Result, error) {
	kind, template, err := templateFor(on.rules, typedKind)
	if err != nil {
		return Result{}, err
	}
	files := []file{{n.id + ".lua", n.fill(template.Lua, on.rules.ID)}, {n.id + ".play", n.fill(template.Play, on.rules.ID)}}
	if err := w.mustBeFree(files); err != nil {
		return Result{}, err
	}
	if isTaken(on.rules, kind, n.id) {
		return Result{}, text.T("The game has the %[1]s %[2]s already. Pick another id, or change that one with patch.%[1]s %[2]q { … }.",
			"Le jeu a déjà %[1]s %[2]s. Choisissez un autre id, ou modifiez-le avec patch.%[1]s %[2]q { … }.").F(kind, n.id)
	}
	path, play := files[0].path, ""
	if on.around != "" {
		path = on.around
	}
	if kind == on.rules.Encounter.ID {
		play = " --encounter " + n.id
	}
	return w.write(files, on.commands(path, play))
}

func isTaken(r *rules.Rules, kind, id string) bool {
	switch kind {
	case "action":
		return r.Action(id) != nil
	case "option":
		return r.Game.Layout.Field(id) != nil
	case "bot":
		return r.FindBot(id) != nil
	}
	def := r.Kind(kind).Definition(id)
	return def != nil && def.ID == id
}

func (w writer) writePack(on base, n name) (Result, error) {
	if on.around != "" {
		return Result{}, errInsidePack.F(w.shelf.Absolute(on.around))
	}
	r, example := on.rules, on.rules.Encounter
	// The kind with the most content is what people are likeliest to add to.
	for _, kind := range r.Kinds {
		if kind.Thing && kind != r.Effect && (example == r.Encounter || written(kind) > written(example)) {
			example = kind
		}
	}
	_, template, err := templateFor(r, example.ID)
	if err != nil {
		return Result{}, err
	}
	first := name{id: n.id + "_" + example.ID, title: n.title + " " + example.ID}
	files := append(editorFiles(n.folder, r, ""),
		file{filepath.Join(n.folder, "pack.lua"), n.fill(builtIn("pack.lua"), r.ID)},
		file{filepath.Join(n.folder, first.id+".lua"), first.fill(template.Lua, r.ID)},
		file{filepath.Join(n.folder, first.id+".play"), first.fill(template.Play, r.ID)})
	return w.write(files, on.commands(n.folder, ""))
}

var errInsidePack = text.T("This folder is part of the pack %s, and a pack cannot hold another: leave it first.",
	"Ce dossier fait partie du pack %s, qui ne peut en contenir un autre : sortez-en d’abord.")

// written counts a kind's definitions, taking all that one line derives as one.
func written(kind *rules.Kind) int {
	origins := map[rules.Origin]bool{}
	for _, def := range kind.Definitions {
		origins[def.Origin] = true
	}
	return len(origins)
}

func (w writer) writeGame(n name) (Result, error) {
	if _, err := w.shelf.FindGame(n.folder, nil); err == nil {
		return Result{}, text.T("There is a game %s already: pick another id.", "Il y a déjà un jeu %s : choisissez un autre id.").F(n.folder)
	}
	if around := w.shelf.Around("."); around != "" {
		return Result{}, errInsidePack.F(w.shelf.Absolute(around))
	}
	var files []file
	for _, base := range []string{"pack.lua", "game.lua", "game.play"} {
		files = append(files, file{filepath.Join(n.folder, base), n.fill(builtIn(base), n.folder)})
	}
	var on base
	tree := &source.Tree{Path: n.folder, Name: n.folder, Scripts: []source.File{{Name: "game.lua", Path: files[1].path, Text: files[1].content}}}
	if err := on.load(w.shelf, n.folder, []*pack.Pack{pack.Compile(tree)}); err != nil {
		return Result{}, err
	}
	return w.write(append(editorFiles(n.folder, on.rules, ""), files...), []string{"rulehost test " + n.folder, "rulehost play " + n.folder})
}

func editorFiles(folder string, r *rules.Rules, beside string) []file {
	return []file{{filepath.Join(folder, typesFile), describe.Types(r, beside)}, {filepath.Join(folder, ".luarc.json"), builtIn("luarc.json")}}
}

// writeTypes makes the editor's files for the current folder, or brings the type file up to date with its pack.
func (w writer) writeTypes(request Request) (Result, error) {
	on, err := w.open(request)
	if err != nil {
		return Result{}, err
	}
	var beside strings.Builder
	if here, err := w.shelf.Open(on.around); err == nil && on.around != "" {
		for _, script := range here.Tree.Scripts {
			beside.WriteString(script.Text)
		}
	}
	files := editorFiles(on.around, on.rules, beside.String())
	if w.mustBeFree(files[1:]) != nil {
		files = files[:1]
	}
	if old, err := source.ReadText(w.files, files[0].path, largestTypes); err != nil || !describe.IsTypes(old) {
		return w.write(files, nil)
	}
	result, err := w.write(files[1:], nil)
	result.Files = append(result.Files, files[0].path)
	return result, errors.Join(err, w.files.Write(files[0].path, []byte(files[0].content)))
}

func (w writer) mustBeFree(files []file) error {
	for _, f := range files {
		// Case is ignored, as it is where the pack may be copied to.
		entries, _ := w.files.ReadDir(filepath.Dir(f.path))
		if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), filepath.Base(f.path)) }) {
			return text.T("%s exists already, so nothing was written: pick another id, or move it away.",
				"%s existe déjà, et rien n’a été écrit : choisissez un autre id, ou déplacez-le.").F(f.path)
		}
	}
	return nil
}

// write makes all the files or none.
func (w writer) write(files []file, commands []string) (Result, error) {
	if err := w.mustBeFree(files); err != nil {
		return Result{}, err
	}
	result := Result{Commands: commands}
	for _, f := range files {
		if err := w.files.Write(f.path, []byte(f.content)); err != nil {
			for _, path := range result.Files {
				err = errors.Join(err, w.files.Remove(path))
			}
			return Result{}, err
		}
		result.Files = append(result.Files, f.path)
	}
	return result, nil
}
