package pack

import (
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/released"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
)

// respellShipped compiles again the shipped files that say a word which has given way, with the mark on it.
// A word keeps its spelling where the first release already used it, since it meant something else there.
func (l *loader) respellShipped(s *shadows) {
	s.chunks = map[*sandbox.Chunk]*sandbox.Chunk{}
	respell := speller(func(context, word string) string {
		switch {
		case context == kindContext:
			return s.spell(name{"kind", word}, true).id
		case slices.Contains(hostWords, word) && context != keyContext && context != fieldContext && !s.hasID(word):
			return word
		case !s.words[word], context != fieldContext && l.released(released.Name{Sort: released.Use, Owner: context, Word: word}):
			return word
		}
		return text.Marked(word)
	})
	members := s.memberWords()
	for _, p := range append([]*Pack{l.sources.library}, l.sources.Packs...) {
		for _, f := range p.files {
			if p.Shipped && f.chunk != nil && (saysAny(f.Text, s.words) || len(members) > 0 && strings.Contains(f.Text, "..")) {
				// It compiled before, so only a function at the limit of its registers could fail, and then stays as it was.
				s.chunks[f.chunk], _ = f.chunk.Edited(func(main *syntax.Block) {
					respell.block(main)
					markJoined(main, members)
				})
			}
		}
	}
}

func saysAny(source string, words map[string]bool) bool {
	for word := range words {
		if strings.Contains(source, word) {
			return true
		}
	}
	return false
}

// speller gives the spelling of each word of a file that could be a name, from its context. The record of
// released uses is written in these contexts, so they must stay as they are.
type speller func(context, word string) string

// The contexts, besides "KEY=" for the value of a key, "NAME()" for an argument and "NAME==" for what a member is compared with.
const (
	// keyContext is a key, in a table or after a dot.
	keyContext = "."
	// fieldContext is a word that the host will look for among fields, where it finds either spelling.
	fieldContext = "field"
	// kindContext is the word before the colon of "kind:id".
	kindContext = "kind"
	// proseContext is words for people, in which only the blanks are names.
	proseContext = "prose"
	otherContext = released.Nobody
)

var (
	proseKeys = []string{"en=", "fr=", "name=", "as=", "text=", "aliases=", "help=", "signature="}
	// fieldTables are the contexts of the tables whose keys are fields or parameters, for the host and the library's scenes.
	fieldTables = []string{"spawn()", "give()", "apply()", "go()", "emit()", "can()", "foresee()", "modifies=", "foes=", "spawn=", "set=", "add=", "needs="}
	// spawnDetails are the keys of such tables that are no fields.
	spawnDetails = []string{"count", "as", "id", "side"}
	fieldReaders = []string{"get()", "base()", "add()"}

	// hostWords are the strings that the host compares as they are.
	hostWords = slices.Concat(rules.Sides, rules.Outcomes, []string{rules.AnyCreature, rules.AnyThing, rules.ByGM, rules.TextParam})

	// oneName is an id, "kind:id", the start "kind:" of one, or the topic "verb.parameter".
	oneName    = regexp.MustCompile(`^(?:(\w+):)?(\w*)(\.\w+)?$`)
	blank      = regexp.MustCompile(`\{[\w.]+(?:[+-]\d+)?\}`)
	identifier = regexp.MustCompile(`[A-Za-z_]\w*`)
)

func (spell speller) block(b *syntax.Block) {
	if b == nil {
		return
	}
	for _, s := range b.Statements {
		for _, target := range s.Targets {
			spell.expression(target, otherContext)
		}
		for i, v := range s.Values {
			if i < len(s.Targets) && member(s.Targets[i]) != "" {
				spell.expression(v, member(s.Targets[i])+"=")
			} else {
				spell.expression(v, otherContext)
			}
		}
		for _, inner := range append([]*syntax.Block{s.Body}, s.Branches...) {
			spell.block(inner)
		}
	}
}

// member is the word after the last dot of an expression, or "".
func member(e *syntax.Expr) string {
	if e.Kind == syntax.Index && e.Right.Kind == syntax.String {
		return text.Unmarked(e.Right.Text)
	}
	return ""
}

func (spell speller) expression(e *syntax.Expr, context string) {
	if e == nil {
		return
	}
	switch e.Kind {
	case syntax.String:
		e.Text = spell.literal(context, e.Text)
	case syntax.Closure:
		spell.block(e.Function.Body)
	case syntax.Index:
		spell.expression(e.Left, otherContext)
		if member(e.Left) != "host" { // game.host is a plain table, which has only the plain names
			spell.expression(e.Right, keyContext)
		}
	case syntax.Call, syntax.Method:
		spell.call(e)
	case syntax.Table:
		for _, item := range e.List {
			spell.expression(item, context)
		}
	case syntax.Pair:
		spell.pair(e, context)
	case syntax.Equal, syntax.NotEqual:
		context = member(e.Left) + member(e.Right) + "=="
		fallthrough
	default:
		spell.expression(e.Left, context)
		spell.expression(e.Right, context)
	}
}

func (spell speller) call(e *syntax.Expr) {
	callee := e.Text
	switch {
	case e.Kind == syntax.Method:
		e.Text = spell(keyContext, e.Text)
	case e.Left.Kind == syntax.Global:
		callee = e.Left.Text
	default:
		callee = member(e.Left)
	}
	spell.expression(e.Left, otherContext)
	for _, argument := range e.List {
		if argument.Kind == syntax.String && slices.Contains(fieldReaders, callee+"()") {
			spell.expression(argument, fieldContext)
		} else {
			spell.expression(argument, callee+"()")
		}
	}
}

func (spell speller) pair(e *syntax.Expr, table string) {
	if e.Left.Kind != syntax.String {
		spell.expression(e.Left, keyContext)
		spell.expression(e.Right, table)
		return
	}
	key := e.Left.Text
	if slices.Contains(fieldTables, table) && !slices.Contains(spawnDetails, key) {
		spell.expression(e.Left, fieldContext)
	} else {
		spell.expression(e.Left, keyContext)
	}
	if slices.Contains(proseKeys, key+"=") {
		spell.expression(e.Right, proseContext)
	} else {
		spell.expression(e.Right, key+"=")
	}
}

func (spell speller) literal(context, s string) string {
	parts := oneName.FindStringSubmatch(s)
	switch {
	case parts == nil || context == proseContext:
		return blank.ReplaceAllStringFunc(s, func(blank string) string {
			return identifier.ReplaceAllStringFunc(blank, func(word string) string { return spell(fieldContext, word) })
		})
	case parts[1] != "":
		// Its kind leaves no doubt of what the word means.
		return spell(kindContext, parts[1]) + ":" + spell(fieldContext, parts[2]) + parts[3]
	}
	return spell(context, parts[2]) + parts[3]
}

// unmarkBlanks undoes respelling in a text that is not filled in play.
var unmarkBlanks = strings.NewReplacer(text.Mark+"}", "}", text.Mark+".", ".", text.Mark+"+", "+", text.Mark+"-", "-").Replace
