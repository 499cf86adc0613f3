package repl

import (
	"slices"
	"strconv"
	"strings"

	"rulehost/host"
)

// offer is a line of the opening menu: a game, or a save to resume.
type offer struct {
	host.Option
	save string
}

// withMenu has a reply ask for a game, while there is none. A .play file names its own.
func (t *table) withMenu(reply host.Reply) host.Reply {
	t.menu = nil
	if t.keys.Who().game != "" || t.config.Wait || t.server != nil || t.session == nil {
		return reply
	}
	lang, config := t.lang(), t.config
	config.Lang = string(lang)
	for _, game := range host.GamesFor(config) {
		t.menu = append(t.menu, offer{Option: host.Option{ID: game.ID, Label: game.Name, Text: game.Text}})
	}
	if save, description := host.LastUnfinishedFor(config); save != "" {
		t.menu = append(t.menu, offer{host.Option{ID: "resume", Label: lang.say("Resume", "Reprendre"), Text: description}, save})
	}
	reply.AskID = "games"
	reply.Ask = &host.Ask{Who: "gm", Kind: "choice", Prompt: lang.say("What shall we play?", "À quoi joue-t-on ?")}
	for _, offer := range t.menu {
		reply.Ask.Options = append(reply.Ask.Options, offer.Option)
	}
	return reply
}

// choose starts what a line picks from the menu. A line that picks nothing may still be a host command.
func (t *table) choose(line string) host.Reply {
	picked := t.matching(line)
	if t.live && slices.Contains([]string{"h", "q"}, host.Fold(line)) {
		picked = nil // as in a game, these are help and quit
	}
	if len(picked) != 1 {
		if reply := t.keys.Answer("", line); reply.OK {
			return reply
		}
		var ids []string
		for _, offer := range t.menu {
			ids = append(ids, offer.ID)
		}
		lang := t.lang()
		return t.unchanged(lang.say("Pick a game by its name, or by its number from 1 to %d.",
			"Choisissez un jeu par son nom, ou par son numéro de 1 à %d.", len(t.menu)) + lang.suggest(line, ids))
	}
	config := t.config
	config.Lang, config.Game = t.keys.Who().lang, picked[0].ID
	if save := picked[0].save; save != "" {
		config = host.Config{Load: save, Lang: config.Lang, Autosave: config.Autosave, Records: config.Records, Sharing: config.Sharing, Files: config.Files, Store: config.Store, Home: config.Home}
	}
	session, opening, err := host.Start(config)
	if err != nil {
		return t.unchanged(err.Error())
	}
	t.adopt(session)
	return opening
}

// matching finds offers by number, by name, or else by the start of a name.
func (t *table) matching(line string) (found []offer) {
	if n, err := strconv.Atoi(strings.TrimSpace(line)); err == nil && n >= 1 && n <= len(t.menu) {
		return t.menu[n-1 : n]
	}
	typed := host.Fold(line)
	for _, candidate := range t.menu {
		names := []string{host.Fold(candidate.ID), host.Fold(candidate.Label)}
		if candidate.save != "" {
			names = append(names, "reprendre", "continue", "continuer")
		}
		if slices.Contains(names, typed) {
			return []offer{candidate}
		}
		if typed != "" && slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, typed) }) {
			found = append(found, candidate)
		}
	}
	return found
}
