package mistakes

import (
	"slices"
	"strings"

	"rulehost/host/internal/binding"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox/syntax"
)

// sort is a family of values, none of which equals a value of another.
type sort uint8

const (
	unknown sort = iota
	number
	word
	// wording is a string, or a text in two languages.
	wording
	boolean
	table
	entity
	event
	function
)

// shape is what is sure about the value of an expression, unless that is nil.
type shape struct {
	sort sort
	// kinds are all that an entity may be, and defs, if set, all that it may be made from.
	kinds []*rules.Kind
	defs  []*rules.Definition
	event *rules.Event
	// items is the shape of what a list holds.
	items *shape
	// field is where the value was read, and values are all the strings that it can be.
	field  *rules.Field
	values []string
	// isMethod is true for a function that takes what it was read from as `self`. Its signature begins with that.
	isMethod  bool
	signature signature
}

// shapes works out the shapes of expressions, from the signatures and fields that the rules declare.
type shapes struct {
	rules  *rules.Rules
	source *index
	host   []binding.Member
	uses   map[*syntax.Function][]*use
	known  map[*syntax.Expr]shape
}

func newShapes(r *rules.Rules, source *index, uses []*use) *shapes {
	s := &shapes{rules: r, source: source, host: binding.Members(), uses: map[*syntax.Function][]*use{}, known: map[*syntax.Expr]shape{}}
	for _, u := range uses {
		s.uses[u.function] = append(s.uses[u.function], u)
	}
	return s
}

func (s *shapes) of(e *syntax.Expr) shape {
	found, done := s.known[e]
	if !done {
		s.known[e] = shape{} // in case it depends on itself
		found = s.infer(e)
		s.known[e] = found
	}
	return found
}

func (s *shapes) infer(e *syntax.Expr) shape {
	switch {
	case e.Kind == syntax.Number, e.Kind == syntax.Length:
		return shape{sort: number}
	case e.Kind >= syntax.Add && e.Kind <= syntax.Power && s.of(e.Left).sort == number && s.of(e.Right).sort == number:
		return shape{sort: number}
	case e.Kind == syntax.String:
		return shape{sort: word}
	case e.Kind == syntax.True, e.Kind == syntax.False, e.Kind == syntax.Not, isComparison(e):
		return shape{sort: boolean}
	case e.Kind == syntax.Closure:
		return shape{sort: function}
	case e.Kind == syntax.Global && e.Text == "game":
		return s.entities(s.rules.Game.ID)
	case e.Kind == syntax.Local && !s.source.assigned[e.Variable]:
		return s.variable(e.Variable)
	case isNamedIndex(e):
		return s.member(s.of(e.Left), e.Right.Text)
	case e.Kind == syntax.Index && s.of(e.Left).items != nil:
		return *s.of(e.Left).items
	case e.Kind == syntax.Method:
		return s.result(e)
	case e.Kind == syntax.Call && written(e.Left) == "type" && e.Left.Kind == syntax.Global:
		return shape{sort: word, values: strings.Fields("nil boolean number string table function userdata")}
	case e.Kind == syntax.Call && strings.HasPrefix(written(e.Left), "math.") && e.Left.Kind == syntax.Index && e.Left.Left.Kind == syntax.Global:
		return shape{sort: number}
	}
	return shape{}
}

func (s *shapes) variable(v *syntax.Variable) shape {
	switch by := v.Declared; {
	case by == nil:
		uses := s.uses[v.Owner]
		all := make([]shape, len(uses))
		for i, u := range uses {
			all[i] = s.parameter(u, v.Slot)
		}
		return either(all)
	case by.Kind == syntax.NumericFor:
		return shape{sort: number}
	case by.Kind == syntax.Declare && v.Rank < len(by.Values):
		// A constant is a setting that its author turns, so what it rules out today is no mistake.
		if first := by.Values[v.Rank]; first.Kind != syntax.True && first.Kind != syntax.False {
			return s.of(first)
		}
	case by.Kind == syntax.GenericFor && v.Rank == 1:
		if over := by.Values[0]; over.Kind == syntax.Call && len(over.List) == 1 && slices.Contains([]string{"ipairs", "pairs"}, written(over.Left)) {
			if items := s.of(over.List[0]).items; items != nil {
				return *items
			}
		}
	}
	return shape{}
}

func (s *shapes) parameter(u *use, rank int) shape {
	switch {
	case rank >= len(u.parameters):
		return shape{}
	case rank == 1 && u.event != nil:
		return shape{sort: event, event: u.event}
	case rank == 0 && u.def != nil && u.takesSelf() && u.def.Kind.In(u.parameters[0].luaType):
		return shape{sort: entity, kinds: []*rules.Kind{u.def.Kind}, defs: []*rules.Definition{u.def}}
	}
	return s.named(u.parameters[rank].luaType)
}

// either is what several shapes have in common.
func either(all []shape) shape {
	if len(all) == 0 {
		return shape{}
	}
	common := all[0]
	for _, other := range all[1:] {
		if other.sort != common.sort || other.event != common.event || other.isMethod != common.isMethod {
			return shape{}
		}
		for _, kind := range other.kinds {
			if !slices.Contains(common.kinds, kind) {
				common.kinds = append(slices.Clip(common.kinds), kind)
			}
		}
		if common.defs = slices.Concat(common.defs, other.defs); other.defs == nil || all[0].defs == nil {
			common.defs = nil
		}
		if !slices.Equal(other.values, common.values) {
			common.values = nil
		}
		if a, b := common.field, other.field; a != nil && (b == nil || a.Type != b.Type || b.Min < a.Min) {
			common.field = b
		}
	}
	return common
}

func (s *shapes) entities(group string) shape {
	kinds := slices.DeleteFunc(slices.Clone(s.rules.Kinds), func(kind *rules.Kind) bool { return !kind.In(group) })
	return shape{sort: entity, kinds: kinds}
}

// named is the shape of a LuaCATS type.
func (s *shapes) named(luaType string) shape {
	luaType = strings.TrimSuffix(strings.TrimSpace(luaType), "?")
	if item, isList := strings.CutSuffix(luaType, "[]"); isList && !strings.Contains(item, "|") {
		items := s.named(item)
		return shape{sort: table, items: &items}
	}
	switch luaType {
	case "":
		return shape{}
	case "integer", "number":
		return shape{sort: number}
	case "string":
		return shape{sort: word}
	case "Text":
		return shape{sort: wording}
	case "boolean":
		return shape{sort: boolean}
	case "Creature", "Thing":
		return s.entities(strings.ToLower(luaType))
	case "Entity":
		return s.entities(rules.AnyKind)
	}
	if kind := s.rules.Kind(luaType); kind != nil && kind.Creature {
		return s.entities(rules.AnyCreature) // scripts hand one creature over for another freely
	} else if kind != nil {
		return s.entities(kind.ID)
	} else if e := s.rules.Event(luaType); e != nil {
		return shape{sort: event, event: e}
	}
	return shape{}
}

var sortOfField = map[rules.FieldType]sort{rules.Integer: number, rules.Number: number, rules.Boolean: boolean, rules.String: word,
	rules.ID: word, rules.Text: wording, rules.List: table, rules.Map: table, rules.Function: function}

func (s *shapes) ofField(field *rules.Field) shape {
	found := shape{sort: sortOfField[field.Type], field: field}
	switch field.Type {
	case rules.Entity:
		found = s.entities(rules.AnyKind)
	case rules.String:
		found.values = field.Values
	case rules.List:
		if items := (shape{sort: sortOfField[field.ItemType()]}); items.sort == number {
			found.items = &items
		}
	case rules.Function:
		found.signature = readSignature(field.Signature)
	}
	return found
}

// members has a shape for each thing that a name may be on an entity or an event.
func (s *shapes) members(of shape, name string) (all []shape) {
	if of.event != nil {
		if field := of.event.Layout.Field(name); field != nil {
			found := s.ofField(field)
			if field.Host && name == "outcome" {
				found.values = rules.Outcomes
			}
			return []shape{found}
		}
		return s.hostMember(nil, name)
	}
	for _, kind := range of.kinds {
		before := len(all)
		defs := kind.Definitions
		if of.defs != nil {
			defs = of.defs
		}
		for _, def := range defs {
			if def.Kind == kind && def.Layout != kind.Layout && def.Layout.Field(name) != nil {
				all = append(all, s.ofField(def.Layout.Field(name)))
			}
		}
		if field := kind.Layout.Field(name); field != nil && (kind != s.rules.Game || !field.Host) {
			all = append(all, s.ofField(field))
		} else if method := kind.Method(name); method != nil {
			all = append(all, shape{sort: function, isMethod: true, signature: readSignature(method.Signature)})
		} else if len(all) == before || of.defs == nil {
			all = append(all, s.hostMember(kind, name)...)
		}
	}
	return all
}

func (s *shapes) member(of shape, name string) shape { return either(s.members(of, name)) }

func (s *shapes) has(of shape, name string) bool { return len(s.members(of, name)) > 0 }

// Some of the host's methods are typed `any`, so that an editor accepts the fields of any kind on what they return.
var hostResults = map[string]string{
	"party": "Creature[]", "allies": "Creature[]", "foes": "Creature[]", "creatures": "Creature[]", "enemies": "Creature[]", "friends": "Creature[]",
	"opponent": "Creature", "find": "Creature", "spawn": "Creature", "owned": "Thing[]", "attached": "Thing[]", "owns": "Thing", "bears": "Thing",
}

func (s *shapes) hostMember(kind *rules.Kind, name string) []shape {
	member, found := binding.MemberOf(s.host, kind, name)
	if !found {
		return nil
	} else if member.Method {
		called := readSignature(member.Type)
		if called.parameters = append([]parameter{{name: "self"}}, called.parameters...); hostResults[name] != "" {
			called.result = hostResults[name]
		}
		return []shape{{sort: function, isMethod: true, signature: called}}
	}
	property := s.named(member.Type)
	switch name {
	case "side":
		property.values = rules.Sides
	case "over":
		property.values = rules.Outcomes
	case "kind":
		property.values = s.rules.KindIDs()
	}
	return []shape{property}
}

func (s *shapes) result(call *syntax.Expr) shape {
	on := s.of(call.Left)
	if on.sort == entity && call.Text == "emit" && len(call.List) > 0 && call.List[0].Kind == syntax.String {
		if e := s.rules.Event(call.List[0].Text); e != nil {
			return shape{sort: event, event: e}
		}
	}
	var all []shape
	for _, method := range s.members(on, call.Text) {
		all = append(all, s.named(method.signature.result))
	}
	return either(all)
}
