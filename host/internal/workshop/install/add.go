package install

import (
	"bytes"
	"cmp"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"
	"unicode/utf8"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/source"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
	"rulehost/host/internal/workshop/check"
)

// parcel is a pack on its way in, and the one file that it will be kept as.
type parcel struct {
	*pack.Pack
	// from is the URL or the full path of its source.
	from, name string
	content    []byte
}

var (
	hasScheme = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]+://`)
	// A count in this pattern would copy its large classes that many times, at each start of the program.
	fileName = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN _.,'’()+&!-]*$`)
)

// namesAFile reports whether an id can name a file on any system.
func namesAFile(id string) bool {
	const longest = 100
	return utf8.RuneCountInString(id) <= longest && fileName.MatchString(id)
}

// Shown is a source without the password that a URL may hold.
func Shown(from string) string {
	if parsed, err := url.Parse(from); err == nil && hasScheme.MatchString(from) {
		return parsed.Redacted()
	}
	return from
}

// Add checks the pack at a path or a URL, and installs it in place of any other version. On an error nothing has changed.
func (m *Manager) Add(from string) (Change, error) {
	p, err := m.fetch(from)
	if err != nil {
		return Change{}, err
	}
	game, err := m.gameOf(p.Pack)
	if err != nil {
		return Change{}, err
	}
	return m.install(p, game, false)
}

// Updatable lists the packs to update: the one with an id or, if that is empty, all that came from somewhere.
func (m *Manager) Updatable(id string) ([]Entry, error) {
	entries, _, err := m.entries()
	if id != "" {
		entries, _, err = m.find(id)
	}
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.Source == "" })
	if err == nil && id != "" && len(entries) == 0 {
		err = text.T("%s was put there by hand, so nothing says where it came from. Use rulehost pack add SOURCE.",
			"%s a été placé à la main : rien ne dit d’où il vient. Utilisez rulehost pack add SOURCE.").F(text.Clip(id))
	}
	return entries, err
}

// Update installs a pack again from where it came, if it has changed there and is no older. One that is off stays off.
func (m *Manager) Update(e Entry) (Change, error) {
	p, err := m.fetch(e.Source)
	switch {
	case err != nil:
	case p.Tree.Hash == e.Hash && e.Trouble.Empty():
		return Change{Outcome: Unchanged, Entry: e}, nil
	case !pack.Replaces(p.Pack, e.Pack):
		err = text.T("%s now holds another pack, %s. To install that one, use rulehost pack add.",
			"%s contient désormais un autre pack, %s. Pour l’installer, utilisez rulehost pack add.").F(Shown(e.Source), text.Clip(p.ID))
	case p.Version != "" && pack.CompareVersions(p.Pack, e.Pack) < 0:
		note := text.T("%s has an older version, %s. To go back to it, use rulehost pack add.",
			"%s a une version plus ancienne, %s. Pour y revenir, utilisez rulehost pack add.").F(Shown(e.Source), p.Version)
		return Change{Outcome: Unchanged, Entry: e, Notes: []text.Text{note}}, nil
	default:
		var change Change
		if change, err = m.install(p, e.Game, e.Off); err == nil {
			return change, nil
		}
	}
	return Change{}, text.T("%s stays as it was. %s", "%s reste inchangé. %s").F(e.ID, err)
}

func (m *Manager) fetch(from string) (parcel, error) {
	if !hasScheme.MatchString(from) {
		from = m.files.Expand(from)
		p, err := wrap(m.files, from)
		if err == nil && p.Tree.Manifest == nil && m.shelf.HoldsPacks(from) {
			err = text.T("%s holds several packs. Add each: %s.", "%s contient plusieurs packs. Ajoutez chacun : %s.").
				F(from, strings.Join(source.Within(m.files, from), ", "))
		}
		p.from = m.shelf.Absolute(from)
		return p, err
	} else if m.download == nil {
		return parcel{}, text.T("This program cannot download %s. Fetch the file, and add that.",
			"Ce programme ne peut pas télécharger %s. Récupérez le fichier, puis ajoutez-le.").F(Shown(from))
	}
	name, content, err := m.download(from)
	if err != nil {
		return parcel{}, err
	}
	if start := bytes.TrimLeft(content, "\ufeff \t\r\n"); bytes.HasPrefix(start, []byte("<")) {
		return parcel{}, text.T("%s is a web page, not a pack. Use the link that downloads the .zip or the raw .lua file.",
			"%s est une page web, pas un pack. Utilisez le lien qui télécharge le .zip ou le fichier .lua brut.").F(Shown(from))
	}
	name = downloadName(name, content)
	p, err := wrap(storage.FromFS(fstest.MapFS{name: {Data: content}}), name)
	p.from = from
	return p, err
}

// downloadName trusts neither the folders nor the extension in what a server calls a file.
func downloadName(name string, content []byte) string {
	name = path.Base(strings.ReplaceAll(name, `\`, "/"))
	extension := strings.ToLower(path.Ext(name))
	if extension == ".zip" || extension == ".lua" {
		name = name[:len(name)-len(extension)]
	}
	if !namesAFile(name) || strings.EqualFold(name, "pack") || source.IsPassedOver(name) {
		name = "download"
	}
	if extension == ".zip" || bytes.HasPrefix(content, []byte("PK\x03\x04")) {
		return name + ".zip"
	}
	return name + ".lua"
}

// wrap reads a pack. A lone script stays one, and all else becomes a zip: one file can be replaced in one step.
func wrap(files storage.Reader, path string) (parcel, error) {
	tree, err := source.Open(files, path)
	if err != nil {
		return parcel{}, err
	} else if tree.Manifest == nil && len(tree.Scripts) == 0 {
		return parcel{}, text.T("%s holds no .lua script.", "%s ne contient aucun script .lua.").F(path)
	}
	p := parcel{Pack: pack.Compile(tree)}
	if !namesAFile(p.ID) || !filepath.IsLocal(p.ID) || source.IsPassedOver(p.ID) {
		return parcel{}, text.T("%s: the id %q cannot name a file. Use letters, digits and _, in pack.lua or else in the pack's own name.",
			"%s : l’id « %s » ne peut pas nommer un fichier. Utilisez des lettres, des chiffres et _, dans pack.lua ou à défaut dans le nom du pack.").F(path, text.Clip(p.ID))
	}
	if info, err := files.Stat(path); err == nil && !info.IsDir() && !p.IsZip() && tree.Manifest == nil && !strings.EqualFold(p.ID, "pack") {
		p.name, p.content = p.ID+".lua", []byte(tree.Scripts[0].Text)
		return p, nil
	}
	p.name = p.ID + ".zip"
	p.content, err = source.Archive(files, path, p.ID)
	return p, err
}

// gameOf is the id of the game that a pack is to be installed for.
func (m *Manager) gameOf(p *pack.Pack) (string, error) {
	typed := cmp.Or(m.game, p.Game, m.installedFor(p), p.LikelyGame())
	if typed == "" && len(p.Faults()) > 0 {
		return "", errRefused.F(p.ID, p.Faults())
	} else if typed == "" {
		return "", text.T("%s: say which game this is for, with --game GAME or in a pack.lua.", "%s : dites pour quel jeu, avec --game JEU ou dans un pack.lua.").F(p.Tree.Path)
	}
	game, err := m.shelf.FindGame(typed, []*pack.Pack{p})
	if err == nil && (!namesAFile(game) || !filepath.IsLocal(game)) {
		err = text.T("%s: the game %q cannot name a folder. Use letters, digits and -.", "%s : le jeu « %s » ne peut pas nommer un dossier. Utilisez des lettres, des chiffres et -.").
			F(p.Tree.Path, text.Clip(game))
	}
	return game, err
}

// installedFor is the game for which another version of a pack is installed, or "".
func (m *Manager) installedFor(p *pack.Pack) string {
	entries, _, _ := m.entries() // install reports a damaged ledger
	if i := slices.IndexFunc(entries, func(e Entry) bool { return pack.Same(e.Pack, p) }); i >= 0 {
		return entries[i].Game
	}
	return ""
}

var errRefused = text.T("%s is not installed, because:\n%s", "%s n’est pas installé, car :\n%s")

func (m *Manager) install(p parcel, game string, off bool) (Change, error) {
	ledger, err := m.shelf.Ledger()
	if err != nil {
		return Change{}, err
	}
	report := check.Opened(m.shelf, p.Pack, game)
	if len(report.Faults) > 0 {
		return Change{}, errRefused.F(p.ID, report.Faults)
	}
	target := filepath.Join(m.shelf.Folder(game), p.name)
	change := Change{Outcome: Added, Entry: Entry{Pack: p.Pack, Game: game, Path: target, Contents: m.contentsOf(p.Pack, game),
		Receipt: pack.Receipt{Source: p.from, Hash: p.Tree.Hash, Off: off}}}
	for _, warning := range report.Warnings {
		if slices.ContainsFunc(p.Tree.Scripts, func(f source.File) bool { return f.Path == warning.File }) {
			change.Notes = append(change.Notes, text.T("%s:%d: warning: %s", "%s:%d: avertissement : %s").F(warning.File, warning.Line, warning.Message))
		}
	}
	earlier, err := m.displaced(ledger, p, game, target)
	if err != nil {
		return Change{}, err
	}
	for _, e := range earlier {
		if m.shelf.SamePath(e.Path, p.from) {
			change.Source = e.Source // its own copy is no place to update from
		}
		if change.Outcome, change.Earlier = Replaced, e.Version; len(earlier) == 1 && e.Tree.Hash == p.Tree.Hash && e.Off == off {
			change.Outcome = Unchanged
		}
	}
	if change.Outcome == Unchanged && m.shelf.SamePath(earlier[0].Path, p.from) {
		change.Path = earlier[0].Path
		return change, nil
	}
	notes, err := m.put(ledger, change.Entry, p.content, earlier)
	change.Notes = append(change.Notes, notes...)
	if len(earlier) > 0 && p.Version != "" && pack.CompareVersions(p.Pack, earlier[0].Pack) < 0 {
		change.Notes = append(change.Notes, text.T("This version is older than the one it replaces.", "Cette version est plus ancienne que celle qu’elle remplace."))
	}
	return change, err
}

// displaced lists the installed versions of a pack. It fails if another pack is in the way.
func (m *Manager) displaced(ledger pack.Ledger, p parcel, game, target string) (earlier []Entry, err error) {
	for _, e := range m.entriesOf(ledger, game) {
		switch {
		case pack.Replaces(e.Pack, p.Pack):
			earlier = append(earlier, e)
		case e.Path == m.shelf.Folder(game):
			err = text.T("%s has a pack.lua, so it is one pack and can hold no other. Move its files into a folder within it.",
				"%s a un pack.lua : c’est un seul pack, qui ne peut en contenir d’autre. Déplacez ses fichiers dans un sous-dossier.").F(e.Path)
		case strings.EqualFold(e.Path, target):
			err = text.T("%s holds another pack, %s. Rename that file first.", "%s contient un autre pack, %s. Renommez d’abord ce fichier.").F(e.Path, text.Clip(e.ID))
		}
	}
	return earlier, err
}

// Zip writes the pack at a path as a zip, by default ID.zip in the working folder, once it passes its check.
func (m *Manager) Zip(from, to string) (Entry, error) {
	from = m.files.Expand(from)
	p, err := wrap(m.files, from)
	if err != nil {
		return Entry{}, err
	}
	faults, entry := p.Faults(), Entry{Pack: p.Pack}
	// Without its game, or without what it requires, only its syntax can be checked.
	if entry.Game, err = m.gameOf(p.Pack); err != nil && m.game != "" {
		return Entry{}, err
	} else if _, lacking := m.shelf.Assemble(entry.Game, []*pack.Pack{p.Pack}); err == nil && lacking == nil {
		faults = slices.DeleteFunc(check.Opened(m.shelf, p.Pack, entry.Game).Faults, outside(p.Tree))
		entry.Contents = m.contentsOf(p.Pack, entry.Game)
	}
	if len(faults) > 0 {
		return Entry{}, text.T("%s is not zipped, because:\n%s", "%s n’est pas compressé, car :\n%s").F(from, faults)
	}
	entry.Path = cmp.Or(m.files.Expand(to), p.ID+".zip")
	if info, err := m.files.Stat(entry.Path); err == nil && info.IsDir() {
		entry.Path = filepath.Join(entry.Path, p.ID+".zip")
	} else if !strings.EqualFold(filepath.Ext(entry.Path), ".zip") {
		return Entry{}, text.T("A pack is zipped to a file that ends in .zip, not %q.", "Un pack se compresse dans un fichier en .zip, pas « %s ».").F(text.Clip(to))
	}
	content, err := source.Archive(m.files, from, p.ID)
	if err != nil {
		return Entry{}, err
	}
	return entry, m.files.Write(entry.Path, content)
}

// outside spots the faults that lie in other packs.
func outside(tree *source.Tree) func(*sandbox.Error) bool {
	return func(fault *sandbox.Error) bool {
		in := func(f source.File) bool { return f.Path == fault.File }
		return !slices.ContainsFunc(tree.Scripts, in) && (tree.Manifest == nil || !in(*tree.Manifest))
	}
}
