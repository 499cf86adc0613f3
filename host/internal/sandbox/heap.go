package sandbox

import (
	"runtime"
	"runtime/metrics"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/layout"
)

const (
	// maxHeld is what scripts may keep alive. The collector lets the heap grow to twice that: 512 MiB.
	maxHeld = 256 << 20
	// heapCheckEvery instructions allocate a few MiB at most.
	heapCheckEvery = 1 << 14
	// enoughToFill is the fewest instructions that can allocate maxHeld, at 512 bytes each.
	enoughToFill = maxHeld / 512
)

// busyVMs counts the VMs in a step that has looked at the heap, which short steps seldom do.
var busyVMs atomic.Int32

// heapWatch uses the figures of the whole process, which are cheap to read, only to decide when
// to weigh what this VM holds. Other VMs and the host can hasten a weighing, but not tip it.
type heapWatch struct {
	unchecked int    // instructions since the last look at the process
	unweighed int    // instructions since the last weighing
	held      int    // the result of that weighing
	allocated uint64 // by the process up to that weighing

	loaded  bool   // Freeze has been called
	work    int    // instructions of this step, or of the whole load
	floor   uint64 // the smallest heap seen during that work
	sharers int32  // the most busy VMs seen during it
	busy    bool   // this VM counts in busyVMs
	overran bool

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
	over := w.outgrew(instructions, inUse, live)

	w.unweighed = min(w.unweighed+instructions, enoughToFill)
	room := max(maxHeld-w.held, maxHeld/4)
	if inUse > maxHeld && allocated-w.allocated > uint64(room) && w.unweighed > enoughToFill/4 {
		w.held, w.allocated, w.unweighed = vm.weigh(), allocated, 0
		over = over || w.held > maxHeld
	}
	if over {
		w.overran = true
		vm.fail("this script uses too much memory (the limit is 512 MiB of heap): look for a table that keeps growing")
	}
}

// outgrew covers what a weighing cannot see: values that only the host holds, such as stored
// fields and definitions not yet frozen. The step, or the whole load, must have run long enough to
// fill the heap by itself, and the heap must have grown meanwhile by more than the share of every busy VM.
func (w *heapWatch) outgrew(instructions int, inUse, live uint64) bool {
	if !w.busy {
		w.busy = true
		busyVMs.Add(1)
	}
	if w.work == 0 {
		w.floor, w.sharers = inUse, 0
	}
	w.work = min(w.work+instructions, enoughToFill)
	w.floor, w.sharers = min(w.floor, inUse), max(w.sharers, busyVMs.Load())
	return w.work == enoughToFill && live > w.floor+uint64(w.sharers)*maxHeld
}

// rest ends a step that looked at the heap.
func (w *heapWatch) rest() {
	w.busy = false
	busyVMs.Add(-1)
	if w.loaded {
		w.work = 0
	}
	if w.overran {
		// Otherwise the next runaway would pile up on this one's remains.
		w.overran = false
		runtime.GC()
	}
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
