package check

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/binding"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/source"
	"rulehost/host/internal/text"
)

// mostFaults keeps a file of nonsense from being compared word by word with every known name.
const mostFaults = 200

// code reads the source for names that exist nowhere, which finds a misspelling on a line that no game reaches.
type code struct {
	rules *rules.Rules
	// own holds the files to judge, and trees those of them that parse.
	own   map[string]string
	trees map[string]*syntax.Function
	// allTrees has the shipped files too.
	allTrees map[string]*syntax.Function
	// words are all that could follow a dot: members, keys and strings of any file.
	words, members, globals map[string]bool
	// called holds the functions that are fields of a table, as are all that the host calls.
	called map[*syntax.Function]bool
	// spoilt are the words of what failed to load. An error that involves one would only repeat that fault.
	spoilt map[string]bool
	found  sandbox.Errors
}

var (
	word       = regexp.MustCompile(`\w+`)
	fieldRead  = regexp.MustCompile(`[.:](\w+)`)
	leadingKey = regexp.MustCompile(`^\s*(\w+)\s*=`)
	quoted     = regexp.MustCompile("[\"'`](\\w+)[\"'`]")
	declaredID = regexp.MustCompile(`(?m)^\s*[\w.]+\s*\(?\s*["'“](\w+)["'”]`)
)

func readCode(loaded pack.Inspection, shipped, own []source.File) *code {
	c := &code{rules: loaded.Game.Rules, own: map[string]string{}, trees: map[string]*syntax.Function{},
		members: membersOf(loaded.Game.Rules), globals: setOf(loaded.Globals), spoilt: map[string]bool{},
		called: map[*syntax.Function]bool{}, allTrees: map[string]*syntax.Function{}}
	c.words = maps.Clone(c.members)
	for _, f := range own {
		c.own[f.Path] = f.Text
	}
	for _, f := range slices.Concat(shipped, own) {
		parsed := syntax.Parse(f.Text)
		if len(parsed.Faults) > 0 {
			maps.Copy(c.words, setOf(word.FindAllString(f.Text, -1)))
			continue
		}
		c.learn(parsed.Main)
		c.allTrees[f.Path] = parsed.Main
		if _, isOwn := c.own[f.Path]; isOwn {
			c.trees[f.Path] = parsed.Main
		}
	}
	c.noteSpoilt(loaded)
	return c
}

func setOf(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

func membersOf(r *rules.Rules) map[string]bool {
	names := strings.Fields("shipped en fr topic about options min max mean stddev exact chance at_least " + // of definitions, texts, questions and odds
		"byte char find format gmatch gsub len lower match rep reverse sub upper") // of strings
	for _, member := range binding.Members() {
		names = append(names, member.Name)
	}
	for _, kind := range r.Kinds {
		names = append(names, kind.Layout.Names()...)
		for _, method := range kind.Methods {
			names = append(names, method.Name)
		}
		for _, def := range kind.Definitions {
			if def.Layout != kind.Layout {
				names = append(names, def.Layout.Names()...)
			}
		}
	}
	for handler, role := range r.Handlers {
		names = append(append(names, handler), role.Event.Layout.Names()...)
	}
	return setOf(names)
}

func (c *code) noteSpoilt(loaded pack.Inspection) {
	declared := map[string]bool{}
	for _, d := range loaded.Declared {
		declared[d.ID] = true
	}
	seen := map[string]bool{}
	for _, fault := range loaded.Faults {
		if key := leadingKey.FindStringSubmatch(fault.Source); key != nil && c.members[key[1]] {
			c.spoilt[key[1]] = true
		}
		if first := word.FindString(fault.Message); c.members[first] {
			c.spoilt[first] = true
		}
		for _, found := range quoted.FindAllStringSubmatch(fault.Message, -1) {
			c.spoilt[found[1]] = !declared[found[1]] || c.spoilt[found[1]]
		}
		if seen[fault.File] {
			continue
		}
		seen[fault.File] = true
		for _, id := range declaredID.FindAllStringSubmatch(c.own[fault.File], -1) {
			c.spoilt[id[1]] = !declared[id[1]] || c.spoilt[id[1]]
		}
	}
}

// learn notes the names that a file gives a meaning to.
func (c *code) learn(main *syntax.Function) {
	read := map[*syntax.Expr]bool{}
	syntax.Walk(main.Body, func(s *syntax.Statement) {
		for _, target := range s.Targets {
			if target.Kind == syntax.Global {
				c.globals[target.Text] = true
			} else if target.Kind == syntax.Index && !c.isGiven(target.Left) {
				c.words[target.Right.Text] = true
			}
		}
	}, func(e *syntax.Expr) {
		switch {
		case e.Kind == syntax.Index:
			read[e.Right] = true
		case e.Kind == syntax.String && !read[e]:
			c.words[e.Text] = true
		case e.Kind == syntax.Pair && e.Right.Kind == syntax.Closure:
			c.called[e.Right.Function] = true
		}
	})
}

// isGiven reports whether an expression is the game or a handler's parameter, or a field of one, and so most likely the host's.
func (c *code) isGiven(e *syntax.Expr) bool {
	for e.Kind == syntax.Index && e.Right.Kind == syntax.String {
		e = e.Left
	}
	return isGame(e) || e.Kind == syntax.Local && e.Variable.Slot < e.Variable.Owner.Parameters && c.called[e.Variable.Owner]
}

func isGame(e *syntax.Expr) bool { return e.Kind == syntax.Global && e.Text == "game" }

func (c *code) faults() sandbox.Errors {
	for _, path := range slices.Sorted(maps.Keys(c.trees)) {
		syntax.Walk(c.trees[path].Body, func(*syntax.Statement) {}, func(e *syntax.Expr) {
			if len(c.found) >= mostFaults {
				return
			}
			if message := c.judge(e); !message.Empty() {
				c.found = append(c.found, c.fault(rules.Origin{File: path, Line: e.Line}, message))
			}
		})
	}
	return c.found
}

func (c *code) fault(at rules.Origin, message text.Text) *sandbox.Error {
	fault := (&sandbox.Error{File: at.File, Line: at.Line}).Say(message)
	if lines := strings.Split(c.own[at.File], "\n"); at.Line > 0 && at.Line <= len(lines) {
		fault.Source = lines[at.Line-1]
	}
	return fault
}

func (c *code) judge(e *syntax.Expr) text.Text {
	switch {
	case e.Kind == syntax.Global && !c.globals[e.Text]:
		return text.Fault("`%s` is not defined anywhere.%s").F(e.Text, c.suggestGlobal(e.Text))
	case e.Kind == syntax.Index && e.Right.Kind == syntax.String && !c.words[e.Right.Text] && c.isGiven(e.Left):
		// A parameter may still be a table of the script's own, which takes any key.
		if hint := c.suggestMember(e.Right.Text); isGame(e.Left) || !hint.Empty() {
			return text.Fault("nothing in this game has a field %q.%s").F(text.Clip(e.Right.Text), text.Join("", hint, declareHint(e)))
		}
		c.words[e.Right.Text] = true
	case e.Kind == syntax.Method && !c.words[e.Text]:
		return text.Fault("nothing in this game has a method %q.%s").F(text.Clip(e.Text), c.suggestMember(e.Text))
	case e.Kind == syntax.Method && len(e.List) > 0 && e.List[0].Kind == syntax.String && c.isGiven(e.Left):
		if err := c.judgeArgument(e.Text, isGame(e.Left), e.List[0].Text); err != nil && !c.spoilt[e.List[0].Text] {
			return text.Of(err)
		}
	}
	return text.Text{}
}

func declareHint(read *syntax.Expr) text.Text {
	if read.Left.Kind != syntax.Local || read.Left.Text != "self" {
		return text.Text{}
	}
	return text.Fault(" For one of your own, write fields = { %s = … } in the definition.").F(text.Clip(read.Right.Text))
}

func (c *code) suggestGlobal(name string) text.Text {
	switch lower := strings.ToLower(name); {
	case lower == "true" || lower == "yes" || lower == "vrai" || lower == "oui":
		return text.Fault(" Write `%s`.").F("true")
	case lower == "false" || lower == "no" || lower == "faux" || lower == "non":
		return text.Fault(" Write `%s`.").F("false")
	case lower == "nil" || lower == "null":
		return text.Fault(" Write `%s`.").F("nil")
	case c.members[name]:
		return text.Fault(" If it is a field, say whose, as in `self.%s`.").F(name)
	case c.words[name]:
		return text.Fault(" If it is a word or an id, put it in quotes: %q.").F(name)
	}
	return text.Suggest(name, slices.Sorted(maps.Keys(c.globals)))
}

func (c *code) suggestMember(name string) text.Text {
	return text.Suggest(name, slices.Sorted(maps.Keys(c.members)))
}

// judgeArgument checks the dice or the id that a method of the host takes first.
func (c *code) judgeArgument(method string, onGame bool, argument string) error {
	if slices.ContainsFunc(c.rules.Kinds, func(kind *rules.Kind) bool { return (kind == c.rules.Game) == onGame && kind.Method(method) != nil }) {
		return nil
	}
	var group string
	switch {
	case onGame && slices.Contains([]string{"roll", "throw", "odds"}, method) && !strings.Contains(argument, "{"):
		_, err := dice.Parse(argument)
		return err
	case onGame && method == "spawn":
		group = rules.AnyCreature
	case onGame && method == "go":
		group = c.rules.Encounter.ID
	case !onGame && slices.Contains([]string{"apply", "give", "bears", "owns"}, method):
		group = rules.AnyThing
	}
	if group == "" || c.rules.Lookup(group, argument) != nil || c.rules.WasRemoved(group, argument) {
		return nil
	}
	_, err := c.rules.Find(group, argument)
	return err
}
