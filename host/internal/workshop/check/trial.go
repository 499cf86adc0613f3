package check

import (
	"slices"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/value"
)

// How many steps a trial plays. Most are played at random. One in a few is long, to see what happens
// between fights, and one is the game's own bot's, which is slow since it plays ahead.
const (
	stepsToFight    = 200
	shortTrial      = 60
	longTrial       = 300
	thoughtfulTrial = 12
	rareEvery       = 7
	// One trial in a few begins with a run of ones, since a critical or a fumble may never come by chance.
	onesEvery = 8
	fixedOnes = 20
	// forcedUses is how often a trial has the subject used, besides what the bots choose.
	forcedUses = 3
	// mostRefusals ends those attempts, for a subject that no command takes.
	mostRefusals = 60
)

// subject is what is being tried.
type subject struct {
	pack.Declaration
	// def is nil for what is not a definition, such as an action.
	def *rules.Definition
}

// trial is one game. Its number is its seed, and also picks its bot, its encounter and who gets the subject.
type trial struct {
	*trials
	subject
	number int
	// holder is what the subject was given to, if it is a thing.
	holder         *rules.Definition
	uses, refusals int
}

func (t *trial) play() error {
	g, r := t.g, t.g.Rules
	steps := shortTrial
	switch g.Bot = r.FindBot("random"); {
	case t.Kind == "bot" && t.ID != r.Machine.ID:
		g.Bot = r.FindBot(t.ID)
	case t.number%rareEvery == 0:
		steps = longTrial
	case t.number%rareEvery == 1:
		g.Bot, steps = r.Bot, thoughtfulTrial
	}
	g.Reset(state.Setup{Seed: uint64(t.number + 1), Encounter: t.stage(), Options: t.options()})
	if t.def != nil && (t.def.Kind.Thing || t.def.Kind.Creature) {
		if err := t.advance(stepsToFight, func() bool { return g.World.Flow.Fighting && g.World.Flow.Actor != 0 }); err != nil {
			return err
		}
		if err := t.bringIn(); err != nil {
			return err
		}
		if t.number%onesEvery == 2 {
			g.World.Table.Queue = slices.Repeat([]int{1}, fixedOnes)
		}
	}
	for ; steps > 0 && g.World.Flow.Over == ""; steps-- {
		if err := t.force(); err != nil {
			return err
		}
		if steps%12 == 0 {
			t.display()
		}
		if err := t.advance(1, func() bool { return false }); err != nil {
			return err
		}
	}
	return t.force()
}

func (t *trial) advance(steps int, done func() bool) error {
	return t.g.Steps.AdvanceUntil(func() bool {
		if steps--; steps < 0 || done() {
			return true
		}
		t.twins.step(t.g, func(fork *engine.Game) error {
			taken := 0
			return fork.Steps.AdvanceUntil(func() bool {
				taken++
				return taken > 1
			})
		})
		return false
	})
}

func (t *trial) stage() string {
	r := t.g.Rules
	switch action := r.Action(t.ID); {
	case t.Kind == r.Encounter.ID:
		return t.ID
	case t.Kind == "action" && action != nil && action.Encounter != "":
		return action.Encounter
	case t.number%3 == 0 || len(t.stages) == 0:
		return ""
	}
	return t.stages[t.number%len(t.stages)]
}

// options vary those that the subject is, or that its file reads.
func (t *trial) options() (settings []state.Setting) {
	for _, field := range t.g.Rules.Options {
		if t.ID != field.Name && !strings.Contains(t.code.own[t.Origin.File], "game."+field.Name) {
			continue
		}
		if field.Type == rules.Boolean {
			settings = append(settings, state.Setting{Name: field.Name, Value: value.OfBool(t.number%5 < 3)})
		} else if len(field.Values) > 0 {
			settings = append(settings, state.Setting{Name: field.Name, Value: value.OfString(field.Values[t.number%len(field.Values)])})
		}
	}
	return settings
}

// do takes a step as a person would. If the rules refuse it, nothing has changed.
func (t *trial) do(step engine.Step) (done bool, err error) {
	t.twins.step(t.g, func(fork *engine.Game) error { return fork.Steps.Attempt(step, nil) })
	before := t.g.Point()
	if err = t.g.Steps.Attempt(step, nil); err == nil {
		return true, nil
	}
	if t.g.Restore(before); isRefusal(err) {
		return false, nil
	}
	return false, err
}

func (t *trial) bringIn() error {
	g := t.g
	party, foes := g.Creatures.Standing(rules.Party), g.Creatures.Standing(rules.Foes)
	if len(party) == 0 {
		return nil
	}
	if t.def.Kind.Creature {
		return t.spawn(foes)
	}
	holder := party[t.number/4%len(party)]
	if t.number%2 == 1 && len(foes) > 0 && (t.def.Kind == g.Rules.Effect || len(t.alike(foes[0])) > 0) {
		holder = foes[0]
	}
	t.holder = g.Entity(holder).Def
	give := engine.Step{Op: engine.OpGive, Who: holder, Name: t.def.String()}
	// If there is no room for it, or so that bots have nothing better, others of its kind go first.
	others := t.alike(holder)
	if t.number%4 != 2 || t.def.Kind.Verb != nil {
		if done, err := t.do(give); done || err != nil {
			return err
		}
	}
	for _, other := range others {
		if _, err := t.do(engine.Step{Op: engine.OpTake, Who: holder, Name: other}); err != nil {
			return err
		}
	}
	_, err := t.do(give)
	return err
}

// alike names what a creature owns of the subject's kind.
func (t *trial) alike(holder engine.ID) (names []string) {
	for _, id := range t.g.Entity(holder).Owned {
		if def := t.g.Entity(id).Def; def.Kind == t.def.Kind {
			names = append(names, def.String())
		}
	}
	return names
}

// spawn brings the subject in. As a foe, it stands alone in half of the games.
func (t *trial) spawn(foes []engine.ID) error {
	done, err := t.do(engine.Step{Op: engine.OpSpawn, Name: t.def.String(), Count: 1})
	if !done || t.def.Kind.Side != rules.Foes || t.number%2 == 1 {
		return err
	}
	for _, foe := range foes {
		if _, err := t.do(engine.Step{Op: engine.OpRemove, Who: foe}); err != nil {
			return err
		}
	}
	return nil
}

// force has whoever may act use the subject, which bots might never think worth it.
func (t *trial) force() error {
	g, flow := t.g, &t.g.World.Flow
	if t.uses == forcedUses || t.refusals >= mostRefusals || flow.Encounter == 0 || t.Kind != "action" && (t.def == nil || !t.def.Kind.Thing) ||
		flow.Fighting && (flow.Actor == 0 || flow.Actions <= 0) || !flow.Fighting && (flow.WantFight || flow.Leaving || flow.Next != "") {
		return nil
	}
	actor := g.Menus.Asked()
	if t.holder != nil && (actor == 0 || g.Entity(actor).Def != t.holder) {
		return nil
	}
	steps := t.ways(actor)
	for i := range steps {
		if done, err := t.do(steps[(i+t.number+t.uses)%len(steps)]); done || err != nil {
			t.uses++
			return err
		}
		t.refusals++
	}
	return nil
}

// ways are the commands that could use the subject: its own verb, or any action that takes it as a choice.
func (t *trial) ways(actor engine.ID) (steps []engine.Step) {
	g := t.g
	for _, verb := range g.Actions.Verbs(nil, actor) {
		step := engine.Step{Op: engine.OpAct, Who: actor, Name: g.Actions.VerbID(verb)}
		for _, p := range verb.Action.Params {
			if p.Type == rules.TextParam && !p.Optional.True() {
				step.Words = append(step.Words, engine.Word{Name: p.ID, Text: "Ada"})
			}
		}
		if step.Name == t.ID && (verb.Thing == 0) == (t.def == nil) {
			steps = append(steps, step)
		}
		if t.def == nil || t.def.Kind == g.Rules.Effect || t.def.Kind.Verb != nil || verb.Action.By == rules.ByGM ||
			g.World.Flow.Fighting && verb.Action.During&rules.InFight == 0 {
			continue
		}
		for _, p := range verb.Action.Params {
			if p.Type == rules.ChoiceParam || p.Type == rules.ListParam {
				with := step
				with.Words = append(slices.Clip(step.Words), engine.Word{Name: p.ID, Text: t.ID})
				steps = append(steps, with)
			}
		}
	}
	return steps
}

// display works out what a prompt shows, which runs scripts that bots have no need of.
func (t *trial) display() {
	g, r := t.g, t.g.Rules
	if g.World.Flow.Encounter != 0 {
		t.twins.prompt(g)
	}
	if flow := &g.World.Flow; !flow.Fighting || flow.Actor == 0 || flow.Actions <= 0 || t.failed >= mostFailed {
		return
	}
	if q := g.Questions.Current(); q != nil {
		for _, fault := range q.Faults {
			t.note(fault)
		}
	}
	t.note(g.Look(func() {
		g.Call(r.Headline)
		for _, id := range g.World.Creatures {
			g.Call(r.Status, value.OfEntity(id))
			g.Call(r.Sheet, value.OfEntity(id))
		}
	}))
}
