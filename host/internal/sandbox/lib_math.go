package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/portable"
)

// costOfASeries is what the budget pays for a power, a logarithm or an angle.
const costOfASeries = 20

func (vm *VM) power(x, y float64) float64 {
	if y != math.Trunc(y) || math.Abs(y) > portable.MostMultiplied {
		vm.Charge(costOfASeries)
	}
	return portable.Pow(x, y)
}

func (vm *VM) mathFunctions() functions {
	const degree = math.Pi / 180
	list := functions{
		"random": vm.random,
		"min":    func(l *lua.LState) int { return vm.extreme(l, -1) },
		"max":    func(l *lua.LState) int { return vm.extreme(l, 1) },
		"randomseed": func(*lua.LState) int {
			vm.fail("`math.randomseed` is not available: chance comes from the game's seed, so remove this call")
			return 0
		},
		"modf": func(l *lua.LState) int {
			n := vm.numberArgument(1)
			whole, fraction := math.Modf(n)
			if math.IsInf(n, 0) {
				fraction = math.Copysign(0, n)
			}
			return give(l, boxed(whole), boxed(fraction))
		},
		"frexp": func(l *lua.LState) int {
			fraction, exponent := math.Frexp(vm.numberArgument(1))
			return give(l, boxed(fraction), boxed(float64(exponent)))
		},
		"ldexp": func(l *lua.LState) int { return give(l, boxed(math.Ldexp(vm.numberArgument(1), vm.intArgument(2)))) },
	}
	for name, fn := range map[string]func(float64) float64{
		"abs": math.Abs, "ceil": math.Ceil, "floor": math.Floor, "sqrt": math.Sqrt,
		"deg": func(n float64) float64 { return n / degree }, "rad": func(n float64) float64 { return n * degree },
	} {
		list[name] = func(l *lua.LState) int {
			l.Push(boxed(fn(vm.numberArgument(1))))
			return 1
		}
	}
	for name, fn := range map[string]func(float64) float64{
		"exp": portable.Exp, "log": portable.Log, "log10": portable.Log10,
		"sin": portable.Sin, "cos": portable.Cos, "tan": portable.Tan, "asin": portable.Asin, "acos": portable.Acos, "atan": portable.Atan,
		"sinh": portable.Sinh, "cosh": portable.Cosh, "tanh": portable.Tanh,
	} {
		list[name] = func(l *lua.LState) int {
			vm.Charge(costOfASeries)
			return give(l, boxed(fn(vm.numberArgument(1))))
		}
	}
	atan2 := func(y, x float64) float64 {
		vm.Charge(costOfASeries)
		return portable.Atan2(y, x)
	}
	for name, fn := range map[string]func(a, b float64) float64{"atan2": atan2, "fmod": math.Mod, "mod": math.Mod, "pow": vm.power} {
		list[name] = func(l *lua.LState) int { return give(l, boxed(fn(vm.numberArgument(1), vm.numberArgument(2)))) }
	}
	return list
}

// extreme is math.max for a sign of 1 and math.min for -1.
func (vm *VM) extreme(l *lua.LState, sign float64) int {
	best := vm.numberArgument(1)
	for rank, last := 2, l.GetTop(); rank <= last; rank++ {
		if n := vm.numberArgument(rank); n*sign > best*sign {
			best = n
		}
	}
	l.Push(boxed(best))
	return 1
}

func (vm *VM) random(l *lua.LState) int {
	const fractionSteps = 1 << 30
	if vm.options.Random == nil {
		vm.fail("`math.random` only works during a game")
	}
	low, count := 1, l.GetTop()
	switch count {
	case 0:
		return give(l, lua.LNumber(vm.options.Random(fractionSteps))/fractionSteps)
	case 1:
	case 2:
		low = vm.intArgument(1)
	default:
		vm.fail("wrong number of arguments to 'random': it takes at most a lowest and a highest number")
	}
	high := vm.intArgument(count)
	if high < low {
		l.ArgError(count, "interval is empty")
	}
	if high-low >= math.MaxInt32 {
		l.ArgError(count, "interval is too large")
	}
	return give(l, boxed(float64(low+vm.options.Random(high-low+1))))
}

// stringArithmetic takes over "10" + 1 from gopher-lua, which reads "010" as octal.
func (vm *VM) stringArithmetic() functions {
	list := functions{"__unm": func(l *lua.LState) int {
		n, ok := vm.toNumber(l.Get(1))
		if !ok {
			vm.fail("%s", vm.badArithmetic(l.Get(1), l.Get(1)))
		}
		return give(l, boxed(-n))
	}}
	for event, operation := range map[string]func(a, b float64) float64{
		"__add": func(a, b float64) float64 { return a + b },
		"__sub": func(a, b float64) float64 { return a - b },
		"__mul": func(a, b float64) float64 { return a * b },
		"__div": func(a, b float64) float64 { return a / b },
		"__mod": modulo, "__pow": vm.power,
	} {
		list[event] = func(l *lua.LState) int {
			left, right := l.Get(1), l.Get(2)
			a, leftIsNumber := vm.toNumber(left)
			b, rightIsNumber := vm.toNumber(right)
			if leftIsNumber && rightIsNumber {
				return give(l, boxed(operation(a, b)))
			}
			handler := metamethod(right, event)
			if handler == lua.LNil {
				vm.fail("%s", vm.badArithmetic(left, right))
			}
			return give(l, call(l, handler, left, right))
		}
	}
	return list
}
