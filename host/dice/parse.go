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
	p := parser{scanner: scanner{text: []rune(text)}}
	root, err := p.comparison()
	if err != nil {
		return nil, err
	}
	p.skipSpaces()
	if p.peek() != endOfText && p.peek() != '#' {
		return nil, p.unexpected()
	}
	return &Expr{text: text, comment: string(p.text[p.at:]), root: root}, nil
}

// parser descends recursively; maxLength bounds its depth.
type parser struct {
	scanner
	dice int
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
	return &node{kind: binaryNode, at: at, op: op, left: left, right: right}, nil
}

func (p *parser) sum() (*node, error) { return p.chain(p.product, plus, minus) }

func (p *parser) product() (*node, error) { return p.chain(p.signed, times, over) }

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
		left = &node{kind: binaryNode, at: p.at - 1, op: ops[i], left: left}
		if left.right, err = operand(); err != nil {
			return nil, err
		}
		if left.op == over && left.right.alwaysZero() {
			return nil, p.fail(left.at, divisionByZero)
		}
	}
}

func (p *parser) signed() (*node, error) {
	if p.accept("+") {
		return p.signed()
	}
	if p.accept("-") {
		operand, err := p.signed()
		return &node{kind: negationNode, left: operand}, err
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
	if p.take("(") {
		return p.group(start)
	}
	if p.atDigit() {
		value, err := p.number(wantOperand)
		if err != nil || !p.sees("d") && !p.sees("w") {
			return &node{kind: numberNode, value: value}, err
		}
		p.at = start
	}
	dice, err := p.poolOrPick()
	if err != nil {
		return nil, err
	}
	dice.text = p.since(start)
	return &node{kind: poolNode, at: start, pool: dice}, nil
}

func (p *parser) group(start int) (*node, error) {
	inner, err := p.comparison()
	switch {
	case err != nil:
		return nil, err
	case p.accept(")"):
		return &node{kind: groupNode, left: inner}, nil
	case p.peek() == endOfText, p.peek() == '#':
		return nil, p.fail(start, unclosed, "(", ")")
	}
	return nil, p.unexpected()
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
	if dice.die, err = p.die(); err != nil {
		return nil, err
	}
	return dice, p.modifiers(dice)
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
	case r == ')' || r == ']':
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
