package repl

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rulehost/host"
)

var (
	comparison = regexp.MustCompile(`^([^=!~<>]+?)\s*(==|!=|~=|<=|>=|<|>|=)\s*([^=<>\s].*)$`)
	// remark is a comment at the end of a check, outside any quotes.
	remark = regexp.MustCompile(`\s+#[^"”»]*$`)
)

// expect tells why a claim, the rest of an /expect line, does not hold.
func (t *table) expect(claim string) error {
	claim = remark.ReplaceAllString(claim, "")
	holds, actual, err := t.judge(claim)
	if err != nil || holds {
		return err
	}
	return errors.New(t.lang().say("expected %s, got %s", "attendu : %s ; obtenu : %s", clip(claim, 200), clip(actual, 400)))
}

// judge tells whether a claim holds and what is actually so. Its error is for a claim that makes no sense.
func (t *table) judge(claim string) (holds bool, actual string, err error) {
	lang := t.lang()
	form, rest := firstWord(claim)
	rest = unquote(rest)
	switch form {
	case "refused":
		if t.last.OK {
			return false, lang.say("an accepted command", "une commande acceptée"), nil
		}
		return mentions(t.last.Error, rest), t.last.Error, nil
	case "says":
		var said []string
		for _, line := range t.last.Log {
			said = append(said, line.Text)
		}
		all := strings.Join(said, " ")
		return rest != "" && mentions(all, rest), `"` + all + `"`, nil
	case "hides":
		for _, shown := range t.everythingShown() {
			if mentions(shown, rest) {
				return false, `"` + shown + `"`, nil
			}
		}
		return true, "", nil
	case "asks":
		if t.last.Ask == nil {
			return isNothing(rest), lang.say("nobody being asked", "aucune question"), nil
		}
		ask := t.last.Ask
		return host.Fold(rest) == host.Fold(ask.Who) || rest != "" && t.creatureID(rest) == ask.Who, "asks " + ask.Who + " (" + ask.Prompt + ")", nil
	case "over":
		if t.last.Over == "" {
			return isNothing(rest), lang.say("a game that goes on", "une partie qui continue"), nil
		}
		return rest == "" || host.Fold(rest) == t.last.Over, "over " + t.last.Over, nil
	}
	parts := comparison.FindStringSubmatch(claim)
	if parts == nil {
		return false, "", errors.New(lang.say(
			"/expect takes WHO.FIELD == VALUE (or != < <= > >=), refused, asks WHO, over won, says TEXT or hides TEXT.",
			"/expect attend QUI.CHAMP == VALEUR (ou != < <= > >=), refused, asks QUI, over won, says TEXTE ou hides TEXTE.") +
			lang.suggest(form, []string{"refused", "asks", "over", "says", "hides"}))
	}
	entities := t.keys.Fields()
	value, err := t.field(entities, parts[1])
	if err != nil {
		return false, "", err
	}
	wanted, actual := unquote(parts[3]), describe(value)
	if other, err := t.field(entities, parts[3]); err == nil {
		wanted = describe(other)
		actual += " (" + parts[3] + " = " + wanted + ")"
	}
	holds, sensible := compare(value, parts[2], wanted)
	if !sensible {
		return false, "", errors.New(lang.say("%s is %s, which cannot be compared by %s with %s", "%s vaut %s, qui ne se compare pas par %s à %s",
			parts[1], clip(actual, 400), parts[2], clip(wanted, 40)))
	}
	return holds, actual, nil
}

// everythingShown is each text of the last reply: its log, its refusal, its question, and the status and fields that go with it.
func (t *table) everythingShown() (texts []string) {
	status, log := t.keys.Status(), []string{}
	for _, line := range t.last.Log {
		log = append(log, line.Text)
	}
	texts = slices.Concat(log, []string{strings.Join(log, " "), t.last.Error, t.last.Fault, status.Headline})
	if ask := t.last.Ask; ask != nil {
		texts = append(texts, ask.Who, ask.Name, ask.Prompt)
		for _, option := range ask.Options {
			texts = append(texts, option.ID, option.Label, option.Text)
		}
	}
	for _, c := range status.Creatures {
		texts = slices.Concat(texts, []string{c.ID, c.Name, c.Warning}, c.Notes, c.Attached)
		for _, bar := range c.Bars {
			texts = append(texts, bar.Name+" "+bar.Shown)
		}
	}
	entities := t.keys.Entities()
	for _, who := range slices.Sorted(maps.Keys(entities)) {
		for _, field := range slices.Sorted(maps.Keys(entities[who])) {
			if value := describe(entities[who][field]); value != "nil" {
				texts = append(texts, value)
			}
		}
	}
	return texts
}

// creatureID is the id of the creature that goes by a name, or the name if none does.
func (t *table) creatureID(name string) string {
	creatures := t.keys.Status().Creatures
	for _, creature := range creatures {
		if host.Fold(creature.ID) == host.Fold(name) {
			return creature.ID
		}
	}
	for _, creature := range creatures {
		if host.Fold(creature.Name) == host.Fold(name) {
			return creature.ID
		}
	}
	return name
}

// field reads WHO.FIELD, and further dotted keys of a map, places in a list or fields of an entity.
func (t *table) field(entities map[string]map[string]any, path string) (any, error) {
	lang, steps := t.lang(), strings.Split(path, ".")
	if t.keys.Who().game == "" {
		return nil, errors.New(lang.say("No game has begun: start one with /game.", "Aucune partie n’a commencé : lancez-en une avec /jeu."))
	}
	if len(steps) < 2 {
		return nil, errors.New(lang.say("Say whose field it is, as in game.%s.", "Dites à qui est ce champ, comme dans game.%s.", clip(path, 40)))
	}
	who := unquote(steps[0])
	fields, found := lookUp(entities, who)
	if !found {
		fields, found = entities[t.creatureID(who)]
	}
	if !found {
		ids := slices.Sorted(maps.Keys(entities))
		return nil, errors.New(lang.say("There is no %q among %s.", "Il n’y a pas de « %s » parmi %s.", clip(who, 40), clip(strings.Join(ids, ", "), 200)) + lang.suggest(who, ids))
	}
	value, found := lookUp(fields, steps[1])
	if !found {
		return nil, errors.New(lang.say("%s has no field %q.", "%s n’a pas de champ « %s ».", who, clip(steps[1], 40)) + lang.suggest(steps[1], slices.Sorted(maps.Keys(fields))))
	}
	for i, step := range steps[2:] {
		if id, isWord := value.(string); isWord && entities[id] != nil {
			value = entities[id]
		}
		switch inner := value.(type) {
		case map[string]any:
			if value, found = lookUp(inner, step); !found && isEntity(inner) {
				return nil, errors.New(lang.say("%s has no field %q.", "%s n’a pas de champ « %s ».", steps[i+1], clip(step, 40)) + lang.suggest(step, slices.Sorted(maps.Keys(inner))))
			}
		case []any:
			value = nil
			if place, err := strconv.Atoi(step); err == nil && place >= 1 && place <= len(inner) {
				value = inner[place-1]
			}
		default:
			return nil, errors.New(lang.say("%s has no part %q: it is %s.", "%s n’a pas de partie « %s » : il vaut %s.", steps[1], clip(step, 40), describe(value)))
		}
	}
	return value, nil
}

// isEntity tells an entity's fields, among which a name must be, from a map, where a missing key is nil.
func isEntity(fields map[string]any) bool {
	return fields["definition"] != nil && fields["kind"] != nil
}

func lookUp[V any](values map[string]V, name string) (value V, found bool) {
	if value, found = values[name]; found {
		return value, true
	}
	for _, other := range slices.Sorted(maps.Keys(values)) {
		if host.Fold(other) == host.Fold(name) {
			return values[other], true
		}
	}
	return value, false
}
