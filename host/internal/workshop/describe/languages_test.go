package describe_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

func TestWhatPlayersReadIsInBothLanguages(t *testing.T) {
	eachGame(t, func(t *testing.T, r *rules.Rules, _ *pack.Sources) {
		// Several words are never the same in both languages, though one may be.
		both := func(what string, said text.Text) {
			if !said.Empty() && (said.EN == "" || (said.FR == "" || said.FR == said.EN) && len(ordinaryWord.FindAllString(said.EN, 2)) > 1) {
				t.Errorf("%s lacks a language: %q", what, said.In(text.English))
			}
		}
		needed := func(what string, said text.Text) {
			if both(what, said); said.Empty() {
				t.Errorf("%s is missing", what)
			}
		}
		needed("the ruleset's text", r.Text)
		needed("the ruleset's help", r.Help)
		for _, kind := range r.Kinds {
			needed("the name of the kind "+kind.ID, kind.Name)
			needed("the text of the kind "+kind.ID, kind.Text)
			for _, field := range kind.Layout.Visible() {
				both("the label of "+kind.ID+"."+field.Name, field.Label)
			}
		}
		for _, def := range r.Definitions(rules.AnyKind) {
			if _, named := def.Origins["name"]; !named && !def.Hidden() && def.Kind != r.Game {
				t.Errorf("%s has no name", def)
			}
			for _, field := range def.Layout.Visible() {
				_, written := def.Origins[field.Name]
				if v := def.Values[field.Slot]; field.Type == rules.Text && (written || field.Slot != rules.SlotName) && v.Type != value.Bool {
					both(def.String()+"."+field.Name, v.Text())
				}
			}
		}
		for _, action := range r.Actions {
			needed("the name of the action "+action.ID, action.Name)
			needed("the text of the action "+action.ID, action.Text)
			for _, p := range action.Params {
				both("the prompt of "+p.Topic, p.Prompt)
			}
		}
		for _, option := range r.Options {
			if !option.Hidden { // which is listed by its id
				needed("the name of the option "+option.Name, option.Label)
			}
			needed("the text of the option "+option.Name, option.Text)
		}
		for _, bot := range r.Bots {
			needed("the text of the bot "+bot.ID, bot.Text)
		}
	})
}

var (
	blank        = regexp.MustCompile(`\{[\w.]+\}`)
	ordinaryWord = regexp.MustCompile(`(^|\s)\pL\p{Ll}+`)
)

func blanksOf(e *syntax.Expr) []string {
	var all []string
	alone := &syntax.Block{Statements: []*syntax.Statement{{Values: []*syntax.Expr{e}}}}
	syntax.Walk(alone, func(*syntax.Statement) {}, func(part *syntax.Expr) {
		if part.Kind == syntax.String {
			all = append(all, blank.FindAllString(part.Text, -1)...)
		}
	})
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// lopsided lists the texts in a source that lack a language, or whose sides differ in their blanks.
func lopsided(source string) (faults []string) {
	syntax.Walk(syntax.Parse(source).Main.Body, func(*syntax.Statement) {}, func(e *syntax.Expr) {
		sides := map[string]*syntax.Expr{}
		for _, item := range e.List {
			if e.Kind == syntax.Table && item.Kind == syntax.Pair {
				sides[item.Left.Text] = item.Right
			}
		}
		switch en, fr := sides["en"], sides["fr"]; {
		case (en == nil) != (fr == nil):
			faults = append(faults, fmt.Sprintf("%d: this text lacks a language", e.Line))
		case en != nil && !slices.Equal(blanksOf(en), blanksOf(fr)):
			faults = append(faults, fmt.Sprintf("%d: %v in English, but %v in French", e.Line, blanksOf(en), blanksOf(fr)))
		case e.Kind == syntax.Method && slices.Contains(strings.Fields("say narrate refuse text"), e.Text) && len(e.List) > 0 &&
			e.List[0].Kind == syntax.String && ordinaryWord.MatchString(e.List[0].Text):
			faults = append(faults, fmt.Sprintf("%d: %q is in one language", e.Line, e.List[0].Text))
		}
	})
	return faults
}

func TestTextsInTheSourceHaveBothSides(t *testing.T) {
	planted := `return { en = "Hi" }, { en = "{1} falls", fr = "{2} tombe" }, game:say("Ouch"), { en = "{1}", fr = "{1} !" }`
	if faults := lopsided(planted); len(faults) != 3 {
		t.Errorf("of three planted faults, it found %q", faults)
	}
	eachGame(t, func(t *testing.T, _ *rules.Rules, sources *pack.Sources) {
		files, _ := sources.Files()
		for _, f := range files {
			for _, fault := range lopsided(f.Text) {
				t.Errorf("%s:%s", f.Path, fault)
			}
		}
	})
}
