package sandbox

import (
	"rulehost/host/internal/budget"
	"rulehost/host/internal/text"
)

// account ties the steps of a VM to the budget that they share.
type account struct {
	// shared is nil when only the limits of each step apply.
	shared *budget.Budget
	// aside is the work that no step is charged for, and paid what the budgets have been charged of all work.
	aside, paid int
	// ceiling is the work at which the step under way is stopped.
	ceiling int
	// spentAt keeps the source line where a budget last ran out, which a thousand refusals may name.
	spentAt *Error
}

// Use has the steps from now on share a budget, which may be nil, and gives the one that they shared until now.
func (vm *VM) Use(b *budget.Budget) (earlier *budget.Budget) {
	vm.pay()
	earlier, vm.shared = vm.shared, b
	if b != nil {
		vm.ceiling = vm.paid + b.Left() + budget.Ration
	}
	return earlier
}

// Budget is the one in use, or nil.
func (vm *VM) Budget() *budget.Budget { return vm.shared }

// Running reports whether a step is under way.
func (vm *VM) Running() bool { return vm.depth > 0 }

// ChargeAside counts work against the shared budget alone. It is for work whose result is remembered: Spent,
// and so the choices of bots, must not depend on what an earlier game left in a cache. A negative amount is a refund.
func (vm *VM) ChargeAside(instructions int) {
	if vm.aside += instructions; instructions > checkEvery && vm.depth > 0 && vm.shared != nil {
		vm.checkShared()
	}
}

func (vm *VM) pay() {
	worked := vm.Spent() + vm.aside
	if vm.shared != nil {
		vm.shared.Spend(worked - vm.paid)
	}
	vm.paid = worked
}

// admit begins a step, unless the time is up.
func (vm *VM) admit() error {
	b := vm.shared
	if b.Resume(); b.Late() {
		b.Pause()
		return vm.overBudget()
	}
	vm.ceiling = vm.paid + b.Left() + budget.Ration
	return nil
}

func (vm *VM) checkShared() {
	b := vm.shared
	vm.pay()
	if b.Tick(); b.Empty() && b.File == "" {
		b.File, b.Line = vm.Where()
	}
	if b.Late() || vm.paid > vm.ceiling {
		panic(vm.overBudget())
	}
}

// overBudget points at where the budget ran out, which is likelier to be at fault than what came after.
func (vm *VM) overBudget() *Error {
	b := vm.shared
	message := text.Fault("this script ran too long, with those before it (a command or a load has one budget for them all): " +
		"look for a loop that is run for each action, creature, turn or file")
	if b.Late() {
		message = text.Fault("this script ran too long, with those before it (a command or a load has a few seconds for them all): " +
			"look for a loop over very long strings or lists")
	}
	if vm.spentAt == nil || vm.spentAt.File != b.File || vm.spentAt.Line != b.Line {
		vm.spentAt = vm.Fault(Position{b.File, b.Line}, "")
	}
	fault := *vm.spentAt
	fault.Overran, fault.OverBudget = true, true
	return fault.Say(message)
}

// overrun stops a script that has taken too long.
func (vm *VM) overrun(message text.Text) {
	fault := vm.faultAt(vm.luaFrame(), message)
	fault.Overran = true
	panic(fault)
}
