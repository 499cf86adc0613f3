package sandbox

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

var programs = flag.Int("programs", 300, "how many generated programs to compare with lua5.1")

func reference(t *testing.T, source string) string {
	t.Helper()
	path, err := exec.LookPath("lua5.1")
	if err != nil {
		t.Skip("lua5.1 is not installed")
	}
	cmd := exec.CommandContext(t.Context(), path, "-")
	cmd.Stdin = strings.NewReader(source)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.1: %v\n%s", err, out[max(len(out)-500, 0):])
	}
	return string(out)
}

// compareWithLua runs each source on its own here, and all in one go in lua5.1. An error prints "failed".
func compareWithLua(t *testing.T, sources []string) (failures int) {
	t.Helper()
	const separator = "<next>\n"
	var all strings.Builder
	for _, source := range sources {
		fmt.Fprintf(&all, "if not pcall(assert(loadstring([=====[%s]=====]))) then print('failed') end io.write(%q)\n", source, separator)
	}
	for i, want := range strings.Split(reference(t, all.String()), separator)[:len(sources)] {
		got, err := newBench(nil).run(sources[i])
		if err != nil {
			got += "failed\n"
			failures++
		}
		if got != want {
			t.Fatalf("%s\nprinted (error: %v)\n%s\nbut lua5.1 printed\n%s", sources[i], err, got, want)
		}
	}
	return failures
}

func TestGeneratedProgramsMatchLua(t *testing.T) {
	sources := make([]string, *programs)
	for seed := range sources {
		sources[seed] = (&author{Rand: rand.New(rand.NewPCG(uint64(seed), 1))}).program()
	}
	if failures := compareWithLua(t, sources); failures > len(sources)/10 {
		t.Errorf("%d of %d programs end in an error, so they test too little", failures, len(sources))
	}
}

func TestGeneratedLibraryCallsMatchLua(t *testing.T) {
	a := &author{Rand: rand.New(rand.NewPCG(1, 2))}
	sources := make([]string, *programs*5)
	for i := range sources {
		sources[i] = a.libraryCall()
	}
	if failures := compareWithLua(t, sources); failures > len(sources)/3 {
		t.Errorf("%d of %d calls end in an error, so they test too little", failures, len(sources))
	}
}

func TestSavedOutputsAreThoseOfLua(t *testing.T) {
	eachScript(t, "same", func(t *testing.T, path string) {
		compareLines(t, read(t, strings.TrimSuffix(path, ".lua")+".out"), reference(t, read(t, path)))
	})
}

// author writes programs that always end, and whose variables may hold a value of any type.
type author struct {
	*rand.Rand
	variables []string
	depth     int
	inLoop    bool
	variadic  bool
}

// s hides the sign of zero, since lua5.1 merges the constants 0 and -0.
const preamble = `local kept, t = {}, { 1, 2, x = 3 }
local function n(v) return type(v) == "number" and v % 97 or 1 end
local function s(v) return v == 0 and "0" or (type(v) == "table" or type(v) == "function") and type(v) or tostring(v):sub(1, 20) end
local function show(...) local all = { select("#", ...) } for i = 1, all[1] do all[i + 1] = s((select(i, ...))) end print(unpack(all)) return ... end
local function pass(...) return ... end
local object = { get = function(self, ...) return self == nil, ... end }
local function list(l) show(l[1], l[2], l[3], l[50], l[51], l[52], l.k, l[-1]) return l.k end
local a, b, c = 1, false, "c"
`

func (a *author) program() string {
	a.variables, a.variadic = []string{"a", "b", "c", "G"}, true
	padding := ""
	if a.IntN(8) == 0 {
		// Later constants no longer fit in an operand.
		padding = "local _ = {" + a.several(300, 300, func() string { return fmt.Sprint(a.IntN(1e9)) }) + "}\n"
	}
	return preamble + "G = nil\n" + padding + a.statements(12) +
		"show(a, b, c, G, t[1], t[2], t[3], t.x, t.y) for i = 1, math.min(#kept, 30) do show(kept[i]()) end"
}

func (a *author) pick(options ...string) string { return options[a.IntN(len(options))] }

func (a *author) several(least, most int, write func() string) string {
	parts := make([]string, least+a.IntN(most-least+1))
	for i := range parts {
		parts[i] = write()
	}
	return strings.Join(parts, ", ")
}

// fill picks a template and writes each of its $ marks.
func (a *author) fill(marks map[byte]func() string, templates ...string) string {
	a.depth++
	defer func() { a.depth-- }()
	parts := strings.Split(a.pick(templates...), "$")
	for i := 1; i < len(parts); i++ {
		parts[i] = marks[parts[i][0]]() + parts[i][1:]
	}
	return strings.Join(parts, "")
}

func (a *author) write(templates ...string) string {
	return a.fill(map[byte]func() string{
		'e': a.expression, 'n': a.number, 'p': a.place,
		'v': func() string { return a.pick(a.variables...) },
		'l': func() string { return a.several(1, 3, a.expression) },
		'b': func() string { return a.block(a.inLoop) },
		'L': func() string { return a.block(true, "x", "y") },
		'W': func() string { return a.block(true) },
		'f': a.function,
		'm': func() string { return a.several(48, 51, func() string { return a.pick("1", "a", "'m'") }) },
	}, templates...)
}

func (a *author) place() string {
	return a.write("$v", "$v", "$v", "t.x", "t.y", "t[1]", "t[2]", "t[n($v)]", "t[$v or 3]")
}

func (a *author) number() string {
	if a.depth > 5 {
		return a.write("1", "2", "2.5", "n($v)")
	}
	return a.write("3", "n($v)", "n($e)", "$n + $n", "$n * $n", "($n - $n)", "($n) % 5", "($n) % -3", "1 - -$n", "#s($e)", "($n) / 4", "'10' + $n",
		"math.floor($n)", "math.max($n, math.min($n, $n))", "math.min($n, '2', $n)")
}

func (a *author) expression() string {
	if a.depth > 5 || a.IntN(4) == 0 {
		if a.variadic && a.IntN(8) == 0 {
			return a.pick("...", "(...)")
		}
		return a.write("$v", "$v", "$v", "nil", "true", "false", "7", "'k'", "t.x", "t.y")
	}
	return a.write("$p", "$n", "$e and $e", "$e or $e", "$e and $e or $e", "($e or $e) and $e", "not ($e)", "not $v", "($e)",
		"pass($e) == ($e)", "$v == ($e)", "$v ~= $v", "$n < $n", "$n <= $n", "$n > $n", "$n >= $n", "s($e) < s($e)", "s($e) .. 1 .. s($e)",
		"pass($l)", "show($l)", "pass()", "(pass($l))", "object:get($l)", "select('#', $l)", "($f)($l)",
		"list { $l }", "list { $e, k = $e }", "list { [-1] = $e, $e; k = pass($l) }", "list { $m, $l }", "list { $m, k = $e, $e }")
}

func (a *author) function() string {
	outer := a.variadic
	defer func() { a.variadic = outer }()
	a.variadic = a.IntN(2) == 0
	parameters := "x, y"
	if a.variadic {
		parameters += ", ..."
	}
	return "function(" + parameters + ") " + a.block(false, "x", "y") + " end"
}

func (a *author) block(inLoop bool, locals ...string) string {
	variables, wasInLoop := a.variables, a.inLoop
	defer func() { a.variables, a.inLoop = variables, wasInLoop }()
	a.variables, a.inLoop = slices.Concat(variables, locals), inLoop
	body := a.statements(a.IntN(4))
	switch {
	case inLoop && a.IntN(4) == 0:
		return body + "break"
	case len(locals) > 0 && !inLoop:
		return body + a.write("return $l", "return $v", "")
	}
	return body
}

func (a *author) statements(count int) string {
	var body strings.Builder
	for range count {
		body.WriteString(a.statement() + ";\n")
	}
	return body.String()
}

func (a *author) statement() string {
	if a.IntN(6) == 0 {
		names := []string{a.pick("x", "y", "a"), a.pick("z", "b")}
		declaration := "local " + strings.Join(names, ", ") + a.write("", " = $l", " = $l")
		a.variables = slices.Concat(a.variables, names)
		return declaration
	}
	if a.depth > 3 || a.IntN(2) == 0 {
		return a.write("$p = $e", "$v = $e", "$v = pass($v)", "$p, $p = $l", "$v, $v = $v, $v", "$p, $p, $p = $l", "show($l)",
			"kept[#kept + 1] = function() $v = n($v) + 1 return $v, $v end")
	}
	return a.write("if $e then $b end", "if $e then $b else $b end", "if $e then $b elseif $e then $b else $b end", "do $b end",
		"for x = 1, n($v) % 3 do local y $L end", "for y = 2, 1, -1 do local x = y $L end",
		"for x, y in ipairs { 4, 5 } do $L end", "for x, y in next, { 6 } do $L end",
		"for x in pairs { k = 1 } do local y $L end", "for x, y, z in ipairs { false } do show(z) $L end",
		"do local i = 0 while i < 2 and ($e) do i = i + 1 $W end end",
		"do local i = 0 repeat local j = i kept[#kept + 1] = function() return j end i = i + 1 do $W end until j > 1 or ($e) end")
}

func (a *author) libraryCall() string {
	text := func(most int, pieces ...string) func() string {
		return func() string {
			return `"` + strings.ReplaceAll(a.several(0, most, func() string { return a.pick(pieces...) }), ", ", "") + `"`
		}
	}
	return a.fill(map[byte]func() string{
		's': text(9, "a", "a", "b", "B", "1", "23", " ", "(", ")", "-", ".", "é", "]"),
		'p': text(4, "a", "b", ".", "%a", "%d", "%s", "%W", "%p", "%u", "%x", "[ab]", "[^a]", "[a-c%d]", "[]-]", "*", "+", "-", "?",
			"^", "$", "(a*)", "(.)", "()", "(%w+)", "((.)b?)", "%1", "%b()", "%f[%w]", "%."),
		'r': text(3, "x", "%0", "%1", "%%", "%2"),
		'd': text(4, "1", "0", "7", ".", "e", "-", " ", "0x", "f"),
		'i': func() string { return fmt.Sprint(a.IntN(13) - 5) },
		'n': func() string {
			return a.pick("0", "1", "-7", "2.5", "-0.125", "255", "1e14", "123456789012345", "1e-5", "1/3", "99999.95", "2^53", "'12'")
		},
		'w': func() string {
			return a.pick("", "", "-", "+", "0", " ") + a.pick("", "3", "12") + a.pick("", ".1", ".4")
		},
		'f': func() string { return a.pick("d", "i", "f", "e", "g", "G", "s", "x", "X", "o") },
		't': func() string { return "{" + a.several(0, 6, func() string { return fmt.Sprint(a.IntN(9)) }) + "}" },
	},
		"print(($s):find($p))", "print(($s):find($p, $i))", "print(($s):find($s, $i, true))", "print(($s):match($p, $i))",
		"print(($s):gsub($p, $r))", "print(($s):gsub($p, $r, $i))", "print(($s):gsub($p, { a = 1, b = false }))",
		"print(($s):gsub($p, function(x, y) return y or x == 'a' and '!' end))", "for x, y in ($s):gmatch($p) do print(x, y) end",
		"print(($s):sub($i, $i), ($s):sub($i), ($s):byte($i, $i))", "print(($s):byte($i))", "print(($s):upper(), ($s):lower(), ($s):reverse(), ($s):rep($i))",
		"print(('<%$w$f>'):format($n))", "print(('%q %$ws'):format($s, $s))", "print(tonumber($d))", "print($d + 1)",
		"print($n % 3, $n % -2.5, $n / 7, $n * $n + 1, ($n) .. '', math.floor($n), math.ceil($n), math.max($n, $n), math.min($n, $n), math.modf($n))",
		"print(select($i, 1, 2, 3))", "print(unpack($t, $i, $i))", "print(table.concat($t, '-', $i))",
		"local t = $t table.insert(t, $i, 'x') print(unpack(t, -6, 9))", "local t = $t print(table.remove(t, $i)) print(#t, unpack(t))",
		"local t = $t t[#t] = nil table.sort(t, function(x, y) return x > y end) table.insert(t, 1) print(unpack(t))")
}
