package lab

import (
	"testing"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
)

// worthOf gains that much in each of 40 fights, and a windfall in every tenth.
func worthOf(steady, windfall float64) measured {
	m := measured{def: &rules.Definition{Kind: &rules.Kind{Thing: true}}}
	for i := range 40 {
		reading := sim.Reading{Sum: steady, Steady: steady, Count: 1, Used: 1}
		if i%10 == 0 {
			reading.Sum += windfall
		}
		m.runs = append(m.runs, reading)
	}
	return m
}

func TestWindfallsDoNotKeepAVerdictInDoubt(t *testing.T) {
	for name, c := range map[string]struct {
		subject, peer measured
		wanted        Verdict
	}{
		"better in all but a few fights": {worthOf(8, 0), worthOf(3, 30), Strong},
		"no better in those":             {worthOf(3, 45), worthOf(3, 30), Unclear},
		"the twin of a doubtful one":     {worthOf(-1, 20), worthOf(-1, 20), Fair},
		"the like of a doubtful one":     {worthOf(-1, 25), worthOf(-1, 20), Unclear},
	} {
		if got, _ := judge(c.subject, []measured{c.peer}, lastRisk); got != c.wanted {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
