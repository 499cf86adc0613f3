package host

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	luar "layeh.com/gopher-luar"

	"rulehost/host/dice"
	"rulehost/host/internal/binding"
	"rulehost/host/internal/report"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

// labCalls are the functions of a study's global "lab".
type labCalls struct {
	ctx     context.Context
	study   LuaStudy
	vm      *sandbox.VM
	journal *report.Journal
	// stopped is true once a call has been refused because ctx had ended.
	stopped bool
}

func (c *labCalls) table() lua.LValue {
	t := c.vm.L.NewTable()
	for _, call := range []struct {
		name string
		run  func(*luar.LState) int
	}{{"odds", c.odds}, {"rate", c.rate}, {"sim", c.sim}, {"tune", c.tune}} {
		t.RawSetString(call.name, luar.New(c.vm.L, call.run))
	}
	return t
}

func (c *labCalls) fail(call string, err error) {
	c.vm.L.RaiseError("lab.%s: %s", call, session.Classify(err).Message.In(c.journal.Lang))
}

func (c *labCalls) odds(l *luar.LState) int {
	if !lua.LVCanConvToString(l.Get(1)) {
		c.fail("odds", text.T(`it takes dice, as in lab.odds "2d6".`, `il faut des dés, comme dans lab.odds "2d6".`))
	}
	expr, err := dice.Parse(l.ToString(1))
	var odds *binding.Odds
	if err == nil {
		odds, err = binding.OddsOf(expr)
	}
	if err != nil {
		c.fail("odds", err)
	}
	c.vm.Charge(300)
	l.Push(binding.Expose(l.LState, odds))
	return 1
}

func (c *labCalls) sim(*luar.LState) int {
	s := Simulation{Workers: c.study.Workers, Progress: c.study.Progress}
	s.Config = c.read("sim", map[string]any{"runs": &s.Runs, "workers": &s.Workers, "vs": &s.VsOptions, "vs_pack": &s.VsPacks, "rank": &s.Rank, "sweep": &s.Sweep}, "game")
	return c.answer("sim", func() (report.Document, error) {
		whole, err := s.run(c.ctx, c.journal.Lang)
		return &whole, err
	})
}

func (c *labCalls) tune(*luar.LState) int {
	t := Tuning{Workers: c.study.Workers, Progress: c.study.Progress}
	t.Config = c.read("tune", map[string]any{"runs": &t.Runs, "workers": &t.Workers, "field": &t.Field, "target": &t.Target, "range": (*span)(&t.Range)}, "field")
	if t.Field == "" || t.Target == "" {
		c.fail("tune", text.T(`it needs a field and a target, as in lab.tune { field = "ID.FIELD", target = "60%" }.`,
			`il faut un champ et une cible, comme dans lab.tune { field = "ID.CHAMP", target = "60%" }.`))
	}
	return c.answer("tune", func() (report.Document, error) { return t.run(c.ctx, c.journal.Lang) })
}

func (c *labCalls) rate(*luar.LState) int {
	a := Appraisal{Workers: c.study.Workers, Progress: c.study.Progress}
	a.Config = c.read("rate", map[string]any{"runs": &a.Runs, "workers": &a.Workers, "path": &a.Path, "id": &a.IDs}, "path")
	if last := len(a.Packs) - 1; a.Path == "" && len(a.IDs) == 0 && last >= 0 {
		a.Packs, a.Path = a.Packs[:last], a.Packs[last]
	}
	return c.answer("rate", func() (report.Document, error) { return a.run(c.ctx, c.journal.Lang) })
}

func (c *labCalls) answer(call string, ask func() (report.Document, error)) int {
	// A study in an endless loop is thus stopped after a thousand calls.
	const callCost = 5000
	if c.stopped = c.ctx.Err() != nil; c.stopped {
		sandbox.Abort(c.ctx.Err())
	}
	c.vm.Charge(callCost)
	var document report.Document
	var err error
	if c.vm.Unclocked(func() { document, err = ask() }); err != nil {
		c.fail(call, err)
	}
	c.journal.Reports = append(c.journal.Reports, document)
	c.vm.L.Push(binding.Expose(c.vm.L, document.Facts()))
	return 1
}

// span is a range, which a study may also write as { A, B }.
type span string

// read fills the places of a call's own keys from its table, and gives the study's config with the keys that all calls have.
// A value without a key is that of the main one.
func (c *labCalls) read(call string, places map[string]any, main string) Config {
	config, bot := c.study.Config, ""
	config.Packs, config.Options = slices.Clip(config.Packs), slices.Clip(config.Options)
	maps.Copy(places, map[string]any{"game": &config.Game, "pack": &config.Packs, "encounter": &config.Encounter, "seed": &config.Seed,
		"set": &config.Options, "load": &config.Load, "bot": &bot})
	given, isTable := c.vm.L.Get(1).(*lua.LTable)
	if !isTable {
		given = c.vm.L.NewTable()
		given.RawSetInt(1, c.vm.L.Get(1))
	}
	for key, v := given.Next(lua.LNil); key != lua.LNil; key, v = given.Next(key) {
		name := key.String()
		if key == lua.LNumber(1) {
			name = main
		} else if _, isList := places[strings.TrimSuffix(name, "s")].(*[]string); isList {
			name = strings.TrimSuffix(name, "s")
		}
		if known := slices.Sorted(maps.Keys(places)); places[name] == nil {
			c.fail(call, text.T("there is no key %q.%s The keys are: %s.", "il n’y a pas de clé « %s ».%s Les clés sont : %s.").
				F(text.Clip(sandbox.ToString(c.vm.L, key)), text.Suggest(name, known), strings.Join(known, ", ")))
		} else if wanted := fill(places[name], v); !wanted.Empty() {
			c.fail(call, text.T("%s takes %s.", "%s demande %s.").F(name, wanted))
		}
	}
	if bot != "" {
		config.Options = append(config.Options, "bot="+bot)
	}
	return config
}

// fill says what was wanted, if the value will not do.
func fill(place any, v lua.LValue) (wanted text.Text) {
	switch place := place.(type) {
	case *int:
		n, ok := v.(lua.LNumber)
		if *place = int(n); !ok || n < 1 || n > math.MaxInt32 || lua.LNumber(*place) != n {
			return text.T("a whole number, from 1 up", "un nombre entier, à partir de 1")
		}
	case *string:
		if *place = lua.LVAsString(v); !lua.LVCanConvToString(v) {
			return text.T("a string or a number", "une chaîne ou un nombre")
		}
	case *span:
		words, ok := wordsOf(v)
		if *place = span(strings.Join(words, "..")); !ok {
			return text.T(`"A..B" or { A, B }`, `"A..B" ou { A, B }`)
		}
	case *[]string:
		words, ok := wordsOf(v)
		if *place = append(*place, words...); !ok {
			return text.T("a string, a list of them, or a table such as { name = 1 }", "une chaîne, une liste de chaînes, ou une table comme { nom = 1 }")
		}
	}
	return wanted
}

// wordsOf reads a string, a list of strings, or a table whose entries become "name=value".
func wordsOf(v lua.LValue) (words []string, ok bool) {
	t, isTable := v.(*lua.LTable)
	if !isTable {
		return []string{lua.LVAsString(v)}, lua.LVCanConvToString(v)
	}
	for key, item := t.Next(lua.LNil); key != lua.LNil; key, item = t.Next(key) {
		if !lua.LVCanConvToString(key) || !lua.LVCanConvToString(item) && item.Type() != lua.LTBool {
			return nil, false
		}
		if key.Type() == lua.LTString {
			words = append(words, key.String()+"="+item.String())
		} else {
			words = append(words, item.String())
		}
	}
	return words, true
}
