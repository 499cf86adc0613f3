package sandbox

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

const (
	tooLong  = "ran too long"
	tooBig   = "string would be too long"
	tooHeavy = "too much memory"
	mebibyte = "local s = ('a'):rep(2 ^ 20) "
	longList = "local t = {} for i = 1, 1e5 do t[i] = i end "
)

func TestRunawaysAreStopped(t *testing.T) {
	for source, want := range map[string]string{
		"unpack({}, 1, 1e9)":                                               "too many results",
		"unpack({}, -2 ^ 63, 2 ^ 63)":                                      "too many results",
		"while true do unpack({}, 1, 8000) end":                            tooLong,
		"table.insert({}, -1e15, 1)":                                       tooLong,
		"table.concat({}, '', 1, 1e15)":                                    "invalid value (nil) at index 1",
		"while true do local t = {} t[1e6] = 1 end":                        tooLong,
		"local t = {} while true do t[1e6] = 1 t[1e6] = nil end":           tooLong,
		"local t = { [1e6] = 1 } while true do next(t) end":                tooLong,
		"local t = {} for i = 1, 1e9 do t[-i] = 1 t[-i] = nil next(t) end": tooLong,
		longList + "while true do table.insert(t, 1, 0) end":               tooLong,
		longList + "while true do t[#t + 1] = table.remove(t, 1) end":      tooLong,
		longList + "while true do table.sort(t) end":                       tooLong,
		longList + "while true do table.concat(t) end":                     tooLong,
		longList + "for i = 1, 1e5 do t[i] = nil end while #t == 0 do end": tooLong,
		"('%999999999d'):format(1)":                                        "width or precision too long",
		"while true do x = ('%99.99f'):format(1e308) end":                  tooLong,
		"('ab'):rep(2 ^ 62)":                                               tooBig,
		"while true do x = (''):rep(2 ^ 62) end":                           tooLong,
		mebibyte + "x = ('%s%s'):format(s, s)":                             tooBig,
		mebibyte + "table.concat({ s, s })":                                tooBig,
		mebibyte + "table.concat({ 1, 2, 3 }, s)":                          tooBig,
		mebibyte + "s:gsub('.', s)":                                        tooBig,
		mebibyte + "s:gsub('.+', '%0%0')":                                  tooBig,
		mebibyte + "s:byte(1, -1)":                                         "too many results",
		mebibyte + "s:find('.-b')":                                         tooLong,
		mebibyte + "s:match(s:sub(2 ^ 19) .. 'b')":                         tooLong,
		mebibyte + "s:find('[' .. s:sub(9):upper() .. ']')":                tooLong,
		mebibyte + "s:find('%bab')":                                        tooLong,
		mebibyte + "s:find('(a*)%1b')":                                     tooLong,
		mebibyte + "s:find(('a?'):rep(1e5))":                               "too complex",
		mebibyte + "for _ in s:gmatch('a-b') do end":                       tooLong,
		mebibyte + "while true do s:find('b', 1, true) end":                tooLong,
		mebibyte + "while true do (''):find(s) end":                        tooLong,
		mebibyte + "while true do s:upper() s:reverse() end":               tooLong,
		mebibyte + "while true do s:sub(2) end":                            tooLong,
		mebibyte + "while true do tonumber(s) end":                         tooLong,
		mebibyte + "while true do print(s) end":                            tooLong,
		mebibyte + "local t = {} while true do t[s] = 1 end":               tooLong,
		mebibyte + "local t = {} for i = 1, 1e9 do t[i] = s:sub(i) end":    tooHeavy,
		"local function f() return 1 + f() end f()":                        "stack overflow",
		"local function f(...) return f(1, ...) end f()":                   tooLong,
		"local function f(...) return 1 + f(1, ...) end f()":               "stack overflow",
		"local function f() ('a'):gsub('a', f) end f()":                    "stack overflow",
		"print(setmetatable({}, { __tostring = tostring }))":               "stack overflow",
		"x = setmetatable({}, { __index = function(t) return t.x end }).x": "stack overflow",
		"local t = {} x = setmetatable(t, { __index = t }).x":              "loop in metatables",
		"local t = {} setmetatable(t, { __newindex = t }).x = 1":           "loop in metatables",
	} {
		b := newBench(nil)
		b.fails(t, source, want)
		b.prints(t, "print(1)", "1")
	}
}

func TestTheClockStopsSlowInstructions(t *testing.T) {
	b := newBench(nil)
	if limit := New(Options{}).timeLimit; limit != maxDuration {
		t.Errorf("a new VM has %v", limit)
	}
	b.define("hurry", func(*lua.LState) int { b.elapsed = b.timeLimit; return 0 })
	b.fails(t, mebibyte+"local z = s:lower() hurry() while s == z do end", "very long strings")
}

func TestMemoryCountsAcrossSteps(t *testing.T) {
	const hoard = "local t, s = {}, ('a'):rep(2 ^ 20) for i = 1, 50 do t[i] = s:sub(i) end for i = 1, 5e5 do end "
	for _, keep := range []string{"kept = { kept, t }", "hold(t)"} {
		runtime.GC()
		b := newBench(nil)
		var held []lua.LValue
		b.define("hold", func(l *lua.LState) int { held = append(held, l.Get(1)); return 0 })
		var err error
		for steps := 0; err == nil && steps < 14; steps++ {
			_, err = b.run(hoard + keep)
		}
		if err == nil || !strings.Contains(err.Error(), tooHeavy) {
			t.Errorf("%s gave %v", keep, err)
		}
	}
}

func TestMemoryHandedToTheHostCounts(t *testing.T) {
	runtime.GC()
	b := newBench(nil)
	var held []lua.LValue
	b.define("hold", func(l *lua.LState) int { held = append(held, l.Get(1)); return 0 })
	b.Freeze()
	b.fails(t, mebibyte+"for i = 1, 900 do hold(s:sub(i)) end", tooHeavy)
	held = nil
	b.fails(t, "for i = 1, 1e9 do local t = { a = 1 } hold(function() return t end) end", tooHeavy)
}

func TestTheHostsCopiesCountWhileLoading(t *testing.T) {
	b := newBench(nil)
	var copies [][]byte
	var err error
	for err == nil && len(copies) < 20 {
		copies = append(copies, make([]byte, maxHeld/8))
		err = b.Protect(func() { b.Charge(maxHeld / 8 / bytesOfACopy) })
	}
	if err == nil || !strings.Contains(err.Error(), tooHeavy) || len(copies) < 8 {
		t.Errorf("%d copies gave %v", len(copies), err)
	}
}

func TestAHeapThatGrowsDuringAStepIsNotTheScripts(t *testing.T) {
	for _, loaded := range []bool{false, true} {
		runtime.GC()
		b := newBench(nil)
		var ballast []byte
		b.define("meanwhile", func(*lua.LState) int { ballast = make([]byte, 2*maxHeld); runtime.GC(); return 0 })
		if loaded {
			b.Freeze()
		}
		b.prints(t, mebibyte+"for i = 1, 1e6 do end meanwhile() for i = 1, 400 do local garbage = { s:sub(i) } end", "")
		runtime.KeepAlive(ballast)
	}
}

// symbolReader gives the symbol of whatever field is read.
type symbolReader struct{ noFields }

func (symbolReader) Field(_ any, name *Name) lua.LValue { return lua.LNumber(name.Symbol) }

func TestOneVMsNamesLeaveAnothersSymbolsFree(t *testing.T) {
	if !fastLane {
		t.Skip("only the fast lane reads symbols")
	}
	var crowd strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&crowd, "_ = name%d\n", i)
	}
	const probe = "print(reader.latecomer ~= 0)"
	globals := map[string]lua.LValue{"reader": &lua.LUserData{Metatable: lua.LNil}}
	crowded, other := newBench(globals), newBench(globals)
	crowded.options.Fields, other.options.Fields = symbolReader{}, symbolReader{}
	crowded.prints(t, crowd.String(), "")
	crowded.prints(t, probe, "false")
	other.prints(t, probe, "true")
}

func TestOthersMemoryIsNotTheScripts(t *testing.T) {
	ballast := make([]byte, 2*maxHeld)
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			b := newBench(nil)
			b.Freeze()
			b.prints(t, mebibyte+"local t = {} for i = 1, 300 do t[i], t[-(i % 80)] = s, s:sub(2) end", "")
		})
	}
	workers.Wait()
	runtime.KeepAlive(ballast)
}
