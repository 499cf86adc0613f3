package mistakes

import (
	"strings"

	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
)

// mustBeCalled warns of a method, or a function of the script's own, that stands where its result is needed.
func (r *reading) mustBeCalled(values ...*syntax.Expr) {
	for _, e := range values {
		for e.Kind == syntax.Or || e.Kind == syntax.And {
			if r.mustBeCalled(e.Right); e.Kind == syntax.And {
				break // judgeGuard has the left
			}
			e = e.Left
		}
		if call := r.properCall(e); call != "" {
			r.warnAt(e, text.T("%s is not called here: this is the function itself, which always counts as true. Write: %s",
				"%s n’est pas appelé ici : c’est la fonction elle-même, qui compte toujours pour vraie. Écrivez : %s").F(shown(e), call))
		}
	}
}

// properCall is how to call what an expression reads, or "" if that may be anything but a function.
func (r *reading) properCall(e *syntax.Expr) string {
	switch found := r.shapes.of(e); {
	case found.isMethod && isNamedIndex(e):
		return methodCall(e, found.signature)
	case found.sort == function && found.field == nil && e.Kind == syntax.Local:
		return e.Text + "(" + elided + ")"
	}
	return ""
}

func methodCall(e *syntax.Expr, s signature) string {
	var arguments []string
	if s.takesSelf() {
		arguments = s.names()[1:]
	}
	return shown(e.Left) + ":" + e.Right.Text + "(" + strings.Join(arguments, ", ") + ")"
}

// judgeGuard lets `x.f and x:f()` pass, which is needless but does what it says.
func (r *reading) judgeGuard(and *syntax.Expr) {
	guard := and.Left
	if guard.Kind == syntax.And {
		guard = guard.Right
	}
	for call := and.Right; call != nil && isNamedIndex(guard); call = call.Left {
		if call.Kind == syntax.Method && call.Text == guard.Right.Text {
			return
		}
	}
	r.mustBeCalled(guard)
}

// judgeResults passes over a script's own functions, which a module or a maker of handlers does return.
func (r *reading) judgeResults(results []*syntax.Expr) {
	for _, e := range results {
		if e.Kind == syntax.Index || e.Kind == syntax.And {
			r.mustBeMethodCall(e)
		}
	}
}

func (r *reading) mustBeMethodCall(e *syntax.Expr) {
	if e.Kind == syntax.And {
		e = e.Right
	}
	if e.Kind == syntax.Index {
		r.mustBeCalled(e)
	}
}

func (r *reading) judgeCall(call *syntax.Expr) {
	callee := r.shapes.of(call.Left)
	if callee.sort != unknown || !strings.HasPrefix(written(call.Left), "math.") && written(call.Left) != "ipairs" && written(call.Left) != "assert" {
		r.judgeDot(call, callee)
		return
	}
	r.mustBeCalled(call.List...)
}

func (r *reading) judgeDot(call *syntax.Expr, callee shape) {
	if !callee.isMethod || !isNamedIndex(call.Left) {
		return
	}
	// With every argument in place, the first is a `self` that was passed by hand.
	if wanted := len(callee.signature.parameters); len(call.List) > 0 && !isLiteral(call.List[0]) &&
		(written(call.List[0]) == written(call.Left.Left) || len(call.List) >= wanted) {
		return
	}
	r.warnAt(call, text.T("%s is a method, and with a dot it is not given its `self`. Call it with a colon: %s",
		"%s est une méthode : avec un point, elle ne reçoit pas son `self`. Appelez-la avec deux-points : %s").
		F(call.Left.Right.Text, methodCall(call.Left, callee.signature)))
}

func (r *reading) judgeMethodCall(call *syntax.Expr) {
	r.mustBeCalled(call.Left)
	switch callee := r.shapes.member(r.shapes.of(call.Left), call.Text); {
	case callee.isMethod:
		for i, argument := range call.List {
			wanted := callee.signature.parameters
			if i+1 >= len(wanted) || !strings.Contains(wanted[i+1].luaType, "fun") {
				r.mustBeMethodCall(argument)
			}
		}
	case callee.sort != unknown && callee.sort != function:
		r.warnAt(call, text.T("%s is a field, and cannot be called. Write: %s.%s", "%s est un champ, qui ne s’appelle pas. Écrivez : %s.%s").
			F(call.Text, shown(call.Left), call.Text))
	}
}
