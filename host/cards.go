package host

import "rulehost/host/internal/workshop/cards"

// CardOptions narrow or widen what Cards shows.
type CardOptions struct {
	// Kinds, if any, are the only ones to keep.
	Kinds []string
	// Secrets includes hidden definitions and secret fields, for the GM.
	Secrets bool
}

// Cards lays out a game, given by its id, or a pack, given by its path, as one HTML page that prints as cards of poker size.
// It also gives the number of definitions shown. The Packs of config are loaded too, and its Game is for a pack that names none.
func Cards(config Config, subject string, options CardOptions) (page string, count int, err error) {
	lang, err := language(config.Lang)
	if err != nil {
		return "", 0, err
	}
	deck, err := cards.Make(config.storage(),
		cards.Request{Subject: subject, Game: config.Game, Packs: config.Packs, Kinds: options.Kinds, Lang: lang, Secrets: options.Secrets})
	if err == nil {
		page, err = deck.HTML()
	}
	return page, deck.Count(), localise(err, lang)
}
