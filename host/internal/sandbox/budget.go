package sandbox

import (
	"time"

	"rulehost/host/internal/sandbox/bytecode"
	"rulehost/host/internal/text"
)

const (
	maxInstructions = 5_000_000
	maxString       = 1 << 20
	// checkEvery is how many instructions run between two looks at the limits.
	checkEvery = 1024

	// The clock is a backstop for instructions that are slow on huge operands, such as comparing
	// two strings of 1 MiB. A whole budget of ordinary ones takes a small part of it.
	maxDuration = 3 * time.Second
	// longestGap keeps a suspended process or one long host call from using up the clock.
	longestGap = time.Second
)

// What one instruction of the budget pays for in the library.
const (
	bytesCopied  = 256
	bytesScanned = 8
	slotsMoved   = 4
	patternSteps = 2
)

var started = time.Now()

// meter holds one step to its limits.
type meter struct {
	fuel      int // instructions until the next check
	granted   int // what fuel was after the last check
	reserve   int // the rest of the step's budget
	spent     int // by every step, up to the last check
	lastCheck time.Duration
	elapsed   time.Duration
	// timeLimit is maxDuration, except in tests of the other limits, which a busy machine must not bring to this one.
	timeLimit time.Duration
}

func (vm *VM) startStep() {
	// The fuel carries over, so that many short steps still reach a check.
	vm.reserve = maxInstructions - vm.fuel
	vm.lastCheck, vm.elapsed = 0, 0
}

// Charge counts work done by the host against the step's budget, and raises an error if that is spent.
func (vm *VM) Charge(instructions int) {
	if vm.fuel -= min(max(instructions, 0), maxInstructions+1); vm.fuel < 0 {
		vm.checkLimits()
	}
}

// Spent is how many instructions this VM has run or been charged.
func (vm *VM) Spent() int { return vm.spent + vm.granted - vm.fuel }

func (vm *VM) checkLimits() {
	spent := vm.granted - vm.fuel
	vm.spent += spent
	if vm.depth == 0 {
		vm.fuel, vm.granted = checkEvery, checkEvery
		return
	}
	vm.reserve += vm.fuel
	vm.fuel = min(max(vm.reserve, 0), checkEvery)
	vm.reserve -= vm.fuel
	vm.granted = vm.fuel
	if vm.reserve < 0 {
		vm.overrun(text.Fault("this script ran too long (the limit is 5 million instructions): look for an endless loop"))
	}
	if vm.shared != nil {
		vm.checkShared()
	}
	now := time.Since(started)
	if vm.lastCheck != 0 {
		vm.elapsed += min(now-vm.lastCheck, longestGap)
	}
	if vm.lastCheck = now; vm.elapsed > vm.timeLimit {
		vm.overrun(text.Fault("this script ran too long (the limit is %v): look for a loop over very long strings or lists").F(maxDuration))
	}
	vm.checkHeap(spent)
}

// excuse takes the time since began off the step's clock. It is for watching the heap, which others' memory can bring about.
func (vm *VM) excuse(began time.Duration) {
	if vm.lastCheck != 0 {
		vm.lastCheck += time.Since(started) - began
	}
}

// Unclocked runs long work of the host's, such as a simulation, without counting its time against the script.
func (vm *VM) Unclocked(work func()) {
	began := time.Since(started)
	defer vm.excuse(began)
	work()
}

// chargeString pays for a string about to be built, or refuses its length.
func (vm *VM) chargeString(length int) {
	if length > maxString {
		vm.fail("this string would be too long (the limit is 1 MiB)")
	}
	vm.Charge(length / bytesCopied)
}

// hook is the VM as a context. gopher-lua asks for Done before each instruction.
type hook VM

func (h *hook) Done() <-chan struct{} {
	vm := (*VM)(h)
	if frame := vm.state.Frame; frame.Fn.Proto.Code[frame.Pc-1] == uint32(bytecode.Trap) {
		vm.takeOver()
	} else if vm.fuel--; vm.fuel < 0 {
		vm.checkLimits()
	}
	return nil
}

func (*hook) Deadline() (time.Time, bool) { return time.Time{}, false }
func (*hook) Err() error                  { return nil }
func (*hook) Value(any) any               { return nil }

// Apart runs fn, inside Protect, with a whole step's instructions of its own. It gives how many were used, which only
// the shared budget counts. The limits on time and memory go on as before.
func (vm *VM) Apart(fn func()) int {
	defer func(fuel, granted, reserve, spent int) {
		vm.aside += vm.Spent() - (spent + granted - fuel)
		vm.fuel, vm.granted, vm.reserve, vm.spent = fuel, granted, reserve, spent
	}(vm.fuel, vm.granted, vm.reserve, vm.spent)
	before := vm.Spent()
	vm.reserve = maxInstructions - vm.fuel
	fn()
	return vm.Spent() - before
}
