package engine

import (
	"strconv"

	"rulehost/host/dice"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// The host's random streams. Scripts may name others.
const (
	diceStream  = "dice"
	drawStream  = "draws"
	botStream   = "bots"
	asideStream = "aside"
)

// RollForMe is the answer that leaves dice to the machine.
const RollForMe = "roll"

// roller is the roll under way: whose it is, and where its faces come from.
type roller struct {
	source dice.Source
	roll
}

type roll struct {
	who    ID
	expr   *dice.Expr
	label  text.Text
	stream string
	// taken counts the dice so far; delegated is set once a person has answered RollForMe.
	taken     int
	delegated bool
}

func (r *roller) bind(g *Game) { r.source = g.face }

func (g *Game) face(die dice.Die) (int, error) {
	g.roller.taken++
	for table := &g.World.Table; ; {
		if len(table.Queue) > 0 {
			face := table.Queue[0]
			if face < die.Min || face > die.Max {
				g.Refuse(text.T("The next die is fixed at %d, which a %s does not have. Fix others with /dice, or type /dice auto.",
					"Le prochain dé est fixé à %d, face qu’un %s n’a pas. Fixez-en d’autres avec /dice, ou tapez /dice auto.").F(face, die.String()))
			}
			table.Queue = table.Queue[1:]
			return face, nil
		}
		if g.Chance != nil { // the rest of a roll that a person had begun
			return die.Min + g.Chance.Pick(die.Max-die.Min+1), nil
		}
		if table.DiceMode == state.DiceAuto || !g.asksDice() {
			return die.Min + g.World.Random(g.roller.stream, die.Max-die.Min+1), nil
		}
		if face, ok := g.askFace(die); ok {
			return face, nil
		}
	}
}

func (g *Game) asksDice() bool {
	who := g.Entity(g.roller.who)
	return !g.roller.delegated && g.canWait() &&
		(g.World.Table.DiceMode == state.DiceAsk || who != nil && who.Side != rules.Foes)
}

func (g *Game) askFace(die dice.Die) (face int, ok bool) {
	current := g.roller.roll
	what := text.Join(", ", current.label, text.Plain(current.expr.String()))
	prompt := text.T("%s. What do the dice show? (or type roll)", "%s. Que montrent les dés ? (ou tapez lancer)").F(what)
	if current.taken > 1 {
		prompt = text.T("%s. And die %d, a %s?", "%s. Et le dé %d, un %s ?").F(what, current.taken, die.String())
	}
	q := &Question{Who: current.who, Kind: DiceQuestion, Min: die.Min, Max: die.Max, Prompt: prompt}
	answer, answered := g.nextInput(q)
	g.roller.roll = current // a GM's edit may have rolled dice of its own
	if !answered {
		return 0, false
	}
	g.roller.delegated = answer == RollForMe
	face, err := strconv.Atoi(answer)
	return face, err == nil
}

// throw rolls without writing in the log, and gives the dice in words unless the game is Quiet.
func (g *Game) throw(r roll) (total int, shown string) {
	g.roller.roll = r
	var err error
	if g.Quiet {
		total, err = r.expr.Total(g.roller.source)
	} else {
		var result dice.Result
		result, err = r.expr.Roll(g.roller.source)
		total, shown = result.Total, result.String()
	}
	if err != nil {
		g.fail(err)
	}
	g.Scripts.Charge(10 * g.roller.taken)
	return total, shown
}

// Roll rolls dice for someone, or for the GM, and shows them.
func (g *Game) Roll(expr *dice.Expr, who ID, label text.Text) int {
	return g.rollFrom(roll{who: who, expr: expr, label: label, stream: diceStream})
}

func (g *Game) rollFrom(r roll) int {
	g.MustAct()
	if g.Chance != nil {
		return g.Chance.Roll(r.expr)
	}
	total, shown := g.throw(r)
	if !g.Quiet && g.roller.taken > 0 {
		about := r.label
		if r.who != 0 {
			about = text.Join(", ", g.Label(r.who), r.label)
		}
		g.logRoll(about, text.Plain(shown))
	}
	return total
}

func (g *Game) logRoll(about, shown text.Text) {
	if !about.Empty() {
		about = text.T(text.Capitalised(about.In(text.English)), text.Capitalised(about.In(text.French)))
		shown = text.T("%s: %s", "%s : %s").F(about, shown)
	}
	g.Say(state.Roll, state.Message{Template: shown})
}

// Contest rolls for a and then for b, again on a tie, and reports whether a won.
func (g *Game) Contest(a ID, aDice *dice.Expr, b ID, bDice *dice.Expr, label text.Text) bool {
	g.MustAct()
	if g.Chance != nil {
		return g.Chance.Contest(aDice, bDice)
	}
	const mostTies = 1000
	for range mostTies {
		mine, mineShown := g.throw(roll{who: a, expr: aDice, label: label, stream: diceStream})
		theirs, theirsShown := g.throw(roll{who: b, expr: bDice, label: label, stream: diceStream})
		if !g.Quiet {
			line := text.T("%s %s against %s %s", "%s %s contre %s %s").F(g.Label(a), mineShown, g.Label(b), theirsShown)
			if mine == theirs {
				line = text.T("%s, a tie", "%s, égalité").F(line)
			}
			g.logRoll(label, line)
		}
		if mine != theirs {
			return mine > theirs
		}
	}
	g.fail(text.Plain("%s against %s was a tie %d times running: a contest needs dice that can differ.").F(aDice.String(), bDice.String(), mostTies))
	return false
}

// Random gives 0 to n-1 without dice, from a named stream or else the usual one. Bots have a stream of their own.
func (g *Game) Random(stream string, n int) int {
	switch {
	case g.run.thinking > 0:
		stream = botStream
	case stream == "":
		g.MustAct()
		stream = drawStream
	default:
		g.MustAct()
		g.Scripts.Charge(len(g.World.Streams))
		stream = "own:" + stream
	}
	if g.Chance != nil {
		return g.Chance.Pick(n)
	}
	return g.World.Random(stream, n)
}
