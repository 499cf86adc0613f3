package dice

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
	{"mi", raiseTo}, {"ma", lowerTo},
	{"cs", countSuccesses},
}

func (p *pool) counts() bool {
	return len(p.modifiers) > 0 && p.modifiers[len(p.modifiers)-1].action == countSuccesses
}

func (p *parser) modifiers(dice *pool) error {
	for {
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
		if (act == explode || act == rerollAlways) && m.matchesEveryFace(dice.die) {
			return p.fail(start, neverEnds, dice.die)
		}
		dice.modifiers = append(dice.modifiers, m)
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
		m.op, m.n, err = p.explosionTest(die)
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

// explosionTest takes only what touches the "!": in "1d6! > 4" the total is compared.
func (p *parser) explosionTest(die Die) (operator, int, error) {
	ahead := p.scanner
	if _, found := ahead.comparator(); found || p.atDigit() {
		return p.test(wantExplosionTest)
	}
	if p.peek() == '!' {
		return "", 0, p.fail(p.at, doubleExplosion)
	}
	return equal, die.Max, nil
}
