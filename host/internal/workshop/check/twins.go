package check

import (
	"hash/crc32"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
	"rulehost/host/internal/view"
)

// mostTwins bounds the work on a pack that reads a secret at every step.
const mostTwins = 4000

// twins plays each step of the trials again with one secret changed, and finds the lines that let players tell the difference.
type twins struct {
	code     *code
	played   int
	faults   sandbox.Errors
	warnings []pack.Warning
}

// newTwins gives nil for rules that have no secret.
func newTwins(r *rules.Rules, c *code) *twins {
	for _, def := range r.Definitions(rules.AnyKind) {
		if slices.ContainsFunc(def.Layout.Secrets, func(field *rules.Field) bool { return !field.Optional() }) {
			return &twins{code: c}
		}
	}
	return nil
}

// secret is one field of one entity.
type secret struct {
	entity engine.ID
	field  *rules.Field
}

// pair is two forks that did the same, from positions that differed in one secret.
type pair struct {
	secret
	// read is where a script first used it, and values what it held in each.
	read   rules.Origin
	values [2]value.Value
	before *state.World
	games  [2]*engine.Game
}

// each does something on a fork of g, and again on a twin for each secret that it used.
func (t *twins) each(g *engine.Game, do func(fork *engine.Game) error, compare func(pair)) {
	if t == nil || t.played >= mostTwins {
		return
	}
	mode, here := engine.Mode{Unattended: true, Shortsighted: true, Traced: true}, g.Point()
	first, tried := g.Fork(mode, here), map[secret]bool{}
	if do(first) != nil {
		return
	}
	for _, reading := range slices.Clone(first.Secrets.Readings) {
		s, e := secret{reading.Entity, reading.Field}, here.World.Entity(reading.Entity)
		if _, own := t.code.own[reading.At.File]; !own || tried[s] || s.field.Optional() {
			continue
		}
		tried[s] = true
		if e == nil || e.Def.Layout.Field(s.field.Name) != s.field {
			continue // it came into play during this step
		}
		p := pair{secret: s, read: reading.At, before: here.World, games: [2]*engine.Game{first, g.Fork(mode, here)}}
		p.values = [2]value.Value{e.Get(s.field.Slot), another(here.World, s.field, e.Get(s.field.Slot))}
		p.games[1].World.Set(s.entity, s.field, p.values[1])
		if t.played++; do(p.games[1]) == nil {
			compare(p)
		}
	}
}

// step looks at what one step shows.
func (t *twins) step(g *engine.Game, play func(fork *engine.Game) error) {
	t.each(g, play, t.compareLogs)
}

func (t *twins) compareLogs(p pair) {
	// A secret that has changed, as when a card is played, or whose game is over, may have been told on purpose.
	for twin, g := range p.games {
		e, flow := g.Entity(p.entity), g.World.Flow
		if e == nil || !e.Get(p.field.Slot).Same(p.values[twin]) || flow.Over != "" || flow.Verdict != "" || flow.Leaving {
			return
		}
	}
	mine, theirs := p.overheard(0), p.overheard(1)
	for i := range max(len(mine), len(theirs)) {
		if i >= min(len(mine), len(theirs)) {
			t.warn(p, p.read)
			return
		}
		words := [2]string{mine[i].Message.For(&state.Viewer{}).In(text.English), theirs[i].Message.For(&state.Viewer{}).In(text.English)}
		if _, own := t.code.own[mine[i].Origin.File]; words[0] != words[1] && own && p.spelledIn(words) {
			t.faults = append(t.faults, t.code.fault(*mine[i].Origin, text.T("this lets out the secret %[1]q: the players get %[2]q. "+
				"Name it as a blank, such as {%[1]s}, which is kept from those who may not know; or tell one player with game:whisper.",
				"ceci révèle le secret « %[1]s » : les joueurs lisent « %[2]s ». "+
					"Nommez-le par un blanc, comme {%[1]s}, caché à qui ne doit pas savoir ; ou parlez à un seul joueur avec game:whisper.").F(p.field.Name, text.Clip(words[0]))))
			return
		} else if words[0] != words[1] {
			t.warn(p, p.read)
			return
		}
	}
	if !reflect.DeepEqual(view.Of(p.games[0], &state.Viewer{}).Entities(text.English), view.Of(p.games[1], &state.Viewer{}).Entities(text.English)) {
		t.warn(p, p.read)
	}
}

// overheard is what one twin has shown to someone who may not know the secret, whispers aside.
func (p pair) overheard(twin int) []*state.Entry {
	knowers := &state.Viewer{Marks: p.before.Knowers(p.before.Entity(p.entity), p.field).Members}
	return slices.DeleteFunc(p.games[twin].World.Log.After(p.before.Log.Len()), func(entry *state.Entry) bool {
		return entry.Style == state.Mark || entry.Style == state.Beat || entry.For != nil && (entry.Style != state.Asked || len(entry.For.Members) == 0 || knowers.Hears(entry.For))
	})
}

// spelledIn reports whether each twin's words hold its own value of the secret, or a part of it, where the other's do not.
func (p pair) spelledIn(words [2]string) bool {
	for twin, v := range p.values {
		if !v.Has(func(part value.Value) bool {
			spelt := part.Text().In(text.English)
			switch part.Type {
			case value.Bool:
				spelt = strconv.FormatBool(part.True())
			case value.Entity:
				spelt = p.games[twin].Label(part.Entity()).In(text.English)
			}
			return spelt != "" && strings.Count(text.Fold(words[twin]), text.Fold(spelt)) > strings.Count(text.Fold(words[1-twin]), text.Fold(spelt))
		}) {
			return false
		}
	}
	return true
}

// prompt looks at what is worked out between two steps: the choices of whoever is asked, and the status.
func (t *twins) prompt(g *engine.Game) {
	if t == nil {
		return
	}
	actor := g.Menus.Asked()
	choices := map[*engine.Game][]string{}
	t.each(g, func(fork *engine.Game) error {
		choices[fork] = choicesOf(fork, actor)
		return nil
	}, func(p pair) {
		player := &state.Viewer{}
		if e := g.Entity(actor); e != nil {
			player.Marks = state.AudienceOf(e).Members
		}
		if e := g.Entity(actor); (e == nil || e.Side != rules.Foes) && !player.Hears(p.before.Knowers(p.before.Entity(p.entity), p.field)) &&
			!slices.Equal(choices[p.games[0]], choices[p.games[1]]) {
			t.warn(p, p.read)
		}
	})
	t.each(g, func(fork *engine.Game) error {
		view.Of(fork, nil).Status()
		return nil
	}, func(p pair) {
		if !reflect.DeepEqual(view.Of(p.games[0], nil).Status(), view.Of(p.games[1], nil).Status()) {
			t.add(p.read, text.T("this would let out the secret %[1]q, so what it makes is left out for those who may not know. To show them the rest, name it as a blank: {%[1]s}.",
				"cette ligne trahirait le secret « %[1]s » : ce qu’elle produit est donc omis pour qui doit l’ignorer. Pour leur montrer le reste, écrivez-le en blanc : {%[1]s}.").F(p.field.Name))
		}
	})
}

// choicesOf lists what an actor could type, and why the rest is refused.
func choicesOf(g *engine.Game, actor engine.ID) (choices []string) {
	const room = 24
	for _, verb := range g.Actions.Verbs(nil, actor) {
		if verb.Action.By == rules.ByGM {
			continue
		}
		step := engine.Step{Op: engine.OpAct, Who: actor, Name: g.Actions.VerbID(verb)}
		reason := g.Actions.Obstacle(verb, actor, &state.Viewer{})
		if choices = append(choices, step.Name+" "+reason.EN); reason.Empty() {
			moves, _ := g.Actions.Moves(step, room) // the trials report errors
			for _, move := range moves {
				choices = append(choices, engine.JoinWords(move.Words))
			}
		}
	}
	return choices
}

func (t *twins) warn(p pair, at rules.Origin) {
	t.add(at, text.T("what the players see depends on the secret %q, so they can learn of it here. If they should not, put this inside game:secretly.",
		"ce que voient les joueurs dépend ici du secret « %s », qu’ils peuvent donc deviner. Pour l’éviter, placez ceci dans game:secretly.").F(p.field.Name))
}

func (t *twins) add(at rules.Origin, message text.Text) {
	warning := pack.Warning{File: at.File, Line: at.Line, Message: message, Source: t.code.fault(at, text.Text{}).Source}
	if !slices.Contains(t.warnings, warning) {
		t.warnings = append(t.warnings, warning)
	}
}

// another is a value that a field could hold in place of this one. A list keeps its length, which is seldom the secret.
func another(w *state.World, field *rules.Field, v value.Value) value.Value {
	switch v.Type {
	case value.Number:
		if v.Num+1 > field.Max {
			return value.OfNumber(v.Num - 1)
		}
		return value.OfNumber(v.Num + 1)
	case value.Bool:
		return value.OfBool(!v.True())
	case value.String, value.Text:
		return anotherWord(w.Rules, field, v)
	case value.Entity:
		if i := slices.IndexFunc(w.Creatures, func(id engine.ID) bool { return id != v.Entity() }); i >= 0 {
			return value.OfEntity(w.Creatures[i])
		}
	case value.List:
		items := slices.Clone(v.Items())
		for i := range items {
			items[i] = another(w, field, items[i])
		}
		return value.OfList(items)
	case value.Map:
		pairs := slices.Clone(v.Pairs())
		for i := range pairs {
			pairs[i].Value = another(w, field, pairs[i].Value)
		}
		return value.OfMap(pairs)
	}
	return v
}

func anotherWord(r *rules.Rules, field *rules.Field, v value.Value) value.Value {
	allowed := slices.Clone(field.Values)
	if field.Of != "" && field.ItemType() == rules.ID {
		for _, def := range r.Definitions(field.Of) {
			allowed = append(allowed, def.ID)
		}
	}
	switch {
	case len(allowed) > 0:
		return value.OfString(allowed[(slices.Index(allowed, v.Str())+1)%len(allowed)])
	case field.Type == rules.Dice:
		return value.OfString("7+" + strings.Repeat("1", len(v.Str())%3+1))
	}
	return value.OfString("twin" + strconv.Itoa(int(crc32.ChecksumIEEE([]byte(v.Text().EN))%1000)))
}
