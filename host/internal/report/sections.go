package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/lab"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// section is a part of a report, which the terminal and the web page each lay out in their own way.
type section struct {
	Title string
	// Lead comes before the table, and Notes after it.
	Lead  string
	Head  []string
	Rows  []row
	Notes []note
	// Plot, if set, is drawn above the table on a web page.
	Plot *plot
}

// row is a label, figures, and a bar. A negative bar goes the other way.
type row struct {
	Cells []string
	Bar   float64
	// Tone is "good", "bad", "faint", "own" or empty.
	Tone string
}

// note is a sentence, and perhaps something to show as it is.
type note struct{ Text, Verbatim string }

// mostRows is where a list is cut. JSON has it all.
const mostRows = 12

func (r *Report) subtitle() string {
	s := speaker{r.Lang}
	line := s.say("Runs: %s. ", "Parties : %s. ", s.count(r.Base.Runs)) + r.conditions()
	if r.Interrupted {
		line += s.say(" Stopped early, of %s.", " Arrêt avant la fin, sur %s.", s.count(r.Asked))
	}
	return line
}

func (r *Report) page() page {
	return page{r.Lang, speaker{r.Lang}.name(r.Title), r.subtitle(), slices.Concat(r.sections())}
}

// sections are the runs that failed, the summary, the findings that were asked for, and the details.
func (r *Report) sections() (failures, summary, findings, details []section) {
	s, base := speaker{r.Lang}, r.Base
	if base.Runs == 0 {
		return nil, nil, nil, nil
	}
	sound := base.Runs - base.ErrorCount
	failures, summary = []section{s.errors(base, "")}, []section{s.summary(base.Result)}
	findings = []section{s.scenes(base.Result, ""), s.uses(base.Result, "", r.Ranked)}
	details = []section{s.endings(base.Result, "")}
	if vs := r.Vs; vs != nil {
		with := s.say(", with %s", ", avec %s", text.Safe(vs.Label))
		comparison := s.comparison(base.Result, *vs)
		for _, said := range r.Notes {
			comparison.Notes = append(comparison.Notes, note{Text: s.name(said)})
		}
		failures, details = append(failures, s.errors(*vs, with)), append(details, s.endings(vs.Result, with))
		findings = append(findings, s.scenes(vs.Result, with), comparison, s.uses(vs.Result, with, r.Ranked))
	}
	details = append(details, s.histogram(s.say("Turns", "Tours"), base.Turns, sound),
		s.histogram(s.say("Health left to the party", "Santé restante du groupe"), base.Health, sound), s.seeds(base, ""))
	if r.Vs != nil {
		details = append(details, s.seeds(*r.Vs, s.say(", with %s", ", avec %s", text.Safe(r.Vs.Label))))
	}
	for _, one := range r.ranking() {
		if one.ErrorCount > base.ErrorCount {
			failures = append(failures, s.failures(s.name(one.Ranked.Label), lab.Failures{Count: one.ErrorCount, Fault: one.Errors[0].Fault}))
		}
	}
	failures, findings = append(failures, s.sweepFailures(r.Sweep)), append(findings, s.ranking(r.ranking()), s.sweep(r.Sweep))
	empty := func(part section) bool { return len(part.Rows)+len(part.Notes) == 0 }
	return slices.DeleteFunc(failures, empty), summary, slices.DeleteFunc(findings, empty), slices.DeleteFunc(details, empty)
}

func tone(outcome string) string {
	return cmp.Or(map[string]string{rules.Won: "good", rules.Lost: "bad", sim.Failed: "bad"}[outcome], "faint")
}

func (s speaker) summary(r sim.Result) section {
	part := section{
		Title: s.say("Win rate: %s", "Taux de victoire : %s", s.percent(r.WinRate)),
		Lead: s.say("95%% interval: %s. On average, %s turns and %s health left.", "Intervalle à 95\u00a0%% : %s. En moyenne, %s tours et %s de santé restante.",
			s.interval(r.CI95), s.decimal(r.MeanTurns), s.decimal(r.MeanHealth)),
	}
	if r.ErrorCount == r.Runs {
		part.Title, part.Lead = s.say("No win rate: every run failed", "Pas de taux de victoire : toutes les parties sont en erreur"), ""
	} else if r.ErrorCount > 0 {
		part.Lead = s.say("Runs failed, so this is only for the other %s, which are no fair sample. ",
			"Des parties sont en erreur : ceci ne vaut que pour les %s autres, qui ne sont pas représentatives. ", s.count(r.Runs-r.ErrorCount)) + part.Lead
	}
	counts := []int{r.Won, r.Lost, r.Fled, r.Unfinished, r.ErrorCount}
	for i, outcome := range []string{rules.Won, rules.Lost, rules.Fled, sim.Unfinished, sim.Failed} {
		if rate := share(counts[i], r.Runs); rate > 0 || i < 2 {
			part.Rows = append(part.Rows, row{[]string{s.outcome(outcome), s.count(counts[i]), s.percent(rate)}, rate, tone(outcome)})
		}
	}
	return part
}

func (s speaker) errors(v Variant, suffix string) section {
	part := section{Title: s.say("Runs that failed%s: %s", "Parties en erreur%s : %s", suffix, s.count(v.ErrorCount))}
	seen := map[string]bool{}
	for _, failed := range v.Errors {
		if seen[failed.Message] || len(seen) == 3 {
			continue
		}
		seen[failed.Message] = true
		part.Notes = append(part.Notes, note{Verbatim: failed.Fault.In(s.lang)})
		if v.Watch != "" {
			part.Notes = append(part.Notes, note{s.say("To see it happen:", "Pour la voir se produire :"), v.Watch + " " + seedOf(failed)})
		}
	}
	return part
}

func (s speaker) verdict(gap sim.Gap) string {
	switch {
	case gap.Significant:
		return s.say("real", "réel")
	case gap.CI95 == [2]float64{}:
		return s.say("none", "aucun")
	}
	return s.say("noise", "bruit")
}

func (s speaker) comparison(base sim.Result, vs Variant) section {
	d := vs.Difference
	part := section{Title: s.say("With %s, on the same seeds", "Avec %s, sur les mêmes graines", vs.Label),
		Head: []string{"", s.say("Without", "Sans"), s.say("With", "Avec"), s.say("Change", "Écart"), s.say("95%% interval", "Intervalle"), "Verdict"}}
	if d.Spoilt > 0 {
		return section{Title: part.Title, Notes: []note{{Text: s.say("No verdict: runs failed on %s of the seeds. Mend the error above first.",
			"Pas de verdict : des parties sont en erreur sur %s des graines. Corrigez d’abord l’erreur ci-dessus.", s.count(d.Spoilt))}}}
	}
	add := func(label, without, with string, gap sim.Gap, scale float64) {
		part.Rows = append(part.Rows, row{Cells: []string{label, without, with, s.signed(scale * gap.Mean),
			s.span(s.signed(scale*gap.CI95[0]), s.signed(scale*gap.CI95[1])), s.verdict(gap)}})
	}
	add(s.say("Win rate", "Victoires"), s.percent(base.WinRate), s.percent(vs.WinRate), d.Wins, 100)
	add(s.say("Health left", "Santé restante"), s.decimal(base.MeanHealth), s.decimal(vs.MeanHealth), d.Health, 1)
	add(s.say("Turns", "Tours"), s.decimal(base.MeanTurns), s.decimal(vs.MeanTurns), d.Turns, 1)
	switch {
	case d.Wins.Significant && d.Wins.Mean > 0:
		part.Lead = s.say("The party wins more often, and that is more than noise.", "Le groupe gagne plus souvent, et ce n’est pas du bruit.")
	case d.Wins.Significant:
		part.Lead = s.say("The party wins less often, and that is more than noise.", "Le groupe gagne moins souvent, et ce n’est pas du bruit.")
	case d.Gained+d.Dropped == 0:
		part.Lead = s.say("No difference in wins: the same runs are won.", "Aucune différence : les mêmes parties sont gagnées.")
	default:
		part.Lead = s.say("The difference in wins could be noise. More runs would tell.", "L’écart de victoires peut n’être que du bruit. Il faudrait plus de parties.")
	}
	if d.Gained+d.Dropped > 0 {
		part.Notes = append(part.Notes, note{Text: s.say("Runs won only with it: %s. Only without: %s.", "Parties gagnées seulement avec : %s. Seulement sans : %s.",
			s.count(d.Gained), s.count(d.Dropped))})
	}
	if vs.Unfinished > 0 {
		part.Notes = append(part.Notes, note{Text: s.say("Unfinished runs with it: %s.", "Parties inachevées avec : %s.", s.count(vs.Unfinished))})
	}
	return part
}

func (s speaker) ranking(ranked []sim.Result) section {
	part := section{Title: s.say("What each is worth", "Ce que vaut chacun"),
		Lead: s.say("Given to the party at the start, against the same seeds without it. A * marks a change that is more than noise.",
			"Donné au groupe au départ, face aux mêmes graines sans lui. Un * marque un écart qui n’est pas du bruit."),
		Head: []string{"", s.say("Wins", "Victoires"), s.say("Change", "Écart"), s.say("Health", "Santé"), s.say("Used", "Utilisé")}}
	if len(ranked) > 0 && ranked[0].Removed {
		part.Lead = s.say("These cannot be given, so each is taken out of the game in turn: the more the party loses without it, the more it is worth. "+
			"A * marks a change that is more than noise.", "Ils ne se donnent pas : chacun est donc retiré du jeu à son tour. "+
			"Plus le groupe y perd, plus il vaut. Un * marque un écart qui n’est pas du bruit.")
	}
	marked := func(gap sim.Gap, scale float64) string {
		if gap.Significant {
			return s.signed(scale*gap.Mean) + "*"
		}
		return s.signed(scale*gap.Mean) + " "
	}
	for _, one := range ranked {
		name, d := s.name(one.Ranked.Label), one.Difference
		if one.Refused > 0 {
			part.Notes = append(part.Notes, note{Text: s.say("%s was refused in %s of runs: %s", "%s : refus dans %s des parties. %s",
				name, s.percent(share(one.Refused, one.Runs)), s.name(one.Refusal))})
		}
		if one.ErrorCount > 0 {
			part.Rows = append(part.Rows, row{Cells: []string{name, "?", "? ", "? ", s.say("failed", "erreur")}})
			continue
		}
		if one.Unfinished > 0 {
			part.Notes = append(part.Notes, note{Text: s.say("Unfinished runs with %s: %s.", "Parties inachevées avec %s : %s.", name, s.count(one.Unfinished))})
		}
		if one.Refused < one.Runs {
			part.Rows = append(part.Rows, row{[]string{name, s.percent(one.WinRate), marked(d.Wins, 100), marked(d.Health, 1),
				s.percent(share(rankedUse(one).Used, one.Runs))}, d.Wins.Mean, gapTone(d.Wins)})
		}
	}
	return part
}

func gapTone(gap sim.Gap) string {
	if !gap.Significant {
		return "faint"
	} else if gap.Mean < 0 {
		return "bad"
	}
	return "good"
}

func (s speaker) uses(r sim.Result, suffix string, ranked []sim.Result) section {
	part := section{Title: s.say("Homebrew%s", "Contenu maison%s", suffix),
		Lead: s.say("The share of runs in which each was had and used, and its uses in a run.", "La part des parties où chacun est présent et sert, et ses usages par partie."),
		Head: []string{"", s.say("Had", "Présent"), s.say("Used", "Utilisé"), s.say("Uses", "Usages"), s.say("By foes", "Par l’ennemi")}}
	for _, use := range r.Uses[:min(len(r.Uses), 3*mostRows)] {
		part.Rows = append(part.Rows, row{Cells: []string{s.name(use.Label) + " (" + use.Kind + ")", s.percent(share(use.Owned, r.Runs)),
			s.percent(share(use.Used, r.Runs)), s.number("%.2f", share(use.Uses, r.Runs)), s.number("%.2f", share(use.FoeUses, r.Runs))}})
	}
	if more := len(r.Uses) - len(part.Rows); more > 0 {
		part.Notes = []note{{Text: s.say("--json lists %d more.", "--json en donne %d de plus.", more)}}
	}
	if kinds := seldomHad(r, ranked); len(kinds) > 0 {
		part.Notes = append(part.Notes, note{Text: s.say(
			"These runs say little about what the party seldom had. To hand it over at the start, load it with --pack and add --rank %s.",
			"Ces parties disent peu de ce que le groupe a rarement eu. Pour le lui donner au départ, chargez-le avec --pack et ajoutez --rank %s.",
			strings.Join(kinds, s.say(" or --rank ", " ou --rank ")))})
	}
	return part
}

// seldomHad lists the kinds, other than the one ranked, of the things that the party had in under a quarter of the runs.
func seldomHad(r sim.Result, ranked []sim.Result) (kinds []string) {
	for _, use := range r.Uses {
		if use.Givable && 4*use.Owned < r.Runs && !slices.Contains(kinds, use.Kind) && (len(ranked) == 0 || ranked[0].Ranked.Kind != use.Kind) {
			kinds = append(kinds, use.Kind)
		}
	}
	return kinds
}

func (s speaker) place(end sim.Ending) string {
	var foes []string
	for _, foe := range end.Foes {
		foes = append(foes, s.name(foe.Label))
	}
	place := s.name(end.Encounter.Label)
	if against := strings.Join(foes, ", "); against != "" && against != place {
		return place + " (" + against + ")"
	}
	return place
}

func (s speaker) endings(r sim.Result, suffix string) section {
	part := section{Title: s.say("Where runs end%s", "Où finissent les parties%s", suffix)}
	rest := r.Runs
	for _, end := range r.Endings[:min(len(r.Endings), mostRows)] {
		rate := share(end.Runs, r.Runs)
		part.Rows = append(part.Rows, row{[]string{s.say("%s: %s", "%s : %s", s.outcome(end.Outcome), s.place(end)), s.percent(rate)}, rate, tone(end.Outcome)})
		rest -= end.Runs
	}
	if rate := share(rest, r.Runs); rest > 0 {
		part.Rows = append(part.Rows, row{[]string{s.say("Elsewhere", "Ailleurs"), s.percent(rate)}, rate, "faint"})
	}
	return part
}

// histogram groups bins into round ranges. The last takes in the top 1%, so that a long tail flattens nothing.
func (s speaker) histogram(title string, bins []sim.Bin, runs int) section {
	last := len(bins) - 1
	if last < 0 {
		return section{}
	}
	for tail := bins[last].Runs; tail*100 < runs; tail += bins[last].Runs {
		last--
	}
	low, high, width := bins[0].Value, bins[last].Value, 1
	for step := 0; high/width-low/width >= mostRows; step++ {
		width = []int{2, 5, 10}[step%3] * int(math.Pow10(step/3))
	}
	counts := make([]int, high/width-low/width+1)
	for _, bin := range bins {
		counts[min(bin.Value, high)/width-low/width] += bin.Runs
	}
	part := section{Title: title}
	for i, count := range counts {
		from := (low/width + i) * width
		label := strconv.Itoa(from)
		if i == len(counts)-1 && bins[len(bins)-1].Value >= from+width {
			label += "+"
		} else if width > 1 {
			label += "–" + strconv.Itoa(from+width-1)
		}
		part.Rows = append(part.Rows, row{Cells: []string{label, s.percent(share(count, runs))}, Bar: share(count, runs)})
	}
	return part
}

func (s speaker) seeds(v Variant, suffix string) section {
	part := section{Title: s.say("Runs to watch%s", "Parties à regarder%s", suffix)}
	if v.Watch == "" || v.Best == nil {
		return part
	}
	for i, sample := range []sim.Sample{*v.Best, *v.Worst} {
		which := []string{s.say("Best", "La meilleure"), s.say("Worst", "La pire")}[i]
		part.Notes = append(part.Notes, note{s.say("%s: %s at turn %d, with %s health.", "%s : %s au tour %d, avec %s de santé.",
			which, strings.ToLower(s.outcome(sample.Outcome)), sample.Turns, s.number("%v", sample.Health)), v.Watch + " " + seedOf(sample)})
	}
	return part
}

// extent is how far a section's bars go below and above zero.
func (part section) extent() (below, above float64) {
	for _, r := range part.Rows {
		below, above = max(below, -r.Bar), max(above, r.Bar)
	}
	return below, above
}
