package portable

import (
	"math"
	"math/big"
	"sync"
)

var halfPi = wide{1.5707963267948966, 6.123233995736766e-17}

// spareBits is what an angle needs beyond its exponent: 106 for the result, and over 61 that may cancel.
const spareBits = 192

// longHalfPi has enough bits for the largest angle. It uses Machin's formula: π/4 = 4 atan 1/5 - atan 1/239.
var longHalfPi = sync.OnceValue(func() *big.Float {
	const bits = 1024 + spareBits + 64
	var sum big.Int
	for _, part := range [][2]int64{{8, 5}, {-2, 239}} {
		power := new(big.Int).Lsh(big.NewInt(part[0]), bits)
		power.Quo(power, big.NewInt(part[1]))
		for odd := int64(1); power.Sign() != 0; odd += 2 {
			sum.Add(&sum, new(big.Int).Quo(power, big.NewInt(odd)))
			power.Quo(power, big.NewInt(-part[1]*part[1]))
		}
	}
	return new(big.Float).SetMantExp(new(big.Float).SetInt(&sum), -bits)
})

// reduce splits an angle that is not negative into quarter turns, and a rest within ±π/4.
func reduce(x float64) (quarters int, rest wide) {
	if x <= math.Pi/4 {
		return 0, widen(x)
	}
	_, exponent := math.Frexp(x)
	precise := func() *big.Float { return new(big.Float).SetPrec(uint(exponent + spareBits)) }
	angle, quarter := big.NewFloat(x), precise().Set(longHalfPi())
	count, _ := precise().Add(precise().Quo(angle, quarter), big.NewFloat(0.5)).Int(nil)
	left := precise().Sub(angle, precise().Mul(precise().SetInt(count), quarter))
	rest.high, _ = left.Float64()
	rest.low, _ = left.Sub(left, big.NewFloat(rest.high)).Float64()
	return int(count.Bit(0) + 2*count.Bit(1)), rest
}

func sinCos(x float64) (sin, cos wide) {
	const terms = len(inverseFactorials) / 2
	quarters, rest := reduce(math.Abs(x))
	square := rest.times(rest).negated()
	sin = rest.times(polynomial(square, terms, func(n int) wide { return inverseFactorials[2*n+1] }))
	cos = polynomial(square, terms, func(n int) wide { return inverseFactorials[2*n] })
	for range quarters {
		sin, cos = cos, sin.negated()
	}
	if math.Signbit(x) {
		sin = sin.negated()
	}
	return sin, cos
}

// Sin is the sine of an angle in radians.
func Sin(x float64) float64 {
	if !finite(x) {
		return math.NaN()
	}
	sin, _ := sinCos(x)
	return sin.high
}

// Cos is the cosine of an angle in radians.
func Cos(x float64) float64 {
	if !finite(x) {
		return math.NaN()
	}
	_, cos := sinCos(x)
	return cos.high
}

// Tan is the tangent of an angle in radians.
func Tan(x float64) float64 {
	if math.Abs(x) < tiny {
		return x
	} else if !finite(x) {
		return math.NaN()
	}
	sin, cos := sinCos(x)
	return sin.over(cos).high
}

// angle is that of a point whose y is not negative. The larger of its coordinates is near 1.
func angle(y, x wide) wide {
	switch {
	case x.high < 0:
		return halfPi.plus(halfPi).minus(angle(y, x.negated()))
	case y.high > x.high:
		return halfPi.minus(angle(x, y))
	}
	const halvings = 3
	tangent := y.over(x)
	if tangent.high < tiny*tiny {
		return tangent
	}
	for range halvings {
		tangent = tangent.over(one.plus(one.plus(tangent.times(tangent)).sqrt()))
	}
	return oddSeries(tangent, tangent.times(tangent).negated()).scaled(halvings)
}

// Atan2 is the angle of the point (x, y).
func Atan2(y, x float64) float64 {
	if x == 0 || y == 0 || !finite(x) || !finite(y) {
		return math.Atan2(y, x) // a constant multiple of π/4, or NaN
	}
	_, exponent := math.Frexp(max(math.Abs(x), math.Abs(y)))
	return math.Copysign(angle(widen(math.Abs(y)).scaled(-exponent), widen(x).scaled(-exponent)).high, y)
}

// Atan is the arc tangent.
func Atan(x float64) float64 {
	if math.Abs(x) < tiny {
		return x
	}
	return Atan2(x, 1)
}

// otherSide is √(1 - x²).
func otherSide(x float64) wide { return exactSum(1, -x).times(exactSum(1, x)).sqrt() }

// Asin is the arc sine.
func Asin(x float64) float64 {
	if math.Abs(x) > 1 || math.IsNaN(x) {
		return math.NaN()
	}
	return math.Copysign(angle(widen(math.Abs(x)), otherSide(x)).high, x)
}

// Acos is the arc cosine.
func Acos(x float64) float64 {
	if math.Abs(x) > 1 || math.IsNaN(x) {
		return math.NaN()
	}
	return angle(otherSide(x), widen(x)).high
}
