package session

import (
	"slices"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// lookCommand tells the scene again and shows the status or, given a name, shows that creature or that thing.
func lookCommand(r *Request, arguments string) error {
	if first, rest := command.Head(arguments); text.Among(first, "at", "around", "autour") {
		arguments = rest
	}
	if arguments == "" {
		r.quote(view.Scene(r.Session.Game.World.Log, r.viewer()))
		r.reply.ShowStatus = true
		return nil
	}
	if _, err := oneCreature(r.known().Game(), arguments); err != nil {
		return infoCommand(r, arguments)
	}
	return sheetCommand(r, `"`+command.Unquote(arguments)+`"`)
}

// inventoryCommand lists what each member of the party has or, for one creature, says what each thing does.
func inventoryCommand(r *Request, arguments string) error {
	g := r.known().Game()
	creatures := slices.DeleteFunc(slices.Clone(g.World.Creatures), func(id engine.ID) bool { return g.Entity(id).Side != rules.Party })
	if arguments != "" {
		id, err := oneCreature(g, arguments)
		if err != nil {
			return err
		}
		creatures = []engine.ID{id}
	}
	var table Table
	for _, id := range creatures {
		var names []text.Text
		for _, thing := range r.known().Belongings(id) {
			if names = append(names, thing.Name); len(creatures) == 1 {
				table.add(thing.Name, thing.Text)
			}
		}
		if len(creatures) > 1 && names != nil {
			table.add(g.Label(id), text.Join(", ", names...))
		}
	}
	if table.Rows == nil {
		r.Say(text.T("Nothing is carried.", "Rien dans les poches."))
	} else {
		r.show(table)
	}
	return nil
}
