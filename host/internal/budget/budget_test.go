package budget

import "testing"

func TestOnlyTheProcessorsTimeEmptiesABudget(t *testing.T) {
	b := ForPlay()
	b.elapsed, b.processor = 2*b.limit, processorTime()
	if b.Tick(); b.Empty() {
		t.Error("it is empty, although the time went to other programs")
	}
	b.processor -= 2 * b.limit
	excused := b
	excused.Excuse(int(2 * b.limit / slowestInstruction))
	excused.Tick()
	if b.Tick(); !b.Late() || excused.Late() {
		t.Errorf("late: %v, and once excused: %v", b.Late(), excused.Late())
	}
}
