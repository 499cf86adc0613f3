package engine

import (
	"cmp"
	"slices"
	"strconv"

	"rulehost/host/dice"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// edits carries out the commands that people give.
type edits struct{ *Game }

// The steps that people take, with the fields of Step that each reads.
const (
	OpAct       Op = "act"       // Who, Name (the verb), Words, Aside
	OpSpawn     Op = "spawn"     // Name, Count, Value (details)
	OpRemove    Op = "remove"    // Who
	OpFight     Op = "fight"     //
	OpEncounter Op = "encounter" // Name
	OpGiveTurn  Op = "turn"      // Who
	OpSet       Op = "set"       // Who, Name (the field), Value
	OpGive      Op = "give"      // Who, Name
	OpTake      Op = "take"      // Who, Name
	OpHurt      Op = "hurt"      // Who, Text (dice)
	OpHeal      Op = "heal"      // Who, Text (dice)
	OpControl   Op = "control"   // Who, Value (whether a person plays), Name (an id whose later holders one plays too)
	OpAutomate  Op = "automate"  // Name (a kind of question, or none for all), Count (1 for on), Value (the ids of creatures, or none for all)
	OpBench     Op = "bench"     // Who
	OpSay       Op = "say"       // Text, Name (the player who speaks)
	OpWhisper   Op = "whisper"   // Text, Name (likewise), Value (see Whisper)
	OpNote      Op = "note"      // Text
	OpRoll      Op = "roll"      // Text, Name (the player who rolls)
	OpShare     Op = "share"     // Name (a state.Sharing), Text (a new seed, if any)
	OpPace      Op = "pace"      // Value (whether play rests after each scene)
	OpNext      Op = "next"      // Name (an outcome, if any)
	OpMark      Op = "mark"      // Who, Name, Value (its fields)
	OpUnmark    Op = "unmark"    // Who, Name (none for all)
	OpItem      Op = "item"      // Who, Name
	OpDropItem  Op = "drop_item" // Who, Name
	OpHide      Op = "hide"      // Who
	OpReveal    Op = "reveal"    // Who
	OpShow      Op = "show"      // Value (whether the health of foes is rough)
	OpDice      Op = "dice"      // Name (the mode), or Value (faces)
	OpReseed    Op = "reseed"    // Text (the seed)
	OpLua       Op = "lua"       // Name (for errors), Text
	OpImport    Op = "import"    // Value (see Portable)
)

var aboutCreature = []Op{OpRemove, OpGiveTurn, OpGive, OpTake, OpHurt, OpHeal, OpBench, OpHide, OpReveal, OpMark, OpUnmark, OpItem, OpDropItem}

// perform carries out what a person asked for. The step may come from a save, so it is checked here.
func (ed *edits) perform(step Step) {
	e := ed.Entity(step.Who)
	needsCreature := slices.Contains(aboutCreature, step.Op) || step.Who != 0 && step.Op != OpSet
	if needsCreature && (e == nil || e.Gone || !e.Def.Kind.Creature) || step.Op == OpSet && e == nil {
		ed.Refuse(text.T("That creature is not in the game.", "Cette créature n’est pas en jeu."))
	}
	ed.Secrets.forced, ed.Secrets.aside = step.Secret, step.IsAside()
	if e != nil && e.Unseen && step.Op != OpGiveTurn && !ed.isGMAction(step) {
		ed.Secrets.lurk(e.ID, func() { ed.dispatch(step, e) })
	} else {
		ed.dispatch(step, e)
	}
}

func (ed *edits) isGMAction(step Step) bool {
	verb, ok := ed.Actions.Find(step.Who, step.Name)
	return step.Op == OpAct && ok && verb.Action.By == rules.ByGM
}

// IsAside reports whether it is talk, a note or an idle roll, which leave the game where it stands.
func (s Step) IsAside() bool {
	return s.Op == OpSay || s.Op == OpWhisper || s.Op == OpNote || s.Op == OpRoll
}

func (ed *edits) dispatch(step Step, e *state.Entity) {
	switch step.Op {
	case OpAct:
		ed.Actions.actAsTyped(step)
	case OpSpawn:
		ed.spawn(step)
	case OpRemove:
		ed.announce(text.T("{1} is taken out of the game.", "{1} quitte la partie."), step.Who)
		ed.Entities.Remove(step.Who)
	case OpFight:
		ed.fight(step)
	case OpEncounter:
		ed.encounter(ed.Entities.Definition(ed.Rules.Encounter.ID, value.OfString(step.Name)))
	case OpGiveTurn:
		ed.turn(step.Who)
	case OpSet:
		ed.set(step)
	case OpGive:
		def := ed.Entities.Definition(rules.AnyThing, value.OfString(step.Name))
		ed.announceThing(text.T("{1} is given {2}.", "{1} reçoit {2}."), e, def)
		ed.Things.Grant(step.Who, def, false)
	case OpTake:
		ed.take(e, ed.Entities.Definition(rules.AnyThing, value.OfString(step.Name)))
	case OpMark:
		ed.mark(e, step.Name, step.Value)
	case OpUnmark:
		ed.unmark(e, step.Name)
	case OpItem:
		ed.item(e, step.Name)
	case OpDropItem:
		ed.dropItem(e, step.Name)
	case OpHurt, OpHeal:
		ed.health(step)
	case OpControl:
		ed.control(step.Who, step.Value.True(), step.Name)
	case OpAutomate:
		ed.automate(step)
	case OpBench:
		ed.bench(e)
	case OpSay, OpWhisper, OpNote:
		ed.talk(step)
	case OpRoll:
		ed.roll(step)
	case OpHide, OpReveal:
		ed.conceal(e, step.Op == OpHide)
	case OpShow:
		ed.show(step.Value.True())
	case OpShare:
		ed.share(step)
	case OpPace:
		ed.pace(step.Value.True())
	case OpNext:
		ed.next(step.Name)
	case OpDice:
		ed.dice(step)
	case OpReseed:
		seed, _ := strconv.ParseUint(step.Text, 10, 64)
		ed.World.Reseed(seed)
		ed.confide(text.T("The dice are shaken: what comes next is new.", "Les dés sont secoués : la suite est nouvelle."))
	case OpLua:
		ed.confide(text.T("The GM runs %s.", "Le MJ exécute %s.").F(cmp.Or(step.Name, "/lua")))
		ed.Scripts.Console(step.Name, step.Text)
	case OpImport:
		ed.announce(joins, ed.Transfers.importCreature(step.Value))
	case OpImportParty:
		ed.welcome(step.Value)
	case OpRestartWith:
		ed.restartWith(step.Value)
	default:
		ed.Refuse(text.T("Unknown step %q.", "Étape inconnue « %s ».").F(text.Clip(string(step.Op))))
	}
}

var joins = text.T("{1} joins the game.", "{1} rejoint la partie.")

// announce tells the table what the GM does about someone, who is {1}.
func (ed *edits) announce(line text.Text, who ID, others ...value.Value) {
	ed.Log.Tell(state.GM, line, append([]value.Value{ed.someone(who)}, others...)...)
}

// announceThing is announce for a thing, which is {2}, among those who will see that he holds it.
func (ed *edits) announceThing(line text.Text, e *state.Entity, def *rules.Definition) {
	audience := ed.World.Knowers(e, &rules.Field{Slot: -1, Name: "name", Secret: def.Layout.Fields[rules.SlotName].Secret})
	if def.Hidden() {
		audience = state.GMOnly
	}
	ed.Secrets.narrowed(audience, func() { ed.announce(line, e.ID, def.Ref) })
}

// confide notes one of the GM's workings, of which players see only what comes.
func (ed *edits) confide(line text.Text) { ed.Log.Confide(state.GM, line) }

func (ed *edits) spawn(step Step) {
	def := ed.Entities.Definition(rules.AnyCreature, value.OfString(step.Name))
	if step.Count+len(ed.World.Creatures) > state.MaxEntities {
		ed.Refuse(ErrFull)
	}
	called := def.Ref
	if def.ID == rules.BlankID {
		step.Value, called = ed.blankDetails(def, step.Value), cmp.Or(step.Value.Get("as"), called)
	}
	if step.Count > 1 {
		line := state.Line{Style: state.GM, Message: ed.Log.Message(text.T("{1} × {2} join the game.", "{1} × {2} rejoignent la partie."), []value.Value{value.OfInt(step.Count), called})}
		if step.Value.Get("unseen").True() && def.Layout.Field("unseen") == nil {
			line.For = state.GMOnly
		}
		ed.Log.add(line)
	}
	for i := range step.Count {
		details := step.Value
		if as := details.Get("as"); i > 0 && !as.IsNil() {
			pairs := slices.Clone(details.Pairs())
			pairs[slices.IndexFunc(pairs, func(p value.Pair) bool { return p.Key.Str() == "as" })].Value = value.OfString(as.Str() + strconv.Itoa(i+1))
			details = value.OfMap(pairs)
		}
		if id := ed.Creatures.Spawn(def, details); step.Count == 1 {
			ed.announce(joins, id)
		}
	}
}

// resumePlay lets the GM go on from a game that was over or halted.
func (ed *edits) resumePlay() {
	flow := &ed.World.Flow
	flow.Over, flow.Halt, flow.Leaving, flow.Next, flow.NextFields = "", nil, false, "", value.Value{}
}

func (ed *edits) fight(step Step) {
	flow := &ed.World.Flow
	switch {
	case flow.Fighting && flow.Over == "" && !step.replacing:
		ed.Refuse(text.T("A fight is already under way.", "Un combat est déjà en cours."))
	case !ed.Creatures.anyOn(rules.Foes, (*state.Entity).Standing):
		ed.Refuse(text.T("There is no foe to fight: /spawn one first.", "Il n’y a aucun ennemi à combattre : commencez par /ajouter."))
	case !ed.Creatures.anyOn(rules.Party, (*state.Entity).Standing):
		ed.Refuse(text.T("Nobody in the party can fight.", "Personne dans le groupe ne peut combattre."))
	}
	ed.resumePlay()
	ed.Log.Tell(state.GM, text.T("The GM starts a fight.", "Le MJ lance un combat."))
	ed.Turns.WantFight()
}

func (ed *edits) encounter(def *rules.Definition) {
	flow := &ed.World.Flow
	hasParty := ed.Creatures.anyOn(rules.Party, func(*state.Entity) bool { return true })
	if hasParty && !ed.Creatures.anyOn(rules.Party, (*state.Entity).Standing) && !def.Values[rules.SlotHub].True() {
		ed.Refuse(text.T("Nobody in the party stands: /heal someone first, or start anew with /game.",
			"Personne dans le groupe n’est debout : soignez quelqu’un avec /soigner, ou recommencez avec /jeu."))
	}
	ed.confide(text.T("The GM moves on to %s.", "Le MJ passe à : %s.").F(def.Name()))
	if flow.Fighting {
		flow.Verdict, flow.Leaving = "", true
		ed.Turns.endFight()
	}
	ed.resumePlay()
	// The encounter is dropped rather than ended, so that it gives no reward and names no successor.
	if flow.Encounter != flow.Hub {
		ed.World.Remove(flow.Encounter)
		flow.Encounter = flow.Hub
	}
	flow.Rest = nil
	ed.Encounters.Go(def, value.Value{})
	ed.Events.send(ed.Rules.Host.Skip, def.IDValue)
}

func (ed *edits) turn(id ID) {
	flow, e := &ed.World.Flow, ed.Entity(id)
	if flow.WantFight && flow.Over == "" {
		ed.Turns.beginFight()
	}
	switch {
	case flow.Over != "":
		ed.Refuse(ErrOver)
	case !flow.Fighting:
		ed.Refuse(text.T("There are no turns outside a fight: /fight starts one.", "Il n’y a pas de tours hors combat : /combat en lance un."))
	case !e.Standing():
		ed.Refuse(errOut)
	case !slices.Contains(flow.Order, id):
		ed.Refuse(text.T("%s takes no turns in this game.", "%s n’a pas de tour dans ce jeu.").F(e.Label()))
	}
	flow.Halt = nil
	ed.announce(text.T("The turn goes to {1}.", "Le tour passe à {1}."), id)
	if ed.Turns.endTurn(); !ed.Turns.interrupted() && slices.Contains(flow.Order, id) {
		flow.Round, flow.Played = max(flow.Round, 1), slices.Index(flow.Order, id)+1
		ed.Turns.beginTurn(id)
	}
}

func (ed *edits) set(step Step) {
	e := ed.Entity(step.Who)
	if step.Name == "side" && e.Def.Kind.Creature && e.Def.Layout.Field("side") == nil {
		ed.Creatures.SetSide(step.Who, ed.Creatures.Side(step.Value))
		ed.confide(text.T("%s.side is now %s.", "%s.side vaut désormais %s.").F(e.Word(), step.Value.Str()))
		return
	}
	if step.Name == "unseen" && e.Def.Kind.Creature && e.Def.Layout.Field("unseen") == nil {
		ed.conceal(e, step.Value.True())
		return
	}
	field := ed.Entities.fieldOf(e.Def, step.Name)
	ed.Entities.stretch(step.Who, field, step.Value, field.Elastic)
	now := ed.Entity(step.Who).Get(field.Slot)
	line := text.T("%s.%s is now %s.", "%s.%s vaut désormais %s.")
	if now.Type == value.Number && now.Num != step.Value.Num {
		line = text.T("%s.%s is now %s, as near as the rules allow.", "%s.%s vaut désormais %s, au plus près de ce que les règles permettent.")
	}
	shown := ed.Log.Words(now)
	if shown.Empty() {
		shown = text.T("empty", "vide")
	}
	ed.confide(line.F(e.Word(), field.Name, shown))
	if field.MaxField != "" && now.Num < step.Value.Num {
		ed.confide(text.T("For more, /set %s.%s first.", "Pour aller plus haut, réglez d’abord %s.%s.").F(e.Word(), field.MaxField))
	}
}

func (ed *edits) take(e *state.Entity, def *rules.Definition) {
	thing := ed.Things.Held(slices.Concat(e.Owned, e.Attached), def)
	if thing == 0 {
		ed.Refuse(text.T("%s does not have %s.", "%s n’a pas : %s.").F(e.Label(), def.Name()))
	}
	ed.announceThing(text.T("{1} loses {2}.", "{1} perd {2}."), e, def)
	switch {
	case ed.Entity(thing).Owner != e.ID:
		ed.Things.Detach(thing)
	case ed.Rules.Take.IsNil():
		ed.Entities.Remove(thing)
	default:
		ed.Call(ed.Rules.Take, value.OfEntity(e.ID), value.OfEntity(thing))
	}
}

// rollAside rolls for the table, from a stream that leaves the game's own dice as they were.
func (ed *edits) rollAside(expression string, r roll) int {
	expr, err := dice.Parse(expression)
	if err != nil {
		ed.Refuse(err)
	}
	r.expr, r.stream = expr, asideStream
	return ed.Dice.rollFrom(&r)
}

func (ed *edits) health(step Step) {
	ed.Log.mark()
	amount := max(ed.rollAside(step.Text, roll{}), 0)
	if step.Op == OpHurt {
		ed.announce(text.T("The GM hurts {1} for {2}.", "Le MJ inflige {2} à {1}."), step.Who, value.OfInt(amount))
		ed.Creatures.Hurt(step.Who, float64(amount))
	} else {
		ed.announce(text.T("The GM heals {1} for {2}.", "Le MJ soigne {1} de {2}."), step.Who, value.OfInt(amount))
		ed.Creatures.Heal(step.Who, float64(amount))
	}
}

func (ed *edits) bench(e *state.Entity) {
	if ed.Actions.moment() == rules.InFight && slices.Equal(ed.Creatures.Standing(rules.Party), []ID{e.ID}) {
		ed.Refuse(text.T("%s is the last of the party who stands, and the fight would be lost.",
			"Il ne reste que %s debout dans le groupe : le combat serait perdu.").F(e.Label()))
	}
	if e.Benched {
		ed.announce(text.T("{1} is back.", "{1} revient."), e.ID)
	} else {
		ed.announce(text.T("{1} sits out.", "{1} va sur le banc."), e.ID)
	}
	ed.Creatures.Bench(e.ID, !e.Benched)
}
