// Package portable gives Lua's powers, logarithms and trigonometry the same results on every processor.
//
// Go's math package does not: it has assembly for some processors, and its compiler fuses a
// multiplication with an addition on others. It also misses exact results, such as 64^1.5. Here each
// function is worked out to about 100 bits and rounded once, so a result that a float64 can hold is exact.
// Only operations that IEEE 754 defines to the last bit are used, and each product is wrapped in a
// conversion, which forbids fusing.
package portable

import "math"

// wide is a double-double: the sum of a float64 and of what that one rounded away.
type wide struct{ high, low float64 }

var one = wide{high: 1}

func widen(x float64) wide { return wide{high: x} }

// exactSum is Knuth's two-sum.
func exactSum(a, b float64) wide {
	sum := a + b
	fromB := sum - a
	return wide{sum, (a - (sum - fromB)) + (b - fromB)}
}

// orderedSum is exactSum when a is the larger.
func orderedSum(a, b float64) wide {
	sum := a + b
	return wide{sum, b - (sum - a)}
}

func (a wide) plus(b wide) wide {
	high, low := exactSum(a.high, b.high), exactSum(a.low, b.low)
	high = orderedSum(high.high, high.low+low.high)
	return orderedSum(high.high, high.low+low.low)
}

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) times(b wide) wide {
	product := float64(a.high * b.high)
	lost := math.FMA(a.high, b.high, -product)
	return orderedSum(product, lost+(float64(a.high*b.low)+float64(a.low*b.high)))
}

func (a wide) over(b wide) wide {
	first := a.high / b.high
	rest := a.minus(b.times(widen(first)))
	return orderedSum(first, rest.high/b.high)
}

func (a wide) sqrt() wide {
	if a.high == 0 {
		return a
	}
	root := widen(math.Sqrt(a.high))
	return orderedSum(root.high, a.minus(root.times(root)).high/(root.high+root.high))
}

// scaled is a times 2^exponent.
func (a wide) scaled(exponent int) wide {
	return wide{math.Ldexp(a.high, exponent), math.Ldexp(a.low, exponent)}
}

// polynomial is the sum of coefficient(n) * x^n, for n below terms.
func polynomial(x wide, terms int, coefficient func(n int) wide) wide {
	var sum wide
	for n := terms - 1; n >= 0; n-- {
		sum = sum.times(x).plus(coefficient(n))
	}
	return sum
}

var inverseFactorials, inverseOdds = func() (factorials [30]wide, odds [21]wide) {
	factorials[0] = one
	for n := 1; n < len(factorials); n++ {
		factorials[n] = factorials[n-1].over(widen(float64(n)))
	}
	for n := range odds {
		odds[n] = one.over(widen(float64(2*n + 1)))
	}
	return factorials, odds
}()

// oddSeries is x + x*square/3 + x*square²/5…: atanh x if square is x², and atan x if it is -x². It needs |x| < 0.18.
func oddSeries(x, square wide) wide {
	return x.times(polynomial(square, len(inverseOdds), func(n int) wide { return inverseOdds[n] }))
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
