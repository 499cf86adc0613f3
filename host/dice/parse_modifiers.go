package dice

import "unicode"

// spellings lists the modifiers, each before any that it begins with.
var spellings = []struct {
	word   string
	action action
}{
	{"kh", keepHighest}, {"kl", keepLowest}, {"k", keepHighest},
	{"dh", dropHighest}, {"dl", dropLowest}, {"d", dropLowest},
	{"ph", dropHighest}, {"pl", dropLowest},
	{"ro", rerollOnce}, {"rr", rerollAlways},
	{"!", explode}, {"e", explode},
	{"min", raiseTo}, {"max", lowerTo}, {"mi", raiseTo}, {"ma", lowerTo},
	{"cs", countSuccesses},
}

func (p *pool) counts() bool {
	return len(p.modifiers) > 0 && p.modifiers[len(p.modifiers)-1].action == countSuccesses
}

func (p *parser) modifiers(dice *pool) error {
	for {
		p.sorting(dice)
		word, act := p.modifierWord()
		if word == "" {
			if p.accept("r") {
				return p.fail(p.at-1, bareR)
			}
			return nil
		}
		start := p.at - len(word)
		if dice.counts() {
			return p.fail(start, afterCount)
		}
		m, err := p.argument(word, act, dice.die)
		if err != nil {
			return err
		}
		if last := len(dice.modifiers) - 1; act == rerollAlways && last >= 0 && dice.modifiers[last].action == rerollAlways {
			m.earlier = new(dice.modifiers[last])
		}
		if dice.facesFrom == nil && m.neverEnds(dice.die) {
			return p.fail(start, neverEnds, dice.die)
		}
		dice.modifiers = append(dice.modifiers, m)
	}
}

// sorting reads s, sa or sd, which only change how the dice are shown.
func (p *parser) sorting(dice *pool) {
	// After a space, an s may begin a word.
	ahead := p.scanner
	if !ahead.take("s") && (!ahead.accept("s") || unicode.IsLetter(ahead.peek())) {
		return
	}
	p.at, dice.order = ahead.at, 1
	// The d of "sdl1" or "sd1" drops dice.
	if ahead.take("d") && !ahead.atDigit() && ahead.peek() != 'l' && ahead.peek() != 'h' {
		p.at, dice.order = ahead.at, -1
	} else {
		p.take("a")
	}
}

func (p *parser) modifierWord() (string, action) {
	// "2d6!=7" compares totals, whereas "2d6!==6" explodes.
	if p.sees("!=") && !p.sees("!==") {
		return "", 0
	}
	for _, s := range spellings {
		if p.accept(s.word) {
			return s.word, s.action
		}
	}
	return "", 0
}

func (p *parser) argument(word string, act action, die Die) (m modifier, err error) {
	m = modifier{action: act, n: 1}
	switch act {
	case keepHighest, keepLowest, dropHighest, dropLowest:
		if word == "d" || p.seesDigit() {
			m.n, err = p.number(wantDropCount)
		}
	case raiseTo, lowerTo:
		start := p.at
		if m.n, err = p.signedNumber(wantBound); err == nil && max(m.n, -m.n) > maxFaces {
			err = p.fail(start, badBound)
		}
	case explode:
		return p.explosion(word, die)
	case countSuccesses:
		m.op, m.n, err = p.test(wantTarget)
	default:
		m.op, m.n, err = p.test(wantRerollTest)
	}
	return m, err
}

// test reads a face or a comparison.
func (p *parser) test(missing *message) (operator, int, error) {
	p.skipSpaces()
	op, found := p.comparator()
	if !found {
		op = equal
	}
	n, err := p.signedNumber(missing)
	return op, n, err
}

// explosion takes only what touches the "!": in "1d6! > 4" the total is compared.
func (p *parser) explosion(word string, die Die) (m modifier, err error) {
	m = modifier{action: explode, op: equal, n: die.Max}
	if word == "!" {
		// "1d6!!=5" explodes on what is not 5, whereas "1d6!!==5" compounds.
		m.compounds = (!p.sees("!=") || p.sees("!==")) && p.take("!")
		// The p of "!ph" or "!pl" drops dice.
		if ahead := p.scanner; ahead.take("p") && ahead.peek() != 'h' && ahead.peek() != 'l' {
			p.at, m.penetrates = ahead.at, true
		}
	}
	ahead := p.scanner
	if _, found := ahead.comparator(); found || p.atDigit() {
		m.op, m.n, err = p.test(wantExplosionTest)
	} else if m.onHighest = true; p.peek() == '!' {
		err = p.fail(p.at, extraExplosion)
	}
	return m, err
}
