// Package keep writes what a GM improvised, and the foes now present, as the source of a pack.
package keep

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Pack says what the pack is called, and what it rests on.
type Pack struct {
	Name, Game string
	// Requires gives the id of the pack that a definition comes from, or "" for one of the game's own.
	Requires func(*rules.Definition) string
}

type writer struct {
	*engine.Game
	Pack
	declarations, requires []string
	// ids has the id given to each thing that was made up, by its kind and its declaration.
	ids map[string]string
}

// Source is the pack, with the id of its encounter. It is empty if there is nothing to keep.
func Source(g *engine.Game, pack Pack) (source, encounter string) {
	w := &writer{Game: g, Pack: pack, ids: map[string]string{}}
	var foes, marks, items []string
	present := map[string]bool{}
	for _, id := range g.World.Creatures {
		if e := g.Entity(id); e.Side == rules.Foes && !e.Down() {
			foes, present[text.Key(e.Label().EN)] = append(foes, w.foe(e)), true
			for _, mark := range g.Things.Marks(e) {
				made := g.Entity(mark)
				marks = append(marks, fmt.Sprintf("    game:find(%s):apply(%s)", quote(e.Name), quote(w.mark(made.Label().EN, w.markFields(made)))))
			}
		}
	}
	for _, made := range g.World.Table.Improvised {
		switch blank := g.Rules.Blank(); {
		case made.What == state.ImprovisedMark:
			w.mark(made.Name, made.Fields)
		case made.What == state.ImprovisedItem:
			items = append(items, quote(made.Name))
		case blank != nil && !present[text.Key(made.Name)]:
			w.creature(blank, made.Name, slices.DeleteFunc(slices.Clone(made.Fields.Pairs()), func(p value.Pair) bool { return blank.Layout.Field(p.Key.Str()) == nil }))
		}
	}
	if len(foes)+len(items)+len(w.declarations) == 0 {
		return "", ""
	}
	encounter = w.freeID(g.Rules.Encounter, pack.Name)
	return w.assemble(encounter, foes, marks, items), encounter
}

func (w *writer) assemble(encounter string, foes, marks, items []string) string {
	manifest := "game = " + quote(w.Pack.Game)
	if w.requires != nil {
		manifest += ", requires = { " + strings.Join(w.requires, ", ") + " }"
	}
	scene := []string{fmt.Sprintf("encounter %s {", quote(encounter)), "  name = " + quote(rules.Titled(w.Name)) + ","}
	if foes != nil {
		scene = slices.Concat(scene, []string{"  foes = {"}, foes, []string{"  },"})
	}
	if marks != nil {
		scene = slices.Concat(scene, []string{"  on_start = function()"}, marks, []string{"  end,"})
	}
	if names := "{ " + strings.Join(items, ", ") + " }"; items != nil && w.Rules.Encounter.Layout.Field("reward") != nil {
		scene = append(scene, "  reward = { item = "+names+" },")
	} else if items != nil {
		scene = append(scene, "  -- Story objects, for a creature's give_item: "+names)
	}
	id := idOf(w.Name)
	if id == idOf(w.Pack.Game) || slices.Contains(w.requires, quote(id)) {
		id += "_kept"
	}
	return strings.Join(slices.Concat([]string{fmt.Sprintf("pack %s { %s }", quote(id), manifest)}, w.declarations, []string{strings.Join(scene, "\n") + "\n}\n"}), "\n\n")
}

// foe is a creature's line in the encounter. It comes back unhurt.
func (w *writer) foe(e *state.Entity) string {
	fields, id := w.changes(e), e.Def.ID
	if id == rules.BlankID {
		id, fields = w.creature(e.Def, e.Label().EN, fields), nil
	} else if needed := w.Requires(e.Def); needed != "" && !slices.Contains(w.requires, quote(needed)) {
		w.requires = append(w.requires, quote(needed))
	}
	var parts []string
	if e.Def.ID != rules.BlankID && engine.WasNamed(e) {
		parts = append(parts, "as = "+literal(value.OfText(e.Label())))
	}
	if len(w.Things.Marks(e)) > 0 {
		parts = append(parts, "id = "+quote(e.Name))
	}
	if e.Def.Kind.Side != rules.Foes {
		parts = append(parts, `side = "foes"`)
	}
	if e.Unseen {
		parts = append(parts, "unseen = true")
	}
	name := quote(e.Def.Kind.ID + ":" + text.Unmarked(id))
	if found, _ := w.Rules.Find(rules.AnyCreature, text.Unmarked(id)); found == e.Def || e.Def.ID == rules.BlankID {
		name = quote(text.Unmarked(id))
	}
	if parts = append(parts, assignments(fields)...); len(parts) == 0 {
		return "    " + name + ","
	}
	return "    { " + name + ", " + strings.Join(parts, ", ") + " },"
}

// changes are the fields in which a creature differs from its definition, with its health at the full.
func (w *writer) changes(e *state.Entity) (fields []value.Pair) {
	kind := e.Def.Kind
	for _, field := range e.Def.Layout.Visible() {
		v := e.Base(field.Slot)
		if kind.IsHealth(field) {
			if field.Slot != kind.Health.Slot {
				continue
			} else if v = value.OfNumber(e.FullHealth()); e.Def.Layout.Field(kind.FullHealth()) != nil {
				v = e.Base(e.Def.Layout.Field(kind.FullHealth()).Slot)
			}
		}
		inPlay := v.Has(func(v value.Value) bool { return v.Type == value.Entity || v.Type == value.Definition })
		if engine.Public(field) && !field.Host && !inPlay && !v.IsNil() && !v.Same(e.Def.Values[field.Slot]) {
			fields = append(fields, value.Pair{Key: value.OfString(field.Name), Value: v})
		}
	}
	return fields
}

// creature declares a foe that was made from nothing. It is hidden, so that no game draws it by itself.
func (w *writer) creature(blank *rules.Definition, name string, fields []value.Pair) string {
	if health := blank.Kind.Health; health != nil && value.OfMap(slices.Clone(fields)).Get(health.Name).IsNil() && health.Compute.IsNil() {
		fields = append(fields, value.Pair{Key: value.OfString(health.Name), Value: blank.Values[health.Slot]})
	}
	return w.declare(blank.Kind, name, append(assignments(fields), "hidden = true"))
}

// markFields are those that a mark was made with, however many of its turns have gone since.
func (w *writer) markFields(mark *state.Entity) value.Value {
	for _, made := range w.World.Table.Improvised {
		if made.What == state.ImprovisedMark && made.Name == mark.Label().EN && made.Fields.Get("modifies").Same(mark.Record().Fields["modifies"]) {
			return made.Fields
		}
	}
	var fields []value.Pair
	for name, v := range mark.Record().Fields {
		if name != "name" {
			fields = append(fields, value.Pair{Key: value.OfString(name), Value: v})
		}
	}
	return value.OfMap(fields)
}

func (w *writer) mark(name string, fields value.Value) string {
	return w.declare(w.Rules.Effect, name, assignments(fields.Pairs()))
}

// declare writes a definition once, and gives its id.
func (w *writer) declare(kind *rules.Kind, name string, fields []string) string {
	body := "{ " + strings.Join(slices.Insert(fields, 0, "name = "+quote(name)), ", ") + " }"
	if w.ids[kind.ID+body] == "" {
		id := w.freeID(kind, name)
		w.ids[kind.ID+body], w.declarations = id, append(w.declarations, fmt.Sprintf("%s %s %s", text.Unmarked(kind.ID), quote(id), body))
	}
	return w.ids[kind.ID+body]
}

var notInID = regexp.MustCompile(`^[^a-z]+|[^a-z0-9_]+`)

func idOf(name string) string { return cmp.Or(notInID.ReplaceAllString(text.Key(name), ""), "kept") }

func (w *writer) freeID(kind *rules.Kind, name string) string {
	group := map[bool]string{true: rules.AnyCreature, false: kind.ID}[kind.Creature]
	id := idOf(name)
	for n := 2; w.Rules.Lookup(group, id) != nil || w.ids[kind.ID+":"+id] != ""; n++ {
		id = idOf(name) + "_" + strconv.Itoa(n)
	}
	w.ids[kind.ID+":"+id] = id
	return id
}
