package command

import (
	"slices"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Mark reads WHO NAME [turns=N] [FIELD=±N…], and Item WHO NAME.
var (
	Mark = aboutCreature(engine.OpMark, readMark)
	Item = aboutCreature(engine.OpItem, func(_ *engine.Game, step *engine.Step, rest []engine.Word) error {
		step.Name = madeUpName(rest)
		return nil
	})
)

func madeUpName(words []engine.Word) string {
	return strings.Join(strings.Fields(text.Safe(engine.JoinWords(words))), " ")
}

func readMark(g *engine.Game, step *engine.Step, rest []engine.Word) error {
	if step.Name = madeUpName(slices.DeleteFunc(slices.Clone(rest), func(w engine.Word) bool { return w.Name != "" })); step.Name == "" {
		return ErrUsage
	}
	def := g.Entity(step.Who).Def
	var fields, modifies []value.Pair
	put := func(pairs []value.Pair, key string, v value.Value) []value.Pair {
		return append(slices.DeleteFunc(pairs, func(p value.Pair) bool { return p.Key.Str() == key }), value.Pair{Key: value.OfString(key), Value: v})
	}
	for _, word := range rest {
		amount, isNumber := engine.ReadInt(word.Text)
		switch field := FindField(def.Layout.Visible(), word.Name); {
		case word.Name == "":
		case text.Among(word.Name, "turns", "tours"):
			if amount < 1 {
				return text.T("turns is a whole number, 1 or more.", "tours est un nombre entier, 1 ou plus.")
			}
			fields = put(fields, "turns", value.OfInt(amount))
		case field == nil:
			return engine.UnknownField(def, word.Name, "turns")
		case !field.Numeric():
			return text.T("%s is no number, so a mark cannot add to it: change it with /set.", "%s n’est pas un nombre, un état n’y ajoute rien : changez-le avec /regler.").F(field.Name)
		case !isNumber:
			return text.T("A mark adds a whole number, as in %s=-1 or %[1]s=+2.", "Un état ajoute un nombre entier, comme %s=-1 ou %[1]s=+2.").F(field.Name)
		default:
			modifies = put(modifies, field.Name, value.OfInt(amount))
		}
	}
	if modifies != nil {
		fields = put(fields, "modifies", value.OfMap(modifies))
	}
	step.Value = value.OfMap(fields)
	return nil
}

// Unmark reads WHO [NAME]. The name may also be that of an effect that he bears.
func Unmark(g *engine.Game, arguments string) (engine.Step, error) {
	words, err := Split(arguments)
	if err != nil {
		return engine.Step{}, err
	}
	who, rest, err := Creature(g, words)
	if err != nil {
		return engine.Step{}, err
	}
	step := engine.Step{Op: engine.OpUnmark, Who: who, Name: madeUpName(rest)}
	if !readMadeUp(g, &step, rest) {
		for _, id := range g.Entity(who).Attached {
			if def := g.Entity(id).Def; def.Kind == g.Rules.Effect && def.ID != rules.MarkID && text.Among(step.Name, def.Words()...) {
				step.Op, step.Name = engine.OpTake, def.String()
			}
		}
	}
	return step, nil
}

// readMadeUp turns a step into the removal of his mark or his story object of that name, if he has one.
func readMadeUp(g *engine.Game, step *engine.Step, words []engine.Word) bool {
	e, name := g.Entity(step.Who), madeUpName(words)
	switch {
	case slices.ContainsFunc(g.Things.Marks(e), func(id engine.ID) bool { return text.Among(name, g.Entity(id).Label().EN) }):
		step.Op, step.Name = engine.OpUnmark, name
	case step.Op == engine.OpTake && engine.FindItem(e, text.Plain(name)) >= 0:
		step.Op, step.Name = engine.OpDropItem, name
	default:
		return false
	}
	return true
}

// findCreature takes "blank" for the foe with no trait, unless the game has a creature of that name.
func findCreature(r *rules.Rules, typed string) (*rules.Definition, error) {
	def, err := r.Search(rules.AnyCreature, typed)
	if err != nil && text.Among(typed, "blank", "vierge") && r.Blank() != nil {
		return r.Blank(), nil
	}
	return def, err
}
