package mistakes

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// judgeHandlers warns of the handlers that a definition is never in a place to hear. It mirrors how engine.Events finds listeners.
func (f *finder) judgeHandlers(def *rules.Definition) {
	detached := f.neverAttached(def)
	for _, role := range rolesOf(f.rules, def) {
		name, at := text.Unmarked(role.Handler), def.Origins[role.Handler]
		if f.judged[at.File] == nil || f.source.read[name] { // a script may call it by hand
			continue
		}
		switch why := f.deafTo(def, role); {
		case !why.Empty():
			f.warn(at, text.T("%s never runs on %s %q: %s%s", "%s ne s’exécute jamais pour %s « %s » : %s%s").
				F(name, def.Kind.ID, def.ID, why, f.instead(def, role)))
		case !detached.Empty() && (!f.holds(role, def.Kind) || role.Event == f.rules.Host.Attach || role.Event == f.rules.Host.Detach):
			f.warn(at, text.T("%s never runs: %s", "%s ne s’exécute jamais : %s").F(name, detached))
		}
	}
	if detached.Empty() {
		return
	}
	for _, field := range []*rules.Field{def.Kind.HearsAll, def.Layout.Fields[rules.SlotModifies]} {
		if field != nil && (def.Values[field.Slot].Type == value.Function || len(def.Values[field.Slot].Pairs()) > 0) {
			f.warn(def.Origins[field.Name], text.T("%s never takes effect: %s", "%s n’agit jamais : %s").F(field.Name, detached))
		}
	}
}

// holder is the kind or group of whoever has a role: what its field says with `of`, the kind that the field is named after, or any creature.
func (f *finder) holder(role *rules.Role) string {
	if role.Slot == rules.Everyone {
		return rules.AnyCreature
	}
	field := role.Event.Layout.Fields[role.Slot]
	if group := cmp.Or(field.Of, text.Unmarked(field.Name)); f.rules.IsGroup(group) {
		return group
	}
	return rules.AnyCreature
}

// holds reports whether an entity of a kind can have a role itself.
func (f *finder) holds(role *rules.Role, kind *rules.Kind) bool {
	// A game's scripts may well take a pack's new kind of creature for one of their own.
	return kind.In(f.holder(role)) || kind.Creature && f.ofCreatures(role) && !f.shipped[kind.Origin.File]
}

func (f *finder) ofCreatures(role *rules.Role) bool {
	kind := f.rules.Kind(f.holder(role))
	return f.holder(role) == rules.AnyCreature || kind != nil && kind.Creature
}

// deafTo says why a definition never hears a role, or nothing if it may.
func (f *finder) deafTo(def *rules.Definition, role *rules.Role) text.Text {
	kind, host, id := def.Kind, f.rules.Host, text.Unmarked(role.Event.ID)
	only := text.T("only the event's %s hears it.", "dans cet événement, seul le rôle %s l’entend.")
	if role.Slot != rules.Everyone {
		only = only.F(role.Event.Layout.Fields[role.Slot].Name)
	}
	switch fromHost := slices.Contains(host.All(), role.Event); {
	case !fromHost && (f.source.emitted[id] || f.source.emitted[""]):
		return text.Text{} // a pack may put anything in a role
	case !fromHost && f.source.quoted[id] == 0 && f.homebrewEvents[id]:
		return text.T("nothing sends its event. Where that happens, write: game:emit(%q, …)",
			"rien n’envoie son événement. Là où il se produit, écrivez : game:emit(%q, …)").F(id)
	case kind == f.rules.Rule, kind == f.rules.Game, kind == f.rules.Encounter && !role.Event.Private:
		return text.Text{}
	case kind.Creature && !kind.TakesTurns && (role.Event == host.TurnStart || role.Event == host.TurnEnd):
		return text.T("it takes no turns.", "il n’a pas de tour de jeu.")
	case f.holds(role, kind):
		return text.Text{}
	case !kind.Thing || !f.ofCreatures(role):
		return only
	case kind.Listens == rules.InRole:
		return text.T("it hears only the events that name it.", "il n’entend que les événements qui le nomment.")
	case f.outOfReach(def, f.rules.Kind(f.holder(role))):
		return text.T("%s Nothing gives it to one.", "%s Rien ne le lui donne.").F(only)
	}
	return text.Text{}
}

// outOfReach reports whether a thing never comes to a foe of a kind, which has no field for such things, by any script.
func (f *finder) outOfReach(def *rules.Definition, foe *rules.Kind) bool {
	if foe == nil || foe.Side != rules.Foes || def.Kind == f.rules.Effect || f.isNamed(def) || f.source.attachesOthers {
		return false
	}
	carries := func(field *rules.Field) bool { return field.Of != "" && def.Kind.In(field.Of) }
	return !slices.ContainsFunc(foe.Layout.Fields, carries) && !f.mayHandOver(def, "attach", "move")
}

// instead points to the handlers that the definition does hear: first those of the events that have the same fields.
func (f *finder) instead(def *rules.Definition, role *rules.Role) text.Text {
	if f.homebrewEvents[text.Unmarked(role.Event.ID)] {
		return text.Text{}
	}
	var heard []*rules.Role
	for _, name := range slices.Sorted(maps.Keys(f.rules.Handlers)) {
		if other := f.rules.Handlers[name]; likeness(role, other) > 0 && f.deafTo(def, other).Empty() {
			heard = append(heard, other)
		}
	}
	if len(heard) == 0 {
		return text.T(" Move it to a rule, which hears everything.", " Mettez-le dans une rule, qui entend tout.")
	}
	slices.SortStableFunc(heard, func(a, b *rules.Role) int { return likeness(role, b) - likeness(role, a) })
	const mostNamed = 6
	var names []string
	for _, other := range heard[:min(len(heard), mostNamed)] {
		names = append(names, labelled(other))
	}
	return text.T(" Use a handler that it hears, such as %s; or move this one to a rule, which hears everything.",
		" Prenez un gestionnaire qu’il entend, comme %s ; ou mettez celui-ci dans une rule, qui entend tout.").F(strings.Join(names, ", "))
}

// likeness counts the fields that the events of two roles share, and more if one's name holds the other's.
func likeness(role, other *rules.Role) (shared int) {
	for _, field := range role.Event.Layout.Fields {
		if other.Event.Layout.Field(field.Name) != nil {
			shared++
		}
	}
	if name := role.Name.Str(); strings.HasSuffix(other.Handler, "_"+name) || strings.HasSuffix(name, "_"+other.Name.Str()) {
		shared += len(role.Event.Layout.Fields) + 1
	}
	return shared
}

// labelled is a handler's name with the field that its hearer is in, which tells on_hit from on_hits.
func labelled(role *rules.Role) string {
	if role.Slot == rules.Everyone || len(role.Event.Roles) == 1 {
		return role.Handler
	}
	return role.Handler + " (" + role.Event.ID + "." + role.Event.Layout.Fields[role.Slot].Name + ")"
}

// neverAttached explains how a thing that listens only while attached has replaced the function that would attach it.
func (f *finder) neverAttached(def *rules.Definition) text.Text {
	if !def.Kind.Thing || def.Kind.Listens != rules.WhileAttached || f.source.attachesOthers || f.source.applied[def.ID] || f.source.applied[""] {
		return text.Text{}
	}
	for _, field := range def.Kind.Layout.Visible() {
		usual, _ := f.source.function(field.Default, "default")
		if _, replaced := def.Origins[field.Name]; replaced && usual != nil && f.handsOver(usual, "attach") && !f.mayHandOver(def, "attach") {
			return text.T("%s listens only while it is attached, and this one's own %s does not attach it. In %s, add self:attach(…); or take %s out.",
				"%s n’écoute qu’une fois attaché, et son propre %s ne l’attache pas. Dans %s, ajoutez self:attach(…) ; ou retirez %s.").
				F(text.Indefinite(def.Kind.ID), field.Name, field.Name, field.Name)
		}
	}
	return text.Text{}
}

// mayHandOver reports whether any function of a definition may call one of these methods on its entity.
func (f *finder) mayHandOver(def *rules.Definition, methods ...string) bool {
	functions := map[string]value.Value{}
	for _, field := range def.Layout.Visible() {
		if v := def.Values[field.Slot]; v.Type == value.Function {
			functions[field.Name] = v
		}
	}
	for _, role := range rolesOf(f.rules, def) {
		functions[role.Handler] = def.Handler(role).Run
	}
	for key, v := range functions {
		if source, _ := f.source.function(v, key); source == nil || f.handsOver(source, methods...) {
			return true
		}
	}
	return false
}

// handsOver reports whether a function calls one of these methods, or lets its `self` go to a script's function that might.
func (f *finder) handsOver(source *syntax.Function, methods ...string) bool {
	isSelf := func(e *syntax.Expr) bool { return isParameter(e, source, 0) }
	calls := func(e *syntax.Expr) bool { return e.Kind == syntax.Method && slices.Contains(methods, e.Text) }
	return anyExpression(source, func(e *syntax.Expr) bool {
		if calls(e) || e.Kind == syntax.Call && slices.ContainsFunc(e.List, isSelf) {
			return true
		}
		return e.Kind == syntax.Method && (isSelf(e.Left) || slices.ContainsFunc(e.List, isSelf)) &&
			slices.ContainsFunc(f.rules.Kinds, func(kind *rules.Kind) bool {
				method := kind.Method(e.Text)
				if method == nil {
					return false
				}
				inner, _ := f.source.function(method.Run, method.Name)
				return inner == nil || anyExpression(inner, calls)
			})
	})
}

// isNamed reports whether any script says a definition's id or alias, besides declaring it.
func (f *finder) isNamed(def *rules.Definition) bool {
	return slices.ContainsFunc(append(def.Aliases(), text.Unmarked(def.ID)), func(id string) bool {
		own := 0
		for _, v := range def.Values {
			if v.Type == value.String && v.Str() == id || slices.ContainsFunc(v.Items(), func(item value.Value) bool { return item.Str() == id }) {
				own++
			}
		}
		return f.source.quoted[id] > own || f.shipped[def.Origin.File] && f.source.said[id] > own
	})
}
