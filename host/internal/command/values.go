package command

import (
	"crypto/rand"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Creatures lists everyone in the game as options.
func Creatures(g *engine.Game) []engine.Option {
	options := make([]engine.Option, len(g.World.Creatures))
	for i, id := range g.World.Creatures {
		options[i] = engine.Option{ID: g.Word(id), Label: g.Label(id), Value: value.OfEntity(id)}
	}
	return options
}

// Creature finds whom the first words name, and gives the words after.
func Creature(g *engine.Game, words []engine.Word) (engine.ID, []engine.Word, error) {
	options := Creatures(g)
	if len(words) == 0 {
		return 0, nil, ErrUsage
	}
	if i, rest := leading(options, words); i >= 0 {
		return options[i].Value.Entity(), rest, nil
	}
	i, err := engine.Match(options, words[0].Text)
	if err != nil {
		return 0, nil, text.T("Who is that? %s", "De qui s’agit-il ? %s").F(err)
	}
	return options[i].Value.Entity(), words[1:], nil
}

// Value reads what a person typed for a field. The game may be nil if the field holds no entity.
func Value(r *rules.Rules, g *engine.Game, field *rules.Field, typed string) (value.Value, error) {
	v, err := readValue(r, g, field, field.Type, typed)
	if err != nil {
		return v, err
	}
	v, err = field.Accept(v)
	// A pool such as health is brought within its bounds when it is set, but a score outside its range is a mistake.
	if _, high := field.Bounds(); err == nil && (high.Type == value.Number || slices.Contains(r.Options, field)) {
		err = field.CheckBounds(v)
	}
	return v, err
}

func readValue(r *rules.Rules, g *engine.Game, field *rules.Field, fieldType rules.FieldType, typed string) (value.Value, error) {
	key := text.Key(typed)
	number, err := strconv.ParseFloat(strings.NewReplacer("−", "-", ",", ".").Replace(typed), 64)
	isNumber := err == nil && strings.ContainsAny(typed, "0123456789")
	yes, isBool := engine.ReadBool(typed)
	nothing := slices.Contains([]string{"nil", "none", "aucun", "aucune", ""}, key)
	switch {
	case fieldType == rules.Function || fieldType == rules.Map:
		return value.Value{}, text.T("%s cannot be typed here: use /lua.", "%s ne se tape pas ici : passez par /lua.").F(field.Name)
	case fieldType == rules.List:
		return readList(r, g, field, typed, nothing)
	case len(field.Values) > 0:
		return readListed(field, typed)
	case key == "nil" && !field.Numeric():
		return value.Value{}, nil
	case isNumber && (fieldType == rules.Any || fieldType == rules.Integer || fieldType == rules.Number):
		return value.OfNumber(number), nil
	case isBool && (fieldType == rules.Any || fieldType == rules.Boolean):
		return value.OfBool(yes), nil
	case fieldType == rules.ID && field.Default.Type == value.String && (key == field.Default.Str() || nothing && r.Lookup(field.Of, field.Default.Str()) == nil):
		return field.Default, nil
	case fieldType == rules.ID && field.Of != "":
		def, err := r.Search(field.Of, typed)
		if err != nil && nothing {
			return value.Value{}, nil
		} else if err != nil {
			return value.Value{}, err
		}
		return def.IDValue, nil
	case fieldType == rules.Entity && nothing:
		return value.Value{}, nil
	case fieldType == rules.Entity && g != nil:
		id, _, err := Creature(g, []engine.Word{{Text: typed}})
		return value.OfEntity(id), err
	}
	return value.OfString(typed), nil
}

func readList(r *rules.Rules, g *engine.Game, field *rules.Field, typed string, nothing bool) (value.Value, error) {
	var items []value.Value
	if field.ItemType() == rules.List {
		return readValue(r, g, field, rules.Map, typed)
	}
	for part := range strings.SplitSeq(typed, ",") {
		if nothing {
			break
		}
		item, err := readValue(r, g, field, field.ItemType(), strings.TrimSpace(part))
		if err != nil {
			return item, err
		}
		items = append(items, item)
	}
	return value.OfList(items), nil
}

func readListed(field *rules.Field, typed string) (value.Value, error) {
	for _, allowed := range field.Values {
		if text.Key(allowed) == text.Key(typed) {
			return value.OfString(allowed), nil
		}
	}
	return value.OfString(typed), nil
}

// FindField finds a field by its name or its label, among some.
func FindField(fields []*rules.Field, typed string) *rules.Field {
	key := text.Key(typed)
	for _, matches := range []func(*rules.Field) bool{
		func(f *rules.Field) bool { return text.Key(f.Name) == key },
		func(f *rules.Field) bool { return !text.IsMarked(f.Name) && text.Among(typed, f.Label.EN, f.Label.FR) },
		func(f *rules.Field) bool {
			return text.Among(text.Unmarked(typed), text.Unmarked(f.Name), f.Label.EN, f.Label.FR)
		},
	} {
		if i := slices.IndexFunc(fields, matches); i >= 0 {
			return fields[i]
		}
	}
	return nil
}

// Option reads a value for one of the game's options.
func Option(r *rules.Rules, name, typed string, others ...string) (state.Setting, error) {
	field := FindField(r.Options, name)
	if field == nil {
		names := slices.Clone(others)
		for _, option := range r.Options {
			names = append(names, option.Name)
		}
		return state.Setting{}, text.T("There is no option %q.%s The options are: %s.", "Il n’y a pas d’option « %s ».%s Les options sont : %s.").
			F(text.Clip(name), text.Suggest(name, names), strings.Join(names, ", "))
	}
	v, err := Value(r, nil, field, typed)
	return state.Setting{Name: field.Name, Value: v}, err
}

// Seed reads a seed. An empty one is new.
func Seed(typed string) (uint64, error) {
	if typed == "" {
		var raw [4]byte          // short enough to note down
		_, _ = rand.Read(raw[:]) // it never fails
		return uint64(binary.LittleEndian.Uint32(raw[:])), nil
	}
	if seed, err := strconv.ParseUint(typed, 10, 64); err == nil {
		return seed, nil
	}
	if seed, err := strconv.ParseInt(typed, 10, 64); err == nil {
		return uint64(seed), nil
	}
	return 0, text.T("A seed is a whole number, not %q.", "Une graine est un nombre entier, pas « %s ».").F(text.Clip(typed))
}

// Setup reads "name=value" settings: encounter, seed, control, bot, and the game's options. A later one wins.
func Setup(r *rules.Rules, settings []string) (state.Setup, error) {
	var setup state.Setup
	seed := ""
	for _, setting := range settings {
		name, typed, ok := strings.Cut(setting, "=")
		var err error
		switch key := text.Key(name); {
		case !ok:
			err = text.T("A setting is written name=value, not %q.", "Un réglage s’écrit nom=valeur, pas « %s ».").F(text.Clip(setting))
		case key == "seed" || key == "graine":
			seed = typed
		case key == "encounter" || key == "rencontre":
			var def *rules.Definition
			if def, err = r.Search(r.Encounter.ID, typed); err == nil {
				setup.Encounter = def.ID
			}
		case key == "control" || key == "controle":
			setup.Manual, err = readControl(typed)
		case key == "bot":
			setup.Bot, err = readBot(r, typed)
		default:
			var option state.Setting
			option, err = Option(r, name, typed, "encounter", "seed", "control", "bot")
			setup.Options = append(slices.DeleteFunc(setup.Options, func(s state.Setting) bool { return s.Name == option.Name }), option)
		}
		if err != nil {
			return setup, err
		}
	}
	var err error
	setup.Seed, err = Seed(seed)
	return setup, err
}

func readBot(r *rules.Rules, typed string) (string, error) {
	if bot := r.FindBot(text.Key(typed)); bot != nil {
		return bot.ID, nil
	}
	var ids []string
	for _, bot := range r.Bots {
		if ids = append(ids, bot.ID); text.Key(bot.ID) == text.Key(typed) {
			return bot.ID, nil
		}
	}
	return "", text.T("There is no bot %q.%s The bots are %s.", "Il n’y a pas de bot « %s ».%s Les bots sont %s.").
		F(text.Clip(typed), text.Suggest(typed, ids), strings.Join(ids, ", "))
}

func readControl(typed string) (manual bool, err error) {
	switch text.Key(typed) {
	case "manual", "manuel":
		return true, nil
	case "auto", "automatic", "automatique":
		return false, nil
	}
	return false, text.T("Control is manual or auto, not %q.", "Le contrôle est manual ou auto, pas « %s ».").F(text.Clip(typed))
}
