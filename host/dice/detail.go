package dice

import (
	"strconv"
	"strings"
)

// describer writes an expression out with the dice that it rolled, using up what a roller recorded.
type describer struct {
	strings.Builder
	roller
	dice []Rolled
}

func (r *roller) describe(total int) Result {
	d := describer{roller: *r, dice: []Rolled{}}
	d.node(r.expr.root)
	if r.expr.comment != "" {
		d.WriteString(" " + r.expr.comment)
	}
	return Result{Expression: r.expr.text, Total: total, Dice: d.dice, Detail: d.String()}
}

func (d *describer) node(n *node) {
	switch n.kind {
	case numberNode:
		d.WriteString(strconv.Itoa(n.value) + n.label)
	case decimalNode:
		d.WriteString(n.opening + n.label)
	case poolNode:
		d.pool(n)
	case setNode:
		d.set(n)
	case negationNode:
		d.WriteString("-")
		d.node(n.left)
	case groupNode:
		d.WriteString(n.opening)
		d.node(n.left)
		d.WriteString(n.closing + n.label)
	case binaryNode:
		d.node(n.left)
		d.WriteString(n.op.shown())
		d.node(n.right)
	}
}

func (d *describer) pool(n *node) {
	if n.pool.countFrom != nil {
		d.node(n.pool.countFrom)
	}
	d.WriteString(n.pool.text)
	if n.pool.facesFrom != nil {
		d.node(n.pool.facesFrom)
	}
	d.WriteString(n.pool.rest + n.label + " [")
	for i, die := range d.hands[0] {
		if i > 0 {
			d.WriteString(", ")
		}
		d.WriteString(die.String())
		d.list(die, d.pools[0].die.faces())
	}
	d.WriteString("]")
	d.pools, d.hands = d.pools[1:], d.hands[1:]
}

// list gives a die that compounded an entry for each face. They add up to its value.
func (d *describer) list(die thrown, faces int) {
	shown, left := die.face, die.value
	for _, next := range die.compounded {
		d.dice = append(d.dice, Rolled{Faces: faces, Value: shown, Dropped: die.dropped})
		shown, left = next, left-shown
	}
	d.dice = append(d.dice, Rolled{Faces: faces, Value: left, Dropped: die.dropped})
}

func (d *describer) set(n *node) {
	totals := d.totals[0]
	d.totals = d.totals[1:]
	d.WriteString("{")
	for i, item := range n.items {
		if i > 0 {
			d.WriteString(", ")
		}
		first, strike := len(d.dice), strings.Repeat("~", oneIf(totals[i].dropped))
		d.WriteString(strike)
		d.node(item)
		d.WriteString(strike + strings.Repeat("*", oneIf(totals[i].succeeded)))
		for at := first; totals[i].dropped && at < len(d.dice); at++ {
			d.dice[at].Dropped = true
		}
	}
	d.WriteString("}" + n.pool.text + n.label)
}

func (t thrown) String() string {
	var text strings.Builder
	strike, shown := strings.Repeat("~", oneIf(t.dropped)), t.face
	text.WriteString(strike + strconv.Itoa(t.face))
	for _, face := range t.compounded {
		text.WriteString("!+" + strconv.Itoa(face))
		shown += face
	}
	if t.value != shown {
		text.WriteString("→" + strconv.Itoa(t.value))
	}
	if t.exploded {
		text.WriteString("!")
	}
	if t.succeeded {
		text.WriteString("*")
	}
	return text.String() + strike
}
