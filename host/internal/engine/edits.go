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
	OpControl   Op = "control"   // Who, Value (whether a person plays)
	OpBench     Op = "bench"     // Who
	OpSay       Op = "say"       // Text
	OpRoll      Op = "roll"      // Text
	OpDice      Op = "dice"      // Name (the mode), or Value (faces)
	OpReseed    Op = "reseed"    // Text (the seed)
	OpLua       Op = "lua"       // Name (for errors), Text
	OpImport    Op = "import"    // Value (see Portable)
)

var aboutCreature = []Op{OpRemove, OpGiveTurn, OpGive, OpTake, OpHurt, OpHeal, OpBench}

// perform carries out what a person asked for. The step may come from a save, so it is checked here.
func (g *Game) perform(step Step) {
	e := g.Entity(step.Who)
	needsCreature := slices.Contains(aboutCreature, step.Op) || step.Who != 0 && step.Op != OpSet
	if needsCreature && (e == nil || e.Gone || !e.Def.Kind.Creature) || step.Op == OpSet && e == nil {
		g.Refuse(text.T("That creature is not in the game.", "Cette créature n’est pas en jeu."))
	}
	switch step.Op {
	case OpAct:
		g.actAsTyped(step)
	case OpSpawn:
		g.spawnForGM(step)
	case OpRemove:
		g.report(text.T("%s is taken out of the game.", "%s quitte la partie.").F(e.Label()))
		g.Remove(step.Who)
	case OpFight:
		g.fightForGM(step)
	case OpEncounter:
		g.encounterForGM(g.Definition(g.Rules.Encounter.ID, value.OfString(step.Name)))
	case OpGiveTurn:
		g.turnForGM(step.Who)
	case OpSet:
		g.setForGM(step)
	case OpGive:
		def := g.Definition(rules.AnyThing, value.OfString(step.Name))
		g.report(text.T("%s is given %s.", "%s reçoit %s.").F(e.Label(), def.Name()))
		g.Grant(step.Who, def, false)
	case OpTake:
		g.takeForGM(e, g.Definition(rules.AnyThing, value.OfString(step.Name)))
	case OpHurt, OpHeal:
		g.healthForGM(step)
	case OpControl:
		g.controlForGM(step.Who, step.Value.True())
	case OpBench:
		g.benchForGM(e)
	case OpSay:
		g.Log(state.Story, text.Plain(step.Text))
	case OpRoll:
		g.Log(state.Mark, text.Text{})
		if total := g.rollAside(step.Text); g.roller.taken == 0 {
			g.Log(state.Roll, text.Plain(step.Text+" = "+strconv.Itoa(total)))
		}
	case OpDice:
		g.diceForGM(step)
	case OpReseed:
		seed, _ := strconv.ParseUint(step.Text, 10, 64)
		g.World.Reseed(seed)
		g.report(text.T("The dice are shaken: what comes next is new.", "Les dés sont secoués : la suite est nouvelle."))
	case OpLua:
		g.report(text.T("The GM runs %s.", "Le MJ exécute %s.").F(cmp.Or(step.Name, "/lua")))
		g.Scripts.Console(step.Name, step.Text)
	case OpImport:
		g.report(text.T("%s joins the game.", "%s rejoint la partie.").F(g.Label(g.importCreature(step.Value))))
	default:
		g.Refuse(text.T("Unknown step %q.", "Étape inconnue « %s ».").F(text.Clip(string(step.Op))))
	}
}

func (g *Game) report(line text.Text) { g.Log(state.GM, line) }

func (g *Game) spawnForGM(step Step) {
	def := g.Definition(rules.AnyCreature, value.OfString(step.Name))
	if step.Count+len(g.World.Creatures) > state.MaxEntities {
		g.Refuse(ErrFull)
	}
	if step.Count > 1 {
		g.report(text.T("%d × %s join the game.", "%d × %s rejoignent la partie.").F(step.Count, def.Name()))
	}
	for i := range step.Count {
		details := step.Value
		if as := details.Get("as"); i > 0 && !as.IsNil() {
			pairs := slices.Clone(details.Pairs())
			pairs[slices.IndexFunc(pairs, func(p value.Pair) bool { return p.Key.Str() == "as" })].Value = value.OfString(as.Str() + strconv.Itoa(i+1))
			details = value.OfMap(pairs)
		}
		if id := g.Spawn(def, details); step.Count == 1 {
			g.report(text.T("%s joins the game.", "%s rejoint la partie.").F(g.Label(id)))
		}
	}
}

// resumePlay lets the GM go on from a game that was over or halted.
func (g *Game) resumePlay() {
	flow := &g.World.Flow
	flow.Over, flow.Halt, flow.Leaving, flow.Next, flow.NextFields = "", nil, false, "", value.Value{}
}

func (g *Game) fightForGM(step Step) {
	flow := &g.World.Flow
	switch {
	case flow.Fighting && flow.Over == "" && !step.replacing:
		g.Refuse(text.T("A fight is already under way.", "Un combat est déjà en cours."))
	case !g.anyOn(rules.Foes, (*state.Entity).Standing):
		g.Refuse(text.T("There is no foe to fight: /spawn one first.", "Il n’y a aucun ennemi à combattre : commencez par /spawn."))
	case !g.anyOn(rules.Party, (*state.Entity).Standing):
		g.Refuse(text.T("Nobody in the party can fight.", "Personne dans le groupe ne peut combattre."))
	}
	g.resumePlay()
	g.report(text.T("The GM starts a fight.", "Le MJ lance un combat."))
	g.WantFight()
}

func (g *Game) encounterForGM(def *rules.Definition) {
	flow := &g.World.Flow
	hasParty := g.anyOn(rules.Party, func(*state.Entity) bool { return true })
	if hasParty && !g.anyOn(rules.Party, (*state.Entity).Standing) && !def.Values[rules.SlotHub].True() {
		g.Refuse(text.T("Nobody in the party stands: /heal someone first, or start anew with /game.",
			"Personne dans le groupe n’est debout : soignez quelqu’un avec /heal, ou recommencez avec /game."))
	}
	g.report(text.T("The GM moves on to %s.", "Le MJ passe à : %s.").F(def.Name()))
	if flow.Fighting {
		flow.Verdict, flow.Leaving = "", true
		g.endFight()
	}
	g.resumePlay()
	// The encounter is dropped rather than ended, so that it gives no reward and names no successor.
	if flow.Encounter != flow.Hub {
		g.World.Remove(flow.Encounter)
		flow.Encounter = flow.Hub
	}
	g.Go(def, value.Value{})
}

func (g *Game) turnForGM(id ID) {
	flow, e := &g.World.Flow, g.Entity(id)
	if flow.WantFight && flow.Over == "" {
		g.beginFight()
	}
	switch {
	case flow.Over != "":
		g.Refuse(ErrOver)
	case !flow.Fighting:
		g.Refuse(text.T("There are no turns outside a fight: /fight starts one.", "Il n’y a pas de tours hors combat : /fight en lance un."))
	case !e.Standing():
		g.Refuse(errOut)
	case !slices.Contains(flow.Order, id):
		g.Refuse(text.T("%s takes no turns in this game.", "%s n’a pas de tour dans ce jeu.").F(e.Label()))
	}
	flow.Halt = nil
	g.report(text.T("The turn goes to %s.", "Le tour passe à %s.").F(e.Label()))
	if g.endTurn(); !g.interrupted() && slices.Contains(flow.Order, id) {
		flow.Round, flow.Played = max(flow.Round, 1), slices.Index(flow.Order, id)+1
		g.beginTurn(id)
	}
}

func (g *Game) setForGM(step Step) {
	e := g.Entity(step.Who)
	if step.Name == "side" && e.Def.Kind.Creature && e.Def.Layout.Field("side") == nil {
		g.SetSide(step.Who, g.Side(step.Value))
		g.report(text.T("%s.side is now %s.", "%s.side vaut désormais %s.").F(e.Word(), step.Value.Str()))
		return
	}
	field := g.fieldOf(e.Def, step.Name)
	g.stretch(step.Who, field, step.Value, field.Elastic)
	now := g.Entity(step.Who).Get(field.Slot)
	line := text.T("%s.%s is now %s.", "%s.%s vaut désormais %s.")
	if now.Type == value.Number && now.Num != step.Value.Num {
		line = text.T("%s.%s is now %s, as near as the rules allow.", "%s.%s vaut désormais %s, au plus près de ce que les règles permettent.")
	}
	shown := g.Words(now)
	if shown.Empty() {
		shown = text.T("empty", "vide")
	}
	g.report(line.F(e.Word(), field.Name, shown))
	if field.MaxField != "" && now.Num < step.Value.Num {
		g.report(text.T("For more, /set %s.%s first.", "Pour aller plus haut, réglez d’abord %s.%s.").F(e.Word(), field.MaxField))
	}
}

func (g *Game) takeForGM(e *state.Entity, def *rules.Definition) {
	thing := g.Held(slices.Concat(e.Owned, e.Attached), def)
	if thing == 0 {
		g.Refuse(text.T("%s does not have %s.", "%s n’a pas : %s.").F(e.Label(), def.Name()))
	}
	g.report(text.T("%s loses %s.", "%s perd %s.").F(e.Label(), def.Name()))
	switch {
	case g.Entity(thing).Owner != e.ID:
		g.Detach(thing)
	case g.Rules.Take.IsNil():
		g.Remove(thing)
	default:
		g.Call(g.Rules.Take, value.OfEntity(e.ID), value.OfEntity(thing))
	}
}

// rollAside rolls for the table, from a stream that leaves the game's own dice as they were.
func (g *Game) rollAside(expression string) int {
	expr, err := dice.Parse(expression)
	if err != nil {
		g.Refuse(err)
	}
	return g.rollFrom(roll{expr: expr, stream: asideStream})
}

func (g *Game) healthForGM(step Step) {
	g.Log(state.Mark, text.Text{})
	amount := max(g.rollAside(step.Text), 0)
	if step.Op == OpHurt {
		g.report(text.T("The GM hurts %s for %d.", "Le MJ inflige %[2]d à %[1]s.").F(g.Label(step.Who), amount))
		g.Hurt(step.Who, float64(amount))
	} else {
		g.report(text.T("The GM heals %s for %d.", "Le MJ soigne %s de %d.").F(g.Label(step.Who), amount))
		g.Heal(step.Who, float64(amount))
	}
}

func (g *Game) controlForGM(who ID, manual bool) {
	if who == 0 {
		g.World.Table.ManualGM = manual
	} else {
		g.World.Edit(who).Manual = manual
	}
	if manual {
		g.report(text.T("%s is now played by a person.", "C’est désormais une personne qui joue %s.").F(g.Label(who)))
	} else {
		g.report(text.T("%s is now played by the machine.", "C’est désormais la machine qui joue %s.").F(g.Label(who)))
	}
}

func (g *Game) benchForGM(e *state.Entity) {
	if g.moment() == rules.InFight && slices.Equal(g.Standing(rules.Party), []ID{e.ID}) {
		g.Refuse(text.T("%s is the last of the party who stands, and the fight would be lost.",
			"Il ne reste que %s debout dans le groupe : le combat serait perdu.").F(e.Label()))
	}
	if e.Benched {
		g.report(text.T("%s is back.", "%s revient.").F(e.Label()))
	} else {
		g.report(text.T("%s sits out.", "%s va sur le banc.").F(e.Label()))
	}
	g.Bench(e.ID, !e.Benched)
}

func (g *Game) diceForGM(step Step) {
	table := &g.World.Table
	table.Queue = nil
	if faces := step.Value.Items(); len(faces) > 0 {
		for _, face := range faces {
			table.Queue = append(table.Queue, face.Int())
		}
		g.report(text.T("The next dice will show %s.", "Les prochains dés donneront %s.").F(g.Words(step.Value)))
		return
	}
	switch table.DiceMode = step.Name; step.Name {
	case state.DiceAsk:
		g.report(text.T("People now roll every die.", "Tous les dés se lancent désormais à la main."))
	case state.DiceAskPlayers:
		g.report(text.T("The players now roll their own dice.", "Les joueurs lancent désormais leurs propres dés."))
	default:
		g.report(text.T("The machine now rolls every die.", "La machine lance désormais tous les dés."))
	}
}
