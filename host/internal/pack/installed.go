package pack

import (
	"encoding/json"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"rulehost/host/internal/source"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
	"rulehost/scripts"
)

// Folder is where a user's own packs for a game live. Without a game, it is the folder of those folders.
func (s *Shelf) Folder(game string) string { return filepath.Join(s.files.Home(), "packs", game) }

// Installed lists the paths of the packs that always load with a game.
func (s *Shelf) Installed(game string) []string {
	if s.Bare && slices.Contains(ShippedGames(), game) {
		return nil
	}
	ledger, _ := s.Ledger() // Assemble tells of a damaged one
	return slices.DeleteFunc(s.Shelved(game), func(path string) bool { return ledger.Of(path).Off })
}

// Shelved is Installed with those that are turned off.
func (s *Shelf) Shelved(game string) []string {
	if game == "" || strings.ContainsAny(game, `/\`) || strings.HasPrefix(game, ".") {
		return nil
	}
	paths := source.Within(s.files, s.Folder(game))
	for _, stray := range s.Strays(game) {
		if stray.Game == game {
			paths = append(paths, stray.Path)
		}
	}
	return paths
}

// InstalledAs finds an installed pack by its id, with its game, or gives nil.
func (s *Shelf) InstalledAs(id string) (game string, found *Pack) {
	for _, game := range s.Games() {
		for _, path := range s.Shelved(game.ID) {
			if p, err := s.Open(path); err == nil && text.Among(id, p.ID) {
				return game.ID, p
			}
		}
	}
	return "", nil
}

// Unreadable stands for a pack that cannot be opened, under the id that its name gives.
func Unreadable(path string) *Pack {
	name := filepath.Base(path)
	return Compile(&source.Tree{Path: path, Name: strings.TrimSuffix(name, filepath.Ext(name))})
}

// Stray is a pack that lies straight in the packs folder, outside any game's.
type Stray struct {
	Path string
	// Game is empty if it cannot be told.
	Game  string
	stamp string
}

// Strays lists them. The folders of the shipped games, and of any other games named, are not looked into.
func (s *Shelf) Strays(games ...string) (strays []Stray) {
	for _, path := range source.Candidates(s.files, s.Folder(""), append(ShippedGames(), games...)) {
		stray := s.strays[path]
		if stamp := source.Stamp(s.files, path); stamp != stray.stamp {
			stray.Path, stray.stamp = path, stamp
			// An edit that breaks a pack leaves it with its game, which then reports the fault.
			if game := s.gameOfStray(path); game != "" {
				stray.Game = game
			}
			s.strays[path] = stray
		}
		if stray.Game != filepath.Base(path) {
			strays = append(strays, stray)
		}
	}
	return strays
}

// gameOfStray is the folder's own name if it turns out to be that of a game.
func (s *Shelf) gameOfStray(path string) string {
	for _, inner := range source.Within(s.files, path) {
		if p, err := s.Open(inner); err == nil && p.Game == filepath.Base(path) {
			return p.Game
		}
	}
	p, err := s.Open(path)
	if err != nil {
		return ""
	} else if info, err := s.files.Stat(path); err == nil && info.IsDir() && p.Tree.Manifest == nil && len(Played(p.Tree)) == 0 {
		return "" // it may hold the packs of a game that is played from a path, whose kinds are like a shipped one's
	}
	game := p.LikelyGame()
	if i := slices.IndexFunc(ShippedGames(), func(id string) bool { return text.Among(game, id) }); i >= 0 {
		return ShippedGames()[i]
	}
	return game
}

// Notice says what becomes of a stray, and what to do.
func (s *Shelf) Notice(stray Stray) text.Text {
	if stray.Game == "" {
		return text.T("%s is not loaded, since nothing says which game it is for. Move it into %s, with that game's id for GAME.",
			"%s n’est pas chargé, car rien ne dit pour quel jeu il est fait. Déplacez-le dans %s, où GAME est l’id de ce jeu.").F(stray.Path, s.Folder("GAME"))
	}
	return text.T("%s is loaded, since it is for this game. Its place is in %s.", "%s est chargé, car il est fait pour ce jeu. Sa place est dans %s.").
		F(stray.Path, s.Folder(stray.Game))
}

// folderNotices tells the player of a game what is amiss in the packs folder.
func (s *Shelf) folderNotices(game string) (notices []text.Text) {
	ledger, err := s.Ledger()
	if err != nil {
		notices = append(notices, text.Of(err))
	}
	for _, stray := range s.Strays(game) {
		if ledger.Of(stray.Path).Off {
			continue
		} else if stray.Game == "" || stray.Game == game {
			notices = append(notices, s.Notice(stray))
		} else if _, err := s.FindGame(stray.Game, nil); err != nil {
			notices = append(notices, text.T("%s is not loaded. %s", "%s n’est pas chargé. %s").F(stray.Path, err))
		}
	}
	return notices
}

// LikelyGame is the game that a pack names, that its tests play, or the only shipped one that has all the kinds it uses. It may be "".
func (p *Pack) LikelyGame() string {
	if p.Game != "" {
		return p.Game
	} else if games := Played(p.Tree); len(games) == 1 {
		return games[0]
	}
	games, written := ShippedGames(), p.written(true)
	for used := range written {
		kind := used.kind[strings.Index(used.kind, ".")+1:]
		if having := shippedKinds()[kind]; having != nil && !written[name{"kind", kind}] {
			games = slices.DeleteFunc(games, func(game string) bool { return !slices.Contains(having, game) })
		}
	}
	if len(games) != 1 {
		return ""
	}
	return games[0]
}

// shippedKinds gives the shipped games that declare each kind.
var shippedKinds = sync.OnceValue(func() map[string][]string {
	games := map[string][]string{}
	for _, game := range ShippedGames() {
		_ = fs.WalkDir(scripts.Files, game, func(path string, _ fs.DirEntry, _ error) error {
			script, _ := fs.ReadFile(scripts.Files, path) // a folder reads as nothing
			kinds, _ := scan(string(script))
			for _, kind := range kinds {
				games[kind] = append(games[kind], game)
			}
			return nil
		})
	}
	return games
})

// Ledger is what the packs folder remembers of its packs, by their paths within it.
type Ledger struct {
	Packs map[string]Receipt `json:"packs"`
	root  string
}

// Receipt is what is remembered of one pack. It is empty for one that was put there by hand.
type Receipt struct {
	// Source is the path or the URL that it came from, and Hash that of its scripts then.
	Source string `json:"source,omitempty"`
	Hash   string `json:"hash,omitempty"`
	Off    bool   `json:"off,omitempty"`
}

const ledgerName = ".installed.json"

// Ledger reads it. On an error it is empty.
func (s *Shelf) Ledger() (Ledger, error) {
	const largest = 4 << 20
	ledger, path := Ledger{map[string]Receipt{}, s.Folder("")}, s.Folder(ledgerName)
	if !storage.Exists(s.files, path) {
		return ledger, nil
	}
	content, err := source.ReadText(s.files, path, largest)
	if err != nil {
		return ledger, err
	}
	var read Ledger
	if err := json.Unmarshal([]byte(content), &read); err != nil || read.Packs == nil {
		return ledger, text.T("%s is damaged.%s Mend it or delete it: it only says which packs are off, and where each came from.",
			"%s est abîmé.%s Réparez-le ou supprimez-le : il dit seulement quels packs sont désactivés, et d’où chacun vient.").F(path, source.JSONFault(content, err))
	}
	ledger.Packs = read.Packs
	return ledger, nil
}

// Keep writes the ledger.
func (s *Shelf) Keep(ledger Ledger) error {
	encoded, err := json.MarshalIndent(ledger, "", "  ")
	if err != nil {
		return err
	}
	return s.files.Write(s.Folder(ledgerName), encoded, []byte("\n"))
}

func (l Ledger) key(path string) string {
	inside, _ := filepath.Rel(l.root, path) // every path given is within the root
	return filepath.ToSlash(inside)
}

// Of is the receipt of the pack at a path.
func (l Ledger) Of(path string) Receipt { return l.Packs[l.key(path)] }

// Set changes a receipt. An empty one is forgotten.
func (l Ledger) Set(path string, receipt Receipt) {
	if l.Packs[l.key(path)] = receipt; receipt == (Receipt{}) {
		delete(l.Packs, l.key(path))
	}
}
