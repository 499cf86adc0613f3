package session

import (
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Complete gives the words that could end a line, and the part of the line that stays before them.
func (s *Session) Complete(line string) (head string, completions []string) {
	head = line[:strings.LastIndexAny(line, " =,")+1]
	before, partial := strings.Fields(head), line[len(head):]
	var words []string
	switch {
	case s.code != nil:
	case len(before) == 0 && strings.HasPrefix(partial, "/"):
		for _, c := range commands() {
			if words = append(words, "/"+c.name); s.Lang == text.French && len(partial) > 1 {
				words = append(words, "/"+c.french)
			}
		}
	case len(before) > 0 && strings.HasPrefix(before[0], "/"):
		words = s.commandArguments(before, head, partial)
	case s.Game != nil:
		words = s.gameWords(head, partial)
	}
	for _, word := range words {
		if strings.HasPrefix(text.Fold(word), text.Fold(partial)) && !slices.Contains(completions, word) {
			completions = append(completions, text.Safe(word))
		}
	}
	return head, completions
}

// spellings gives each option's id, or its name in either language when that is what is being typed.
func (s *Session) spellings(options []engine.Option, partial string) []string {
	var words []string
	for _, option := range options {
		french := strings.ReplaceAll(strings.ToLower(option.Label.FR), " ", "_")
		spellings := []string{option.ID, french}
		if s.Lang == text.French && !strings.Contains(option.ID, ":") {
			spellings = []string{french, option.ID}
		}
		if i := slices.IndexFunc(spellings, func(word string) bool { return word != "" && strings.HasPrefix(text.Fold(word), text.Fold(partial)) }); i >= 0 {
			words = append(words, spellings[i])
		}
	}
	return words
}

func (s *Session) gameWords(head, partial string) []string {
	g, q := s.Game, s.Game.Questions.Current()
	actor := g.Menus.Asked()
	if who, rest, addressed := strings.Cut(head, ":"); addressed && g.Creatures.Find(who) != 0 {
		actor, head, q = g.Creatures.Find(who), rest, nil
	}
	verbs, options := command.Verbs(g, actor)
	verb, arguments := command.Head(head)
	if verb == "" {
		if q != nil {
			if words := s.spellings(q.Options, partial); len(words) > 0 || !q.Menu {
				return words
			}
		}
		return s.spellings(options, partial)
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
	return s.spellings(g.Actions.NextArguments(verbs[i], actor, words, open), partial)
}

func (s *Session) commandArguments(before []string, head, partial string) []string {
	c := findCommand(before[0][1:])
	if c == nil || c.usage == "" {
		return nil
	}
	slots := strings.Fields(c.usage)
	position := len(before) - 1
	if !strings.HasSuffix(head, " ") {
		name, _, _ := strings.Cut(before[position], "=")
		return s.optionValues(name)
	}
	switch {
	case c.name == "option" && position == 1:
		return s.optionValues(before[1])
	case c.name == "dice":
		return [][]string{{"ask", "auto"}, {"players"}}[min(position, 1)]
	case position >= len(slots) && !strings.Contains(c.usage, "…"):
		return nil
	}
	var words []string
	for slot := range strings.SplitSeq(strings.Trim(slots[min(position, len(slots)-1)], "[]"), "|") {
		words = append(words, s.fillSlot(slot, partial)...)
	}
	return words
}

func (s *Session) optionValues(name string) []string {
	switch {
	case name == "control":
		return []string{"manual", "auto"}
	case s.Game == nil:
		return nil
	case name == "encounter":
		return s.ids(s.Game.Rules.Encounter.ID)
	}
	field := command.FindField(s.Game.Rules.Options, name)
	switch {
	case field == nil:
		return nil
	case field.Type == rules.Boolean:
		return []string{"on", "off"}
	case field.Of != "":
		return s.ids(field.Of)
	}
	return field.Values
}

func (s *Session) ids(group string) []string {
	var ids []string
	for _, def := range s.Game.Rules.Definitions(group) {
		if !def.Hidden() && def.Kind != s.Game.Rules.Game {
			ids = append(ids, def.ID)
		}
	}
	return ids
}

// fillSlot lists what can stand for one word of a command's usage.
func (s *Session) fillSlot(slot, partial string) []string {
	var words []string
	switch {
	case strings.HasPrefix(slot, "FILE") || slot == "PATH":
		return s.paths(partial)
	case slot == "SAVE":
		return s.saveNames(partial)
	case slot == "GAME":
		for _, game := range s.shelf.Games() {
			words = append(words, game.ID)
		}
	case slot == "TOPIC":
		return s.topics()
	case slot == "name=value…":
		return []string{"encounter=", "seed=", "control="}
	case slot == strings.ToLower(slot) && !strings.Contains(slot, "="):
		return []string{slot}
	case s.Game != nil:
		return s.fillGameSlot(slot, partial)
	}
	return words
}

func (s *Session) fillGameSlot(slot, partial string) []string {
	g := s.Game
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
		for _, kind := range Listed(g.Rules) {
			words = append(words, kind.ID)
		}
	case "NAME":
		for _, option := range g.Rules.Options {
			words = append(words, option.Name)
		}
	case "ACTION":
		return s.gameWords("", partial)
	case "ID":
		return s.ids(rules.AnyKind)
	case "CREATURE", "THING", "ENCOUNTER":
		return s.ids(strings.ToLower(slot))
	}
	return words
}

func (s *Session) paths(partial string) []string {
	dir, _ := filepath.Split(partial)
	entries, _ := s.files.ReadDir(filepath.Clean(s.files.Expand(dir)))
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
