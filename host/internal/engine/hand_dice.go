package engine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Dice that people roll: their faces, or the total that they call out.

// handRoll is what people have said of the roll under way.
type handRoll struct {
	// summable is true when no script looks at its faces.
	summable bool
	given    []int
	// supplied are faces that make up a total which was called out, for the dice still to come.
	supplied []int
	called   bool
}

// Totals is the range of what all the dice of a roll can add up to.
type Totals struct{ Min, Max int }

func (dc *Dice) faceQuestion(current roll, die dice.Die) *Question {
	what := value.OfString(current.expr.String())
	if !current.label.Text().Empty() {
		what = dc.Log.Phrase(text.Plain("{1}, {2}"), current.label, what)
	}
	prompt := text.T("{1}. What do the dice show? (or type roll)", "{1}. Que montrent les dés ? (ou tapez lancer)")
	if current.taken > 1 {
		prompt = text.T("{1}. And die {2}, a {3}?", "{1}. Et le dé {2}, un {3} ?")
	}
	q := &Question{Who: current.who, Kind: DiceQuestion, Min: die.Min, Max: die.Max}
	q.Word(dc.Log.Phrase(prompt, what, value.OfInt(current.taken), value.OfString(die.String())))
	if hand := current.hand; hand.summable && len(hand.given) == current.taken-1 {
		if all := summed(current.expr); len(all) > len(hand.given) { // an explosion goes beyond them
			q.Totals = &Totals{sum(hand.given), sum(hand.given)}
			for _, die := range all[len(hand.given):] {
				q.Totals.Min, q.Totals.Max = q.Totals.Min+die.Min, q.Totals.Max+die.Max
			}
		}
	}
	return q
}

func (dc *Dice) askFace(die dice.Die) (face int, ok bool) {
	if hand := &dc.current.hand; len(hand.supplied) > 0 {
		face, hand.supplied = hand.supplied[0], hand.supplied[1:]
		return face, true
	}
	current := dc.current
	answer, answered := dc.Questions.nextInput(dc.faceQuestion(current, die))
	dc.current = current // a GM's edit may have rolled dice of its own
	if !answered {
		return 0, false
	}
	dc.current.delegated = answer == RollForMe
	hand := &dc.current.hand
	number, isTotal := strings.CutPrefix(answer, "=")
	face, err := strconv.Atoi(number)
	if isTotal {
		faces := facesFor(summed(current.expr)[len(hand.given):], face-sum(hand.given))
		face, hand.supplied, hand.called = faces[0], faces[1:], len(faces) > 1
	}
	hand.given = append(slices.Clip(hand.given), face)
	return face, err == nil
}

// Await puts the question for a roll's first die, and leaves a face for that roll to take. It reports true, with any
// extras that were typed, if something else came first: the script then works its roll out again.
func (dc *Dice) Await(expr *dice.Expr, who ID, label value.Value, extras []Option, summable bool) (changed bool, added value.Value) {
	dc.MustAct()
	all, qs := diceOf(expr), &dc.Questions
	if len(all) == 0 || len(dc.World.Table.Queue) > 0 || dc.Chance != nil || !dc.byHand(who, dc.Secrets.current()) {
		return false, added
	}
	q := dc.faceQuestion(roll{who: who, expr: expr, label: label, taken: 1, hand: handRoll{summable: summable && !dc.HeardRolls.heard(who)}}, all[0])
	if q.Extras = extras; qs.used < len(qs.inputs) && qs.inputs[qs.used].Edit == nil && q.onlyExtras(qs.inputs[qs.used].Answer) == nil {
		return false, added
	}
	answer, _ := qs.nextInput(q)
	return true, extrasValue(strings.Fields(answer))
}

// diceOf lists the dice that an expression takes when each shows its lowest face.
func diceOf(expr *dice.Expr) (all []dice.Die) {
	_, _ = expr.Total(func(die dice.Die) (int, error) { // a roll that fails is reported when it is made
		all = append(all, die)
		return die.Min, nil
	})
	return all
}

var plainDice = regexp.MustCompile(`^(?:\d*d(?:\d+|F|%)|[\d+\-*/() ]|\[[^\]]*\])+$`)

// rolledSize finds dice whose number or faces are rolled first, as in (1d4)d6.
var rolledSize = regexp.MustCompile(`(?i)[)\]]\s*[dw]|\b\d*[dw]\s*(\(|\[\[)`)

// summed lists the dice of an expression whose result follows from their total alone, and is nil for any other.
func summed(expr *dice.Expr) []dice.Die {
	all := diceOf(expr)
	if len(all) != 1 && !plainDice.MatchString(expr.String()) || len(all) == 0 || rolledSize.MatchString(expr.String()) {
		return nil
	}
	result := func(raised ...int) int {
		taken := 0
		total, _ := expr.Total(func(die dice.Die) (int, error) {
			if taken++; slices.Contains(raised, taken-1) {
				return die.Max, nil
			}
			return die.Min, nil
		})
		return total
	}
	// Each kind of die must weigh the same for each pip, alone and beside the first.
	lowest, first := result(), result(0)
	for i := 1; i < len(all); i++ {
		if i > 32 && i < len(all)-1 && all[i] == all[i-1] {
			continue
		}
		gain := result(i) - lowest
		if gain*(all[0].Max-all[0].Min) != (first-lowest)*(all[i].Max-all[i].Min) || result(0, i) != first+gain {
			return nil
		}
	}
	return all
}

// facesFor gives faces that add up to a total.
func facesFor(all []dice.Die, total int) []int {
	faces := make([]int, len(all))
	for _, die := range all {
		total -= die.Min
	}
	for i, die := range all {
		more := min(total, die.Max-die.Min)
		faces[i], total = die.Min+more, total-more
	}
	return faces
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// asCalled shows the total that was called out, in place of faces that nobody saw.
func asCalled(result dice.Result) dice.Result {
	total := 0
	for _, die := range result.Dice {
		total += die.Value
	}
	return dice.Result{Expression: result.Expression, Total: result.Total, Detail: result.Expression + " [=" + strconv.Itoa(total) + "]"}
}

// readDice turns what was typed at a die's question into a face, "=TOTAL", RollForMe or extras.
func (q *Question) readDice(typed string) (string, error) {
	number, isTotal := strings.CutPrefix(typed, "=")
	n, isNumber := ReadInt(strings.TrimSpace(number))
	switch key := text.Key(typed); {
	case isNumber && !isTotal && n >= q.Min && n <= q.Max:
		return strconv.Itoa(n), nil
	case isNumber && q.Totals != nil && n >= q.Totals.Min && n <= q.Totals.Max:
		return "=" + strconv.Itoa(n), nil
	case isTotal && q.Totals == nil:
		return "", text.T("The rules need each face here: type %d to %d for this die, or roll.", "Les règles ont besoin de chaque face : tapez de %d à %d pour ce dé, ou lancer.").F(q.Min, q.Max)
	case isTotal:
		return "", text.T("These dice add up to between %d and %d, before modifiers.", "Ces dés font de %d à %d en tout, avant les modificateurs.").F(q.Totals.Min, q.Totals.Max)
	case key == RollForMe || key == "lancer" || key == "lance":
		return RollForMe, nil
	case q.onlyExtras(typed) != nil:
		return strings.Join(q.onlyExtras(typed), " "), nil
	case q.Totals != nil && q.Totals.Max > q.Max:
		return "", text.T("This die has no face %q: type %d to %d, the dice’s total as =%d to =%d, or roll.", "Ce dé n’a pas de face « %s » : tapez de %d à %d, le total des dés de =%d à =%d, ou lancer.").
			F(text.Clip(typed), q.Min, q.Max, q.Totals.Min, q.Totals.Max)
	}
	return "", text.T("This die has no face %q: type %d to %d, or roll.", "Ce dé n’a pas de face « %s » : tapez de %d à %d, ou lancer.").F(text.Clip(typed), q.Min, q.Max)
}

var spacedTotal = regexp.MustCompile(`(^|\s)=\s+`)

// DiceAnswers parts a line into answers to dice questions. Extras go first, since they may change the roll.
func (q *Question) DiceAnswers(typed string) []string {
	words := strings.Fields(spacedTotal.ReplaceAllString(strings.ReplaceAll(typed, ",", " "), "$1="))
	extras := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return q.onlyExtras(word) == nil })
	if words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(extras, word) }); len(extras) > 0 {
		return slices.Insert(words, 0, strings.Join(extras, " "))
	}
	return words
}

func (qs *Questions) answerFaces(faces []string, secret bool) error {
	here, roller := qs.Point(), qs.Current().Who
	several := len(slices.DeleteFunc(slices.Clone(faces), func(face string) bool { return qs.Current().onlyExtras(face) != nil })) > 1
	for i, face := range faces {
		var err error = text.T("That is too many dice: only %d needed here.", "Cela fait trop de dés : il n’en faut que %d ici.").F(i)
		// A player's faces never go to the dice of another.
		if q := qs.Current(); q != nil && q.Kind == DiceQuestion && (qs.Viewer == nil || q.Who == roller && qs.Viewer.Hears(q.For)) {
			// Among faces, a number that is none is a slip rather than a total.
			if _, err = (&Question{Min: q.Min, Max: q.Max, Extras: q.Extras}).readDice(face); !several || err == nil || face[0] == '=' {
				err = qs.answer(face, secret)
			}
		}
		if err != nil {
			qs.Restore(here)
			return err
		}
	}
	return nil
}
