package rules

import "slices"

// Only is a copy of the rules for listing and searching, with just the definitions and the actions that pass a test.
func (r *Rules) Only(definition func(*Definition) bool, action func(*Action) bool) *Rules {
	only := *r
	only.Kinds = nil
	only.Actions = slices.DeleteFunc(slices.Clone(r.Actions), func(a *Action) bool { return !action(a) })
	for _, kind := range r.Kinds {
		if kind == r.Game {
			only.Kinds = append(only.Kinds, kind)
			continue
		}
		fewer := *kind
		fewer.Definitions, fewer.byID = nil, nil
		for _, def := range kind.Definitions {
			if definition(def) {
				fewer.Add(def)
			}
		}
		only.Kinds = append(only.Kinds, &fewer)
	}
	return &only
}
