package dice

import (
	"strconv"
	"strings"
)

// describer writes an expression out with the dice that it rolled.
type describer struct {
	strings.Builder
	hands [][]thrown
	dice  []Rolled
}

func (e *Expr) describe(total int, hands [][]thrown) Result {
	d := describer{hands: hands, dice: []Rolled{}}
	d.node(e.root)
	if e.comment != "" {
		d.WriteString(" " + e.comment)
	}
	return Result{Expression: e.text, Total: total, Dice: d.dice, Detail: d.String()}
}

func (d *describer) node(n *node) {
	switch n.kind {
	case numberNode:
		d.WriteString(strconv.Itoa(n.value) + n.label)
	case poolNode:
		d.WriteString(n.pool.text + n.label + " [")
		d.nextHand(n.pool.die)
		d.WriteString("]")
	case negationNode:
		d.WriteString("-")
		d.node(n.left)
	case groupNode:
		d.WriteString("(")
		d.node(n.left)
		d.WriteString(")" + n.label)
	case binaryNode:
		d.node(n.left)
		d.WriteString(" " + string(n.op) + " ")
		d.node(n.right)
	}
}

func (d *describer) nextHand(kind Die) {
	for i, die := range d.hands[0] {
		if i > 0 {
			d.WriteString(", ")
		}
		d.WriteString(die.String())
		d.dice = append(d.dice, Rolled{Faces: kind.faces(), Value: die.value, Dropped: die.dropped})
	}
	d.hands = d.hands[1:]
}

func (t thrown) String() string {
	text := strconv.Itoa(t.face)
	if t.value != t.face {
		text += "→" + strconv.Itoa(t.value)
	}
	if t.exploded {
		text += "!"
	}
	if t.succeeded {
		text += "*"
	}
	if t.dropped {
		text = "~" + text + "~"
	}
	return text
}
