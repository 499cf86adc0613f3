package session

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/save"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// saving is what the game under way remembers of its saves.
type saving struct {
	writer save.Writer
	// name is the one that it was last saved under.
	name string
	// origin describes the save that it was loaded from.
	origin save.Summary
	auto   *save.Auto
	// saved is the length of the journal when there was last nothing to save.
	saved int
	// failure is why the last automatic save failed.
	failure text.Text
}

// packsInUse lists the packs in load order.
func (s *Session) packsInUse(sources *pack.Sources) []save.Pack {
	var packs []save.Pack
	for _, p := range sources.Packs {
		if p.Shipped {
			packs = append(packs, save.Pack{ID: p.Tree.Path, Hash: p.Tree.Hash})
		} else {
			packs = append(packs, save.Pack{ID: p.ID, Hash: p.Tree.Hash, Path: s.shelf.Absolute(p.Tree.Path)})
		}
	}
	return packs
}

func (s *Session) toSave() *save.Game {
	g := s.Game
	summary := save.Summary{Game: g.Rules.ID, Title: g.Rules.Name, Scene: s.scene(), Over: g.World.Flow.Over,
		Inputs: s.journal.Inputs(), Autosave: s.saving.origin.Autosave}
	if s.saving.auto != nil {
		summary.Autosave = s.saving.auto.Name
	}
	return &save.Game{Summary: summary, Packs: s.packsInUse(s.packs.sources), Now: s.here(), Undo: s.undo, Redo: s.redo, Journal: s.journal}
}

// scene names the encounter and the first of the party.
func (s *Session) scene() text.Text {
	const most = 4
	g := s.Game
	var names []text.Text
	add := func(e *state.Entity) {
		if e != nil && len(names) < most {
			names = append(names, text.T(text.Clip(e.Label().EN), text.Clip(e.Label().FR)))
		}
	}
	add(g.Entity(g.World.Flow.Encounter))
	for _, id := range g.World.Creatures {
		if e := g.Entity(id); e.Side == rules.Party {
			add(e)
		}
	}
	return text.Join(", ", names...)
}

func (s *Session) saveCommand(arguments string) error {
	name := cmp.Or(command.Unquote(arguments), s.saving.name)
	if name == "" {
		name = save.FreeName(s.files, s.Game.Rules.ID)
	}
	if slices.Contains([]string{".lua", ".play", ".zip"}, strings.ToLower(filepath.Ext(name))) {
		return text.T("%s is the name of a pack's file: give the save another, such as one that ends in .json.",
			"%s est un nom de fichier de pack : donnez-en un autre à la sauvegarde, par exemple en .json.").F(name)
	}
	path := save.Path(s.files, name)
	trimmed, err := s.saving.writer.Write(s.files, path, s.toSave())
	if err != nil {
		return err
	}
	s.saving.name = name
	s.say(text.T("Saved in %s. To come back: /load %s", "Sauvegardé dans %s. Pour y revenir : /load %s").F(path, name))
	if trimmed {
		s.write(state.Warning, text.T("The oldest history was left out, to keep the save within its limits (64 MiB, 4 million values).",
			"L’historique le plus ancien est omis, pour que la sauvegarde tienne dans ses limites (64 Mio, 4 millions de valeurs)."))
	}
	return nil
}

// autosave follows each command. A game that nobody has touched is not worth offering again, so it is not saved.
func (s *Session) autosave() {
	if !s.Autosave || s.Game == nil || s.journal.Len() == s.saving.saved {
		return
	}
	if s.saving.auto == nil {
		s.saving.auto = save.NewAuto(s.files, s.Game.Rules.ID, s.saving.origin)
	}
	var failure text.Text
	if err := s.saving.auto.Write(&s.saving.writer, s.toSave()); err != nil {
		failure = text.Of(err)
	} else {
		s.saving.saved = s.journal.Len()
	}
	switch {
	case failure == s.saving.failure:
	case failure.Empty():
		s.say(text.T("The game is being saved automatically again.", "La sauvegarde automatique fonctionne de nouveau."))
	default:
		s.write(state.Warning, text.T("The automatic save failed. %s Play goes on; /save PATH saves elsewhere.",
			"La sauvegarde automatique a échoué. %s La partie continue ; /save CHEMIN sauvegarde ailleurs.").F(failure))
	}
	s.saving.failure = failure
}

// DescribeSave is a line about a save.
func DescribeSave(file save.File, summary save.Summary) text.Text {
	what := cmp.Or(summary.Title, text.Plain(summary.Game))
	if !summary.Scene.Empty() {
		what = text.Plain("%s (%s)").F(what, summary.Scene)
	}
	return text.Join(", ", what, text.Plain(file.Written.Format("2006-01-02 15:04")))
}

func (s *Session) savesCommand(string) error {
	files := save.List(s.files)
	if len(files) == 0 {
		s.say(text.T("There is no save yet. /save NAME makes one.", "Il n’y a pas encore de sauvegarde. /save NOM en crée une."))
		return nil
	}
	const mostAutomatic = 10
	firstAutomatic := slices.IndexFunc(files, func(f save.File) bool { return f.Automatic })
	for i, file := range files {
		if i == firstAutomatic {
			s.say(text.T("Automatic saves:", "Sauvegardes automatiques :"))
		} else if file.Automatic && i == firstAutomatic+mostAutomatic {
			s.say(text.T("Older ones: %d.", "Plus anciennes : %d.").F(len(files) - i))
			break
		}
		if summary, err := file.Summary(); err != nil {
			s.write(state.Warning, text.Of(err))
		} else {
			s.say(text.Join(". ", text.T("%s: %s", "%s : %s").F(file.Name, DescribeSave(file, summary)), endings[summary.Over]))
		}
	}
	s.say(text.T("/load NAME opens one. They are in %s.", "/load NOM en ouvre une. Elles sont dans %s.").F(save.Folder(s.files)))
	return nil
}

// saveNames completes the name or the path of a save.
func (s *Session) saveNames(partial string) []string {
	if strings.ContainsAny(partial, `/\`) {
		return s.paths(partial)
	}
	var names []string
	for _, file := range save.List(s.files) {
		names = append(names, file.Name)
	}
	return names
}
