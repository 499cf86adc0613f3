package sandbox

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSyntaxFaultsTeach(t *testing.T) {
	for source, want := range map[string][]string{
		"if a != b && !c then\n  x += 1\nend\n// note\nlocal été = “hot”\ny = a || b": {
			"1: Lua has no `!=`: write `~=`", "1: Lua has no `&&`", "1: Lua has no `!`", "2: Lua has no `+=`",
			"4: Lua has no `//`: a comment", "5: the name `été` cannot have an accent or a special letter: write `ete`",
			"5: curly quotes", "6: Lua has no `||`"},
		"if a // 2 > 1 then\nend":                             {"1: Lua has no `//`: a comment starts with `--`, and whole division"},
		"x = = 1\ny = a != b":                                 {"1: a value is missing before `=`", "2: Lua has no `!=`"},
		"/* a\nb */ x++":                                      {"1: Lua has no `/* … */`", "2: Lua has no `++`"},
		"x =\u00a01":                                          {"1: there is a non-breaking"},
		"x = \x1b1":                                           {"1: there is an invisible character here (U+001B)"},
		"— a note\nx = 1":                                     {"1: `—` is a long dash"},
		"# a note":                                            {"1: `#` does not start a comment"},
		"# it's a note, été":                                  {"1: `#` does not start a comment"},
		"t = { damage = 2d6 }":                                {"1: `2d6` is not a number"},
		"t = { name = 'l'arme' }":                             {"1: this text is not closed on its line: add the closing ', and put text that has an apostrophe"},
		"t = {\n  name = \"Axe”,\n}":                          {"2: this text is not closed on its line: curly quotes"},
		"t = {\n  a = 1\n  b = 'x'\n  c = 3}":                 {"2: a comma is missing before `b`", "3: a comma is missing before `c`"},
		"t = {\n  f = function() end\n  g = 1\n}":             {"2: a comma is missing before `g`"},
		"t = {\n  a: 1,\n  b: 'x',\n  c: true,\n  d: e,\n}":   {"2: a field is set with `=`", "3: a field is set", "4: a field is set", "5: `:e` calls a method"},
		"t = { end = 1 }":                                     {"1: `end` cannot name a field as it is: write `[\"end\"] = …`"},
		"t = { \"a b\" = 1 }":                                 {"1: the text \"a b\" cannot name a field"},
		"t = { tags = [1, 2] }":                               {"1: a list goes in braces"},
		"a 'x' {\n  b = 1,\n\nlocal c":                        {"1: the `{` on line 1 is not closed"},
		"a 'x' {\n  b = 1,\n\na 'y' {\n  b = 2,\n}":           {"1: the `{` on line 1 is not closed"},
		"a 'x' {\n  n = { en = 'a',\n  b = 1,\n}":             {"2: the `{` on line 2 is not closed"},
		"a {\n  f = function()\n    g(1\n  end,\n}":           {"3: the `(` on line 3 is not closed"},
		"a {\n  f = function()\n    if x then\n  end,\n}":     {"3: the `if` on line 3 is missing its `end`"},
		"a {\n  f = function()\n    g()\n}":                   {"2: the `function` on line 2 is missing its `end`"},
		"a {\n  f = function()\n    g()\n  h = 1,\n}":         {"2: the `function` on line 2 is missing its `end`"},
		"a {\n  f = function()\n    return 1\n  h = 1,\n}":    {"2: the `function` on line 2 is missing its `end`"},
		"a {\n  f = function()\n    end\n  end,\n}":           {"4: this `end` closes nothing"},
		"for i = 1, 2 do\n  if x then\n    f()\n  g()\nend\n": {"2: the `if` on line 2 is missing its `end`"},
		"if a then\n  f()\nelse if b then\n  g()\nend":        {"3: `else if` starts a second `if`"},
		"if a then\n  f()\nelif b then\n  g()\nend":           {"3: Lua has no `elif`: write `elseif`"},
		"If a then\nend":                                      {"1: Lua has no `If`: write `if` in small letters"},
		"if (a = 1) then\nend":                                {"1: `=` sets a value: write `==`"},
		"f(function() return a.b = 1 end)":                    {"1: `=` sets a value: write `==`"},
		"if a = 1 then\nend":                                  {"1: `=` sets a value: write `==`"},
		"if a\n  f()\nend":                                    {"1: `then` is missing"},
		"if (a) {\n}":                                         {"1: Lua has no braces around blocks"},
		"if a {\n  f()\n}":                                    {"1: Lua has no braces around blocks"},
		"f()\nend":                                            {"2: this `end` closes nothing"},
		"a == 1":                                              {"1: `==` compares"},
		"while a do\n  continue\nend":                         {"2: Lua has no `continue`"},
		"while a do\n  goto next\nend":                        {"2: Lua has no `goto`"},
		"break":                                               {"1: `break` only works inside a loop"},
		"x = 1\ny = [[ text":                                  {"2: the long text that starts here is never closed"},
		"function f() return ... end":                         {"1: `...` only works"},
		"return 1\nf()":                                       {"2: nothing can follow `return`"},
		"for i in 1..3 do end":                                {"1: `1..3` is not a number"},
		"x = " + strings.Repeat("(", 1e6):                     {"1: this is nested more than 200 levels"},
		"x = " + strings.Repeat("{", 1e6):                     {"1: this is nested more than 200 levels"},
		"x = " + strings.Repeat("- ", 5e5) + "1":              {"1: this is nested more than 200 levels"},
		"x = " + strings.Repeat("a..", 3e5) + "a":             {"1: this is nested more than 200 levels"},
		strings.Repeat("do ", 3e5):                            {"1: this is nested more than 200 levels"},
		"x = " + strings.Repeat("a+", 5e5) + "a":              {"1: this expression chains more than"},
		"f" + strings.Repeat("()", 5e5):                       {"1: this expression chains more than"},
		"f(" + strings.Repeat("1,", 300) + "1)":               {"1: this needs more than 250 values"},
		strings.Repeat("a,", 1e5) + "a = 1":                   {"1: this needs more than 250 values"},
		strings.Repeat("local a\n", 201):                      {"201: a function or file can have 200 local"},
		"if a then " + strings.Repeat("f();", 1e5) + "end":    {"1: this block is too long"},
		strings.Repeat(" ", maxSource+1):                      {"1: a Lua file can hold 1 MiB"},
	} {
		_, err := Compile("f.lua", source)
		faults := Faults(err)
		matches := len(faults) == len(want)
		for i := 0; matches && i < len(want); i++ {
			matches = strings.HasPrefix(faults[i].Error(), "f.lua:"+want[i])
		}
		if !matches {
			t.Errorf("%s\ngave %v\nwant %q", clip(source, 100), err, want)
		}
	}
}

func TestDamagedSourceNeverPanics(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	whole := read(t, "testdata/same/compiler.lua") + "x = a != “é” // b"
	for range 3000 {
		from := random.IntN(len(whole))
		to := from + random.IntN(len(whole)-from+1)
		source := whole[:from] + whole[to:max(to, random.IntN(2*len(whole))%(len(whole)+1))]
		chunk, err := Compile("f.lua", source)
		if (chunk == nil) == (len(Faults(err)) == 0) {
			t.Fatalf("%s\ngave %v and %v", source, chunk, err)
		}
		for _, fault := range Faults(err) {
			if fault.Line < 1 || fault.Line > strings.Count(source, "\n")+1 {
				t.Fatalf("%s\ngave %v", source, fault)
			}
		}
	}
}

func TestHugeConstructorsCompile(t *testing.T) {
	var source strings.Builder
	for i := range 60_000 {
		fmt.Fprintf(&source, "%d,k%d=1,", i+1, i)
	}
	newBench(nil).prints(t, "local t = {"+source.String()+"} t.last = t.k59999 print(#t, t[25551], t[60000], t.last)", "60000\t25551\t60000\t1")
}

func TestIncomplete(t *testing.T) {
	for source, want := range map[string]bool{
		"if x then": true, "f(1,": true, "t = {": true, "{ 1,": true, "s = [[a": true, "--[[ a": true, "1 +": true,
		"function f()\n  return 1": true, "repeat": true, "(1": true,
		"": false, "x = 1": false, "hero.hp": false, "1 + 1": false, "x = 'a": false, "end": false, "if a != b then": false, "x = )": false,
	} {
		if Incomplete(source) != want {
			t.Errorf("Incomplete(%q) is not %v", source, want)
		}
	}
}

func TestKeyLineAndFault(t *testing.T) {
	chunk, err := Compile("f.lua", "a { hp = 1 }\nb {\n  -- hp = 0\n  f = function() hp = 2 end,\n\t[\"hp\"] = 3,\n}")
	if err != nil {
		t.Fatal(err)
	}
	if got := [...]int{chunk.KeyLine(1, "hp"), chunk.KeyLine(2, "hp"), chunk.KeyLine(2, "mp")}; got != [...]int{1, 5, 2} {
		t.Errorf("key lines are %v", got)
	}
	if got := chunk.Fault(5, "too low").Detail(); got != "f.lua:5: too low\n    [\"hp\"] = 3," {
		t.Errorf("the detail is %q", got)
	}
}

func TestFaultsFlattens(t *testing.T) {
	a, b := &Error{File: "a", Line: 1, Message: "x"}, &Error{File: "b", Message: "y"}
	got := Faults(errors.Join(fmt.Errorf("loading: %w", Errors{a, b}), errors.New("z")))
	if got.Error() != "a:1: x\nb: y\nz" || Faults(nil) != nil {
		t.Errorf("got %q", got)
	}
}

func TestNestingStopsAtExactly200Levels(t *testing.T) {
	for _, form := range [][4]string{{"", "do ", "x = 1 ", "end "}, {"x = ", "(", "1", ")"}, {"x = ", "{", "", "}"}, {"x = ", "{", "1", "}"}} {
		for _, levels := range []int{200, 201} {
			_, err := Compile("deep.lua", form[0]+strings.Repeat(form[1], levels)+form[2]+strings.Repeat(form[3], levels))
			if (err == nil) != (levels == 200) {
				t.Errorf("%d levels of %q: %v", levels, form[1], err)
			}
		}
	}
}
