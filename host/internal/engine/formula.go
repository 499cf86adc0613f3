package engine

import (
	"strconv"
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

const (
	maxHoles = 6
	// mostCached bounds the caches of parsed dice, which a script could otherwise grow for ever.
	mostCached = 2048
)

// Formulas fills the holes in dice, and parses each result once.
type Formulas struct {
	*Game
	parsed *parsedFormulas
	// recent spares the map, since a game rolls the same few dice again and again.
	recent [16]*formula
}

// parsedFormulas is shared by a game and its forks.
type parsedFormulas struct {
	bySource map[string]*formula
	// bytes is the length of all that was parsed since it was last emptied.
	bytes int
}

// parsing pays for a text that is about to be parsed, and makes room for the result.
func (fm *Formulas) parsing(length int) {
	const workPerByte, mostBytes = 20, 128 << 10
	fm.Scripts.ChargeAside(workPerByte * length)
	if fm.parsed.bytes += length; fm.parsed.bytes > mostBytes || len(fm.parsed.bySource) >= mostCached {
		clear(fm.parsed.bySource)
		fm.parsed.bytes = 0
	}
}

// formula is dice with holes, such as "{strength}d{level+5}", and the expressions that it has stood for.
type formula struct {
	source string
	// pieces are the text around the holes.
	pieces []string
	holes  []hole
	known  map[[maxHoles]int]*dice.Expr
	// recent spares the map in a duel, where two rollers take turns.
	recent [2]filled
}

type filled struct {
	numbers [maxHoles]int
	expr    *dice.Expr
}

type hole struct {
	// argument counts from 1, and is 0 for a field of the roller.
	argument int
	name     string
	offset   int
	layouts  [2]*rules.Layout
	fields   [2]*rules.Field
}

// cutAtHole passes over the braces of several rolls, as in "{4d6, {strength}d8}kh1": a comma or another brace comes before their end.
func cutAtHole(source string) (before, after string, found bool) {
	for at := range len(source) {
		if source[at] != '{' {
			continue
		}
		rest := source[at+1:]
		if next := strings.IndexAny(rest, ",{}"); next < 0 || rest[next] == '}' {
			return source[:at], rest, true
		}
	}
	return source, "", false
}

func parseFormula(source string) (*formula, error) {
	f := &formula{source: source, known: map[[maxHoles]int]*dice.Expr{}}
	for {
		before, rest, found := cutAtHole(source)
		f.pieces = append(f.pieces, before)
		if !found {
			return f, nil
		}
		inside, after, closed := strings.Cut(rest, "}")
		h := hole{name: strings.ReplaceAll(inside, " ", "")}
		var err error
		if sign := strings.IndexAny(h.name, "+-"); sign >= 0 {
			h.offset, err = strconv.Atoi(h.name[sign:])
			h.name = h.name[:sign]
		}
		if !closed || err != nil || h.name == "" || len(f.holes) == maxHoles {
			return nil, text.Fault("dice may hold up to %d blanks such as {strength}, {level+5} or {1}, but not %q.").F(maxHoles, text.Clip("{"+rest))
		}
		h.argument, _ = strconv.Atoi(h.name)
		f.holes, source = append(f.holes, h), after
	}
}

// Expression turns what a script gave for dice into an expression, filling its holes from who and args.
func (fm *Formulas) Expression(source string, who ID, args []value.Value) *dice.Expr {
	f := fm.formula(source)
	var numbers [maxHoles]int
	for i := range f.holes {
		numbers[i] = fm.fillHole(&f.holes[i], who, args)
	}
	for i := range f.recent {
		if recent := &f.recent[i]; recent.expr != nil && recent.numbers == numbers {
			return recent.expr
		}
	}
	expr := f.known[numbers]
	if expr == nil {
		expr = fm.parseFilled(f, numbers)
	}
	f.recent[0], f.recent[1] = filled{numbers, expr}, f.recent[0]
	return expr
}

func (fm *Formulas) formula(source string) *formula {
	recent := &fm.recent[text.Slot(source, len(fm.recent))]
	if *recent != nil && (*recent).source == source {
		return *recent
	}
	f := fm.parsed.bySource[source]
	if f == nil {
		var err error
		fm.parsing(len(source))
		if f, err = parseFormula(source); err != nil {
			fm.fail(err)
		}
		fm.parsed.bySource[source] = f
	}
	*recent = f
	return f
}

func (fm *Formulas) parseFilled(f *formula, numbers [maxHoles]int) *dice.Expr {
	var source strings.Builder
	for i, piece := range f.pieces {
		if source.WriteString(piece); i < len(f.holes) {
			source.WriteString(strconv.Itoa(numbers[i]))
		}
	}
	fm.parsing(source.Len())
	expr, err := dice.Parse(strings.NewReplacer("+ -", "- ", "+-", "-").Replace(source.String()))
	if err != nil {
		fm.fail(err)
	}
	if len(f.known) >= mostCached/16 {
		clear(f.known)
	}
	f.known[numbers] = expr
	return expr
}

func (fm *Formulas) fillHole(h *hole, who ID, args []value.Value) int {
	var v value.Value
	if e := fm.Entity(who); h.argument > 0 && h.argument <= len(args) {
		v = args[h.argument-1]
	} else if h.argument == 0 && e != nil {
		field := fm.holeField(h, e)
		if v = fm.Secrets.Read(e, field); fm.Events.explaining() && v.Num != e.Base(field.Slot).Num {
			fm.explainField(e, field)
		}
	}
	if v.Type != value.Number {
		fm.fail(text.Fault("the dice need a number for {%s}, not %s.").F(h.name, v.Describe()))
	}
	return v.Int() + h.offset
}

func (fm *Formulas) holeField(h *hole, e *state.Entity) *rules.Field {
	for i, layout := range h.layouts {
		if layout == e.Def.Layout {
			return h.fields[i]
		}
	}
	field := fm.Entities.fieldOf(e.Def, h.name)
	h.layouts, h.fields = [2]*rules.Layout{e.Def.Layout, h.layouts[0]}, [2]*rules.Field{field, h.fields[0]}
	return field
}

func (fm *Formulas) explainField(e *state.Entity, field *rules.Field) {
	parts := []text.Text{e.Base(field.Slot).Text()}
	for _, modifier := range fm.World.Modifiers(e.ID) {
		if modifier.Field == field {
			parts = append(parts, text.Plain("%s (%s)").F(signed(modifier.Amount), modifier.Source.Label()))
		}
	}
	fm.Secrets.narrowed(fm.World.Knowers(e, field), func() {
		fm.Log.Tell(state.Detail, text.T("{1}, {2}: {3}", "{1}, {2} : {3}"), value.OfText(FieldLabel(field)), value.OfEntity(e.ID), value.OfText(text.Join(" ", parts...)))
	})
}
