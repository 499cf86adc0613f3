package engine

import (
	"slices"
	"strconv"

	"rulehost/host/dice"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// The limits of what handlers may do to one roll.
const (
	mostAddedDice = 1000
	highestFace   = 1_000_000
)

// HeardRolls makes the rolls that handlers may hear and change. Those that nobody hears go the quicker way of Dice.
type HeardRolls struct {
	*Game
	// open are the rolls whose handlers are running, the innermost last.
	open []*OpenRoll
}

// Throw is a roll to make.
type Throw struct {
	Expr *dice.Expr
	Who  ID
	// Label is a text, or nil.
	Label   value.Value
	Purpose string
}

// OpenRoll is a roll whose faces are known, and do not count yet.
type OpenRoll struct {
	g      *Game
	roll   roll
	hand   *dice.Hand
	record *Record
	// extra is what handlers have added to the bonus, and added counts the dice that they had rolled.
	extra, added int
	changed      bool
}

func (hr *HeardRolls) collect(who ID) (from int) {
	ev, role := &hr.Events, hr.Rules.Host.Dice.Roles[0]
	from = len(ev.listeners)
	ev.collect(role, who, from)
	// A roll names none of the roller's things, so those that wait to be named, such as weapons, hear them all.
	if e := hr.Entity(who); e != nil && !hr.run.muted {
		for _, id := range e.Owned {
			if thing := hr.Entity(id); thing.Def.Kind.Listens == rules.InRole && hr.World.Enabled(thing) {
				ev.consider(thing, 0, role, from)
			}
		}
	}
	return from
}

func (hr *HeardRolls) heard(who ID) bool {
	from := hr.collect(who)
	found := len(hr.Events.listeners) > from
	hr.Events.listeners = hr.Events.listeners[:from]
	return found
}

func (hr *HeardRolls) prepare(throws ...Throw) {
	hr.MustAct()
	for _, t := range throws {
		if hr.Secrets.lurker != nil {
			hr.Secrets.touch(t.Who)
		}
	}
}

// Roll is Dice.Roll with the dice event. It also reports whether the dice are at their highest.
func (hr *HeardRolls) Roll(t Throw) (total int, highest bool) {
	if !hr.heard(t.Who) {
		total = hr.Dice.Roll(t.Expr, t.Who, t.Label)
		return total, IsHighest(t.Expr, total)
	}
	if hr.prepare(t); hr.Chance != nil {
		if worth, ok := hr.Chance.Among(func() []dice.Outcome { return hr.outcomes(t, (*OpenRoll).worth) }); ok {
			return worth >> 1, worth&1 == 1
		}
	}
	o := hr.throw(t, true)
	return o.total(), o.highest()
}

// Faces is Roll for a script that wants to know each die.
func (hr *HeardRolls) Faces(t Throw) (faces value.Value, total int) {
	hr.prepare(t)
	o := hr.throw(t, true)
	return o.faces(), o.total()
}

// Contest is Dice.Contest with the dice event, which comes for one side before the other rolls.
func (hr *HeardRolls) Contest(a, b Throw) bool {
	if !hr.heard(a.Who) && !hr.heard(b.Who) {
		return hr.Dice.Contest(a.Who, a.Expr, b.Who, b.Expr, a.Label)
	}
	if hr.prepare(a, b); hr.Imagination.Inside() {
		return hr.imaginedContest(a, b)
	} else if hr.Chance != nil {
		if won, ok := hr.Chance.Among(func() []dice.Outcome { return hr.contestOutcomes(a, b) }); ok {
			return won == 1
		}
	}
	for range mostTies {
		mine := hr.throw(a, false)
		theirs := hr.throw(b, false)
		if !hr.Quiet {
			hr.Dice.logContest(a.Who, mine.result(), b.Who, theirs.result(), a.Label)
		}
		if lead := mine.total() - theirs.total(); lead != 0 {
			return lead > 0
		}
	}
	hr.Dice.failOnTies(a.Expr, b.Expr)
	return false
}

// throw rolls, shows the dice if asked to, and has the roll heard.
func (hr *HeardRolls) throw(t Throw, shown bool) *OpenRoll {
	o := &OpenRoll{g: hr.Game, roll: roll{who: t.Who, expr: t.Expr, label: t.Label, stream: hr.Secrets.stream(diceStream), supposed: hr.Chance != nil}}
	o.take(func(source dice.Source) (err error) {
		o.hand, err = t.Expr.Throw(source)
		return err
	})
	first, hasDice := o.hand.First()
	if !hasDice {
		return o
	}
	if shown {
		o.log(text.Plain("{1}"))
	}
	if from := hr.collect(t.Who); len(hr.Events.listeners) > from {
		o.record = hr.Events.New(hr.Rules.Host.Dice)
		values := o.record.Values
		values[rules.SlotWho], values[rules.SlotPurpose], values[rules.SlotSides] = value.OfEntity(t.Who), value.OfString(t.Purpose), value.OfInt(first.Max)
		o.publish()
		hr.open = append(hr.open, o)
		hr.Events.deliver(o.record, from)
		hr.open = hr.open[:len(hr.open)-1]
	}
	return o
}

// Of is the roll that a dice event is about.
func (hr *HeardRolls) Of(r *Record) *OpenRoll {
	i := slices.IndexFunc(hr.open, func(o *OpenRoll) bool { return o.record == r })
	if i < 0 {
		hr.fail(text.T("only the dice of an on_dice that is still running can be changed.", "seuls les dés d’un on_dice encore en cours peuvent changer."))
	}
	return hr.open[i]
}

// take has dice rolled as a part of this roll, by hand if it is.
func (o *OpenRoll) take(rollWith func(dice.Source) error) {
	dc, before := &o.g.Dice, o.roll.taken
	dc.current = o.roll
	if err := rollWith(dc.source); err != nil {
		dc.fail(err)
	}
	o.roll = dc.current
	dc.Scripts.Charge(20 + 10*(o.roll.taken-before))
}

func (o *OpenRoll) another(die dice.Die) (face int) {
	if o.added++; o.added > mostAddedDice {
		o.g.fail(text.T("a roll takes at most %d more dice.", "un jet accepte au plus %d dés de plus.").F(mostAddedDice))
	}
	o.take(func(source dice.Source) (err error) {
		face, err = source(die)
		return err
	})
	return face
}

func (o *OpenRoll) total() int {
	total, err := o.hand.Total()
	if err != nil {
		o.g.fail(err)
	}
	return total + o.extra
}

// IsHighest reports whether dice cannot give more than a total.
func IsHighest(expr *dice.Expr, total int) bool {
	highest, bounded := expr.Highest()
	return bounded && total == highest
}

// highest reports whether the dice are at their highest. Once they were changed, only their faces can tell.
func (o *OpenRoll) highest() bool {
	if !o.changed {
		return IsHighest(o.roll.expr, o.total())
	}
	faces := o.hand.Faces()
	for i, face := range faces {
		if face < o.hand.Die(i).Max {
			return false
		}
	}
	return len(faces) > 0
}

// worth is all that Roll gives, as one number: twice the total, and 1 more if the dice are at their highest.
func (o *OpenRoll) worth() int {
	if o.highest() {
		return o.total()<<1 | 1
	}
	return o.total() << 1
}

func (o *OpenRoll) faces() value.Value {
	var faces []value.Value
	for _, face := range o.hand.Faces() {
		faces = append(faces, value.OfInt(face))
	}
	o.g.Scripts.Charge(len(faces))
	return value.OfList(faces)
}

func (o *OpenRoll) result() dice.Result {
	result, _ := o.hand.Result() // total reports what is wrong
	result.Total = o.total()
	if o.extra > 0 {
		result.Detail += " + " + strconv.Itoa(o.extra)
	} else if o.extra < 0 {
		result.Detail += " - " + strconv.Itoa(-o.extra)
	}
	return result
}

// log writes the dice as they lie, which are {1} in the template.
func (o *OpenRoll) log(template text.Text, args ...value.Value) {
	if dc := &o.g.Dice; !dc.Log.Silent() {
		result := o.result()
		dc.logRoll([]value.Value{value.OfEntity(o.roll.who), o.roll.label}, template,
			append([]value.Value{value.OfString(result.String())}, args...), dc.thrown(o.roll.who, result))
	}
}

func (o *OpenRoll) publish() {
	values := o.record.Values
	values[rules.SlotFaces], values[rules.SlotBonus], values[rules.SlotTotal] = o.faces(), value.OfInt(o.hand.Bonus()+o.extra), value.OfInt(o.total())
}

// announce tells of a change and of its source, which is the reason given or else the running handler's entity.
func (o *OpenRoll) announce(reason value.Value, change text.Text) {
	o.changed = true
	o.publish()
	o.log(text.T("%s ({2}), so {1}", "%s ({2}), soit {1}").F(change), o.g.Events.cause(reason))
}

// place turns the number of a die in faces into its place in the hand.
func (o *OpenRoll) place(number int) (place, face int) {
	faces := o.hand.Faces()
	if number < 1 || number > len(faces) {
		o.g.fail(text.T("there is no die %d: this roll has %d. Give the place of a die in dice.faces, not its face.",
			"il n’y a pas de dé %d : ce jet en compte %d. Donnez la place du dé dans dice.faces, pas sa face.").F(number, len(faces)))
	}
	return number - 1, faces[number-1]
}

// Reroll rolls a die again, and gives its new face. Dice are numbered from 1.
func (o *OpenRoll) Reroll(number int) int {
	place, old := o.place(number)
	face := o.another(o.hand.Die(place))
	o.hand.Replace(place, face)
	o.announce(value.Value{}, text.T("the %d is rolled again", "le %d est relancé").F(old))
	return face
}

// Extra rolls more dice like the first.
func (o *OpenRoll) Extra(count int) {
	if count < 0 {
		o.g.fail(text.T("extra adds dice, so it cannot take %d. To take one away, use dice:drop(i).",
			"extra ajoute des dés, et ne peut donc recevoir %d. Pour en retirer un, utilisez dice:drop(i).").F(count))
	}
	die, _ := o.hand.First()
	for range count {
		o.hand.Add(o.another(die))
	}
	if count > 0 {
		o.announce(value.Value{}, text.T("%d%s more", "%d%s de plus").F(count, die.String()))
	}
}

// Drop takes a die out of those that count.
func (o *OpenRoll) Drop(number int) {
	place, face := o.place(number)
	o.hand.Drop(place)
	o.announce(value.Value{}, text.T("the %d is dropped", "le %d est écarté").F(face))
}

// assign is a handler's assignment to a field of the event.
func (o *OpenRoll) assign(field *rules.Field, v, reason value.Value) {
	switch field.Slot {
	case rules.SlotFaces:
		o.turn(v, reason)
	case rules.SlotBonus, rules.SlotTotal:
		if more := o.whole(v) - o.record.Values[field.Slot].Int(); more != 0 {
			o.extra += more
			o.announce(reason, text.Plain(signed(float64(more))))
		}
	default:
		o.g.fail(text.T("the %s of a roll cannot be changed; its faces, its bonus and its total can.",
			"le champ %s d’un jet ne peut pas changer ; faces, bonus et total le peuvent.").F(text.Unmarked(field.Name)))
	}
}

func (o *OpenRoll) whole(v value.Value) int {
	if v.Type != value.Number || v.Num != float64(v.Int()) || max(v.Num, -v.Num) > highestFace {
		o.g.fail(text.T("a face, a bonus or a total is a whole number of at most a million, not %s. math.floor rounds down.",
			"une face, un bonus ou un total est un entier d’au plus un million, pas %s. math.floor arrondit.").F(v.Describe()))
	}
	return v.Int()
}

func (o *OpenRoll) turn(faces, reason value.Value) {
	old := o.hand.Faces()
	if faces.Type != value.List || len(faces.Items()) != len(old) {
		o.g.fail(text.T("faces must stay a list of %d number(s). Add dice with dice:extra(n), and take one away with dice:drop(i).",
			"faces doit rester une liste de %d nombre(s). Ajoutez des dés avec dice:extra(n), retirez-en un avec dice:drop(i).").F(len(old)))
	}
	var changes []text.Text
	for i, item := range faces.Items() {
		if face := o.whole(item); face != old[i] {
			o.hand.Set(i, face)
			changes = append(changes, text.T("the %d becomes %d", "le %d devient %d").F(old[i], face))
		}
	}
	if changes != nil {
		o.announce(reason, text.Join(", ", changes...))
	}
}
