// Package mistakes finds what loads and runs without an error, but cannot do what its author meant. It reads the syntax
// trees with what the loaded rules know, and runs no game. Where it cannot be sure, it says nothing.
package mistakes

import (
	"strings"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
)

// mostWarnings keeps a generated file from burying the rest.
const mostWarnings = 500

// Warning is a mistake, with its fix.
type Warning struct {
	pack.Warning
	// InExpression is true if a fault on the same line would most likely say the same.
	InExpression bool
}

// finder gathers the warnings about the files that are judged.
type finder struct {
	rules  *rules.Rules
	source *index
	shapes *shapes
	// judged holds the lines of each file to warn of.
	judged map[string][]string
	// shipped holds the product's own files, and homebrewEvents the ids of the events that others declare.
	shipped, homebrewEvents map[string]bool
	warnings                []Warning
}

// Find gives the warnings about the judged files, which are given by path. Trees has every file that parses, judged or not.
func Find(loaded pack.Inspection, trees map[string]*syntax.Function, judged map[string]string) []Warning {
	r := loaded.Game.Rules
	f := &finder{rules: r, source: newIndex(trees, loaded.ShippedFiles), judged: map[string][]string{},
		shipped: loaded.ShippedFiles, homebrewEvents: map[string]bool{}}
	for _, d := range loaded.Declared {
		if d.Kind == "event" && !f.shipped[d.Origin.File] {
			f.homebrewEvents[d.ID] = true
		}
	}
	for path, content := range judged {
		f.judged[path] = strings.Split(content, "\n")
	}
	uses := usesOf(r, f.source)
	f.shapes = newShapes(r, f.source, uses)
	for _, path := range f.source.paths {
		if f.judged[path] != nil {
			file := &reading{finder: f, path: path}
			syntax.Walk(trees[path].Body, file.statement, file.expression)
		}
	}
	for _, u := range uses {
		f.judgeParameters(u)
	}
	// What a faulty pack lacks may be just what would make a handler run, or a creature appear.
	if len(loaded.Faults) == 0 {
		for _, def := range r.Definitions(rules.AnyKind) {
			f.judgeHandlers(def)
			f.judgeText(def)
			f.askKind(loaded.Game, def)
		}
	}
	return f.warnings
}

func (f *finder) warn(at rules.Origin, message text.Text) { f.add(at, message, false) }

func (f *finder) add(at rules.Origin, message text.Text, inExpression bool) {
	if lines := f.judged[at.File]; at.Line > 0 && at.Line <= len(lines) && len(f.warnings) < mostWarnings {
		f.warnings = append(f.warnings, Warning{pack.Warning{File: at.File, Line: at.Line, Message: message, Source: lines[at.Line-1]}, inExpression})
	}
}

// reading judges the statements and expressions of one file.
type reading struct {
	*finder
	path string
}

func (r *reading) warnAt(e *syntax.Expr, message text.Text) {
	r.add(rules.Origin{File: r.path, Line: e.Line}, message, true)
}

func (r *reading) statement(s *syntax.Statement) {
	switch s.Kind {
	case syntax.If, syntax.While, syntax.Repeat:
		for _, condition := range s.Values {
			r.judgeCondition(condition)
			r.mustBeCalled(condition)
		}
	case syntax.NumericFor:
		r.mustBeCalled(s.Values...)
	case syntax.Return:
		r.judgeResults(s.Values)
	case syntax.Assign:
		for i, target := range s.Targets[:min(len(s.Targets), len(s.Values))] {
			if r.shapes.of(target).field != nil {
				r.mustBeCalled(s.Values[i])
			}
		}
	}
}

func (r *reading) expression(e *syntax.Expr) {
	switch {
	case e.Kind == syntax.Table:
		r.judgeKeys(e)
	case e.Kind == syntax.Call:
		r.judgeCall(e)
	case e.Kind == syntax.Method:
		r.judgeMethodCall(e)
	case e.Kind == syntax.And:
		r.judgeGuard(e)
		r.judgeBothEqual(e)
	case e.Kind == syntax.Or:
		r.judgeBothEqual(e)
	case e.Kind == syntax.Not, e.Kind == syntax.Negate, e.Kind == syntax.Length:
		r.mustBeCalled(e.Left)
	case e.Kind == syntax.Index:
		r.mustBeCalled(e.Left)
	case isComparison(e):
		r.judgeComparison(e)
	case e.Kind >= syntax.Concat && e.Kind <= syntax.Power:
		r.mustBeCalled(e.Left, e.Right)
	}
}

func (r *reading) judgeKeys(table *syntax.Expr) {
	seen := map[string]*syntax.Expr{}
	for _, pair := range table.List {
		if pair.Kind != syntax.Pair || !isLiteral(pair.Left) {
			continue
		}
		key := written(pair.Left)
		if first := seen[key]; first != nil {
			fix := text.T("Keep one of them.", "N’en gardez qu’un.")
			if first.Right.Kind == syntax.Closure && pair.Right.Kind == syntax.Closure {
				fix = text.T("Put what both do in one function.", "Réunissez les deux dans une seule fonction.")
			} else if first.Right.Kind == syntax.Table && pair.Right.Kind == syntax.Table {
				fix = text.T("Put what both hold in one table.", "Réunissez les deux dans une seule table.")
			}
			r.warnAt(pair, text.T("%s is written twice in this table, so the one on line %d is dropped. %s",
				"%s est écrit deux fois dans cette table : celui de la ligne %d est perdu. %s").F(strings.Trim(key, `"`), first.Line, fix))
		}
		seen[key] = pair
	}
}
