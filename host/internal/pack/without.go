package pack

import (
	"fmt"
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/source"
)

// Without is the same game with a last pack that removes one definition.
func (s *Sources) Without(def *rules.Definition) *Sources {
	file := source.File{Name: "without.lua", Path: "without.lua", Text: fmt.Sprintf("remove[%q] %q", def.Kind.ID, def.ID)}
	smaller := *s
	smaller.Packs = append(slices.Clip(s.Packs), Compile(&source.Tree{Name: "without_" + def.ID, Scripts: []source.File{file}}))
	return &smaller
}
