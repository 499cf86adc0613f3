package mistakes

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// index is what one walk over every file finds.
type index struct {
	paths []string
	// functions are listed by the line on which they begin, and keys has the key or variable that each is written after.
	functions map[rules.Origin][]*syntax.Function
	keys      map[*syntax.Function]string
	assigned  map[*syntax.Variable]bool
	// said counts each string and key, apart from the ids that declare something and the strings that are only compared.
	// quoted is the same without the keys, in homebrew only. read holds the names that follow a dot or a colon.
	said, quoted map[string]int
	read         map[string]bool
	// emitted holds the events that homebrew sends, and applied the things that it applies. Each has "" if a name is computed.
	emitted, applied map[string]bool
	// attachesOthers is true if homebrew attaches a thing that is not the `self` of its function.
	attachesOthers bool
}

func newIndex(trees map[string]*syntax.Function, shipped map[string]bool) *index {
	x := &index{paths: slices.Sorted(maps.Keys(trees)), functions: map[rules.Origin][]*syntax.Function{}, keys: map[*syntax.Function]string{},
		assigned: map[*syntax.Variable]bool{}, said: map[string]int{}, quoted: map[string]int{}, read: map[string]bool{},
		emitted: map[string]bool{}, applied: map[string]bool{}}
	for _, path := range x.paths {
		syntax.Walk(trees[path].Body, x.noteStatement, func(e *syntax.Expr) {
			if e.Kind == syntax.Closure {
				at := rules.Origin{File: path, Line: e.Function.Line}
				x.functions[at] = append(x.functions[at], e.Function)
			}
			if x.noteWords(e, !shipped[path]); !shipped[path] {
				x.noteHomebrew(e)
			}
		})
	}
	return x
}

func (x *index) noteStatement(s *syntax.Statement) {
	for _, target := range s.Targets {
		if target.Kind == syntax.Local {
			x.assigned[target.Variable] = true
		}
	}
}

// noteWords counts every string, and takes back those that turn out to mean something else.
func (x *index) noteWords(e *syntax.Expr, homebrew bool) {
	count := func(e *syntax.Expr, said, quoted int) {
		if e.Kind == syntax.String {
			if x.said[idIn(e)] += said; homebrew {
				x.quoted[idIn(e)] += quoted
			}
		}
	}
	switch count(e, 1, 1); e.Kind {
	case syntax.Index:
		count(e.Right, -1, -1)
		x.read[e.Right.Text] = true
	case syntax.Method:
		x.read[e.Text] = true
	case syntax.Equal, syntax.NotEqual:
		count(e.Left, -1, -1)
		count(e.Right, -1, -1)
	case syntax.Call:
		if id := e.Left; id.Kind == syntax.Call && len(id.List) == 1 {
			count(id.List[0], -1, -1)
		}
	case syntax.Pair:
		count(e.Left, 0, -1)
		for _, inner := range append([]*syntax.Expr{e}, e.Right.List...) {
			if inner.Kind == syntax.Pair && inner.Right.Kind == syntax.Closure && (inner == e) != (inner.Left.Text == "run") {
				x.keys[inner.Right.Function] = e.Left.Text
			}
		}
	}
}

func (x *index) noteHomebrew(e *syntax.Expr) {
	switch {
	case e.Kind == syntax.Method && e.Text == "emit" && len(e.List) > 0:
		x.emitted[idIn(e.List[0])] = true
	case e.Kind == syntax.Method && e.Text == "apply" && len(e.List) > 0:
		x.applied[idIn(e.List[0])] = true
	case e.Kind == syntax.Method && e.Text == "attach" && (e.Left.Kind != syntax.Local || e.Left.Text != "self"),
		e.Kind == syntax.Index && e.Right.Text == "attach":
		x.attachesOthers = true
	}
}

// function is the source of a loaded function, or nil. The key that holds it tells it from others on its line.
func (x *index) function(v value.Value, key string) (*syntax.Function, rules.Origin) {
	fn, ok := v.Object().(*lua.LFunction)
	if !ok || fn.IsG {
		return nil, rules.Origin{}
	}
	at := rules.Origin{File: fn.Proto.SourceName, Line: fn.Proto.LineDefined}
	found := slices.DeleteFunc(slices.Clone(x.functions[at]), func(f *syntax.Function) bool {
		return f.LastLine != fn.Proto.LastLineDefined || f.Parameters != int(fn.Proto.NumParameters)
	})
	if len(found) > 1 {
		found = slices.DeleteFunc(found, func(f *syntax.Function) bool { return x.keys[f] != text.Unmarked(key) })
	}
	if len(found) != 1 {
		return nil, at
	}
	return found[0], at
}

// anyExpression reports whether a function, or one within it, has an expression that passes a test.
func anyExpression(f *syntax.Function, test func(*syntax.Expr) bool) (found bool) {
	syntax.Walk(f.Body, func(*syntax.Statement) {}, func(e *syntax.Expr) { found = found || test(e) })
	return found
}

func isParameter(e *syntax.Expr, f *syntax.Function, rank int) bool {
	return e.Kind == syntax.Local && e.Variable.Owner == f && e.Variable.Slot == rank && rank < f.Parameters
}

// idIn is the id that a string such as "kind:id" names, or "" for any other expression.
func idIn(e *syntax.Expr) string {
	if e.Kind != syntax.String {
		return ""
	}
	return e.Text[strings.LastIndex(e.Text, ":")+1:]
}

func isLiteral(e *syntax.Expr) bool { return e.Kind == syntax.String || e.Kind == syntax.Number }

func isNamedIndex(e *syntax.Expr) bool {
	return e.Kind == syntax.Index && e.Right.Kind == syntax.String
}

// elided stands for what a message does not quote.
const elided = "…"

// written spells a literal or a chain of names as the source does, and elides the rest.
func written(e *syntax.Expr) string {
	switch {
	case e.Kind == syntax.String:
		return strconv.Quote(e.Text)
	case e.Kind == syntax.Number:
		return value.FormatNumber(e.Number)
	case e.Kind == syntax.True || e.Kind == syntax.False:
		return strconv.FormatBool(e.Kind == syntax.True)
	case e.Kind == syntax.Local || e.Kind == syntax.Global:
		return e.Text
	case isNamedIndex(e):
		return written(e.Left) + "." + e.Right.Text
	case e.Kind == syntax.Method:
		return written(e.Left) + ":" + e.Text + "(" + elided + ")"
	case e.Kind == syntax.Call:
		return written(e.Left) + "(" + elided + ")"
	case e.Kind == syntax.Not:
		return "not " + written(e.Left)
	case e.Kind == syntax.Length:
		return "#" + written(e.Left)
	}
	return elided
}

// shown is written, for a message.
func shown(e *syntax.Expr) string { return text.Clip(written(e)) }

// samePlace reports whether two expressions are the same chain of names.
func samePlace(a, b *syntax.Expr) bool {
	return written(a) == written(b) && !strings.Contains(written(a), elided)
}
