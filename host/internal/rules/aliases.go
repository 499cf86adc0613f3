package rules

import "slices"

// Current is "id" or "kind:id" with the present id of the definition that has it as an alias, within a group.
// A word that is still an id there, or an alias of several or of none, is left as it is.
func (r *Rules) Current(group, id string) string {
	kindID, bare := splitID(id)
	current := bare
	for _, kind := range r.Kinds {
		switch def := kind.byID[bare]; {
		case def == nil || !kind.In(group) || !kind.In(kindID):
		case def.ID == bare, current != bare && current != def.ID:
			return id
		default:
			current = def.ID
		}
	}
	return id[:len(id)-len(bare)] + current
}

// IsID reports whether "id" or "kind:id" is that of a definition, and not a mere alias.
func (r *Rules) IsID(id string) bool {
	kindID, bare := splitID(id)
	return slices.ContainsFunc(r.Kinds, func(kind *Kind) bool {
		def := kind.byID[bare]
		return def != nil && def.ID == bare && kind.In(kindID)
	})
}

// CurrentVerb is Current for the id of an action, or of a thing that is a verb.
func (r *Rules) CurrentVerb(id string) string {
	if r.Action(id) != nil {
		return id
	} else if action := find(r.Actions, func(a *Action) bool { return slices.Contains(a.Aliases, id) }); action != nil {
		return action.ID
	}
	for _, kind := range r.Kinds {
		if def := kind.byID[id]; def != nil && kind.Verb != nil {
			return r.Current(kind.ID, id)
		}
	}
	return id
}

// Renamable lists the homebrew definitions that have aliases, and so may have had another id.
func (r *Rules) Renamable() []*Definition {
	return slices.DeleteFunc(r.Definitions(AnyKind), func(def *Definition) bool { return def.Shipped || len(def.Aliases()) == 0 })
}
