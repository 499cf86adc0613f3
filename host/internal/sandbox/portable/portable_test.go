package portable

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

// function has ours and Go's, which agree on what is zero, infinite or not a number.
type function struct{ ours, gos func(x, y float64) float64 }

func unary(ours, gos func(float64) float64) function {
	return function{func(x, _ float64) float64 { return ours(x) }, func(x, _ float64) float64 { return gos(x) }}
}

var functions = map[string]function{
	"pow": {Pow, math.Pow}, "atan2": {Atan2, math.Atan2},
	"exp": unary(Exp, math.Exp), "log": unary(Log, math.Log), "log10": unary(Log10, math.Log10),
	"sin": unary(Sin, math.Sin), "cos": unary(Cos, math.Cos), "tan": unary(Tan, math.Tan),
	"asin": unary(Asin, math.Asin), "acos": unary(Acos, math.Acos), "atan": unary(Atan, math.Atan),
	"sinh": unary(Sinh, math.Sinh), "cosh": unary(Cosh, math.Cosh), "tanh": unary(Tanh, math.Tanh),
}

func TestResultsAreTheNearestFloats(t *testing.T) {
	table, err := os.ReadFile("testdata/rounded.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		words := strings.Fields(line)
		numbers := make([]float64, len(words)-1)
		for i := range numbers {
			if numbers[i], err = strconv.ParseFloat(words[i+1], 64); err != nil {
				t.Fatal(err)
			}
		}
		if got := functions[words[0]].ours(numbers[0], numbers[1]); got != numbers[len(numbers)-1] {
			t.Errorf("%s: got %v", line, got)
		}
	}
}

func TestExactResults(t *testing.T) {
	for n := 2.0; n <= 1500; n++ {
		cube := n * n * n
		if Pow(n*n, 1.5) != cube || Pow(cube*n, 0.75) != cube || Pow(n*n, -0.5) != 1/n || Pow(-n, 3) != -cube {
			t.Errorf("a power of %v is not exact", n)
		}
	}
	for n := -307; n <= 308; n++ {
		literal, _ := strconv.ParseFloat("1e"+strconv.Itoa(n), 64)
		if Pow(10, float64(n)) != literal || Log10(literal) != float64(n) {
			t.Errorf("10^%d is %v, and its logarithm %v", n, Pow(10, float64(n)), Log10(literal))
		}
	}
	for n := -1074; n <= 1024; n++ {
		if Pow(2, float64(n)) != math.Ldexp(1, n) {
			t.Errorf("2^%d is %v", n, Pow(2, float64(n)))
		}
	}
}

func TestEdges(t *testing.T) {
	edges := []float64{math.NaN()}
	for _, x := range []float64{0, 1e-300, 0.5, 1, 2, 3, 1e300, math.MaxFloat64, math.Inf(1)} {
		edges = append(edges, x, -x)
	}
	for name, f := range functions {
		for _, x := range edges {
			for _, y := range edges {
				got, want := f.ours(x, y), f.gos(x, y)
				if name == "atan2" && !math.IsNaN(want) {
					want = math.Copysign(want, x) // Go loses the sign when the quotient underflows
				}
				near := got == want || math.Abs(got-want) < 1e-12*math.Abs(want)
				if math.IsNaN(got) != math.IsNaN(want) || !math.IsNaN(got) && (!near || math.Signbit(got) != math.Signbit(want)) {
					t.Errorf("%s(%v, %v) = %v, want %v", name, x, y, got, want)
				}
			}
		}
	}
}

func BenchmarkFunctions(b *testing.B) {
	for _, name := range []string{"pow", "log", "sin", "atan2"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				functions[name].ours(2.7, 1.3)
			}
		})
	}
}
