// Package cards lays out a pack or a game as one HTML page, to read on a screen or to print as cards of poker size.
package cards

import (
	"cmp"
	"slices"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Request says what to make cards of.
type Request struct {
	// Subject is a game's id or the path of a pack. Game is for a pack that names none, and Packs are loaded with it.
	Subject, Game string
	Packs         []string
	// Kinds, if any, are the only ones to keep.
	Kinds []string
	Lang  text.Lang
	// Secrets includes the fields that players may not read.
	Secrets bool
}

// Deck is what the page shows, in one language.
type Deck struct {
	Lang, Title, Credits, Text string
	// Changes says what a pack patches and removes.
	Changes []string
	Suits   []Suit
}

// Suit is the cards of one kind.
type Suit struct {
	ID, Name string
	Hue      int
	Cards    []Card
}

// Card is one definition.
type Card struct {
	ID, Name, Text string
	// Figures are short enough for a box each; Rows are the other fields.
	Figures, Rows []Row
	Patched       bool
}

// Row is a field.
type Row struct{ Label, Value string }

// Count is the number of definitions.
func (d Deck) Count() (count int) {
	for _, suit := range d.Suits {
		count += len(suit.Cards)
	}
	return count
}

// Make loads the subject and gathers its cards.
func Make(files storage.Files, request Request) (Deck, error) {
	sources, subject, err := assemble(files, request)
	if err != nil {
		return Deck{}, err
	}
	game, err := sources.Load()
	if err != nil {
		return Deck{}, err
	}
	m := maker{Request: request, game: game}
	deck := m.cover(sources, subject)
	if subject != nil && !subject.IsGame {
		contents := sources.Contents()[subject]
		m.chosen = map[value.Name]bool{}
		for _, name := range contents.Adds {
			m.chosen[name] = false
		}
		for _, name := range contents.Patches {
			m.chosen[name] = true
		}
		for _, line := range (pack.Contents{Patches: contents.Patches, Removes: contents.Removes}).Lines() {
			deck.Changes = append(deck.Changes, text.Capitalised(m.in(line)))
		}
	}
	deck.Suits, err = m.suits()
	return deck, err
}

// assemble also gives the pack that was named, which is nil for a game named by its id.
func assemble(files storage.Files, request Request) (*pack.Sources, *pack.Pack, error) {
	shelf := pack.NewShelf(files)
	var packs []*pack.Pack
	for _, path := range request.Packs {
		p, err := shelf.Open(files.Expand(path))
		if err != nil {
			return nil, nil, err
		}
		packs = append(packs, p)
	}
	path := files.Expand(request.Subject)
	game, err := shelf.FindGame(request.Subject, packs)
	var subject *pack.Pack
	if err != nil && (storage.Exists(files, path) || strings.ContainsAny(path, `/\.`)) {
		if subject, err = shelf.Open(path); err != nil {
			return nil, nil, err
		} else if len(subject.Faults()) > 0 {
			return nil, nil, subject.Faults()
		}
		typed := cmp.Or(request.Game, subject.LikelyGame())
		if own := shelf.GameAt(typed); own != nil && !subject.IsGame {
			typed, packs = own.Game, append(packs, own)
		}
		if shipped, is := shelf.IsShipped(subject.Tree); is {
			typed, subject = shipped, nil
		} else if packs = append(packs, subject); typed == "" {
			return nil, nil, text.T("%s: say which game this is for, with --game GAME or in a pack.lua.", "%s : dites pour quel jeu, avec --game JEU ou dans un pack.lua.").F(path)
		}
		game, err = shelf.FindGame(typed, packs)
	} else if err != nil {
		if game, subject = shelf.InstalledAs(request.Subject); subject != nil {
			packs, err = append(packs, subject), nil
		}
	}
	if err != nil {
		return nil, nil, err
	}
	sources, err := shelf.Assemble(game, packs)
	return sources, subject, err
}

type maker struct {
	Request
	game *engine.Game
	// chosen holds what a pack adds, and with true what it patches. It is nil for a whole game.
	chosen map[value.Name]bool
}

func (m maker) in(words text.Text) string { return text.Safe(words.In(m.Lang)) }

func (m maker) cover(sources *pack.Sources, subject *pack.Pack) Deck {
	r := m.game.Rules
	var credits []text.Text
	gameName := cmp.Or(r.Name, text.Plain(r.ID))
	if subject == nil {
		subject = sources.Packs[0]
	}
	title := cmp.Or(subject.Name, gameName)
	if !subject.IsGame && !subject.Shipped {
		title = cmp.Or(subject.Name, text.Plain(rules.Titled(subject.ID)))
		credits = append(credits, text.T("for %s", "pour %s").F(gameName))
	}
	if subject.Version != "" {
		credits = append(credits, text.Plain("version "+subject.Version))
	}
	if !subject.Author.Empty() {
		credits = append(credits, text.T("by %s", "de %s").F(subject.Author))
	}
	return Deck{Lang: m.Lang.String(), Title: m.in(title), Text: m.in(subject.Text),
		Credits: text.Capitalised(m.in(text.Join(" · ", append(credits, subject.License)...)))}
}

func (m maker) suits() (suits []Suit, err error) {
	r := m.game.Rules
	var only []*rules.Kind
	for _, typed := range m.Kinds {
		kind := r.SearchKind(typed)
		if only = append(only, kind); kind == nil {
			return nil, text.T("There is no kind %q.%s The kinds are: %s.", "Il n’y a pas de type « %s ».%s Les types sont : %s.").
				F(text.Clip(typed), text.Suggest(typed, r.KindIDs()), strings.Join(r.KindIDs()[1:], ", "))
		}
	}
	// The game's own kinds are what people hold in their hands, so they come before the host's.
	hosts := []*rules.Kind{r.Effect, r.Rule, r.Encounter}
	own := slices.DeleteFunc(slices.Clone(r.Kinds), func(kind *rules.Kind) bool { return kind == r.Game || slices.Contains(hosts, kind) })
	for i, kind := range append(own, hosts...) {
		const goldenAngle = 137 // keeps neighbours far apart in colour
		suit := Suit{ID: kind.ID, Name: text.Capitalised(m.in(cmp.Or(kind.Name, text.Plain(rules.Titled(kind.ID))))), Hue: (8 + i*goldenAngle) % 360}
		for _, def := range kind.Definitions {
			if m.wants(def) && (only == nil || slices.Contains(only, kind)) {
				suit.Cards = append(suit.Cards, m.card(def))
			}
		}
		suits = append(suits, suit)
	}
	if only == nil {
		suits = append(suits, m.actions(), m.options())
	}
	return slices.DeleteFunc(suits, func(suit Suit) bool { return suit.Cards == nil }), nil
}

func (m maker) wants(def *rules.Definition) bool {
	_, chosen := m.chosen[def.Ref.Name()]
	if from := def.DerivedFrom; from != nil && !chosen {
		patched, added := m.chosen[from.Ref.Name()]
		chosen = added && !patched
	}
	return (chosen || m.chosen == nil) && (m.Secrets || !def.Hidden())
}

// actions has a card for each action that a pack adds or patches. A whole game's are in its help.
func (m maker) actions() Suit {
	suit := Suit{ID: "action", Name: "Action", Hue: 205}
	for _, action := range m.game.Rules.Actions {
		if patched, chosen := m.chosen[value.Name{Kind: "action", ID: action.ID}]; chosen {
			suit.Cards = append(suit.Cards, Card{ID: action.ID, Name: m.in(cmp.Or(action.Name, text.Plain(rules.Titled(action.ID)))), Text: m.in(action.Text),
				Rows: []Row{{m.in(text.T("Type", "Tapez")), text.Safe(engine.Usage(action.ID, action))}}, Patched: patched})
		}
	}
	return suit
}

func (m maker) options() Suit {
	suit := Suit{ID: "option", Name: "Option", Hue: 40}
	for _, option := range m.game.Rules.Options {
		if patched, chosen := m.chosen[value.Name{Kind: "option", ID: option.Name}]; chosen {
			card := Card{ID: option.Name, Name: m.label(option), Text: m.in(option.Text), Patched: patched}
			if m.readable(option) {
				card.Rows = []Row{{m.in(text.T("Default", "Par défaut")), m.in(m.words(option, option.Default))}}
			}
			suit.Cards = append(suit.Cards, card)
		}
	}
	return suit
}
