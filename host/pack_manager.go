package host

import (
	"strings"

	"rulehost/host/internal/layout"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
	"rulehost/host/internal/workshop/install"
)

// PackManager keeps the packs that always load with a game: those in the home folder or the Store of its Config.
type PackManager struct {
	// Config gives the language and the storage. Its Game, if set, is that of a pack which names none, and the only one looked at.
	Config Config
	// Download fetches a URL, and gives the server's name for the file. Without it only paths can be added: the host has no network.
	Download func(url string) (name string, content []byte, err error)
}

// InstalledPack is a pack of the user's folder.
type InstalledPack struct {
	ID      string `json:"id"`
	Game    string `json:"game"`
	Name    string `json:"name"`
	Version string `json:"version"`
	Author  string `json:"author"`
	License string `json:"license"`
	Path    string `json:"path"`
	// Source is the path or the URL that it came from. It is empty for one that was put there by hand.
	Source string `json:"source"`
	On     bool   `json:"on"`
	// Trouble says why it does not load, although it is on.
	Trouble string `json:"trouble,omitempty"`
	// Adds, Patches and Removes hold "kind:id".
	Adds    []string `json:"adds"`
	Patches []string `json:"patches"`
	Removes []string `json:"removes"`
	// Summary is all this in a few lines.
	Summary string `json:"-"`
}

// PackChange is what was done to one pack.
type PackChange struct {
	// Outcome is "added", "replaced", "unchanged", "removed", "off", "on" or "zipped".
	Outcome string        `json:"outcome"`
	Pack    InstalledPack `json:"pack"`
	// Notes hold the warnings of its check, and say where any files were put aside.
	Notes []string `json:"notes"`
	// Summary is all this in a few lines.
	Summary string `json:"-"`
}

func (m PackManager) open() (*install.Manager, wording, error) {
	lang, err := language(m.Config.Lang)
	return install.New(m.Config.storage(), m.Config.Game, m.Download), wording{lang}, err
}

func (m PackManager) change(do func(*install.Manager) (install.Change, error)) (PackChange, error) {
	manager, w, err := m.open()
	if err != nil {
		return PackChange{}, err
	}
	change, err := do(manager)
	if err != nil {
		return PackChange{}, localise(text.Of(err), w.lang)
	}
	return w.packChange(change), nil
}

// Add checks a .lua file, a folder, a zip or the URL of a file, and installs it in place of any other version of that pack.
// On an error the earlier version stays.
func (m PackManager) Add(source string) (PackChange, error) {
	return m.change(func(manager *install.Manager) (install.Change, error) { return manager.Add(source) })
}

// Remove takes a pack out. One that was put there or edited by hand is moved to the home folder's "removed".
func (m PackManager) Remove(id string) (PackChange, error) {
	return m.change(func(manager *install.Manager) (install.Change, error) { return manager.Remove(id) })
}

// Switch turns a pack on or off. One that is off stays installed, and does not load.
func (m PackManager) Switch(id string, on bool) (PackChange, error) {
	return m.change(func(manager *install.Manager) (install.Change, error) { return manager.Switch(id, on) })
}

// Zip checks the pack at a path and writes it as a zip, at to or else as ID.zip.
func (m PackManager) Zip(path, to string) (PackChange, error) {
	return m.change(func(manager *install.Manager) (install.Change, error) {
		entry, err := manager.Zip(path, to)
		return install.Change{Outcome: install.Zipped, Entry: entry}, err
	})
}

// Update installs a pack again from where it came, or every such pack if id is empty. One failure does not stop
// the others, so there may be both changes and an error.
func (m PackManager) Update(id string) ([]PackChange, error) {
	manager, w, err := m.open()
	if err != nil {
		return nil, err
	}
	entries, err := manager.Updatable(id)
	if err != nil {
		return nil, localise(err, w.lang)
	}
	var changes []PackChange
	var failures []text.Text
	for _, entry := range entries {
		if change, err := manager.Update(entry); err != nil {
			failures = append(failures, text.Of(err))
		} else {
			changes = append(changes, w.packChange(change))
		}
	}
	if len(failures) > 0 {
		return changes, localise(text.Join("\n", failures...), w.lang)
	}
	return changes, nil
}

// List gives the packs by game, those that are off included.
func (m PackManager) List() ([]InstalledPack, error) {
	manager, w, err := m.open()
	if err != nil {
		return nil, err
	}
	entries, err := manager.List()
	packs := []InstalledPack{}
	for _, entry := range entries {
		packs = append(packs, w.installedPack(entry))
	}
	return packs, localise(err, w.lang)
}

// IDs lists the ids of the packs, more quickly than List.
func (m PackManager) IDs() []string {
	manager, _, _ := m.open() // no language is needed
	return manager.IDs()
}

func (w wording) installedPack(e install.Entry) InstalledPack {
	qualified := func(names []value.Name) []string {
		ids := []string{}
		for _, name := range names {
			ids = append(ids, text.Safe(name.Kind+":"+name.ID))
		}
		return ids
	}
	p := InstalledPack{ID: text.Safe(e.ID), Game: text.Safe(e.Game), Name: w.in(e.Name), Version: e.Version, Author: w.in(e.Author),
		License: w.in(e.License), Path: text.Safe(e.Path), Source: text.Safe(install.Shown(e.Source)), On: !e.Off, Trouble: w.in(e.Trouble),
		Adds: qualified(e.Contents.Adds), Patches: qualified(e.Contents.Patches), Removes: qualified(e.Contents.Removes)}
	title, where := e.Title(), text.Plain(e.Path)
	if e.Game != "" {
		title = text.Plain("%s (%s)").F(title, e.Game)
	}
	if e.Off {
		title = text.T("%s: off", "%s : désactivé").F(title)
	}
	if e.Source != "" {
		where = text.T("from %s", "depuis %s").F(p.Source)
	}
	// A path is not wrapped, so that it can be copied.
	p.Summary = w.paragraph(title, e.Contents.Lines()) + "\n  " + w.in(text.Join("\n  ", where, e.Trouble))
	return p
}

func (w wording) packChange(change install.Change) PackChange {
	var headline text.Text
	details, title := change.Contents.Lines(), change.Title()
	switch change.Outcome {
	case install.Added:
		headline = text.T("Installed %s, for %s.", "Installé : %s, pour %s.").F(title, change.Game)
	case install.Replaced:
		earlier := text.T("the earlier copy", "la copie précédente")
		if change.Earlier != "" {
			earlier = text.T("version %s", "la version %s").F(change.Earlier)
		}
		headline = text.T("Installed %s, for %s, in place of %s.", "Installé : %s, pour %s, à la place de %s.").F(title, change.Game, earlier)
	case install.Unchanged:
		headline = text.T("Already up to date: %s.", "Déjà à jour : %s.").F(title)
	case install.Removed:
		headline = text.T("Removed %s.", "Retiré : %s.").F(title)
	case install.TurnedOff:
		headline = text.T("%s is off. To have it back: rulehost pack on %[1]s", "%s est désactivé. Pour le retrouver : rulehost pack on %[1]s").F(change.ID)
	case install.TurnedOn:
		headline = text.T("%s is on.", "%s est activé.").F(change.ID)
	case install.Zipped:
		headline = text.T("Wrote %s. To install it: rulehost pack add %[1]s", "%s est écrit. Pour l’installer : rulehost pack add %[1]s").F(change.Path)
	}
	result := PackChange{Outcome: string(change.Outcome), Pack: w.installedPack(change.Entry), Notes: []string{}}
	for _, note := range change.Notes {
		result.Notes = append(result.Notes, w.in(note))
	}
	result.Summary = strings.Join(append([]string{w.paragraph(headline, details)}, result.Notes...), "\n")
	return result
}

// paragraph is a heading with its details indented below it.
func (w wording) paragraph(heading text.Text, details []text.Text) string {
	var table session.Table
	for _, detail := range details {
		table.Rows = append(table.Rows, []text.Text{detail})
	}
	return strings.TrimRight(w.in(heading)+"\n"+layout.Block(table, w.lang), "\n")
}
