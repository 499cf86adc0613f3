package dice

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

func mustOdds(t testing.TB, expression string) *Distribution {
	t.Helper()
	d, err := mustParse(t, expression).Odds()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func chanceOf(d *Distribution, value int) float64 {
	for _, o := range d.Outcomes {
		if o.Value == value {
			return o.P
		}
	}
	return 0
}

// enumerate rolls e in every way, shortest first. unseen is the chance of the
// rolls that it had no time for.
func enumerate(e *Expr) (chances map[int]float64, unseen float64, err error) {
	type roll struct {
		faces queue
		p     float64
	}
	chances = map[int]float64{}
	rolls := []roll{{p: 1}}
	for tries := 0; len(rolls) > 0 && rolls[0].p > 1e-15 && tries < 6000; tries++ {
		r := rolls[0]
		rolls = rolls[1:]
		var wanted Die
		left := r.faces
		result, err := e.Roll(func(d Die) (int, error) { wanted = d; return left.next(d) })
		switch {
		case err == nil:
			chances[result.Total] += r.p
		case errors.Is(err, errNoMoreDice):
			for face := wanted.Min; face <= wanted.Max; face++ {
				rolls = append(rolls, roll{append(slices.Clip(r.faces), face), r.p / float64(wanted.faces())})
			}
		default:
			return nil, 0, err
		}
	}
	for _, r := range rolls {
		unseen += r.p
	}
	return chances, unseen, nil
}

type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) test() string {
	return g.pick("", "", "<", ">", "<=", ">=", "==") + g.pick("0", "1", "2", "3", "4")
}

func (g generator) pool(most, modifiers int) string {
	text := fmt.Sprint(most-g.IntN(most+1)/2, "d", g.pick("2", "3", "3", "4", "F"))
	for range g.IntN(modifiers + 1) {
		text += " " + g.pick(
			g.pick("kh", "kl", "dh", "dl")+g.pick("1", "2", "3"),
			g.pick("kh", "kl", "dh", "dl")+g.pick("0", "1", "2"),
			g.pick("mi", "ma")+g.pick("0", "2", "3", "5"),
			"ro"+g.test(),
			g.pick("rr"+g.test(), "rr1rr"+g.test(), "e"+g.test(), "!", "!!", "!p", "!!p"+g.test(), "s"))
	}
	return text + g.pick("", "", "", " cs"+g.test())
}

func (g generator) expression() string {
	if g.IntN(2) > 0 {
		return g.pool(4, 5)
	}
	operand := func() string { return g.pick("", "-") + g.pick(g.pool(2, 1), g.pool(1, 2), "2", "100", "d13") }
	sign := func() string { return g.pick(" + ", " - ", " * ", " / ", " % ") }
	if g.IntN(2) > 0 {
		return g.pick(
			g.pick("floor", "ceil", "round", "abs")+"("+operand()+" / "+g.pick("2", "d3", "-4")+g.pick("", sign()+operand(), " > 1")+")",
			g.pick("", "ceil")+"("+g.pick("min", "max")+"("+operand()+", "+operand()+" / 2))",
			"{"+operand()+", "+operand()+", d3}"+g.pick("", "kh", "kl2", "dh dl", "kh2 cs>2"),
			g.pick("(d3 - 1)d3", "2d(d3 + 1)", "(d2)d(d2 + 1)")+g.pick("", "kh", "ro1", "!", "cs>1"))
	}
	return operand() + g.pick(sign(), sign(), " < ", " >= ", " == ", " != ") + operand() + g.pick("", sign()+operand())
}

func TestOddsAgreeWithEveryRoll(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(7, 7))}
	complete := 0
	for range 700 {
		e, err := Parse(g.expression())
		if err != nil {
			continue
		}
		d, oddsErr := e.Odds()
		chances, unseen, rollErr := enumerate(e)
		if oddsErr != nil || rollErr != nil {
			if oddsErr == nil || rollErr == nil && unseen == 0 {
				t.Errorf("%s: Odds says %v, Roll says %v", e, oddsErr, rollErr)
			}
			continue
		}
		if !d.Exact {
			continue
		}
		for value, p := range chances {
			if got := chanceOf(d, value); got < p-1e-12 || got > p+unseen+1e-12 {
				t.Errorf("%s: P(%d) = %v, want %v (+%v)", e, value, got, p, unseen)
			}
		}
		if unseen > 0 {
			continue
		}
		complete++
		if len(d.Outcomes) != len(chances) {
			t.Errorf("%s: %v, want %v", e, d.Outcomes, chances)
		}
		if highest, bounded := e.Highest(); bounded && highest != d.Outcomes[len(d.Outcomes)-1].Value {
			t.Errorf("%s: Highest is %d, outcomes are %v", e, highest, d.Outcomes)
		}
	}
	if complete < 300 {
		t.Errorf("only %d expressions were rolled in every way", complete)
	}
}

// Long explosions are beyond enumerate, but sampling reaches them.
func TestLargePoolsAgreeWithRolling(t *testing.T) {
	const rolls = 10_000
	for _, expression := range []string{
		"10d10!kh5", "12d6rr1!>4dl2dh3", "8d6kh6!kl4", "6d6ro1!5!6kh4mi4", "9d8kh5ro<5kl3!cs>5", "30d20dl3", "6dF!kl4",
		"5d6!!kh3", "5d6!pkh3", "(2d4)d6!!p", "{4d6!, 3d8, 2d10kh}dl1",
	} {
		d, e, source := mustOdds(t, expression), mustParse(t, expression), newSampler().face
		seen := map[int]float64{}
		for range rolls {
			total, err := e.Total(source)
			if err != nil {
				t.Fatal(err)
			}
			seen[total]++
		}
		share := 1.0
		for _, o := range d.Outcomes {
			if !d.Exact || !near(share, o.AtLeast, 0.02) {
				t.Errorf("%s (exact: %v): P(≥%d) = %v, rolled %v", expression, d.Exact, o.Value, o.AtLeast, share)
			}
			share -= seen[o.Value] / rolls
		}
	}
}

func TestKnownOdds(t *testing.T) {
	for _, c := range []struct {
		expression string
		mean       float64
		value      int
		p          float64
	}{
		{"4d6kh3", 15869.0 / 1296, 18, 21.0 / 1296},
		{"2d20kh", 13.825, 20, 39.0 / 400},
		{"100d100", 5050, 101, 1e-198},
		{"50d20kh25 == 25", math.Pow(20, -50), 1, math.Pow(20, -50)},
		{"1d6!", 4.2, 91, math.Pow(6, -16)},
		{"3d6!kh1000", 12.6, 3, 1.0 / 216},
		{"20d10!cs>=8", 20 * 0.3 / 0.9, 0, math.Pow(0.7, 20)},
		{"1d1000000 > 300000", 0.7, 0, 0.3},
		{"1d1000000 * 2", 1000001, 2, 1e-6},
		{"1d6 * 100000000 + 1d6", 350000003.5, 100000001, 1.0 / 36},
		{"4dF", 0, -4, 1.0 / 81},
		{"1d6rr1rr2", 4.5, 3, 0.25},
		{"5d6!!", 21, 5, 1.0 / 7776},
		{"1d6!p", 4, 6, 1.0 / 36},
		{"(1d4)d6", 8.75, 1, 1.0 / 24},
		{"ceil(1d6/2)", 2, 1, 1.0 / 3},
		{"1d100 % 10", 4.5, 0, 0.1},
		{"{1d20, 1d20}kh1", 13.825, 20, 39.0 / 400},
		{"min(1d20, 1d20)", 7.175, 20, 1.0 / 400},
		{"0d6", 0, 0, 1},
	} {
		d := mustOdds(t, c.expression)
		if p := chanceOf(d, c.value); !d.Exact || !near(d.Mean, c.mean, c.mean*1e-12) || !near(p, c.p, c.p*1e-12) {
			t.Errorf("%s: exact %v, mean %v, P(%d) = %v", c.expression, d.Exact, d.Mean, c.value, p)
		}
	}
}

func TestDistributionAsJSON(t *testing.T) {
	got, err := json.Marshal(mustOdds(t, "d2"))
	want := `{"expression":"d2","exact":true,"samples":0,"mean":1.5,"stddev":0.5,` +
		`"outcomes":[{"value":1,"p":0.5,"at_least":1},{"value":2,"p":0.5,"at_least":0.5}]}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTooBigIsSampledAlike(t *testing.T) {
	const expression = "d10000 * d10000"
	d := mustOdds(t, expression)
	if d.Exact || d.Samples != maxSamples || !near(d.Mean, 5000.5*5000.5, 4*d.StdDev/math.Sqrt(maxSamples)) {
		t.Errorf("exact %v, %d samples, mean %v", d.Exact, d.Samples, d.Mean)
	}
	if !reflect.DeepEqual(d, mustOdds(t, expression)) {
		t.Error("two samplings differ")
	}
}

func TestOddsRefused(t *testing.T) {
	for expression, want := range map[string]*message{
		"6/(d1000-7)":            divisionByZero,
		"10000d6!":               tooManyDice,
		"10000d1000000kh5000":    tooBigForOdds,
		"d1000*9223372036854776": overflow,
	} {
		_, err := mustParse(t, expression).Odds()
		if fault, ok := errors.AsType[*Error](err); !ok || fault.what != want {
			t.Errorf("%s: %v", expression, err)
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, expression := range []string{"4d6kh3", "100d100", "50d20kh25", "50d20!kh25", "100d100kh50", "10000d100"} {
		b.Run(expression, func(b *testing.B) {
			for b.Loop() {
				mustOdds(b, expression)
			}
		})
	}
}
