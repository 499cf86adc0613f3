package sandbox

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func BenchmarkCompileSmallFile(b *testing.B) {
	const source = `capsule "thorns" {
  name = { en = "Thorns", fr = "Épines" },
  text = "Whoever wounds you takes a hit of 3.",
  target = "self",
  once = true,
  use = function(self, user)
    self:attach(user)
  end,
  on_wounded = function(self, hit)
    hit.source:hurt(3, self.bearer)
  end,
}`
	for b.Loop() {
		if _, err := Compile("thorns.lua", source); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkNewVMAndEnv(b *testing.B) {
	for b.Loop() {
		New(Options{}).NewEnv(nil)
	}
}

func BenchmarkProtect(b *testing.B) {
	vm := New(Options{})
	for b.Loop() {
		_ = vm.Protect(func() {})
	}
}

func BenchmarkAbort(b *testing.B) {
	vm, question := New(Options{}), &Error{}
	for b.Loop() {
		_ = vm.Protect(func() { Abort(question) })
	}
}

// Each figure is for 100 turns of the loop.
func BenchmarkStatement(b *testing.B) {
	for _, statement := range []string{
		"", "n = i + 1", "n = i % 3", "n = t.x", "t.x = i", "u[1] = i", "f(i)", "n = math.floor(i / 2)", "n = math.max(i, 3)", "n = 'a' .. i",
		"for _ in ipairs(t) do end",
	} {
		b.Run(statement, func(b *testing.B) {
			vm := newBench(map[string]lua.LValue{"list": &lua.LUserData{Value: &storedList{make([]lua.LValue, 1)}, Metatable: lua.LNil}})
			if _, err := vm.run("function loop() local n, t, u, f = 0, { 1, 2, x = 1 }, list, function() end for i = 1, 100 do " + statement + " end end"); err != nil {
				b.Fatal(err)
			}
			vm.Freeze()
			loop := vm.env.globals.RawGetString("loop")
			for b.Loop() {
				if err := vm.Protect(func() { call(vm.L, loop) }); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
