package binding

import (
	"fmt"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/dice"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/text"
)

// Odds is the value of game:odds and lab.odds. Lua sees every exported member.
type Odds struct {
	Mean     float64 `json:"mean"`
	StdDev   float64 `json:"stddev"`
	Min      int     `json:"min"`
	Max      int     `json:"max"`
	Exact    bool    `json:"exact"`
	outcomes []dice.Outcome
}

// OddsOf works out the odds of dice.
func OddsOf(expr *dice.Expr) (*Odds, error) {
	distribution, err := expr.Odds()
	if err != nil {
		return nil, err
	}
	return summarised(expr, distribution)
}

func summarised(expr *dice.Expr, distribution *dice.Distribution) (*Odds, error) {
	const mostOutcomes = 10_000
	outcomes := distribution.Outcomes
	if len(outcomes) > mostOutcomes {
		return nil, text.Plain("odds takes dice with at most %d outcomes").F(mostOutcomes)
	}
	odds := &Odds{distribution.Mean, distribution.StdDev, outcomes[0].Value, outcomes[len(outcomes)-1].Value, distribution.Exact, outcomes}
	// The list leaves out the totals whose chance is too small to count.
	if lowest, known := expr.Lowest(); known {
		odds.Min = lowest
		odds.Max, _ = expr.Highest()
	}
	return odds, nil
}

// Chance is the probability that the total lies from low to high, or is low.
func (o *Odds) Chance(low float64, high ...float64) float64 {
	sum, top := 0.0, append(high, low)[0]
	for _, outcome := range o.outcomes {
		if total := float64(outcome.Value); total >= low && total <= top {
			sum += outcome.P
		}
	}
	return min(sum, 1)
}

// AtLeast is the probability of a total or more.
func (o *Odds) AtLeast(total float64) float64 { return o.Chance(total, math.Inf(1)) }

func (o *Odds) describe() string {
	return fmt.Sprintf("{ mean = %.6g, min = %d, max = %d }", o.Mean, o.Min, o.Max)
}

func (o *Odds) equals(other *Odds) bool {
	return o.Min == other.Min && o.Max == other.Max && slices.EqualFunc(o.outcomes, other.outcomes, func(a, b dice.Outcome) bool {
		return a.Value == b.Value && math.Abs(a.P-b.P) < 1e-12
	})
}

func (b *Binding) odds(engine.ID) int {
	expr := b.diceAt(2, b.roller(), nil)
	odds := b.knownOdds[expr]
	if odds == nil {
		const mostKnown = 256
		distribution, err := engine.OddsOf(expr, b)
		if err == nil {
			odds, err = summarised(expr, distribution)
		}
		if err != nil {
			b.raise("%s", err)
		}
		if len(b.knownOdds) >= mostKnown {
			clear(b.knownOdds)
		}
		b.knownOdds[expr] = odds
	}
	// Enough that the limits are looked at after each call, since one call may be slow.
	b.Charge(300 + len(odds.outcomes))
	return b.give(Expose(b.l, odds))
}

// checkOddsCall words the mistakes that luar would report in Go's terms.
func checkOddsCall(l *lua.LState, method string) {
	example := "odds:chance(7, 12)"
	most := 3
	if method != "chance" && method != "Chance" {
		example, most = "odds:at_least(10)", 2
	}
	self, _ := l.Get(1).(*lua.LUserData)
	ok := self != nil && l.GetTop() >= 2 && l.GetTop() <= most
	if ok {
		_, ok = self.Value.(*Odds)
	}
	for i := 2; ok && i <= l.GetTop(); i++ {
		ok = l.Get(i).Type() == lua.LTNumber
	}
	if !ok {
		l.RaiseError("%s is called with a colon and takes numbers, as in %s", method, example)
	}
}
