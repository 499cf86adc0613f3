package state

import (
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/rules"
)

// Audience is who may know something besides the GM. A nil Audience is everyone. It is never changed in place.
type Audience struct {
	// Members are the marks of creatures and of players.
	Members []string
}

// GMOnly is the audience of the GM's own secrets.
var GMOnly = &Audience{}

// PlayerMark stands in an audience for a person, whatever they play. Namesakes counts those who had the name before.
func PlayerMark(name string, namesakes int) string {
	return name + "#" + strings.Repeat("+", namesakes)
}

// Mark stands in an audience for a creature's player. It is more than its id, which a later creature may take.
func (e *Entity) Mark() string { return e.Name + "#" + strconv.Itoa(e.Arrival) }

// Names are the ids of its creatures and the names of its players.
func (a *Audience) Names() (names []string) {
	for _, member := range a.Members {
		if name := member[:max(strings.LastIndex(member, "#"), 0)]; !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// AudienceOf is the players of these creatures.
func AudienceOf(creatures ...*Entity) *Audience {
	audience := &Audience{}
	for _, e := range creatures {
		for _, member := range []string{e.Mark(), e.Summoner} {
			if member != "" && !slices.Contains(audience.Members, member) {
				audience.Members = append(audience.Members, member)
			}
		}
	}
	return audience
}

// Within is those who belong to both audiences.
func (a *Audience) Within(other *Audience) *Audience {
	if a == nil || a == other {
		return other
	} else if other == nil {
		return a
	}
	return &Audience{slices.DeleteFunc(slices.Clone(a.Members), func(member string) bool { return !slices.Contains(other.Members, member) })}
}

// Viewer is someone who looks at the game. A nil Viewer is the GM, and an empty one a watcher.
type Viewer struct {
	// Marks are those of their creatures, and their own.
	Marks []string
}

// Hears reports whether the viewer is in an audience.
func (v *Viewer) Hears(audience *Audience) bool {
	return v == nil || audience == nil || slices.ContainsFunc(audience.Members, func(member string) bool { return slices.Contains(v.Marks, member) })
}

// Owns reports whether a creature, which may be nil, is the viewer's or was summoned by one that is.
func (v *Viewer) Owns(e *Entity) bool {
	return v == nil || e != nil && e.Name != "" && (slices.Contains(v.Marks, e.Mark()) || e.Summoner != "" && slices.Contains(v.Marks, e.Summoner))
}

// Sees reports whether the viewer knows that an entity is there.
func (v *Viewer) Sees(e *Entity) bool { return !e.Unseen || v.Owns(e) }

// Holder is the creature that an entity is, or that owns or bears it, or nil.
func (w *World) Holder(e *Entity) *Entity {
	switch {
	case e.Def.Kind.Creature:
		return e
	case e.Owner != 0:
		return w.Entity(e.Owner)
	}
	return w.Entity(e.Bearer)
}

// Knowers is who may read a field of an entity.
func (w *World) Knowers(e *Entity, field *rules.Field) *Audience {
	switch holder := w.Holder(e); {
	case field.Secret == rules.OwnerSecret && holder != nil:
		return AudienceOf(holder)
	case field.Secret != rules.NotSecret:
		return GMOnly
	case w.Rough(e) && e.Def.Kind.IsHealth(field):
		return AudienceOf(e)
	}
	return nil
}

// Rough reports whether players get an entity's health in words.
func (w *World) Rough(e *Entity) bool {
	return w.Table.Rough && e.Side == rules.Foes && e.Def.Kind.Health != nil
}

// Meet notes that the players have seen a creature of a definition.
func (w *World) Meet(def *rules.Definition) {
	if !slices.Contains(w.Met, def.ID) {
		w.Met = append(slices.Clip(w.Met), def.ID)
	}
}

// HasMet reports whether they have.
func (w *World) HasMet(def *rules.Definition) bool {
	return slices.Contains(w.Met, def.ID) ||
		slices.ContainsFunc(w.Creatures, func(id ID) bool { return w.entities[id].Def == def && !w.entities[id].Unseen })
}
