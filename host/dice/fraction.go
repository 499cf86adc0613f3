package dice

// fraction is a value inside floor, ceil or round. It is in lowest terms, and its denominator is positive.
type fraction struct{ numerator, denominator int }

func whole(n int) fraction { return fraction{n, 1} }

func reduced(numerator, denominator int) fraction {
	divisor, rest := max(denominator, -denominator), max(numerator, -numerator)
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	if denominator < 0 {
		divisor = -divisor
	}
	return fraction{numerator / divisor, denominator / divisor}
}

func (f fraction) negated() fraction { return fraction{-f.numerator, f.denominator} }

// applyExactly is apply for fractions.
func (op operator) applyExactly(a, b fraction) (result fraction, fault *message) {
	checked := func(op operator, x, y int) int {
		value, wrong := op.apply(x, y)
		if fault == nil {
			fault = wrong
		}
		return value
	}
	var numerator, denominator int
	switch op {
	case times:
		numerator, denominator = checked(times, a.numerator, b.numerator), checked(times, a.denominator, b.denominator)
	case ratio:
		numerator, denominator = checked(times, a.numerator, b.denominator), checked(times, a.denominator, b.numerator)
	default:
		numerator, denominator = checked(op, checked(times, a.numerator, b.denominator), checked(times, b.numerator, a.denominator)), 1
		if !op.compares() {
			denominator = checked(times, a.denominator, b.denominator)
		}
	}
	switch {
	case fault != nil:
		return fraction{}, fault
	case denominator == 0:
		return fraction{}, divisionByZero
	}
	return reduced(numerator, denominator), nil
}

func (op operator) compares() bool {
	return op == less || op == atMost || op == greater || op == atLeast || op == equal || op == notEqual
}

// function is what a group does to the value inside it.
type function uint8

const (
	unchanged function = iota
	absolute
	roundDown
	roundUp
	roundNearest // a half goes up, as in Foundry and Roll20
)

func (fn function) rounds() bool { return fn >= roundDown }

func (fn function) of(f fraction) fraction {
	floor, rest := floorDiv(f.numerator, f.denominator), floorMod(f.numerator, f.denominator)
	switch fn {
	case absolute:
		return fraction{max(f.numerator, -f.numerator), f.denominator}
	case roundDown:
		return whole(floor)
	case roundUp:
		return whole(floor + oneIf(rest > 0))
	case roundNearest:
		return whole(floor + oneIf(rest >= f.denominator-rest))
	}
	return f
}

// applyToOne is what a negation or a group makes of the value under it.
func (n *node) applyToOne(f fraction) fraction {
	if n.kind == negationNode {
		return f.negated()
	}
	return n.function.of(f)
}
