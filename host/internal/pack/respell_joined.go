package pack

import (
	"strings"

	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
)

// markJoined marks the names of members that a file puts together. With hide_bonus among the words,
// `activity .. "_bonus"` becomes `({ hide_bonus = "hide_bonus~" })[activity .. "_bonus"] or activity .. "_bonus"`.
func markJoined(main *syntax.Block, words []string) {
	var joins []*syntax.Expr
	syntax.Walk(main, func(*syntax.Statement) {}, func(e *syntax.Expr) {
		if e.Kind == syntax.Concat && isOnlyRead(e.Left) && isOnlyRead(e.Right) {
			joins = append(joins, e)
		}
	})
	for _, e := range joins {
		literal := func(s string) *syntax.Expr { return &syntax.Expr{Kind: syntax.String, Line: e.Line, Text: s} }
		marked := &syntax.Expr{Kind: syntax.Table, Line: e.Line}
		for _, word := range words {
			if e.Left.Kind == syntax.String && strings.HasPrefix(word, e.Left.Text) || e.Right.Kind == syntax.String && strings.HasSuffix(word, e.Right.Text) {
				marked.List = append(marked.List, &syntax.Expr{Kind: syntax.Pair, Line: e.Line, Left: literal(word), Right: literal(text.Marked(word))})
			}
		}
		if joined := *e; len(marked.List) > 0 {
			*e = syntax.Expr{Kind: syntax.Or, Line: e.Line, Left: &syntax.Expr{Kind: syntax.Index, Line: e.Line, Left: marked, Right: &joined}, Right: &joined}
		}
	}
}

// isOnlyRead reports whether an expression is a string or a variable, or a field of one, so that it can be evaluated twice.
func isOnlyRead(e *syntax.Expr) bool {
	return e.Kind == syntax.String || e.Kind == syntax.Local || e.Kind == syntax.Index && isOnlyRead(e.Left) && isOnlyRead(e.Right)
}
