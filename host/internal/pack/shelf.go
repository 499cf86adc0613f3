package pack

import (
	"reflect"
	"slices"

	"rulehost/host/internal/source"
	"rulehost/host/internal/storage"
)

// Shelf finds and opens the packs in one table's storage. It belongs to one goroutine.
type Shelf struct {
	// Bare leaves the installed packs out of the shipped games.
	Bare bool

	files storage.Files
	// compiled holds the pack last opened at each path. Starting a game opens a pack several times.
	compiled map[string]*Pack
	// strays holds what was learnt of each, since they are listed at every command.
	strays  map[string]Stray
	leftOut []*Pack
}

// NewShelf reads nothing yet.
func NewShelf(files storage.Files) *Shelf {
	return &Shelf{files: files, compiled: map[string]*Pack{}, strays: map[string]Stray{}}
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

// LeaveOut keeps the pack at a path out of every game that is assembled from now on, along with its installed copies.
func (s *Shelf) LeaveOut(path string) error {
	p, err := s.Open(path)
	if err == nil {
		s.leftOut = append(s.leftOut, p)
	}
	return err
}

// isLeftOut spares another version of the pack that was asked for by its path.
func (s *Shelf) isLeftOut(p *Pack, given []*Pack) bool {
	return !p.IsGame && slices.ContainsFunc(s.leftOut, func(out *Pack) bool {
		return s.SamePath(out.Tree.Path, p.Tree.Path) || out.Tree.Hash == p.Tree.Hash || out.ID == p.ID && !slices.Contains(given, p)
	})
}
