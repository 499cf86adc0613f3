package dice

import (
	"slices"
	"strconv"
	"strings"
)

var totalNotCount = &message{
	"%s is compared as one total. To count the dice that pass, write %s.",
	"%s est comparé comme un seul total. Pour compter les dés qui réussissent, écrivez %s."}

var mirrored = map[operator]operator{less: greater, atMost: atLeast, greater: less, atLeast: atMost, equal: equal, notEqual: notEqual}

// Note warns, in "en" or "fr", of a meaning that its writer may not have had in mind, or is empty.
// "6d10>=8" has one: it compares the total, where other tools count successes.
func (e *Expr) Note(lang string) (note string) {
	e.root.holds(func(n *node) bool {
		if n.kind != binaryNode || !n.op.compares() {
			return false
		}
		dice, op, target := n.left, n.op, n.right
		if dice.kind != poolNode {
			dice, op, target = target, mirrored[op], dice
		}
		face, known := target.span()
		if dice.kind != poolNode || !known || face.low != face.high || !dice.pool.couldCount(face.low) {
			return false
		}
		written := strings.TrimSpace(dice.pool.text)
		if dice.pool.countFrom != nil {
			written = string([]rune(e.text)[dice.at:dice.pool.countFrom.end]) + written
		}
		note = totalNotCount.in(lang, written, written+"cs"+string(op)+strconv.Itoa(face.low))
		return true
	})
	return note
}

// couldCount tells a pool of several dice that all count, and can show a face.
func (p *pool) couldCount(face int) bool {
	return (p.count > 1 || p.countFrom != nil) && p.facesFrom == nil && face >= p.die.Min && face <= p.die.Max &&
		!p.counts() && !slices.ContainsFunc(p.modifiers, modifier.selects)
}
