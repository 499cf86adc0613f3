package host

import (
	"strings"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

// Games lists the shipped games, then the whole games in the user's packs folder.
func Games(lang string) []Game { return GamesFor(Config{Lang: lang}) }

// GamesFor is Games for the language and the storage of a config.
func GamesFor(config Config) []Game {
	in, _ := language(config.Lang)
	var games []Game
	for _, game := range pack.NewShelf(config.storage()).Games() {
		games = append(games, Game{ID: text.Safe(game.ID), Name: text.Safe(game.Name.In(in)), Text: text.Safe(game.Text.In(in))})
	}
	return games
}

// List lays out the definitions of a kind, or the kinds if kind is empty.
func List(config Config, kind string) (string, error) {
	s, _, err := Start(config)
	if err != nil {
		return "", err
	}
	reply := s.Send("/list " + kind)
	if !reply.OK {
		return "", reply.Err
	}
	var out strings.Builder
	for _, line := range reply.Log {
		out.WriteString(line.Text + "\n")
	}
	for _, notice := range s.table.PackNotices() {
		out.WriteString(text.Safe(notice.In(s.table.Seats.Keyboard.Lang)) + "\n")
	}
	return out.String(), nil
}

// Names lists the ids of a kind's definitions, or of the kinds if kind is empty. It lists none if the game does not load.
//
// Deprecated: it serves the rulehost command, and stays for the programs that use it.
func Names(config Config, kind string) []string {
	s, _, err := Start(config)
	if err != nil || s.table.Game == nil {
		return nil
	}
	var names []string
	for _, listed := range session.Listed(s.table.Game.Rules) {
		switch kind {
		case "":
			names = append(names, listed.ID)
		case listed.ID:
			for _, def := range listed.Shown() {
				names = append(names, def.ID)
			}
		}
	}
	return names
}
