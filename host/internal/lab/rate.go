package lab

import (
	"context"
	"slices"
	"strings"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Verdict is how a definition compares with the shipped ones.
type Verdict string

// The verdicts, as JSON has them.
const (
	Weak    Verdict = "weak"
	Fair    Verdict = "fair"
	Strong  Verdict = "strong"
	Unused  Verdict = "unused"
	Unclear Verdict = "unclear"
)

// Doubt is why a verdict is Unclear.
type Doubt string

// The doubts, as JSON has them.
const (
	Borderline Doubt = "borderline"
	Failed     Doubt = "failed"
	NoPeers    Doubt = "no_peers"
	// NotPlayed is for what the rules refused, or a creature of a game with no fight.
	NotPlayed Doubt = "not_played"
	Stopped   Doubt = "interrupted"
)

// Worth is what a definition adds to the score of a fight or, in WholeRuns, to the win rate. A foe's is what it takes away.
type Worth struct {
	sim.Name
	Worth float64    `json:"worth"`
	CI95  [2]float64 `json:"ci95"`
}

// Rating is the verdict on one definition.
type Rating struct {
	Worth
	Verdict Verdict `json:"verdict"`
	Doubt   Doubt   `json:"doubt,omitempty"`
	// Near is the id of the shipped one that it is most like, or empty.
	Near   string `json:"near"`
	Method Method `json:"method"`
	// Trials counts the fights or the runs, and Used those in which the party used it.
	Trials int `json:"trials"`
	Used   int `json:"used"`
	// Shipped has those that it was judged against, the least worthy first.
	Shipped []Worth `json:"shipped"`
	// Knob is a number of its own that is worth tuning, if it is off and has one, and Tune the command for that.
	Knob string `json:"-"`
	Tune string `json:"tune,omitempty"`
	Failures
}

// Subjects lists what a pack brings or changes that can be rated. Effects and derived definitions are rated with what they come from.
func Subjects(r *rules.Rules, p *pack.Pack) []*rules.Definition {
	return slices.DeleteFunc(r.Definitions(rules.AnyKind), func(def *rules.Definition) bool {
		own := p.Holds(def.Origin.File)
		for _, origin := range def.Origins {
			own = own || p.Holds(origin.File)
		}
		return !own || !isRatable(def)
	})
}

func isRatable(def *rules.Definition) bool {
	return (def.Kind.Thing || def.Kind.Creature) && !def.Internal() && def.DerivedFrom == nil
}

// Subject finds the one that a person means.
func Subject(r *rules.Rules, typed string) (*rules.Definition, error) {
	def, err := r.Search(rules.AnyKind, typed)
	if err == nil && !def.Kind.Thing && !def.Kind.Creature {
		err = text.T("Only a thing or a creature can be rated, and %s is neither. To measure an encounter: rulehost sim GAME --encounter ID",
			"On n’évalue qu’un objet ou une créature, ce que %s n’est pas. Pour mesurer une rencontre : rulehost sim JEU --encounter ID").F(def.ID)
	}
	return def, err
}

// Rate judges definitions of the lab's rules. Those that ctx leaves no time for are Unclear.
func (l *Lab) Rate(ctx context.Context, defs []*rules.Definition) ([]Rating, error) {
	ratings := []Rating{}
	for i, def := range defs {
		s, err := l.scaleFor(ctx, def)
		if err != nil {
			return nil, err
		}
		rating, err := s.rate(ctx, def, len(defs)-i)
		if err == nil && rating.Verdict == Unused && s.method == SingleFights {
			rating, err = l.rateBetweenFights(ctx, def, rating)
		}
		if err != nil {
			return nil, err
		}
		if name := knobOf(def); name != "" && (rating.Verdict == Weak || rating.Verdict == Strong || rating.Verdict == Unused) {
			rating.Knob = shortName(l.Rules, def) + "." + name
		}
		ratings = append(ratings, rating)
	}
	return ratings, nil
}

// rateBetweenFights gives a thing that no fight used a second chance, if a few whole runs do use it or are changed by it.
func (l *Lab) rateBetweenFights(ctx context.Context, def *rules.Definition, inFights Rating) (Rating, error) {
	const trials = 8
	s, err := l.scaleOf(ctx, def.Kind, WholeRuns)
	if err != nil {
		return inFights, err
	}
	columns, err := s.measure(ctx, s.benchFor(l.Game.Sources, def), []*rules.Definition{def}, 0, min(trials, s.runs))
	if err != nil || 4*series(columns[0]).total().Used < len(columns[0]) || ctx.Err() != nil {
		return inFights, err
	}
	return s.rate(ctx, def, 1)
}

// rate looks after an eighth of the runs, a quarter and a half, and stops if the definition is clearly off by then.
func (s *scale) rate(ctx context.Context, def *rules.Definition, stillToRate int) (Rating, error) {
	const looks, fewestRuns = 3, 16
	rating := Rating{Worth: Worth{Name: sim.NameOf(def)}, Verdict: Unclear, Doubt: NotPlayed, Method: s.method, Shipped: []Worth{}}
	peers, err := s.peersOn(ctx, def)
	if err != nil {
		return rating, err
	}
	s.lab.Pool.Expect(stillToRate * s.runs)
	subject, risk := measured{def: def}, lastRisk
	for look := looks; look >= 0 && s.runs > 0 && ctx.Err() == nil; look-- {
		upTo := s.runs >> look
		if look > 0 && upTo < fewestRuns {
			continue
		}
		columns, err := s.measure(ctx, s.benchFor(s.lab.Game.Sources, def), []*rules.Definition{def}, len(subject.runs), upTo)
		if err != nil {
			return rating, err
		}
		if subject.runs, risk = append(subject.runs, columns[0]...), earlyRisk; len(subject.runs) == s.runs {
			risk = lastRisk
		}
		if rating.Verdict, rating.Doubt = judge(subject, peers, risk); rating.isSettled(subject.runs) {
			break
		}
	}
	if ctx.Err() != nil && len(subject.runs) < max(s.runs, 1) && !rating.isSettled(subject.runs) {
		rating.Verdict, rating.Doubt = Unclear, Stopped
	}
	rating.describe(subject, peers, risk)
	return rating, nil
}

// describe gives the interval at the risk of the look that ended the runs, so that stopping early does not make it lie.
func (r *Rating) describe(subject measured, peers []measured, risk float64) {
	r.note(subject.runs)
	total := subject.runs.total()
	if r.Trials, r.Used = total.Count, total.Used; total.Count > 0 {
		e := subject.runs.estimate(risk)
		r.Worth.Worth, r.CI95 = e.mean, e.interval()
		if near := nearest(subject, peers); near != nil && total.Failed == 0 {
			r.Near = near.ID
		}
	}
	for _, peer := range peers {
		e := peer.runs.estimate(lastRisk)
		r.Shipped = append(r.Shipped, Worth{sim.NameOf(peer.def), e.mean, e.interval()})
	}
}

// judge calls fair what lies between the least and the most worthy of the shipped ones that help, give or take a margin.
func judge(subject measured, peers []measured, risk float64) (Verdict, Doubt) {
	runs, total := subject.runs, subject.runs.total()
	own, band := runs.estimate(risk), helpful(peers)
	thing := subject.def.Kind.Thing
	switch {
	case total.Failed > 0:
		return Unclear, Failed
	case total.Count == 0:
		return Unclear, NotPlayed
	case thing && total.Used == 0 && (runs.isNil() || own.side(0) == 0 && subject.def.Kind.Verb != nil):
		return Unused, ""
	case runs.isNil() && thing && mostlyAlike(peers):
		return Fair, ""
	case runs.isNil() || own.side(0) < 0:
		return Weak, ""
	case len(peers) == 0:
		return Unclear, NoPeers
	case len(band) == 0 && own.side(0) > 0 && runs.less(1, peers[len(peers)-1].runs, risk).side(0) > 0:
		return Strong, ""
	case len(band) == 0 && slices.ContainsFunc(peers, subject.isTwinOf):
		return Fair, ""
	case len(band) == 0:
		return Unclear, Borderline
	}
	// One or two say little of how far the shipped ones might spread.
	margin := 0.1
	if len(band) < 3 {
		margin = 0.25
	}
	floor := band[0].runs
	aboveTop, aboveFloor := runs.less(1+margin, band[len(band)-1].runs, risk), runs.less(1-margin, floor, risk)
	switch {
	case aboveTop.side(0) > 0:
		return Strong, ""
	case aboveTop.side(0) == 0 && own.side(0) > 0 && subject.outdoesAll(band, 1+margin, risk):
		return Strong, "" // the few fights that the best one happens to turn would keep it in doubt
	case aboveTop.side(0) < 0 && mostlyAlike(peers):
		return Fair, ""
	case aboveFloor.side(0) < 0 || own.high < (1-margin)*floor.mean():
		return Weak, ""
	case aboveTop.side(0) < 0 && aboveFloor.side(0) > 0:
		return Fair, ""
	case own.side(0) > 0 && aboveFloor.mean > 0 && aboveTop.side(0) < 0:
		return Fair, "" // it helps, and the floor is only the least that does
	case slices.ContainsFunc(peers, subject.isTwinOf):
		return Fair, ""
	}
	return Unclear, Borderline
}

// knobOf picks the number most likely to set a definition's power: a field that it declared, an entry of its "modifies",
// its health, or another that it wrote.
func knobOf(def *rules.Definition) string {
	best, bestRank := "", 0
	for _, name := range numbersOf(def) {
		field, rank := def.Layout.Field(name), 0
		_, written := def.Origins[name]
		switch {
		case field == nil:
			rank = 4
		case def.Values[field.Slot].Same(value.OfInt(0)) || isGrade(name):
		case field.Slot >= len(def.Kind.Layout.Fields):
			rank = 5
		case def.Kind.IsHealth(field) && written:
			rank = 3
		case def.Kind.IsHealth(field) && field != def.Kind.Health:
			rank = 1
		case written:
			rank = 2
		}
		if rank > bestRank {
			best, bestRank = name, rank
		}
	}
	return best
}

func isGrade(name string) bool {
	return slices.ContainsFunc(gradeFields, func(grade string) bool { return strings.HasSuffix(name, grade) })
}

// isSettled reports whether more runs would not change the answer. Fair needs them all, to be placed among the others,
// and so does what has changed nothing yet, since it may only act now and then.
func (r *Rating) isSettled(runs series) bool {
	return r.Verdict == Strong || r.Verdict == Weak && !runs.isNil() || r.Doubt == Failed
}
