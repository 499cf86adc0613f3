package host

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/report"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/session"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// Simulation says what bots are to play, and how often.
type Simulation struct {
	// Config is the game. The option bot=NAME picks the party's bot, and with Load each run goes on from that save.
	// Wait and Autosave are not used.
	Config
	// Runs is 1,000 if left at zero, or 200 with Rank, and Workers one for each core. The report does not depend on Workers.
	Runs, Workers int
	// VsOptions and VsPacks, added to Config, make one variant to compare with it on the same seeds.
	VsOptions, VsPacks []string
	// Rank is a kind, each of whose definitions is tried as a gift to the party.
	Rank string
	// Progress, if set, is called about ten times a second with the number of runs begun, and of all runs.
	Progress func(begun, all int)
}

// Simulate has bots play a game many times. If ctx ends first, it reports the runs that are done.
func Simulate(ctx context.Context, simulation Simulation) (*Report, error) {
	lang, err := language(simulation.Lang)
	if err != nil {
		return nil, err
	}
	whole, err := simulation.run(ctx, lang)
	if err != nil {
		return nil, localise(err, lang)
	}
	return reportOf(whole), nil
}

func (s Simulation) run(ctx context.Context, lang text.Lang) (report.Report, error) {
	settings := s.settings()
	base, r, err := s.variant(lang, s.Packs, settings)
	if err != nil {
		return report.Report{}, err
	}
	plan := sim.Plan{Variants: []sim.Variant{base}, Runs: s.runs(), Seed: base.Setup.Seed, Workers: s.Workers, Progress: s.Progress}
	whole := report.Report{Lang: lang, Game: r.ID, Bot: base.Setup.Bot, Seed: plan.Seed, Asked: plan.Runs,
		Title: text.Join(" — ", r.Name, r.Encounter.Definition(cmp.Or(base.Setup.Encounter, r.Start)).Name())}
	if s.Load != "" {
		whole.Title = text.T("%s, from the save %s", "%s, depuis la sauvegarde %s").F(r.Name, s.Load)
	}
	whole.Base.Watch = s.watch(base, s.Packs, settings)
	if changes := slices.Concat(s.VsOptions, s.VsPacks); len(changes) > 0 {
		packs, settings := slices.Concat(s.Packs, s.VsPacks), slices.Concat(settings, s.VsOptions)
		vs, _, err := s.variant(lang, packs, settings)
		if err != nil {
			return whole, err
		}
		plan.Variants = append(plan.Variants, vs)
		whole.Vs = &report.Variant{Label: strings.Join(changes, ", "), Watch: s.watch(vs, packs, settings)}
	}
	firstRanked := len(plan.Variants)
	if s.Rank != "" {
		ranked, err := sim.Ranking(r, base, s.Rank)
		if err != nil {
			return whole, err
		}
		plan.Variants = append(plan.Variants, ranked...)
	}
	results, err := sim.Run(ctx, plan)
	if err != nil {
		return whole, err
	}
	if whole.Base.Result, whole.Ranked = results[0], results[firstRanked:]; whole.Vs != nil {
		whole.Vs.Result = results[1]
	}
	return whole, nil
}

func (s Simulation) runs() int {
	// A ranking plays each run once for every definition.
	const usualRuns, usualRankedRuns = 1000, 200
	if s.Rank != "" {
		return cmp.Or(s.Runs, usualRankedRuns)
	}
	return cmp.Or(s.Runs, usualRuns)
}

func (s Simulation) variant(lang text.Lang, packs, settings []string) (sim.Variant, *rules.Rules, error) {
	return session.New(s.storage(), lang, s.Seed).Variant(session.Opening{Game: s.Game, Packs: packs, Settings: settings, Load: s.Load, Party: s.Party})
}

// watch is the command that plays one run of a variant again, but for its seed. There is none for a run from a save.
func (s Simulation) watch(variant sim.Variant, packs, settings []string) string {
	if s.Load != "" {
		return ""
	}
	words := []string{"rulehost", "play", cmp.Or(s.Game, variant.Sources.Game)}
	for _, path := range packs {
		words = append(words, "--pack", path)
	}
	if s.Party != "" {
		words = append(words, "--party", s.Party)
	}
	if id := variant.Setup.Encounter; id != "" {
		words = append(words, "--encounter", id)
	}
	for _, setting := range settings {
		name, _, _ := strings.Cut(setting, "=")
		if !slices.Contains([]string{"encounter", "rencontre", "seed", "graine", "control", "controle", "bot"}, text.Key(name)) {
			words = append(words, "--set", setting)
		}
	}
	words = append(words, "--bot", variant.Setup.Bot, "--seed")
	for i, word := range words {
		if needsQuotes.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

var needsQuotes = regexp.MustCompile(`[^\pL\pN_./:=,+-]`)
