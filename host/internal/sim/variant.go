package sim

import (
	"cmp"
	"slices"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Variant is one way to play the game.
type Variant struct {
	Sources *pack.Sources
	// Setup is how each run begins, but for its seed.
	Setup state.Setup
	// From, if set, is the position where each run begins instead, with the bot of Setup if it names one, and Opening a step to take there.
	From    *engine.Point
	Opening *engine.Step
	// OneFight ends a run with the next fight, or on coming back to the hub without one.
	OneFight bool
	// Detached leaves the hub of From behind, so that the run ends with the encounter that Opening begins, and those that it leads to.
	Detached bool
	// Gift, if set, is given to each member of the party as soon as there is one.
	Gift *rules.Definition
	// Removed, if set, is what Sources lacks of the first variant's.
	Removed *rules.Definition
	// Guest, if set, is a creature that joins each fight of Pool.Margins.
	Guest *rules.Definition
	// Kept, if set, is what Sources has and the base lacks.
	Kept *rules.Definition
}

// tried is the thing whose use is worth counting, if any.
func (v *Variant) tried() *rules.Definition { return cmp.Or(v.Gift, v.Kept) }

// AtEncounter is the variant in which the party of a game plays one encounter.
func AtEncounter(g *engine.Game, sources *pack.Sources, encounter string) (Variant, error) {
	here := g.Point()
	variant := Variant{Sources: sources, From: &here, Opening: &engine.Step{Op: engine.OpEncounter, Name: encounter}, Detached: true}
	// A refusal is better said once than in every run.
	if err := g.Fork(engine.Rollout, here).Lookahead.Suppose(here, variant.Opening, "", func() {}); isRefusal(err) {
		return variant, err
	}
	return variant, nil
}

// FromHere is the variant that goes on from where a game stands. At a GM's table
// it ends with the fight, and starts that if foes are waiting.
func FromHere(g *engine.Game, sources *pack.Sources) (Variant, error) {
	here, flow := g.Point(), &g.World.Flow
	if flow.Over != "" {
		return Variant{}, text.T("The game is over: /undo goes back to where there is something to play.",
			"La partie est finie : /annuler revient là où il reste à jouer.")
	}
	variant := Variant{Sources: sources, From: &here}
	if atTable(g) {
		if !flow.Fighting && flow.Encounter == flow.Hub && len(g.Creatures.Standing(rules.Foes)) > 0 {
			if len(g.Creatures.Standing(rules.Party)) == 0 {
				return variant, text.T("Nobody in the party can fight.", "Personne dans le groupe ne peut combattre.")
			}
			variant.Opening = &engine.Step{Op: engine.OpFight}
		}
		variant.OneFight = flow.Fighting || flow.Encounter != flow.Hub || variant.Opening != nil
	}
	return variant, nil
}

// atTable reports whether the hub is a GM's table: one that says so, or one besides the game's own that leads nowhere after an encounter.
func atTable(g *engine.Game) bool {
	hub := g.Entity(g.World.Flow.Hub)
	return hub != nil && (hub.Get(rules.SlotImprovised).True() || hub.Def.ID != g.Rules.Start && hub.Def.Handler(g.Rules.Host.Return.Roles[0]) == nil)
}

// Ranking is a variant for each definition of a kind, in which the party is given it.
// If the rules let none of them be given, each is taken out of the game instead, where that can be done.
func Ranking(r *rules.Rules, base Variant, typed string) ([]Variant, error) {
	var ids []string
	for _, kind := range r.Kinds {
		if kind.Thing && len(kind.Shown()) > 0 {
			ids = append(ids, kind.ID)
		}
	}
	kind := r.SearchKind(typed)
	if kind == nil || !slices.Contains(ids, kind.ID) {
		return nil, text.T("%q cannot be ranked.%s Only what the party can be given can: %s. To compare foes or encounters, use --vs encounter=ID.",
			"« %s » ne peut pas être classé.%s Seul ce qu’on peut donner au groupe le peut : %s. Pour comparer des ennemis ou des rencontres, utilisez --vs encounter=ID.").
			F(text.Clip(typed), text.Suggest(typed, ids), strings.Join(ids, ", "))
	}
	var variants []Variant
	for _, base.Gift = range kind.Shown() {
		variants = append(variants, base)
	}
	if !NewPool(0, 1).AllRefused(variants) {
		return variants, nil
	}
	for i, variant := range variants {
		smaller := variant.Sources.Without(variant.Gift)
		if _, err := smaller.Load(); err == nil {
			variants[i].Sources, variants[i].Gift, variants[i].Removed = smaller, nil, variant.Gift
		}
	}
	return variants, nil
}

// AllRefused tries each gift in one game. Whatever else goes wrong is left for the simulation to report.
func (p *Pool) AllRefused(variants []Variant) bool {
	return !slices.ContainsFunc(variants, func(variant Variant) bool {
		tester, err := p.workers[0].player(&variant)
		if err != nil {
			return true
		}
		tester.prepare(variant.Setup.Seed)
		return tester.begin(0) != nil || tester.tally.refused == 0
	})
}
