package sim

import (
	"math"
	"testing"
)

func TestWilsonInterval(t *testing.T) {
	for _, c := range []struct {
		hits, runs int
		low, high  float64
	}{{50, 100, 0.4038, 0.5962}, {0, 10, 0, 0.2775}, {10, 10, 0.7225, 1}, {81, 263, 0.2553, 0.3662}} {
		if got := Wilson(c.hits, c.runs, z95); math.Abs(got[0]-c.low) > 1e-4 || math.Abs(got[1]-c.high) > 1e-4 {
			t.Errorf("got %v for %+v", got, c)
		}
	}
}

func TestPairedWinsAreCoinTosses(t *testing.T) {
	for _, c := range []struct {
		gained, dropped int
		p               float64
	}{{0, 0, 1}, {5, 0, 2.0 / 32}, {0, 6, 2.0 / 64}, {8, 2, 2 * 56.0 / 1024}, {40_000, 40_000, 1}} {
		if got := pairedWins(c.gained, c.dropped, 100_000); math.Abs(got.P-c.p) > 1e-9 || got.Significant != (c.p < 0.05) {
			t.Errorf("got %+v for %+v", got, c)
		}
	}
}

func TestAChangeOfWinRateIsAtMostAll(t *testing.T) {
	if got := pairedWins(0, 99, 100).CI95; got[0] != -1 || got[1] > -0.9 {
		t.Errorf("got %v", got)
	}
}

func TestCountingARunAllocatesNothing(t *testing.T) {
	sum, played := newTally(), game{outcome: "won", turns: 12, health: 80_000}
	if allocations := testing.AllocsPerRun(100, func() { sum.add(&played, &played) }); allocations != 0 {
		t.Errorf("got %v", allocations)
	}
}
