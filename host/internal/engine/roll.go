package engine

import (
	"strconv"
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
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

// Dice rolls and draws: from the streams, from faces that the GM fixed, or by asking for real dice.
type Dice struct {
	*Game
	source dice.Source
	// current is the roll under way.
	current roll
}

type roll struct {
	who    ID
	expr   *dice.Expr
	label  value.Value
	stream string
	// taken counts the dice so far; delegated is set once a person has answered RollForMe.
	taken     int
	delegated bool
	hand      handRoll
	// supposed is true for a roll that began under Chance, which the GM's fixed faces do not bind.
	supposed bool
}

func (dc *Dice) face(die dice.Die) (int, error) {
	dc.current.taken++
	for table := &dc.World.Table; ; {
		if len(table.Queue) > 0 && !dc.current.supposed {
			face := table.Queue[0]
			if fits := face >= die.Min && face <= die.Max; !fits && dc.Viewer != nil {
				dc.Refuse(text.T("The GM has to see to the dice first.", "Le MJ doit d’abord s’occuper des dés."))
			} else if !fits {
				dc.Refuse(text.T("The next die is fixed at %d, which a %s does not have. Fix others with /dice, or type /dice auto.",
					"Le prochain dé est fixé à %d, face qu’un %s n’a pas. Fixez-en d’autres avec /des, ou tapez /des auto.").F(face, die.String()))
			}
			table.Queue = table.Queue[1:]
			return face, nil
		}
		if dc.Chance != nil { // a roll that handlers hear, or the rest of one that a person had begun
			return die.Min + dc.Chance.Pick(die.Max-die.Min+1), nil
		}
		if table.DiceMode == state.DiceAuto || dc.current.delegated || !dc.byHand(dc.current.who, dc.Secrets.current()) {
			return die.Min + dc.World.Random(dc.current.stream, die.Max-die.Min+1), nil
		}
		if face, ok := dc.askFace(die); ok {
			return face, nil
		}
	}
}

// byHand reports whether a person rolls or draws for someone. A secret that his player is not in is the GM's to roll.
func (dc *Dice) byHand(id ID, audience *state.Audience) bool {
	who, mode := dc.Entity(id), dc.World.Table.DiceMode
	return dc.Questions.canWait() && (mode == state.DiceAsk || mode == state.DiceAskPlayers && who != nil && who.Side != rules.Foes &&
		(&state.Viewer{Marks: state.AudienceOf(who).Members}).Hears(audience))
}

// throw rolls without writing in the log, and leaves the dice in result unless the game is Quiet.
func (dc *Dice) throw(r *roll, result *dice.Result) (total int) {
	dc.current = *r
	dc.current.stream, dc.current.hand.summable = dc.Secrets.stream(r.stream), true
	var err error
	if dc.Quiet {
		total, err = r.expr.Total(dc.source)
	} else {
		*result, err = r.expr.Roll(dc.source)
		if total = result.Total; dc.current.hand.called {
			*result = asCalled(*result)
		}
	}
	if err != nil {
		dc.fail(err)
	}
	dc.Scripts.Charge(10 * dc.current.taken)
	return total
}

// Roll rolls dice for someone, or for the GM, and shows them. The label is a text, or nil.
func (dc *Dice) Roll(expr *dice.Expr, who ID, label value.Value) int {
	return dc.rollFrom(&roll{who: who, expr: expr, label: label, stream: diceStream})
}

func (dc *Dice) rollFrom(r *roll) int {
	dc.MustAct()
	if dc.Secrets.lurker != nil {
		dc.Secrets.touch(r.who)
	}
	if dc.Chance != nil {
		return dc.Chance.Roll(r.expr)
	}
	var result dice.Result
	total := dc.throw(r, &result)
	if !dc.Quiet && dc.current.taken > 0 {
		dc.logRoll([]value.Value{value.OfEntity(r.who), r.label}, text.Plain("{1}"), []value.Value{value.OfString(result.String())}, dc.thrown(r.who, result))
	}
	return total
}

func (dc *Dice) thrown(who ID, result dice.Result) state.Throw {
	throw := state.Throw{Expression: result.Expression, Dice: result.Dice, Total: result.Total}
	if who != 0 {
		throw.Who = dc.Word(who)
	}
	return throw
}

// logRoll writes dice after a heading, made of those of its parts that are not empty.
func (dc *Dice) logRoll(heading []value.Value, template text.Text, args []value.Value, throws ...state.Throw) {
	var keys []string
	for _, part := range heading {
		if !dc.Log.Words(part).Empty() {
			args = append(args, part)
			keys = append(keys, "{"+strconv.Itoa(len(args))+"}")
		}
	}
	if keys != nil {
		template = text.T("%s: %s", "%s : %s").F(strings.Join(keys, ", "), template)
	}
	message := dc.Log.Message(template, args)
	if first := &message.Blanks[0].Value; keys != nil {
		*first = text.T(text.Capitalised(first.EN), text.Capitalised(first.FR))
	}
	dc.Log.Say(state.Line{Style: state.Roll, Message: message, Throws: throws})
}

// Contest rolls for a and then for b, again on a tie, and reports whether a won.
func (dc *Dice) Contest(a ID, aDice *dice.Expr, b ID, bDice *dice.Expr, label value.Value) bool {
	dc.MustAct()
	if dc.Secrets.lurker != nil {
		dc.Secrets.touch(a)
		dc.Secrets.touch(b)
	}
	if dc.Chance != nil {
		if dc.Imagination.Inside() && !dc.Imagination.favours(a) {
			return !dc.Chance.Contest(bDice, aDice)
		}
		return dc.Chance.Contest(aDice, bDice)
	}
	for range mostTies {
		var mine, theirs dice.Result
		lead := dc.throw(&roll{who: a, expr: aDice, label: label, stream: diceStream}, &mine)
		lead -= dc.throw(&roll{who: b, expr: bDice, label: label, stream: diceStream}, &theirs)
		if !dc.Quiet {
			dc.logContest(a, mine, b, theirs, label)
		}
		if lead != 0 {
			return lead > 0
		}
	}
	dc.failOnTies(aDice, bDice)
	return false
}

func (dc *Dice) logContest(a ID, mine dice.Result, b ID, theirs dice.Result, label value.Value) {
	line := text.T("{1} {2} against {3} {4}", "{1} {2} contre {3} {4}")
	if mine.Total == theirs.Total {
		line = text.T("%s, a tie", "%s, égalité").F(line)
	}
	args := []value.Value{dc.someone(a), value.OfString(mine.String()), dc.someone(b), value.OfString(theirs.String())}
	dc.logRoll([]value.Value{label}, line, args, dc.thrown(a, mine), dc.thrown(b, theirs))
}

const mostTies = 1000

func (dc *Dice) failOnTies(a, b *dice.Expr) {
	dc.fail(text.Fault("%s against %s was a tie %d times running: a contest needs dice that can differ.").F(a.String(), b.String(), mostTies))
}

// Random gives 0 to n-1 without dice, from a named stream or else the usual one. Bots have a stream of their own.
func (dc *Dice) Random(stream string, n int) int {
	switch {
	case dc.run.thinking > 0:
		stream = botStream
	case stream == "":
		dc.MustAct()
		stream = drawStream
	default:
		dc.MustAct()
		dc.Scripts.Charge(len(dc.World.Streams))
		stream = "own:" + stream
	}
	if dc.Chance != nil {
		return dc.Chance.Pick(n)
	}
	return dc.World.Random(dc.Secrets.stream(stream), n)
}
