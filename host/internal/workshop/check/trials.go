package check

import (
	"errors"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/budget"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// How many games are played. They are counted rather than timed, so that a check always gives the same result.
const (
	allGames       = 320
	gamesWithCode  = 40
	gamesWithData  = 4
	mostFailedEach = 6
	// Each failure may have spent a whole budget of instructions.
	mostFailed = 100
	// mostDeclared keeps a loop that declares without end from being followed by a game for each declaration.
	mostDeclared = 5000
	// Past mostWork instructions, each declaration gets one game only, and none if there are faults to mend first.
	mostWork = 200_000_000
)

// trials plays games around each declaration, and keeps the errors that are its author's.
type trials struct {
	g    *engine.Game
	code *code
	// broken is true when the packs did not load whole or a function was silenced, so that the game's own rules may fail too.
	broken bool
	// stages are the encounters that begin with a fight.
	stages []string
	// twins is nil unless the rules have secrets.
	twins *twins

	faults              sandbox.Errors
	warnings            []pack.Warning
	games, failed, work int
	// exhausted is true once a game has taken a whole budget.
	exhausted bool
	progress  func(text.Text)
}

func newTrials(loaded pack.Inspection, c *code) *trials {
	t := &trials{g: loaded.Game, code: c, broken: len(loaded.Faults) > 0}
	t.g.Unattended = true
	if !t.broken {
		t.twins = newTwins(t.g.Rules, c)
	}
	for _, def := range t.g.Rules.Encounter.Definitions {
		if len(def.Values[rules.SlotFoes].Items()) > 0 && !def.Hidden() && !def.Values[rules.SlotHub].True() {
			t.stages = append(t.stages, def.ID)
		}
	}
	return t
}

// run tries the declarations, and says how many it could.
func (t *trials) run(declared []pack.Declaration) (tried int) {
	r := t.g.Rules
	if r.Encounter.Definition(r.Start) == nil || t.broken && len(declared) > mostDeclared {
		return 0
	}
	share := max(allGames/max(len(declared), 1), 1)
	for i, d := range declared {
		s := subject{Declaration: d, def: r.Named(value.Name{Kind: d.Kind, ID: d.ID})}
		games := gamesWithCode
		if s.def != nil && s.def.Kind != r.Encounter && !hasCode(s.def) || d.Kind == "kind" || d.Kind == "event" {
			games = gamesWithData
		}
		if t.failed >= mostFailed || t.exhausted || t.work > mostWork && t.failed > 0 {
			break
		}
		tried++
		for seed, before := 0, t.failed; seed < min(games, share) && t.failed-before < mostFailedEach && !t.exhausted && (seed == 0 || t.work <= mostWork); seed++ {
			t.progress(text.T("Bots are trying %s %q (%d of %d), game %d…", "Les bots essaient %s « %s » (%d sur %d), partie %d…").F(d.Kind, d.ID, i+1, len(declared), seed+1))
			t.games++
			t.attempt(&trial{trials: t, subject: s, number: i*share + seed})
		}
	}
	return tried
}

func hasCode(def *rules.Definition) bool {
	if len(def.Handlers) > 0 {
		return true
	}
	return slices.ContainsFunc(def.Layout.Visible(), func(field *rules.Field) bool {
		_, written := def.Origins[field.Name]
		return written && def.Values[field.Slot].Has(func(v value.Value) bool { return v.Type == value.Function })
	})
}

func (t *trials) attempt(one *trial) {
	if t.broken {
		defer func() { _ = recover() }() // the engine may rely on anything that loading refuses
	}
	shared := budget.ForPlay()
	t.g.Within(&shared, func() { one.note(one.play()) })
	if t.work += shared.Used(); shared.Empty() {
		t.giveUp(one, &shared)
	}
}

// giveUp ends the trials after a game that took a whole budget.
func (t *trials) giveUp(one *trial, spent *budget.Budget) {
	at := one.Origin
	if _, own := t.code.own[spent.File]; own {
		at = rules.Origin{File: spent.File, Line: spent.Line}
	}
	message := text.T("scripts ran too long in a short game with %s %q, so bots tried nothing more: look for a handler that does too much at each turn",
		"les scripts ont tourné trop longtemps dans une courte partie avec %s « %s », et les bots s’en tiennent là : cherchez un gestionnaire qui en fait trop à chaque tour").F(one.Kind, one.ID)
	fault := t.code.fault(at, message)
	t.exhausted, t.warnings = true, append(t.warnings, pack.Warning{File: fault.File, Line: fault.Line, Message: message, Source: fault.Source})
}

// note keeps an error if a player could meet it. A refusal is the rules at work, and no error.
func (t *trial) note(err error) {
	fault, ok := errors.AsType[*sandbox.Error](err)
	if !ok || fault.OverBudget || t.excuses(fault) {
		return
	}
	t.failed++
	if _, own := t.code.own[fault.File]; !own && t.broken {
		return
	} else if _, ownSubject := t.code.own[t.Origin.File]; !own && ownSubject {
		message := text.Fault("with %s %q, the game's rules fail at %s").F(t.Kind, t.ID, fault)
		if slices.ContainsFunc(t.faults, func(other *sandbox.Error) bool { return strings.HasSuffix(other.Message, fault.Error()) }) {
			return
		}
		fault = t.code.fault(t.Origin, message)
	}
	t.faults = append(t.faults, fault)
	t.silence(fault)
}

// excuses reports whether an error comes from a fault that is known already, or from the way the subject was forced into play.
func (t *trial) excuses(fault *sandbox.Error) bool {
	said, _, _ := strings.Cut(fault.Message, " Did you mean")
	if slices.ContainsFunc(quoted.FindAllStringSubmatch(said, -1), func(name []string) bool { return t.code.spoilt[name[1]] }) {
		return true
	}
	if strings.Contains(said, "nil") && slices.ContainsFunc(fieldRead.FindAllStringSubmatch(fault.Source, -1), func(name []string) bool {
		return t.code.spoilt[name[1]] || slices.Contains(blanks(t.def), name[1])
	}) {
		return true
	}
	// An effect does not say whom it is for, so it may have been put on a creature of the wrong kind.
	missing := quoted.FindStringSubmatch(said)
	return t.holder != nil && t.def.Kind == t.g.Rules.Effect && missing != nil && !has(t.holder.Kind, missing[1]) &&
		slices.ContainsFunc(t.g.Rules.Kinds, func(kind *rules.Kind) bool { return kind.Creature && has(kind, missing[1]) })
}

func has(kind *rules.Kind, member string) bool {
	return kind.Layout.Field(member) != nil || kind.Method(member) != nil
}

// blanks are a definition's own fields that have no value, which whoever brings it into play is expected to fill.
func blanks(def *rules.Definition) (names []string) {
	if def == nil {
		return nil
	}
	for _, field := range def.Layout.Fields[len(def.Kind.Layout.Fields):] {
		if def.Values[field.Slot].IsNil() {
			names = append(names, field.Name)
		}
	}
	return names
}

// silence makes the functions that failed do nothing, so that they do not hide the faults behind them.
func (t *trials) silence(fault *sandbox.Error) {
	idle := value.OfObject(value.Function, &lua.LFunction{IsG: true, GFunction: func(*lua.LState) int { return 0 }})
	places := append([]sandbox.Position{{File: fault.File, Line: fault.Line}}, fault.Trace...)
	quiet := func(v *value.Value, def *rules.Definition) {
		fn, ok := v.Object().(*lua.LFunction)
		if !ok || fn.IsG || t.code.own[fn.Proto.SourceName] == "" || !slices.ContainsFunc(places, func(at sandbox.Position) bool {
			return at.File == fn.Proto.SourceName && at.Line >= fn.Proto.LineDefined && at.Line <= fn.Proto.LastLineDefined
		}) {
			return
		}
		*v, t.broken = idle, true
		for _, name := range blanks(def) {
			t.code.spoilt[name] = true
		}
	}
	for _, def := range t.g.Rules.Definitions(rules.AnyKind) {
		for _, handler := range def.Handlers {
			if handler != nil {
				quiet(&handler.Run, def)
			}
		}
		for slot := range def.Values {
			quiet(&def.Values[slot], def)
		}
	}
	for _, action := range t.g.Rules.Actions {
		for _, fn := range []*value.Value{&action.Run, &action.Forbid, &action.Check, &action.Describe} {
			quiet(fn, nil)
		}
	}
}

func isRefusal(err error) bool {
	_, isFault := errors.AsType[*sandbox.Error](err)
	return !isFault
}
