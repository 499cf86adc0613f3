package host

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/lab"
	"rulehost/host/internal/report"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/session"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// Simulation says what bots are to play, and how often.
type Simulation struct {
	// Config is the game. The option bot=NAME picks the party's bot. With Load each run goes on from that save or,
	// if there is an Encounter too, plays that with the saved party. Wait and Autosave are not used.
	Config
	// Runs is 1,000 if left at zero, or 200 with Rank, and Workers one for each core. The report does not depend on Workers.
	Runs, Workers int
	// VsOptions and VsPacks, added to Config, make one variant to compare with it on the same seeds.
	// Config is played without VsPacks, even if they are installed.
	VsOptions, VsPacks []string
	// Rank is a kind, each of whose definitions is tried as a gift to the party.
	Rank string
	// Progress, if set, is called about ten times a second with the number of runs begun, and of all runs.
	Progress func(begun, all int)
	// Sweep is an option or ID.FIELD, with the values to try: "=10..60:10", "=2,4,8", or nothing for all of a few.
	Sweep string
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

// simulated is a game that is loaded for bots to play.
type simulated struct {
	sim.Variant
	rules   *rules.Rules
	session *session.Session
	heading report.Heading
}

// loadForBots leaves out the packs at some paths.
func (c Config) loadForBots(lang text.Lang, without ...string) (game simulated, err error) {
	game.session = session.New(c.storage(), lang, c.Seed)
	if game.Variant, game.rules, err = game.session.Variant(c.opening(), without...); err != nil {
		return game, err
	}
	r, setup := game.rules, game.Setup
	title := text.Join(" — ", r.Name, r.Encounter.Definition(cmp.Or(setup.Encounter, r.Start)).Name())
	if c.Load != "" && setup.Encounter != "" {
		title = text.T("%s, with the party of the save %s", "%s, avec le groupe de la sauvegarde %s").F(title, c.Load)
	} else if c.Load != "" {
		title = text.T("%s, from the save %s", "%s, depuis la sauvegarde %s").F(r.Name, c.Load)
	}
	patches, _ := lastOfEach(r, slices.DeleteFunc(slices.Clone(c.Options), func(setting string) bool { return !lab.IsPatch(setting) }))
	game.heading = report.Heading{Lang: lang, Game: r.ID, Title: title, Bot: setup.Bot, Seed: setup.Seed,
		Installed: game.session.Installed(game.Sources), Changes: patches}
	return game, nil
}

func (s Simulation) run(ctx context.Context, lang text.Lang) (whole report.Report, err error) {
	base, err := s.loadForBots(lang, s.VsPacks...)
	if err != nil {
		return whole, err
	}
	plan := sim.Plan{Variants: []sim.Variant{base.Variant}, Runs: s.runs(), Seed: base.Setup.Seed, Workers: s.Workers, Progress: s.Progress}
	whole = report.Report{Heading: base.heading, Asked: plan.Runs, Base: report.Variant{Watch: s.watch(base)}}
	if len(s.VsOptions)+len(s.VsPacks) > 0 {
		vs, err := s.compare(lang, &whole)
		if err != nil {
			return whole, err
		}
		plan.Variants = append(plan.Variants, vs)
	}
	firstRanked := len(plan.Variants)
	if s.Rank != "" {
		ranked, err := sim.Ranking(base.rules, base.Variant, s.Rank)
		if err != nil {
			return whole, err
		}
		plan.Variants = append(plan.Variants, ranked...)
	}
	// The sweep comes first, so that Ctrl-C reports what was asked for.
	if whole.Sweep, err = s.sweep(ctx, base, plan.Runs); err != nil {
		return whole, err
	}
	results, err := sim.Run(ctx, plan)
	if err != nil {
		return whole, err
	}
	if whole.Base.Result, whole.Ranked = results[0], results[firstRanked:]; whole.Vs != nil {
		whole.Vs.Result = results[1]
	}
	whole.Interrupted = results[0].Runs < plan.Runs
	return whole, nil
}

// sweep gives nil if none was asked for.
func (s Simulation) sweep(ctx context.Context, base simulated, runs int) (*lab.Sweep, error) {
	if s.Sweep == "" {
		return nil, nil
	}
	plan, err := lab.PlanSweep(base.rules, s.Sweep)
	if err != nil {
		return nil, err
	}
	pool := sim.NewPool(base.Setup.Seed, s.Workers)
	pool.Progress = s.Progress
	if err := cmp.Or(sim.CheckRuns(runs), pool.Vet(&base.Variant)); err != nil {
		return nil, err
	}
	return plan.Play(ctx, pool, base.Variant, runs)
}

// compare loads the variant, and has the report name it.
func (s Simulation) compare(lang text.Lang, whole *report.Report) (sim.Variant, error) {
	config := s.Config
	config.Packs, config.Options, config.Encounter = slices.Concat(s.Packs, s.VsPacks), slices.Concat(s.settings(), s.VsOptions), ""
	vs, err := config.loadForBots(lang)
	if err != nil {
		return sim.Variant{}, err
	}
	played, repeated := lastOfEach(vs.rules, s.VsOptions)
	for _, name := range repeated {
		whole.Notes = append(whole.Notes, text.T("Only the last value given for %[1]s was played. To compare several: --sweep %[1]s=A,B",
			"Seule la dernière valeur donnée pour %[1]s a été jouée. Pour en comparer plusieurs : --sweep %[1]s=A,B").F(name))
	}
	whole.Vs = &report.Variant{Label: strings.Join(slices.Concat(played, s.VsPacks), ", "), Watch: config.watch(vs)}
	if len(s.VsPacks) == 0 {
		return vs.Variant, nil
	}
	if usual, err := s.loadForBots(lang); err == nil && len(usual.heading.Installed) > len(whole.Installed) {
		left := slices.DeleteFunc(usual.heading.Installed, func(id string) bool { return slices.Contains(whole.Installed, id) })
		whole.Notes = append(whole.Notes, text.T("Installed, but left out of the runs without it: %s.", "Installé, mais écarté des parties sans lui : %s.").F(strings.Join(left, ", ")))
		whole.Base.Watch = "" // play would load it
	}
	return vs.Variant, nil
}

// lastOfEach keeps the last of the settings that set the same thing, and names what was set more than once.
func lastOfEach(r *rules.Rules, settings []string) (kept, repeated []string) {
	var names []string
	for _, setting := range settings {
		name, _, _ := strings.Cut(setting, "=")
		if knob, err := lab.FindKnob(r, name); err == nil {
			name = knob.Name
		} else {
			name = text.Key(name)
		}
		if i := slices.Index(names, name); i >= 0 {
			if names, kept = slices.Delete(names, i, i+1), slices.Delete(kept, i, i+1); !slices.Contains(repeated, name) {
				repeated = append(repeated, name)
			}
		}
		names, kept = append(names, name), append(kept, setting)
	}
	return kept, repeated
}

func (s Simulation) runs() int {
	// A ranking plays each run once for every definition.
	const usualRuns, usualRankedRuns = 1000, 200
	if s.Rank != "" {
		return cmp.Or(s.Runs, usualRankedRuns)
	}
	return cmp.Or(s.Runs, usualRuns)
}

// watch is the command that plays one run of a game again, but for its seed. There is none for a run from a save.
func (c Config) watch(game simulated) string {
	if c.Load != "" {
		return ""
	}
	words := append([]string{"rulehost", "play", cmp.Or(c.Game, game.Sources.Game)}, c.flags(game)...)
	return report.CommandLine(append(words, "--bot", game.Setup.Bot, "--seed"))
}

// flags set the game up again on a command line, but for its bot and its seed.
func (c Config) flags(game simulated) (words []string) {
	for _, path := range c.Packs {
		words = append(words, "--pack", path)
	}
	if c.Party != "" {
		words = append(words, "--party", c.Party)
	}
	if c.Load != "" {
		words = append(words, "--load", c.Load)
	}
	if id := game.Setup.Encounter; id != "" {
		words = append(words, "--encounter", id)
	}
	settings, _ := lastOfEach(game.rules, c.Options)
	for _, setting := range settings {
		if name, _, _ := strings.Cut(setting, "="); lab.IsPatch(setting) || command.FindField(game.rules.Options, name) != nil {
			words = append(words, "--set", setting)
		}
	}
	return words
}
