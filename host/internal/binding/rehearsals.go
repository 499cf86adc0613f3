package binding

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/state"
)

const (
	mostRehearsalArguments = 6
	// These bound the memory of results. Forgetting one only costs the time to find it again.
	mostRehearsals     = 1 << 15
	mostRehearsedBytes = 32 << 20
	rehearsalCharge    = 10
)

// rehearsal is a function with its arguments, each as a number that stands for it among its type, which is quick to hash.
type rehearsal struct {
	fn    *lua.LFunction
	args  [mostRehearsalArguments]uint64
	types [8]uint8
}

type rehearsed struct {
	results []lua.LValue
	finding engine.Finding
}

// rehearsals remembers those of one Lua state.
type rehearsals struct {
	sets  []rehearsalSet
	bytes int
	// words numbers the strings among their arguments. No number is given twice.
	words    map[lua.LString]uint64
	lastWord uint64
}

// rehearsalSet holds those made under one set of options.
type rehearsalSet struct {
	options []state.Setting
	known   map[rehearsal]rehearsed
}

func (b *Binding) rehearse(engine.ID) int {
	var call rehearsal
	last := b.l.GetTop()
	if call.fn, _ = b.at(2).(*lua.LFunction); call.fn == nil || last-2 > len(call.args) {
		b.raise("game:rehearse takes a function and at most %d arguments for it", len(call.args))
	}
	args := b.VM.Arguments()[2:]
	b.mustOutliveGames(args)
	for i, arg := range args {
		call.args[i], call.types[i] = b.rehearsals.standIn(arg), uint8(arg.Type())
	}
	b.Charge(rehearsalCharge)
	known := b.rehearsals.under(b.Game.World.Setup.Options)
	done, found := known[call]
	if !found || !b.Game.Probe.Recall(done.finding) {
		size := sizeOf(args)
		done = b.rehearseAnew(last)
		b.rehearsals.makeRoom(known, size+sizeOf(done.results))
		known[call] = done
	}
	for _, result := range done.results {
		b.l.Push(result)
	}
	return len(done.results)
}

func (b *Binding) rehearseAnew(lastArgument int) (done rehearsed) {
	done.finding = b.Game.Probe.Follow(func() {
		if err := b.Game.Imagination.Rehearse(func() { b.callFrom(2, lastArgument) }); err != nil {
			done.results = []lua.LValue{lua.LNil, lua.LString(err.Error())}
		}
	})
	done.results = append(done.results, b.VM.Arguments()[lastArgument:]...)
	b.mustOutliveGames(done.results)
	return done
}

func (r *rehearsals) makeRoom(known map[rehearsal]rehearsed, bytes int) {
	if r.bytes += bytes; r.bytes > mostRehearsedBytes {
		*r = rehearsals{lastWord: r.lastWord}
	} else if len(known) >= mostRehearsals {
		clear(known)
	}
}

func (r *rehearsals) standIn(arg lua.LValue) uint64 {
	switch arg := arg.(type) {
	case lua.LNumber:
		return math.Float64bits(float64(arg))
	case lua.LBool:
		if arg {
			return 1
		}
	case lua.LString:
		if r.words == nil {
			r.words = map[lua.LString]uint64{}
		}
		if r.words[arg] == 0 {
			r.lastWord++
			r.words[arg] = r.lastWord
		}
		return r.words[arg]
	case *lua.LUserData:
		return arg.Value.(*definitionHandle).serial
	}
	return 0
}

func (r *rehearsals) under(options []state.Setting) map[rehearsal]rehearsed {
	for _, set := range r.sets {
		if slices.EqualFunc(set.options, options, func(a, b state.Setting) bool { return a.Name == b.Name && a.Value.Same(b.Value) }) {
			return set.known
		}
	}
	const mostSets = 64
	fresh := rehearsalSet{options, map[rehearsal]rehearsed{}}
	r.sets = append(r.sets[max(0, len(r.sets)-mostSets):], fresh)
	return fresh.known
}

func sizeOf(values []lua.LValue) (bytes int) {
	const slot = 16
	for _, v := range values {
		s, _ := v.(lua.LString)
		bytes += slot + len(s)
	}
	return bytes
}

// mustOutliveGames fails for a value that belongs to one game, or that a script could change.
func (b *Binding) mustOutliveGames(values []lua.LValue) {
	for _, v := range values {
		plain := true
		switch v := v.(type) {
		case *lua.LTable, *lua.LFunction:
			plain = false
		case *lua.LUserData:
			_, plain = v.Value.(*definitionHandle)
		}
		if !plain {
			b.raise("game:rehearse takes and returns only numbers, booleans, strings and definitions: for a creature or a thing, use its .definition")
		}
	}
}
