package lab

import (
	"context"
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

// scaleFor picks single fights for a definition, unless they would misjudge it.
func (l *Lab) scaleFor(ctx context.Context, def *rules.Definition) (*scale, error) {
	s, err := l.scaleOf(ctx, def.Kind, SingleFights)
	if err != nil || !def.Kind.Thing || ctx.Err() != nil {
		return s, err
	}
	outlasts := s.runs == 0
	if b := s.benchFor(l.Game.Sources, def); !outlasts {
		outlasts, err = l.Pool.Outlasts(s.fights, b.base, s.variantOf(b, def))
	}
	if err != nil || !outlasts || s.runs > 0 && s.fights.Count() <= s.runs {
		return s, err // nothing can grow in a game of one fight
	}
	return l.scaleOf(ctx, def.Kind, WholeRuns)
}

// peersOn measures the shipped definitions that one is judged against, the least worthy first.
// Whole runs are slow, so they get a few that single fights have found to span the rest.
func (s *scale) peersOn(ctx context.Context, def *rules.Definition) ([]measured, error) {
	const anchors = 4
	defs := s.lab.peersOf(def)
	if quick := s.lab.scales[scaleKey{s.kind, SingleFights}]; s.method == WholeRuns && quick != nil && quick.runs > 0 && len(defs) > anchors {
		ranked, err := quick.shipped(ctx, defs)
		if err != nil {
			return nil, err
		}
		if ranked = helpful(ranked); len(ranked) > 0 {
			defs = nil
			for i := range anchors {
				defs = append(defs, ranked[i*(len(ranked)-1)/(anchors-1)].def)
			}
			defs = slices.Compact(defs)
		}
	}
	return s.shipped(ctx, defs)
}

// modelFor measures what a definition is to be tuned to: the one that is named, or else the middle one of its peers.
// The model is nil if ctx ends first.
func (l *Lab) modelFor(ctx context.Context, def *rules.Definition, like string) (*scale, *measured, error) {
	var named *rules.Definition
	if like != "" {
		var err error
		if named, err = l.Rules.Search(def.Kind.ID, like); err != nil {
			return nil, nil, err
		}
	}
	s, err := l.scaleFor(ctx, def)
	if err != nil {
		return nil, nil, err
	}
	var models []measured
	if named == nil {
		if models, err = s.peersOn(ctx, def); len(helpful(models)) > 0 {
			models = helpful(models)
		}
	} else if columns, failure := s.measure(ctx, s.benchFor(l.Game.Sources, named), []*rules.Definition{named}, 0, s.runs); failure != nil {
		err = failure
	} else if total := series(columns[0]).total(); total.Failed > 0 {
		err = total.Fault
	} else if total.Count > 0 {
		models = []measured{{named, columns[0]}}
	}
	switch {
	case err != nil || ctx.Err() != nil:
		return nil, nil, err
	case len(models) == 0:
		return nil, nil, text.T("Nothing could be measured to compare %s with. Give a win rate, as in --target 60%%.",
			"Rien n’a pu être mesuré pour y comparer %s. Donnez un taux de victoire, comme --target 60%%.").F(def.ID)
	}
	return s, &models[len(models)/2], nil
}
