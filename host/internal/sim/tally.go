package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

const (
	// mostErrors is how many failed runs a result names.
	mostErrors = 20
	// mostHealth is the most that a party's health counts for.
	mostHealth = 10_000_000
)

// tally adds runs up. It holds whole numbers only and breaks ties by run, so their order does not matter.
type tally struct {
	runs, won, lost, fled, unfinished, failed int
	turns, health                             int64
	byTurns, byHealth                         histogram
	best, worst                               game
	errors                                    []game
	endings                                   map[string]Ending
	uses                                      []Use
	scenes                                    sceneTally

	// gained and dropped count the seeds that only this variant won, and only the first.
	// The differences leave out the seeds on which either failed, and pairs counts the others.
	gained, dropped, pairs int
	healthGap, turnsGap    gaps

	refused, refusedAt int
	refusal            text.Text
}

func newTally() *tally {
	return &tally{byTurns: histogram{}, byHealth: histogram{}, endings: map[string]Ending{}, scenes: sceneTally{}}
}

func (t *tally) add(played, base *game) {
	if t.runs++; played.outcome == Failed {
		if t.failed++; len(t.errors) < mostErrors {
			t.errors = append(t.errors, *played)
		}
		return
	}
	t.turns += int64(played.turns)
	t.health += played.health
	t.byTurns.add(played.turns)
	t.byHealth.add(int((played.health + 500) / 1000))
	if base.outcome != Failed {
		t.pair(played, base)
	}
	switch played.outcome {
	case rules.Won:
		t.won++
	case rules.Lost:
		t.lost++
	case rules.Fled:
		t.fled++
	default:
		t.unfinished++
	}
	t.consider(played)
}

func (t *tally) pair(played, base *game) {
	t.pairs++
	t.healthGap.add((played.health - base.health) / 1000)
	t.turnsGap.add(int64(played.turns - base.turns))
	if won := played.outcome == rules.Won; won && base.outcome != rules.Won {
		t.gained++
	} else if !won && base.outcome == rules.Won {
		t.dropped++
	}
}

// merit orders games for the party: a quick win in good health is the best, and a quick loss the worst.
func merit(a, b *game) int {
	if a.outcome != b.outcome {
		order := []string{rules.Lost, Unfinished, rules.Fled, rules.Won}
		return slices.Index(order, a.outcome) - slices.Index(order, b.outcome)
	}
	if a.outcome == rules.Won {
		return cmp.Or(cmp.Compare(a.health, b.health), b.turns-a.turns)
	}
	return cmp.Or(cmp.Compare(a.health, b.health), a.turns-b.turns)
}

func (t *tally) consider(played *game) {
	if played.outcome == "" {
		return
	}
	if t.best.outcome == "" || cmp.Or(merit(played, &t.best), t.best.run-played.run) > 0 {
		t.best = *played
	}
	if t.worst.outcome == "" || cmp.Or(merit(played, &t.worst), played.run-t.worst.run) < 0 {
		t.worst = *played
	}
}

func (t *tally) refuse(runs, first int, reason text.Text) {
	if runs > 0 && (t.refused == 0 || first < t.refusedAt) {
		t.refusedAt, t.refusal = first, reason
	}
	t.refused += runs
}

func (t *tally) addEnding(end Ending) {
	slices.SortFunc(end.Foes, func(a, b Name) int { return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Kind, b.Kind)) })
	key := fmt.Sprint(end.Outcome, end.Encounter, end.Foes)
	end.Runs += t.endings[key].Runs
	t.endings[key] = end
}

func (t *tally) merge(other *tally) {
	t.runs += other.runs
	t.won += other.won
	t.lost += other.lost
	t.fled += other.fled
	t.unfinished += other.unfinished
	t.failed += other.failed
	t.turns += other.turns
	t.health += other.health
	t.pairs += other.pairs
	t.scenes.merge(other.scenes)
	t.gained += other.gained
	t.dropped += other.dropped
	t.byTurns.merge(other.byTurns)
	t.byHealth.merge(other.byHealth)
	t.healthGap.merge(other.healthGap)
	t.turnsGap.merge(other.turnsGap)
	t.consider(&other.best)
	t.consider(&other.worst)
	t.refuse(other.refused, other.refusedAt, other.refusal)
	t.uses = addUses(t.uses, other.uses)
	t.errors = append(t.errors, other.errors...)
	for _, end := range other.endings {
		t.addEnding(end)
	}
}

func (t *tally) result(plan *Plan, variant int) Result {
	sound := t.runs - t.failed
	runs := float64(max(sound, 1))
	r := Result{
		Runs: t.runs, WinRate: float64(t.won) / runs, CI95: Wilson(t.won, sound, z95), Scenes: t.scenes.scenes(sound),
		Won: t.won, Lost: t.lost, Fled: t.fled, Unfinished: t.unfinished, ErrorCount: t.failed,
		MeanTurns: float64(t.turns) / runs, MeanHealth: float64(t.health) / 1000 / runs,
		Turns: t.byTurns.bins(), Health: t.byHealth.bins(), Best: t.best.sample(), Worst: t.worst.sample(),
		Errors: []Sample{}, Endings: []Ending{}, Uses: append([]Use{}, t.uses...), Refused: t.refused, Refusal: t.refusal,
	}
	slices.SortFunc(t.errors, func(a, b game) int { return a.run - b.run })
	for _, failed := range t.errors[:min(len(t.errors), mostErrors)] {
		r.Errors = append(r.Errors, *failed.sample())
	}
	for _, key := range slices.Sorted(maps.Keys(t.endings)) {
		r.Endings = append(r.Endings, t.endings[key])
	}
	slices.SortStableFunc(r.Endings, func(a, b Ending) int { return b.Runs - a.Runs })
	removed := plan.Variants[variant].Removed
	r.Ranked, r.Removed = NameOf(cmp.Or(plan.Variants[variant].Gift, removed)), removed != nil
	if variant > 0 {
		r.Difference = &Difference{Wins: pairedWins(t.gained, t.dropped, t.pairs), Gained: t.gained, Dropped: t.dropped,
			Health: t.healthGap.gap(t.pairs), Turns: t.turnsGap.gap(t.pairs), Spoilt: t.runs - t.pairs}
		// The runs that did not fail are no fair sample: they may be just the short ones.
		for _, gap := range []*Gap{&r.Difference.Wins, &r.Difference.Health, &r.Difference.Turns} {
			if t.pairs < t.runs {
				gap.P, gap.Significant = 1, false
			}
		}
	}
	return r
}

func (g *game) sample() *Sample {
	if g.outcome == "" {
		return nil
	}
	sample := &Sample{Seed: g.seed, Outcome: g.outcome, Turns: g.turns, Health: float64(g.health) / 1000}
	if g.outcome == Failed {
		sample.Fault = engine.Explain(g.err)
		sample.Message = sample.Fault.In(text.English)
	}
	return sample
}
