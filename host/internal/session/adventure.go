package session

import (
	"path/filepath"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/keep"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

func routeCommand(r *Request, arguments string) error {
	if arguments != "" {
		return command.ErrUsage
	}
	stops, err := r.Session.Game.Encounters.Route()
	states := map[string]text.Text{engine.Played: text.T("played", "jouée"), engine.Skipped: text.T("skipped", "sautée"),
		engine.Here: text.T("◂ here", "◂ ici"), engine.Coming: text.T("◂ next", "◂ à suivre")}
	var table Table
	for _, stop := range stops {
		table.add(text.Plain(stop.ID), text.Join("  ", stop.Name, states[stop.State]))
	}
	if err == nil {
		r.show(table)
	}
	return err
}

func keepCommand(r *Request, arguments string) error {
	s, path := r.Session, command.Unquote(arguments)
	if path == "" {
		return command.ErrUsage
	} else if !strings.EqualFold(filepath.Ext(path), ".lua") {
		return text.T("A pack is written to a file that ends in .lua, not %q.", "Un pack s’écrit dans un fichier en .lua, pas « %s ».").F(text.Clip(path))
	} else if _, err := r.readFile(path, 1<<30); err == nil {
		return text.T("%s exists already, and may hold your own work: pick another name.", "%s existe déjà, et contient peut-être votre travail : choisissez un autre nom.").F(path)
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	source, encounter := keep.Source(s.Game, keep.Pack{Name: name, Game: s.library.sources.Game, Requires: s.library.homebrewOf})
	if source == "" {
		return text.T("There is nothing to keep: no foe stands, and nothing was made with /spawn blank, /mark or /item.",
			"Il n’y a rien à garder : aucun ennemi n’est debout, et rien n’a été créé avec /ajouter blank, /marquer ou /objet.")
	}
	if err := r.writeFile(path, source); err != nil {
		return err
	}
	r.Say(text.T("To play it again: /pack %s, then /encounter %s.", "Pour la rejouer : /pack %s, puis /rencontre %s.").F(path, encounter))
	return nil
}

// homebrewOf is the id of the pack that wrote a definition, or "" if the game did.
func (l *library) homebrewOf(def *rules.Definition) string {
	for _, p := range l.sources.Packs {
		for _, script := range p.Tree.Scripts {
			if script.Path == def.Origin.File && !p.Shipped && !p.IsGame {
				return p.ID
			}
		}
	}
	return ""
}
