package dice

import (
	"slices"
	"unicode/utf8"
)

// Parse reads an expression. Its error is an *Error.
func Parse(expression string) (*Expr, error) {
	text := printable(expression)
	if utf8.RuneCountInString(text) > maxLength {
		return nil, newError(text, maxLength, tooLong)
	}
	e, err := parseWhole([]rune(text))
	if err != nil {
		if e = parseWithRemark([]rune(text), err); e == nil {
			return nil, err
		}
	}
	e.text, e.extremes = text, lazyExtremes(e)
	return e, nil
}

func parseWhole(text []rune) (*Expr, error) {
	p := parser{scanner: scanner{text: text}}
	p.skipCommand()
	root, err := p.comparison()
	if err != nil {
		return nil, err
	}
	p.skipSpaces()
	if p.peek() != endOfText && p.peek() != '#' {
		return nil, p.unexpected()
	}
	return &Expr{comment: string(p.text[p.at:]), root: root}, nil
}

// parser descends recursively; maxLength bounds its depth.
type parser struct {
	scanner
	dice int
	// exact is set inside floor, ceil and round.
	exact bool
}

func joined(left *node, op operator, at int, right *node) *node {
	return &node{kind: binaryNode, at: at, op: op, left: left, right: right, fractional: op == ratio || left.fractional || right.fractional}
}

func (p *parser) comparison() (*node, error) {
	left, err := p.sum()
	if err != nil {
		return nil, err
	}
	p.skipSpaces()
	at := p.at
	op, found := p.comparator()
	if !found {
		return left, nil
	}
	right, err := p.sum()
	if err != nil {
		return nil, err
	}
	p.skipSpaces()
	second := p.at
	if _, found := p.comparator(); found {
		return nil, p.fail(second, twoComparisons)
	}
	return joined(left, op, at, right), nil
}

func (p *parser) sum() (*node, error) { return p.chain(p.product, plus, minus) }

func (p *parser) product() (*node, error) { return p.chain(p.signed, times, over, modulo) }

// chain reads operands joined by any of ops, grouping from the left.
func (p *parser) chain(operand func() (*node, error), ops ...operator) (*node, error) {
	left, err := operand()
	if err != nil {
		return nil, err
	}
	for {
		i := slices.IndexFunc(ops, func(op operator) bool { return p.accept(string(op)) })
		if i < 0 {
			return left, nil
		}
		op, at := ops[i], p.at-1
		right, err := operand()
		if err != nil {
			return nil, err
		}
		if (op == over || op == modulo) && right.alwaysZero() {
			return nil, p.fail(at, divisionByZero)
		}
		if op == over && p.exact {
			op = ratio
		}
		left = joined(left, op, at, right)
	}
}

func (p *parser) signed() (*node, error) {
	if p.accept("+") {
		return p.signed()
	}
	if p.accept("-") {
		operand, err := p.signed()
		if err != nil {
			return nil, err
		}
		return &node{kind: negationNode, left: operand, fractional: operand.fractional}, nil
	}
	n, err := p.operand()
	if err != nil {
		return nil, err
	}
	for p.accept("[") {
		start := p.at - 1
		length := slices.Index(p.text[p.at:], ']')
		if length < 0 {
			return nil, p.fail(start, unclosed, "[", "]")
		}
		p.at += length + 1
		n.label += p.since(start)
	}
	return n, nil
}

func (p *parser) operand() (*node, error) {
	p.skipSpaces()
	start := p.at
	if p.take("{") {
		return p.set(start)
	}
	group, err := p.group()
	switch {
	case err != nil:
		return nil, err
	case group != nil && !p.seesDice():
		return group, nil
	case group != nil:
		dice := &pool{countFrom: group}
		return &node{kind: poolNode, at: start, pool: dice}, p.diceAfterCount(dice)
	case p.atDigit():
		value, err := p.number(wantOperand)
		if err == nil && p.exact && p.peek() == '.' {
			return p.decimal(start)
		}
		if err != nil || !p.seesDice() {
			return &node{kind: numberNode, value: value}, err
		}
		p.at = start
	case unknownCall.MatchString(string(p.text[start:])):
		return nil, p.fail(start, noSuchFunction)
	}
	dice, err := p.poolOrPick()
	if err != nil {
		return nil, err
	}
	p.noteText(dice, start)
	return &node{kind: poolNode, at: start, pool: dice}, nil
}

func (p *parser) seesDice() bool { return p.sees("d") || p.sees("w") }

// noteText keeps the pool as it was written, around its facesFrom if it has one.
func (p *parser) noteText(dice *pool, start int) {
	if dice.text = p.since(start); dice.facesFrom != nil {
		dice.text, dice.rest = string(p.text[start:dice.facesFrom.at]), p.since(dice.facesFrom.end)
	}
}

func (p *parser) diceAfterCount(dice *pool) error {
	if dice.countFrom.fractional {
		return p.fail(dice.countFrom.at, wantWhole)
	}
	start := p.at
	_ = p.accept("d") || p.accept("w")
	if err := p.dieAndModifiers(dice); err != nil {
		return err
	}
	p.noteText(dice, start)
	return nil
}

// poolOrPick reads dice, bare or within b[…] or w[…].
func (p *parser) poolOrPick() (*pool, error) {
	start, letter := p.at, p.peek()
	if isPick := (p.take("b") || p.take("w")) && p.accept("["); !isPick {
		p.at = start
		return p.pool(wantOperand)
	}
	dice, err := p.pool(wantOnePool)
	if err != nil {
		return nil, err
	}
	p.skipSpaces()
	if p.peek() == endOfText {
		return nil, p.fail(start, unclosed, "[", "]")
	}
	if dice.counts() || !p.take("]") {
		return nil, p.fail(p.at, wantOnePool)
	}
	pick := modifier{action: keepHighest, n: 1}
	if letter == 'w' {
		pick.action = keepLowest
	}
	dice.modifiers = append(dice.modifiers, pick)
	return dice, nil
}

func (p *parser) pool(missing *message) (*pool, error) {
	p.skipSpaces()
	start := p.at
	dice := &pool{count: 1}
	var err error
	if p.atDigit() {
		if dice.count, err = p.number(missing); err != nil {
			return nil, err
		}
	}
	if !p.accept("d") && !p.accept("w") {
		return nil, p.fail(p.at, missing)
	}
	if dice.count > maxDice-p.dice {
		return nil, p.fail(start, tooManyDice)
	}
	p.dice += dice.count
	return dice, p.dieAndModifiers(dice)
}

func (p *parser) dieAndModifiers(dice *pool) (err error) {
	p.skipSpaces()
	switch dice.facesFrom, err = p.group(); {
	case err != nil:
	case dice.facesFrom == nil:
		dice.die, err = p.die()
	case dice.facesFrom.fractional:
		err = p.fail(dice.facesFrom.at, wantWhole)
	default:
		dice.die = Die{Min: 1}
	}
	if err != nil {
		return err
	}
	return p.modifiers(dice)
}

func (p *parser) die() (Die, error) {
	p.skipSpaces()
	start := p.at
	switch {
	case p.take("%"):
		return Die{1, 100}, nil
	case p.take("f"):
		return fudge, nil
	}
	faces, err := p.number(wantFaces)
	if err == nil && (faces < 1 || faces > maxFaces) {
		err = p.fail(start, badFaces)
	}
	return Die{1, faces}, err
}

// unexpected explains what stands where an operator or the end should be.
func (p *parser) unexpected() error {
	what := strayText
	switch r := p.peek(); {
	case r == ')' || r == ']' || r == '}':
		what = unopened
	case r == '.' || r == ',':
		what = notWhole
	case r == 'x':
		return p.fail(p.at, bareX)
	case r == '(' || p.atDigit():
		what = wantOperator
	}
	return p.fail(p.at, what, string(p.text[p.at]))
}
