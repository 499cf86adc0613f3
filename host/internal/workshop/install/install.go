// Package install keeps the user's packs folder: it adds, updates, removes and switches packs, and zips one to hand on.
// It never reaches the network: whoever wants URLs gives it a Download.
package install

import (
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

// Download fetches a URL, and gives the name that the server has for the file.
type Download func(url string) (name string, content []byte, err error)

// Manager works on one packs folder.
type Manager struct {
	files    storage.Files
	shelf    *pack.Shelf
	download Download
	// game, if it is not empty, is that of a pack which names none, and the only one whose packs are looked at.
	game string
}

// New reads nothing yet. The game and the download may be left out.
func New(files storage.Files, game string, download Download) *Manager {
	return &Manager{files, pack.NewShelf(files), download, game}
}

// Entry is one pack of the folder.
type Entry struct {
	*pack.Pack
	pack.Receipt
	// Game is the one that it loads with, or "" if that cannot be told.
	Game string
	Path string
	// Trouble says why it does not load, although it is on.
	Trouble  text.Text
	Contents pack.Contents
}

// Outcome is what was done to a pack. JSON holds these words.
type Outcome string

// The outcomes.
const (
	Added     Outcome = "added"
	Replaced  Outcome = "replaced"
	Unchanged Outcome = "unchanged"
	Removed   Outcome = "removed"
	TurnedOff Outcome = "off"
	TurnedOn  Outcome = "on"
	Zipped    Outcome = "zipped"
)

// Change is the result of a command for one pack.
type Change struct {
	Outcome Outcome
	Entry
	// Earlier is the version that was replaced.
	Earlier string
	// Notes are for the person to read: warnings, and where files were put aside.
	Notes []text.Text
}

// entry opens what is at a path. One that cannot be read still has an id, so that it can be removed.
func (m *Manager) entry(ledger pack.Ledger, game, path string) Entry {
	e := Entry{Receipt: ledger.Of(path), Game: game, Path: path}
	var err error
	if e.Pack, err = m.shelf.Open(path); err != nil {
		e.Pack, e.Trouble = pack.Unreadable(path), text.Of(err)
	} else if len(e.Faults()) > 0 {
		e.Trouble = text.Of(e.Faults()[0])
	}
	return e
}

func (m *Manager) entriesOf(ledger pack.Ledger, game string) (entries []Entry) {
	for _, path := range m.shelf.Shelved(game) {
		entries = append(entries, m.entry(ledger, game, path))
	}
	return entries
}

// entries lists every pack by game, then those of no known game.
func (m *Manager) entries() (entries []Entry, ledger pack.Ledger, err error) {
	if ledger, err = m.shelf.Ledger(); err != nil {
		return nil, ledger, err
	}
	if m.game != "" {
		game, err := m.shelf.FindGame(m.game, nil)
		if err != nil && len(m.shelf.Shelved(m.game)) > 0 {
			game, err = m.game, nil // a game that is played from a path
		}
		return m.entriesOf(ledger, game), ledger, err
	}
	var games []string
	var lost []Entry
	strays := m.shelf.Strays()
	folders, _ := m.files.ReadDir(m.shelf.Folder("")) // there may be none yet
	for _, folder := range folders {
		path := m.shelf.Folder(folder.Name())
		switch i := slices.IndexFunc(strays, func(stray pack.Stray) bool { return stray.Path == path }); {
		case i < 0:
			games = append(games, folder.Name())
		case strays[i].Game != "":
			games = append(games, strays[i].Game)
		default:
			e := m.entry(ledger, "", path)
			e.Trouble = m.shelf.Notice(strays[i])
			lost = append(lost, e)
		}
	}
	for _, game := range slices.Compact(slices.Sorted(slices.Values(games))) {
		entries = append(entries, m.entriesOf(ledger, game)...)
	}
	return append(entries, lost...), ledger, nil
}

// IDs lists the ids of the packs, without loading any game.
func (m *Manager) IDs() (ids []string) {
	entries, _, _ := m.entries() // on an error there are none
	for _, e := range entries {
		ids = append(ids, e.ID)
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

// List gives every pack with what it holds.
func (m *Manager) List() ([]Entry, error) {
	entries, _, err := m.entries()
	loaded := map[string]map[*pack.Pack]pack.Contents{}
	for i, e := range entries {
		if e.Game == "" || !e.Trouble.Empty() {
			continue
		} else if e.Off {
			entries[i].Contents = m.contentsOf(e.Pack, e.Game)
			continue
		}
		if loaded[e.Game] == nil {
			sources, err := m.shelf.Assemble(e.Game, nil)
			if err != nil {
				entries[i].Trouble = text.T("its game does not load: %s", "son jeu ne se charge pas : %s").F(err)
				continue
			}
			loaded[e.Game] = sources.Contents()
		}
		entries[i].Trouble = text.T("not loaded: a newer copy is installed too.", "non chargé : une copie plus récente est aussi installée.")
		for p, contents := range loaded[e.Game] {
			if p.Tree.Path == e.Path {
				entries[i].Contents, entries[i].Trouble = contents, text.Text{}
			}
		}
	}
	return entries, err
}

func (m *Manager) contentsOf(p *pack.Pack, game string) pack.Contents {
	sources, err := m.shelf.Assemble(game, []*pack.Pack{p})
	if err != nil {
		return pack.Contents{}
	}
	return sources.Contents()[p]
}

// find gives every copy of the pack that a person means, by its id or the name of its file.
func (m *Manager) find(typed string) ([]Entry, pack.Ledger, error) {
	entries, ledger, err := m.entries()
	if err != nil {
		return nil, ledger, err
	}
	found := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return !text.Among(typed, e.ID) })
	if len(found) == 0 {
		found = slices.DeleteFunc(entries, func(e Entry) bool { return typed != filepath.Base(e.Path) && !text.Among(typed, e.Name.EN, e.Name.FR) })
	}
	var games []string
	for _, e := range found {
		if e.Game != "" && !slices.Contains(games, e.Game) {
			games = append(games, e.Game)
		}
	}
	switch {
	case len(found) == 0:
		return nil, ledger, text.T("No pack %q is installed.%s rulehost pack list shows those that are.",
			"Aucun pack « %s » n’est installé.%s rulehost pack list montre ceux qui le sont.").F(text.Clip(typed), text.Suggest(typed, m.IDs()))
	case len(games) > 1:
		return nil, ledger, text.T("%q is installed for %s. Say which with --game GAME.", "« %s » est installé pour %s. Précisez avec --game JEU.").
			F(text.Clip(typed), strings.Join(games, ", "))
	}
	return found, ledger, nil
}

// Remove takes every copy of a pack out of the folder, unless another needs it.
func (m *Manager) Remove(id string) (Change, error) {
	found, ledger, err := m.find(id)
	if err != nil {
		return Change{}, err
	} else if err := m.spare(found); err != nil {
		return Change{}, err
	}
	change := Change{Outcome: Removed, Entry: found[0]}
	for _, e := range found {
		note, err := m.discard(e)
		if err != nil {
			return Change{}, err
		} else if ledger.Set(e.Path, pack.Receipt{}); !note.Empty() {
			change.Notes = append(change.Notes, note)
		}
	}
	return change, m.shelf.Keep(ledger)
}

// Switch turns a pack on or off, unless its game would then no longer load.
func (m *Manager) Switch(id string, on bool) (Change, error) {
	found, ledger, err := m.find(id)
	if err != nil {
		return Change{}, err
	}
	change := Change{Outcome: TurnedOff, Entry: found[0]}
	if on {
		change.Outcome, err = TurnedOn, m.loadable(found)
	} else {
		err = m.spare(found)
	}
	if err != nil {
		return Change{}, err
	}
	for _, e := range found {
		e.Off, change.Off = !on, !on
		ledger.Set(e.Path, e.Receipt)
	}
	return change, m.shelf.Keep(ledger)
}

// loadable reports why the newest of these copies cannot be turned on.
func (m *Manager) loadable(copies []Entry) error {
	var packs []*pack.Pack
	for _, e := range copies {
		if packs = append(packs, e.Pack); !e.Trouble.Empty() && e.Off {
			return errStaysOff.F(e.ID, e.Trouble)
		}
	}
	if !slices.ContainsFunc(copies, func(e Entry) bool { return e.Off }) {
		return nil
	}
	packs, _ = m.shelf.Newest(packs, pack.Replaces)
	sources, err := m.shelf.Assemble(copies[0].Game, packs)
	if err == nil {
		_, err = sources.Load()
	}
	if err != nil {
		return errStaysOff.F(copies[0].ID, err)
	}
	return nil
}

var errStaysOff = text.T("%s stays off, since its game would not load:\n%s", "%s reste désactivé, car son jeu ne se chargerait pas :\n%s")

// spare reports why a game that loads now would not load without these copies of a pack.
func (m *Manager) spare(copies []Entry) error {
	leaving := func(p *pack.Pack) bool {
		return slices.ContainsFunc(copies, func(e Entry) bool { return e.Path == p.Tree.Path })
	}
	sources, _ := m.shelf.Assemble(copies[0].Game, nil) // from a game that is broken already, anything may go
	if sources == nil || !slices.ContainsFunc(sources.Packs, leaving) || copies[0].IsGame {
		return nil
	}
	for _, p := range sources.Homebrew() {
		if !leaving(p) && text.Among(copies[0].ID, p.Requires...) {
			return text.T("%s requires %s. Remove %[1]s first, or turn it off.", "%s a besoin de %s. Retirez ou désactivez d’abord %[1]s.").F(p.ID, copies[0].ID)
		}
	}
	without := *sources
	without.Packs = slices.DeleteFunc(slices.Clone(sources.Packs), leaving)
	if _, broken := without.Load(); broken != nil {
		if _, err := sources.Load(); err == nil {
			return text.T("Another pack needs %s. Remove that one first, or turn it off:\n%s", "Un autre pack a besoin de %s. Retirez-le ou désactivez-le d’abord :\n%s").
				F(copies[0].ID, broken)
		}
	}
	return nil
}
