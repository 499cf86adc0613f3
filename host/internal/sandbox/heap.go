package sandbox

import (
	"runtime/metrics"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/layout"
)

const (
	// maxHeld is what scripts may keep alive. The collector lets the heap grow to twice that: 512 MiB.
	maxHeld = 256 << 20
	// heapCheckEvery instructions allocate a few MiB at most.
	heapCheckEvery = 1 << 14
	// mostPerInstruction is a generous bound on the bytes that one instruction of the budget allocates.
	mostPerInstruction = 512
)

// heapWatch uses the figures of the whole process, which are cheap to read, only to decide when
// to weigh what this VM holds. Other VMs and the host can hasten a weighing, but not tip it.
type heapWatch struct {
	unchecked int    // instructions since the last look at the process
	unweighed int    // instructions since the last weighing
	held      int    // the result of that weighing
	allocated uint64 // by the process up to that weighing

	loaded     bool // Freeze has been called
	loadWork   int
	liveAtLoad uint64

	samples [3]metrics.Sample
}

func (w *heapWatch) read() (inUse, live, allocated uint64) {
	w.samples[0].Name = "/memory/classes/heap/objects:bytes"
	w.samples[1].Name = "/gc/heap/live:bytes"
	w.samples[2].Name = "/gc/heap/allocs:bytes"
	metrics.Read(w.samples[:])
	return w.samples[0].Value.Uint64(), w.samples[1].Value.Uint64(), w.samples[2].Value.Uint64()
}

func (vm *VM) checkHeap(instructions int) {
	w := &vm.heap
	if w.unchecked += instructions; w.unchecked < heapCheckEvery {
		return
	}
	instructions, w.unchecked = w.unchecked, 0
	inUse, live, allocated := w.read()
	over := w.loadOutgrew(instructions, live)

	w.unweighed = min(w.unweighed+instructions, maxHeld/mostPerInstruction*2)
	room := max(maxHeld-w.held, maxHeld/4)
	if inUse > maxHeld && allocated-w.allocated > uint64(room) && w.unweighed*mostPerInstruction > room {
		w.held, w.allocated, w.unweighed = vm.weigh(), allocated, 0
		over = over || w.held > maxHeld
	}
	if over {
		vm.fail("this script uses too much memory (the limit is 512 MiB of heap): look for a table that keeps growing")
	}
}

// loadOutgrew covers what a weighing cannot see: definitions that only the host holds until Freeze.
// It needs both a long load, which rules out ordinary packs, and a live heap that grew meanwhile.
func (w *heapWatch) loadOutgrew(instructions int, live uint64) bool {
	if w.loaded {
		return false
	}
	if w.loadWork == 0 || live < w.liveAtLoad {
		w.liveAtLoad = live
	}
	w.loadWork = min(w.loadWork+instructions, maxInstructions+1)
	return w.loadWork > maxInstructions && live-w.liveAtLoad > maxHeld
}

// weigh estimates the bytes that scripts can reach, and gives up once past the limit.
func (vm *VM) weigh() int {
	const (
		valueSize, functionSize, upvalueSize = 16, 80, 64
		tableSize, mapsSize, keySize         = 96, 400, 130
		longString                           = 128 // from here on, copies are told from shared text
	)
	registers := vm.state.Registers
	total, counted := 0, map[*byte]struct{}{}
	vm.reach(registers.Values[:registers.Top], func(v lua.LValue) bool {
		switch v := v.(type) {
		case lua.LString:
			if len(v) >= longString {
				if _, shared := counted[layout.Bytes(v)]; shared {
					break
				}
				counted[layout.Bytes(v)] = struct{}{}
			}
			total += len(v)
		case *lua.LTable:
			t := layout.OfTable(v)
			total += tableSize + cap(t.Array)*valueSize + len(t.Keys)*keySize + min(len(t.Keys), 1)*mapsSize
		case *lua.LFunction:
			total += functionSize + len(v.Upvalues)*upvalueSize
		}
		return total <= maxHeld
	})
	return total
}
