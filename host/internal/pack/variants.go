package pack

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/source"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Without is the same game with a last pack that removes some definitions.
func (s *Sources) Without(defs ...*rules.Definition) *Sources {
	var code strings.Builder
	for _, def := range defs {
		fmt.Fprintf(&code, "remove[%q] %q\n", def.Kind.ID, def.ID)
	}
	return s.followedBy("without.lua", code.String())
}

// Patched is the same game with a last pack that gives one field of a definition a plain value. Errors call that pack by the label.
func (s *Sources) Patched(label string, def *rules.Definition, field string, v value.Value) *Sources {
	return s.followedBy(label, fmt.Sprintf("patch[%q] %q { [%q] = %s }", def.Kind.ID, def.ID, field, Literal(v)))
}

func (s *Sources) followedBy(path, code string) *Sources {
	sum := sha256.Sum256([]byte(code))
	file := source.File{Name: "generated.lua", Path: path, Text: code}
	p := Compile(&source.Tree{Name: "generated", Hash: hex.EncodeToString(sum[:]), Scripts: []source.File{file}})
	p.ID, p.Generated = path, true
	longer := *s
	longer.Packs = append(slices.Clip(s.Packs), p)
	return &longer
}

// Literal writes a boolean, a number, a text, or a table of these as Lua source.
func Literal(v value.Value) string {
	var parts []string
	switch v.Type {
	case value.Nil:
		return "nil"
	case value.Bool:
		return fmt.Sprint(v.True())
	case value.Number:
		return value.FormatNumber(v.Num)
	case value.List:
		for _, item := range v.Items() {
			parts = append(parts, Literal(item))
		}
	case value.Map:
		for _, pair := range v.Pairs() {
			parts = append(parts, "["+Literal(pair.Key)+"] = "+Literal(pair.Value))
		}
	default:
		return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(text.Safe(v.Text().In(text.English))) + `"`
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}

// Keeping is the same game with only the packs that pass a test.
func (s *Sources) Keeping(test func(*Pack) bool) *Sources {
	packs := slices.DeleteFunc(slices.Clone(s.Packs), func(p *Pack) bool { return !test(p) })
	return newSources(s.Game, packs)
}

// Hash stands for all the Lua of the game and its packs.
func (s *Sources) Hash() string {
	hash := s.library.Tree.Hash
	for _, p := range s.Packs {
		hash += " " + p.Tree.Hash
	}
	return hash
}

// Mentions reports whether the packs that people wrote seem to name an id besides declaring it or being like it.
// An id that ends with it counts, since it may be derived from it. It runs nothing.
func (s *Sources) Mentions(id string) bool {
	quoted := regexp.MustCompile(`(\blike\s*=\s*)?["'](?:[\w:]*[_:])?` + regexp.QuoteMeta(id) + `["']`)
	count := 0
	for _, p := range s.Packs {
		if p.Shipped || p.Generated {
			continue
		}
		for _, f := range p.files {
			for _, found := range quoted.FindAllStringSubmatch(f.Text, -1) {
				if found[1] == "" {
					count++
				}
			}
		}
	}
	return count > 1
}

// Holds reports whether a file, named as in an Origin, is one of the pack's.
func (p *Pack) Holds(path string) bool {
	return slices.ContainsFunc(p.files, func(f file) bool { return f.Path == path })
}

// Rewritten is the same game with another text for one file.
func (s *Sources) Rewritten(path, code string) *Sources {
	packs := slices.Clone(s.Packs)
	for i, p := range packs {
		if !p.Holds(path) {
			continue
		}
		tree := *p.Tree
		tree.Scripts = slices.Clone(tree.Scripts)
		if at := slices.IndexFunc(tree.Scripts, func(f source.File) bool { return f.Path == path }); at >= 0 {
			tree.Scripts[at].Text = code
		} else {
			tree.Manifest = &source.File{Name: tree.Manifest.Name, Path: path, Text: code}
		}
		packs[i] = Compile(&tree)
	}
	return newSources(s.Game, packs)
}
