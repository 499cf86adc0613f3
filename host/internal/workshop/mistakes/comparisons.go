package mistakes

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

var sortNames = []text.Text{
	number: text.T("a number", "un nombre"), word: text.T("a string", "une chaîne"), wording: text.T("a text", "un texte"),
	boolean: text.T("true or false", "true ou false"), table: text.T("a table", "une table"),
	entity: text.T("a creature or a thing", "une créature ou un objet"), event: text.T("an event", "un événement"), function: text.T("a function", "une fonction"),
}

var mirrored = map[syntax.ExprKind]syntax.ExprKind{syntax.Equal: syntax.Equal, syntax.NotEqual: syntax.NotEqual,
	syntax.Less: syntax.Greater, syntax.Greater: syntax.Less, syntax.LessEqual: syntax.GreaterEqual, syntax.GreaterEqual: syntax.LessEqual}

func isComparison(e *syntax.Expr) bool {
	return e.Kind >= syntax.Equal && e.Kind <= syntax.GreaterEqual
}

func (r *reading) judgeComparison(e *syntax.Expr) {
	operator, left, right := e.Kind, e.Left, e.Right
	if left.Kind <= syntax.String || left.Kind == syntax.Table { // the constant goes on the right
		operator, left, right = mirrored[operator], right, left
	}
	a, b := r.shapes.of(left), r.shapes.of(right)
	if a.sort == function || b.sort == function {
		if right.Kind != syntax.Nil && a.sort != b.sort && a.sort != unknown && b.sort != unknown {
			r.mustBeCalled(left, right)
		}
		return
	}
	equality := operator == syntax.Equal || operator == syntax.NotEqual
	var why text.Text
	switch {
	case right.Kind == syntax.Table && equality:
		why = text.T("a table in braces is a new one, equal to no other. To see whether a list is empty, write: #%s == 0",
			"une table entre accolades est neuve, et n’en égale aucune autre. Pour savoir si une liste est vide, écrivez : #%s == 0").F(shown(left))
	case differ(a.sort, b.sort):
		why = text.T("%s is %s, and %s is %s. %s", "%s est %s, et %s est %s. %s").
			F(shown(left), sortNames[a.sort], shown(right), sortNames[b.sort], mendSorts(left, right, a.sort, b.sort))
	case right.Kind == syntax.String && equality:
		why = r.impossibleWord(left, right.Text)
	case right.Kind == syntax.Number:
		why = r.impossibleNumber(left, operator, right.Number)
	}
	if why.Empty() {
		return
	} else if operator == syntax.NotEqual {
		r.warnAt(e, text.T("this comparison is always true: %s", "cette comparaison est toujours vraie : %s").F(why))
		return
	}
	r.warnAt(e, text.T("this comparison is never true: %s", "cette comparaison n’est jamais vraie : %s").F(why))
}

func differ(a, b sort) bool {
	isText := func(s sort) bool { return s == word || s == wording }
	return a != unknown && b != unknown && a != b && (!isText(a) || !isText(b))
}

func mendSorts(left, right *syntax.Expr, a, b sort) text.Text {
	_, notNumber := strconv.ParseFloat(right.Text, 64)
	switch quoted := right.Kind == syntax.String; {
	case left.Kind == syntax.Not:
		return text.T("`not` applies before the comparison: write ~=, or put the comparison in parentheses.",
			"`not` s’applique avant la comparaison : écrivez ~=, ou mettez la comparaison entre parenthèses.")
	case isComparison(left):
		return text.T("Comparisons do not chain: join two with `and`.", "Les comparaisons ne s’enchaînent pas : reliez-en deux par `and`.")
	case quoted && (a == number && notNumber == nil || a == boolean && (right.Text == "true" || right.Text == "false")):
		return text.T("Write %s without quotes.", "Écrivez %s sans guillemets.").F(right.Text)
	case a == entity && b == word:
		return text.T("Compare %[1]s.id, or %[1]s.kind.", "Comparez %[1]s.id, ou %[1]s.kind.").F(shown(left))
	case a == table && b == number:
		return text.T("For its length, write #%s.", "Pour sa longueur, écrivez #%s.").F(shown(left))
	case a == boolean:
		return text.T("Write `%[1]s` alone, or `not %[1]s`.", "Écrivez `%[1]s` seul, ou `not %[1]s`.").F(shown(left))
	}
	return text.T("Compare it with %s.", "Comparez-le avec %s.").F(sortNames[a])
}

var plainWord = regexp.MustCompile(`\w+`)

// impossibleWord says why an expression never gives a string, if that is sure.
func (r *reading) impossibleWord(e *syntax.Expr, literal string) text.Text {
	found := r.shapes.of(e)
	isLiteral := func(other string) bool { return text.Unmarked(other) == text.Unmarked(literal) }
	never := text.T("%s is never %q.%s", "%s ne vaut jamais « %s ».%s")
	switch {
	case literal == "" || slices.ContainsFunc(found.values, isLiteral):
		return text.Text{}
	case len(found.values) > 0:
		choices := text.T(" It is one of: %s.", " Ses valeurs sont : %s.").F(strings.Join(found.values, ", "))
		return never.F(shown(e), text.Clip(literal), text.Join("", text.Suggest(literal, found.values), choices))
	case !isNamedIndex(e):
		return text.Text{}
	}
	owner := r.shapes.of(e.Left)
	if e.Right.Text == "id" && isNamedIndex(e.Left) && e.Left.Right.Text == "definition" {
		owner = r.shapes.of(e.Left.Left)
	}
	var known []string
	if found.field != nil && found.field.Type == rules.ID {
		for _, def := range r.rules.Definitions(found.field.Of) {
			known = append(known, def.ID)
		}
	}
	for _, kind := range owner.kinds {
		for _, def := range kind.Definitions {
			if name := def.Name(); e.Right.Text == "name" && def.Values[rules.SlotName].Type == value.Text && (name.EN == literal || name.FR == literal) {
				return text.T("that name is a text in two languages, which equals no string. Write: %s.definition.id == %q",
					"ce nom est un texte en deux langues, qui n’égale aucune chaîne. Écrivez : %s.definition.id == %q").F(shown(e.Left), def.ID)
			} else if e.Right.Text == "id" {
				known = append(known, def.ID, kind.UsualID)
			} else if field := def.Layout.Field(e.Right.Text); field != nil && field.Type == rules.String {
				known = append(known, def.Values[field.Slot].Str())
			}
		}
	}
	if owner.event == r.rules.Host.Dice && e.Right.Text == "purpose" {
		for _, purpose := range r.rules.Purposes {
			known = append(known, purpose.ID)
		}
	} else if owner.event != nil && found.field != nil && found.field.Type == rules.String {
		known = slices.DeleteFunc(plainWord.FindAllString(found.field.Text.EN, -1), func(w string) bool { return r.source.said[w] == 0 })
	}
	// Any string is allowed here, so it takes a near miss that no script ever writes. A second "rat" has the id "rat2".
	nearest := text.Nearest(literal, known)
	if nearest == "" || r.source.said[literal] > 0 || slices.ContainsFunc(known, isLiteral) || strings.ContainsAny(literal, "0123456789") ||
		!text.IsSlip(literal, nearest) {
		return text.Text{}
	}
	return never.F(shown(e), text.Clip(literal), text.Suggest(literal, known))
}

// impossibleNumber says why an expression never stands in a relation to a number, if that is sure.
func (r *reading) impossibleNumber(e *syntax.Expr, operator syntax.ExprKind, n float64) text.Text {
	low, high := r.bounds(e)
	equality := operator == syntax.Equal || operator == syntax.NotEqual
	switch field := r.shapes.of(e).field; {
	case operator == syntax.Less && n <= low, (equality || operator == syntax.LessEqual) && n < low:
		return text.T("%[1]s never goes below %[2]s. For its lowest, write: %[1]s <= %[2]s",
			"%[1]s ne descend jamais sous %[2]s. Pour son minimum, écrivez : %[1]s <= %[2]s").F(shown(e), value.FormatNumber(low))
	case operator == syntax.Greater && n >= high, (equality || operator == syntax.GreaterEqual) && n > high:
		return text.T("%[1]s never goes above %[2]s. For its highest, write: %[1]s >= %[2]s",
			"%[1]s ne dépasse jamais %[2]s. Pour son maximum, écrivez : %[1]s >= %[2]s").F(shown(e), value.FormatNumber(high))
	case equality && field != nil && field.Type == rules.Integer && n != math.Trunc(n):
		return text.T("%s is a whole number. Compare it with one, or with < or >.", "%s est un nombre entier. Comparez-le à un entier, ou par < ou >.").F(shown(e))
	}
	return text.Text{}
}

// bounds are the least and the most that an expression gives. A field has no most, since a modifier may pass its max.
func (r *reading) bounds(e *syntax.Expr) (low, high float64) {
	low, high = math.Inf(-1), math.Inf(1)
	onGame := e.Kind == syntax.Method && written(e.Left) == "game" && r.rules.Game.Method(e.Text) == nil && len(e.List) > 0
	switch field := r.shapes.of(e).field; {
	case e.Kind == syntax.Length:
		return 0, high
	case field != nil && field.Numeric() && isNamedIndex(e) && r.shapes.of(e.Left).sort == entity:
		return field.Min, high
	case (onGame && e.Text == "random" || e.Kind == syntax.Call && written(e.Left) == "math.random" && len(e.List) == 1) && e.List[0].Kind == syntax.Number:
		return 1, e.List[0].Number
	case e.Kind == syntax.Call && written(e.Left) == "math.random" && len(e.List) == 0:
		return 0, 1
	case onGame && e.Text == "roll" && e.List[0].Kind == syntax.String:
		if expr, err := dice.Parse(e.List[0].Text); err == nil {
			if most, bounded := expr.Highest(); bounded {
				return low, float64(most)
			}
		}
	}
	return low, high
}

// judgeCondition warns of a test that has the same result whatever happens.
func (r *reading) judgeCondition(condition *syntax.Expr) {
	e := condition
	if e.Kind == syntax.Not {
		e = e.Left
	}
	if field := r.shapes.of(e).field; e.Kind == syntax.Length || field != nil && field.Numeric() && !field.Default.IsNil() && isNamedIndex(e) {
		r.warnAt(e, text.T("%[1]s is a number, and every number counts as true, even 0. Write `%[1]s > 0`, or `%[1]s == 0`.",
			"%[1]s est un nombre, et tout nombre compte pour vrai, même 0. Écrivez `%[1]s > 0`, ou `%[1]s == 0`.").F(shown(e)))
	}
	for todo := []*syntax.Expr{e}; len(todo) > 0; todo = todo[1:] {
		e := todo[0]
		if e.Kind != syntax.Or && e.Kind != syntax.And {
			continue
		}
		if todo = append(todo, e.Left, e.Right); e.Left.Kind == syntax.Equal && e.Kind == syntax.Or && isLiteral(e.Right) {
			r.warnAt(e, text.T("this test is always true, since %[1]s alone counts as true. After `or`, write: %[2]s == %[1]s",
				"ce test est toujours vrai, car %[1]s seul compte pour vrai. Après `or`, écrivez : %[2]s == %[1]s").F(shown(e.Right), shown(e.Left.Left)))
		}
	}
}

// judgeBothEqual warns of `x == 1 and x == 2`, and of `x ~= 1 or x ~= 2`.
func (r *reading) judgeBothEqual(e *syntax.Expr) {
	operator, message := syntax.Equal, text.T("this test is never true: %s cannot be both %s and %s. Write `or` in place of `and`.",
		"ce test n’est jamais vrai : %s ne peut valoir à la fois %s et %s. Écrivez `or` au lieu de `and`.")
	if e.Kind == syntax.Or {
		operator, message = syntax.NotEqual, text.T("this test is always true: %s cannot be both %s and %s. Write `and` in place of `or`.",
			"ce test est toujours vrai : %s ne peut valoir à la fois %s et %s. Écrivez `and` au lieu de `or`.")
	}
	a, b := e.Left, e.Right
	if a.Kind == operator && b.Kind == operator && isLiteral(a.Right) && isLiteral(b.Right) && samePlace(a.Left, b.Left) && written(a.Right) != written(b.Right) {
		r.warnAt(e, message.F(shown(a.Left), shown(a.Right), shown(b.Right)))
	}
}
