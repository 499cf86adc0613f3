package mistakes

import (
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// use is a function of a script in one of the places from which the rules call it.
type use struct {
	function *syntax.Function
	at       rules.Origin
	key      string
	signature
	// def is nil for a kind's method and for an action.
	def *rules.Definition
	// event is set for a handler.
	event *rules.Event
}

// signature is a LuaCATS function type, as far as it can be read.
type signature struct {
	parameters []parameter
	result     string
}

type parameter struct{ name, luaType string }

var (
	// flatSignature leaves out those whose parameters hold brackets, in which a comma may not end one.
	flatSignature = regexp.MustCompile(`^fun\(([^(){}<>]*)\)(?::\s*(.*))?$`)
	actionKeys    = []string{"run", "check", "forbid", "describe", "listed"}
)

func readSignature(luaType string) (s signature) {
	parts := flatSignature.FindStringSubmatch(strings.TrimSpace(luaType))
	if parts == nil {
		return s
	}
	for part := range strings.SplitSeq(parts[1], ",") {
		if name, luaType, _ := strings.Cut(part, ":"); strings.TrimSpace(name) != "" {
			s.parameters = append(s.parameters, parameter{strings.Trim(name, " ?"), strings.TrimSpace(luaType)})
		}
	}
	s.result, _, _ = strings.Cut(parts[2], ",")
	return s
}

func (s signature) takesSelf() bool { return len(s.parameters) > 0 && s.parameters[0].name == "self" }

func (s signature) names() []string {
	names := make([]string, len(s.parameters))
	for i, p := range s.parameters {
		names[i] = p.name
	}
	return names
}

// usesOf lists the handlers, function fields, methods and actions whose source can be found.
func usesOf(r *rules.Rules, source *index) (uses []*use) {
	add := func(v value.Value, u use) {
		if u.function, u.at = source.function(v, u.key); u.function != nil {
			uses = append(uses, &u)
		}
	}
	for _, def := range r.Definitions(rules.AnyKind) {
		for _, role := range rolesOf(r, def) {
			heard := signature{parameters: []parameter{{"self", def.Kind.ID}, {"event", ""}}}
			add(def.Handler(role).Run, use{key: role.Handler, signature: heard, def: def, event: role.Event})
		}
		for _, field := range def.Layout.Visible() {
			if field.Type == rules.Function {
				add(def.Values[field.Slot], use{key: field.Name, signature: readSignature(field.Signature), def: def})
			}
		}
	}
	for _, kind := range r.Kinds {
		for _, method := range kind.Methods {
			s := readSignature(method.Signature)
			if method.Signature == "" {
				s.parameters = []parameter{{"self", kind.ID}, {"...", ""}}
			}
			add(method.Run, use{key: method.Name, signature: s})
		}
	}
	for _, action := range r.Actions {
		for i, fn := range []value.Value{action.Run, action.Check, action.Forbid, action.Describe, action.Listed} {
			s := signature{parameters: []parameter{{"actor", "Creature"}, {"args", "table"}}}
			add(fn, use{key: actionKeys[i], signature: s})
		}
	}
	return uses
}

// rolesOf lists the roles that a definition has a handler for.
func rolesOf(r *rules.Rules, def *rules.Definition) (roles []*rules.Role) {
	if len(def.Handlers) == 0 {
		return nil
	}
	for _, role := range r.Handlers {
		if def.Handler(role) != nil {
			roles = append(roles, role)
		}
	}
	slices.SortFunc(roles, func(a, b *rules.Role) int { return a.Index - b.Index })
	return roles
}

// judgeParameters warns of a function whose parameters are out of step with what it is given.
func (f *finder) judgeParameters(u *use) {
	given, wanted := u.function.Names[:u.function.Parameters], u.names()
	if f.judged[u.at.File] == nil || len(given) == 0 || len(wanted) == 0 {
		return
	}
	key, proper := text.Unmarked(u.key), strings.Join(wanted, ", ")
	switch {
	case !u.takesSelf():
		if given[0] == "self" && slices.Index(given, wanted[0]) == 1 {
			f.warn(u.at, text.T("%s is not given `self`, so `%s` is not what its name says. Write: %s = function(%s)",
				"%s ne reçoit pas `self` : `%s` n’est donc pas ce que dit son nom. Écrivez : %s = function(%s)").F(key, given[1], key, proper))
		}
	case given[0] != "self" && !strings.HasPrefix(given[0], "_") && f.lacksSelf(u, given):
		f.warn(u.at, text.T("`self` is missing: %s is given (%s), so `%s` here is the %s itself. Write: %s = function(self, %s)",
			"il manque `self` : %s reçoit (%s), donc `%s` désigne ici %s lui-même. Écrivez : %s = function(self, %s)").
			F(key, proper, given[0], u.owner(), key, strings.Join(given, ", ")))
	default:
		for rank := 1; rank < min(len(given), len(wanted)); rank++ {
			if meant := u.rankOf(given[rank]); meant > 0 && meant != rank && !u.meansSelf(wanted[meant]) && !u.meansSelf(wanted[rank]) {
				f.warn(u.at, text.T("%s is given (%s), so `%s` here is the %s. With `self` first, write: %s = function(%s)",
					"%s reçoit (%s), donc `%s` désigne ici %s. Avec `self` en tête, écrivez : %s = function(%s)").
					F(key, proper, given[rank], wanted[rank], key, proper))
				return
			}
		}
	}
}

func (u *use) owner() string {
	if u.def != nil {
		return text.Unmarked(u.def.Kind.ID)
	}
	return u.parameters[0].luaType
}

// setting is what the definition says of a parameter, in a field of the same name, as in target = "foe".
func (u *use) setting(name string) string {
	if u.def == nil {
		return ""
	} else if field := u.def.Layout.Field(name); field != nil && len(field.Values) > 0 {
		return u.def.Values[field.Slot].Str()
	}
	return ""
}

// meansSelf reports whether a parameter is the user once more, so that taking one for the other does no harm.
func (u *use) meansSelf(name string) bool { return u.setting(name) == "self" }

// rankOf is the place of the parameter that a name stands for, or -1.
func (u *use) rankOf(name string) int {
	return slices.IndexFunc(u.parameters, func(p parameter) bool { return p.name == name || u.setting(p.name) == name })
}

// lacksSelf looks for a sign that the first parameter was meant to be the second: in the names, or in what is done with it.
func (f *finder) lacksSelf(u *use, given []string) bool {
	if len(given) >= len(u.parameters) || u.parameters[1].name == "..." {
		return false
	}
	self, next := f.shapes.parameter(u, 0), f.shapes.parameter(u, 1)
	isOwnName := given[0] == u.owner() || u.def != nil && given[0] == u.def.ID
	for rank, name := range given {
		if u.rankOf(name) > rank && (rank > 0 || !isOwnName) {
			return true
		}
	}
	switch {
	case isOwnName:
		return false
	case u.event != nil && given[0] == u.event.ID:
		return true
	case len(self.kinds) == 0:
		return false
	}
	namesKind := func(kind *rules.Kind) bool { return given[0] == kind.ID || given[0] == kind.UsualID }
	if !self.kinds[0].Creature && slices.ContainsFunc(next.kinds, namesKind) {
		return true
	}
	return anyExpression(u.function, func(e *syntax.Expr) bool {
		name := e.Text
		if isNamedIndex(e) {
			name = e.Right.Text
		} else if e.Kind != syntax.Method {
			return false
		}
		if isParameter(e.Left, u.function, 0) {
			return !f.shapes.has(self, name) && f.shapes.has(next, name)
		}
		return !self.kinds[0].Creature && f.passesAsCreature(e, u.function)
	})
}

// passesAsCreature reports whether a call hands a function's first parameter to a method that wants a creature there.
func (f *finder) passesAsCreature(call *syntax.Expr, in *syntax.Function) bool {
	for i, argument := range call.List {
		if !isParameter(argument, in, 0) {
			continue
		}
		if wanted := f.shapes.member(f.shapes.of(call.Left), call.Text).signature.parameters; i+1 < len(wanted) {
			kinds := f.shapes.named(wanted[i+1].luaType).kinds
			return len(kinds) > 0 && !slices.ContainsFunc(kinds, func(kind *rules.Kind) bool { return !kind.Creature })
		}
	}
	return false
}
