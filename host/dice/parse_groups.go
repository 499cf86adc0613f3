package dice

import (
	"regexp"
	"strconv"
	"strings"
)

// bracket is a way to open a group. One with an op takes several values.
type bracket struct {
	name, opening, closing string
	function               function
	op                     operator
}

var brackets = []bracket{
	{"", "(", ")", unchanged, ""}, {"", "[[", "]]", unchanged, ""},
	{"floor", "(", ")", roundDown, ""}, {"ceil", "(", ")", roundUp, ""}, {"round", "(", ")", roundNearest, ""},
	{"abs", "(", ")", absolute, ""}, {"min", "(", ")", unchanged, lesser}, {"max", "(", ")", unchanged, larger},
}

var unknownCall = regexp.MustCompile(`^\pL{3,} *\(`)

// group reads parentheses, an inline roll or a function's call. It gives nil if none comes right next.
func (p *parser) group() (*node, error) {
	start := p.at
	for _, b := range brackets {
		if p.take(b.name) && p.accept(b.opening) {
			return p.inside(b, start)
		}
		p.at = start
	}
	return nil, nil
}

func (p *parser) inside(b bracket, start int) (*node, error) {
	defer func(outer bool) { p.exact = outer }(p.exact)
	p.exact = p.exact || b.function.rounds()
	if b.opening == "[[" {
		p.skipCommand()
	}
	values, err := p.list(b.opening, b.closing, b.name != "")
	switch {
	case err != nil:
		return nil, err
	case b.op == "" && len(values) > 1:
		return nil, p.fail(start, wantOneArgument, b.name)
	case b.op != "" && len(values) == 1:
		return nil, p.fail(start, wantTwoArguments, b.name)
	}
	inner := values[0]
	for _, next := range values[1:] {
		inner = joined(inner, b.op, start, next)
	}
	return &node{kind: groupNode, at: start, end: p.at, left: inner, function: b.function,
		opening: b.name + b.opening, closing: b.closing, fractional: inner.fractional && !b.function.rounds()}, nil
}

// list reads up to the closing sign, from just after the opening one.
func (p *parser) list(opening, closing string, several bool) (values []*node, _ error) {
	for start := p.at - len(opening); ; {
		value, err := p.comparison()
		values = append(values, value)
		switch {
		case err != nil:
			return nil, err
		case p.accept(closing):
			return values, nil
		case several && p.accept(","):
		case p.peek() == endOfText, p.peek() == '#', closing == "]]" && p.peek() == ']':
			return nil, p.fail(start, unclosed, opening, closing)
		default:
			return nil, p.unexpected()
		}
	}
}

// set reads {4d6, 3d8}kh1, from just after its brace.
func (p *parser) set(start int) (*node, error) {
	items, err := p.list("{", "}", true)
	if err != nil {
		return nil, err
	}
	// The die only keeps a modifier that sets refuse from being called endless first.
	totals, end := &pool{count: len(items), die: Die{-maxFaces, maxFaces}}, p.at
	if err := p.modifiers(totals); err != nil {
		return nil, err
	}
	for _, m := range totals.modifiers {
		if !m.selects() && m.action != countSuccesses {
			return nil, p.fail(end, notForSets)
		}
	}
	switch {
	case totals.order != 0:
		return nil, p.fail(end, notForSets)
	case len(items) == 1 && len(totals.modifiers) > 0:
		return nil, p.fail(start, loneItem)
	}
	for _, item := range items {
		if item.fractional {
			return nil, p.fail(start, wantWhole)
		}
	}
	totals.text = p.since(end)
	return &node{kind: setNode, at: start, items: items, pool: totals}, nil
}

// decimal reads the rest of a number such as 1.5, from its point.
func (p *parser) decimal(start int) (*node, error) {
	point := p.at
	if p.at++; !p.atDigit() {
		return nil, p.fail(point, notWhole, ".")
	}
	for p.atDigit() {
		p.at++
	}
	written := p.since(start)
	numerator, err := strconv.Atoi(strings.Replace(written, ".", "", 1))
	denominator, tooFine := strconv.Atoi("1" + strings.Repeat("0", p.at-point-1))
	if err != nil || tooFine != nil {
		return nil, p.fail(start, overflow)
	}
	return &node{kind: decimalNode, decimal: reduced(numerator, denominator), opening: written, fractional: true}, nil
}
