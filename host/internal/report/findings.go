package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"rulehost/host/internal/lab"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// sweep draws the fitted curve where there is one, and otherwise the rates themselves.
func (s speaker) sweep(sweep *lab.Sweep) section {
	if sweep == nil || sweep.Rows[0].Runs == 0 {
		return section{}
	}
	part := section{Title: s.say("Win rate by %s", "Taux de victoire selon %s", sweep.Knob),
		Lead: s.say("Each value played the same %s seeds.", "Chaque valeur a joué les mêmes %s graines.", s.count(sweep.Rows[0].Runs)),
		Head: []string{text.Clip(sweep.Knob), s.say("Wins", "Victoires"), s.say("95%% interval", "Intervalle")}}
	if sweep.Rows[0].Fitted != nil {
		part.Head = append(part.Head, s.say("Curve", "Courbe"))
		part.Lead += s.say(" The curve pools them all.", " La courbe les réunit toutes.")
	}
	for _, one := range sweep.Rows {
		r := row{Cells: []string{s.name(text.Plain(one.Label)), s.percent(one.WinRate), s.interval(one.CI95)}, Bar: one.WinRate}
		if one.Fitted != nil {
			r.Cells, r.Bar = append(r.Cells, s.percent(*one.Fitted)), *one.Fitted
		}
		if one.Count > 0 {
			r = row{Cells: []string{r.Cells[0], "?", s.say("%s failed", "%s en erreur", s.count(one.Count))}}
		}
		part.Rows = append(part.Rows, r)
	}
	part.Plot = plotOf(sweep)
	return part
}

// sweepFailures tells of the first value with which runs failed.
func (s speaker) sweepFailures(sweep *lab.Sweep) section {
	if sweep != nil {
		for _, one := range sweep.Rows {
			if one.Count > 0 {
				return s.failures(sweep.Knob+"="+one.Label, one.Failures)
			}
		}
	}
	return section{}
}

// scenes lists the deadliest, and beneath them who falls there.
func (s speaker) scenes(r sim.Result, suffix string) section {
	part := section{Title: s.say("Scenes%s", "Scènes%s", suffix),
		Head: []string{"", s.say("Reached", "Atteinte"), s.say("Lost", "Perdue"), s.say("Health cost", "Coût en santé"), s.say("Likeliest to fall", "Tombe le plus")}}
	scenes := slices.Clone(r.Scenes)
	slices.SortStableFunc(scenes, func(a, b sim.Scene) int {
		return cmp.Or(cmp.Compare(b.Lost*b.Reached, a.Lost*a.Reached), cmp.Compare(b.Cost, a.Cost))
	})
	for i, scene := range scenes[:min(len(scenes), mostRows)] {
		var falls []string
		ids := slices.Sorted(maps.Keys(scene.Falls))
		slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(scene.Falls[b], scene.Falls[a]) })
		for _, id := range ids {
			falls = append(falls, text.Clip(s.name(scene.Heroes[id]))+" "+s.percent(scene.Falls[id]))
		}
		cells := []string{s.name(scene.Label), s.percent(scene.Reached), s.percent(scene.Lost), s.decimal(scene.Cost), "–"}
		if len(ids) > 0 && scene.Falls[ids[0]] > 0 {
			if cells[4] = falls[0]; len(ids) > 1 && i < 3 {
				part.Notes = append(part.Notes, note{Text: s.say("Who falls in %s: %s.", "Qui tombe, pour %s : %s.", cells[0], strings.Join(falls, ", "))})
			}
		}
		part.Rows = append(part.Rows, row{Cells: cells})
	}
	if more := len(scenes) - mostRows; more > 0 {
		part.Notes = append(part.Notes, note{Text: s.say("--json lists %d more.", "--json en donne %d de plus.", more)})
	}
	return part
}
