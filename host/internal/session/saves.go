package session

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/save"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// keeper is what the game under way remembers of its saves.
type keeper struct {
	writer save.Writer
	// name is the one that it was last saved under.
	name string
	// origin describes the save that it was loaded from.
	origin save.Summary
	auto   *save.Auto
	// saved is the length of the journal when there was last nothing to save.
	saved int
	// savedByHand is that length at the last /save.
	savedByHand int
	// failure is why the last automatic save failed.
	failure text.Text
}

func toSave(s *Session) *save.Game {
	g := s.Game
	summary := save.Summary{Game: g.Rules.ID, Title: g.Rules.Name, Scene: scene(g), Over: g.World.Flow.Over,
		Inputs: s.history.journal.Inputs(), Autosave: s.keeper.origin.Autosave, Daily: g.World.Setup.Daily != ""}
	if s.keeper.auto != nil {
		summary.Autosave = s.keeper.auto.Name
	}
	return &save.Game{Summary: summary, Packs: s.library.inUse(), Now: s.history.capture(g.Point()), Undo: s.history.undo.positions, Redo: s.history.redo.positions, Journal: s.history.journal}
}

// scene names the encounter and the first of the party.
func scene(g *engine.Game) text.Text {
	const most = 4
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

func saveCommand(r *Request, arguments string) error {
	s := r.Session
	if arguments != "" && r.Seat.Role != Owner {
		return errNotOwner
	}
	name := cmp.Or(command.Unquote(arguments), s.keeper.name)
	if name == "" {
		name = save.FreeName(s.files, s.Game.Rules.ID)
	}
	if slices.Contains([]string{".lua", ".play", ".zip"}, strings.ToLower(filepath.Ext(name))) {
		return text.T("%s is the name of a pack's file: give the save another, such as one that ends in .json.",
			"%s est un nom de fichier de pack : donnez-en un autre à la sauvegarde, par exemple en .json.").F(name)
	}
	path := save.Path(s.files, name)
	trimmed, err := s.keeper.writer.Write(s.files, path, toSave(s))
	if err != nil {
		return err
	}
	s.keeper.name, s.keeper.savedByHand = name, s.history.journal.Len()
	if r.Seat.Role != Owner {
		r.Say(text.T("Saved as %s.", "Sauvegardé sous le nom %s.").F(filepath.Base(name)))
		return nil
	}
	r.Say(text.T("Saved in %s. To come back: /load %s", "Sauvegardé dans %s. Pour y revenir : /charger %s").F(path, name))
	if trimmed {
		r.write(state.Warning, text.T("The oldest history was left out, to keep the save within its limits (64 MiB, 4 million values).",
			"L’historique le plus ancien est omis, pour que la sauvegarde tienne dans ses limites (64 Mio, 4 millions de valeurs)."))
	}
	return nil
}

// shedJournal keeps the journal within its limit. Refusing moves for its sake would end a game that can well go on.
func shedJournal(r *Request) {
	if s := r.Session; s.history.journal.Shed() {
		s.keeper.writer = save.Writer{}
		r.tellGM(state.Warning, text.T("The record of inputs has passed 32 MiB and starts afresh. Play and saves go on, but this game can no longer be replayed.",
			"Le relevé des saisies a dépassé 32 Mio et repart de zéro. Le jeu et les sauvegardes continuent, mais cette partie ne pourra plus être rejouée."))
	}
}

// autosave follows each command. A game that nobody has touched is not worth offering again, so it is not saved.
func autosave(r *Request) {
	s := r.Session
	if !s.Autosave || s.Game == nil || s.history.journal.Len() == s.keeper.saved {
		return
	}
	if s.keeper.auto == nil {
		s.keeper.auto = save.NewAuto(s.files, s.Game.Rules.ID, s.keeper.origin)
	}
	var failure text.Text
	if err := s.keeper.auto.Write(&s.keeper.writer, toSave(s)); err != nil {
		failure = text.Of(err)
	} else {
		s.keeper.saved = s.history.journal.Len()
	}
	switch {
	case failure == s.keeper.failure:
	case failure.Empty():
		r.tellGM(Note, text.T("The game is being saved automatically again.", "La sauvegarde automatique fonctionne de nouveau."))
	default:
		r.tellGM(state.Warning, text.T("The automatic save failed. %s Play goes on; /save PATH saves elsewhere.",
			"La sauvegarde automatique a échoué. %s La partie continue ; /sauver CHEMIN sauvegarde ailleurs.").F(failure))
	}
	s.keeper.failure = failure
}

// Unsaved reports whether the automatic save is failing, and no /save holds the game as it now is.
func (s *Session) Unsaved() bool {
	return !s.keeper.failure.Empty() && s.keeper.savedByHand != s.history.journal.Len()
}

// takeLeave follows /quit, once the automatic save has had its last try.
func takeLeave(r *Request) {
	s := r.Session
	if r.Seat != s.Seats.Keyboard {
		return
	}
	if s.keeper.auto.Tidy(); s.Unsaved() {
		r.write(state.Warning, text.T("This game is not saved: the automatic save is failing.", "Cette partie n’est pas sauvegardée : la sauvegarde automatique échoue."))
	}
}

// DescribeSave is a line about a save.
func DescribeSave(file save.File, summary save.Summary) text.Text {
	what := cmp.Or(summary.Title, text.Plain(summary.Game))
	if !summary.Scene.Empty() {
		what = text.Plain("%s (%s)").F(what, summary.Scene)
	}
	return text.Join(", ", what, text.Plain(file.Written.Format("2006-01-02 15:04")))
}

func savesCommand(r *Request, _ string) error {
	s := r.Session
	files := save.List(s.files)
	if len(files) == 0 {
		r.Say(text.T("There is no save yet. /save NAME makes one.", "Il n’y a pas encore de sauvegarde. /sauver NOM en crée une."))
		return nil
	}
	const mostAutomatic = 10
	firstAutomatic := slices.IndexFunc(files, func(f save.File) bool { return f.Automatic })
	for i, file := range files {
		if i == firstAutomatic {
			r.Say(text.T("Automatic saves:", "Sauvegardes automatiques :"))
		} else if file.Automatic && i == firstAutomatic+mostAutomatic {
			r.Say(text.T("Older ones: %d.", "Plus anciennes : %d.").F(len(files) - i))
			break
		}
		if summary, err := file.Summary(); err != nil {
			r.write(state.Warning, text.Of(err))
		} else {
			r.Say(text.Join(". ", text.T("%s: %s", "%s : %s").F(file.Name, DescribeSave(file, summary)), endings[summary.Over]))
		}
	}
	r.Say(text.T("/load NAME opens one. They are in %s.", "/charger NOM en ouvre une. Elles sont dans %s.").F(save.Folder(s.files)))
	return nil
}

// saveNames completes the name or the path of a save.
func saveNames(r *Request, partial string) []string {
	s := r.Session
	if strings.ContainsAny(partial, `/\`) {
		return paths(r, partial)
	}
	var names []string
	for _, file := range save.List(s.files) {
		names = append(names, file.Name)
	}
	return names
}
