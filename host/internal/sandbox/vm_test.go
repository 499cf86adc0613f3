package sandbox

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func (b *bench) define(name string, fn lua.LGFunction) { b.env.Set(name, b.L.NewFunction(fn)) }

func TestRunTimeErrorsNameTheCulprit(t *testing.T) {
	for source, want := range map[string]string{
		"local hit = {} hit.source:hurt(3)":           "attempt to index field 'source' (a nil value)",
		"local hit = {} hit.source.hp = 1":            "attempt to index field 'source' (a nil value)",
		"local a; (function() return a.b end)()":      "attempt to index upvalue 'a' (a nil value)",
		"local t = {} x = 1 + t.bonus":                "attempt to perform arithmetic on field 'bonus' (a nil value)",
		"local n x = n % 2":                           "attempt to perform arithmetic on local 'n' (a nil value)",
		"local n x = -n":                              "attempt to perform arithmetic on local 'n' (a nil value)",
		"local n x = '1' * n":                         "attempt to perform arithmetic on local 'n' (a nil value)",
		"local who = 'Ann' x = who + ' hits'":         "attempt to perform arithmetic on local 'who' (a string value): `..` joins text",
		"local t = {} x = t.hp > 3":                   "attempt to compare number with nil: field 'hp' (a nil value)",
		"local t = {} x = t.hp <= 3":                  "attempt to compare nil with number: field 'hp' (a nil value)",
		"x = {} < {}":                                 "attempt to compare two table values",
		"local t = {} x = 'a' .. t.name .. 'b'":       "attempt to concatenate field 'name' (a nil value)",
		"local t = {} x = 'a' .. 'b' .. t":            "attempt to concatenate local 't' (a table value)",
		"local t = {} x = #t.foes":                    "attempt to get length of field 'foes' (a nil value)",
		"local t = {} for i = 1, t.count do end":      "'for' limit must be a number, not field 'count' (a nil value)",
		"local t = {} for _, v in t do end":           "attempt to loop over local 't' (a table value): write `in ipairs(list)` or `in pairs(table)`",
		"local t = {} for _ in ipairs(t.foes) do end": "bad argument #1 to 'ipairs' (table expected, got nil): field 'foes' (a nil value)",
		"local n x = ('a'):rep(n)":                    "bad argument #1 to 'rep' (number expected, got nil): local 'n' (a nil value)",
		"local t = {} t[t.id] = 1":                    "table index is nil: the key is field 'id' (a nil value)",
		"local function f() end x = f().hp":           "attempt to index the result of 'f' (a nil value)",
		"capsul 'x' {}":                               `attempt to call global 'capsul' (a nil value). Did you mean "capsule"?`,
		"local target = {} return targte.hp":          `attempt to index global 'targte' (a nil value). Did you mean "target"?`,
		"return math.flor(1)":                         `attempt to call field 'flor' (a nil value). Did you mean "floor"?`,
		"x = ('a'):uper()":                            `attempt to call method 'uper' (a nil value). Did you mean "upper"?`,
		"x = self.hp":                                 "attempt to index global 'self' (a nil value). Add `self` as the function's first parameter.",
		"capsule(1)":                                  "bad argument #1 to 'capsule' (table expected, got number)",
		"error('100% wrong')":                         "100% wrong",
		"error({})":                                   "error raised with a table value in place of a message",
		"assert(false, 'no')":                         "no",
		"table.sort({ 1, 'a' })":                      "attempt to compare string with number",
		"pcall(print)":                                "`pcall` is not available: " + noCatch,
		"string.upper = nil":                          "the `string` library is read-only: make a local function instead",
		"setmetatable(_G, nil)":                       "`setmetatable` only works on the script's own tables",
		"setmetatable('', {})":                        "`setmetatable` only works on the script's own tables",
	} {
		b := newBench(nil)
		b.define("capsule", func(l *lua.LState) int { return give(l, l.CheckTable(1)) })
		if e := b.fault(t, "\n"+source, ""); e.Message != want || e.Line != 2 || e.Source != source {
			t.Errorf("%s\ngave %s\nwant %s", source, e.Detail(), want)
		}
	}
}

func TestFramesAreReported(t *testing.T) {
	b := newBench(nil)
	b.define("where", func(l *lua.LState) int {
		_, line := b.Where()
		return give(l, lua.LNumber(line), lua.LNumber(len(b.Callers())))
	})
	b.define("refuse", func(l *lua.LState) int { l.RaiseError("not %s", "now"); return 0 })
	b.prints(t, "local function f()\n  print(where())\nend\nf()", "2\t2")
	b.fails(t, "local function f()\n  error('yours', 2)\nend\nf()", "test.lua:4: yours")
	e := b.fault(t, "local function f()\n  refuse()\nend\nf()", "test.lua:2: not now")
	if !slices.Equal(e.Trace, []Position{{"test.lua", 2}, {"test.lua", 4}}) || b.Fault(e.Trace[1], "").Source != "f()" {
		t.Errorf("the trace is %v", e.Trace)
	}
	if err := b.Protect(func() { b.L.RaiseError("outside Lua") }); err == nil || err.Error() != "outside Lua" {
		t.Errorf("got %v", err)
	}
}

func TestAbortAndPanicLeaveTheVMUsable(t *testing.T) {
	b, question := newBench(nil), errors.New("question")
	b.define("ask", func(*lua.LState) int { Abort(question); return 0 })
	b.define("crash", func(*lua.LState) int { panic("oops") })
	for range maxCalls {
		if _, err := b.run("local n = 7 get = function() return n end table.sort({ 1, 2 }, function() ask() end)"); err != question { //nolint:errorlint // It must be that very error.
			t.Fatalf("got %v", err)
		}
	}
	b.fails(t, "\ncrash()", "test.lua:2: the host failed while running this")
	b.prints(t, "local a, b = 1, 2 print(get())", "7")
	if b.L.GetTop() != 0 {
		t.Errorf("%d values are left on the stack", b.L.GetTop())
	}
}

func TestNestedProtect(t *testing.T) {
	b := newBench(nil)
	b.define("try", func(l *lua.LState) int {
		return give(l, lua.LBool(b.Protect(func() { call(l, l.Get(1)) }) == nil))
	})
	b.prints(t, `local n, inner = 0
		local function add() n = n + 1 end
		print(try(function() local m = 5 inner = function() return m end try(add) try(error) x = n.x end))
		add() n = n + 1 add()
		print(n, inner())`, "false\n4\t5")
	b.fails(t, "try(function() while true do end end) print('on')", "ran too long")
}

func TestTheBudgetIsExactAndFreshForEachStep(t *testing.T) {
	b := newBench(nil)
	for range 3 {
		if err := b.Protect(func() { b.Charge(100); b.Charge(maxInstructions - 100) }); err != nil {
			t.Error(err)
		}
		if b.Protect(func() { b.Charge(maxInstructions); b.Charge(1) }) == nil {
			t.Error("one instruction too many was allowed")
		}
		b.prints(t, "for i = 1, 4999000 do end", "")
	}
}

func TestProtectDoesNotAllocate(t *testing.T) {
	b := newBench(nil)
	b.prints(t, "function f() return math.max(math.floor(2), 1) % 2 end", "")
	f := b.env.globals.RawGetString("f")
	if n := testing.AllocsPerRun(100, func() { _ = b.Protect(func() { call(b.L, f) }) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestFreeze(t *testing.T) {
	b := newBench(nil)
	var root lua.LValue
	b.define("register", func(l *lua.LState) int { root = l.Get(1); return 0 })
	b.prints(t, `local count, hidden = 0, {}
		data = setmetatable({ 2, 1, inner = { n = 1 }, [{}] = true }, { __index = {} })
		words = ("a b"):gmatch("%a")
		function hide() hidden[1] = 1 end
		register { tick = function() count = count + 1 end }`, "")
	b.Freeze(root)
	b.env.Set("root", root)
	for _, source := range []string{
		"data.x = 1", "data[1] = 1", "data.inner.n = nil", "fresh = 1", "data = 1", "_G.fresh = 1", "root.tick()", "root.x = 1", "hide()",
		"table.insert(data, 1)", "table.remove(data)", "table.sort(data)", "setmetatable(data, nil)", "getmetatable(data).__index.x = 1",
		"setmetatable({}, { __newindex = data }).x = 1", "function data.f() end", "local a; a, data.x = 1, 2", "words()",
		"for k in pairs(data) do if type(k) == 'table' then k.x = 1 end end",
	} {
		b.fails(t, source, "use a field of `self` or `game`")
	}
	b.prints(t, "local t, n = { data[1] }, 0; (function() n = n + 1 t.n = n end)() table.insert(t, 5) print(t[1], t[2], t.n)", "2\t5\t1")
	b.env = b.NewEnv(nil)
	b.prints(t, "fresh = 1 print(fresh, data)", "1\tnil")
}

func TestOneReadServesFrozenTablesAndOthers(t *testing.T) {
	b := newBench(nil)
	var root lua.LValue
	b.define("register", func(l *lua.LState) int { root = l.Get(1); return 0 })
	b.prints(t, `first, second = { n = 1 }, { n = 2 }
		function n_of(t) return t.n end
		print(n_of(first)) first.n = 3
		register { n_of }`, "1")
	b.Freeze(root)
	b.prints(t, `local own = { n = 4 }
		local a, b, c, d = n_of(first), n_of(second), n_of(own), n_of(first)
		own.n = 5
		print(a, b, c, d, n_of(own), n_of({}))`, "3\t2\t4\t3\t5\tnil")
	b.prints(t, `local own = { n = 6 } local function read() return own.n end read() own.n = 7 print(read())`, "7")
}

// storedList is a Sequence and a Setter.
type storedList struct{ items []lua.LValue }

func (s *storedList) Table() *lua.LTable {
	t, items := NewList(len(s.items))
	copy(items, s.items)
	return t
}

func (s *storedList) View() *lua.LTable { return s.Table() }

func (s *storedList) Len() int { return len(s.items) }

func (s *storedList) Store(_ *lua.LState, t *lua.LTable) {
	s.items = nil
	for i := range t.Len() {
		s.items = append(s.items, t.RawGetInt(i+1))
	}
}

func (s *storedList) Set(l *lua.LState, key, value lua.LValue) {
	index, ok := listIndex(key)
	if !ok {
		l.RaiseError("no such item")
	}
	s.items[index-1] = value
}

func TestSequenceAndSetter(t *testing.T) {
	b := newBench(map[string]lua.LValue{"list": &lua.LUserData{Value: &storedList{}, Metatable: lua.LNil}})
	b.prints(t, `for _, n in ipairs { 3, 1, 2 } do table.insert(list, n) end
		table.sort(list)
		list[1] = 9
		print(type(list), table.remove(list), table.concat(list, "+"), next(list), unpack(list))
		for i, n in ipairs(list) do print(i, n) end
		for i in pairs(list) do print(i) end`, "table\t3\t9+2\t1\t9\t2\n1\t9\n2\t2\n1\n2")
	b.fails(t, "\nlist.x = 1", "test.lua:2: no such item")
}

func TestNothingDependsOnChance(t *testing.T) {
	b := newBench(map[string]lua.LValue{"zb": lua.LTrue, "za": lua.LTrue, "zc": lua.LTrue})
	b.prints(t, "print({}, print, 0 / 0, math.random(6), math.random(3, 4), math.random() < 1)", "table\tfunction\tnan\t6\t4\ttrue")
	b.prints(t, "local s = '' for k in pairs { 1, z = 1, a = 1, [true] = 1, m = 1 } do s = s .. tostring(k) end print(s)", "1zatruem")
	b.prints(t, "for k in pairs(_G) do if k:find '^z' then print(k) end end", "za\nzb\nzc")
	b.prints(t, `local t = {}
		for i = 1, 40 do t[i] = i end
		table.sort(t, function(a, b) return a % 2 < b % 2 end)
		for i = 1, 20 do assert(t[i] == 2 * i and t[20 + i] == 2 * i - 1) end`, "")
}

func TestVMsShareAChunk(t *testing.T) {
	chunk, err := Compile("shared.lua", read(t, "testdata/same/metatables.lua"))
	if err != nil {
		t.Fatal(err)
	}
	want := read(t, "testdata/same/metatables.out")
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			b := newBench(nil)
			if err := b.Protect(func() { call(b.L, b.env.Load(chunk)) }); err != nil || b.printed.String() != want {
				t.Errorf("printed %q (error: %v)", b.printed.String(), err)
			}
		})
	}
	workers.Wait()
}

func TestTheManualIsRight(t *testing.T) {
	manual := read(t, "../../../docs/sandbox.md")
	for name := range forbidden {
		if !strings.Contains(manual, "`"+name+"`") {
			t.Errorf("the manual does not mention %s", name)
		}
	}
	examples := strings.Split(manual, "```lua\n")[1:]
	if len(examples) == 0 {
		t.Fatal("the manual has no examples")
	}
	for _, example := range examples {
		source, rest, _ := strings.Cut(example, "```\n\n```text\n")
		want, _, _ := strings.Cut(rest, "```")
		got, err := newBench(nil).run(source)
		for _, fault := range Faults(err) {
			got += fault.Detail() + "\n"
		}
		compareLines(t, got, want)
	}
}
