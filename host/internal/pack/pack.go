// Package pack loads games and homebrew: it reads manifests, puts packs in order, runs their files,
// and turns what they declare into validated rules. The shipped games go the same way as a stranger's pack.
package pack

import (
	"errors"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/binding"
	"rulehost/host/internal/budget"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/source"
	"rulehost/host/internal/text"
)

// Interface is the version of the Lua interface that this host offers.
const Interface = 1

// Pack is a pack that has been read and compiled. It never changes, so workers can share it.
type Pack struct {
	ID string
	// Game is the game that it is for, or "" if it does not say.
	Game string
	// IsGame is true when it holds a ruleset.
	IsGame     bool
	Name, Text text.Text
	// Author, License and Version are empty unless its manifest gives them.
	Author, License text.Text
	Version         string
	Requires        []string
	Tree            *source.Tree
	Shipped         bool
	// Generated is true for one that the host wrote, to patch or remove a definition.
	Generated bool

	files []file
	// faults are its syntax errors and those of its manifest, which loading reports along with all others.
	faults sandbox.Errors
	// declared is where its manifest is.
	declared site
}

type file struct {
	source.File
	// chunk is nil if it did not compile.
	chunk *sandbox.Chunk
}

// site is a line of a file.
type site struct {
	chunk *sandbox.Chunk
	file  string
	line  int
}

// fault is an error at this site, still to be worded.
func (s site) fault() *sandbox.Error {
	if s.chunk == nil {
		return &sandbox.Error{File: s.file, Line: s.line}
	}
	return s.chunk.Fault(s.line, "")
}

// key is the line of a key in the table that begins at this site.
func (s site) key(name string) site {
	if s.chunk != nil {
		s.line = s.chunk.KeyLine(s.line, name)
	}
	return s
}

var (
	declaresPack    = regexp.MustCompile(`(?m)^\s*pack\s*\(?\s*["']`)
	declaresRuleset = regexp.MustCompile(`(?m)^\s*ruleset\s*\(?\s*["']([^"'\n]+)["']`)
)

// Compile makes a pack of files that have been read.
func Compile(tree *source.Tree) *Pack {
	p := &Pack{ID: text.Key(tree.Name), Tree: tree, declared: site{file: tree.Path}}
	sources := tree.Scripts
	if tree.Manifest != nil {
		sources = append([]source.File{*tree.Manifest}, sources...)
	}
	if fault := tooMuchCode(sources); fault != nil {
		// The manifest still says what the pack is called and which game it is for.
		if p.faults, sources = append(p.faults, fault), sources[:1]; tree.Manifest == nil {
			return p
		}
	}
	chunks, errs := compileAll(sources)
	for i, src := range sources {
		chunk, err := chunks[i], errs[i]
		if err != nil {
			p.faults = append(p.faults, sandbox.Faults(err)...)
		}
		p.files = append(p.files, file{src, chunk})
		// A pack of one file may begin with its own manifest.
		if chunk != nil && i == 0 && (tree.Manifest != nil || len(sources) == 1 && declaresPack.MatchString(src.Text)) {
			p.readManifest(p.files[0])
		}
		if !strings.Contains(src.Text, "ruleset") {
			continue
		}
		if found := declaresRuleset.FindStringSubmatch(src.Text); found != nil {
			if p.IsGame = true; p.Game == "" {
				p.Game = found[1]
			}
		}
	}
	return p
}

// compileAll shares the files out, since compiling is a third of start-up.
func compileAll(sources []source.File) ([]*sandbox.Chunk, []error) {
	const workers = 2
	chunks, errs := make([]*sandbox.Chunk, len(sources)), make([]error, len(sources))
	var next atomic.Int32
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for i := next.Add(1) - 1; int(i) < len(sources); i = next.Add(1) - 1 {
				chunks[i], errs[i] = sandbox.Compile(sources[i].Path, sources[i].Text)
			}
		})
	}
	group.Wait()
	return chunks, errs
}

var errManifestRead = errors.New("the manifest has been read")

// readManifest runs a file as far as its pack declaration.
func (p *Pack) readManifest(f file) {
	l := newLoader(binding.New())
	l.chunks[f.Path] = f.chunk
	l.lua.VM.Use(new(budget.ForManifest()))
	var manifest *draft
	declare := l.constructor("pack", func(d *draft) { manifest = d }, func() { sandbox.Abort(errManifestRead) })
	main := l.lua.VM.NewEnv(map[string]lua.LValue{"pack": declare}).Load(f.chunk)
	err := l.lua.VM.Protect(func() {
		l.lua.VM.L.Push(main)
		l.lua.VM.L.Call(0, 0)
	})
	if !errors.Is(err, errManifestRead) {
		if err == nil {
			err = site{f.chunk, f.Path, 1}.fault().Say(text.Fault(`pack.lua should declare the pack, as in: pack "my_pack" { game = "GAME" }`))
		}
		p.faults = append(p.faults, sandbox.Faults(err)...)
		return
	}
	r := l.read(manifest)
	p.ID, p.declared = manifest.id, manifest.at
	p.Game, p.Name, p.Text, p.Requires = r.str("game"), r.text("name"), r.text("text"), r.strings("requires")
	if version := r.integer("interface", Interface); version > Interface {
		l.fault(r.at("interface"), "this pack needs version %d of the Lua interface, and this rulehost has %d: update rulehost", version, Interface)
	}
	p.Author, p.License, p.Version = creditText(r.value("author")), creditText(r.value("license")), creditText(r.value("version")).In(text.English)
	r.finish()
	p.faults = append(p.faults, l.faults...)
}

// Fault words an error about the whole pack, at a key of its manifest if it has one.
func (p *Pack) Fault(key string, err error) *sandbox.Error {
	if p.declared.chunk == nil {
		return sandbox.Faults(text.T("%s: %s", "%s : %s").F(p.Tree.Path, err))[0]
	}
	return p.declared.key(key).fault().Say(text.Of(err))
}

// Faults are the errors found in reading it, before any of it is loaded.
func (p *Pack) Faults() sandbox.Errors { return p.faults }
