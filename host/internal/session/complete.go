package session

import (
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Complete gives the words that could end a line, and the part of the line that stays before them.
func (s *Session) Complete(seat *Seat, line string) (head string, completions []string) {
	s.renewBudget()
	r := &Request{Session: s, Seat: seat}
	head = line[:strings.LastIndexAny(line, " =,")+1]
	before, partial := strings.Fields(head), line[len(head):]
	var words []string
	switch {
	case seat.code != nil:
	case len(before) == 0 && strings.HasPrefix(partial, "/"):
		for _, c := range commandsOf(r) {
			if words = append(words, "/"+c.Name); seat.Lang == text.French && len(partial) > 1 {
				words = append(words, "/"+c.French)
			}
		}
	case len(before) > 0 && strings.HasPrefix(before[0], "/"):
		words = commandArguments(r, before, head, partial)
	case s.Game != nil:
		words = gameWords(r, head, partial)
	}
	for _, word := range words {
		if strings.HasPrefix(text.Fold(word), text.Fold(partial)) && !slices.Contains(completions, word) {
			completions = append(completions, text.Safe(word))
		}
	}
	return head, completions
}

// spellings gives each option's id, or its name in either language when that is what is being typed.
func spellings(r *Request, options []engine.Option, partial string) []string {
	var words []string
	for _, option := range options {
		french := strings.ReplaceAll(strings.ToLower(option.Label.FR), " ", "_")
		spellings := []string{option.ID, french}
		if r.Seat.Lang == text.French && !strings.Contains(option.ID, ":") {
			spellings = []string{french, option.ID}
		}
		if i := slices.IndexFunc(spellings, func(word string) bool { return word != "" && strings.HasPrefix(text.Fold(word), text.Fold(partial)) }); i >= 0 {
			words = append(words, spellings[i])
		}
	}
	return words
}

func gameWords(r *Request, head, partial string) []string {
	if r.Seat.Role == Watcher {
		return nil
	}
	speaker := speakerOf(r)
	g, q, actor := speaker.Game, speaker.Question, speaker.Actor
	if r.Seat.IsGM() {
		actor = g.Menus.Asked()
	}
	if who, rest, addressed := strings.Cut(head, ":"); addressed && g.Creatures.Find(who) != 0 {
		if actor, head, q = g.Creatures.Find(who), rest, nil; !r.Seat.IsGM() && !r.Session.Seats.plays(r.Seat, g.World, g.Entity(actor)) {
			return nil
		}
	}
	verbs, options := speaker.Verbs(actor)
	verb, arguments := command.Head(head)
	if verb == "" {
		if q != nil {
			if words := spellings(r, q.Options, partial); len(words) > 0 || !q.Menu {
				return words
			}
		}
		return spellings(r, options, partial)
	}
	i := engine.Exact(options, verb)
	if i < 0 {
		return nil
	}
	// A word that ends in = or , is still being typed.
	open := ""
	if !strings.HasSuffix(head, " ") {
		cut := strings.LastIndex(arguments, " ") + 1
		open, _, _ = strings.Cut(arguments[cut:], "=")
		arguments = arguments[:cut]
	}
	words, _ := command.Split(arguments)
	return spellings(r, g.Actions.NextArguments(verbs[i], actor, words, open), partial)
}

func commandArguments(r *Request, before []string, head, partial string) []string {
	c := findCommand(before[0][1:])
	if c == nil || !r.may(c) || c.usageFor(r.Seat) == "" {
		return nil
	}
	if c.Name == "secret" {
		_, words := r.Session.Complete(r.Seat, strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(head, " "), before[0]), " ")+partial)
		return words
	}
	slots := strings.Fields(c.usageFor(r.Seat))
	position := len(before) - 1
	if strings.HasSuffix(head, ",") && strings.HasPrefix(c.Usage, "WHO|") && r.Session.Game != nil {
		return fillGameSlot(r, "WHO", partial)
	} else if !strings.HasSuffix(head, " ") {
		name, _, _ := strings.Cut(before[position], "=")
		return optionValues(r, name)
	}
	switch {
	case c.Name == "option" && position == 1:
		return optionValues(r, before[1])
	case c.Name == "dice":
		return [][]string{{"ask", "auto"}, {"players"}}[min(position, 1)]
	case position >= len(slots) && !strings.Contains(c.Usage, "…"):
		return nil
	}
	var words []string
	for slot := range strings.SplitSeq(strings.Trim(slots[min(position, len(slots)-1)], "[]"), "|") {
		words = append(words, fillSlot(r, slot, partial)...)
	}
	return words
}

func optionValues(r *Request, name string) []string {
	switch {
	case name == "control":
		return []string{"manual", "auto"}
	case r.Session.Game == nil:
		return nil
	case name == "encounter":
		return knownIDs(r, r.Session.Game.Rules.Encounter.ID)
	}
	field := command.FindField(r.Session.Game.Rules.Options, name)
	switch {
	case field == nil:
		return nil
	case field.Type == rules.Boolean:
		return []string{"on", "off"}
	case field.Of != "":
		return knownIDs(r, field.Of)
	}
	return field.Values
}

func knownIDs(r *Request, group string) []string {
	var ids []string
	for _, def := range r.known().Catalogue().Definitions(group) {
		if !def.Hidden() && def.Kind != r.Session.Game.Rules.Game {
			ids = append(ids, def.ID)
		}
	}
	return ids
}

// fillSlot lists what can stand for one word of a command's usage.
func fillSlot(r *Request, slot, partial string) []string {
	var words []string
	switch {
	case strings.HasPrefix(slot, "FILE") || slot == "PATH":
		return paths(r, partial)
	case slot == "SAVE":
		return saveNames(r, partial)
	case slot == "GAME" && r.Seat.Role != Owner:
		return pack.ShippedGames()
	case slot == "GAME":
		for _, game := range r.Session.library.shelf.Games() {
			words = append(words, game.ID)
		}
	case slot == "PLAYER":
		for _, p := range r.Session.Seats.Players {
			words = append(words, p.Name)
		}
	case slot == "TOPIC":
		return topics(r)
	case slot == "name=value…":
		return []string{"encounter=", "seed=", "control="}
	case slot == strings.ToLower(slot) && !strings.Contains(slot, "="):
		return []string{slot}
	case r.Session.Game != nil:
		return fillGameSlot(r, slot, partial)
	}
	return words
}

func fillGameSlot(r *Request, slot, partial string) []string {
	g := r.known().Game()
	var words []string
	switch slot {
	case "WHO":
		for _, id := range g.World.Creatures {
			words = append(words, g.Word(id))
		}
	case "WHO.FIELD":
		who, _, dotted := strings.Cut(partial, ".")
		for _, id := range append([]engine.ID{state.GameID}, g.World.Creatures...) {
			if e := g.Entity(id); !dotted {
				words = append(words, e.Word()+".")
			} else if text.Key(e.Word()) == text.Key(who) {
				for _, field := range e.Def.Layout.Visible() {
					if engine.Public(field) {
						words = append(words, who+"."+field.Name)
					}
				}
			}
		}
	case "KIND":
		for _, kind := range Listed(r.known().Catalogue()) {
			words = append(words, kind.ID)
		}
	case "NAME":
		for _, option := range g.Rules.Options {
			words = append(words, option.Name)
		}
	case "QUESTION":
		for _, topic := range offeredTopics(r) {
			words = append(words, topic.Name.In(r.Seat.Lang))
		}
	case "ACTION":
		return gameWords(r, "", partial)
	case "ID":
		return knownIDs(r, rules.AnyKind)
	case "MARK":
		for _, id := range g.World.Attached {
			if mark := g.Entity(id); mark.Def.ID == rules.MarkID {
				words = append(words, text.Key(mark.Label().EN))
			}
		}
	case "CREATURE":
		return append(knownIDs(r, rules.AnyCreature), text.Unmarked(rules.BlankID))
	case "THING", "ENCOUNTER":
		return knownIDs(r, strings.ToLower(slot))
	}
	return words
}

func paths(r *Request, partial string) []string {
	dir, _ := filepath.Split(partial)
	entries, _ := r.Session.files.ReadDir(filepath.Clean(r.Session.files.Expand(dir)))
	var words []string
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() && name[0] != '.' {
			words = append(words, dir+name+"/")
		} else if name[0] != '.' {
			words = append(words, dir+name)
		}
	}
	return words
}
