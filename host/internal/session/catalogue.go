package session

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// width is the width that blocks are laid out for.
const width = 79

// columns lays rows out side by side, and wraps the last column. A row too wide for that goes on below.
func columns(rows [][]string) string {
	const gap, widest = 2, 26
	var widths []int
	for _, row := range rows {
		for i, cell := range row[:len(row)-1] {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if w := lipgloss.Width(cell); w <= widest {
				widths[i] = max(widths[i], w)
			}
		}
	}
	var out strings.Builder
	for _, row := range rows {
		line, indent := "  ", gap
		for i, cell := range row[:len(row)-1] {
			line, indent = line+cell, indent+widths[i]+gap
			line += strings.Repeat(" ", max(indent-lipgloss.Width(line), gap))
		}
		last := row[len(row)-1]
		if lipgloss.Width(line) > indent && lipgloss.Width(line+last) > width {
			line = strings.TrimRight(line, " ") + "\n" + strings.Repeat(" ", indent)
		}
		line += strings.ReplaceAll(lipgloss.Wrap(last, max(width-indent, widest), ""), "\n", "\n"+strings.Repeat(" ", indent))
		out.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return out.String()
}

// in is a text in the session's language, safe to measure and lay out.
func (s *Session) in(t text.Text) string { return text.Safe(t.In(s.Lang)) }

// Listed are the kinds worth listing.
func Listed(r *rules.Rules) []*rules.Kind {
	return slices.DeleteFunc(slices.Clone(r.Kinds), func(kind *rules.Kind) bool { return kind == r.Game || len(kind.Shown()) == 0 })
}

func (s *Session) listCommand(arguments string) error {
	r := s.Game.Rules
	var rows [][]string
	switch kind, key := r.SearchKind(arguments), strings.TrimSuffix(text.Key(arguments), "s"); {
	case arguments == "":
		for _, kind := range Listed(r) {
			rows = append(rows, []string{kind.ID, strconv.Itoa(len(kind.Shown())), s.in(kind.Text)})
		}
		rows = append(rows, []string{"action", strconv.Itoa(len(r.Actions)), s.in(text.T("What can be typed.", "Ce qui peut se taper."))},
			[]string{"option", strconv.Itoa(len(r.Options)), s.in(text.T("What can be set.", "Ce qui peut se régler."))},
			[]string{"bot", strconv.Itoa(len(r.Bots)), s.in(text.T("Who can play in a simulation.", "Qui peut jouer en simulation."))})
	case kind != nil:
		for _, def := range kind.Shown() {
			rows = append(rows, []string{def.ID, s.in(text.Join(" — ", def.Name(), def.Text()))})
		}
	case key == "action":
		rows = s.actionRows()
	case key == "option":
		return s.optionCommand("")
	case key == "bot":
		for _, bot := range r.Bots {
			rows = append(rows, []string{bot.ID, s.in(bot.Text)})
		}
	default:
		kinds := slices.Concat(r.KindIDs()[1:], []string{"action", "option", "bot"})
		return text.T("There is no kind %q.%s The kinds are: %s.", "Il n’y a pas de type « %s ».%s Les types sont : %s.").
			F(text.Clip(arguments), text.Suggest(arguments, kinds), strings.Join(kinds, ", "))
	}
	if len(rows) == 0 {
		s.say(text.T("There is none.", "Il n’y en a pas."))
	} else {
		s.block(columns(rows))
	}
	return nil
}

// typedAs is the word to type for something in the session's language.
func (s *Session) typedAs(id string, name text.Text) string {
	if s.Lang == text.French && name.FR != "" {
		return strings.ToLower(text.Safe(name.FR))
	}
	return id
}

func (s *Session) actionRows() [][]string {
	var rows [][]string
	for _, action := range s.Game.Rules.Actions {
		rows = append(rows, []string{s.typedAs(action.ID, action.Name), s.in(action.Text)})
	}
	return rows
}

func (s *Session) optionCommand(arguments string) error {
	options := s.Game.Rules.Options
	if field := command.FindField(options, arguments); field != nil {
		options = []*rules.Field{field}
	} else if arguments != "" {
		return edit(command.SetOption)(s, arguments)
	}
	var rows [][]string
	for _, field := range options {
		now := s.Game.Entity(state.GameID).Get(field.Slot)
		shown, allowed := s.in(s.Game.Log.Words(now)), strings.Join(field.Values, ", ")
		if field.Type == rules.Boolean {
			shown = map[bool]string{true: "on", false: "off"}[now.True()]
		}
		if allowed != "" {
			allowed = " (" + allowed + ")"
		}
		rows = append(rows, []string{field.Name, shown, s.in(field.Text) + allowed})
	}
	if len(rows) == 0 {
		s.say(text.T("This game has no options.", "Ce jeu n’a pas d’options."))
	} else {
		s.block(columns(rows))
	}
	return nil
}

func (s *Session) infoCommand(arguments string) error {
	typed, g := command.Unquote(arguments), s.Game
	if typed == "" {
		return command.ErrUsage
	}
	def, err := g.Rules.Search(rules.AnyKind, typed)
	if id := g.Creatures.Find(typed); id != 0 && err != nil {
		def, err = g.Entity(id).Def, nil
	}
	if err == nil {
		s.describe(def)
	} else if s.describeAction(typed) {
		return nil
	}
	return err
}

// describe shows a definition, and where each field was written.
func (s *Session) describe(def *rules.Definition) {
	s.say(text.Plain("%s (%s), %s").F(def.Name(), def.String(), def.Origin.String()))
	if !def.Text().Empty() {
		s.say(def.Text())
	}
	var rows [][]string
	origin := func(key string) string {
		if at, written := def.Origins[key]; written {
			return at.String()
		}
		return s.in(text.T("default", "par défaut"))
	}
	for _, field := range def.Layout.Visible() {
		v := def.Values[field.Slot]
		_, written := def.Origins[field.Name]
		empty := !v.True() || (v.Type == value.List || v.Type == value.Map) && len(v.Items())+len(v.Pairs()) == 0
		if field.Slot == rules.SlotText && def.Origins[field.Name].File == def.Origin.File || field.Slot == rules.SlotName && def.Origins[field.Name].File == def.Origin.File {
			continue // shown above
		}
		if written || engine.Public(field) && !field.Host && !empty {
			rows = append(rows, []string{field.Name, text.Clip(s.in(s.Game.Log.Words(v))), origin(field.Name)})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(def.Origins)) {
		if def.Layout.Field(name) == nil {
			rows = append(rows, []string{name, s.in(text.T("a function", "une fonction")), origin(name)})
		}
	}
	// A path is kept whole, so that it can be copied.
	paths := make([]string, len(rows))
	for i, row := range rows {
		paths[i], row[2] = row[2], "\x00"
	}
	laidOut := columns(rows)
	for _, path := range paths {
		laidOut = strings.Replace(laidOut, "\x00", path, 1)
	}
	if len(rows) > 0 {
		s.block(laidOut)
	}
}

func (s *Session) describeAction(typed string) bool {
	for _, action := range s.Game.Rules.Actions {
		if !text.Among(typed, action.Words()...) {
			continue
		}
		s.say(text.Plain(engine.Usage(action.ID, action)))
		s.say(text.Join(" — ", action.Name, action.Text))
		var rows [][]string
		for _, p := range action.Params {
			rows = append(rows, []string{p.ID, s.in(p.Prompt)})
		}
		if len(rows) > 0 {
			s.block(columns(rows))
		}
		return true
	}
	return false
}
