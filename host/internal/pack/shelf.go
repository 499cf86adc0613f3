package pack

import (
	"reflect"

	"rulehost/host/internal/source"
	"rulehost/host/internal/storage"
)

// Shelf finds and opens the packs in one table's storage. It belongs to one goroutine.
type Shelf struct {
	files storage.Files
	// compiled holds the pack last opened at each path. Starting a game opens a pack several times.
	compiled map[string]*Pack
	// strays holds what was learnt of each, since they are listed at every command.
	strays map[string]Stray
}

// NewShelf reads nothing yet.
func NewShelf(files storage.Files) *Shelf {
	return &Shelf{files, map[string]*Pack{}, map[string]Stray{}}
}

// Open reads the pack at a path: a .lua file, a folder or a zip. It compiles it only if it has changed.
func (s *Shelf) Open(path string) (*Pack, error) {
	tree, err := source.Open(s.files, path)
	if err != nil {
		return nil, err
	}
	if known := s.compiled[path]; known == nil || !reflect.DeepEqual(known.Tree, tree) {
		s.compiled[path] = Compile(tree)
	}
	opened := *s.compiled[path] // callers tell a given pack from its installed self by address
	return &opened, nil
}
