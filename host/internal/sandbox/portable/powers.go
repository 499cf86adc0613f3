package portable

import "math"

var (
	ln2  = wide{0.6931471805599453, 2.3190468138462996e-17}
	ln10 = wide{2.302585092994046, -2.1707562233822494e-16}
)

const (
	// beyondRange is an exponent of e past which any result is 0 or infinite.
	beyondRange = 800
	// tiny is a size under which x² is lost beside 1.
	tiny = 0x1p-28
)

// exp gives e^x as a mantissa and a power of two.
func exp(x wide) (mantissa wide, exponent int) {
	const terms = 24
	twos := math.Round(x.high / ln2.high)
	rest := x.minus(ln2.times(widen(twos)))
	return polynomial(rest, terms, func(n int) wide { return inverseFactorials[n] }), int(twos)
}

// log needs a finite x above 0.
func log(x float64) wide {
	mantissa, exponent := math.Frexp(x)
	if mantissa < math.Sqrt2/2 {
		mantissa, exponent = mantissa+mantissa, exponent-1
	}
	ratio := widen(mantissa - 1).over(exactSum(mantissa, 1))
	half := oddSeries(ratio, ratio.times(ratio))
	return half.plus(half).plus(ln2.times(widen(float64(exponent))))
}

// Exp is e^x.
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	mantissa, exponent := exp(widen(max(min(x, beyondRange), -beyondRange)))
	return math.Ldexp(mantissa.high, exponent)
}

// Log is the natural logarithm.
func Log(x float64) float64 {
	if x <= 0 || !finite(x) {
		return math.Log(x)
	}
	return log(x).high
}

// Log10 is the decimal logarithm.
func Log10(x float64) float64 {
	if x <= 0 || !finite(x) {
		return math.Log(x)
	}
	return log(x).over(ln10).high
}

// MostMultiplied is the largest whole exponent that needs no series. A mantissa to that power is still far from underflow.
const MostMultiplied = 512

// Pow is x^y.
func Pow(x, y float64) float64 {
	whole := y == math.Trunc(y)
	switch {
	case x == 0 || x == 1 || y == 0 || !finite(x) || !finite(y):
		return math.Pow(x, y) // 0, 1, an infinity or NaN
	case x < 0 && !whole:
		return math.NaN()
	case x < 0 && math.Mod(y, 2) != 0:
		return -Pow(-x, y)
	case x < 0:
		return Pow(-x, y)
	case whole && math.Abs(y) <= MostMultiplied:
		return wholePower(x, int(y))
	}
	logarithm := log(x)
	if rough := logarithm.high * y; math.Abs(rough) > beyondRange {
		return Exp(rough)
	}
	mantissa, exponent := exp(logarithm.times(widen(y)))
	return math.Ldexp(mantissa.high, exponent)
}

// wholePower multiplies, which is quicker, and rounds a result halfway between two floats as its literal is rounded.
func wholePower(x float64, n int) float64 {
	mantissa, exponent := math.Frexp(x)
	power, square := one, widen(mantissa)
	for left := max(n, -n); left > 0; left /= 2 {
		if left%2 == 1 {
			power = power.times(square)
		}
		square = square.times(square)
	}
	if n < 0 {
		power = one.over(power)
	}
	return math.Ldexp(power.high, exponent*n)
}

// hyperbolic gives sinh |x| and cosh x, both to be multiplied by 2^exponent.
func hyperbolic(x float64) (sinh, cosh wide, exponent int) {
	growing, exponent := exp(widen(min(math.Abs(x), beyondRange)))
	shrinking := one.over(growing).scaled(-2 * exponent)
	return growing.minus(shrinking), growing.plus(shrinking), exponent - 1
}

// Sinh is the hyperbolic sine.
func Sinh(x float64) float64 {
	if math.Abs(x) < tiny || math.IsNaN(x) {
		return x
	}
	sinh, _, exponent := hyperbolic(x)
	return math.Copysign(math.Ldexp(sinh.high, exponent), x)
}

// Cosh is the hyperbolic cosine.
func Cosh(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	_, cosh, exponent := hyperbolic(x)
	return math.Ldexp(cosh.high, exponent)
}

// Tanh is the hyperbolic tangent.
func Tanh(x float64) float64 {
	if math.Abs(x) < tiny || math.IsNaN(x) {
		return x
	}
	sinh, cosh, _ := hyperbolic(x)
	return math.Copysign(sinh.over(cosh).high, x)
}
