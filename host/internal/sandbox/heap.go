package sandbox

import (
	"runtime"
	"runtime/metrics"
	"slices"
	"time"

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
	// bytesOfACopy is about what the host keeps for each instruction that it charges to copy a value.
	bytesOfACopy = 8
	// longString is the length from which copies are told from shared text.
	longString = 128
)

// heapWatch stops a script only for what its own VM holds. The figures of the whole process, which are
// cheap to read, decide when to weigh that: other VMs and the host can hasten a weighing, but not tip it.
type heapWatch struct {
	unchecked int    // instructions since the last look at the process
	unweighed int    // instructions since the last weighing
	held      int    // the result of that weighing
	allocated uint64 // by the process up to that weighing

	loaded  bool    // Freeze has been called
	work    int     // instructions of this step, or of the whole load
	copied  int     // estimated bytes of the host's own copies of what is being loaded
	census  *census // of this step or the whole load, once that is long and the heap large
	looked  bool    // this step has looked at the heap, which short steps seldom do
	overran bool

	samples [2]metrics.Sample
}

func (w *heapWatch) read() (inUse, allocated uint64) {
	w.samples[0].Name = "/memory/classes/heap/objects:bytes"
	w.samples[1].Name = "/gc/heap/allocs:bytes"
	metrics.Read(w.samples[:])
	return w.samples[0].Value.Uint64(), w.samples[1].Value.Uint64()
}

func (vm *VM) checkHeap(instructions int) {
	w := &vm.heap
	if !w.loaded && vm.luaFrame() == nil {
		w.copied += instructions * bytesOfACopy
	}
	if w.unchecked += instructions; w.unchecked < heapCheckEvery {
		return
	}
	instructions, w.unchecked, w.looked = w.unchecked, 0, true
	inUse, allocated := w.read()

	w.work = min(w.work+instructions, enoughToFill)
	if w.census == nil && inUse > maxHeld/4 && w.work > enoughToFill/8 {
		vm.startCensus()
	}

	w.unweighed = min(w.unweighed+instructions, enoughToFill)
	room := max(maxHeld-w.held, maxHeld/4)
	if inUse <= maxHeld || allocated-w.allocated <= uint64(room) || w.unweighed <= enoughToFill/4 {
		return
	}
	began := time.Since(started)
	w.held, w.allocated, w.unweighed = vm.weigh(), allocated, 0
	if w.held > maxHeld && w.census != nil {
		runtime.GC() // the census may still list garbage
		w.held = vm.weigh()
	}
	vm.excuse(began)
	if w.held > maxHeld {
		w.overran = true
		vm.fail("this script uses too much memory (the limit is 512 MiB of heap): look for a table that keeps growing")
	}
}

// restHeap ends a step that looked at the heap.
func (vm *VM) restHeap() {
	w := &vm.heap
	w.looked = false
	if w.loaded {
		vm.forgetWork()
	}
	if w.overran {
		// Otherwise the next runaway would pile up on this one's remains.
		w.overran = false
		runtime.GC()
	}
}

// forgetWork ends the count of one step, or of the load.
func (vm *VM) forgetWork() {
	vm.heap.work, vm.heap.copied = 0, 0
	vm.endCensus()
}

// weigh estimates the bytes that scripts can reach or have given the host, and gives up once past the limit.
func (vm *VM) weigh() int {
	const (
		valueSize, functionSize, upvalueSize = 16, 80, 64
		tableSize, mapsSize, keySize         = 96, 400, 130
	)
	registers := vm.state.Registers
	roots, census := registers.Values[:registers.Top], vm.heap.census
	if census != nil {
		roots = slices.Concat(roots, census.survivors())
	}
	total, counted := vm.heap.copied, map[*byte]struct{}{}
	vm.reach(roots, func(v lua.LValue) bool {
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
	if census != nil {
		total += census.weighStrings(counted)
	}
	return total
}
