package session

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Listed are the kinds worth listing.
func Listed(r *rules.Rules) []*rules.Kind {
	return slices.DeleteFunc(slices.Clone(r.Kinds), func(kind *rules.Kind) bool { return kind == r.Game || len(kind.Shown()) == 0 })
}

func count(n int) text.Text { return text.Plain(strconv.Itoa(n)) }

func listCommand(r *Request, arguments string) error {
	known, table := r.known().Catalogue(), Table{}
	switch kind, key := known.SearchKind(arguments), strings.TrimSuffix(text.Key(arguments), "s"); {
	case arguments == "":
		for _, kind := range Listed(known) {
			table.add(text.Plain(kind.ID), count(len(kind.Shown())), kind.Text)
		}
		table.add(text.Plain("action"), count(len(known.Actions)), text.T("What can be typed.", "Ce qui peut se taper."))
		table.add(text.Plain("option"), count(len(known.Options)), text.T("What can be set.", "Ce qui peut se régler."))
		table.add(text.Plain("bot"), count(len(known.Bots)), text.T("Who can play in a simulation.", "Qui peut jouer en simulation."))
	case kind != nil:
		from := credits(r)
		for _, def := range kind.Shown() {
			table.add(text.Plain(def.ID), text.Join(" ", summaryOf(r, def), from[def.Ref.Name()]))
		}
	case key == "action":
		for _, action := range known.Actions {
			table.add(typedAs(action.ID, action.Name), action.Text)
		}
	case key == "option":
		return optionCommand(r, "")
	case key == "bot":
		for _, bot := range known.Bots {
			table.add(text.Plain(bot.ID), bot.Text)
		}
	default:
		kinds := slices.Concat(known.KindIDs()[1:], []string{"action", "option", "bot"})
		return text.T("There is no kind %q.%s The kinds are: %s.", "Il n’y a pas de type « %s ».%s Les types sont : %s.").
			F(text.Clip(arguments), text.Suggest(arguments, kinds), strings.Join(kinds, ", "))
	}
	if table.Rows == nil {
		r.Say(text.T("There is none.", "Il n’y en a pas."))
	} else {
		r.show(table)
	}
	if arguments == "" && r.Seat.IsGM() {
		describePacks(r)
	}
	return nil
}

// textOf is what a definition says of itself, if the seat may know.
func textOf(r *Request, def *rules.Definition) text.Text {
	if !r.known().KnowsDefault(def, def.Layout.Fields[rules.SlotText]) {
		return text.Text{}
	}
	return def.Text()
}

func summaryOf(r *Request, def *rules.Definition) text.Text {
	return text.Join(" — ", def.Name(), textOf(r, def))
}

// typedAs is the word to type for something in each language.
func typedAs(id string, name text.Text) text.Text { return text.T(id, strings.ToLower(name.FR)) }

func optionCommand(r *Request, arguments string) error {
	g := r.known().Game()
	options := g.Rules.Options
	if field := command.FindField(options, arguments); field != nil {
		options = []*rules.Field{field}
	} else if text.Among(text.Key(arguments), "all", "tout") {
		arguments = "all"
	} else if step, err := command.SetOption(g, arguments); err == nil && isOffered(g.Rules, step) && r.Session.Offers(r.Seat) != nil {
		return playStep(r, step)
	} else if arguments != "" && !r.Seat.IsGM() {
		return Forbid(text.T("Only the GM changes an option. /option shows them.", "Seul le MJ change une option. /option les montre."))
	} else if arguments != "" {
		return edit(command.SetOption)(r, arguments)
	}
	var table Table
	for _, field := range options {
		now := g.Entity(state.GameID).Get(field.Slot)
		if arguments == "" && field.Hidden && !g.Entity(state.GameID).IsSet(field.Slot) {
			continue
		}
		shown, about := g.Log.Words(now), field.Text
		if !r.known().KnowsField(state.GameID, field) {
			shown = text.Plain(state.Unknown)
		} else if field.Type == rules.Boolean {
			shown = text.Plain(map[bool]string{true: "on", false: "off"}[now.True()])
		}
		if len(field.Values) > 0 {
			about = text.Plain("%s (%s)").F(about, strings.Join(field.Values, ", "))
		}
		table.add(text.Plain(field.Name), shown, about)
	}
	if len(options) == 0 {
		r.Say(text.T("This game has no options.", "Ce jeu n’a pas d’options."))
	} else if table.Rows != nil {
		r.show(table)
	}
	if len(table.Rows) < len(options) {
		r.Say(text.T("/option all adds the game's other numbers.", "/option tout ajoute les autres valeurs du jeu."))
	}
	return nil
}

func infoCommand(r *Request, arguments string) error {
	typed, g := command.Unquote(arguments), r.known().Game()
	if typed == "" {
		return command.ErrUsage
	}
	def, err := r.known().Catalogue().Search(rules.AnyKind, typed)
	if i := engine.Exact(command.Creatures(g), typed); i >= 0 {
		e := g.Entity(command.Creatures(g)[i].Value.Entity())
		describe(r, e.Def, e)
		return nil
	} else if err == nil {
		describe(r, def, nil)
	} else if describeAction(r, typed) {
		return nil
	}
	return err
}

// describe shows a definition, or the numbers of a creature made from it, and tells the GM where each comes from.
func describe(r *Request, def *rules.Definition, e *state.Entity) {
	g, gm := r.known().Game(), r.Seat.IsGM()
	title, table := text.Plain("%s (%s)").F(def.Name(), def.String()), Table{Paths: gm}
	if e != nil {
		title = text.Plain("%s (%s)").F(e.Label(), text.Unmarked(def.String()))
	}
	if gm && def.ID != rules.BlankID {
		title = text.Plain("%s, %s").F(title, def.Origin.String())
	}
	if r.Say(title); !textOf(r, def).Empty() {
		r.Say(def.Text())
	}
	row := func(key string, shown text.Text) {
		cells := []text.Text{text.Plain(key), text.T(text.Clip(shown.EN), text.Clip(shown.FR)), text.T("default", "par défaut")}
		if at, written := def.Origins[key]; written {
			cells[2] = text.Plain(at.String())
		}
		if field := def.Layout.Field(key); e != nil && field != nil {
			cells[2] = sourcesOf(g, e, field, cells[2])
		}
		if !gm {
			cells = cells[:2]
		}
		table.add(cells...)
	}
	for _, field := range def.Layout.Visible() {
		v, known := def.Values[field.Slot], r.known().KnowsDefault(def, field)
		if e != nil {
			v, known = e.Get(field.Slot), r.known().KnowsField(e.ID, field) && (known || e.IsSet(field.Slot) || def.Kind.IsHealth(field))
		}
		_, written := def.Origins[field.Name]
		empty := !v.True() || (v.Type == value.List || v.Type == value.Map) && len(v.Items())+len(v.Pairs()) == 0
		shownAbove := (field.Slot == rules.SlotText || field.Slot == rules.SlotName) && (!gm || def.Origins[field.Name].File == def.Origin.File)
		if !shownAbove && known && (written && gm || engine.Public(field) && (!field.Host || written) && !empty) {
			row(field.Name, g.Log.Words(v))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(def.Origins)) {
		if gm && def.Layout.Field(name) == nil {
			row(name, text.T("a function", "une fonction"))
		}
	}
	if table.Rows != nil {
		r.show(table)
	}
}

// sourcesOf says where a creature's field comes from: where it was written unless play has changed it, and its modifiers.
func sourcesOf(g *engine.Game, e *state.Entity, field *rules.Field, written text.Text) text.Text {
	sources := []text.Text{written}
	if e.IsSet(field.Slot) && !e.Base(field.Slot).Same(e.Def.Values[field.Slot]) {
		sources[0] = text.T("in play", "en jeu")
	}
	for _, modifier := range g.World.Modifiers(e.ID) {
		if modifier.Field.Slot == field.Slot {
			sources = append(sources, text.Plain("%s %+g").F(modifier.Source.Label(), modifier.Amount))
		}
	}
	return text.Join(", ", sources...)
}

func describeAction(r *Request, typed string) bool {
	for _, action := range r.Session.Game.Rules.Actions {
		if !text.Among(typed, action.Words()...) || !r.known().KnowsAction(action) {
			continue
		}
		r.Say(engine.UsageOf(text.Typed(action.ID, action.Name), action.Params))
		r.Say(text.Join(" — ", action.Name, action.Text))
		var table Table
		for _, p := range action.Params {
			table.add(p.Typed(), p.Prompt)
		}
		if table.Rows != nil {
			r.show(table)
		}
		return true
	}
	return false
}
